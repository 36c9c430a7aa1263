import {
  asText,
  exact,
  quote,
  TournamentError,
  type History,
  type PlayerHistory,
  type RoundEntry,
  type Tournament,
} from '../core/index.js';
import {
  boardResult,
  COLOR_NAMES,
  colorName,
  gameResult,
  gamesInBrief,
  halves,
  isFinished,
  matchGames,
  withoutOpponent,
} from './notation.js';
import { isTeamEvent, memberName, memberOf, scoreHeading, titledName } from './participants.js';
import { rankedRow, rankingNotes, readRanking, type RankedLine, type Ranking } from './ranking.js';
import { finishReport, joined } from './table.js';
import type { RankingOptions, Report, Row } from './types.js';

/** The boards of one of a team's matches. */
function gameRows(team: PlayerHistory, entry: RoundEntry, colors: boolean): Row[] {
  return matchGames(entry).map(([own, other], index) => {
    const [member, opponent] = [memberOf(team.player, own.player), memberOf(entry.opponent?.player, other.player)];
    return {
      part: 'game',
      board: index + 1,
      color: colors ? COLOR_NAMES[own.color] : undefined,
      member: memberName(member, own),
      opponent: memberName(opponent, other),
      rating: opponent?.rating,
      result: gameResult(own, other),
    };
  });
}

function roundRows(player: PlayerHistory, history: History, colors: boolean): Row[] {
  let total = 0;
  return player.entries.flatMap((entry) => {
    const { opponent } = entry;
    const counts = !player.annulled && !opponent?.annulled && isFinished(entry);
    if (counts) total = exact(total + entry.points);
    const row = {
      round: entry.round,
      board: entry.board,
      color: colors ? colorName(entry, history) : undefined,
      opponentId: opponent?.id,
      number: opponent?.pairingNumber,
      opponent: opponent ? titledName(opponent.player) : withoutOpponent(entry),
      rating: opponent?.player.rating,
      result: boardResult(entry),
      points: counts ? entry.points : undefined,
      total: counts ? total : undefined,
    };
    if (!entry.boards) return [row];
    if (isTeamEvent(history)) return [{ part: 'match', ...row }, ...gameRows(player, entry, colors)];
    return [{ ...row, games: gamesInBrief(entry) }];
  });
}

/** `Rank 3 after round 5 of 9: Pts 4, BH 12.5`. */
function standingNote(line: RankedLine, { history, scoreColumns, when }: Ranking): string[] {
  if (!line.standing) return [];
  const row = rankedRow(line, history);
  const values = scoreColumns.map(({ key, heading, type }) => {
    const value = row[key];
    return typeof value === 'number' && `${heading} ${type === 'points' ? halves(value) : Number(value.toFixed(2))}`;
  });
  return [`Rank ${line.standing.rank} ${when}: ${joined(values, ', ')}`];
}

/** One player's or team's event, round by round. Each result has this player's side first. */
export function playerCard(tournament: Tournament, id: string, options: RankingOptions = {}): Report {
  const ranking = readRanking(tournament, options);
  const { history } = ranking;
  asText(id, "A player's id");
  const line = ranking.lines.find(({ player }) => player.id === id);
  if (!line) throw new TournamentError('unknown-player', `No player has the id ${quote(id)}.`, { players: [id] });
  const { player, pairingNumber } = line.player;
  const { rating, federation, club, fideId } = player;
  const { withdrawn, requestedByes } = tournament.card(id);
  const isCurrent = history.rounds === tournament.currentRound;
  const ahead = [
    ...requestedByes.map(({ round, kind }) => `Round ${round}: ${withoutOpponent({ kind })} requested.`),
    ...(withdrawn ? ['Withdrawn.'] : []),
  ];
  return finishReport(tournament, {
    title: titledName(player),
    subtitle: joined(
      [
        `No. ${pairingNumber}`,
        rating !== undefined && `rating ${rating}`,
        federation,
        club,
        fideId !== undefined && `FIDE ${fideId}`,
      ],
      ', ',
    ),
    columns: [
      { key: 'round', heading: 'Round', type: 'integer' },
      { key: 'board', heading: 'Board', type: 'integer', role: 'detail' },
      {
        key: 'color',
        heading: 'Colour',
        type: 'text',
        optional: true,
        ...(isTeamEvent(history) && { role: 'detail' }),
      },
      { key: 'member', heading: 'Player', type: 'text', optional: true },
      { key: 'number', heading: 'No.', type: 'integer', role: 'detail' },
      { key: 'opponent', heading: 'Opponent', type: 'text' },
      { key: 'rating', heading: 'Rating', type: 'integer', role: 'detail', optional: true },
      { key: 'result', heading: 'Result', type: 'result' },
      { key: 'games', heading: 'Games', type: 'text', role: 'detail', optional: true },
      { key: 'points', heading: scoreHeading(history), type: 'points', role: 'detail' },
      { key: 'total', heading: 'Total', type: 'points', role: 'total' },
    ],
    rows: roundRows(line.player, history, options.colors ?? true),
    notes: [
      ...standingNote(line, ranking),
      ...rankingNotes(tournament, history, [line.player]),
      ...(isCurrent ? ahead : []),
    ],
  });
}
