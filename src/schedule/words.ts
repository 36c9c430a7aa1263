// What messages and sheets call a match and a time.
import type { ListedMatch, MatchSide, Namer } from '../core/index.js';
import { clockText, zoneOfText } from '../text/zones.js';
import type { Task } from './tasks.js';
import type { Terms } from './terms.js';

/** A side's name or, while it is not known, where it comes from: `winner of R1M2`. */
export function sideText({ player, from, takes }: MatchSide, name: Namer): string {
  if (player !== undefined) return name(player);
  if (from === undefined) return 'by reseeding';
  return takes ? `${takes} of ${from}` : `as in ${from}`;
}

/** `Ada - Ben`. */
export const sidesText = ({ sides }: ListedMatch, name: Namer): string =>
  sides.map((side) => sideText(side, name)).join(' - ');

/** `Open R1M2 (Ada - Ben)`. */
export const matchText = ({ section, match }: Pick<Task, 'section' | 'match'>, name: Namer): string =>
  `${section && `${section} `}${match.id} (${sidesText(match, name)})`;

/** Formats a moment in the event's time zone or, if that is unknown, with the offset that the match was booked with. */
export const timeText = (moment: number, { zone }: Terms, { match }: Task): string =>
  clockText(moment, zone ?? zoneOfText(match.start ?? ''));
