// The byes that entrants ask for: in a column that lists their rounds, or in a column for each round.
import { MAX_ROUNDS, quote } from '../core/index.js';
import { isNothing } from '../text/fields.js';
import { isWrittenAsDate } from '../text/dates.js';
import { keyOf, LONGEST_HEADING } from '../text/headings.js';
import { nameWords, withoutAccents } from '../text/people.js';
import type { Row } from './rows.js';
import type { Table } from './table.js';
import type { EntryBye, EntryColumn, EntryWarning } from './types.js';
import { tidy } from './values.js';

type Kind = EntryBye['kind'];

/** One bye of a row. */
export type AskedBye = Pick<EntryBye, 'round' | 'kind'>;

const BYE = 'byes?|hpbs?|zpbs?|freilose?';
const ROUND = 'rounds?|rnds?|rds?|r|runden?|rondes?|rondas?|rodadas?';
const LONGEST_CELL = 300;

const anyOf = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join('|')})$`);

/**
 * Lower-cases a text, and replaces each way of writing a bye's value with a word, so that every remaining number is a
 * round.
 */
const withKindsInWords = (text: string): string =>
  withoutAccents(tidy(text).replaceAll('½', ' half '))
    .replace(/(?<![\d,./])(?:1\/2|0?[.,]5)(?=[ -]*(?:points?|pts?|byes?)\b)|(?<=\()(?:1\/2|0?[.,]5)(?=\))/g, ' half ')
    .replace(/(?<![\d,./])0(?=[ -]*(?:points?|pts?|byes?)\b)|(?<=\()0(?=\))/g, ' zero ')
    .replace(/(?<![\d,./])1[ -]*(?:points?|pts?)\b/g, ' full ');

function kindNamed(word: string): Kind | undefined {
  if (/^(?:half|h|hpbs?|halfpoint)$/.test(word)) return 'half-bye';
  return /^(?:zero|z|zpbs?|zeropoint)$/.test(word) ? 'zero-bye' : undefined;
}

/** What a heading says about the byes under it. */
interface ByeHeading {
  kind: Kind;
  /** Present if the column is for one round. */
  round?: number | undefined;
  /** `Bye 2` may be round 2, or the second bye. */
  mayCountByes?: boolean;
}

const HEADING_OF_ROUND = new RegExp(`^(?:\\D* )?(${ROUND})? ?(\\d{1,3})(?: \\D*)?$`);

function byeHeading(heading: string): ByeHeading {
  // A remark such as (max. 2) or (Saturday 10:00) names no round, but a form's grid has its rounds in square brackets.
  const text = withKindsInWords(heading.slice(0, LONGEST_HEADING));
  const isRound = new RegExp(`^\\((?:${ROUND})\\.? ?\\d+\\)$`);
  const main = text.replace(/\([^)]*\)/g, (remark) => (isRound.test(remark) ? remark : ' '));
  const words = nameWords(main.replace(/bye(?=r?\d|rd|round)|(?<=\d)(?=bye)/g, '$& ')).join(' ');
  const kinds = new Set(nameWords(text).flatMap((word) => kindNamed(word) ?? []));
  const kind = kinds.has('zero-bye') && kinds.size === 1 ? 'zero-bye' : 'half-bye';
  const [, , digits] = HEADING_OF_ROUND.exec(words) ?? [];
  const isLimit = /\b(?:max|maximum|up to|most|not|no|except|before|until|after)\b/.test(words);
  if (digits === undefined || isLimit || Number(digits) === 0) return { kind };
  return { kind, round: Number(digits), mayCountByes: !new RegExp(`\\b(?:${ROUND}) ?\\d`).test(words) };
}

/** Whether a heading asks for byes, and not for how many someone has, or why. */
export function isByeHeading(heading: string): boolean {
  const text = withoutAccents(heading.slice(0, LONGEST_HEADING).replace(/(?<=[a-z])(?=[A-Z])|_/g, ' '));
  const isAboutByes = /\b(?:(?:number|no\.?|#) of|how many|count|total|reason|why|fees?|taken|used|allowed)\b|^# ?bye/;
  const main = text.split(/[(?]/, 1)[0] ?? '';
  return new RegExp(`(?<![a-z])(?:${BYE})(?:${ROUND})?(?![a-z])`).test(text) && !isAboutByes.test(main);
}

const NO = anyOf(
  'no?|nein|non|nee|false|falsch|faux|nobyes?|noneneeded|nonerequired|nothanks|not(?:needed|required)|keine?',
);
const YES = anyOf('x|y|yes|yesplease|ja?|oui|si|sim|true|wahr|vrai|checked|bye|b|requested');

const isTicked = (cell: string): boolean => /^[✓✔✅☑☒✗✘×*+]\ufe0f?$/u.test(cell) || YES.test(keyOf(cell));

/** A cell of only symbols means "none" if they are dashes or an empty box, but not if it is `?`. */
const saysNone = (cell: string): boolean =>
  keyOf(cell) === '' ? /^[-–—/.☐]*$/.test(cell) : isNothing(cell) && !/^(?:tb[cd]|unknown)$/.test(keyOf(cell));

const isDeclined = (cell: string): boolean => saysNone(cell) || NO.test(keyOf(cell));

const NUMBER_WORDS = ['one first', 'two second', 'three third', 'four fourth', 'five fifth', 'six sixth'];
const FILLER = anyOf(BYE, ROUND, 'points?|pts?|in|for|the|only|please|pls|yes|requested|[().:#!-]');
const SEPARATOR = anyOf('and|und|et|en|y|e|[,;&+/|]');
const WEEKDAY = '(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\\b';
const PART_OF_DAY = '(?:morning|afternoon|evening|night|[ap]m|\\d\\d?(?:[:.]\\d\\d)? ?[ap]m|\\d\\d?:\\d\\d)';
/** A form's choices say when each round is: `Round 1 (Friday evening)`, `Round 3 - Sat 2pm`. */
const WHEN = new RegExp(`(?<=\\d) ?(?:\\(${WEEKDAY}[^)]*\\)|[-–:]? ?${WEEKDAY}(?: ${PART_OF_DAY})?)`, 'g');

/** The rounds of `3`, `1-3` or `third`. */
function roundsNamed(word: string): number[] | undefined {
  const spelt = NUMBER_WORDS.findIndex((words) => words.split(' ').includes(word));
  if (spelt >= 0) return [spelt + 1];
  const [, first, last = first] = /^([1-9]\d*)(?:-([1-9]\d*))?$/.exec(word) ?? [];
  const count = Number(last) - Number(first) + 1;
  if (!(count >= 1 && Number(last) <= MAX_ROUNDS)) return undefined;
  return Array.from({ length: count }, (_, index) => Number(first) + index);
}

/**
 * Whether a spreadsheet has turned `1-3`, `1/3` or `1,10` into a date, a day number or a decimal without its last zero.
 * The original rounds cannot then be recovered.
 */
function isMangled(cell: string): boolean {
  const [, whole, decimals] = /^(\d+)\.(\d+)$/.exec(cell) ?? [];
  if (whole !== undefined) return Number(decimals) > 0 && Number(decimals) <= Number(whole);
  return /^\d+([-/.])\d+\1\d{2,4}\b/.test(cell) && isWrittenAsDate(cell);
}

/** Numbers that may not be rounds: a half, a time, a date in brackets after a round, or a range with a missing end. */
const DOUBTFUL_NUMBER = /(?<![\d/])1\/2(?![\d/])|\d:\d|\d ?\([^)]*\d|^-\d|\d ?[-+]$/;

/**
 * The byes in `R1, R3`, `1 and 3`, `1-3`, `1z 4` or `half in round 2`, or `undefined` unless every word is understood.
 */
function listedByes(cell: string, usual: Kind): AskedBye[] | undefined {
  if (cell.length > LONGEST_CELL || isMangled(cell)) return undefined;
  const text = withKindsInWords(cell.replace(/^="(.*)"$|^'/, '$1').replace(/^(\d+)[.,]0+$/, '$1'))
    .replace(WHEN, ' ')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/g, '')
    .replace(new RegExp(`(?<=\\d) ?(?:[-–—]|to|through|thru|bis) ?(?:${ROUND})?\\.? ?(?=\\d)`, 'g'), '-');
  if (DOUBTFUL_NUMBER.test(text)) return undefined;
  const byes: AskedBye[] = [];
  let kind = usual;
  // A kind that follows some rounds, as in `1z`, applies to them. A kind that comes first applies until the next kind.
  let kindsComeFirst = false;
  let latest: AskedBye[] = [];
  let lacksRound = true;
  for (const word of text.match(/\d+(?:-\d+)?|\p{L}+|\S/gu) ?? []) {
    const rounds = roundsNamed(word);
    const named = kindNamed(word);
    if (rounds) {
      latest = rounds.map((round) => ({ round, kind }));
      byes.push(...latest);
      lacksRound = false;
    } else if (named && latest.length > 0 && !kindsComeFirst) {
      for (const bye of latest) bye.kind = named;
    } else if (named) {
      kind = named;
      kindsComeFirst = true;
      lacksRound = true;
    } else if (SEPARATOR.test(word)) {
      latest = [];
      kindsComeFirst = false;
      // The letter of `Z1, 3` belongs to one round.
      if (/\b[hz]\d/.test(text)) kind = usual;
    } else if (!FILLER.test(word)) return undefined;
  }
  // `1 bye` and `two byes` say how many.
  const isCount =
    /^\w+ (?:half |zero |point )*byes?\b/.test(nameWords(text).join(' ')) && /^(?:\d+|one|two|three) /.test(text);
  return lacksRound || isCount ? undefined : byes;
}

/** The bye of a cell in the column of one round: a tick, what the bye is worth, or the round again. */
function markedBye(cell: string, round: number, usual: Kind): AskedBye[] | undefined {
  if (isTicked(cell) || /^1(?:[.,]0+)?$/.test(cell)) return [{ round, kind: usual }];
  if (/^(?:0?[.,]50?|1\/2)$/.test(cell)) return [{ round, kind: 'half-bye' }];
  const byes = listedByes(cell, usual) ?? listedByes(`${cell} round ${round}`, usual);
  return byes?.length === 1 && byes[0]?.round === round ? byes : undefined;
}

/** What a row asks for, and what of it could not be read. */
export interface RowByes {
  byes: AskedBye[];
  warnings: EntryWarning[];
}

/** Returns the reader of a row's byes, which come in the order of their rounds. */
export function byeReader({ rows }: Table, all: readonly EntryColumn[]): (row: Row) => RowByes {
  const columns = all.filter(({ field }) => field === 'byes').map((it) => ({ ...it, ...byeHeading(it.heading) }));
  const cellOf = ({ cells }: Row, { position }: EntryColumn): string => tidy(cells[position - 1] ?? '');
  // `Bye 1` and `Bye 2` mean the first and the second bye if either column names a round other than its own number.
  const areCounted = columns.some(
    (column) =>
      column.mayCountByes &&
      rows.some((row) => {
        const cell = cellOf(row, column);
        return cell !== '1' && listedByes(cell, column.kind)?.some(({ round }) => round !== column.round);
      }),
  );

  return (row) => {
    const kinds = new Map<number, Kind>();
    const unread: typeof columns = [];
    for (const column of columns) {
      const cell = cellOf(row, column);
      if (isDeclined(cell)) continue;
      const round = column.mayCountByes && areCounted ? undefined : column.round;
      const byes = round === undefined ? listedByes(cell, column.kind) : markedBye(cell, round, column.kind);
      const isClear = byes?.every((bye) => {
        const rivals = [kinds.get(bye.round), ...byes.map((it) => (it.round === bye.round ? it.kind : undefined))];
        return rivals.every((kind) => kind === undefined || kind === bye.kind);
      });
      if (byes && isClear) for (const bye of byes) kinds.set(bye.round, bye.kind);
      else unread.push(column);
    }
    // A form may ask first whether a bye is wanted, and then for which round.
    const warnings = unread
      .filter((column) => kinds.size === 0 || !isTicked(cellOf(row, column)))
      .map((column): EntryWarning => {
        const where = `Line ${row.line}: ${quote(cellOf(row, column))} under ${quote(column.heading || 'byes')}`;
        const advice =
          column.round === undefined || areCounted
            ? 'Write the rounds as in "R1, R3", which no spreadsheet takes for a date or a number.'
            : 'Write x for a bye, or z for one of zero points.';
        return {
          code: 'unread-bye',
          line: row.line,
          message: `${where} does not say clearly which bye is wanted. ${advice}`,
        };
      });
    const byes = Array.from(kinds, ([round, kind]) => ({ round, kind })).sort((a, b) => a.round - b.round);
    return { byes, warnings };
  };
}
