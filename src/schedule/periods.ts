// Opening hours, breaks and absences: stretches of time that come once or day after day.
import { asChoice, asList, asText, optional, quote, refuse, TournamentError, type Given } from '../core/index.js';
import { isInstant, splitTime } from '../text/dates.js';
import { asMoment, DAY, dayIn, momentShowing, readingOf, sinceMidnight, type Zone } from '../text/zones.js';
import type { Weekday } from './types.js';

/** A span of time that includes `start` and excludes `end`. Both are milliseconds since 1970. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A period that repeats. `start` and `end` are measured from midnight, local time. */
interface Daily extends Span {
  readonly days: readonly Weekday[];
}

/** Monday first. */
export const WEEKDAYS: readonly Weekday[] = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];

/** 1 January 1970 was a Thursday. */
export const weekdayOf = (day: number): Weekday => WEEKDAYS.at((day + 3) % 7) as Weekday;

/** The index of the first item that `isPast` holds for. It must hold for all later ones too. */
export function firstIndex<T>(items: readonly T[], isPast: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}

function merged(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && span.start <= last.end) result.splice(-1, 1, { start: last.start, end: Math.max(last.end, span.end) });
    else result.push(span);
  }
  return result;
}

/** A set of periods. */
export class Periods {
  readonly #once: readonly Span[];
  readonly #daily: readonly Daily[];
  readonly #zone: Zone;
  /** The last result of `after`, and its argument. A planner asks about nearly the same moment many times in a row. */
  #latest?: { moment: number; span: Span };

  constructor(periods: readonly (Span | Daily)[], zone: Zone) {
    this.#once = merged(periods.filter((it) => !('days' in it)));
    this.#daily = periods.filter((it) => 'days' in it);
    this.#zone = zone;
  }

  /** After this moment, every week is the same. */
  get lastChange(): number {
    return this.#once.at(-1)?.end ?? -Infinity;
  }

  /** Of the periods that end after `moment`, the one that begins first. */
  after(moment: number): Span | undefined {
    const latest = this.#latest;
    if (latest && latest.moment <= moment && moment < latest.span.end) return latest.span;
    let first = this.#once[firstIndex(this.#once, ({ end }) => end > moment)];
    for (const daily of this.#daily) {
      const span = this.#nextOf(daily, moment);
      if (!first || span.start < first.start) first = span;
    }
    this.#latest = first && { moment, span: first };
    return first;
  }

  #nextOf({ start, end, days }: Daily, moment: number): Span {
    for (let day = dayIn(this.#zone, moment) - Number(end > DAY); ; day++) {
      if (!days.includes(weekdayOf(day))) continue;
      const last = momentShowing(this.#zone, day * DAY + end);
      if (last > moment) return { start: momentShowing(this.#zone, day * DAY + start), end: last };
    }
  }

  /** A period that overlaps the span. */
  during(start: number, end: number): Span | undefined {
    const span = this.after(start);
    return span && span.start < end ? span : undefined;
  }

  /** `start` if the periods cover the whole span, and otherwise the next moment that is worth trying. */
  coverFrom(start: number, end: number): number {
    for (let covered = start; covered < end;) {
      const span = this.after(covered);
      if (!span || span.start > covered) return span?.start ?? Infinity;
      covered = span.end;
    }
    return start;
  }
}

function timeOfDay(text: string): number | undefined {
  if (text === '24:00') return DAY;
  const { day, time } = splitTime(text);
  return day === '' && time !== undefined ? sinceMidnight(time) : undefined;
}

/** An example for refusals. */
export const PERIOD = '{ "from": "09:00", "to": "12:30" }';

/** Validates one item of the list `what`. Its shape is easy to get wrong, so a refusal shows `model` as an example. */
export function asShaped(value: unknown, what: string, keys: readonly string[], model: string): Given {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse(value, `Each of ${what}`, model);
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown === undefined) return value as Given;
  throw new TournamentError(
    'invalid-argument',
    `In ${what}, there is no field ${quote(unknown)}. Each must be ${model}.`,
  );
}

function readPeriod(value: unknown, what: string, zone: Zone | undefined): Span | Daily {
  const given = asShaped(value, what, ['from', 'to', 'days'], `as in ${PERIOD}`);
  const from = asText(given.from, `Each "from" of ${what}`);
  const to = asText(given.to, `Each "to" of ${what}`);
  const refusePeriod = (problem: string): never => {
    throw new TournamentError('invalid-argument', `In ${what}, ${quote(from)} to ${quote(to)} ${problem}.`);
  };
  const days = optional(given.days, (list) => asList(list, 'days').map((it) => asChoice(it, 'A day', WEEKDAYS)));
  const opens = timeOfDay(from);
  const closes = timeOfDay(to);
  if (opens !== undefined && closes !== undefined) {
    if (!zone) refusePeriod('needs a time zone');
    if (opens === closes || opens === DAY || days?.length === 0) refusePeriod('is an empty period');
    return { start: opens, end: closes > opens ? closes : closes + DAY, days: days ?? WEEKDAYS };
  }
  if ((opens ?? closes) !== undefined) refusePeriod('needs a date at both ends, or at neither');
  if (days) refusePeriod('has dates, so it cannot also have days of the week');
  const start = asMoment(from, `In ${what}, the time`, zone);
  const last = asMoment(to, `In ${what}, the time`, zone);
  const isWholeDay = !isInstant(to) && splitTime(to).time === undefined;
  const end = zone && isWholeDay ? momentShowing(zone, readingOf(to, what) + DAY) : last;
  return end > start ? { start, end } : refusePeriod('does not end after it begins');
}

/** Checks a list of `Period`. `what` names it in a refusal. Without a zone, each time needs its offset. */
export const readPeriods = (list: unknown, what: string, zone: Zone | undefined): Periods =>
  new Periods(
    asList(list, what).map((it) => readPeriod(it, what, zone)),
    zone ?? { name: 'UTC', offsetAt: () => 0 },
  );
