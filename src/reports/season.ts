import type { Player, Tournament } from '../core/index.js';
import { seasonTable, type SeasonEvent, type SeasonOptions } from '../stages/index.js';
import { halves } from './notation.js';
import { identity } from './participants.js';
import type { Column, Report, Row } from './types.js';

/** What `seasonReport` takes. */
export interface SeasonReportOptions extends SeasonOptions {
  /** The names of those who are in no event that is a `Tournament`, since standings hold only ids. */
  players?: readonly Player[];
}

const tournamentOf = (event: SeasonEvent): Tournament | undefined => ('players' in event ? event : undefined);

/** `seasonTable` as a report, with a column for each event. */
export function seasonReport(events: readonly SeasonEvent[], options: SeasonReportOptions = {}): Report {
  const table = seasonTable(events, options);
  const everyone = [...events.flatMap((event) => tournamentOf(event)?.players ?? []), ...(options.players ?? [])];
  const players = new Map(everyone.map((player) => [player.id, player]));
  const names = events.map((event) => tournamentOf(event)?.details.name);
  const rows = table.map(({ player: id, rank, score, events: own }): Row => {
    const { name } = identity(players.get(id) ?? { id });
    const cells = own.map(({ event, points, counted }): [string, string] => {
      const shown = halves(Number(points.toFixed(2)));
      return [`event${event + 1}`, counted ? shown : `(${shown})`];
    });
    return { rank, id, name, ...Object.fromEntries(cells), score };
  });
  const isAnyLeftOut = table.some((row) => row.events.some(({ counted }) => !counted));
  return {
    title: 'Season',
    columns: [
      { key: 'rank', heading: 'Rank', type: 'integer' },
      { key: 'name', heading: 'Name', type: 'text', role: 'label' },
      ...names.map((_, index): Column => ({ key: `event${index + 1}`, heading: `E${index + 1}`, type: 'result' })),
      { key: 'score', heading: 'Pts', type: 'points', role: 'total' },
    ],
    rows,
    notes: [
      ...names.flatMap((name, index) => (name ? `E${index + 1}: ${name}` : [])),
      ...(isAnyLeftOut ? ['Points in brackets do not count.'] : []),
    ],
  };
}
