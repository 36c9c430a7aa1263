import { quote, TournamentError } from '../core/index.js';

export const notFound = (id: string): TournamentError =>
  new TournamentError('not-found', `The store has no tournament ${quote(id)}.`);

export const alreadyExists = (id: string): TournamentError =>
  new TournamentError('already-exists', `The store already has a tournament ${quote(id)}. Update it, or delete it.`);

export const keptWaiting = (id: string): TournamentError =>
  new TournamentError(
    'conflict',
    `Another update has held tournament ${quote(id)} for longer than lockTimeout. Nothing was stored; try again. ` +
      'A callback must not wait for another write to its own tournament.',
  );

/** Names the record, and its `place`, in whatever went wrong while it was read. */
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
