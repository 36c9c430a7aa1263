// The exchange that a candidate needs. S1 is taken to hold the higher-ranked player of each pair, since any other
// S1 comes later. So a pair inside the original S1 moves its lower player to S2, one inside S2 moves its higher player
// to S1, and a downfloater from S1 moves to S2.

export const NOBODY = -1;
export const S1 = 1;
const [ELSEWHERE, S2, BELOW] = [0, 2, 3];

export interface Subgroups {
  readonly sideOf: (player: number) => number;
  /** Whether the player is in S1 or S2. */
  readonly isTagged: (player: number) => boolean;
  /** From the border between S1 and S2. The sum over the exchanged players orders exchanges as 4.3.2.2 does. */
  readonly distanceOf: (player: number) => number;
  /** Whom a pair moves to the other subgroup, by a measure that puts those nearer to the border first. */
  readonly moverOf: (higher: number, lower: number, measure: (player: number) => number) => number;
}

export function subgroupsOf(remainder: readonly number[], pairCount: number, size: number): Subgroups {
  const offsets = new Array<number>(size).fill(0);
  remainder.forEach((player, index) => (offsets[player] = index - pairCount + Number(index >= pairCount)));
  const sideOf = (player: number): number =>
    player >= size ? BELOW : offsets[player] === 0 ? ELSEWHERE : offsets[player]! < 0 ? S1 : S2;
  return {
    sideOf,
    isTagged: (player) => player < size && offsets[player] !== 0,
    distanceOf: (player) => Math.abs(offsets[player]!),
    moverOf: (higher, lower, measure) => {
      const side = sideOf(higher);
      if (side === S1 && sideOf(lower) === BELOW) return higher;
      if (side !== sideOf(lower) || (side !== S1 && side !== S2)) return NOBODY;
      return measure(higher) <= measure(lower) ? higher : lower;
    },
  };
}
