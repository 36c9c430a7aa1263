// An event keeps its dates as they were typed.

/** A date, as far as it is known. */
export interface CalendarDate {
  readonly year: number;
  readonly month?: number;
  readonly day?: number;
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const YEAR = /(?<!\d)(?:19|20)\d\d(?!\d)/;

/** The year of a date that gives it in full. */
export function yearOf(text = ''): number | undefined {
  const [year] = YEAR.exec(text) ?? /^(?:19|20)\d\d(?=\d{4}$)/.exec(text) ?? [];
  return year === undefined ? undefined : Number(year);
}

function dateOf(year: number, month = 0, day = 0): CalendarDate[] {
  if (month < 1 || month > 12 || day > 31) return [];
  return [day === 0 ? { year, month } : { year, month, day }];
}

function fullReadings(text: string, year: number): CalendarDate[] {
  const rest = text.replace(String(year), ' ');
  const [first, second] = (rest.match(/\d\d?/g) ?? []).map(Number);
  const named = MONTHS.findIndex((month) => new RegExp(`\\b${month}`, 'i').test(text)) + 1;
  if (named > 0) return dateOf(year, named, first);
  if (text.startsWith(String(year))) return dateOf(year, first, second);
  if (second === undefined) return [];
  // Nobody who writes dots puts the month first.
  const monthFirst = text.includes('.') || first === second ? [] : dateOf(year, first, second);
  return [...dateOf(year, second, first), ...monthFirst];
}

/** What a text can mean: two dates for `03/04/2026`, a bare year where no more can be read, or nothing. */
export function readingsOf(given = ''): CalendarDate[] {
  const text = given.trim();
  const year = yearOf(text);
  if (year !== undefined) {
    const readings = fullReadings(text, year);
    return readings.length > 0 ? readings : [{ year }];
  }
  // TRF's round dates are YY/MM/DD.
  const [, short, month, day] = (/^(\d\d)\/(\d\d)\/(\d\d)$/.exec(text) ?? []).map(Number);
  return short === undefined ? [] : dateOf(2000 + short, month, day);
}
