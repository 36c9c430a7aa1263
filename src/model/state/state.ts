// The facts of an event. Scores, colours, floats and ranks are never stored.
import type {
  AccelerationMethod,
  Adjustment,
  Ban,
  BoardContent,
  ByeKind,
  ChangeRecord,
  EventDetails,
  PairingSystem,
  Past,
  PatchRecord,
  Player,
  PlayerStatus,
  RoundOrigin,
  Settings,
  SlotBooking,
} from '../types/index.js';

export type Status = Readonly<Omit<PlayerStatus, 'player'>>;

export interface Round {
  /** Table `n` is `boards[n - 1]`. An empty table is a gap. */
  readonly boards: readonly (Readonly<BoardContent> | undefined)[];
  /** Each seated player's table. */
  readonly tables: ReadonlyMap<string, number>;
  readonly byes: ReadonlyMap<string, ByeKind | 'rest'>;
  /** How many boards lack a result. */
  readonly open: number;
  /** The newest revision in the log or the past when the round was paired, or 0. */
  readonly pairedAfter: number;
  /** Absent for a round that the system paired and nobody edited. */
  readonly origin?: Readonly<RoundOrigin>;
}

/** What a tournament knows of the competition in which it is a section. None of it is a fact of the tournament. */
export interface Surroundings {
  /** The section's id. */
  readonly section: string;
  /** The competition's details. */
  readonly details: Readonly<EventDetails>;
  /** The players of all sections. Their fields are the columns of the entry list. */
  players(): Player[];
  /** Where the section's boards begin in a round, and which tables the other sections hold. */
  tables(round: number): { first: number; taken: ReadonlySet<number> };
  /** The competition's log, and everything else in it or its sections that an erasure must search for personal data. */
  records(): { log: readonly ChangeRecord[]; others: unknown };
}

/** Every part is read-only, because forks share it. Only `facts/` changes the parts, through `own`. */
export interface State {
  system: PairingSystem;
  /** A custom acceleration. It is a function, so it cannot be saved as a fact. */
  customAcceleration: AccelerationMethod | undefined;
  /** Present in a section of a competition. */
  surroundings: Surroundings | undefined;
  revision: number;
  settings: Readonly<Settings>;
  /** In order of registration. */
  players: ReadonlyMap<string, Player>;
  /** The ids in order of pairing number. */
  numbers: readonly string[];
  statuses: ReadonlyMap<string, Status>;
  /** The paired rounds. Like the next two lists, it has round `r` at `r - 1`. */
  rounds: readonly Round[];
  requests: readonly (ReadonlyMap<string, ByeKind> | undefined)[];
  /** Players with no virtual points are not listed. */
  virtualPoints: readonly (ReadonlyMap<string, number> | undefined)[];
  /** By `groupKey`. */
  bans: ReadonlyMap<string, readonly Ban[]>;
  adjustments: readonly Adjustment[];
  /** By the name of the slot. */
  bookings: ReadonlyMap<string, SlotBooking>;
  /** This and `redraws` are as in `FormerHolders`. `matches/ids.ts` keeps them. */
  former: ReadonlyMap<string, readonly (readonly string[])[]>;
  redraws: number;
  /** The ids of the people whose names were erased. */
  erased: readonly string[];
  log: readonly ChangeRecord[];
  past: Readonly<Past['changes']>;
  /** The parts that no fork shares. */
  owned: WeakSet<object>;
}

/** The outcome of checking a command: its edits, its details for the log, and the value that its caller gets. */
export interface Proposal<Result = unknown> extends Partial<
  Omit<PatchRecord, 'revision' | 'action' | 'command' | 'reason' | 'undo'>
> {
  edits: PatchRecord['edits'];
  result?: Result;
}

export const emptyState = (system: PairingSystem, settings: Settings): State => ({
  system,
  customAcceleration: undefined,
  surroundings: undefined,
  revision: 0,
  settings,
  players: new Map(),
  numbers: [],
  statuses: new Map(),
  rounds: [],
  requests: [],
  virtualPoints: [],
  bans: new Map(),
  adjustments: [],
  bookings: new Map(),
  former: new Map(),
  redraws: 0,
  erased: [],
  log: [],
  past: [],
  owned: new WeakSet(),
});

/** An independent state, made in constant time. The two states share each part until one of them changes it. */
export function fork(state: State): State {
  state.owned = new WeakSet();
  return { ...state, owned: new WeakSet() };
}

/**
 * A fork that must be discarded before `state` next changes. In return, `state` need not copy the parts that they
 * share.
 */
export const scratch = (state: State): State => ({ ...state, owned: new WeakSet() });

type Writable<T> =
  T extends ReadonlyMap<infer K, infer V>
    ? Map<K, V>
    : T extends object
      ? { -readonly [Key in keyof T]: T[Key] }
      : never;

/** Returns `holder[key]` for changing, after copying it if a fork may share it. `holder` must not be shared itself. */
export function own<Holder, Key extends keyof Holder>(state: State, holder: Holder, key: Key): Writable<Holder[Key]> {
  let part = holder[key] as object;
  if (!state.owned.has(part)) {
    if (part instanceof Map) part = new Map(part);
    else part = Array.isArray(part) ? part.slice() : { ...part };
    state.owned.add(part);
    holder[key] = part as Holder[Key];
  }
  return part as Writable<Holder[Key]>;
}

/** Sets or deletes an entry, and returns its previous value. */
export function exchange<Key, Value>(map: Map<Key, Value>, key: Key, value: Value | undefined): Value | undefined {
  const before = map.get(key);
  if (value === undefined) map.delete(key);
  else map.set(key, value);
  return before;
}
