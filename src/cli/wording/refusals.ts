import { TournamentError } from '../../core/index.js';
import { Failure, toFailure } from '../failure.js';
import type { Names } from '../players.js';

/** The calls that the library's messages point to, and the commands that make them. */
const COMMANDS: Record<string, string> = {
  addBoard: 'board',
  addPlayer: 'add',
  adjustScore: 'adjust',
  allowPairing: 'ban --lift',
  avoidPairing: 'ban --avoid',
  cancelBye: 'bye --cancel',
  clearResult: 'correct FILE BOARD none',
  exchangeNumbers: 'renumber',
  forbidPairing: 'ban',
  pairRound: 'next',
  recordBoard: 'result',
  recordResult: 'result',
  removeBoard: 'board --remove',
  removePlayer: 'remove',
  replacePlayer: 'replace',
  requestBye: 'bye',
  setLineUp: 'lineup',
  swapPlayers: 'swap',
  unpairRound: 'unpair',
  updateBoard: 'correct',
  updatePlayer: 'edit',
  updateResult: 'correct',
  updateSettings: 'settings',
};

/** A message of the library with the name in place of each id that it quotes. */
export const withNames = (message: string, names: Names): string =>
  message.replace(/"([^"\\]+)"(, (?="))?/g, (quoted, id: string, comma?: string) =>
    // Names have commas of their own.
    names(id) === id ? quoted : `${names(id)}${comma ? '; ' : ''}`,
  );

/** A refusal of the library for someone who types commands and knows the players by name. */
function reworded(error: TournamentError, names: Names): Failure {
  const message = withNames(error.message, names)
    .replace('Pass { discardResults: true }', 'Add --discard-results')
    .replace('as in scored: { white: 2, black: 1 }', 'such as 2-1')
    .replace(
      'Give the result for whoever goes on; scored may be level',
      'Type who goes on, after a level score as 1-1w or 1-1b',
    )
    .replace('Give its boards to updateResult', 'Enter them with "wallchart correct", as in 1,=,1')
    .replace('Give across a further tie-break, or pass', 'Give')
    .replace(/a play-off in playOffs/, 'a play-off with --play-off')
    .replace('scored: { white: 2, black: 1 }', '2-1')
    .replace('Pass one of your own to pairRound', 'Pair it by hand, as in "wallchart next FILE 1 4 3 2"')
    .replace(/\b(?:Call|Use) (rejoin|withdraw|finish|adjourn)\b(?:\(\))?/g, 'Use "wallchart $1"')
    .replace(/\b[a-z]+[A-Z]\w+/g, (call) =>
      Object.hasOwn(COMMANDS, call) ? `"wallchart ${COMMANDS[call] ?? ''}"` : call,
    );
  return new Failure(message, toFailure(error).exitCode);
}

/** Runs `work`, and rewords what the library refuses. */
export function inUsersTerms<T>(names: Names, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof TournamentError ? reworded(error, names) : error;
  }
}
