import { quote, type Tournament } from '../core/index.js';
import { Failure } from './failure.js';

const LISTED = 5;

/** Without case and accents. */
const wordsOf = (text: string): string[] =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The id of the player whom the user means: by id, else by whole words of the name, in any order. */
export function findPlayer({ players }: Tournament, text: string): string {
  if (players.some(({ id }) => id === text)) return text;
  // A bare number is a wrong id, although it may stand in a name.
  const wanted = /\p{L}/u.test(text) ? wordsOf(text) : [];
  const holders = players
    .map(({ id, name = '' }) => ({ id, name, words: wordsOf(name) }))
    .filter(({ words }) => wanted.length > 0 && wanted.every((word) => words.includes(word)));
  const whole = holders.filter(({ words }) => words.length === wanted.length);
  const found = whole.length > 0 ? whole : holders;
  const [only, another] = found;
  if (!only) throw new Failure(`No player has the id or name ${quote(text)}.`);
  if (!another) return only.id;
  const listed = found.slice(0, LISTED).map(({ id, name }) => `${id} (${name})`);
  throw new Failure(`${quote(text)} fits ${found.length} players, such as ${listed.join(', ')}. Give the id.`);
}
