import { quote, TournamentError } from '../../core/index.js';
import type { Backend, Step } from '../backend.js';
import { alreadyExists, codeOf, keptWaiting, notFound, unreadable } from '../errors.js';
import { withResults, type StoredEvent } from '../record.js';
import type { TournamentSummary } from '../types.js';
import { isPGlite, transact, type PGliteLike, type PoolLike, type Queryable } from './connection.js';
import { lockTournament, readRows, readSummaries, type Position } from './read.js';
import { keyOf, recordOfRows, rowsOf, summaryOf } from './rows.js';
import { migrate } from './schema.js';
import { deleteTournament, enterResults, insertTournament, updateTournament } from './write.js';

const PLACE = 'the database';
const LOCK_NOT_AVAILABLE = '55P03';

/** Rows in PostgreSQL. A tournament's own row is its lock. */
export class PostgresBackend implements Backend {
  readonly #client: PoolLike | PGliteLike;
  readonly #lockTimeout: number;
  /** The stamp that each record had in the database. */
  readonly #stamps = new WeakMap<StoredEvent, string>();
  #migration: Promise<void> | undefined;

  constructor(client: PoolLike | PGliteLike, lockTimeout: number) {
    this.#client = client;
    this.#lockTimeout = lockTimeout;
  }

  placeOf(): Promise<string> {
    return Promise.resolve(PLACE);
  }

  async create(id: string, record: StoredEvent): Promise<void> {
    const rows = await rowsOf(record);
    if (!(await this.#transact((sql) => insertTournament(sql, rows)))) throw alreadyExists(id);
  }

  async read(id: string): Promise<StoredEvent> {
    await this.#ready();
    return readRecord(this.#client, id);
  }

  async update(id: string, known: StoredEvent | undefined, edit: (stored: Step) => Promise<Step>): Promise<void> {
    if (!isPGlite(this.#client)) {
      await this.#transact(async (sql) => {
        const before = await this.#catchUp(sql, id, known);
        await this.#write(sql, id, before.record, await edit(before));
      });
      return;
    }
    // A PGlite has one connection, which the callback may want too. It also has one process, whose writes take turns.
    const before = await this.#transact((sql) => this.#catchUp(sql, id, known));
    const after = await edit(before);
    await this.#transact(async (sql) => {
      const { stamp, revision } = await lock(sql, id);
      if (stamp !== this.#stamps.get(before.record) || revision !== before.record.summary.revision) {
        throw new TournamentError('conflict', `Tournament ${quote(id)} was changed meanwhile. Nothing was stored.`);
      }
      await this.#write(sql, id, before.record, after);
    });
  }

  async list(): Promise<TournamentSummary[]> {
    await this.#ready();
    return (await readSummaries(this.#client)).map(summaryOf);
  }

  async delete(id: string): Promise<void> {
    await this.#transact(async (sql) => {
      await lock(sql, id);
      await deleteTournament(sql, await keyOf(id));
    });
  }

  /** A failure is not remembered: the server may only have been down. */
  #ready(): Promise<void> {
    return (this.#migration ??= migrate(this.#client).catch((error: unknown) => {
      this.#migration = undefined;
      throw error;
    }));
  }

  async #transact<T>(work: (sql: Queryable) => Promise<T>): Promise<T> {
    await this.#ready();
    return transact(this.#client, async (sql) => {
      await sql.query(`SELECT set_config('lock_timeout', $1, true), set_config('wallchart.writing', 'on', true)`, [
        String(this.#lockTimeout),
      ]);
      return work(sql);
    });
  }

  /** Locks the tournament, and reads no more of it than changed since `known`. */
  async #catchUp(sql: Queryable, id: string, known: StoredEvent | undefined): Promise<Step> {
    const { stamp, revision, results } = await lock(sql, id, known);
    const onlyResultsCame =
      known !== undefined && this.#stamps.get(known) === stamp && known.summary.revision + results.length === revision;
    const step = onlyResultsCame
      ? { record: withResults(known, results), results }
      : { record: await readRecord(sql, id) };
    this.#stamps.set(step.record, stamp);
    return step;
  }

  async #write(sql: Queryable, id: string, before: StoredEvent, { record, results }: Step): Promise<void> {
    const key = await keyOf(id);
    if (results === undefined) {
      this.#stamps.set(record, await updateTournament(sql, key, await rowsOf(before), await rowsOf(record)));
    } else if (results.length > 0) {
      await enterResults(sql, key, record, results);
      this.#stamps.set(record, this.#stamps.get(before) ?? '');
    }
  }
}

async function lock(sql: Queryable, id: string, known?: StoredEvent): Promise<Position> {
  const position = await lockTournament(sql, await keyOf(id), known).catch((error: unknown) => {
    throw codeOf(error) === LOCK_NOT_AVAILABLE ? keptWaiting(id) : error;
  });
  if (position === undefined) throw notFound(id);
  return position;
}

async function readRecord(sql: Queryable, id: string): Promise<StoredEvent> {
  const rows = await readRows(sql, await keyOf(id));
  if (rows === undefined) throw notFound(id);
  try {
    return recordOfRows(rows);
  } catch (error) {
    throw unreadable(id, PLACE, error);
  }
}
