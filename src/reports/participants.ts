// How a report names and describes a player, a team or a member.
import {
  ratingInUse,
  shownName,
  type History,
  type UnfinishedGameEntry,
  type Player,
  type PlayerHistory,
  type Tournament,
} from '../core/index.js';
import { nameKey } from '../text/people.js';
import { joined, type DraftColumn } from './table.js';
import type { Row } from './types.js';

/** The text, or `undefined` if it is blank. */
export const given = (text: string | undefined): string | undefined => (text?.trim() ? text : undefined);

/** `GM Carlsen, Magnus`. */
export const titledName = (player: Readonly<Player>, tournament: Tournament): string =>
  joined([given(player.title), shownName(player, tournament)], ' ');

/** The rating by which the event seeds, or `undefined` for an unrated player, whom lists give as 0. */
export function ratingOf(player: Readonly<Player> | undefined, { settings }: Tournament): number | undefined {
  const rating = player && ratingInUse(player, settings);
  return rating === 0 ? undefined : rating;
}

/** Like `ratingOf`, but rounded, since a team's mean need not be whole. */
export function shownRating(player: Readonly<Player> | undefined, tournament: Tournament): number | undefined {
  const rating = ratingOf(player, tournament);
  return rating && Math.round(rating);
}

/**
 * A sort key for names. It follows the order used for pairing numbers, except that `Table 2` comes before `Table 10`.
 */
export const alphabeticalKey = (name: string): string =>
  nameKey(name).replace(/\d+/g, (digits) => digits.padStart(12, '0'));

export function alphabetical<T extends { player: Readonly<Player> }>(
  items: readonly T[],
  tournament: Pick<Tournament, 'erased'>,
): T[] {
  return items
    .map((item) => ({ item, key: alphabeticalKey(shownName(item.player, tournament)) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ item }) => item);
}

/** The column that marks players who have left. */
export const STATUS_COLUMN: DraftColumn = {
  key: 'status',
  heading: 'Status',
  type: 'text',
  role: 'detail',
  optional: true,
};

/** The value of `STATUS_COLUMN` as of the last round of the player's history. */
export function statusOf({ player, status, entries }: PlayerHistory): string | undefined {
  if ((status.withdrawnAfter ?? Infinity) > entries.length)
    return player.housePlayer === true ? 'house player' : undefined;
  if (status.reenteredAs !== undefined) return 're-entered';
  if (status.expelled) return 'expelled';
  return status.movedTo === undefined ? 'withdrawn' : `moved to ${status.movedTo}`;
}

/** Whether the participants are teams. */
export const isTeamEvent = (history: History): boolean => history.scoring.match?.between === 'teams';

/**
 * The name to show for a team's member in one game. Unless this side forfeited, someone played even if they are not
 * named.
 */
export function memberName(
  member: Readonly<Player> | undefined,
  { played, result = 0 }: UnfinishedGameEntry,
  tournament: Tournament,
): string {
  if (member) return titledName(member, tournament);
  return played || result > 0 ? '(not named)' : '(nobody)';
}

/** The member of `team` who sat at a board, if anyone did. */
export const memberOf = (team: Readonly<Player> | undefined, id: string | undefined): Player | undefined =>
  id === undefined ? undefined : (team?.roster?.find((member) => member.id === id) ?? { id });

/** The columns that say who a row is about. */
export const identityColumns = (history: History, heading = isTeamEvent(history) ? 'Team' : 'Name'): DraftColumn[] => [
  { key: 'title', heading: 'Title', type: 'text', role: 'detail', optional: true },
  { key: 'name', heading, type: 'text', role: 'label' },
  { key: 'rating', heading: 'Rating', type: 'integer', role: 'detail', optional: true },
  { key: 'federation', heading: 'Fed', type: 'text', role: 'detail', optional: true },
];

/** The values of `identityColumns`. Each field is listed by name, so that no private field reaches a report. */
export const identity = (player: Readonly<Player>, tournament: Tournament): Row => ({
  id: player.id,
  title: given(player.title),
  name: shownName(player, tournament),
  rating: shownRating(player, tournament),
  federation: given(player.federation),
});

/** The heading of the score that pairs and ranks. */
export function scoreHeading(history: History): string {
  if (!isTeamEvent(history)) return 'Pts';
  return history.scoring.match?.primary === 'game-points' ? 'GP' : 'MP';
}
