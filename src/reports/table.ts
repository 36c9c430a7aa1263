import { compact, refuse, type Tournament } from '../core/index.js';
import type { Column, Report, Row } from './types.js';

/** A column that may be dropped. */
export interface DraftColumn extends Column {
  /** Left out if no row has a value for it. */
  optional?: boolean;
}

/** A report before it is finished. A column is `false` if it does not apply. */
interface Draft {
  title: string;
  subtitle?: string;
  columns: (DraftColumn | false)[];
  rows: Row[];
  notes?: string[];
}

/** Joins the parts that are not empty. */
export const joined = (parts: readonly (string | false | undefined)[], separator: string): string =>
  parts.filter(Boolean).join(separator);

/** Finishes a report: adds the event's heading, and removes empty cells and empty optional columns. */
export function finishReport(tournament: Pick<Tournament, 'details'>, draft: Draft): Report {
  const { name, city, startDate, endDate } = tournament.details;
  const dates = joined([startDate, endDate !== startDate && endDate], ' – ');
  const subtitle = draft.subtitle ?? joined([city, dates], ', ');
  const rows = draft.rows.map(compact);
  const columns = draft.columns
    .filter((column) => column !== false)
    .flatMap(({ optional, ...column }) => (optional && !rows.some((row) => column.key in row) ? [] : compact(column)));
  return {
    title: draft.title,
    ...(name ? { event: name } : {}),
    ...(subtitle ? { subtitle } : {}),
    columns,
    rows,
    notes: draft.notes ?? [],
  };
}

/** Refuses a value that is not a report. */
export function checkReport(report: Report): void {
  const { columns, rows, notes } = Object(report) as Partial<Report>;
  if (![columns, rows, notes].every(Array.isArray)) {
    refuse(report, 'The value to render', 'a report with columns, rows and notes, such as wallChart(tournament)');
  }
}
