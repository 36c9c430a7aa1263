// The tables of one stage, and how players of its different groups are compared.
import {
  asList,
  countedHistory,
  formatRules,
  refuse,
  same,
  TournamentError,
  type Game,
  type Player,
  type Standing,
  type Tiebreak,
  type Tournament,
} from '../core/index.js';
import { ownTiebreaks } from '../tiebreaks/list.js';

/** One stage of an event: a tournament, or groups that are played side by side. */
export type Stage = Tournament | readonly Tournament[];

/** Not `instanceof`, since the ESM and CJS builds each have their own class. */
export const isTournament = (value: unknown): value is Tournament =>
  typeof (Object(value) as Partial<Tournament>).history === 'function';

/** Refuses a first argument that is not a tournament. */
export function checkTournament(value: unknown): void {
  if (isTournament(value)) return;
  refuse(
    value,
    'The first argument',
    'a Tournament (Tournament.fromJSON opens a snapshot, and competition.section gives a section)',
  );
}

/**
 * Makes the function that says whether a player belongs to one of the tournaments of some stages. Someone who was moved
 * from one group to another stays in the first for the sake of their games, but belongs to the second.
 */
export function membership(stages: readonly Stage[]): (tournament: Tournament, player: string) => boolean {
  const departed = new Map<Tournament, Set<string>>();
  for (const groups of stages.map((stage) => [stage].flat()).filter(({ length }) => length > 1)) {
    for (const group of groups) {
      const isElsewhere = (id: string): boolean =>
        groups.some((other) => other !== group && !departed.get(other)?.has(id) && other.history().byId.has(id));
      const moved = group.history().players.filter(({ id, status }) => status.movedTo !== undefined && isElsewhere(id));
      departed.set(group, new Set(moved.map(({ id }) => id)));
    }
  }
  return (tournament, player) => !departed.get(tournament)?.has(player);
}

/** The groups of a stage, checked. A tournament is one group. */
export function groupsOf(stage: Stage): Tournament[] {
  const groups = Array.isArray(stage) ? asList(stage, 'A stage') : [stage];
  if (groups.length === 0 || !groups.every(isTournament)) {
    return refuse(stage, 'A stage', 'a Tournament, or a list of at least one');
  }
  const seen = new Set<string>();
  const belongs = membership([groups]);
  for (const { id } of groups.flatMap((group) => group.players.filter((player) => belongs(group, player.id)))) {
    if (seen.has(id)) {
      throw new TournamentError('duplicate-player', (name) => `${name(id)} is in two groups of one stage.`, {
        players: [id],
        advice: 'Give every player of the event an id of their own.',
      });
    }
    seen.add(id);
  }
  return groups;
}

/** The tie-breaks that rank before the score does. */
const leadingOf = (tiebreaks: readonly Tiebreak[]): Tiebreak[] =>
  tiebreaks.slice(0, tiebreaks.findLastIndex(({ beforeScore }) => beforeScore) + 1);

/**
 * Each player's rank before ties are broken: by the score or the system's own ranking, and any tie-breaks that come
 * before the score.
 */
export function ranksBeforeTiebreaks(
  tournament: Tournament,
  tiebreaks: readonly Tiebreak[] = ownTiebreaks(tournament),
  round?: number,
): Map<string, number> {
  return new Map(tournament.standings(leadingOf(tiebreaks), { round }).map(({ player, rank }) => [player, rank]));
}

/** Sorts rows and ranks them, with equal rows sharing a rank: 1, 2, 2, 4. */
export function ranked<T>(rows: readonly T[], compare: (a: T, b: T) => number): (T & { rank: number })[] {
  let rank = 1;
  return rows.toSorted(compare).map((row, index, sorted) => {
    if (index > 0 && compare(sorted[index - 1] as T, row) !== 0) rank = index + 1;
    return { ...row, rank };
  });
}

