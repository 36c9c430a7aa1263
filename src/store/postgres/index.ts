import { refuse } from '../../core/index.js';
import { MAX_TIMEOUT, type Backend, type Creation, type Editor, type Page, type Reading } from '../backend.js';
import { alreadyExists, lockTimedOut, notFound, overtaken, unreadable } from '../errors.js';
import type { AnySnapshot } from '../events.js';
import { readStoreOptions } from '../options.js';
import { OpenEvents, storeOver } from '../store.js';
import { WriteQueue } from '../turns.js';
import type { ListOptions, StoreOptions, TournamentStore, TournamentSummary } from '../types.js';
import {
  checkClient,
  isPool,
  lostToLock,
  sessionOn,
  sessionWithin,
  type PGliteLike,
  type PoolLike,
  type Queryable,
  type Session,
} from './connection.js';
import { listen, notify } from './notifications.js';
import { find, findKey, readBase, readChanges, readingOf, readSummaries, type Found, type Position } from './read.js';
import { keyOf, summaryOfRow } from './rows.js';
import { migrate } from './schema/index.js';
import { deleteEvent } from './sections.js';
import { insertTournament, updateTournament } from './write.js';

const PLACE = 'the database';
/** A waiting writer allows this many milliseconds beyond `lockTimeout`, in which the holder rolls back. */
const GRACE_MS = 500;
/** The server ends a transaction whose client is idle for this many milliseconds beyond `lockTimeout`. */
const IDLE_MS = 5000;

type Listen = (key: string, wake: () => void) => Promise<() => Promise<void>>;

/** A back end in PostgreSQL. A tournament's own row serves as its lock. */
class PostgresBackend implements Backend<Position> {
  readonly #session: Session;
  readonly #lockTimeout: number;
  readonly #listen: Listen;
  /** For `wallchart_begin`. */
  readonly #timeouts: [lock: string, idle: string | null];
  #migration: Promise<void> | undefined;
  #isReady = false;

  constructor(session: Session, lockTimeout: number, listen: Listen) {
    this.#session = session;
    this.#lockTimeout = lockTimeout;
    this.#listen = listen;
    const after = (extra: number): string => String(Math.min(lockTimeout + extra, MAX_TIMEOUT));
    this.#timeouts = [after(GRACE_MS), session.kind === 'pool' ? after(IDLE_MS) : null];
  }

