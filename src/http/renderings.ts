// Caches the responses for each event at its latest revision, so that all visitors of a process share one rendering.
import { sectionsOf, type AnyEvent } from '../competition/event.js';
import type { TournamentStore } from '../store/index.js';
import { forThePublic } from './views.js';

/** The body of an answer. */
export interface Content {
  text: string;
  /** Its media type. */
  type: string;
  /** The name under which a browser should save it. */
  file?: string;
}

export const JSON_TYPE = 'application/json';

export const asJSON = (value: unknown): Content => ({ text: JSON.stringify(value), type: JSON_TYPE });

/** A 64-bit hash in the style of FNV. It tells texts apart, but is not cryptographic. */
export function fingerprint(text: string): string {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ text.charCodeAt(index), 0x5bd1e995);
  }
  return (low >>> 0).toString(36) + (high >>> 0).toString(36);
}

/** Content that is ready to be sent any number of times. */
export class Rendering {
  readonly #bytes: Uint8Array<ArrayBuffer>;
  readonly #headers: Record<string, string> & { ETag: string };

  constructor({ text, type, file }: Content, revision?: number) {
    this.#bytes = new TextEncoder().encode(text);
    this.#headers = {
      'Content-Type': type === JSON_TYPE ? type : `${type}; charset=utf-8`,
      // The response depends on who asks, so no shared cache may keep it.
      'Cache-Control': 'private, no-cache',
      ETag: `"${revision ?? 'h'}-${fingerprint(text)}"`,
      ...(revision !== undefined && { 'Wallchart-Revision': String(revision) }),
      ...(file !== undefined && { 'Content-Disposition': `attachment; filename="${file}"` }),
    };
  }

  get size(): number {
    return this.#bytes.length;
  }

  responseTo(request: Request): Response {
    const headers = this.#headers;
    const isKnown = request.headers.get('if-none-match')?.includes(headers.ETag);
    if (isKnown) return new Response(null, { status: 304, headers });
    // A `Response` made from bytes copies them, which would hold one copy for each slow client. A stream shares them.
    const start = (controller: ReadableStreamDefaultController<Uint8Array>): void => {
      controller.enqueue(this.#bytes);
      controller.close();
    };
    const length = { 'Content-Length': String(this.size) };
    return new Response(new ReadableStream({ start }), { headers: { ...headers, ...length } });
  }
}

/**
 * The limits of the cache: its events, the renderings of each event, and the bytes of all. The least recently used are
 * evicted first.
 */
const MAX_EVENTS = 32;
const MAX_RENDERINGS = 2000;
const MAX_BYTES = 32 * 2 ** 20;

/**
 * After a rendering, the next revision is not rendered until this multiple of the rendering time has passed. A write
 * takes several turns of the event loop, and would otherwise wait behind a rendering in each of them. A very short
 * delay is not worth a timer.
 */
const COOLDOWN_FACTOR = 4;
const MIN_COOLDOWN_MS = 20;
const MAX_COOLDOWN_MS = 1000;

/**
 * Whether two copies are the same event at the same revision. The revision alone is not enough, because another event
 * may have taken the id. A store's copies of one event share their player objects, so those are compared.
 */
function isSameEvent(one: AnyEvent, other: AnyEvent): boolean {
  const [mine, theirs] = [one, other].map(
    (event) => sectionsOf(event).find(({ tournament }) => tournament.playerCount > 0)?.tournament.players[0],
  );
  return one.revision === other.revision && mine !== undefined && mine === theirs;
}

/** An event at one revision, with its cached renderings. */
export class CachedEvent {
  readonly event: AnyEvent;
  readonly renderings = new Map<string, Rendering>();
  bytes = 0;
  /** When this revision may be rendered, and when the next one may, on the clock of `performance.now`. */
  readonly dueAt: number;
  nextDueAt: number;
  #public: AnyEvent | undefined;

