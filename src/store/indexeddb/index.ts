import { quote } from '../../core/index.js';
import {
  newToken,
  roomAfter,
  type Backend,
  type Creation,
  type Editor,
  type Listed,
  type Page,
  type Reading,
  type Write,
} from '../backend.js';
import { alreadyExists, notFound, overtaken, unreadable } from '../errors.js';
import type { AnyChange, AnySnapshot } from '../events.js';
import { readStoreOptions } from '../options.js';
import { checkName, storeOver } from '../store.js';
import type { ListOptions, StoreOptions, TournamentStore } from '../types.js';
import { SharedSource } from '../watch.js';
import { acquireLock, browser, Connection, resultOf, type Head, type ObjectStore, type Tables } from './database.js';

/** The largest count that `getAll` accepts. */
const MAX_COUNT = 2 ** 32 - 1;

/** The keys of one tournament's revisions after `since`. */
const after = (id: string, since: number): unknown => browser.IDBKeyRange.bound([id, since], [id, Infinity], true);

/** All the keys of one tournament. A list sorts after every number and every text. */
const allOf = (id: string): unknown => browser.IDBKeyRange.bound([id], [id, []]);

/** Gets the first `limit` values. A limit of 0 needs its own case, because `getAll` treats it as no limit. */
const first = <Value>(table: ObjectStore<Value>, range: unknown, limit = Infinity): Promise<Value[]> =>
  limit === 0 ? Promise.resolve([]) : resultOf(table.getAll(range, Math.min(limit, MAX_COUNT)));

async function headOf(tables: Tables, id: string): Promise<Head> {
  const head = await resultOf(tables.tournaments.get(id));
  if (head === undefined) throw notFound(id);
  return head;
}

/** A back end in one of the browser's databases. A tournament's head also serves as a reader's position. */
class IndexedDBBackend implements Backend<Head> {
  readonly #name: string;
  readonly #lockTimeout: number;
  readonly #connection: Connection;

