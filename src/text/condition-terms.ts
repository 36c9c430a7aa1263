// The grammar of a condition on players. A saved condition is checked only against this, since its columns may no
// longer exist.
import { quote, TournamentError } from '../model/errors.js';
import { asDate, type CalendarDate } from './dates.js';

/** How a term compares. */
export type Sign = '=' | '!=' | '<' | '<=' | '>' | '>=';

/** One comparison, such as `grade<=5`. `rated` and `unrated` compare the rating with an empty value. */
export interface Term {
  /** As it was typed, for messages. */
  text: string;
  column: string;
  sign: Sign;
  value: string;
  /** The day on which an age is taken. */
  on?: Required<CalendarDate>;
}

const LONGEST_CONDITION = 500;

/**
 * A comma, `and` or `or` separates two terms only if there is a term on each side, since a column's heading or a club's
 * name may contain one too.
 */
function between(mark: string, word: string): RegExp {
  const parting = `${mark}|\\s${word}\\s`;
  const afterTerm = '(?<=(?:[<>=]|\\b(?:un)?rated\\b).*)';
  const termFollows = `(?=(?:(?!${parting})[^<>=])+[<>=]|\\s*(?:un)?rated\\s*(?:[,|]|(?:and|or)\\s|$))`;
  return new RegExp(`(?:${mark}|${afterTerm}\\s${word}\\s)${termFollows}`, 'i');
}

const BETWEEN_CLAUSES = between(',', 'and');
const BETWEEN_TERMS = between('\\|', 'or');

/** Refuses a term. `why` is a sentence. */
export function refuseTerm(text: string, why: string): never {
  throw new TournamentError('invalid-argument', `The condition ${quote(text)} cannot be read. ${why}`);
}

function readTerm(text: string): Term {
  if (/^(un)?rated$/i.test(text)) return { text, column: 'rating', sign: /^un/i.test(text) ? '=' : '!=', value: '' };
  const [, column = '', sign, value = ''] = /^([^<>=]*?)\s*([<>!]=|[<>=])\s*([^<>=]*)$/.exec(text) ?? [];
  if (!column || !value) refuseTerm(text, 'Compare a column with a value, as in rating<1800, born>=2014 or sex=w.');
  const term = { text, column, sign: sign as Sign, value };
  const [, years, date] = (/^age$/i.test(column) && /^(\S+)\s+(?:on|at)\s+(.+)$/i.exec(value)) || [];
  if (years === undefined || date === undefined) return term;
  const { year, month, day } = asDate(date, 'The cut-off date');
  if (month === undefined || day === undefined) refuseTerm(text, 'Give the cut-off date in full, as YYYY-MM-DD.');
  return { ...term, value: years, on: { year, month, day } };
}

/** The clauses of a condition, which must all hold. A clause holds if any of its terms does. */
export function clausesOf(text: string): Term[][] {
  if (text.length > LONGEST_CONDITION) refuseTerm(text, `It has more than ${LONGEST_CONDITION} characters.`);
  return text.split(BETWEEN_CLAUSES).map((clause) => clause.split(BETWEEN_TERMS).map((term) => readTerm(term.trim())));
}
