// What the readers of the different notes share.
import { asInteger, MAX_ROUNDS } from '../../../core/index.js';
import type { Line } from '../line.js';

export function warnOutdated(note: Line): void {
  note.warn('ignored', 'this note no longer agrees with the records, which stand');
}

export const asRound = (value: unknown): number => asInteger(value, 'A round', 1, MAX_ROUNDS);
