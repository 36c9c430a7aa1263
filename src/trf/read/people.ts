import { quote, type Color } from '../../core/index.js';
import { standardTitle } from '../../text/people.js';
import { type Columns, LAYOUT, MAX_STARTING_NUMBER, nth } from '../layout.js';
import type { NationalRecord, TrfPlayer } from '../types.js';
import type { Line } from './line.js';
import type { Records } from './records.js';

/** One round of a 001 record. */
export interface Cell {
  opponent: string | undefined;
  color: Color | undefined;
  /** The result in upper case, or `''`. */
  code: string;
  /** It has neither an opponent nor a result: `0000 -`, or a lone `-`. */
  unmarked?: boolean;
  /** The result is not a TRF symbol, and `code` is `''`. */
  unreadable?: boolean;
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

const COLORS: Readonly<Record<string, Color>> = { w: 'white', b: 'black' };
const RESULT_CODES = '1=0WDL+-FHUZ?';
const BLANK_COLUMNS = [4, 9, 14, 48, 53, 57, 69, 80, 85, 90, 91];
/** Within each round, counted from the opponent's first column. */
const BLANK_OFFSETS = [4, 6, 8, 9];

/** `data` without the keys that are undefined or empty. */
export function withoutBlanks<T extends object>(data: T): T {
  const kept = {} as T;
  for (const key in data) if (data[key] !== undefined && data[key] !== '') kept[key] = data[key];
  return kept;
}

/** Files write 0 for no rating, no rank and no opponent. */
export const unlessZero = (value: number | undefined): number | undefined => (value === 0 ? undefined : value);

function firstStrayColumn(line: Line): number | undefined {
  const { from, step } = LAYOUT.person.opponent;
  for (const column of BLANK_COLUMNS) if (!line.isBlank(column)) return column;
  for (let start = from, { length } = line; start <= length; start += step) {
    for (const offset of BLANK_OFFSETS) if (!line.isBlank(start + offset)) return start + offset;
  }
  return undefined;
}

/** Refuses a line with anything between two fields, because its columns have shifted and would be misread. */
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

function readCell(line: Line, opponent: Columns, index: number): Cell | undefined {
  const { color, result } = LAYOUT.person;
  const number = line.integer(opponent);
  const letter = line.read(nth(color, index)).toLowerCase();
  const symbol = line.read(nth(result, index));
  if (number === undefined && letter === '' && symbol === '') return undefined;
  if (!'wb-'.includes(letter)) line.reject(nth(color, index), 'w, b or -');
  if (symbol === '½') line.convert('The result "½"', '"="');
  const written = symbol === '½' ? '=' : symbol.toUpperCase();
  const unreadable = !RESULT_CODES.includes(written);
  if (unreadable) {
    const problem = `${quote(symbol)} in column ${nth(result, index).from} is none of 1 = 0 W D L + - F H U Z ?`;
    line.warn(
      'ignored',
      `${problem}, so the result of round ${index + 1} is missing${number ? ' for both players' : ''}`,
    );
  }
  const code = unreadable ? '' : written;
  const unmarked = !number && (code === '' || (code === '-' && number === undefined && letter === ''));
  return { opponent: unlessZero(number)?.toString(), color: COLORS[letter], code, unmarked, unreadable };
}

/** `text`, if it says more than a placeholder such as `0` or ` .  . ` does. */
const meaningful = (text: string): string | undefined => (/[^0\s./-]/.test(text) ? text : undefined);

function readPerson(written: Line): Person {
  const fields = LAYOUT.person;
  const line = aligned(written);
  const id = String(line.count(fields.number, MAX_STARTING_NUMBER));
  const writtenSex = line.read(fields.sex).toLowerCase();
  const sex = writtenSex.replace('f', 'w');
  const writtenTitle = line.read(fields.title);
  const title = standardTitle(writtenTitle, sex);
  const rating = line.integer(fields.rating);
  if (title !== writtenTitle) line.convert(`The title ${quote(writtenTitle)}`, title);
  if (sex !== writtenSex) line.convert('The sex "f"', '"w"');
  if (rating === 0) line.convert('The rating 0', 'unrated');
  const player = withoutBlanks({
    id,
    name: line.read(fields.name),
    rating: unlessZero(rating),
    title,
    sex,
    federation: line.read(fields.federation),
    fideId: meaningful(line.read(fields.fideId)),
    birthDate: meaningful(line.read(fields.birthDate)),
  });
  const cells = line.repeats(fields.opponent).map((opponent, index) => readCell(line, opponent, index));
  return { id, line, player, points: line.decimal(fields.points), rank: unlessZero(line.integer(fields.rank)), cells };
}

function readNationalRecord(line: Line): NationalRecord {
  const fields = LAYOUT.person;
  return withoutBlanks({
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

/** Any three capitals could be a federation, so a line that is not laid out as a national record is kept unread. */
function addNationalRecord(written: Line, people: People, records: Records): void {
  const { name, number, rating } = LAYOUT.person;
  const fits = (line: Line): boolean => firstStrayColumn(line) === undefined && /^\d*$/.test(line.read(rating));
  const line = written.realigned(name, fits);
  const player = people.get(String(Number(line.read(number))))?.player;
  if (player && fits(line)) (player.national ??= []).push(readNationalRecord(line));
  else records.unread.push(written);
}

/** Clears both sides of a game if either result is unreadable, because one side's result does not imply the other's. */
function clearUnreadableGames(people: People): void {
  for (const { cells } of people.values()) {
    cells.forEach((cell, index) => {
      const reply = cell?.unreadable ? people.get(cell.opponent ?? '')?.cells[index] : undefined;
      if (reply) reply.code = '';
    });
  }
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
  clearUnreadableGames(people);
  for (const line of records.all('national')) addNationalRecord(line, people, records);
  return people;
}
