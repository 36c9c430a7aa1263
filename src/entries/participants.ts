// Gives people their ids, and gathers them into teams.
import { quote } from '../core/index.js';
import type { Entry } from './people.js';
import { readEach, refuseLine } from './problems.js';
import type { EntryList } from './types.js';

type Participant = EntryList['players'][number];

/**
 * Makes `p1`, `p2` and so on, passing over those in use. The letter keeps an id from being taken for a start number,
 * and an id holds no name, since it outlasts an erasure.
 */
function idMaker(letter: string, taken: ReadonlySet<string | undefined>): () => string {
  let count = 0;
  return () => {
    while (taken.has(`${letter}${++count}`));
    return `${letter}${count}`;
  };
}

/** Each entry as a player, with the list's id or a new one. */
export function individuals(entries: readonly Entry[], takenIds: readonly string[]): Participant[] {
  const newId = idMaker('p', new Set([...takenIds, ...entries.map(({ id }) => id)]));
  const lines = new Map<string, number>();
  return readEach(entries, ({ line, id = newId(), person }) => {
    const earlier = lines.get(id);
    if (earlier) refuseLine(line, `the id ${quote(id)} also stands on line ${earlier}. Change one, or take no ids.`);
    lines.set(id, line);
    return { id, ...person };
  });
}

/** The teams in the order of their first rows; members by board, else as listed. */
export function teams(entries: readonly Entry[], takenIds: readonly string[]): Participant[] {
  const members = individuals(entries, takenIds);
  const rows = entries.map((entry, index) => ({ ...entry, member: members[index] as Participant }));
  const byName = new Map<string, typeof rows>();
  readEach(rows, (row) => {
    const { team, name } = row.person;
    const key = (team ?? refuseLine(row.line, `${quote(name)} has no team. Fill it in on every row.`)).toLowerCase();
    if (!byName.get(key)?.push(row)) byName.set(key, [row]);
  });
  const newId = idMaker('t', new Set([...takenIds, ...members.map(({ id }) => id)]));
  return [...byName.values()].map((team) => {
    const name = team[0]?.person.team;
    const roster = team.sort((a, b) => (a.board ?? Infinity) - (b.board ?? Infinity) || 0).map(({ member }) => member);
    for (const member of roster) delete member.team;
    return { id: newId(), name, roster };
  });
}
