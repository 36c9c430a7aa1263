// The best player on each board of a team event.
import {
  asChoice,
  asInteger,
  boardOfGame,
  holderIn,
  MAX_ROUNDS,
  optional,
  shownName,
  TournamentError,
  type Player,
  type PlayerHistory,
  type RoundEntry,
  type Tournament,
} from '../../core/index.js';
import { performanceOf } from '../../ratings/rating.js';
import { ranked } from '../../stages/stage.js';
import { isOver, matchGames } from '../notation.js';
import { identity, identityColumns, isTeamEvent, memberOf, ratingOf } from '../participants.js';
import { countedEntries } from '../ranking.js';
import { finishReport } from '../table.js';
import type { Report } from '../types.js';
import { checkCall, describeMoment, readView, type View } from '../view.js';
import { groupsOf, total } from './pools.js';
import type { BoardPrizeOptions } from './types.js';

/** A game that a member played. */
interface Played {
  round: number;
  board: number;
  score: number;
  /** The opponent's rating. */
  rating: number | undefined;
}

/** A member's totals over the event. */
interface Line {
  team: Readonly<Player>;
  member: Player;
  board: number;
  games: number;
  points: number;
  performance: number | undefined;
}

/** Each member's finished games. Forfeits are not games. */
function gamesByMember(team: PlayerHistory, view: View): Map<string, Played[]> {
  const games = new Map<string, Played[]>();
  for (const entry of countedEntries(team)) {
    matchGames(entry, view).forEach(({ own }, index) => {
      if (!isOver(own) || !own.played || own.player === undefined) return;
      const opponent = memberOf(entry.opponent && holderIn(entry.opponent, entry.round), own.opponent);
      const game = {
        round: entry.round,
        board: boardOfGame(index, view.history.scoring.match),
        score: own.result,
        rating: ratingOf(opponent, view.tournament),
      };
      games.set(own.player, [...(games.get(own.player) ?? []), game]);
    });
  }
  return games;
}

/** The board on which a member played most often. A tie goes to the higher board. */
function usualBoard(games: readonly Played[]): number {
  const boards = groupsOf(
    games.map(({ board }) => board).sort((a, b) => a - b),
    (board) => board,
  );
  return boards.sort((a, b) => b.length - a.length)[0]?.[0] ?? 0;
}

/** The rounds in which any game was played. A league may have paired many more. */
function roundsPlayed(view: View): number {
  const hasResult = (entry: RoundEntry): boolean =>
    entry.played || matchGames(entry, view).some(({ own }) => own.played);
  const rounds = view.history.players.flatMap(({ entries }) => entries.filter(hasResult).map(({ round }) => round));
  return new Set(rounds).size;
}

function linesOf(view: View, { by, boards, unratedRating }: BoardPrizeOptions): Line[] {
  const teams = view.history.players.filter(({ annulled, status }) => !annulled && !status.expelled);
  return teams.flatMap((entrant) =>
    [...gamesByMember(entrant, view)].map(([id, played]) => {
      const team = holderIn(entrant, played.at(-1)?.round ?? 0);
      const all = played.map((game) => ({ ...game, rating: game.rating ?? unratedRating }));
      const rated = all.flatMap(({ rating, score }) => (rating === undefined ? [] : { rating, score }));
      const counted = by === 'performance' ? rated : all;
      const place = boards === 'roster' ? (team.roster?.findIndex((member) => member.id === id) ?? -1) : -1;
      return {
        team,
        member: memberOf(team, id) ?? { id },
        board: place < 0 ? usualBoard(all) : place + 1,
        games: counted.length,
        points: total(counted.map(({ score }) => score)),
        performance: rated.length > 0 ? performanceOf(rated).performance : undefined,
      };
    }),
  );
}

/**
 * Ranks the members of the teams, board by board. If two are level, the one with more games ranks first. Each row has
 * the member's `id` and `teamId`.
 */
export function boardPrizeList(tournament: Tournament, options: BoardPrizeOptions = {}): Report {
  checkCall('boardPrizeList', tournament, options, ['by', 'minGames', 'boards', 'places', 'unratedRating', 'round']);
  const view = readView(tournament, options);
  if (!isTeamEvent(view.history)) {
    throw new TournamentError('not-allowed', 'Board prizes are only for team events. Use the ordinary prize list.');
  }
  const by = asChoice(options.by ?? 'percentage', 'by', ['percentage', 'performance']);
  const boards = asChoice(options.boards ?? 'played', 'boards', ['played', 'roster']);
  const minGames = asInteger(
    options.minGames ??
      Math.max(1, Math.ceil(roundsPlayed(view) / 2) * (view.history.scoring.match?.gamesPerBoard ?? 1)),
    'minGames',
    1,
    MAX_ROUNDS,
  );
  const places = optional(options.places, (it) => asInteger(it, 'places', 1, Number.MAX_SAFE_INTEGER)) ?? Infinity;
  const unratedRating = optional(options.unratedRating, (it) => asInteger(it, 'unratedRating', 0, 9999));

  const merit = (a: Line, b: Line): number =>
    (by === 'performance' ? (b.performance ?? 0) - (a.performance ?? 0) : b.points * a.games - a.points * b.games) ||
    b.games - a.games;
  const lines = linesOf(view, { by, boards, unratedRating }).filter(({ games }) => games >= minGames);
  lines.sort((a, b) => a.board - b.board);
  const rows = groupsOf(lines, ({ board }) => board).flatMap((rivals) =>
    ranked(rivals, merit)
      .filter(({ rank }) => rank <= places)
      .map(({ team, member, ...figures }, index) => ({
        ...identity(member, tournament),
        teamId: team.id,
        team: shownName(team, tournament),
        ...figures,
        percentage: figures.points / figures.games,
        part: index === 0 ? 'first' : undefined,
      })),
  );
  const counting = by === 'performance' && unratedRating === undefined ? ' against rated opponents' : '';
  return finishReport(tournament, {
    title: `Board prizes ${describeMoment(view.history)}`,
    columns: [
      { key: 'board', heading: 'Board', type: 'integer' },
      { key: 'rank', heading: 'Rank', type: 'integer' },
      ...identityColumns(view.history, 'Name'),
      { key: 'team', heading: 'Team', type: 'text' },
      { key: 'games', heading: 'Games', type: 'integer', role: 'detail' },
      { key: 'points', heading: 'Pts', type: 'points', role: 'detail' },
      { key: 'percentage', heading: 'Score', type: 'percent', role: by === 'percentage' ? 'total' : 'detail' },
      {
        key: 'performance',
        heading: 'Perf',
        type: 'integer',
        role: by === 'performance' ? 'total' : 'detail',
        optional: true,
      },
    ],
    rows,
    notes: [`By ${by}, then by games played. Games needed${counting}: ${minGames}. Forfeits do not count.`],
  });
}
