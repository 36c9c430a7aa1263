import { quote, TournamentError } from '../core/index.js';

export const notFound = (id: string): TournamentError =>
  new TournamentError('not-found', `The store has no tournament ${quote(id)}.`);

export const alreadyExists = (id: string): TournamentError =>
  new TournamentError(
    'already-exists',
    `The store already has a tournament ${quote(id)}. Update it, or delete it first.`,
  );

export const lockTimedOut = (id: string, cause?: unknown): TournamentError =>
  new TournamentError(
    'conflict',
    `Another writer has held tournament ${quote(id)}, or one of its players, for longer than lockTimeout. Nothing was stored; try again. ` +
      'A callback must not wait for another write to its own tournament.',
    { cause },
  );

export const updateTimedOut = (id: string): TournamentError =>
  new TournamentError(
    'conflict',
    `This update of tournament ${quote(id)} did not finish within lockTimeout, and was rolled back. Nothing was stored. ` +
      'A callback should be short, and must not wait for another write to its own tournament.',
  );

export const overtaken = (id: string): TournamentError =>
  new TournamentError(
    'conflict',
    `Tournament ${quote(id)} was edited during this update, or another writer took over after lockTimeout. ` +
      'Nothing was stored; try again.',
  );

/** Wraps an error from reading a record, and names the record and its `place`. */
export function unreadable(id: string, place: string, cause: unknown): TournamentError {
  const newer = cause instanceof TournamentError && cause.code === 'unsupported-version';
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new TournamentError(
    newer ? 'unsupported-version' : 'corrupt-record',
    `Tournament ${quote(id)} in ${place} cannot be read, and is left as it is: ${reason}`,
    { cause },
  );
}

/** The `code` of an error from the system or the database. */
export const codeOf = (error: unknown): unknown => (error as { code?: unknown } | null | undefined)?.code;
