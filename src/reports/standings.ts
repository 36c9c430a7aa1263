import { exact, type PlayerHistory, type Tournament } from '../core/index.js';
import { inCategory } from './category.js';
import { otherSide } from './notation.js';
import { identityColumns, STATUS_COLUMN } from './participants.js';
import { countedEntries, rankedRow, RANKING_OPTIONS, rankingNotes, readRanking } from './ranking.js';
import { CHANGE_COLUMNS, readChanges } from './ratings/rows.js';
import { finishReport, type DraftColumn } from './table.js';
import type { CategoryOptions, Report, Row, StandingsOptions } from './types.js';
import { checkCall, isFinished, type View } from './view.js';

const TYPES: Record<string, DraftColumn['type']> = { for: 'points', against: 'points', difference: 'change' };

/** The columns of a league table that a phone still shows. */
const ESSENTIAL = ['played', 'difference'];

/** The columns of the game's record: played, won, drawn, lost and so on. */
const recordColumns = ({ words }: View): DraftColumn[] =>
  Object.entries(words.record).map(([key, heading]) => ({
    key,
    heading,
    type: TYPES[key] ?? 'integer',
    ...(!ESSENTIAL.includes(key) && { role: 'detail' }),
  }));

/**
 * The values of `recordColumns`, counted over the finished matches, including forfeits. A bye counts only in games
 * where it is a win.
 */
function recordOf(player: PlayerHistory, { words }: View): Row {
  const matches = countedEntries(player).filter(
    (entry) => isFinished(entry) && (entry.opponent ?? (words.byeIsWin && /^(pairing|full)-bye$/.test(entry.kind))),
  );
  const count = (result: number): number => matches.filter((match) => match.result === result).length;
  const scored = exact(matches.reduce((sum, { gamePoints }) => sum + gamePoints, 0));
  const conceded = exact(matches.reduce((sum, match) => sum + (otherSide(match)?.gamePoints ?? 0), 0));
  const all: Row = {
    played: matches.length,
    won: count(1),
    drawn: count(0.5),
    lost: count(0),
    for: scored,
    against: conceded,
    difference: exact(scored - conceded),
  };
  return Object.fromEntries(Object.keys(words.record).map((key) => [key, all[key]]));
}

/**
 * The standings: ranks, scores and tie-breaks, with any adjustment and its reason. Teams also get their match record
 * and both scores, and games other than chess get their usual columns.
 */
export function standingsReport(tournament: Tournament, options: StandingsOptions & CategoryOptions = {}): Report {
  checkCall('standingsReport', tournament, options, [...RANKING_OPTIONS, 'ratings', 'only']);
  const ranking = readRanking(tournament, options);
  const { history, words, lines, scoreColumns, when, dropped } = ranking;
  const changes = readChanges(tournament, options);
  const report = finishReport(tournament, {
    title: `Standings ${when}`,
    columns: [
      { key: 'rank', heading: 'Rank', type: 'integer' },
      { key: 'number', heading: 'No.', type: 'integer', role: 'detail' },
      ...identityColumns(history, words.name),
      ...recordColumns(ranking),
      ...scoreColumns.filter(({ heading }) => !words.repeats?.includes(heading)),
      ...CHANGE_COLUMNS,
      STATUS_COLUMN,
    ],
    rows: lines
      .filter(({ standing }) => standing)
      .map((line) => ({
        ...rankedRow(line, ranking),
        number: line.player.pairingNumber,
        ...recordOf(line.player, ranking),
        ...changes.cells(line.player.id),
      })),
    notes: [...dropped, ...rankingNotes(ranking)],
  });
  return inCategory(report, tournament, options.only, { tiebreaks: options.tiebreaks, round: options.round });
}
