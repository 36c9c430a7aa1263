import {
  asChoice,
  formatRules,
  TournamentError,
  type PlayerHistory,
  type RoundEntry,
  type Tournament,
} from '../core/index.js';
import { halves } from '../text/results.js';
import { ownResult, showsPoints, sideName, withoutOpponent } from './notation.js';
import { identityColumns, STATUS_COLUMN } from './participants.js';
import { rankedRow, RANKING_OPTIONS, rankingNotes, readRanking } from './ranking.js';
import { finishReport, type DraftColumn } from './table.js';
import type { RankingOptions, Report, Row } from './types.js';
import { checkCall, type View } from './view.js';

/** What `wallChart` takes. */
export interface WallChartOptions extends RankingOptions {
  /** A column for each round, or for each opponent. Default: `'grid'` for a round robin, else `'rounds'`. */
  layout?: 'rounds' | 'grid';
  /** Rows by rank, the default, or by pairing number. */
  order?: 'rank' | 'number';
}

/** The columns of results in the middle of the chart, with their key. */
interface Layout {
  columns: DraftColumn[];
  cells: (player: PlayerHistory) => Row;
  key: string;
}

/** A grid grows with the square of the field. */
export const MAX_GRID_PLAYERS = 1000;
const AWAITED = '*';

/** The event, and how the chart refers to an opponent. */
interface Chart extends View {
  lineOf: ReadonlyMap<string, number>;
  /** The heading of the column by which opponents are identified. */
  reference: string;
}

function roundCell(entry: RoundEntry, chart: Chart): string {
  if (entry.kind === 'absent' && entry.points === 0) return '·';
  if (!entry.opponent)
    return entry.kind === 'rest' || !showsPoints(chart) ? withoutOpponent(entry, chart) : `bye ${halves(entry.points)}`;
  const result = ownResult(entry, chart) ?? AWAITED;
  const side = sideName(entry, chart)?.charAt(0).toLowerCase() ?? ':';
  return `${chart.lineOf.get(entry.opponent.id) ?? ''}${side}${result.length > 1 ? ' ' : ''}${result}`;
}

/** The part of the key that explains sides: `, the colour` in chess, or `, h for Home or a for Away` in football. */
function sideKey({ words: { sides, chess } }: Chart): string {
  if (!sides || chess) return sides ? ', the colour' : '';
  return `, ${[sides.white, sides.black].map((side) => `${side.charAt(0).toLowerCase()} for ${side}`).join(' or ')}`;
}

function byRound(chart: Chart): Layout {
  const { history, reference } = chart;
  return {
    columns: Array.from({ length: history.rounds }, (_, i) => ({
      key: `round${i + 1}`,
      heading: `R${i + 1}`,
      type: 'result',
    })),
    cells: ({ entries }) =>
      Object.fromEntries(entries.map((entry) => [`round${entry.round}`, roundCell(entry, chart)])),
    key: `Each round gives the opponent's ${reference}${sideKey(chart)} and the result: + and - are forfeits, ${AWAITED} is still to come, · is not paired.`,
  };
}

function byOpponent(chart: Chart): Layout {
  const { lineOf, reference } = chart;
  if (lineOf.size > MAX_GRID_PLAYERS) {
    throw new TournamentError(
      'limit-exceeded',
      `A grid can hold at most ${MAX_GRID_PLAYERS} players. Use the layout "rounds".`,
    );
  }
  const keyOf = (id: string): string => `against${lineOf.get(id) ?? ''}`;
  return {
    columns: [...lineOf].map(([id, line]) => ({ key: keyOf(id), heading: String(line), type: 'result' })),
    cells: ({ id, entries }) => {
      const cells: Record<string, string> = { [keyOf(id)]: '×' };
      for (const entry of entries) {
        if (!entry.opponent) continue;
        const earlier = cells[keyOf(entry.opponent.id)];
        cells[keyOf(entry.opponent.id)] = `${earlier ? `${earlier} ` : ''}${ownResult(entry, chart) ?? AWAITED}`;
      }
      return cells;
    },
    key: `Each row gives its results against the ${reference} above: + and - are forfeits, ${AWAITED} is still to come.`,
  };
}

/** The crosstable: every result of every player, with the scores and tie-breaks. Opponents are given by their row. */
export function wallChart(tournament: Tournament, options: WallChartOptions = {}): Report {
  checkCall('wallChart', tournament, options, [...RANKING_OPTIONS, 'layout', 'order']);
  const ranking = readRanking(tournament, options);
  const { history, words, lines, scoreColumns, when, dropped } = ranking;
  const { layout = formatRules(history.format).tableIsFixed ? 'grid' : 'rounds', order = 'rank' } = options;
  asChoice(layout, 'layout', ['rounds', 'grid']);
  asChoice(order, 'order', ['rank', 'number']);
  if (order === 'number') lines.sort((a, b) => a.player.pairingNumber - b.player.pairingNumber);
  const lineOf = new Map(lines.map(({ player }, index) => [player.id, index + 1]));
  // Every report heads pairing numbers `No.`, so `#` is used for row numbers, to keep the two apart.
  const chart = { ...ranking, lineOf, reference: order === 'number' ? 'No.' : '#' };
  const { columns, cells, key } = layout === 'grid' ? byOpponent(chart) : byRound(chart);
  return finishReport(tournament, {
    title: `Wall chart ${when}`,
    columns: [
      { key: 'line', heading: chart.reference, type: 'integer', role: 'label' },
      ...identityColumns(history, words.name),
      ...columns,
      ...scoreColumns,
      { key: 'rank', heading: 'Rank', type: 'integer' },
      STATUS_COLUMN,
    ],
    rows: lines.map((line, index) => ({ line: index + 1, ...rankedRow(line, ranking), ...cells(line.player) })),
    notes: [...dropped, ...rankingNotes(ranking), ...(history.rounds > 0 ? [key] : [])],
  });
}
