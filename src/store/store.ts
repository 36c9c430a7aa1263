import { isCompetition, type AnyEvent } from '../competition/event.js';
import { asId } from '../competition/state.js';
import {
  asFunction,
  asInteger,
  asOptions,
  asText,
  compact,
  erased,
  optional,
  quote,
  refuse,
  TournamentError,
  type ErasureEdit,
} from '../core/index.js';
import { isTournament } from '../stages/stage.js';
import {
  newToken,
  replay,
  selected,
  type Backend,
  type Listed,
  type Page,
  type Reading,
  type StoreSettings,
  type Write,
} from './backend.js';
import { codeOf, unreadable } from './errors.js';
import {
  applyTo,
  asSection,
  changesBySection,
  editsIn,
  erasuresIn,
  openEvent,
  statesOf,
  summaryOf,
  type AnyChange,
  type AnyPatch,
  type AnySnapshot,
  type Rewrite,
} from './events.js';
import { runCallback, WriteQueue } from './turns.js';
import type { ChangesOptions, IdempotentOptions, ListOptions, TournamentStore, WatchOptions } from './types.js';
import { watch } from './watch.js';

/**
 * A cached event, with the position that it corresponds to. No caller has a reference to it, and it is never changed.
 */
export interface OpenEvent<Position> {
  readonly position: Position;
  readonly event: AnyEvent;
}

/** The total weight of the events that a store caches. */
const CAPACITY = 2_000_000;
const WEIGHT_OF_EMPTY_EVENT = 200;

/** Estimates an event's memory. One unit is about one round of one player, or one change. */
const weightOf = (event: AnyEvent): number =>
  [...statesOf(event).values()].reduce(
    (sum, { state }) => sum + WEIGHT_OF_EMPTY_EVENT + state.players.size * (state.rounds.length + 2),
    event.revision,
  );

/** Caches the most recently used events, so that a call only has to read the changes since then. */
export class OpenEvents<Position> {
  /** Least recently used first. */
  readonly #events = new Map<string, OpenEvent<Position> & { weight: number }>();
  #weight = 0;

  get(id: string): OpenEvent<Position> | undefined {
    return this.#events.get(id);
  }

  /** Caches an event. Without a position, it only drops the old copy. */
  keep(id: string, position: Position | undefined, event: AnyEvent): void {
    this.drop(id);
    if (position === undefined) return;
    const weight = weightOf(event);
    for (const oldest of this.#events.keys()) {
      if (this.#weight + weight <= CAPACITY) break;
      this.drop(oldest);
    }
    this.#events.set(id, { position, event, weight });
    this.#weight += weight;
  }

  drop(id: string): void {
    this.#weight -= this.#events.get(id)?.weight ?? 0;
    this.#events.delete(id);
  }
}

/** The queue and the cache that several stores over one back end may share. */
export interface Shared<Position> {
  readonly queue?: Pick<WriteQueue, 'run'>;
  readonly open?: OpenEvents<Position>;
}

export function checkName(name: unknown, what: string): void {
  if (typeof name !== 'string' || name === '') refuse(name, what, 'non-empty text');
}

function checkId(id: unknown): void {
  checkName(id, "A tournament's id");
}

/** The options among a call's last arguments. `ids.map(store.load)` passes an index and a list, which are ignored. */
const optionsIn = (rest: unknown[], owner: string, keys: readonly string[]): Record<string, unknown> =>
  asOptions(rest.length > 1 ? undefined : rest[0], owner, keys);

const optionalCount = (value: unknown, what: string): number | undefined =>
  optional(value, (it) => asInteger(it, what, 0, Number.MAX_SAFE_INTEGER));

const optionalText = (value: unknown, what: string): string | undefined => optional(value, (it) => asText(it, what));

const MAX_KEY_LENGTH = 1000;
/** How many changes of an earlier update are read at first. Most updates have only one. */
const FIRST_PAGE = 4;

function asKey(value: unknown): string {
  const key = asText(value, 'idempotencyKey');
  const fits = key !== '' && key.length <= MAX_KEY_LENGTH;
  return fits ? key : refuse(key, 'idempotencyKey', `text of 1 to ${MAX_KEY_LENGTH} characters`);
}

/** An update, checked. */
interface Update<T> {
  readonly callback: (event: AnyEvent) => T | PromiseLike<T>;
  readonly revision: number | undefined;
  readonly actor: string | undefined;
  readonly idempotencyKey: string | undefined;
  readonly section: string | undefined;
}

/**
 * The outcome of an update. Either its callback ran, or its key was already used by the update that starts at revision
 * `repeats`.
 */
type Outcome<T> = { value: T; write: Write | undefined } | { repeats: number; event: AnyEvent; write?: undefined };

/** The logic that all stores share, over any back end. */
class Store<Position> {
  readonly #backend: Backend<Position>;
  readonly #settings: StoreSettings;
  readonly #queue: Pick<WriteQueue, 'run'>;
  readonly #open: OpenEvents<Position>;

