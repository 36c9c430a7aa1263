import { refuse, TournamentError } from '../../core/index.js';
import { codeOf } from '../errors.js';

/** Anything that can run one statement with parameters. */
export interface Queryable {
  /** Runs `text`, in which `$1` and so on stand for `values`. */
  query(
    text: string,
    values?: unknown[],
  ): Promise<{
    /** The rows that the statement returned. */
    rows: unknown[];
  }>;
}

/** The parts of a `pg` Pool's client that the store uses. */
export interface PoolConnection extends Queryable {
  /** Returns the client to the pool, or closes it if `destroy` is true. */
  release(destroy?: boolean): void;
  /** Listens for the loss of the connection. */
  on(event: 'error', listener: (error: Error) => void): unknown;
  /** Stops listening. */
  off(event: 'error', listener: (error: Error) => void): unknown;
}

/** The parts of a `pg` Pool that the store uses. */
export interface PoolLike extends Queryable {
  /** Takes a client from the pool. */
  connect(): Promise<PoolConnection>;
}

/** The parts of a PGlite that the store uses. */
export interface PGliteLike extends Queryable {
  /** Runs `work` in a transaction, with exclusive use of the one connection. */
  transaction<T>(work: (transaction: Queryable) => Promise<T>): Promise<T>;
  /**
   * Calls `callback` with each notification on a channel, and resolves with a function that stops it. Only `watch`
   * needs this.
   */
  listen?(channel: string, callback: (payload: string) => void): Promise<() => Promise<void>>;
}

export const isPGlite = (client: PoolLike | PGliteLike): client is PGliteLike => 'transaction' in client;

const has = (client: unknown, method: string): boolean =>
  typeof (Object(client) as Record<string, unknown>)[method] === 'function';

/** A pg Client can also connect, but its one connection would mix the transactions of concurrent calls. */
export const isPool = (client: unknown): boolean =>
  has(client, 'query') && has(client, 'connect') && !has(client, 'escapeLiteral');

export function checkClient(client: unknown): void {
  const fits = isPool(client) || (has(client, 'query') && has(client, 'transaction'));
  if (!fits) refuse(client, 'The client of postgresStore', 'a pg Pool or a PGlite');
}

/** How the store reaches the database. */
export interface Session extends Queryable {
  /**
   * Who owns the transactions. A PGlite has only one connection, which no transaction may hold while a callback runs.
   */
  readonly kind: 'pool' | 'pglite' | 'caller';
  /** Runs `work` so that all of it is done, or nothing if it throws. */
  transact<T>(work: (sql: Queryable) => Promise<T>): Promise<T>;
}

export const sessionOn = (client: PoolLike | PGliteLike): Session => ({
  kind: isPGlite(client) ? 'pglite' : 'pool',
  query: (text, values) => client.query(text, values),
  transact: (work) => (isPGlite(client) ? client.transaction(work) : transact(client, work)),
});

const NO_TRANSACTION = '25P01';

/**
 * A session inside the caller's transaction. A refusal leaves that transaction usable, and its settings are restored.
 */
export function sessionWithin(sql: Queryable): Session {
  const wanted = 'a pg client or a PGlite transaction on which a transaction has begun';
  if (!has(sql, 'query') || isPool(sql)) refuse(sql, 'The argument of within', wanted);
  return {
    kind: 'caller',
    query: (text, values) => sql.query(text, values),
    async transact(work) {
      await sql.query('SAVEPOINT wallchart').catch((error: unknown) => {
        throw codeOf(error) === NO_TRANSACTION
          ? new TournamentError('invalid-argument', `within takes ${wanted}. Send BEGIN first.`)
          : error;
      });
      try {
        const [settings] = await selectJson<string[]>(
          sql,
          `SELECT json_build_array(current_setting('lock_timeout'), current_setting('search_path'))::text AS json`,
        );
        const value = await work(sql);
        await sql.query(
          `SELECT set_config('lock_timeout', $1, true), set_config('search_path', $2, true),
             set_config('wallchart.writing', '', true)`,
          settings,
        );
        await sql.query('RELEASE SAVEPOINT wallchart');
        return value;
      } catch (error) {
        await sql
          .query('ROLLBACK TO SAVEPOINT wallchart')
          .then(() => sql.query('RELEASE SAVEPOINT wallchart'))
          // If the rollback fails too, the first error is the more useful one.
          .catch(() => undefined);
        throw error;
      }
    },
  };
}

/** Whether the server gave up waiting for a lock, or broke a deadlock. */
export const lostToLock = (error: unknown): boolean => codeOf(error) === '55P03' || codeOf(error) === '40P01';

/** Runs `work` in one transaction, which commits unless it throws. */
async function transact<T>(client: PoolLike, work: (sql: Queryable) => Promise<T>): Promise<T> {
  const connection = await client.connect();
  let broken = false;
  // A pooled client that loses its connection without a listener would crash the process. The next query reports the
  // loss.
  const onError = (): void => {
    broken = true;
  };
  connection.on('error', onError);
  try {
    // Set the level explicitly, because a statement after a lock must see what the lock's last holder wrote.
    await connection.query('BEGIN ISOLATION LEVEL READ COMMITTED');
    const value = await work(connection);
    await connection.query('COMMIT');
    return value;
  } catch (error) {
    await connection.query('ROLLBACK').catch(onError);
    throw error;
  } finally {
    connection.release(broken);
    connection.off('error', onError);
  }
}

/**
 * Runs a query whose only column is JSON, cast to text and named `json`, and parses it. Drivers and applications' type
 * parsers differ on every other type.
 */
export async function selectJson<Value>(sql: Queryable, text: string, values: unknown[] = []): Promise<Value[]> {
  const { rows } = await sql.query(text, values);
  return rows.map((row) => JSON.parse((row as { json: string }).json) as Value);
}
