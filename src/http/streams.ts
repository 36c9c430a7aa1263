// Server-sent events. All readers of an event share one watch and one list of recent messages, and each holds only its
// position in that list. A reader that stops reading therefore uses no more memory. If it falls too far behind, it is
// told to reload the view.
import type { AnyEvent } from '../competition/event.js';
import { compact, turnGame, type Edit } from '../core/index.js';
import type { StoredChange, TournamentStore } from '../store/index.js';
import { inBackground } from '../store/watch.js';
import { resultText } from '../text/results.js';
import { effectOfType } from './access.js';
import { publicId } from './aliases.js';
import { isLibraryRefusal, Refusal } from './problems.js';
import type { Renderings } from './renderings.js';
import type { BoardNews, ChangeMessage, Limits, StreamMessage } from './types.js';

/** How many changes a reader may be behind and still receive each of them. */
const KEPT_MESSAGES = 256;
const MAX_BOARDS = 8;
/** Proxies end a connection that is silent for long. */
const HEARTBEAT_MS = 15_000;
/** With many readers, changes that come close together are batched into one write. */
const BATCH_MS_PER_READER = 0.1;
const MAX_BATCH_MS = 150;

function boardsIn({ action, edits }: StoredChange<AnyEvent>): BoardNews[] | undefined {
  if (!['result', 'correction'].includes(effectOfType(action))) return undefined;
  const own = edits.flatMap((edit) => (edit.type === 'change' ? edit.patch.edits : [edit as Edit]));
  const boards = own.flatMap((edit) => {
    if (edit.type !== 'board' || !edit.value) return [];
    const { white, black, game } = edit.value;
    const result = game && resultText(game.white === white ? game : turnGame(game));
    return compact({ round: edit.round, board: edit.board, white: publicId(white), black: publicId(black), result });
  });
  return boards.length <= MAX_BOARDS ? boards : undefined;
}

/** Every reader gets the same message, so it holds only what a pairing sheet prints. */
function messageOf(change: StoredChange<AnyEvent>): ChangeMessage {
  const { revision, action, round } = change;
  const section = 'section' in change ? change.section : undefined;
  return compact({ kind: 'change' as const, revision, type: action, section, round, boards: boardsIn(change) });
}

const frameOf = (message: StreamMessage): string => `id: ${message.revision}\ndata: ${JSON.stringify(message)}\n\n`;

const encoder = new TextEncoder();
const HEARTBEAT = encoder.encode(':\n\n');

/** One open stream. */
interface Reader {
  /** The last revision that it has been given. */
  seen: number;
  /** Whether it has consumed everything sent so far, and is ready for more. */
  isWaiting: boolean;
  send(bytes: Uint8Array): void;
  end(last?: string): void;
}

/** The changes of one event, for all its readers. */
class Feed {
  readonly readers = new Set<Reader>();
  /** The number of readers, including requests that are about to become readers. */
  users = 0;
  revision = 0;
  /** The recent messages. The last one is that of `revision`. */
  readonly #frames: string[] = [];
  /** The bytes that were sent last. They are reused, because most readers are at the same revision. */
  #latest: { from: number; to: number; bytes: Uint8Array } | undefined;
  #batchTimer: ReturnType<typeof setTimeout> | undefined;

