import type { TournamentSnapshot } from '../../core/index.js';
import type { Page, Reading } from '../backend.js';
import { recordOf, snapshotOf } from '../record.js';
import type { ListOptions, StoredChange } from '../types.js';
import { selectJson, type Queryable } from './connection.js';
import { recordOfRows, type Rows, type SummaryRow } from './rows.js';
import { IS_ODD_ID } from './schema/index.js';
import { BYES, GAMES, REGISTRATIONS, selected, SUMMARY, TOURNAMENT, type Table } from './tables.js';

/** What the store notes in a tournament's own row. The fields that may be null are so until it has a history. */
export interface Head {
  /** Changes with an edit in plain SQL, and whenever every reader must start again. */
  stamp: string;
  sealed: string | null;
  revision: number;
  lineage: string | null;
  /** Tells this revision from one of the same number that was rolled back, or lost with a server. */
  last_update: string | null;
  room: number;
}

export type Position = Pick<Head, 'stamp' | 'revision' | 'last_update'>;

/** What `wallchart_read` gives, and for a tournament that is not sealed its rows. */
export interface Found {
  head: Head;
  since: number | null;
  snapshot: TournamentSnapshot | null;
  changes: StoredChange[] | null;
  rows?: Rows;
}

/** Whether the rows are as the store wrote them, so that the snapshot and the changes say the same. */
export const isSealed = ({ stamp, sealed }: Head): boolean => stamp === sealed;

const valuesOf = (key: string, known: Position | undefined): unknown[] => [
  key,
  known?.stamp ?? null,
  known?.revision ?? null,
  known?.last_update ?? null,
];

const allRows = <Row>({ name, columns, order }: Table<Row>): string =>
  `(SELECT coalesce(json_agg(found ORDER BY ${order}), '[]')
    FROM (SELECT ${selected(columns)} FROM ${name} WHERE tournament_id = $1) AS found)`;

/** Reads again, in one statement so that it sees one state without a lock. */
async function withRows(sql: Queryable, key: string): Promise<Found | undefined> {
  const [both] = await selectJson<{ found: Found; rows: Rows }>(
    sql,
    `SELECT json_build_object('found', wallchart_read($1, NULL, NULL, NULL), 'rows', json_build_object(
       'tournament', tournament,
       'registrations', ${allRows(REGISTRATIONS)}, 'games', ${allRows(GAMES)}, 'byes', ${allRows(BYES)}
     ))::text AS json
     FROM (SELECT ${selected(TOURNAMENT)} FROM wallchart_tournaments WHERE id = $1) AS tournament`,
    [key],
  );
  return both && { ...both.found, rows: both.rows };
}

/** With `timeouts`, it first locks the tournament for the rest of the transaction. */
export async function find(
  sql: Queryable,
  key: string,
  known?: Position,
  timeouts?: unknown[],
): Promise<Found | undefined> {
  const call = timeouts ? 'wallchart_lock($1, $2, $3, $4, $5, $6)' : 'wallchart_read($1, $2, $3, $4)';
  const values = [...valuesOf(key, known), ...(timeouts ?? [])];
  const [found] = await selectJson<Found | null>(sql, `SELECT coalesce(${call}::text, 'null') AS json`, values);
  if (!found) return undefined;
  return isSealed(found.head) ? found : withRows(sql, key);
}

/** Throws whatever is missing. */
export function readingOf({ head, since, snapshot, changes, rows }: Found): Reading<Position> {
  if (rows !== undefined && head.lineage === null) return { snapshot: snapshotOf(recordOfRows(rows)), patches: [] };
  if (since === null) throw new Error('Its row of wallchart_snapshots is missing.');
  const patches = changes ?? [];
  if (since + patches.length !== head.revision)
    throw new Error(`Its changes do not lead to revision ${head.revision}.`);
  const reading = { snapshot: snapshot ?? undefined, patches };
  if (rows === undefined) return { ...reading, position: head };
  return { ...reading, amend: (outcome) => snapshotOf(recordOfRows(rows, recordOf(outcome))) };
}

export async function readChanges(
  sql: Queryable,
  key: string,
  since: number,
  limit: number,
): Promise<Page | undefined> {
  const [page] = await selectJson<Omit<Page, 'lineage'> & Pick<Head, 'lineage'>>(
    sql,
    `SELECT json_build_object('lineage', lineage, 'revision', revision, 'changes', (
       SELECT coalesce(json_agg(change ORDER BY revision), '[]') FROM (
         SELECT revision, change FROM wallchart_changes WHERE tournament_id = $1 AND revision > $2 ORDER BY revision LIMIT $3
       ) AS page
     ))::text AS json FROM wallchart_tournaments WHERE id = $1`,
    [key, since, limit === Infinity ? null : limit],
  );
  return page && { ...page, lineage: page.lineage ?? undefined };
}

export async function readBase(sql: Queryable, key: string, revision: number): Promise<TournamentSnapshot | undefined> {
  const [base] = await selectJson<TournamentSnapshot>(
    sql,
    `SELECT snapshot::text AS json FROM wallchart_snapshots WHERE tournament_id = $1 AND revision <= $2
     ORDER BY revision DESC LIMIT 1`,
    [key, revision],
  );
  return base;
}

/** As much of a text as the server holds and sorts as JavaScript does. */
const tameStartOf = (text: string): string => text.split(/[\0\uD800-\uFFFF]/, 1)[0] ?? '';

/** A page of the ordinary ids, from an index, and with it the few odd ones, which only their label can place. */
export function readSummaries(sql: Queryable, { prefix = '', after = '', limit }: ListOptions): Promise<SummaryRow[]> {
  const isExact = tameStartOf(prefix) === prefix && tameStartOf(after) === after;
  const all = `SELECT ${selected(SUMMARY)} FROM wallchart_tournaments`;
  return selectJson(
    sql,
    `SELECT to_json(found)::text AS json FROM (
       (${all} WHERE NOT ${IS_ODD_ID} AND id COLLATE "C" >= $1 AND id COLLATE "C" < $4
          AND id COLLATE "C" > $2 ORDER BY id COLLATE "C" LIMIT $3)
       UNION ALL (${all} WHERE ${IS_ODD_ID})
     ) AS found`,
    [tameStartOf(prefix), tameStartOf(after), isExact ? (limit ?? null) : null, `${tameStartOf(prefix)}\uFFFF`],
  );
}
