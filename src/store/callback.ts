import type { Patch, Tournament } from '../core/index.js';
import { overdue } from './errors.js';

/** The run of one update's callback. */
export class Turn {
  /** The turn whose callback is on the stack. What it does after an `await` cannot be told from anyone else's calls. */
  static current: Turn | undefined;

  /** Whether the callback took too long, so that its update was rolled back. */
  isOverdue = false;

  constructor(readonly id: string) {}

  /** What the callback returned, and what it changed until then. */
  async run<T>(
    callback: (tournament: Tournament) => T | PromiseLike<T>,
    tournament: Tournament,
    timeout: number,
  ): Promise<{ value: T; patches: Patch[] }> {
    const patches: Patch[] = [];
    const unsubscribe = tournament.subscribe((patch) => patches.push(patch));
    let timer: ReturnType<typeof setTimeout> | undefined;
    const deadline = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        this.isOverdue = true;
        reject(overdue(this.id));
      }, timeout);
    });
    try {
      return { value: await Promise.race([this.#call(callback, tournament), deadline]), patches };
    } finally {
      clearTimeout(timer);
      unsubscribe();
    }
  }

  #call<T>(callback: (tournament: Tournament) => T, tournament: Tournament): T {
    Turn.current = this;
    try {
      return callback(tournament);
    } finally {
      Turn.current = undefined;
    }
  }
}
