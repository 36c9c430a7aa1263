import { joined } from '../table.js';
import type { Report } from '../types.js';
import { lacksHalf, printable, showColumns, type ShownColumn } from './cells.js';
import { PAGE_STYLES, STYLES } from './styles.js';

/** What `toHTML` takes. */
export interface HTMLOptions {
  /** Only the reports and their style element, to put inside a page of your own. */
  fragment?: boolean;
}

/** The printable width of A4 in points, within the margins of `PAGE_STYLES`. */
const PORTRAIT = 527;
const LANDSCAPE = 773;
const LARGEST_PRINT = 11;
const LARGEST_LANDSCAPE_PRINT = 9;
const SMALLEST_PORTRAIT_PRINT = 7.5;
/** A generous guess at a character's width, and a cell's padding, in ems. Results are full of the wide `w` and `½`. */
const CHARACTER_EMS = 0.62;
const RESULT_EMS = 0.78;
const PADDING_EMS = 0.8;
const DIGIT_PIXELS = 10;
const PADDING_PIXELS = 17;
/** Longer texts wrap rather than shrink the print, and longer words may break. */
const WRAPPED_WIDTH = 24;
const LONG_WORD = /[^\s-]{14}/;
/** Titles, federations and colours stay on one line. */
const SHORT_TEXT = 8;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** A text that stays text in HTML and SVG, also inside an attribute. */
export const escape = (text: string): string => text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? '');

function classes(...names: (string | false | undefined)[]): string {
  const list = joined(names, ' ');
  return list && ` class="${escape(list)}"`;
}

function emsOf({ type, width }: ShownColumn): number {
  // A result cannot wrap.
  return PADDING_EMS + (type === 'result' ? width * RESULT_EMS : Math.min(width, WRAPPED_WIDTH) * CHARACTER_EMS);
}

/** Turns the page and shrinks the print until the table fits across A4. */
function printLayout(columns: readonly ShownColumn[]): { wide: boolean; size: number } {
  const ems = columns.reduce((sum, column) => sum + emsOf(column), 0);
  const wide = PORTRAIT / ems < SMALLEST_PORTRAIT_PRINT;
  return {
    wide,
    size: wide ? Math.min(LARGEST_LANDSCAPE_PRINT, LANDSCAPE / ems) : Math.min(LARGEST_PRINT, PORTRAIT / ems),
  };
}

/** The width of a first label that holds numbers, in pixels. The label after it stops there while the table scrolls. */
function numberWidth([first]: readonly ShownColumn[]): number {
  return first?.role === 'label' && first.type === 'integer' ? first.width * DIGIT_PIXELS + PADDING_PIXELS : 0;
}

const alignment = ({ align }: ShownColumn): string | false => align !== 'right' && align;

function cell(column: ShownColumn, row: number): string {
  const text = column.cells[row] ?? '';
  const wraps = column.type === 'text' && column.width > SHORT_TEXT;
  const names = classes(
    alignment(column),
    column.role,
    wraps && 'wrap',
    wraps && LONG_WORD.test(text) && 'long',
    lacksHalf(column, text) && 'whole',
  );
  return `<td${names}>${escape(text)}</td>`;
}

const element = (tag: string, text: string | undefined, name?: string): string[] =>
  text === undefined ? [] : [`<${tag}${classes(name)}>${escape(printable(text))}</${tag}>`];

function section(report: Report): string {
  const columns = showColumns(report);
  const { wide, size } = printLayout(columns);
  const headings = columns.map(
    (column) => `<th scope="col"${classes(alignment(column), column.role)}>${escape(column.heading)}</th>`,
  );
  const rows = report.rows.map(
    ({ part }, row) => `<tr${classes(part?.toString())}>${columns.map((column) => cell(column, row)).join('')}</tr>`,
  );
  return [
    `<section${classes('wallchart', wide && 'wide')} style="--print-size:${size.toFixed(1)}pt;--number-width:${numberWidth(columns)}px">`,
    ...element('p', report.event, 'event'),
    ...element('h1', report.title),
    ...element('p', report.subtitle),
    `<div class="scroll"><table><thead><tr>${headings.join('')}</tr></thead><tbody>`,
    ...rows,
    '</tbody></table></div>',
    ...report.notes.flatMap((note) => element('p', note, 'note')),
    '</section>',
  ].join('\n');
}

/** One report or several as a page that needs no script, font or other file. Each report starts a sheet of A4. */
export function toHTML(reports: Report | readonly Report[], { fragment = false }: HTMLOptions = {}): string {
  const list = [reports].flat();
  const sections = list.map(section).join('\n');
  if (fragment) return `<style>${STYLES}</style>\n${sections}\n`;
  const title = joined([list[0]?.event, list[0]?.title], ': ');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(printable(title))}</title>
<style>${PAGE_STYLES}${STYLES}</style>
</head>
<body>
${sections}
</body>
</html>
`;
}
