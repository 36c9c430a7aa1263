// Reads a schedule's settings and times as an organiser types them, and turns them into commands.
import { sectionsOf, type AnyEvent } from '../competition/event.js';
import type { CompetitionCommand } from '../competition/index.js';
import { compact, quote, same, TournamentError, type BookingChanges, type Player } from '../core/index.js';
import { matchesOf } from '../pairing/matches.js';
import { clashes, planCommands, planSchedule } from '../schedule/index.js';
import type { Clash, Period, Place, ScheduleOptions, ScheduleSettings, Weekday } from '../schedule/index.js';
import { readPeriods, WEEKDAYS } from '../schedule/periods.js';
import { MAX_PLACES, readOutline, savedSettings } from '../schedule/terms.js';
import { matchText } from '../schedule/words.js';
import { dateText, isInstant, readDate, splitTime } from '../text/dates.js';
import { asMoment, clockText, isoText, MINUTE, namedZone, type Zone } from '../text/zones.js';

function refuseText(problem: string): never {
  throw new TournamentError('invalid-argument', problem);
}

/** The time zone of this machine. */
export const localTimeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The event's time zone or, if it has none yet, the machine's. */
export const zoneOf = (event: AnyEvent): Zone => readOutline(event).zone ?? namedZone(localTimeZone());

/** A typed time with its date. A time of day alone is on `day`, which is written as `2027-03-06`. */
function dated(text: string, day: string): string {
  const { day: given, time } = splitTime(text);
  return given === '' && time !== undefined ? `${day}T${time}` : text.trim();
}

/** A typed time as ISO 8601 with its offset. A time of day alone is on the day of `near`. */
export function readTime(text: string, zone: Zone, near: number): string {
  const full = dated(text, clockText(near, zone).slice(0, 10));
  if (!isInstant(full) && readDate(full) && !/\d:\d/.test(full) && splitTime(full).time === undefined) {
    refuseText(`${quote(text)} has no time of day. Write it as in 2027-03-06 14:30.`);
  }
  return isoText(asMoment(full, 'The time', zone), zone);
}

const clock = (): number => Math.floor(Date.now() / MINUTE) * MINUTE;

function startOf(event: AnyEvent): number {
  const { start } = savedSettings(event);
  return start === undefined ? -Infinity : asMoment(start, 'The start', zoneOf(event));
}

/** Whether the event's start is still in the future, so that anything entered is a rehearsal. */
export const isAhead = (event: AnyEvent): boolean => clock() < startOf(event);

/** The time by the clock or, while the event is still to come, its start. */
export const timeInPlay = (event: AnyEvent): string => isoText(Math.max(clock(), startOf(event)), zoneOf(event));

/**
 * The current time, to the minute, as typed or else from the clock. A time without a date is on the day of
 * `timeInPlay`.
 */
export const readPresent = (event: AnyEvent, text: string | undefined): string =>
  text === undefined ? isoText(clock(), zoneOf(event)) : readTime(text, zoneOf(event), Date.parse(timeInPlay(event)));

const DAY_NAME = String.raw`(?:${WEEKDAYS.join('|')})[a-z]*`;
const DAYS = new RegExp(String.raw`^${DAY_NAME}(?:\s*[,-]\s*${DAY_NAME})*$`, 'i');
const CLOCK_TIME = String.raw`\d\d?(?::\d\d|(?:[:.]\d\d)? ?[ap]m)`;
const HOURS = new RegExp(String.raw`^(?:(.{1,80}?)\s+)?(${CLOCK_TIME})\s*(?:-|–|to)\s*(${CLOCK_TIME})$`, 'i');

/** `sat,sun` or `mon-fri`. */
function readDays(text: string): Weekday[] {
  return text.split(',').flatMap((part) => {
    const [first = 0, last = first] = part
      .split('-')
      .map((name) => WEEKDAYS.findIndex((day) => name.trim().toLowerCase().startsWith(day)));
    return [...WEEKDAYS, ...WEEKDAYS].slice(first, last + 1 + (last < first ? WEEKDAYS.length : 0));
  });
}

