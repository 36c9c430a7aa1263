// Dates as people write them, in the one form that TRF has.

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

const YEAR_FIRST = /^(\d{4})[-/.] ?(\d\d?)[-/.] ?(\d\d?)(?:[T ]\d\d:.*)?$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)[-/.] ?(\d{4})$/;
const NAMED_MONTH = /^(?:(\d\d?)\.? )?([a-z]{3})[a-z]{0,6}\.? (?:(\d\d?),? )?(\d{4})$/i;

function partsOf(text: string): (string | number | undefined)[] | undefined {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return yearFirst.slice(1);
  const [, first, separator, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year) {
    // Whoever writes dots puts the day first. Otherwise only a number over 12 tells.
    if (separator === '.' || Number(first) > 12 || Number(first) === Number(second)) return [year, second, first];
    return Number(second) > 12 ? [year, first, second] : undefined;
  }
  const [, dayBefore, name = '', dayAfter, namedYear] = NAMED_MONTH.exec(text) ?? [];
  const month = MONTHS.indexOf(name.toLowerCase()) + 1;
  return month > 0 ? [namedYear, month, dayBefore ?? dayAfter] : undefined;
}

/** `YYYY/MM/DD`, unless the text is no date or can be read in two ways, as `01/02/2026` can. */
export function standardDate(text: string): string | undefined {
  const [year, month, day] = (partsOf(text.trim()) ?? []).map(Number);
  if (!year || !(Number(month) <= 12 && Number(day) <= 31)) return undefined;
  return [year, month, day].map((part) => String(part).padStart(2, '0')).join('/');
}
