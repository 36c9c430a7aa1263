// The Dutch system, C.04.3 (February 2026), by plain enumeration.
import type { Color } from 'wallchart';
import {
  type Cost,
  type Pair,
  assignments,
  count,
  descending,
  firstBest,
  smallestSubsets,
  sortedBy,
  subsets,
  sum,
  without,
} from './enumerate.js';
import {
  type Entrant,
  type Field,
  type MayMeet,
  type Players,
  type Reference,
  byRank,
  colorByParity,
  colorDifference,
  leadInRound,
  mayTakeBye,
  millionths,
  notBarred,
  opposite,
  pairability,
  publish,
  readField,
  remembered,
  repeatedColor,
  reverseLatestDifference,
  seat,
  topScoregroup,
} from './field.js';
import { ABSOLUTE, STRONG, grantPreferences, preference, sameAbsolutePreference } from './preference.js';

interface Round extends Field {
  readonly mayMeet: MayMeet;
  /** The lowest score that the bye can have when these players are paired: 0 without one, `Infinity` if they cannot be. */
  readonly byeScore: (players: Players) => number;
}

interface Bracket {
  readonly movedDown: Players;
  readonly residents: Players;
  /** Everyone in the scoregroups below. */
  readonly lower: Players;
}

interface Candidate {
  /** Each with its higher ranked player first. */
  readonly pairs: readonly Pair<Entrant>[];
  readonly downfloaters: Players;
}

/** 1.9 */
export const dutchReference: Reference = (input) => {
  const round = readRound(readField(input));
  if (round.byeScore(round.entrants) === Infinity) return undefined;
  const pairs: Pair<Entrant>[] = [];
  let movedDown: Players = [];
  for (let waiting = round.entrants; waiting.length > 0;) {
    const bracket = formBracket(movedDown, waiting);
    const chosen = pairBracket(bracket, round);
    pairs.push(...chosen.pairs);
    movedDown = chosen.downfloaters;
    waiting = bracket.lower;
  }
  return publish(
    pairs.map(([higher, lower]) => seat(higher, colorOfHigher(higher, lower, round), lower)),
    movedDown,
  );
};

/** 2.1 */
function readRound(field: Field): Round {
  const mayMeet: MayMeet = (a, b) =>
    notBarred(a, b) && // C1
    (!sameAbsolutePreference(a, b) || isTopscorer(a, field) || isTopscorer(b, field)); // C3
  const canPair = pairability(mayMeet);
  const byeScore = remembered((players) => {
    if (players.length % 2 === 0) return canPair(players) ? 0 : Infinity;
    const lowestFirst = byRank(players).reverse();
    return lowestFirst.find((bye) => mayTakeBye(bye, field) && canPair(without(players, [bye])))?.score ?? Infinity; // C2
  });
  return { ...field, mayMeet, byeScore };
}

/** 1.3 */
function formBracket(movedDown: Players, waiting: Players): Bracket {
  const residents = topScoregroup(waiting);
  return { movedDown, residents, lower: without(waiting, residents) };
}

/** 1.4 */
function floatOf(player: Entrant, roundsBack: number, { round, history }: Field) {
  const entry = player.history.entries[round - 1 - roundsBack];
  if (!entry) return undefined;
  if (!entry.played) return entry.kind === 'pairing-bye' || entry.points > history.scoring.loss ? 'down' : undefined;
  const lead = leadInRound(player.history, entry.round);
  if (lead === 0) return undefined;
  return lead > 0 ? 'down' : 'up';
}

/** 1.8 */
const isTopscorer = (player: Entrant, { round, roundsAfter, history }: Field) =>
  roundsAfter === 0 && 2 * player.score > (round - 1) * millionths(history.scoring.win);

/** C4 and C5: the rest of the round can still be paired, and with the bye on as low a score as ever. */
const keepsRoundWhole = (downfloaters: Players, { lower }: Bracket, round: Round) =>
  round.byeScore([...downfloaters, ...lower]) === round.byeScore(round.entrants);

/** 3.4 to 3.8. No candidate is accepted early: the first of the best is the perfect one where there is one. */
function pairBracket(bracket: Bracket, round: Round): Candidate {
  const outlook = remembered((downfloaters) => followingBracket(downfloaters, bracket, round));
  const size = bracket.movedDown.length + bracket.residents.length;
  // C6: MaxPairs is the first number of pairs for which a candidate exists.
  for (let maxPairs = Math.floor(size / 2); maxPairs >= 0; maxPairs--) {
    const whole = [...candidates(bracket, maxPairs, round)].filter(({ downfloaters }) =>
      keepsRoundWhole(downfloaters, bracket, round),
    );
    const best = firstBest(whole, (candidate) => [
      descending(candidate.downfloaters.map(({ score }) => score)), // C7
      outlook(candidate.downfloaters), // C8
      unplayedGamesOfBye(candidate, round), // C9
      colorCosts(candidate, round), // C10 to C13
      floatCosts(candidate, bracket, round), // C14 to C21
    ]);
    if (best) return best;
  }
  throw new Error('C4 held, so the bracket has a candidate.');
}

/** C8: the best that the following bracket can do on C6 and C7 while it keeps C1 to C5. */
function followingBracket(movedDown: Players, { lower }: Bracket, round: Round): Cost {
  if (lower.length === 0) return [];
  const next = formBracket(movedDown, lower);
  const players = [...movedDown, ...next.residents];
  const canPair = pairability((a, b) => round.mayMeet(a, b) && !(movedDown.includes(a) && movedDown.includes(b)));
  const fewest = smallestSubsets(
    players,
    (downfloaters) => canPair(without(players, downfloaters)) && keepsRoundWhole(downfloaters, next, round),
  );
  const costs = fewest.map((downfloaters) => [downfloaters.length, descending(downfloaters.map(({ score }) => score))]);
  return firstBest(costs, (cost) => cost) ?? [players.length + 1];
}

