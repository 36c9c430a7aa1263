// Pairs each bracket with as few of the players below it as turn out to matter: alone, else with the following
// scoregroup, else with everyone. A shorter way is accepted only where it provably gives what the longest would.
import { MaximumMatching } from '../../../matching/index.js';
import {
  type Bracket,
  type BracketSolver,
  downfloaters,
  formBracket,
  type Pair,
  playersOf,
  range,
  unpaired,
} from '../bracket.js';
import type { PairableField } from '../field.js';
import { firstCandidate } from './order.js';
import { bestCandidates } from './quality.js';
import { byeReaches, pairAlone, pairWithFollowing } from './relaxed.js';

export function fastSolver(field: PairableField): BracketSolver {
  /** Those not yet paired. */
  const rest = new MaximumMatching(field.graph);
  /** The answer of {@link take} for the bracket that comes next, if it was asked ahead. */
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
    // One downfloater at most is no use if those below need more, and asking is cheaper than pairing the bracket.
    const pairs = rest.deficiency > 1 ? undefined : pairAlone(bracket, players);
    for (const player of pairs ? downfloaters(bracket, pairs) : players) rest.add(player);
    if (!pairs || rest.deficiency === 0) return pairs;
    putBack(pairs);
    return undefined;
  };

  /** C8 is met in full if the downfloater is paired in the following bracket, and at most one is left over there. */
  const suitsFollowing = (bracket: Bracket, pairs: readonly Pair[]): boolean => {
    const [floater] = downfloaters(bracket, pairs);
    if (floater === undefined || byeReaches(field, bracket.start)) return true;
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
