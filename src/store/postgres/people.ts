// `wallchart_players`, whose rows all tournaments share.
import type { Queryable } from './connection.js';
import type { RegistrationRow } from './rows.js';
import { given } from './tables.js';

const AMONG_GIVEN = 'id IN (SELECT json_array_elements_text($1::text::json))';

/**
 * Enters the `registered` as players, and locks them and the `others`. All are taken at once and in one order, which
 * rules out a deadlock and the loss of a player whom another event is just registering.
 */
export async function holdPlayers(sql: Queryable, registered: RegistrationRow[], others: string[]): Promise<void> {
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
export async function dropUnregistered(sql: Queryable, keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  await sql.query(
    `DELETE FROM wallchart_players AS player WHERE ${AMONG_GIVEN}
     AND NOT EXISTS (SELECT 1 FROM wallchart_registrations WHERE player_id = player.id)`,
    [JSON.stringify(keys)],
  );
}

/** After an erasure, a person has a name only if some registration still gives one. */
export async function forgetNames(sql: Queryable, keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  await dropUnregistered(sql, keys);
  await sql.query(
    `UPDATE wallchart_players AS player
     SET name = (SELECT min(name) FROM wallchart_registrations WHERE player_id = player.id) WHERE ${AMONG_GIVEN}`,
    [JSON.stringify(keys)],
  );
}
