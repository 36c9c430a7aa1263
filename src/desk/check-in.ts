// Check-in, in words.
import type { Tournament } from '../core/index.js';
import { namesIn } from './people.js';
import { listed } from './words.js';

/** The state of check-in, or no lines if the next round has none. `limit` shortens each list of names. */
export function checkInLines(tournament: Tournament, limit?: number): string[] {
  const list = tournament.checkInList;
  if (!list) return [];
  const { round, open, present, awaited, excused, missed } = list;
  const name = namesIn(tournament);
  const line = (label: string, ids: readonly string[]): string[] =>
    ids.length > 0 ? [`${label}: ${listed(ids.map(name), limit)}.`] : [];
  const expected = present.length + awaited.length + missed.length;
  return [
    `Check-in for round ${round} is ${open ? 'open' : 'closed'}: ${present.length} of ${expected} are in.`,
    ...line(open ? 'Not yet in' : 'Paired without checking in', awaited),
    ...line('Did not come', missed),
    ...line('Not expected, with a bye', excused),
  ];
}
