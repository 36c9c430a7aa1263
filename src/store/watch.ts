// A signal only says that something may have changed. The changes themselves are always read from the history, starting
// after the last one delivered, so a lost or repeated signal cannot lose, repeat or reorder a change.
import { quote, TournamentError } from '../core/index.js';
import type { Backend, Page } from './backend.js';
import { codeOf, notFound } from './errors.js';
import type { AnyChange } from './events.js';
import type { WatchOptions } from './types.js';

const PAGE_SIZE = 1000;
/** How often a watcher polls without a signal, in milliseconds. A writer may have died before it sent one. */
const POLL_MS = 5000;
const RETRY_MS = 250;

/** The functions to wake for each tournament. */
export class Signals {
  readonly #wakers = new Map<string, Set<() => void>>();

  get isEmpty(): boolean {
    return this.#wakers.size === 0;
  }

  /** Registers `wake`, and returns the function that removes it. */
  add(name: string, wake: () => void): () => void {
    const wakers = this.#wakers.get(name) ?? new Set();
    this.#wakers.set(name, wakers.add(wake));
    return () => {
      if (wakers.delete(wake) && wakers.size === 0) this.#wakers.delete(name);
    };
  }

  /** Without a name, wakes everyone. */
  send(name?: string | null): void {
    const sets = typeof name === 'string' ? [this.#wakers.get(name) ?? []] : [...this.#wakers.values()];
    for (const wakers of sets) for (const wake of wakers) wake();
  }
}

/** A source of signals, such as a connection, that is open for as long as anybody listens. */
export class SharedSource {
  readonly #signals = new Signals();
  readonly #open: (signals: Signals) => Promise<() => Promise<void> | void>;
  #opening: Promise<() => Promise<void> | void> | undefined;

  /** `open` starts sending signals, and resolves with the function that stops them. */
  constructor(open: (signals: Signals) => Promise<() => Promise<void> | void>) {
    this.#open = open;
  }

  async listen(name: string, wake: () => void): Promise<() => Promise<void>> {
    const opening = (this.#opening ??= this.#open(this.#signals));
    const remove = this.#signals.add(name, wake);
    const wasLast = (): boolean => {
      remove();
      if (!this.#signals.isEmpty || this.#opening !== opening) return false;
      this.#opening = undefined;
      return true;
    };
    const close = await opening.catch((error: unknown) => {
      wasLast();
      throw error;
    });
    return async () => {
      if (wasLast()) await close();
    };
  }
}

/** Lets a process end although `timer` is set. In a browser a timer is a number, and there is nothing to do. */
export function inBackground<Timer>(timer: Timer): Timer {
  (timer as { unref?: () => void }).unref?.();
  return timer;
}

type Source = Pick<Backend<unknown>, 'changes' | 'listen'>;
type Listener = (change: AnyChange) => unknown;

const wentBack = (id: string, revision: number, seen: number): TournamentError =>
  new TournamentError(
    'conflict',
    `Tournament ${quote(id)} is at revision ${revision}, so it cannot be watched from ${seen}. Load it, and watch again.`,
  );

const changedKind = (id: string): TournamentError =>
  new TournamentError('conflict', `Tournament ${quote(id)} has become a competition. Load it, and watch again.`);

class Watcher {
  readonly #source: Source;
  readonly #id: string;
  readonly #listener: Listener;
  readonly #onError: (error: unknown) => unknown;
  #lineage: string | undefined;
  #kind: Page['kind'];
  #seen = 0;
  /** It is also true until `start` has finished. */
  #isPolling = true;
  #hasNews = false;
  /** Present while the store cannot be read. */
  #outage: { readonly start: number; isReported: boolean } | undefined;
  #isStopped = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stopListening: Awaited<ReturnType<Source['listen']>> | undefined;

  constructor(source: Source, id: string, listener: Listener, onError: (error: unknown) => unknown) {
    this.#source = source;
    this.#id = id;
    this.#listener = listener;
    this.#onError = onError;
  }

  async start(since: number | undefined): Promise<void> {
    const { lineage, revision, kind } = await this.#source.changes(this.#id, Number.MAX_SAFE_INTEGER, 0);
    if (since !== undefined && since > revision) throw wentBack(this.#id, revision, since);
    this.#lineage = lineage;
    this.#kind = kind;
    this.#seen = since ?? revision;
    this.#stopListening = await this.#source.listen(this.#id, this.#wake);
    this.#isPolling = false;
    // Catch up on changes made before the signals began. The timer lets the caller get `stop` before the listener is
    // called.
    this.#timer = setTimeout(this.#wake, 0);
  }

  readonly stop = async (): Promise<void> => {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    const stopListening = this.#stopListening;
    this.#stopListening = undefined;
    await stopListening?.();
  };

  readonly #wake = (): void => {
    this.#hasNews = true;
    if (!this.#isPolling) void this.#poll();
  };

  async #poll(): Promise<void> {
    this.#isPolling = true;
    clearTimeout(this.#timer);
    while (this.#hasNews && !this.#isStopped) {
      this.#hasNews = false;
      for (const change of await this.#nextChanges()) await this.#deliver(change);
    }
    this.#isPolling = false;
    if (this.#isStopped) return;
    this.#timer = inBackground(setTimeout(this.#wake, this.#outage ? RETRY_MS : POLL_MS));
  }

  async #nextChanges(): Promise<AnyChange[]> {
    try {
      const changes = this.#changesOn(await this.#source.changes(this.#id, this.#seen, PAGE_SIZE));
      this.#outage = undefined;
      if (changes.length === PAGE_SIZE) this.#hasNews = true;
      return changes;
    } catch (error) {
      // A failure is reported only if it lasts, because an editor may be saving the file, or a connection may have been
      // stale.
      const outage = (this.#outage ??= { start: performance.now(), isReported: false });
      if (performance.now() - outage.start < RETRY_MS || this.#isStopped) return [];
      const isFinal = codeOf(error) === 'not-found' || codeOf(error) === 'conflict';
      if (isFinal || !outage.isReported) this.#report(error);
      outage.isReported = true;
      if (isFinal) await this.stop().catch(this.#report);
      return [];
    }
  }

  #changesOn({ lineage, revision, kind, changes }: Page): AnyChange[] {
    if ((this.#lineage ??= lineage) !== lineage) throw notFound(this.#id);
    if (revision < this.#seen) throw wentBack(this.#id, revision, this.#seen);
    if (kind !== this.#kind) throw changedKind(this.#id);
    return changes;
  }

  async #deliver(change: AnyChange): Promise<void> {
    if (this.#isStopped) return;
    this.#seen = change.revision;
    try {
      await this.#listener(change);
    } catch (error) {
      this.#report(error);
    }
  }

  readonly #report = (error: unknown): void => {
    // If `onError` itself throws, the error is only logged. Rethrowing it would end the process and all its writers.
    Promise.resolve(error).then(this.#onError).catch(console.error);
  };
}

/** Starts a watch, and resolves with the function that stops it. */
export async function watch(
  source: Source,
  id: string,
  listener: Listener,
  { since, onError = console.error }: WatchOptions,
): Promise<() => Promise<void>> {
  const watcher = new Watcher(source, id, listener, onError);
  await watcher.start(since);
  return watcher.stop;
}
