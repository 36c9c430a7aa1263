import type { Color, Pairing } from '../../core/index.js';
import type { QualityCriterion } from '../dutch/criteria.js';

/** The direction of a float, as defined in C.04.3 1.4. */
export type FloatDirection = 'down' | 'up' | 'none';

/** What the system knew about a player, and how it paired them. */
export interface PlayerExplanation {
  /** The player's id. */
  player: string;
  /** The player's pairing number, from 1. */
  pairingNumber: number;
  /** The score that decides the player's scoregroup. It includes virtual points and adjustments. */
  score: number;
  /** The rating by which the player was ranked. It is given only under US Chess rules, and only for a rated player. */
  rating?: number;
  /** The points that acceleration added to `score`. */
  virtualPoints: number;
  /** The points that the arbiter's adjustments added to `score`, if any. */
  adjustment?: number;
  /** The colours of the games played before this round, oldest first. */
  colors: Color[];
  /** The player's colour preference. Absent if they have none, as before their first game. */
  preference?: {
    /** The colour that is due. */
    color: Color;
    /** The strength of the preference. */
    strength: 'mild' | 'strong' | 'absolute';
  };
  /** The player's floats in the previous round and in the round before that, by the Dutch definition. */
  previousFloats: [FloatDirection, FloatDirection];
  /** Whether this is the last round of a Dutch event and the player has over half the possible score (1.8). */
  topscorer: boolean;
  /** The opponent's id. Absent for the bye. */
  opponent?: string;
  /** The player's colour in this round. Absent for the bye. */
  color?: Color;
  /** The player's float in this round. */
  float: FloatDirection;
}

/** A quality criterion that no candidate of a bracket could meet without failing a higher one. */
export interface UnmetCriterion {
  /** Its name in C.04.3 2.4. */
  criterion: QualityCriterion;
  /** The quantity that the criterion minimises, in words. */
  measure: string;
  /** The ids of the players for whom it is not met. */
  players: string[];
}

/** One Dutch bracket (1.3), or one scoregroup of another system. Players are listed by rank. */
export interface BracketExplanation {
  /** The score of its scoregroup. */
  score: number;
  /** The ids of the players who came down from a higher bracket. */
  movedDown: string[];
  /** The ids of the players in the scoregroup. */
  residents: string[];
  /** The boards made in it. */
  pairings: Pairing[];
  /** The ids of the players who went on to the following bracket or, from the last bracket, to the bye. */
  downfloaters: string[];
  /** The criteria that could not be met, highest priority first. It is empty except under the Dutch system. */
  unmet: UnmetCriterion[];
}

/** Why the pairing-allocated bye went where it did. */
export interface ByeExplanation {
  /** The id of the player who has the bye. */
  player: string;
  /** Why each player ranked below did not get it, lowest first, for at most 20 players. Dutch system only. */
  passedOver: PairExplanation[];
}

/** The rule that gave a board its colours. */
export interface ColorExplanation extends Pairing {
  /** The chapter and article, such as `'C.04.3 5.2.1'`. */
  rule: string;
  /** The rule in words. */
  text: string;
}

/** Players who changed places in a US Chess pairing. */
export interface SwitchExplanation {
  /**
   * - `transposition`: within one half of a score group.
   * - `interchange`: between its halves.
   * - `chain`: three boards changed together, where no switch between two would improve the colours.
   * - `odd-player`: the second player drops to a lower group in place of the first.
   * - `odd-opponent`: the second player meets the odd player in place of the first.
   */
  kind: 'transposition' | 'interchange' | 'chain' | 'odd-player' | 'odd-opponent';
  /**
   * The reason for the switch. `barred` separates two players who have met or are kept apart, and `score-groups` lets
   * the other players be paired within their score groups. The rest improve colours.
   */
  purpose: 'barred' | 'score-groups' | 'equalization' | 'three-running' | 'alternation';
  /** The ids of the two who were exchanged. For a chain, the two whose ratings give its `points`. */
  players: [string, string];
  /** The size of the switch in rating points. Absent if that would compare a rated player with an unrated one. */
  points?: number;
  /** The largest size that the rules allow for this switch, if they set a limit. */
  limit?: number;
  /** The boards that it broke up, higher-ranked player first. Empty for `odd-player` and `odd-opponent`. */
  before: [string, string][];
  /** The boards that it made, higher-ranked player first. */
  after: [string, string][];
  /** The rule behind the switch, such as `'US Chess 29E5a'`. */
  rule: string;
  /** The explanation as English text. The wording may change. */
  text: string;
}

