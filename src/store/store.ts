import { quote, TournamentError, type Patch, type Tournament, type TournamentSnapshot } from '../core/index.js';
import { checkId, demand, lockTimeoutOf, optionsOf } from './arguments.js';
import { selected, type Backend, type Listed, type Reading, type Write } from './backend.js';
import { Turn } from './callback.js';
import { erasedInTurn, erasuresIn } from './erasure.js';
import { codeOf, keptWaiting, unreadable } from './errors.js';
import { OpenEvents, type OpenEvent } from './open-events.js';
import { WriteQueue } from './queue.js';
import { Restorer } from './restore.js';
import { summaryOf } from './summary.js';
import { newToken } from './tokens.js';
import type {
  ChangesOptions,
  ListOptions,
  LoadOptions,
  StoredChange,
  StoreOptions,
  TournamentStore,
  UpdateOptions,
  WatchOptions,
} from './types.js';
import { watch } from './watch.js';

/** What several stores over one place may have in common. */
export interface Shared<Position> {
  readonly queue?: Pick<WriteQueue, 'run'>;
  readonly open?: OpenEvents<Position>;
}

/** All that the stores have in common: the contract, over any backend. */
class Store<Position> {
  readonly #backend: Backend<Position>;
  readonly #restorer: Restorer;
  readonly #lockTimeout: number;
  readonly #queue: Pick<WriteQueue, 'run'>;
  readonly #open: OpenEvents<Position>;

  constructor(backend: Backend<Position>, options: StoreOptions, { queue, open }: Shared<Position>) {
    this.#backend = backend;
    this.#restorer = new Restorer(options);
    this.#lockTimeout = lockTimeoutOf(options);
    this.#queue = queue ?? new WriteQueue();
    this.#open = open ?? new OpenEvents();
  }

