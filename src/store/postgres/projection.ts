// Keeps the rows that people query in step with a tournament or a section. Each edit of a player, a board or a bye
// changes one row.
import type { Edit, ErasureEdit, Player, Tournament } from '../../core/index.js';
import { selectJson, type Queryable } from './connection.js';
import {
  byeRow,
  gameRow,
  given,
  keyOf,
  keysOf,
  namesOf,
  registrationRow,
  rowsOf,
  TABLES,
  type RegistrationRow,
  type Rows,
} from './rows.js';

/** What an update did to one tournament that has its rows already. */
export interface Edited {
  /** The key of its row in `wallchart_tournaments`. */
  readonly key: string;
  /** The tournament after the update. */
  readonly tournament: Tournament;
  readonly edits: readonly Edit[];
  /** The erasures of the whole event. */
  readonly erasures: readonly ErasureEdit[];
}

/** Rows that are ready to be written, once their players' rows are locked. */
export interface Pending {
  readonly registered: readonly RegistrationRow[];
  /** The keys of the players who lose a registration. */
  readonly leavers: readonly string[];
  write(sql: Queryable): Promise<void>;
}

/** The keys in a parameter that is a JSON list. */
const keysIn = (parameter: string): string => `(SELECT json_array_elements_text(${parameter}::text::json))`;

type EditOf<Type> = Extract<Edit, { type: Type }>;

/** The last edit of each fact of one type. */
function lastEdits<Type extends Edit['type']>(
  all: readonly Edit[],
  type: Type,
  nameOf: (edit: EditOf<Type>) => string,
): EditOf<Type>[] {
  const edits = all.filter((edit): edit is EditOf<Type> => edit.type === type);
  return [...new Map(edits.map((edit) => [nameOf(edit), edit])).values()];
}

async function insertRows<Name extends keyof Rows>(
  sql: Queryable,
  tournament: string,
  name: Name,
  rows: Rows[Name],
): Promise<void> {
  if (rows.length === 0) return;
  const columns = TABLES[name];
  await sql.query(
    `INSERT INTO wallchart_${name} (tournament_id, ${namesOf(columns)}) SELECT $1::text, * FROM ${given('$2', columns)}`,
    [tournament, JSON.stringify(rows)],
  );
}

/** All the rows of a tournament that has none yet, apart from its own. */
export async function allRows(key: string, tournament: Tournament): Promise<Pending> {
  const snapshot = tournament.toJSON();
  const { registrations, games, byes } = rowsOf(
    tournament,
    snapshot,
    await keysOf(snapshot.players.map(({ id }) => id)),
  );
  return {
    registered: registrations,
    leavers: [],
    async write(sql) {
      await insertRows(sql, key, 'registrations', registrations);
      await insertRows(sql, key, 'games', games);
      await insertRows(sql, key, 'byes', byes);
    },
  };
}

/** The changed boards, for `wallchart_write_event`. A removed board is a row without players. */
export async function changedGames(edited: Edited): Promise<object[]> {
  const edits = lastEdits(edited.edits, 'board', ({ round, board }) => `${round} ${board}`);
  const key = await keysOf(edits.flatMap(({ value }) => (value ? [value.white, value.black] : [])));
  return edits.map(({ round, board, value }) => ({
    tournament_id: edited.key,
    ...(value ? gameRow(round, board, value, key) : { round, board }),
  }));
}

async function writeByes(sql: Queryable, { key: tournament, edits: all }: Edited): Promise<void> {
  const edits = lastEdits(all, 'bye', ({ round, player }) => `${round} ${player}`);
  if (edits.length === 0) return;
  const key = await keysOf(edits.map(({ player }) => player));
  await sql.query(
    `DELETE FROM wallchart_byes AS stored USING ${given('$2', { round: 'integer', player_id: 'text' })}
     WHERE tournament_id = $1 AND stored.round = given.round AND stored.player_id = given.player_id`,
    [tournament, JSON.stringify(edits.map(({ round, player }) => ({ round, player_id: key(player) })))],
  );
  const rows = edits.flatMap(({ round, player, value }) => (value ? byeRow(round, player, value, key) : []));
  await insertRows(sql, tournament, 'byes', rows);
}

/** What an update did to the list of players. */
interface FieldChanges {
  /** The new and changed players, as they are now. Newcomers are in order of entry. */
  changed: Map<string, Player>;
  /** The players who were removed, including any who were then entered again. */
  left: Set<string>;
  /** The first position, from 1, at which a player was inserted among the others. */
  firstInserted: number;
}

function fieldAfter({ edits, erasures, tournament }: Edited): FieldChanges {
  const field: FieldChanges = { changed: new Map(), left: new Set(), firstInserted: Infinity };
  for (const edit of edits) {
    if (edit.type !== 'player') continue;
    if (edit.value === undefined) {
      field.changed.delete(edit.player);
      field.left.add(edit.player);
    } else field.changed.set(edit.player, edit.value);
    field.firstInserted = Math.min(field.firstInserted, edit.registered ?? Infinity);
  }
  const erased = new Set(erasures.map(({ player, team }) => team ?? player));
  if (erased.size > 0) {
    for (const player of tournament.players) if (erased.has(player.id)) field.changed.set(player.id, player);
  }
  return field;
}

