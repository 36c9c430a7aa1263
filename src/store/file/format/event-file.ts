import { TournamentError } from '../../../core/index.js';
import type { StoredEvent } from '../../record.js';
import type { TournamentSummary } from '../../types.js';
import { assemble, snapshotText } from './encode.js';
import { checkEntry, entriesIn, isSummary, lineOf, type Update } from './entries.js';
import {
  digestOfText,
  END,
  FORMAT,
  HISTORY_START,
  isObject,
  MAX_FILE_BYTES,
  NEWLINE,
  START,
  TAB,
  textOf,
  type Layout,
} from './layout.js';

/** The bytes of a file, or of a copy in memory. */
export interface Source {
  readonly size: number;
  /** Fewer than `length` only at the end. */
  read(position: number, length: number): Buffer;
}

export const sourceOf = (bytes: Buffer): Source => ({
  size: bytes.length,
  read: (position, length) => bytes.subarray(position, position + length),
});

/** Enough for the layout, and for most summaries and updates. */
const GLANCE_BYTES = 2048;

const isRound = (value: unknown): boolean =>
  isObject(value) && [value.allocated, value.byes, value.boards].every(Array.isArray);

/** Checks the outline only; `Tournament.fromJSON` checks what it holds. */
function recordIn({ summary, settings, players, rounds }: Record<string, unknown>): StoredEvent {
  const hasLists = Array.isArray(players) && Array.isArray(rounds) && rounds.every(isRound);
  if (!isSummary(summary) || !isObject(settings) || !hasLists) {
    throw new Error('The file lacks the summary, settings, players or rounds of a stored tournament.');
  }
  return { revision: summary.revision, settings: settings as StoredEvent['settings'], players, rounds };
}

/** The JSON that follows `start` on its line, if `bytes` begin with that. */
function valueAfter(start: string, bytes: Buffer): { value: unknown; end: number } | undefined {
  const comma = bytes.indexOf(',\n', start.length);
  if (comma < 0 || bytes.toString('latin1', 0, start.length) !== start) return undefined;
  try {
    return { value: JSON.parse(bytes.toString('utf8', start.length, comma)), end: comma + 2 };
  } catch {
    return undefined;
  }
}

const hasAt = (source: Source, end: number, text: string): boolean =>
  end >= text.length && source.read(end - text.length, text.length).toString('latin1') === text;

/** The summary from the first and last bytes of a file of format 1, which spares `list` the rest. */
export function summaryOfFormat1(source: Source): TournamentSummary | undefined {
  const summary = valueAfter('{\n  "format": 1,\n  "summary": ', source.read(0, GLANCE_BYTES))?.value;
  return isSummary(summary) && hasAt(source, source.size, END) ? summary : undefined;
}

