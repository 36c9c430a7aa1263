// Merges the options of a schedule with the event's saved ones, validates them and converts times to milliseconds.
import { isCompetition, sectionsOf, type AnyEvent } from '../competition/event.js';
import {
  asChoice,
  asInteger,
  asList,
  asOptions,
  asRecord,
  asText,
  asTexts,
  compact,
  optional,
  quote,
  refuse,
  refuseUnknown,
  shownName,
  TournamentError,
  type Given,
  type Namer,
  type Player,
} from '../core/index.js';
import { BOOKING_FIELDS } from '../model/facts/index.js';
import { checkTournament } from '../stages/stage.js';
import { isInstant } from '../text/dates.js';
import { asMoment, DAY, MINUTE, namedZone, zoneOfText, type Zone } from '../text/zones.js';
import { asShaped, PERIOD, readPeriods, type Periods } from './periods.js';
import type { RoundRule, ScheduleOptions, ScheduleSettings } from './types.js';

/** A place, as the planner knows it. */
export interface Venue {
  readonly name: string;
  /** Absent if it is always open. */
  readonly hours?: Periods;
}

/** What may differ from section to section. */
export interface SectionTerms {
  readonly length?: number;
  readonly venues?: readonly Venue[];
  readonly rounds?: RoundRule;
}

/** The settings that are needed to display a schedule. */
export interface Outline extends SectionTerms {
  /** The event's time zone. Absent if no setting gives one. */
  readonly zone?: Zone;
  /** The terms of one section. */
  readonly of: (section: { id: string; stage?: string }) => SectionTerms;
  /** The name of any entrant or member. */
  readonly nameOf: Namer;
}

/** The constraints that a plan must meet. */
export interface Terms extends Outline {
  readonly start?: number;
  readonly now?: number;
  readonly rest: number;
  readonly breaks: Periods;
  readonly away: ReadonlyMap<string, Periods>;
  readonly keep: NonNullable<ScheduleOptions['keep']>;
}

/** The names of `ScheduleSettings`. */
export const SETTINGS = ['places', 'start', 'minutes', 'rest', 'breaks', 'timeZone', 'rounds', 'sections'];
/** The names of `ScheduleOptions`. */
export const OPTIONS = [...SETTINGS, 'away', 'now', 'keep'];
/** Every `RoundRule`. */
export const ROUND_RULES = ['together', 'strict', 'free'] as const;
/** As many as there can be boards. */
export const MAX_PLACES = 25_000;
const MAX_REST = (366 * DAY) / MINUTE;

/** The settings that are saved with an event. */
export function savedSettings(event: AnyEvent): ScheduleSettings {
  const { scheduling } = event.details as Given;
  return asOptions(scheduling, 'details.scheduling', SETTINGS);
}

const PLACE = `a name, or as in { "name": "Court 1", "hours": [${PERIOD}] }`;
const ABSENCE = '{ "player": "ada", "from": "2027-03-06T10:00:00Z", "to": "2027-03-06T12:00:00Z" }';

const readLength = (value: unknown): number => (BOOKING_FIELDS.minutes(value, 'minutes') as number) * MINUTE;
const readRule = (value: unknown): RoundRule => asChoice(value, 'rounds', ROUND_RULES);

function readVenues(list: unknown, readHours: typeof readPeriods | undefined, zone: Zone | undefined): Venue[] {
  if (!Array.isArray(list)) refuse(list, 'places', 'a list such as ["Court 1", "Court 2"]');
  const places = asList(list, 'places');
  if (places.length === 0 || places.length > MAX_PLACES) {
    refuse(places.length, 'The number of places', `from 1 to ${MAX_PLACES}`);
  }
  const names = new Set<string>();
  return places.map((place) => {
    const given = typeof place === 'string' ? { name: place } : asShaped(place, 'places', ['name', 'hours'], PLACE);
    const name = BOOKING_FIELDS.place(given.name, "A place's name") as string;
    if (names.has(name)) throw new TournamentError('invalid-argument', `The place ${quote(name)} is listed twice.`);
    names.add(name);
    return { name, hours: optional(given.hours, (it) => readHours?.(it, `the hours of ${quote(name)}`, zone)) };
  });
}

/** The one of `venues` that has this name. */
export function venueNamed(venues: readonly Venue[], name: string): Venue {
  const names = venues.map((it) => it.name);
  return venues[names.indexOf(name)] ?? refuseUnknown('The schedule', 'place', name, names);
}

function readSections(value: unknown, venues: readonly Venue[] | undefined): Map<string, SectionTerms> {
  const entries = Object.entries(asRecord(value, 'sections')).map(([id, own]): [string, SectionTerms] => {
    const given = asOptions(own, `The schedule of ${quote(id)}`, ['minutes', 'places', 'rounds']);
    const names = optional(given.places, (it) => [...new Set(asTexts(it, 'places'))]);
    if (names?.length === 0) refuse(0, `The number of places of ${quote(id)}`, 'at least 1');
    const terms = {
      length: optional(given.minutes, readLength),
      venues: names?.map((name) => (venues ? venueNamed(venues, name) : { name })),
      rounds: optional(given.rounds, readRule),
    };
    return [id, compact(terms)];
  });
  return new Map(entries);
}

