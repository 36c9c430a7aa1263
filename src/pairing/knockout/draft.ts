// Works out all the consequences of a change to a bracket. It does not touch the event, but returns a list of edits.
import {
  nextRoundEdit,
  TournamentError,
  use,
  type BoardContent,
  type Edit,
  type Problem,
  type State,
} from '../../core/index.js';
import { Bracket, viewOfState } from './bracket.js';
import type { Design } from './design.js';
import { gamesOn } from './ladder.js';
import { winnerOf } from './legs.js';
import type { PlannedMatch } from './plan.js';
import { checkTie, matchRulesOf, withForfeits } from './results.js';

/** The most results that a refusal lists as being in the way. */
const MAX_LISTED = 30;

const samePlayers = (a: readonly unknown[], b: readonly unknown[]): boolean => a[0] === b[0] && a[1] === b[1];

export class Draft {
  readonly before: Bracket;
  readonly after: Bracket;
  /** The boards that differ from the event's. `undefined` marks a board that is removed. */
  readonly #boards = new Map<PlannedMatch, BoardContent | undefined>();
  /** The matches that need to be checked again, in reverse order of the plan. */
  readonly #due: PlannedMatch[] = [];
  #leaving: string | undefined;

  /** `numbers` are the seeds after the change. */
  constructor(
    readonly state: State,
    readonly design: Design,
    numbers = state.numbers,
  ) {
    const plan = design.planFor(numbers.length);
    const view = viewOfState(state);
    this.before = new Bracket(plan, view);
    const board = (round: number, number: number): BoardContent | undefined => {
      const match = plan.schedule[round - 1]![number - 1]!;
      return this.#boards.has(match) ? this.#boards.get(match) : view.board(round, number);
    };
    this.after = new Bracket(plan, { ...view, numbers, board });
  }

  readonly #hasLeft = (id: string): boolean =>
    id === this.#leaving || this.state.statuses.get(id)?.withdrawnAfter !== undefined;

