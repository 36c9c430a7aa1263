// Formats texts, numbers and dates for a file's columns. A stray line break or column would corrupt the file, so users'
// text is cleaned, and a note keeps whatever the columns cannot hold.
import { compact, type EventDetails, type Player } from '../core/index.js';
import { dateText, readDate, yearOf } from '../text/dates.js';
import { sexOf, titlesIn } from '../text/people.js';
import { LAYOUT, type Columns } from './layout.js';

/** Control characters, the Unicode line and paragraph separators, and lone surrogates. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]+/gu;
/** Programs disagree on whether a character beyond the basic plane takes one column or two. */
const ASTRAL = /[\u{10000}-\u{10ffff}]/gu;

/** The text on one line. */
export const oneLine = (text: string): string => text.replace(UNPRINTABLE, ' ').trim();

export const widthOf = ({ from, to }: Columns): number => to - from + 1;

/** As much of the text as the field holds. */
export const fitted = (text: string, field: Columns): string =>
  oneLine(text).normalize('NFC').replace(ASTRAL, '?').slice(0, widthOf(field)).trim();

/** The text if it fits the field completely, and otherwise `''`, because a truncated code would be a different code. */
export function whole(text: string, field: Columns): string {
  const held = fitted(text, field);
  return held === text || held === oneLine(text) ? held : '';
}

/**
 * Formats a number with all its decimals, and at least one. It rounds to fewer if the field is too narrow, and returns
 * `''` if even the whole part is too wide.
 */
export function decimal(value: number, field: Columns): string {
  const needed = Math.max(1, String(value).split('.')[1]?.length ?? 0);
  for (let places = Math.min(needed, widthOf(field)); places >= 0; places--) {
    const text = value.toFixed(places);
    if (text.length <= widthOf(field)) return text;
  }
  return '';
}

/** Whether the field holds the number exactly. */
export const holds = (field: Columns, value: number): boolean => Number.parseFloat(decimal(value, field)) === value;

export type Detail = 'sex' | 'title' | 'name' | 'rating' | 'federation' | 'fideId' | 'birthDate';

type DetailColumns = readonly (readonly [Detail, Columns])[];

const PERSON_DETAILS = ['sex', 'title', 'name', 'rating', 'federation', 'fideId', 'birthDate'] as const;
const DETAIL_COLUMNS: Record<'person' | 'team', DetailColumns> = /* @__PURE__ */ (() => ({
  person: PERSON_DETAILS.map((detail) => [detail, LAYOUT.person[detail]]),
  team: [
    ['name', LAYOUT.team.name],
    ['rating', LAYOUT.team.strength],
  ],
}))();

/** The details that the record of a person or of a team has, in the order of their columns. */
export const detailColumns = (record: 'person' | 'team'): DetailColumns => DETAIL_COLUMNS[record];

/** What stands in those columns. */
export const detailTexts = (record: 'person' | 'team', player: Player): string[] =>
  detailColumns(record).map(([detail, field]) => detailText(player, detail, field));

/** `YYYY/MM/DD`, with zeros for a part that is not known. Nothing unless the text can mean only one date. */
export function standardDate(text: string): string | undefined {
  const date = readDate(text);
  return date && dateText(date, '/', '00');
}

/**
 * Other programs refuse a date of birth in any other form, so an unreadable date is reduced to its year or left out.
 */
function birthDateText(text: string): string {
  const year = yearOf(text);
  const date = readDate(text, { past: true }) ?? (year === undefined ? undefined : { year });
  return date ? dateText(date, '/', '00') : '';
}

/** Other programs stop at a rating or a FIDE number that is not a whole number. */
export function detailText(player: Omit<Player, 'id'>, detail: Detail, field: Columns): string {
  const text = String(player[detail] ?? '');
  if (text === '') return text;
  if (detail === 'birthDate') return birthDateText(text);
  if (detail === 'name') return fitted(text, field);
  if (detail === 'sex') return sexOf(text) ?? '';
  if (detail === 'title') return titlesIn(text, player.sex)[0] ?? whole(text, field);
  if (detail === 'federation') return whole(text, field);
  const digits = detail === 'rating' ? String(Math.round(Number(text))) : text;
  return /^0*[1-9]\d*$/.test(digits) ? whole(digits, field) : '';
}

/** Record 132 has `YY/MM/DD`. A short date without a full year stays as it is, since it may have come from such a record. */
export function roundDateText(text: string): string {
  const field = LAYOUT.dates.date;
  const date = oneLine(text).length > widthOf(field) || /\d{4}/.test(text) ? readDate(text) : undefined;
  return date?.day === undefined ? whole(oneLine(text), field) : dateText(date, '/').slice(2);
}

/** An event's first and last day. */
export type EventDays = Pick<EventDetails, 'startDate' | 'endDate'>;

/** Supplies a missing start or end date from the first or last round, if that round has an exact day and a full year. */
export function impliedDates({ startDate, endDate, roundDates = [] }: EventDetails, rounds: number): EventDays {
  const dayOf = (round: number): string | undefined => {
    const text = roundDates[round - 1] ?? '';
    return yearOf(text) && readDate(text)?.day ? standardDate(text) : undefined;
  };
  return compact({
    startDate: startDate?.trim() ? undefined : dayOf(1),
    endDate: endDate?.trim() ? undefined : dayOf(rounds),
  });
}
