// An event file is one JSON document: a snapshot with two more keys, and any that an application has added.
//
//   {
//     "wallchartFile": {"format":3,…},        the header, which has the lengths of the next two parts
//     "version": 3, "revision": 1, …          the SNAPSHOT: the event when the file was last written whole
//     "wallchartHistory": [
//    {"revision":0,"base":…}                  the PAST: the entries that led to the snapshot
//   ,{"revision":1,…,"changes":[…],…}
//                                             an empty line
//   ,{"revision":2,…,"changes":[…],…}         the RECENT entries, which a store has added since
//     ]
//   }
//
// This layout lets a reader skip the past, and a writer add a line. The same JSON in any other layout reads the same, only
// more slowly, and so do a plain snapshot and the earlier formats.
import { createHash } from 'node:crypto';
import { isCompetitionSnapshot } from '../../competition/event.js';
import { MAX_BYTES, quote, same, TournamentError } from '../../core/index.js';
import type { Reading } from '../backend.js';
import { openEvent, undoOf, type AnyPatch, type AnySnapshot, type Opener } from '../events.js';
import type { TournamentSummary } from '../types.js';
import {
  isObject,
  isSummary,
  lastSummaryIn,
  LINE_START,
  lineOf,
  linesIn,
  NEWLINE,
  patchesIn,
  readEntry,
  textOf,
} from './history.js';
import { entriesOfUndoList, parseStoreFile, withoutUnfinishedUpdate, type Parsed } from './old-formats.js';

const FORMAT = 3;
const START = '{\n  "wallchartFile": ';
const HISTORY_START = ',\n  "wallchartHistory": [\n';
export const END = Buffer.from('  ]\n}\n');

/** Leaves room for the indentation of the largest snapshot. */
const MAX_SNAPSHOT_BYTES = 2 * MAX_BYTES;
/** Node cannot parse a longer string, and a file that was edited by hand must be parsed whole. */
export const MAX_FILE_BYTES = 500 * 2 ** 20;
/** Enough for the header, and for most summaries. */
const PEEK_BYTES = 1024;

/** The bytes of a file, or of a copy in memory. */
export interface Source {
  readonly size: number;
  read(start: number, end: number): Buffer;
}

interface Header {
  readonly format: number;
  /** Identifies the tournament for as long as it exists. */
  readonly lineage: string;
  /** The digest of the snapshot as it was written, which reveals an edit by hand. */
  readonly digest: string;
  readonly snapshotBytes: number;
  readonly pastBytes: number;
}

/** Where the parts of a file begin, in bytes. */
export interface Layout {
  readonly past: number;
  readonly recent: number;
}

/** The parts of an event file, each of which is read when it is asked for. */
export interface Contents extends Pick<Parsed, 'lineage' | 'digest'> {
  /** Absent unless the file is laid out as it was written. */
  readonly layout?: Layout;
  /** The snapshot, including an application's own keys. */
  snapshot(): AnySnapshot;
  past(): Buffer;
  recent(): Buffer;
  /** The latest summary. Absent if no store has written the event in its current state. */
  summary(): TournamentSummary | undefined;
}

export const allLines = (contents: Contents): Buffer => Buffer.concat([contents.past(), contents.recent()]);

const digestOf = (snapshot: object): string =>
  createHash('sha256').update(JSON.stringify(snapshot)).digest('hex').slice(0, 32);

/** Writes an object's keys, one per line. */
const keyLines = (record: object, indent: string): string =>
  Object.entries(record)
    .map(([key, value]) => `${indent}${JSON.stringify(key)}: ${valueText(value, indent)}`)
    .join(',\n');

/** Writes a list of records with one per line, which is easy to read and to diff. A section is laid out like a file. */
function valueText(value: unknown, indent: string): string {
  const inner = `${indent}  `;
  if (isObject(value) && ('roundPairings' in value || isObject(value.tournament))) {
    return `{\n${keyLines(value, inner)}\n${indent}}`;
  }
  if (!Array.isArray(value) || !isObject(value[0])) return JSON.stringify(value);
  return `[\n${value.map((item) => inner + valueText(item, inner)).join(',\n')}\n${indent}]`;
}