  constructor(backend: Backend<Position>, settings: StoreSettings, { queue, open }: Shared<Position>) {
    this.#backend = backend;
    this.#settings = settings;
    this.#queue = queue ?? new WriteQueue();
    this.#open = open ?? new OpenEvents();
  }

  async create(id: string, event: AnyEvent, ...rest: unknown[]): Promise<void> {
    checkId(id);
    optionsIn(rest, 'create', []);
    if (!isTournament(event) && !isCompetition(event))
      refuse(event, 'What create stores', 'a Tournament or a Competition');
    const snapshot = event.toJSON();
    // Restore it first, so that nothing is stored which could not be loaded.
    const restored = this.#restore(id, snapshot);
    this.#settings.checkNew?.(id, snapshot);
    await this.#queue.run(id, () =>
      this.#backend.create({ summary: summaryOf(id, restored), snapshot, event: restored }),
    );
  }

  async load(id: string, ...rest: unknown[]): Promise<AnyEvent> {
    checkId(id);
    const revision = optionalCount(optionsIn(rest, 'load', ['revision']).revision, 'revision');
    const known = this.#open.get(id);
    const current = await this.#reopen(id, await this.#backend.read(id, known?.position), known);
    return revision === undefined || revision === current.revision
      ? current.clone()
      : this.#loadRevision(id, revision, current.revision);
  }

