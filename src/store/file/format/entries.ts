// The lines of a file's history. Each starts with its revision, and they are in order of it.
import type { Patch, TournamentSnapshot } from '../../../core/index.js';
import { withoutErased, type Erasure } from '../../erasure.js';
import type { StoredChange, TournamentSummary } from '../../types.js';
import { isObject, NEWLINE, textOf } from './layout.js';

/** A snapshot from which the later entries go on. */
export interface Base {
  readonly revision: number;
  readonly base: TournamentSnapshot;
}

/** One update, on one line, so that it is stored whole or not at all. */
export interface Update extends Pick<StoredChange, 'time' | 'actor' | 'update'> {
  /** After its last change. */
  readonly revision: number;
  readonly changes: readonly Patch[];
  readonly summary: TournamentSummary;
}

export type Entry = Base | Update;

export function isSummary(value: unknown): value is TournamentSummary {
  if (!isObject(value)) return false;
  const { id, isComplete, players, rounds, currentRound, revision } = value;
  const counts = [players, rounds, currentRound, revision];
  return typeof id === 'string' && typeof isComplete === 'boolean' && counts.every(Number.isInteger);
}

export function checkEntry(entry: unknown): Entry {
  const isEntry =
    isObject(entry) &&
    Number.isInteger(entry.revision) &&
    (isObject(entry.base) || (Array.isArray(entry.changes) && isSummary(entry.summary)));
  if (!isEntry) throw new Error('Its history has an entry that is neither an update nor a base.');
  return entry as unknown as Entry;
}

/** With the comma that joins it to the line before. `encode` takes that off the first. */
export function lineOf(entry: Entry): Buffer {
  const { revision, ...rest } = entry;
  return Buffer.from(`,${JSON.stringify({ revision, ...rest })}\n`);
}

/** Each line from `start` on, with its newline. */
function* linesIn(lines: Buffer, start = 0): Generator<Buffer> {
  for (let end; (end = lines.indexOf(NEWLINE, start) + 1) > 0; start = end) yield lines.subarray(start, end);
}

const entryOn = (line: Buffer): Entry => checkEntry(JSON.parse(textOf(line.subarray(1))));

export const entriesIn = (lines: Buffer): Entry[] =>
  (JSON.parse(`[${textOf(lines.subarray(1))}]`) as unknown[]).map(checkEntry);

const LINE_START = /^.\{"revision":(\d+),("base")?/;

/** What a line is, without parsing it. */
function glance(lines: Buffer, start = 0): { revision: number; isBase: boolean } {
  const [, revision, base] = LINE_START.exec(lines.toString('latin1', start, start + 40)) ?? [];
  if (revision === undefined) throw new Error('A line of its history does not start with a revision.');
  return { revision: Number(revision), isBase: base !== undefined };
}

/** Where the first line after `revision` starts, by bisection. */
function startAfter(lines: Buffer, revision: number): number {
  let [low, high] = [0, lines.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const start = middle === 0 ? 0 : lines.lastIndexOf(NEWLINE, middle - 1) + 1;
    if (glance(lines, start).revision > revision) high = start;
    else low = lines.indexOf(NEWLINE, middle) + 1;
  }
  return low;
}

export function changesAfter(lines: Buffer, since: number, limit: number): StoredChange[] {
  const found: StoredChange[] = [];
  for (const line of linesIn(lines, startAfter(lines, since))) {
    if (found.length >= limit) break;
    if (glance(line).isBase) continue;
    const { changes, time, actor, update } = entryOn(line) as Update;
    const stamp = { time, ...(actor !== undefined && { actor }), update };
    for (const change of changes) if (change.revision > since) found.push({ ...change, ...stamp });
  }
  return found.slice(0, limit);
}

/** The latest base that is not after `revision`. */
export function baseAt(lines: Buffer, revision: number): TournamentSnapshot | undefined {
  const line = [...linesIn(lines.subarray(0, startAfter(lines, revision)))].findLast((it) => glance(it).isBase);
  return line && (entryOn(line) as Base).base;
}

export function withoutErasedLines(lines: Buffer, erasures: readonly Erasure[]): Buffer {
  if (erasures.length === 0) return lines;
  const erase = (entry: Entry): Entry =>
    'base' in entry
      ? { ...entry, base: withoutErased(entry.base, erasures) }
      : { ...entry, changes: withoutErased(entry.changes, erasures) };
  return Buffer.concat(Array.from(linesIn(lines), (line) => lineOf(erase(entryOn(line)))));
}
