// What a switch is, and how many points it is worth (29E5c, 29E5d).
import type { Board } from '../swiss/avoid.js';
import type { Entrant } from './field.js';
import type { ColorPurpose } from './options.js';

/** Two players who change places, or a chain of three boards that change together. */
export interface Switch {
  readonly kind: 'transposition' | 'interchange' | 'chain' | 'odd-player' | 'odd-opponent';
  /** `barred` separates two players who may not meet. `score-groups` lets the others be paired within their groups. */
  readonly purpose: ColorPurpose | 'barred' | 'score-groups';
  /** The two players who change places. For a chain, this is the same as `measured`. */
  readonly exchanged: Board;
  /** The two whose ratings give its size: those exchanged, or else their opponents. */
  readonly measured: Board;
  /**
   * Set for a chain, or a switch of a board that was already switched for colours. Its size is then measured from the
   * natural pairing.
   */
  readonly isFurther?: true;
  /** The limit that it was made under. Absent if it is not for colours, or an unrated player lifts the limit. */
  readonly limit?: number | undefined;
  /** Where an odd player or their opponent is chosen: the other player of that board. */
  readonly partner?: number;
  /**
   * The boards before the switch, with any barred board first. Empty when an odd player or their opponent is chosen.
   */
  readonly before: readonly Board[];
  readonly after: readonly Board[];
}

/** The rating points between two players: none between two unrated ones, and `Infinity` if only one is rated. */
export function gapBetween({ rating: a }: Entrant, { rating: b }: Entrant): number {
  if (a === undefined || b === undefined) return a === b ? 0 : Infinity;
  return Math.abs(a - b);
}

export const inRankOrder = (a: number, b: number): Board => (a < b ? [a, b] : [b, a]);

/** The switch that turns `a-b` and `c-d` into `a-d` and `c-b`: either `b` and `d` change places, or `a` and `c` do. */
export function switchOf(
  entrants: readonly Entrant[],
  [a, b]: Board,
  [c, d]: Board,
  { kind, purpose, limit }: Pick<Switch, 'kind' | 'purpose' | 'limit'>,
): Switch {
  const gapOf = ([x, y]: Board): number => gapBetween(entrants[x]!, entrants[y]!);
  const isLevel = ([x, y]: Board): boolean => entrants[x]!.score === entrants[y]!.score;
  const ways = [inRankOrder(b, d), inRankOrder(a, c)];
  if (gapOf(ways[1]!) < gapOf(ways[0]!)) ways.reverse();
  const measured = ways[0]!;
  return {
    kind,
    purpose,
    limit,
    exchanged: ways.find(isLevel) ?? measured,
    measured,
    before: [inRankOrder(a, b), inRankOrder(c, d)],
    after: [inRankOrder(a, d), inRankOrder(c, b)],
  };
}
