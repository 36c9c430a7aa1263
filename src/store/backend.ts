import type { Game } from '../core/index.js';
import type { StoredEvent } from './record.js';
import type { TournamentSummary, UnreadableRecord } from './types.js';

/** A record, and how it came about. */
export interface Step {
  readonly record: StoredEvent;
  /** Present if `withResults` of the record before gives this one; empty if nothing changed. */
  readonly results?: readonly Game[];
}

/** Where records are kept. It knows nothing of the rules, and refuses with the errors of `errors.ts`. */
export interface Backend {
  /** Where a record is, for messages. */
  placeOf(id: string): Promise<string>;
  create(id: string, record: StoredEvent): Promise<void>;
  read(id: string): Promise<StoredEvent>;
  /**
   * With other writers kept out, hands `edit` the stored record as a step from `known`, which this process saw last,
   * and stores the step that it returns.
   */
  update(id: string, known: StoredEvent | undefined, edit: (stored: Step) => Promise<Step>): Promise<void>;
  list(): Promise<(TournamentSummary | UnreadableRecord)[]>;
  delete(id: string): Promise<void>;
}
