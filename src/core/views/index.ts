// What callers read.
export * from './copies.js';
export { StableReads } from './stable.js';
export { standingsOf } from './standings.js';
