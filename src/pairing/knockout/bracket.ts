// Works out who is in each match of a bracket. Only the boards are stored, so each answer follows the plan back to
// them.
import {
  opposite,
  type BoardContent,
  type Color,
  type Game,
  type History,
  type Pairing,
  type RoundEntry,
  type Scored,
  type State,
  type Tournament,
} from '../../core/index.js';
import { endsTie, verdictOf, winnerOf, type Verdict } from './legs.js';
import type { Plan, PlannedMatch, PlannedRound, Source } from './plan.js';

/**
 * The part of an event that a bracket reads. There are three sources. Results are checked against the state, because
 * building a history for each one would be slow. Places are read from the history. `bracketOf` reads the tournament's
 * boards, because it returns each game as it was recorded.
 */
interface View {
  /** The ids in the order of their seeds. */
  readonly numbers: readonly string[];
  readonly initialColor: Color;
  board(round: number, board: number): BoardContent | undefined;
}

/** A cache of the seeds by id, for each list of `numbers`. */
const SEEDS = new WeakMap<readonly string[], Map<string, number>>();

export const viewOfState = ({ numbers, settings, rounds }: State): View => ({
  numbers,
  initialColor: settings.initialColor,
  board: (round, board) => rounds[round - 1]?.boards[board - 1],
});

export function viewOfTournament(tournament: Tournament): View {
  const rounds = Array.from(
    { length: tournament.currentRound },
    (_, index) => new Map(tournament.boards(index + 1).map((board) => [board.board, board])),
  );
  const numbers = tournament.history({ round: 0 }).players.map(({ id }) => id);
  return {
    numbers,
    initialColor: tournament.settings.initialColor,
    board: (round, board) => rounds[round - 1]?.get(board),
  };
}

/** A board's result, from the entries of its two sides. */
function gameOf(pairing: Pairing, white: RoundEntry, black: RoundEntry): Game {
  const both = (key: 'scored' | 'shootout'): Scored | undefined =>
    white[key] === undefined ? undefined : { white: white[key], black: black[key]! };
  return {
    ...pairing,
    result: white.result,
    blackResult: black.result,
    kind: white.played ? undefined : (white.kind as Game['kind']),
    scored: both('scored'),
    shootout: both('shootout'),
  };
}

/** A view with just enough to work out the places: who played on each board, who won, and by how much. */
export function viewOfHistory({ players, rounds }: History): View {
  const boards = Array.from({ length: rounds }, () => new Map<number | undefined, BoardContent>());
  for (const { id: white, entries } of players) {
    for (const entry of entries) {
      const { round, board, color, opponent, kind } = entry;
      if (!opponent || color !== 'white') continue;
      const pairing = { white, black: opponent.id };
      const game = gameOf(pairing, entry, opponent.entries[round - 1]!);
      boards[round - 1]!.set(board, kind === 'pending' || kind === 'adjourned' ? pairing : { ...pairing, game });
    }
  }
  const numbers = players.map(({ id }) => id);
  return { numbers, initialColor: 'white', board: (round, board) => boards[round - 1]?.get(board) };
}

/** A player's id; `null` for a slot that stays empty; `undefined` while it is not known. */
export type Occupant = string | null | undefined;

/** A plan together with the results so far. The cost of a query grows with the bracket's depth, not with its size. */
export class Bracket {
  #survivors: Map<PlannedRound, PlannedMatch[] | undefined> | undefined;

  constructor(
    readonly plan: Plan,
    readonly view: View,
  ) {}

  /** A player's seed, from a cache. The model may change its list in place, so a cached seed is checked before use. */
  seedOf(id: string): number {
    const { numbers } = this.view;
    const known = SEEDS.get(numbers)?.get(id);
    if (known && numbers[known - 1] === id) return known;
    const seeds = new Map<string, number>();
    numbers.forEach((each, index) => seeds.set(each, index + 1));
    SEEDS.set(numbers, seeds);
    return seeds.get(id) ?? 0;
  }

  boardOf({ scheduled, board }: PlannedMatch): BoardContent | undefined {
    return board ? this.view.board(scheduled, board) : undefined;
  }

  sides({ from }: PlannedMatch): [Occupant, Occupant] {
    return [this.occupant(from[0]), this.occupant(from[1])];
  }

  occupant(source: Source): Occupant {
    switch (source.type) {
      case 'seed':
        return this.view.numbers[source.seed - 1];
      case 'winner':
        return this.winner(source.match);
      case 'loser':
        return this.loser(source.match);
      case 'first-leg':
        return this.#inSecondLeg(source.match, source.side);
      case 'reseed': {
        const survivors = this.#reseeded(source.after);
        const match = survivors?.[source.rank - 1];
        return survivors && (match ? this.winner(match) : null);
      }
      case 'empty':
        return null;
    }
  }

