// What an event stores. Scores, colours, floats and ranks are derived from these.
import type { ByeKind, Color, Game, MatchGame, Pairing, Player } from './games.js';
import type { Prizes } from './prizes.js';
import type { ResultReport } from './matches.js';
import type { Scoring } from './scoring.js';

/** Whether opponents are found round by round, fixed by a table, or given by a bracket. */
export type Format = 'swiss' | 'round-robin' | 'knockout';

/**
 * How pairing numbers are given. Most values sort by a rating, then by title and name.
 *
 * - `rating`, `national`: by `rating`, or by `nationalRating`.
 * - `rating-else-national`, `national-else-rating`: by the first of the two ratings that the player has.
 * - `higher-rating`: by the higher of the two.
 * - `roster`, `national-roster`: by the mean rating of a team's strongest line-up. The second prefers national ratings.
 * - `given`, `national-given`: in order of registration. With the second, sheets and prizes prefer national ratings.
 */
export type Seeding =
  | 'rating'
  | 'given'
  | 'national-given'
  | 'national'
  | 'rating-else-national'
  | 'national-else-rating'
  | 'higher-rating'
  | 'roster'
  | 'national-roster';

/** How an event is set up. */
export interface Settings {
  /** The number of rounds. Absent if the length is open, or follows from the number of players. */
  rounds?: number;
  /** The length that the system gave a Swiss at its start. It is stored if the number of players changes afterwards. */
  lengthAtStart?: number;
  /** Whether the event is a Swiss, a round robin or a knockout. */
  format: Format;
  /** The scoring that was given, merged with the system's defaults. */
  scoring: Scoring;
  /** How pairing numbers are given. */
  seeding: Seeding;
  /** The colour drawn for the top player in round 1. */
  initialColor: Color;
  /** Present if the event may have fewer than two players. */
  registration?: 'open';
  /** The event's tie-break codes. */
  tiebreaks: string[];
  /** How many half-point byes a player may have. Without it the audit goes by FIDE's rule, which allows one. */
  halfByes?: number;
  /** The latest check-in. It counts only while its round is the next to be paired. */
  checkIn?: CheckIn;
  /** The sport, if it is not chess. */
  sport?: string;
  /** How many of the first rounds were imported from another program's file. It is unknown who paired those. */
  imported?: number;
  /** Each change of system or acceleration since round 1. */
  switched?: Switch[];
  /** The event's name, place and so on. */
  details: EventDetails;
  /** The prizes that the event gives. */
  prizes?: Prizes;
  /** How the rounds still to be paired are accelerated. */
  acceleration?: SavedAcceleration;
}

/** What happens to players who have not checked in: they get a zero-point bye, are withdrawn, or are paired anyway. */
export type AbsenteeRule = 'leave-out' | 'withdraw' | 'pair';

/** The check-in for one round. */
export interface CheckIn {
  /** From 1. */
  round: number;
  /** How it was closed. Absent while it is open. */
  closed?: AbsenteeRule;
}

/** The state of check-in for the next round. Each list holds player ids, in order of pairing number. */
export interface CheckInList {
  /** The next round. */
  round: number;
  /** While it is open, nobody in `awaited` can be paired. */
  open: boolean;
  /** Checked in, and to be paired. */
  present: string[];
  /** Not checked in, and with no bye for the round. */
  awaited: string[];
  /** With a bye for the round, so they need not come. */
  excused: string[];
  /** Left out or withdrawn when check-in was closed. */
  missed: string[];
}

/** Records that `fromJSON` reopened an event in progress with another pairing system or acceleration. */
export interface Switch {
  /** The last round that was paired before the change. */
  round: number;
  /** The system's id, `baku`, `custom acceleration` or `no acceleration`. */
  from: string;
  /** The new system or acceleration, in the same form. */
  to: string;
  /** The options of the system `from`, if it had any. Release 0.2.0 did not save them. */
  options?: unknown;
}

/** A pairing system that has options. One that has none is saved as its id alone. */
export interface SavedSystem {
  /** Its `traits.id`. */
  id: string;
  /** Its `traits.options`. */
  options?: unknown;
}

/** What reports and TRF say about the event. Keys not listed here are kept too, if they hold JSON data. */
export interface EventDetails {
  /** The event's name. */
  name?: string;
  /** Where it is played. */
  city?: string;
  /** The organiser's federation. */
  federation?: string;
  /** `YYYY/MM/DD` in TRF; kept as given. */
  startDate?: string;
  /** `YYYY/MM/DD` in TRF; kept as given. */
  endDate?: string;
  /** The chief arbiter's name. */
  chiefArbiter?: string;
  /** The deputies' names. */
  deputyArbiters?: string[];
  /** Free text. */
  timeControl?: string;
  /** Round 1 first, each as `2027-03-06` or, with the local time of its start, `2027-03-06 14:30`; `''` where unknown. */
  roundDates?: string[];
}

/** The data that decide a pairing number. */
export type Seed = Pick<Player, 'rating' | 'title' | 'name'>;

