import { TournamentError } from '../errors.js';
import type { State } from '../state/index.js';
import type { Edit, TournamentSnapshot } from '../types/index.js';
import { asList, asRecord, type Given } from '../values/index.js';

/** How one kind of fact is checked, set, saved and loaded. Values are never changed in place, so none is copied. */
export interface Fact<E extends Edit> {
  /** Checks an edit from a patch or a snapshot against the state that it is about to change. */
  read(state: State, given: Given): E;
  /** Applies a checked edit, and returns the edit that undoes it. */
  put(state: State, edit: E): E;
  /** Its part of a snapshot. */
  save?(state: State): Partial<TournamentSnapshot>;
  /** The inverse of `save`. It calls `make` with an unchecked edit for each fact in the snapshot. */
  load?(state: State, snapshot: Given, make: (edit: Given) => E): void;
  /** The edits that transfer a player's facts of this kind to their replacement, `heir`, or else remove them. */
  handOver?(state: State, id: string, heir?: string): Edit[];
}

export function damaged(problem: string): never {
  throw new TournamentError('invalid-snapshot', problem);
}

/** The items of one of a snapshot's optional lists. */
export const itemsOf = (snapshot: Given, list: keyof TournamentSnapshot): Given[] =>
  asList(snapshot[list] ?? [], list).map((item) => asRecord(item, `Each of ${list}`));
