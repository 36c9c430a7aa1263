import type { AvoidedGroup, Format } from './facts.js';
import type { Color, Game, PairingResult, Player } from './games.js';
import type { History } from './history.js';
import type { TeamRules } from './prizes.js';
import type { Scoring, ScoringRules } from './scoring.js';

/** What a pairing function may want beyond the players and the games. */
export interface PairingContext {
  /** The finished rounds of everyone registered, with this round's virtual points. */
  readonly history: History;
  /** The round to pair, from 1. */
  readonly round: number;
  /** The event's rounds, plus one while `games` starts with the extra round of virtual points. */
  readonly expectedRounds: number;
  /** Everyone's pairing number by id. */
  readonly pairingNumbers: ReadonlyMap<string, number>;
  /** What each outcome is worth. */
  readonly scoring: ScoringRules;
  /** Groups of ids. In this round no two of one group may meet. */
  readonly forbidden: readonly (readonly string[])[];
  /** Groups of whom as few pairs as possible should meet in this round. See `PairingTraits.avoids`. */
  readonly avoided?: readonly Readonly<Omit<AvoidedGroup, 'rounds'>>[];
  /** Who has this round's pairing-allocated bye by the arbiter's choice. They are not among the players to pair. */
  readonly allocated?: readonly string[];
  /** In an odd field, for a system with `sparesHalfByes`: who has asked for a half-point bye in a later round. */
  readonly bookedHalfByes?: readonly string[];
  /** Set if a round was paired by hand or imported, so the function cannot assume that it paired the earlier rounds. */
  readonly takenOver?: true;
  /** Set if the function found no legal pairing, and should now break as few rules as possible. Bans still hold. */
  readonly relax?: true;
  /** The colour drawn for the top player in round 1. */
  readonly initialColor: Color;
}

/** A warning that a pairing breaks a Swiss rule, or that an avoided pair meets. */
export interface PairingWarning {
  /** Which rule. */
  code:
    | 'rematch'
    | 'forbidden-pair'
    | 'avoided-pair'
    | 'second-bye'
    | 'several-byes'
    | 'bye-after-half-bye'
    | 'three-colors-running'
    | 'color-difference';
  /** The round concerned. */
  round: number;
  /** The ids of the players concerned. */
  players: string[];
  /** The warning as a sentence. */
  message: string;
}

/** A player's line in a system's own ranking. */
export interface RankedPlayer {
  /** The player's id. */
  player: string;
  /** Default: the points scored. An adjustment is added to it. */
  score?: number;
  /** Orders the players before the score does, lowest first. Players with the same place are level. */
  place?: number;
}

/** What a federation's rules say of an event that is paired by its system. */
export interface Conventions {
  /** The default of `TournamentOptions.tiebreaks`. */
  tiebreaks: readonly string[];
  /** The defaults of a table of schools or clubs. */
  teams?: Pick<TeamRules, 'minMembers' | 'teamTiebreaks'>;
  /** A player who withdraws before the last round wins no prize. */
  prizesNeedFinish?: true;
}

