import { exact, printable } from '../../core/index.js';
import { checkReport } from '../arguments.js';
import type { Column, Report, Row } from '../types.js';
import { money } from './cells.js';

/** What a spreadsheet would run as a formula, also in its full-width forms and after blanks. */
const FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;

function textField(given: string): string {
  // Quotes make tabs and line breaks safe.
  const text = given.replace(/[^\t\r\n]+/g, printable);
  const safe = FORMULA.test(text) ? `'${text}` : text;
  // Some spreadsheets split on semicolons and tabs too.
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function field(row: Row, { key, type }: Column): string {
  const value = row[key];
  if (typeof value !== 'number') return textField(value ?? '');
  if (type === 'percent') return `${exact(100 * value)}%`;
  return type === 'money' ? money(value) : String(value);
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
