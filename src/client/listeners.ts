import { asFunction } from '../model/values/check.js';

/** The listeners to something that is kept up only while there are any. */
export class Audience<Value> {
  readonly #listeners = new Set<{ listener: (value: Value) => void }>();
  readonly #start: () => () => void;
  readonly #queue: Value[] = [];
  #stop: (() => void) | undefined;

  /** `start` is called for the first listener, and what it gives after the last has left. */
  constructor(start: () => () => void) {
    this.#start = start;
  }

  readonly subscribe = (listener: (value: Value) => void): (() => void) => {
    const entry = { listener: asFunction(listener, 'The listener') };
    this.#listeners.add(entry);
    this.#stop ??= this.#start();
    return () => {
      this.#listeners.delete(entry);
      // React and the DOM often take a listener away and bring it back at once, which should not cost a new stream.
      queueMicrotask(() => {
        if (this.#listeners.size > 0) return;
        this.#stop?.();
        this.#stop = undefined;
      });
    };
  };

  /** What a listener causes waits its turn, so that everyone hears the latest value last. */
  tell(value: Value): void {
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

/** An audience for a state, which is replaced only when one of its fields differs. */
export class State<Value extends object> extends Audience<Value> {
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
    this.tell(this.#value);
  }
}
