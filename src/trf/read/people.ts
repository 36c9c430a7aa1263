import { quote, type Color } from '../../core/index.js';
import { type Field, LAYOUT, MAX_STARTING_NUMBER, nth } from '../layout.js';
import type { NationalRecord, TrfPlayer } from '../types.js';
import type { Line } from './line.js';
import type { Records } from './records.js';

/** One round of a 001 record. */
export interface Cell {
  opponent: string | undefined;
  color: Color | undefined;
  /** The result in upper case, or `''`. */
  code: string;
}

/** A 001 record. */
export interface Person {
  id: string;
  line: Line;
  player: TrfPlayer;
  points: number | undefined;
  rank: number | undefined;
  /** Round 1 first; `undefined` where the round is wholly blank. */
  cells: (Cell | undefined)[];
}

/** By id, in the file's order. */
export type People = ReadonlyMap<string, Person>;

const OLD_TITLES: Readonly<Record<string, string>> = {
  G: 'GM',
  M: 'IM',
  F: 'FM',
  C: 'CM',
  WG: 'WGM',
  WM: 'WIM',
  WF: 'WFM',
  WC: 'WCM',
};
const COLORS: Readonly<Record<string, Color>> = { w: 'white', b: 'black' };
const RESULT = /^[1=0WDL+\-FHUZ?]?$/;
const BLANK_COLUMNS = [4, 9, 14, 48, 53, 57, 69, 80, 85, 90, 91];
/** Within each round, counted from the opponent's first column. */
const BLANK_OFFSETS = [4, 6, 8, 9];

/** `data` without the keys that are undefined or empty. */
export function present<T extends object>(data: T): T {
  return Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined && value !== '')) as T;
}

/** Files write 0 for no rating, no rank and no opponent. */
export const unlessZero = (value: number | undefined): number | undefined => (value === 0 ? undefined : value);

function firstStrayColumn(line: Line): number | undefined {
  const strayIn = ({ from }: Field): number[] => BLANK_OFFSETS.map((offset) => from + offset);
  const columns = [...BLANK_COLUMNS, ...line.repeats(LAYOUT.person.opponent).flatMap(strayIn)];
  return columns.find((column) => !line.isBlank(column));
}

/** Something between two fields means that they have slipped, and would be misread. */
function aligned(written: Line): Line {
  const { name, points } = LAYOUT.person;
  const fits = (line: Line): boolean => firstStrayColumn(line) === undefined && /^\d+[.,]\d$/.test(line.read(points));
  const line = written.realigned(name, fits);
  const stray = firstStrayColumn(line);
  if (stray !== undefined) {
    line.fail(
      stray,
      `this column must be blank but holds ${quote(line.slice(stray, stray))}, so a field is out of place`,
    );
  }
  return line;
}

function readCell(line: Line, index: number): Cell | undefined {
  const { opponent, color, result } = LAYOUT.person;
  const number = line.integer(nth(opponent, index));
  const letter = line.read(nth(color, index)).toLowerCase();
  const code = line.read(nth(result, index)).toUpperCase().replace('½', '=');
  if (number === undefined && letter === '' && code === '') return undefined;
  if (!/^[wb-]?$/.test(letter)) line.reject(nth(color, index), 'w, b or -');
  if (!RESULT.test(code)) line.reject(nth(result, index), 'one of 1 = 0 W D L + - F H U Z ?');
  return { opponent: unlessZero(number)?.toString(), color: COLORS[letter], code };
}

/** `text`, if it says more than a placeholder such as `0` or ` .  . ` does. */
const meaningful = (text: string): string | undefined => (/[^0\s./-]/.test(text) ? text : undefined);

function readPerson(written: Line): Person {
  const fields = LAYOUT.person;
  const line = aligned(written);
  const id = String(line.count(fields.number, MAX_STARTING_NUMBER));
  const title = line.read(fields.title);
  const player = present({
    id,
    name: line.read(fields.name),
    rating: unlessZero(line.integer(fields.rating)),
    title: OLD_TITLES[title.toUpperCase()] ?? title,
    sex: line.read(fields.sex).toLowerCase().replace('f', 'w'),
    federation: line.read(fields.federation),
    fideId: meaningful(line.read(fields.fideId)),
    birthDate: meaningful(line.read(fields.birthDate)),
  });
  const cells = line.repeats(fields.opponent).map((_, index) => readCell(line, index));
  return { id, line, player, points: line.decimal(fields.points), rank: unlessZero(line.integer(fields.rank)), cells };
}

function readNationalRecord(line: Line): NationalRecord {
  const fields = LAYOUT.person;
  return present({
    list: line.slice(1, 3),
    sex: line.read(fields.sex),
    title: line.read(fields.title),
    name: line.read(fields.name),
    rating: unlessZero(line.integer(fields.rating)),
    origin: line.read(fields.federation),
    number: line.read(fields.fideId),
    birthDate: line.read(fields.birthDate),
  });
}

/** Any three capitals might be a federation, so a line that is not laid out as a national record is only kept. */
function addNationalRecord(written: Line, people: People, records: Records): void {
  const { name, number, rating } = LAYOUT.person;
  const fits = (line: Line): boolean => firstStrayColumn(line) === undefined && /^\d*$/.test(line.read(rating));
  const line = written.realigned(name, fits);
  const player = people.get(String(Number(line.read(number))))?.player;
  if (player && fits(line)) (player.national ??= []).push(readNationalRecord(line));
  else records.unread.push(written);
}

/** The 001 records, with their national records. */
export function readPeople(records: Records): People {
  const people = new Map<string, Person>();
  for (const line of records.all('001')) {
    const person = readPerson(line);
    const twin = people.get(person.id);
    if (twin) line.fail(LAYOUT.person.number.from, `line ${twin.line.number} has starting number ${person.id} already`);
    people.set(person.id, person);
  }
  for (const line of records.all('national')) addNationalRecord(line, people, records);
  return people;
}