/**
 * Refuses an unknown section in the call's options. Saved settings are not checked, because they may outlast a section.
 */
function checkSectionIds(event: AnyEvent, sections: unknown): void {
  const known = isCompetition(event) ? [...event.sections, ...event.stages].map(({ id }) => id) : [];
  const unknown = Object.keys(asRecord(sections ?? {}, 'sections')).find((id) => !known.includes(id));
  if (unknown !== undefined) refuseUnknown('The event', 'section or stage', unknown, known, 'unknown-section');
}

/** Every entrant and member, by id. */
function peopleOf(event: AnyEvent): Map<string, Player> {
  const entrants = sectionsOf(event).flatMap(({ tournament }) => tournament.players);
  return new Map([...entrants.flatMap(({ roster = [] }) => roster), ...entrants].map((it) => [it.id, it]));
}

function readAway(list: unknown, people: ReadonlyMap<string, Player>, zone: Zone | undefined): Map<string, Periods> {
  const periods = new Map<string, unknown[]>();
  for (const { id, awayTimes } of people.values()) {
    if (awayTimes !== undefined) periods.set(id, asList(awayTimes, `The awayTimes of ${quote(id)}`));
  }
  if (!Array.isArray(list)) refuse(list, 'away', `a list such as [${ABSENCE}]`);
  for (const absence of asList(list, 'away')) {
    const { player, ...period } = asShaped(absence, 'away', ['player', 'from', 'to', 'days'], `as in ${ABSENCE}`);
    const id = asText(player, 'The player of each of away');
    if (!people.has(id)) throw new TournamentError('unknown-player', `Nobody in the event has the id ${quote(id)}.`);
    periods.set(id, [...(periods.get(id) ?? []), period]);
  }
  return new Map(Array.from(periods, ([id, own]) => [id, readPeriods(own, `the times away of ${quote(id)}`, zone)]));
}

function readZone({ timeZone, start, now }: Given): Zone | undefined {
  if (timeZone !== undefined) return namedZone(asText(timeZone, 'timeZone'));
  const example = [start, now].find((it): it is string => typeof it === 'string' && isInstant(it));
  return example === undefined ? undefined : zoneOfText(example);
}

function withSaved(event: AnyEvent, own: Given): Given {
  if (!isCompetition(event)) checkTournament(event);
  checkSectionIds(event, own.sections);
  return { ...savedSettings(event), ...compact(own) };
}

function outlineOf(event: AnyEvent, given: Given, readHours?: typeof readPeriods): Outline {
  const zone = readZone(given);
  const usual: SectionTerms = {
    length: optional(given.minutes, readLength),
    venues: optional(given.places, (it) => readVenues(it, readHours, zone)),
    rounds: optional(given.rounds, readRule),
  };
  const sections = readSections(given.sections ?? {}, usual.venues);
  const people = peopleOf(event);
  const erased = sectionsOf(event).flatMap(({ tournament }) => tournament.erased);
  return {
    ...usual,
    zone,
    of: ({ id, stage = id }) => ({ ...usual, ...sections.get(stage), ...sections.get(id) }),
    nameOf: (id) => shownName(people.get(id) ?? { id }, { erased }),
  };
}

/**
 * Reads the settings needed for display. It skips the periods, so that an invalid one cannot break a sheet, and
 * nobody's absences can reach a reader.
 */
export const readOutline = (event: AnyEvent, own: Given = {}): Outline => outlineOf(event, withSaved(event, own));

/** Reads the options of the function `owner`, which takes those in `keys`. */
export function readTerms(event: AnyEvent, options: unknown, owner: string, keys = OPTIONS): Terms {
  const given = withSaved(event, asOptions(options, owner, keys));
  const outline = outlineOf(event, given, readPeriods);
  const { zone } = outline;
  const moment = (key: string): number | undefined =>
    optional(given[key], (it) => asMoment(asText(it, key), `The ${key === 'now' ? 'present time' : key}`, zone));
  return {
    ...outline,
    start: moment('start'),
    now: moment('now'),
    rest: asInteger(given.rest ?? 0, 'rest', 0, MAX_REST) * MINUTE,
    breaks: readPeriods(given.breaks ?? [], 'breaks', zone),
    away: readAway(given.away ?? [], peopleOf(event), zone),
    keep: asChoice(given.keep ?? 'times', 'keep', ['times', 'order', 'nothing']),
  };
}

/** Refuses a call that lacks a setting. */
export function refuseMissing(what: string, option: keyof ScheduleSettings): never {
  throw new TournamentError('invalid-argument', `A schedule needs ${what}.`, { advice: `Give it as ${option}.` });
}

/**
 * The current time, once play has begun. Before that, results are treated as trials, and their matches keep their
 * times.
 */
export const presentOf = ({ now, start }: Terms): number | undefined =>
  now !== undefined && now >= (start ?? now) ? now : undefined;
