// The prizes that an event announces, and the rules of a team table. All of it is plain JSON.

/**
 * How players level on score divide their prizes.
 *
 * - `equal`: equally, whatever their tie-breaks.
 * - `hort`: each keeps half of the prize that the tie-breaks give them, and the other halves are divided equally.
 * - `tiebreaks`: each keeps the prize that the tie-breaks give them.
 */
export type PrizeSharing = 'equal' | 'hort' | 'tiebreaks';

/** How many of a team's counting members must, or may, meet a condition. */
export interface Quota {
  /** Such as `sex=w`. */
  condition: string;
  /** A team that has fewer such members leaves that many places empty. */
  atLeast?: number;
  /** Any more such members do not count. */
  atMost?: number;
}

/** How teams are made of an individual event's players, and ranked. */
export interface TeamRules {
  /** The column of the entry list that names each player's team, such as `club` or `School`. */
  by: string;
  /** How many members count, from 1 to 100. Default 4. */
  best?: number;
  /**
   * A team with fewer members who count is not ranked. If this is more than `best`, the extra members are reserves.
   * Default 1.
   */
  minMembers?: number;
  /** Limits on who counts, such as at least one girl. */
  quotas?: readonly Quota[];
  /**
   * What decides between teams that are level on score. Default `['countback', 'places']`.
   *
   * - `countback`: the score of the best member who counts, then of the second, and so on.
   * - `places`: the lower sum of those members' places in the standings.
   * - `reserve`: the score of the best member who does not count.
   * - The code of a player's tie-break, such as `BH/C1`: its sum over the members who count.
   */
  teamTiebreaks?: readonly string[];
}

/** A list of prizes and who can win them. */
export interface SavedPrizeCategory {
  /** Such as `Overall` or `Under 1800`. */
  name: string;
  /** First place first, in the currency's smallest unit: cents, or whole yen. */
  amounts?: readonly number[];
  /** How many trophies there are, or their names, first place first. They go by tie-break, and are never shared. */
  trophies?: number | readonly string[];
  /** The condition that a winner must meet, such as `rating<1800` or `age<14 on 2027-01-01, sex=w`. */
  only?: string;
  /** The prizes are for teams made by these rules, of the players who meet `only`. */
  teams?: TeamRules;
  /** The prizes come on top of any that their winners get in other categories. */
  extra?: boolean;
}

/** The prizes of an event. */
export interface Prizes {
  /** A code of ISO 4217, such as `EUR`. Without it, amounts are cents. */
  currency?: string;
  /** Default `'equal'` between chess players, and `'tiebreaks'` in a team event and in any other `sport`. */
  sharing?: PrizeSharing;
  /** The categories. A player who could win two equal amounts, or two trophies, gets the one that is listed first. */
  categories: readonly SavedPrizeCategory[];
}
