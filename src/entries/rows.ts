// Delimited text as RFC 4180 has it, with any line ending, and with blanks around the cells.
import { TournamentError } from '../core/index.js';
import { refuseLine } from './problems.js';

const MAX_COLUMNS = 1000;

/** A row with something in it. */
export interface Row {
  /** Where it starts, from 1. */
  line: number;
  /** Without the blanks around them. */
  cells: string[];
}

const lineBreaks = (text: string): number => text.split('\n').length - 1;

/** The quote that closes the one at `opening`, or -1. Two in a row are one within the text. */
function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** The cell that starts at `start`, and where the delimiter or line break after it stands. */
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
    const [quoted, end] = [text.slice(opening + 1, closing), endFrom(closing + 1)];
    if (closing >= 0 && text.slice(closing + 1, end).trim() === '') return { value: quoted.replaceAll('""', '"'), end };
    // Within one line this is text that merely begins with a quote. Across lines it would swallow entries.
    if (closing < 0 || quoted.includes('\n')) refuseLine(line, 'a quote opens and is not closed. Close or remove it.');
  }
  const end = endFrom(start);
  return { value: text.slice(start, end), end };
}

/** The rows of `text`, whose lines end in `\n`, one at a time. Empty ones are left out. */
export function* rowsOf(text: string, delimiter: string): Generator<Row> {
  let row: Row = { line: 1, cells: [] };
  for (let at = 0, line = 1; at <= text.length;) {
    const { value, end } = cellAt(text, at, delimiter, line);
    if (value.includes('\n')) line += lineBreaks(value);
    const cell = value.trim();
    // A spreadsheet may pad its rows with thousands of empty cells.
    if (row.cells.length < MAX_COLUMNS) row.cells.push(cell);
    else if (cell !== '') {
      throw new TournamentError('limit-exceeded', `Line ${line}: a list has at most ${MAX_COLUMNS} columns.`, { line });
    }
    at = end + 1;
    if (text[end] === delimiter) continue;
    if (row.cells.some((it) => it !== '')) yield row;
    row = { line: ++line, cells: [] };
  }
}
