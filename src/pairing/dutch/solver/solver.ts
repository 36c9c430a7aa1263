// Pairs each bracket while looking at as few players below it as possible. It tries the bracket alone, then with the
// following scoregroup, and only then with everyone.
//
// The first two attempts replace the players further down with stand-ins who can meet anybody. That loses no candidate,
// so the result is correct whenever the real players can be paired as the stand-ins were.
import { MaximumMatching } from '../../../matching/index.js';
import {
  downfloaters,
  formBracket,
  playersOf,
  range,
  unpaired,
  type Bracket,
  type BracketSolver,
  type Pair,
} from '../bracket.js';
import type { PairableField } from '../field.js';
import { bestCandidates, firstCandidate } from './candidates.js';
import { ANYBODY } from './classes.js';

export function fastSolver(field: PairableField): BracketSolver {
  /** A maximum matching of the players who are not yet paired. */
  const rest = new MaximumMatching(field.graph);
  /** The result of {@link take} for the next bracket, if it has been computed in advance. */
  let ahead: { pairs: Pair[] | undefined } | undefined;

  const putBack = (pairs: readonly Pair[] = []): void => {
    for (const player of playersOf(pairs)) rest.add(player);
  };

  /** Pairs a bracket alone, if the round can then be completed (C4 and C5). */
  const take = (bracket: Bracket): Pair[] | undefined => {
    const { movedDown, start, end } = bracket;
    if (movedDown.length > end - start + 1) return undefined;
    const players = movedDown.concat(range(start, end));
    for (const player of players) rest.remove(player);
    // Pairing alone allows one downfloater at most, which is no use if the players below need more. Checking that is
    // cheaper than pairing the bracket.
    const pairs = rest.deficiency > 1 ? undefined : pairAlone(bracket, players);
    for (const player of pairs ? downfloaters(bracket, pairs) : players) rest.add(player);
    if (!pairs || rest.deficiency === 0) return pairs;
    putBack(pairs);
    return undefined;
  };

  /** C8 is met in full if the downfloater is paired in the following bracket, and at most one is left over there. */
  const suitsFollowing = (bracket: Bracket, pairs: readonly Pair[]): boolean => {
    const [floater] = downfloaters(bracket, pairs);
    if (floater === undefined || byeIsAtOrAbove(field, bracket.start)) return true;
    ahead = { pairs: take(formBracket(field, [floater], bracket.end)) };
    return ahead.pairs?.[0]?.[0] === floater;
  };

  const takeWithFollowing = (bracket: Bracket): Pair[] | undefined => {
    const found = pairWithFollowing(bracket, rest);
    if (!found || !rest.takeAll(playersOf([...found.pairs, ...found.others]))) return undefined;
    putBack(found.others);
    return found.pairs;
  };

  const takeWithAllBelow: BracketSolver = (bracket) => {
    const pairs = firstCandidate(bracket, bestCandidates(bracket, unpaired(bracket))!);
    for (const player of playersOf(pairs)) rest.remove(player);
    return pairs;
  };

  return (bracket) => {
    const alone = ahead ? ahead.pairs : take(bracket);
    ahead = undefined as typeof ahead;
    // Two players are paired if they can be (C6), and there is nothing more to choose.
    if (bracket.movedDown.length + bracket.end - bracket.start < 3) return alone ?? [];
    if (alone && suitsFollowing(bracket, alone)) return alone;
    putBack(alone);
    putBack(ahead?.pairs);
    ahead = undefined;
    return takeWithFollowing(bracket) ?? takeWithAllBelow(bracket);
  };
}

/** Whether C5 gives the bye to a player in `player`'s scoregroup or a higher one. */
const byeIsAtOrAbove = ({ entrants, byeScore }: PairableField, player: number): boolean =>
  byeScore !== undefined && byeScore >= entrants[player]!.score;

/**
 * Pairs the bracket on the assumption that the players below can take any downfloater. Returns `undefined` if more than
 * one of its `own` players would float.
 */
function pairAlone(bracket: Bracket, own: readonly number[]): Pair[] | undefined {
  const { field, start, end } = bracket;
  const players = [...own];
  if (players.length === 1) return [];
  if (players.length === 2) return field.graph.canMeet(players[0]!, end - 1) ? [[players[0]!, end - 1]] : undefined;
  if (players.length % 2 === 1) players.push(byeIsAtOrAbove(field, start) ? field.entrants.length : ANYBODY);
  const candidates = bestCandidates(bracket, players);
  return candidates && firstCandidate(bracket, candidates);
}

/**
 * Drops the moved-down players who are certain to float further. This matters only when they have more distinct scores
 * than there are players in this scoregroup and the next, as happens with unusual virtual points. Each of them would
 * then be a class of their own, which is slow.
 *
 * By C7 and C8, a resident takes the highest-scoring moved-down player available. So it is enough to keep, for each
 * resident, more of their best opponents than the other residents could take. With so few residents, it is also cheap
 * to ask `rest` whether each pair lets the round be completed.
 */
function withoutSureFloaters(bracket: Bracket, rest: MaximumMatching): Bracket {
  const { field, movedDown, start, nextEnd } = bracket;
  const scoreOf = (player: number): number => field.entrants[player]!.score;
  // There is one seat for each possible opponent, and one for the bye.
  const seats = nextEnd - start + 1;
  if (new Set(movedDown.map(scoreOf)).size <= seats) return bracket;
  const canMeet = (a: number, b: number): boolean => rest.tryPair(a, b);
  // Keep enough players that two of them must float further. With a single downfloater, C9 would wrongly apply.
  const kept = new Set(movedDown.slice(0, seats));
  for (let opponent = start; opponent < nextEnd; opponent++) {
    let found = 0;
    let least = -Infinity;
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

/**
 * Pairs the bracket together with the following scoregroup, on the assumption that the players below those can meet
 * anybody. Returns the bracket's `pairs`, and the `others` that complete that pairing.
 */
function pairWithFollowing(whole: Bracket, rest: MaximumMatching): { pairs: Pair[]; others: Pair[] } | undefined {
  const bracket = withoutSureFloaters(whole, rest);
  const { field, movedDown, start, end, nextEnd } = bracket;
  const real = movedDown.concat(range(start, nextEnd));
  if (field.entrants.length - nextEnd <= real.length) return undefined;
  const bye = byeIsAtOrAbove(field, end) ? [field.entrants.length] : [];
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
