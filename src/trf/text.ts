// Makes users' text safe for a file in which every line break and every column counts.
import type { Columns } from './layout.js';

/** Controls, the Unicode line and paragraph separators, and halves of characters. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]+/gu;
/** Programs disagree on whether a character beyond the basic plane takes one column or two. */
const ASTRAL = /[\u{10000}-\u{10ffff}]/gu;

/** The text on one line. */
export const oneLine = (text: string): string => text.replace(UNPRINTABLE, ' ').trim();

export const widthOf = ({ from, to }: Columns): number => to - from + 1;

/** As much of the text as the field holds. */
export const fitted = (text: string, field: Columns): string =>
  oneLine(text).normalize('NFC').replace(ASTRAL, '?').slice(0, widthOf(field)).trim();

/** The text where the field holds all of it, and otherwise nothing: half a code would be another code. */
export function whole(text: string, field: Columns): string {
  const held = fitted(text, field);
  return held === text || held === oneLine(text) ? held : '';
}

/** A number with one decimal, or with as many as it has or as the field holds. Blank if even its whole part is too wide. */
export function decimal(value: number, field: Columns): string {
  const needed = Math.max(1, String(value).split('.')[1]?.length ?? 0);
  for (let places = Math.min(needed, widthOf(field)); places >= 0; places--) {
    const text = value.toFixed(places);
    if (text.length <= widthOf(field)) return text;
  }
  return '';
}

/** Whether the field holds the number exactly. */
export const holds = (field: Columns, value: number): boolean => Number.parseFloat(decimal(value, field)) === value;
