// Which games are rated: B.02 1, 5 and 6, and 7.3.1 of the rapid and blitz rules.
import { formatRules, type History } from '../../core/index.js';
import type { ChessGame } from '../games.js';
import type { Person } from '../people.js';
import { FULL_MINUTES, type Rate } from '../time-control.js';
import type { Edition } from './rules.js';
import type { NotRatedReason } from './types.js';

/** The settings under which an event is rated. */
export interface RatingContext {
  readonly rate: Rate;
  readonly edition: Edition;
  /** The event's time control for 60 moves, if it is known and the caller has not chosen the list. */
  readonly minutes: number | undefined;
  readonly isOnList: (game: ChessGame) => boolean;
  /** The rating that the person's opponents are rated against. */
  readonly ratingOf: (person: Person) => number | undefined;
  /** Whether the event's games are those of matches in the sense of article 6. */
  readonly inMatches: boolean;
  /** The games that article 6.2 leaves out. */
  readonly afterDecision: ReadonlySet<ChessGame>;
}

/** 1.1 */
function isTooFast(minutes: number, rate: Rate, highest: number): boolean {
  if (rate !== 'standard') return minutes <= 3;
  if (highest >= 2400) return minutes < FULL_MINUTES;
  return minutes < (highest >= 1800 ? 90 : 60);
}

/** Why a game with a result does not count for `person`, if it does not. */
export function whyNotRated(
  game: ChessGame,
  person: Person,
  opponent: Person | undefined,
  context: RatingContext,
): NotRatedReason | undefined {
  if (game.outcome?.forfeit) return 'forfeit';
  if (game.outcome?.unrated) return 'marked-unrated';
  if (game.isTotal) return 'games-unknown';
  if (!context.isOnList(game)) return 'other-rate';
  if (!opponent) return 'unnamed-opponent';
  const own = context.ratingOf(person);
  const theirs = context.ratingOf(opponent);
  if (theirs === undefined) return 'unrated-opponent';
  if (own === undefined && context.inMatches) return 'unrated-in-match';
  if (context.afterDecision.has(game)) return 'match-decided';
  const highest = Math.max(own ?? theirs, theirs);
  const minutes = (game.rate ?? 'event') === 'event' ? context.minutes : undefined;
  if (minutes !== undefined && isTooFast(minutes, context.rate, highest)) return 'too-fast';
  if (context.edition.skipsWideGaps && highest > 2600 && Math.abs((own ?? theirs) - theirs) >= 600) return 'rating-gap';
  return undefined;
}

/** A round robin of two is one long match. */
const isDuel = (history: History): boolean =>
  history.players.length === 2 &&
  formatRules(history.format).tableIsFixed &&
  history.scoring.match?.between !== 'teams';

/**
 * Whether the games form matches in the sense of article 6. A knockout's do, but those of a Double-Swiss or a league do
 * not.
 */
export const isPlayedInMatches = (history: History): boolean =>
  isDuel(history) || (history.scoring.match?.between === 'players' && formatRules(history.format).hasBracket);

/** The games of a match of `length` that came after one player could no longer be caught. */
function afterDecision(match: readonly ChessGame[], length: number): ChessGame[] {
  const first = match[0]?.white?.seat;
  let lead = 0;
  let left = length;
  return match.filter(({ white, outcome }) => {
    const decided = Math.abs(lead) > left;
    if (outcome && !decided) {
      lead += (white?.seat === first ? 1 : -1) * (outcome.white - outcome.black);
      left--;
    }
    return decided;
  });
}

/** 6.2 */
export function gamesAfterDecision(games: readonly ChessGame[], history: History): Set<ChessGame> {
  if (!isPlayedInMatches(history)) return new Set();
  const perRound = history.scoring.match?.games ?? 1;
  if (isDuel(history)) return new Set(afterDecision(games, Math.max(games.length, perRound * history.totalRounds)));
  const matches = new Map<ChessGame['board'], ChessGame[]>();
  // A correction for rating does not change the moment at which the match was decided over the board.
  for (const game of games)
    if (!game.board.entries.white.ratedAs) matches.set(game.board, [...(matches.get(game.board) ?? []), game]);
  return new Set([...matches.values()].flatMap((match) => afterDecision(match, Math.max(match.length, perRound))));
}
