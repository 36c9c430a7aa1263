import type { AbsenteeRule, BoardContent, EventDetails, Format, RequestedBye, RoundPairing, Seeding } from './facts.js';
import type { Bye, Color, NumberedPairing, PairingResult, Player } from './games.js';
import type { RoundEntry } from './history.js';
import type { AccelerationMethod, PairingSystem, PairingWarning } from './plugins.js';
import type { Prizes } from './prizes.js';
import type { Scoring } from './scoring.js';

/** What `new Tournament` takes. */
export interface TournamentOptions<P extends Player = Player> {
  /** Pairs each round. */
  pairingSystem: PairingSystem<P>;
  /** In order of registration. */
  players: P[];
  /** From 1 to 999. Without it a round robin takes its length from the field, and a Swiss goes on until `finish`. */
  rounds?: number;
  /** Such as `bakuAcceleration(players)`. */
  acceleration?: AccelerationMethod;
  /**
   * The codes of the tie-breaks by which the event ranks. A list with none of wallchart's codes is saved but not used.
   */
  tiebreaks?: string[];
  /** Default: the system's, else 1, ½, 0. */
  scoring?: Scoring;
  /**
   * The defaults with which `scoring` is merged. A preset sets them, so that you can change one value and keep the
   * rest.
   */
  defaultScoring?: Scoring;
  /** Default: the system's, else `'swiss'`. */
  format?: Format;
  /** `'open'` lets the event have fewer than two players. `pairRound` still needs two. */
  registration?: 'open';
  /**
   * Default `'rating'`; `'rating-else-national'` if a player has only a national rating or registration is open; and
   * `'given'` for players who have qualified from an earlier stage.
   */
  seeding?: Seeding;
  /** The colour drawn for the top player in round 1. Default `'white'`. */
  initialColor?: Color;
  /** How many half-point byes a player may have. Without it the audit goes by FIDE's rule, which allows one. */
  halfByes?: number;
  /** The event's name, place and so on. */
  details?: EventDetails;
  /** The prizes that the event gives. `setPrizes` changes them. */
  prizes?: Prizes;
  /** The sport, if it is not chess. The presets of `wallchart/games` set it, and reports choose their words by it. */
  sport?: string;
}

/** `TournamentOptions` whose lists may be `readonly`. */
export type ReadonlyTournamentOptions<P extends Player = Player> = Omit<
  TournamentOptions<P>,
  'players' | 'tiebreaks'
> & {
  /** In order of registration. */
  players: readonly P[];
  /** The codes of the tie-breaks by which the event ranks. */
  tiebreaks?: readonly string[];
};

/** A round as the arbiter pairs it: a `PairingResult` whose lists may be `readonly`. */
export interface ManualPairing {
  /** In board order. */
  pairings: readonly NumberedPairing[];
  /** Who gets the pairing-allocated bye, or rests in a round robin. */
  byes?: readonly Bye[];
}

/** The option that every command takes. */
export interface Reasoned {
  /** The arbiter's reason, which is kept in the log. */
  reason?: string;
}

/** The part of a command that names one player. */
export interface OfPlayer {
  /** The player's id. */
  player: string;
}

/** The part of a command that names several players. */
export interface OfPlayers<Ids extends readonly string[] = readonly string[]> {
  /** Their ids. */
  players: Ids;
}

/** The part of a command that names a round. */
export interface InRound {
  /** From 1. */
  round: number;
}

/** The part of a command that corrects some fields of a record. */
export interface FieldChanges<Fields> {
  /** The fields that get a new value. */
  changes: Partial<Fields> | Record<string, unknown>;
  /** The names of the fields to delete. */
  remove?: readonly string[];
}

/** What `updateSettings` takes. What it leaves out stays as it is. */
export interface SettingsChanges {
  /** The number of rounds, which cannot be fewer than are paired. `Infinity` removes the setting. */
  rounds?: number;
  /** The new list of tie-break codes, which replaces the old one. */
  tiebreaks?: readonly string[];
  /** Merges with the current scoring, and counts for the rounds already played too. */
  scoring?: Scoring;
  /** The colour drawn for the top player in round 1. */
  initialColor?: Color;
  /** How many half-point byes a player may have. The audit reports any more than that. */
  halfByes?: number;
}