/** The defaults and capabilities that a pairing system declares. */
export interface PairingTraits {
  /** The name under which stores, TRF and the command line find the system again. */
  id?: string;
  /** JSON data that is saved with the id. */
  options?: unknown;
  /** Makes the system that has these saved options. `fromJSON` uses it, so that they cannot change by accident. */
  restore?: (options: unknown) => PairingSystem;
  /** The form of this system that is saved as `id`, if it has one. `fromJSON` uses it, so that an event keeps its own. */
  variant?: (id: string) => PairingSystem | undefined;
  /** The default of `TournamentOptions.format`. */
  format?: Format;
  /** The defaults of `TournamentOptions.scoring`. */
  scoring?: Scoring;
  /** The rounds that a field of this size needs, for an event that is given no `rounds`. */
  rounds?: (players: number) => number;
  /**
   * The system honours `context.avoided`. Any other system is called first with those groups forbidden, and then
   * without them.
   */
  avoids?: true;
  /** The system keeps its own rules, so its rounds are not checked like one made by hand. Every built-in one has it. */
  keepsRules?: true;
  /** The system reads no rating, and asks of the event's length only whether a round is the last, as Dutch does. */
  pairsByNumbers?: true;
  /**
   * The system keeps teammates apart. A player's team is read from the first of these fields that any player has, and a
   * TRF keeps it in notes. Teammates who meet cause the warning `avoided-pair`.
   */
  teamFields?: readonly string[];
  /** The Swiss rules that the system does not have, so that a pairing by hand is not warned of them. */
  overrules?: readonly PairingWarning['code'][];
  /** For the audit: the system has no limits on colours, or lifts them in the last round for these players. */
  colorExemption?: 'everyone' | 'topscorers' | 'equal-scores';
  /**
   * A player is due the colour that they have had less often, even for a third time in a row. That causes no warning.
   */
  equalizesFirst?: true;
  /**
   * The system considers booked half-point byes when it allocates the bye, and gets them in `context.bookedHalfByes`.
   */
  sparesHalfByes?: true;
  /** The event is not under FIDE's competition rules, so the audit does not hold its byes and late bans to them. */
  outsideFide?: true;
  /** Its federation's tie-breaks and other defaults. */
  conventions?: Conventions;
  /** Set by `createKnockout` and `createDoubleElimination`. Its contents are not part of the API. */
  bracket?: object;
  /** The system's own ranking, in place of that by points. A player whom it leaves out is not ranked. */
  ranking?: (history: History) => readonly RankedPlayer[];
  /** The scores of `ranking` are not sums of points, as in Keizer, so sheets do not print the points of a round. */
  ownScore?: true;
  /** A full-point bye stands for club duty, a half-point bye for an excused absence, and a zero-point bye for any other. */
  byesAreAbsences?: true;
}

/** A rule that a system broke in a relaxed round. */
export interface Breach {
  /** Which rule. `colors` means that both players had to have the same colour. */
  rule: 'rematch' | 'second-bye' | 'colors';
  /** The ids of the board's two players, or of the one with the bye. */
  players: string[];
}

/** What a pairing function returns. */
export interface SystemPairing extends PairingResult {
  /**
   * The rules broken in a relaxed round, for a system with `keepsRules`. Without this list, every Swiss rule is
   * checked.
   */
  breaches?: Breach[];
}

/** Pairs one round. Any plain function fits. */
export interface PairingSystem<P extends Player = Player> {
  /** Gets the players to be paired, in order of registration, and the finished rounds. */
  (players: P[], games: Game[][], context?: PairingContext): SystemPairing;
  /** The system's defaults and capabilities. */
  traits?: PairingTraits;
}

/** The arguments of a pairing function for one round. */
export interface PairingInput {
  /** The players to be paired, in order of registration. */
  players: Player[];
  /** The rounds before it. */
  games: Game[][];
  /** The history, the bans and the other details of the round. */
  context: PairingContext;
}

/** What a tie-break may want beyond the games and the players. */
export interface TiebreakContext {
  /** The rounds that the standings count. One object serves a whole call, so it can key a `WeakMap`. */
  readonly history: History;
  /** The ids of the players still tied with this one, this one included. One array serves the whole group. */
  readonly group: readonly string[];
}

/** Gives one player a number that orders those level on score. Any plain function fits. */
export interface Tiebreak<P extends Player = Player> {
  /** `NaN` means undefined, and ranks last. */
  (playerId: string, games: Game[][], players: P[], context?: TiebreakContext): number;
  /** Default `'descending'`: higher is better. */
  order?: 'ascending' | 'descending';
  /** This tie-break, and those before it in the list, rank the players before the score does. */
  beforeScore?: true;
}

/** Adds virtual points to the scores by which a round is paired. */
export interface AccelerationMethod {
  /** In the event's own points. */
  virtualPoints: (player: Player, round: number, totalRounds: number) => number;
  /** Set by `bakuAcceleration`: the tournament then works the points out from its own numbers and scoring. */
  description?: 'baku';
}
