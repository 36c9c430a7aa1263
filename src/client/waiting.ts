// Pauses and timeouts. Each ends when its signal aborts, so that no timer outlives a connection.
import { RequestError } from './errors.js';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;
const ANSWER_MS = 15_000;

/** Exponential back-off with jitter, so that a hall full of phones does not reconnect at the same instant. */
export const retryDelay = (failures: number): number =>
  Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (failures - 1)) * (0.5 + Math.random() / 2);

/**
 * The timeout for a response. It grows with each failure, because a slow network or a large pairing may really need
 * longer.
 */
export const responseTimeout = (failures: number): number => ANSWER_MS * Math.min(8, failures + 1);

/** Calls `action` when the signal aborts, and returns a function that cancels this. */
export function onAbort(signal: AbortSignal | undefined, action: () => void): () => void {
  if (signal?.aborted) action();
  else signal?.addEventListener('abort', action, { once: true });
  return () => signal?.removeEventListener('abort', action);
}

/** A pause that can be cut short. */
export class Pause {
  #end: (() => void) | undefined;

  wait(milliseconds: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      if (signal.aborted) milliseconds = 0;
      const end = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', end);
        resolve();
      };
      const timer = setTimeout(end, milliseconds);
      signal.addEventListener('abort', end);
      this.#end = end;
    });
  }

  end(): void {
    this.#end?.();
  }
}

/**
 * Runs `work`, and rejects when `outer` aborts or when `work` has not called `isAlive` for `milliseconds`. It does not
 * wait for `work` to stop, because a caller's own `fetch` may ignore the signal.
 */
export async function withTimeout<Value>(
  milliseconds: number | undefined,
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal, isAlive: () => void) => Promise<Value>,
): Promise<Value> {
  outer?.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const isAlive = (): void => {
    clearTimeout(timer);
    if (milliseconds === undefined || signal.aborted) return;
    timer = setTimeout(() => {
      controller.abort(new RequestError('unreachable', 'The server is not responding.'));
    }, milliseconds);
  };
  const release = onAbort(outer, () => {
    controller.abort(outer?.reason);
  });
  isAlive();
  try {
    return await new Promise<Value>((resolve, reject) => {
      onAbort(signal, () => {
        reject(signal.reason as Error);
      });
      work(signal, isAlive).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    release();
  }
}
