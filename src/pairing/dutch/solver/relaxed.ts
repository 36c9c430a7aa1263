// A bracket with stand-ins, who can meet anybody, in place of players below it. That loses no candidate, so a result is
// the true one whenever the real players can do what the stand-ins did.
import type { MaximumMatching } from '../../../matching/index.js';
import { type Bracket, type Pair, playersOf, range } from '../bracket.js';
import { ANYBODY } from './classes.js';
import type { PairableField } from '../field.js';
import { firstCandidate } from './order.js';
import { bestCandidates } from './quality.js';

/** By C5 the bye goes to a player who is ranked no lower than `player`'s scoregroup. */
export const byeReaches = ({ entrants, byeScore }: PairableField, player: number): boolean =>
  byeScore !== undefined && byeScore >= entrants[player]!.score;

/** The bracket's pairs if all its `own` players but at most one can be paired, and those below take any downfloater. */
export function pairAlone(bracket: Bracket, own: readonly number[]): Pair[] | undefined {
  const { field, start, end } = bracket;
  const players = [...own];
  if (players.length === 1) return [];
  if (players.length === 2) return field.graph.canMeet(players[0]!, end - 1) ? [[players[0]!, end - 1]] : undefined;
  if (players.length % 2 === 1) players.push(byeReaches(field, start) ? field.entrants.length : ANYBODY);
  const candidates = bestCandidates(bracket, players);
  return candidates && firstCandidate(bracket, candidates);
}

/**
 * Leaves out the moved-down players who are sure to float on. It matters only where they have more different scores than
 * this scoregroup and the next have players, as under odd virtual points: each would be a class of one, which is slow.
 *
 * By C7 and C8 a resident takes the highest-scoring moved-down player whom they can. So for each resident it is enough
 * to keep the best so many that the other residents cannot take them all. With so few residents, `rest` can also be
 * asked about each pair whether it leaves the round complete.
 */
function thinned(bracket: Bracket, rest: MaximumMatching): Bracket {
  const { field, movedDown, start, nextEnd } = bracket;
  const scoreOf = (player: number): number => field.entrants[player]!.score;
  // One for each opponent, and one for the bye.
  const seats = nextEnd - start + 1;
  if (new Set(movedDown.map(scoreOf)).size <= seats) return bracket;
  const canMeet = (a: number, b: number): boolean => rest.tryPair(a, b);
  // Keep enough for two to float on in any case. With a single downfloater C9 would apply, which it must not here.
  const kept = new Set(movedDown.slice(0, seats));
  for (let opponent = start; opponent < nextEnd; opponent++) {
    let [found, least] = [0, -Infinity];
    for (const player of movedDown) {
      if (scoreOf(player) < least) break;
      if (!canMeet(player, opponent)) continue;
      kept.add(player);
      if (++found === seats) least = scoreOf(player);
    }
  }
  return {
    ...bracket,
    field: { ...field, graph: { size: field.graph.size, canMeet } },
    movedDown: movedDown.filter((player) => kept.has(player) || scoreOf(player) === field.byeScore),
  };
}

/** The bracket's pairs if those below the following scoregroup take anybody, and the other pairs of such a pairing. */
export function pairWithFollowing(
  whole: Bracket,
  rest: MaximumMatching,
): { pairs: Pair[]; others: Pair[] } | undefined {
  const bracket = thinned(whole, rest);
  const { field, movedDown, start, end, nextEnd } = bracket;
  const real = movedDown.concat(range(start, nextEnd));
  if (field.entrants.length - nextEnd <= real.length) return undefined;
  const bye = byeReaches(field, end) ? [field.entrants.length] : [];
  const players = real.concat(new Array<number>(real.length - bye.length).fill(ANYBODY), bye);
  const candidates = bestCandidates(bracket, players)!;
  const pairs = firstCandidate(bracket, candidates);
  const seated = new Set(playersOf(pairs));
  const others: Pair[] = [];
  real.forEach((player, vertex) => {
    if (seated.has(player)) return;
    const opponent = players[candidates.optima.takeFirst(vertex)]!;
    seated.add(opponent);
    if (opponent !== ANYBODY) others.push([player, opponent]);
  });
  return { pairs, others };
}
