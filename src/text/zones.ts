// Converts between moments and the local date and time in a time zone.
import { quote, TournamentError } from '../model/errors.js';
import { asDate, isInstant, splitTime } from './dates.js';

/** Moments and durations in this file are in milliseconds. */
export const MINUTE = 60_000;
/** 24 hours. A calendar day is longer or shorter when the clocks change. */
export const DAY = 24 * 60 * MINUTE;

/** A time zone, or a fixed offset. */
export interface Zone {
  /** `Europe/London`, `UTC` or `UTC+01:00`. */
  readonly name: string;
  /** How far its clocks are ahead of UTC at a moment. */
  offsetAt(moment: number): number;
}

/** The offset of a text that ends in one, such as `+01:00`. Any other text is UTC. */
function offsetIn(text: string): number {
  const [, sign, hours, minutes] = /([+-])(\d\d):(\d\d)(?::\d\d)?$/.exec(text) ?? [];
  return sign ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE : 0;
}

const offsetText = (offset: number): string =>
  `${offset < 0 ? '-' : '+'}${new Date(Math.abs(offset)).toISOString().slice(11, 16)}`;

/** The fixed offset in which an ISO 8601 time is written. */
export function zoneOfText(text: string): Zone {
  const offset = offsetIn(text);
  return { name: offset === 0 ? 'UTC' : `UTC${offsetText(offset)}`, offsetAt: () => offset };
}

/** A zone of the IANA database, such as `Europe/London`. */
export function namedZone(name: string): Zone {
  let format: Intl.DateTimeFormat;
  try {
    format = new Intl.DateTimeFormat('en-US', { timeZone: name, timeZoneName: 'longOffset' });
  } catch (cause) {
    const problem = `There is no time zone ${quote(name)}. Name one as in Europe/London or America/New_York.`;
    throw new TournamentError('invalid-argument', problem, { cause });
  }
  // Intl is slow, so offsets are cached by day, except on the days when the clocks change.
  const midnights = new Map<number, number>();
  const atMidnight = (day: number): number => {
    const offset = midnights.get(day) ?? offsetIn(format.format(day * DAY));
    midnights.set(day, offset);
    return offset;
  };
  return {
    name,
    offsetAt(moment) {
      const day = Math.floor(moment / DAY);
      return atMidnight(day) === atMidnight(day + 1) ? atMidnight(day) : offsetIn(format.format(moment));
    },
  };
}

/** The day that the zone's calendars show at a moment, counted from 1 January 1970. */
export const dayIn = (zone: Zone, moment: number): number => Math.floor((moment + zone.offsetAt(moment)) / DAY);

/**
 * The moments at which the zone's clocks show `reading`, which is counted as if it were UTC. There are two in the hour
 * that is repeated in autumn, and none in the hour that is skipped in spring.
 */
function momentsShowing(zone: Zone, reading: number): number[] {
  const offsets = new Set([zone.offsetAt(reading - DAY), zone.offsetAt(reading + DAY)]);
  return [...offsets].flatMap((offset) => (zone.offsetAt(reading - offset) === offset ? reading - offset : []));
}

/** The first moment at which the clocks show `reading`. If they skip it, the moment at which they would have. */
export const momentShowing = (zone: Zone, reading: number): number =>
  momentsShowing(zone, reading)[0] ?? reading - zone.offsetAt(reading - DAY);

/** `2027-03-06T10:00:00Z`, or `2027-03-06T11:00:00+01:00`. */
export function isoText(moment: number, zone: Zone): string {
  const offset = zone.offsetAt(moment);
  const reading = new Date(moment + offset).toISOString().replace(/(?:\.000)?Z$/, '');
  return reading + (offset === 0 ? 'Z' : offsetText(offset));
}

/** `2027-03-06 11:00`, on the zone's clocks. */
export const clockText = (moment: number, zone: Zone): string => isoText(moment, zone).slice(0, 16).replace('T', ' ');

/** How long after midnight `14:30` is. */
export const sinceMidnight = (time: string): number => offsetIn(`+${time}`);

/** What a clock and a calendar show for a date with or without a time, counted as if it were UTC. */
export function readingOf(text: string, what: string): number {
  const { day: dayText, time } = splitTime(text);
  const { year, month, day } = dayText === '' || /\d:\d/.test(dayText) ? ({} as never) : asDate(dayText, what);
  if (month !== undefined && day !== undefined) return Date.UTC(year, month - 1, day) + sinceMidnight(time ?? '00:00');
  const problem = `${what} ${quote(text)} is not a date and time. Write it as in 2027-03-06T10:00.`;
  throw new TournamentError('invalid-argument', problem);
}

/** The moment that a text means: one with its offset, or else one on the zone's clocks. `what` begins a refusal. */
export function asMoment(text: string, what: string, zone: Zone | undefined): number {
  if (isInstant(text)) return Date.parse(text);
  const reading = readingOf(text, what);
  const refuseTime = (problem: string): never => {
    throw new TournamentError('invalid-argument', `${what} ${quote(text)} ${problem}.`);
  };
  if (!zone) return refuseTime('needs a time zone, or an offset as in 2027-03-06T10:00:00Z');
  if (splitTime(text).time === undefined) return momentShowing(zone, reading);
  const [moment, other] = momentsShowing(zone, reading);
  if (moment === undefined) return refuseTime(`does not exist in ${zone.name}, where the clocks go forward then`);
  if (other === undefined) return moment;
  return refuseTime(`occurs twice in ${zone.name}. Write ${isoText(moment, zone)} or ${isoText(other, zone)}`);
}
