import type { PlayerHistory, Tournament } from '../core/index.js';
import { isFinished } from './notation.js';
import { identityColumns, isTeamEvent } from './participants.js';
import { countedEntries, rankedRow, rankingNotes, readRanking } from './ranking.js';
import { finishReport, type DraftColumn } from './table.js';
import type { RankingOptions, Report, Row } from './types.js';

const RECORD_COLUMNS: readonly DraftColumn[] = [
  { key: 'won', heading: 'Won', type: 'integer', role: 'detail' },
  { key: 'drawn', heading: 'Drawn', type: 'integer', role: 'detail' },
  { key: 'lost', heading: 'Lost', type: 'integer', role: 'detail' },
];

/** A team's finished matches, forfeits included and byes not. */
function matchRecord(team: PlayerHistory): Row {
  const matches = countedEntries(team).filter((entry) => entry.opponent && isFinished(entry));
  const count = (result: number): number => matches.filter((match) => match.result === result).length;
  return { won: count(1), drawn: count(0.5), lost: count(0) };
}

/** Ranks, scores and tie-breaks, with any adjustment and its reason. Teams get their match record and both scores. */
export function standingsReport(tournament: Tournament, options: RankingOptions = {}): Report {
  const { history, lines, scoreColumns, when, dropped } = readRanking(tournament, options);
  const teams = isTeamEvent(history);
  return finishReport(tournament, {
    title: `Standings ${when}`,
    columns: [
      { key: 'rank', heading: 'Rank', type: 'integer' },
      { key: 'number', heading: 'No.', type: 'integer', role: 'detail' },
      ...identityColumns(history),
      ...(teams ? RECORD_COLUMNS : []),
      ...scoreColumns,
    ],
    rows: lines
      .filter(({ standing }) => standing)
      .map((line) => ({
        ...rankedRow(line, history),
        number: line.player.pairingNumber,
        ...(teams && matchRecord(line.player)),
      })),
    notes: [...dropped, ...rankingNotes(tournament, history)],
  });
}
