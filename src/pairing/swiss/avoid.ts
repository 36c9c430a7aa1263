// Implements `avoidPairing` for every system. It turns "as few avoided pairs as possible" into a restriction on who may
// meet whom, and the system then pairs by its own rules. For example, if one school is most of the field, the
// restriction is that no two of the other players meet.
import type { PairingResult, PlayerHistory } from '../../core/index.js';
import { MaximumMatching, Optima, plainGraph } from '../../matching/index.js';
import type { RoundToPair } from '../context.js';
import {
  asClans,
  membershipsOf,
  pairingScore,
  placesOfGroups,
  sameGroupTest,
  scaled,
  withBye,
  type Meetings,
  type Places,
} from './meetings.js';

interface AvoidedPlaces {
  readonly members: Places;
  /** The group's `maxScoreGap`, in the units of `pairingScore`. */
  readonly gap: number;
}

/** A round for one system to pair. The place after the last player is the bye. */
interface Task<Result> {
  readonly legal: Meetings;
  readonly scores: readonly number[];
  readonly pair: (meetings: Meetings) => Result;
  readonly boardsOf: (result: Result) => Board[];
}

/** The limit that `maxScoreGap` sets. A board is wide if its players' scores differ by more than the gap. */
interface GapLimit {
  /**
   * Whether `boards` has no more wide boards than the usual pairing, each within the two scores of a usual wide board.
   */
  holdsFor(boards: readonly Board[]): boolean;
  /**
   * The limit as two objectives. The first also stops the bye from going to a higher score, which would hide a wide
   * board.
   */
  objectives(): [noNewGaps: Objective, fewestWide: Objective];
}

/** `usual` gives the pairing that the round would have without the groups that have this gap. */
function gapLimit(scores: readonly number[], gap: number, usual: () => readonly Board[]): GapLimit {
  const bye = scores.length;
  const isWide = (a: number, b: number): boolean => b !== bye && a !== bye && Math.abs(scores[a]! - scores[b]!) > gap;
  const wideOnes = (boards: readonly Board[]): Board[] => boards.filter((board) => isWide(...board));
  /** The highest score on any of `boards` whose lower score is at most `score`. */
  const reachFrom = (score: number, boards: readonly Board[]): number =>
    boards
      .filter(([a, b]) => Math.min(scores[a]!, scores[b]!) <= score)
      .reduce((highest, [a, b]) => Math.max(highest, scores[a]!, scores[b]!), -Infinity);
  const keyOf = (place: number): number | string => scores[place] ?? 'bye';
  return {
    holdsFor(boards) {
      const wide = wideOnes(boards);
      const allowed = wide.length > 0 ? wideOnes(usual()) : [];
      const liesWithin = ([a, b]: Board): boolean =>
        Math.max(scores[a]!, scores[b]!) <= reachFrom(Math.min(scores[a]!, scores[b]!), allowed);
      return wide.length <= allowed.length && wide.every(liesWithin);
    },
    objectives() {
      const allowed = wideOnes(usual());
      const byeScore = scores[usual().find(([, other]) => other === bye)?.[0] ?? bye]!;
      const reach = scores.map((score) => reachFrom(score, allowed));
      const fits = (a: number, b: number): boolean =>
        b === bye ? scores[a]! <= byeScore : !isWide(a, b) || (scores[a]! <= reach[b]! && scores[b]! <= reach[a]!);
      return [
        { keyOf, cost: (a, b) => (fits(a, b) ? 0 : Infinity) },
        { keyOf, cost: (a, b) => Number(isWide(a, b)) },
      ];
    },
  };
}

function pairApart<Result>(task: Task<Result>, groups: readonly AvoidedPlaces[]): Result {
  const { legal, scores, pair, boardsOf } = task;
  if (groups.length === 0) return pair(legal);
  // The groups with the smallest gap are the first to be allowed to meet. Their limit is measured against the pairing
  // that the other groups alone would give.
  const gap = groups.reduce((least, group) => Math.min(least, group.gap), Infinity);
  const firmer = groups.filter((group) => group.gap > gap);
  let usual: Result | undefined;
  const usualResult = (): Result => (usual ??= pairApart(task, firmer));
  const usualBoards = (): Board[] => boardsOf(usualResult());
  const pairWith = (...objectives: (Objective | Places[])[]): Result =>
    pair(fewestAvoided(legal, objectives, usualBoards));

  const limit = gapLimit(scores, gap, usualBoards);
  const all = groups.map(({ members }) => members);
  const firm = firmer.map(({ members }) => members);
  const unlimited = pairWith(all);
  if (limit.holdsFor(boardsOf(unlimited))) return unlimited;
  // A system usually makes few wide boards anyway. Asking for the fewest restricts its choice, so that is tried last.
  const [noNewGaps, fewestWide] = limit.objectives();
  for (const objectives of [
    [noNewGaps, firm, all],
    [noNewGaps, firm, fewestWide, all],
  ]) {
    const result = pairWith(...objectives);
    if (limit.holdsFor(boardsOf(result))) return result;
  }
  return usualResult();
}

