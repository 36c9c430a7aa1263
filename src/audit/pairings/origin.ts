import type { Board, Change } from '../../core/index.js';
import type { Subject } from '../subject.js';

/** Who made a round's boards: the system alone, the system and then the arbiter, the arbiter, or another program. */
export type Origin = 'system' | 'edited' | 'hand' | 'imported';

const EDITS: readonly Change['action'][] = ['swapPlayers', 'addBoard', 'removeBoard', 'reverseColors'];

/** Whether the log's entry gives a player who had no board the pairing-allocated bye, or takes it away. */
const movesTheBye = ({ action, before, after }: Change): boolean =>
  action === 'updateResult' && [before, after].some((bye) => (Object(bye) as { kind?: string }).kind === 'pairing-bye');

/** Whether the boards were changed since the round was last paired. */
export function isEdited({ log }: Subject, round: number): boolean {
  const last = log.findLast(
    (change) =>
      change.round === round &&
      (change.action === 'unpairRound' || EDITS.includes(change.action) || movesTheBye(change)),
  );
  return last !== undefined && last.action !== 'unpairRound';
}

export function originOf(subject: Subject, round: number): Origin {
  if (round <= (subject.settings.imported ?? 0)) return 'imported';
  if (subject.tournament.pairedByHand(round)) return 'hand';
  return isEdited(subject, round) ? 'edited' : 'system';
}

/** A file need not say who had White in a game that was not played, so its colours cannot be wrong. */
export const isForfeitAsImported = ({ round, game }: Board, { settings }: Subject): boolean =>
  game?.kind !== undefined && round <= (settings.imported ?? 0);
