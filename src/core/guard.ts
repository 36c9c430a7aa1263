// Stops a tournament or a competition from changing after it is sealed, or while one of its plug-ins runs.
import { TournamentError } from '../model/errors.js';

/** The events that take no more changes, each with the reason. */
const sealed = new WeakMap<object, string>();

/** Makes every later change to an event throw an error with the message `why`. Its clones can still be changed. */
export function seal(event: object, why: string): void {
  sealed.set(event, why);
}

export function checkMayChange(event: object, isInPlugIn: boolean): void {
  const why = isInPlugIn ? 'A plug-in cannot change the tournament while it is running.' : sealed.get(event);
  if (why !== undefined) throw new TournamentError('not-allowed', why);
}
