// Decides which field each column holds.
import { quote, quoteAll } from '../core/index.js';
import { isNothing } from '../text/fields.js';
import { titlesIn } from '../text/people.js';
import { keyOf, lookUp, ratingHeading, type Meaning, type RatingHeading } from '../text/headings.js';
import { isByeHeading } from './byes.js';
import { refuseList } from './rows.js';
import type { Table } from './table.js';
import type { EntryColumn, EntryField, ReadEntriesOptions } from './types.js';
import { readDigits, readRating } from './values.js';

/** The fields that the heading alone decides, whatever the cells hold. */
const PLAIN_FIELDS = ['id', 'federation', 'club', 'sex', 'birthDate', 'team', 'section'] as const;

/** Every field that a column can be chosen for. */
export const FIELDS: readonly EntryField[] = [
  'name',
  'surname',
  'givenName',
  'rating',
  'nationalRating',
  'fideId',
  'title',
  'number',
  'board',
  'byes',
  ...PLAIN_FIELDS,
];

/** These are not fields of a player, so the column's text is also kept. */
const KEPT_FIELDS: readonly EntryField[] = ['number', 'byes'];

/** Keys that mean something on a player, so that a column which is only kept must not take them. */
const RESERVED = new Set<string>([
  ...FIELDS.filter((field) => !KEPT_FIELDS.includes(field)),
  'roster',
  'fixedBoard',
  'k',
  'noHalfByes',
  'pairingRating',
  'prizeRating',
  'housePlayer',
  'qualifiedAs',
  'national',
  'shortName',
]);

/** Lower numbers under a heading such as Grade are school years. */
const LOWEST_RATING = 50;

/** Assigns columns, by index, to fields. Each column goes to at most one field. */
class ColumnChooser {
  readonly fields = new Map<EntryField, number | undefined>();
  /** The columns with a known heading, the best first. */
  readonly #known: { index: number; meaning: Meaning }[];

  constructor(readonly table: Table) {
    this.#known = table.headings
      .flatMap((heading, index) => {
        const found = lookUp(heading);
        return found ? [{ ...found, index, isEmpty: this.values(index).length === 0 }] : [];
      })
      .sort((a, b) => Number(a.isEmpty) - Number(b.isEmpty) || a.rank - b.rank);
  }

  /** The cells of a column that are not empty. */
  values(index: number): string[] {
    return this.table.rows.map(({ cells }) => cells[index] ?? '').filter((cell) => cell !== '');
  }

  /** The columns that no field has taken yet. */
  untaken(): number[] {
    const taken = new Set(this.fields.values());
    return [...this.table.headings.keys()].filter((index) => !taken.has(index));
  }

  /** The untaken columns with these meanings, the best first. */
  free(...meanings: Meaning[]): number[] {
    const untaken = new Set(this.untaken());
    return meanings.flatMap((wanted) =>
      this.#known.filter(({ meaning, index }) => meaning === wanted && untaken.has(index)).map(({ index }) => index),
    );
  }

