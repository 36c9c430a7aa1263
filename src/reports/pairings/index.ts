export { pairingsByBoard } from './by-board.js';
export { pairingsByName } from './by-name.js';
export { fixtureList } from './fixtures.js';
export { resultSlips, type SlipOptions } from './slips.js';
