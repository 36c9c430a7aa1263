// The matches of any format, as `matchesOf` lists them, and where and when they are played.
import type { Game } from './games.js';

/** Names a match. */
export interface OfMatch {
  /** Its id, as `matchesOf` gives it. A result or a score is then in the order of its `sides`. */
  match: string;
}

/** A result that one side has reported. It counts for nothing until it is confirmed or settled. */
export interface ResultReport {
  /** Who reported it. */
  player: string;
  /** The result that they reported. */
  game: Game;
  /** The other side does not agree. */
  disputed?: true;
  /** The result that the other side reported instead. */
  counter?: Game;
}

/** The result that one side of a match has reported. */
export interface MatchClaim extends MatchOutcome {
  /** The id of the player who reported it. */
  player: string;
}

/** How a match ended, in the order of its sides. */
export interface MatchOutcome {
  /** The goals, games or points of each side or, if none were recorded, the result. */
  score: [number, number];
  /** The score of the shoot-out, if there was one. */
  shootout?: [number, number];
  /** Absent after a draw or a double loss. */
  winner?: string;
  /** The result in full. */
  game: Game;
}

/** Where and when a match is played. */
export interface Booking {
  /** A court, pitch, table or station. */
  place?: string;
  /** ISO 8601 with `Z` or an offset, such as `2027-03-06T10:00:00Z`. It is kept as given. */
  start?: string;
  /** How long it is expected to take. */
  minutes?: number;
  /** A planner must leave its place and its time as they are. */
  pinned?: true;
  /** Present if the match is postponed and has no new time yet. */
  postponed?: true;
}

/** A stored booking. It belongs to a slot and not to the players, so it survives a change of pairing. */
export interface SlotBooking extends Booking {
  /** The ids of the two players who have started the match. */
  startedBy?: string[];
}

/** Changes to a match's place and time. A field that is left out keeps its value, and `null` removes the value. */
export interface BookingChanges extends OfMatch {
  /** A court, pitch, table or station. */
  place?: string | null;
  /** ISO 8601 with `Z` or an offset. It ends a postponement. */
  start?: string | null;
  /** How long it is expected to take. */
  minutes?: number | null;
  /** Whether a planner must leave its place and its time as they are. */
  pinned?: boolean;
  /** Whether play has begun. */
  started?: boolean;
  /** Whether the match is postponed. Postponing it removes its time. */
  postponed?: boolean;
}

/** One side of a match. */
export interface MatchSide {
  /** The player's id, once it is known. */
  player?: string;
  /** In a bracket, the id of the match that this side comes from. Byes are skipped. */
  from?: string;
  /** Who comes from that match. Absent in a second leg, to which both sides come from the first. */
  takes?: 'winner' | 'loser';
}

/**
 * The progress of a match.
 *
 * - `waiting`: a side is not known yet, or the first leg has no result.
 * - `if-needed`: the reset of a grand final, until the grand final is over.
 * - `ready`: both sides are known, and a result can be entered.
 * - `postponed`: it was put off, and has no new time yet.
 * - `playing`: it was marked as started, or some of its games are finished.
 * - `adjourned`: it was broken off, or later rounds go on without it.
 * - `reported`: one side has reported a result, which the other has not answered.
 * - `disputed`: the other side does not agree.
 * - `decided`: it has a result that counts.
 */
export type MatchState =
  'waiting' | 'if-needed' | 'ready' | 'postponed' | 'playing' | 'adjourned' | 'reported' | 'disputed' | 'decided';

/** One match of a tournament of any format, played or not. */
export interface ListedMatch extends Omit<Booking, 'postponed'>, Partial<MatchOutcome> {
  /** The match's id, such as `R2M3`. It is never reused for another pair, nor for the same pair in the other order. */
  id: string;
  /** From 1. */
  round: number;
  /** Its table in that round. */
  board: number;
  /** In a bracket, the name of its round, such as `Semi-finals`. */
  name?: string;
  /** In a tie over two legs, which one this is. */
  leg?: 1 | 2;
  /** White or the home side first. In a bracket, except in a leg, the upper side is first whatever the colours. */
  sides: [MatchSide, MatchSide];
  /** Who has White or is at home, once the match can be played. */
  white?: string;
  /** The match's progress. */
  state: MatchState;
  /** How many games or boards it has at most, tie-breaks aside. Absent where the event does not say. */
  games?: number;
  /** Equal to `games` if the match ends as soon as a side has won most of its games. Otherwise absent. */
  bestOf?: number;
  /** The ids of the matches that must end before it can be played. */
  follows: readonly string[];
  /** Present if the match was marked as started. */
  started?: true;
  /** While the match is reported or disputed, the results that its sides reported, earliest first. */
  reports?: MatchClaim[];
}
