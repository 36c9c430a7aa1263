// What the library says in data, ids and the names of calls, in the words of an arbiter.
export { describeChange } from './changes.js';
export { commandLine, nextStep, progress } from './next-step.js';
export { inUsersTerms, withNames } from './refusals.js';
export { counted, listed } from './words.js';
export { byeName } from './results.js';