/** Encodes a whole file in parts. The first part is everything before `history`, whose bytes are modified in place. */
export function encode(
  id: string,
  lineage: string,
  snapshot: AnySnapshot,
  history: Buffer,
  foreignKeys: object = {},
): [head: Buffer, ...rest: Buffer[]] {
  const body = Buffer.from(keyLines({ ...foreignKeys, ...snapshot }, '  ') + HISTORY_START);
  if (body.length > MAX_SNAPSHOT_BYTES || body.length + history.length + PEEK_BYTES > MAX_FILE_BYTES) {
    throw new TournamentError(
      'limit-exceeded',
      `Tournament ${quote(id)} would take more than the ${MAX_SNAPSHOT_BYTES / 2 ** 20} MiB that a file may have, ` +
        `or ${MAX_FILE_BYTES / 2 ** 20} MiB with its history. Nothing was stored.`,
    );
  }
  const digest = digestOf(snapshot);
  const header: Header = { format: FORMAT, lineage, digest, snapshotBytes: body.length, pastBytes: history.length };
  // The first entry follows no other, so it has no comma.
  history.write(' ');
  const head = Buffer.concat([Buffer.from(`${START}${JSON.stringify(header)},\n`), body]);
  return [head, history, Buffer.of(NEWLINE), END];
}

/** The smallest unit that a disk writes at once. */
const SECTOR_BYTES = 512;

/**
 * Whether the end of a file holds a complete update that an editor has indented with tabs. An update with an unwritten
 * sector may be valid JSON too, so that case is ruled out first.
 */
function holdsWholeUpdate(rest: string): boolean {
  if (rest.trimEnd().includes('\t'.repeat(SECTOR_BYTES))) return false;
  try {
    return (JSON.parse(`{"entries":[null${rest}`) as { entries: unknown[] }).entries.length > 1;
  } catch {
    return false;
  }
}

/**
 * The complete lines of `tail`, which runs from the start of a recent line to the end of the file.
 *
 * A writer first makes room for its line by appending tabs, and then writes the line and `END` over the old `END` and
 * the tabs. An unfinished update therefore leaves tabs or, after a power cut, zeros or a file that has not grown. It
 * counts as never made. Any other ending is damage, such as a truncated copy.
 */
export function wholeLinesOf(tail: Buffer): Buffer {
  const isWritten = (bytes: Buffer): boolean => !bytes.includes('\t') && !bytes.includes(0);
  if (tail.subarray(-END.length).equals(END) && isWritten(tail)) return tail.subarray(0, -END.length);
  let end = 0;
  for (const line of linesIn(tail)) {
    if (line.toString('latin1', 0, LINE_START.length) !== LINE_START || !isWritten(line)) break;
    end += line.length;
  }
  const rest = tail.toString('latin1', end);
  const isUnfinished = rest.length === END.length || /\0|\t$|\t{8}/.test(rest);
  if (!isUnfinished || rest.includes(`\n${LINE_START}`) || holdsWholeUpdate(rest)) {
    throw new Error('Its history does not end as it should.');
  }
  return tail.subarray(0, end);
}

/** Reads a file by its header's offsets. It throws unless the file is still laid out as it was written. */
function laidOut(source: Source): Contents {
  const first = source.read(0, PEEK_BYTES).toString('latin1');
  const start = first.indexOf(',\n') + 2;
  const header = JSON.parse(first.slice(START.length, start - 2)) as Header;
  const past = start + header.snapshotBytes;
  const recent = past + header.pastBytes + 1;
  const hasBefore = (end: number, text: string): boolean =>
    source.read(end - text.length, end).toString('latin1') === text;
  const isOurs = first.startsWith(START) && header.format === FORMAT;
  if (!isOurs || !hasBefore(past, HISTORY_START) || !hasBefore(recent, '\n\n')) throw new Error('Its layout differs.');

  let recentLines: Buffer | undefined;
  const contents: Contents = {
    lineage: header.lineage,
    digest: header.digest,
    layout: { past, recent },
    snapshot: () => JSON.parse(`{${textOf(source.read(start, past - HISTORY_START.length))}}`) as AnySnapshot,
    past: () => source.read(past, recent - 1),
    recent: () => (recentLines ??= wholeLinesOf(source.read(recent, source.size))),
    summary: () =>
      lastSummaryIn(contents.recent()) ??
      lastSummaryIn(source.read(Math.max(past, recent - PEEK_BYTES), recent)) ??
      lastSummaryIn(contents.past()),
  };
  return contents;
}

