import type { TrfNotice, TrfWarning } from '../types.js';

/** What the reader has to tell of a file that opens: its doubts, the defaults that it took, the codes that it converted. */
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

  /** The file does not state `what`. */
  assume(what: string, taken: string): void {
    const message = `The file does not state ${what}: ${taken}.`;
    this.#notices.set(message, { kind: 'default', lines: [], message });
  }

  /** One notice serves all the lines that have the same code. */
  convert(line: number, written: string, meaning: string): void {
    const message = `${written} is read as ${meaning}.`;
    const notice = this.#notices.get(message) ?? { kind: 'conversion', lines: [], message };
    if (notice.lines.at(-1) !== line) notice.lines.push(line);
    this.#notices.set(message, notice);
  }
}
