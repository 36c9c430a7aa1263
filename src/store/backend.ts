// The interface between a store and the place where it keeps events. Here and in the back ends, "tournament" means an
// event of either kind.
//
// A stored tournament is a snapshot plus the changes made since. An update adds its changes, and occasionally a newer
// snapshot, so that opening stays quick. The history is all the changes, plus the snapshot that they start from, which
// is called the base.
import type { AnyEvent } from '../competition/event.js';
import { applyTo, type AnyChange, type AnyPatch, type AnySnapshot, type Opener, type Rewrite } from './events.js';
import type { ListOptions, TournamentSummary, UnreadableRecord } from './types.js';

export const DEFAULT_LOCK_TIMEOUT = 30_000;
/** The longest timeout that timers and PostgreSQL accept, in milliseconds. */
export const MAX_TIMEOUT = 2 ** 31 - 1;

/** A store's options, checked. */
export interface StoreSettings {
  readonly lockTimeout: number;
  /** Gives the function that opens the event with this id, or its sections. */
  readonly openerOf: (id: string) => Opener;
  /** Refuses a new event that would open, but could not be paired any further. */
  readonly checkNew?: (id: string, snapshot: AnySnapshot) => void;
}

/** A tournament as it is stored now. */
export interface Reading<Position> {
  /** Absent if `patches` continue from the position that the reader already had. */
  readonly snapshot?: AnySnapshot;
  readonly patches: readonly AnyPatch[];
  /**
   * Throws if replaying has lost an edit that was made outside the store. `replayed` are the patches as they were
   * applied.
   */
  readonly checkEdits?: (outcome: AnyEvent, replayed: readonly AnyPatch[]) => void;
  /** The position from which to continue next time. Absent if the next read must start from a snapshot. */
  readonly position?: Position;
}

/** A new tournament, as a summary, a snapshot and an object. */
export interface Creation {
  readonly summary: TournamentSummary;
  readonly snapshot: AnySnapshot;
  readonly event: AnyEvent;
}

/** The data that one update stores. A snapshot's cost grows with the event, so it is made only on demand. */
export interface Write {
  /** The changes, at least one. They all have the same `time`, `actor`, `update` and `idempotencyKey`. */
  readonly changes: readonly AnyChange[];
  /** The summary after the changes. */
  readonly summary: TournamentSummary;
  readonly event: AnyEvent;
  /** Whether a new snapshot must be stored too, from which every reader then starts again. */
  readonly needsSnapshot: boolean;
  /** Present if the existing history must be rewritten, after an erasure or to become a competition's history. */
  readonly rewrite: Rewrite | undefined;
  /** Whether a lone tournament becomes a competition with these changes. */
  readonly changesKind: boolean;
  /**
   * The snapshot before the changes, with `rewrite` not yet applied. It becomes the base of an event that has no
   * history yet, or whose history lacks an edit made outside the store.
   */
  before(): AnySnapshot;
  after(): AnySnapshot;
}

/** A part of a tournament's history. */
export interface Page {
  /** Distinguishes the tournament from an earlier or later one with the same id. Absent until it has a history. */
  readonly lineage: string | undefined;
  /** The tournament's current revision and kind. */
  readonly revision: number;
  readonly kind: TournamentSummary['kind'];
  readonly changes: AnyChange[];
}

/** Gives the revision of the first change that was stored under an idempotency key. */
export type KeyFinder = (key: string) => Promise<number | undefined> | number | undefined;

/** Decides what an update stores. */
export type Editor<Position> = (stored: Reading<Position>, findKey: KeyFinder) => Promise<Write | undefined>;

export type Listed = TournamentSummary | UnreadableRecord;

/**
 * A place that keeps events. It knows nothing of the rules, and throws the errors of `errors.ts`. A `Position` is the
 * back end's own record of what a reader has seen, and it checks that against the stored data before each use.
 */
export interface Backend<Position> {
  /** Where a tournament is, for messages. */
  placeOf(id: string): Promise<string>;
  create(creation: Creation): Promise<void>;
  read(id: string, known: Position | undefined): Promise<Reading<Position>>;
  /**
   * Locks out other writers, passes a reading to `edit`, and stores what that returns. Resolves with the new position.
   */
  update(id: string, known: Position | undefined, edit: Editor<Position>): Promise<Position | undefined>;
  changes(id: string, since: number, limit: number): Promise<Page>;
  /** The latest snapshot of the history that is not after `revision`. */
  baseAt(id: string, revision: number): Promise<AnySnapshot | undefined>;
  /** Calls `wake` whenever the tournament may have changed. Resolves with a function that stops listening. */
  listen(id: string, wake: () => void): Promise<() => Promise<void> | void>;
  /** Lists at least the tournaments that `options` select, in any order. */
  list(options: ListOptions): Promise<Listed[]>;
  delete(id: string): Promise<void>;
}

/** Applies a reading's patches to the tournament that they follow. */
export function replay(event: AnyEvent, { patches, checkEdits }: Reading<unknown>): AnyEvent {
  const replayed: AnyPatch[] = [];
  const unsubscribe = checkEdits && event.subscribe((patch: AnyPatch) => replayed.push(patch));
  applyTo(event, patches);
  unsubscribe?.();
  checkEdits?.(event, replayed);
  return event;
}

const MIN_ROOM = 2 ** 17;

/**
 * How much text of changes may follow a snapshot before a new snapshot is due. It is proportional to the snapshot's
 * size, so the amortised cost of a change stays constant, and replaying never dominates the time to open the event.
 */
export const roomAfter = (snapshotLength: number): number => Math.max(snapshotLength, MIN_ROOM);

/** Selects and sorts the page that `list` returns. */
export function selected<Entry extends { id: string }>(entries: Entry[], options: ListOptions): Entry[] {
  const { prefix = '', after = '', limit } = options;
  return entries
    .filter(({ id }) => id.startsWith(prefix) && id > after)
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .slice(0, limit);
}

const DIGEST_BYTES = 16;
const TOKEN_BYTES = 8;

const hex = (bytes: Uint8Array): string => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

let processToken: string | undefined;
let tokensGiven = 0;

/**
 * A token that is unique across processes. It avoids `randomUUID`, which browsers withhold from pages served over plain
 * HTTP.
 */
export function newToken(): string {
  processToken ??= hex(crypto.getRandomValues(new Uint8Array(TOKEN_BYTES)));
  return processToken + (tokensGiven++).toString(16);
}

/**
 * 32 hex digits that stand for an id where the id itself cannot be used, as in a file name or an index. A section's id
 * is a pair.
 */
export async function digestOfId(id: string | readonly [competition: string, section: string]): Promise<string> {
  // As JSON, because UTF-8 would make all lone surrogates alike.
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(id)));
  return hex(new Uint8Array(digest, 0, DIGEST_BYTES));
}