/** `12:30-13:30`, `sat,sun 09:00-18:00`, `sun`, `2027-03-06 12:30-13:30`, `2027-03-06`, or two times with `to` between. */
export function readPeriod(given: string): Period {
  const text = given.trim();
  const [, when = '', from, to] = HOURS.exec(text) ?? [];
  if (from !== undefined && to !== undefined) {
    if (when === '') return { from, to };
    if (DAYS.test(when)) return { from, to, days: readDays(when) };
    return { from: `${when} ${from}`, to: to === '24:00' ? when : `${when} ${to}` };
  }
  if (DAYS.test(text)) return { from: '00:00', to: '24:00', days: readDays(text) };
  const [first = '', last] = text.split(/\s+to\s+/i);
  if (last !== undefined) return { from: first, to: last };
  if (readDate(text)?.day !== undefined && !/\d:\d/.test(text)) return { from: text, to: text };
  return refuseText(`${quote(given)} is not a period. Write it as in 12:30-13:30, "sat 09:00-18:00" or 2027-03-06.`);
}

/** A period as it can be typed. */
export const periodText = ({ from, to, days }: Period): string =>
  [days?.join(','), from === to ? from : `${from} to ${to}`].filter(Boolean).join(' ');

/** `Centre,Court 1`, with `Table 1-6` for a run of places and a bare `4` for `Court 1-4`. */
export function readPlaceNames(list: string): string[] {
  return (/^\s*\d+\s*$/.test(list) ? `Court 1-${list.trim()}` : list).split(',').flatMap((item) => {
    const [, stem = '', first, last] = /^(\D*)(\d+)-(\d+)$/.exec(item.trim()) ?? [];
    if (first === undefined) return item.trim();
    const count = Number(last) - Number(first) + 1;
    if (count < 1 || count > MAX_PLACES) refuseText(`${quote(item)} must stand for 1 to ${MAX_PLACES} places.`);
    return Array.from({ length: count }, (_, index) => `${stem}${Number(first) + index}`);
  });
}

const placesOf = ({ places = [] }: ScheduleSettings): Place[] =>
  places.map((it) => (typeof it === 'string' ? { name: it } : it));

/** The one of `names` that a text means: in any case, or by its last word, as `2` means `Court 2`. */
function placeAmong(names: readonly string[], text: string): string {
  const key = text.trim().toLowerCase();
  const exact = names.find((name) => name === text) ?? names.find((name) => name.toLowerCase() === key);
  const [fitting, other] = names.filter((name) => name.toLowerCase().split(' ').at(-1) === key);
  return exact ?? (other === undefined ? fitting : undefined) ?? text;
}

/** The saved place that a text means, or else the text itself. */
export const findPlace = (event: AnyEvent, text: string): string =>
  placeAmong(
    placesOf(savedSettings(event)).map(({ name }) => name),
    text,
  );

/** A schedule's settings as they are typed. Any that is left out keeps its saved value. */
export interface TypedTerms extends Pick<ScheduleSettings, 'start' | 'minutes' | 'rest' | 'timeZone' | 'rounds'> {
  /** As `readPlaceNames` takes them. */
  places?: string;
  /** Each a period for all places, `PLACES=PERIOD` for some, or `none`. They replace the hours that those places had. */
  hours?: readonly string[];
  /** Each a period, or `none`. They replace the breaks that were saved. */
  breaks?: readonly string[];
  /** The id of the one section or stage that `places`, `minutes` and `rounds` are for. */
  section?: string;
}

const readPeriodList = (texts: readonly string[]): Period[] | undefined =>
  texts.includes('none') ? undefined : texts.map(readPeriod);

/** A place keeps its hours, and a new one gets those that all the others have. */
function renamed(old: readonly Place[], list: string): Place[] {
  const common = old.every(({ hours }) => same(hours, old[0]?.hours)) ? old[0]?.hours : undefined;
  const known = new Map(old.map((it) => [it.name, it]));
  return readPlaceNames(list).map((name) => known.get(name) ?? { name, hours: common });
}