  async update<T>(
    id: string,
    callback: Update<T>['callback'],
    options: Partial<IdempotentOptions<T, AnyEvent>> = {},
  ): Promise<T | undefined> {
    checkId(id);
    asFunction(callback, 'The callback of update');
    const given = asOptions(options, 'update', ['revision', 'actor', 'asSection', 'idempotencyKey', 'onRepeat']);
    optional(given.onRepeat, (it) => asFunction(it, 'onRepeat'));
    const update = {
      callback,
      revision: optionalCount(given.revision, 'revision'),
      actor: optionalText(given.actor, 'actor'),
      idempotencyKey: optional(given.idempotencyKey, asKey),
      section: optional(given.asSection, (it) => asId(it, 'asSection')),
    };
    const outcome = await this.#queue.run(id, () => this.#update(id, update));
    if ('value' in outcome) return outcome.value;
    return options.onRepeat?.(await this.#updateFrom(id, outcome.repeats), outcome.event.clone());
  }

  async changes(id: string, options: ChangesOptions = {}): Promise<AnyChange[]> {
    checkId(id);
    const given = asOptions(options, 'changes', ['since', 'limit']);
    const since = optionalCount(given.since, 'since') ?? 0;
    const limit = optionalCount(given.limit, 'limit') ?? Infinity;
    return (await this.#backend.changes(id, since, limit)).changes;
  }

  async watch(
    id: string,
    listener: (change: AnyChange) => unknown,
    options: WatchOptions = {},
  ): Promise<() => Promise<void>> {
    checkId(id);
    asFunction(listener, 'The listener of watch');
    const given = asOptions(options, 'watch', ['since', 'onError']);
    optionalCount(given.since, 'since');
    optional(given.onError, (it) => asFunction(it, 'onError'));
    return watch(this.#backend, id, listener, options);
  }

  async list(options: ListOptions = {}): Promise<Listed[]> {
    const given = asOptions(options, 'list', ['prefix', 'after', 'limit']);
    const range = {
      prefix: optionalText(given.prefix, 'prefix'),
      after: optionalText(given.after, 'after'),
      limit: optionalCount(given.limit, 'limit'),
    };
    return selected(await this.#backend.list(range), range);
  }

  async delete(id: string, ...rest: unknown[]): Promise<void> {
    checkId(id);
    optionsIn(rest, 'delete', []);
    await this.#queue.run(id, () => {
      this.#open.drop(id);
      return this.#backend.delete(id);
    });
  }

  async #update<T>(id: string, update: Update<T>): Promise<Outcome<T>> {
    const known = this.#open.get(id);
    let outcome: Outcome<T> | undefined;
    const updating = this.#backend.update(id, known?.position, async (stored, findKey) => {
      const event = await this.#reopen(id, stored, known);
      const repeats = update.idempotencyKey === undefined ? undefined : await findKey(update.idempotencyKey);
      outcome = repeats === undefined ? await this.#perform(id, event, update) : { repeats, event };
      return outcome.write;
    });
    const position = await updating.catch((error: unknown) => {
      // The stored data may have changed in a way that the position does not show, so the next call reads the whole
      // event.
      if (outcome?.write !== undefined) this.#open.drop(id);
      throw error;
    });
    if (outcome?.write !== undefined) this.#open.keep(id, position, outcome.write.event);
    return outcome as Outcome<T>;
  }

  /** Runs an update's callback on a copy of the `stored` event, and works out what to store. */
  async #perform<T>(id: string, stored: AnyEvent, update: Update<T>): Promise<Outcome<T>> {
    const { callback, revision, actor, idempotencyKey, section } = update;
    checkRevision(id, stored.revision, revision);
    const conversion =
      section === undefined || isCompetition(stored) ? undefined : asSection(section, this.#settings.openerOf(id));
    const before = conversion ? this.#restore(id, conversion.snapshot(stored.toJSON())) : stored;
    const { value, patches } = await runCallback(id, callback, before.clone(), this.#settings.lockTimeout);
    if (patches.length === 0) return { value, write: undefined };

    const stamp = compact({ time: new Date().toISOString(), actor, update: newToken(), idempotencyKey });
    const changes = erasedInTurn(patches).map((patch) => ({ ...patch, ...stamp }));
    // Replay the changes as any reader will, so that nothing is stored which would not open.
    const event = before.clone();
    applyTo(event, changes);
    const rewrite = rewriteOf(conversion, erasuresIn(changes));
    const write: Write = {
      changes,
      summary: summaryOf(id, event),
      event,
      needsSnapshot: rewrite !== undefined || movesAcceleration(event, changes),
      rewrite,
      changesKind: conversion !== undefined,
      before: () => stored.toJSON(),
      after: () => {
        const snapshot = event.toJSON();
        this.#restore(id, snapshot);
        return snapshot;
      },
    };
    return { value, write };
  }

  /** The changes of the update that starts at this revision. */
  async #updateFrom(id: string, revision: number): Promise<AnyChange[]> {
    for (let limit = FIRST_PAGE; ; limit *= FIRST_PAGE) {
      const { changes } = await this.#backend.changes(id, revision - 1, limit);
      const own = changes.filter(({ update }) => update === changes[0]?.update);
      if (own.length < limit) return own;
    }
  }

  #restore(id: string, snapshot: AnySnapshot): AnyEvent {
    return openEvent(snapshot, this.#settings.openerOf(id));
  }

  /** Builds the event from a reading, and caches it. */
  async #reopen(id: string, reading: Reading<Position>, known?: OpenEvent<Position>): Promise<AnyEvent> {
    const event = await this.#replay(id, reading, known?.event);
    this.#open.keep(id, reading.position, event);
    return event;
  }

  async #replay(id: string, reading: Reading<Position>, known?: AnyEvent): Promise<AnyEvent> {
    const { snapshot, patches } = reading;
    if (known !== undefined && snapshot === undefined && patches.length === 0) return known;
    try {
      return replay((snapshot ? this.#restore(id, snapshot) : known?.clone()) as AnyEvent, reading);
    } catch (error) {
      throw codeOf(error) === 'unknown-system' ? error : unreadable(id, await this.#backend.placeOf(id), error);
    }
  }

  async #loadRevision(id: string, revision: number, current: number): Promise<AnyEvent> {
    const snapshot = revision < current ? await this.#backend.baseAt(id, revision) : undefined;
    if (snapshot !== undefined) {
      const since = snapshot.revision ?? 0;
      const { changes: patches } = await this.#backend.changes(id, since, revision - since);
      if ((patches.at(-1)?.revision ?? since) === revision) return this.#replay(id, { snapshot, patches });
    }
    const reason = revision < current ? 'its history starts later' : `it is at revision ${current}`;
    throw new TournamentError('not-found', `Tournament ${quote(id)} has no revision ${revision}: ${reason}.`);
  }
}

