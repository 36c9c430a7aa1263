// The people of a team event, and their starting numbers.
import type { Player, PlayerHistory } from '../../core/index.js';
import { MAX_STARTING_NUMBER } from '../layout.js';
import type { Person } from './people.js';
import { checkSize } from './size.js';
import { isStartingNumber, type Source } from './source.js';

export interface Members {
  /** In order of starting number. */
  people: Person[];
  /** By team, then by the member's id, in board order. Ids are unique only within a team. */
  rosters: ReadonlyMap<string, ReadonlyMap<string, Person>>;
}

/** A team that was entered without a roster has the people whom its own matches name, and not a predecessor's. */
function rosterOf(
  { player, entries, status: { replaced = [] } }: PlayerHistory,
  { boardAt }: Source,
): readonly Player[] {
  if (player.roster) return player.roster;
  const own = entries.filter(({ round }) => !replaced.some(({ rounds }) => rounds.includes(round)));
  const ids = own.flatMap(({ round, board, color = 'white' }) => {
    const { game, unfinished = [] } = boardAt(round, board) ?? {};
    return (game?.boards ?? unfinished).flatMap((it) => it[color] ?? []);
  });
  return [...new Set(ids)].map((id) => ({ id }));
}

/** Ids that can serve as starting numbers stay. Otherwise people are numbered team by team. */
export function membersOf(source: Source): Members {
  const {
    history,
    extras: { unattached = [] },
  } = source;
  const toPerson = (player: Player): Person => ({ number: 0, player, points: 0, rank: undefined, cells: [] });
  const rosters = new Map(
    history.players.map((team) => [
      team.id,
      new Map(rosterOf(team, source).map((player) => [player.id, toPerson(player)])),
    ]),
  );
  const people = [...[...rosters.values()].flatMap((roster) => [...roster.values()]), ...unattached.map(toPerson)];
  checkSize(people.length, MAX_STARTING_NUMBER, 'players');
  const ids = people.map(({ player }) => player.id);
  const keep = ids.every((id) => isStartingNumber(id)) && new Set(ids).size === ids.length;
  for (const [place, person] of people.entries()) person.number = keep ? Number(person.player.id) : place + 1;
  return { people: people.sort((a, b) => a.number - b.number), rosters };
}

/** By their own points alone. */
export function rankMembers(people: readonly Person[]): void {
  const ranked = people.toSorted((a, b) => b.points - a.points);
  for (const [place, person] of ranked.entries()) {
    const above = ranked[place - 1];
    person.rank = above?.points === person.points ? above.rank : place + 1;
  }
}
