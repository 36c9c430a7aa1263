import { SNAPSHOT_VERSION } from '../../core/index.js';
import { newToken, roomAfter, type Creation, type Write } from '../backend.js';
import { editsIn, type AnyChange, type AnySnapshot, type Rewrite } from '../events.js';
import { selectJson, type Queryable } from './connection.js';
import { readChanges, type Head, type Position } from './read.js';
import { given, keyOf, namesOf, settingsColumn, shown, SUMMARY, summaryRow } from './rows.js';
import { altersSettings, insertSections, updateSections } from './sections.js';

const CHANGES_REWRITTEN_AT_ONCE = 2000;

/** Less room than in a file, because changes cost more to fetch from the server than to read from a disk. */
const roomAfterText = (snapshot: string): number => roomAfter(Math.floor(snapshot.length / 3));

/** Inserts a new tournament, or returns false if the id is taken. */
export async function insertTournament(
  sql: Queryable,
  key: string,
  { summary, snapshot, event }: Creation,
): Promise<boolean> {
  const row = { ...summaryRow(summary, key), settings: settingsColumn(event) };
  const columns = { ...SUMMARY, settings: 'json' };
  const text = JSON.stringify(snapshot);
  const inserted = await sql.query(
    `INSERT INTO wallchart_tournaments (${namesOf(columns)}, stamp, sealed, lineage, last_update, room)
     SELECT *, $2::uuid, $2::uuid, $3::text, $3::text, $4::bigint FROM ${given('$1', columns)}
     ON CONFLICT DO NOTHING RETURNING 1`,
    [JSON.stringify([row]), crypto.randomUUID(), newToken(), roomAfterText(text)],
  );
  if (inserted.rows.length === 0) return false;
  await insertSections(sql, summary.id, key, event);
  await putSnapshot(sql, key, summary.revision, text, true);
  return true;
}

/** Stores an update. The tournament must be locked, and `head` must be current. */
export async function updateTournament(sql: Queryable, key: string, head: Head, write: Write): Promise<Position> {
  const { changes, summary } = write;
  const needsBase = head.lineage === null;
  if (needsBase) await putSnapshot(sql, key, head.revision, JSON.stringify(write.before()), true);
  if (write.rewrite !== undefined) await rewriteHistory(sql, key, write.rewrite);
  const { update, idempotencyKey } = changes[0] as AnyChange;
  const storedKey = idempotencyKey && (await keyOf(idempotencyKey));
  const rows = changes.map((change, index) => ({
    ...rowOfChange(change),
    idempotency_key: index === 0 ? storedKey : undefined,
  }));
  // Its first change moves a tournament to the current snapshot version, which an earlier release then refuses to open.
  const startsAgain = needsBase || write.needsSnapshot || head.version !== SNAPSHOT_VERSION;
  let room = rows.reduce((left, { change }) => left - change.length, head.room);
  if (startsAgain || room < 0) {
    const text = JSON.stringify(write.after());
    await putSnapshot(sql, key, summary.revision, text, false);
    room = roomAfterText(text);
  }

  const sections = await updateSections(sql, key, write);
  const hasNewSettings = needsBase || write.changesKind || altersSettings(editsIn(changes));
  const next = {
    ...summaryRow(summary, key),
    settings: hasNewSettings ? settingsColumn(write.event) : null,
    stamp: startsAgain ? crypto.randomUUID() : head.stamp,
    lineage: head.lineage ?? newToken(),
    last_update: update,
    room,
  };
  const values = [[next, ...sections.rows], rows, sections.games].map((value) => JSON.stringify(value));
  await sql.query('SELECT wallchart_write_event($1, $2::text::json, $3::text::json, $4::text::json)', [key, ...values]);
  return { stamp: next.stamp, revision: next.revision, last_update: next.last_update, version: SNAPSHOT_VERSION };
}

const sectionColumn = (change: AnyChange): string | null => shown('section' in change ? change.section : undefined);

function rowOfChange(change: AnyChange): Record<string, unknown> & { change: string } {
  const { revision, action, actor, time, update } = change;
  return {
    revision,
    section: sectionColumn(change),
    action,
    actor: shown(actor),
    time,
    update_id: update,
    change: JSON.stringify(change),
  };
}

/** Stores a snapshot, and deletes the earlier ones except for bases. */
async function putSnapshot(
  sql: Queryable,
  key: string,
  revision: number,
  text: string,
  isBase: boolean,
): Promise<void> {
  await sql.query(
    `WITH outdated AS (DELETE FROM wallchart_snapshots WHERE tournament_id = $1 AND revision < $2 AND NOT is_base)
     INSERT INTO wallchart_snapshots (tournament_id, revision, is_base, snapshot) VALUES ($1, $2, $3, $4::text::json)
     ON CONFLICT (tournament_id, revision) DO UPDATE SET is_base = excluded.is_base, snapshot = excluded.snapshot`,
    [key, revision, isBase, text],
  );
}

/** Rewrites the bases and the changes. The latest snapshot is about to be replaced. */
async function rewriteHistory(sql: Queryable, key: string, rewrite: Rewrite): Promise<void> {
  const bases = await selectJson<AnySnapshot>(
    sql,
    'SELECT snapshot::text AS json FROM wallchart_snapshots WHERE tournament_id = $1 AND is_base',
    [key],
  );
  for (const base of bases)
    await putSnapshot(sql, key, base.revision ?? 0, JSON.stringify(rewrite.snapshot(base)), true);

  for (let since: number | undefined = 0; since !== undefined;) {
    const page: AnyChange[] = (await readChanges(sql, key, since, CHANGES_REWRITTEN_AT_ONCE))?.changes ?? [];
    const rows = page.flatMap((stored) => {
      const row = rowOfChange(rewrite.change(stored));
      return row.change === JSON.stringify(stored) ? [] : row;
    });
    await sql.query(
      `UPDATE wallchart_changes AS stored SET section = given.section, change = given.change
       FROM ${given('$2', { revision: 'bigint', section: 'text', change: 'json' })}
       WHERE tournament_id = $1 AND stored.revision = given.revision`,
      [key, JSON.stringify(rows)],
    );
    since = page.at(-1)?.revision;
  }
}
