// Turns rows into people.
import { compact, quote, type Player } from '../core/index.js';
import { orderOf, readDate } from './dates.js';
import { keyOf } from './headings.js';
import { readEach, refuseLine } from './problems.js';
import type { Row } from './rows.js';
import type { Table } from './table.js';
import type { DateOrder, EntryColumn, EntryField, EntryWarning } from './types.js';
import { isNothing, readDigits, readRating, readTitle, sexReader, tidy } from './values.js';

/** A row, read. */
export interface Entry {
  line: number;
  /** The list's own, if it gives one. */
  id: string | undefined;
  board: number | undefined;
  person: Omit<Player, 'id'> & { name: string; team?: string } & Record<string, unknown>;
}

/** Gives the cell of a row that stands for a field, or nothing where no column does. */
export function cellReader(columns: readonly EntryColumn[]): (row: Row, field: EntryField) => string {
  const positions = new Map(columns.map(({ field, position }) => [field, position]));
  return ({ cells }, field) => tidy(cells[(positions.get(field) ?? 0) - 1] ?? '');
}

/** One part alone is less than a whole name, where there is one. */
function nameOf(whole: string, surname: string, givenName: string): string {
  return surname && givenName ? `${surname}, ${givenName}` : whole || surname || givenName;
}

function checkWidth({ line, cells }: Row, width: number): void {
  const extra = cells.slice(width).find((cell) => cell !== '');
  if (extra === undefined) return;
  refuseLine(line, `${quote(extra)} stands past the last column. Put quotes around a cell that holds the delimiter.`);
}

/** Every row as an entry, or a refusal that names the bad ones. */
export function readPeople(table: Table, columns: readonly EntryColumn[], dates: DateOrder | undefined): Entry[] {
  const cellOf = cellReader(columns);
  const headingOf = (field: EntryField): string => columns.find((column) => column.field === field)?.heading ?? '';
  const all = (field: EntryField): string[] => table.rows.map((row) => cellOf(row, field));
  const [order, readSex] = [dates ?? orderOf(headingOf('birthDate'), all('birthDate')), sexReader(all('sex'))];

  return readEach(table.rows, (row) => {
    const { line, cells } = row;
    const text = (field: EntryField): string | undefined => cellOf(row, field) || undefined;
    const value = <T>(field: EntryField, read: (cell: string) => T | null, wanted: string): T => {
      const cell = cellOf(row, field);
      const found = read(cell);
      if (found !== null) return found;
      return refuseLine(line, `${quote(cell)} under ${quote(headingOf(field) || field)} is not ${wanted}.`);
    };
    const given = (cell: string): string | undefined => (isNothing(cell) ? undefined : cell);
    checkWidth(row, table.headings.length);
    const name = nameOf(cellOf(row, 'name'), cellOf(row, 'surname'), cellOf(row, 'givenName'));
    if (keyOf(name) === '') refuseLine(line, 'the name is missing. Fill it in, or delete the row.');
    const person = compact({
      name,
      rating: value('rating', readRating, 'a rating such as 1850, or 0 for none'),
      nationalRating: value('nationalRating', readRating, 'a rating such as 1850, or 0 for none'),
      title: readTitle(cellOf(row, 'title')),
      federation: given(cellOf(row, 'federation'))?.replace(/^[a-z]{3}$/i, (code) => code.toUpperCase()),
      club: given(cellOf(row, 'club')),
      sex: readSex(cellOf(row, 'sex')),
      birthDate: value('birthDate', (cell) => readDate(cell, order, line), 'a birth date such as 1990-05-17 or 1990'),
      fideId: value('fideId', readDigits, 'a FIDE number'),
      team: text('team'),
      section: text('section'),
    });
    const own = columns.flatMap(({ key, position }) =>
      key && cells[position - 1] ? [[key, cells[position - 1]] as const] : [],
    );
    const board = value('board', readDigits, "a board's number");
    const id = given(cellOf(row, 'id'));
    return {
      line,
      id,
      board: board === undefined ? undefined : Number(board),
      person: { ...person, ...Object.fromEntries(own) },
    };
  });
}

/** The same for `Alder, Ann` and `ann ALDER`. */
const nameKey = (name: string): string =>
  name
    .split(/[\s,]+/)
    .map(keyOf)
    .sort()
    .join(' ')
    .trim();

function mayBeOne({ person: a }: Entry, { person: b }: Entry): boolean {
  const [born, otherBorn] = [a.birthDate ?? '', b.birthDate ?? ''];
  const idsDiffer = a.fideId !== undefined && b.fideId !== undefined && a.fideId !== b.fideId;
  return !idsDiffer && (born.startsWith(otherBorn) || otherBorn.startsWith(born));
}

/** How many earlier namesakes a row is compared with, so that a list of one name costs no more than any other. */
const NAMESAKES = 20;

/** The rows that seem to enter somebody again. */
export function repeatedPeople(entries: readonly Entry[]): EntryWarning[] {
  const [byFideId, byName] = [new Map<unknown, Entry>(), new Map<string, Entry[]>()];
  return entries.flatMap((entry): EntryWarning[] => {
    const { line, person } = entry;
    const key = nameKey(person.name);
    const [holder, namesakes] = [byFideId.get(person.fideId), byName.get(key) ?? []];
    if (person.fideId !== undefined && !holder) byFideId.set(person.fideId, entry);
    byName.set(key, [...namesakes.slice(-NAMESAKES), entry]);
    const earlier = holder ?? namesakes.find((other) => mayBeOne(entry, other));
    if (!earlier) return [];
    const how = holder ? `has the FIDE id of ${quote(holder.person.name)}` : 'also stands';
    const message = `Line ${line}: ${quote(person.name)} ${how} on line ${earlier.line}.`;
    return [{ code: 'repeated-person', line, message }];
  });
}
