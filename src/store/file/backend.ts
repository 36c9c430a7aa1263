import { lstatSync, readdirSync, unlinkSync, watch } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { AnyEvent } from '../../competition/event.js';
import { quote, TournamentError } from '../../core/index.js';
import {
  digestOfId,
  newToken,
  replay,
  selected,
  type Backend,
  type Creation,
  type Editor,
  type Listed,
  type Page,
  type Reading,
  type StoreSettings,
  type Write,
} from '../backend.js';
import { alreadyExists, codeOf, notFound, overtaken, unreadable } from '../errors.js';
import { openEvent, summaryOf, type AnyChange, type AnySnapshot, type Opener } from '../events.js';
import type { ListOptions, TournamentSummary } from '../types.js';
import { SharedSource } from '../watch.js';
import { makeFolder, realPathOf, refuseIfReadOnly, syncFolder, unless, whenFree } from './disk.js';
import { allLines, encode, END, outsideChanges, wholeReading, type Contents } from './format.js';
import { baseAt, changesAfter, lineOf, lineOfUpdate, rewritten } from './history.js';
import { Lock } from './lock.js';
import { readUnlocked, OpenedFile, positionAfter, type Position } from './opened.js';

export const EXTENSION = '.json';
/** Matches the names that are portable to every file system, including those that ignore case. */
const PLAIN = /^[a-z0-9][a-z0-9_-]{0,99}$/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;
export const DIGESTED = /^[a-z0-9-]*~[0-9a-f]{32}$/;
const HINT_LENGTH = 40;
const MAX_BACKOFF_MS = 5000;

/** Whether an id can be used as a file name unchanged. */
const isPlain = (id: string): boolean => PLAIN.test(id) && !WINDOWS_DEVICE.test(id);

/** The name of an id's file, without `.json`. It has no dot and no separator, so it stays within the folder. */
async function stemOf(id: string): Promise<string> {
  if (isPlain(id)) return id;
  const start = id.slice(0, HINT_LENGTH).toLowerCase();
  return `${start.match(/[a-z0-9]+/g)?.join('-') ?? 'event'}~${await digestOfId(id)}`;
}

const exists = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

const lineOfBase = (base: AnySnapshot, summary?: TournamentSummary): Buffer =>
  lineOf({ revision: base.revision ?? 0, base, changes: [], summary });

/** A tournament's file while this writer has its lock. */
interface Held {
  readonly id: string;
  /** The real path, with all symbolic links resolved. */
  readonly path: string;
  readonly lock: Lock;
}

/** One JSON file for each tournament, all in one folder. */
export class FileBackend implements Backend<Position> {
  readonly #folder: string;
  readonly #settings: StoreSettings;
  readonly #onlyFile: string | undefined;
  /** How many milliseconds to wait before taking the lock from a writer that may still be alive. */
  #takeOverAfter: number;
  /** The id behind each file name that has a digest, as of the last `list`. */
  #ids = new Map<string, string>();
  /** The watchers by folder, because a symbolic link may lead to another folder. */
  readonly #watchers = new Map<string, SharedSource>();

  /** The command line passes `onlyFile`. Every id then refers to that file, and each update rewrites its snapshot. */
  constructor(folder: string, settings: StoreSettings, onlyFile?: string) {
    this.#folder = folder;
    this.#settings = settings;
    this.#onlyFile = onlyFile;
    this.#takeOverAfter = settings.lockTimeout;
  }

  async placeOf(id: string): Promise<string> {
    return this.#onlyFile ?? join(this.#folder, (await stemOf(id)) + EXTENSION);
  }

