import type { Report } from '../types.js';

/** Rows that stand together as one table. */
export interface Slip {
  caption: string;
  /** Indexes of the report's rows. */
  rows: number[];
}

/** The runs of rows with the same caption, if the report has a column of captions. */
export function slipsOf({ columns, rows }: Report): Slip[] | undefined {
  const key = columns.find(({ role }) => role === 'caption')?.key;
  if (key === undefined) return undefined;
  const slips: Slip[] = [];
  rows.forEach((row, index) => {
    const [caption, last] = [String(row[key] ?? ''), slips.at(-1)];
    if (last?.caption === caption) last.rows.push(index);
    else slips.push({ caption, rows: [index] });
  });
  return slips;
}