  /** The same tables through another session. Its migration may be rolled back, so this back end does not record it. */
  through(session: Session): PostgresBackend {
    const backend = new PostgresBackend(session, this.#lockTimeout, this.#listen);
    backend.#isReady = this.#isReady;
    return backend;
  }

  placeOf(): Promise<string> {
    return Promise.resolve(PLACE);
  }

  async create(creation: Creation): Promise<void> {
    const { id } = creation.summary;
    await this.#transact(id, async (sql, key) => {
      await this.#begin(sql);
      if (!(await insertTournament(sql, key, creation))) throw alreadyExists(id);
    });
  }

  async read(id: string, known: Position | undefined): Promise<Reading<Position>> {
    await this.#ready();
    return readingIn(id, present(id, await find(this.#session, await keyOf(id), known)));
  }

  async update(id: string, known: Position | undefined, edit: Editor<Position>): Promise<Position | undefined> {
    const position = await this.#write(id, known, edit);
    if (position !== undefined) await notify(this.#session, await keyOf(id));
    return position;
  }

  /** Resolves with `undefined` if there was nothing to store. */
  async #write(id: string, known: Position | undefined, edit: Editor<Position>): Promise<Position | undefined> {
    const lock = async (sql: Queryable, key: string, from: Position | undefined): Promise<Found> =>
      present(id, await find(sql, key, from, this.#timeouts));
    if (this.#session.kind !== 'pglite') {
      return this.#transact(id, async (sql, key) => {
        const found = await lock(sql, key, known);
        const write = await edit(readingIn(id, found), (it) => findKey(sql, key, it));
        return write && updateTournament(sql, key, found.head, write);
      });
    }
    // A PGlite has one connection, which the callback may need too. It also has only one process, whose writes take
    // turns.
    await this.#ready();
    const key = await keyOf(id);
    const found = present(id, await find(this.#session, key, known));
    const write = await edit(readingIn(id, found), (it) => findKey(this.#session, key, it));
    if (write === undefined) return undefined;
    return this.#transact(id, async (sql) => {
      const { head } = await lock(sql, key, found.head);
      if (head.stamp !== found.head.stamp || head.revision !== found.head.revision) throw overtaken(id);
      return updateTournament(sql, key, head, write);
    });
  }

  async changes(id: string, since: number, limit: number): Promise<Page> {
    await this.#ready();
    return present(id, await readChanges(this.#session, await keyOf(id), since, limit));
  }

  async baseAt(id: string, revision: number): Promise<AnySnapshot | undefined> {
    return readBase(this.#session, await keyOf(id), revision);
  }

  async listen(id: string, wake: () => void): Promise<() => Promise<void>> {
    return this.#listen(await keyOf(id), wake);
  }

  async list(options: ListOptions): Promise<TournamentSummary[]> {
    await this.#ready();
    return (await readSummaries(this.#session, options)).map(summaryOfRow);
  }

  async delete(id: string): Promise<void> {
    await this.#transact(id, async (sql, key) => {
      await this.#begin(sql);
      const { rows } = await sql.query('SELECT 1 FROM wallchart_tournaments WHERE id = $1 FOR UPDATE', [key]);
      present(id, rows[0]);
      await deleteEvent(sql, key);
    });
    await notify(this.#session, await keyOf(id));
  }

  /** Migrates the tables once. A failure is not cached, because the server may only have been down. */
  async #ready(): Promise<void> {
    if (this.#isReady) return;
    await (this.#migration ??= migrate(this.#session, this.#timeouts[0]).finally(() => (this.#migration = undefined)));
    this.#isReady = this.#session.kind !== 'caller';
  }

  async #begin(sql: Queryable): Promise<void> {
    await sql.query('SELECT wallchart_begin($1, $2)', this.#timeouts);
  }

  /** Runs a write transaction. A lock timeout on any row, the tournament's or a player's, becomes a `conflict`. */
  async #transact<T>(id: string, work: (sql: Queryable, key: string) => Promise<T>): Promise<T> {
    await this.#ready();
    const key = await keyOf(id);
    return this.#session
      .transact((sql) => work(sql, key))
      .catch((error: unknown) => {
        throw lostToLock(error) ? lockTimedOut(id, error) : error;
      });
  }
}

function present<T>(id: string, found: T | undefined): T {
  if (found === undefined) throw notFound(id);
  return found;
}

function readingIn(id: string, found: Found): Reading<Position> {
  try {
    return readingOf(found);
  } catch (error) {
    throw unreadable(id, PLACE, error);
  }
}

export type { PGliteLike, PoolConnection, PoolLike, Queryable } from './connection.js';

/** What `postgresStore` takes. */
export interface PostgresOptions extends StoreOptions {
  /**
   * A pool from which `watch` takes its one connection. Give it if the store's own pool goes through a pooler that
   * cannot LISTEN.
   */
  listenOn?: PoolLike;
}

/** A store in PostgreSQL. */
export interface PostgresStore extends TournamentStore {
  /**
   * The same store inside a transaction that you have begun, on a `pg` client or in PGlite's `transaction`. Its writes
   * are stored, and watchers are notified, when you commit. A refusal leaves your transaction usable.
   */
  within(transaction: Queryable): Omit<TournamentStore, 'watch'>;
}

/** Stores on one client share a queue, because on a PGlite no row lock is held while a callback runs. */
const queues = /* @__PURE__ */ new WeakMap<object, WriteQueue>();

function queueOf(client: object): WriteQueue {
  const queue = queues.get(client) ?? new WriteQueue();
  queues.set(client, queue);
  return queue;
}

/**
 * A store in PostgreSQL, through a `pg` Pool or a PGlite, which you remain responsible for closing. Its tables are all
 * named `wallchart_…`. On first use it migrates them, wherever they are on the search path, or else creates them in the
 * path's first schema.
 */
export function postgresStore(client: PoolLike | PGliteLike, options: PostgresOptions = {}): PostgresStore {
  checkClient(client);
  const settings = readStoreOptions(options, 'postgresStore', ['listenOn']);
  const { listenOn } = options;
  if (listenOn !== undefined && !isPool(listenOn)) refuse(listenOn, 'listenOn', 'a pg Pool');
  const backend = new PostgresBackend(sessionOn(client), settings.lockTimeout, (key, wake) =>
    listen(client, listenOn, key, wake),
  );
  const open = new OpenEvents<Position>();
  return {
    ...storeOver(backend, settings, { queue: queueOf(client), open }),
    within(transaction) {
      const within = backend.through(sessionWithin(transaction));
      // The transaction has its own queue, because other writers may be waiting for a row that it holds. All its
      // tournaments share that queue, because savepoints on one connection cannot overlap.
      const queue = queueOf(transaction);
      return storeOver(within, settings, { queue: { run: (id, write) => queue.run(id, write, '') }, open });
    },
  };
}
