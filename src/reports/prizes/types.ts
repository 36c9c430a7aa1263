import type { Player, PrizeSharing, SavedPrizeCategory, Tiebreak } from '../../core/index.js';

export type { PrizeSharing };

/** A list of prizes and who can win them. Unlike a saved category, it may also have `rating` and `eligible`. */
export interface PrizeCategory extends SavedPrizeCategory {
  /** Limits the category by the rating that the event seeds by. */
  rating?: RatingBand;
  /** Any other condition. The player's `rating` is the one that the event seeds by, and is absent if they have none. */
  eligible?: (player: Player) => boolean;
}

/** The ratings to which a prize is open. With `unrated` alone, the prize is only for unrated players. */
export interface RatingBand {
  /** Only lower ratings. */
  under?: number;
  /** Only this rating and higher ones. */
  atLeast?: number;
  /** Whether players without a rating can win it. Default `false`. */
  unrated?: boolean;
}

/** What `awardPrizes` and `prizeList` take. */
export interface PrizeOptions {
  /** Replaces the event's saved prizes. If two prizes are equal, a player gets the one listed first. */
  categories?: readonly PrizeCategory[];
  /** The currency of `categories`, as a code such as `EUR`. */
  currency?: string;
  /**
   * How tied players share money. Default: `'equal'` for chess players, and `'tiebreaks'` for teams and any other
   * `sport`.
   */
  sharing?: PrizeSharing;
  /**
   * The tie-breaks. Default: the event's own. Players who are also level on these always share equally. Stages always
   * use their own.
   */
  tiebreaks?: readonly Tiebreak[];
  /** Awards the prizes by the standings after this round. Default: the current round. */
  round?: number;
}

/** One prize as announced. */
export interface Prize {
  /** The category's name. */
  category: string;
  /** The place within the category, from 1. */
  place: number;
  /** The amount in the currency's smallest unit, such as cents. */
  amount: number;
}

/** What one player wins. */
export interface Award {
  /** The player's id. */
  player: string;
  /** The player's rank in the standings. */
  rank: number;
  /** The amount after sharing, in the currency's smallest unit. */
  amount: number;
  /** The prize that this player brought into the pool. Absent if they only get a share of others' prizes. */
  prize?: Prize;
}

/** What one team wins in one category. */
export interface TeamAward extends Omit<Award, 'player'> {
  /** The team's name. */
  team: string;
  /** The category's name. */
  category: string;
}

/** A trophy and its winner. If it has neither `winner` nor `between`, no eligible player was left. */
export interface Trophy {
  /** The category's name. */
  category: string;
  /** The place within the category, from 1. */
  place: number;
  /** The trophy's announced name, or `Trophy`. */
  name: string;
  /** The player's id, or the team's name. */
  winner?: string;
  /** If the winner depends on an unbroken tie: everyone who could win it. */
  between?: string[];
}

/** Who wins which prizes. The amounts add up to the fund exactly. An optional list is left out if it would be empty. */
export interface PrizeDistribution {
  /** The players' money, in order of rank. A player appears twice only for an `extra` category, or for two stages. */
  awards: Award[];
  /** The amounts for which no eligible player or team was left. */
  unawarded: Prize[];
  /** Every trophy for players. */
  trophies?: Trophy[];
  /** The teams' money, by category and then by rank. */
  teamAwards?: TeamAward[];
  /** Every trophy for teams. */
  teamTrophies?: Trophy[];
  /** The currency of all the amounts, if one is set. */
  currency?: string;
}

/** What `boardPrizeList` takes. */
export interface BoardPrizeOptions {
  /** Ranks by the percentage of points scored, which is the default, or by performance rating. */
  by?: 'percentage' | 'performance';
  /** The fewest games that qualify. Default: half of the rounds played so far, rounded up. */
  minGames?: number;
  /**
   * The board on which a member competes: the one that they `'played'` most, which is the default, or their position in
   * the `'roster'`.
   */
  boards?: 'played' | 'roster';
  /** How many places each board lists. Default: all. */
  places?: number;
  /** The rating to assume for an unrated opponent in a performance. Default: such games are left out. */
  unratedRating?: number;
  /** Counts the games up to this round. Default: the current round. */
  round?: number;
}