  constructor(event: AnyEvent, earlier?: CachedEvent) {
    this.event = event;
    this.dueAt = this.nextDueAt = earlier?.nextDueAt ?? 0;
  }

  /** The copy from which reports are made for anyone but a chief. */
  get public(): AnyEvent {
    return (this.#public ??= forThePublic(this.event));
  }
}

/** Loads events, and caches their renderings. */
export class Renderings {
  readonly #store: TournamentStore;
  readonly #events = new Map<string, CachedEvent>();
  /** For each event that is being loaded: the running load, and the one queued after it. */
  readonly #loads = new Map<string, { running: Promise<CachedEvent>; next?: Promise<CachedEvent> }>();
  /** For each event whose readers are waiting for a cooldown: the load that follows it. */
  readonly #cooldowns = new Map<string, Promise<CachedEvent>>();

  constructor(store: TournamentStore) {
    this.#store = store;
  }

  /**
   * Loads the current event. A load that is already running may have missed a write that the caller knows about, so all
   * callers who arrive during it share the next load.
   */
  now(id: string): Promise<CachedEvent> {
    const load = this.#loads.get(id);
    const start = (): Promise<CachedEvent> => {
      const own: { running: Promise<CachedEvent>; next?: Promise<CachedEvent> } = {
        running: this.#load(id).finally(() => {
          if (!own.next) this.#loads.delete(id);
        }),
      };
      this.#loads.set(id, own);
      return own.running;
    };
    return load ? (load.next ??= load.running.then(start, start)) : start();
  }

  /**
   * Like `now`, but waits until the event may be rendered. Everyone who waits shares one fresh load, so nobody gets an
   * older revision.
   */
  async due(id: string): Promise<CachedEvent> {
    const cached = await (this.#cooldowns.get(id) ?? this.now(id));
    const delay = cached.dueAt - performance.now();
    if (delay < MIN_COOLDOWN_MS) return cached;
    const later =
      this.#cooldowns.get(id) ??
      new Promise((resolve) => setTimeout(resolve, delay)).then(() => {
        this.#cooldowns.delete(id);
        return this.now(id);
      });
    this.#cooldowns.set(id, later);
    return later;
  }

  /** The cached rendering for `key`. `render` is called only if there is none yet. */
  of(cached: CachedEvent, key: string, render: () => Content): Rendering {
    const known = cached.renderings.get(key);
    const start = performance.now();
    const rendering = known ?? new Rendering(render(), cached.event.revision);
    cached.renderings.delete(key);
    cached.renderings.set(key, rendering);
    if (!known) {
      const end = performance.now();
      const nextDueAt = Math.max(cached.nextDueAt, end) + COOLDOWN_FACTOR * (end - start);
      cached.nextDueAt = Math.min(nextDueAt, end + MAX_COOLDOWN_MS);
      cached.bytes += rendering.size;
      this.#makeRoom(cached);
    }
    return rendering;
  }

  forget(id: string): void {
    this.#events.delete(id);
  }

  async #load(id: string): Promise<CachedEvent> {
    const event = await this.#store.load<AnyEvent>(id);
    const known = this.#events.get(id);
    const cached = known && isSameEvent(known.event, event) ? known : new CachedEvent(event, known);
    this.#events.delete(id);
    this.#events.set(id, cached);
    for (const oldest of this.#events.keys()) if (this.#events.size > MAX_EVENTS) this.#events.delete(oldest);
    return cached;
  }

  #makeRoom(grown: CachedEvent): void {
    let bytes = [...this.#events.values()].reduce((sum, cached) => sum + cached.bytes, 0);
    for (const cached of this.#events.values()) {
      for (const [key, { size }] of cached.renderings) {
        if (bytes <= MAX_BYTES && (cached !== grown || cached.renderings.size <= MAX_RENDERINGS)) break;
        cached.renderings.delete(key);
        cached.bytes -= size;
        bytes -= size;
      }
    }
  }
}
