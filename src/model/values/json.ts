import { refuse, type Given } from './check.js';
import { TournamentError, type ErrorCode } from '../errors.js';

const MAX_DEPTH = 64;
/** The extra depth that a change or a snapshot may add around the caller's data. */
const OWN_DEPTH = 16;

/** Returns a frozen copy of the caller's data. A value that JSON would silently lose is refused. */
export function frozenJson(value: unknown, what: string, code?: ErrorCode, depth = 0): unknown {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  if (typeof value !== 'object' || value instanceof Map || value instanceof Set) refuse(value, what, 'JSON data', code);
  if (depth > MAX_DEPTH) throw new TournamentError('invalid-argument', `${what} is circular or nested too deeply.`);
  const data = value as Given;
  if (typeof data.toJSON === 'function')
    return frozenJson((data as { toJSON(): unknown }).toJSON(), what, code, depth + 1);
  const copies: unknown[] = [];
  if (Array.isArray(value)) {
    for (const item of value) copies.push(frozenJson(item, what, code, depth + 1));
    return Object.freeze(copies);
  }
  for (const key of Object.keys(data)) {
    if (data[key] !== undefined) copies.push([key, frozenJson(data[key], what, code, depth + 1)]);
  }
  return Object.freeze(Object.fromEntries(copies as [string, unknown][]));
}

/** `frozenJson` for the library's own records, with enough extra depth to hold any data that was accepted. */
export const frozenRecord = (value: unknown, what: string): unknown => frozenJson(value, what, undefined, -OWN_DEPTH);

/** A mutable deep copy of checked data; many times as fast as `structuredClone` on small objects. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const result = { ...value };
  for (const key in result) if (typeof result[key] === 'object') result[key] = copy(result[key]);
  return result;
}

/** A copy without the keys that hold `undefined`, so that it equals its own JSON. */
export function compact<T extends object>(value: T): T {
  const kept: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const item = (value as Given)[key];
    if (item === undefined) continue;
    // Assigning to `__proto__` would change the prototype.
    if (key !== '__proto__') kept[key] = item;
    else Object.defineProperty(kept, key, { value: item, enumerable: true, writable: true, configurable: true });
  }
  return kept as T;
}

/** A record's own field. Every object inherits some names, such as `constructor`. */
const fieldOf = (record: object, key: string): unknown =>
  Object.hasOwn(record, key) ? (record as Given)[key] : undefined;

/** Whether two values hold the same data. A key that holds `undefined` counts as absent. */
export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b || Object.is(a, b);
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, at) => same(item, b[at]));
  for (const key in a) if (!same(fieldOf(a, key), fieldOf(b, key))) return false;
  for (const key in b) if (!Object.hasOwn(a, key) && fieldOf(b, key) !== undefined) return false;
  return !Array.isArray(b);
}

export const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

/** Gives `holder` a property that is worked out when it is first read, and is an ordinary one from then on. */
export function defineLazily<T extends object>(holder: T, key: keyof T, make: () => unknown): void {
  let held: { value: unknown } | undefined;
  Object.defineProperty(holder, key, {
    enumerable: true,
    configurable: true,
    get: () => (held ??= { value: make() }).value,
    set: (value: unknown) => (held = { value }),
  });
}

/** A user's text on one line, without control characters or characters that change the direction of writing. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ');

/** A text with its first letter in upper case. */
export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Freezes data recursively. An object that is already frozen is assumed to be frozen throughout. */
export function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const key in value) deepFreeze(value[key]);
  return Object.freeze(value);
}
