// The one reader of conditions on players, such as `rating<1800 or unrated, sex=w`. A condition is saved as its text.
import { quote, TournamentError } from '../model/errors.js';
import { ratingForPrizes } from '../model/rules/seeding.js';
import type { EventDetails, Player, Settings } from '../model/types/index.js';
import { asText } from '../model/values/index.js';
import { clausesOf, refuseTerm, type Sign, type Term } from './condition-terms.js';
import { dateText, readDate, readingsOf, yearOf, type CalendarDate } from './dates.js';
import { cellKey, cellOf, fieldAmong, fieldsOf, isNothing, refuseField } from './fields.js';
import { sexOf, titlesIn, titlesOf } from './people.js';

/** What a condition needs to know of an event. A `Tournament` is one. */
export interface ConditionEvent {
  /** The settings, which say which rating is in use. */
  readonly settings: Pick<Settings, 'seeding'> & Partial<Pick<Settings, 'scoring'>>;
  /** The details, whose dates give the year for an age that has no cut-off date. */
  readonly details: EventDetails;
  /** The players, whose fields say which columns exist. `School` means `club` only if there is no School column. */
  readonly players?: readonly Player[];
}

/** A condition on players, read for one event. */
export interface Condition {
  /** A name for the players who meet it, such as `under 1800 or unrated, women`. */
  words: string;
  /** Whether the player is known to meet it. A comparison is false for a player who has no value to compare. */
  holds(player: Player): boolean;
  /** Whether the player's data are too vague to decide, as a year of birth may be. `holds` is then false. */
  isOpen(player: Player): boolean;
  /** The error to throw when `isOpen` is true for this player and an answer is needed. */
  doubt(player: Player): TournamentError;
  /** Refuses a column that none of these players has, unless it is one that every event knows. */
  checkColumns(players: readonly Player[]): void;
}

/** `undefined` if the player's data are too vague to decide. */
type Verdict = boolean | undefined;

/** A parsed term. */
interface Test {
  words: string;
  judge: (player: Player) => Verdict;
  /** The column that it reads, if that is the entry list's own. */
  column?: string;
}

/** How each comparison reads, with `#` for the limit. */
const NUMBER_WORDS = {
  '=': '#',
  '!=': 'not #',
  '<': 'under #',
  '<=': '# and under',
  '>': 'over #',
  '>=': '# and over',
};
const DATE_WORDS = {
  '=': '#',
  '!=': 'not #',
  '<': 'before #',
  '<=': '# or earlier',
  '>': 'after #',
  '>=': '# or later',
};
const wordsFor = (table: Record<Sign, string>, { sign, value }: Term): string => table[sign].replace('#', () => value);

const NUMBER = /^-?\d+(?:\.\d+)?$/;
const isOrdering = ({ sign }: Term): boolean => sign !== '=' && sign !== '!=';

/**
 * Whether a value that is `lead` above the limit satisfies `sign`. `!=` is treated as `=`, and `readTest` negates it.
 */
const fits = (sign: Sign, lead: number): boolean =>
  (sign.startsWith('<') && lead < 0) || (sign.startsWith('>') && lead > 0) || (sign.endsWith('=') && lead === 0);

/**
 * The verdict on a value that is only known to lie in one of several ranges. Each range is given relative to the limit.
 */
function verdictOn(sign: Sign, ranges: readonly (readonly [number, number])[]): Verdict {
  const leads = ranges.flatMap(([low, high]) => (low < 0 && high > 0 ? [low, 0, high] : [low, high]));
  const answers = new Set(leads.map((lead) => fits(sign, lead)));
  return answers.size > 1 ? undefined : answers.has(true);
}

/** The first and the last day that a date can be, as numbers such as 20140901, whose differences count whole years. */
const firstDay = ({ year, month = 1, day = 1 }: CalendarDate): number => year * 10_000 + month * 100 + day;
const lastDay = ({ year, month = 12, day = 31 }: CalendarDate): number => firstDay({ year, month, day });

function datesIn(cell: string, past: boolean): CalendarDate[] {
  const dates = readingsOf(cell, { past });
  const year = yearOf(cell);
  return dates.length > 0 || year === undefined ? dates : [{ year }];
}

function compareDates(dates: readonly CalendarDate[], sign: Sign, limit: CalendarDate): Verdict {
  const lead = (day: number): number => Number(day > lastDay(limit)) - Number(day < firstDay(limit));
  return verdictOn(
    sign,
    dates.map((date) => [lead(firstDay(date)), lead(lastDay(date))]),
  );
}

function ratingTest(term: Term, { settings }: ConditionEvent): Test {
  const ratingOf = (player: Player): number | undefined => ratingForPrizes(player, settings) || undefined;
  if (term.value === '') return { words: term.text.toLowerCase(), judge: (player) => ratingOf(player) === undefined };
  if (!NUMBER.test(term.value)) refuseTerm(term.text, 'A rating is compared with a number.');
  return {
    words: `${isOrdering(term) ? '' : 'rating '}${wordsFor(NUMBER_WORDS, term)}`,
    judge: (player) => fits(term.sign, (ratingOf(player) ?? NaN) - Number(term.value)),
  };
}

