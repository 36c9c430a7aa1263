// 27A2 and 29D: how many players drop from each score group, how far, and who they are.
import { Optima } from '../../matching/index.js';
import type { Board } from '../swiss/avoid.js';
import { asClans, withBye, type Meetings } from '../swiss/meetings.js';
import type { Entrant } from './field.js';
import type { Switch } from './switches.js';

/** Players to be paired with each other, in order of rank: one half against the other. */
export interface Halves {
  readonly upper: readonly number[];
  readonly lower: readonly number[];
}

/** The number of boards between two score groups. The groups are numbered from the top. */
interface Drop {
  readonly from: number;
  readonly to: number;
  readonly boards: number;
}

/** More than any difference of ratings: an unrated player drops only if no rated one can (29D1). */
const LAST_RESORT = 1e9;

/** A group is large if it holds at least this share of the field. */
const LARGE_CLAN = 0.1;

/** 29B. */
function scoreGroups(entrants: readonly Entrant[], bye: number | undefined): number[][] {
  const groups = new Map<number, number[]>();
  for (const [place, { score }] of entrants.entries()) {
    if (place !== bye && !groups.get(score)?.push(place)) groups.set(score, [place]);
  }
  return [...groups.values()];
}

/**
 * Narrows `optima` for one score group, into which players drop from the groups `above`. Returns how many players from
 * each of those groups, and from this one, drop further.
 */
function settleGroup(
  optima: Optima,
  groupOf: (place: number) => number,
  group: number,
  above: readonly number[],
): Map<number, number> {
  const fewestLeaving = (counts: (from: number) => boolean): number => {
    const keyOf = (place: number): number => (groupOf(place) > group ? -1 : Number(counts(groupOf(place))));
    optima.groupBy(keyOf);
    return optima.minimise((a, b) => Number(keyOf(a) * keyOf(b) === -1));
  };
  // 27A2: equal scores meet whenever possible.
  const total = fewestLeaving(() => true);
  const leaving = new Map<number, number>();
  if (total === 0) return leaving;
  // 29D2: the odd player with the higher score is paired first.
  const pairOddPlayers = (): number => {
    let own = total;
    for (const from of above) {
      const passing = fewestLeaving((each) => each === from);
      leaving.set(from, passing);
      own -= passing;
    }
    leaving.set(group, own);
    return own;
  };
  // 29D2: if that would drop more than one of the group's own players, let a player from above drop further instead.
  if (total === 1) pairOddPlayers();
  else if (!optima.attempt(() => pairOddPlayers() <= 1)) {
    fewestLeaving((from) => from === group);
    pairOddPlayers();
  }
  return leaving;
}

/** Counts the drops from the top down, and keeps in `optima` only the pairings that have those drops. */
function countDrops(optima: Optima, groups: readonly (readonly number[])[]): Drop[] {
  const groupByPlace: number[] = [];
  for (const [group, places] of groups.entries()) for (const place of places) groupByPlace[place] = group;
  const groupOf = (place: number): number => groupByPlace[place] ?? groups.length;
  const drops: Drop[] = [];
  let arriving: [from: number, players: number][] = [];
  for (const to of groups.keys()) {
    const above = arriving.map(([from]) => from);
    const leaving = settleGroup(optima, groupOf, to, above);
    for (const [from, players] of arriving) drops.push({ from, to, boards: players - (leaving.get(from) ?? 0) });
    arriving = [...leaving].filter(([, players]) => players > 0);
  }
  // Higher scores choose their opponents first. Of one group's odd players, the lowest drops furthest.
  return drops.filter(({ boards }) => boards > 0).sort((a, b) => a.from - b.from || b.to - a.to);
}

const dropOrderOf = ({ rating }: Entrant): number => rating ?? LAST_RESORT;

const inLineToDrop = (entrants: readonly Entrant[], group: readonly number[]): number[] =>
  group.toSorted((a, b) => dropOrderOf(entrants[a]!) - dropOrderOf(entrants[b]!) || b - a);

/**
 * 29D1: yields the boards for an odd player, best first. The first is the lowest-rated player of `group` against the
 * highest-rated of `below` whom they may meet. The other choices follow, from the smallest switch up.
 */
