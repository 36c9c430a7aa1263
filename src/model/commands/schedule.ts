// The places and times of matches.
import { TournamentError } from '../errors.js';
import { BOOKING_FIELDS, unlessBlank } from '../facts/index.js';
import { boardOfSlot, findMatch, matchFinder } from '../matches/find.js';
import { slotNames, type SlotNames } from '../matches/ids.js';
import { idsOf, knownPlayers, refuseBoard, type Proposal, type Slot, type State } from '../state/index.js';
import type { BookingChanges, BookingEdit, SlotBooking } from '../types/index.js';
import { asList, asOptions, asRecord, compact, same } from '../values/index.js';
import { FLAG, MATCH, maybe, type Definition, type Field, type Table } from './fields.js';

/** The commands that say where and when matches are played. A match needs neither a result nor its players for that. */
export interface ScheduleCommands {
  /** Sets a match's place or time, or pins it, postpones it, or marks it as started. */
  schedule: BookingChanges;
  /** Schedules many matches in one change. If one is refused, none is scheduled. */
  scheduleMatches: {
    /** The changes, with each match listed at most once. */
    matches: readonly BookingChanges[];
  };
}

/** The new value of a field: `undefined` keeps the known value, and `null` removes it. */
const merged = <T>(given: T | null | undefined, known: T | undefined): T | undefined =>
  given === undefined ? known : (given ?? undefined);

function startersOf(state: State, slot: Slot, { started, postponed }: BookingChanges): string[] | null | undefined {
  if (started) return idsOf(boardOfSlot(state, slot).value);
  return started === false || postponed ? null : undefined;
}

function checkPostponement(state: State, slot: Slot, { start, started }: BookingChanges): void {
  if (start ?? started) {
    const problem = 'A postponed match has no time and has not started. To move a match, give it the new time alone.';
    throw new TournamentError('invalid-argument', problem);
  }
  if (slot.value?.game) refuseBoard('result-exists', boardOfSlot(state, slot), 'the match has a result.');
}

/** The edit for these changes, or an empty list if they change nothing. */
function bookingEdits(state: State, names: SlotNames, slot: Slot, changes: BookingChanges): BookingEdit[] {
  if (changes.postponed) checkPostponement(state, slot, changes);
  const key = names.key(slot);
  const before = state.bookings.get(key);
  const known: SlotBooking = { ...before };
  if (changes.postponed) known.start = known.pinned = undefined;
  if (changes.start ?? changes.started) known.postponed = undefined;
  const value = unlessBlank({
    place: merged(changes.place, known.place),
    start: merged(changes.start, known.start),
    minutes: merged(changes.minutes, known.minutes),
    pinned: merged(changes.pinned, known.pinned) || undefined,
    postponed: merged(changes.postponed, known.postponed) || undefined,
    startedBy: merged(startersOf(state, slot, changes), known.startedBy),
  });
  return same(before, value) ? [] : [{ type: 'booking', slot: key, value }];
}

// Scheduling is routine, so it is not logged.
function schedule(state: State, changes: BookingChanges): Proposal | undefined {
  const slot = findMatch(state, changes.match);
  const edits = bookingEdits(state, slotNames(state), slot, changes);
  return edits.length > 0 ? { edits, round: slot.round, players: knownPlayers(slot), routine: true } : undefined;
}

function scheduleMatches(state: State, { matches }: ScheduleCommands['scheduleMatches']): Proposal | undefined {
  const find = matchFinder(state);
  const names = slotNames(state, true);
  const seen = new Set<string>();
  const edits = matches.flatMap((changes) => {
    const slot = find(changes.match);
    const id = names.id(slot);
    if (seen.has(id)) throw new TournamentError('invalid-argument', `Match ${id} is listed twice.`);
    seen.add(id);
    return bookingEdits(state, names, slot, changes);
  });
  return edits.length > 0 ? { edits, routine: true } : undefined;
}

const removable = (read: (value: unknown, name: string) => unknown): Field =>
  maybe((value, name) => (value === null ? null : read(value, name)));

const CHANGES: Definition<BookingChanges, unknown>['fields'] = {
  match: MATCH,
  place: removable(BOOKING_FIELDS.place),
  start: removable(BOOKING_FIELDS.start),
  minutes: removable(BOOKING_FIELDS.minutes),
  pinned: FLAG,
  started: FLAG,
  postponed: FLAG,
};

const LIST_OF_CHANGES: Field = (list, name, state) =>
  asList(list, name).map((item) => {
    const given = asOptions(asRecord(item, `Each of ${name}`), `Each of ${name}`, Object.keys(CHANGES));
    const fields = Object.entries(CHANGES).map(([key, read]) => [key, read(given[key], key, state, given)]);
    return compact(Object.fromEntries(fields) as object);
  });

export const SCHEDULE_COMMANDS: Table<ScheduleCommands> = {
  schedule: { effect: 'schedule', fields: CHANGES, propose: schedule },
  scheduleMatches: { effect: 'schedule', fields: { matches: LIST_OF_CHANGES }, propose: scheduleMatches },
};
