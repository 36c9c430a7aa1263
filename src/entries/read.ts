import {
  asChoice,
  asFlag,
  asInteger,
  asList,
  asRecord,
  asText,
  MAX_BYTES,
  MAX_PLAYERS,
  optional,
  quote,
  quoteAll,
  TournamentError,
} from '../core/index.js';
import { chooseColumns, FIELDS } from './columns.js';
import { individuals, teams } from './participants.js';
import { cellReader, readPeople, repeatedPeople } from './people.js';
import { readEach, refuseLine, refuseList } from './problems.js';
import { DELIMITERS, readTable, type Table } from './table.js';
import type { EntryColumn, EntryList, ReadEntriesOptions } from './types.js';

function checkOptions(options: unknown): void {
  const given = asRecord(options, 'The options');
  for (const [field, column] of Object.entries(asRecord(given.columns ?? {}, 'columns'))) {
    asChoice(field, 'The field of a column', FIELDS);
    if (typeof column !== 'number') optional(column ?? undefined, (it) => asText(it, `columns.${field}`));
  }
  optional(given.rating, (it) => asChoice(it, 'rating', ['fide', 'national']));
  optional(given.dates, (it) => asChoice(it, 'dates', ['day-first', 'month-first']));
  optional(given.section, (it) => asText(it, 'section'));
  optional(given.headerLine, (it) => asInteger(it, 'headerLine', 0, MAX_BYTES));
  optional(given.delimiter, (it) => asChoice(it, 'delimiter', DELIMITERS));
  optional(given.takenIds, (it) => asList(it, 'takenIds'));
  asFlag(given.teams, 'teams');
}

/** Each as it is first spelt. */
function sectionsOf({ rows }: Table, columns: readonly EntryColumn[]): string[] {
  const [cellOf, sections] = [cellReader(columns), new Map<string, string>()];
  for (const name of rows.map((row) => cellOf(row, 'section'))) {
    if (name !== '' && !sections.has(name.toLowerCase())) sections.set(name.toLowerCase(), name);
  }
  return [...sections.values()];
}

function onlySection(table: Table, columns: readonly EntryColumn[], section: string, sections: string[]): Table {
  const chosen = sections.find((name) => name.toLowerCase() === section.toLowerCase());
  if (chosen === undefined) {
    const known = sections.length > 0 ? `It has ${quoteAll(sections)}` : 'No column names any';
    return refuseList(`The list has no section ${quote(section)}. ${known}.`);
  }
  const cellOf = cellReader(columns);
  const rows = readEach(table.rows, (row) => {
    const name =
      cellOf(row, 'section') || refuseLine(row.line, 'the section is missing, so the entry would be in none.');
    return name.toLowerCase() === chosen.toLowerCase() ? [row] : [];
  });
  return { ...table, rows: rows.flat() };
}

/**
 * Reads a list with commas, semicolons or tabs between its cells, and says what it took each column for.
 *
 * @throws TournamentError `invalid-entries`, which names every bad line, and `limit-exceeded`.
 */
export function readEntries(text: string, options: ReadEntriesOptions = {}): EntryList {
  checkOptions(options);
  if (asText(text, 'An entry list').length > MAX_BYTES) {
    throw new TournamentError('limit-exceeded', `An entry list may be at most ${MAX_BYTES / 2 ** 20} MiB long.`);
  }
  const whole = readTable(text, options);
  const columns = chooseColumns(whole, options);
  const sections = sectionsOf(whole, columns);
  const table = options.section === undefined ? whole : onlySection(whole, columns, options.section, sections);
  const hasRosters = options.teams === true && columns.some(({ field }) => field === 'team');
  if (!hasRosters && table.rows.length > MAX_PLAYERS) {
    throw new TournamentError(
      'limit-exceeded',
      `An event has at most ${MAX_PLAYERS} players, not ${table.rows.length}.`,
    );
  }
  const entries = readPeople(table, columns, options.dates);
  return {
    players: (hasRosters ? teams : individuals)(entries, options.takenIds ?? []),
    columns,
    sections,
    warnings: [...table.warnings, ...repeatedPeople(entries)].sort((a, b) => a.line - b.line),
  };
}
