// Parses delimited text (RFC 4180), with any line ending and with blanks around the cells. Also refuses bad rows.
import { compact, MAX_BYTES, TournamentError, type ErrorDetails } from '../core/index.js';
import type { ReadEntriesOptions } from './types.js';

const MAX_COLUMNS = 1000;
const MAX_LINE_LENGTH = 100_000;
/** A spreadsheet may save all of its 1,048,576 rows, however few of them are filled. */
const MAX_LINES = 1_100_000;
const LISTED_PROBLEMS = 10;

/** A row with something in it. */
export interface Row {
  /** Where it starts, from 1. */
  line: number;
  /** Without the blanks around them. */
  cells: string[];
}

/** Refuses the list. `options` are the options that would let it be read, if the file itself is right. */
export function refuseList(problem: string, line?: number, options?: ReadEntriesOptions): never {
  const details: ErrorDetails = compact({ line });
  if (options) {
    details.remedyFields = { ...options };
    details.advice = `If the list is right as it is, give an option such as ${JSON.stringify(options)}.`;
  }
  throw new TournamentError('invalid-entries', problem, details);
}

/** Refuses the list because of one line. */
export function refuseLine(line: number, problem: string, options?: ReadEntriesOptions): never {
  return refuseList(`Line ${line}: ${problem}`, line, options);
}

export function refuseSize(problem: string, line?: number): never {
  if (line === undefined) throw new TournamentError('limit-exceeded', problem);
  throw new TournamentError('limit-exceeded', `Line ${line}: ${problem}`, { line });
}

/** Reads every row, so that one refusal can name all the bad ones and the list is mended in one go. */
export function readEach<Item, Value>(rows: readonly Item[], read: (row: Item) => Value): Value[] {
  const values: Value[] = [];
  const errors: TournamentError[] = [];
  for (const row of rows) {
    try {
      values.push(read(row));
    } catch (error) {
      if (!(error instanceof TournamentError)) throw error;
      errors.push(error);
      if (errors.length > LISTED_PROBLEMS) break;
    }
  }
  if (errors.length === 0) return values;
  const problems = errors.map((error, index) => (index < LISTED_PROBLEMS ? error.describe() : 'More lines are wrong.'));
  return refuseList(problems.join('\n'), errors[0]?.line, errors.find((error) => error.remedyFields)?.remedyFields);
}

/** Normalises line endings to `\n`. A text that is too large to be a list is refused before it is parsed. */
export function withPlainLines(given: string): string {
  if (given.length > MAX_BYTES) refuseSize(`An entry list may be at most ${MAX_BYTES / 2 ** 20} MiB long.`);
  const lineEnd = /\r\n?|\n|$/g;
  for (let start = 0, line = 1; start < given.length; start = lineEnd.lastIndex, line++) {
    if (line > MAX_LINES) refuseSize(`An entry list may have at most ${MAX_LINES} lines.`);
    const end = lineEnd.exec(given)?.index ?? given.length;
    if (end - start > MAX_LINE_LENGTH) {
      refuseSize(`a line may have at most ${MAX_LINE_LENGTH} characters. Put each entry on a line of its own.`, line);
    }
  }
  return given.replaceAll('\ufeff', '').replace(/\r\n?/g, '\n');
}

/** The index of the quote that closes the one at `opening`, or -1. Two quotes in a row are an escaped quote. */
function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** Whether the two quotes around this text each stand alone in a cell, so that what lies between is other cells. */
function liesBetweenDittoMarks(quoted: string, delimiter: string): boolean {
  // A spreadsheet that joins an empty surname to an empty given name writes ", ".
  if (!quoted.includes(delimiter) || quoted === ', ') return false;
  const marks = quoted.replaceAll(' ', '');
  return [marks[0], marks.at(-1)].every((mark) => mark === delimiter || mark === '\n');
}

/** The cell that starts at `start`, and the index of the delimiter or line break after it. */
function cellAt(text: string, start: number, delimiter: string, line: number): { value: string; end: number } {
  const endFrom = (from: number): number => {
    let at = from;
    while (at < text.length && text[at] !== delimiter && text[at] !== '\n') at++;
    return at;
  };
  let opening = start;
  while (text[opening] === ' ') opening++;
  if (text[opening] === '"') {
    const closing = closingQuote(text, opening);
    const quoted = text.slice(opening + 1, closing);
    const end = endFrom(closing + 1);
    if (closing >= 0 && text.slice(closing + 1, end).trim() === '') {
      if (liesBetweenDittoMarks(quoted, delimiter)) {
        refuseLine(line, 'a cell holds only a quotation mark. If it is a ditto mark, write the value out.');
      }
      return { value: quoted.replaceAll('""', '"'), end };
    }
    // Within one line this is text that merely begins with a quote. Across lines it would swallow entries.
    if (closing < 0 || quoted.includes('\n')) {
      refuseLine(line, 'a quote opens and is not closed. Close it or, if it is a ditto mark, write the value out.');
    }
  }
  const end = endFrom(start);
  return { value: text.slice(start, end), end };
}

/** The rows of `text`, whose lines end in `\n`, one at a time. Empty ones are left out. */
export function* rowsOf(text: string, delimiter: string): Generator<Row> {
  let row: Row = { line: 1, cells: [] };
  for (let at = 0, line = 1; at <= text.length;) {
    const { value, end } = cellAt(text, at, delimiter, line);
    if (value.includes('\n')) line += value.split('\n').length - 1;
    const cell = value.trim();
    // A spreadsheet may pad its rows with thousands of empty cells.
    if (row.cells.length < MAX_COLUMNS) row.cells.push(cell);
    else if (cell !== '') refuseSize(`a list has at most ${MAX_COLUMNS} columns.`, line);
    at = end + 1;
    if (text[end] === delimiter) continue;
    if (row.cells.some((it) => it !== '')) yield row;
    row = { line: ++line, cells: [] };
  }
}
