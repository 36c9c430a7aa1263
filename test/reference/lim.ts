// The Lim system, C.04.4.3, by plain enumeration. Only summaries of the text could be had, and they leave much open:
// this follows the readings in SPEC.md.
import type { Color } from 'wallchart';
import { type Pair, assignments, count, firstBest, smallestSubsets, without } from './enumerate.js';
import {
  type CanPair,
  type Entrant,
  type Field,
  type MayMeet,
  type Players,
  type Reference,
  assignBye,
  byRank,
  colorByParity,
  leadInRound,
  mayTakeBye,
  millionths,
  notBarred,
  opposite,
  pairability,
  publish,
  readField,
  remembered,
  reverseLatestDifference,
  seat,
} from './field.js';
import { ABSOLUTE, preference, sameAbsolutePreference } from './preference.js';

interface Round extends Field {
  readonly compatible: MayMeet;
  readonly canPair: CanPair;
  /** 3.2.3, 3.8 and 5.7: whether one player may take another's place for the sake of colours. */
  readonly exchangeable: (a: Entrant, b: Entrant) => boolean;
}

type Direction = 'downward' | 'upward';

/** The scoregroups above the median, or those below it, once they are paired. */
interface Side {
  /** In the order in which they were made. */
  readonly pairs: Pair<Entrant>[];
  /** Those who reach the median group. */
  readonly floaters: Entrant[];
}

/** 2.2 */
export const limReference =
  ({ maxi }: { maxi: boolean }): Reference =>
  (input) => {
    const round = readRound(readField(input), maxi);
    const eligible = round.entrants.filter((player) => mayTakeBye(player, round));
    const byes = assignBye(round, inOrder(eligible, 'upward'), round.canPair); // 1.1, 7.1
    if (!byes) return undefined;
    const { win, loss } = round.history.scoring;
    const median = millionths(((round.round - 1) * (win + loss)) / 2);
    const [higher, residents, lower] = [1, 0, -1].map((side) =>
      without(round.entrants, byes).filter(({ score }) => Math.sign(score - median) === side),
    );
    const above = pairSide(higher, residents, 'downward', round);
    const below = pairSide(lower, residents, 'upward', round);
    unblockMedian(residents, above, below, round);
    const floaters = [...inOrder(above.floaters, 'downward'), ...inOrder(below.floaters, 'upward')]; // 3.6.3
    const downward = [...above.pairs, ...scrutinise(floaters, residents, round)];
    return publish(
      [
        ...downward.map((pair) => allocateColors(pair, 'downward', round)),
        ...below.pairs.map((pair) => allocateColors(pair, 'upward', round)),
      ],
      byes,
    );
  };

function readRound(field: Field, maxi: boolean): Round {
  const compatible: MayMeet = (a, b) =>
    notBarred(a, b) && // 2.1
    (!sameAbsolutePreference(a, b) || (field.roundsAfter === 0 && a.score === b.score)); // 5.1, 6
  const rating = ({ history }: Entrant) => history.player.rating ?? 0;
  const exchangeable = (a: Entrant, b: Entrant) => !maxi || Math.abs(rating(a) - rating(b)) <= 100;
  return { ...field, compatible, canPair: pairability(compatible), exchangeable };
}

const inOrder = (players: Players, direction: Direction) =>
  direction === 'downward' ? byRank(players) : byRank(players).reverse();

/** 5.3, 5.5 and 5.6 */
const dueColor = (player: Entrant) => preference(player).color;

const colorsFit = (a: Entrant, b: Entrant) => !dueColor(a) || dueColor(a) !== dueColor(b);

/** 2.2 and 2.3 */
function pairSide(players: Players, median: Players, direction: Direction, round: Round): Side {
  const listed = inOrder(players, direction);
  const scores = [...new Set(listed.map(({ score }) => score))];
  const groups = scores.map((score) => listed.filter((player) => player.score === score));
  const pairs: Pair<Entrant>[] = [];
  let incoming: Entrant[] = [];
  for (const [index, residents] of groups.entries()) {
    const outgoing = chooseFloaters(incoming, residents, groups[index + 1] ?? median, round);
    pairs.push(...scrutinise(without(incoming, outgoing), without(residents, outgoing), round));
    incoming = inOrder(outgoing, direction);
  }
  return { pairs, floaters: incoming };
}

