import type { Result } from '../../core/index.js';
import type { GamePlace } from '../changes/types.js';
import type { Rate } from '../time-control.js';

/** The titles that are earned by norms. */
export type NormTitle = 'GM' | 'IM' | 'WGM' | 'WIM';

/**
 * The events for which B.01 has rules of their own.
 *
 * - `national-championship` (its final), `national-team-championship`: no mix of federations for the host's players.
 * - `zonal`: a zonal or sub-zonal. No mix of federations for anyone.
 * - `team-championship`: a World or Continental team or club championship. With 7 to 9 rounds, 7 games suffice.
 * - `world-cup`: 8 games suffice, and are worth 9.
 */
export type NormEvent =
  'national-championship' | 'national-team-championship' | 'zonal' | 'team-championship' | 'world-cup';

/** The options of `titleNorms`. */
export interface NormOptions {
  /** The last round to count. Default: the current one, with the results that are in. */
  round?: number;
  /** What kind of event this is, if a special one. */
  event?: NormEvent;
  /** The rate of play. Default: by `details.timeControl`. `'standard'` says that FIDE accepts a shorter one. */
  rate?: Rate;
  /** The codes of federations outside FIDE, whose players do not count as opponents. Default `['NON']`. */
  outsideFide?: readonly string[];
}

/**
 * The conditions of a norm, each a number that has a least or a greatest value.
 *
 * - `games`, `score` (35%), `average`, `performance`: at least.
 * - `title-holders`, `required-titles`: opponents with any title from WFM up, and with one that this norm asks for.
 * - `other-federations`: at least two. It is 0 for a player without a `federation`.
 * - `own-federation`, `one-federation`: opponents from the player's own and from any one, at most.
 * - `players`: of a double round robin, at least six.
 * - `minutes`: for 60 moves, at least 120. `rounds-a-day`: at most two.
 * - `games-to-come`: none, where the norm must count them.
 */
export type NormCondition =
  | 'games'
  | 'score'
  | 'average'
  | 'performance'
  | 'title-holders'
  | 'required-titles'
  | 'other-federations'
  | 'own-federation'
  | 'one-federation'
  | 'players'
  | 'minutes'
  | 'rounds-a-day'
  | 'games-to-come';

/** A condition that does not hold. */
export interface NormMiss {
  /** The condition that is not met. */
  condition: NormCondition;
  /** The player's figure. */
  actual: number;
  /** The minimum or maximum that the condition allows. */
  limit: number;
  /** The difference between `actual` and `limit`. */
  by: number;
}

/**
 * A rule that can be read more leniently than it is here.
 *
 * - `rounded-percentage`: 34.6% rounds up to 35%.
 * - `round-robin-wins`: wins may be ignored in a round robin too.
 * - `half-the-titles`: a double round robin needs half the usual number of required titles, not half its opponents.
 * - `floor-for-both-games`: both games against the lowest opponent are raised to the floor.
 * - `forfeit-win-is-no-miss`: a player who won by forfeit did not miss that round of a large Swiss.
 */
export type NormDoubt =
  'rounded-percentage' | 'round-robin-wins' | 'half-the-titles' | 'floor-for-both-games' | 'forfeit-win-is-no-miss';

/** Why a norm needs no mix of federations. `large-swiss` is found from the field and `details.federation`. */
export type NormExemption = 'national-championship' | 'national-team-championship' | 'zonal' | 'large-swiss';

/**
 * How a norm stands with a game short.
 *
 * - `eight-games`: of nine rounds, one was a forfeit win or the allocated bye. An application may use one such norm.
 * - `forfeit-as-loss`: the last opponent did not appear, and the game is counted as a loss.
 */
export type NormProvision = 'eight-games' | 'forfeit-as-loss';

/** The figures of a set of games. */
export interface NormFigures {
  /** How many games. */
  games: number;
  /** The score at 1, ½ and 0 a game, whatever the event's scoring. */
  score: number;
  /** The opponents' mean rating, with 1400 for the unrated and the lowest raised to the floor. 0 without a game. */
  average: number;
  /** `average` plus what FIDE's table gives for the percentage. 0 without a game. */
  performance: number;
  /** The least score that makes the norm against this average. Absent if the average is too low for any. */
  requiredScore?: number;
  /** Opponents with a title from WFM up. */
  titleHolders: number;
  /** Opponents with a title that this norm asks for. */
  requiredTitles: number;
  /** Opponents from the player's own federation. */
  ownFederation: number;
  /** Opponents from the federation that has the most. */
  largestFederation: number;
  /** The opponents' federations, other than the player's own. */
  otherFederations: number;
}

/** The opponent that a player needs in their last game, for one result to make the norm. */
export interface LastOpponent {
  /** The result. */
  score: Result;
  /** The lowest rating that will do. Absent if any will. */
  rating?: number;
  /** The title needed: `'required'` for one that this norm asks for, `'any'` for any from WFM up. */
  title?: 'required' | 'any';
  /** The federations that the opponent must not be from. */
  notFrom?: string[];
}

/** What a player who has games to come still needs. */
export interface NormNeeds {
  /** The games to come. */
  games: number;
  /** The lowest score in those games that makes the norm. Absent if no score is enough. */
  score?: number;
  /**
   * Present if some opponents are not known yet. `score` then assumes that they suit the mix and have the average
   * rating so far.
   */
  estimated?: true;
  /**
   * For each result that can make the norm, the opponent that it needs. It is given only before the last game is
   * paired.
   */
  lastOpponent?: LastOpponent[];
}

/** One player's standing for one title. The figures are those of the best norm, else of all games that count. */
export interface TitleNorm extends NormFigures {
  /** The id of a player or of a team's member. */
  player: string;
  /** The id of the member's team. */
  team?: string;
  /** The title sought. */
  title: NormTitle;
  /** Whether the games played make a norm. */
  achieved: boolean;
  /** The conditions that are not met. It is empty if `achieved`. */
  missed: NormMiss[];
  /** How many games the norm counts as, towards the 27 that a title needs. */
  worth?: number;
  /** The games that the norm leaves out: wins, and everything after some round. */
  ignored: GamePlace[];
  /** The exemption that the norm relies on, if any. At least one norm in a title application must have none. */
  exemption?: NormExemption;
  /** The provision that the norm relies on, if any. */
  provision?: NormProvision;
  /** Present if the norm is missed, but would be achieved under these more lenient readings of the rules. Ask FIDE. */
  doubts?: NormDoubt[];
  /** What the player still needs, if the norm is not yet achieved and they have games to come. */
  needs?: NormNeeds;
  /** A sentence saying that this is advice, not a certificate. Show it wherever you show a verdict. */
  notice: string;
}
