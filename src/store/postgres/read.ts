import type { Tournament } from '../../core/index.js';
import type { Page, Reading } from '../backend.js';
import type { AnyChange, AnySnapshot } from '../events.js';
import type { ListOptions } from '../types.js';
import { selectJson, type Queryable } from './connection.js';
import { checkRows, OLD_ROWS, snapshotOfRows, type OldRows } from './old-rows.js';
import { keyOf, selected, SUMMARY, type SummaryRow } from './rows.js';
import { IS_ODD_ID } from './schema/version-2.js';

/** The store's own columns in a tournament's row. The nullable ones are null until it has a history. */
export interface Head {
  /** Changes whenever every reader must start again. */
  stamp: string;
  /** The same as `stamp`, unless the rows were touched in plain SQL under version 2 of the tables. */
  sealed: string | null;
  revision: number;
  lineage: string | null;
  /** Distinguishes this revision from one with the same number that was rolled back, or lost in a failover. */
  last_update: string | null;
  room: number;
  /** The version of its latest snapshot. This is not a column. */
  version: number | undefined;
}

export type Position = Pick<Head, 'stamp' | 'revision' | 'last_update' | 'version'>;

/** What `wallchart_read` gives, and the rows of a tournament that needs them read. */
export interface Found {
  head: Head;
  since: number | null;
  snapshot: AnySnapshot | null;
  changes: AnyChange[] | null;
  rows?: OldRows;
}

/** With `timeouts`, it first locks the tournament for the rest of the transaction. */
export async function find(
  sql: Queryable,
  key: string,
  known?: Position,
  timeouts?: unknown[],
): Promise<Found | undefined> {
  const call = timeouts ? 'wallchart_lock($1, $2, $3, $4, $5, $6)' : 'wallchart_read($1, $2, $3, $4)';
  const values = [key, known?.stamp ?? null, known?.revision ?? null, known?.last_update ?? null, ...(timeouts ?? [])];
  const [found] = await selectJson<Found | null>(sql, `SELECT coalesce(${call}::text, 'null') AS json`, values);
  if (!found) return undefined;
  found.head.version = found.snapshot ? found.snapshot.version : known?.version;
  if (found.head.stamp === found.head.sealed) return found;
  // Read again in one statement, which sees one state without a lock.
  const [both] = await selectJson<{ found: Found | null; rows: OldRows }>(
    sql,
    `SELECT json_build_object('found', wallchart_read($1, NULL, NULL, NULL), 'rows', ${OLD_ROWS})::text AS json`,
    [key],
  );
  return both?.found ? { ...both.found, rows: both.rows } : undefined;
}

/** Converts what was found into a reading, and throws if any part is missing. */
export function readingOf({ head, since, snapshot, changes, rows }: Found): Reading<Position> {
  if (rows !== undefined && head.lineage === null) return { snapshot: snapshotOfRows(rows), patches: [] };
  if (since === null) throw new Error('Its row of wallchart_snapshots is missing.');
  const patches = changes ?? [];
  if (since + patches.length !== head.revision)
    throw new Error(`Its changes do not lead to revision ${head.revision}.`);
  const reading = { snapshot: snapshot ?? undefined, patches };
  if (rows === undefined) return { ...reading, position: head };
  return {
    ...reading,
    checkEdits(outcome) {
      checkRows(rows, outcome as Tournament);
    },
  };
}

export async function readChanges(
  sql: Queryable,
  key: string,
  since: number,
  limit: number,
): Promise<Page | undefined> {
  const [page] = await selectJson<
    Omit<Page, 'lineage' | 'kind'> & Pick<Head, 'lineage'> & { label: Pick<Page, 'kind'> }
  >(
    sql,
    `SELECT json_build_object('lineage', lineage, 'revision', revision, 'label', label, 'changes', (
       SELECT coalesce(json_agg(change ORDER BY revision), '[]') FROM (
         SELECT revision, change FROM wallchart_changes WHERE tournament_id = $1 AND revision > $2 ORDER BY revision LIMIT $3
       ) AS page
     ))::text AS json FROM wallchart_tournaments WHERE id = $1`,
    [key, since, limit === Infinity ? null : limit],
  );
  return (
    page && {
      lineage: page.lineage ?? undefined,
      revision: page.revision,
      kind: page.label.kind,
      changes: page.changes,
    }
  );
}

/** The revision of the first change under an idempotency key. */
export async function findKey(sql: Queryable, key: string, idempotencyKey: string): Promise<number | undefined> {
  const [revision] = await selectJson<number>(
    sql,
    'SELECT revision::text AS json FROM wallchart_changes WHERE tournament_id = $1 AND idempotency_key = $2',
    [key, await keyOf(idempotencyKey)],
  );
  return revision;
}

export async function readBase(sql: Queryable, key: string, revision: number): Promise<AnySnapshot | undefined> {
  const [base] = await selectJson<AnySnapshot>(
    sql,
    `SELECT snapshot::text AS json FROM wallchart_snapshots WHERE tournament_id = $1 AND revision <= $2
     ORDER BY revision DESC LIMIT 1`,
    [key, revision],
  );
  return base;
}

/** The longest prefix of a text that the server can store and that it sorts as JavaScript does. */
const sortablePrefix = (text: string): string => text.split(/[\0\uD800-\uFFFF]/, 1)[0] ?? '';

/**
 * Reads a page of the ordinary ids from an index, plus all of the few odd ids, which can be sorted only by their label.
 */
export function readSummaries(sql: Queryable, { prefix = '', after = '', limit }: ListOptions): Promise<SummaryRow[]> {
  const isExact = sortablePrefix(prefix) === prefix && sortablePrefix(after) === after;
  const all = `SELECT ${selected(SUMMARY)} FROM wallchart_tournaments WHERE competition_id IS NULL`;
  return selectJson(
    sql,
    `SELECT to_json(found)::text AS json FROM (
       (${all} AND NOT ${IS_ODD_ID} AND id COLLATE "C" >= $1 AND id COLLATE "C" < $4
          AND id COLLATE "C" > $2 ORDER BY id COLLATE "C" LIMIT $3)
       UNION ALL (${all} AND ${IS_ODD_ID})
     ) AS found`,
    [
      sortablePrefix(prefix),
      sortablePrefix(after),
      isExact ? (limit ?? null) : null,
      `${sortablePrefix(prefix)}\uFFFF`,
    ],
  );
}
