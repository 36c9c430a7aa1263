import type { Board, History, RoundEntry, Tournament } from '../core/index.js';
import { checkCall } from './arguments.js';
import type { ReportOptions } from './types.js';
import { wordsOf, type Words } from './words.js';

/** An event as a report reads it. */
export interface View {
  tournament: Tournament;
  /** Up to the round that was asked for. */
  history: History;
  words: Words;
  /** The board of an entry, for what the history leaves out: line-ups, and whether a 0-0 was entered as a score. */
  boardOf: (entry: RoundEntry) => Board | undefined;
}

/** Checks a report's arguments, and reads the event up to `options.round`. */
export function readView(tournament: Tournament, options: ReportOptions): View {
  checkCall(tournament, options);
  const history = tournament.history({ round: options.round });
  const rounds: Map<number | undefined, Board>[] = [];
  return {
    tournament,
    history,
    words: wordsOf(tournament, history, options.colors),
    boardOf: ({ round, board }) =>
      (rounds[round] ??= new Map(tournament.boards(round).map((it) => [it.board, it]))).get(board),
  };
}
