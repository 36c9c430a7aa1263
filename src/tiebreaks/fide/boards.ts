// Article 12: the tie-breaks that weigh a team's boards.
import {
  boardOfGame,
  boardsOfMatch,
  exact,
  TournamentError,
  use,
  type History,
  type MatchRules,
  type PlayerHistory,
  type RoundEntry,
} from '../../model/index.js';
import { memoized, type Definition } from '../measure/definition.js';
import { firstSplit, orderGroup, perGroup, splitBy, type Group, type Split } from '../measure/group-order.js';
import { isUnfinished } from '../measure/rounds.js';
import { matchRules } from '../measure/scale.js';

/**
 * A team's points in one game of a match, counted from 0. A forfeited game counts as a result, and a bye wins every
 * game.
 */
function pointsInGame(entry: RoundEntry, index: number, { game, games }: MatchRules): number {
  if (entry.kind === 'pairing-bye') return game.win;
  if (!entry.boards) return entry.gamePoints / games;
  const played = entry.boards[index];
  if (!played) return 0;
  if (played.played) return played.points;
  return played.result === 1 ? game.win : game.loss;
}

/** A team's game points on each board, over the whole event. */
function boardTotals(history: History): (team: PlayerHistory) => readonly number[] {
  const match = matchRules(history);
  return memoized((team) => {
    const rounds = team.entries.filter((entry) => !isUnfinished(entry));
    const bare = rounds.find((entry) => entry.played && !entry.boards);
    if (bare) {
      throw new TournamentError(
        'invalid-tiebreak',
        (name) =>
          `BC, TBR and BBE need the result of every board, but the match of ${name(team.id)} in round ${bare.round} ` +
          'has only a total. Enter its boards, or choose a tie-break such as "EDE".',
        { round: bare.round, players: [team.id], ...use('updateResult', 'with boards') },
      );
    }
    const totals: number[] = [];
    for (let index = 0; index < match.games; index++) {
      const board = boardOfGame(index, match) - 1;
      totals[board] = exact(
        rounds.reduce((total, entry) => total + pointsInGame(entry, index, match), totals[board] ?? 0),
      );
    }
    return totals;
  });
}

const boardCount = (totals: readonly number[]): number =>
  exact(totals.reduce((count, points, board) => count + (board + 1) * points, 0));

const levelOnGamePoints = (group: Group): boolean => group.every((team) => team.gamePoints === group[0]?.gamePoints);

function splitOn(what: string, article: string, valueOf: (team: PlayerHistory) => number): Split {
  return (group, trace) => {
    trace?.step(`${what}: ${trace.list(group, valueOf)}`, article);
    return splitBy(group, valueOf);
  };
}

export function boardCountSplit(history: History): Split {
  const totals = boardTotals(history);
  const split = splitOn('Board count, lower first', '12.1', (team) => boardCount(totals(team)));
  return (group, trace) => (levelOnGamePoints(group) ? split(group, trace).reverse() : [group]);
}

export function topBoardSplit(history: History): Split {
  const totals = boardTotals(history);
  const onBoard = (_: unknown, board: number): Split =>
    splitOn(`Board ${board + 1}`, '12.2', (team) => totals(team)[board] ?? 0);
  return firstSplit(Array.from({ length: boardsOfMatch(matchRules(history)) ?? 0 }, onBoard));
}

export function bottomBoardSplit(history: History): Split {
  const totals = boardTotals(history);
  const boards = boardsOfMatch(matchRules(history)) ?? 0;
  const downTo = (last: number): Split =>
    splitOn(`Without the boards below board ${last}`, '12.3', (team) =>
      exact(totals(team).reduce((total, points, board) => (board < last ? total + points : total), 0)),
    );
  return firstSplit(Array.from({ length: boards - 1 }, (_, excluded) => downTo(boards - 1 - excluded)));
}

export const BC: Definition = {
  acronym: 'BC',
  name: 'Board count',
  article: '12.1',
  ascending: true,
  withoutMatches: 'BH',
  prepare(history) {
    const totals = boardTotals(history);
    const isUsable = perGroup(history, levelOnGamePoints);
    return (team, group, trace) => {
      if (!isUsable(group())) {
        trace?.step('Not used, since the tied teams differ in game points', '12.1');
        return NaN;
      }
      trace?.step(
        totals(team)
          .map((points, board) => `board ${board + 1} × ${points}`)
          .join(' + '),
      );
      return boardCount(totals(team));
    };
  },
};

export const TBR: Definition = {
  acronym: 'TBR',
  name: 'Top board results',
  article: '12.2',
  withoutMatches: 'DE',
  prepare: (history) => orderGroup(history, topBoardSplit(history)),
};

export const BBE: Definition = {
  acronym: 'BBE',
  name: 'Bottom board elimination',
  article: '12.3',
  withoutMatches: 'DE',
  prepare: (history) => orderGroup(history, bottomBoardSplit(history)),
};