/** A round as its system pairs it from what was known at the time. */
export interface RoundExplanation {
  /** The round, from 1. */
  round: number;
  /**
   * Whether the arbiter paired the round by hand. If the system has no legal pairing for it, the other fields describe
   * the arbiter's pairing.
   */
  byHand: boolean;
  /** Present if the round had no legal pairing, and was paired with `relax`. */
  relaxed?: true;
  /** The players who were to be paired, by rank. */
  players: PlayerExplanation[];
  /** The brackets or scoregroups, from the top down. */
  brackets: BracketExplanation[];
  /** The pairing-allocated bye. Absent if the number of players is even. */
  bye?: ByeExplanation;
  /** The rule that gave each board its colours, under a FIDE system or US Chess. */
  colorRules: ColorExplanation[];
  /** US Chess only: the boards before any switch for colours, higher-ranked player first. */
  natural?: [string, string][];
  /** US Chess only: first the switches that led to the natural pairing, then those for colours. */
  switches?: SwitchExplanation[];
  /** The event's actual boards that differ from the system's. A bye is listed with `black: ''`. */
  departures: Pairing[];
  /** The explanation as English text. The wording may change. */
  text: string;
}

/**
 * Why the Dutch system does or does not make a board:
 *
 * - `paired`: it does.
 * - `absent`: one of the two is not to be paired in the round.
 * - `no-bye`: the bye was asked about, and the number of players is even.
 * - `forbidden`: the arbiter has barred the pair.
 * - `avoided`: keeping avoided pairs apart leaves no room for it.
 * - `relaxed`: the round was relaxed, and the choice of which rules give way leaves no room for it.
 * - `absolute`: C1, C2 or C3 bars it.
 * - `completion`: the others could not all be paired (C4), or the bye would go to a higher score (C5).
 * - `quality`: the best pairing with that board is worse on one of C6 to C21.
 * - `order`: a pairing with that board is as good, but comes later in the order of article 4.
 */
export type PairReason =
  | 'paired'
  | 'absent'
  | 'no-bye'
  | 'forbidden'
  | 'avoided'
  | 'relaxed'
  | 'absolute'
  | 'completion'
  | 'quality'
  | 'order';

/** Why two players meet or do not. */
export interface PairExplanation {
  /** The round, from 1. */
  round: number;
  /** The ids as given; `''` is the bye. */
  players: [string, string];
  /** The first reason that applies. */
  reason: PairReason;
  /** The criterion that decided, if the reason is `absolute`, `completion` or `quality`. */
  criterion?: 'C1' | 'C2' | 'C3' | 'C4' | 'C5' | QualityCriterion;
  /** For `quality` and `order`: the score of the bracket whose pairing ruled the board out. */
  bracket?: number;
  /**
   * For `quality`: how the two pairings do on the criterion. Each has either one count, or a list of scores or score
   * differences in descending order. Lower is better.
   */
  comparison?: {
    /** The quantity that the criterion minimises, in words. */
    measure: string;
    /** The figures of the system's pairing. */
    chosen: number[];
    /** The figures of the best pairing that includes the board. */
    withBoard: number[];
  };
  /** The explanation as English text. The wording may change. */
  text: string;
}

/** The reason for one decision, such as a colour or a float. */
export interface PairingReason {
  /** The chapter with the article or criterion that decided, such as `'C.04.3 5.2.2'`. Absent outside the rules of FIDE and US Chess. */
  rule?: string;
  /** A sentence or two, in English. The wording may change. */
  text: string;
}

/** Why one player is paired as they are. The reasons are absent if the board differs from the system's. */
export interface PlayerPairingExplanation {
  /** The round, from 1. */
  round: number;
  /** The player's id. */
  player: string;
  /** Whether the arbiter paired the round by hand. */
  byHand: boolean;
  /** Present if the round had no legal pairing, and was paired with `relax`. */
  relaxed?: true;
  /** The opponent's id. Absent for a bye, and for a player who is not paired. */
  opponent?: string;
  /** The player's colour. Absent if there is no opponent. */
  color?: Color;
  /** The player's float in this round. The pairing-allocated bye counts as `'down'`. */
  float: FloatDirection;
  /** Why the player has that colour. */
  colorReason?: PairingReason;
  /** Why the player floats, or has the bye. */
  floatReason?: PairingReason;
  /** US Chess only: the switches that changed the player's opponent. */
  switches?: SwitchExplanation[];
  /** The explanation as English text for the player. The wording may change. */
  text: string;
}
