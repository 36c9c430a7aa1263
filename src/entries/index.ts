/**
 * Reads a list of entries, as spreadsheets and other programs save it, into players or teams.
 *
 * @module wallchart/entries
 */
export { readEntries } from './read.js';
export type * from './types.js';
