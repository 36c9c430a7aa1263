import type { AnyEvent, Competition, CompetitionPatch } from '../competition/index.js';
import type { AccelerationMethod, PairingSystem, Patch, Tournament, TournamentError } from '../core/index.js';

/** What every store takes. */
export interface StoreOptions {
  /**
   * Your own pairing systems. The built-in ones need not be listed. Each restores the events whose system had the same
   * `traits.id`, so at most one may lack an id.
   */
  pairingSystem?: PairingSystem | readonly PairingSystem[];
  /**
   * Finds a tournament's custom acceleration by its id and, in a competition, the section's id. Without it, an event
   * keeps the points that the method gave when it was stored, and refuses to pair after a late entry, a corrected
   * rating or a change in the number of rounds. Baku acceleration does not need it.
   */
  acceleration?: (id: string, section?: string) => AccelerationMethod | undefined;
  /**
   * The milliseconds after which an unfinished update is rolled back, so that other writers can continue. Default
   * 30,000.
   */
  lockTimeout?: number;
}

/** What `update` takes. */
export interface UpdateOptions {
  /** The revision that the caller last saw. If the stored one differs, the update is refused with `conflict`. */
  revision?: number;
  /** Who makes the update, for the history: any text, such as `'desk 2'`. */
  actor?: string;
  /**
   * Gives the callback a `Competition` even if a lone tournament is stored. That tournament is then its only section,
   * with this id. If the callback changes anything, the conversion is permanent and includes the whole history.
   */
  asSection?: string;
}

/** The options of an `update` that is applied only once, however often it is sent. */
export interface IdempotentOptions<Repeat = undefined, Event extends AnyEvent = Tournament> extends UpdateOptions {
  /**
   * Any text of up to 1,000 characters that identifies this update of this event. If changes were already stored under
   * it, the callback is not run and `revision` is not checked. An update that throws or changes nothing leaves its key
   * unused.
   */
  idempotencyKey: string | undefined;
  /**
   * Called instead of the callback if the key was used before. It gets the changes that were stored then, and a copy of
   * the current event. `update` returns its result, or `undefined` if there is no `onRepeat`.
   */
  onRepeat?: (changes: StoredChange<Event>[], event: Event) => Repeat | PromiseLike<Repeat>;
}

/** What `load` takes. */
export interface LoadOptions {
  /** Loads the tournament as it was at this revision. Default: the latest revision. */
  revision?: number;
}

/** What `changes` takes. */
export interface ChangesOptions {
  /** Only the changes after this revision. By default, all. */
  since?: number;
  /** The most changes to return. For the next page, pass the last change's revision as `since`. */
  limit?: number;
}

/** What `watch` takes. */
export interface WatchOptions {
  /** Starts with the changes after this revision. By default, with the next one that is made. */
  since?: number;
  /**
   * Receives any error that the listener throws, and any temporary failure to read the store. The watch continues after
   * those. It ends with `not-found` if the tournament is deleted, and with `conflict` if it is restored to an earlier
   * revision or becomes a competition. Default: `console.error`.
   */
  onError?: (error: unknown) => void;
}

/** What `list` takes. */
export interface ListOptions {
  /** Only the ids that start with this. */
  prefix?: string;
  /** Only the ids after this one. For the next page, pass the last id of a page. */
  after?: string;
  /** The most tournaments to return. */
  limit?: number;
}

/** A change as a store keeps it. `apply` and `revert` accept it like any other patch. */
export type StoredChange<Event extends AnyEvent = Tournament> = (Event extends Competition
  ? CompetitionPatch
  : Patch) & {
  /** When it was stored, by the writer's clock, as `toISOString` gives it. */
  time: string;
  /** The `actor` of its update. */
  actor?: string;
  /** A token that the changes of one `update` share. */
  update: string;
  /** The `idempotencyKey` of its update. */
  idempotencyKey?: string;
};

/**
 * The summary that `list` gives of an event. For a competition, the numbers of rounds are the highest of any section.
 */
export interface TournamentSummary {
  /** The id under which it is stored. */
  id: string;
  /** The name in its details. */
  name?: string;
  /** The pairing system's `traits.id`. A competition has one only if all its sections have the same. */
  system?: string;
  /** Absent for a lone tournament. */
  kind?: 'competition';
  /** The ids of a competition's sections in order, with those of the stages that have started. */
  sections?: string[];
  /** The number of players entered. */
  players: number;
  /** The total number of rounds. With `openLength`, it is the number paired so far. */
  rounds: number;
  /** Present if the event has no fixed length, and continues until `finish`. */
  openLength?: true;
  /** The latest round that is paired. */
  currentRound: number;
  /** Whether every round is paired and has all its results. */
  isComplete: boolean;
  /** The number of changes that the event has had. */
  revision: number;
  /** Always absent, which distinguishes a summary from an `UnreadableRecord`. */
  error?: undefined;
}

/** The entry in `list` for a record that cannot be read. Such a record is reported, and does not hide the others. */
export interface UnreadableRecord {
  /** The tournament's id, or the record's own name if the id cannot be recovered. */
  id: string;
  /** What is wrong with it. */
  error: TournamentError;
}

/**
 * Keeps many tournaments and competitions, and lets many writers share them. An id is any non-empty text. An event is
 * loaded as the kind that was stored. The types assume a `Tournament` unless you say otherwise, as in
 * `load<Competition>(id)`.
 */
export interface TournamentStore {
  /** Stores a copy. Refused with `already-exists`, or with `unknown-system` if this store could not restore it. */
  create(id: string, event: AnyEvent): Promise<void>;
  /**
   * Loads a copy of the tournament, at its latest revision or an earlier one. Refused with `not-found` or
   * `corrupt-record`.
   */
  load<Event extends AnyEvent = Tournament>(id: string, options?: LoadOptions): Promise<Event>;
  /** An update that is applied only once for its `idempotencyKey`, even across processes and restarts. */
  update<T, Event extends AnyEvent = Tournament, Repeat = undefined>(
    id: string,
    callback: (event: Event) => T | PromiseLike<T>,
    options: IdempotentOptions<Repeat, Event>,
  ): Promise<T | Repeat>;
  /**
   * Runs `callback` once, on the latest state and with other writers locked out. It then stores all the changes, and
   * resolves with the callback's result. If the callback throws, nothing is stored.
   */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- Only the caller knows the kind of event.
  update<T, Event extends AnyEvent = Tournament>(
    id: string,
    callback: (event: Event) => T | PromiseLike<T>,
    options?: UpdateOptions,
  ): Promise<T>;
  /** The changes that were made through a store, oldest first. */
  changes<Event extends AnyEvent = Tournament>(id: string, options?: ChangesOptions): Promise<StoredChange<Event>[]>;
  /**
   * Calls `listener` with each change from now on, once and in order, whichever process made it. If the listener
   * returns a promise, the next call waits for it. Once the watch has begun, this resolves with the function that stops
   * it.
   */
  watch<Event extends AnyEvent = Tournament>(
    id: string,
    listener: (change: StoredChange<Event>) => unknown,
    options?: WatchOptions,
  ): Promise<() => Promise<void>>;
  /** The tournaments in order of id, without opening them. */
  list(options?: ListOptions): Promise<(TournamentSummary | UnreadableRecord)[]>;
  /** Removes a tournament and its history, even a corrupt one. Refused with `not-found`. */
  delete(id: string): Promise<void>;
}