/** A player's late entry, withdrawal, check-in and other exceptions to playing every round. */
export interface PlayerStatus {
  /** The player's id. */
  player: string;
  /** For a late entry, the rounds that were paired before it. */
  enteredAfter?: number;
  /** For a player who is now withdrawn, the rounds that were paired before the withdrawal. */
  withdrawnAfter?: number;
  /** The withdrawal is subject to the 50% rule of round robins. */
  fiftyPercentRule?: boolean;
  /** The rating, title and name that decide the pairing number, if a correction came too late to renumber anyone. */
  seededAs?: Seed;
  /** The withdrawal is an expulsion. */
  expelled?: boolean;
  /** The player withdrew to play in this section of the competition, and so wins no prize here. */
  movedTo?: string;
  /** The id of the player's re-entry. This earlier entry wins no prize. */
  reenteredAs?: string;
  /** The rounds, paired ahead, whose games the withdrawal forfeited. */
  forfeited?: number[];
  /** The latest round for which the player checked in. */
  checkedIn?: number;
  /** The round whose check-in left the player out, or withdrew them. */
  missedCheckIn?: number;
  /** The players whom this player replaced, earliest first. */
  replaced?: Predecessor[];
  /** Lots and other tie-break values from outside, by name. */
  values?: Record<string, number>;
}

/** A player who was replaced by another. */
export interface Predecessor {
  /** The player as registered. */
  player: Player;
  /** The rounds in which the result is theirs. */
  rounds: number[];
}

/** A bye for a round that is not paired yet. */
export interface RequestedBye {
  /** The player's id. */
  player: string;
  /** From 1. */
  round: number;
  /** What the bye is worth. */
  kind: ByeKind;
}

/** Players of whom no two may meet. */
export interface ForbiddenGroup {
  /** Their ids. */
  players: string[];
  /** Absent for every round. */
  rounds?: number[];
}

/** Players of whom as few as possible should meet. */
export interface AvoidedGroup extends ForbiddenGroup {
  /** The players may also meet if keeping them apart would widen the score difference on a board beyond this. */
  maxScoreGap?: number;
}

/** A bonus or a penalty. */
export interface Adjustment {
  /** The player's id. */
  player: string;
  /** Added to the score; negative for a penalty. */
  points: number;
  /** Added to the secondary score of a match event. */
  secondaryPoints?: number;
  /** The first round whose standings include the adjustment. With 0, all standings include it. */
  round: number;
  /** Present if it does not count for pairing. Otherwise it counts for the rounds after `round`. */
  standingsOnly?: true;
  /** The arbiter's reason. */
  reason: string;
}

/** Virtual points that some players have in one round. */
export interface VirtualPoints {
  /** From 1. */
  round: number;
  /** In the event's own points. */
  points: number;
  /** Their ids. */
  players: string[];
}

/**
 * Where the virtual points of the rounds still to be paired come from.
 *
 * - `baku`: C.04.7. `lastOfGroupA` is fixed when round 1 is paired.
 * - `table`: they are listed in the snapshot's `virtualPoints`.
 * - `custom`: a method that could not be evaluated in advance, so you must pass it to `fromJSON` again.
 */
export interface SavedAcceleration {
  /** One of the three sources. */
  method: 'baku' | 'table' | 'custom';
  /** The id of the last member of Baku's group A. */
  lastOfGroupA?: string;
  /**
   * If a `table` was calculated by a custom method, the number of rounds and the players for which it was calculated.
   */
  asked?: {
    /** The number of rounds in the event. */
    rounds: number;
    /** In order of registration. */
    players: Pick<Player, 'id' | 'rating'>[];
    /** The last round whose virtual points differed from what the method gave for it when the event was saved. */
    outdated?: number;
  };
}

/** A board of some round. */
export interface RoundPairing extends Pairing {
  /** From 1. */
  round: number;
}

/** A match that has line-ups or some finished games, and no result. */
export interface UnfinishedMatch extends RoundPairing {
  /** Board 1 first. */
  boards: Partial<MatchGame>[];
}

/** The players at a board, and the state of their game. */
export interface BoardContent extends Pairing {
  /** Present once the result is in. */
  game?: Game;
  /** Present while the game is adjourned. */
  adjourned?: true;
  /** The result that counts for rating, if a correction came too late to change the score. */
  ratedAs?: Game;
  /** The line-ups and the finished games of a match that has no result yet. */
  unfinished?: Partial<MatchGame>[];
  /** A result that a side has reported, while the board has none that counts. */
  report?: ResultReport;
}

/** Who paired a round, and whether its pairing was edited afterwards. */
export interface RoundOrigin {
  /**
   * The pairing system, the arbiter by hand, `pairAll` ahead of time, or the program from which the event was imported.
   */
  pairedBy: 'system' | 'hand' | 'ahead' | 'imported';
  /** Whether the arbiter has since changed its boards, its colours or who has the allocated bye. */
  edited: boolean;
  /** Present if there was no legal pairing, and the round was paired with `relax`. */
  relaxed?: true;
  /**
   * The ids, at the time, of the players who had booked a later half-point bye. Present only if the allocated bye
   * depended on them.
   */
  bookedHalfByes?: readonly string[];
}
