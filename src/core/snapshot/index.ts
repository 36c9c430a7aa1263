// How a state begins, and how it is saved and opened.
export { readSnapshot } from './read.js';
export { accelerate, newState, noteSwitches } from './setup.js';
export { SNAPSHOT_VERSION, systemIdOf } from './versions.js';
export { writeSnapshot } from './write.js';
