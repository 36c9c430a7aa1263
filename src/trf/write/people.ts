// The records of people: 001, and their national records.
import {
  asList,
  asRecord,
  asText,
  blackResultOf,
  checkPlayer,
  kindFor,
  optional,
  type Color,
  type MatchGame,
  type Player,
} from '../../core/index.js';
import { NOTED_FIELDS, playedCode, UNPLAYED_CODES } from '../codes.js';
import { standardDate } from '../dates.js';
import { detailColumns, detailText, detailTexts } from '../details.js';
import { LAYOUT } from '../layout.js';
import { whole, widthOf } from '../text.js';
import type { TrfPlayer } from '../types.js';
import { compose, left, modern, note, type Placed, points } from './compose.js';
import type { Source } from './source.js';

export interface Person {
  number: number;
  player: TrfPlayer;
  points: number;
  rank: number | undefined;
  /** The text of each round. */
  cells: string[];
}

/** The result of a game for one of its sides. */
export function codeOf(game: MatchGame, side: Color): string {
  const result = side === 'white' ? game.result : blackResultOf(game);
  return game.kind ? UNPLAYED_CODES[kindFor(game.kind, result)] : playedCode(result, game.unrated);
}

/** The file has no place for ids, so the id of a participant without a name stands for one. */
export const named = <T extends Player>(player: T, number: number): T =>
  player.name !== undefined || player.id === String(number) ? player : { ...player, name: player.id };

/** A note with the details that their columns do not hold in full. `texts` is what those columns have. */
export function detailsNote(
  record: 'person' | 'team',
  number: number,
  player: Player,
  texts = detailTexts(record, player),
): string[] {
  const lost = detailColumns(record).filter(([detail], index) => {
    if (!player[detail]) return false;
    // Another spelling of a sex or of a date in figures loses nothing.
    const respelt = detail === 'sex' || (detail === 'birthDate' && /^[\d\s./-]+$/.test(player[detail]));
    return respelt ? texts[index] === '' : texts[index] !== String(player[detail]);
  });
  const keys = [...lost.map(([detail]) => detail), ...NOTED_FIELDS.filter((key) => player[key] !== undefined)];
  if (keys.length === 0) return [];
  return [note(record, { id: String(number), ...Object.fromEntries(keys.map((key) => [key, player[key]])) })];
}

export const BLANK_CELL = '          ';

/** One round of a 001 record, with the two blanks before it. */
export function cellText(code: string, opponent?: number, color?: Color): string {
  const letter = color === 'white' ? ' w ' : color ? ' b ' : ' - ';
  return String(opponent ?? '0000').padStart(6) + letter + (code || ' ');
}

function personRecord({ number, points: total, rank, cells }: Person, texts: readonly string[]): string {
  const fields = LAYOUT.person;
  const details = detailColumns('person').map(([detail, field], index): Placed => {
    const isLeftAligned = detail === 'name' || detail === 'federation' || detail === 'birthDate';
    return [field, texts[index]?.padEnd(isLeftAligned ? widthOf(field) : 0)];
  });
  const head = compose('001', [[fields.number, number], ...details, points(fields.points, total), [fields.rank, rank]]);
  return (head.padEnd(fields.rank.to) + cells.join('')).trimEnd();
}

function nationalRecords({ number, player }: Person): string[] {
  const fields = LAYOUT.person;
  return asList(player.national ?? [], "A player's national").flatMap((item) => {
    const { list, origin, number: id, ...details } = asRecord(item, 'A national record');
    const text = (value: unknown): string => optional(value, (it) => asText(it, 'A detail of a national record')) ?? '';
    const { sex, title = '', name, rating, birthDate } = checkPlayer({ ...details, id: player.id });
    if (!/^(?!XX|BB[WDLZFU])[A-Z]{3}$/.test(text(list))) return [];
    return compose(text(list), [
      [fields.number, number],
      left(fields.sex, detailText({ sex }, 'sex', fields.sex) || sex),
      [fields.title, whole(title, fields.title)],
      left(fields.name, name),
      [fields.rating, detailText({ rating }, 'rating', fields.rating)],
      left(fields.federation, text(origin)),
      [fields.fideId, whole(text(id), fields.fideId)],
      left(fields.birthDate, standardDate(birthDate ?? '') ?? birthDate),
    ]);
  });
}

export function personLines(source: Source, people: readonly Person[]): string[] {
  const notes: string[] = [];
  const records = people.map((person) => {
    const player = named(person.player, person.number);
    const texts = detailTexts('person', player);
    notes.push(...detailsNote('person', person.number, player, texts));
    return personRecord(person, texts);
  });
  const national = people.filter(({ player }) => player.national !== undefined).flatMap(nationalRecords);
  return [...records, ...national.map((record) => modern(source, record)), ...notes];
}
