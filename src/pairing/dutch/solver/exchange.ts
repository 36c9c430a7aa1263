// Article 4.3: finds the first exchange that gives one of the best candidates.
//
// We assume that S1 holds the higher-ranked player of each pair, because any other S1 comes later in the order. So a
// pair inside the original S1 moves its lower player to S2, a pair inside S2 moves its higher player to S1, and a
// downfloater from S1 moves to S2.
import type { Optima } from '../../../matching/index.js';

const NOBODY = -1;
const S1 = 1;
const ELSEWHERE = 0;
const S2 = 2;
const BELOW = 3;

interface Subgroups {
  readonly sideOf: (player: number) => number;
  /** Whether the player is in S1 or S2. */
  readonly isInSubgroup: (player: number) => boolean;
  /**
   * A player's distance from the border between S1 and S2. Its sum over the exchanged players sorts as 4.3.2.2 does.
   */
  readonly distanceOf: (player: number) => number;
  /** The player whom a pair moves to the other subgroup. `measure` must be smaller for players nearer the border. */
  readonly moverOf: (higher: number, lower: number, measure: (player: number) => number) => number;
}

function subgroupsOf(remainder: readonly number[], pairCount: number, size: number): Subgroups {
  const offsets = new Array<number>(size).fill(0);
  remainder.forEach((player, index) => (offsets[player] = index - pairCount + Number(index >= pairCount)));
  const sideOf = (player: number): number =>
    player >= size ? BELOW : offsets[player] === 0 ? ELSEWHERE : offsets[player]! < 0 ? S1 : S2;
  return {
    sideOf,
    isInSubgroup: (player) => player < size && offsets[player] !== 0,
    distanceOf: (player) => Math.abs(offsets[player]!),
    moverOf: (higher, lower, measure) => {
      const side = sideOf(higher);
      if (side === S1 && sideOf(lower) === BELOW) return higher;
      if (side !== sideOf(lower) || (side !== S1 && side !== S2)) return NOBODY;
      return measure(higher) <= measure(lower) ? higher : lower;
    },
  };
}

/** The players of one class in one subgroup, from the border outwards. `cut` estimates how many are exchanged. */
interface Line {
  readonly members: readonly number[];
  cut: number;
}

/** Players of a line who share one price. */
interface Block {
  readonly first: number;
  readonly price: number;
  /** What the price assumes: that `'all'` these players are exchanged (it is too high), or `'none'` (it is too low). */
  readonly assumed: 'all' | 'none' | undefined;
}

/** Divides each line into `radius` blocks of `width` players on either side of its cut, and one block for each end. */
function blocksOf(
  lines: readonly Line[],
  radius: number,
  width: number,
  { distanceOf }: Subgroups,
): Map<number, Block> {
  const blocks = new Map<number, Block>();
  const add = (players: readonly number[], guess?: Block['assumed']): void => {
    if (players.length === 0) return;
    const assumed = players.length > 1 ? guess : undefined;
    // The price is a quarter step beyond the block's farthest player, or short of its nearest, so that no blocks tie.
    const price =
      assumed === 'all' ? 4 * distanceOf(players.at(-1)!) + 1 : 4 * distanceOf(players[0]!) - (assumed ? 1 : 0);
    const block = { first: players[0]!, price, assumed };
    for (const player of players) blocks.set(player, block);
  };
  for (const { members, cut } of lines) {
    let next = Math.max(0, cut - radius * width);
    add(members.slice(0, next), 'all');
    for (; next < Math.min(members.length, cut + radius * width); next += width) add(members.slice(next, next + width));
    add(members.slice(next), 'none');
  }
  return blocks;
}

/**
 * 4.3.2.2: keeps the candidates whose exchanged players have the smallest total distance from the border.
 *
 * Pricing each player at their own distance would make each a class of their own, which is slow. But within a line, the
 * exchanged players are nearly always those nearest the border, so only the players around the cut get their true
 * price. The players before the cut share a price that is too high, on the assumption that all of them are exchanged.
 * The players after it share a price that is too low, on the assumption that none is.
 *
 * Both errors favour candidates that break the assumptions. So if some of the cheapest candidates still satisfy every
 * assumption, they are exactly the cheapest by true distance. Otherwise the cuts move to where the search pointed,
 * first with wide blocks and then with narrow ones. If that fails too, more and more players get their true price.
 *
 * Returns the players who were assumed to be exchanged in the attempt that succeeded.
 */
function minimiseDistances(optima: Optima, subgroups: Subgroups, moves: number): number[] {
  const { sideOf, isInSubgroup, distanceOf, moverOf } = subgroups;
  const countMovers = (members: readonly number[], measure: (player: number) => number): number =>
    members.filter((player) => {
      const mate = optima.likelyMate(player);
      return mate >= 0 && moverOf(Math.min(player, mate), Math.max(player, mate), measure) === player;
    }).length;

  optima.groupBy(sideOf);
  const lines = optima.groups
    .filter(([first]) => isInSubgroup(first!))
    .map((members): Line => ({
      members: members.toSorted((a, b) => distanceOf(a) - distanceOf(b)),
      cut: countMovers(members, distanceOf),
    }));
  const widths = [1];
  for (let width = moves >> 2; width > 0; width >>= 1) widths.push(width);
  for (let radius = 2; ; radius *= widths.length > 0 ? 1 : 2) {
    const width = widths.shift() ?? 1;
    const blocks = blocksOf(lines, radius, width, subgroups);
    const priceOf = (player: number): number => blocks.get(player)?.price ?? 0;
    const fitsAssumption = (player: number, mover: number): boolean =>
      blocks.get(player)?.assumed !== (player === mover ? 'none' : 'all');
    const settled = optima.attempt(() => {
      optima.groupBy((player) => blocks.get(player)?.first ?? -1 - sideOf(player));
      optima.minimise((a, b) => priceOf(moverOf(a, b, priceOf)));
      for (const line of lines) {
        const shift = countMovers(line.members, priceOf) - line.cut;
        line.cut += Math.sign(shift) * Math.min(Math.abs(shift), radius * width);
      }
      return (
        width === 1 && optima.require((a, b) => [a, b].every((end) => fitsAssumption(end, moverOf(a, b, priceOf))))
      );
    });
    if (settled) return [...blocks.keys()].filter((player) => blocks.get(player)!.assumed === 'all');
  }
}

/** Keeps the candidates of the first exchange that has any, and returns its S1. The bracket has `size` players. */
export function firstExchange(optima: Optima, remainder: readonly number[], pairCount: number, size: number): number[] {
  const subgroups = subgroupsOf(remainder, pairCount, size);
  const { sideOf, distanceOf } = subgroups;
  const moverOf = (a: number, b: number): number => subgroups.moverOf(a, b, distanceOf);
  optima.groupBy(sideOf);
  const moves = optima.minimise((a, b) => Number(moverOf(a, b) !== NOBODY)); // 4.3.2.1
  if (moves === 0) return remainder.slice(0, pairCount);
  const moved = new Set(minimiseDistances(optima, subgroups, moves));

  // 4.3.2.3 and 4.3.2.4
  const possible = new Set<number>();
  optima.eachEdge((a, b) => possible.add(moverOf(a, b)));
  const open = [...possible].filter((player) => player !== NOBODY && !moved.has(player));
  for (const player of open.sort((a, b) => sideOf(a) - sideOf(b) || distanceOf(a) - distanceOf(b))) {
    if (optima.require((a, b) => (a !== player && b !== player) || moverOf(a, b) === player)) moved.add(player);
  }
  return remainder.filter((player) => (sideOf(player) === S1) !== moved.has(player));
}
