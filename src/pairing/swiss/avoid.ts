// `avoidPairing`, for every system: it narrows down who may meet whom, and the system then pairs by its own rules.
import type { PairingResult, PlayerHistory } from '../../core/index.js';
import type { RoundToPair } from '../context.js';
import { type Aim, type Board, fewestAvoided } from './fewest-avoided.js';
import { type Meetings, pairingScore, type Places, placesOfGroups, scaled } from './meetings.js';

interface AvoidedPlaces {
  readonly members: Places;
  /** In the units of `pairingScore`. */
  readonly gap: number;
}

/** A round for one system to pair. The place after the last player is the bye. */
interface Task<Result> {
  readonly legal: Meetings;
  readonly scores: readonly number[];
  readonly pair: (meetings: Meetings) => Result;
  readonly boardsOf: (result: Result) => Board[];
}

/** What `maxScoreGap` means. */
interface GapLimit {
  /** No more boards are wider than the gap than usual, and each lies within the two scores of a usual one. */
  holdsFor(boards: readonly Board[]): boolean;
  /** The same as aims. The first also keeps the bye from going to a higher score, which would hide a wide board. */
  aims(): [noNewGaps: Aim, fewestWide: Aim];
}

/** `usual` gives the boards that there would be without the groups that have this gap. */
function gapLimit(scores: readonly number[], gap: number, usual: () => readonly Board[]): GapLimit {
  const bye = scores.length;
  const isWide = (a: number, b: number): boolean => b !== bye && a !== bye && Math.abs(scores[a]! - scores[b]!) > gap;
  const wideOnes = (boards: readonly Board[]): Board[] => boards.filter((board) => isWide(...board));
  const liesWithin = ([a, b]: Board, [c, d]: Board): boolean =>
    [a, b].every((place) => (scores[place]! - scores[c]!) * (scores[place]! - scores[d]!) <= 0);
  const keyOf = (place: number): number | string => scores[place] ?? 'bye';
  return {
    holdsFor(boards) {
      const wide = wideOnes(boards);
      const allowed = wide.length > 0 ? wideOnes(usual()) : [];
      return wide.length <= allowed.length && wide.every((board) => allowed.some((other) => liesWithin(board, other)));
    },
    aims() {
      const allowed = wideOnes(usual());
      const byeScore = scores[usual().find(([, other]) => other === bye)?.[0] ?? bye]!;
      const fits = (a: number, b: number): boolean =>
        b === bye ? scores[a]! <= byeScore : !isWide(a, b) || allowed.some((other) => liesWithin([a, b], other));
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
  // The groups with the narrowest gap give way first, and are measured against the round that the others alone give.
  const gap = groups.reduce((least, group) => Math.min(least, group.gap), Infinity);
  const firmer = groups.filter((group) => group.gap > gap);
  let usual: Result | undefined;
  const usualResult = (): Result => (usual ??= pairApart(task, firmer));
  const usualBoards = (): Board[] => boardsOf(usualResult());
  const pairWith = (...aims: (Aim | Places[])[]): Result => pair(fewestAvoided(legal, aims, usualBoards));

  const limit = gapLimit(scores, gap, usualBoards);
  const [all, firm] = [groups.map(({ members }) => members), firmer.map(({ members }) => members)];
  const unlimited = pairWith(all);
  if (limit.holdsFor(boardsOf(unlimited))) return unlimited;
  // A system mostly makes few wide boards by itself. Asking for the fewest narrows its choice, so that comes last.
  const [noNewGaps, fewestWide] = limit.aims();
  for (const aims of [
    [noNewGaps, firm, all],
    [noNewGaps, firm, fewestWide, all],
  ]) {
    const result = pairWith(...aims);
    if (limit.holdsFor(boardsOf(result))) return result;
  }
  return usualResult();
}

/**
 * Has a system `pair` the round so that as few avoided pairs meet as can be. If none need meet, that is the pairing it
 * gives when they are forbidden. `legal` is what the system's own rules allow among the places in `players`.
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
  const places = new Map(players.map(({ id }, place) => [id, place]));
  const boardsOf = ({ pairings, byes }: Result): Board[] => [
    ...pairings.map(({ white, black }): Board => [places.get(white)!, places.get(black)!]),
    ...byes.map(({ player }): Board => [places.get(player)!, players.length]),
  ];
  return pairApart({ legal, scores: players.map(pairingScore), pair, boardsOf }, groups);
}
