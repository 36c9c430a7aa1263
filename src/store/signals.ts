/** Who wants to be woken for which tournament. */
export class Signals {
  readonly #wakers = new Map<string, Set<() => void>>();

  get isEmpty(): boolean {
    return this.#wakers.size === 0;
  }

  /** Gives the function that takes `wake` off again. */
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

  /** `open` starts to send signals, and gives the function that ends that. */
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