  add(change: StoredChange<AnyEvent>): void {
    this.revision = change.revision;
    if (this.#frames.push(frameOf(messageOf(change))) > KEPT_MESSAGES) this.#frames.shift();
    const delay = Math.min(this.readers.size * BATCH_MS_PER_READER, MAX_BATCH_MS);
    this.#batchTimer ??= setTimeout(() => {
      this.#batchTimer = undefined;
      for (const reader of this.readers) this.serve(reader);
    }, delay);
  }

  /** Sends a waiting reader the messages that it lacks. */
  serve(reader: Reader): void {
    const { revision } = this;
    const from = reader.seen;
    if (!reader.isWaiting || from >= revision) return;
    if (this.#latest?.from !== from || this.#latest.to !== revision) {
      const isKept = revision - from <= this.#frames.length;
      const text = isKept ? this.#frames.slice(from - revision).join('') : frameOf({ kind: 'sync', revision });
      this.#latest = { from, to: revision, bytes: encoder.encode(text) };
    }
    reader.seen = revision;
    reader.send(this.#latest.bytes);
  }

  /** Marks a reader as waiting, and serves it at once unless a batch is about to go out. */
  pull(reader: Reader): void {
    reader.isWaiting = true;
    if (this.#batchTimer === undefined) this.serve(reader);
  }
}

/** A feed, and the watch that fills it. */
interface Source {
  feed: Feed;
  /** Resolves with the function that stops the watch. */
  watching: Promise<() => Promise<void>>;
  heartbeat: ReturnType<typeof setInterval>;
}

/** All the streams of a handler. */
export class Streams {
  readonly #store: TournamentStore;
  readonly #renderings: Renderings;
  readonly #limits: Limits;
  readonly #onError: (error: unknown) => void;
  readonly #sources = new Map<string, Source>();
  #count = 0;

  constructor(store: TournamentStore, renderings: Renderings, limits: Limits, onError: (error: unknown) => void) {
    this.#store = store;
    this.#renderings = renderings;
    this.#limits = limits;
    this.#onError = onError;
  }

  /** A stream of the changes after revision `seen`. */
  async open(id: string, seen: number | undefined, request: Request): Promise<Response> {
    const busy = (detail: string): Refusal => new Refusal('unavailable', detail, {}, { 'Retry-After': '5' });
    if (this.#count >= this.#limits.streams)
      throw busy(`This server already has its maximum of ${this.#limits.streams} open streams.`);
    const source = this.#sources.get(id) ?? this.#start(id);
    this.#count++;
    source.feed.users++;
    const leave = (): void => {
      this.#count--;
      if (--source.feed.users === 0) void this.#stop(id, source);
    };
    try {
      await source.watching;
      const opening = await this.#opening(id, seen);
      if (this.#sources.get(id) !== source) throw busy('The event has just been replaced. Try again.');
      return new Response(this.#body(source.feed, opening, request, leave), {
        headers: { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store', 'X-Accel-Buffering': 'no' },
      });
    } catch (error) {
      leave();
      throw error;
    }
  }

  /** Ends the streams of an event, with a last message if one is given. */
  async end(id: string, kind?: 'deleted' | 'sync', revision?: number): Promise<void> {
    const source = this.#sources.get(id);
    if (!source) return;
    const stopping = this.#stop(id, source);
    const last = kind && frameOf({ kind, revision: revision ?? source.feed.revision });
    for (const reader of source.feed.readers) reader.end(last);
    await stopping;
  }

  async endAll(): Promise<void> {
    await Promise.all([...this.#sources.keys()].map((id) => this.end(id)));
  }

  #start(id: string): Source {
    const feed = new Feed();
    const onError = (error: unknown): void => {
      const isOver = isLibraryRefusal(error) && (error.code === 'not-found' || error.code === 'conflict');
      if (!isOver) {
        this.#onError(error);
        return;
      }
      // Another event may have its id by now.
      void this.#renderings.now(id).then(
        ({ event }) => this.end(id, 'sync', event.revision),
        (cause: unknown) => this.end(id, isLibraryRefusal(cause) && cause.code === 'not-found' ? 'deleted' : undefined),
      );
    };
    const watching = this.#renderings.now(id).then(({ event: { revision: since } }) => {
      feed.revision = since;
      return this.#store.watch<AnyEvent>(id, feed.add.bind(feed), { since, onError });
    });
    const heartbeat = setInterval(() => {
      for (const reader of feed.readers) if (reader.isWaiting) reader.send(HEARTBEAT);
    }, HEARTBEAT_MS);
    const source = { feed, watching, heartbeat: inBackground(heartbeat) };
    this.#sources.set(id, source);
    return source;
  }

  async #stop(id: string, source: Source): Promise<void> {
    if (this.#sources.get(id) !== source) return;
    this.#sources.delete(id);
    clearInterval(source.heartbeat);
    const stop = await source.watching.catch(() => undefined);
    await stop?.().catch(this.#onError);
  }

  /** The messages that bring a reader from `seen` to the present, and the revision that it then has. */
  async #opening(id: string, seen: number | undefined): Promise<{ text: string; revision: number }> {
    const { revision } = (await this.#renderings.now(id)).event;
    if (seen === revision) return { text: '', revision };
    const missed = revision - (seen ?? Infinity);
    const canResume = missed > 0 && missed <= KEPT_MESSAGES;
    const changes = canResume ? await this.#store.changes<AnyEvent>(id, { since: seen, limit: missed }) : [];
    const isWhole = changes.length === missed && changes.at(-1)?.revision === revision;
    const messages: StreamMessage[] = isWhole ? changes.map(messageOf) : [{ kind: 'sync', revision }];
    return { text: messages.map(frameOf).join(''), revision };
  }

  #body(feed: Feed, opening: { text: string; revision: number }, request: Request, leave: () => void): ReadableStream {
    let controller: ReadableStreamDefaultController<Uint8Array>;
    const release = (): boolean => {
      if (!feed.readers.delete(reader)) return false;
      clearTimeout(expiry);
      // This closure keeps the request alive, because its signal stops following its source once the request is
      // collected.
      request.signal.removeEventListener('abort', end);
      leave();
      return true;
    };
    const reader: Reader = {
      seen: opening.revision,
      isWaiting: false,
      send(bytes) {
        reader.isWaiting = false;
        controller.enqueue(bytes);
      },
      end(last) {
        if (!release()) return;
        if (last !== undefined) controller.enqueue(encoder.encode(last));
        controller.close();
      },
    };
    const end = (): void => {
      reader.end();
    };
    const expiry = inBackground(setTimeout(end, this.#limits.streamSeconds * 1000));
    const source = {
      start(given: typeof controller): void {
        controller = given;
        feed.readers.add(reader);
        reader.send(encoder.encode(`:\nretry: 1000\n\n${opening.text}`));
        request.signal.addEventListener('abort', end);
        if (request.signal.aborted) end();
      },
      pull(): void {
        feed.pull(reader);
      },
      cancel(): void {
        release();
      },
    };
    return new ReadableStream<Uint8Array>(source, { highWaterMark: 0 });
  }
}
