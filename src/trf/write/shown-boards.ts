// The boards as a rating report must show them.
import type { Board, Game, PlayerStatus, Tournament } from '../../core/index.js';

/** A board with the result that the records show, which is the one to be rated. */
export interface ShownBoard extends Board {
  /** The board as the event has it, where that differs. */
  actual?: Board;
}

const unrated = (game: Game): Game =>
  game.boards
    ? { ...game, boards: game.boards.map((it) => ({ ...it, unrated: !it.kind })) }
    : { ...game, unrated: !game.kind };

/** A seat has one line, its present holder's, for whom the games of a predecessor must not be rated. */
export function shownBoards(tournament: Tournament, rounds: number, statuses: readonly PlayerStatus[]): ShownBoard[][] {
  const handedOver = statuses.filter(({ replaced }) => replaced);
  return Array.from({ length: rounds }, (_, index) => {
    const heirs = handedOver.filter(({ replaced }) => replaced?.some((it) => it.rounds.includes(index + 1)));
    return tournament.boards(index + 1).map((board): ShownBoard => {
      const rated = board.ratedAs ?? board.game;
      const game =
        rated && heirs.some(({ player }) => player === board.white || player === board.black) ? unrated(rated) : rated;
      return game === board.game ? board : { ...board, game, actual: board };
    });
  });
}

/** Board 1 first, with a gap for each empty table. */
export function byNumber(boards: readonly ShownBoard[]): ShownBoard[] {
  const tables: ShownBoard[] = [];
  for (const board of boards) tables[board.board - 1] = board;
  return tables;
}
