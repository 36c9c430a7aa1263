import {
  asInteger,
  asList,
  asOptions,
  asPoints,
  asRecord,
  asText,
  exact,
  MAX_PLAYERS,
  quote,
  refuse,
  TournamentError,
  type Standing,
  type Tournament,
} from '../core/index.js';
import { isTournament, ranked } from './stage.js';

/** One event of a season: a tournament, which ranks by its own tie-breaks, or standings such as `finalStandings`. */
export type SeasonEvent = Tournament | readonly Standing[];

/** What `seasonTable` takes. */
export interface SeasonOptions {
  /** Only this number of each player's best events count. Default: all. */
  best?: number;
  /**
   * What each place is worth, the first place first; those who share a place share its points and the next ones'
   * equally. Or a function of a player's row and the event's index. Default: the score in the event.
   */
  points?: readonly number[] | ((row: Standing, event: number) => number);
}

export const SEASON_OPTIONS = ['best', 'points'];

/** One row of a season's table. Its `score` is the sum of the events that count. */
export interface SeasonStanding extends Standing {
  /** The events that the player took part in, in order. */
  events: {
    /** Its index among the season's. */
    event: number;
    /** The player's rank there. */
    rank: number;
    /** What it earned. */
    points: number;
    /** Whether it is among the player's best. */
    counted: boolean;
  }[];
}

function rowsOf(event: unknown): Standing[] {
  if (isTournament(event)) return event.standings();
  const seen = new Set<string>();
  return asList(event, 'An event that is not a Tournament').map((row) => {
    if (isTournament(row)) refuse(event, 'An event in stages or groups', 'given as finalStandings(stages)');
    const { player, rank } = asRecord(row, 'Each row of an event');
    const id = asText(player, "A row's player");
    asInteger(rank, "A row's rank", 1, MAX_PLAYERS);
    if (seen.has(id)) throw new TournamentError('duplicate-player', `${quote(id)} appears twice in one event.`);
    seen.add(id);
    return row as Standing;
  });
}

/** What each row of one event earns. */
function earnings(rows: readonly Standing[], event: number, points: SeasonOptions['points']): number[] {
  if (points === undefined || typeof points === 'function') {
    return rows.map((row) => {
      const earned = points ? points(row, event) : row.score;
      return Number.isFinite(earned) ? earned : refuse(earned, `The points of ${quote(row.player)}`, 'a number');
    });
  }
  const table = asList(points, 'points').map((it) => asPoints(it, 'Each of points'));
  const sharing = new Map<number, number>();
  for (const { rank } of rows) sharing.set(rank, (sharing.get(rank) ?? 0) + 1);
  return rows.map(({ rank }) => {
    const count = sharing.get(rank) ?? 1;
    return table.slice(rank - 1, rank - 1 + count).reduce((sum, value) => sum + value, 0) / count;
  });
}

/** The table of a season or a grand prix. A player is known by the same id in every event; equal totals share a rank. */
export function seasonTable(events: readonly SeasonEvent[], options: SeasonOptions = {}): SeasonStanding[] {
  const { best = MAX_PLAYERS } = asOptions(options, 'seasonTable', SEASON_OPTIONS);
  const counting = asInteger(best, 'best', 1, MAX_PLAYERS);
  const byPlayer = new Map<string, SeasonStanding['events']>();
  asList(events, 'The events').forEach((given, event) => {
    const rows = rowsOf(given);
    const earned = earnings(rows, event, options.points);
    rows.forEach(({ player, rank }, index) => {
      const played = byPlayer.get(player) ?? [];
      played.push({ event, rank, points: earned[index] ?? 0, counted: false });
      byPlayer.set(player, played);
    });
  });
  const rows = [...byPlayer].map(([player, played]): Omit<SeasonStanding, 'rank'> => {
    const counted = played.toSorted((a, b) => b.points - a.points).slice(0, counting);
    // Rounded only now, so that three thirds of a point make a whole one.
    const score = exact(counted.reduce((sum, { points }) => sum + points, 0));
    const shown = played.map((it) => ({ ...it, points: exact(it.points), counted: counted.includes(it) }));
    return { player, score, tiebreaks: [], events: shown };
  });
  return ranked(rows, (a, b) => b.score - a.score);
}
