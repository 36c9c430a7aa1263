// Events and players keep their dates as they were typed. This is the one place that reads them.
import { quote, TournamentError } from '../model/errors.js';
import { withoutAccents } from './people.js';

/** A date, as far as it is known. A date that has a day also has a month. */
export interface CalendarDate {
  readonly year: number;
  readonly month?: number;
  readonly day?: number;
}

/** Which part a date in figures begins with. */
export type PartOrder = 'day-first' | 'month-first' | 'year-first';

/** Hints on how to read a date, from the context in which it appears. */
export interface DateHints {
  /** The orders that are possible where the text itself does not tell, as in `03/04/26`. Default: all three. */
  readonly orders?: readonly PartOrder[];
  /** Reads a two-digit year as the latest one that is not in the future, as for a birth. Default: 1970 to 2069. */
  readonly past?: boolean;
}

const ORDERS: readonly PartOrder[] = ['day-first', 'month-first', 'year-first'];
const EARLIEST_YEAR = 1850;
const LATEST_YEAR = 2199;
const LONGEST_DATE = 80;

/** In English, German, French, Spanish, Portuguese, Italian and Dutch. Each may be cut to three letters or more. */
const MONTHS = [
  'january januar janvier enero janeiro gennaio januari',
  'february februar fevrier febrero fevereiro febbraio februari',
  'march marz mrz mars marzo marco maart mrt',
  'april avril abril aprile',
  'may mai mayo maio maggio mei',
  'june juni juin junio junho giugno',
  'july juli juillet julio julho luglio',
  'august aout agosto augustus',
  'september septembre septiembre setembro settembre',
  'october oktober octobre octubre outubro ottobre',
  'november novembre noviembre novembro',
  'december dezember decembre diciembre dezembro dicembre',
];
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* */;
const TIME_OF_DAY = /(?:(?<=\d)t|,? (?:at )?)\d\d?(?::\d\d.*|(?:\.\d\d)? ?[ap]\.?m\.?)$/;
const SPAN_OF_DAYS = /\b\d\d?\.? ?[–/-] ?\d\d?\b/;
const FILLER = /(?<=\d)(?:st|nd|rd|th|er)\b|\b(?:of|de)\b/g;

/** The year, month and day, as they are written. */
type Parts = readonly (string | undefined)[];

function monthNamed(word: string): string | undefined {
  const months = MONTHS.flatMap((names, index) => (` ${names}`.includes(` ${word}`) ? String(index + 1) : []));
  return word.length >= 3 && months.length === 1 ? months[0] : undefined;
}

function fullYear(digits: string, past: boolean): number {
  if (digits.length !== 2) return Number(digits);
  const latest = past ? new Date().getFullYear() : 2069;
  return latest - ((latest - Number(digits)) % 100);
}

/** Lists write zeros for a part that is not known. */
function dateOf([digits = '', monthDigits = '0', dayDigits = '0']: Parts, past: boolean): CalendarDate | undefined {
  const year = fullYear(digits, past);
  const month = Number(monthDigits);
  const day = Number(dayDigits);
  const isPlausible = year >= EARLIEST_YEAR && year <= LATEST_YEAR && month <= 12 && day <= 31;
  if (!isPlausible || monthDigits.length > 2 || dayDigits.length > 2) return undefined;
  if (month === 0 || day === 0) {
    // `00.00.00` is not a date, and neither is a day without its month.
    if (digits === '00' || day > 0) return undefined;
    return month === 0 ? { year } : { year, month };
  }
  return new Date(Date.UTC(year, month - 1, day)).getUTCDate() === day ? { year, month, day } : undefined;
}

/** A year, `19900517` or `17051990`. A spreadsheet drops the first zero of `01021990`. */
function partsOfOneNumber(digits: string): Parts[] {
  const yearFirst = /^(\d{4})(?:(\d\d)(\d\d))?$/.exec(digits)?.slice(1);
  const dayFirst = /^(\d\d?)(\d\d)(\d{4})$/.exec(digits)?.slice(1).reverse();
  return [yearFirst ?? [], dayFirst ?? []];
}

/** In lower case, without a weekday, a time of day or words such as "of", and with zeros for what is not known. */
const bareDate = (text: string): string =>
  withoutAccents(text).replace(WEEKDAY, '').replace(TIME_OF_DAY, '').replace(FILLER, '').replaceAll('?', '0');

/** Every way in which the words of a text can be a year, a month and a day. */
function possibleParts(given: string, orders: readonly PartOrder[]): Parts[] {
  const text = given.length > LONGEST_DATE ? '' : bareDate(given);
  if (!/^[a-z\d][a-z\d\s./,–-]*$/.test(text)) return [];
  const numbers = text.match(/\d+/g) ?? [];
  const [first = '', second, third] = numbers;
  const [word, otherWord] = text.match(/[a-z]+/g) ?? [];
  if (numbers.length > 3 || otherWord !== undefined) return [];
  if (word !== undefined) {
    const month = monthNamed(word);
    // `14-16 March` is three days of an unknown year, and not one day of 2016.
    if (month === undefined || third !== undefined || (text.includes(' ') && SPAN_OF_DAYS.test(text))) return [];
    return first.length === 4 ? [[first, month, second]] : [[second, month, first]];
  }
  if (second === undefined) return partsOfOneNumber(first);
  if (first.length === 4) return [numbers];
  if (third === undefined) return second.length === 4 ? [[second, first]] : [];

  // A date with dots never has the month first, whatever the rest of the list does.
  const hasDots = text.includes('.');
  const mayEndInYear = third.length === 4 || orders.some((order) => order !== 'year-first');
  const parts: Parts[] = [];
  if (hasDots ? mayEndInYear : orders.includes('day-first')) parts.push([third, second, first]);
  if (!hasDots && orders.includes('month-first')) parts.push([third, first, second]);
  if (orders.includes('year-first')) parts.push([first, second, third]);
  return parts;
}

