// An event's file while it is open: one read, and then at most one appended line.
import {
  closeSync,
  constants,
  fdatasync,
  fstatSync,
  openSync,
  readSync,
  statSync,
  writeFileSync,
  writeSync,
  type Stats,
} from 'node:fs';
import { promisify } from 'node:util';
import { roomAfter, type Reading } from '../backend.js';
import type { Opener } from '../events.js';
import { refuseIfReadOnly, unless } from './disk.js';
import {
  allLines,
  contentsReader,
  END,
  MAX_FILE_BYTES,
  wholeLinesOf,
  wholeReading,
  type Contents,
  type Layout,
  type Source,
} from './format.js';
import { firstRevisionAt, keysIn, patchesIn } from './history.js';
import type { Lock } from './lock.js';

/** Some bytes of a file, and their offset. */
interface Piece {
  readonly start: number;
  readonly bytes: Buffer;
}

/**
 * The bytes from which a reader built its tournament. They are compared with the file before they are relied on, which
 * reveals any edit at a fraction of the cost of parsing.
 */
export interface Position {
  readonly seen: readonly Piece[];
  /** Where the next line goes, or the end of a file that has another layout. */
  readonly end: number;
  /** The file's inode, size and change time when it was last known to hold these bytes. */
  readonly stamp?: string;
  /** Whether the folder was flushed since this file was put in it. */
  readonly isDurable?: boolean;
}

const PIECE_BYTES = 2 ** 16;
/**
 * A snapshot larger than this is not compared as long as the file's stamp is unchanged. That misses only an edit of the
 * same length within one tick of the system's clock, and even that is found before the file is replaced.
 */
const ALWAYS_COMPARED_BYTES = 2 ** 18;
const MAX_READ_ATTEMPTS = 5;
/** After these errors a file may still be readable, but cannot be written in place. */
const NOT_IN_PLACE = ['EACCES', 'EPERM', 'EBUSY', 'EROFS', 'EISDIR'];

let scratch: Buffer | undefined;

/** Caches the idempotency keys in each piece. The head's entry covers the past lines that follow it. */
const keysOfPiece = /* @__PURE__ */ new WeakMap<Piece, Map<string, number>>();

function findKeyIn(piece: Piece, lines: () => Buffer, key: string): number | undefined {
  const keys = keysOfPiece.get(piece) ?? keysIn(lines());
  keysOfPiece.set(piece, keys);
  const start = keys.get(key);
  return start === undefined ? undefined : firstRevisionAt(lines(), start);
}

const stampOf = ({ ino, size, ctimeMs }: Stats): string => `${ino} ${size} ${ctimeMs}`;

/** The position in a file that has no recent lines. */
export const positionAfter = (head: Buffer, end: number): Position => ({ seen: [{ start: 0, bytes: head }], end });

/** Extends a position by some lines. Short pieces are joined, so that there are few to compare. */
function extended(position: Position, lines: Buffer): Position {
  const { seen, end } = position;
  if (lines.length === 0) return position;
  const last = seen.at(-1) as Piece;
  const joins = last.start + last.bytes.length === end && last.bytes.length < PIECE_BYTES;
  const piece = joins ? { start: last.start, bytes: Buffer.concat([last.bytes, lines]) } : { start: end, bytes: lines };
  return { ...position, seen: [...(joins ? seen.slice(0, -1) : seen), piece], end: end + lines.length };
}

export class OpenedFile implements Source {
  readonly #path: string;
  readonly #descriptor: number;
  readonly #stats: Stats;
  readonly #isWritable: boolean;
  #isOpen = true;
  /** `reading` sets this and `#layout`. */
  #position: Position | undefined;
  #layout: Layout | undefined;
  /** Runs a function on the file's parts. */
  readonly use = contentsReader(this);

  /** Throws `ENOENT` if there is no file. */
  constructor(path: string, purpose: 'read' | 'write') {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    const open = (flags: number): number => openSync(path, flags | constants.O_NONBLOCK);
    const writable = purpose === 'write' ? unless(NOT_IN_PLACE, () => open(constants.O_RDWR)) : undefined;
    this.#path = path;
    this.#descriptor = writable ?? open(constants.O_RDONLY);
    this.#stats = fstatSync(this.#descriptor);
    // A second hard link may be someone's backup, so such a file is not written in place.
    this.#isWritable = writable !== undefined && this.#stats.nlink === 1;
  }

