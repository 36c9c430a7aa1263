/** Runs one process's writes to each tournament in the order of the calls, so that only one contends with others. */
export class WriteQueue {
  /** What resolves once the last write in line has settled. */
  readonly #ends = new Map<string, Promise<unknown>>();

  async run<T>(id: string, task: () => Promise<T>): Promise<T> {
    const outcome = (this.#ends.get(id) ?? Promise.resolve()).then(task);
    const end = outcome.catch(() => undefined);
    this.#ends.set(id, end);
    try {
      return await outcome;
    } finally {
      if (this.#ends.get(id) === end) this.#ends.delete(id);
    }
  }
}
