// Finds the table in a list: its delimiter, its headings, and the rows that are entries.
import { MAX_PLAYERS, quote, TournamentError } from '../core/index.js';
import { nameWords } from '../text/people.js';
import { keyOf, LONGEST_HEADING, lookUp, ratingHeading, type Meaning } from '../text/headings.js';
import { refuseLine, refuseList, refuseSize, rowsOf, withPlainLines, type Row } from './rows.js';
import type { EntryWarning, ReadEntriesOptions } from './types.js';
import { readRating } from './values.js';

/**
 * If two delimiters fit equally well the earlier is used, so that a single column of `Alder, Ann` is not split at the
 * comma.
 */
export const DELIMITERS = ['\t', ';', ','] as const;
/** How many rows of titles there may be above the headings. */
const SEARCHED_ROWS = 50;
/** Teams have members, so a list may be longer than the field. */
const MAX_ROWS = 4 * MAX_PLAYERS;
const NAMING: readonly (Meaning | undefined)[] = ['name', 'plainName', 'surname', 'givenName', 'team'];
const TOTAL = /^(grand )?(totals?|sum|summe|gesamt|average|durchschnitt)\s*(:|\d|$)/i;

/** Captions over people who may not be playing, as `nameWords` spells them. */
const STATUS_CAPTION =
  /^(?:on (?:the )?)?(?:wait(?:ing)? ?list(?:ed)?|reserve list|stand ?by|withdraw(?:n|als)|cancell?(?:ed|ations)|(?:un|not (?:yet )?)(?:paid|confirmed)|late entries|warteliste|nachrucker|abgemeldet|absagen|liste d ?attente|lista d[ei]? ?(?:espera|attesa)|wachtlijst)\b|^(?:paid|confirmed)(?: \d+)?$/;
/** Captions over a part of the field. A team may well be called so. */
const GROUP_CAPTION =
  /^(?:reserves|juniors|seniors|women|ladies|girls|boys|open|(?:u|under) ?\d+)(?: \d+)?$|^(?:section|group|gruppe|groupe|grupo) | (?:section|group|gruppe|players|entries|entrants)$/;

/** The part of a list that holds entries. */
export interface Table {
  /** Empty texts where the list has none. */
  headings: string[];
  rows: Row[];
  warnings: EntryWarning[];
}

/** A row, split at one of the delimiters. */
interface SplitRow extends Row {
  delimiter: string;
}

const filledCells = ({ cells }: Row): string[] => cells.filter((cell) => cell !== '');

/** The cells that hold more than a zero or a dash. */
const meaningfulCells = ({ cells }: Row): string[] => cells.filter((cell) => /[\p{L}1-9]/u.test(cell));

const isNameHeading = (cell = ''): boolean => NAMING.includes(lookUp(cell)?.meaning);

const isKnownHeading = (cell: string): boolean => (lookUp(cell) ?? ratingHeading(cell)) !== undefined;

/** How many known headings a row has, provided that one of them names the entrant. */
function knownHeadings(row: Row, { columns = {} }: ReadEntriesOptions): number {
  const given = Object.values(columns).flatMap((column) => (typeof column === 'string' ? keyOf(column) : []));
  const isGiven = (cell: string): boolean => given.length > 0 && given.includes(keyOf(cell));
  const cells = filledCells(row);
  if (!cells.some((cell) => isGiven(cell) || isNameHeading(cell))) return 0;
  return cells.filter((cell) => isGiven(cell) || isKnownHeading(cell)).length;
}

/** The first rows, split at each delimiter in turn, and the first error that any delimiter caused. */
function firstRows(text: string, options: ReadEntriesOptions): { rows: SplitRow[]; failure?: TournamentError } {
  const rows: SplitRow[] = [];
  let failure: TournamentError | undefined;
  for (const delimiter of options.delimiter ? [options.delimiter] : DELIMITERS) {
    let seen = 0;
    try {
      for (const row of rowsOf(text, delimiter)) {
        if (row.line < (options.headerLine ?? 0)) continue;
        rows.push({ ...row, delimiter });
        if (options.headerLine !== undefined || ++seen > SEARCHED_ROWS) break;
      }
    } catch (error) {
      // A wrong delimiter misreads the quotes. If this is the right delimiter, reading the entries raises the error
      // again.
      if (!(error instanceof TournamentError)) throw error;
      failure ??= error;
    }
  }
  return { rows, failure };
}

/** The first row with the highest merit, or `undefined` if none has any. */
function bestRow(rows: readonly SplitRow[], meritOf: (row: Row) => number): SplitRow | undefined {
  const merits = rows.map(meritOf);
  return rows[merits.indexOf(Math.max(1, ...merits))];
}

/** Whether a row has a name and a rating under these headings. A title such as `Spring Open, 2026` has a year. */
function looksLikeEntry({ cells }: Row, headings: readonly string[]): boolean {
  const hasName = cells.some((cell, index) => /\p{L}/u.test(cell) && isNameHeading(headings[index]));
  const thisYear = new Date().getFullYear();
  const hasRating = cells.some((cell, index) => {
    const rating = ratingHeading(headings[index] ?? '') ? (readRating(cell) ?? 0) : 0;
    return rating >= 100 && (rating < 2015 || rating > thisYear + 2);
  });
  return hasName && hasRating;
}

