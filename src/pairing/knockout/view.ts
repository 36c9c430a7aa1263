// What a bracket reads of an event, and the three places that it is read from.
import type { BoardContent, State, Color, History, Tournament } from '../../core/index.js';

export interface View {
  /** The ids in the order of their seeds. */
  readonly numbers: readonly string[];
  readonly initialColor: Color;
  seedOf(id: string): number;
  board(round: number, board: number): BoardContent | undefined;
}

const SEEDS = new WeakMap<readonly string[], Map<string, number>>();

/** Finds a seed without a search. The core may change its list in place, so what was remembered is checked. */
function seedAmong(numbers: readonly string[], id: string): number {
  const known = SEEDS.get(numbers)?.get(id);
  if (known && numbers[known - 1] === id) return known;
  const seeds = new Map<string, number>();
  numbers.forEach((each, index) => seeds.set(each, index + 1));
  SEEDS.set(numbers, seeds);
  return seeds.get(id) ?? 0;
}

export const viewOf = (numbers: readonly string[], initialColor: Color, board: View['board']): View => ({
  numbers,
  initialColor,
  seedOf: (id) => seedAmong(numbers, id),
  board,
});

export const viewOfState = ({ numbers, settings, rounds }: State): View =>
  viewOf(numbers, settings.initialColor, (round, board) => rounds[round - 1]?.boards[board - 1]);

export function viewOfTournament(tournament: Tournament): View {
  const rounds = Array.from(
    { length: tournament.currentRound },
    (_, index) => new Map(tournament.boards(index + 1).map((board) => [board.board, board])),
  );
  const numbers = tournament.history({ round: 0 }).players.map(({ id }) => id);
  return viewOf(numbers, tournament.settings.initialColor, (round, board) => rounds[round - 1]?.get(board));
}

/** Enough for the places: who sat where, and who won. */
export function viewOfHistory({ players, rounds }: History): View {
  const boards = Array.from({ length: rounds }, () => new Map<number | undefined, BoardContent>());
  for (const { id: white, entries } of players) {
    for (const { round, board, color, opponent, kind, result } of entries) {
      if (!opponent || color !== 'white') continue;
      const pairing = { white, black: opponent.id };
      const game = { ...pairing, result, blackResult: opponent.entries[round - 1]?.result };
      boards[round - 1]!.set(board, kind === 'pending' || kind === 'adjourned' ? pairing : { ...pairing, game });
    }
  }
  const numbers = players.map(({ id }) => id);
  return viewOf(numbers, 'white', (round, board) => boards[round - 1]?.get(board));
}