  /** Sets a board, adding the forfeits of any player on it who has left. Returns the board as it was set. */
  set(match: PlannedMatch, given: BoardContent | undefined): BoardContent | undefined {
    let value = given;
    if (value && !value.game && (this.#hasLeft(value.white) || this.#hasLeft(value.black))) {
      const placed = { round: match.scheduled, board: match.board, value };
      value = withForfeits(this.state, placed, matchRulesOf(this.design, this.after, match), this.#hasLeft);
    }
    this.#boards.set(match, value);
    return value;
  }

  /** Gives a match its board, if it has none and both its players are known. */
  seat(match: PlannedMatch): BoardContent | undefined {
    if (match.board === 0 || this.after.boardOf(match)) return undefined;
    const pairing = this.after.seat(match, !this.design.options.colors);
    return pairing && this.set(match, pairing);
  }

  /** Marks a match to be looked at by `settle`. */
  touch(match: PlannedMatch | undefined): void {
    if (!match) return;
    const at = this.#due.findLastIndex(({ index }) => index >= match.index);
    if (this.#due[at] !== match) this.#due.splice(at + 1, 0, match);
  }

  leave(id: string): void {
    this.#leaving = id;
    this.touch(this.before.matchOf(id));
  }

  /** Propagates the change down the bracket, for as long as it alters who advances. */
  settle(): void {
    const inTheWay: PlannedMatch[] = [];
    for (let match = this.#due.pop(); match; match = this.#due.pop()) {
      const board = this.before.boardOf(match);
      if (!board || this.#boards.has(match) || samePlayers(this.before.sides(match), this.after.sides(match))) {
        this.#forfeit(match);
        if (match.firstLeg) this.#followFirstLeg(match, match.firstLeg);
      } else if (this.#hasEnteredResult(board)) {
        // Carry on as if this result were cleared, to find the results that depend on it in turn.
        inTheWay.push(match);
        this.#boards.set(match, { white: board.white, black: board.black });
      } else {
        this.set(match, undefined);
        this.seat(match);
      }
      this.#passOn(match);
    }
    if (inTheWay.length > 0) this.#refuse(inTheWay);
  }

  /**
   * Updates a second leg after its first has changed. If it has not begun, it must be at the other side's home. If it
   * is over, it must still decide the tie.
   */
  #followFirstLeg(match: PlannedMatch, firstLeg: PlannedMatch): void {
    const { before, after } = this;
    const value = after.boardOf(match);
    if (!value) return;
    if (value.game)
      checkTie({ round: match.scheduled, board: match.board, value }, matchRulesOf(this.design, after, match));
    const home = after.boardOf(firstLeg)?.white;
    const isBare = !value.game && !value.adjourned && !value.unfinished;
    if (isBare && home === value.white && home !== before.boardOf(firstLeg)?.white) {
      this.set(match, { white: value.black, black: value.white });
    }
  }

  /** Forfeits a match at once if one of its players has left. */
  #forfeit(match: PlannedMatch): void {
    const board = this.after.boardOf(match);
    const players = board ? [board.white, board.black] : this.after.sides(match);
    if (board?.game || !players.some((id) => id && this.#hasLeft(id))) return;
    if (board) this.set(match, board);
    else this.seat(match);
  }

  #passOn(match: PlannedMatch): void {
    const { before, after } = this;
    if (match.secondLeg) {
      this.touch(match.secondLeg);
      return;
    }
    if (match.loserTo && before.loser(match) !== after.loser(match)) this.touch(match.loserTo);
    if (before.winner(match) === after.winner(match)) return;
    this.touch(match.winnerTo);
    const reseeded = match.round.reseededInto;
    if (!reseeded || !this.#mayBeLastOfRound(match)) return;
    for (const next of reseeded.toReversed()) this.touch(next);
  }

  /**
   * False if another match of the round is undecided both before and after the change. The nearest matches are the
   * likeliest, so they are checked first.
   */
  #mayBeLastOfRound({ round: { matches }, position }: PlannedMatch): boolean {
    const isOpen = (match: PlannedMatch | undefined): boolean =>
      !!match && this.before.winner(match) === undefined && this.after.winner(match) === undefined;
    for (let step = 1; step < matches.length; step++) {
      if (isOpen(matches[position + step]) || isOpen(matches[position - step])) return false;
    }
    return true;
  }

  /** Whether somebody entered anything on this board. The automatic forfeit of a player who has left does not count. */
  #hasEnteredResult(board: BoardContent): boolean {
    const { white, black, game, adjourned } = board;
    if (!game) return !!adjourned || gamesOn(board).length > 0;
    return !game.kind || ![white, black].every((id) => id === winnerOf(game) || this.#hasLeft(id));
  }

  #refuse(matches: PlannedMatch[]): never {
    const boards = matches
      .sort((a, b) => b.scheduled - a.scheduled || b.board - a.board)
      .map((match) => ({ round: match.scheduled, ...this.before.boardOf(match)! }));
    const more = boards.length > MAX_LISTED ? `, and ${boards.length - MAX_LISTED} more` : '';
    const problem: Problem = (name) => {
      const listed = boards
        .slice(0, MAX_LISTED)
        .map((it) => `round ${it.round}, ${name(it.white)} - ${name(it.black)}`);
      return `Later results depend on this. Clear them first, in this order: ${listed.join('; ')}${more}.`;
    };
    const players = [...new Set(boards.flatMap(({ white, black }) => [white, black]))];
    throw new TournamentError('result-exists', problem, { round: boards[0]!.round, players, ...use('clearResult') });
  }

  /**
   * The edits that give the event these boards. Rounds are opened as they are needed, and dropped once they are empty.
   */
  edits(): Edit[] {
    const { rounds } = this.state;
    const emptied: Edit[] = [];
    const filled: Edit[] = [];
    let last = rounds.length;
    for (const [match, value] of this.#boards) {
      const round = match.scheduled;
      const board = match.board;
      const had = this.before.boardOf(match);
      // A player may move to another board of the round, so every changed board is emptied before any is filled.
      if (had && ![value?.white, value?.black].every((id) => id === had.white || id === had.black)) {
        emptied.push({ type: 'board', round, board });
      }
      if (!value) continue;
      filled.push({ type: 'board', round, board, value });
      last = Math.max(last, round);
    }
    const opened: Edit[] = [];
    for (let round = rounds.length + 1; round <= last; round++) {
      opened.push(nextRoundEdit(this.state, round));
    }
    return [...emptied, ...opened, ...filled, ...(emptied.length > 0 ? this.#dropEmptyRounds(last) : [])];
  }

  #dropEmptyRounds(paired: number): Edit[] {
    const edits: Edit[] = [];
    let last = paired;
    while (last > 1 && !this.after.plan.schedule[last - 1]!.some((match) => this.after.boardOf(match))) {
      if (this.state.rounds[last - 1]?.origin) edits.push({ type: 'origin', round: last });
      edits.push({ type: 'round', round: last-- });
    }
    for (const [player, status] of last < paired ? this.state.statuses : []) {
      if ((status.withdrawnAfter ?? 0) > last)
        edits.push({ type: 'status', player, value: { ...status, withdrawnAfter: last } });
    }
    return edits;
  }
}
