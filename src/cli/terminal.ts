import { printable } from '../reports/render/index.js';

const PROGRESS_INTERVAL_MS = 250;
const CLEAR_LINE = '\r\x1b[K';

/** Text that quotes a file, without the characters that would steer the terminal. */
export const printableLines = (text: string): string => text.split('\n').map(printable).join('\n');

/** Writes a message to standard error. */
export function complain(message: string): void {
  process.stderr.write(`wallchart: ${printableLines(message)}\n`);
}

/** Runs `work`, which says what it is at. If it takes long and standard error is a terminal, that shows on one line. */
export function withProgress<T>(work: (show: (status: string) => void) => T): T {
  const started = performance.now();
  let shownAt = started;
  try {
    return work((status) => {
      if (!process.stderr.isTTY || performance.now() - shownAt < PROGRESS_INTERVAL_MS) return;
      shownAt = performance.now();
      process.stderr.write(`${CLEAR_LINE}${printable(status).slice(1 - (process.stderr.columns || 80))}`);
    });
  } finally {
    if (shownAt !== started) process.stderr.write(CLEAR_LINE);
  }
}
