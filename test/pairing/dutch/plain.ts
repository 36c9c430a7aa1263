// The Dutch system by one weighted matching over everyone not yet paired. It is cubic, and knows nothing of classes.
import type { PairingSystem } from 'wallchart';
import { cheapestPerfectMatching } from '../../support/weighted-matching.js';
import { readRound } from '../../../src/pairing/context.js';
import { type Bracket, downfloaters, type Pair, unpaired } from '../../../src/pairing/dutch/bracket.js';
import { applies, CRITERIA, type Criterion } from '../../../src/pairing/dutch/criteria.js';
import { pairField } from '../../../src/pairing/dutch/engine.js';
import { readDutchField, requirePairable } from '../../../src/pairing/dutch/field.js';

/** Something to minimise: a sum over the pairs, on which two pairings differ by less than `span`. */
interface Aim {
  readonly span: bigint;
  readonly cost: (higher: number, lower: number) => bigint;
}

/** The complete pairing of `players` that is best on the first aim, then on the second, and so on. */
function best({ field, start }: Bracket, players: readonly number[], aims: readonly Aim[]): Pair[] {
  const mates = cheapestPerfectMatching(players.length, (a, b) => {
    const [higher, lower] = [players[a]!, players[b]!];
    if (lower < start || !field.graph.canMeet(higher, lower)) return undefined;
    return aims.reduce((sum, { span, cost }) => sum * span + cost(higher, lower), 0n);
  })!;
  return players.flatMap((player, place): Pair[] => (place < mates[place]! ? [[player, players[mates[place]!]!]] : []));
}

/** A criterion as aims: one, or one for each grade. */
function aimsOf({ graded, fault }: Criterion, bracket: Bracket, players: readonly number[]): Aim[] {
  const faults = new Set<number>();
  for (const higher of players) {
    if (higher >= bracket.nextEnd) break;
    for (const lower of players) if (lower > higher) faults.add(fault(bracket, higher, lower));
  }
  const grades = [...faults].filter(Boolean).sort((a, b) => b - a);
  const span = BigInt(players.length);
  if (graded) return grades.map((grade) => ({ span, cost: (a, b) => (fault(bracket, a, b) === grade ? 1n : 0n) }));
  return grades
    .slice(0, 1)
    .map((most) => ({ span: span * BigInt(most), cost: (a, b) => BigInt(fault(bracket, a, b)) }));
}

/** Compares by the `digit` of each player's pair in turn, for the pairs in the bracket that one of `players` leads. */
function inTurn(
  { end }: Bracket,
  players: readonly number[],
  base: number,
  digit: (higher: number, lower: number) => number,
): Aim {
  const units = new Map(players.toReversed().map((player, power) => [player, BigInt(base) ** BigInt(power)]));
  return {
    span: BigInt(base) ** BigInt(players.length),
    cost: (higher, lower) => (lower < end ? (units.get(higher) ?? 0n) * BigInt(digit(higher, lower)) : 0n),
  };
}

/** 4.2 */
const transposition = (bracket: Bracket, s1: readonly number[]): Aim =>
  inTurn(bracket, s1, bracket.end - bracket.start, (_, lower) => lower - bracket.start);

/** 4.3.2. S1 is taken to hold the higher-ranked player of each pair, since any other S1 comes later. */
function exchange(bracket: Bracket, remainder: readonly number[], pairCount: number): Aim[] {
  const numbers = new Map(remainder.map((player, index) => [player, index + 1]));
  const bsnInS1 = (higher: number, lower: number): number => (lower < bracket.end ? (numbers.get(higher) ?? 0) : 0);
  return [
    { span: BigInt(remainder.length + 1), cost: (a, b) => (bsnInS1(a, b) > pairCount ? 1n : 0n) },
    { span: BigInt(remainder.length + 1) ** 2n, cost: (a, b) => BigInt(bsnInS1(a, b)) },
    inTurn(bracket, remainder.slice(0, pairCount).reverse(), 2, () => 1),
    inTurn(bracket, remainder.slice(pairCount), 2, () => -1),
  ];
}

/** 3.8: the first of the best candidates. */
function pairPlainly(bracket: Bracket): Pair[] {
  const { movedDown, start, end } = bracket;
  const players = unpaired(bracket);
  const fewest = downfloaters(bracket, best(bracket, players, aimsOf(CRITERIA[0]!, bracket, players))).length;
  const quality = CRITERIA.filter((criterion) => applies(criterion, fewest)).flatMap((criterion) =>
    aimsOf(criterion, bracket, players),
  );

  // 3.7.3 and 4.4.2, then 3.7.2
  const mdpOrder = [inTurn(bracket, movedDown, 2, () => -1), transposition(bracket, movedDown)];
  const mdpPairing = (movedDown.length > 0 ? best(bracket, players, [...quality, ...mdpOrder]) : []).filter(
    ([higher, lower]) => higher < start && lower < end,
  );

  // 3.6 and 3.7.1
  const taken = new Set(mdpPairing.flat());
  const others = players.filter((player) => !taken.has(player));
  const remainder = others.filter((player) => player >= start && player < end);
  const pairCount = (movedDown.length + end - start - fewest) / 2 - mdpPairing.length;
  const order = [...exchange(bracket, remainder, pairCount), transposition(bracket, remainder)];
  const limboStays: Aim = { span: BigInt(players.length), cost: (a, b) => (a < start && b < end ? 1n : 0n) };
  return [
    ...mdpPairing,
    ...best(bracket, others, [limboStays, ...quality, ...order]).filter(([, lower]) => lower < end),
  ];
}

export const plainDutch: PairingSystem = (players, games, context) => {
  const { pairings, byes } = pairField(
    requirePairable(readDutchField(readRound(players, games, context))),
    pairPlainly,
  );
  return { pairings, byes };
};
