// The Burstein system, C.04.4.2: the players' index (1.7), the criteria (2.3), a bracket (3.2) and the round (1.9).
import type { PairingSystem, PlayerHistory, RoundEntry } from '../core/index.js';
import { MaximumMatching, type Optima } from '../matching/index.js';
import type { RoundToPair } from './context.js';
import {
  allocateColors,
  pairLegally,
  playerToPair,
  type Pair,
  type PlayerToPair,
  type UnpairedPlayers,
} from './dubov-and-burstein.js';
import { pairDutch } from './dutch/engine.js';
import { inBoardOrder, swissSystem, type SwissRound } from './swiss/boards.js';
import { scaled } from './swiss/meetings.js';

/** A player as the Burstein system sees them. */
interface BursteinPlayer extends PlayerToPair {
  /** 1.7.1, in millionths of a point. */
  readonly buchholz: number;
  /** 1.7.1, in millionths of a millionth of a point, which a `number` cannot hold exactly. */
  readonly sonnebornBerger: bigint;
}

const isZeroPointBye = ({ kind, opponent, points }: RoundEntry): boolean =>
  (kind === 'zero-bye' || kind === 'absent') && !opponent && points === 0;

/**
 * The exception in 1.7.2. If a player is still absent, their latest zero-point byes count as draws in their opponents'
 * index.
 */
function scoreWhileAway({ entries, score }: PlayerHistory, draw: number): number {
  const byes = entries.length - 1 - entries.findLastIndex((entry) => !isZeroPointBye(entry));
  return scaled(score + byes * draw);
}

function bursteinPlayers({ history, players }: RoundToPair): BursteinPlayer[] {
  const scores = new Map(history.players.map((player) => [player, scoreWhileAway(player, history.scoring.draw)]));
  for (const player of players) scores.set(player, scaled(player.score));
  return players.map((player, place) => {
    let buchholz = 0;
    let sonnebornBerger = 0n;
    for (const { played, opponent, points } of player.entries) {
      // 1.7.2: an unplayed round is a game against oneself.
      const opposition = scores.get(played && opponent ? opponent : player)!;
      buchholz += opposition;
      sonnebornBerger += BigInt(opposition) * BigInt(scaled(points));
    }
    const { score, games, color, strength, difference, last } = playerToPair(player, place);
    return { history: player, place, score, games, difference, last, color, strength, buchholz, sonnebornBerger };
  });
}

/** 1.8: the index, then the pairing number. The score plays no part. */
const byRank = (a: BursteinPlayer, b: BursteinPlayer): number =>
  b.buchholz - a.buchholz || Number(b.sonnebornBerger - a.sonnebornBerger) || a.place - b.place;

type Players = readonly BursteinPlayer[];

/** Applies C5 and C6 to the vertices below `end`: the fewest floaters, then the fewest of each score, highest first. */
function minimiseFloaters(optima: Optima, members: Players, end: number): void {
  const scores = [...new Set(members.slice(0, end).map(({ score }) => score))].sort((a, b) => b - a);
  const floats = (a: number, b: number): boolean => a < end && b >= end;
  optima.groupBy((vertex) => (vertex < end ? members[vertex]!.score : 'below'));
  optima.minimise((a, b) => Number(floats(a, b)));
  for (const score of scores.slice(0, -1)) {
    optima.minimise((a, b) => Number(floats(a, b) && members[a]!.score === score));
  }
}

/**
 * 3.2.2: returns the first pairing of `bracket` that is best on C5 to C8, among those that also pair `next` (the
 * following scoregroup) and `beyond` (the players below that). If `beyond` is a number, it stands for that many
 * placeholders, who can meet anyone.
 */
