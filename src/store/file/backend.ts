import { readFileSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { open, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { quote, TournamentError } from '../../core/index.js';
import type { Backend, Step } from '../backend.js';
import { alreadyExists, notFound, unreadable } from '../errors.js';
import type { StoredEvent } from '../record.js';
import type { TournamentSummary, UnreadableRecord } from '../types.js';
import { Lock, makeFolder, syncFolder, unless, unlessMissing, whenFree } from './disk/index.js';
import { catchUp, decode, encode, summaryAtEnds } from './format.js';
import { isPlain, isStem, stemOf } from './names.js';

const EXTENSION = '.json';
/** What `list` reads from each end of a file. */
const GLANCE_BYTES = 1024;

const exists = (path: string): boolean => statSync(path, { throwIfNoEntry: false }) !== undefined;

/** What to write, if anything. */
type Prepared = StoredEvent | undefined;

/** One JSON file for each tournament, all in one folder. */
export class FileBackend implements Backend {
  readonly #folder: string;
  readonly #lockTimeout: number;
  readonly placeOf: (id: string) => Promise<string>;

  constructor(folder: string, lockTimeout: number, placeOf?: (id: string) => Promise<string>) {
    this.placeOf = placeOf ?? (async (id) => join(folder, (await stemOf(id)) + EXTENSION));
    this.#folder = folder;
    this.#lockTimeout = lockTimeout;
  }

  async create(id: string, record: StoredEvent): Promise<void> {
    await makeFolder(this.#folder);
    await this.#write(id, (file) => {
      if (exists(file)) throw alreadyExists(id);
      return record;
    });
  }

  async read(id: string): Promise<StoredEvent> {
    const file = await this.placeOf(id);
    return stepOf(id, file, await unlessMissing(readFile(file)), undefined).record;
  }

  async update(id: string, known: StoredEvent | undefined, edit: (stored: Step) => Promise<Step>): Promise<void> {
    await this.#write(id, async (file) => {
      const bytes = unless(['ENOENT'], () => readFileSync(file));
      const { record, results } = await edit(stepOf(id, file, bytes, known));
      return results?.length === 0 ? undefined : record;
    });
  }

  async list(): Promise<(TournamentSummary | UnreadableRecord)[]> {
    const entries: (TournamentSummary | UnreadableRecord)[] = [];
    for (const name of (await unlessMissing(readdir(this.#folder))) ?? []) {
      const stem = name.slice(0, -EXTENSION.length);
      if (!name.endsWith(EXTENSION) || !isStem(stem)) continue;
      const file = join(this.#folder, name);
      try {
        const summary = await unlessMissing(readSummary(file));
        // A file that was copied to a plain name is that tournament now.
        if (summary !== undefined) entries.push(isPlain(stem) ? { ...summary, id: stem } : summary);
      } catch (error) {
        entries.push({ id: stem, error: unreadable(stem, file, error) });
      }
    }
    return entries;
  }

  async delete(id: string): Promise<void> {
    await this.#write(id, async (file) => {
      if (!exists(file)) throw notFound(id);
      await whenFree(() => {
        unlinkSync(file);
      });
      return undefined;
    });
  }

  /** Runs `prepare` under the tournament's lock, and durably replaces the file with the record it gives, if any. */
  async #write(id: string, prepare: (file: string) => Prepared | Promise<Prepared>): Promise<void> {
    const file = await this.placeOf(id);
    const lock = await unlessMissing(Lock.acquire(file, this.#lockTimeout));
    if (lock === undefined) throw notFound(id);
    try {
      const record = await prepare(file);
      if (
        record !== undefined &&
        !(await lock.publish((to) => {
          writeFileSync(to, Buffer.concat(encode(record)));
        }))
      )
        throw overtaken(id);
    } finally {
      lock.release();
    }
    // Even with nothing written: the answer may rest on a file whose writer did not get this far.
    await syncFolder(this.#folder);
  }
}

const overtaken = (id: string): TournamentError =>
  new TournamentError(
    'conflict',
    `This update held tournament ${quote(id)} for longer than lockTimeout, and another writer took over. ` +
      'Nothing was stored; try again.',
  );

function stepOf(id: string, file: string, bytes: Buffer | undefined, known: StoredEvent | undefined): Step {
  if (bytes === undefined) throw notFound(id);
  try {
    return (known && catchUp(known, bytes)) ?? { record: decode(bytes) };
  } catch (error) {
    throw unreadable(id, file, error);
  }
}

async function readSummary(file: string): Promise<TournamentSummary> {
  const handle = await open(file, 'r');
  try {
    const { size } = await handle.stat();
    const length = Math.min(size, GLANCE_BYTES);
    const glance = async (position: number): Promise<Buffer> =>
      (await handle.read(Buffer.alloc(length), 0, length, position)).buffer;
    return summaryAtEnds(await glance(0), await glance(size - length)) ?? decode(await handle.readFile()).summary;
  } finally {
    await handle.close();
  }
}