/** The same JSON as the store would spell it. */
function respelled(source: Source): Source {
  if (source.size > MAX_FILE_BYTES) throw new Error(`It takes more than ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
  const data = Object(JSON.parse(textOf(source.read(0, source.size)))) as Record<string, unknown>;
  const { format, history = format === 1 ? [] : undefined } = data;
  if (typeof format === 'number' && format > FORMAT) {
    throw new TournamentError('unsupported-version', `Its format is ${format}, which needs a newer wallchart.`);
  }
  const record = recordIn(data);
  if ((format !== 1 && format !== FORMAT) || !Array.isArray(history)) {
    throw new Error('The file lacks the format or the history of a stored tournament.');
  }
  const entries = history.map(checkEntry);
  const linesWhere = (isRecent: boolean): Buffer =>
    Buffer.concat(entries.filter(({ revision }) => revision > record.revision === isRecent).map(lineOf));
  const { lineage, digest } = Object(data.layout) as Partial<Layout>;
  const snapshot = snapshotText(data.summary as TournamentSummary, record);
  const { parts } = assemble(
    { lineage, digest, edition: '', written: 0 },
    snapshot,
    linesWhere(false),
    linesWhere(true),
  );
  return sourceOf(Buffer.concat(parts));
}

/** Reads the parts of a tournament's file, each only when it is asked for. Whatever is wrong with one is thrown. */
export class EventFile {
  readonly #source: Source;
  readonly #start: number;
  readonly layout: Layout;
  /** Whether the file is laid out as it says, so that positions here are positions there. */
  readonly isInPlace: boolean;

  private constructor(source: Source, start: number, layout: Layout, isInPlace: boolean) {
    this.#source = source;
    this.#start = start;
    this.layout = layout;
    this.isInPlace = isInPlace;
  }

  static open(source: Source): EventFile {
    const file = EventFile.#laidOut(source, true) ?? EventFile.#laidOut(respelled(source), false);
    if (file === undefined) throw new Error('Its layout is damaged.');
    return file;
  }

  static #laidOut(source: Source, isInPlace: boolean): EventFile | undefined {
    const found = valueAfter(START, source.read(0, GLANCE_BYTES));
    const layout = Object(found?.value) as Layout;
    const hasLengths = [layout.snapshot, layout.past, layout.room].every((it) => Number.isInteger(it) && it >= 0);
    if (found === undefined || !hasLengths) return undefined;
    // An edit of the snapshot moves the rest without harming it.
    const snapshot = source.size - END.length - layout.room - layout.past - found.end;
    const file = new EventFile(source, found.end, { ...layout, snapshot }, isInPlace && snapshot === layout.snapshot);
    const fits =
      hasAt(source, found.end + snapshot, HISTORY_START) &&
      hasAt(source, file.roomStart, '\n') &&
      hasAt(source, source.size, END);
    return fits ? file : undefined;
  }

  get roomStart(): number {
    return this.#start + this.layout.snapshot + this.layout.past;
  }

  get roomEnd(): number {
    return this.roomStart + this.layout.room;
  }

  snapshot(): StoredEvent {
    const text = textOf(this.#source.read(this.#start, this.layout.snapshot));
    return recordIn(JSON.parse(`{${text}]}`) as Record<string, unknown>);
  }

  /** Whether the snapshot is not as the store wrote it, so that the history does not lead to it. */
  wasEdited(): boolean {
    return digestOfText(this.#source.read(this.#start, this.layout.snapshot)) !== this.layout.digest;
  }

  past(): Buffer {
    return this.#source.read(this.#start + this.layout.snapshot, this.layout.past);
  }

  /** The whole lines in the room, from `start` on. */
  recent(start = this.roomStart): Buffer {
    for (let length = GLANCE_BYTES; ; length *= 8) {
      const bytes = this.#source.read(start, Math.min(length, this.roomEnd - start));
      const tab = bytes.indexOf(TAB);
      if (tab < 0 && start + length < this.roomEnd) continue;
      const written = tab < 0 ? bytes : bytes.subarray(0, tab);
      return written.subarray(0, written.lastIndexOf(NEWLINE) + 1);
    }
  }

  /** Whether the room holds only tabs from `start` on, and so no piece of a line that a writer did not finish. */
  isFreeFrom(start: number): boolean {
    const length = this.roomEnd - start;
    return this.#source.read(start, length).equals(Buffer.alloc(length, TAB));
  }

  /** That of the tournament after the `recent` lines. */
  summary(recent = this.recent()): TournamentSummary {
    const [last] = entriesIn(recent.subarray(recent.lastIndexOf(NEWLINE, -2) + 1));
    if (last !== undefined) return (last as Update).summary;
    const after = (length: number): unknown =>
      valueAfter('  "summary": ', this.#source.read(this.#start, length))?.value;
    const summary = after(GLANCE_BYTES) ?? after(this.layout.snapshot);
    if (!isSummary(summary)) throw new Error('The file lacks the summary of a stored tournament.');
    return summary;
  }
}
