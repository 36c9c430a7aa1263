import { printable } from '../../core/index.js';
import type { Report } from '../types.js';
import { lacksHalf, showColumns, textWidth, type ShownColumn } from './cells.js';
import { slipsOf } from './slips.js';

const CUT = '- '.repeat(36).trimEnd();

function pad(text: string, { align, width }: ShownColumn): string {
  const room = width - textWidth(text);
  const before = align === 'left' ? 0 : align === 'right' ? room : Math.ceil(room / 2);
  return ' '.repeat(before) + text + ' '.repeat(room - before);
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
  const slips = slipsOf(report)?.map(({ caption, rows }) => [CUT, printable(caption), ...table(rows)]);
  const head = [report.event, report.title, report.subtitle].filter((text) => text !== undefined);
  const blocks = [head.map(printable), ...(slips ?? [table([...report.rows.keys()])]), report.notes.map(printable)];
  return `${blocks.flatMap((block) => (block.length > 0 ? block.join('\n') : [])).join('\n\n')}\n`;
}