/** The registrations and byes that an update has changed. */
export async function changedRows(edited: Edited): Promise<Pending> {
  const { changed, left, firstInserted } = fieldAfter(edited);
  const key = await keysOf([...changed.keys(), ...left]);
  const registered = [...changed.values()].map((player, index) => registrationRow(player, index + 1, key));
  const leavers = [...left].map(key);
  const { tournament } = edited;
  return {
    registered,
    leavers,
    async write(sql) {
      const vacated = await unregister(sql, edited.key, leavers);
      await register(sql, edited.key, registered);
      const firstMoved = vacated.reduce((first, number) => Math.min(first, number), firstInserted);
      if (firstMoved <= tournament.playerCount) await renumber(sql, edited.key, tournament.players, firstMoved);
      await writeByes(sql, edited);
    },
  };
}

/** Removes the rows of these tournaments' players, games and byes, and with `whole` their own rows too. */
export async function removedRows(sql: Queryable, keys: readonly string[], whole: boolean): Promise<Pending> {
  const parameters = [JSON.stringify(keys)];
  const leavers = await selectJson<string>(
    sql,
    `SELECT to_json(player_id)::text AS json FROM wallchart_registrations WHERE tournament_id IN ${keysIn('$1')}`,
    parameters,
  );
  const statements = whole
    ? ['wallchart_tournaments WHERE id']
    : ['games', 'byes', 'registrations'].map((table) => `wallchart_${table} WHERE tournament_id`);
  return {
    registered: [],
    leavers,
    async write() {
      for (const rows of statements) await sql.query(`DELETE FROM ${rows} IN ${keysIn('$1')}`, parameters);
    },
  };
}

/**
 * Writes the rows of any number of tournaments in turn. Their players' rows are locked first and deleted last, so that
 * a player who moves between sections never loses their row in `wallchart_players`.
 */
export async function writeRows(
  sql: Queryable,
  parts: readonly Pending[],
  erasures: readonly ErasureEdit[] = [],
): Promise<void> {
  const erased = await Promise.all(
    erasures.filter(({ team }) => team === undefined).map(({ player }) => keyOf(player)),
  );
  const leavers = parts.flatMap((part) => part.leavers);
  await lockPlayers(
    sql,
    parts.flatMap((part) => part.registered),
    [...leavers, ...erased],
  );
  for (const part of parts) await part.write(sql);
  await dropUnregistered(sql, leavers);
  await forgetNames(sql, erased);
}

async function register(sql: Queryable, tournament: string, rows: readonly RegistrationRow[]): Promise<void> {
  if (rows.length === 0) return;
  // Newcomers are numbered from the old count of players, which the tournament's own row still has.
  await sql.query(
    `INSERT INTO wallchart_registrations (tournament_id, ${namesOf(TABLES.registrations)})
       SELECT $1::text, player_id, (SELECT players FROM wallchart_tournaments WHERE id = $1) + count(*) FILTER (
         WHERE (SELECT 1 FROM wallchart_registrations WHERE tournament_id = $1 AND player_id = given.player_id) IS NULL
       ) OVER (ORDER BY number), name, rating, data FROM ${given('$2', TABLES.registrations)}
       ON CONFLICT (player_id, tournament_id)
       DO UPDATE SET name = excluded.name, rating = excluded.rating, data = excluded.data`,
    [tournament, JSON.stringify(rows)],
  );
}

/** Deletes these players' registrations, and returns the numbers that they had. */
async function unregister(sql: Queryable, tournament: string, keys: string[]): Promise<number[]> {
  if (keys.length === 0) return [];
  return selectJson<number>(
    sql,
    `DELETE FROM wallchart_registrations WHERE tournament_id = $1 AND player_id IN ${keysIn('$2')}
     RETURNING number::text AS json`,
    [tournament, JSON.stringify(keys)],
  );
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

/**
 * Upserts the `registered` players into `wallchart_players`, which all tournaments share, and locks their rows and
 * those of the `others`. All locks are taken at once and in one order. That rules out a deadlock, and the loss of a
 * player whom another event is registering.
 */
async function lockPlayers(sql: Queryable, registered: RegistrationRow[], others: string[]): Promise<void> {
  const names = new Map([
    ...others.map((id) => [id, null] as const),
    ...registered.map((row) => [row.player_id, row.name] as const),
  ]);
  if (names.size === 0) return;
  await sql.query(
    `INSERT INTO wallchart_players AS stored (id, name)
     SELECT * FROM ${given('$1', { id: 'text', name: 'text' })} ORDER BY id
     ON CONFLICT (id) DO UPDATE SET name = coalesce(excluded.name, stored.name)`,
    [JSON.stringify(Array.from(names, ([id, name]) => ({ id, name })))],
  );
}

/** A person's name does not outlive their last registration. */
async function dropUnregistered(sql: Queryable, keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  await sql.query(
    `DELETE FROM wallchart_players AS player WHERE id IN ${keysIn('$1')}
     AND NOT EXISTS (SELECT 1 FROM wallchart_registrations WHERE player_id = player.id)`,
    [JSON.stringify(keys)],
  );
}

/** After an erasure, a person has a name only if some registration still gives one. */
async function forgetNames(sql: Queryable, keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  await dropUnregistered(sql, keys);
  await sql.query(
    `UPDATE wallchart_players AS player
     SET name = (SELECT min(name) FROM wallchart_registrations WHERE player_id = player.id) WHERE id IN ${keysIn('$1')}`,
    [JSON.stringify(keys)],
  );
}
