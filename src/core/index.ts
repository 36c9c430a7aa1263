// What the other folders may use of the core. `src/index.ts` chooses the part that is public.
export type { Proposal } from './changes/index.js';
export * from './errors.js';
export { fixtureOf, formatRules, type BracketRules, type FormatRules } from './formats/index.js';
export { countedHistory, historyOfGames } from './history/index.js';
export * from './limits.js';
export * from './points.js';
export * from './rules/index.js';
export { SNAPSHOT_VERSION, systemIdOf } from './snapshot/index.js';
export { idOf, refuseBoard, type Placed, type State } from './state/index.js';
export { Tournament } from './tournament.js';
export type * from './types/index.js';
export * from './values/index.js';
