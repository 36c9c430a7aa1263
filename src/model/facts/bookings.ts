// Where and when the matches are played.
import { isInstant } from '../../text/dates.js';
import { quote } from '../errors.js';
import { exchange, idOf, own, type State } from '../state/index.js';
import type { Booking, BookingEdit, SlotBooking } from '../types/index.js';
import {
  asInteger,
  asList,
  asMark,
  asRecord,
  asText,
  compact,
  optional,
  readFields,
  refuse,
  unlessEmpty,
  type Given,
  type Readers,
} from '../values/index.js';
import { damaged, itemsOf, type Fact } from './fact.js';

const LONGEST_PLACE = 200;
/** A year, which is enough for a game by post. */
const MAX_MINUTES = 366 * 24 * 60;

function asPlace(value: unknown, name: string): string {
  const place = asText(value, name);
  const isName = place.trim() !== '' && place.length <= LONGEST_PLACE;
  return isName ? place : refuse(place, name, `a name of 1 to ${LONGEST_PLACE} characters`);
}

function asStart(value: unknown, name: string): string {
  if (typeof value === 'string' && isInstant(value)) return value;
  return refuse(value, name, 'a date and time with its offset, such as 2027-03-06T10:00:00Z or 2027-03-06T11:00+01:00');
}

export const BOOKING_FIELDS: Readers<Booking> = {
  place: asPlace,
  start: asStart,
  minutes: (value, name) => asInteger(value, name, 1, MAX_MINUTES),
  pinned: asMark,
  postponed: asMark,
};

/** Returns `undefined` for a booking with no fields. */
export function unlessBlank(fields: SlotBooking): SlotBooking | undefined {
  const value = compact(fields);
  return Object.keys(value).length > 0 ? value : undefined;
}

function checkBooking(state: State, given: Given): SlotBooking | undefined {
  const startedBy = optional(given.startedBy, (ids) => asList(ids, 'startedBy').map((id) => idOf(state, id)));
  if (startedBy && startedBy.length !== 2) refuse(startedBy, 'startedBy', 'two ids');
  return unlessBlank({ ...readFields(BOOKING_FIELDS, given), startedBy });
}

/** Sorted by slot, so that the snapshot does not depend on the order in which the matches were scheduled. */
const inOrder = ({ bookings }: State): [string, SlotBooking][] => [...bookings].sort(([a], [b]) => (a < b ? -1 : 1));

export const booking: Fact<BookingEdit> = {
  read: (state, given) => ({
    type: 'booking',
    slot: asText(given.slot, 'slot'),
    value: optional(given.value, (it) => checkBooking(state, asRecord(it, 'A booking'))),
  }),
  put: (state, edit) => ({ ...edit, value: exchange(own(state, state, 'bookings'), edit.slot, edit.value) }),
  save: (state) => ({ bookings: unlessEmpty(inOrder(state).map(([slot, value]) => ({ slot, ...value }))) }),
  load(_, snapshot, make) {
    for (const value of itemsOf(snapshot, 'bookings')) {
      if (make({ slot: value.slot, value }).value) damaged(`${quote(value.slot)} is listed twice.`);
    }
  },
  handOver: (state, id, heir) =>
    inOrder(state).flatMap(([slot, { startedBy, ...rest }]): BookingEdit[] => {
      if (!startedBy?.includes(id)) return [];
      const players = heir === undefined ? undefined : startedBy.map((it) => (it === id ? heir : it));
      return [{ type: 'booking', slot, value: unlessBlank({ ...rest, startedBy: players }) }];
    }),
};
