import { asRecord, MAX_BYTES, quote, TournamentError } from '../../core/index.js';
import { NOTE_KEYWORDS, NOTE_PREFIX, recordCode, type NoteKeyword } from '../codes.js';
import { MAX_LINES, maxEntries } from '../layout.js';
import { Journal, Line } from './line.js';

const INDENTED_PLAYER = /^\s+001\s/;

/** A file's lines, sorted by their record codes. */
export class Records {
  readonly journal = new Journal();
  /** The lines that mean nothing to the reader: comments, rulers, and headers that the model has no place for. */
  readonly unread: Line[] = [];
  readonly #byCode = new Map<string, Line[]>();
  readonly #maxEntries: number;
  #entries = 0;

  constructor(text: unknown) {
    if (typeof text !== 'string') {
      throw new TournamentError('invalid-argument', `A TRF is read from its text, not from ${quote(text)}.`);
    }
    if (text.length > MAX_BYTES) {
      throw new TournamentError('limit-exceeded', `A TRF may be at most ${MAX_BYTES / 2 ** 20} MiB long.`);
    }
    this.#maxEntries = maxEntries(text.length);
    const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/, MAX_LINES + 1);
    if (lines.length > MAX_LINES)
      throw new TournamentError('limit-exceeded', `A TRF may have at most ${MAX_LINES} lines.`);
    for (const [index, line] of lines.entries()) this.#add(line.trimEnd(), index + 1);
  }

  /** The lines with any of these codes, in the file's order. */
  all(...codes: string[]): Line[] {
    return codes.flatMap((code) => this.#byCode.get(code) ?? []).sort((a, b) => a.number - b.number);
  }

  /** The last line that gives one of these headers a value. */
  header(...codes: string[]): Line | undefined {
    return this.all(...codes).findLast((line) => line.value !== '');
  }

  /** Calls `read` with the JSON of each note that has this keyword. Any error is reported at the note's line. */
  notes<T>(keyword: NoteKeyword, read: (data: Record<string, unknown>, line: Line) => T): T[] {
    return this.all(keyword).map((line) => {
      try {
        return read(asRecord(JSON.parse(line.text.slice(keyword.length)), 'A note'), line);
      } catch (error) {
        if (!(error instanceof TournamentError || error instanceof SyntaxError)) throw error;
        const problem = error.message.replace(/\.$/, '');
        return line.fail(keyword.length + 2, `the ${keyword} note is damaged (${problem}); restore it or delete it`);
      }
    });
  }

  /** Counts the entries that a range or blank rounds expand to, so that a short file cannot cause endless work. */
  expand(line: Line, entries: number): void {
    this.#entries += entries;
    if (this.#entries <= this.#maxEntries) return;
    line.exceed(`the file's ranges and blank rounds stand for over ${this.#maxEntries} entries`);
  }

  /** Starts that count again, for a step that may be repeated. */
  recount(): void {
    this.#entries = 0;
  }

  #add(text: string, number: number): void {
    if (text === '') return;
    const indent = text.startsWith(NOTE_PREFIX) ? NOTE_PREFIX.length : 0;
    const content = text.slice(indent);
    const keyword = indent > 0 ? NOTE_KEYWORDS.find((word) => content.startsWith(`${word} `)) : undefined;
    const code = keyword ?? recordCode(content);
    if (code === undefined) {
      const line = new Line(text, number, this.journal);
      if (INDENTED_PLAYER.test(text)) line.fail(1, 'a player record must begin in the first column');
      this.unread.push(line);
      return;
    }
    const lines = this.#byCode.get(code) ?? [];
    lines.push(new Line(content, number, this.journal, indent));
    this.#byCode.set(code, lines);
  }
}