/**
 * Calls a system's `pair` so that as few avoided pairs meet as possible. If none need to meet, the result is the
 * pairing that the system gives when they are forbidden. `legal` is what the system's own rules allow among `players`.
 */
export function pairAvoiding<Result extends PairingResult>(
  players: readonly PlayerHistory[],
  avoided: RoundToPair['avoided'],
  legal: Meetings,
  pair: (meetings: Meetings) => Result,
): Result {
  if (avoided.length === 0) return pair(legal);
  const ids = avoided.map((group) => group.players);
  const groups = placesOfGroups(players, ids)
    .map((members, at) => ({ members, gap: scaled(avoided[at]!.maxScoreGap ?? Infinity) }))
    .filter(({ members }) => members.length > 1);
  const boardsOf = (result: Result): Board[] => boardsIn(players, result);
  return pairApart({ legal, scores: players.map(pairingScore), pair, boardsOf }, groups);
}

/** Two places, of which the second may be the bye. */
export type Board = readonly [number, number];

/** A pairing as places in `players`. */
export function boardsIn(players: readonly PlayerHistory[], { pairings, byes }: PairingResult): Board[] {
  const places = new Map(players.map(({ id }, place) => [id, place]));
  return [
    ...pairings.map(({ white, black }): Board => [places.get(white)!, places.get(black)!]),
    ...byes.map(({ player }): Board => [places.get(player)!, players.length]),
  ];
}

/** A sum over the boards that is to be minimised. A board's cost may depend only on the keys of its two places. */
export interface Objective {
  readonly keyOf: (place: number) => number | string;
  readonly cost: (a: number, b: number) => number;
}

/** The objective of having as few boards as possible inside any one of the groups. */
export function fewestInside(size: number, groups: readonly Places[]): Objective {
  const memberships = membershipsOf(size, groups);
  const together = sameGroupTest(size, groups);
  return { keyOf: (place) => memberships[place]?.join() ?? '', cost: (a, b) => Number(together(a, b)) };
}

/** Allows only the pairings that remain in `optima` and have no board inside a `banned` group. */
export function meetingsOf(
  legal: Meetings,
  optima: Optima,
  banned: readonly Places[],
  guide: () => readonly Board[],
): Meetings {
  const { size } = legal;
  const { canMeet, independentSets } = plainGraph(optima, guide);
  const isBanned = sameGroupTest(size, banned);
  const groups = [
    ...legal.groups,
    ...banned,
    ...independentSets.map((places) => places.filter((place) => place < size)),
  ];
  return {
    size,
    canMeet: (a, b) => canMeet(a, b) && !isBanned(a, b) && legal.canMeet(a, b),
    mayHaveBye: (place) => size % 2 === 1 && canMeet(place, size) && legal.mayHaveBye(place),
    clanOf: asClans(size, groups),
    groups,
  };
}

/**
 * The groups that keep a matching from being perfect. Its largest odd set is skipped, as that is usually everyone else.
 */
function groupsInTheWay(matching: MaximumMatching, groups: readonly Places[]): readonly Places[] {
  const oddSets = matching.obstacle().groups.sort((a, b) => b.length - a.length);
  const stranded = new Set(oddSets.slice(1).flat());
  const theirs = groups.filter((members) => members.some((member) => stranded.has(member)));
  return theirs.length > 0 ? theirs : groups;
}

/**
 * Returns restrictions under which every complete pairing is best on `objectives`, taken in order. An objective that is
 * a list of groups asks for the fewest boards inside them. If several restrictions would do, it picks those that suit
 * the boards of `guide`.
 *
 * Minimising over a group takes time, and most groups can be kept apart completely. So every group starts out banned,
 * and only those that prove to be in the way are minimised. Leaving a group out of the sum cannot make the best pairing
 * worse, so a best pairing that also respects the bans is best with all the groups counted.
 */
function fewestAvoided(
  legal: Meetings,
  objectives: readonly (Objective | Places[])[],
  guide: () => readonly Board[],
): Meetings {
  const graph = withBye(legal, legal.mayHaveBye);
  const banned = new Set(objectives.flatMap((objective) => (Array.isArray(objective) ? objective : [])));
  for (;;) {
    const optima = Optima.ofClans(graph);
    // The system itself will report why it has no legal pairing.
    if (!optima) return legal;
    for (const objective of objectives) {
      const weighed = (groups: Places[]): Places[] => groups.filter((group) => !banned.has(group));
      const { keyOf, cost } = Array.isArray(objective) ? fewestInside(graph.size, weighed(objective)) : objective;
      optima.groupBy(keyOf);
      optima.minimise(cost);
    }
    const meetings = meetingsOf(legal, optima, [...banned], guide);
    const matching = new MaximumMatching(withBye(meetings, meetings.mayHaveBye));
    if (matching.deficiency === 0) return meetings;
    for (const group of groupsInTheWay(matching, [...banned])) banned.delete(group);
  }
}
