import { State } from './listeners.js';
import { asFailure, isTemporary, type RequestError } from './errors.js';
import { contentOf, unexpected, type Send } from './request.js';
import type { News, Stream } from './stream.js';
import type { FeedState } from './types.js';
import { responseTimeout, withTimeout, Pause, retryDelay } from './waiting.js';

/** The minimum time between two loads, so that a page does not load faster than it can render when results pour in. */
const MIN_INTERVAL_MS = 250;

/** The response of one route of an event, reloaded whenever the event changes. */
export class Feed<Data> extends State<FeedState<Data>> {
  readonly #fetch: (headers: Record<string, string>, signal: AbortSignal) => Promise<Response>;
  readonly #stream: Stream;
  readonly #pause = new Pause();
  /** Present while it has listeners. */
  #following: AbortController | undefined;
  /** The signal of the loop that is loading, if one is. */
  #loading: AbortSignal | undefined;
  /** Whether it must be reloaded, whatever its revision. */
  #isStale = false;
  /** The latest revision that the event is known to have. */
  #latest = 0;
  #tag: string | null = null;
  #error: RequestError | undefined;
  /** The callers of `refresh` that are waiting for a load which has not begun yet. */
  #waiting: (() => void)[] = [];

  /** The feed adds itself to `followed` while it has listeners. */
  constructor(send: Send, route: string, stream: Stream, closed: AbortSignal, followed: Set<Feed<Data>>) {
    super({ live: false }, () => (closed.aborted ? () => undefined : this.#start(followed)));
    this.#fetch = (headers, signal) => send(route, { headers, signal });
    this.#stream = stream;
  }

  /**
   * Reloads without the usual pause, if the feed has listeners. `revision` is one that the event is known to have
   * reached.
   */
  refresh(revision?: number): Promise<void> {
    const shown = this.getSnapshot().revision ?? -1;
    if (!this.#following || (revision !== undefined && revision <= shown)) return Promise.resolve();
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      if (revision === undefined) this.#isStale = true;
      else this.#latest = Math.max(this.#latest, revision);
      this.#pause.end();
      void this.#catchUp();
    });
  }

  stop(): void {
    this.#following?.abort();
    this.#following = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve();
    this.update({ live: false });
  }

  #start(followed: Set<Feed<Data>>): () => void {
    followed.add(this);
    this.#following = new AbortController();
    this.#latest = 0;
    const leave = this.#stream.subscribe(this.#onNews);
    // Deferred, so that no listener is called before `subscribe` has returned its unsubscribe function.
    queueMicrotask(this.#onNews);
    return () => {
      followed.delete(this);
      leave();
      this.stop();
    };
  }

  /**
   * Handles news from the stream. A failed stream also triggers a load, so that a page without a stream still keeps up
   * slowly.
   */
  readonly #onNews = (news?: News): void => {
    if (news?.kind === 'change') this.#latest = Math.max(this.#latest, news.revision);
    else this.#isStale = true;
    if (news && news.kind !== 'change') this.#latest = news.kind === 'sync' ? news.revision : 0;
    // An event that was deleted and created again restarts its revisions.
    if (this.#stream.error?.status === 404) this.#latest = 0;
    if (!news && this.#stream.live && this.#error) this.#pause.end();
    this.#show();
    void this.#catchUp();
  };

  #show(changes?: Partial<FeedState<Data>>): void {
    const live = this.#stream.live && this.#following !== undefined && !this.#error;
    this.update({ ...changes, live, error: this.#error ?? this.#stream.error });
  }

  async #catchUp(): Promise<void> {
    const signal = this.#following?.signal;
    if (!signal || this.#loading === signal) return;
    this.#loading = signal;
    let failures = 0;
    let reached = this.getSnapshot().revision ?? -1;
    while (!signal.aborted && (this.#isStale || reached < this.#latest)) {
      const waiting = this.#waiting.splice(0);
      const wanted = this.#latest;
      const start = Date.now();
      this.#isStale = false;
      reached = await this.#load(wanted, responseTimeout(failures), signal);
      for (const resolve of waiting) resolve();
      // With several servers, the one that answered may lag behind the one that sends the stream.
      failures = reached < wanted ? failures + 1 : 0;
      const rest =
        failures > 0
          ? retryDelay(failures)
          : Math.max(MIN_INTERVAL_MS, Math.min(Date.now() - start, 8 * MIN_INTERVAL_MS));
      if (this.#waiting.length === 0) await this.#pause.wait(rest, signal);
    }
    if (this.#loading !== signal) return;
    this.#loading = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** Loads the route once. Returns the revision that it now has an answer for, or -1 after a temporary failure. */
  async #load(wanted: number, milliseconds: number, outer: AbortSignal): Promise<number> {
    const shown = this.getSnapshot();
    try {
      const { data, revision, tag } = await withTimeout(milliseconds, outer, async (signal) => {
        const response = await this.#fetch(this.#tag === null ? {} : { 'If-None-Match': this.#tag }, signal);
        const data = response.status === 304 ? shown.data : ((await contentOf(response)) as Data);
        const revision =
          response.headers.get('Wallchart-Revision') ?? (response.status === 304 ? shown.revision : undefined);
        if (revision === undefined) throw unexpected(response);
        return { data, revision: Number(revision), tag: response.headers.get('ETag') };
      });
      // Ignore an older revision, unless the stream has said that the event itself went back.
      if (revision < this.#latest && revision < (shown.revision ?? 0)) return revision;
      this.#tag = tag;
      this.#error = undefined;
      this.#show({ data, revision });
      return revision;
    } catch (cause) {
      if (outer.aborted) return -1;
      this.#error = asFailure(cause);
      if (isTemporary(this.#error)) {
        this.#show();
        return -1;
      }
      this.#tag = null;
      this.#show({ data: undefined, revision: undefined });
      return wanted;
    }
  }
}