  async create({ summary, snapshot }: Creation): Promise<void> {
    const { id } = summary;
    const parts = encode(id, newToken(), snapshot, lineOfBase(snapshot, summary));
    await makeFolder(this.#folder);
    await this.#locked(id, async (held) => {
      if (exists(held.path)) throw alreadyExists(id);
      await this.#replace(held, parts, () => !exists(held.path));
    });
  }

  read(id: string, known: Position | undefined): Promise<Reading<Position>> {
    return this.#look(id, (file) => file.reading(known, this.#settings.openerOf(id)));
  }

  update(id: string, known: Position | undefined, edit: Editor<Position>): Promise<Position | undefined> {
    return this.#opened(id, async (held, file) => {
      const reading = withFileErrors(held, () => file.reading(known, this.#settings.openerOf(id)));
      const write = await edit(reading, (key) => withFileErrors(held, () => file.findKey(key)));
      const position = write === undefined ? reading.position : await this.#store(held, file, write);
      // The lock is released during the flush. The next writer need not wait, because its own flush covers this line
      // too.
      await Promise.all([file.flush(), Promise.resolve().then(held.lock.release.bind(held.lock))]);
      // The writer that put this file here may have died before flushing the folder, and this update depends on that.
      if (position?.isDurable !== true) await syncFolder(dirname(held.path));
      return position && { ...position, isDurable: true };
    });
  }

  /** Rewrites the file with the tournament that `change` returns, which becomes a new base in the history. */
  rewrite(id: string, change: (event: AnyEvent) => AnyEvent): Promise<void> {
    const open = this.#settings.openerOf(id);
    return this.#opened(id, async (held, file) => {
      const event = change(withFileErrors(held, () => eventOf(file.reading(undefined, open), open)));
      const snapshot = event.toJSON();
      const base = lineOfBase(snapshot, summaryOf(id, event));
      await this.#writeWhole(held, file, snapshot, (lines) => [lines, base]);
    });
  }

  changes(id: string, since: number, limit: number): Promise<Page> {
    return this.#look(id, (file) =>
      file.use((contents) => {
        const { revision, kind } = this.#summaryIn(id, contents);
        const later = changesAfter(contents.recent(), since, limit);
        const isAll = since >= revision || later[0]?.revision === since + 1;
        const earlier = isAll ? [] : changesAfter(contents.past(), since, limit);
        return { lineage: contents.lineage, revision, kind, changes: [...earlier, ...later].slice(0, limit) };
      }),
    );
  }

  baseAt(id: string, revision: number): Promise<AnySnapshot | undefined> {
    return this.#look(id, (file) => file.use((contents) => baseAt(contents.past(), revision)));
  }

  async listen(id: string, wake: () => void): Promise<() => Promise<void>> {
    const path = realPathOf(await this.placeOf(id));
    const folder = dirname(path);
    const source = this.#watchers.get(folder) ?? watcherOf(folder);
    this.#watchers.set(folder, source);
    return source.listen(basename(path), wake);
  }

  async list(options: ListOptions): Promise<Listed[]> {
    const names = unless(['ENOENT'], () => readdirSync(this.#folder)) ?? [];
    const stems = names.filter((name) => name.endsWith(EXTENSION)).map((name) => name.slice(0, -EXTENSION.length));
    const found: { id: string; stem: string; entry?: Listed }[] = [];
    const ids = new Map<string, string>();
    for (const stem of stems.filter((it) => isPlain(it) || DIGESTED.test(it))) {
      const known = isPlain(stem) ? stem : this.#ids.get(stem);
      const entry = known === undefined ? await this.entryOf(stem) : undefined;
      const id = known ?? entry?.id ?? stem;
      if (id !== stem) ids.set(stem, id);
      found.push({ id, stem, entry });
    }
    this.#ids = ids;

    const page: Listed[] = [];
    for (const { id, stem, entry: read } of selected(found, { ...options, limit: undefined })) {
      if (page.length === options.limit) break;
      const entry = read ?? (await this.entryOf(stem));
      // A file that was copied to a plain name takes that name as its id.
      if (entry !== undefined) page.push({ ...entry, id });
    }
    return page;
  }

  /** The entry of `list` for the file with this name, or `undefined` if it has been deleted meanwhile. */
  async entryOf(stem: string): Promise<Listed | undefined> {
    const path = join(this.#folder, stem + EXTENSION);
    await yieldToEventLoop();
    try {
      return unless(['ENOENT'], () =>
        readUnlocked(path, (file) => file.use((contents) => this.#summaryIn(stem, contents))),
      );
    } catch (error) {
      return { id: stem, error: unreadable(stem, path, error) };
    }
  }

  /** For a symbolic link, this removes the link and leaves its target. */
  async delete(id: string): Promise<void> {
    const path = await this.placeOf(id);
    await this.#locked(id, async () => {
      const found = lstatSync(path, { throwIfNoEntry: false });
      if (found === undefined) throw notFound(id);
      if (found.isFile()) refuseIfReadOnly(path, found);
      await whenFree(() => {
        unlinkSync(path);
      });
    });
    await syncFolder(this.#folder);
  }

  #summaryIn(id: string, contents: Contents): TournamentSummary {
    const open = this.#settings.openerOf(id);
    return contents.summary() ?? summaryOf(id, eventOf(wholeReading(contents, open), open));
  }

  async #locked<T>(id: string, work: (held: Held) => Promise<T>): Promise<T> {
    const path = realPathOf(await this.placeOf(id));
    const lock = await Lock.acquire(path, this.#takeOverAfter).catch((error: unknown) => {
      throw codeOf(error) === 'ENOENT' ? notFound(id) : error;
    });
    try {
      return await work({ id, path, lock });
    } finally {
      lock.release();
    }
  }

  /** Runs `work` with the file locked, and open for writing. */
  #opened<T>(id: string, work: (held: Held, file: OpenedFile) => Promise<T>): Promise<T> {
    return this.#locked(id, async (held) => {
      const file = withFileErrors(held, () => new OpenedFile(held.path, 'write'));
      try {
        return await work(held, file);
      } finally {
        file.close();
      }
    });
  }

  /** Reads without the lock. */
  async #look<T>(id: string, read: (file: OpenedFile) => T): Promise<T> {
    const place = { id, path: await this.placeOf(id) };
    // Reading is synchronous, so yield first, or a caller's loop would starve the event loop.
    await yieldToEventLoop();
    return withFileErrors(place, () => readUnlocked(place.path, read));
  }

  /** Adds the update in place if it can, and otherwise writes the file whole. */
  async #store(held: Held, file: OpenedFile, write: Write): Promise<Position | undefined> {
    const line = lineOfUpdate(write.changes, write.summary);
    const mayAppend = !write.needsSnapshot && this.#onlyFile === undefined;
    const position = mayAppend ? file.append(held.lock, line) : undefined;
    if (position === undefined) {
      return this.#writeWhole(
        held,
        file,
        write.after(),
        (lines, wasEdited) => {
          const history = wasEdited ? Buffer.concat([lines, lineOfBase(write.before())]) : lines;
          return [rewritten(history, write.rewrite), line];
        },
        write.changesKind,
      );
    }
    if (held.lock.isHeld) return position;
    // The lock was taken over during the write. Whether the line reached the current file is known only once the other
    // writer is done.
    const { revision, update } = write.changes[0] as AnyChange;
    const [stored] = await this.#opened(held.id, async (_, now) => {
      await Promise.all([now.flush(), syncFolder(dirname(held.path))]);
      return now.use((contents) => changesAfter(allLines(contents), revision - 1, 1));
    });
    if (stored?.update !== update) throw this.#overtaken(held.id);
    return undefined;
  }

  /**
   * Rewrites the whole file. `history` builds the new history from the existing lines. `wasEdited` says that the
   * snapshot was edited by hand, so those lines no longer lead to it.
   */
  async #writeWhole(
    held: Held,
    file: OpenedFile,
    snapshot: AnySnapshot,
    history: (lines: Buffer, wasEdited: boolean) => Buffer[],
    changesKind = false,
  ): Promise<Position> {
    if (!file.isUnchanged) throw this.#overtaken(held.id);
    const { lineage, lines, foreignKeys } = withFileErrors(held, () =>
      file.use((contents) => {
        const { wasEdited, foreignKeys } = outsideChanges(
          contents.snapshot(),
          contents.digest,
          this.#settings.openerOf(held.id),
        );
        return { lineage: contents.lineage, lines: history(allLines(contents), wasEdited), foreignKeys };
      }),
    );
    if (changesKind) checkForeignKeys(held.path, foreignKeys);
    // Windows cannot replace a file that is open.
    file.close();
    const parts = encode(held.id, lineage ?? newToken(), snapshot, Buffer.concat(lines), foreignKeys);
    return this.#replace(held, parts, () => file.looksUnchanged);
  }

  async #replace(
    { id, path, lock }: Held,
    parts: ReturnType<typeof encode>,
    isUntouched: () => boolean,
  ): Promise<Position> {
    if (!(await lock.publish(parts, isUntouched))) throw this.#overtaken(id);
    await syncFolder(dirname(path));
    const size = parts.reduce((sum, { length }) => sum + length, 0);
    return { ...positionAfter(parts[0], size - END.length), isDurable: true };
  }

  /**
   * Writers that all need longer than `lockTimeout` would take the lock from each other for ever, so each loser waits
   * longer.
   */
  #overtaken(id: string): Error {
    this.#takeOverAfter = Math.min(2 * this.#takeOverAfter, this.#settings.lockTimeout + MAX_BACKOFF_MS);
    return overtaken(id);
  }
}

