import { cheapestPerfectMatching, lexicographicUnits, MaximumMatching } from '../../matching/index.js';
import type { UnpairedPlayers } from '../dubov-and-burstein/index.js';
import { byAro, byPairingNumber, type DubovPlayer } from './players.js';

type Subgroup = readonly DubovPlayer[];

/** 4.3.3: from the middle of the list outwards, the higher of two first. */
function middleOutwards(list: Subgroup): Subgroup {
  const distance = (index: number): number => Math.abs(2 * index - (list.length - 1));
  return [...list.keys()].sort((a, b) => distance(a) - distance(b) || a - b).map((index) => list[index]!);
}

/** 3.2.3, with each subgroup in the order of 4.3.2. */
function initialSubgroups(bracket: Subgroup): [Subgroup, Subgroup] {
  const players = bracket.toSorted(byPairingNumber);
  const half = players.length / 2;
  if (players.every(({ games }) => games === 0)) return [players.slice(0, half), players.slice(half)];
  const seekers = players.filter(({ color }) => color === 'white');
  return [seekers.sort(byAro), players.filter(({ color }) => color === 'black')];
}

/**
 * The shifters if no two of `smaller` need meet, else nothing. Each of `larger` in turn is shifted if the bracket can
 * still be paired with every shifter meeting one of `larger` who stays.
 */
function shiftersOfLarger(
  field: UnpairedPlayers<DubovPlayer>,
  smaller: Subgroup,
  larger: Subgroup,
): Subgroup | undefined {
  const inSmaller = new Set(smaller);
  const graph = field.graphOf([...larger, ...smaller], { campOf: (entrant) => Number(inSmaller.has(entrant)) });
  const shifted = new Uint8Array(graph.size);
  const stays = (vertex: number): boolean => vertex < larger.length && !shifted[vertex];
  const matching = new MaximumMatching({
    ...graph,
    canMeet: (a, b) => (stays(a) || stays(b)) && graph.canMeet(a, b),
  });
  const pairsWith = (vertex: number, shift: boolean): boolean => {
    matching.remove(vertex);
    shifted[vertex] = Number(shift);
    matching.add(vertex);
    return matching.deficiency === 0;
  };
  if (matching.deficiency > 0) return undefined;
  for (let vertex = 0, surplus = larger.length - smaller.length; surplus > 0; vertex++) {
    if (pairsWith(vertex, true)) surplus -= 2;
    else pairsWith(vertex, false);
  }
  return larger.filter((_, vertex) => shifted[vertex]);
}

/**
 * The shifters of both steps by one weighted matching: the fewest pairs inside `smaller`, then the first set from it,
 * then the first set from `larger`. Of two players of one subgroup who meet, the earlier is the shifter.
 */
function shiftersOfBoth(field: UnpairedPlayers<DubovPlayer>, smaller: Subgroup, larger: Subgroup): Subgroup {
  const members = [...smaller, ...larger];
  const [pairInSmaller, ...shifts] = lexicographicUnits([smaller.length, ...members.map(() => 1)]);
  const sameSubgroup = (a: number, b: number): boolean => a < smaller.length === b < smaller.length;
  const mates = cheapestPerfectMatching(members.length, (a, b) => {
    if (!field.canMeet(members[a]!, members[b]!)) return undefined;
    if (!sameSubgroup(a, b)) return 0n;
    return (a < smaller.length ? pairInSmaller! : 0n) - shifts[a]!;
  })!;
  return members.filter((_, vertex) => vertex < mates[vertex]! && sameSubgroup(vertex, mates[vertex]!));
}

/** 3.2.3 and 3.2.4: G1 and G2, of equal size, such that each player of one can meet a player of the other. */
export function subgroups(field: UnpairedPlayers<DubovPlayer>, bracket: Subgroup): [Subgroup, Subgroup] {
  const [g1, g2] = initialSubgroups(bracket);
  const smaller = middleOutwards(g1.length <= g2.length ? g1 : g2);
  const larger = middleOutwards(g1.length <= g2.length ? g2 : g1);
  const shifters = new Set(shiftersOfLarger(field, smaller, larger) ?? shiftersOfBoth(field, smaller, larger));
  const recomposed = (own: Subgroup, other: Subgroup): Subgroup => [
    ...own.filter((entrant) => !shifters.has(entrant)),
    ...other.filter((entrant) => shifters.has(entrant)),
  ];
  return [recomposed(g1, g2), recomposed(g2, g1)];
}
