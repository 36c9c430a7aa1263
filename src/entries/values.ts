// Readers for the cells of a person's row. Each returns `undefined` for no value and `null` for an invalid one.
import { quote } from '../core/index.js';
import { dateText, readingsOf } from '../text/dates.js';
import { isNothing } from '../text/fields.js';
import { sexOf, standardTitle } from '../text/people.js';
import { keyOf } from '../text/headings.js';
import { refuseLine } from './rows.js';
import type { DateOrder } from './types.js';

const UNRATED = new Set(['u', 'ur', 'nr', 'nc', 'unr', 'unrat', 'unrated', 'notrated', 'norating', 'ungraded', 'new']);

/**
 * Puts a cell on one line with single blanks, removes invisible marks and terminal colours, and normalises its Unicode.
 */
export const tidy = (cell: string): string =>
  cell
    .replace(/[\u200b\u200e\u200f\u2060]|\p{Cc}\[[\d;]*m/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');

/** `1.705E+03` has all of its digits, but `1.6E+07` has lost some, and is left to be refused. */
const withoutExponent = (number: string, first: string, rest: string, exponent: string): string =>
  rest.length === Number(exponent) ? first + rest : number;

/** Without what spreadsheets put around a number: `="0123"`, `'0123`, a separator of thousands, a `.0`. */
const bareNumber = (cell: string): string =>
  cell
    .normalize('NFKC')
    .replace(/^="(.*)"$|^'/, '$1')
    .replace(/^(\d)[.,](\d+)E\+?(\d+)$/i, withoutExponent)
    .replace(/^\d{1,3}([,.'’ ])\d{3}(\1\d{3})*(?!\d)/, (number) => number.replace(/\D/g, ''))
    .replace(/[.,]0{1,2}$/, '');

/**
 * Reads a rating, which may end in a mark for a provisional or estimated one: `1850P12`, `1850/12`, `1399 E`, `1850*`.
 */
export function readRating(cell: string): number | undefined | null {
  if (isNothing(cell) || UNRATED.has(keyOf(cell))) return undefined;
  const [, plain, marked] =
    /^(\d{1,4}(?:[.,]\d\d?)?)$|^(\d{3,4}) ?(?:P\d*|\/\d+|[EFN*?])$/i.exec(bareNumber(cell)) ?? [];
  return Number((plain ?? marked)?.replace(',', '.')) || null;
}

/** The digits of a FIDE number, a start number or a board. */
export function readDigits(cell: string): string | undefined | null {
  if (isNothing(cell)) return undefined;
  return /^0*(\d{1,11})\.?$/.exec(bareNumber(cell))?.[1] ?? null;
}

const FORM_OF_ADDRESS =
  /^(?:\p{L}\.|(?:mr|mrs|ms|mx|miss|rev|sir|herr|frau|mme|mlle|monsieur|madame|sr|sra|srta|sig|dhr|mevr)\.?|(?:dr|prof)\b.*)$/iu;

/** Returns a reader for a column of titles. FIDE's titles get their usual spelling, and any other is unchanged. */
export function titleReader(column: readonly string[]): (cell: string) => string | undefined {
  // M and F are not old spellings of titles if the column also has Mme, or has nothing else. They then mean Monsieur or
  // a sex.
  const hasFormsOfAddress = column.some((cell) => FORM_OF_ADDRESS.test(cell));
  const holdsSexes = column.includes('M') && column.every((cell) => /^[MFW]$/.test(cell) || isNothing(cell));
  return (cell) => {
    // Vega writes NC for none.
    const isNone = isNothing(cell) || keyOf(cell) === 'nc' || holdsSexes;
    if (isNone || FORM_OF_ADDRESS.test(cell) || (hasFormsOfAddress && cell === 'M')) return undefined;
    return standardTitle(cell);
  };
}

/** Returns a reader for a column of sexes. It gives `m` or `w` as in TRF, and leaves anything else unchanged. */
export function sexReader(column: readonly string[]): (cell: string) => string | undefined {
  // Where H is hombre, M is mujer. Where it is homme, the women are F.
  const letters = new Set(column.map((cell) => cell.toLowerCase()));
  const isSpanish = letters.has('h') && !letters.has('f');
  return (cell) => {
    if (isNothing(cell)) return undefined;
    return isSpanish && keyOf(cell) === 'm' ? 'w' : (sexOf(cell) ?? cell);
  };
}

/** What a heading such as `Born (dd/mm/yyyy)` says, else what the dates show, unless they contradict each other. */
function dateOrders(heading: string, column: readonly string[]): readonly DateOrder[] {
  if (/dd.mm.yy/i.test(heading)) return ['day-first'];
  if (/mm.dd.yy/i.test(heading)) return ['month-first'];
  const dates = column.map((cell) => /^(\d\d?)[-/ ](\d\d?)[-/ ]/.exec(cell));
  const holdsDays = (place: number): boolean => dates.some((parts) => Number(parts?.[place]) > 12);
  if (holdsDays(1) === holdsDays(2)) return ['day-first', 'month-first'];
  return holdsDays(1) ? ['day-first'] : ['month-first'];
}

/** Returns the reader of a column of birth dates, which gives `YYYY-MM-DD` or a year, and refuses an ambiguous date. */
export function birthDateReader(
  heading: string,
  column: readonly string[],
  order: DateOrder | undefined,
): (cell: string, line: number) => string | undefined | null {
  const orders = order ? [order] : dateOrders(heading, column);
  const nextYear = new Date().getFullYear() + 1;
  return (cell, line) => {
    if (isNothing(cell)) return undefined;
    const [date, other] = readingsOf(cell, { orders, past: true });
    if (!date || date.year > nextYear) return null;
    if (!other) return date.day === undefined ? String(date.year) : dateText(date);
    const problem = `the date ${quote(cell)} may be ${dateText(date)} or ${dateText(other)}.`;
    return refuseLine(line, `${problem} Say which comes first, day or month.`, { dates: 'day-first' });
  };
}
