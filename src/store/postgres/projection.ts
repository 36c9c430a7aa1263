// Keeps the rows that people query in step with a tournament: each edit of a player, a board or a bye is one row.
import { formatRules, RESULT_OF_KIND, type Edit, type Player } from '../../core/index.js';
import type { Write } from '../backend.js';
import { selectJson, type Queryable } from './connection.js';
import { dropUnregistered, forgetNames, holdPlayers } from './people.js';
import { keysOf, registrationOf, resultColumns, type ByeRow, type GameRow } from './rows.js';
import { BYES, given, namesOf, REGISTRATIONS, type Table } from './tables.js';

type EditOf<Type> = Extract<Edit, { type: Type }>;

/** The last edit of each fact of one type. */
function lastEdits<Type extends Edit['type']>(
  { changes }: Write,
  type: Type,
  nameOf: (edit: EditOf<Type>) => string,
): EditOf<Type>[] {
  const edits = changes.flatMap((change) => change.edits.filter((edit): edit is EditOf<Type> => edit.type === type));
  return [...new Map(edits.map((edit) => [nameOf(edit), edit])).values()];
}

export async function insertRows<Row>(
  sql: Queryable,
  key: string,
  { name, columns }: Table<Row>,
  rows: Row[],
): Promise<void> {
  if (rows.length === 0) return;
  await sql.query(
    `INSERT INTO ${name} (tournament_id, ${namesOf(columns)}) SELECT $1::text, * FROM ${given('$2', columns)}`,
    [key, JSON.stringify(rows)],
  );
}

/** For `wallchart_write`. An emptied table has a row without players. */
export async function changedGames(write: Write): Promise<Partial<GameRow>[]> {
  const edits = lastEdits(write, 'board', ({ round, board }) => `${round} ${board}`);
  const key = await keysOf(edits.flatMap(({ value }) => (value ? [value.white, value.black] : [])));
  return edits.map(({ round, board, value }) => {
    if (value === undefined) return { round, board };
    const { white, black, game = { white, black } } = value;
    return { round, board, white_id: key(white), black_id: key(black), ...resultColumns(game) };
  });
}

/** Past the number of any bye that is stored. */
const AFTER_ALL = 1_000_000;

/** Gives by how many the rows have grown. */
export async function writeByes(sql: Queryable, tournament: string, write: Write): Promise<number> {
  const edits = lastEdits(write, 'bye', ({ round, player }) => `${round} ${player}`);
  if (edits.length === 0) return 0;
  const key = await keysOf(edits.map(({ player }) => player));
  const removed = await sql.query(
    `DELETE FROM wallchart_byes AS stored USING ${given('$2', { round: 'integer', player_id: 'text' })}
     WHERE tournament_id = $1 AND stored.round = given.round AND stored.player_id = given.player_id RETURNING 1`,
    [tournament, JSON.stringify(edits.map(({ round, player }) => ({ round, player_id: key(player) })))],
  );
  const rows = edits.flatMap(({ round, player, value }, index): ByeRow[] => {
    if (value === undefined) return [];
    const number = AFTER_ALL + index;
    const outcome = value === 'rest' ? { kind: null, result: null } : { kind: value, result: RESULT_OF_KIND[value] };
    const allocation = value === 'rest' || value === formatRules(write.tournament.format).allocatedBye ? number : null;
    return [{ round, player_id: key(player), number, allocation, ...outcome, details: null }];
  });
  await insertRows(sql, tournament, BYES, rows);
  await sql.query(
    `UPDATE wallchart_byes AS stored SET number = placed.number, allocation = placed.allocation FROM (
       SELECT player_id, round, row_number() OVER (PARTITION BY round ORDER BY result IS NULL, number) AS number,
         CASE WHEN allocation IS NOT NULL THEN row_number() OVER (PARTITION BY round ORDER BY allocation) END AS allocation
       FROM wallchart_byes WHERE tournament_id = $1 AND round IN (SELECT json_array_elements_text($2::text::json)::integer)
     ) AS placed
     WHERE stored.tournament_id = $1 AND stored.round = placed.round AND stored.player_id = placed.player_id
       AND (stored.number, stored.allocation) IS DISTINCT FROM (placed.number, placed.allocation)`,
    [tournament, JSON.stringify([...new Set(edits.map(({ round }) => round))])],
  );
  return rows.length - removed.rows.length;
}

