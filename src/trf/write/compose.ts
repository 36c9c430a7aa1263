// Builds the lines of a file.
import { NOTE_PREFIX, type NoteKeyword } from '../codes.js';
import { type Columns, nth } from '../layout.js';
import { decimal, fitted, widthOf } from '../text.js';

/** A value and its columns. The value is aligned to the right. */
export type Placed = readonly [Columns, string | number | undefined];

export const left = (field: Columns, text = ''): Placed => [field, fitted(text, field).padEnd(widthOf(field))];

export const points = (field: Columns, value: number | undefined): Placed => [
  field,
  value === undefined ? '' : decimal(value, field),
];

export const list = (first: Columns, values: readonly Placed[1][]): Placed[] =>
  values.map((value, index) => [nth(first, index), value]);

/** A record with fixed columns. `values` come in the order of their columns, and each fits its field. */
export function compose(code: string, values: readonly Placed[]): string {
  let line = code;
  for (const [field, value = ''] of values) line = line.padEnd(field.from - 1) + String(value).padStart(widthOf(field));
  return line.trimEnd();
}

/** Characters that `JSON.stringify` does not escape, but that some programs treat as the end of a line. */
const BREAKS = /[\x7f-\x9f\u2028\u2029]/g;

export function note(keyword: NoteKeyword, data: object): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${NOTE_PREFIX}${keyword} ${JSON.stringify(data).replace(BREAKS, escape)}`;
}

/** A record that only TRF-2026 has. In TRF16 it becomes a note, which other programs pass over. */
export const recordOrNote = ({ version }: { version: number }, record: string): string =>
  version === 2026 ? record : NOTE_PREFIX + record;

/** The runs of consecutive numbers in an ascending list. */
export function runs(numbers: readonly number[]): [first: number, last: number][] {
  const found: [number, number][] = [];
  for (const number of numbers) {
    const run = found.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else found.push([number, number]);
  }
  return found;
}

const MAX_NAMED = 8;

/** A list for a warning, cut short if it is long. */
export const someOf = (items: readonly (string | number)[]): string =>
  items.slice(0, MAX_NAMED).join(', ') + (items.length > MAX_NAMED ? ' and others' : '');
