import { quote, TournamentError } from '../../core/index.js';
import type { TournamentSummary } from '../types.js';

// The parts of IndexedDB, Web Locks and BroadcastChannel that the store uses. They are declared here because the DOM's
// types would make browser globals appear to exist in all the other source too.

export interface Request<Result> {
  readonly result: Result;
  /** Set before `onerror` is called. */
  readonly error: Error;
  onsuccess: (() => void) | null;
  onerror: (() => void) | null;
}

export interface ObjectStore<Value> {
  get(key: unknown): Request<Value | undefined>;
  getAll(range: unknown, count?: number): Request<Value[]>;
  put(value: Value, key: unknown): unknown;
  delete(keyOrRange: unknown): unknown;
}

export interface Transaction {
  readonly error: Error | null;
  objectStore<Value>(name: string): ObjectStore<Value>;
  abort(): void;
  oncomplete: (() => void) | null;
  onabort: (() => void) | null;
}

export interface Database {
  readonly objectStoreNames: { contains(name: string): boolean };
  createObjectStore(name: string): unknown;
  transaction(names: readonly string[], mode: 'readonly' | 'readwrite', options: { durability: 'strict' }): Transaction;
  close(): void;
  onversionchange: (() => void) | null;
  onclose: (() => void) | null;
}

export interface Channel {
  postMessage(id: string): void;
  close(): void;
  onmessage: ((message: { data: string }) => void) | null;
}

export interface Locks {
  request(name: string, options: { signal?: AbortSignal; steal?: boolean }, hold: () => Promise<void>): Promise<void>;
}

interface Browser {
  indexedDB?: { open(name: string, version: number): Request<Database> & { onupgradeneeded: (() => void) | null } };
  IDBKeyRange: {
    bound(lower: unknown, upper: unknown, lowerOpen?: boolean, upperOpen?: boolean): unknown;
  };
  BroadcastChannel: new (name: string) => Channel;
  /** `locks` is absent from a page that is served over plain HTTP by another machine. */
  navigator?: { locks?: Locks };
}

export const browser = globalThis as unknown as Browser;

/**
 * Waits for a lock that all tabs of the site share, and returns the function that releases it. The browser releases a
 * closed tab's lock, and after `timeout` it is taken from a frozen tab. The lock only makes writers take turns. Each
 * write also checks that no other came between, so none is lost if locks are unavailable or this one was taken away.
 */
export async function acquireLock(name: string, timeout: number): Promise<() => void> {
  const locks = browser.navigator?.locks;
  if (locks === undefined) return () => undefined;
  const request = (options: Parameters<typeof locks.request>[1]): Promise<() => void> =>
    new Promise((granted, refused) => {
      locks.request(name, options, () => new Promise(granted)).catch(refused);
    });
  const signal = AbortSignal.timeout(timeout);
  return request({ signal }).catch((error: unknown) => {
    if (signal.aborted) return request({ steal: true });
    throw error;
  });
}

/** Version 2 added `keys`. */
const VERSION = 2;
/** How many milliseconds opening may take, even if `lockTimeout` is shorter. */
const MIN_OPEN_TIMEOUT_MS = 10_000;
const NAMES = ['tournaments', 'snapshots', 'changes', 'keys'] as const;
/** The errors of a connection that has died silently, as Safari's may while its page is in the background. */
const CONNECTION_LOST = ['InvalidStateError', 'UnknownError'];

/** A tournament's metadata, stored beside its snapshots and changes. */
export interface Head {
  readonly summary: TournamentSummary;
  readonly lineage: string;
  /** A token that changes whenever every reader must start again from a snapshot. */
  readonly edition: string;
  /** The revisions of its first and its latest snapshot. */
  readonly base: number;
  readonly latest: number;
  /** How much text of changes may still follow the latest snapshot. */
  readonly room: number;
}

/** The object stores. Tournaments are keyed by id. Snapshots and changes are JSON, keyed by id and revision. */
export interface Tables {
  readonly tournaments: ObjectStore<Head>;
  readonly snapshots: ObjectStore<string>;
  readonly changes: ObjectStore<string>;
  /** For updates that have an idempotency key: the revision of the first change, under the id and that key. */
  readonly keys: ObjectStore<number>;
}