/** What an update did to the list of players. */
interface FieldChanges {
  /** As they are now. Newcomers are in the order in which they came. */
  changed: Map<string, Player>;
  /** Also those who came back. */
  left: Set<string>;
  /** The first place, from 1, at which someone was put in among the others. */
  firstInserted: number;
}

function fieldAfter({ changes, erasures, tournament }: Write): FieldChanges {
  const field: FieldChanges = { changed: new Map(), left: new Set(), firstInserted: Infinity };
  for (const edit of changes.flatMap(({ edits }) => edits)) {
    if (edit.type !== 'player') continue;
    if (edit.value === undefined) {
      field.changed.delete(edit.player);
      field.left.add(edit.player);
    } else field.changed.set(edit.player, edit.value);
    field.firstInserted = Math.min(field.firstInserted, edit.registered ?? Infinity);
  }
  const erased = new Set(erasures.map(({ player, team }) => team ?? player));
  for (const player of erased.size > 0 ? tournament.players : [])
    if (erased.has(player.id)) field.changed.set(player.id, player);
  return field;
}

export async function writeRegistrations(sql: Queryable, tournament: string, write: Write): Promise<void> {
  const { changed, left, firstInserted } = fieldAfter(write);
  const erasedIds = write.erasures.flatMap(({ player, team }) => (team === undefined ? player : []));
  if (changed.size + left.size + erasedIds.length === 0) return;
  const key = await keysOf([...changed.keys(), ...left, ...erasedIds]);
  const rows = [...changed.values()].map((player, index) => registrationOf(player, key(player.id), index + 1));
  const [leavers, erased] = [[...left].map(key), erasedIds.map(key)];
  await holdPlayers(sql, rows, [...leavers, ...erased]);

  const vacated =
    leavers.length === 0
      ? []
      : await selectJson<number>(
          sql,
          `DELETE FROM wallchart_registrations WHERE tournament_id = $1
     AND player_id IN (SELECT json_array_elements_text($2::text::json)) RETURNING number::text AS json`,
          [tournament, JSON.stringify(leavers)],
        );
  if (rows.length > 0) {
    // Newcomers are numbered on from the count that the tournament's own row still has.
    await sql.query(
      `INSERT INTO wallchart_registrations (tournament_id, ${namesOf(REGISTRATIONS.columns)})
       SELECT $1::text, player_id, (SELECT players FROM wallchart_tournaments WHERE id = $1) + count(*) FILTER (
         WHERE (SELECT 1 FROM wallchart_registrations WHERE tournament_id = $1 AND player_id = given.player_id) IS NULL
       ) OVER (ORDER BY number), name, rating, data FROM ${given('$2', REGISTRATIONS.columns)}
       ON CONFLICT (tournament_id, player_id) DO UPDATE SET name = excluded.name, rating = excluded.rating, data = excluded.data`,
      [tournament, JSON.stringify(rows)],
    );
  }
  const firstMoved = vacated.reduce((first, number) => Math.min(first, number), firstInserted);
  if (firstMoved <= write.summary.players) await renumber(sql, tournament, write.tournament.players, firstMoved);
  await dropUnregistered(sql, leavers);
  await forgetNames(sql, erased);
}

/** A registration's number is its place in the list, so those after a removal or an insertion move. */
async function renumber(sql: Queryable, tournament: string, players: readonly Player[], first: number): Promise<void> {
  const ids = players.slice(first - 1).map(({ id }) => id);
  const key = await keysOf(ids);
  await sql.query(
    `UPDATE wallchart_registrations AS stored SET number = given.number
     FROM ${given('$2', { player_id: 'text', number: 'integer' })}
     WHERE tournament_id = $1 AND stored.player_id = given.player_id AND stored.number <> given.number`,
    [tournament, JSON.stringify(ids.map((id, index) => ({ player_id: key(id), number: first + index })))],
  );
}
