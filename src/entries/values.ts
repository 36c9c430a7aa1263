// The cells of a person, other than the date. Each reader gives `undefined` for none and `null` for nonsense.
import { keyOf } from './headings.js';

const NOTHING = new Set(['', 'na', 'none', 'null', 'nil', 'nan', 'unknown', 'tbc', 'tbd']);
const UNRATED = new Set(['u', 'ur', 'nr', 'nc', 'unr', 'unrat', 'unrated', 'notrated', 'norating', 'ungraded', 'new']);

/** Whether a cell is one of the ways to say that there is no value: `0`, `-`, `n/a`. A spreadsheet's `#N/A` is a fault. */
export const isNothing = (cell: string): boolean => !/^#\w/.test(cell) && NOTHING.has(keyOf(cell).replace(/^0+$/, ''));

/** On one line, with single blanks, and composed so that equal names are equal texts. */
export const tidy = (cell: string): string =>
  cell
    .replace(/[\u200b\u200e\u200f\u2060]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');

/** Without what spreadsheets put around a number: `="0123"`, `'0123`, a separator of thousands, a `.0`. */
const bareNumber = (cell: string): string =>
  cell
    .normalize('NFKC')
    .replace(/^="(.*)"$|^'/, '$1')
    .replace(/^\d{1,3}([,.'’ ])\d{3}(\1\d{3})*(?!\d)/, (number) => number.replace(/\D/g, ''))
    .replace(/[.,]0{1,2}$/, '');

/** It may end in a list's mark for a provisional or estimated rating: `1850P12`, `1850/12`, `1399 E`, `1850*`. */
export function readRating(cell: string): number | undefined | null {
  if (isNothing(cell) || UNRATED.has(keyOf(cell))) return undefined;
  const [, plain, marked] =
    /^(\d{1,4}(?:[.,]\d\d?)?)$|^(\d{3,4}) ?(?:P\d*|\/\d+|[EFN*?])$/i.exec(bareNumber(cell)) ?? [];
  return Number((plain ?? marked)?.replace(',', '.')) || null;
}

/** The digits of a FIDE number, or of a board. */
export function readDigits(cell: string): string | undefined | null {
  if (isNothing(cell)) return undefined;
  return /^0*(\d{1,11})$/.exec(bareNumber(cell))?.[1] ?? null;
}

const TITLES: Record<string, string> = {
  GM: 'gm g igm gmi',
  IM: 'im m mi',
  FM: 'fm f',
  CM: 'cm c',
  WGM: 'wgm wg gf',
  WIM: 'wim wm mf',
  WFM: 'wfm wf ff',
  WCM: 'wcm wc cf',
};

/** FIDE's titles in their usual spelling; any other as it stands. Vega writes `NC` for none. */
export function readTitle(cell: string): string | undefined {
  const key = keyOf(cell);
  if (isNothing(cell) || key === 'nc') return undefined;
  // In capitals, MF is the FIDE Master of Spanish and French lists.
  if (cell === 'MF') return 'FM';
  return Object.keys(TITLES).find((title) => TITLES[title]?.split(' ').includes(key)) ?? cell;
}

const MALE = /^(m|h|male|man|boy|mannlich|homme|hombre|masculin[oe]?)$/;
const FEMALE = /^(w|f|female|woman|girl|weiblich|femme|mujer|fem[ie]nin[oe]?)$/;

/** Makes the reader of a column: `m` or `w` as in TRF, and anything else as it stands. */
export function sexReader(column: readonly string[]): (cell: string) => string | undefined {
  // Where H is hombre, M is mujer.
  const isSpanish = column.some((cell) => keyOf(cell) === 'h');
  return (cell) => {
    const key = keyOf(cell);
    if (isNothing(cell)) return undefined;
    return FEMALE.test(key) || (isSpanish && key === 'm') ? 'w' : MALE.test(key) ? 'm' : cell;
  };
}