/** The classes of US Chess, from the top. Each spans `CLASS_WIDTH` points, except the first. */
const CLASSES = ['senior master', 'master', 'expert', ...'abcdefghij'.split('')];
const TOP_CLASS = 2400;
const CLASS_WIDTH = 200;

/**
 * `class=B` means the ratings from 1600 to 1799. If a player has a Class column, as in a school list, that is used
 * instead.
 */
function classTest(term: Term, { settings }: ConditionEvent): Test | undefined {
  const place = CLASSES.indexOf(cellKey(term.value));
  if (place < 0 || isOrdering(term)) return undefined;
  const lowest = TOP_CLASS - place * CLASS_WIDTH;
  const limit = place === 0 ? Infinity : lowest + CLASS_WIDTH;
  const own = columnTest(term, []);
  const judge = (player: Player): Verdict => {
    if (fieldAmong(fieldsOf([player]), term.column) !== undefined) return own.judge(player);
    const rating = ratingForPrizes(player, settings) || NaN;
    return rating >= lowest && rating < limit;
  };
  return { words: own.words, judge };
}

function birthTest(term: Term): Test {
  const limit = readDate(term.value) ?? refuseTerm(term.text, 'Give a year, or a date as YYYY-MM-DD.');
  return {
    words: `born ${wordsFor(DATE_WORDS, term)}`,
    judge: (player) => compareDates(datesIn(cellOf(player, 'birthDate'), true), term.sign, limit),
  };
}

/** Without a cut-off date, an age is the one reached before 1 January of the event's year, as in FIDE's youth events. */
function cutOff({ on, text }: Term, { startDate, roundDates, endDate }: EventDetails): { day: number; words: string } {
  if (on) return { day: firstDay(on), words: `on ${dateText(on)}` };
  const year = yearOf(startDate) ?? yearOf(roundDates?.find(Boolean)) ?? yearOf(endDate);
  if (year !== undefined) return { day: lastDay({ year: year - 1 }), words: `at the start of ${year}` };
  const problem = `The condition ${quote(text)} needs a cut-off date, since the event has no start date.`;
  throw new TournamentError('invalid-argument', `${problem} Write it as ${quote(`${text} on YYYY-MM-DD`)}.`);
}

function ageTest(term: Term, { details }: ConditionEvent): Test {
  if (!/^\d{1,3}$/.test(term.value)) refuseTerm(term.text, 'An age is a whole number, as in age<14 on 2027-01-01.');
  const { day, words } = cutOff(term, details);
  const lead = (born: number): number => Math.floor((day - born) / 10_000) - Number(term.value);
  // Rating lists give only years, and rules that name 1 January mean whole years: nobody is taken to be born on that day.
  const earliest = (date: CalendarDate): number => firstDay(date) + Number(date.month === undefined);
  return {
    words: `age ${wordsFor(NUMBER_WORDS, term)} ${words}`,
    judge: (player) =>
      verdictOn(
        term.sign,
        datesIn(cellOf(player, 'birthDate'), true).map((date) => [lead(lastDay(date)), lead(earliest(date))]),
      ),
  };
}

function sexTest(term: Term): Test {
  const sex = (isOrdering(term) ? undefined : sexOf(term.value)) ?? refuseTerm(term.text, 'Write sex=w or sex=m.');
  return {
    words: wordsFor(NUMBER_WORDS, { ...term, value: sex === 'w' ? 'women' : 'men' }),
    judge: (player) => sexOf(player.sex) === sex,
  };
}

/** A FIDE title is found in any spelling, and among others that the player holds. */
function titleTest(term: Term): Test | undefined {
  const [title, ...others] = isOrdering(term) ? [] : titlesIn(term.value.replace(/\sor\s/gi, ' '));
  if (!title) return undefined;
  const titles = [title, ...others];
  return {
    words: `title ${wordsFor(NUMBER_WORDS, { ...term, value: titles.join(' or ') })}`,
    judge: (player) => titlesOf(player).some((held) => titles.includes(held)),
  };
}

/** The one number in a cell such as `5`, `5th` or `Year 5`. */
function numberIn(cell: string): number | undefined {
  if (NUMBER.test(cell)) return Number(cell);
  const [, number] = /^\D*(\d+(?:\.\d+)?)\D*$/.exec(cell) ?? [];
  return number === undefined ? undefined : Number(number);
}

/** Whether a cell is one of the values of `Hill or Vale`. A number is also found in a cell such as `5th`. */
function equalityTest({ value }: Term): (cell: string) => boolean {
  const values = [value, ...value.split(/\sor\s|\|/i)].map((it) => it.trim());
  const numbers = values.filter((it) => NUMBER.test(it)).map(Number);
  const keys = values.map(cellKey);
  return (cell) => keys.includes(cellKey(cell)) || numbers.some((number) => number === numberIn(cell));
}