function firstBestPairing(
  field: UnpairedPlayers<BursteinPlayer>,
  bracket: Players,
  next: Players,
  beyond: Players | number,
): Pair<BursteinPlayer>[] {
  // 4.2 and 4.3: a larger BSN gets a smaller vertex, so it is tried earlier. Floating is tried last.
  const members = [...bracket.toReversed(), ...next, ...(typeof beyond === 'number' ? [] : beyond)];
  const optima = field.optimaOf(members, { exits: typeof beyond === 'number' ? beyond : 0 })!;
  const end = bracket.length;

  minimiseFloaters(optima, members, end); // C5, C6
  if (next.length > 0) minimiseFloaters(optima, members, end + next.length); // C7
  const preferenceOf = (vertex: number): string => (vertex < end ? (members[vertex]!.color ?? '') : '');
  optima.groupBy(preferenceOf);
  optima.minimise((a, b) => Number(preferenceOf(a) !== '' && preferenceOf(a) === preferenceOf(b))); // C8

  const pairs: Pair<BursteinPlayer>[] = [];
  const taken = new Set<number>();
  for (let player = end - 1; player >= 0; player--) {
    if (taken.has(player) || optima.firstMate(player) >= end) continue;
    const opponent = optima.takeFirst(player);
    taken.add(opponent);
    pairs.push([members[player]!, members[opponent]!]);
  }
  return pairs;
}

/**
 * Checks that no other choice of `floaters` could give a better following bracket. That holds if the following bracket
 * pairs all the floaters, and leaves no more players unpaired than any pairing of the two brackets must. Returns the
 * players that it pairs, or `undefined` if the check fails.
 */
function optimalNextBracket(
  field: UnpairedPlayers<BursteinPlayer>,
  floaters: Players,
  [bracket, next, beyond]: readonly [Players, Players, Players],
): Players | undefined {
  const members = [...floaters, ...next];
  const graph = field.graphOf(members, {
    campOf: ({ score }) => Number(score > next[0]!.score),
    exits: field.leftOver([...bracket, ...next]),
    mayLeave: (entrant) => entrant.score === next[0]!.score && beyond.some((other) => field.canMeet(entrant, other)),
  });
  const matching = new MaximumMatching(graph);
  return matching.deficiency > 0 ? undefined : members.filter((_, vertex) => matching.mateOf(vertex) < members.length);
}

/**
 * 3.2: pairs `bracket`, which is in ranking order. `next` is the following scoregroup, and `beyond` is everyone else.
 *
 * The bracket is first paired alone, on the assumption that the players below can take its floaters. That pairing is at
 * least as good and as early as the correct one, so it is correct if the assumption holds. Otherwise the search is
 * repeated with all the players.
 */
function pairBracket(
  field: UnpairedPlayers<BursteinPlayer>,
  bracket: Players,
  next: Players,
  beyond: Players,
): readonly Pair<BursteinPlayer>[] {
  const fewest = field.leftOver(bracket);
  if (fewest === bracket.length) return [];

  const pairs = firstBestPairing(field, bracket, [], fewest);
  const paired = new Set(pairs.flat());
  const floaters = bracket.filter((entrant) => !paired.has(entrant));
  const pairedNext = fewest === 0 ? [] : optimalNextBracket(field, floaters, [bracket, next, beyond]);
  return pairedNext && field.canPairWithout([...paired, ...pairedNext])
    ? pairs
    : firstBestPairing(field, bracket, next, beyond);
}

/** 1.6.2. */
const seedingRounds = (totalRounds: number): number => Math.min(Math.floor(totalRounds / 2), 4);

/** 1.6.1 and 1.9.2. */
function pairRound(round: RoundToPair): SwissRound {
  if (round.round <= seedingRounds(round.history.totalRounds)) return pairDutch(round);

  return pairLegally(round, bursteinPlayers(round), byRank, (field, bye) => {
    const scoregroups = field.scoregroups();
    let beyond = scoregroups.slice(1).flat();
    let floaters: BursteinPlayer[] = [];
    const pairs = scoregroups.flatMap((residents, index) => {
      const bracket = [...floaters, ...residents].sort(byRank);
      const next = scoregroups[index + 1] ?? [];
      beyond = beyond.slice(next.length);
      const made = pairBracket(field, bracket, next, beyond);
      field.take(made.flat());
      floaters = bracket.filter(field.has);
      return made;
    });
    return inBoardOrder(allocateColors(pairs, byRank, round), bye);
  });
}

/**
 * FIDE's Burstein system (C.04.4.2, February 2026), which evens out the Buchholz scores within each scoregroup. The
 * first half of the rounds, four at most, are paired by the Dutch system.
 *
 * @throws TournamentError `no-legal-pairing` if the round cannot be completed.
 */
export const burstein: PairingSystem = /* @__PURE__ */ swissSystem({ id: 'burstein' }, pairRound);
