import { MaximumMatching, Optima, subgraph } from '../../matching/index.js';
import { firstUpfloaters } from '../swiss/index.js';
import type { Participants } from './participants.js';

/**
 * Those still to be paired: the top-scoregroup, what is left of the following one, and the rest. Each list has the
 * better upfloaters first: by score, then those who did not float, then by TPN.
 */
export type Zones = readonly [residents: readonly number[], following: readonly number[], rest: readonly number[]];

const without = (places: readonly number[], drawn: readonly number[]): number[] =>
  places.filter((place) => !drawn.includes(place));

/**
 * No upfloater for an even scoregroup, and for an odd one the best who can meet any of it. No set could do better, so
 * it is returned if the round can be completed with it, and in a way that meets [C6].
 */
function obviousSet({ graph }: Participants, [residents, following, rest]: Zones): number[] | undefined {
  const toMakeEven = (group: readonly number[], lower: readonly number[]): number[] => {
    const first =
      group.length % 2 === 0 ? undefined : lower.find((place) => group.some((member) => graph.canMeet(member, place)));
    return first === undefined ? [] : [first];
  };
  const canBePaired = (...places: (readonly number[])[]): boolean =>
    new MaximumMatching(subgraph(graph, places.flat())).deficiency === 0;

  const upfloaters = toMakeEven(residents, [...following, ...rest]);
  if (!canBePaired(residents, upfloaters)) return undefined;
  if (upfloaters.length === 0) return canBePaired(following, rest) ? [] : undefined;
  const [next, lower] = [without(following, upfloaters), without(rest, upfloaters)];
  const nextUpfloaters = toMakeEven(next, lower);
  return canBePaired(next, nextUpfloaters) && canBePaired(without(lower, nextUpfloaters)) ? upfloaters : undefined;
}

/** The best set, from the complete pairings ([C3]) of everyone. */
function bestSet({ graph, scores, floated }: Participants, zones: Zones): number[] {
  const members = zones.flat().sort((a, b) => scores[b]! - scores[a]! || a - b); // 3.5.3
  const optima = Optima.ofClans(subgraph(graph, members))!;
  const [residents, following] = zones;
  const zoneOf = (vertex: number): number =>
    Number(vertex >= residents.length) + Number(vertex >= residents.length + following.length);

  // [C4], [C5] and 3.5.4
  const set = firstUpfloaters(
    optima,
    members.map((place) => scores[place]!),
    (minimiseSum) => {
      // [C6] is passed with no more upfloaters than parity asks for. Where no set passes, it prefers none.
      optima.groupBy(zoneOf);
      optima.attempt(() => optima.minimise((a, b) => Number(zoneOf(a) === 1 && zoneOf(b) === 2)) <= 1);
      minimiseSum((vertex) => Number(floated[members[vertex]!])); // [C7]
    },
  );
  return set.map((vertex) => members[vertex]!);
}

/** 3.5: the first set of upfloaters that is best on [C4] to [C7]. Those in `zones` must have a complete pairing. */
export const selectUpfloaters = (field: Participants, zones: Zones): number[] =>
  obviousSet(field, zones) ?? bestSet(field, zones);
