// Decides which column stands for what.
import { quote, quoteAll } from '../core/index.js';
import { keyOf, lookUp, type Meaning } from './headings.js';
import { refuseList } from './problems.js';
import type { Table } from './table.js';
import type { EntryColumn, EntryField, ReadEntriesOptions } from './types.js';

/** Those that a heading gives with no more ado. */
const PLAIN_FIELDS = ['id', 'title', 'federation', 'club', 'sex', 'birthDate', 'fideId', 'team', 'section'] as const;

/** Every field that a column can be chosen for. */
export const FIELDS = ['name', 'surname', 'givenName', 'rating', 'nationalRating', 'board', ...PLAIN_FIELDS] as const;

/** Keys that mean something on a player, so that a column which is only kept must not take them. */
const RESERVED = new Set<string>([...FIELDS, 'roster', 'fixedBoard', 'k', 'national', 'shortName']);

/** Chooses columns, by their index, and each for one field at most. */
class Choice {
  readonly fields = new Map<EntryField, number | undefined>();
  readonly #meanings: Map<Meaning, number[]>;

  constructor(readonly table: Table) {
    const known = table.headings.flatMap((heading, index) => {
      const found = lookUp(heading);
      return found ? [{ ...found, index, isEmpty: this.values(index).length === 0 }] : [];
    });
    known.sort((a, b) => Number(a.isEmpty) - Number(b.isEmpty) || a.rank - b.rank || 0);
    this.#meanings = new Map();
    for (const { meaning, index } of known)
      this.#meanings.set(meaning, [...(this.#meanings.get(meaning) ?? []), index]);
  }

  /** Those that are not empty. */
  values(index: number): string[] {
    return this.table.rows.map(({ cells }) => cells[index] ?? '').filter((cell) => cell !== '');
  }

  /** The columns with these meanings that are still to be had, the best first. */
  free(...meanings: Meaning[]): number[] {
    const taken = [...this.fields.values()];
    return meanings.flatMap((meaning) => this.#meanings.get(meaning) ?? []).filter((index) => !taken.includes(index));
  }

  /** Gives the field the first of these columns, unless it is settled. */
  offer(field: EntryField, [index]: readonly number[]): void {
    if (index !== undefined && !this.fields.has(field)) this.fields.set(field, index);
  }
}

function indexOf(field: string, column: string | number, { headings }: Table): number {
  const fitting = headings.flatMap((heading, index) =>
    (typeof column === 'number' ? index + 1 === column : keyOf(heading) === keyOf(column)) ? [index] : [],
  );
  const [only, another] = fitting;
  if (only !== undefined && another === undefined) return only;
  return refuseList(
    only === undefined
      ? `There is no column ${quote(column)} for ${field}. The headings are ${quoteAll(headings)}.`
      : `Columns ${fitting.map((index) => index + 1).join(' and ')} are headed ${quote(column)}. Give the position.`,
  );
}

/** `Name` beside `Vorname` is the surname and `Nome` beside `Sobrenome` the given name, unless it holds that part too. */
function chooseNames(choice: Choice): void {
  const { fields, table } = choice;
  // A column that the caller gives for the whole name is not to be overruled by the parts.
  if (fields.get('name') !== undefined) return;
  choice.offer('surname', choice.free('surname'));
  choice.offer('givenName', choice.free('givenName'));
  const [surname, givenName] = [fields.get('surname'), fields.get('givenName')];
  const part = surname ?? givenName;
  if (part !== undefined && (surname === undefined || givenName === undefined)) {
    const holdsPart = (index: number): boolean =>
      table.rows.filter(({ cells }) => keyOf(cells[index] ?? '').includes(keyOf(cells[part] ?? ''))).length >
      table.rows.length / 2;
    const others = choice.free('plainName').filter((index) => !holdsPart(index));
    choice.offer(surname === undefined ? 'surname' : 'givenName', others);
  }
  choice.offer('name', choice.free('name', 'plainName'));
  // A list of teams and nothing else, as for football.
  if ([...fields].every(([field, index]) => index === undefined || !/name$/i.test(field))) {
    choice.offer('name', choice.free('team'));
  }
}

function chooseRatings(choice: Choice, preferred: ReadEntriesOptions['rating']): void {
  // No rating has five digits, and no FIDE number has fewer.
  const holdsNumbers = (index: number): boolean => choice.values(index).some((value) => /\d{5}/.test(value));
  choice.offer('fideId', [...choice.free('fideId'), ...choice.free('fide').filter(holdsNumbers)]);
  const isUsed = (index: number): boolean => choice.values(index).some((value) => /[1-9]/.test(value));
  const fide = [...choice.free('fideRating'), ...choice.free('fide').filter((index) => !holdsNumbers(index))];
  const [plain, national] = [choice.free('rating'), choice.free('nationalRating')];
  const wanted = preferred === 'national' ? [...national, ...plain, ...fide] : [...fide, ...plain, ...national];
  choice.offer('rating', [...wanted.filter(isUsed), ...wanted]);
  // Beside one that is FIDE's, a rating of no named list is the national one.
  const isFide = fide.includes(choice.fields.get('rating') ?? -1);
  choice.offer('nationalRating', isFide ? choice.free('nationalRating', 'rating') : choice.free('nationalRating'));
}

/** The heading itself where it can be, else with a number after it. */
function ownKey(heading: string, position: number, used: Set<string>): string {
  const stem = heading.replace(/\s+/g, ' ') || `Column ${position}`;
  let key = stem;
  for (let count = 2; used.has(key) || RESERVED.has(key) || key in {}; count++) key = `${stem} (${count})`;
  used.add(key);
  return key;
}

/** What each column is taken for: what the caller says, else what its heading does. */
export function chooseColumns(table: Table, options: ReadEntriesOptions): EntryColumn[] {
  const choice = new Choice(table);
  for (const field of FIELDS) {
    const column = options.columns?.[field];
    if (column !== undefined) choice.fields.set(field, column === null ? undefined : indexOf(field, column, table));
  }
  chooseNames(choice);
  chooseRatings(choice, options.rating);
  for (const field of PLAIN_FIELDS) choice.offer(field, choice.free(field));
  if (options.teams) choice.offer('board', choice.free('board'));

  const used = new Set<string>();
  return table.headings.flatMap((heading, index): EntryColumn[] => {
    const position = index + 1;
    const fields = [...choice.fields].filter(([, chosen]) => chosen === index);
    if (fields.length > 0) return fields.map(([field]) => ({ position, heading, field }));
    if (heading === '' && choice.values(index).length === 0) return [];
    return [{ position, heading, key: ownKey(heading, position, used) }];
  });
}
