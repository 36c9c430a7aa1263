import type { Game } from '../../core/index.js';
import type { StoredEvent } from '../record.js';
import { selectJson, type Queryable } from './connection.js';
import { STAMP } from './read.js';
import { resultColumns, type Rows } from './rows.js';
import { BYES, copiedFrom, GAMES, given, namesOf, REGISTRATIONS, RESULT, TOURNAMENT, type Table } from './tables.js';

type Contents = Omit<Rows, 'tournament'>;

const NO_CONTENTS: Contents = { registrations: [], games: [], byes: [] };

/** False if the id is taken. */
export async function insertTournament(sql: Queryable, rows: Rows): Promise<boolean> {
  const inserted = await sql.query(
    `INSERT INTO wallchart_tournaments (${namesOf(TOURNAMENT)}) SELECT * FROM ${given('$1', TOURNAMENT)}
     ON CONFLICT DO NOTHING RETURNING 1`,
    [JSON.stringify([rows.tournament])],
  );
  if (inserted.rows.length === 0) return false;
  await writeContents(sql, rows.tournament.id, NO_CONTENTS, rows);
  return true;
}

/** Writes the rows that differ, and returns the new stamp. */
export async function updateTournament(sql: Queryable, key: string, before: Rows, after: Rows): Promise<string> {
  await writeContents(sql, key, before, after);
  const [stamp = ''] = await selectJson<string>(
    sql,
    `UPDATE wallchart_tournaments AS stored SET ${copiedFrom('given', TOURNAMENT)}, stamp = DEFAULT
     FROM ${given('$2', TOURNAMENT)} WHERE stored.id = $1 RETURNING to_json(${STAMP})::text AS json`,
    [key, JSON.stringify([{ ...after.tournament, id: key }])],
  );
  return stamp;
}

/** Writes one row for each of the `results` that led to `record`, and the revision. The stamp stays. */
export async function enterResults(
  sql: Queryable,
  key: string,
  { summary, rounds }: StoredEvent,
  results: readonly Game[],
): Promise<void> {
  const entered = new Set<object>(results);
  const rows = (rounds.at(-1)?.boards ?? []).flatMap((board, index) =>
    entered.has(board) ? [{ board: index + 1, ...resultColumns(board) }] : [],
  );
  // Without the range of boards the server would read the whole round to find one.
  const range = [rows[0]?.board, rows.at(-1)?.board];
  await sql.query(
    `WITH entered AS (
       UPDATE wallchart_games AS stored SET ${copiedFrom('given', RESULT)}, entered_in_revision = $4
       FROM ${given('$3', { board: 'integer', ...RESULT })}
       WHERE stored.tournament_id = $1 AND stored.round = $2 AND stored.board = given.board
         AND stored.board BETWEEN $6 AND $7
     )
     UPDATE wallchart_tournaments SET revision = $4, is_complete = $5 WHERE id = $1`,
    [key, summary.currentRound, JSON.stringify(rows), summary.revision, summary.isComplete, ...range],
  );
}

/** The tournament must be locked. */
export async function deleteTournament(sql: Queryable, key: string): Promise<void> {
  const players = await selectJson<string>(
    sql,
    'SELECT to_json(player_id)::text AS json FROM wallchart_registrations WHERE tournament_id = $1',
    [key],
  );
  await holdPlayers(sql, [], players);
  await sql.query('DELETE FROM wallchart_tournaments WHERE id = $1', [key]);
  await dropUnregistered(sql, players);
}

async function writeContents(sql: Queryable, key: string, before: Contents, after: Contents): Promise<void> {
  const registrations = difference(REGISTRATIONS, before.registrations, after.registrations);
  const leavers = registrations.removed.map((row) => row.player_id);
  await holdPlayers(sql, registrations.changed, leavers);
  await apply(sql, key, REGISTRATIONS, registrations);
  await apply(sql, key, GAMES, difference(GAMES, before.games, after.games));
  await apply(sql, key, BYES, difference(BYES, before.byes, after.byes));
  await dropUnregistered(sql, leavers);
}

interface Difference<Row> {
  /** New rows too. */
  changed: Row[];
  removed: Row[];
}

function difference<Row extends object>(table: Table<Row>, before: Row[], after: Row[]): Difference<Row> {
  // No key holds a NUL.
  const keyOf = (row: Row): string => table.key.map((column) => row[column]).join('\0');
  const columns = Object.keys(table.columns) as (keyof Row)[];
  const left = new Map(before.map((row) => [keyOf(row), row]));
  const changed = after.filter((row) => {
    const key = keyOf(row);
    const old = left.get(key);
    left.delete(key);
    return old === undefined || columns.some((column) => old[column] !== row[column]);
  });
  return { changed, removed: [...left.values()] };
}

async function apply<Row>(sql: Queryable, key: string, table: Table<Row>, rows: Difference<Row>): Promise<void> {
  const { name, columns } = table;
  const primary = table.key.join(', ');
  if (rows.removed.length > 0) {
    await sql.query(
      `DELETE FROM ${name} WHERE tournament_id = $1 AND (${primary}) IN (SELECT ${primary} FROM ${given('$2', columns)})`,
      [key, JSON.stringify(rows.removed)],
    );
  }
  if (rows.changed.length > 0) {
    await sql.query(
      `INSERT INTO ${name} (tournament_id, ${namesOf(columns)}) SELECT $1::text, * FROM ${given('$2', columns)}
       ON CONFLICT (tournament_id, ${primary}) DO UPDATE SET ${copiedFrom('excluded', columns)}`,
      [key, JSON.stringify(rows.changed)],
    );
  }
}

/**
 * Enters the `registered` as players, and locks them and the `leavers`. Tournaments share these rows, so all are taken
 * at once and in one order, which rules out a deadlock and the loss of a player whom another event is just registering.
 */
async function holdPlayers(sql: Queryable, registered: Contents['registrations'], leavers: string[]): Promise<void> {
  const rows = [...registered.map(({ player_id: id, name }) => ({ id, name })), ...leavers.map((id) => ({ id }))];
  if (rows.length === 0) return;
  await sql.query(
    `INSERT INTO wallchart_players AS stored (id, name)
     SELECT * FROM ${given('$1', { id: 'text', name: 'text' })} ORDER BY id
     ON CONFLICT (id) DO UPDATE SET name = coalesce(excluded.name, stored.name)`,
    [JSON.stringify(rows)],
  );
}

/** A person's name does not outlive their last registration. */
async function dropUnregistered(sql: Queryable, leavers: string[]): Promise<void> {
  if (leavers.length === 0) return;
  await sql.query(
    `DELETE FROM wallchart_players AS player WHERE id IN (SELECT json_array_elements_text($1::text::json))
     AND NOT EXISTS (SELECT 1 FROM wallchart_registrations WHERE player_id = player.id)`,
    [JSON.stringify(leavers)],
  );
}
