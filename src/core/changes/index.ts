// A change is data: how it is made, logged, heard of, replayed and taken back.
export { commit, readChange, replay, revert, type Proposal } from './commit.js';
export { Listeners } from './listeners.js';
export { asPaired } from './past.js';
