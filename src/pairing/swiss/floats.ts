// Who floated in earlier rounds, and who floats up in this one.
import type { PlayerHistory } from '../../core/index.js';
import { scaled } from './meetings.js';
import { firstJoined, type Optima } from '../../matching/index.js';

/** The score by which the round `back` rounds ago was paired, scaled. */
function scoreBefore({ score, entries }: PlayerHistory, back: number): number {
  for (let index = entries.length - back; index < entries.length; index++) score -= entries[index]!.points;
  const { virtualPoints, pairingAdjustment = 0 } = entries[entries.length - back]!;
  return scaled(score + virtualPoints + pairingAdjustment);
}

/** How far a player stood above the opponent when the round `back` rounds ago was paired; 0 if no game was played. */
export function leadOverOpponent(player: PlayerHistory, back: number): number {
  const entry = player.entries[player.entries.length - back];
  return entry?.played && entry.opponent ? scoreBefore(player, back) - scoreBefore(entry.opponent, back) : 0;
}

/** Whether the latest round was played against a different score, be it higher or lower. */
export const floatedLastRound = (player: PlayerHistory): boolean => leadOverOpponent(player, 1) !== 0;

/** Keeps the pairings whose upfloaters cost least together, and returns that sum. */
type MinimiseSum = (costOf: (upfloater: number) => number) => number;

/**
 * Chooses the upfloaters, for every system that has them. It takes the fewest, then the highest scores (compared from
 * the lowest up), then the best on `furtherCriteria`, and then the first such set.
 *
 * `scores` has one score for each vertex of `optima` that is a player. The residents of the top scoregroup come first,
 * and then the others in the order in which sets are sorted. Any further vertex must be unable to meet a resident.
 */
export function firstUpfloaters(
  optima: Optima,
  scores: readonly number[],
  furtherCriteria: (minimiseSum: MinimiseSum) => void,
): number[] {
  const residents = scores.lastIndexOf(scores[0]!) + 1;
  const minimiseSum: MinimiseSum = (costOf) => {
    const costs = scores.map((_, vertex) => (vertex < residents ? -1 : costOf(vertex)));
    optima.groupBy((vertex) => costs[vertex] ?? 0);
    return optima.minimise((a, b) => (a < residents && b >= residents ? (costs[b] ?? 0) : 0));
  };

  const count = minimiseSum(() => 1);
  if (count === 0) return [];
  const levels = [...new Set(scores.slice(residents))];
  const lowest = levels.findIndex((level) =>
    optima.attempt(() => minimiseSum((vertex) => Number(scores[vertex]! < level)) === 0),
  );
  for (let at = lowest; at > 0; at--) minimiseSum((vertex) => Number(scores[vertex] === levels[at]));
  furtherCriteria(minimiseSum);
  const candidates = [...scores.keys()].filter((vertex) => vertex >= residents && scores[vertex]! >= levels[lowest]!);
  return firstJoined(optima, candidates, residents, new Map([[0, count]]), () => 0);
}
