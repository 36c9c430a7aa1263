import { printable } from '../core/index.js';
import { isolatedWithin } from '../reports/render/cells.js';
import { EXIT } from './failure.js';

const PROGRESS_INTERVAL_MS = 250;
export const CLEAR_LINE = '\r\x1b[K';

/**
 * Makes a line of users' text safe to print: control characters become spaces, and right-to-left names stay on their own
 * side of a pairing.
 */
const shown = (line: string): string =>
  printable(line)
    .split(' - ')
    .map((side) => isolatedWithin(side))
    .join(' - ');

export const printableLines = (text: string): string => text.split('\n').map(shown).join('\n');

/** Joins lines for standard output. A line break inside a name does not start a new line. */
export const lines = (texts: readonly string[]): string => texts.map((text) => `${shown(text)}\n`).join('');

/** Quotes a text as one argument of a command line. */
export function shellWord(text: string): string {
  if (/^[\p{L}\p{N}_./\\:@+-]+$/u.test(text)) return text;
  // Double quotes also work on Windows, but a shell still interprets these characters inside them.
  return /["$`!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

/** An event's file, or one section of the competition in it. */
export type Target = string | { path: string; section: string };

export const pathOf = (target: Target): string => (typeof target === 'string' ? target : target.path);

/** Builds a command line for an event or a section, quoted for a shell. */
export function commandLine(name: string, target: Target, rest = ''): string {
  const section = typeof target === 'string' ? '' : `--section ${shellWord(target.section)}`;
  return ['wallchart', name, shellWord(pathOf(target)), rest, section].filter(Boolean).join(' ');
}

/** The length at which the lines of a help text are broken. */
export const HELP_WIDTH = 110;

/** Breaks a text at spaces into lines of at most `width` characters. */
export const wrapped = (text: string, width = HELP_WIDTH): string =>
  text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n').trimEnd();

/** Indented JSON. */
export const json = (data: unknown): string => `${JSON.stringify(data, undefined, 2)}\n`;

/** Writes to standard output. Node takes a while to set that up, so nothing touches it before it is needed. */
export function print(text: string): void {
  if (process.stdout.listenerCount('error') === 0) {
    process.stdout.on('error', (error: NodeJS.ErrnoException) => {
      // It is not a failure if the reader closes the pipe early, as `head` does.
      if (error.code === 'EPIPE') return;
      complain(`Cannot write to standard output: ${error.message}`);
      process.exit(EXIT.file);
    });
  }
  process.stdout.write(text);
}

/** Writes a message to standard error. */
export function complain(message: string): void {
  // A closed standard error must not stop the work.
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => undefined);
  process.stderr.write(`wallchart: ${printableLines(message)}\n`);
}

/**
 * Runs `work`, which reports its progress through `show`. If it is slow and standard error is a terminal, the progress
 * appears on one line.
 */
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
