// Server-sent events are read through `fetch`, since `EventSource` sends no headers and Node 20 has none.
import type { StreamMessage } from '../http/index.js';
import { Listeners } from './listeners.js';
import { browser } from './browser.js';
import { asFailure, type RequestError } from './errors.js';
import { hasType, routeOf, unexpected, type Send } from './request.js';
import { withTimeout, onAbort, Pause, retryDelay } from './waiting.js';

/** The server writes every 15 seconds, so a connection that is silent for this long is dead. */
const SILENCE_MS = 35_000;
/** A stream that ends sooner than this counts as a failure, so that a server which hangs up at once is not flooded. */
const STEADY_MS = 2000;

/** Parses a stream from chunks that may end anywhere, and calls `onData` with the data of each complete event. */
function eventReader(onData: (data: string) => void): (text: string) => void {
  let rest = '';
  let data: string[] = [];
  return (text) => {
    const lines = (rest + text).split(/\r?\n/);
    rest = lines.pop() ?? '';
    for (const line of lines) {
      if (line.startsWith('data:')) data.push(line.slice('data:'.length));
      if (line !== '' || data.length === 0) continue;
      onData(data.join('\n'));
      data = [];
    }
  };
}

/** A message, or `undefined` when the stream has opened or failed and changes may have been missed. */
export type News = StreamMessage | undefined;

/** An event's stream, which reconnects for as long as it has listeners. */
export class Stream extends Listeners<News> {
  live = false;
  error: RequestError | undefined;
  readonly #send: Send;
  readonly #pause = new Pause();
  /** The revision from which the next stream resumes. */
  #since: number | undefined;

  constructor(send: Send, closed: AbortSignal, background: boolean) {
    super(() => this.#start(closed, background));
    this.#send = send;
  }

  /** Ends any back-off and reconnects at once. */
  readonly hurry = (): void => {
    this.#pause.end();
  };

  #start(closed: AbortSignal, background: boolean): () => void {
    const { document } = browser;
    let running: AbortController | undefined;
    let isStopped = false;
    const adjust = (): void => {
      if (!isStopped && (background || !document?.hidden)) {
        if (!running) void this.#keepOpen((running = new AbortController()).signal);
        this.hurry();
      } else if (running) {
        running.abort();
        running = undefined;
        this.#set(false);
      }
    };
    const stop = (): void => {
      isStopped = true;
      document?.removeEventListener('visibilitychange', adjust);
      browser.removeEventListener?.('online', adjust);
      adjust();
    };
    this.#since = undefined;
    document?.addEventListener('visibilitychange', adjust);
    browser.addEventListener?.('online', adjust);
    const release = onAbort(closed, stop);
    adjust();
    return () => {
      release();
      stop();
    };
  }

  #set(live: boolean, error?: RequestError): void {
    this.live = live;
    this.error = error;
    this.emit(undefined);
  }

  async #keepOpen(signal: AbortSignal): Promise<void> {
    for (let failures = 0; ;) {
      const start = Date.now();
      const error = await withTimeout(SILENCE_MS, signal, this.#read).then(() => undefined, asFailure);
      if (signal.aborted) return;
      failures = this.live && Date.now() - start > STEADY_MS ? 1 : failures + 1;
      this.#set(false, error);
      await this.#pause.wait(retryDelay(failures), signal);
    }
  }

  readonly #read = async (signal: AbortSignal, isAlive: () => void): Promise<void> => {
    // Unlike the header `Last-Event-ID`, a parameter needs no CORS preflight request.
    const route = routeOf('stream', { since: this.#since });
    const response = await this.#send(route, { headers: { Accept: 'text/event-stream' }, signal });
    const reader = (response.body as ReadableStream<Uint8Array> | null)?.getReader();
    const cancel = (): void => void reader?.cancel().catch(() => undefined);
    onAbort(signal, cancel);
    try {
      if (!reader || !hasType(response, 'text/event-stream')) throw unexpected(response);
      const decoder = new TextDecoder();
      const take = eventReader((data) => {
        if (signal.aborted) return;
        const message = JSON.parse(data) as StreamMessage;
        this.#since = message.kind === 'deleted' ? undefined : message.revision;
        this.emit(message);
      });
      for (let piece = await reader.read(); !piece.done && !signal.aborted; piece = await reader.read()) {
        isAlive();
        if (!this.live) this.#set(true);
        take(decoder.decode(piece.value, { stream: true }));
      }
    } finally {
      cancel();
    }
  };
}
