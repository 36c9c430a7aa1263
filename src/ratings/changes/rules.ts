// The parts of B.02 that do not concern single games: its editions, the coefficient K, and first ratings.
import { asInteger, quote, TournamentError, type Player } from '../../core/index.js';
import { yearOf } from '../../text/dates.js';
import { titlesOf } from '../../text/people.js';
import { performanceOf, possibleMonths, RATING_FLOOR, datesOfOneYear } from '../rating.js';
import type { Rate } from '../time-control.js';
import type { EarlierGame, KReason, RatingBackground, RatingChange, RatingEdition } from './types.js';

export interface Edition {
  readonly name: RatingEdition;
  /** The first month, as YYYYMM. */
  readonly from: number;
  /** 8.3.1: the favourite gains from the 400-point rule only in the game with the widest gap. */
  readonly capsOnce?: true;
  /** 8.2 as it stands today, with its two draws against 1800. */
  readonly firstRatings?: true;
  /** Rapid and blitz 7.3.1: a gap of 600 is not rated if a player is above 2600. */
  readonly skipsWideGaps?: true;
  /** 8.3.1: the 400-point rule does not apply to a player of 2650 or more. */
  readonly exemptsElite?: true;
}

const EARLIER: Edition = { name: 'earlier', from: 0 };
const OF_2022: Edition = { name: '2022-01', from: 202201, capsOnce: true };
const OF_2024: Edition = { name: '2024-03', from: 202403, firstRatings: true };

/** Newest first. */
const EDITIONS: Readonly<Record<'standard' | 'fast', readonly Edition[]>> = {
  standard: [{ name: '2025-10', from: 202510, firstRatings: true, exemptsElite: true }, OF_2024, OF_2022, EARLIER],
  fast: [{ name: '2024-12', from: 202412, firstRatings: true, skipsWideGaps: true }, OF_2024, OF_2022, EARLIER],
};

/**
 * The edition in force on the event's first day, or the newest if it has no date. A date that could fall under two is
 * refused.
 */
export function editionOn(startDate: string | undefined, rate: Rate): Edition {
  const editions = EDITIONS[rate === 'standard' ? 'standard' : 'fast'];
  const inForce = (month: number): Edition => editions.find(({ from }) => from <= month) ?? EARLIER;
  const [edition = inForce(Infinity), ...others] = possibleMonths(datesOfOneYear(startDate)).map(inForce);
  if (others.every((other) => other === edition)) return edition;
  throw new TournamentError(
    'invalid-argument',
    `The rating rules changed that year, and the start date ${quote(startDate)} does not say whether before or after. Give it as YYYY-MM-DD.`,
  );
}

const K_OF: Readonly<Record<KReason, number>> = {
  'reached-2400': 10,
  title: 10,
  junior: 40,
  newcomer: 40,
  default: 20,
};
export const MAX_K = 100;
const MAX_K_TIMES_GAMES = 700;

export type Coefficient = Pick<RatingChange, 'kSource' | 'kReason' | 'kBeforeLimit'> & { k: number };

/** What K is worked out from. */
interface Career {
  readonly player: Readonly<Player>;
  readonly rating: number;
  readonly background: RatingBackground;
  /** The year of the event. */
  readonly year: number;
}

/**
 * Why a player has their K. The rules do not say which condition comes first, and this order agrees with FIDE's lists.
 */
function reasonFor({ player, rating, background: { peakRating, careerGames = Infinity }, year }: Career): KReason {
  const peak = Math.max(rating, peakRating ?? 0);
  if (peak >= 2400) return 'reached-2400';
  // The event does not know a player's past ratings, but nearly every GM and IM has been rated 2400.
  if (peakRating === undefined && titlesOf(player).some((title) => title === 'GM' || title === 'IM')) return 'title';
  if (peak < 2300 && year <= (yearOf(player.birthDate) ?? -Infinity) + 18) return 'junior';
  return careerGames < 30 ? 'newcomer' : 'default';
}

/** Validates `k` here, because the model stores it unchecked. Rating lists write 0 for "none". */
function givenK({ player, background }: Career): number | undefined {
  const given: unknown = background.k ?? player.k ?? 0;
  // A spreadsheet's column arrives as text.
  const k = typeof given === 'string' && /^\s*\d*\s*$/.test(given) ? Number(given) : given;
  return k === 0 ? undefined : asInteger(k, `The k of ${quote(player.id)}`, 1, MAX_K);
}

/** 8.3.3: the K to apply to a player who has `games` rated games in this event. */
export function coefficientOf(career: Career, games: number): Coefficient {
  const given = givenK(career);
  const kReason = reasonFor(career);
  const own: Coefficient =
    given === undefined ? { k: K_OF[kReason], kSource: 'inferred', kReason } : { k: given, kSource: 'given' };
  const most = Math.floor(MAX_K_TIMES_GAMES / (games + (career.background.otherGames ?? 0)));
  return own.k > most ? { ...own, k: most, kBeforeLimit: own.k } : own;
}

const MIN_GAMES = 5;
const MAX_FIRST_RATING = 2200;
/** 8.2.2 adds two of these. */
const IMAGINARY_DRAW: EarlierGame = { rating: 1800, score: 0.5 };

/** 7.1.4 and 8.2: the rating of a player who has none. */
export function firstRatingOf(
  games: readonly EarlierGame[],
  earlier: readonly EarlierGame[],
  edition: Edition,
): Pick<RatingChange, 'firstRating' | 'noFirstRating'> {
  if (!edition.firstRatings) return { noFirstRating: 'older-rules' };
  // 8.2.1 ignores a player's first event if they scored nothing in it, but not a later one.
  if (earlier.length === 0 && games.length > 0 && games.every(({ score }) => score === 0)) {
    return { noFirstRating: 'no-points' };
  }
  const pooled = [...earlier, ...games];
  if (pooled.length < MIN_GAMES) return { noFirstRating: 'too-few-games' };
  const { performance } = performanceOf([...pooled, IMAGINARY_DRAW, IMAGINARY_DRAW]);
  return performance < RATING_FLOOR
    ? { noFirstRating: 'under-1400' }
    : { firstRating: Math.min(performance, MAX_FIRST_RATING) };
}
