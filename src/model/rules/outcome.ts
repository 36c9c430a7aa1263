// What a game and a game of a match have in common: a result for each side, and whether it was played.
import { TournamentError, type ErrorDetails, type Problem } from '../errors.js';
import type { Game, GameKind, Result } from '../types/index.js';
import { asChoice, asFlag } from '../values/index.js';

export type Outcome = Pick<Game, 'result' | 'kind' | 'blackResult' | 'unrated'>;

export const RESULTS = [0, 0.5, 1] as const;

export const RESULT_OF_KIND: Readonly<Record<GameKind, Result>> = {
  'forfeit-win': 1,
  'forfeit-loss': 0,
  'pairing-bye': 1,
  'full-bye': 1,
  'half-bye': 0.5,
  'zero-bye': 0,
};
export const FORFEITS = ['forfeit-win', 'forfeit-loss'] as const;
export const REQUESTED_BYES = ['full-bye', 'half-bye', 'zero-bye'] as const;
export const BYES = ['pairing-bye', 'full-bye', 'half-bye', 'zero-bye'] as const;
export const KINDS = ['forfeit-win', 'forfeit-loss', 'pairing-bye', 'full-bye', 'half-bye', 'zero-bye'] as const;

export const blackResultOf = ({ result, blackResult }: Outcome): Result => blackResult ?? ((1 - result) as Result);

const isForfeit = (kind: GameKind | undefined): boolean => kind === 'forfeit-win' || kind === 'forfeit-loss';

/** The kind of an unplayed board, as seen by the side that has `result`. */
export function kindFor(kind: GameKind, result: Result): GameKind {
  if (isForfeit(kind)) return result === 1 ? 'forfeit-win' : 'forfeit-loss';
  if (result === 0.5) return 'half-bye';
  return result === 1 ? 'full-bye' : 'zero-bye';
}

const KIND_NAMES: Partial<Record<string, string>> = {
  'forfeit-win': 'forfeit win',
  'forfeit-loss': 'forfeit loss',
  'pairing-bye': 'pairing-allocated bye',
  'full-bye': 'full-point bye',
  'half-bye': 'half-point bye',
  'zero-bye': 'zero-point bye',
};

/** The name of a bye or a forfeit in a message. */
export const kindName = (kind: string): string => KIND_NAMES[kind] ?? kind;

export function invalidResult(problem: string | Problem, wayOut?: ErrorDetails): never {
  throw new TournamentError('invalid-result', problem, wayOut);
}

/** Checks an outcome and returns it in canonical form, so that two equal outcomes have the same JSON. */
export function checkOutcome(given: Record<string, unknown>, kinds: readonly GameKind[]): Outcome {
  const result = asChoice(given.result, 'result', RESULTS, 'invalid-result');
  const outcome: Outcome = { result };
  if (given.kind !== undefined) {
    const kind = (outcome.kind = asChoice(given.kind, 'kind', kinds, 'invalid-result'));
    if (RESULT_OF_KIND[kind] !== result) invalidResult(`A ${kind} has result ${RESULT_OF_KIND[kind]}, not ${result}.`);
  }
  if (given.blackResult !== undefined && given.blackResult !== 1 - result) {
    const black = (outcome.blackResult = asChoice(given.blackResult, 'blackResult', RESULTS, 'invalid-result'));
    if (result + black > 1) invalidResult(`${result}-${black} gives out more than one point.`);
    if (isForfeit(outcome.kind) && black !== 0) invalidResult('A forfeit gives nobody half a point.');
  }
  if (asFlag(given.unrated, 'unrated') && !outcome.kind) outcome.unrated = true;
  return outcome;
}

/** The same outcome as the other side sees it. */
export function turnOutcome(outcome: Outcome): Outcome {
  const turned: Outcome = { result: blackResultOf(outcome) };
  if (outcome.kind) turned.kind = kindFor(outcome.kind, turned.result);
  if (outcome.blackResult !== undefined) turned.blackResult = outcome.result;
  if (outcome.unrated) turned.unrated = true;
  return turned;
}
