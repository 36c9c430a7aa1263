// What stands in the columns for a participant's details and a round's date. A note keeps what they cannot hold.
import type { Player } from '../core/index.js';
import { standardDate } from './dates.js';
import { type Columns, LAYOUT } from './layout.js';
import { fitted, oneLine, whole, widthOf } from './text.js';

export type Detail = 'sex' | 'title' | 'name' | 'rating' | 'federation' | 'fideId' | 'birthDate';

type DetailColumns = readonly (readonly [Detail, Columns])[];

const PERSON_DETAILS = ['sex', 'title', 'name', 'rating', 'federation', 'fideId', 'birthDate'] as const;
const DETAIL_COLUMNS: Record<'person' | 'team', DetailColumns> = /* @__PURE__ */ (() => ({
  person: PERSON_DETAILS.map((detail) => [detail, LAYOUT.person[detail]]),
  team: [
    ['name', LAYOUT.team.name],
    ['rating', LAYOUT.team.strength],
  ],
}))();

/** The details that the record of a person or of a team has, in the order of their columns. */
export const detailColumns = (record: 'person' | 'team'): DetailColumns => DETAIL_COLUMNS[record];

/** What stands in those columns. */
export const detailTexts = (record: 'person' | 'team', player: Player): string[] =>
  detailColumns(record).map(([detail, field]) => detailText(player, detail, field));

/** Other programs stop at a rating or a FIDE number that is not a whole number. */
export function detailText(player: Omit<Player, 'id'>, detail: Detail, field: Columns): string {
  const text = String(player[detail] ?? '');
  if (text === '') return text;
  if (detail === 'birthDate') return standardDate(text) ?? whole(text, field);
  if (detail === 'name') return fitted(text, field);
  if (detail === 'sex') return /^[wf]/i.test(text) ? 'w' : /^m/i.test(text) ? 'm' : '';
  if (detail !== 'rating' && detail !== 'fideId') return whole(text, field);
  const digits = detail === 'rating' ? String(Math.round(Number(text))) : text;
  return /^0*[1-9]\d*$/.test(digits) ? whole(digits, field) : '';
}

/** Record 132 has no room for the century. */
export function roundDateText(date: string): string {
  const field = LAYOUT.dates.date;
  const text = oneLine(date);
  if (text.length <= widthOf(field)) return whole(text, field);
  const short = text.replace(/^\d\d(\d\d)[-/.](\d\d)[-/.](\d\d)(?!\d).*/, '$1/$2/$3');
  return whole(short.replace(/\b\d\d(\d\d)$/, '$1'), field);
}
