// An event as chess sees it: people and their single games. Ratings, norms and PGN all start here. Not public.
export { checkCall } from './arguments.js';
export { readingsOf, yearOf, type CalendarDate } from './dates.js';
export { isKnockout, isRoundRobin } from './format.js';
export { gamesOf, type ChessGame, type GameOutcome } from './games.js';
export { fideIdOf, isWoman, ratingOf, titlesOf, wordsOf, type FideTitle } from './identity.js';
export { People, type Person } from './people.js';
export { minutesOf, rateOf, RATES, type Rate } from './time-control.js';