export const resultOf = <Result>(request: Request<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(request.error);
    };
  });

/** A connection to one of the browser's databases. It opens when first needed, and reopens if it was closed. */
export class Connection {
  readonly #name: string;
  readonly #timeout: number;
  #opening: Promise<Database> | undefined;

  constructor(name: string, timeout: number) {
    this.#name = name;
    this.#timeout = timeout;
  }

  /**
   * Runs `work` in one transaction, and resolves once that is on the disk. The browser commits as soon as no request is
   * pending, so `work` must wait for nothing but its own requests. If the connection turns out to be dead, it is opened
   * again, and `work` runs once more unless its writes may have been committed.
   */
  async transact<T>(mode: 'readonly' | 'readwrite', work: (tables: Tables) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      const opening = (this.#opening ??= this.#open());
      const database = await opening;
      const progress = { mayHaveWritten: false };
      try {
        return await this.#run(database, mode, async (tables) => {
          const value = await work(tables);
          progress.mayHaveWritten = mode === 'readwrite';
          return value;
        });
      } catch (error) {
        if (!CONNECTION_LOST.includes((Object(error) as Error).name)) throw error;
        database.close();
        if (this.#opening === opening) this.#opening = undefined;
        if (attempt > 1 || progress.mayHaveWritten) throw error;
      }
    }
  }

  async #run<T>(database: Database, mode: 'readonly' | 'readwrite', work: (tables: Tables) => Promise<T>): Promise<T> {
    const transaction = database.transaction(NAMES, mode, { durability: 'strict' });
    const committed = new Promise<boolean>((resolve) => {
      transaction.oncomplete = resolve.bind(undefined, true);
      transaction.onabort = resolve.bind(undefined, false);
    });
    const tables = Object.fromEntries(NAMES.map((name) => [name, transaction.objectStore(name)]));
    try {
      const value = await work(tables as unknown as Tables);
      if (await committed) return value;
      throw new Error('The browser aborted the transaction. Nothing was stored.');
    } catch (error) {
      try {
        transaction.abort();
      } catch {
        // It has ended already.
      }
      throw this.#explained(transaction.error ?? error);
    }
  }

  async #open(): Promise<Database> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      return await new Promise<Database>((resolve, reject) => {
        this.#request().then(resolve, reject);
        const message = `Another tab is blocking the database ${quote(this.#name)}. Close that tab, and try again.`;
        timer = setTimeout(
          reject,
          Math.max(this.#timeout, MIN_OPEN_TIMEOUT_MS),
          new TournamentError('conflict', message),
        );
      });
    } catch (error) {
      this.#opening = undefined;
      throw this.#explained(error);
    } finally {
      clearTimeout(timer);
    }
  }

  async #request(): Promise<Database> {
    const request = browser.indexedDB?.open(this.#name, VERSION);
    if (request === undefined) {
      throw new TournamentError('unsupported', 'There is no IndexedDB here. Outside a browser, use another store.');
    }
    request.onupgradeneeded = () => {
      for (const name of NAMES)
        if (!request.result.objectStoreNames.contains(name)) request.result.createObjectStore(name);
    };
    const database = await resultOf(request);
    // Close it, so as not to block a tab with a newer wallchart, or the clearing of the site's data.
    database.onversionchange = database.onclose = () => {
      database.close();
      this.#opening = undefined;
    };
    return database;
  }

  #explained(cause: unknown): unknown {
    const { name } = Object(cause) as Partial<Error>;
    if (name === 'QuotaExceededError') {
      const message =
        "The browser's storage for this site is full. This change was not saved, but earlier ones are safe. " +
        'Free some disk space, or save an event to a file and delete it here.';
      return new TournamentError('limit-exceeded', message, { cause });
    }
    if (name !== 'VersionError') return cause;
    return new TournamentError('unsupported-version', `The database ${quote(this.#name)} needs a newer wallchart.`, {
      cause,
    });
  }
}
