import type { BookingEdit, ChangeRecord, Past, PatchRecord } from './changes.js';
import type {
  Adjustment,
  AvoidedGroup,
  CheckIn,
  EventDetails,
  ForbiddenGroup,
  Format,
  PlayerStatus,
  RequestedBye,
  RoundOrigin,
  RoundPairing,
  SavedAcceleration,
  SavedSystem,
  Seeding,
  Switch,
  UnfinishedMatch,
  VirtualPoints,
} from './facts.js';
import type { Color, Game, PairingResult, Player } from './games.js';
import type { Prizes } from './prizes.js';
import type { ResultReport, SlotBooking } from './matches.js';
import type { Scoring } from './scoring.js';

/** A whole tournament as plain JSON. Empty lists are left out, except the first three. */
export interface TournamentSnapshot {
  /** In order of registration. */
  players: Player[];
  /** For each paired round its results in board order, then its byes. */
  games: Game[][];
  /** For each paired round, under its number, the boards and the allocated byes or rests. */
  roundPairings: Record<string, PairingResult>;
  /** The format's version. Snapshots of `@echecs/tournament` 2.x have none. */
  version?: number;
  /** How many changes the event has seen. */
  revision?: number;
  /** The number of rounds that are paired. */
  currentRound: number;
  /** The rounds of the whole event or, under `openLength`, those that are known so far. */
  rounds: number;
  /** How many of the first rounds were imported from another program's file. */
  imported?: number;
  /** Each change of system or acceleration since round 1. */
  switched?: Switch[];
  /** The event was given no `rounds`. */
  openLength?: true;
  /** As in `Settings`. */
  lengthAtStart?: number;
  /** The rounds that the system did not pair in their turn, or that were changed afterwards. */
  origins?: (RoundOrigin & Pick<RoundPairing, 'round'>)[];
  /** The ids of the people whose names were erased. */
  erased?: string[];
  /** The event's tie-break codes. */
  tiebreaks?: string[];
  /** What `pairingSystemById` takes. */
  system?: string | SavedSystem;
  /** As in `Settings`. */
  halfByes?: number;
  /** As in `Settings`. */
  checkIn?: CheckIn;
  /** The sport, if it is not chess. */
  sport?: string;
  /** Whether the event is a Swiss, a round robin or a knockout. */
  format?: Format;
  /** The scoring that was given, merged with the system's defaults. */
  scoring?: Scoring;
  /** How pairing numbers are given. */
  seeding?: Seeding;
  /** The colour drawn for the top player in round 1. */
  initialColor?: Color;
  /** Present if the event may have fewer than two players. */
  registration?: 'open';
  /** The event's name, place and so on. */
  details?: EventDetails;
  /** The prizes that the event gives. */
  prizes?: Prizes;
  /** The ids in order of pairing number. Without it, `seeding` gives the order. */
  numbers?: string[];
  /** Late entries, withdrawals and frozen seeds. */
  statuses?: PlayerStatus[];
  /**
   * The byes requested for unpaired rounds, and the allocated byes that the arbiter chose. A paired round's byes are in `games`.
   */
  requestedByes?: RequestedBye[];
  /** Who may not meet. */
  forbidden?: ForbiddenGroup[];
  /** Who should not meet. */
  avoided?: AvoidedGroup[];
  /** The corrections for rating only. */
  ratedAs?: (Game & RoundPairing)[];
  /** The matches that are under way. */
  unfinished?: UnfinishedMatch[];
  /** The results that are reported, and not yet confirmed or settled. */
  reported?: (ResultReport & RoundPairing)[];
  /** The boards whose game is adjourned. */
  adjourned?: RoundPairing[];
  /** The places and times of matches. */
  bookings?: (SlotBooking & Pick<BookingEdit, 'slot'>)[];
  /** Bonuses and penalties. */
  adjustments?: Adjustment[];
  /** How the rounds still to be paired are accelerated. */
  acceleration?: SavedAcceleration;
  /** The virtual points of the paired rounds and, with the `table` method, of the later ones. */
  virtualPoints?: VirtualPoints[];
  /** Corrections and other interventions, oldest first. */
  log?: ChangeRecord[];
  /** What was known when each round was paired, where that has changed since. */
  past?: Past;
  /** In an event file, its stored updates. `fromJSON` applies the changes that come after `revision`. */
  wallchartHistory?: {
    /** The changes of one update. */
    changes?: PatchRecord[];
  }[];
}
