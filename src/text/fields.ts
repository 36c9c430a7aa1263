// People's fields as a user knows them: by the headings of the entry list.
import { quote, TournamentError } from '../model/errors.js';
import type { Player } from '../model/types/games.js';
import { keyOf, lookUp, ratingHeading } from './headings.js';
import { nameKey } from './people.js';

/** The field for each meaning of a heading, where the two have different names. */
const FIELD_OF_MEANING: Readonly<Record<string, string>> = {
  plainName: 'name',
  surname: 'name',
  givenName: 'name',
  fideRating: 'rating',
};

/** The fields that any of these people have, which are the columns of their entry list. */
export const fieldsOf = (people: readonly Player[]): string[] =>
  [...new Set(people.flatMap((person) => Object.keys(person)))].filter((field) => field !== 'id' && field !== 'roster');

/** Whether a heading is another word for `Rating`, as `Elo` is, and names no list or rate of play. */
function isPlainRating(text: string): boolean {
  const heading = ratingHeading(text);
  return heading !== undefined && !heading.list && !heading.isFast && !heading.isDoubtful && !heading.hasUnknownRemark;
}

/** The one of `fields` that a text means, whatever its case and punctuation. `School` also means `club`. */
export function fieldAmong(fields: readonly string[], text: string): string | undefined {
  const meaning = lookUp(text)?.meaning ?? (isPlainRating(text) ? 'rating' : '');
  return (
    fields.find((field) => field === text) ??
    fields.find((field) => keyOf(field) === keyOf(text)) ??
    fields.find((field) => field === (FIELD_OF_MEANING[meaning] ?? meaning))
  );
}

/** The field of these people that a text means. */
export const findField = (people: readonly Player[], text: string): string | undefined =>
  fieldAmong(fieldsOf(people), text);

/** The field for the first of these headings that any of the people has. */
export const firstField = (people: readonly Player[], headings: readonly string[] = []): string | undefined =>
  headings.flatMap((heading) => findField(people, heading) ?? [])[0];

/** Refuses a field that none of these people have, and names those that they do. */
export function refuseField(people: readonly Player[], text: string): never {
  const fields = fieldsOf(people);
  const others = fields.length > 0 ? ` There are: ${fields.map(quote).join(', ')}.` : '';
  throw new TournamentError('invalid-argument', `No player has a field ${quote(text)}.${others}`);
}

/** What a person has in a field, as the cell of a list would hold it. It is empty where they have nothing. */
export function cellOf(person: Player, field: string): string {
  const value: unknown = person[field as keyof Player];
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value).trim()
    : '';
}

const NOTHING = new Set(['', 'na', 'none', 'null', 'nil', 'nan', 'unknown', 'tbc', 'tbd']);

/** Whether a cell means that there is no value: `0`, `-`, `n/a`. A spreadsheet's `#N/A` is an error, so it does not. */
export const isNothing = (cell: string): boolean => !/^#\w/.test(cell) && NOTHING.has(keyOf(cell).replace(/^0+$/, ''));

/**
 * The same text for two cells that differ only in case, accents, blanks and the punctuation of names, as `St. Mary's` and
 * `St Marys` do. The sign and the decimal point of a number count.
 */
export const cellKey = (cell: string): string =>
  nameKey(cell)
    .replace(/['`]/g, '')
    .replace(/(?<=\p{L})(?:[.,]|-(?=\p{L}))/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim();

/** Whether a text has an e-mail address in it. */
export const holdsAddress = (text: string): boolean => /[^\s@]@[^\s@.]+\.\w/.test(text);

/** The field of these people that names their teams. A table prints it, so it may not hold private data. */
export function teamField(people: readonly Player[], text: string): string {
  const field = people.length === 0 ? text : (findField(people, text) ?? refuseField(people, text));
  const hasAddresses = people.some((person) => holdsAddress(cellOf(person, field)));
  if (field !== 'birthDate' && (field === 'club' || !hasAddresses)) return field;
  const what = field === 'birthDate' ? 'dates of birth' : 'e-mail addresses';
  throw new TournamentError(
    'invalid-argument',
    `Teams cannot be named by ${what}, because a team table would print them.`,
  );
}

/** Groups items by the value of a cell, in the order in which the values first appear. Empty cells are skipped. */
export function groupedBy<T>(items: readonly T[], cell: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = cellKey(cell(item));
    if (key === '') continue;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
  }
  return [...groups.values()];
}

/** The same text for two names of a section that differ only in case and blanks, as `U 1800` and `u1800` do. */
export const sectionKey = (name: string): string => name.normalize().toLowerCase().replace(/\s+/g, '');
