// Whether the starting numbers follow the ratings, as C.04.2 article 2 has them do.
import { formatRules } from '../../core/index.js';
import type { ListedParticipant } from './draft.js';
import type { FileEvent } from './event.js';

const ratingOf = ({ player }: ListedParticipant): number => player.rating ?? 0;

/** The first participant who is rated above the one before, with that one. */
function firstInversion(listed: readonly ListedParticipant[]): ListedParticipant[] | undefined {
  const place = listed.findIndex((it, index) => ratingOf(it) > ratingOf(listed[index - 1] ?? it));
  return place < 0 ? undefined : listed.slice(place - 1, place + 1);
}

/**
 * Warns of numbers that are out of order while that can be mended: before round 1, and for someone who has yet to play
 * in a field that is otherwise in order. An unrated player may stand anywhere, on an estimate.
 */
export function checkNumbering({ records, draft, format, rounds, settings, statuses }: FileEvent): void {
  const byOtherRatings = /\b(NRO|NIDOF|HBFN|LBFN|FIDON|OTHER)$/i.test(records.header('172')?.value ?? '');
  if (!formatRules(format).seeded || byOtherRatings || settings.seeding || draft.lastPaired >= rounds) return;
  // A note of a late entry shows that the numbers were given here, with that entry in its place.
  if (statuses.some(({ enteredAfter }) => enteredAfter)) return;
  const rated = [...draft.participants.values()].filter(ratingOf);
  const [above, below] = firstInversion(rated) ?? [];
  if (!above || !below) return;
  const hasPlayed = ({ player: { id } }: ListedParticipant): boolean =>
    draft.rounds.slice(0, draft.lastPaired).some(({ seated }) => seated.has(id));
  if (draft.lastPaired > 0 && firstInversion(rated.filter(hasPlayed))) return;
  const [first, second] = [above, below].map((it) => `number ${it.player.id}, rated ${ratingOf(it)}`);
  const way = "the numbers stand as they are, unless the file is opened with the seeding 'rating'";
  below.line.warn('assumption', `${second ?? ''}, comes after ${first ?? ''}; ${way}`);
}