/** Article 3: one player leaves at a time, and never at the cost of a pair (3.10.2, 4.4). */
function chooseFloaters(incoming: Players, residents: Players, adjacent: Players, round: Round) {
  const leftOver = remembered((group) => smallestSubsets(group, (set) => round.canPair(without(group, set)))[0].length);
  // 3.3 and 3.4: no two floaters can count on the same opponent.
  const withoutOpponent = (floaters: Players) =>
    smallestSubsets(floaters, (set) => !assignments(without(floaters, set), adjacent, round.compatible).next().done)[0]
      .length;
  const outgoing: Entrant[] = [];
  for (let group = [...incoming, ...residents]; leftOver(group) > 0; group = without(group, outgoing)) {
    const due = (color: Color) => count(group, (player) => dueColor(player) === color);
    const equalises = (player: Entrant, color = dueColor(player)) =>
      color !== undefined && due(color) > due(opposite(color)) && round.exchangeable(player, group.at(-1)!);
    const spare = group.filter((player) => leftOver(without(group, [player])) < leftOver(group));
    const floater = firstBest(spare, (player) => [
      Number(incoming.includes(player)), // 3.9, types a and b
      withoutOpponent([...outgoing, player]), // 3.9, types a and c
      Number(leadInRound(player.history, round.round - 1) !== 0), // 3.10
      Number(!equalises(player)), // 3.2.2, 3.2.3
      -group.indexOf(player), // 3.2.4
    ])!;
    outgoing.push(floater);
  }
  return outgoing;
}

/** 2.6 */
function unblockMedian(residents: Players, above: Side, below: Side, { canPair }: Round) {
  while (!canPair([...above.floaters, ...residents, ...below.floaters])) {
    const sides = above.floaters.length > below.floaters.length ? [below, above] : [above, below];
    const side = sides.find(({ pairs }) => pairs.length > 0)!;
    side.floaters.push(...side.pairs.pop()!);
  }
}

/** 4.2 and 4.3: the opponents that the first of a list tries, the other half downward and then its own upward. */
function exchangeOrder<T>(list: readonly T[]) {
  const half = list.length / 2;
  return [...list.slice(half), ...list.slice(1, half).reverse()];
}

/** Two floaters who meet (3.8) weigh more than any number of colours denied (5.2). */
const faultsOf = (a: Entrant, b: Entrant, floaters: Players) =>
  100 * Number(floaters.includes(a) && floaters.includes(b)) + Number(!colorsFit(a, b));

/** Over every pairing of `players`. */
function leastFaults(players: Players, floaters: Players, round: Round): number {
  const least: (players: Players) => number = remembered(([first, ...others]) => {
    if (!first) return 0;
    const opponents = others.filter((other) => round.compatible(first, other));
    return Math.min(...opponents.map((other) => faultsOf(first, other, floaters) + least(without(others, [other]))));
  });
  return least(players);
}

/** 3.6 to 3.8, Article 4 and 5.2. Both lists are in the order in which their players choose. */
function scrutinise(floaters: Players, residents: Players, round: Round): Pair<Entrant>[] {
  const [player, ...others] = [...floaters, ...residents];
  if (!player) return [];
  const lists = floaters.length > 0 ? [residents, floaters.slice(1)] : [exchangeOrder(residents)];
  const available = lists
    .map((list) => list.filter((other) => round.compatible(player, other) && round.canPair(without(others, [other]))))
    .find((list) => list.length > 0)!;
  const [first] = available;
  const least = leastFaults([player, ...others], floaters, round);
  const faultsWith = (other: Entrant) =>
    faultsOf(player, other, floaters) + leastFaults(without(others, [other]), floaters, round);
  const opponent = firstBest(
    available.filter((other) => round.exchangeable(other, first)),
    (other) => [Number(faultsWith(other) > least), Number(!colorsFit(player, other))],
  )!;
  const pair = [player, opponent] as const;
  return [pair, ...scrutinise(without(floaters, pair), without(residents, pair), round)];
}

/** Article 5 and 7.2 */
function allocateColors(pair: Pair<Entrant>, direction: Direction, field: Field) {
  const [higher, lower] = byRank(pair);
  const give = (color: Color) => seat(higher, color, lower);
  const [own, theirs] = [dueColor(higher), dueColor(lower)];
  if (own !== theirs) return give(own ?? opposite(theirs!)); // 5.2
  if (!own) return give(colorByParity(higher, field)); // 7.2
  const bound = pair.filter((player) => preference(player).strength === ABSOLUTE);
  if (bound.length === 1) return give(bound[0] === higher ? own : opposite(own)); // 5.1, 5.3
  return give(reverseLatestDifference(higher, lower) ?? (direction === 'downward' ? own : opposite(own))); // 5.4
}