/** Every date that a text can mean: two for `03/04/2026`, a bare year for `1990` or `1990/00/00`, none for `31.02.2026`. */
export function readingsOf(text = '', { orders = ORDERS, past = false }: DateHints = {}): CalendarDate[] {
  const dates = possibleParts(text, orders).flatMap((parts) => dateOf(parts, past) ?? []);
  return [...new Map(dates.map((date) => [dateText(date), date])).values()];
}

/** Whether a text has a day, a month and a year and nothing else, even if there is no such day: `30 February 2026`. */
export const isWrittenAsDate = (text: string): boolean =>
  possibleParts(text, ORDERS).some((parts) => parts.filter(Boolean).length === 3);

/** The date that a text means, if it can mean only one. */
export function readDate(text: string | undefined, hints?: DateHints): CalendarDate | undefined {
  const [date, other] = readingsOf(text, hints);
  return other ? undefined : date;
}

/** The date that a text means. One that is not a date or is ambiguous is refused; `what` begins that message. */
export function asDate(text: string, what: string, hints?: DateHints): CalendarDate {
  const dates = readingsOf(text, hints);
  const [date, other] = dates;
  if (date && !other) return date;
  const problem = date ? `is ambiguous: it may be ${dates.map((it) => dateText(it)).join(' or ')}` : 'is not a date';
  throw new TournamentError('invalid-argument', `${what} ${quote(text)} ${problem}. Write it as YYYY-MM-DD.`);
}

/** The year of a text that gives it in full, even if the rest is ambiguous or cannot be read. */
export function yearOf(text = ''): number | undefined {
  if (/^\d{7,8}$/.test(text)) return readDate(text)?.year;
  return Number(/(?<!\d)(?:19|20)\d\d(?!\d)/.exec(text)?.[0]) || undefined;
}

/** `2026-03-14`. A part that is not known is left out, unless `unknown` stands for it: `1990/00/00`, `2026.03.??`. */
export function dateText({ year, month, day }: CalendarDate, separator = '-', unknown?: string): string {
  const rest = [month, day].flatMap((part) => (part === undefined ? (unknown ?? []) : String(part).padStart(2, '0')));
  return [year, ...rest].join(separator);
}

/** `6 March 2027`, `5–7 March 2027` or `27 February – 1 March 2027`. */
export function daysInWords(first: CalendarDate, last = first): string {
  const partsOf = ({ year, month = 0, day }: CalendarDate): string[] => {
    const name = MONTHS[month - 1]?.split(' ', 1)[0]?.replace(/^./, (letter) => letter.toUpperCase());
    return [day, name, year].flatMap((part) => (part === undefined ? [] : String(part)));
  };
  const from = partsOf(first);
  const to = partsOf(last);
  const own = from.length === to.length ? from.slice(0, from.findLastIndex((part, at) => part !== to[at]) + 1) : from;
  if (own.length === 0) return to.join(' ');
  return `${own.join(' ')}${own.length === 1 ? '–' : ' – '}${to.join(' ')}`;
}

/** `14:30`, `14:30:00`, `2pm` or `2.30 pm` at the end of a text. A time with a time zone does not match. */
const CLOCK = /(?:^|(?<=\d)t|,? (?:at )?)(\d\d?)(?::(\d\d)(?::00)?|(?:[:.](\d\d))? ?([ap])\.?m\.?)$/i;

/** Splits a text into its day, as written, and any time of day at its end, as `14:30`. */
export function splitTime(given: string): { day: string; time?: string } {
  const text = given.trim();
  const match = text.length > LONGEST_DATE ? null : CLOCK.exec(text);
  if (!match) return { day: text };
  const [, digits, plainMinutes, otherMinutes = '00', half] = match;
  const minutes = plainMinutes ?? otherMinutes;
  if (Number(digits) > (half ? 12 : 23) || Number(minutes) > 59) return { day: text };
  const hours = half ? (Number(digits) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(digits);
  return { day: text.slice(0, match.index), time: `${String(hours).padStart(2, '0')}:${minutes}` };
}

const INSTANT =
  /^(\d{4}-\d\d-\d\d)T(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?(?:Z|[+-](?:0\d|1[0-4]):[0-5]\d)$/;

/** Whether a text is one moment anywhere in the world: ISO 8601 with `Z` or an offset, as `Date.parse` reads it. */
export const isInstant = (text: string): boolean => readDate(INSTANT.exec(text)?.[1])?.day !== undefined;
