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
import { playedCode, UNPLAYED_CODES } from '../codes.js';
import { standardDate } from '../dates.js';
import { detailColumns, detailText } from '../details.js';
import { LAYOUT, nth } from '../layout.js';
import { whole } from '../text.js';
import type { TrfPlayer } from '../types.js';
import { compose, left, modern, note, type Placed, points } from './compose.js';
import type { Source } from './source.js';

/** One round of a 001 record. */
export interface Cell {
  opponent?: number | undefined;
  color?: Color;
  code: string;
}

export interface Person {
  number: number;
  player: TrfPlayer;
  points: number;
  rank: number | undefined;
  cells: Cell[];
}

/** The result of a game for one of its sides. */
export function codeOf(game: MatchGame, side: Color): string {
  const result = side === 'white' ? game.result : blackResultOf(game);
  return game.kind ? UNPLAYED_CODES[kindFor(game.kind, result)] : playedCode(result, game.unrated);
}

/** The file has no place for ids, so the id of a participant without a name stands for one. */
export const named = <T extends Player>(player: T, number: number): T =>
  player.name !== undefined || player.id === String(number) ? player : { ...player, name: player.id };

/** A note with the details that their columns do not hold in full. */
export function detailsNote(record: 'person' | 'team', number: number, player: Player): string[] {
  const lost = detailColumns(record).filter(([detail, field]) => {
    if (!player[detail]) return false;
    const text = detailText(player, detail, field);
    // Another spelling of a sex or of a date in figures loses nothing.
    const respelt = detail === 'sex' || (detail === 'birthDate' && /^[\d\s./-]+$/.test(player[detail]));
    return respelt ? text === '' : text !== String(player[detail]);
  });
  const details = Object.fromEntries(lost.map(([detail]) => [detail, player[detail]]));
  return lost.length > 0 ? [note(record, { id: String(number), ...details })] : [];
}

const placedDetails = (player: Player): Placed[] =>
  detailColumns('person').map(([detail, field]) => {
    const text = detailText(player, detail, field);
    return detail === 'name' || detail === 'federation' || detail === 'birthDate' ? left(field, text) : [field, text];
  });

function personRecord({ number, player, points: total, rank, cells }: Person): string {
  const fields = LAYOUT.person;
  const rounds = cells.flatMap(({ opponent, color, code }, index): Placed[] => [
    [nth(fields.opponent, index), opponent ?? '0000'],
    [nth(fields.color, index), color?.charAt(0) ?? '-'],
    [nth(fields.result, index), code],
  ]);
  const details = placedDetails(named(player, number));
  return compose('001', [
    [fields.number, number],
    ...details,
    points(fields.points, total),
    [fields.rank, rank],
    ...rounds,
  ]);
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
  return [
    ...people.map(personRecord),
    ...people.flatMap(nationalRecords).map((record) => modern(source, record)),
    ...people.flatMap(({ number, player }) => detailsNote('person', number, named(player, number))),
  ];
}
