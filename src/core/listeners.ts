import { asFunction } from '../model/values/index.js';

/** A copy without the keys that hold `undefined`, so that it equals what a store gives back. */
const asJson = <Patch>(patch: Patch): Patch => JSON.parse(JSON.stringify(patch)) as Patch;

interface Subscription<Patch> {
  readonly listener: (change: Patch) => unknown;
  readonly onError: ((error: unknown) => void) | undefined;
}

export class Listeners<Patch> {
  readonly #subscriptions = new Set<Subscription<Patch>>();
  readonly #queue: Patch[] = [];

  add(listener: Subscription<Patch>['listener'], onError: Subscription<Patch>['onError']): () => void {
    const subscription = { listener: asFunction(listener, 'The listener'), onError };
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  /** If a listener makes a change, that change is queued, so that every listener receives the changes in order. */
  notify(changes: readonly Patch[]): void {
    if (this.#subscriptions.size === 0) return;
    const busy = this.#queue.length > 0;
    for (const change of changes) this.#queue.push(change);
    if (busy) return;
    for (const next of this.#queue) {
      for (const subscription of [...this.#subscriptions]) {
        if (this.#subscriptions.has(subscription)) deliver(subscription, asJson(next));
      }
    }
    this.#queue.length = 0;
  }
}

function deliver<Patch>({ listener, onError }: Subscription<Patch>, change: Patch): void {
  const report = (error: unknown): void => {
    try {
      onError?.(error);
    } catch {
      // The change has already been made. An error thrown now would look to the caller like a refusal.
    }
  };
  try {
    const returned = listener(change);
    if (returned instanceof Promise) returned.catch(report);
  } catch (error) {
    report(error);
  }
}
