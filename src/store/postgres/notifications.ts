// One connection listens for all the watchers on a client. A notification carries a tournament's key and nothing else.
import { TournamentError } from '../../core/index.js';
import { inBackground, SharedSource, type Signals } from '../watch.js';
import { isPGlite, type PGliteLike, type PoolConnection, type PoolLike, type Session } from './connection.js';

const CHANNEL = 'wallchart';
const RECONNECT_PAUSE = 200;
/**
 * The milliseconds between heartbeats. A connection that the network has dropped silently shows only by not answering.
 */
const HEARTBEAT = 5000;

/** What a `pg` Pool and its clients have besides what every store needs. */
type PgPool = PoolLike & { options?: { max?: number }; ending?: boolean };
type PgClient = PoolConnection & {
  on(event: 'notification', listener: (message: { payload?: string }) => void): unknown;
};

/**
 * Wakes the watchers of a tournament after its transaction has committed. A transaction that notifies holds a
 * server-wide lock until its commit is flushed, so such commits would queue. This separate one writes nothing, and so
 * waits for no flush.
 */
export async function notify(session: Session, key: string): Promise<void> {
  await session.query(`SELECT pg_notify('${CHANNEL}', $1)::text`, [key]).catch((error: unknown) => {
    // The change is stored, and watchers also poll, so the error is ignored. Within a caller's own transaction it is
    // thrown, because it has aborted that transaction.
    if (session.kind === 'caller') throw error;
  });
}

/** Keeps a connection of a pool listening, and replaces it when it is lost. */
class Listening {
  readonly #pool: PgPool;
  readonly #signals: Signals;
  #connection: PgClient | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(pool: PgPool, signals: Signals) {
    this.#pool = pool;
    this.#signals = signals;
  }

  async connect(): Promise<void> {
    const connection = (await this.#pool.connect()) as PgClient;
    // The listener stays, since a client that is being closed may still report an error.
    connection.on('error', () => {
      this.#replace(connection);
    });
    connection.on('notification', ({ payload }) => {
      this.#signals.send(payload);
    });
    try {
      await connection.query(`LISTEN ${CHANNEL}`);
    } catch (error) {
      connection.release(true);
      throw error;
    }
    this.#connection = connection;
    if (this.#isClosed) this.close();
    else this.#beat(connection, true);
  }

  /** The connection is closed rather than returned to the pool, so that its LISTEN ends with it. */
  close(): void {
    this.#isClosed = true;
    this.#hangUp();
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    this.#connection?.release(true);
    this.#connection = undefined;
  }

  #beat(connection: PgClient, answer: boolean | Promise<unknown>): void {
    let isAlive = answer === true;
    Promise.resolve(answer).then(
      () => (isAlive = true),
      () => undefined,
    );
    this.#timer = inBackground(
      setTimeout(() => {
        // A pool that is ending waits for this connection.
        if (isAlive && !this.#pool.ending) this.#beat(connection, connection.query('SELECT 1'));
        else this.#replace(connection);
      }, HEARTBEAT),
    );
  }

  #replace(lost: PgClient): void {
    if (this.#connection !== lost) return;
    this.#hangUp();
    this.#reconnect();
  }

  #reconnect(): void {
    if (this.#isClosed || this.#pool.ending) return;
    // The watchers catch up on what they missed, or report the outage.
    this.#signals.send();
    this.#timer = setTimeout(() => {
      this.connect().then(
        () => {
          this.#signals.send();
        },
        () => {
          this.#reconnect();
        },
      );
    }, RECONNECT_PAUSE);
  }
}

async function open(client: PgPool | PGliteLike, signals: Signals): Promise<() => Promise<void> | void> {
  if (isPGlite(client)) {
    if (client.listen === undefined) throw new TournamentError('unsupported', 'watch needs a PGlite that can listen.');
    return client.listen(CHANNEL, (key) => {
      signals.send(key);
    });
  }
  const listening = new Listening(client, signals);
  await listening.connect();
  return listening.close.bind(listening);
}

const sources = /* @__PURE__ */ new WeakMap<object, SharedSource>();

/** Listens on `listenOn`, or else on the store's own client. */
export function listen(
  client: PgPool | PGliteLike,
  listenOn: PoolLike | undefined,
  key: string,
  wake: () => void,
): Promise<() => Promise<void>> {
  const chosen = listenOn ?? client;
  if (chosen === client && !isPGlite(client) && client.options?.max === 1) {
    const message =
      "watch would take the pool's only connection. Allow it two, or give the store a second pool as listenOn.";
    throw new TournamentError('invalid-argument', message);
  }
  const source = sources.get(chosen) ?? new SharedSource((signals) => open(chosen, signals));
  sources.set(chosen, source);
  return source.listen(key, wake);
}
