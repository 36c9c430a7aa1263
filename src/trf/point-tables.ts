import { resolveScoring, type PointTable } from '../core/index.js';

export type Points = Partial<PointTable>;

/** With every default filled in. */
export const fullTable = (given: Points): PointTable => ({ ...resolveScoring(given, () => 0) });

/** The values of `table` that `others` does not have. */
export function differences(table: Points, others: Points): Points {
  return Object.fromEntries(Object.entries(table).filter(([key, value]) => others[key as keyof Points] !== value));
}

/** The fewest values that give `table`. */
export function sparseTable(table: PointTable): Points {
  const basis = differences({ win: table.win, draw: table.draw, loss: table.loss }, fullTable({}));
  return { ...basis, ...differences(table, fullTable(basis)) };
}

export const unlessEmpty = (table: Points): Points | undefined => (Object.keys(table).length > 0 ? table : undefined);
