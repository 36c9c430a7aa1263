// Formats a report's values for text and HTML.
import { printable } from '../../core/index.js';
import { moneyText } from '../../text/money.js';
import { halves, isInHalves } from '../../text/results.js';
import { checkReport } from '../table.js';
import type { Column, Report } from '../types.js';

const USUAL_DECIMALS = 2;
const MAX_DECIMALS = 6;

/** The fewest decimals that a column needs: up to two, or more if different values would otherwise look the same. */
function decimalsFor(values: readonly number[]): number {
  const distinct = [...new Set(values.map((value) => Number(value.toFixed(MAX_DECIMALS))))];
  for (let decimals = 0; decimals < MAX_DECIMALS; decimals++) {
    const shown = distinct.map((value) => Number(value.toFixed(decimals)));
    if (shown.every((value, index) => value === distinct[index])) return decimals;
    if (decimals >= USUAL_DECIMALS && new Set(shown).size === distinct.length) return decimals;
  }
  return MAX_DECIMALS;
}

function numberFormat(
  { type, currency }: Pick<Column, 'type' | 'currency'>,
  values: readonly number[],
): (value: number) => string {
  if (type === 'money') return (amount) => moneyText(amount, currency);
  if (type === 'points' && values.every(isInHalves)) return halves;
  if (type === 'percent') {
    const format = numberFormat(
      { type: 'decimal' },
      values.map((value) => 100 * value),
    );
    return (value) => `${format(100 * value)}%`;
  }
  const decimals = decimalsFor(values);
  return (value) => `${type === 'change' && value > 0 ? '+' : ''}${value.toFixed(decimals)}`;
}

/** One value of a column, as a sentence shows it. */
export const showValue = (value: number, column: Column): string => numberFormat(column, [value])(value);

/** A column as people read it. */
export interface ShownColumn extends Column {
  /** The text of each row. */
  cells: string[];
  align: 'left' | 'center' | 'right';
  /** Whether any cell ends in `½`. The other cells then leave room for it, so that the units line up. */
  hasHalves: boolean;
  /** The width of the widest cell or the heading, in a fixed-width font. */
  width: number;
}

const WIDE =
  /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/u;

/** The cells of a terminal that a text takes: two for an East Asian character, none for a combining accent. */
export function textWidth(text: string): number {
  if (/^[ -\u00ac\u00ae-\u02ff]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text) {
    if (!ZERO_WIDTH.test(character)) width += WIDE.test(character) ? 2 : 1;
  }
  return width;
}

/** The blocks of Unicode that are written from right to left: Hebrew, Arabic and their neighbours. */
const RIGHT_TO_LEFT = String.raw`[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]`;
const HAS_RIGHT_TO_LEFT = new RegExp(RIGHT_TO_LEFT, 'u');
/** A run of right-to-left words, up to the punctuation or the English word that ends the name. */
const RIGHT_TO_LEFT_RUN = new RegExp(String.raw`${RIGHT_TO_LEFT}+(?:[ ,.'\p{Cf}-]+${RIGHT_TO_LEFT}+)*`, 'gu');

/** Unicode's marks that start and end a text with a direction of its own (UAX 9, FSI and PDI). */
const ISOLATES = ['\u2068', '\u2069'] as const;

/**
 * Wraps a name or a cell in `marks` if it is written from right to left. Without them, two such names on one line
 * change sides, and so does the result between them.
 */
export const isolated = (text: string, [start, end]: readonly [string, string] = ISOLATES): string =>
  HAS_RIGHT_TO_LEFT.test(text) ? `${start}${text}${end}` : text;

/** Applies `isolated` to each right-to-left name within a sentence. */
export const isolatedWithin = (sentence: string, marks?: readonly [string, string]): string =>
  sentence.replace(RIGHT_TO_LEFT_RUN, (run) => isolated(run, marks));

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Escapes a text for HTML or SVG, including inside an attribute. */
export const escape = (text: string): string => text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? '');

/** Whether a cell needs room for the `½` that others in its column have. */
export const lacksHalf = ({ hasHalves }: { hasHalves: boolean }, cell: string): boolean =>
  hasHalves && !cell.endsWith('½');

/** The minimum width of a column. One that is filled in by hand needs room to write. */
function minWidth({ role, type }: Column): number {
  if (role !== 'blank') return 0;
  return type === 'text' ? 20 : 7;
}

const ALIGNMENTS: Partial<Record<Column['type'], ShownColumn['align']>> = { text: 'left', result: 'center' };

/** Turns a report's values into what text and HTML show. */
export function showColumns(report: Report): ShownColumn[] {
  checkReport(report);
  const { columns, rows } = report;
  const shown = columns.filter(({ role }) => role !== 'caption');
  return shown.map((column) => {
    const values = rows.map((row) => row[column.key]);
    const format = numberFormat(
      column,
      values.filter((value) => typeof value === 'number'),
    );
    const cells = values.map((value) => (typeof value === 'number' ? format(value) : printable(value ?? '')));
    const heading = printable(column.heading);
    const hasHalves = column.type === 'points' && cells.some((cell) => cell.endsWith('½'));
    const widths = cells.map((cell) => textWidth(cell) + Number(lacksHalf({ hasHalves }, cell)));
    return {
      ...column,
      heading,
      cells,
      align: ALIGNMENTS[column.type] ?? 'right',
      hasHalves,
      width: widths.reduce((a, b) => Math.max(a, b), Math.max(textWidth(heading), minWidth(column))),
    };
  });
}

/** A run of rows that is printed as a table of its own. */
export interface Slip {
  caption: string;
  /** Indexes of the report's rows. */
  rows: number[];
}

/** The runs of rows with the same caption, if the report has a column of captions. */
export function slipsOf({ columns, rows }: Report): Slip[] | undefined {
  const key = columns.find(({ role }) => role === 'caption')?.key;
  if (key === undefined) return undefined;
  const slips: Slip[] = [];
  rows.forEach((row, index) => {
    const caption = String(row[key] ?? '');
    const last = slips.at(-1);
    if (last?.caption === caption) last.rows.push(index);
    else slips.push({ caption, rows: [index] });
  });
  return slips;
}
