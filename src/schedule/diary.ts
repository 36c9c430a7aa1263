// Records when each person and place is busy. The planner, the queue and the checker all use it, so they follow the
// same rules.
import { DAY } from '../text/zones.js';
import { claimsConflict, type Claim } from './claims.js';
import { firstIndex, type Span } from './periods.js';
import type { Gate, Spot, Task } from './tasks.js';
import type { Terms, Venue } from './terms.js';

/** A match in the timeline of a place, or with `claim` in that of a person. */
export interface Entry extends Span {
  readonly task: Task;
  readonly claim?: Claim;
}

/** Once the schedule only repeats weekly, a search that finds no time within two weeks will never find one. */
const FORTNIGHT = 14 * DAY;

/** Entries in the order of their starts. They may overlap, as in a plan made by hand. */
class Timeline {
  readonly #entries: Entry[] = [];
  #longest = 0;
  /** For each length of match, a moment before which there is no room for it. */
  readonly fullUntil = new Map<number, number>();

  add(entry: Entry): void {
    this.#entries.splice(this.#indexAfter(entry.start), 0, entry);
    this.#longest = Math.max(this.#longest, entry.end - entry.start);
  }

  remove(task: Task, start: number): void {
    let index = this.#indexAfter(start) - 1;
    while (index > 0 && this.#entries[index]?.task !== task) index--;
    this.#entries.splice(index, 1);
    for (const [length, until] of this.fullUntil) this.fullUntil.set(length, Math.min(until, start - length));
  }

  #indexAfter(moment: number): number {
    return firstIndex(this.#entries, ({ start }) => start > moment);
  }

  /** An entry that overlaps the span and, if `claim` is given, conflicts with it. */
  during(start: number, end: number, claim?: Claim): Entry | undefined {
    for (let index = this.#indexAfter(start - this.#longest); ; index++) {
      const entry = this.#entries[index];
      if (!entry || entry.start >= end) return undefined;
      if (entry.end > start && (!claim || !entry.claim || claimsConflict(claim, entry.claim))) return entry;
    }
  }

  /** When the last entry that has begun by `moment` ends. */
  lastEnd(moment: number): number {
    return this.#entries[this.#indexAfter(moment) - 1]?.end ?? -Infinity;
  }
}

function timelineIn(timelines: Map<string, Timeline>, key: string): Timeline {
  const timeline = timelines.get(key) ?? new Timeline();
  timelines.set(key, timeline);
  return timeline;
}

/** The matches that have a time so far. */
export class Diary {
  readonly #terms: Terms;
  readonly #spots = new Map<Task, Spot>();
  readonly #places = new Map<string, Timeline>();
  readonly #people = new Map<string, Timeline>();
  readonly #openings = new Map<Gate, number>();
  /** After this moment, every week is the same. */
  #lastChange: number;

  constructor(terms: Terms) {
    this.#terms = terms;
    const periods = [terms.breaks, ...terms.away.values(), ...(terms.venues ?? []).flatMap(({ hours }) => hours ?? [])];
    this.#lastChange = periods.reduce((last, { lastChange }) => Math.max(last, lastChange), -Infinity);
  }

  /** A diary with the matches that cannot be moved. */
  static ofFixed(terms: Terms, tasks: readonly Task[]): Diary {
    const diary = new Diary(terms);
    for (const task of tasks) if (task.fixed) diary.book(task, task.fixed);
    return diary;
  }

  spotOf(task: Task): Spot | undefined {
    return this.#spots.get(task);
  }

