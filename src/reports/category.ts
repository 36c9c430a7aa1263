// Narrows a table of standings to a category.
import { categoryStandings } from '../competition/categories.js';
import { conditionIn, type Ranked, type TableOptions } from '../competition/entrants.js';
import type { Report } from './types.js';

/** Narrows the standings to the players who meet the condition `only`, if one is given, and adds their overall rank. */
export function inCategory(
  report: Report,
  event: Ranked,
  only: string | undefined,
  options: TableOptions = {},
): Report {
  if (only === undefined) return report;
  const rows = new Map(report.rows.map((row) => [row.id, row]));
  const standings = categoryStandings(event, only, options);
  return {
    ...report,
    title: `${report.title}: ${conditionIn(event, only).words}`,
    columns: report.columns.toSpliced(1, 0, { key: 'overall', heading: 'Overall', type: 'integer', role: 'detail' }),
    rows: standings.map(({ player, rank, overall }) => ({ ...rows.get(player), rank, overall })),
    notes: standings.length > 0 ? report.notes : ['Nobody is known to meet the condition.'],
  };
}