/** Rows above the headings are skipped as titles, so this checks that they are not entries. */
function checkTitles(header: SplitRow, rows: readonly SplitRow[], options: ReadEntriesOptions): void {
  const above = rows.filter(({ line }) => line < header.line);
  const remedy = { headerLine: header.line };
  const earlier = above.find((row) => knownHeadings(row, options) > 0 && above.some(({ line }) => line > row.line));
  if (earlier) {
    // `Name;Spring Open` may be a title. But real headings have entries under them, which the remedy would lose.
    const mayBeTitle = filledCells(earlier).length > 1 && above.every((row) => knownHeadings(row, options) <= 1);
    const problem = `these are headings, and so are those on line ${earlier.line}.`;
    refuseLine(header.line, `${problem} Put all entries under one row of headings.`, mayBeTitle ? remedy : undefined);
  }
  const entry = above.find((row) => row.delimiter === header.delimiter && looksLikeEntry(row, header.cells));
  if (entry) {
    refuseLine(
      entry.line,
      `this entry is above the headings on line ${header.line}. Move the headings to the top, unless this line is a title.`,
      remedy,
    );
  }
}

/** The delimiter and the headings. Entries start after `line`, which is 0 for a list without headings. */
function findHeader(text: string, options: ReadEntriesOptions): SplitRow {
  const { headerLine } = options;
  const { rows, failure } = firstRows(text, options);
  if (headerLine !== undefined) {
    const possible = rows.filter(({ line }) => headerLine === 0 || line === headerLine);
    const row = bestRow(possible, (it) => it.cells.length + knownHeadings(it, options));
    if (row) return headerLine === 0 ? { ...row, line: 0, cells: row.cells.map(() => '') } : row;
  } else {
    const hasFideIds = ({ cells }: Row): boolean =>
      cells.some((cell) => lookUp(cell)?.meaning === 'fideId' || keyOf(cell) === 'fide');
    const header =
      bestRow(rows, (row) => knownHeadings(row, options)) ??
      bestRow(rows, (row) => (hasFideIds(row) ? row.cells.filter(isKnownHeading).length : 0));
    if (header) {
      checkTitles(header, rows, options);
      return header;
    }
    // A list that has only FIDE ids, one on each line, needs no heading.
    if (rows.length > 0 && rows.every(({ cells }) => /^\d{5,10}$/.test(cells.join()))) {
      return { delimiter: '\t', line: 0, cells: ['FIDE ID'] };
    }
  }
  if (failure) throw failure;
  if (headerLine) refuseLine(headerLine, 'the headings should be here, but no row starts on this line.');
  const [first = ''] = text.trim().split('\n', 1);
  if (first === '') refuseList('The list is empty.');
  return refuseList(
    `No line has a heading for the names, such as Name, Surname or Team; the list begins ${quote(first)}. ` +
      'Add the headings, with commas, semicolons or tabs between them, or say which column holds the name.',
    undefined,
    { headerLine: 0, columns: { name: 1 } },
  );
}

