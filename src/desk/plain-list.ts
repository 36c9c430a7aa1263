// A list without headings, as someone types it or copies a few cells of a spreadsheet.
import { asFlag, asText, TournamentError } from '../core/index.js';
import { checkEntryOptions } from '../entries/read.js';
import { rowsOf, withPlainLines } from '../entries/rows.js';
import { readTable } from '../entries/table.js';
import type { EntryText } from './action-types.js';

const RATING = /^\d{3,4}$/;
/** `Alder, Ann 1850`. A number of three digits after a space may well be part of a name. */
const RATING_AT_END = /^(.*\p{L}[^\t\n]*?)(?:, *(\d{3,4})| +(\d{4})) *$/gmu;
const ROWS_SEEN = 50;

function lacksHeadings(text: string): boolean {
  try {
    readTable(text, {});
    return false;
  } catch (error) {
    return error instanceof TournamentError && error.remedyFields?.headerLine === 0;
  }
}

/**
 * Chooses the delimiter. Names contain commas, so a comma is taken as one only if a number beside it shows that it is.
 */
function withDelimiter(text: string): Required<Pick<EntryText, 'text' | 'delimiter'>> {
  if (text.includes('\t')) return { text, delimiter: '\t' };
  if (text.includes(';')) return { text, delimiter: ';' };
  if (/(^|,) *\d+ *,|^"/m.test(text)) return { text, delimiter: ',' };
  // Where most lines have no number, one after a space belongs to the name, as in `TSV 1860`.
  const isRated = 2 * (text.match(RATING_AT_END)?.length ?? 0) >= (text.match(/^.*\S.*$/gm)?.length ?? 0);
  const part = (line: string, name: string, afterComma?: string, afterSpace?: string): string =>
    afterComma !== undefined || isRated ? `${name}\t${afterComma ?? afterSpace ?? ''}` : line;
  return { text: text.replace(RATING_AT_END, part), delimiter: '\t' };
}

/**
 * Applies the option `guess`. The first column of words is taken as the names, and the first column of ratings as the
 * ratings.
 */
export function withGuesses<List extends EntryText>({ guess, ...list }: List): Omit<List, 'guess'> {
  if (!asFlag(guess, 'guess') || !(list.headerLine === 0 || lacksHeadings(list.text))) return list;
  const { headerLine = 0 } = list;
  checkEntryOptions({ columns: list.columns, delimiter: list.delimiter, headerLine });
  const plain = withPlainLines(asText(list.text, 'text'));
  const { text, delimiter } = list.delimiter ? { text: plain, delimiter: list.delimiter } : withDelimiter(plain);
  const rows = [...rowsOf(text, delimiter)].filter(({ line }) => line > headerLine).slice(0, ROWS_SEEN);
  const width = Math.max(1, ...rows.map(({ cells }) => cells.length));
  const values = Array.from({ length: width }, (_, index) => rows.flatMap(({ cells }) => cells[index] || []));
  const firstWhere = (fits: (cell: string) => boolean): number =>
    values.findIndex((cells) => cells.length > 0 && cells.filter(fits).length > cells.length / 2) + 1;
  const guessed = {
    name: firstWhere((cell) => /\p{L}/u.test(cell)) || 1,
    rating: firstWhere((cell) => RATING.test(cell)),
  };
  const chosen = Object.values(list.columns ?? {});
  const free = Object.entries(guessed).filter(([, position]) => position > 0 && !chosen.includes(position));
  // The first row says how many columns there are, so it must have them all.
  const full = text.replace(
    /^.*\S.*$/m,
    (line) => line + delimiter.repeat(Math.max(width - (rows[0]?.cells.length ?? width), 0)),
  );
  return { ...list, text: full, delimiter, headerLine, columns: { ...Object.fromEntries(free), ...list.columns } };
}