/** C9. A lone downfloater outscores everyone left, so has the bye exactly if the bye has that score. */
function unplayedGamesOfBye({ downfloaters }: Candidate, round: Round) {
  const [floater] = downfloaters;
  const endsWithBye =
    round.entrants.length % 2 === 1 && downfloaters.length === 1 && floater.score === round.byeScore(round.entrants);
  return endsWithBye ? count(floater.history.entries, ({ played }) => !played) : 0;
}

function colorCosts({ pairs }: Candidate, round: Round): Cost {
  const seats = pairs.flatMap(([higher, lower]) => {
    const color = colorOfHigher(higher, lower, round);
    const top = isTopscorer(higher, round) || isTopscorer(lower, round);
    return [
      { player: higher, color, top },
      { player: lower, color: opposite(color), top },
    ];
  });
  const denied = seats.filter(({ player, color }) => preference(player).color === opposite(color));
  return [
    // C10 and C11 count nobody who gets the colour that they prefer.
    count(
      denied,
      ({ player, color, top }) => top && Math.abs(colorDifference(player) + (color === 'white' ? 1 : -1)) > 2,
    ), // C10
    count(denied, ({ player, color, top }) => top && repeatedColor(player) === color), // C11
    denied.length, // C12
    count(denied, ({ player }) => preference(player).strength >= STRONG), // C13
  ];
}

function floatCosts({ pairs, downfloaters }: Candidate, { movedDown, residents }: Bracket, round: Round): Cost {
  const mixed = pairs.filter(([higher]) => movedDown.includes(higher));
  // A player in the Limbo will meet someone below this bracket: further down than any opponent here.
  const drop = (player: Entrant) => player.score - residents[0].score + (downfloaters.includes(player) ? 1 : 0);
  const [previous, earlier] = [1, 2].map((back) => {
    const wentDown = (player: Entrant) => floatOf(player, back, round) === 'down';
    const upAgain = mixed.filter(([, resident]) => floatOf(resident, back, round) === 'up');
    return {
      numbers: [count(without(downfloaters, movedDown), wentDown), upAgain.length],
      differences: [descending(movedDown.filter(wentDown).map(drop)), descending(upAgain.map(([mdp]) => drop(mdp)))],
    };
  });
  return [
    previous.numbers, // C14, C15
    earlier.numbers, // C16, C17
    previous.differences, // C18, C19
    earlier.differences, // C20, C21
  ];
}

/** 3.3 and 3.7. Every M1 and every set of MDPs is tried, and C7 then keeps the valid ones (4.4.1). */
function* candidates({ movedDown, residents }: Bracket, maxPairs: number, { mayMeet }: Round): Generator<Candidate> {
  for (let m1 = Math.min(movedDown.length, maxPairs); m1 >= 0; m1--) {
    // 4.4.2, then 4.2
    for (const s1 of subsets(movedDown, m1)) {
      for (const mdpPairing of assignments(s1, residents, mayMeet)) {
        for (const remainder of homogeneousPairings(without(residents, mdpPairing.flat()), maxPairs - m1, mayMeet)) {
          const pairs = [...mdpPairing, ...remainder];
          yield { pairs, downfloaters: without([...movedDown, ...residents], pairs.flat()) };
        }
      }
    }
  }
}

/** 3.6 */
function* homogeneousPairings(players: Players, pairCount: number, mayMeet: MayMeet) {
  if (2 * pairCount > players.length) return;
  // A pair with its higher ranked player in S2 only repeats a candidate of an earlier exchange, of a smaller sum.
  const allowed: MayMeet = (a, b) => a.tpn < b.tpn && mayMeet(a, b);
  for (const numbers of exchanges(players.length, pairCount)) {
    const s1 = numbers.map((bsn) => players[bsn - 1]);
    yield* assignments(s1, without(players, s1), allowed); // 4.2
  }
}

const knownExchanges = new Map<string, number[][]>();

/** 4.3: the BSNs of S1, originally and then after each exchange in turn. */
export function exchanges(players: number, pairCount: number) {
  const key = `${players} ${pairCount}`;
  if (!knownExchanges.has(key)) {
    const numbers = Array.from({ length: players }, (_, index) => index + 1);
    const original = numbers.slice(0, pairCount);
    const ordered = sortedBy(subsets(numbers, pairCount), (s1) => {
      const [entering, leaving] = [without(s1, original), without(original, s1)];
      return [entering.length, sum(entering) - sum(leaving), descending(leaving).map((bsn) => -bsn), entering];
    });
    knownExchanges.set(key, ordered);
  }
  return knownExchanges.get(key)!;
}

/** 5.2 */
function colorOfHigher(higher: Entrant, lower: Entrant, field: Field): Color {
  const [first, second] = [preference(higher), preference(lower)];
  const wider = Math.abs(colorDifference(higher)) - Math.abs(colorDifference(lower));
  const grantWider = () => (wider > 0 ? first.color : opposite(second.color!));
  return (
    grantPreferences(first, second) ?? // 5.2.1, 5.2.2
    (first.strength === ABSOLUTE && wider !== 0 ? grantWider() : undefined) ?? // 5.2.2
    reverseLatestDifference(higher, lower) ?? // 5.2.3
    first.color ?? // 5.2.4
    colorByParity(higher, field) // 5.2.5
  );
}
