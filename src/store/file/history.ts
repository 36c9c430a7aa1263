// The lines of a file's history. Each starts with a comma and its revision, and they are in order of revision.
import { compact } from '../../core/index.js';
import type { AnyChange, AnyPatch, AnySnapshot, Rewrite } from '../events.js';
import type { TournamentSummary } from '../types.js';

export const NEWLINE = 10;
export const LINE_START = ',{"revision":';

/**
 * One line of the history. It is either an update, which has one line so that it is stored atomically, or a base, which
 * has no changes.
 */
export interface Entry extends Partial<Pick<AnyChange, 'time' | 'actor' | 'update' | 'idempotencyKey'>> {
  /** The revision after its last change. */
  readonly revision: number;
  /** A snapshot from which the later entries continue. */
  readonly base?: AnySnapshot;
  readonly changes: readonly AnyPatch[];
  /** The summary after its last change, for `list`. */
  readonly summary?: TournamentSummary;
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Refuses bytes that are not UTF-8, and skips a byte-order mark. */
export const textOf = (bytes: Buffer): string => new TextDecoder('utf-8', { fatal: true }).decode(bytes);

export function isSummary(value: unknown): value is TournamentSummary {
  if (!isObject(value)) return false;
  const { id, isComplete, players, rounds, currentRound, revision } = value;
  const counts = [players, rounds, currentRound, revision];
  return typeof id === 'string' && typeof isComplete === 'boolean' && counts.every(Number.isInteger);
}

/** Checks the outline only, since `apply` checks the changes. In format 2 a base has no list of changes. */
export function readEntry(value: unknown): Entry {
  const entry = Object(value) as Record<string, unknown>;
  const changes = isObject(entry.base) ? [] : entry.changes;
  if (Array.isArray(changes) && changes.every(isObject)) {
    const revision = changes.at(-1)?.revision ?? entry.revision;
    if (Number.isInteger(revision)) return { ...entry, revision, changes } as unknown as Entry;
  }
  throw new Error('Its history has an entry that is neither an update nor a base.');
}

/**
 * Writes an entry as a line. The order of the keys lets a reader find its revision, kind, idempotency key and summary
 * without parsing it all.
 */
export function lineOf({ revision, base, idempotencyKey, summary, ...rest }: Entry): Buffer {
  return Buffer.from(`,${JSON.stringify({ revision, base, idempotencyKey, ...rest, summary })}\n`);
}

export function lineOfUpdate(stored: readonly AnyChange[], summary: TournamentSummary): Buffer {
  const { time, actor, update, idempotencyKey } = stored[0] as AnyChange;
  const withoutStamp = { time: undefined, actor: undefined, update: undefined, idempotencyKey: undefined };
  // The edits come early, because they matter most to someone who corrects the file by hand.
  const changes = stored.map(({ revision, action, edits, ...rest }) => ({
    revision,
    action,
    edits,
    ...rest,
    ...withoutStamp,
  })) as AnyPatch[];
  return lineOf({ revision: summary.revision, time, actor, update, idempotencyKey, changes, summary });
}

/** Each line from `start` on, with its newline. */
export function* linesIn(lines: Buffer, start = 0): Generator<Buffer> {
  for (let end; (end = lines.indexOf(NEWLINE, start) + 1) > 0; start = end) yield lines.subarray(start, end);
}

const entryOn = (line: Buffer): Entry => readEntry(JSON.parse(textOf(line.subarray(1))));

export function patchesIn(lines: Buffer): AnyPatch[] {
  if (lines.length > 0 && lines.toString('latin1', 0, 1) !== ',') throw new Error('Its history lacks a comma.');
  return (JSON.parse(`[${textOf(lines.subarray(1))}]`) as unknown[]).flatMap((entry) => readEntry(entry).changes);
}

/** The summary of the last entry, if `bytes` reach back to it. */
export function lastSummaryIn(bytes: Buffer): TournamentSummary | undefined {
  const start = bytes.lastIndexOf(',"summary":');
  if (start < 0) return undefined;
  const { summary } = JSON.parse(`{${textOf(bytes.subarray(start + 1))}`) as Entry;
  if (!isSummary(summary)) throw new Error('The last entry of its history lacks a summary.');
  return summary;
}

/** Reads a line's revision and kind without parsing it. */
function peek(lines: Buffer, start = 0): { revision: number; isBase: boolean } {
  const [, revision, base] = /^.\{"revision":(\d+),("base")?/.exec(lines.toString('latin1', start, start + 40)) ?? [];
  if (revision === undefined) throw new Error('A line of its history does not start with a revision.');
  return { revision: Number(revision), isBase: base !== undefined };
}

/** Where the first line after `revision` starts, by bisection. */
function startAfter(lines: Buffer, revision: number): number {
  let low = 0;
  let high = lines.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const start = middle === 0 ? 0 : lines.lastIndexOf(NEWLINE, middle - 1) + 1;
    if (peek(lines, start).revision > revision) high = start;
    else low = lines.indexOf(NEWLINE, middle) + 1 || high;
  }
  return low;
}

export function changesAfter(lines: Buffer, since: number, limit: number): AnyChange[] {
  const found: AnyChange[] = [];
  for (const line of linesIn(lines, startAfter(lines, since))) {
    if (found.length >= limit) break;
    if (peek(line).isBase) continue;
    // The command line's earlier files recorded neither a time nor a token.
    const {
      revision,
      changes,
      time = new Date(0).toISOString(),
      actor,
      update = String(revision),
      idempotencyKey,
    } = entryOn(line);
    const stamp = compact({ time, actor, update, idempotencyKey });
    for (const change of changes) if (change.revision > since) found.push({ ...change, ...stamp });
  }
  return found.slice(0, limit);
}

/** The latest base that is not after `revision`. */
export function baseAt(lines: Buffer, revision: number): AnySnapshot | undefined {
  const line = [...linesIn(lines.subarray(0, startAfter(lines, revision)))].findLast((it) => peek(it).isBase);
  return line && entryOn(line).base;
}

export function rewritten(lines: Buffer, rewrite: Rewrite | undefined): Buffer {
  if (rewrite === undefined) return lines;
  const entryAfter = (entry: Entry): Entry => ({
    ...entry,
    base: entry.base && rewrite.snapshot(entry.base),
    changes: entry.changes.map((change) => rewrite.change(change)),
  });
  return Buffer.concat(Array.from(linesIn(lines), (line) => lineOf(entryAfter(entryOn(line)))));
}

const KEY_FIELD = ',"idempotencyKey":';
const QUOTE = 34;
const BACKSLASH = 92;

/** The index just past the JSON string whose opening quotation mark is at `start`. */
function endOfText(bytes: Buffer, start: number): number {
  let at = start + 1;
  while (at < bytes.length && bytes[at] !== QUOTE) at += bytes[at] === BACKSLASH ? 2 : 1;
  return at + 1;
}

/** Where the line of each idempotency key starts. It reads no more of a line than the key. */
export function keysIn(lines: Buffer): Map<string, number> {
  const starts = new Map<string, number>();
  for (let at = lines.indexOf(KEY_FIELD); at >= 0; at = lines.indexOf(KEY_FIELD, at + 1)) {
    const start = lines.lastIndexOf(NEWLINE, at) + 1;
    // If it appears later in the line, it is part of an application's own data.
    if (lines.indexOf(',', start + 1) !== at) continue;
    const key = at + KEY_FIELD.length;
    starts.set(JSON.parse(lines.toString('utf8', key, endOfText(lines, key))) as string, start);
  }
  return starts;
}

/** The revision of the first change on the line that starts here. */
export const firstRevisionAt = (lines: Buffer, start: number): number | undefined =>
  entryOn(lines.subarray(start, lines.indexOf(NEWLINE, start))).changes[0]?.revision;
