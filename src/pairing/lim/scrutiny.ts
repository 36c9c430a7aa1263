import { type ImplicitGraph, MaximumMatching, Optima, subgraph } from '../../matching/index.js';
import { closeInRating, colorsFit, type LimPlayer, type LimField, type Pair, placesOf } from './field.js';

/**
 * 2.4, 4.2 and 4.3: the order in which the first player of a group tries the `others`. The proposed opponent is the
 * first of the bottom half. The rest of that half comes next, and then the top half in reverse.
 */
function exchangeOrder(others: readonly number[]): number[] {
  const half = others.length >> 1;
  return others.slice(half).concat(others.slice(0, half).reverse());
}

/**
 * The pairings of `group` with the fewest games between floaters, and then the fewest colours denied. The group starts
 * with its floaters, and `floaters` is their number.
 */
function bestForColors(graph: ImplicitGraph, group: readonly LimPlayer[], floaters: number): Optima {
  const optima = Optima.ofClans(graph)!;
  optima.groupBy((member) => (group[member]!.color ?? '') + (member < floaters ? ' floater' : ''));
  optima.minimise((_, later) => Number(later < floaters)); // 3.8
  optima.minimise((a, b) => Number(!colorsFit(group[a]!, group[b]!))); // 5.2
  return optima;
}

/**
 * Pairs the players of `group` in turn: first its floaters (3.6 to 3.8), then the residents (article 4). If a player
 * cannot have any opponent that is best for colours, it stops after pairing them, because the best pairings of the rest
 * must then be found again.
 */
function scrutinise({ graph, maxi }: LimField, group: readonly LimPlayer[], floaters: number): Pair[] {
  const own = subgraph(graph, placesOf(group));
  const pairable = new MaximumMatching(own);
  const best = bestForColors(own, group, floaters);
  const pairs: Pair[] = [];
  const unpaired = [...group.keys()];
  for (let next = unpaired.shift(); next !== undefined; next = unpaired.shift()) {
    const player = next;
    const leavesPairable = (opponent: number): boolean => pairable.tryPair(player, opponent);
    const residents = player < floaters ? unpaired.filter((member) => member >= floaters) : exchangeOrder(unpaired);
    const candidates = residents.some(leavesPairable) ? residents : unpaired;
    const proposed = group[candidates.find(leavesPairable)!]!;
    const allowed = maxi ? candidates.filter((other) => closeInRating(proposed, group[other]!)) : candidates; // 5.7
    const first = (test: (opponent: number) => boolean): number | undefined =>
      allowed.find((other) => colorsFit(group[player]!, group[other]!) && test(other)) ?? allowed.find(test); // 3.8, 5.2

    const ideal = first((other) => best.admits(player, other));
    const opponent = ideal ?? first(leavesPairable)!;
    pairs.push([group[player]!, group[opponent]!]);
    if (ideal === undefined) break;
    best.take(player, opponent);
    pairable.takePair(player, opponent);
    unpaired.splice(unpaired.indexOf(opponent), 1);
  }
  return pairs;
}

/** Pairs a group that can be paired completely. The pairs come in the order in which they were made. */
export function pairGroup(field: LimField, floaters: readonly LimPlayer[], residents: readonly LimPlayer[]): Pair[] {
  let pairs: Pair[] = [];
  while (floaters.length + residents.length > 0) {
    const made = scrutinise(field, [...floaters, ...residents], floaters.length);
    const paired = new Set(made.flat());
    floaters = floaters.filter((player) => !paired.has(player));
    residents = residents.filter((player) => !paired.has(player));
    pairs = pairs.concat(made);
  }
  return pairs;
}