  book(task: Task, spot: Spot): void {
    const { start, end, place } = spot;
    this.#spots.set(task, spot);
    if (place !== undefined) timelineIn(this.#places, place).add({ start, end, task });
    for (const claim of task.claims) timelineIn(this.#people, claim.person).add({ start, end, task, claim });
    this.#lastChange = Math.max(this.#lastChange, end + this.#terms.rest);
  }

  release(task: Task): void {
    const spot = this.#spots.get(task);
    if (!spot) return;
    this.#spots.delete(task);
    if (spot.place !== undefined) this.#places.get(spot.place)?.remove(task, spot.start);
    for (const { person } of task.claims) this.#people.get(person)?.remove(task, spot.start);
  }

  /** The moment past which a search that begins at `from` may give up. */
  horizon(from: number): number {
    return Math.max(from, this.#lastChange) + FORTNIGHT;
  }

  /** The match that occupies a place during any part of the span. */
  occupant(place: string, { start, end }: Span): Entry | undefined {
    return this.#places.get(place)?.during(start, end);
  }

  /** Since when a place has been free at `moment`. */
  freeSince(place: string, moment: number): number {
    return this.#places.get(place)?.lastEnd(moment) ?? -Infinity;
  }

  /** Another match of the same person that comes within `rest` of the span. */
  conflict(claim: Claim, { start, end }: Span, rest = this.#terms.rest): Entry | undefined {
    return this.#people.get(claim.person)?.during(start - rest, end + rest, claim);
  }

  /** `start` if all the match's people can play then, and otherwise the next moment that is worth trying. */
  peopleFreeFrom({ claims, length }: Task, start: number): number {
    const span = { start, end: start + length };
    for (const claim of claims) {
      const conflict = this.conflict(claim, span);
      if (conflict) return conflict.end + this.#terms.rest;
      const absence = this.#terms.away.get(claim.player)?.during(start, span.end);
      if (absence) return absence.end;
    }
    return start;
  }

  /** Whether a place is open and free for `length` from `start`, with no break. */
  isFree(venue: Venue, start: number, length: number): boolean {
    return this.#roomFrom(venue, start, length) === start;
  }

  #roomFrom({ name, hours }: Venue, start: number, length: number): number {
    const end = start + length;
    const obstacle = this.#places.get(name)?.during(start, end) ?? this.#terms.breaks.during(start, end);
    return obstacle?.end ?? hours?.coverFrom(start, end) ?? start;
  }

  #firstRoom(venue: Venue, from: number, length: number): number {
    const horizon = this.horizon(from);
    for (let start = from; start <= horizon;) {
      const next = this.#roomFrom(venue, start, length);
      if (next === start) return start;
      start = next;
    }
    return Infinity;
  }

  /** The first moment from `from` at which `isFree` holds. `floor` is where every search of this diary may begin. */
  placeFreeFrom(venue: Venue, from: number, length: number, floor: number): number {
    // Without this cache, every search would walk through all the fully booked time again.
    const { fullUntil } = timelineIn(this.#places, venue.name);
    const known = Math.max(floor, fullUntil.get(length) ?? floor);
    if (known === Infinity) return known;
    const first = this.#firstRoom(venue, Math.max(known, from), length);
    if (from <= known) fullUntil.set(length, first);
    return first;
  }

  /**
   * The moment from which `task` no longer holds up those waiting at `gate`. It is `Infinity` if the match is still to
   * be played and has no time.
   */
  clearedBy(gate: Gate, task: Task): number {
    const spot = this.#spots.get(task);
    if (spot && gate.kind === 'wave') return spot.start;
    if (spot) return spot.end + (gate.kind === 'feeder' ? this.#terms.rest : 0);
    if (task.status !== 'over') return Infinity;
    // A walkover takes no time, but its winner still needs rest after their earlier match.
    const feeders = task.after.filter(({ kind }) => kind === 'feeder');
    return Math.max(-Infinity, ...feeders.map((it) => this.#opening(it)).filter((it) => it < Infinity));
  }

  #opening(gate: Gate): number {
    let opening = this.#openings.get(gate);
    if (opening !== undefined) return opening;
    opening = -Infinity;
    for (const task of gate.tasks) {
      opening = Math.max(opening, this.clearedBy(gate, task));
      if (opening === Infinity) return opening;
    }
    this.#openings.set(gate, opening);
    return opening;
  }

  /** The earliest start that a match's predecessors allow. Call it only once they have their final times. */
  readyAt({ after }: Task): number {
    return after.reduce((latest, gate) => Math.max(latest, this.#opening(gate)), -Infinity);
  }
}