  /** The untaken columns whose headings say nothing that is known. */
  unknown(): number[] {
    return this.untaken().filter((index) => !this.#known.some((column) => column.index === index));
  }

  heading(index: number): string {
    return this.table.headings[index] ?? '';
  }

  /** The rating list that the heading of a field's column names. */
  listOf(field: EntryField): RatingHeading['list'] {
    return ratingHeading(this.heading(this.fields.get(field) ?? -1))?.list;
  }

  has(field: EntryField): boolean {
    return this.fields.get(field) !== undefined;
  }

  /** Assigns the first of these columns to the field, unless the field is already decided. */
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

const hasNames = (chooser: ColumnChooser): boolean =>
  chooser.has('name') || chooser.has('surname') || chooser.has('givenName');

/**
 * `Name` beside `Vorname` is the surname, and `Nome` beside `Sobrenome` is the given name, unless it holds the whole
 * name.
 */
function chooseNames(chooser: ColumnChooser): void {
  const { fields, table } = chooser;
  // A column that the caller gives for the whole name is not to be overruled by the parts.
  if (chooser.has('name')) return;
  chooser.offer('surname', chooser.free('surname'));
  chooser.offer('givenName', chooser.free('givenName'));
  const surname = fields.get('surname');
  const givenName = fields.get('givenName');
  const part = surname ?? givenName;
  if (part !== undefined && (surname === undefined || givenName === undefined)) {
    const holdsPart = (index: number): boolean =>
      table.rows.filter(({ cells }) => keyOf(cells[index] ?? '').includes(keyOf(cells[part] ?? ''))).length >
      table.rows.length / 2;
    const others = chooser.free('plainName').filter((index) => !holdsPart(index));
    chooser.offer(surname === undefined ? 'surname' : 'givenName', others);
  }
  chooser.offer('name', chooser.free('name', 'plainName'));
  // A list of teams and nothing else, as for football.
  if (!hasNames(chooser) && !chooser.has('fideId')) chooser.offer('name', chooser.free('team'));
}

/** A list may have FIDE ids in place of names, but names under an unknown heading must not go unnoticed. */
function checkNames(chooser: ColumnChooser): void {
  if (hasNames(chooser) || chooser.fields.has('name')) return;
  const { rows } = chooser.table;
  const holdsNames = (index: number): boolean => {
    const names = chooser.values(index).filter((cell) => /^[\p{L}\p{M}\s,.'’-]{4,}$/u.test(cell));
    return new Set(names).size > rows.length / 2;
  };
  const index = chooser.unknown().find(holdsNames);
  if (index === undefined) return;
  const problem = `No column is headed Name, but column ${index + 1} seems to hold names. Give it that heading.`;
  refuseList(problem, undefined, { columns: { name: index + 1 } });
}

/** Refuses two tables side by side, since only the first would be read. */
function checkIsOneTable({ headings }: Table): void {
  const keys = headings.map(keyOf).filter((key) => key !== '');
  if (keys.length === 0 || keys.some((key) => keys.indexOf(key) === keys.lastIndexOf(key))) return;
  refuseList('Every heading appears twice, as if there were two tables side by side. Put all entries in one table.');
}

function chooseFideIds(chooser: ColumnChooser): void {
  // No rating has five digits, and no FIDE number has fewer.
  const holdsIds = (index: number): boolean =>
    keyOf(chooser.heading(index)) === 'fide' && chooser.values(index).some((cell) => /\d{5}/.test(cell));
  chooser.offer('fideId', [...chooser.free('fideId'), ...chooser.untaken().filter(holdsIds)]);
}

interface RatingColumn extends RatingHeading {
  index: number;
  isEmpty: boolean;
}

/** The untaken columns of ratings, the best first. */
function ratingColumns(chooser: ColumnChooser): RatingColumn[] {
  const columns = chooser.untaken().flatMap((index): RatingColumn[] => {
    const heading = ratingHeading(chooser.heading(index));
    if (!heading) return [];
    const ratings = chooser
      .values(index)
      .map(readRating)
      .filter((rating) => rating !== undefined);
    const plausible = ratings.filter((rating) => rating !== null && rating >= LOWEST_RATING);
    if (heading.isDoubtful && plausible.length < ratings.length / 2) return [];
    return [{ ...heading, index, isEmpty: ratings.length === 0 }];
  });
  return columns.sort(
    (a, b) =>
      Number(a.isEmpty) - Number(b.isEmpty) ||
      Number(a.isDoubtful) - Number(b.isDoubtful) ||
      Number(a.hasUnknownRemark) - Number(b.hasUnknownRemark),
  );
}

/** The standard ratings. Rapid or blitz ones count only in a list that has no others, and only one of them can. */
function ratingsThatCount(chooser: ColumnChooser): RatingColumn[] {
  const columns = ratingColumns(chooser);
  const standard = columns.filter(({ isFast }) => !isFast);
  // An empty column counts too: a few late entries who are all unrated must be read as the main list was.
  const hasStandard = standard.some(({ isEmpty, isDoubtful }) => !isEmpty || !isDoubtful);
  if (hasStandard || chooser.has('rating') || chooser.has('nationalRating')) return standard;
  const fast = columns.filter(({ isFast, isEmpty }) => isFast && !isEmpty);
  const [first] = fast;
  if (!first) return standard;
  const rival = fast.find((column) => column !== first && column.list === first.list);
  if (!rival || chooser.fields.has('rating')) return fast;
  const both = quoteAll([first, rival].map(({ index }) => chooser.heading(index)));
  const problem = `The list has no standard ratings, but two others: ${both}. Say which counts.`;
  return refuseList(problem, undefined, { columns: { rating: first.index + 1 } });
}

function chooseRatings(chooser: ColumnChooser): void {
  const columns = ratingsThatCount(chooser);
  const of = (...lists: RatingHeading['list'][]): number[] =>
    lists
      .flatMap((list) => columns.filter((column) => column.list === list))
      .sort((a, b) => Number(a.isEmpty) - Number(b.isEmpty))
      .map(({ index }) => index);
  chooser.offer('rating', [...of('fide'), ...of(undefined)]);
  // Beside a column that is FIDE's, a rating of no named list is the national one.
  chooser.offer('nationalRating', chooser.listOf('rating') === 'fide' ? of('national', undefined) : of('national'));
}

/** Chess-Results and others give the column of titles no heading, and a form may use Title for Mr and Mrs. */
function chooseTitles(chooser: ColumnChooser): void {
  const isTitle = (cell: string): boolean => cell.length <= 'IM, WGM'.length && titlesIn(cell).length > 0;
  const holdsTitles = (index: number): boolean => {
    const cells = chooser.values(index).filter((cell) => !isNothing(cell));
    // The old spellings `m` and `f` may as well be a sex, and `C` a group.
    const isSure = (cell: string): boolean => isTitle(cell) && /^(?:g|W?[GIFC]M\b.*|w?[gifc]m|w[gmfc])$/.test(cell);
    // National and arena titles may appear among FIDE's. Under a heading, CM among other short words may mean anything.
    const mayBeTitle = (cell: string): boolean =>
      isTitle(cell) ||
      (chooser.heading(index) === '' ? /^.{1,4}(?:\/.{1,4})?$/.test(cell) : /^(?:A[GIFC]M|W?NM)$/.test(cell));
    return cells.some(isSure) && cells.every(mayBeTitle);
  };
  const headed = chooser.free('title');
  const withFideTitles = headed.filter((index) => chooser.values(index).some((cell) => cell !== 'M' && isTitle(cell)));
  chooser.offer('title', withFideTitles);
  if (!chooser.fields.has('title')) chooser.offer('title', [...chooser.unknown().filter(holdsTitles), ...headed]);
}

/** A column headed `No.` may also hold membership numbers, or the boards within each team. */
function chooseNumbers(chooser: ColumnChooser, inTeams: boolean): void {
  const { rows } = chooser.table;
  const team = chooser.fields.get('team');
  const holdsStartNumbers = (index: number): boolean => {
    const numbers = chooser
      .values(index)
      .map(readDigits)
      .filter((digits) => digits !== undefined);
    const isVague = /^(?:n|no|nr|num|number|)$/.test(keyOf(chooser.heading(index)));
    if (isVague && numbers.some((digits) => Number(digits) > 2 * rows.length)) return false;
    if (numbers.filter((digits) => digits !== null).length <= numbers.length / 2) return false;
    if (team === undefined) return true;
    if (!inTeams) return new Set(numbers).size === numbers.length;
    // The column numbers the teams if each team goes with one number, and each number with one team.
    const numbered = rows.filter(({ cells }) => cells[index]);
    const teams = numbered.map(({ cells }) => keyOf(cells[team] ?? ''));
    const pairs = new Set(numbered.map(({ cells }, place) => [cells[index], teams[place]].join()));
    return pairs.size === new Set(teams).size && pairs.size === new Set(numbers).size;
  };
  chooser.offer('number', chooser.free('number').filter(holdsStartNumbers));
}

/** The heading itself where it can be, else with a number after it. */
function ownKey(heading: string, position: number, used: Set<string>): string {
  const stem = heading.replace(/\s+/g, ' ') || `Column ${position}`;
  let key = stem;
  for (let count = 2; used.has(key) || RESERVED.has(key) || key in {}; count++) key = `${stem} (${count})`;
  used.add(key);
  return key;
}

/**
 * The caller's options, adjusted so that choosing a national column as `rating` prefers that rating without renaming
 * it.
 */
export function withNationalApart(options: ReadEntriesOptions, table: Table): ReadEntriesOptions {
  const { rating: column, ...others } = options.columns ?? {};
  if (column === undefined || column === null) return options;
  if (ratingHeading(table.headings[indexOf('rating', column, table)] ?? '')?.list !== 'national') return options;
  return { ...options, rating: 'national', columns: { ...others, nationalRating: column } };
}

/** Decides what each column is: by the caller's options, or else by its heading and its values. */
export function chooseColumns(table: Table, options: ReadEntriesOptions): EntryColumn[] {
  const chooser = new ColumnChooser(table);
  for (const field of FIELDS) {
    const column = options.columns?.[field];
    if (column !== undefined) chooser.fields.set(field, column === null ? undefined : indexOf(field, column, table));
  }
  if (!hasNames(chooser)) checkIsOneTable(table);
  chooseFideIds(chooser);
  chooseNames(chooser);
  chooseRatings(chooser);
  for (const field of PLAIN_FIELDS) chooser.offer(field, chooser.free(field));
  // Swiss-Chess marks the women in a column of attributes.
  const attributes = chooser
    .free('attribute')
    .filter((index) => chooser.values(index).every((cell) => cell.length === 1));
  chooser.offer('sex', attributes);
  chooseTitles(chooser);
  chooseNumbers(chooser, options.teams === true);
  if (options.teams) chooser.offer('board', chooser.free('board'));
  checkNames(chooser);
  // A team still plays when one member is away, so a list with rosters has no byes.
  const hasRosters = options.teams === true && chooser.has('team');
  const byes =
    chooser.fields.has('byes') || hasRosters ? [] : chooser.unknown().filter((it) => isByeHeading(chooser.heading(it)));

  const used = new Set<string>();
  return table.headings.flatMap((heading, index): EntryColumn[] => {
    const position = index + 1;
    const fields = [...chooser.fields].filter(([, chosen]) => chosen === index).map(([field]) => field);
    if (byes.includes(index)) fields.push('byes');
    if (fields.length > 0) {
      return fields.map((field) =>
        KEPT_FIELDS.includes(field)
          ? { position, heading, field, key: ownKey(heading, position, used) }
          : { position, heading, field },
      );
    }
    if (heading === '' && chooser.values(index).length === 0) return [];
    return [{ position, heading, key: ownKey(heading, position, used) }];
  });
}
