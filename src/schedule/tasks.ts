// An event's matches as a planner sees them: how long each takes, who may be in it, and what it waits for.
import type { Section } from '../competition/types.js';
import { compact, formatRules, type ListedMatch } from '../core/index.js';
import { matchesOf } from '../pairing/matches.js';
import { isInstant, readDate, splitTime } from '../text/dates.js';
import { DAY, dayIn, MINUTE, momentShowing, readingOf } from '../text/zones.js';
import type { Claim, ClaimReader } from './claims.js';
import type { Span } from './periods.js';
import { refuseMissing, type Terms, type Venue } from './terms.js';
import type { MatchReference, PlannedMatch } from './types.js';

/** Matches that others wait for. */
export interface Gate {
  readonly tasks: readonly Task[];
  /**
   * How the waiting match depends on them:
   * - `feeder`: they supply its sides, so they must end and be followed by rest.
   * - `earlier`: they must end.
   * - `round`: they are the round before, which must end unless the waiting match is pinned.
   * - `wave`: they only need to have started.
   */
  readonly kind: 'feeder' | 'earlier' | 'round' | 'wave';
}

/** A time, and perhaps a place. */
export interface Spot extends Span {
  readonly place?: string;
}

/**
 * What a planner may do with a match. Only an `open` match can move. One that is `over`, `playing` or `pinned` stays
 * where it is. One that is `held` is postponed, or waits for a match that is.
 */
export type Status = 'over' | 'playing' | 'pinned' | 'held' | 'open';

/** One match. */
export interface Task {
  readonly section: string;
  readonly match: ListedMatch;
  readonly status: Status;
  readonly length: number;
  /** When it is booked to start. */
  readonly booked: number | undefined;
  /** The time that it takes up, if it cannot be moved. */
  readonly fixed: Spot | undefined;
  /** Where it may be played. */
  readonly venues: readonly Venue[];
  readonly claims: readonly Claim[];
  readonly after: Gate[];
  /** The games of its round, if they all start at the same time. */
  roundGames?: readonly Task[];
  /** When the date of its round begins, or else `-Infinity`. */
  readonly roundStart: number;
  /** When a plan should start its round. This is later than `roundStart` if the date has no time of day. */
  readonly roundDue: number;
  /** In a fixed table, how many rounds follow its own. */
  readonly roundsLeft: number;
}

/** A match that is still in play at its booked end is expected to take this much longer. */
const OVERRUN = 5 * MINUTE;

export const referenceTo = ({ section, match }: Task): MatchReference =>
  compact({ section: section || undefined, match: match.id });

/**
 * The time that a match is booked for. An unpinned booking no longer counts if its round has since got a later date.
 */
export const standingTime = ({ booked, match, roundStart }: Task): number | undefined =>
  match.pinned || (booked ?? roundStart) >= roundStart ? booked : undefined;

/** Whether a match no longer needs its place, because it has ended or been adjourned. */
export const isOver = ({ state }: ListedMatch): boolean =>
  ['decided', 'reported', 'disputed', 'adjourned'].includes(state);

/** Whether it has a result without having been played. */
export const isForfeited = ({ game, started }: ListedMatch): boolean => game?.kind !== undefined && !started;

/** Adds an item to the list that a map holds under `key`. */
export function addTo<K, V>(lists: Map<K, V[]>, key: K, item: V): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

function statusOf(match: ListedMatch, feeders: Gate | undefined): Status {
  if (isOver(match)) return 'over';
  if (match.state === 'playing') return 'playing';
  if (match.state === 'postponed' || feeders?.tasks.some(({ status }) => status === 'held')) return 'held';
  return match.pinned && match.start !== undefined && match.place !== undefined ? 'pinned' : 'open';
}

/** What `readTasks` needs besides the terms. */
export interface Reading {
  /** The present, if it is known. */
  now?: number;
  /** The moment up to which a match in play has lasted, if the present is not known. */
  playingAt?: number;
  /** A fallback for the length of a match, if neither the match nor the settings give one. */
  lengthOf?: (match: ListedMatch) => number | undefined;
  /** Places and times to read in place of those that the matches have. */
  plan?: ReadonlyMap<string, ReadonlyMap<string, PlannedMatch>>;
}

