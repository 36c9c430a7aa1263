// From a code as people write it to a definition with its settings, and back.
export { readCode } from './read.js';
export { spell } from './suffixes.js';
