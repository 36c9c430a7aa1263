// One pass of the planner: takes the matches in a given order, and gives each the first time and place that it can have.
import { Diary } from './diary.js';
import { standingTime, type Gate, type Spot, type Task } from './tasks.js';
import type { Terms, Venue } from './terms.js';

/** Matches that start at the same time: a round of chess, or a single match. */
export type Unit = readonly Task[];

/** What is to be planned. */
export interface Job {
  readonly terms: Terms;
  /** The matches that stay where they are. */
  readonly fixed: readonly Task[];
  /** The earliest time at which anything may start. */
  readonly floor: number;
  /** The latest start of each match that a pinned match waits for. */
  readonly deadlines: ReadonlyMap<Task, { readonly latest: number; readonly pinned: Task }>;
  /** The earliest start of each match whose round has a date or a time. */
  readonly notBefore: ReadonlyMap<Task, number>;
}

/** The choices that make one pass differ from another. */
export interface Method {
  readonly units: readonly Unit[];
  /** How much of the old plan to keep, as in `ScheduleOptions`. */
  readonly keep: Terms['keep'];
  /** The matches whose old times and places are not reserved, because they are known to move. */
  readonly loose?: ReadonlySet<Task>;
}

/** The result of a pass. */
export interface Attempt {
  readonly method: Method;
  readonly diary: Diary;
  /** The matches that it found no time for, each before those that wait for it. */
  readonly unplaced: readonly Task[];
}

/** The time that a match is pinned to, even if it has no place yet. */
export const pinnedStart = ({ match, booked }: Task): number | undefined => (match.pinned ? booked : undefined);

const ownVenue = ({ venues, match }: Task): Venue | undefined =>
  match.place === undefined ? undefined : venues.find(({ name }) => name === match.place);

/** The first moment from `from` at which all the unit's people are free. */
function allFreeFrom(diary: Diary, unit: Unit, from: number, horizon: number): number {
  for (let start = from; start <= horizon;) {
    const next = unit.reduce((moment, task) => diary.peopleFreeFrom(task, moment), start);
    if (next === start) return start;
    start = next;
  }
  return Infinity;
}

/** The first moment from `from` at which all the unit's people are free, and enough of `venues` for all its matches. */
export function firstStart(diary: Diary, unit: Unit, venues: readonly Venue[], from: number, floor: number): number {
  if (from === Infinity) return from;
  const horizon = diary.horizon(from);
  const length = unit.reduce((most, it) => Math.max(most, it.length), 0);
  /** When each place next has room. */
  const rooms = new Float64Array(venues.length).fill(-Infinity);
  for (let start = from; start <= horizon;) {
    venues.forEach((venue, index) => {
      if ((rooms[index] as number) < start) rooms[index] = diary.placeFreeFrom(venue, start, length, floor);
    });
    const room = rooms.toSorted()[unit.length - 1] ?? Infinity;
    start = allFreeFrom(diary, unit, room, horizon);
    if (start === room && room < Infinity) return room;
  }
  return Infinity;
}

/** Books a unit at a moment that `firstStart` gave. Each match has its old place if it can. */
function seat(diary: Diary, unit: Unit, venues: readonly Venue[], start: number, keepsPlaces: boolean): void {
  const length = unit.reduce((most, it) => Math.max(most, it.length), 0);
  const free = venues.filter((venue) => diary.isFree(venue, start, length)).map(({ name }) => name);
  // A single match takes the place that became free most recently, which leaves the longer gaps for others.
  if (unit.length === 1) free.sort((a, b) => diary.freeSince(b, start) - diary.freeSince(a, start) || 0);
  const left = new Set(free);
  const book = (task: Task, place: string): void => {
    left.delete(place);
    diary.book(task, { start, end: start + task.length, place });
  };
  for (const task of keepsPlaces ? unit : []) if (left.has(task.match.place ?? '')) book(task, task.match.place ?? '');
  const others = left.values();
  for (const task of unit) if (!diary.spotOf(task)) book(task, others.next().value as string);
}

/** Books the unit at its old time and places, unless any of its matches can no longer be there. */
function reserve(diary: Diary, unit: Unit, floor: number): void {
  for (const task of unit) {
    const { length } = task;
    const start = standingTime(task) ?? -Infinity;
    const venue = ownVenue(task);
    if (!venue || start < floor || !diary.isFree(venue, start, length) || diary.peopleFreeFrom(task, start) > start) {
      for (const it of unit) diary.release(it);
      return;
    }
    diary.book(task, { start, end: start + length, place: venue.name });
  }
}

/** Whether a match is at another time or place than it was booked for. */
export const hasMoved = ({ booked, match }: Task, spot: Spot | undefined): boolean =>
  booked !== undefined && (spot?.start !== booked || spot.place !== (match.place ?? spot.place));

/** Makes one pass. */
export function attempt(job: Job, method: Method): Attempt {
  const { terms, floor, deadlines, notBefore } = job;
  const { units, keep, loose } = method;
  const diary = Diary.ofFixed(terms, job.fixed);
  const unplaced: Task[] = [];
  const waiting = new Map<Task, Unit>();
  for (const unit of units) for (const task of unit) waiting.set(task, unit);
  const passed = new Set<Gate>();

  /** Books a unit. Its old time and place are tried first, and a time earlier than the announced one is tried last. */
  function place(unit: Unit, ready: number, latest: number): boolean {
    const task = unit[0] as Task;
    const dated = Math.max(ready, notBefore.get(task) ?? ready);
    const announced = Math.max(
      ready,
      pinnedStart(task) ?? (keep === 'nothing' ? dated : (standingTime(task) ?? dated)),
    );
    const own = keep === 'order' && unit.length === 1 ? ownVenue(task) : undefined;
    const tries: [readonly Venue[], number][] = [[task.venues, announced]];
    if (own) tries.unshift([[own], announced]);
    if (dated < announced && pinnedStart(task) === undefined) tries.push([task.venues, dated]);
    for (const [venues, from] of tries) {
      const start = firstStart(diary, unit, venues, from, floor);
      if (start === Infinity || start > Math.min(latest, pinnedStart(task) ?? latest)) continue;
      seat(diary, unit, venues, start, keep !== 'nothing');
      return true;
    }
    return false;
  }

  function settle(unit: Unit): void {
    for (const task of unit) waiting.delete(task);
    let ready = floor;
    let latest = Infinity;
    for (const task of unit) {
      for (const gate of task.after) if (!passed.has(gate)) pass(gate);
      ready = Math.max(ready, diary.readyAt(task));
      latest = Math.min(latest, deadlines.get(task)?.latest ?? Infinity);
    }
    const reserved = diary.spotOf(unit[0] as Task)?.start;
    if (reserved !== undefined && reserved >= ready && reserved <= latest) return;
    for (const task of unit) diary.release(task);
    if (!place(unit, ready, latest)) for (const task of unit) unplaced.push(task);
  }

  function pass(gate: Gate): void {
    passed.add(gate);
    for (const task of gate.tasks) {
      const unit = waiting.get(task);
      if (unit) settle(unit);
    }
  }

  for (const unit of keep === 'times' ? units : []) if (!unit.some((it) => loose?.has(it))) reserve(diary, unit, floor);
  for (const unit of units) if (waiting.has(unit[0] as Task)) settle(unit);
  return { method, diary, unplaced };
}