/** Gives places new opening hours. Each text is a period for all of them, or `PLACES=PERIOD` for some. */
export function withHours(places: readonly Place[], texts: readonly string[]): Place[] {
  const names = places.map(({ name }) => name);
  const rules = texts.map((text) => {
    const [, list, period = text] = /^(.*)=(.*)$/s.exec(text) ?? [];
    const own = list === undefined ? undefined : chosenPlaces(names, list);
    return { own, period };
  });
  return places.map((place) => {
    const special = rules.filter(({ own }) => own?.includes(place.name));
    const periods = (special.length > 0 ? special : rules.filter(({ own }) => !own)).map(({ period }) => period);
    return periods.length > 0 ? { name: place.name, hours: readPeriodList(periods) } : place;
  });
}

/** Reads a list of some of the event's places. Here a bare number means one place, not a count. */
function chosenPlaces(names: readonly string[], list: string): string[] {
  const chosen = (/^\s*\d+\s*$/.test(list) ? [list] : readPlaceNames(list)).map((it) => placeAmong(names, it));
  const unknown = chosen.find((name) => !names.includes(name));
  return unknown === undefined ? chosen : refuseText(`${quote(unknown)} is not one of the event's places.`);
}

/** The saved settings with what was typed. An event that has no time zone yet gets the machine's. */
export function settingsWith(event: AnyEvent, typed: TypedTerms): ScheduleSettings {
  const saved = savedSettings(event);
  const { section, minutes, rounds, rest = saved.rest } = typed;
  const timeZone = typed.timeZone ?? saved.timeZone ?? (saved.start === undefined ? localTimeZone() : undefined);
  const zone = timeZone === undefined ? zoneOf(event) : namedZone(timeZone);
  const firstDay = readDate(event.details.startDate);
  const day =
    saved.start?.slice(0, 10) ?? (firstDay?.day ? dateText(firstDay) : clockText(Date.now(), zone).slice(0, 10));
  const moment = typed.start === undefined ? undefined : asMoment(dated(typed.start, day), 'The start', zone);
  // The start is saved without an offset, so that it follows a later correction of the time zone.
  const local = moment === undefined ? undefined : clockText(moment, zone).replace(' ', 'T');
  const start = typed.start !== undefined && isInstant(typed.start) ? typed.start : (local ?? saved.start);

  const old = placesOf(saved);
  const named = typed.places === undefined || section !== undefined ? old : renamed(old, typed.places);
  const places = withHours(named, typed.hours ?? []).map((it) => (it.hours ? it : it.name));
  const breaks = typed.breaks?.length ? readPeriodList(typed.breaks) : saved.breaks;
  const whole = { ...saved, timeZone, start, places: places.length > 0 ? places : undefined, rest, breaks };
  if (section === undefined) return compact({ ...whole, ...compact({ minutes, rounds }) });

  const names = old.map(({ name }) => name);
  const own = compact({
    minutes,
    rounds,
    places: typed.places === undefined ? undefined : chosenPlaces(names, typed.places),
  });
  const before = Object.entries(saved.sections ?? {}).find(([id]) => id === section)?.[1];
  return compact({ ...whole, sections: { ...saved.sections, [section]: { ...before, ...own } } });
}

/** The command that saves the terms of a schedule with its event. */
export const savingCommand = (scheduling: ScheduleSettings): CompetitionCommand => ({
  type: 'updateDetails',
  changes: { scheduling },
});

/** The command that saves the machine's time zone in the event, unless the event already has one. */
export const zoneCommands = (event: AnyEvent): CompetitionCommand[] =>
  readOutline(event).zone ? [] : [savingCommand({ ...savedSettings(event), timeZone: localTimeZone() })];

/**
 * The `now` of a plan. A start that has just been given applies even if it has passed, so the clock is then not used.
 */
export const presentOfPlan = (event: AnyEvent, now: string | undefined, hasNewStart: boolean): string | undefined =>
  hasNewStart && now === undefined ? undefined : readPresent(event, now);

/** The commands that plan the event under its saved terms. */
export const planningCommands = (event: AnyEvent, options: ScheduleOptions): CompetitionCommand[] =>
  planCommands(planSchedule(event, options));

