import { asChoice, type Player, type Tournament } from '../core/index.js';
import { alphabetical, given, identity, identityColumns, STATUS_COLUMN, statusOf } from './participants.js';
import { finishReport } from './table.js';
import type { Report, Row } from './types.js';
import { checkCall, readView } from './view.js';

/** What `startingList` takes. */
export interface StartingListOptions {
  /** Rows by pairing `'number'`, the default, or by `'name'`. */
  order?: 'number' | 'name';
}

function entryOf(player: Readonly<Player>, tournament: Tournament): Row {
  return {
    ...identity(player, tournament),
    // The event may seed by another rating.
    fideRating: player.roster ? undefined : player.rating,
    nationalRating: typeof player.nationalRating === 'number' ? player.nationalRating : undefined,
    club: given(player.club),
    fideId: given(player.fideId?.toString()),
  };
}

/** Lists everyone who is entered, with their pairing numbers. Each team is followed by its roster. */
export function startingList(tournament: Tournament, options: StartingListOptions = {}): Report {
  checkCall('startingList', tournament, options, ['order']);
  const { history, words } = readView(tournament, {});
  const order = asChoice(options.order ?? 'number', 'order', ['number', 'name']);
  const entrants = order === 'name' ? alphabetical(history.players, tournament) : history.players;
  const rows = entrants.flatMap((entrant): Row[] => {
    const { roster = [] } = entrant.player;
    const row = { number: entrant.pairingNumber, ...entryOf(entrant.player, tournament), status: statusOf(entrant) };
    const members = roster.map((member, index) => ({
      part: 'member',
      board: index + 1,
      ...entryOf(member, tournament),
    }));
    return members.length > 0 ? [{ part: 'team', ...row }, ...members] : [row];
  });
  const hidesFideRatings = rows.some(({ fideRating, rating }) => fideRating && fideRating !== rating);
  return finishReport(tournament, {
    title: 'Starting list',
    columns: [
      { key: 'number', heading: 'No.', type: 'integer' },
      { key: 'board', heading: 'Board', type: 'integer', optional: true },
      // On this list a phone shows the rating too.
      ...identityColumns(history, words.name).map((it) => (it.key === 'rating' ? { ...it, role: undefined } : it)),
      hidesFideRatings && { key: 'fideRating', heading: 'FIDE', type: 'integer', role: 'detail' },
      { key: 'nationalRating', heading: 'Nat.', type: 'integer', role: 'detail', optional: true },
      { key: 'club', heading: 'Club', type: 'text', role: 'detail', optional: true },
      { key: 'fideId', heading: 'FIDE id', type: 'text', role: 'detail', optional: true },
      STATUS_COLUMN,
    ],
    rows,
  });
}
