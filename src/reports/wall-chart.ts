import {
  asChoice,
  TournamentError,
  type History,
  type PlayerHistory,
  type RoundEntry,
  type Tournament,
} from '../core/index.js';
import { firstColor, halves, ownResult } from './notation.js';
import { identityColumns } from './participants.js';
import { rankedRow, rankingNotes, readRanking } from './ranking.js';
import { finishReport, type DraftColumn } from './table.js';
import type { RankingOptions, Report, Row } from './types.js';

/** What `wallChart` takes. */
export interface WallChartOptions extends RankingOptions {
  /** A column for each round, or for each opponent. Default: `'grid'` for a round robin, else `'rounds'`. */
  layout?: 'rounds' | 'grid';
  /** Rows by rank, the default, or by pairing number. */
  order?: 'rank' | 'number';
}

/** The middle of the chart. */
interface Layout {
  columns: DraftColumn[];
  cells: (player: PlayerHistory) => Row;
  key: string;
}

/** A grid grows with the square of the field. */
const MAX_GRID_PLAYERS = 1000;
const AWAITED = '*';

function roundCell(entry: RoundEntry, history: History, lineOf: ReadonlyMap<string, number>, colors: boolean): string {
  if (entry.kind === 'rest') return 'rest';
  if (!entry.opponent) return entry.kind === 'absent' && entry.points === 0 ? '·' : `bye ${halves(entry.points)}`;
  const result = ownResult(entry) ?? AWAITED;
  const color = colors ? firstColor(entry, history).charAt(0) : ':';
  return `${lineOf.get(entry.opponent.id) ?? ''}${color}${result.length > 1 ? ' ' : ''}${result}`;
}

function byRound(history: History, lineOf: ReadonlyMap<string, number>, colors: boolean): Layout {
  return {
    columns: Array.from({ length: history.rounds }, (_, i) => ({
      key: `round${i + 1}`,
      heading: `R${i + 1}`,
      type: 'result',
    })),
    cells: ({ entries }) =>
      Object.fromEntries(entries.map((entry) => [`round${entry.round}`, roundCell(entry, history, lineOf, colors)])),
    key: `Each round gives the opponent's #${colors ? ', the colour' : ''} and the result: + and - are forfeits, ${AWAITED} is still to come, · is not paired.`,
  };
}

function byOpponent(lineOf: ReadonlyMap<string, number>): Layout {
  if (lineOf.size > MAX_GRID_PLAYERS) {
    throw new TournamentError('limit-exceeded', `A grid holds ${MAX_GRID_PLAYERS} players; use the layout "rounds".`);
  }
  const keyOf = (id: string): string => `against${lineOf.get(id) ?? ''}`;
  return {
    columns: [...lineOf].map(([id, line]) => ({ key: keyOf(id), heading: String(line), type: 'result' })),
    cells: ({ id, entries }) => {
      const cells: Record<string, string> = { [keyOf(id)]: '×' };
      for (const entry of entries) {
        if (!entry.opponent) continue;
        const earlier = cells[keyOf(entry.opponent.id)];
        cells[keyOf(entry.opponent.id)] = `${earlier ? `${earlier} ` : ''}${ownResult(entry) ?? AWAITED}`;
      }
      return cells;
    },
    key: `Each row gives its results against the # above: + and - are forfeits, ${AWAITED} is still to come.`,
  };
}

/** The crosstable: every result of every player, with the scores and tie-breaks. Opponents are given by their row. */
export function wallChart(tournament: Tournament, options: WallChartOptions = {}): Report {
  const { history, lines, scoreColumns, when, dropped } = readRanking(tournament, options);
  const { layout = history.format === 'round-robin' ? 'grid' : 'rounds', order = 'rank', colors = true } = options;
  asChoice(layout, 'layout', ['rounds', 'grid']);
  asChoice(order, 'order', ['rank', 'number']);
  if (order === 'number') lines.sort((a, b) => a.player.pairingNumber - b.player.pairingNumber);
  const lineOf = new Map(lines.map(({ player }, index) => [player.id, index + 1]));
  const { columns, cells, key } = layout === 'grid' ? byOpponent(lineOf) : byRound(history, lineOf, colors);
  return finishReport(tournament, {
    title: `Wall chart ${when}`,
    columns: [
      { key: 'line', heading: '#', type: 'integer', role: 'label' },
      ...identityColumns(history),
      ...columns,
      ...scoreColumns,
      { key: 'rank', heading: 'Rank', type: 'integer' },
    ],
    rows: lines.map((line, index) => ({ line: index + 1, ...rankedRow(line, history), ...cells(line.player) })),
    notes: [...dropped, ...rankingNotes(tournament, history), ...(history.rounds > 0 ? [key] : [])],
  });
}