/** The commands that give someone these times away, wherever they play or are a member. */
export function awayCommands(event: AnyEvent, id: string, periods: readonly Period[]): CompetitionCommand[] {
  readPeriods(periods, 'the times away', zoneOf(event));
  const awayTimes = periods.length > 0 ? periods : undefined;
  const entries = sectionsOf(event).flatMap(({ id: section, tournament }) =>
    tournament.players.map((player) => ({ section: section || undefined, player })),
  );
  const isTeam = entries.some(({ player }) => player.id === id && player.roster);
  const withTimes = (it: Player): object => (it.id === id ? compact({ ...it, awayTimes }) : it);
  return entries.flatMap(({ section, player: { id: player, roster } }) => {
    const isMember = !isTeam && roster?.some((it) => it.id === id);
    if (player !== id && !isMember) return [];
    const changes = player === id ? { awayTimes } : { roster: roster?.map(withTimes) };
    return compact({ type: 'updatePlayer', section, player, changes }) as CompetitionCommand;
  });
}

/** The clashes that an event has and did not have before. */
export function newClashes(before: AnyEvent, after: AnyEvent, now: string): Clash[] {
  // Without a length, only matches that start at the very same time are sure to clash.
  const find = (event: AnyEvent): Clash[] => clashes(event, { now, minutes: savedSettings(event).minutes ?? 1 });
  const keyOf = ({ code, matches, player }: Clash): string =>
    JSON.stringify([code, player, matches.map(({ section, match }) => [section, match]).sort()]);
  const known = new Set(find(before).map(keyOf));
  return find(after).filter((clash) => !known.has(keyOf(clash)));
}

/** What the booking of a match says: `2027-03-06 10:00, Court 1`. */
export const bookingText = ({ start, place }: Pick<BookingChanges, 'start' | 'place'>, zone: Zone): string =>
  [start && clockText(Date.parse(start), zone), place].filter(Boolean).join(', ');

/** With more moves than this, the rest are only counted. */
const MOVES_LISTED = 20;

/** What a plan did: each match that moved, how many are new, and when play ends. */
export function describePlan(before: AnyEvent, after: AnyEvent): string[] {
  const terms = readOutline(after);
  const zone = zoneOf(after);
  const earlier = new Map(sectionsOf(before).map(({ id, tournament }) => [id, matchesOf(tournament)]));
  const all = sectionsOf(after).flatMap((section) => {
    const old = new Map(earlier.get(section.id)?.map((it) => [it.id, it]));
    const { length = 0 } = terms.of(section);
    return matchesOf(section.tournament).map((match) => ({
      section: section.id,
      match,
      old: old.get(match.id),
      length,
    }));
  });
  const open = all.filter(({ match }) => match.state !== 'decided');
  const timed = open.filter(({ match }) => match.start !== undefined);
  const added = timed.filter(({ old }) => old?.start === undefined).length;
  const moves = timed.flatMap(({ section, match, old }) =>
    old?.start === undefined || (old.start === match.start && old.place === match.place)
      ? []
      : `${matchText({ section, match }, terms.nameOf)} moves from ${bookingText(old, zone)} to ${bookingText(match, zone)}.`,
  );
  const end = timed.reduce(
    (last, { match: { start = '', minutes }, length }) =>
      Math.max(last, Date.parse(start) + (minutes ? minutes * MINUTE : length)),
    -Infinity,
  );
  const matches = (count: number): string => `${count} ${count === 1 ? 'match' : 'matches'}`;
  const held = open.length - timed.length;
  if (open.length === 0) return ['No match is waiting to be played. A Swiss round is planned once it is paired.'];
  return [
    ...moves.slice(0, MOVES_LISTED),
    `${matches(added)} planned, ${moves.length} moved, ${timed.length - added - moves.length} unchanged.`,
    ...(held > 0 ? [`${matches(held)} left without a time: postponed, or waiting for one that is.`] : []),
    ...(timed.length > 0 ? [`Play ends at ${clockText(end, zone)} (${zone.name}).`] : []),
  ];
}
