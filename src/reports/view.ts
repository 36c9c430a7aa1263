// An event as the reports read it, and how far it has come.
import {
  asFlag,
  asOptions,
  formatRules,
  type Board,
  type History,
  type RoundEntry,
  type Tournament,
} from '../core/index.js';
import { checkTournament } from '../stages/stage.js';
import type { ReportOptions } from './types.js';
import { wordsOf, type Words } from './words.js';

/** An event as a report reads it. */
export interface View {
  tournament: Tournament;
  /** The history up to the requested round. */
  history: History;
  words: Words;
  /** Finds an entry's board, which tells what the history does not: whether a 0-0 was entered as a score. */
  boardOf: (entry: RoundEntry) => Board | undefined;
}

/** The names of `ReportOptions`. */
export const REPORT_OPTIONS = ['round', 'colors'];

/** Checks the arguments of the report function `owner`: a tournament, and options from among `keys`. */
export function checkCall(owner: string, tournament: Tournament, options: unknown, keys: readonly string[]): void {
  checkTournament(tournament);
  asFlag(asOptions(options, owner, keys).colors, 'colors');
}

/** Reads the event up to `options.round`. */
export function readView(tournament: Tournament, options: ReportOptions): View {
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

/** Whether the round's outcome is known. */
export const isFinished = ({ kind }: RoundEntry): boolean => kind !== 'pending' && kind !== 'adjourned';

/**
 * Says how far the event has come, such as `after round 5 of 9`, or `after 12 of 45 games` if games are played out of
 * order.
 */
export function describeMoment({ rounds, totalRounds, players, format }: History): string {
  if (rounds === 0) return 'before round 1';
  const boards = players.flatMap(({ entries }) =>
    entries.filter(({ opponent, color }) => opponent && color === 'white'),
  );
  const open = boards.filter((entry) => !isFinished(entry));
  if (formatRules(format).tableIsFixed && open.some(({ round, kind }) => round < rounds && kind === 'pending')) {
    return `after ${boards.length - open.length} of ${boards.length} games`;
  }
  const round = `round ${rounds}${Number.isFinite(totalRounds) ? ` of ${totalRounds}` : ''}`;
  return open.length > 0 ? `in ${round}, with results to come` : `after ${round}`;
}

/** A note for a round robin that is set to end before everyone has met. */
export function shortTableNote(tournament: Tournament): string[] {
  const { rounds, playerCount, system } = tournament;
  const rules = formatRules(tournament.format);
  if (!rules.tableIsFixed) return [];
  const needed = system.traits?.rounds?.(playerCount) ?? rules.length(playerCount);
  if (rounds >= needed) return [];
  return [
    `The table is unfinished: it needs ${needed} rounds and the event has only ${rounds}, so not every game is played.`,
  ];
}
