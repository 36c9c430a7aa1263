// The first of a bracket's best candidates in the order of articles 3.6, 3.7 and 4. Players are vertices here.
import { firstJoined, type Optima } from '../../../matching/index.js';
import { type Bracket, type Pair, range } from '../bracket.js';
import { lead } from '../criteria.js';
import { firstExchange } from './exchange.js';
import { type Candidates, floaterCount, limboLeads } from './quality.js';

/** 4.4.2: each moved-down player in turn is paired if a candidate allows it. */
function firstPairableSet(optima: Optima, leads: readonly number[], limbo: readonly number[], size: number): number[] {
  // 4.4.1: C7 has settled how many of each score are paired.
  const places = new Map<number, number>();
  for (const lead of leads) places.set(lead, (places.get(lead) ?? 0) + 1);
  for (const lead of limbo) places.set(lead, places.get(lead)! - 1);
  return firstJoined(optima, range(0, leads.length), size, places, (player) => leads[player]!);
}

export function firstCandidate(bracket: Bracket, { players, optima, marks }: Candidates): Pair[] {
  const { movedDown, start, end } = bracket;
  const size = movedDown.length + end - start;
  /** 4.2 */
  const firstTransposition = (s1: readonly number[]): Pair[] => s1.map((player) => [player, optima.takeFirst(player)]);

  // 3.7.3, then 3.7.2
  const leads = movedDown.map((player) => lead(bracket, player));
  const limbo = limboLeads(marks);
  const s1 = limbo.length > 0 ? firstPairableSet(optima, leads, limbo, size) : range(0, movedDown.length);
  const mdpPairing = firstTransposition(s1);

  // 3.6 and 3.7.1
  const opponents = new Set(mdpPairing.map(([, lower]) => lower));
  const remainder = range(movedDown.length, size).filter((player) => !opponents.has(player));
  const pairCount = (size - floaterCount(marks)) / 2 - mdpPairing.length;
  const others = pairCount > 0 ? firstTransposition(firstExchange(optima, remainder, pairCount, size)) : [];
  return [...mdpPairing, ...others].map(([higher, lower]) => [players[higher]!, players[lower]!]);
}
