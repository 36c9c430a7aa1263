import type { Adjustment, AvoidedGroup, BoardContent, PlayerStatus, RoundOrigin, Settings } from './facts.js';
import type { ByeKind, Player } from './games.js';
import type { SlotBooking } from './matches.js';

/** What every command has. */
export interface CommandRecord {
  /** The command's type, which is also the name of its method. */
  type: string;
}

/** One change to a tournament, as saved data has it. `Change` is the same with the commands' own types. */
export interface ChangeRecord<C extends CommandRecord = CommandRecord> {
  /** The tournament's revision once the change was made. */
  revision: number;
  /** The type of the command that made it. */
  action: C['type'];
  /** The command that made it. A change that release 0.2.0 or an earlier one saved has none. */
  command?: C;
  /** The round that the change concerns, or else the round that was current at the time. */
  round: number;
  /** The ids of the players whom it concerns; empty if it concerns a whole round or the event. */
  players: string[];
  /** What it replaced or removed, as JSON data. */
  before?: unknown;
  /** What it put in place, as JSON data. */
  after?: unknown;
  /** The arbiter's reason. */
  reason?: string;
  /** The player whose pairing number changed, if round 1 was already paired. The players in between moved by one. */
  renumbered?: Renumbering;
  /** The revision of the change that this one undid. */
  reverts?: number;
}

/** A player's move among the pairing numbers. */
export interface Renumbering {
  /** The player's id. */
  player: string;
  /** The number before. */
  from: number;
  /** The number after. */
  to: number;
}

/** A change in full, as saved data has it. `Patch` is the same with the commands' own types. */
export interface PatchRecord<C extends CommandRecord = CommandRecord> extends ChangeRecord<C> {
  /** The edits that the change made, in order. */
  edits: Edit[];
  /** The edits that undo the change, in order. */
  undo: Edit[];
  /** Present on a routine change, such as an ordinary result. The log leaves those out unless they have a reason. */
  routine?: true;
}

/**
 * What kind of thing a command does. Code that reacts to changes can test this, and needs no list of commands.
 *
 * - `pairing`, `unpairing`: it adds rounds, or unpairs one.
 * - `seating`, `colors`: it changes who sits at a board, or with which colour.
 * - `result`, `correction`, `adjournment`, `line-up`: it changes what a board holds.
 * - `entry`, `removal`, `numbering`, `leaving`, `return`: it changes who takes part, or under which number.
 * - `check-in`: it records who has arrived for the next round, and leaves out or readmits absentees.
 * - `bye`, `ban`, `lifted-ban`, `ranking`: it records a decision of the arbiter.
 * - `schedule`: it says where or when matches are played.
 * - `settings`, `details`: it changes how the event is set up, or only what is said about it.
 * - `erasure`, `reversal`: it rewrites the event's record, and cannot be undone.
 */
export type Effect =
  | 'pairing'
  | 'unpairing'
  | 'seating'
  | 'colors'
  | 'result'
  | 'correction'
  | 'adjournment'
  | 'line-up'
  | 'entry'
  | 'removal'
  | 'numbering'
  | 'leaving'
  | 'return'
  | 'check-in'
  | 'bye'
  | 'ban'
  | 'lifted-ban'
  | 'ranking'
  | 'schedule'
  | 'settings'
  | 'details'
  | 'erasure'
  | 'reversal';

/** The data needed to reconstruct the event at the moment when each round was paired. */
export interface Past {
  /** For each paired round, the newest revision in the log or in `changes` when it was paired, or 0. */
  paired: number[];
  /** The edits that undo later changes, oldest first. */
  changes: Pick<PatchRecord, 'revision' | 'undo'>[];
  /** The record that stops a match id from being reused for another pair. */
  former?: FormerHolders;
}

/** The former holders of boards and pairing numbers that have passed to other players. */
export interface FormerHolders {
  /** How many ids each match used up before its bracket, or its section of a competition, was last redrawn. */
  redraws: number;
  /** For each board or number, the ids of those who held it, earliest first. */
  holders: Record<string, readonly (readonly string[])[]>;
}

