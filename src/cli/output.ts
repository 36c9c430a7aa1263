// Tables as the commands print them.
import { toCSV, toHTML, toText, type Report } from '../reports/index.js';
import type { Arguments, Option } from './command.js';

/** For the commands whose tables name the colours. */
export const COLOR_OPTIONS: Record<string, Option> = { 'no-colors': { help: 'for a game without White and Black' } };

/** What `--no-colors` says. Without it a report goes by the event's game. */
export const colorsOf = (args: Arguments): { colors?: false } => (args.has('no-colors') ? { colors: false } : {});

/** The formats of a command that prints a table. */
export const TABLE_FORMATS = ['table', 'json', 'csv', 'html'];

/** Indented JSON. */
export const json = (data: unknown): string => `${JSON.stringify(data, undefined, 2)}\n`;

/** A report in one of `TABLE_FORMATS`. JSON gives `data`, where a command has something better than the table. */
export function renderReport(report: Report, format: string | undefined, data: () => unknown = () => report): string {
  if (format === 'json') return json(data());
  if (format === 'csv') return toCSV(report);
  return format === 'html' ? toHTML(report) : toText(report);
}
