// Finds the table in a list: its delimiter, its headings, and the rows that are entries.
import { MAX_PLAYERS, quote, TournamentError } from '../core/index.js';
import { keyOf, lookUp, type Meaning } from './headings.js';
import { refuseLine, refuseList } from './problems.js';
import { rowsOf, type Row } from './rows.js';
import type { EntryWarning, ReadEntriesOptions } from './types.js';

/** Where two do equally well the earlier is taken, so that one column of `Alder, Ann` is not cut at the comma. */
export const DELIMITERS = ['\t', ';', ','] as const;
/** How many rows of titles may stand above the headings. */
const SEARCHED_ROWS = 50;
/** Teams have members, so a list may be longer than the field. */
const MAX_ROWS = 4 * MAX_PLAYERS;
const NAMING: readonly (Meaning | undefined)[] = ['name', 'plainName', 'surname', 'givenName', 'team'];
const TOTAL = /^(grand )?(totals?|sum|summe|gesamt)\s*(:|\d|$)/i;

/** The part of a list that holds entries. */
export interface Table {
  /** Empty texts where the list has none. */
  headings: string[];
  rows: Row[];
  warnings: EntryWarning[];
}

/** A row that may hold the headings, if the list is cut at `delimiter`. */
interface Candidate {
  delimiter: string;
  row: Row;
  /** How much speaks for it. */
  merit: number;
}

/** Its known headings, provided that one of them names the entrant. */
function knownHeadings({ cells }: Row, { columns = {} }: ReadEntriesOptions): number {
  const given = Object.values(columns).flatMap((column) => (typeof column === 'string' ? keyOf(column) : []));
  const meanings = cells.map((cell) => (given.includes(keyOf(cell)) ? 'name' : lookUp(cell)?.meaning));
  return meanings.some((meaning) => NAMING.includes(meaning)) ? meanings.filter(Boolean).length : 0;
}

function meritOf(row: Row, isFirst: boolean, options: ReadEntriesOptions): number {
  const { headerLine } = options;
  if (headerLine === undefined) return knownHeadings(row, options);
  return row.line === headerLine || (headerLine === 0 && isFirst) ? row.cells.length + knownHeadings(row, options) : 0;
}

function findHeader(text: string, options: ReadEntriesOptions): Candidate {
  let [best, failure]: [Candidate | undefined, unknown] = [undefined, undefined];
  for (const delimiter of options.delimiter ? [options.delimiter] : DELIMITERS) {
    let seen = 0;
    try {
      for (const row of rowsOf(text, delimiter)) {
        const merit = meritOf(row, seen === 0, options);
        if (merit > (best?.merit ?? 0)) best = { delimiter, row, merit };
        if (++seen > SEARCHED_ROWS && row.line >= (options.headerLine ?? 0)) break;
      }
    } catch (error) {
      // The wrong delimiter misreads the quotes. If it is the right one, reading the entries meets this again.
      failure ??= error;
    }
  }
  if (best) return best;
  if (failure instanceof TournamentError) throw failure;
  if (options.headerLine) refuseLine(options.headerLine, 'it is to hold the headings, but no row starts there.');
  const first = text.trim().split('\n', 1)[0] ?? '';
  return refuseList(
    first === ''
      ? 'The list is empty.'
      : `No line has a heading for the names, such as Name, Surname or Team; the list begins ${quote(first)}. ` +
          'Add the headings, with commas, semicolons or tabs between them, or say which column holds the name.',
  );
}

/** What a row is, if it is no entry. */
function otherThanEntry({ cells }: Row, headings: readonly string[]): string | undefined {
  const filled = cells.filter((cell) => cell !== '');
  const [first = ''] = filled;
  if (filled.every((cell) => /^0*$/.test(keyOf(cell)))) return 'names nobody';
  if (filled.length === 1 && /^(#|\/\/)\s*\D/.test(first)) return 'is a comment';
  if (TOTAL.test(first) && filled.slice(1).every((cell) => !/\p{L}/u.test(cell))) return 'is a total';
  return cells.every((cell, index) => cell === (headings[index] ?? '')) ? 'repeats the headings' : undefined;
}

/** The headings and the entries. Whatever stands above the headings is a title. */
export function readTable(given: string, options: ReadEntriesOptions): Table {
  const text = given.replaceAll('\ufeff', '').replace(/\r\n?/g, '\n');
  const { delimiter, row: header } = findHeader(text, options);
  const hasHeadings = options.headerLine !== 0;
  const table: Table = { headings: header.cells.map((cell) => (hasHeadings ? cell : '')), rows: [], warnings: [] };
  for (const row of rowsOf(text, delimiter)) {
    const { line } = row;
    if (hasHeadings && line <= header.line) continue;
    const other = otherThanEntry(row, table.headings);
    if (other) table.warnings.push({ code: 'ignored', line, message: `Line ${line} ${other}, and is left out.` });
    else table.rows.push(row);
    if (table.rows.length + table.warnings.length > MAX_ROWS) {
      throw new TournamentError('limit-exceeded', `A list has at most ${MAX_ROWS} rows.`, { line });
    }
  }
  return table;
}