/** The test for a cell that is not empty. A comparison with a number or a date is undecided if the cell has none. */
function cellTest(term: Term): { words: string; judge: (cell: string) => Verdict } {
  const { sign, value } = term;
  if (!isOrdering(term)) return { words: wordsFor(NUMBER_WORDS, term), judge: equalityTest(term) };
  const isNumber = NUMBER.test(value);
  const date = readDate(value);
  if (!isNumber && !date) refuseTerm(term.text, `Only a number or a date can follow ${sign}.`);
  const judge = (cell: string): Verdict => {
    const number = isNumber ? numberIn(cell) : undefined;
    if (number !== undefined) return fits(sign, number - Number(value));
    // A limit such as 2014 is a year as well as a number.
    const dates = datesIn(cell, false);
    if (date && dates.length > 0) return compareDates(dates, sign, date);
    return isNothing(cell) ? false : undefined;
  };
  return { words: wordsFor(isNumber ? NUMBER_WORDS : DATE_WORDS, term), judge };
}

function columnTest(term: Term, fields: readonly string[]): Test {
  const { words, judge } = cellTest(term);
  return {
    words: `${term.column} ${words}`,
    column: term.column,
    judge: (player) => {
      const field = fieldAmong([...fields, ...fieldsOf([player])], term.column);
      const cell = field === undefined ? '' : cellOf(player, field);
      return cell === '' ? false : judge(cell);
    },
  };
}

/** The fields that every event knows, even one in which nobody has them. */
const USUAL_FIELDS = ['rating', 'birthDate', 'sex', 'title', 'club', 'federation'];

function positiveTest(term: Term, event: ConditionEvent, fields: readonly string[]): Test {
  const field = fieldAmong([...USUAL_FIELDS, ...fields], term.column);
  // If the list has a column of ages, it is used, unless the term names a cut-off date.
  if (/^age$/i.test(term.column) && (term.on || field === undefined)) return ageTest(term, event);
  if (field === 'rating') return ratingTest(term, event);
  if (field === 'birthDate') return birthTest(term);
  if (field === 'sex') return sexTest(term);
  if (/^class$/i.test(term.column) && field === undefined) return classTest(term, event) ?? columnTest(term, fields);
  return (field === 'title' ? titleTest(term) : undefined) ?? columnTest(term, fields);
}

function readTest(term: Term, event: ConditionEvent, fields: readonly string[]): Test {
  const test = positiveTest(term, event, fields);
  if (term.sign !== '!=') return test;
  const judge = (player: Player): Verdict => {
    const verdict = test.judge(player);
    return verdict === undefined ? undefined : !verdict;
  };
  return { ...test, judge };
}

/**
 * Combines verdicts: `decisive` if any verdict is, or else undecided if any is. `true` makes this "or", and `false`
 * "and".
 */
function combined(verdicts: readonly Verdict[], decisive: boolean): Verdict {
  if (verdicts.includes(decisive)) return decisive;
  return verdicts.includes(undefined) ? undefined : !decisive;
}

/**
 * Reads clauses with commas or `and` between them, which must all hold. A clause is a term, or several with `or` between them.
 * A term is `rated`, `unrated`, or a comparison of `rating`, `born`, `age`, `sex`, `title` or any other column.
 */
export function readCondition(text: string, event: ConditionEvent): Condition {
  const fields = fieldsOf(event.players ?? []);
  const clauses = clausesOf(asText(text, 'A condition')).map((terms) => terms.map((it) => readTest(it, event, fields)));
  const judgeClause = (tests: readonly Test[], player: Player): Verdict =>
    combined(
      tests.map(({ judge }) => judge(player)),
      true,
    );
  const judge = (player: Player): Verdict =>
    combined(
      clauses.map((tests) => judgeClause(tests, player)),
      false,
    );
  return {
    words: clauses.map((tests) => tests.map(({ words }) => words).join(' or ')).join(', '),
    holds: (player) => judge(player) === true,
    isOpen: (player) => judge(player) === undefined,
    doubt(player) {
      const column = clauses.flat().find((test) => test.judge(player) === undefined)?.column;
      const hint =
        column === undefined
          ? 'Enter the date of birth in full'
          : `Their ${quote(column)} holds no number or date to compare`;
      return new TournamentError(
        'invalid-argument',
        (name) => `It is not known whether ${name(player.id)} meets the condition ${quote(text)}. ${hint}.`,
        { players: [player.id], remedy: 'updatePlayer' },
      );
    },
    checkColumns(players) {
      const known = [...USUAL_FIELDS, ...fieldsOf(players)];
      for (const { column } of clauses.flat()) {
        if (column !== undefined && fieldAmong(known, column) === undefined) refuseField(players, column);
      }
    },
  };
}
