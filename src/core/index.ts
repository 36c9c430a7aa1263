// What the other folders may use of the core. `src/index.ts` chooses the part that is public.
export { bakuAcceleration, bakuShare, groupASize } from './baku.js';
export { markBuiltIn } from './built-in.js';
export {
  asChoice,
  asFlag,
  asFunction,
  asInteger,
  asList,
  asPoints,
  asRecord,
  asText,
  optional,
  refuse,
} from './check.js';
export { historyOfGames } from './direct.js';
export { quote, quoteAll, TournamentError, type ErrorCode, type ErrorDetails } from './errors.js';
export { turnGame } from './game.js';
export { countedHistory } from './history.js';
export { compact, copy, same } from './json.js';
export { MAX_BOARDS_IN_MATCH, MAX_BYTES, MAX_PLAYERS, MAX_ROUNDS } from './limits.js';
export { COLORS, matchGameEntries, opposite, outcomeOfMatch, scoredOf, turnMatchGame } from './match.js';
export { blackResultOf, kindFor, REQUESTED_BYES, RESULT_OF_KIND, type Outcome } from './outcome.js';
export { checkPlayer } from './player.js';
export { exact } from './points.js';
export { checkScoring, pointsFor, resolveScoring } from './scoring.js';
export { SNAPSHOT_VERSION } from './snapshot/write.js';
export { takeOver, Tournament } from './tournament.js';
export type * from './types/index.js';