/** Why a row can safely be skipped, or `undefined` if it may be an entry. */
function reasonToSkip(row: Row, headings: readonly string[]): string | undefined {
  const filled = filledCells(row);
  const [first = ''] = filled;
  if (meaningfulCells(row).length === 0) return 'names nobody';
  if (filled.length === 1 && /^(#|\/\/)\s*\D/.test(first)) return 'is a comment';
  if (filled.length === 1 && /https?:\/\/|chess-results/i.test(first)) return 'names a website';
  if (TOTAL.test(first) && filled.slice(1).every((cell) => !/\p{L}/u.test(cell))) return 'is a total';
  const repeatsHeadings = row.cells.every(
    (cell, index) => cell.toLowerCase() === (headings[index] ?? '').toLowerCase(),
  );
  return repeatsHeadings ? 'repeats the headings' : undefined;
}

/** Refuses a second row of headings, since the rows under it would be read with the wrong columns. */
function checkIsNoHeader(row: Row, { cells: headings }: SplitRow): void {
  const filled = filledCells(row);
  if (filled.some((cell) => /\d{3}/.test(cell))) return;
  const count = knownHeadings(row, {});
  // One known word is not enough, since Player and Last are also surnames.
  const namesAgain = count > 0 && filled.some((cell) => headings.includes(cell) && isNameHeading(cell));
  if (namesAgain || (count >= 2 && count > filled.length / 2)) {
    refuseLine(row.line, 'these headings differ from the ones above. Put all entries under one row of headings.');
  }
}

/** Two stray quotes on different lines make one cell of all that lies between them. */
function checkIsOneRow({ line, cells }: Row, { delimiter, cells: headings }: SplitRow): void {
  const index = cells.findIndex((cell) => cell.includes('\n') && cell.includes(delimiter));
  if (index < 0) return;
  const lines = cells.join(delimiter).split('\n');
  const isWholeRow = (text: string): boolean => text.split(delimiter).length === headings.length;
  // An unknown column may hold addresses of several lines, so more evidence is needed there.
  const hidesEntry = isKnownHeading(headings[index] ?? '')
    ? lines.slice(1).some(isWholeRow)
    : headings.length > 2 && lines.every(isWholeRow);
  if (hidesEntry) {
    refuseLine(
      line,
      `a quote opens and closes only on line ${line + lines.length - 1}, which hides an entry. Remove both.`,
    );
  }
}

/** A row with another delimiter than the headings would be read as one long name. */
function checkDelimiter(row: Row, { delimiter, cells: headings }: SplitRow): void {
  const [cell = '', other] = meaningfulCells(row);
  if (other === undefined && headings.length > 1 && /[\t;]/.test(cell) && !cell.includes(delimiter)) {
    refuseLine(row.line, `its cells are not separated by ${quote(delimiter)}, as those of the headings are.`);
  }
}

/** A caption must not become a player. `standsApart` says that the lines around the row mark it as one. */
function checkIsNoCaption(row: Row, meanings: readonly (Meaning | undefined)[], standsApart: boolean): void {
  const cells = meaningfulCells(row);
  const isLone = cells.length === 1;
  const index = row.cells.findIndex((cell, at) => cells.includes(cell) && (isLone || NAMING.includes(meanings[at])));
  const cell = row.cells[index] ?? '';
  const words = nameWords(cell.slice(0, LONGEST_HEADING)).join(' ');
  const isTeam = meanings[index] === 'team';
  const isCaption = isLone
    ? standsApart || cell.endsWith(':') || STATUS_CAPTION.test(words) || (!isTeam && GROUP_CAPTION.test(words))
    : !isTeam && STATUS_CAPTION.test(words);
  if (isCaption) {
    refuseLine(
      row.line,
      `${quote(cell)} looks like a caption, and not an entry. Delete it, with the rows under it if they do not play.`,
    );
  }
}

/**
 * If most rows have more than a name, a name alone is either an unrated player or a caption. Only a person can tell
 * which.
 */
function namesAlone(rows: readonly Row[]): EntryWarning[] {
  const lone = rows.filter((row) => meaningfulCells(row).length === 1);
  if (lone.length > rows.length / 2) return [];
  return lone.flatMap((row) => {
    const [cell = ''] = meaningfulCells(row);
    const message = `Line ${row.line} has only ${quote(cell)}, which is entered. Delete the row if it is a caption.`;
    return /\p{L}/u.test(cell) ? { code: 'name-only', line: row.line, message } : [];
  });
}

/** Whether a row above the headings fills the column of names and another, as an entry does and a title seldom does. */
function mayBeEntry(row: Row, header: Row): boolean {
  const hasName = row.cells.some((cell, index) => /\p{L}/u.test(cell) && isNameHeading(header.cells[index]));
  return hasName && filledCells(row).length >= Math.min(2, filledCells(header).length);
}

/** Reads the headings and the entries. Any rows above the headings are titles. */
export function readTable(given: string, options: ReadEntriesOptions): Table {
  const text = withPlainLines(given);
  const header = findHeader(text, options);
  const rows: Row[] = [];
  const warnings: EntryWarning[] = [];
  const leaveOut = ({ line }: Row, why: string): void => {
    warnings.push({ code: 'ignored', line, message: `Line ${line} ${why}, and is left out.` });
  };
  const repeatedHeadings = new Set<number>();
  for (const row of rowsOf(text, header.delimiter)) {
    const { line } = row;
    if (line < header.line && !options.headerLine && mayBeEntry(row, header)) leaveOut(row, 'is above the headings');
    if (line <= header.line) continue;
    const other = reasonToSkip(row, header.cells);
    if (other) leaveOut(row, other);
    else rows.push(row);
    if (other === 'repeats the headings') repeatedHeadings.add(line);
    if (rows.length + warnings.length > MAX_ROWS) refuseSize(`a list has at most ${MAX_ROWS} rows.`, line);
  }

  // A lone cell after an empty line is a caption if headings follow it, or entries that all have more than a name.
  const followsGap = (row: Row, index: number): boolean => row.line > (rows[index - 1] ?? row).line + 1;
  const onlyCaptionsStandApart = rows.every((row, index) => followsGap(row, index) === (filledCells(row).length === 1));
  const meanings = header.cells.map((heading) => lookUp(heading)?.meaning);
  rows.forEach((row, index) => {
    const headsEntries = repeatedHeadings.has(row.line + 1) || (onlyCaptionsStandApart && index < rows.length - 1);
    checkIsNoHeader(row, header);
    checkIsOneRow(row, header);
    checkDelimiter(row, header);
    checkIsNoCaption(row, meanings, header.cells.length > 1 && followsGap(row, index) && headsEntries);
  });
  return { headings: header.cells, rows, warnings: [...warnings, ...namesAlone(rows)] };
}
