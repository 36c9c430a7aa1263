// What the layers above may use of this folder beyond its public names. No entry point exports it.
export { readRound } from '../context.js';
export { type DutchPlayer, readDutchField } from '../dutch/index.js';
export { pairingSystemById, pairingSystemIds } from '../registry.js';
export { createRoundRobin } from '../round-robin/index.js';
export { ABSOLUTE, playedColors, STRONG } from '../swiss/index.js';
export { roundsFor } from '../random-swiss.js';
