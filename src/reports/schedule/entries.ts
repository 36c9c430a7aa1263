// The matches that a sheet of the schedule or a calendar shows.
import { sectionsOf, type AnyEvent } from '../../competition/event.js';
import type { Section } from '../../competition/types.js';
import {
  asFlag,
  asOptions,
  asText,
  optional,
  quote,
  refuseUnknown,
  TournamentError,
  type ListedMatch,
} from '../../core/index.js';
import { matchesOf } from '../../pairing/matches.js';
import { readOutline, type Outline } from '../../schedule/terms.js';
import { DAY, dayIn, MINUTE, namedZone, readingOf, zoneOfText, type Zone } from '../../text/zones.js';

/** The options of the schedule's sheets. A match must pass all the filters that are given. */
export interface ScheduleSheetOptions {
  /**
   * The time zone to show, such as `Europe/London`. Default: the event's own, or else the offset of each match's time.
   */
  timeZone?: string;
  /** Only this section of a competition, or the groups of this stage. */
  section?: string;
  /** Only the matches that this player, team or member is known to play. */
  player?: string;
  /** Only the matches in this place. */
  place?: string;
  /** Only the matches that start on this date. */
  day?: string;
  /** Only the matches that have no result yet. */
  open?: boolean;
  /**
   * Lists each match as a pairing sheet does: by the number of its board, with White or the home side first. By default
   * a match is listed by its id, with its sides in the order of `matchesOf`.
   */
  byBoard?: boolean;
}

/** The names of `ScheduleSheetOptions`. */
export const SHEET_OPTIONS = ['timeZone', 'section', 'player', 'place', 'day', 'open', 'byBoard'];

/** A match, with its section and its time zone. */
export interface Entry {
  section: Section;
  match: ListedMatch;
  zone: Zone;
  /** `Infinity` if it has no time. */
  start: number;
  /** The length in milliseconds. Absent if neither the match nor the event has one. */
  length: number | undefined;
}

/** What a sheet is made from. */
export interface Programme {
  /** The matches by time, and then by place. Matches without a time come last. */
  entries: Entry[];
  terms: Outline;
  /** Orders two places as the event lists them. */
  byPlace: (a: Entry, b: Entry) => number;
  /** The ids of the entrants that the option `player` stands for. */
  entrants: ReadonlySet<string> | undefined;
  byBoard: boolean;
}

const NATURAL = /* @__PURE__ */ new Intl.Collator('en', { numeric: true });

function chosenSections(event: AnyEvent, id: string | undefined): readonly Section[] {
  const all = sectionsOf(event);
  const chosen = all.filter((it) => id === undefined || it.id === id || it.stage === id);
  const known = all.flatMap((it) => it.id || []);
  return chosen.length > 0 ? chosen : refuseUnknown('The event', 'section', id ?? '', known, 'unknown-section');
}

/** An entrant's own id wins over that of a member. */
function entrantsFor(event: AnyEvent, id: string): Set<string> {
  const all = sectionsOf(event).flatMap(({ tournament }) => tournament.players);
  const isTeam = all.some((it) => it.id === id && it.roster);
  const found = all.filter((it) => it.id === id || (!isTeam && it.roster?.some((member) => member.id === id)));
  if (found.length === 0) throw new TournamentError('unknown-player', `Nobody in the event has the id ${quote(id)}.`);
  return new Set(found.map((it) => it.id));
}

function withWhiteFirst(match: ListedMatch): ListedMatch {
  const [upper, lower] = match.sides;
  return match.white !== undefined && match.white === lower.player ? { ...match, sides: [lower, upper] } : match;
}

/**
 * Reads the matches that a call's options select. `owner` is the function that was called, and `keys` are its options.
 */
export function readProgramme(event: AnyEvent, options: unknown, owner: string, keys = SHEET_OPTIONS): Programme {
  const given = asOptions(options, owner, keys);
  const text = (key: string): string | undefined => optional(given[key], (it) => asText(it, key));
  const terms = readOutline(event, { minutes: given.minutes });
  const shown = optional(text('timeZone'), (it) => namedZone(it as string)) ?? terms.zone;
  const place = text('place');
  const day = optional(text('day'), (it) => Math.floor(readingOf(it as string, 'The day') / DAY));
  const entrants = optional(text('player'), (it) => entrantsFor(event, it as string));
  const open = asFlag(given.open, 'open');
  const byBoard = asFlag(given.byBoard, 'byBoard');

  const all = chosenSections(event, text('section')).flatMap((section) => {
    const { length } = terms.of(section);
    return matchesOf(section.tournament).map((match) => ({
      section,
      match: byBoard ? withWhiteFirst(match) : match,
      zone: shown ?? zoneOfText(match.start ?? ''),
      start: match.start === undefined ? Infinity : Date.parse(match.start),
      length: match.minutes === undefined ? length : match.minutes * MINUTE,
    }));
  });
  const listed = (terms.venues ?? []).map(({ name }) => name);
  const booked = [...new Set(all.flatMap(({ match }) => match.place ?? []))].sort(NATURAL.compare);
  const places = [...new Set([...listed, ...booked])];
  if (place !== undefined && !places.includes(place)) refuseUnknown('The schedule', 'place', place, places);
  const ranks = new Map<string | undefined, number>(places.map((name, index) => [name, index]));
  const byPlace: Programme['byPlace'] = (a, b) =>
    (ranks.get(a.match.place) ?? ranks.size) - (ranks.get(b.match.place) ?? ranks.size);

  const entries = all.filter(
    ({ match, zone, start }) =>
      (place ?? match.place) === match.place &&
      (day === undefined || (start < Infinity && dayIn(zone, start) === day)) &&
      (!entrants || match.sides.some(({ player = '' }) => entrants.has(player))) &&
      !(open && match.state === 'decided'),
  );
  entries.sort((a, b) => (a.start === b.start ? byPlace(a, b) : a.start - b.start));
  return { entries, terms: { ...terms, zone: shown }, byPlace, entrants, byBoard };
}
