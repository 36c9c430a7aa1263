// The fields of format 2C, and the checks that fit a value into a field or report why it does not fit.
import { compact, quote } from '../core/index.js';
import { readDate, splitTime, type CalendarDate } from '../text/dates.js';
import { nameKey } from '../text/people.js';
import type { DbfFinding } from './types.js';

// prettier-ignore
export const EVENT_FIELDS = {
  FORMAT: 5, PROGRAM: 10, EVENT_ID: 12, NAME: 35, TOT_SECT: 2, BEG_DATE: 8, END_DATE: 8, AFF_ID: 8,
  CITY: 21, STATE: 2, ZIPCODE: 10, COUNTRY: 21, SENDCROS: 1, CTD_ID: 8, ATD_ID: 8, OTHER_TD: 255,
};

// prettier-ignore
export const SECTION_FIELDS = {
  EVENT_ID: 12, SEC_NUM: 2, SEC_NAME: 30, R_SYSTEM: 1, TIMECTL: 40, CTD_ID: 8, ATD_ID: 8, TRN_TYPE: 1,
  TOT_RNDS: 2, LST_PAIR: 4, BEG_DATE: 8, END_DATE: 8, SCH_LVL: 1, GR_PRIX: 1, GP_PTS: 3, FIDE: 1,
};

/** A field of `ROUND_WIDTH` follows these for each round. */
export const PLAYER_FIELDS = { EVENT_ID: 12, SEC_NUM: 2, PAIR_NUM: 4, MEM_ID: 8, NAME: 30, STATE: 2, RATING: 4 };
export const ROUND_WIDTH = 7;

export const roundField = (index: number): string => `RND${String(index + 1).padStart(2, '0')}`;

/** A record, by the names of its fields. */
export type Row = Record<string, string>;

/** The pattern that a code must match, and its description for a message. */
type Shape = readonly [pattern: RegExp, words: string];

export const MEMBER_ID: Shape = [/^\d{8}$/, 'eight digits'];
export const AFFILIATE_ID: Shape = [/^[A-Z]\d{7}$/, 'a letter and seven digits, such as A1234567'];
export const STATE: Shape = [/^[A-Z]{2}$/, 'two letters, such as TX'];
export const ZIP_CODE: Shape = [/^\d{5}(?:-\d{4})?$/, 'five digits, or five and four'];
export const LETTER: Shape = [/^[A-Z]$/, 'one letter'];

/** The letters of a text without their accents, in the case that they had. */
const plainLetters = (text: string): string =>
  text.replace(/[^ -~]/gu, (letter) => (/\p{Lu}/u.test(letter) ? nameKey(letter).toUpperCase() : nameKey(letter)));

/** Fits values into fields, and keeps a finding for each that is missing, wrong or changed. `what` begins a message. */
export class Checker {
  readonly findings: DbfFinding[];
  readonly #shortens: boolean;
  readonly #subject: Pick<DbfFinding, 'section' | 'player'>;

  constructor(shortens: boolean, findings: DbfFinding[] = [], subject: Pick<DbfFinding, 'section' | 'player'> = {}) {
    this.findings = findings;
    this.#shortens = shortens;
    this.#subject = subject;
  }

  /** A checker that adds to the same findings, about one section or player. */
  about(subject: Pick<DbfFinding, 'section' | 'player'>): Checker {
    return new Checker(this.#shortens, this.findings, { ...this.#subject, ...subject });
  }

  error(message: string): void {
    this.#add('error', message);
  }

  warn(message: string): void {
    this.#add('warning', message);
  }

  text(what: string, given: string | undefined, width: number): string {
    const whole = (given ?? '').normalize().replace(/\s+/g, ' ').trim();
    const plain = plainLetters(whole.replace(/[–—]/g, '-').replace(/[“”]/g, '"'));
    const written = plain.slice(0, width).trimEnd();
    const tooLong = `${what} has ${plain.length} characters, and the report has room for ${width}. Shorten it.`;
    if (plain === '') this.error(`${what} is missing.`);
    else if (/[^ -~]/.test(plain)) this.error(`${what} has characters that the report cannot hold. Use Latin letters.`);
    else if (plain.length > width && !this.#shortens) this.error(tooLong);
    else if (written !== whole) this.warn(`${what} is written as ${quote(written)}.`);
    return written;
  }

  code(what: string, given: string | undefined, shape: Shape): string {
    if (!given?.trim()) this.error(`${what} is missing.`);
    return this.optionalCode(what, given, shape);
  }

  optionalCode(what: string, given: string | undefined, [pattern, words]: Shape): string {
    const code = (given ?? '').trim().toUpperCase();
    if (code !== '' && !pattern.test(code)) this.error(`${what} must be ${words}, not ${quote(given)}.`);
    return code;
  }

  number(what: string, value: number, width: number): string {
    const most = 10 ** width - 1;
    const fits = Number.isInteger(value) && value >= 0 && value <= most;
    if (!fits) this.error(`${what} is ${value}, and the report has room for a whole number up to ${most}.`);
    return String(value);
  }

  date(what: string, given: string | undefined): CalendarDate | undefined {
    const date = dayOf(given);
    if (!given?.trim()) this.error(`${what} is missing.`);
    else if (!date) this.error(`${what}, ${quote(given)}, does not give one exact day. Write it as YYYY-MM-DD.`);
    return date;
  }

  #add(severity: DbfFinding['severity'], text: string): void {
    const { section, player } = this.#subject;
    const message = section ? `${section}: ${text}` : text;
    this.findings.push(compact({ severity, section: section === '' ? undefined : section, player, message }));
  }
}

/** The day that a text means, without its time. */
export function dayOf(text = ''): CalendarDate | undefined {
  const date = readDate(splitTime(text).day);
  return date?.day === undefined ? undefined : date;
}
