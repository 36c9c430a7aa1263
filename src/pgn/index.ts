/**
 * PGN: the headers of an event's games for broadcasts and electronic boards, and results from a file of games.
 *
 * @module wallchart/pgn
 */
export { readPGN, recordPGN } from './read.js';
export type * from './types.js';
export { toPGN } from './write.js';
