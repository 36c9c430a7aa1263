// A time control as US Chess spells it, and the rating system that it belongs to.
import { quote } from '../core/index.js';
import { SECTION_FIELDS, type Checker, type Row } from './fields.js';

/** `;d5`, ` delay 5`, `+30` or `;inc/30`, at the end. */
const BONUS = /[;, ]*(?:(d|delay)|\+|inc|increment)[/ ]*(\d{1,3}) ?(?:s|secs?|seconds)?$/;
/** `40/90`. */
const PERIOD = /^(\d{1,2})\/(\d{1,3})$/;
/** `G/60`, `SD/30` or a bare number of minutes. */
const LAST_PERIOD = /^(?:(?:g|game|sd)\/?)?(\d{1,3})$/;

/**
 * The shortest time control of each rating system, as minutes plus seconds of delay or increment. Blitz has no letter.
 */
const REGULAR = 66;
const DUAL = 30;
const QUICK = 11;
const BLITZ = 5;
/** In `40/2, SD/1` the figures are hours, and in `180+2` they are seconds. Both are refused, not guessed. */
const FEWEST_MINUTES = 3;
const MOST_BARE_MINUTES = 179;

function read(given: string): { text: string; total: number } | undefined {
  const typed = given.trim().toLowerCase().replace(/\s+/g, ' ');
  const [bonus = '', delay, seconds = '0'] = BONUS.exec(typed) ?? [];
  const parts = typed
    .slice(0, typed.length - bonus.length)
    .replace(/ ?min(?:utes|s)?\b/g, '')
    .split(/[,; ]+/);
  const lastPart = parts.pop() ?? '';
  const last = Number(LAST_PERIOD.exec(lastPart)?.[1]);
  const periods = parts.map((part) => PERIOD.exec(part) ?? []);
  const minutes = [...periods.map((period) => Number(period[2])), last];
  if (!minutes.every((each) => each >= FEWEST_MINUTES) || Number(lastPart) > MOST_BARE_MINUTES) return undefined;
  const main = [...parts, `${parts.length > 0 ? 'SD' : 'G'}/${last}`].join(',');
  return {
    text: `${main};${delay !== undefined || bonus === '' ? 'd' : '+'}${Number(seconds)}`,
    total: minutes.reduce((sum, each) => sum + each, Number(seconds)),
  };
}

/** The two fields of a section that its time control fills. */
export function timeControlFields(given: string | undefined, check: Checker): Row {
  const control = given !== undefined && given.length <= 2 * SECTION_FIELDS.TIMECTL ? read(given) : undefined;
  if (!control || control.text.length > SECTION_FIELDS.TIMECTL) {
    const problem = given?.trim() ? `${quote(given)} cannot be read` : 'is missing';
    check.error(`The time control ${problem}. Write it like G/60;d5, G/90;+30 or 40/90,SD/30;d5.`);
    return {};
  }
  const { text, total } = control;
  if (total < BLITZ) check.error(`The time control ${text} is too fast to be rated.`);
  else if (total < QUICK) check.warn(`${text} is blitz, which the report marks as quick. Check it after the upload.`);
  return { TIMECTL: text, R_SYSTEM: ratingSystem(total) };
}

function ratingSystem(total: number): string {
  if (total >= REGULAR) return 'R';
  return total >= DUAL ? 'D' : 'Q';
}
