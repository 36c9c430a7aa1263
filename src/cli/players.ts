// How the user names a player.
import { nameKey, quote, type Player, type Tournament } from '../core/index.js';
import { Failure } from './failure.js';

const LISTED = 10;

/** For the help of the commands that take a player. */
export const PLAYER_HELP = 'A PLAYER is a start number, an id or part of a name.';

/** Without case and accents. */
const wordsOf = (text: string): string[] => nameKey(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Those whose name fits best: it is the words given, in any order; or has them; or has them as parts of its own. */
function named(people: readonly Player[], text: string): Player[] {
  // A bare number is a wrong number, although it may stand in a name.
  if (!/\p{L}/u.test(text)) return [];
  const wanted = wordsOf(text);
  const names = people.map((person) => ({ person, words: wordsOf(person.name ?? '') }));
  const partly = names.filter(({ words }) => wanted.every((part) => words.some((word) => word.includes(part))));
  const byWords = partly.filter(({ words }) => wanted.every((word) => words.includes(word)));
  const wholly = byWords.filter(({ words }) => words.length === wanted.length);
  return ([wholly, byWords].find((found) => found.length > 0) ?? partly).map(({ person }) => person);
}

/** The one of `people`, who are numbered from 1, whom the user means. `no:3` and `id:3` say which 3. */
function find(people: readonly Player[], text: string, place: string): Player {
  const [, only, key = text] = /^(no|id):(.+)$/.exec(text) ?? [];
  const byId = only === 'no' ? undefined : people.find(({ id }) => id === key);
  const byNumber = only === 'id' || !/^\d+$/.test(key) ? undefined : people[Number(key) - 1];
  if (byId && byNumber && byId !== byNumber) {
    throw new Failure(
      `${key} is the number of ${byNumber.name ?? byNumber.id} and the id of ${byId.name ?? byId.id}. ` +
        `Type no:${key} for the first, or id:${key} for the second.`,
    );
  }
  const exact = byId ?? byNumber;
  const found = exact ? [exact] : named(people, text);
  const [first, another] = found;
  if (!first) throw new Failure(`No player${place} has the id or name ${quote(text)}, or that number.`);
  if (!another) return first;
  const listed = found.slice(0, LISTED).map((person) => `${people.indexOf(person) + 1} (${person.name ?? ''})`);
  throw new Failure(`${quote(text)} fits ${found.length} players, such as ${listed.join(', ')}. Give the number.`);
}

/** Makes the function that gives the id of the player whom the user means. */
export function playerFinder(tournament: Tournament): (text: string) => string {
  let numbered: Player[] | undefined;
  return (text) =>
    find((numbered ??= tournament.history({ round: 0 }).players.map(({ player }) => player)), text, '').id;
}

/** The id of the player whom the user means: by start number, id or part of the name. */
export const findPlayer = (tournament: Tournament, text: string): string => playerFinder(tournament)(text);

/** The same for `explain` and `report`, where an id has always gone before anything else. */
export const findPlayerIdFirst = (tournament: Tournament, text: string): string =>
  tournament.players.some(({ id }) => id === text) ? text : findPlayer(tournament, text);

/** The member of a team whom the user means: by place on the roster, id or part of the name. */
export const findMember = ({ id, name = id, roster = [] }: Player, text: string): Player =>
  find(roster, text, ` of ${name}`);

/** Gives the name that goes with an id. */
export type Names = (id: string) => string;

/** The names of everyone in these states of an event, members of teams too. The later state has the last word. */
export function namesIn(...states: readonly Tournament[]): Names {
  const players = states.flatMap((state) => state.players);
  const people = [...players.flatMap(({ roster = [] }) => roster), ...players];
  const names = new Map(people.map(({ id, name }) => [id, name]));
  return (id) => names.get(id) ?? id;
}
