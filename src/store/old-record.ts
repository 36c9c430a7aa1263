// The form in which files of formats 1 and 2, and the rows of a tournament without a history, hold a snapshot.
import type { Game, PairingResult, Player, TournamentSnapshot } from '../core/index.js';

/** A table's pairing, with its result if it has one. */
export type OldBoard = PairingResult['pairings'][number] & Partial<Game>;

/** A paired round, with each result on its board. */
export interface OldRound {
  /** The players whom the pairing gave a bye or a rest. */
  readonly allocated: string[];
  /** The byes that are listed in `games`. */
  readonly byes: Game[];
  readonly boards: OldBoard[];
}

export interface OldRecord {
  readonly revision: number;
  /** All the rest of the snapshot, whatever fields it has. */
  readonly settings: Omit<TournamentSnapshot, 'players' | 'games' | 'roundPairings' | 'revision'>;
  readonly players: Player[];
  readonly rounds: readonly OldRound[];
}

function gameOn(board: OldBoard): Game {
  const game = { ...board };
  delete game.board;
  return game as Game;
}

/** Nothing is checked here, since `Tournament.fromJSON` does that. */
export function snapshotOfRecord({ revision, settings, players, rounds }: OldRecord): TournamentSnapshot {
  const pairings = rounds.map(({ boards, allocated }) => ({
    pairings: boards.map(({ white, black, board }) =>
      board === undefined ? { white, black } : { white, black, board },
    ),
    byes: allocated.map((player) => ({ player })),
  }));
  return {
    ...settings,
    revision,
    players,
    games: rounds.map(({ boards, byes }) => [...boards.filter((board) => 'result' in board).map(gameOn), ...byes]),
    roundPairings: Object.fromEntries(pairings.map((pairing, index) => [index + 1, pairing])),
  };
}