function fixedSpot(match: ListedMatch, status: Status, length: number, { now, playingAt }: Reading): Spot | undefined {
  const booked = match.start === undefined ? undefined : Date.parse(match.start);
  const { place } = match;
  if (status === 'playing') {
    const start = Math.min(booked ?? playingAt ?? Infinity, now ?? Infinity);
    const soonest = now === undefined ? (playingAt ?? start) : now + OVERRUN;
    return start === Infinity ? undefined : { start, end: Math.max(start + length, soonest), place };
  }
  if (status === 'open' || booked === undefined || isForfeited(match)) return undefined;
  const end = booked + length;
  // An adjourned game with a time that is still to come resumes then.
  if (status !== 'over' || now === undefined || (match.state === 'adjourned' && booked > now)) {
    return { start: booked, end, place };
  }
  return booked > now ? undefined : { start: booked, end: Math.min(end, now), place };
}

type RoundTimes = Pick<Task, 'roundStart' | 'roundDue'>;

const UNDATED: RoundTimes = { roundStart: -Infinity, roundDue: -Infinity };

/** Interprets the date of a round. Without a time of day or opening hours, play begins at the same hour as `start`. */
function roundTimes(text: string, { zone, start }: Terms, venues: readonly Venue[] = []): RoundTimes {
  if (isInstant(text)) return { roundStart: Date.parse(text), roundDue: Date.parse(text) };
  const { day, time } = splitTime(text);
  if (!zone || readDate(text)?.day === undefined || /\d:\d/.test(day)) return UNDATED;
  const reading = readingOf(text, 'The date');
  const needsHour = time === undefined && start !== undefined && venues.some(({ hours }) => !hours);
  const hour = needsHour ? start + zone.offsetAt(start) - dayIn(zone, start) * DAY : 0;
  return { roundStart: momentShowing(zone, reading), roundDue: momentShowing(zone, reading + hour) };
}

/** One section's matches, with what feeds them. */
export function tasksOf(section: Section, claimsOf: ClaimReader, terms: Terms, reading: Reading): Task[] {
  const { tournament, id } = section;
  const own = terms.of(section);
  const matches = matchesOf(tournament).map((it) => {
    const planned = reading.plan?.get(id)?.get(it.id);
    if (!planned) return it;
    return { ...it, place: planned.place, start: planned.start, state: it.state === 'postponed' ? 'ready' : it.state };
  });
  const dates = (tournament.details.roundDates ?? []).map((it) => roundTimes(it, terms, own.venues));
  const lastRound = formatRules(tournament.format).tableIsFixed ? (matches.at(-1)?.round ?? 0) : 0;
  const tasks = new Map<string, Task>();
  const gates = new Map<readonly string[], Gate>();
  const venueCalled = (name: string): Venue => terms.venues?.find((it) => it.name === name) ?? { name };

  for (const match of matches) {
    const { follows, minutes } = match;
    if (follows.length > 0 && !gates.has(follows)) {
      gates.set(follows, { kind: 'feeder', tasks: follows.flatMap((it) => tasks.get(it) ?? []) });
    }
    const feeders = gates.get(follows);
    const status = statusOf(match, feeders);
    const length = (minutes && minutes * MINUTE) ?? own.length ?? (status === 'over' ? 0 : reading.lengthOf?.(match));
    if (length === undefined) refuseMissing('the length of a match', 'minutes');
    tasks.set(match.id, {
      section: id,
      match,
      status,
      length,
      booked: match.start === undefined ? undefined : Date.parse(match.start),
      fixed: fixedSpot(match, status, length, reading),
      venues: match.pinned && match.place !== undefined ? [venueCalled(match.place)] : (own.venues ?? []),
      claims: claimsOf(match),
      after: feeders ? [feeders] : [],
      ...(dates[match.round - 1] ?? UNDATED),
      roundsLeft: Math.max(0, lastRound - match.round),
    });
  }
  return [...tasks.values()];
}