  readonly #messages = new SharedSource((signals) => {
    const channel = new browser.BroadcastChannel(this.#channelName);
    channel.onmessage = ({ data }) => {
      signals.send(data);
    };
    return Promise.resolve(channel.close.bind(channel));
  });

  constructor(name: string, lockTimeout: number) {
    this.#name = name;
    this.#lockTimeout = lockTimeout;
    this.#connection = new Connection(name, lockTimeout);
  }

  get #channelName(): string {
    return `wallchart ${JSON.stringify(this.#name)}`;
  }

  get #place(): string {
    return `the browser's database ${quote(this.#name)}`;
  }

  placeOf(): Promise<string> {
    return Promise.resolve(this.#place);
  }

  create({ summary, snapshot }: Creation): Promise<void> {
    const { id, revision } = summary;
    const text = JSON.stringify(snapshot);
    return this.#connection.transact('readwrite', async (tables) => {
      if (await resultOf(tables.tournaments.get(id))) throw alreadyExists(id);
      const tokens = { lineage: newToken(), edition: newToken() };
      tables.tournaments.put(
        { summary, ...tokens, base: revision, latest: revision, room: roomAfter(text.length) },
        id,
      );
      tables.snapshots.put(text, [id, revision]);
    });
  }

  read(id: string, known: Head | undefined): Promise<Reading<Head>> {
    return this.#connection.transact('readonly', async (tables) => {
      const head = await headOf(tables, id);
      const canContinue = known?.edition === head.edition;
      const since = canContinue ? known.summary.revision : head.latest;
      const snapshot = canContinue ? undefined : await this.#snapshotAt(tables, id, since);
      return { snapshot, patches: await this.#changesOf(tables, head, since), position: head };
    });
  }

  update(id: string, known: Head | undefined, edit: Editor<Head>): Promise<Head | undefined> {
    return this.#locked(id, async () => {
      const reading = await this.read(id, known);
      const write = await edit(reading, (key) =>
        this.#connection.transact('readonly', ({ keys }) => resultOf(keys.get([id, key]))),
      );
      if (write === undefined) return undefined;
      const head = await this.#connection.transact('readwrite', (tables) =>
        this.#store(tables, reading.position as Head, write),
      );
      this.#announce(id);
      return head;
    });
  }

  changes(id: string, since: number, limit: number): Promise<Page> {
    return this.#connection.transact('readonly', async (tables) => {
      const head = await headOf(tables, id);
      const changes = await this.#changesOf(tables, head, since, limit);
      const { revision, kind } = head.summary;
      return { lineage: head.lineage, revision, kind, changes };
    });
  }

  baseAt(id: string, revision: number): Promise<AnySnapshot | undefined> {
    return this.#connection.transact('readonly', async (tables) => {
      const { base } = await headOf(tables, id);
      return base <= revision ? this.#snapshotAt(tables, id, base) : undefined;
    });
  }

  listen(id: string, wake: () => void): Promise<() => Promise<void>> {
    return this.#messages.listen(id, wake);
  }

  list({ prefix = '', after: last = '', limit }: ListOptions): Promise<Listed[]> {
    return this.#connection.transact('readonly', async ({ tournaments }) => {
      // Keys sort as JavaScript's texts do, and any list sorts after every text.
      const range = browser.IDBKeyRange.bound(prefix > last ? prefix : last, [], prefix <= last);
      return (await first(tournaments, range, limit)).map(({ summary }) => summary);
    });
  }

  delete(id: string): Promise<void> {
    return this.#locked(id, async () => {
      await this.#connection.transact('readwrite', async (tables) => {
        await headOf(tables, id);
        tables.tournaments.delete(id);
        for (const table of [tables.snapshots, tables.changes, tables.keys]) table.delete(allOf(id));
      });
      this.#announce(id);
    });
  }

  async #locked<T>(id: string, work: () => Promise<T>): Promise<T> {
    const release = await acquireLock(`${this.#channelName} ${JSON.stringify(id)}`, this.#lockTimeout);
    try {
      return await work();
    } finally {
      release();
    }
  }

  /** Uses a separate channel, because a channel does not receive its own messages and this tab may be watching too. */
  #announce(id: string): void {
    const channel = new browser.BroadcastChannel(this.#channelName);
    channel.postMessage(id);
    channel.close();
  }

  async #store(tables: Tables, read: Head, write: Write): Promise<Head> {
    const { summary, rewrite, changes } = write;
    const { id } = summary;
    const head = await headOf(tables, id);
    if (head.edition !== read.edition || head.summary.revision !== read.summary.revision) throw overtaken(id);
    if (rewrite !== undefined) {
      const base = await this.#snapshotAt(tables, id, head.base);
      tables.snapshots.put(JSON.stringify(rewrite.snapshot(base)), [id, head.base]);
      for (const change of await this.#changesOf(tables, head, 0)) {
        const text = JSON.stringify(rewrite.change(change));
        if (text !== JSON.stringify(change)) tables.changes.put(text, [id, change.revision]);
      }
    }
    const { idempotencyKey, revision } = changes[0] as AnyChange;
    if (idempotencyKey !== undefined) tables.keys.put(revision, [id, idempotencyKey]);
    const next = { ...head, summary, edition: write.needsSnapshot ? newToken() : head.edition };
    for (const change of changes) {
      const text = JSON.stringify(change);
      tables.changes.put(text, [id, change.revision]);
      next.room -= text.length;
    }
    if (write.needsSnapshot || next.room < 0) {
      const text = JSON.stringify(write.after());
      tables.snapshots.delete(after(id, head.base));
      tables.snapshots.put(text, [id, summary.revision]);
      next.latest = summary.revision;
      next.room = roomAfter(text.length);
    }
    tables.tournaments.put(next, id);
    return next;
  }

  async #snapshotAt(tables: Tables, id: string, revision: number): Promise<AnySnapshot> {
    const text = await resultOf(tables.snapshots.get([id, revision]));
    if (text === undefined) throw unreadable(id, this.#place, 'Its snapshot is missing.');
    return this.#parsed(id, text) as AnySnapshot;
  }

  async #changesOf(tables: Tables, { summary, base }: Head, since: number, limit = Infinity): Promise<AnyChange[]> {
    const count = Math.min(Math.max(summary.revision - Math.max(since, base), 0), limit);
    const texts = await first(tables.changes, after(summary.id, since), count);
    if (texts.length < count) throw unreadable(summary.id, this.#place, 'Some of its changes are missing.');
    return texts.map((text) => this.#parsed(summary.id, text) as AnyChange);
  }

  #parsed(id: string, text: string): unknown {
    try {
      return JSON.parse(text);
    } catch (error) {
      throw unreadable(id, this.#place, error);
    }
  }
}

/**
 * A store in the browser's IndexedDB, in its own database called `name`. All tabs and workers of a site may share it,
 * and a write is on disk before its promise resolves.
 */
export function indexedDBStore(name = 'wallchart', options: StoreOptions = {}): TournamentStore {
  checkName(name, "A database's name");
  const settings = readStoreOptions(options, 'indexedDBStore');
  return storeOver(new IndexedDBBackend(name, settings.lockTimeout), settings);
}
