import { asList, quote, refuse, TournamentError, type Player, type Standing, type Tournament } from '../core/index.js';
import { tiebreaksOf } from '../tiebreaks/index.js';

/** One stage of an event: a tournament, or groups that are played side by side. */
export type Stage = Tournament | readonly Tournament[];

/** Not `instanceof`, since the ESM and CJS builds each have their own class. */
export const isTournament = (value: unknown): value is Tournament =>
  typeof (Object(value) as Partial<Tournament>).standings === 'function';

/** The groups of a stage, checked. A tournament is one group. */
export function groupsOf(stage: Stage): Tournament[] {
  const groups = Array.isArray(stage) ? asList(stage, 'A stage') : [stage];
  if (groups.length === 0 || !groups.every(isTournament)) {
    return refuse(stage, 'A stage', 'a Tournament, or a list of at least one');
  }
  const seen = new Set<string>();
  for (const { id } of groups.flatMap(({ players }) => players)) {
    if (seen.has(id)) {
      const message = `${quote(id)} is in two groups of one stage. Give every player of the event an id of their own.`;
      throw new TournamentError('duplicate-player', message, { players: [id] });
    }
    seen.add(id);
  }
  return groups;
}

/** A tournament's standings by its own tie-breaks. */
export const tableOf = (tournament: Tournament): Standing[] =>
  tournament.standings(tiebreaksOf(tournament)).map((row) => ({ ...row, tiebreaks: [...row.tiebreaks] }));

/** Finds the players of these tournaments by id. */
export function playerFinder(groups: readonly Tournament[]): (id: string) => Player {
  const byId = new Map(groups.flatMap(({ players }) => players).map((player) => [player.id, player]));
  return (id) => structuredClone(byId.get(id) as Player);
}

/** Sorts rows, and gives each the rank that is one more than the number before it: 1, 2, 2, 4. */
export function ranked<T extends { rank: number }>(rows: readonly T[], compare: (a: T, b: T) => number): T[] {
  let rank = 1;
  return rows.toSorted(compare).map((row, index, sorted) => {
    if (index > 0 && compare(sorted[index - 1] as T, row) !== 0) rank = index + 1;
    return { ...row, rank };
  });
}

/** `A` to `Z`, then `AA`. */
export const groupName = (index: number): string =>
  (index >= 26 ? groupName(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
