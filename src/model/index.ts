// What the layers above may use of the model.
export { checkIsNext, checkMayRevert, readChange, refuseStale } from './changes/commit.js';
export { personalDataIn } from './commands/erasure.js';
export { changed, CHANGES, discarding, maybe, readCommandBy, REMOVALS, type Field } from './commands/fields.js';
export { MISSED_ROUNDS, missedByes } from './commands/players.js';
export { ACTIONS, commandOf, effectOf, fieldsOf, perform, replayPatch } from './commands/table.js';
export * from './errors.js';
export { checkSetting, nextRoundEdit, put, readEdit } from './facts/index.js';
export {
  fixtureOf,
  formatRules,
  isComplete,
  lengthOf,
  roundInPlay,
  rulesOf,
  type BracketRules,
  type FormatRules,
} from './formats.js';
export { historyOfGames } from './history/from-games.js';
export { countedHistory } from './history/history.js';
export * from './limits.js';
export { checkInListOf, checkNobodyIsAwaited } from './next-round/attendance.js';
export { afterSpentIds, readMatchId, spentIds } from './matches/ids.js';
export { KNOWS_MATCH, mayKnowMatch } from './matches/find.js';
export { LIST_MATCHES, listMatches } from './matches/list.js';
export type { Feeder, Slot } from './state/index.js';
export * from './rules/index.js';
export { asSnapshot } from './snapshot/read.js';
export { isSystemSwitch } from './snapshot/setup.js';
export { SNAPSHOT_VERSION, systemIdOf, writeSnapshot } from './snapshot/write.js';
export {
  fork,
  idOf,
  isWithdrawn,
  refuseBoard,
  type Placed,
  type Proposal,
  type State,
  type Surroundings,
} from './state/index.js';
export * from './values/index.js';
export type { Action, Change, Command, CommandFields, CommandResult, CommandResults, Patch } from './commands/table.js';
export type { ReportedResult } from './commands/reported.js';
export type { GivenResult } from './commands/results.js';
export type * from './types/index.js';
