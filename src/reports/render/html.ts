import { asFlag, asOptions, printable, same } from '../../core/index.js';
import { checkReport, joined } from '../table.js';
import type { Report, Row } from '../types.js';
import { escape, isolated, isolatedWithin, lacksHalf, showColumns, slipsOf, type ShownColumn } from './cells.js';
import { sheets, STATIONERY_STYLES } from './stationery.js';
import { PAGE_STYLES, STYLES } from './styles.js';

/** A `class` attribute with the names that are truthy, or nothing if none is. */
function classes(...names: (string | false | undefined)[]): string {
  const list = joined(names, ' ');
  return list && ` class="${escape(list)}"`;
}

const BDI = ['<bdi>', '</bdi>'] as const;

/** Escapes a title or a note, which may contain names. */
export const sentence = (text: string): string => isolatedWithin(escape(printable(text)), BDI);

/** An element that holds a user's text, or none if there is no text. */
const element = (tag: string, text: string | undefined, name?: string): string[] =>
  text === undefined ? [] : [`<${tag}${classes(name)}>${sentence(text)}</${tag}>`];

/** What `toHTML` takes. */
export interface HTMLOptions {
  /** Returns only the reports and their style element, to embed in a page of your own. */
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
/** Longer texts wrap between their words rather than shrink the print. */
const WRAPPED_WIDTH = 24;
/**
 * On a phone, a cell with a long word gets a smaller font so that the word stays whole. Only a word that is longer than
 * any real name is broken.
 */
const WORD_CLASSES = [
  { from: 41, name: 'endless' },
  { from: 19, name: 'longer' },
  { from: 14, name: 'long' },
];
/** Titles, federations and colours stay on one line. */
const SHORT_TEXT = 8;

/** Gives the link for a cell, if it has one. */
export type Linker = (row: Row, key: string) => string | undefined;

const longestWord = (text: string): number =>
  text.split(/[\s-]/).reduce((most, { length }) => Math.max(most, length), 0);

function wordClass(text: string): string | undefined {
  const length = longestWord(text);
  return WORD_CLASSES.find(({ from }) => length >= from)?.name;
}

function emsOf({ type, width, cells }: ShownColumn): number {
  // A result cannot wrap.
  if (type === 'result') return PADDING_EMS + width * RESULT_EMS;
  if (width <= WRAPPED_WIDTH) return PADDING_EMS + width * CHARACTER_EMS;
  const whole = cells.filter((text) => wordClass(text) !== 'endless').map(longestWord);
  return PADDING_EMS + whole.reduce((a, b) => Math.max(a, b), WRAPPED_WIDTH) * CHARACTER_EMS;
}

/** Chooses the orientation and the font size at which the table fits across A4. */
function printLayout(columns: readonly ShownColumn[]): { wide: boolean; size: number } {
  const ems = columns.reduce((sum, column) => sum + emsOf(column), 0);
  const wide = PORTRAIT / ems < SMALLEST_PORTRAIT_PRINT;
  return {
    wide,
    size: wide ? Math.min(LARGEST_LANDSCAPE_PRINT, LANDSCAPE / ems) : Math.min(LARGEST_PRINT, PORTRAIT / ems),
  };
}

/**
 * The width in pixels of a leading column of numbers. The sticky name column stops beside it while the table scrolls.
 */
function numberWidth([first]: readonly ShownColumn[]): number {
  return first?.role === 'label' && first.type === 'integer' ? first.width * DIGIT_PIXELS + PADDING_PIXELS : 0;
}

const alignment = ({ align }: ShownColumn): string | false => align !== 'right' && align;

function cell(column: ShownColumn, row: number, link: string | undefined): string {
  const text = column.cells[row] ?? '';
  const wraps = column.type === 'text' && column.width > SHORT_TEXT;
  const names = classes(
    alignment(column),
    column.role,
    wraps && 'wrap',
    wraps && wordClass(text),
    lacksHalf(column, text) && 'whole',
  );
  const shown = isolated(escape(text), BDI);
  return `<td${names}>${link ? `<a href="${escape(link)}">${shown}</a>` : shown}</td>`;
}

/** The HTML of one report. It needs `STYLES`. */
export function section(report: Report, linkOf?: Linker): string {
  const columns = showColumns(report);
  const { wide, size } = printLayout(columns);
  const headings = columns.map(
    (column) =>
      `<th scope="col"${classes(alignment(column), column.role)}>${isolated(escape(column.heading), BDI)}</th>`,
  );
  const rows = report.rows.map((row, index) => {
    const cells = columns.map((column) => cell(column, index, linkOf?.(row, column.key)));
    return `<tr${classes(row.part?.toString(), row.status?.toString())}>${cells.join('')}</tr>`;
  });
  const head = (title: string): string =>
    [...element('p', report.event, 'event'), title, ...element('p', report.subtitle)].join('\n');
  const table = (above: string, body: readonly string[]): string =>
    `<table><thead>${above}<tr>${headings.join('')}</tr></thead><tbody>\n${body.join('\n')}\n</tbody></table>`;
  // A browser repeats only a table's head on each printed page, so the title goes there in print.
  const running = `<tr class="running"><td colspan="${columns.length}">${head(element('p', report.title, 'title').join(''))}</td></tr>`;
  const slips = slipsOf(report)?.map(({ caption, rows: own }) => {
    const heading = element('p', joined([caption, report.event], ' · '), 'event').join('');
    const body = own.flatMap((index) => rows[index] ?? []);
    return `<div class="slip">${heading}${table('', body)}</div>`;
  });
  return [
    `<section${classes('wallchart', wide && !slips && 'wide')} style="--print-size:${size.toFixed(1)}pt;--number-width:${numberWidth(columns)}px">`,
    `<header>${head(element('h1', report.title).join(''))}</header>`,
    ...(slips ?? [`<div class="scroll">${table(running, rows)}</div>`]),
    ...report.notes.flatMap((note) => element('p', note, 'note')),
    '</section>',
  ].join('\n');
}

/** Wraps `body` in a complete HTML page with `styles`. */
export const page = (title: string, body: string, styles: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(printable(title))}</title>
<style>${PAGE_STYLES}${styles}</style>
</head>
<body>
${body}
</body>
</html>
`;

/**
 * Renders the reports. Consecutive reports on the same stationery share sheets, so that several sections waste no
 * labels.
 */
function printed(reports: readonly Report[]): string[] {
  const runs: Report[][] = [];
  for (const report of reports) {
    checkReport(report);
    const run = runs.at(-1);
    if (report.stationery && run && same(run[0]?.stationery, report.stationery)) run.push(report);
    else runs.push([report]);
  }
  return runs.flatMap((run) => {
    const stationery = run[0]?.stationery;
    if (!stationery) return run.map((report) => section(report));
    // These notes are for the person who prints, and appear only on the screen.
    const notes = run.flatMap((report) => report.notes.flatMap((note) => element('p', note, 'wallchart aside')));
    return [
      ...notes,
      sheets(
        stationery,
        run.flatMap(({ rows }) => rows),
      ),
    ];
  });
}

/**
 * Renders one or more reports as a self-contained HTML page, with no script or external file. In print each table
 * starts a new sheet of A4, and a report with `stationery` is laid out as cards, labels or certificates.
 */
export function toHTML(reports: Report | readonly Report[], options: HTMLOptions = {}): string {
  const fragment = asFlag(asOptions(options, 'toHTML', ['fragment']).fragment, 'fragment');
  const list = [reports].flat();
  const sections = printed(list).join('\n');
  const styles = STYLES + (list.some(({ stationery }) => stationery) ? STATIONERY_STYLES : '');
  if (fragment) return `<style>${styles}</style>\n${sections}\n`;
  return page(joined([list[0]?.event, list[0]?.title], ': '), sections, styles);
}

/** Joins pages that `page` made into one document, in which each starts a new sheet. */
export function joinedPages(pages: readonly string[]): string {
  // A user's text cannot hold these tags, since it is escaped.
  const within = (html: string, tag: string): string =>
    html.slice(html.indexOf(`<${tag}>`) + tag.length + 2, html.lastIndexOf(`</${tag}>`));
  const [first = '', second] = pages;
  if (second === undefined) return first;
  const styles = new Set(pages.map((html) => within(html.slice(0, html.indexOf('</head>')), 'style')));
  const bodies = pages.map((html) => `<div class="part">${within(html, 'body')}</div>`);
  return `${first.slice(0, first.indexOf('<style>'))}<style>${[...styles].join('')}
.part+.part{break-before:page}</style>
</head>
<body>
${bodies.join('\n')}
</body>
</html>
`;
}