  get size(): number {
    if (!this.#stats.isFile()) throw new Error('It is not an ordinary file.');
    return this.#stats.size;
  }

  read(start: number, end: number): Buffer {
    return this.#readInto(Buffer.allocUnsafe(Math.max(Math.min(end, this.size) - start, 0)), start);
  }

  #readInto(bytes: Buffer, start: number): Buffer {
    let done = 0;
    for (let got = 1; got > 0 && done < bytes.length; done += got) {
      got = readSync(this.#descriptor, bytes, done, bytes.length - done, start + done);
    }
    return bytes.subarray(0, done);
  }

  #holds({ seen, stamp }: Position, trustStamp = true): boolean {
    const isLarge = (seen[0] as Piece).bytes.length > ALWAYS_COMPARED_BYTES;
    if (trustStamp && isLarge && stamp === stampOf(this.#stats)) return true;
    scratch ??= Buffer.allocUnsafe(4 * PIECE_BYTES);
    for (const { start, bytes } of seen) {
      for (let done = 0; done < bytes.length; done += scratch.length) {
        const expected = bytes.subarray(done, done + scratch.length);
        if (!this.#readInto(scratch.subarray(0, expected.length), start + done).equals(expected)) return false;
      }
    }
    return true;
  }

  /** Reads only the lines after `known` if the file still holds what that reader saw, and otherwise reads it all. */
  reading(known: Position | undefined, open: Opener): Reading<Position> {
    return this.use((contents) => {
      const reading = (known && this.#readOn(contents, known)) ?? this.#readWhole(contents, open);
      this.#position = { ...(reading.position as Position), stamp: stampOf(this.#stats) };
      this.#layout = contents.layout;
      return { ...reading, position: this.#position };
    });
  }

  #readOn({ layout }: Contents, known: Position): Reading<Position> | undefined {
    if (layout === undefined) {
      const isSame = known.seen[0]?.bytes.length === this.size && this.#holds(known);
      return isSame ? { patches: [], position: known } : undefined;
    }
    if (known.seen[0]?.bytes.length !== layout.past || !this.#holds(known)) return undefined;
    const lines = wholeLinesOf(this.read(known.end, this.size));
    return { patches: patchesIn(lines), position: extended(known, lines) };
  }

  #readWhole(contents: Contents, open: Opener): Reading<Position> {
    const { layout } = contents;
    const start = positionAfter(this.read(0, layout?.past ?? this.size), layout?.recent ?? this.size);
    return { ...wholeReading(contents, open), position: layout ? extended(start, contents.recent()) : start };
  }

  /** The revision of the first change under an idempotency key, as of the reading. */
  findKey(key: string): number | undefined {
    const [head, ...recent] = (this.#position as Position).seen as [Piece, ...Piece[]];
    const past = (): Buffer => this.use((contents) => (this.#layout ? contents.past() : allLines(contents)));
    let found = findKeyIn(head, past, key);
    for (const piece of recent) found ??= findKeyIn(piece, () => piece.bytes, key);
    return found;
  }

  /** Whether the path still leads to this file, with the size and time that it had when it was opened. */
  get looksUnchanged(): boolean {
    const now = statSync(this.#path, { throwIfNoEntry: false });
    return now !== undefined && stampOf(now) === stampOf(this.#stats);
  }

  /** Like `looksUnchanged`, but also compares every byte that the reading depends on. */
  get isUnchanged(): boolean {
    return this.looksUnchanged && this.#holds(this.#position as Position, false);
  }

  /**
   * Appends `line` in place, and returns the new position. It returns `undefined` if the file must be rewritten
   * instead.
   *
   * A writer may be frozen at any point and lose its lock. It appends its tabs before it checks the lock, and nobody
   * appends to a file that ends in tabs. A writer that takes over after that check therefore replaces the file, and a
   * late line lands in a file that no longer exists.
   */
  append(lock: Lock, line: Buffer): Position | undefined {
    const position = this.#position as Position;
    if (!this.#isWritable || this.#layout === undefined || !this.read(position.end, this.size).equals(END))
      return undefined;
    const hasRoom = position.end + line.length - this.#layout.recent <= roomAfter(this.#layout.past);
    if (!hasRoom || this.size + line.length > MAX_FILE_BYTES) return undefined;
    if (!this.looksUnchanged || !this.#holds(position)) return undefined;
    refuseIfReadOnly(this.#path, this.#stats);
    this.#addTabs(line.length);
    if (!lock.isHeld) return undefined;
    const bytes = Buffer.concat([line, END]);
    for (let done = 0; done < bytes.length;) {
      done += writeSync(this.#descriptor, bytes, done, bytes.length - done, position.end + done);
    }
    return { ...extended(position, line), stamp: stampOf(fstatSync(this.#descriptor)) };
  }

  /**
   * With O_APPEND the tabs overwrite nothing, however late they arrive. If the disk fills up, the file is still valid
   * JSON.
   */
  #addTabs(count: number): void {
    const descriptor = openSync(this.#path, constants.O_WRONLY | constants.O_APPEND);
    try {
      writeFileSync(descriptor, Buffer.alloc(count, '\t'));
    } finally {
      closeSync(descriptor);
    }
  }

  /** Windows can flush only a file that is open for writing. Any other file was flushed when it was written whole. */
  async flush(): Promise<void> {
    if (this.#isWritable && this.#isOpen) await promisify(fdatasync)(this.#descriptor);
  }

  close(): void {
    if (this.#isOpen) closeSync(this.#descriptor);
    this.#isOpen = false;
  }
}

/**
 * Reads a file without its lock. A line that is being appended can look like damage, so a failure counts only if it
 * happens again while the file is unchanged.
 */
export function readUnlocked<T>(path: string, read: (file: OpenedFile) => T): T {
  for (let attempt = 1; ; attempt++) {
    const file = new OpenedFile(path, 'read');
    try {
      return read(file);
    } catch (error) {
      if (attempt > 1 && (file.looksUnchanged || attempt === MAX_READ_ATTEMPTS)) throw error;
    } finally {
      file.close();
    }
  }
}
