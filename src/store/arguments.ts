import { quote, TournamentError } from '../core/index.js';
import type { StoreOptions } from './types.js';

const DEFAULT_LOCK_TIMEOUT = 30_000;
/** The most that timers and PostgreSQL take. */
const MAX_LOCK_TIMEOUT = 2 ** 31 - 1;

/** Refuses `value` by `rule` unless `condition` holds. */
export function demand(condition: boolean, rule: string, value: unknown): void {
  if (!condition) throw new TournamentError('invalid-argument', `${rule}, not ${quote(value)}.`);
}

export function checkId(id: unknown): void {
  demand(typeof id === 'string' && id !== '', "A tournament's id must be non-empty text", id);
}

export function lockTimeoutOf({ lockTimeout = DEFAULT_LOCK_TIMEOUT }: StoreOptions): number {
  const valid = Number.isInteger(lockTimeout) && lockTimeout > 0 && lockTimeout <= MAX_LOCK_TIMEOUT;
  demand(valid, `lockTimeout must be a whole number of milliseconds from 1 to ${MAX_LOCK_TIMEOUT}`, lockTimeout);
  return lockTimeout;
}