/** Parses JSON, and gives the line of a syntax error where the engine gives only its position. */
function parseJSON(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const repaired = withoutUnfinishedUpdate(text);
    if (repaired !== undefined && repaired.length < text.length) return parseJSON(repaired);
    const message = (cause as Error).message.replace(
      /at position (\d+).*/,
      (_, position: string) => `on line ${text.slice(0, Number(position)).split('\n').length}`,
    );
    throw new Error(`This is not valid JSON: ${message.replace(/\s+/g, ' ')}`, { cause });
  }
}

function parse(source: Source): Parsed {
  if (source.size > MAX_FILE_BYTES) throw new Error(`It takes more than ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
  const data = Object(parseJSON(textOf(source.read(0, source.size)))) as Record<string, unknown>;
  const { wallchartFile, wallchartHistory, wallchartUndo, ...rest } = data;
  const { format = data.format, lineage, digest } = Object(wallchartFile) as Partial<Header>;
  if (typeof format === 'number' && format > FORMAT) {
    throw new TournamentError('unsupported-version', `Its format is ${format}, which needs a newer wallchart.`);
  }
  if (format === 1 || format === 2) return parseStoreFile(data);
  const snapshot = rest as unknown as AnySnapshot;
  if (!isObject(rest.roundPairings) && !isCompetitionSnapshot(snapshot))
    throw new Error('This is not the snapshot of an event: it has no roundPairings.');
  if (wallchartHistory === undefined) {
    return { lineage, snapshot, entries: entriesOfUndoList(wallchartUndo, snapshot.revision ?? 0) };
  }
  if (!Array.isArray(wallchartHistory)) throw new Error('Its wallchartHistory is not a list.');
  return { lineage, digest, snapshot, entries: wallchartHistory.map(readEntry) };
}

function parsed(source: Source): Contents {
  const { lineage, digest, snapshot, entries, summary } = parse(source);
  const revision = snapshot.revision ?? 0;
  const latest = entries.at(-1)?.summary ?? summary;
  return {
    lineage,
    digest,
    snapshot: () => snapshot,
    past: () => Buffer.concat(entries.filter((entry) => entry.revision <= revision).map(lineOf)),
    recent: () => Buffer.concat(entries.filter((entry) => entry.revision > revision).map(lineOf)),
    summary: () => (isSummary(latest) && latest.revision >= revision ? latest : undefined),
  };
}

/**
 * Makes a function that runs `read` on the parts of a file. It first trusts the file's layout. If that fails, as it may
 * after any edit, it runs `read` again on the file parsed whole, which either works or shows what is wrong.
 */
export function contentsReader(source: Source): <T>(read: (contents: Contents) => T) => T {
  let contents: Contents | undefined;
  return (read) => {
    if (contents !== undefined && contents.layout === undefined) return read(contents);
    try {
      return read((contents ??= laidOut(source)));
    } catch {
      return read((contents = parsed(source)));
    }
  };
}

/** Finds out whether a snapshot was edited after it was written, and which keys an application has added. */
export function outsideChanges(
  data: AnySnapshot,
  digest: string | undefined,
  open: Opener,
): { wasEdited: boolean; foreignKeys: object } {
  const own = digestOf(data) === digest ? data : openEvent(data, open).toJSON();
  return {
    wasEdited: own !== data && digestOf(own) !== digest,
    foreignKeys: Object.fromEntries(Object.entries(data).filter(([key]) => !Object.hasOwn(own, key))),
  };
}

/**
 * Reads the snapshot and the changes since. The reading is refused if a change overwrites a fact that was edited by
 * hand in the snapshot.
 */
export function wholeReading(contents: Contents, open: Opener): Reading<never> {
  const snapshot = contents.snapshot();
  const patches = patchesIn(contents.recent());
  const { digest } = contents;
  if (digest === undefined) return { snapshot, patches };
  return {
    snapshot,
    patches,
    checkEdits(_, replayed) {
      const clash = patches.find((patch, index) => !same(undoOf(patch), undoOf(replayed[index] as AnyPatch)));
      if (clash === undefined || !outsideChanges(snapshot, digest, open).wasEdited) return;
      throw new Error(
        `Its snapshot was edited by hand, and change ${clash.revision} (${clash.action}) of wallchartHistory overwrites that edit. ` +
          'Take the edit back, and make the correction through wallchart.',
      );
    },
  };
}