/** Opens the event of a reading that includes a snapshot. */
export const eventOf = (reading: Reading<unknown>, open: Opener): AnyEvent =>
  replay(openEvent(reading.snapshot as AnySnapshot, open), reading);

/** Refuses to convert a file in which an application has used a key that a competition needs. */
function checkForeignKeys(path: string, foreignKeys: object): void {
  const key = ['sections', 'stages'].find((it) => it in foreignKeys);
  if (key === undefined) return;
  const message = `${path} already has a key ${quote(key)}, which a competition needs. Rename that key. Nothing was stored.`;
  throw new TournamentError('not-allowed', message);
}

const watcherOf = (folder: string): SharedSource =>
  new SharedSource((signals) => {
    const watcher = watch(folder, (_, name) => {
      signals.send(name);
    });
    // Wake all the watchers, which then find out what happened to the folder.
    watcher.on('error', () => {
      signals.send();
    });
    return Promise.resolve(watcher.close.bind(watcher));
  });

/** Runs `read`, and names the file in any error about its content. System errors pass through unchanged. */
function withFileErrors<T>({ id, path }: Omit<Held, 'lock'>, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (codeOf(error) === 'ENOENT') throw notFound(id);
    const isAboutFile = !(error instanceof Error && 'syscall' in error) && codeOf(error) !== 'unknown-system';
    throw isAboutFile ? unreadable(id, path, error) : error;
  }
}
