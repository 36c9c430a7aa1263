// Reads FIDE's rating list, which has some two million lines and is never held whole. Its fields are in fixed columns,
// which have moved over the years, and each starts under its heading.
import { compact, quote, refuse, TournamentError } from '../../core/index.js';
import { sexOf, titlesIn } from '../../text/people.js';
import type { Rate } from '../time-control.js';
import type { FideEntry, FideListText, ListedRating } from './types.js';

/** Where a field stands in a line, as `slice` takes it. */
type Span = readonly [start: number, end: number];

const NOWHERE: Span = [0, 0];

const HEADER = /^ID Number +Name +Fed +Sex +Tit /i;
/** In a list with only one rating, that column's heading is the month, such as `JAN26`. */
const MONTH = /^[a-z]{3}\d\d$/;

function invalidList(problem: string, line?: number): never {
  const message = line === undefined ? problem : `Line ${line} of the rating list: ${problem}`;
  throw new TournamentError('invalid-rating-list', message, line === undefined ? {} : { line });
}

const isHeader = (line: string): boolean => HEADER.test(line);

/** The columns of one list. */
export class Layout {
  readonly id: Span;
  readonly name: Span;
  readonly #spans = new Map<string, Span>();
  readonly #ratings: readonly [Rate, rating: string, k: string][];

  /** If the list has only one rating, it is assumed to be the one for `rate`. */
  constructor(header: string, rate: Rate, number: number) {
    // If the lines arrive without their line feeds, as from `readline`, they run into the heading.
    if (/ Flag *\S/i.test(header.replace('\r', '')))
      invalidList('it does not end after "Flag". Pass the text with its line feeds.', number);
    const headings = [...header.toLowerCase().matchAll(/id number|\S+/g)];
    headings.forEach(({ 0: heading, index }, place) => {
      this.#spans.set(MONTH.test(heading) ? 'rating' : heading, [index, headings[place + 1]?.index ?? Infinity]);
    });
    this.id = this.#span('id number');
    this.name = this.#span('name');
    if (!this.#spans.has('rating') && !this.#spans.has('srtng')) {
      invalidList('the heading has no rating, neither SRtng nor a month such as JAN26.', number);
    }
    this.#ratings = this.#spans.has('rating')
      ? [[rate, 'rating', 'k']]
      : [
          ['standard', 'srtng', 'sk'],
          ['rapid', 'rrtng', 'rk'],
          ['blitz', 'brtng', 'bk'],
        ];
  }

  /** Parses and validates one line. It is called only for the lines that are wanted. */
  read(line: string, number: number): FideEntry {
    const text = (heading: string): string | undefined => line.slice(...this.#span(heading)).trim() || undefined;
    const checked = (heading: string, form: RegExp): string | undefined => {
      const value = text(heading);
      if (value === undefined || form.test(value)) return value;
      const problem = `${quote(value)} does not belong under ${quote(heading)}, so the columns have shifted.`;
      return invalidList(`${problem} Use the file as FIDE publishes it.`, number);
    };
    const whole = (heading: string, form: RegExp): number | undefined => Number(checked(heading, form)) || undefined;
    const ratingIn = (rating: string, k: string): ListedRating | undefined => {
      const value = whole(rating, /^(0|\d{4})$/);
      return value === undefined ? undefined : compact({ rating: value, k: whole(k, /^\d\d?$/) });
    };

    const federation = checked('fed', /^[a-z]{3}$/i)?.toUpperCase();
    const sex = sexOf(checked('sex', /^[MF]$/i));
    const [openTitle] = titlesIn(text('tit'));
    const [womenTitle] = titlesIn(text('wtit'));
    const title = openTitle ?? womenTitle;
    // An unrated player's line may end after the sex. A line that ends earlier was cut off, and may have lost a rating.
    if (federation === undefined && sex === undefined) invalidList('it is cut off. Download the list again.', number);
    return compact({
      fideId: checked('id number', /^\d+$/) ?? '',
      // A copy, since a slice would keep the whole piece of the file in memory.
      name: (text('name') ?? '').split('').join(''),
      federation,
      sex,
      title,
      womenTitle: womenTitle === title ? undefined : womenTitle,
      birthYear: whole('b-day', /^\d{1,4}$/),
      inactive: /i/i.test(text('flag') ?? '') || undefined,
      ...Object.fromEntries(this.#ratings.map(([rate, rating, k]) => [rate, ratingIn(rating, k)])),
    });
  }

  #span(heading: string): Span {
    return this.#spans.get(heading) ?? NOWHERE;
  }
}

/** FIDE's lines have 162 characters. */
const MAX_LINE_LENGTH = 1000;
/** How many lines may come before the heading, such as a title that somebody typed. */
const MAX_LINES_ABOVE = 10;
/** A byte-order mark, decoded as UTF-8 or as Latin-1. */
const BYTE_ORDER_MARK = /^(?:\uFEFF|\xEF\xBB\xBF)/;

function refuseFile(start: string): never {
  if (start.startsWith('PK')) invalidList('The rating list is still a ZIP file. Unpack it first.');
  if (start.startsWith('<')) invalidList('The rating list is in XML. Download the one in TXT format.');
  if (start.includes('\0')) invalidList('The rating list was saved as UTF-16. Use the file as FIDE publishes it.');
  return invalidList(
    'This is not FIDE\'s rating list in TXT format, whose first line starts "ID Number", "Name", "Fed".',
  );
}

function piecesOf(text: FideListText): Iterable<unknown> | AsyncIterable<unknown> {
  if (typeof text === 'string') return [text];
  const iterable = Symbol.iterator in Object(text) || Symbol.asyncIterator in Object(text);
  return iterable ? text : refuse(text, 'The rating list', 'text, or a stream of text');
}

/** Calls `visit` for each line below the heading. For speed, it awaits each piece of the text and not each line. */
export async function scanList(
  text: FideListText,
  rate: Rate,
  visit: (line: string, layout: Layout, number: number) => void,
): Promise<void> {
  let layout: Layout | undefined;
  let number = 0;
  let firstLine = '';
  let unfinished = '';

  const take = (line: string): void => {
    number++;
    if (layout) {
      visit(line, layout, number);
      return;
    }
    const clean = line.replace(BYTE_ORDER_MARK, '');
    firstLine ||= clean.trim();
    if (isHeader(clean)) layout = new Layout(clean, rate, number);
    else if (number > MAX_LINES_ABOVE) refuseFile(firstLine);
  };

  for await (const piece of piecesOf(text)) {
    if (typeof piece !== 'string')
      refuse(piece, 'Each piece of the rating list', "text: give the stream an encoding, such as 'latin1'");
    let start = 0;
    for (let end = piece.indexOf('\n'); end >= 0; end = piece.indexOf('\n', start)) {
      take(unfinished + piece.slice(start, end));
      unfinished = '';
      start = end + 1;
    }
    unfinished += piece.slice(start);
    if (unfinished.length > MAX_LINE_LENGTH) refuseLongLine(unfinished, number + 1, layout !== undefined);
  }
  take(unfinished);
  if (!layout) refuseFile(firstLine);
}

function refuseLongLine(line: string, number: number, belowHeading: boolean): never {
  if (!belowHeading && !isHeader(line.replace(BYTE_ORDER_MARK, ''))) refuseFile(line);
  const message = `Line ${number} of the rating list has over ${MAX_LINE_LENGTH} characters. Pass the text with its line feeds, as FIDE publishes it.`;
  throw new TournamentError('limit-exceeded', message, { line: number });
}