function* oddBoards(
  entrants: readonly Entrant[],
  group: readonly number[],
  below: readonly number[],
  { canMeet }: Meetings,
): Generator<Board> {
  const strengthOf = (place: number): number => entrants[place]!.rating ?? 0;
  const nextOpponent = (odd: number, start: number): number => {
    let at = start;
    while (at < below.length && !canMeet(odd, below[at]!)) at++;
    return at;
  };
  const choices = inLineToDrop(entrants, group).map((odd) => {
    const first = nextOpponent(odd, 0);
    return { odd, first, at: first };
  });
  const sizeOf = ({ odd, first, at }: (typeof choices)[number]): number =>
    at < below.length ? dropOrderOf(entrants[odd]!) + strengthOf(below[first]!) - strengthOf(below[at]!) : Infinity;
  for (;;) {
    const best = choices.reduce((least, choice) => (sizeOf(choice) < sizeOf(least) ? choice : least));
    if (best.at === below.length) return;
    yield [best.odd, below[best.at]!];
    best.at = nextOpponent(best.odd, best.at + 1);
  }
}

/** Records as switches the cases where the first player of a board was chosen ahead of someone earlier in `inLine`. */
function standIns(
  kind: Switch['kind'],
  inLine: readonly number[],
  boards: readonly Board[],
  { canMeet }: Meetings,
): Switch[] {
  const usual = new Set(inLine.slice(0, boards.length));
  const chosen = new Set(boards.map(([place]) => place));
  const passedOver = [...usual].filter((place) => !chosen.has(place));
  return boards
    .filter(([place]) => !usual.has(place))
    .map(([place, partner], index) => {
      const exchanged: Board = [passedOver[index]!, place];
      const purpose = kind === 'odd-opponent' && !canMeet(exchanged[0], partner) ? 'barred' : 'score-groups';
      return { kind, purpose, exchanged, measured: exchanged, partner, before: [], after: [] };
    });
}

/**
 * Only the large groups become clans. Each clan splits every score group, so many small ones cost more than they save.
 */
function largeClans({ size, groups }: Meetings): Meetings['clanOf'] {
  return asClans(
    size,
    groups.filter((members) => members.length >= size * LARGE_CLAN),
  );
}

/**
 * Divides the field, less the player with the bye, into parts that can each be paired: the odd players who go from one
 * score group to another with their opponents, and what remains of each group (29C1).
 */
export function divideField(
  entrants: readonly Entrant[],
  meetings: Meetings,
  bye: number | undefined,
): { parts: Halves[]; switches: Switch[] } {
  const canMeet = (a: number, b: number): boolean => a !== bye && b !== bye && meetings.canMeet(a, b);
  const optima = Optima.ofClans(
    withBye({ size: meetings.size, canMeet, clanOf: largeClans(meetings) }, (place) => place === bye),
  )!;
  const groups = scoreGroups(entrants, bye);
  const switches: Switch[] = [];
  const takeOddBoard = ({ from, to }: Drop): Board => {
    for (const board of oddBoards(entrants, groups[from]!, groups[to]!, meetings)) {
      if (!optima.admits(...board)) continue;
      const [odd, opponent] = board;
      optima.take(odd, opponent);
      groups[from] = groups[from]!.filter((place) => place !== odd);
      groups[to] = groups[to]!.filter((place) => place !== opponent);
      return board;
    }
    throw new Error('A drop that was counted must be possible.');
  };
  const dropped = countDrops(optima, groups).map((drop): Halves => {
    const toDrop = inLineToDrop(entrants, groups[drop.from]!);
    const toMeet = groups[drop.to]!;
    const boards = Array.from({ length: drop.boards }, () => takeOddBoard(drop));
    const fromBelow = boards.map(([odd, opponent]): Board => [opponent, odd]);
    switches.push(
      ...standIns('odd-player', toDrop, boards, meetings),
      ...standIns('odd-opponent', toMeet, fromBelow, meetings),
    );
    const side = (at: 0 | 1): number[] => boards.map((board) => board[at]).sort((a, b) => a - b);
    return { upper: side(0), lower: side(1) };
  });
  const rest = groups.map((group) => ({
    upper: group.slice(0, group.length / 2),
    lower: group.slice(group.length / 2),
  }));
  return { parts: [...dropped, ...rest], switches };
}