/** Sets or removes one fact. An event's state changes only through edits. */
export type Edit =
  | SettingEdit
  | PlayerEdit
  | StatusEdit
  | RoundEdit
  | OriginEdit
  | BoardEdit
  | ByeEdit
  | RequestEdit
  | VirtualPointsEdit
  | BansEdit
  | AdjustmentEdit
  | BookingEdit
  | ErasureEdit;

/** A group of players who are kept apart. */
export interface Ban extends AvoidedGroup {
  /** Present if the players should only be kept apart where possible. */
  avoided?: true;
}

/** Sets one setting. */
export interface SettingEdit {
  /** The kind of edit. */
  type: 'setting';
  /** Which one. */
  key: keyof Settings;
  /** Absent for its default. */
  value?: unknown;
}

/** Registers, corrects, renumbers or removes a player. */
export interface PlayerEdit {
  /** The kind of edit. */
  type: 'player';
  /** The player's id. */
  player: string;
  /** The pairing number. Default: as it is, or the last. */
  number?: number;
  /** A new player's place in the order of registration, from 1. Default: the last. */
  registered?: number;
  /** Absent to remove the player. */
  value?: Player;
}

/** Sets a player's status. */
export interface StatusEdit {
  /** The kind of edit. */
  type: 'status';
  /** The player's id. */
  player: string;
  /** Absent for none. */
  value?: Omit<PlayerStatus, 'player'>;
}

/** Opens the next round, or drops the last one, which must be empty. */
export interface RoundEdit {
  /** The kind of edit. */
  type: 'round';
  /** From 1. */
  round: number;
  /** The round's item of `Past.paired`. Absent to drop the round. */
  value?: number;
}

/** Says how a paired round came about. */
export interface OriginEdit {
  /** The kind of edit. */
  type: 'origin';
  /** From 1. */
  round: number;
  /** Absent for a round that the system paired and nobody edited. */
  value?: RoundOrigin;
}

/** Sets what is on one table. */
export interface BoardEdit {
  /** The kind of edit. */
  type: 'board';
  /** From 1. */
  round: number;
  /** The table's number. */
  board: number;
  /** Absent for an empty table. */
  value?: BoardContent;
}

/** Sets the bye of a player who has no board in a paired round. */
export interface ByeEdit {
  /** The kind of edit. */
  type: 'bye';
  /** From 1. */
  round: number;
  /** The player's id. */
  player: string;
  /** Absent for none. */
  value?: ByeKind | 'rest';
}

/** Sets the bye that a player is to get in a round. */
export interface RequestEdit {
  /** The kind of edit. */
  type: 'request';
  /** From 1. */
  round: number;
  /** The player's id. */
  player: string;
  /** Absent for none. */
  value?: ByeKind;
}

/** Sets all the virtual points of a round. */
export interface VirtualPointsEdit {
  /** The kind of edit. */
  type: 'virtualPoints';
  /** From 1. */
  round: number;
  /** By player. Absent for none. */
  value?: Record<string, number>;
}

/** Sets the bans of one kind on one group of players. */
export interface BansEdit {
  /** The kind of edit. */
  type: 'bans';
  /** Their ids, in any order. */
  players: string[];
  /** Present if the players should only be kept apart where possible. */
  avoided?: true;
  /** Absent for none. */
  value?: Ban[];
}

/** Inserts or removes an adjustment. */
export interface AdjustmentEdit {
  /** The kind of edit. */
  type: 'adjustment';
  /** Its place in the list, from 0. */
  index: number;
  /** Absent to remove the one that is there. */
  value?: Adjustment;
}

/** Sets where and when a match is played. */
export interface BookingEdit {
  /** The kind of edit. */
  type: 'booking';
  /** The key of the match's slot, which is like its id but does not depend on who plays. */
  slot: string;
  /** Absent for no place and no time. */
  value?: SlotBooking;
}

/** Erases a person's data everywhere. It cannot be undone. */
export interface ErasureEdit {
  /** The kind of edit. */
  type: 'erasure';
  /** The player's id. */
  player: string;
  /** As in `ErasureOptions`. */
  fields?: string[];
  /** Present if the person is on the roster of this team. */
  team?: string;
  /** The fingerprints of the reasons and notes that mention the person. The texts themselves must not be kept. */
  notes?: number[];
}
