import { quote, TournamentError, type Change, type Game, type Tournament } from '../core/index.js';
import { checkId, demand, lockTimeoutOf } from './arguments.js';
import type { Backend, Step } from './backend.js';
import { codeOf, keptWaiting, unreadable } from './errors.js';
import { WriteQueue } from './queue.js';
import { recordOf, withResults, type StoredEvent } from './record.js';
import { Restorer } from './restore.js';
import type { StoreOptions, TournamentStore, UpdateOptions } from './types.js';

/** How many recently updated events a store keeps open. */
const OPEN_EVENTS = 64;

/** A record with its tournament, which no caller has hold of. */
interface OpenEvent {
  readonly record: StoredEvent;
  readonly tournament: Tournament;
}

/** What came of a callback. */
interface Edit<T> extends OpenEvent, Step {
  readonly value: T;
}

/** Whether a change touches nothing in the record but one open board of the current round. */
const isPlainResult = ({ action, round, before }: Change, { summary }: StoredEvent): boolean =>
  action === 'recordResult' && round === summary.currentRound && before === undefined;

function enter(tournament: Tournament, results: readonly Game[]): Tournament {
  for (const game of results) tournament.recordResult({ ...game, round: tournament.currentRound });
  return tournament;
}

/** All that the stores have in common: the contract, over any backend. */
class Store {
  readonly #backend: Backend;
  readonly #restorer: Restorer;
  readonly #lockTimeout: number;
  readonly #queue: WriteQueue;
  /** Least recently updated first. The backend checks an entry against what is stored before each use. */
  readonly #open = new Map<string, OpenEvent>();

  constructor(backend: Backend, options: StoreOptions, queue: WriteQueue) {
    this.#backend = backend;
    this.#restorer = new Restorer(options);
    this.#lockTimeout = lockTimeoutOf(options);
    this.#queue = queue;
  }

  async create(id: string, tournament: Tournament): Promise<void> {
    checkId(id);
    // Not `instanceof`, since the ESM and CJS builds each have their own class.
    const isTournament = typeof (tournament as Partial<Tournament> | null | undefined)?.pairRound === 'function';
    demand(isTournament, 'create takes a Tournament', tournament);
    const { record } = this.#capture(id, tournament);
    this.#restorer.checkAcceleration(id, record);
    await this.#queue.run(id, () => this.#backend.create(id, record));
  }

  async load(id: string): Promise<Tournament> {
    checkId(id);
    return this.#reopen(id, { record: await this.#backend.read(id) });
  }

  async update<T>(
    id: string,
    callback: (tournament: Tournament) => T | PromiseLike<T>,
    options: UpdateOptions = {},
  ): Promise<T> {
    checkId(id);
    demand(typeof callback === 'function', 'update takes a function', callback);
    demand(Object(options) === options, 'The options of update must be an object such as { revision }', options);
    const { revision } = options;
    demand(revision === undefined || Number.isInteger(revision), 'A revision must be a whole number', revision);
    return this.#queue.run(id, async () => {
      const known = this.#open.get(id);
      let edit!: Edit<T>;
      await this.#backend.update(id, known?.record, async (stored) => {
        // From here on the open tournament changes, and matches a stored record again only if all goes well.
        this.#open.delete(id);
        const before = { record: stored.record, tournament: await this.#reopen(id, stored, known) };
        const stands = before.tournament.revision;
        try {
          checkRevision(id, stands, revision);
          return (edit = await this.#edit(id, before, callback));
        } catch (error) {
          if (before.tournament.revision === stands) this.#keepOpen(id, this.#takeBack(id, before));
          throw error;
        }
      });
      this.#keepOpen(id, { record: edit.record, tournament: edit.tournament });
      return edit.value;
    });
  }

  async list(): ReturnType<Backend['list']> {
    return (await this.#backend.list()).sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  async delete(id: string): Promise<void> {
    checkId(id);
    await this.#queue.run(id, () => {
      this.#open.delete(id);
      return this.#backend.delete(id);
    });
  }

  /** Restores what is about to be stored, so that nothing goes in that would not come out. */
  #capture(id: string, tournament: Tournament): OpenEvent {
    const record = recordOf(id, tournament);
    return { record, tournament: this.#restorer.restore(id, record) };
  }

  /** Makes a tournament of what is stored: from the one last seen, if only results came since. */
  async #reopen(id: string, { record, results }: Step, known?: OpenEvent): Promise<Tournament> {
    try {
      return known && results ? enter(known.tournament, results) : this.#restorer.restore(id, record);
    } catch (error) {
      throw codeOf(error) === 'unknown-system' ? error : unreadable(id, await this.#backend.placeOf(id), error);
    }
  }

  /** The caller may keep the tournament that a callback got: used again, it is restored from the record. */
  #takeBack(id: string, { record, tournament }: OpenEvent): OpenEvent {
    return { record, tournament: tournament.clone() };
  }

  /** Runs the callback. Results alone are stored without taking a snapshot. */
  async #edit<T>(
    id: string,
    { record, tournament }: OpenEvent,
    callback: (tournament: Tournament) => T | PromiseLike<T>,
  ): Promise<Edit<T>> {
    const { revision } = tournament;
    const results: Game[] = [];
    const unsubscribe = tournament.subscribe((change) => {
      if (isPlainResult(change, record)) results.push(change.after as Game);
    });
    const overdue = setInterval(() => {
      this.#queue.refuseWaiting(id, keptWaiting(id));
    }, this.#lockTimeout);
    try {
      const value = await callback(tournament);
      if (tournament.revision !== revision + results.length) return { value, ...this.#capture(id, tournament) };
      return { value, results, ...this.#takeBack(id, { record: withResults(record, results), tournament }) };
    } finally {
      clearInterval(overdue);
      unsubscribe();
    }
  }

  #keepOpen(id: string, event: OpenEvent): void {
    this.#open.delete(id);
    this.#open.set(id, event);
    const [oldest = id] = this.#open.keys();
    if (this.#open.size > OPEN_EVENTS) this.#open.delete(oldest);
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
export function storeOver(backend: Backend, options: StoreOptions, queue = new WriteQueue()): TournamentStore {
  const store = new Store(backend, options, queue);
  return {
    create: store.create.bind(store),
    load: store.load.bind(store),
    update: store.update.bind(store),
    list: store.list.bind(store),
    delete: store.delete.bind(store),
  };
}
