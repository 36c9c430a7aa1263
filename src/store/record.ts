import type { Game, PairingResult, Player, TournamentSnapshot } from '../core/index.js';

/** A table's pairing, with its result if it has one. */
export type StoredBoard = PairingResult['pairings'][number] & Partial<Game>;

/** A paired round, with each result on its board. */
export interface StoredRound {
  /** The players whom the pairing gave a bye or a rest. */
  readonly allocated: readonly string[];
  /** The byes that stand in `games`. */
  readonly byes: readonly Game[];
  readonly boards: readonly StoredBoard[];
}

/** A snapshot arranged for people to read, as a file's lines and a database's rows hold it. */
export interface StoredEvent {
  readonly revision: number;
  /** All the rest of the snapshot, whatever fields it has. */
  readonly settings: Omit<TournamentSnapshot, 'players' | 'games' | 'roundPairings' | 'revision'>;
  readonly players: readonly Player[];
  readonly rounds: readonly StoredRound[];
}

export function recordOf(snapshot: TournamentSnapshot): StoredEvent {
  const { players, games, roundPairings, revision = 0, ...settings } = snapshot;
  const rounds = Object.values(roundPairings).map(({ pairings, byes }, index) => {
    const results = games[index] ?? [];
    const byWhite = new Map(results.map((game) => [game.white, game]));
    return {
      allocated: byes.map((bye) => bye.player),
      byes: results.filter((game) => game.black === ''),
      boards: pairings.map((pairing) => ({ ...pairing, ...byWhite.get(pairing.white) })),
    };
  });
  return { revision, settings, players, rounds };
}

const gameOn = (stored: StoredBoard): Game => {
  if (stored.board === undefined) return stored as Game;
  const game = { ...stored };
  delete game.board;
  return game as Game;
};

/** The inverse of `recordOf`. It shares objects with the record, so it is for `Tournament.fromJSON` alone. */
export function snapshotOf({ revision, settings, players, rounds }: StoredEvent): TournamentSnapshot {
  const pairings = rounds.map(({ boards, allocated }) => ({
    pairings: boards.map(({ white, black, board }) =>
      board === undefined ? { white, black } : { white, black, board },
    ),
    byes: allocated.map((player) => ({ player })),
  }));
  return {
    ...settings,
    revision,
    players: [...players],
    games: rounds.map(({ boards, byes }) => [...boards.filter((board) => 'result' in board).map(gameOn), ...byes]),
    roundPairings: Object.fromEntries(pairings.map((pairing, index) => [index + 1, pairing])),
  };
}
