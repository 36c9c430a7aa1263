export { firstJoined } from './first-joined.js';
export { type GroupedGraph, Optima } from './optima.js';
