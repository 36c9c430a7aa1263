/**
 * FIDE's tie-breaks (C.07) by code and by name, their breakdowns, and the tie-breaks of the wins-based Swiss.
 *
 * @module
 */
export { explainTiebreak } from './explain/index.js';
export { fideTiebreaks, tiebreaksOf } from './list.js';
export * from './named.js';
export type * from './types.js';
