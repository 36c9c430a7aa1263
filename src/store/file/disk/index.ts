// Locked and durable writing of one file, for the file store and the command. It knows nothing of what a file holds.
export { flushData, makeFolder, syncFolder, unless, unlessMissing, whenFree } from './calls.js';
export { changeFile, realPathOf } from './change.js';
export { Lock } from './lock.js';
