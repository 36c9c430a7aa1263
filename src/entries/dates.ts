// Birth dates. One list writes them all one way, so any date that can be read only one way settles the others.
import { quote } from '../core/index.js';
import { refuseLine } from './problems.js';
import type { DateOrder } from './types.js';
import { isNothing } from './values.js';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const EARLIEST_YEAR = 1850;
const TIME_OF_DAY = /[T ]\d\d?:\d\d.*$/;
const YEAR_FIRST = /^(\d{4})(?:[-./ ]+(\d\d?)(?:[-./ ]+(\d\d?))?)?\.?$|^((?:19|20)\d\d)([01]\d)([0-3]\d)$/;
/** Nobody writes the month first with dots. A spreadsheet drops the first zero of `01021990`. */
const DAY_FIRST = /^(\d\d?)\. ?(\d\d?)\. ?(\d{4}|\d\d)\.?$|^(\d\d?)(\d\d)(\d{4})$/;
const EITHER_FIRST = /^(\d\d?)[-/ ](\d\d?)[-/ ](\d{4}|\d\d)$/;
const MONTH_IN_WORDS = /^(?:(\d\d?)\w{0,2}[-./ ]+([a-z]{3,9})|([a-z]{3,9})[-./ ]+(\d\d?)\w{0,2})[-.,/ ]+(\d{4}|\d\d)$/i;

/** The groups of the alternative that matched. */
const partsOf = (form: RegExp, cell: string): string[] | undefined =>
  form.exec(cell.replace(TIME_OF_DAY, ''))?.slice(1).filter(Boolean);

/** A year of two digits is the latest one that is not still to come. */
function fullYear(digits: string): number {
  const now = new Date().getFullYear();
  return digits.length > 2 ? Number(digits) : now - ((now - Number(digits)) % 100);
}

/** `YYYY-MM-DD`; the year alone where the list has zeros for the rest; `null` if there is no such day. */
function dateOf(digits = '', month = '0', day = '0'): string | null {
  const year = fullYear(digits);
  if (year < EARLIEST_YEAR || year > new Date().getFullYear() + 1 || Number(month) > MONTHS.length) return null;
  if (Number(month) === 0 || Number(day) === 0) return String(year);
  const date = new Date(Date.UTC(year, Number(month) - 1, Number(day)));
  return date.getUTCDate() === Number(day) ? date.toISOString().slice(0, 10) : null;
}

function withMonthInWords([first = '', second = '', year]: string[]): string | null {
  const [day, word] = /\d/.test(first) ? [first, second] : [second, first];
  const month = MONTHS.indexOf(word.slice(0, 3).toLowerCase()) + 1;
  return month > 0 ? dateOf(year, String(month), day) : null;
}

/** What a heading such as `Born (dd/mm/yyyy)` says, else what the dates show, unless they contradict each other. */
export function orderOf(heading: string, column: readonly string[]): DateOrder | undefined {
  if (/dd.mm.yy/i.test(heading)) return 'day-first';
  if (/mm.dd.yy/i.test(heading)) return 'month-first';
  const dates = column.map((cell) => partsOf(EITHER_FIRST, cell));
  const isDay = (place: number): boolean => dates.some((parts) => Number(parts?.[place]) > MONTHS.length);
  return isDay(0) === isDay(1) ? undefined : isDay(0) ? 'day-first' : 'month-first';
}

/** `undefined` for none and `null` for nonsense. A date that can be read two ways is refused. */
export function readDate(cell: string, order: DateOrder | undefined, line: number): string | undefined | null {
  if (isNothing(cell)) return undefined;
  const yearFirst = partsOf(YEAR_FIRST, cell);
  if (yearFirst) return dateOf(...yearFirst);
  const dayFirst = partsOf(DAY_FIRST, cell);
  if (dayFirst) return dateOf(...dayFirst.reverse());
  const inWords = partsOf(MONTH_IN_WORDS, cell);
  if (inWords) return withMonthInWords(inWords);
  const [first, second, year] = partsOf(EITHER_FIRST, cell) ?? [];
  if (year === undefined) return null;
  const [asDay, asMonth] = [dateOf(year, second, first), dateOf(year, first, second)];
  if (order) return order === 'day-first' ? asDay : asMonth;
  if (asDay === null || asMonth === null || asDay === asMonth) return asDay ?? asMonth;
  return refuseLine(
    line,
    `the date ${quote(cell)} may be ${asDay} or ${asMonth}. Say which comes first, day or month.`,
  );
}
