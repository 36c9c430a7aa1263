// B.02 7.1.4 and 8.2: the rating of a player who has none.
import { performanceOf } from '../performance.js';
import type { Edition } from './edition.js';
import type { EarlierGame, RatingChange } from './types.js';

const FEWEST_GAMES = 5;
const LOWEST = 1400;
const HIGHEST = 2200;
/** 8.2.2 adds two of these. */
const IMAGINARY_DRAW: EarlierGame = { rating: 1800, score: 0.5 };

export function firstRatingOf(
  games: readonly EarlierGame[],
  earlier: readonly EarlierGame[],
  edition: Edition,
): Pick<RatingChange, 'firstRating' | 'noFirstRating'> {
  if (!edition.firstRatings) return { noFirstRating: 'older-rules' };
  // 8.2.1 throws away a first event without points, but no later one.
  if (earlier.length === 0 && games.length > 0 && games.every(({ score }) => score === 0)) {
    return { noFirstRating: 'no-points' };
  }
  const pooled = [...earlier, ...games];
  if (pooled.length < FEWEST_GAMES) return { noFirstRating: 'too-few-games' };
  const { performance } = performanceOf([...pooled, IMAGINARY_DRAW, IMAGINARY_DRAW]);
  return performance < LOWEST ? { noFirstRating: 'under-1400' } : { firstRating: Math.min(performance, HIGHEST) };
}
