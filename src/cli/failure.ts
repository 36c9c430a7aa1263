import { TournamentError, type ErrorCode, type Namer } from '../core/index.js';

/** The exit codes, which are those of bbpPairings. */
export const EXIT = { ok: 0, noPairing: 1, differences: 1, internal: 2, invalid: 3, tooLarge: 4, file: 5 } as const;

/** A user's mistake, or a file that cannot be used: reported in one message, with no stack trace. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.invalid,
  ) {
    super(message);
  }
}

const EXIT_BY_CODE: Partial<Record<ErrorCode, number>> = {
  'no-legal-pairing': EXIT.noPairing,
  'limit-exceeded': EXIT.tooLarge,
};

/** Whether `error` is the library's refusal with this code. */
export const isRefusal = (error: unknown, code: ErrorCode): error is TournamentError =>
  error instanceof TournamentError && error.code === code;

/** Converts any error into the message for the user. Only an internal error keeps its stack trace. */
export function toFailure(error: unknown, name?: Namer): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof TournamentError) return new Failure(error.describe(name), EXIT_BY_CODE[error.code]);
  const trace = error instanceof Error ? error.stack : undefined;
  return new Failure(`Internal error. Please report it with the input file.\n${trace ?? String(error)}`, EXIT.internal);
}

/** Runs `action`. If it is refused with this code, `hint` replaces the library's remedy in the message. */
export function withHint<T>(code: ErrorCode, hint: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw isRefusal(error, code) ? new Failure(`${error.describe()} ${hint}`) : error;
  }
}

/** Runs `read`, and prefixes any refusal with the file's name. */
export function inFile<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof TournamentError ? error.within(() => `${name}: `) : error;
  }
}
