import type { History, MatchGameEntry, Player } from '../core/index.js';
import type { DraftColumn } from './table.js';
import type { Row } from './types.js';

/** A text that says something, else nothing. */
const given = (text: string | undefined): string | undefined => (text?.trim() ? text : undefined);

/** The name, or the id of a player who has none. */
export const nameOf = (player: Readonly<Player>): string => given(player.name) ?? player.id;

/** `GM Carlsen, Magnus`. */
export const titledName = (player: Readonly<Player>): string =>
  given(player.title) ? `${player.title ?? ''} ${nameOf(player)}` : nameOf(player);

/** Whether the participants are teams. */
export const isTeamEvent = (history: History): boolean => history.scoring.match?.between === 'teams';

/** What stands for a team's member in one game. Somebody sat there, named or not, unless this side forfeited. */
export function memberName(member: Readonly<Player> | undefined, { played, result }: MatchGameEntry): string {
  if (member) return titledName(member);
  return played || result > 0 ? '(not named)' : '(nobody)';
}

/** The member of `team` who sat at a board, if anyone did. */
export const memberOf = (team: Readonly<Player> | undefined, id: string | undefined): Player | undefined =>
  id === undefined ? undefined : (team?.roster?.find((member) => member.id === id) ?? { id });

/** The columns that say who a row is about. */
export const identityColumns = (history: History): DraftColumn[] => [
  { key: 'title', heading: 'Title', type: 'text', role: 'detail', optional: true },
  { key: 'name', heading: isTeamEvent(history) ? 'Team' : 'Name', type: 'text', role: 'label' },
  { key: 'rating', heading: 'Rating', type: 'integer', role: 'detail', optional: true },
  { key: 'federation', heading: 'Fed', type: 'text', role: 'detail', optional: true },
];

/** The values of `identityColumns`. */
export const identity = (player: Readonly<Player>): Row => ({
  id: player.id,
  title: given(player.title),
  name: nameOf(player),
  rating: player.rating,
  federation: given(player.federation),
});

/** The heading of the score that pairs and ranks. */
export function scoreHeading(history: History): string {
  if (!isTeamEvent(history)) return 'Pts';
  return history.scoring.match?.primary === 'game-points' ? 'GP' : 'MP';
}
