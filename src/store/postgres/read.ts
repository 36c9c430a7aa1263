import type { Game } from '../../core/index.js';
import { hasResult, type StoredEvent } from '../record.js';
import { selectJson, type Queryable } from './connection.js';
import { boardOf, type ResultColumns, type Rows, type SummaryRow } from './rows.js';
import { BYES, GAMES, REGISTRATIONS, RESULT, selected, SUMMARY, TOURNAMENT, type Table } from './tables.js';

/**
 * Stays the same while a tournament sees nothing but results entered. It also changes with the table and with the
 * server's start, since a backup or a standby may bring back an old stamp with another future.
 */
export const STAMP = `concat_ws(' ', stamp, tableoid, extract(epoch FROM pg_postmaster_start_time()))`;

/** Where a stored tournament stands. */
export interface Position {
  stamp: string;
  revision: number;
  /** Those entered since a known record, on the boards of its current round. */
  results: Game[];
}

type Locked = Omit<Position, 'results'> & { rows: (ResultColumns & { board: number })[] | null };

/** In one statement, since other writers wait for as long as the lock is held. */
export async function lockTournament(sql: Queryable, key: string, known?: StoredEvent): Promise<Position | undefined> {
  const [locked] = await selectJson<Locked>(
    sql,
    `WITH locked AS MATERIALIZED (
       SELECT id, ${STAMP} AS stamp, revision FROM wallchart_tournaments WHERE id = $1 FOR NO KEY UPDATE
     )
     SELECT json_build_object('stamp', stamp, 'revision', revision, 'rows', (
       SELECT json_agg(found) FROM (
         SELECT board, ${selected(RESULT)} FROM wallchart_entered_since(locked.id, $2, $3) WHERE locked.revision > $3
       ) AS found
     ))::text AS json FROM locked`,
    [key, known?.summary.currentRound ?? null, known?.summary.revision ?? null],
  );
  if (locked === undefined) return undefined;
  const results = (locked.rows ?? []).flatMap((row) => {
    const pairing = known?.rounds.at(-1)?.boards[row.board - 1];
    return pairing === undefined ? [] : [boardOf(pairing, row)].filter(hasResult);
  });
  return { stamp: locked.stamp, revision: locked.revision, results };
}

const allRows = <Row>({ name, columns, order }: Table<Row>): string =>
  `(SELECT coalesce(json_agg(found ORDER BY ${order}), '[]')
    FROM (SELECT ${selected(columns)} FROM ${name} WHERE tournament_id = $1) AS found)`;

/** In one statement, so that it sees one state without a lock. */
export async function readRows(sql: Queryable, key: string): Promise<Rows | undefined> {
  const [rows] = await selectJson<Rows>(
    sql,
    `SELECT json_build_object(
       'tournament', tournament,
       'registrations', ${allRows(REGISTRATIONS)}, 'games', ${allRows(GAMES)}, 'byes', ${allRows(BYES)}
     )::text AS json
     FROM (SELECT ${selected(TOURNAMENT)} FROM wallchart_tournaments WHERE id = $1) AS tournament`,
    [key],
  );
  return rows;
}

export const readSummaries = (sql: Queryable): Promise<SummaryRow[]> =>
  selectJson(
    sql,
    `SELECT to_json(found)::text AS json FROM (SELECT ${selected(SUMMARY)} FROM wallchart_tournaments) AS found`,
  );
