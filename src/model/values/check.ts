// Callers may be untyped and snapshots may be damaged, so every value from outside passes through one of these.
import { quote, TournamentError, type ErrorCode } from '../errors.js';
import { exact } from '../limits.js';

/** Past this, six decimals no longer fit a double once sums are taken. */
const MAX_POINTS = 1e9;
/** Only this many characters are compared, so that a very long input cannot be slow. No name is longer. */
const COMPARED_LENGTH = 60;

/** Unchecked data from outside. */
export type Given = Record<string, unknown>;

export function refuse(value: unknown, what: string, wanted: string, code: ErrorCode = 'invalid-argument'): never {
  throw new TournamentError(code, `${what} must be ${wanted}, not ${quote(value)}.`);
}

export function asRecord(value: unknown, what: string, code?: ErrorCode): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse(value, what, 'an object', code);
  return value as Record<string, unknown>;
}

/** The fewest characters to add, drop, change, or swap with a neighbour. */
export function editDistance(a: string, b: string): number {
  const rows: number[][] = [];
  const at = (i: number, j: number): number => (i === 0 || j === 0 ? i + j : (rows[i]?.[j] ?? Infinity));
  for (let i = 1; i <= a.length; i++) {
    const row: number[] = (rows[i] = []);
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]);
      row[j] = Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, changed, swapped ? at(i - 2, j - 2) + 1 : Infinity);
    }
  }
  return at(a.length, b.length);
}

/** The choice that is spelt most like `word`. Of two that are as near, the earlier wins. */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  const typed = word.slice(0, COMPARED_LENGTH).toLowerCase();
  const distances = choices.map((choice) => editDistance(typed, choice.toLowerCase()));
  return choices[distances.indexOf(Math.min(...distances))];
}

/** Refuses a name that `owner` does not know, and names the nearest one that it does. */
export function refuseUnknown(
  owner: string,
  kind: string,
  name: string,
  known: readonly string[],
  code: ErrorCode = 'invalid-argument',
): never {
  const hint = known.length > 0 ? ` The nearest is ${quote(nearest(name, known))}.` : '';
  throw new TournamentError(code, `${owner} has no ${kind} ${quote(name)}.${hint}`);
}

/**
 * The options that were given to the function `owner`, or none. Unknown keys are refused, because a misspelt one would
 * silently leave a default in force.
 */
export function asOptions(value: unknown, owner: string, keys: readonly string[]): Record<string, unknown> {
  if (value === undefined) return {};
  const given = asRecord(value, `The options of ${owner}`);
  for (const key of Object.keys(given)) if (!keys.includes(key)) refuseUnknown(owner, 'option', key, keys);
  return given;
}

/** Holes become `undefined`, so that no later loop skips them unchecked. */
export function asList(value: unknown, what: string, code?: ErrorCode): unknown[] {
  return Array.isArray(value) ? [...(value as unknown[])] : refuse(value, what, 'a list', code);
}

export function asText(value: unknown, what: string): string {
  return typeof value === 'string' ? value : refuse(value, what, 'text');
}

export function asFunction<T>(value: T, what: string): T {
  return typeof value === 'function' ? value : refuse(value, what, 'a function');
}

export function asInteger(value: unknown, what: string, min: number, max: number, code?: ErrorCode): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value + 0;
  return refuse(value, what, `a whole number from ${min} to ${max}`, code);
}

export function asChoice<const T>(value: unknown, what: string, choices: readonly T[], code?: ErrorCode): T {
  return choices[choices.indexOf(value as T)] ?? refuse(value, what, choices.map(quote).join(' or '), code);
}

export function asFlag(value: unknown, what: string): boolean {
  return value !== undefined && asChoice(value, what, [true, false]);
}

/** Checks a number that the caller calculated, and rounds away floating-point error. */
export function asAmount(value: unknown, what: string, code?: ErrorCode): number {
  if (typeof value === 'number' && Math.abs(value) <= MAX_POINTS) return exact(value);
  return refuse(value, what, `a number within ±${MAX_POINTS}`, code);
}

/**
 * Checks a number that totals are built from. A value such as 1/3 is refused, because three of them would not add up to
 * 1.
 */
export function asPoints(value: unknown, what: string): number {
  const points = asAmount(value, what);
  return Math.abs(points - (value as number)) < 1e-9 ? points : refuse(value, what, 'a number of at most six decimals');
}

export function optional<T>(value: unknown, check: (value: unknown) => T): T | undefined {
  return value === undefined ? undefined : check(value);
}

export const asTexts = (value: unknown, what: string): string[] =>
  asList(value, what).map((item) => asText(item, `Each of ${what}`));

/** How each field of a record is read. The compiler asks for a reader as soon as the type gains a field. */
export type Readers<T> = { readonly [Key in keyof T]-?: (value: unknown, name: string) => T[Key] | undefined };

/** The fields that are given, in the order of `readers`, so that equal records have the same JSON. */
export function readFields<T>(readers: Readers<T>, given: Record<string, unknown>): Partial<T> {
  const fields: Partial<T> = {};
  for (const key in readers) {
    const value = given[key] === undefined ? undefined : readers[key](given[key], key);
    if (value !== undefined) fields[key] = value;
  }
  return fields;
}

/** A flag that is left out unless it is set. */
export const asMark = (value: unknown, what: string): true | undefined => asFlag(value, what) || undefined;
