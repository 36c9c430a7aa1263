import { MAX_ROUNDS, quote, TournamentError } from '../../core/index.js';
import { nth, VALUE_COLUMN, type Columns } from '../layout.js';
import type { TrfNotice, TrfWarning } from '../types.js';

/**
 * Collects what the reader reports about a file that opens: warnings, defaults that it assumed and codes that it
 * converted.
 */
export class Journal {
  readonly #warnings = new Map<string, TrfWarning>();
  readonly #notices = new Map<string, TrfNotice>();

  /** In the order of the lines. */
  get warnings(): TrfWarning[] {
    return [...this.#warnings.values()].sort((a, b) => a.line - b.line);
  }

  get notices(): TrfNotice[] {
    return [...this.#notices.values()];
  }

  warn(code: TrfWarning['code'], line: number, problem: string): void {
    const message = `Line ${line}: ${problem}.`;
    this.#warnings.set(message, { code, line, message });
  }

  /** Records that the file does not state `what`, and what was assumed instead. */
  assume(what: string, taken: string): void {
    const message = `The file does not state ${what}: ${taken}.`;
    this.#notices.set(message, { kind: 'default', lines: [], message });
  }

  /** Records a conversion. All the lines with the same conversion share one notice. */
  convert(line: number, written: string, meaning: string): void {
    const message = `${written} is read as ${meaning}.`;
    const notice = this.#notices.get(message) ?? { kind: 'conversion', lines: [], message };
    if (notice.lines.at(-1) !== line) notice.lines.push(line);
    this.#notices.set(message, notice);
  }
}

const SURROGATE = /[\ud800-\udfff]/;
const NOT_ASCII = /[^ -~]/;
/** Twice the length of a list of all possible starting numbers. */
const MAX_COLUMNS = 100_000;

/** One line of a file. Its columns count characters, and its errors name the line and the column. */
export class Line {
  #columns: string | readonly string[] | undefined;

  /** `indent` is the length of any prefix before the record, as in a note. */
  constructor(
    readonly text: string,
    readonly number: number,
    private readonly journal: Journal,
    private readonly indent = 0,
  ) {}

  /** Free text is never taken apart, so it may be of any length. */
  get #characters(): string | readonly string[] {
    if (this.text.length > MAX_COLUMNS) this.exceed(`a record has at most ${MAX_COLUMNS} columns`);
    return (this.#columns ??= SURROGATE.test(this.text) ? Array.from(this.text) : this.text);
  }

  get length(): number {
    return this.#characters.length;
  }

  /** Whether the record stands in a note, unseen by other programs. */
  get isNote(): boolean {
    return this.indent > 0;
  }

  /** What follows a header's code. */
  get value(): string {
    return this.text.slice(3).trim();
  }

  fail(column: number, problem: string): never {
    const place = { line: this.number, column: column + this.indent };
    throw new TournamentError('invalid-trf', `Line ${place.line}, column ${place.column}: ${problem}.`, place);
  }

  exceed(limit: string): never {
    throw new TournamentError('limit-exceeded', `Line ${this.number}: ${limit}.`, { line: this.number });
  }

  warn(code: TrfWarning['code'], problem: string): void {
    this.journal.warn(code, this.number, problem);
  }

  /** Notes that something on this line is read as something else. */
  convert(written: string, meaning: string): void {
    this.journal.convert(this.number, written, meaning);
  }

  slice(from: number, to: number): string {
    const part = this.#characters.slice(from - 1, to);
    return typeof part === 'string' ? part : part.join('');
  }

  isBlank(column: number): boolean {
    const character = this.#characters[column - 1] ?? ' ';
    return character === ' ' || character.trim() === '';
  }

  /** The field's text without the blanks around it. */
  read({ from, to }: Columns): string {
    return this.slice(from, to).trim();
  }

  /** Refuses the field's text, and says what belongs there. */
  reject(field: Columns, expected: string): never {
    const found = this.read(field);
    this.fail(field.from, `the ${field.name} must be ${expected}, not ${found === '' ? 'blank' : quote(found)}`);
  }

  integer(field: Columns): number | undefined {
    return this.#numeric(field, /^\d{1,9}$/, 'a whole number');
  }

  /** Takes a decimal comma too: no field is wide enough for a separator of thousands. */
  decimal(field: Columns): number | undefined {
    return this.#numeric(field, /^[-+]?(\d{1,6}([.,]\d{0,6})?|[.,]\d{1,6})$/, 'a number such as 1.5');
  }

  /** A whole number from 1 to `most`, which must be there. */
  count(field: Columns, most: number): number {
    const value = this.integer(field) ?? 0;
    return value >= 1 && value <= most ? value : this.reject(field, `from 1 to ${most}`);
  }

  round(field: Columns): number {
    return this.count(field, MAX_ROUNDS);
  }

  /** Every repetition that begins within the line. */
  repeats(first: Columns, what = 'rounds'): Columns[] {
    const count = Math.max(0, Math.floor((this.length - first.from) / first.step) + 1);
    if (count > MAX_ROUNDS) this.fail(nth(first, MAX_ROUNDS).from, `an event has at most ${MAX_ROUNDS} ${what}`);
    const fields: Columns[] = [];
    while (fields.length < count) fields.push(nth(first, fields.length));
    return fields;
  }

  /**
   * Splits the line into words from a column on. Lists are read this way, because programs and people space them
   * freely.
   */
  words(name: string, from = VALUE_COLUMN - 1, separator = /[\s,]/): Columns[] {
    const fields: Columns[] = [];
    const isSeparator = (column: number): boolean => separator.test(this.#characters[column - 1] ?? ' ');
    for (let column = from; column <= this.length; column++) {
      if (isSeparator(column)) continue;
      const start = column;
      while (!isSeparator(column + 1)) column++;
      fields.push({ name, from: start, to: column, step: 0 });
    }
    return fields;
  }

  /**
   * Returns this line with the columns after `name` moved back into place. They shift if the writer padded the name by
   * bytes or UTF-16 units, if an editor decomposed its accents, or if a wrong decoding turned several letters into one
   * `\ufffd`. `fits` tests whether the columns are in place.
   */
  realigned(name: Columns, fits: (line: Line) => boolean): Line {
    const written = this.slice(name.from, name.to);
    if (!NOT_ASCII.test(written) || fits(this)) return this;
    const encoder = new TextEncoder();
    const candidates = [
      this.#repadded(name, (character) => encoder.encode(character).length),
      this.#repadded(name, (character) => character.length),
      this.text.normalize('NFC'),
      ...Array.from({ length: written.split('\ufffd').length * 2 - 2 }, (_, index) => this.#widened(name, index + 1)),
    ];
    return candidates.map((text) => new Line(text, this.number, this.journal, this.indent)).find(fits) ?? this;
  }

  #repadded(name: Columns, sizeOf: (character: string) => number): string {
    let last = name.from - 1;
    for (let size = last; size < name.to; last++) size += sizeOf(this.#characters[last] ?? ' ');
    return this.slice(1, last) + ' '.repeat(name.to - last) + this.slice(last + 1, this.length);
  }

  #widened(name: Columns, blanks: number): string {
    return this.slice(1, name.to - blanks) + ' '.repeat(blanks) + this.slice(name.to - blanks + 1, this.length);
  }

  /** Whether a number goes on beyond the edge of its field. */
  #spills(inside: number, outside: number): boolean {
    if (outside <= 3 || this.isBlank(outside) || this.isBlank(inside)) return false;
    return /[\d.]/.test(this.#characters[outside - 1] ?? '');
  }

  #numeric(field: Columns, form: RegExp, expected: string): number | undefined {
    const text = this.read(field);
    if (text === '') return undefined;
    if (!form.test(text)) this.reject(field, expected);
    if (this.#spills(field.from, field.from - 1) || this.#spills(field.to, field.to + 1)) {
      this.fail(field.from, `the ${field.name} must stand within columns ${field.from} to ${field.to}`);
    }
    return Number(text.replace(',', '.')) + 0;
  }
}