  async create(id: string, tournament: Tournament): Promise<void> {
    checkId(id);
    // Not `instanceof`, since the ESM and CJS builds each have their own class.
    const isTournament = typeof (tournament as Partial<Tournament> | null | undefined)?.pairRound === 'function';
    demand(isTournament, 'create takes a Tournament', tournament);
    const snapshot = tournament.toJSON();
    // Restored first, so that nothing goes in that would not come out.
    const restored = this.#restorer.restore(id, snapshot);
    this.#restorer.checkAcceleration(id, snapshot);
    await this.#inTurn(id, () =>
      this.#backend.create({ summary: summaryOf(id, restored), snapshot, tournament: restored }),
    );
  }

  async load(id: string, options: LoadOptions = {}, ...fromMap: unknown[]): Promise<Tournament> {
    checkId(id);
    // `ids.map(store.load)` passes an index and the list, which are no options.
    const { revision } = optionsOf('load', fromMap.length > 0 ? {} : options, { revision: 'count' });
    const known = this.#open.get(id);
    const current = await this.#reopen(id, await this.#backend.read(id, known?.position), known);
    return revision === undefined || revision === current.revision
      ? current.clone()
      : this.#asItStood(id, revision, current.revision);
  }

  async update<T>(
    id: string,
    callback: (tournament: Tournament) => T | PromiseLike<T>,
    options: UpdateOptions = {},
  ): Promise<T> {
    checkId(id);
    demand(typeof callback === 'function', 'update takes a function', callback);
    const { revision, actor } = optionsOf('update', options, { revision: 'integer', actor: 'text' });
    return this.#inTurn(id, async () => {
      const known = this.#open.get(id);
      let outcome!: { value: T; write: Write | undefined };
      const position = await this.#backend.update(id, known?.position, async (stored) => {
        const before = await this.#reopen(id, stored, known);
        checkRevision(id, before.revision, revision);
        const { value, patches } = await new Turn(id).run(callback, before.clone(), this.#lockTimeout);
        outcome = { value, write: patches.length === 0 ? undefined : this.#writeOf(id, before, patches, actor) };
        return outcome.write;
      });
      if (outcome.write !== undefined) this.#open.keep(id, position, outcome.write.tournament);
      return outcome.value;
    });
  }

  async changes(id: string, options: ChangesOptions = {}): Promise<StoredChange[]> {
    checkId(id);
    const { since = 0, limit = Infinity } = optionsOf('changes', options, { since: 'count', limit: 'count' });
    return (await this.#backend.changes(id, since, limit)).changes;
  }

  async watch(
    id: string,
    listener: (change: StoredChange) => unknown,
    options: WatchOptions = {},
  ): Promise<() => Promise<void>> {
    checkId(id);
    demand(typeof listener === 'function', 'watch takes a function', listener);
    return watch(this.#backend, id, listener, optionsOf('watch', options, { since: 'count', onError: 'function' }));
  }

  async list(options: ListOptions = {}): Promise<Listed[]> {
    const range = optionsOf('list', options, { prefix: 'text', after: 'text', limit: 'count' });
    return selected(await this.#backend.list(range), range);
  }

  async delete(id: string): Promise<void> {
    checkId(id);
    await this.#inTurn(id, () => {
      this.#open.drop(id);
      return this.#backend.delete(id);
    });
  }

  /** A write that a callback asked for is given up with that callback, which was probably waiting for it. */
  #inTurn<T>(id: string, write: () => Promise<T>): Promise<T> {
    const caller = Turn.current;
    return this.#queue.run(id, () => (caller?.isOverdue ? Promise.reject(keptWaiting(id)) : write()));
  }

  /** Makes a tournament of a reading, and keeps it open. */
  async #reopen(id: string, reading: Reading<Position>, known?: OpenEvent<Position>): Promise<Tournament> {
    const tournament = await this.#replay(id, reading, known?.tournament);
    this.#open.keep(id, reading.position, tournament);
    return tournament;
  }

  async #replay(id: string, { snapshot, patches, amend }: Reading<Position>, known?: Tournament): Promise<Tournament> {
    if (known !== undefined && snapshot === undefined && patches.length === 0) return known;
    try {
      const tournament = (snapshot ? this.#restorer.restore(id, snapshot) : known?.clone()) as Tournament;
      tournament.apply(patches);
      return amend ? this.#restorer.restore(id, amend(tournament.toJSON())) : tournament;
    } catch (error) {
      throw codeOf(error) === 'unknown-system' ? error : unreadable(id, await this.#backend.placeOf(id), error);
    }
  }

  async #asItStood(id: string, revision: number, current: number): Promise<Tournament> {
    const snapshot = revision < current ? await this.#backend.baseAt(id, revision) : undefined;
    if (snapshot !== undefined) {
      const since = snapshot.revision ?? 0;
      const { changes: patches } = await this.#backend.changes(id, since, revision - since);
      if ((patches.at(-1)?.revision ?? since) === revision) return this.#replay(id, { snapshot, patches });
    }
    const reason = revision < current ? 'its history starts later' : `it is at revision ${current}`;
    throw new TournamentError('not-found', `Tournament ${quote(id)} has no revision ${revision}: ${reason}.`);
  }

  #writeOf(id: string, before: Tournament, patches: readonly Patch[], actor: string | undefined): Write {
    const stamp = { time: new Date().toISOString(), ...(actor !== undefined && { actor }), update: newToken() };
    const changes = erasedInTurn(patches).map((patch) => ({ ...patch, ...stamp }));
    // Replayed as any reader will, and not taken from the callback, which may keep its tournament and go on changing it.
    const tournament = before.clone();
    tournament.apply(changes);
    const erasures = erasuresIn(changes);
    return {
      changes,
      summary: summaryOf(id, tournament),
      tournament,
      needsSnapshot: erasures.length > 0 || this.#restorer.asksAcceleration(tournament, changes),
      erasures,
      before: () => before.toJSON(),
      after: () => this.#checked(id, tournament.toJSON()),
    };
  }

  #checked(id: string, snapshot: TournamentSnapshot): TournamentSnapshot {
    this.#restorer.restore(id, snapshot);
    return snapshot;
  }
}

function checkRevision(id: string, stored: number, expected: number | undefined): void {
  if (expected === undefined || expected === stored) return;
  throw new TournamentError(
    'conflict',
    `Tournament ${quote(id)} is at revision ${stored}, not ${expected}. Nothing was stored; load it and look again.`,
  );
}

/** The methods are bound, so they can be passed around on their own. */
export function storeOver<Position>(
  backend: Backend<Position>,
  options: StoreOptions,
  shared: Shared<Position> = {},
): TournamentStore {
  const store = new Store(backend, options, shared);
  return {
    create: store.create.bind(store),
    load: store.load.bind(store),
    update: store.update.bind(store),
    changes: store.changes.bind(store),
    watch: store.watch.bind(store),
    list: store.list.bind(store),
    delete: store.delete.bind(store),
  };
}
