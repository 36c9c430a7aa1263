import {
  systemIdOf,
  type Game,
  type Pairing,
  type Player,
  type Tournament,
  type TournamentSnapshot,
} from '../core/index.js';
import type { TournamentSummary } from './types.js';

/** A paired round, with each result on its board. */
export interface StoredRound {
  /** The players whom the pairing gave a bye or a rest. */
  readonly allocated: readonly string[];
  /** The byes that stand in `games`. */
  readonly byes: readonly Game[];
  readonly boards: readonly (Pairing | Game)[];
}

/**
 * A snapshot as the stores keep it, arranged so that a result changes one board. No record is ever changed: a later
 * one shares the parts that stayed the same, so a part's identity tells whether it needs writing again.
 */
export interface StoredEvent {
  readonly summary: Readonly<TournamentSummary>;
  /** All the rest of the snapshot, whatever fields it has. */
  readonly settings: Omit<TournamentSnapshot, 'players' | 'games' | 'roundPairings' | 'revision'>;
  readonly players: readonly Player[];
  readonly rounds: readonly StoredRound[];
}

export const hasResult = (board: Pairing | Game): board is Game => 'result' in board;

function withGames(boards: StoredRound['boards'], games: readonly Game[]): StoredRound['boards'] {
  const byWhite = new Map(games.map((game) => [game.white, game]));
  return boards.map((board) => byWhite.get(board.white) ?? board);
}

export function recordOf(id: string, tournament: Tournament): StoredEvent {
  const { players, games, roundPairings, revision = 0, ...settings } = tournament.toJSON();
  const rounds = Object.values(roundPairings).map(({ pairings, byes }, index) => {
    const results = games[index] ?? [];
    return {
      allocated: byes.map((bye) => bye.player),
      byes: results.filter((game) => game.black === ''),
      boards: withGames(pairings, results),
    };
  });
  const summary = {
    id,
    ...(settings.details?.name !== undefined && { name: settings.details.name }),
    ...(settings.system !== undefined && { system: systemIdOf(settings) }),
    players: players.length,
    rounds: settings.rounds,
    currentRound: settings.currentRound,
    isComplete: tournament.isComplete,
    revision,
  };
  return { summary, settings, players, rounds };
}

/** The inverse of `recordOf`. It shares objects with the record, so it is for `Tournament.fromJSON` alone. */
export function snapshotOf({ summary, settings, players, rounds }: StoredEvent): TournamentSnapshot {
  const pairings = rounds.map(({ boards, allocated }) => ({
    pairings: boards.map(({ white, black }) => ({ white, black })),
    byes: allocated.map((player) => ({ player })),
  }));
  return {
    ...settings,
    revision: summary.revision,
    players: [...players],
    games: rounds.map(({ boards, byes }) => [...boards.filter(hasResult), ...byes]),
    roundPairings: Object.fromEntries(pairings.map((pairing, index) => [index + 1, pairing])),
  };
}

/** The record after `results` were entered, one change each, on the open boards of the current round. */
export function withResults(record: StoredEvent, results: readonly Game[]): StoredEvent {
  const current = record.rounds.at(-1);
  if (current === undefined || results.length === 0) return record;
  const rounds = record.rounds.with(-1, { ...current, boards: withGames(current.boards, results) });
  // From the end, where an open board is to be expected.
  const isOpen = rounds.findLast(({ boards }) => boards.findLast((board) => !hasResult(board))) !== undefined;
  const isComplete = rounds.length === record.summary.rounds && !isOpen;
  const summary = { ...record.summary, isComplete, revision: record.summary.revision + results.length };
  return { ...record, summary, rounds };
}
