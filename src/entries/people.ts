// Turns rows into people.
import { compact, quote, type Player } from '../core/index.js';
import { isNothing } from '../text/fields.js';
import { keyOf } from '../text/headings.js';
import { wholeNameKey } from '../text/people.js';
import { byeReader, type RowByes } from './byes.js';
import { readEach, refuseLine, type Row } from './rows.js';
import type { Table } from './table.js';
import type { DateOrder, EntryColumn, EntryField, EntryWarning } from './types.js';
import { birthDateReader, readDigits, readRating, sexReader, tidy, titleReader } from './values.js';

/** Each row is compared with at most this many earlier namesakes, so that a list of one repeated name stays fast. */
const NAMESAKES = 20;

/** The longest cell that is interpreted. A cell that is only kept may be longer. */
const LONGEST_VALUE = 1000;

const DITTO_MARK = /^(?:-? ?(?:["“”„〃″]{1,2}|''|,,) ?-?|ditto|dito|idem|do\.|dto\.?)$/i;

/** A row after it has been read. */
export interface Entry {
  line: number;
  /** The id that the list gives, if any. */
  id: string | undefined;
  /** The start number. */
  number: number | undefined;
  board: number | undefined;
  asked: RowByes;
  person: Omit<Player, 'id'> & { team?: string; section?: string } & Record<string, unknown>;
}

/** Returns a function that reads a row's cell for a field. The cell is empty if no column holds that field. */
export function cellReader(columns: readonly EntryColumn[]): (row: Row, field: EntryField) => string {
  const positions = new Map(columns.map(({ field, position }) => [field, position]));
  return ({ line, cells }, field) => {
    const position = positions.get(field);
    const cell = position === undefined ? undefined : cells[position - 1];
    if (cell && cell.length > LONGEST_VALUE) {
      refuseLine(line, `${quote(cell)} has more than ${LONGEST_VALUE} characters. Shorten it.`);
    }
    return cell ? tidy(cell) : '';
  };
}

/** Joins a surname and a given name. If only one of them is given, a whole name is preferred. */
function nameOf(whole: string, surname: string, givenName: string): string | undefined {
  const name = surname && givenName ? `${surname}, ${givenName}` : whole || surname || givenName;
  return /[\p{L}\p{N}]/u.test(name) ? name : undefined;
}

function checkWidth({ line, cells }: Row, width: number): void {
  const extra = cells.slice(width).find((cell) => cell !== '');
  if (extra === undefined) return;
  refuseLine(line, `${quote(extra)} is beyond the last column. Put quotes around a cell that holds the delimiter.`);
}

function checkDittoMarks({ line, cells }: Row, columns: readonly EntryColumn[]): void {
  const column = columns.find(({ field, position }) => {
    const cell = cells[position - 1] ?? '';
    // Dito is also a personal name.
    return field !== undefined && DITTO_MARK.test(cell) && !(/name/i.test(field) && /\p{L}/u.test(cell));
  });
  if (column) refuseLine(line, `there is a ditto mark in column ${column.position}. Write the value out.`);
}

const unlessNothing = (cell: string): string | undefined => (cell === '' || isNothing(cell) ? undefined : cell);

function readNumber(cell: string): number | undefined | null {
  const digits = readDigits(cell);
  return typeof digits === 'string' ? Number(digits) : digits;
}

/** The fields that a column of assigned ratings fills, by its heading. */
const ASSIGNED_RATINGS = new Map([
  ['pairingrating', ['pairingRating']],
  ['prizerating', ['prizeRating']],
  ['assignedrating', ['pairingRating', 'prizeRating']],
]);

const HOUSE_PLAYER = 'houseplayer';

const isDecision = (heading: string): boolean =>
  keyOf(heading) === HOUSE_PLAYER || ASSIGNED_RATINGS.has(keyOf(heading));

/** The fields that a cell gives in a column of assigned ratings or of house players. */
function readDecision(heading: string, cell: string, line: number): Partial<Player> {
  const refuseCell = (wanted: string): never =>
    refuseLine(line, `${quote(cell)} under ${quote(heading)} is not ${wanted}.`);
  if (keyOf(heading) === HOUSE_PLAYER) {
    if (/^(?:y|yes|x|1|true)$/i.test(cell)) return { housePlayer: true };
    return isNothing(cell) || /^(?:n|no|false)$/i.test(cell) ? {} : refuseCell('yes or no');
  }
  const fields = ASSIGNED_RATINGS.get(keyOf(heading)) ?? [];
  const rating = readRating(cell);
  if (rating === null) refuseCell('a rating such as 1850');
  return rating ? Object.fromEntries(fields.map((field) => [field, rating])) : {};
}

/** Every row as an entry, or a refusal that names the bad ones. */
export function readPeople(table: Table, columns: readonly EntryColumn[], dates: DateOrder | undefined): Entry[] {
  const cellOf = cellReader(columns);
  const headingOf = (field: EntryField): string => columns.find((column) => column.field === field)?.heading ?? '';
  const all = (field: EntryField): string[] => table.rows.map((row) => cellOf(row, field));
  const readBirthDate = birthDateReader(headingOf('birthDate'), all('birthDate'), dates);
  const readSex = sexReader(all('sex'));
  const readByes = byeReader(table, columns);
  const readTitle = titleReader(all('title'));
  const deciding = new Set(columns.filter(({ heading }) => isDecision(heading)).map(({ position }) => position));

  return readEach(table.rows, (row) => {
    const { line, cells } = row;
    const value = <T>(field: EntryField, read: (cell: string, line: number) => T | null, wanted: string): T => {
      const cell = cellOf(row, field);
      const found = read(cell, line);
      if (found !== null) return found;
      const problem = `${quote(cell)} under ${quote(headingOf(field) || field)} is not ${wanted}.`;
      return refuseLine(line, problem, { columns: { [field]: null } });
    };
    checkWidth(row, table.headings.length);
    checkDittoMarks(row, columns);
    const name = nameOf(cellOf(row, 'name'), cellOf(row, 'surname'), cellOf(row, 'givenName'));
    const fideId = value('fideId', readDigits, 'a FIDE number');
    if (name === undefined && fideId === undefined) {
      refuseLine(line, 'the name is missing. Fill it in, or delete the row.');
    }
    const person: Entry['person'] = compact({
      name,
      rating: value('rating', readRating, 'a rating such as 1850, or 0 for none'),
      nationalRating: value('nationalRating', readRating, 'a rating such as 1850, or 0 for none'),
      title: readTitle(cellOf(row, 'title')),
      federation: unlessNothing(cellOf(row, 'federation'))?.replace(/^[a-z]{3}$/i, (code) => code.toUpperCase()),
      club: unlessNothing(cellOf(row, 'club')),
      sex: readSex(cellOf(row, 'sex')),
      birthDate: value('birthDate', readBirthDate, 'a birth date such as 1990-05-17 or 1990'),
      fideId,
      team: cellOf(row, 'team') || undefined,
      section: cellOf(row, 'section') || undefined,
    });
    for (const { key, position, heading } of columns) {
      const cell = cells[position - 1];
      if (!key || !cell) continue;
      if (deciding.has(position)) Object.assign(person, readDecision(heading, tidy(cell), line));
      else person[key] = cell;
    }
    return {
      line,
      id: unlessNothing(cellOf(row, 'id')),
      number: value('number', readNumber, 'a start number'),
      board: value('board', readNumber, "a board's number"),
      asked: readByes(row),
      person,
    };
  });
}

/** The name of a row's person in a message. */
export const shown = ({ person }: Entry): string => quote(person.name ?? person.fideId);

function mayBeOne({ person: a }: Entry, { person: b }: Entry): boolean {
  const { birthDate: born = '' } = a;
  const { birthDate: otherBorn = '' } = b;
  const idsDiffer = a.fideId !== undefined && b.fideId !== undefined && a.fideId !== b.fideId;
  return !idsDiffer && (born.startsWith(otherBorn) || otherBorn.startsWith(born));
}

/** The rows that seem to enter the same person twice. */
export function repeatedPeople(entries: readonly Entry[]): EntryWarning[] {
  const byFideId = new Map<unknown, Entry>();
  const byName = new Map<string, Entry[]>();
  return entries.flatMap((entry): EntryWarning[] => {
    const { line, person } = entry;
    const holder = byFideId.get(person.fideId);
    if (person.fideId !== undefined && !holder) byFideId.set(person.fideId, entry);
    const key = wholeNameKey(person.name ?? '');
    const namesakes = byName.get(key) ?? [];
    byName.set(key, [...namesakes.slice(-NAMESAKES), entry]);
    const earlier = holder ?? namesakes.find((other) => mayBeOne(entry, other));
    if (!earlier) return [];
    const how = holder?.person.name === undefined ? 'also appears' : `has the FIDE id of ${shown(holder)}`;
    return [
      { code: 'repeated-person', line, message: `Line ${line}: ${shown(entry)} ${how} on line ${earlier.line}.` },
    ];
  });
}
