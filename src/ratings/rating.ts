// What counts as a FIDE rating, and the performance that first ratings (B.02 8.2) and norms (B.01 1.4.7) work out alike.
import type { Player } from '../core/index.js';
import { asDate, readingsOf, type CalendarDate } from '../text/dates.js';
import { ratingDifference } from '../tiebreaks/rating-tables.js';

/** B.02 7.2.1: FIDE publishes no lower rating. */
export const RATING_FLOOR = 1400;
/** The lowest that the floor ever was. It was raised in March 2024. */
export const EARLIER_FLOOR = 1000;

/** A year and a month as one number, YYYYMM. A bare year may be in its first month or in its last. */
export const possibleMonths = (dates: readonly CalendarDate[]): number[] =>
  dates.flatMap(({ year, month }) => (month === undefined ? [1, 12] : [month]).map((it) => 100 * year + it));

/** The floor for an event that began on one of these dates. `otherwise` applies where they do not settle it. */
export function floorOn(dates: readonly CalendarDate[], otherwise = RATING_FLOOR): number {
  const [floor, other] = new Set(possibleMonths(dates).map((month) => (month < 202403 ? EARLIER_FLOOR : RATING_FLOOR)));
  return floor === undefined || other !== undefined ? otherwise : floor;
}

/** Every date that a text can mean. It is refused if it is not a date, or if its year is ambiguous. */
export function datesOfOneYear(text = '', what = 'The start date'): CalendarDate[] {
  if (text.trim() === '') return [];
  const dates = readingsOf(text);
  return new Set(dates.map(({ year }) => year)).size === 1 ? dates : [asDate(text, what)];
}

/** The player's FIDE rating. A rating under the floor does not count: it is from another list, or is 0 for "none". */
export function fideRating({ rating = 0 }: Pick<Player, 'rating'>, floor = RATING_FLOOR): number | undefined {
  return Math.round(rating) >= floor ? Math.round(rating) : undefined;
}

export function sumOf<T>(items: readonly T[], valueOf: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += valueOf(item);
  return sum;
}

/**
 * FIDE's rating difference dp. The percentage is rounded half up before the table is read, so 3/8 and 5/8 are not
 * symmetric.
 */
export const differenceFor = (score: number, games: number): number =>
  ratingDifference(Math.round((100 * score) / games));

/** The average opponent and the performance rating. There must be at least one game. */
export function performanceOf(games: readonly { rating: number; score: number }[]): {
  average: number;
  performance: number;
} {
  const average = Math.round(sumOf(games, ({ rating }) => rating) / games.length);
  const score = sumOf(games, (game) => game.score);
  return { average, performance: average + differenceFor(score, games.length) };
}