/** A snapshot or a change without the data that `erasures` name. */
const withoutErased = <Data>(data: Data, erasures: readonly ErasureEdit[]): Data =>
  erasures.reduce((rest, erasure) => erased(rest, erasure), data);

/** The rewrite that an update applies to the earlier history, if any. */
function rewriteOf(conversion: Rewrite | undefined, erasures: readonly ErasureEdit[]): Rewrite | undefined {
  if (erasures.length === 0) return conversion;
  return {
    snapshot: (snapshot) => withoutErased(conversion?.snapshot(snapshot) ?? snapshot, erasures),
    change: (change) => withoutErased(conversion?.change(change) ?? change, erasures),
  };
}

/** Removes from each patch of an update the data that a later patch erases. */
function erasedInTurn(patches: readonly AnyPatch[]): AnyPatch[] {
  const later: ErasureEdit[] = [];
  return patches
    .toReversed()
    .map((patch) => {
      const rest = withoutErased(patch, later);
      later.unshift(...erasuresIn([patch]));
      return rest;
    })
    .reverse();
}

/**
 * Whether a custom acceleration may now give different points. Only a snapshot records its points for the coming
 * rounds, and a store that lacks the function needs them.
 */
const movesAcceleration = (event: AnyEvent, patches: readonly AnyPatch[]): boolean =>
  [...changesBySection(patches)].some(
    ([section, changes]) =>
      editsIn(changes).some(({ type }) => ['player', 'round', 'setting'].includes(type)) &&
      statesOf(event).get(section)?.state.settings.acceleration?.method === 'custom',
  );

function checkRevision(id: string, stored: number, expected: number | undefined): void {
  if (expected === undefined || expected === stored) return;
  throw new TournamentError(
    'conflict',
    `Tournament ${quote(id)} is at revision ${stored}, not ${expected}. Nothing was stored; load it and try again.`,
  );
}

/** The back end of each store, keyed by its `changes` function, which a copy of the store has too. */
const BACKENDS = new WeakMap<object, Pick<Backend<unknown>, 'changes'>>();

/** The changes after `since`, with the lineage that distinguishes the event from an earlier one with the same id. */
export function pageOf(store: TournamentStore, id: string, since: number): Promise<Page> {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is only a key.
  const backend = BACKENDS.get(store.changes) ?? refuse(store, 'The store', "one of wallchart's own");
  return backend.changes(id, since, Infinity);
}

/** The lineage of an event. A store that is not one of wallchart's own has none. */
export async function lineageOf(store: TournamentStore, id: string): Promise<string | undefined> {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is only a key.
  return (await BACKENDS.get(store.changes)?.changes(id, Number.MAX_SAFE_INTEGER, 0))?.lineage;
}

/**
 * Makes a store over a back end. Its methods are bound, so they can be passed around. The caller's types are trusted on
 * which kind of event an id has.
 */
export function storeOver<Position>(
  backend: Backend<Position>,
  settings: StoreSettings,
  shared: Shared<Position> = {},
): TournamentStore {
  const store = new Store(backend, settings, shared);
  const changes = store.changes.bind(store) as TournamentStore['changes'];
  BACKENDS.set(changes, backend);
  return {
    create: store.create.bind(store),
    load: store.load.bind(store) as TournamentStore['load'],
    update: store.update.bind(store),
    changes,
    watch: store.watch.bind(store) as TournamentStore['watch'],
    list: store.list.bind(store),
    delete: store.delete.bind(store),
  };
}
