// The records of people (001 and the national records), and the starting numbers of the members of teams.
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
  type PlayerHistory,
} from '../../core/index.js';
import { NOTED_FIELDS, playedCode, UNPLAYED_CODES } from '../codes.js';
import { LAYOUT, MAX_STARTING_NUMBER } from '../layout.js';
import { standardDate, detailColumns, detailText, detailTexts, whole, widthOf } from '../text.js';
import type { TrfPlayer } from '../types.js';
import { compose, left, recordOrNote, note, points, type Placed } from './compose.js';
import { checkSize, isStartingNumber, type Source } from './source.js';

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

/** Gives a player without a name their id as a name, unless the id is just the starting number. */
export const named = <T extends Player>({ nameOf }: Source, player: T, number: number): T =>
  player.name !== undefined || player.id === String(number) ? player : { ...player, name: nameOf(player) };

/** A note with the details that do not fit their columns. `texts` is what was written in those columns. */
export function detailsNote(
  record: 'person' | 'team',
  number: number,
  player: Player,
  texts = detailTexts(record, player),
  teamField?: string,
): string[] {
  const lost = detailColumns(record).filter(([detail], index) => {
    if (!player[detail]) return false;
    // Another spelling of a sex or of a date in figures loses nothing.
    if (detail === 'sex') return texts[index] === '';
    if (detail === 'birthDate' && /^[\d\s./-]+$/.test(player[detail]))
      return texts[index] !== standardDate(player[detail]);
    return texts[index] !== String(player[detail]);
  });
  const keys = [...lost.map(([detail]) => detail), ...NOTED_FIELDS.filter((key) => player[key] !== undefined)];
  const paired = Object.entries(player).filter(([key]) => key === teamField);
  if (keys.length + paired.length === 0) return [];
  const pairedBy = paired.length > 0 ? Object.fromEntries(paired) : undefined;
  return [note(record, { id: String(number), ...Object.fromEntries(keys.map((key) => [key, player[key]])), pairedBy })];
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
      left(fields.birthDate, detailText({ birthDate }, 'birthDate', fields.birthDate) || birthDate),
    ]);
  });
}

export function personLines(source: Source, people: readonly Person[]): string[] {
  const notes: string[] = [];
  const records = people.map((person) => {
    const player = named(source, person.player, person.number);
    const texts = detailTexts('person', { ...player, rating: source.ratingOf(player) });
    notes.push(...detailsNote('person', person.number, player, texts, source.teamField));
    return personRecord(person, texts);
  });
  const national = people.filter(({ player }) => player.national !== undefined).flatMap(nationalRecords);
  return [...records, ...national.map((record) => recordOrNote(source, record)), ...notes];
}

export interface Members {
  /** In order of starting number. */
  people: Person[];
  /** By team, then by the member's id, in board order. Ids are unique only within a team. */
  rosters: ReadonlyMap<string, ReadonlyMap<string, Person>>;
}

/**
 * A team's roster. If it was entered without one, these are the people named in its own matches, not a predecessor's.
 */
function rosterOf(
  { player, entries, status: { replaced = [] } }: PlayerHistory,
  { boardAt }: Source,
): readonly Player[] {
  if (player.roster) return player.roster;
  const own = entries.filter(({ round }) => !replaced.some(({ rounds }) => rounds.includes(round)));
  const ids = own.flatMap(({ round, board, color = 'white' }) => {
    const { game, unfinished = [] } = boardAt(round, board) ?? {};
    return (game?.boards ?? unfinished).flatMap((it) => it[color] ?? []);
  });
  return [...new Set(ids)].map((id) => ({ id }));
}

/**
 * Numbers the teams' members. Their ids are kept if all are valid starting numbers. Otherwise they are numbered team by
 * team.
 */
export function membersOf(source: Source): Members {
  const {
    history,
    extras: { unattached = [] },
  } = source;
  const toPerson = (player: Player): Person => ({ number: 0, player, points: 0, rank: undefined, cells: [] });
  const rosters = new Map(
    history.players.map((team) => [
      team.id,
      new Map(rosterOf(team, source).map((player) => [player.id, toPerson(player)])),
    ]),
  );
  const people = [...[...rosters.values()].flatMap((roster) => [...roster.values()]), ...unattached.map(toPerson)];
  checkSize(people.length, MAX_STARTING_NUMBER, 'players');
  const ids = people.map(({ player }) => player.id);
  const keep = ids.every((id) => isStartingNumber(id)) && new Set(ids).size === ids.length;
  for (const [place, person] of people.entries()) person.number = keep ? Number(person.player.id) : place + 1;
  return { people: people.sort((a, b) => a.number - b.number), rosters };
}

/** Ranks the teams' members by their own points alone. */
export function rankMembers(people: readonly Person[]): void {
  const ranked = people.toSorted((a, b) => b.points - a.points);
  for (const [place, person] of ranked.entries()) {
    const above = ranked[place - 1];
    person.rank = above?.points === person.points ? above.rank : place + 1;
  }
}
