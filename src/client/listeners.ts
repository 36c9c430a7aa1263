import { asFunction } from '../model/values/check.js';

/** A set of listeners to a source that runs only while at least one of them is subscribed. */
export class Listeners<Value> {
  readonly #listeners = new Set<{ listener: (value: Value) => void }>();
  readonly #start: () => () => void;
  readonly #queue: Value[] = [];
  #stop: (() => void) | undefined;

  /**
   * `start` is called when the first listener subscribes. The function that it returns is called after the last one
   * leaves.
   */
  constructor(start: () => () => void) {
    this.#start = start;
  }

  readonly subscribe = (listener: (value: Value) => void): (() => void) => {
    const entry = { listener: asFunction(listener, 'The listener') };
    this.#listeners.add(entry);
    this.#stop ??= this.#start();
    return () => {
      this.#listeners.delete(entry);
      // React and the DOM often unsubscribe and resubscribe at once, which should not cost a new stream.
      queueMicrotask(() => {
        if (this.#listeners.size > 0) return;
        this.#stop?.();
        this.#stop = undefined;
      });
    };
  };

  /**
   * Calls every listener. A value that a listener emits meanwhile is queued, so that everyone gets the latest value
   * last.
   */
  emit(value: Value): void {
    if (this.#queue.push(value) > 1) return;
    for (const next of this.#queue) {
      for (const entry of [...this.#listeners]) {
        try {
          if (this.#listeners.has(entry)) entry.listener(next);
        } catch (error) {
          // A fault in one listener must not stop the others, or look like a failed request.
          console.error(error);
        }
      }
    }
    this.#queue.length = 0;
  }
}

/** A state with listeners. It is replaced only when one of its fields changes. */
export class State<Value extends object> extends Listeners<Value> {
  #value: Value;

  constructor(value: Value, start: () => () => void) {
    super(start);
    this.#value = value;
  }

  readonly getSnapshot = (): Value => this.#value;

  update(changes: Partial<Value>): void {
    const keys = Object.keys(changes) as (keyof Value)[];
    if (keys.every((key) => changes[key] === this.#value[key])) return;
    this.#value = { ...this.#value, ...changes };
    this.emit(this.#value);
  }
}