/** What `pairRound` and `previewRound` take. */
export interface PairingOptions extends Reasoned {
  /**
   * The ids of the players who are present. Everyone else is absent from this round. Requested byes apply either way.
   */
  present?: readonly string[];
  /**
   * If there is no legal pairing, pairs the round with as few rules broken as possible, and warns of each. Colour
   * limits are broken first, then the rule against a second bye, then the oldest rematch is allowed. A ban is never
   * broken. The option has no effect if a legal pairing exists.
   */
  relax?: boolean;
}

/** What `closeCheckIn` takes. */
export interface CloseCheckInOptions extends Reasoned {
  /** What happens to players who have not checked in. Default `'leave-out'`. */
  absent?: AbsenteeRule;
}

/** What `updateResult` takes. */
export interface CorrectionOptions extends Reasoned {
  /** C.04.2 4.3: only the rating report and rating changes see the correction. */
  ratingOnly?: boolean;
}

/** What `erasePlayer` takes. */
export interface ErasureOptions {
  /**
   * The fields to erase. Case and punctuation do not matter. Default: every field except `id`, the ratings, `title`,
   * `housePlayer`, `qualifiedAs` and `roster`.
   */
  fields?: readonly string[];
  /** The team on whose roster the person is, or was. It is needed if the id alone is ambiguous. */
  team?: string;
}

/** What `erasePlayer` found and erased. */
export interface Erased {
  /** The ids of the people who lost data: the person and, for a team, its members. */
  people: string[];
  /** The names of the fields. */
  fields: string[];
  /** How many different reasons and other notes were emptied. */
  notes: number;
}

/** What `drawLots` takes. */
export interface LotsOptions extends Reasoned {
  /** Default `Math.random`. */
  random?: () => number;
}

/** What a change to the boards of a live round takes. */
export interface SeatingOptions extends Reasoned {
  /** Return the warnings and change nothing. */
  dryRun?: boolean;
}

/** The options of a call that may discard results. */
export interface DiscardOptions extends Reasoned {
  /** Go ahead although results are recorded. They remain in the log. */
  discardResults?: boolean;
}

/** What `addPlayer` takes. */
export interface EntryOptions extends Reasoned {
  /** The bye that a late entry gets for each round already paired, or a list with one for each. Default: none, and no points. */
  missedRounds?: 'zero-bye' | 'half-bye' | readonly ('zero-bye' | 'half-bye' | 'full-bye')[];
}

/** What `withdraw` takes. */
export interface WithdrawalOptions extends Reasoned {
  /** In a round robin: if the player has played under half their games, these count for nobody (C.05 6.6). */
  fiftyPercentRule?: boolean;
}

/** What `forbidPairing` takes. */
export interface ForbidOptions extends Reasoned {
  /** Default: every round. */
  rounds?: readonly number[];
}

/** What `avoidPairing` takes. */
export interface AvoidOptions extends ForbidOptions {
  /** The players may also meet if keeping them apart would widen the score difference on a board beyond this. */
  maxScoreGap?: number;
}

/** What `adjustScore` takes. */
export interface AdjustmentOptions {
  /** Kept with the adjustment and in the log. */
  reason: string;
  /** The first round whose standings show it. Default: the round in play. */
  round?: number;
  /** `true` keeps it out of the scores by which later rounds are paired. */
  standingsOnly?: boolean;
  /** Added to the secondary score of a match event. */
  secondaryPoints?: number;
}

/** Chooses how much of the event counts. */
export interface RoundOptions {
  /** The last round to count; 0 for none. Default: the current round, with the results that are in. */
  round?: number;
}

/** A round's pairing as `pairRound` and `previewRound` return it. */
export interface PairedRound extends PairingResult {
  /** The rules that the pairing breaks, if any. */
  warnings?: PairingWarning[];
}

/** A board of a paired round. */
export interface Board extends RoundPairing, BoardContent {
  /** The board's number, from 1. An empty table leaves a gap. */
  board: number;
}

/** One round on a player's card: a `RoundEntry` that names the opponent by id. */
export interface CardEntry extends Omit<RoundEntry, 'opponent'> {
  /** The scheduled opponent's id. */
  readonly opponent: string | undefined;
}

/** One player's event so far, as plain data. */
export interface PlayerCard<P extends Player = Player> {
  /** The player as registered. */
  player: P;
  /** From 1. */
  pairingNumber: number;
  /** As in the standings, with any adjustment. */
  score: number;
  /** The part of `score` that the arbiter added or took away. */
  adjustment: number;
  /** Whether the player is withdrawn now. */
  withdrawn: boolean;
  /** One for every paired round. */
  rounds: CardEntry[];
  /** The byes asked for in rounds still to be paired. */
  requestedByes: RequestedBye[];
}
