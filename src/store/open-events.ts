import type { Tournament } from '../core/index.js';

/** A tournament that no caller has hold of and that is never changed, with the position that it stands for. */
export interface OpenEvent<Position> {
  readonly position: Position;
  readonly tournament: Tournament;
}

/** The total weight that a store keeps open. */
const CAPACITY = 2_000_000;
const WEIGHT_OF_EMPTY_EVENT = 200;

/** In step with the memory that an event takes: a unit is about one player's round, or one change. */
const weightOf = ({ playerCount, currentRound, revision }: Tournament): number =>
  WEIGHT_OF_EMPTY_EVENT + playerCount * (currentRound + 2) + revision;

/** The events used last, so that a call has only the changes since then to read. */
export class OpenEvents<Position> {
  /** Least recently used first. */
  readonly #events = new Map<string, OpenEvent<Position> & { weight: number }>();
  #weight = 0;

  get(id: string): OpenEvent<Position> | undefined {
    return this.#events.get(id);
  }

  /** Without a position, there is nothing to keep. */
  keep(id: string, position: Position | undefined, tournament: Tournament): void {
    this.drop(id);
    if (position === undefined) return;
    const weight = weightOf(tournament);
    for (const oldest of this.#events.keys()) {
      if (this.#weight + weight <= CAPACITY) break;
      this.drop(oldest);
    }
    this.#events.set(id, { position, tournament, weight });
    this.#weight += weight;
  }

  drop(id: string): void {
    this.#weight -= this.#events.get(id)?.weight ?? 0;
    this.#events.delete(id);
  }
}
