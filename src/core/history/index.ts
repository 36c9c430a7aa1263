// The one view of what happened, which engines, tie-breaks and reports all read.
export { entryOf, scoringOf } from './entry.js';
export { historyOfGames } from './from-games.js';
export { buildHistory, countedHistory } from './history.js';
