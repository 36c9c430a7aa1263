// For untyped callers. A round or a list of tie-breaks in the place of the options would otherwise be passed over.
import { asFlag, asRecord, refuse, type Tournament } from '../core/index.js';
import type { Report, ReportOptions } from './types.js';

/** Refuses what is not a tournament and an object of options. */
export function checkCall(tournament: Tournament, options: ReportOptions): void {
  // Not `instanceof`, since the ESM and CJS builds each have their own class.
  if (typeof (Object(tournament) as Partial<Tournament>).history !== 'function') {
    refuse(tournament, 'The first argument', 'a Tournament (Tournament.fromJSON opens a snapshot)');
  }
  asFlag(asRecord(options, 'The options, such as { round, tiebreaks },').colors, 'colors');
}

/** Refuses what is not a report. */
export function checkReport(report: Report): void {
  const { columns, rows, notes } = Object(report) as Partial<Report>;
  if (![columns, rows, notes].every(Array.isArray)) {
    refuse(report, 'What is rendered', 'a report with columns, rows and notes, such as wallChart(tournament)');
  }
}
