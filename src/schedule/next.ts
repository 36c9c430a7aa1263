// The queue: which match goes on a place that is free.
import type { AnyEvent } from '../competition/event.js';
import { asText, optional } from '../core/index.js';
import { dayIn, MINUTE, zoneOfText } from '../text/zones.js';
import { Diary } from './diary.js';
import { plannedMatch } from './plan.js';
import { byUrgency } from './priority.js';
import { readTasks } from './sequence.js';
import { standingTime, type Task } from './tasks.js';
import { OPTIONS, readTerms, refuseMissing, venueNamed, type Venue } from './terms.js';
import type { NextMatchOptions, PlannedMatch } from './types.js';

/**
 * Returns the matches that can start now, one for each place that is open and has no match in play. It changes nothing.
 * The current time is `now`, or else the `start` passed to this call, or else the system clock.
 *
 * Booked matches come in the order of their times, each on its own place if that is free. No match is called before the
 * day that it is booked for, and a pinned match is called only at its own time and place.
 */
export function nextMatches(event: AnyEvent, options: NextMatchOptions = {}): PlannedMatch[] {
  const terms = readTerms(event, options, 'nextMatches', [...OPTIONS, 'place']);
  const { venues, zone = zoneOfText('Z') } = terms;
  if (!venues) refuseMissing('at least one place', 'places');
  const asked = optional(options.place, (it) => venueNamed(venues, asText(it, 'place')));
  const now =
    terms.now ?? (options.start === undefined ? undefined : terms.start) ?? Math.floor(Date.now() / MINUTE) * MINUTE;
  // A queue is driven by results, so it needs the lengths of matches only to work out rest.
  const tasks = readTasks(event, terms, { now, lengthOf: () => (terms.rest === 0 ? MINUTE : undefined) });
  if (now < (terms.start ?? now)) return [];

  const isDue = (task: Task): boolean => (standingTime(task) ?? Infinity) <= now;
  // A pinned match that is still to come keeps its time free. One that is due is called like any other.
  const blocks = (task: Task): boolean => task.status !== 'held' && !(task.status === 'pinned' && isDue(task));
  const diary = Diary.ofFixed(terms, tasks.filter(blocks));
  const mayBeCalled = (task: Task): boolean => {
    const { match, roundStart } = task;
    const booked = standingTime(task);
    if (match.state !== 'ready' || isDue(task)) return match.state === 'ready';
    return booked === undefined ? roundStart <= now : !match.pinned && dayIn(zone, booked) <= dayIn(zone, now);
  };
  const queue = byUrgency(tasks, terms, ({ status, booked }) => (status === 'over' ? undefined : booked));
  const taken = new Set(tasks.flatMap(({ status, match }) => (status === 'playing' ? (match.place ?? []) : [])));
  const free = new Set((asked ? [asked] : venues).flatMap(({ name }) => (taken.has(name) ? [] : name)));
  const called = new Map<string, PlannedMatch>();

  const call = (task: Task, choices: readonly Venue[]): void => {
    const { length } = task;
    if (diary.spotOf(task) || diary.readyAt(task) > now || diary.peopleFreeFrom(task, now) > now) return;
    const place = choices.find((it) => free.has(it.name) && diary.isFree(it, now, length))?.name;
    if (place === undefined) return;
    free.delete(place);
    diary.book(task, { start: now, end: now + length, place });
    called.set(place, plannedMatch(task, place, now, zone));
  };
  const ownPlace = ({ venues: choices, match }: Task): Venue[] => choices.filter(({ name }) => name === match.place);
  const ready = queue.filter(mayBeCalled);
  for (const task of ready.filter(isDue)) call(task, ownPlace(task));
  for (const task of ready) if (free.size > 0) call(task, [...ownPlace(task), ...task.venues]);
  return venues.flatMap(({ name }) => called.get(name) ?? []);
}
