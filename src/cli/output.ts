import type { Tournament } from '../core/index.js';
import { toCSV, toHTML, toText, type Report } from '../reports/index.js';
import { toTRF } from '../trf/index.js';
import type { Option } from './command.js';

/** For the commands whose tables name the colours. */
export const COLOR_OPTIONS: Record<string, Option> = { 'no-colors': { help: 'for a game without White and Black' } };

/** The formats of a command that prints a table. */
export const TABLE_FORMATS = ['table', 'json', 'csv', 'html'];

/** The formats of a command that prints a whole tournament. */
export const FILE_FORMATS = ['trf', 'trf16', 'json'];

/** Indented JSON. */
export const json = (data: unknown): string => `${JSON.stringify(data, undefined, 2)}\n`;

/** A report in one of `TABLE_FORMATS`. JSON gives `data`, where a command has something better than the table. */
export function renderReport(report: Report, format: string | undefined, data: () => unknown = () => report): string {
  if (format === 'json') return json(data());
  if (format === 'csv') return toCSV(report);
  return format === 'html' ? toHTML(report) : toText(report);
}

/** A tournament in one of `FILE_FORMATS`. */
export function renderTournament(tournament: Tournament, format: string | undefined): string {
  return format === 'json' ? json(tournament) : toTRF(tournament, { version: format === 'trf16' ? 2016 : 2026 });
}
