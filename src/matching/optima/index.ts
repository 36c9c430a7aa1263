export { firstJoined, firstLeaders } from './first-sets.js';
export { type GroupedGraph, Optima } from './optima.js';
export { plainGraph } from './plain-graph.js';
