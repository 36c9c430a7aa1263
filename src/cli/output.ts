// Tables as the commands print them.
import type { Tournament } from '../core/index.js';
import { newlySeatedRounds } from '../desk/progress.js';
import { fixtureList, pairingsByBoard, toCSV, toHTML, toText, type Report } from '../reports/index.js';
import type { Arguments, Option } from './arguments.js';
import { json } from './terminal.js';

/** For the commands whose tables name the colours. */
export const COLOR_OPTIONS: Record<string, Option> = { 'no-colors': { help: 'do not call the sides White and Black' } };

/** Reads `--no-colors`. Without it, the event's game decides whether a report names colours. */
export const colorsOf = (args: Arguments): { colors?: false } => (args.has('no-colors') ? { colors: false } : {});

/**
 * Renders a report in one of `TABLE_FORMATS`. For JSON, a command can pass `data` that suits programs better than the
 * table.
 */
export function renderReport(report: Report, format: string | undefined, data: () => unknown = () => report): string {
  if (format === 'json') return json(data());
  if (format === 'csv') return toCSV(report);
  return format === 'html' ? toHTML(report) : toText(report);
}

/**
 * Renders the sheet of each round that has gained boards since `before`. In formats other than text, several rounds
 * become one fixture list.
 */
export function newSheets(before: Tournament, tournament: Tournament, args: Arguments): string {
  const { format = 'table' } = args;
  const colors = colorsOf(args);
  const sheets = newlySeatedRounds(before, tournament).map((round) =>
    pairingsByBoard(tournament, { round, ...colors }),
  );
  if (format === 'table') return sheets.map((sheet) => toText(sheet)).join('\n');
  return renderReport(sheets.length === 1 && sheets[0] ? sheets[0] : fixtureList(tournament, colors), format);
}