  /** Both sides go on to the second leg once the first has its result, unless that result ended the tie. */
  #inSecondLeg(first: PlannedMatch, side: 0 | 1): Occupant {
    const winner = this.winner(first);
    if (winner === undefined) return undefined;
    const id = this.occupant(first.from[side]);
    const game = this.boardOf(first)?.game;
    return game && endsTie(game) && id !== winner ? null : id;
  }

  /** How the tie of a second leg ended, once that leg has its result. */
  verdict(second: PlannedMatch): Verdict | undefined {
    const [first, game] = [second.firstLeg, second].map((leg) => leg && this.boardOf(leg)?.game);
    return first && game && verdictOf(first, game, this.plan.awayGoals);
  }

  /** The winner of a match. A player who faces an empty slot advances, and two empty slots give an empty slot. */
  winner(match: PlannedMatch): Occupant {
    if (match.filled === 0) return null;
    const board = this.boardOf(match);
    if (board) return match.firstLeg ? this.verdict(match)?.winner : board.game && winnerOf(board.game);
    const upper = this.occupant(match.from[0]);
    if (upper === undefined) return undefined;
    const lower = this.occupant(match.from[1]);
    if (upper === null) return lower;
    return lower === null ? upper : undefined;
  }

  /** The player who goes on as the loser of a match. A bye has no loser, and after a double forfeit both are out. */
  loser(match: PlannedMatch): Occupant {
    if (match.filled < 2) return null;
    const board = this.boardOf(match);
    if (!board && !this.sides(match).includes(null)) return undefined;
    if (!board) return match.firstLeg ? this.loser(match.firstLeg) : null;
    const winner = this.winner(match);
    if (!winner) return winner;
    // The losers' champion has now lost twice, so there is no reset.
    if (match.round.part === 'grand-final' && winner === this.occupant(match.from[0])) return null;
    return winner === board.white ? board.black : board.white;
  }

  /** Whether the title, and every other place that is played for, are settled. */
  get isComplete(): boolean {
    return this.plan.finals.every((match) => this.winner(match) !== undefined);
  }

  /** The match that a player has reached and not finished, if any. */
  matchOf(id: string): PlannedMatch | undefined {
    let match = this.plan.entries[this.seedOf(id) - 1];
    while (match) {
      const winner = this.winner(match);
      if (winner === undefined) return match;
      if (match.secondLeg) match = match.secondLeg;
      else if (winner !== id) match = this.loser(match) === id ? match.loserTo : undefined;
      else match = match.winnerTo ?? match.round.reseededInto?.find((next) => this.sides(next).includes(id));
    }
    return undefined;
  }

  /**
   * The colours of a match, once both its players are known. Over two legs, the better seed is at home in the second.
   */
  seat(match: PlannedMatch, alternate: boolean): Pairing | undefined {
    const upper = this.occupant(match.from[0]);
    const lower = upper && this.occupant(match.from[1]);
    if (!upper || !lower) return undefined;
    const first = match.firstLeg && this.boardOf(match.firstLeg);
    if (first) return { white: first.black, black: first.white };
    const sides = [upper, lower] as const;
    const better = this.seedOf(sides[0]) < this.seedOf(sides[1]) ? 0 : 1;
    const favourite = sides[better];
    const other = sides[1 - better]!;
    let color: Color = 'white';
    if (match.secondLeg) color = 'black';
    else if (alternate) color = this.#dueColor(match, better);
    return color === 'white' ? { white: favourite, black: other } : { white: other, black: favourite };
  }

  /**
   * The colour of the better seed, who reverses their last colour. If they have not played, the opponent reverses
   * theirs. If neither has played, colours alternate by board.
   */
  #dueColor({ from, board }: PlannedMatch, better: number): Color {
    const own = this.#lastColor(from[better]!);
    if (own) return opposite(own);
    const { initialColor } = this.view;
    return this.#lastColor(from[1 - better]!) ?? (board % 2 ? initialColor : opposite(initialColor));
  }

  /** The side that the player who comes from `source` had in their last match that was played. */
  #lastColor(source: Source): Color | undefined {
    if (source.type === 'seed' || source.type === 'empty') return undefined;
    const id = this.occupant(source);
    const match = source.type === 'reseed' ? this.#reseeded(source.after)![source.rank - 1]! : source.match;
    const game = this.boardOf(match)?.game;
    if (game && !game.kind) return game.white === id ? 'white' : 'black';
    return this.#lastColor(match.from[this.occupant(match.from[0]) === id ? 0 : 1]);
  }

  /**
   * The matches of a round that have a winner, sorted by the winner's seed. It is `undefined` until the round is over.
   */
  #reseeded(round: PlannedRound): PlannedMatch[] | undefined {
    this.#survivors ??= new Map();
    if (!this.#survivors.has(round)) {
      const isOver = round.matches.every((match) => this.winner(match) !== undefined);
      const won = round.matches.flatMap((match) => {
        const winner = isOver && this.winner(match);
        return winner ? { match, seed: this.seedOf(winner) } : [];
      });
      this.#survivors.set(round, isOver ? won.sort((a, b) => a.seed - b.seed).map(({ match }) => match) : undefined);
    }
    return this.#survivors.get(round);
  }
}
