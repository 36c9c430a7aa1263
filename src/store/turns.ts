// How the writers of one process take turns, and how long a turn may last.
import type { AnyEvent } from '../competition/event.js';
import { quote, seal } from '../core/index.js';
import { lockTimedOut, updateTimedOut } from './errors.js';
import type { AnyPatch } from './events.js';

/**
 * The update whose callback is running synchronously. Calls that a callback makes after an `await` cannot be attributed
 * to it.
 */
let running: { isOverdue: boolean } | undefined;

/**
 * Runs one process's writes to each tournament in call order, so that only one of them at a time competes with other
 * processes.
 */
export class WriteQueue {
  /** For each queue, a promise that resolves once its last write has settled. */
  readonly #ends = new Map<string, Promise<unknown>>();

  /** If an update times out, the writes that its callback queued are rejected, since it was probably waiting for them. */
  async run<T>(id: string, write: () => Promise<T>, line = id): Promise<T> {
    const caller = running;
    const previous = this.#ends.get(line) ?? Promise.resolve();
    const outcome = previous.then(() => (caller?.isOverdue ? Promise.reject(lockTimedOut(id)) : write()));
    const end = outcome.catch(() => undefined);
    this.#ends.set(line, end);
    try {
      return await outcome;
    } finally {
      if (this.#ends.get(line) === end) this.#ends.delete(line);
    }
  }
}

/**
 * Runs an update's callback, and returns its value and the changes that it made. Any later change to the event throws.
 */
export async function runCallback<T>(
  id: string,
  callback: (event: AnyEvent) => T | PromiseLike<T>,
  event: AnyEvent,
  timeout: number,
): Promise<{ value: T; patches: AnyPatch[] }> {
  const update = { isOverdue: false };
  const call = (): T | PromiseLike<T> => {
    running = update;
    try {
      return callback(event);
    } finally {
      running = undefined;
    }
  };
  const patches: AnyPatch[] = [];
  const unsubscribe = event.subscribe((patch: AnyPatch) => patches.push(patch));
  let timer: ReturnType<typeof setTimeout> | undefined;
  const deadline = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      update.isOverdue = true;
      reject(updateTimedOut(id));
    }, timeout);
  });
  try {
    return { value: await Promise.race([call(), deadline]), patches };
  } finally {
    clearTimeout(timer);
    unsubscribe();
    seal(
      event,
      `The update of tournament ${quote(id)} is over, so this change would not be stored. Await it within the callback.`,
    );
  }
}
