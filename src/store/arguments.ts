import { quote, TournamentError } from '../core/index.js';
import type { StoreOptions } from './types.js';

const DEFAULT_LOCK_TIMEOUT = 30_000;
/** The most that timers and PostgreSQL take. */
export const MAX_TIMEOUT = 2 ** 31 - 1;

/** Refuses `value` by `rule` unless `condition` holds. */
export function demand(condition: boolean, rule: string, value: unknown): void {
  if (!condition) throw new TournamentError('invalid-argument', `${rule}, not ${quote(value)}.`);
}

export function checkId(id: unknown): void {
  demand(typeof id === 'string' && id !== '', "A tournament's id must be non-empty text", id);
}

export function lockTimeoutOf({ lockTimeout = DEFAULT_LOCK_TIMEOUT }: StoreOptions): number {
  const valid = Number.isInteger(lockTimeout) && lockTimeout > 0 && lockTimeout <= MAX_TIMEOUT;
  demand(valid, `lockTimeout must be a whole number of milliseconds from 1 to ${MAX_TIMEOUT}`, lockTimeout);
  return lockTimeout;
}

/** The options of a call, with each one's type checked. A count is a whole number from 0. */
export function optionsOf<Options extends object>(
  call: string,
  options: Options,
  types: Record<keyof Options, 'integer' | 'count' | 'text' | 'function'>,
): Options {
  const example = Object.keys(types).join(', ');
  demand(Object(options) === options, `The options of ${call} must be an object such as { ${example} }`, options);
  for (const [name, type] of Object.entries(types)) {
    const value: unknown = options[name as keyof Options];
    if (value === undefined) continue;
    if (type === 'text') demand(typeof value === 'string', `${name} must be text`, value);
    else if (type === 'function') demand(typeof value === 'function', `${name} must be a function`, value);
    else if (type === 'integer') demand(Number.isInteger(value), `${name} must be a whole number`, value);
    else demand(Number.isSafeInteger(value) && (value as number) >= 0, `${name} must be a whole number from 0`, value);
  }
  return options;
}
