// Works out what a player still needs for a norm, by trying possible results on the same code that judges real ones.
import { compact, type Result } from '../../core/index.js';
import type { FideTitle } from '../../text/people.js';
import { sumOf } from '../rating.js';
import { UNRATED } from './candidates.js';
import type { Opponent } from './conditions.js';
import type { LastOpponent, NormNeeds } from './types.js';
import { exemptionOf, hasNorm, type Claim } from './verdict.js';

const RESULTS: readonly Result[] = [0, 0.5, 1];
/**
 * With up to this many games to come, every sequence of results is tried. With more, either the event is a round robin,
 * where only the total matters, or the answer is only an estimate.
 */
const MAX_GAMES_TRIED_EVERY_WAY = 4;

/**
 * The lowest whole number from `lowest` to `highest` for which `holds` is true. It must be true for all higher ones
 * too.
 */
function lowestThat(holds: (value: number) => boolean, lowest: number, highest: number): number | undefined {
  if (!holds(highest)) return undefined;
  if (holds(lowest)) return lowest;
  let tooLow = lowest;
  let enough = highest;
  while (enough - tooLow > 1) {
    const middle = Math.floor((tooLow + enough) / 2);
    if (holds(middle)) enough = middle;
    else tooLow = middle;
  }
  return enough;
}

function everyWayToScore(score: number, games: number): Result[][] {
  if (games === 0) return score === 0 ? [[]] : [];
  return RESULTS.flatMap((first) => everyWayToScore(score - first, games - 1).map((rest) => [first, ...rest]));
}

/**
 * Results that add up to `score` with as many draws as possible, which leaves the fewest wins that could be ignored.
 */
const evenWayToScore = (score: number, games: number): Result[] =>
  Array.from({ length: games }, (_, index) => (Math.floor((2 * score + index) / games) / 2) as Result);

/** An opponent from a federation that nobody else has. */
const stranger = (rating: number, titles: FideTitle[], index = 0): Opponent => ({
  rating,
  titles,
  federation: `unknown ${index}`,
});

/** Whether these results of the pending games, and then of games against `strangers`, make the norm. */
function makesNorm(claim: Claim, strangers: readonly Opponent[], results: readonly Result[]): boolean {
  const { games, pending } = claim.candidate;
  const all = [...games];
  const play = (round: number, opponent: Opponent): void => {
    all.push({ place: { round }, opponent, score: results[all.length - games.length] ?? 0 });
  };
  for (const { place, opponent } of pending) play(place.round, opponent);
  // An adjourned game may belong before games that already have results.
  if (pending.length > 0) all.sort((a, b) => a.place.round - b.place.round);
  for (const opponent of strangers) play((all.at(-1)?.place.round ?? 0) + 1, opponent);
  return hasNorm({ ...claim, candidate: { ...claim.candidate, games: all, pending: [], unpaired: 0 } });
}

/** The opponent against whom `score` makes the norm, who is rated from `lowest` to `highest`. */
function lastOpponentFor(claim: Claim, score: Result, lowest: number, highest: number): LastOpponent | undefined {
  const willDo = (opponent: Opponent): boolean => makesNorm(claim, [opponent], [score]);
  const rating = lowestThat((it) => willDo(stranger(it, ['GM'])), lowest, highest);
  if (rating === undefined) return undefined;
  let title: LastOpponent['title'];
  let titles: FideTitle[] = [];
  if (!willDo(stranger(rating, []))) {
    title = willDo(stranger(rating, ['FM'])) ? 'any' : 'required';
    titles = title === 'any' ? ['FM'] : ['GM'];
  }
  const notFrom = federationsInQuestion(claim).filter((federation) => !willDo({ rating, titles, federation }));
  return compact<LastOpponent>({
    score,
    rating: rating > UNRATED ? rating : undefined,
    title,
    notFrom: notFrom.length > 0 ? notFrom.sort() : undefined,
  });
}

/** The federations that could spoil the mix: the player's own, and those of their opponents so far. */
function federationsInQuestion(claim: Claim): string[] {
  if (exemptionOf(claim)) return [];
  const { federation, games } = claim.candidate;
  return [...new Set([federation, ...games.map(({ opponent }) => opponent.federation)])].filter(
    (it) => it !== undefined,
  );
}

/**
 * The last opponent needed for each result, from a win down. A worse result never needs a lower rating, and for most
 * players not even a win is enough.
 */
function lastOpponents(claim: Claim, highestRating: number): LastOpponent[] {
  const found: LastOpponent[] = [];
  for (const score of RESULTS.toReversed()) {
    const opponent = lastOpponentFor(claim, score, found.at(-1)?.rating ?? UNRATED, highestRating);
    if (!opponent) break;
    found.push(opponent);
  }
  return found;
}

/**
 * What a player still needs, or `undefined` if they have no games to come or no opponent so far. `highestRating` is the
 * highest in the field.
 */
export function needsOf(claim: Claim, highestRating: number): NormNeeds | undefined {
  const { games, pending, unpaired } = claim.candidate;
  const known = [...games, ...pending];
  const toCome = pending.length + unpaired;
  if (toCome === 0 || known.length === 0) return undefined;

  const average = Math.round(sumOf(known, ({ opponent }) => opponent.rating) / known.length);
  const strangers = Array.from({ length: unpaired }, (_, index) => stranger(average, ['GM'], index));
  const everyWay = unpaired === 0 && toCome <= MAX_GAMES_TRIED_EVERY_WAY;
  const suffices = (halves: number): boolean =>
    (everyWay ? everyWayToScore(halves / 2, toCome) : [evenWayToScore(halves / 2, toCome)]).every((results) =>
      makesNorm(claim, strangers, results),
    );
  const halves = lowestThat(suffices, 0, 2 * toCome);

  const needs: NormNeeds = { games: toCome };
  if (halves !== undefined) needs.score = halves / 2;
  if (unpaired > 0) needs.estimated = true;
  if (unpaired === 1 && toCome === 1) needs.lastOpponent = lastOpponents(claim, highestRating);
  return needs;
}
