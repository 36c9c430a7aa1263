import {
  asText,
  boardOfGame,
  exact,
  formatRules,
  holderIn,
  quote,
  shownName,
  TournamentError,
  type PlayerHistory,
  type RoundEntry,
  type Tournament,
} from '../core/index.js';
import {
  boardResult,
  gamesInBrief,
  showsPoints,
  leadingSide,
  matchGames,
  resultKey,
  sideName,
  withoutOpponent,
} from './notation.js';
import { isTeamEvent, memberName, memberOf, scoreHeading, shownRating, titledName } from './participants.js';
import { rankedRow, RANKING_OPTIONS, rankingNotes, readRanking, type RankedLine, type Ranking } from './ranking.js';
import { Changes, GAME_COLUMNS, readChanges } from './ratings/rows.js';
import { showValue } from './render/cells.js';
import { finishReport, joined } from './table.js';
import type { Report, Row, StandingsOptions } from './types.js';
import { checkCall, isFinished, type View } from './view.js';

/** The boards of one of a team's matches. */
function gameRows(team: PlayerHistory, entry: RoundEntry, view: View, changes: Changes): Row[] {
  return matchGames(entry, view).map(({ own, other, result }, index) => {
    const member = memberOf(holderIn(team, entry.round), own.player);
    const opponent = memberOf(entry.opponent && holderIn(entry.opponent, entry.round), other.player);
    return {
      part: 'game',
      board: boardOfGame(index, view.history.scoring.match),
      color: view.words.chess && view.words.sides?.[own.color],
      member: (member ?? result) && memberName(member, own, view.tournament),
      opponent: (opponent ?? result) && memberName(opponent, other, view.tournament),
      rating: shownRating(opponent, view.tournament),
      result,
      outcome: result,
      ...changes.roundCells(own.player, entry.round, holderIn(team, entry.round).id),
    };
  });
}

function roundRows(player: PlayerHistory, view: View, changes: Changes): Row[] {
  let total = 0;
  // In a bracket, a round without a match is no absence.
  const { hasBracket } = formatRules(view.history.format);
  return player.entries
    .filter(({ kind }) => !hasBracket || kind !== 'absent')
    .flatMap((entry) => {
      const { opponent } = entry;
      const met = opponent && holderIn(opponent, entry.round);
      const counts = !player.annulled && !opponent?.annulled && isFinished(entry);
      if (counts) total = exact(total + entry.points);
      const row = {
        round: entry.round,
        board: entry.board,
        color: sideName(entry, view),
        opponentId: met?.id,
        number: opponent?.pairingNumber,
        opponent: met ? titledName(met, view.tournament) : withoutOpponent(entry, view),
        rating: shownRating(met, view.tournament),
        result: boardResult(entry, view),
        outcome: boardResult(leadingSide(entry, view), view),
        points: counts ? entry.points : undefined,
        total: counts ? total : undefined,
        ...changes.roundCells(player.id, entry.round),
      };
      if (!isTeamEvent(view.history)) return [{ ...row, games: gamesInBrief(leadingSide(entry, view), view) }];
      const games = gameRows(player, entry, view, changes);
      return games.length > 0 ? [{ part: 'match', ...row }, ...games] : [row];
    });
}

/** `Rank 3 after round 5 of 9: Pts 4, BH 12.5`. */
function standingNote(line: RankedLine, ranking: Ranking): string[] {
  const { scoreColumns, when } = ranking;
  if (!line.standing) return [];
  const row = rankedRow(line, ranking);
  const values = scoreColumns.map((column) => {
    const value = row[column.key];
    return typeof value === 'number' && `${column.heading} ${showValue(value, column)}`;
  });
  return [`Rank ${line.standing.rank} ${when}: ${joined(values, ', ')}`];
}

/** The card for one line of a ranking, so that a single ranking can serve for all cards. */
export function cardOf(line: RankedLine, ranking: Ranking, changes = new Changes([])): Report {
  const { tournament, history, words } = ranking;
  const { player, pairingNumber } = line.player;
  const { federation, club, fideId } = player;
  const rating = shownRating(player, tournament);
  const { withdrawn, requestedByes } = tournament.card(player.id);
  const isCurrent = history.rounds === tournament.currentRound;
  const ahead = [
    ...requestedByes.map(({ round, kind }) => `Round ${round}: ${withoutOpponent({ kind }, ranking)} requested.`),
    ...(withdrawn && !line.player.status.expelled ? ['Withdrawn.'] : []),
  ];
  const rows = roundRows(line.player, ranking, changes);
  // A team's card has two names on a line, so a phone has room for the results but not for the totals.
  const isForTeams = isTeamEvent(history);
  return finishReport(tournament, {
    title: titledName(player, tournament),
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
      { key: 'board', heading: isForTeams ? 'Board' : words.board, type: 'integer' },
      {
        key: 'color',
        heading: words.sides?.heading ?? '',
        type: 'text',
        optional: true,
        role: isForTeams ? 'detail' : undefined,
      },
      { key: 'member', heading: 'Player', type: 'text', optional: true },
      { key: 'number', heading: 'No.', type: 'integer', role: 'detail' },
      { key: 'opponent', heading: 'Opponent', type: 'text' },
      { key: 'rating', heading: 'Rating', type: 'integer', role: 'detail', optional: true },
      { key: 'outcome', heading: 'Result', type: 'result', role: isForTeams ? 'total' : undefined },
      { key: 'games', heading: 'Games', type: 'text', role: 'detail', optional: true },
      showsPoints(ranking) && { key: 'points', heading: scoreHeading(history), type: 'points', role: 'detail' },
      showsPoints(ranking) && { key: 'total', heading: 'Total', type: 'points', role: isForTeams ? 'detail' : 'total' },
      ...GAME_COLUMNS,
    ],
    rows,
    notes: [
      ...standingNote(line, ranking),
      ...changes.notes(player.id),
      ...rankingNotes(ranking, [line.player]),
      ...(isCurrent ? ahead : []),
      ...(rows.some(({ result }) => result) ? [resultKey(ranking, shownName(player, tournament))] : []),
    ],
  });
}

/** A player's or team's card: their opponents and results, round by round. */
export function playerCard(tournament: Tournament, id: string, options: StandingsOptions = {}): Report {
  checkCall('playerCard', tournament, options, [...RANKING_OPTIONS, 'ratings']);
  const ranking = readRanking(tournament, options);
  asText(id, "A player's id");
  const line = ranking.lines.find(({ player }) => player.id === id);
  if (!line) throw new TournamentError('unknown-player', `No player has the id ${quote(id)}.`, { players: [id] });
  return cardOf(line, ranking, readChanges(tournament, options));
}