/** `A` to `Z`, then `AA`. */
export const groupName = (index: number): string =>
  (index >= 26 ? groupName(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

// Compares players who did not meet, because they were in different groups.

/** The score and each tie-break's value, in the order in which they rank. Throughout, more is better. */
type PlayerRecord = number[];

/** Orders two players, the better record first; 0 if they are level. */
export type CompareRecords = (a: string, b: string) => number;

/** Pairing numbers and lots are given within a group, so they cannot compare players of different groups. */
const WITHIN_A_GROUP = /^(TPN|LOTS)\b/;

/** Groups that rank by different tie-breaks have only the score in common. */
function sharedTiebreaks([first, ...others]: readonly Tournament[]): Tiebreak[] {
  if (!first || others.some(({ tiebreaks }) => !same(tiebreaks, first.tiebreaks))) return [];
  return ownTiebreaks(first).filter(({ code }) => !WITHIN_A_GROUP.test(code));
}

/** A group without the games against the players below place `size`. */
function cutTo(group: Tournament, table: readonly Standing[], size: number): Tournament {
  const dropped = new Set(table.slice(size).map(({ player }) => player));
  const cut = group.clone();
  for (let round = 1; round <= group.currentRound; round++) {
    for (const { white, black, game } of group.boards(round)) {
      if (game && (dropped.has(white) || dropped.has(black))) cut.clearResult(round, white, black);
    }
  }
  return cut;
}

function recordsOf(group: Tournament, tiebreaks: readonly Tiebreak[]): [string, PlayerRecord][] {
  const history = countedHistory(group.history());
  const games = group.games as Game[][];
  const players = group.players as Player[];
  return group.standings([]).map(({ player, score }) => {
    // Each player is evaluated alone, so that a tie-break among tied players, such as direct encounter, has no effect.
    const values = tiebreaks.map((tiebreak) => {
      const value = tiebreak(player, games, players, { history, group: [player] });
      if (Number.isNaN(value)) return -Infinity;
      return tiebreak.order === 'ascending' ? -value : value;
    });
    return [player, values.toSpliced(leadingOf(tiebreaks).length, 0, score)];
  });
}

/** How the players of several groups are compared. */
export interface RecordOptions {
  /** The tie-breaks that compare players of different groups, after the score. Default: the groups' own. */
  across?: readonly Tiebreak[];
  /** If round robins differ in size, games against the bottom players of the larger ones are ignored. Default true. */
  evenOut?: boolean;
}

/** The size that the groups are cut to before they are compared; `Infinity` if they stay whole. */
export function commonSize(groups: readonly Tournament[], tables: readonly Standing[][], evenOut = true): number {
  const allPlayAll = groups.every(({ format }) => formatRules(format).tableIsFixed);
  return evenOut && allPlayAll ? Math.min(...tables.map(({ length }) => length)) : Infinity;
}

/** `tables` are the standings of `groups`. */
export function compareRecords(
  groups: readonly Tournament[],
  tables: readonly Standing[][],
  { across = sharedTiebreaks(groups), evenOut }: RecordOptions = {},
): CompareRecords {
  if (groups.length === 1) return () => 0;
  const size = commonSize(groups, tables, evenOut);
  const belongs = membership([groups]);
  const records = new Map(
    groups.flatMap((group, index) => {
      const table = tables[index] ?? [];
      const whole = recordsOf(group, across).filter(([player]) => belongs(group, player));
      if (table.length <= size) return whole;
      const kept = new Set(table.slice(0, size).map(({ player }) => player));
      const cut = recordsOf(cutTo(group, table, size), across).filter(
        ([player]) => kept.has(player) && belongs(group, player),
      );
      return [...whole, ...cut];
    }),
  );
  return (a, b) => {
    const first = records.get(a) ?? [];
    const second = records.get(b) ?? [];
    const index = first.findIndex((value, at) => value !== second[at]);
    if (index < 0) return 0;
    return (second[index] ?? 0) > (first[index] ?? 0) ? 1 : -1;
  };
}
