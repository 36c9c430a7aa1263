// A report as aligned text, and as CSV.
import { exact, printable } from '../../core/index.js';
import { moneyText } from '../../text/money.js';
import { checkReport } from '../table.js';
import type { Column, Report, Row } from '../types.js';
import { isolated, isolatedWithin, lacksHalf, showColumns, slipsOf, textWidth, type ShownColumn } from './cells.js';

const CUT = '- '.repeat(36).trimEnd();

const sentence = (text: string): string => isolatedWithin(printable(text));

function pad(text: string, { align, width }: ShownColumn): string {
  const room = width - textWidth(text);
  const before = { left: 0, right: room, center: Math.ceil(room / 2) }[align];
  return ' '.repeat(before) + isolated(text) + ' '.repeat(room - before);
}

/** A report as aligned text for a terminal or any other fixed-width font. */
export function toText(report: Report): string {
  const columns = showColumns(report);
  const line = (text: (column: ShownColumn) => string): string =>
    columns
      .map((column) => pad(text(column), column))
      .join('  ')
      .trimEnd();
  const cell = (column: ShownColumn, row: number): string => {
    const text = column.cells[row] ?? '';
    return lacksHalf(column, text) ? `${text} ` : text;
  };
  const table = (rows: readonly number[]): string[] => [
    line(({ heading }) => heading),
    line(({ width }) => '-'.repeat(width)),
    ...rows.map((row) => line((column) => cell(column, row))),
  ];
  const slips = slipsOf(report)?.map(({ caption, rows }) => [CUT, sentence(caption), ...table(rows)]);
  const head = [report.event, report.title, report.subtitle].filter((text) => text !== undefined);
  const blocks = [head.map(sentence), ...(slips ?? [table([...report.rows.keys()])]), report.notes.map(sentence)];
  return `${blocks.flatMap((block) => (block.length > 0 ? block.join('\n') : [])).join('\n\n')}\n`;
}

/** Matches text that a spreadsheet would run as a formula, including full-width signs and signs after blanks. */
const FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;

function textField(given: string): string {
  // Quotes make tabs and line breaks safe.
  const text = given.replace(/[^\t\r\n]+/g, printable);
  const safe = FORMULA.test(text) ? `'${text}` : text;
  // Some spreadsheets split on semicolons and tabs too.
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function field(row: Row, { key, type, currency }: Column): string {
  const value = row[key];
  if (typeof value !== 'number') return textField(value ?? '');
  if (type === 'percent') return `${exact(100 * value)}%`;
  return type === 'money' ? moneyText(value, currency) : String(value);
}

/**
 * A report's table as CSV (RFC 4180), without its title and notes. Numbers are plain decimals or percentages. A text that a
 * spreadsheet would take for a formula gets an apostrophe in front.
 */
export function toCSV(report: Report): string {
  checkReport(report);
  const { columns, rows } = report;
  const headings = columns.map(({ heading }) => textField(heading));
  const records = rows.map((row) => columns.map((column) => field(row, column)));
  return [headings, ...records].map((fields) => `${fields.join(',')}\r\n`).join('');
}

/** Splits the output of `toCSV` into records, leaving each field quoted as it is. */
function recordsOf(csv: string): string[][] {
  const records: string[][] = [[]];
  for (const [, text = '', end] of csv.matchAll(/("[^"]*(?:""[^"]*)*"|[^,\r\n]*)(,|\r\n)/g)) {
    records.at(-1)?.push(text);
    if (end !== ',') records.push([]);
  }
  return records.slice(0, -1);
}

/**
 * Joins the CSV tables of several sections into one, whose first column names the section. It has every column that any
 * of them has, because sections differ in their rounds and tie-breaks.
 */
export function joinedCSV(tables: readonly (readonly [section: string, csv: string])[]): string {
  const columns: { key: string; heading: string }[] = [];
  const rows = tables.flatMap(([section, csv]) => {
    const [headings = [], ...records] = recordsOf(csv);
    // A heading may occur twice, as Rating does for White and Black.
    const keys = headings.map(
      (heading, at) => `${headings.slice(0, at).filter((it) => it === heading).length} ${heading}`,
    );
    let place = 0;
    keys.forEach((key, at) => {
      const known = columns.findIndex((column) => column.key === key);
      if (known < 0) columns.splice(place, 0, { key, heading: headings[at] ?? '' });
      place = (known < 0 ? place : known) + 1;
    });
    return records.map((record) => ({ section, cells: new Map(keys.map((key, at) => [key, record[at]])) }));
  });
  const records = rows.map(({ section, cells }) => [
    textField(section),
    ...columns.map(({ key }) => cells.get(key) ?? ''),
  ]);
  const headings = ['Section', ...columns.map(({ heading }) => heading)];
  return [headings, ...records].map((fields) => `${fields.join(',')}\r\n`).join('');
}
