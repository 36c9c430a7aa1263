// Record 299, which gives irregular points.
import type { PointTable } from '../../core/index.js';
import { IRREGULAR_TYPES } from '../codes.js';
import { type Columns, LAYOUT } from '../layout.js';
import type { Line } from './line.js';

/** A 299 record. */
export interface Irregular {
  /** A key of `IRREGULAR_TYPES`, or `''` for a bonus or penalty. */
  type: string;
  matchPoints: number | undefined;
  points: number | undefined;
  /** Absent for every round. */
  round: Columns | undefined;
  /** Where the list of numbers begins. */
  listColumn: number;
  /** The outcome whose worth it sets for everyone in every round, if it does. */
  general: keyof PointTable | undefined;
}

/** Files made from FIDE's draft have one blank between the fields, where the standard has two. */
function layoutOf(line: Line): typeof LAYOUT.irregular {
  const fits = ({ type, ...numbers }: typeof LAYOUT.irregular): boolean =>
    line
      .words('value', type.to + 1)
      .slice(0, 4)
      .every(
        (word) =>
          word.from >= numbers.id.from ||
          Object.values(numbers).some(({ from, to }) => word.from >= from && word.to <= to),
      );
  return !fits(LAYOUT.irregular) && fits(LAYOUT.draftIrregular) ? LAYOUT.draftIrregular : LAYOUT.irregular;
}

export function readIrregular(line: Line): Irregular {
  const fields = layoutOf(line);
  const type = line.read(fields.type).toUpperCase();
  if (type !== '' && !IRREGULAR_TYPES[type]) line.reject(fields.type, 'blank or one of W D L F H Z + -');
  const [matchPoints, points] = [line.decimal(fields.matchPoints), line.decimal(fields.points)];
  if ((matchPoints ?? points) === undefined) line.reject(fields.points, 'a number such as 1.5');
  const round = line.integer(fields.round) ? fields.round : undefined;
  const listColumn = fields.id.from - 1;
  const forEveryone = !round && !/[^\s0]/.test(line.slice(listColumn, line.length));
  return { type, matchPoints, points, round, listColumn, general: forEveryone ? IRREGULAR_TYPES[type] : undefined };
}
