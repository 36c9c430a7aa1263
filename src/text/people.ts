// A player's fields are kept as they were typed. This is the one place that reads titles, sex, FIDE ids and names.
import type { Player } from '../model/types/games.js';

/** Returns the text by which a name is sorted. A player without a name comes last. */
export type Alphabet = (name?: string) => string;

/** Ignores case and accents. The numbers of a version 1 snapshot follow it. */
export const withoutAccents: Alphabet = (name = '\uffff') =>
  name.normalize('NFKD').replace(/\p{M}/gu, '').trim().toLowerCase();

/** The Latin letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ŧ: 't',
  ŋ: 'n',
  ə: 'e',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  '’': "'",
};

/** The alphabetical order of names. It does without `Intl`, whose order differs between machines. */
export const nameKey: Alphabet = (name) =>
  withoutAccents(name).replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

/** The words of a name, without case, accents and punctuation. `O'Kelly` is one word. */
export const nameWords = (name: string): string[] =>
  nameKey(name)
    .replace(/['`]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The same text for `Alder, Ann` and `ann ALDER`. */
export const wholeNameKey = (name: string): string => nameWords(name).sort().join(' ') || name;

/** How much of a name was typed: all of it, some of its words, their beginnings, or parts of them. */
export type NameFit = 'whole' | 'words' | 'beginnings' | 'parts';

/** How the words sought fit a name, in any order, if they do. Both lists come from `nameWords`. */
export function nameFit(sought: readonly string[], words: readonly string[]): NameFit | undefined {
  if (!sought.every((part) => words.some((word) => word.includes(part)))) return undefined;
  if (!sought.every((part) => words.some((word) => word.startsWith(part)))) return 'parts';
  if (!sought.every((part) => words.includes(part))) return 'beginnings';
  return sought.length === words.length ? 'whole' : 'words';
}

/** The people whose name best fits what someone typed. More than one means that the text is ambiguous. */
export function findByName<Person extends Pick<Player, 'name'>>(people: readonly Person[], text: string): Person[] {
  // A bare number is a mistyped start number, so it is not searched for in names.
  if (!/\p{L}/u.test(text)) return [];
  const sought = nameWords(text);
  const fits = people.map(({ name = '' }) => nameFit(sought, nameWords(name)));
  const best = (['whole', 'words'] as const).find((fit) => fits.includes(fit));
  return people.filter((_, index) => (best ? fits[index] === best : fits[index] !== undefined));
}

/** The words of a name, such that `Müller` and `Mueller` are the same. */
export const looseNameWords = (name: string): string[] =>
  nameWords(name).map((word) => word.replace(/([aou])e/g, '$1'));

/** Whether one name is the other with words left out or cut to their initials, as `Alder,A` is for `Ann Alder`. */
export function isShortFor(short: readonly string[], full: readonly string[]): boolean {
  const unused = [...full];
  // Whole words go first, so that an initial cannot use up the word that one of them needs.
  for (const word of short.toSorted((a, b) => b.length - a.length)) {
    const place = unused.findIndex((other) => other === word || (word.length === 1 && other.startsWith(word)));
    if (place < 0) return false;
    unused.splice(place, 1);
  }
  return true;
}

/** FIDE's playing titles, in the order of C.04.2 2.2. */
export const FIDE_TITLES = ['GM', 'IM', 'WGM', 'FM', 'WIM', 'CM', 'WFM', 'WCM'] as const;

export type FideTitle = (typeof FIDE_TITLES)[number];

/** From TRF06, FIDE's older lists and national programs. French ones mark a woman's title with a final f. */
const OTHER_SPELLINGS: Readonly<Record<FideTitle, readonly string[]>> = {
  GM: ['G', 'IGM', 'GMI'],
  IM: ['M', 'MI'],
  WGM: ['WG', 'GF', 'GMF'],
  FM: ['F'],
  WIM: ['WM', 'MF', 'MIF'],
  CM: ['C'],
  WFM: ['WF', 'FF', 'MFF'],
  WCM: ['WC', 'CF'],
};

function titleSpelt(word: string, sex: string | undefined): FideTitle | undefined {
  // In capitals it is "Maître FIDE" or "Maestro FIDE", unless the player is known to be a woman.
  if (word === 'MF' && sexOf(sex) !== 'w') return 'FM';
  // `G.M.` is a title, but a lone letter with a dot is an initial or "Monsieur".
  const spelling = (/^.\.$/.test(word) ? word : word.replaceAll('.', '')).toUpperCase();
  return FIDE_TITLES.find((title) => title === spelling || OTHER_SPELLINGS[title].includes(spelling));
}

const titleWords = (text: string): string[] => text.match(/[\p{L}.]+/gu) ?? [];

/** The FIDE titles in a text such as `FM/WGM` or `wg`, the highest first. */
export function titlesIn(text = '', sex?: string): FideTitle[] {
  const words = titleWords(text);
  const found = words.map((word) => titleSpelt(word, sex));
  // Among other words, as in `Class C`, a single letter is not a title.
  const titles = found.includes(undefined) ? found.filter((_, index) => words[index]?.length !== 1) : found;
  return FIDE_TITLES.filter((title) => titles.includes(title));
}

/** The rank of the highest title in a text, from 0 for a GM. A text without a title ranks last. */
export function titleRank(text: string | undefined): number {
  const highest = text ? (FIDE_TITLES.find((title) => title === text) ?? titlesIn(text)[0]) : undefined;
  return highest ? FIDE_TITLES.indexOf(highest) : FIDE_TITLES.length;
}

/** FIDE's spelling of a title, or of several as in `FM/WGM`. Any other text, such as a national title, stays as it is. */
export function standardTitle(text: string, sex?: string): string {
  const titles = titleWords(text).map((word) => titleSpelt(word, sex));
  return titles.length === 0 || titles.includes(undefined) ? text : titles.join('/');
}

/** A player's FIDE titles, from `title` and `womenTitle`, the highest first. */
export function titlesOf({ title = '', womenTitle, sex }: Pick<Player, 'title' | 'womenTitle' | 'sex'>): FideTitle[] {
  // In an older event `womenTitle` may be an application's own field, and hold anything.
  return titlesIn(typeof womenTitle === 'string' ? `${title} ${womenTitle}` : title, sex);
}

const MALE = /^(?:[mh]|males?|m[ae]n|boys?|mann(?:lich)?|homme|hombre|masc(?:ulin[oe]?)?|maschio)\.?$/;
const FEMALE = /^(?:[wf]|females?|wom[ae]n|girls?|frau|weibl(?:ich)?|femme|mujer|fem(?:[ie]nin[oe]?)?|femmina)\.?$/;

/** `m` or `w`, as TRF writes them, for a letter or a word that says so. */
export function sexOf(text = ''): 'm' | 'w' | undefined {
  const word = withoutAccents(text);
  if (FEMALE.test(word)) return 'w';
  return MALE.test(word) ? 'm' : undefined;
}

/** By her sex, or by a women's title. */
export const isWoman = (player: Pick<Player, 'title' | 'womenTitle' | 'sex'>): boolean =>
  sexOf(player.sex) === 'w' || titlesOf(player).some((title) => title.startsWith('W'));

/** A FIDE id without leading zeros, or `undefined` for 0 and for anything that is not a number. */
export const fideIdOf = (value: string | number | undefined): string | undefined =>
  /^0*([1-9]\d*)$/.exec(String(value).trim())?.[1];
