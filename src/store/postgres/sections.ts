// Decides which rows an event has, and which of them an update touches. A lone tournament's players and games refer to
// its own row. A competition's refer to one row for each section.
import { isCompetition, sectionsOf, type AnyEvent } from '../../competition/event.js';
import type { Section } from '../../competition/index.js';
import type { Edit } from '../../core/index.js';
import type { Write } from '../backend.js';
import { changesBySection, editsIn, erasuresIn, summaryOf } from '../events.js';
import { selectJson, type Queryable } from './connection.js';
import { allRows, changedGames, changedRows, removedRows, writeRows, type Pending } from './projection.js';
import { given, keyOfSection, namesOf, settingsColumn, shown, SUMMARY, summaryRow, type SummaryRow } from './rows.js';

/** The edits that can alter the `settings` column. An erasure also reaches the notes among an event's details. */
const SETTINGS_EDITS = ['setting', 'round', 'erasure', 'details', 'stages', 'limits'];

export const altersSettings = (edits: readonly { type: string }[]): boolean =>
  edits.some(({ type }) => SETTINGS_EDITS.includes(type));

/** `settings` is null if it is unchanged. */
type SectionRow = SummaryRow & { settings: string | null };

const sectionRow = (key: string, section: Section, withSettings: boolean): SectionRow => ({
  ...summaryRow(summaryOf(key, section.tournament), key),
  settings: withSettings ? settingsColumn(section.tournament, section) : null,
});

/** All the rows of a new section. `id` and `key` belong to its event. */
async function newSection(id: string, key: string, section: Section): Promise<Pending> {
  if (section.id === '') return allRows(key, section.tournament);
  const row = sectionRow(await keyOfSection(id, section.id), section, true);
  const rows = await allRows(row.id, section.tournament);
  const columns = { ...SUMMARY, settings: 'json' };
  return {
    ...rows,
    async write(sql) {
      await sql.query(
        `INSERT INTO wallchart_tournaments (${namesOf(columns)}, competition_id, section)
         SELECT *, $2::text, $3::text FROM ${given('$1', columns)}`,
        [JSON.stringify([row]), key, shown(section.id)],
      );
      await rows.write(sql);
    },
  };
}

/** Inserts all the other rows of an event that so far has only its row in `wallchart_tournaments`. */
export async function insertSections(sql: Queryable, id: string, key: string, event: AnyEvent): Promise<void> {
  await writeRows(sql, await Promise.all(sectionsOf(event).map((section) => newSection(id, key, section))));
}

/** Removes an event with all its rows. It must be locked. */
export async function deleteEvent(sql: Queryable, key: string): Promise<void> {
  const sections = await selectJson<string>(
    sql,
    'SELECT to_json(id)::text AS json FROM wallchart_tournaments WHERE competition_id = $1',
    [key],
  );
  await writeRows(sql, [await removedRows(sql, [key, ...sections], true)]);
}

/**
 * Updates an event's players, byes and list of sections, and returns the data that `wallchart_write_event` must still
 * write.
 */
export async function updateSections(
  sql: Queryable,
  key: string,
  { changes, summary, event, changesKind }: Write,
): Promise<{ rows: SectionRow[]; games: object[] }> {
  const all = editsIn(changes);
  const erasures = erasuresIn(changes);
  const patches = changesBySection(changes);
  // A section that was added or removed is rewritten in full, whatever else happened to it.
  const replaced = new Set(all.flatMap((edit) => (edit.type === 'section' ? edit.section : [])));
  const limited = new Set(all.flatMap((edit) => (edit.type === 'limits' ? edit.section : [])));
  const touchesAll = erasures.length > 0 || all.some(({ type }) => type === 'details');

  const parts: Pending[] = [];
  if (changesKind) parts.push(await removedRows(sql, [key], false));
  if (replaced.size > 0) {
    const keys = await Promise.all(Array.from(replaced, (section) => keyOfSection(summary.id, section)));
    parts.push(await removedRows(sql, keys, true));
  }
  const rows: SectionRow[] = [];
  const games: object[][] = [];
  for (const section of sectionsOf(event)) {
    const { id, tournament } = section;
    if (changesKind || replaced.has(id)) {
      parts.push(await newSection(summary.id, key, section));
    } else if (touchesAll || patches.has(id) || limited.has(id)) {
      const edits = editsIn(patches.get(id) ?? []) as Edit[];
      const edited = {
        key: isCompetition(event) ? await keyOfSection(summary.id, id) : key,
        tournament,
        edits,
        erasures,
      };
      parts.push(await changedRows(edited));
      games.push(await changedGames(edited));
      if (isCompetition(event))
        rows.push(sectionRow(edited.key, section, touchesAll || limited.has(id) || altersSettings(edits)));
    }
  }
  await writeRows(sql, parts, erasures);
  return { rows, games: games.flat() };
}
