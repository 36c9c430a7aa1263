import type { AccelerationMethod, PairingSystem, Tournament, TournamentError } from '../core/index.js';

/** What every store takes. */
export interface StoreOptions {
  /**
   * Pairing systems of your own; the built-in ones need no mention. Each restores the events whose system had the same
   * `traits.id`, so at most one may lack an id.
   */
  pairingSystem?: PairingSystem | readonly PairingSystem[];
  /**
   * Finds a tournament's custom acceleration by its id. Without it an event keeps the points that the method gave when
   * it was stored, and a late entry gets none. Baku needs no mention.
   */
  acceleration?: (id: string) => AccelerationMethod | undefined;
  /** The milliseconds for which one update may keep others of its tournament waiting. Default 30,000. */
  lockTimeout?: number;
}

/** What `update` takes. */
export interface UpdateOptions {
  /** The revision that the caller last saw. If the stored one differs, the update is refused with `conflict`. */
  revision?: number;
}

/** What `list` says of a tournament. */
export interface TournamentSummary {
  /** The id under which it is stored. */
  id: string;
  /** The name in its details. */
  name?: string;
  /** The pairing system's `traits.id`. */
  system?: string;
  /** How many are registered. */
  players: number;
  /** The rounds of the whole event. */
  rounds: number;
  /** The rounds paired. */
  currentRound: number;
  /** Whether every round is paired and has all its results. */
  isComplete: boolean;
  /** How many changes the event has seen. */
  revision: number;
  /** Absent, which tells a summary from an `UnreadableRecord`. */
  error?: undefined;
}

/** Stands in `list` for a record that cannot be read, so that it neither goes unnoticed nor hides the others. */
export interface UnreadableRecord {
  /** The tournament's id, or the record's own name where the id cannot be told from it. */
  id: string;
  /** What is wrong with it. */
  error: TournamentError;
}

/** Keeps many tournaments for many writers. An id is any non-empty text. */
export interface TournamentStore {
  /** Stores a copy. Refused with `already-exists`, or with `unknown-system` if this store could not restore it. */
  create(id: string, tournament: Tournament): Promise<void>;
  /** A copy of the tournament as it stands. Refused with `not-found` or `corrupt-record`. */
  load(id: string): Promise<Tournament>;
  /**
   * Runs `callback` once, on the newest state and with other writers kept out, then stores all that it changed and
   * returns what it returned. If it throws, nothing is stored.
   */
  update<T>(id: string, callback: (tournament: Tournament) => T | PromiseLike<T>, options?: UpdateOptions): Promise<T>;
  /** Every tournament, in order of id, without reading its games. */
  list(): Promise<(TournamentSummary | UnreadableRecord)[]>;
  /** Removes a tournament, even a corrupt one. Refused with `not-found`. */
  delete(id: string): Promise<void>;
}
