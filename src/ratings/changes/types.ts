import type { Color, Result } from '../../core/index.js';
import type { Rate } from '../time-control.js';

/** A game against a rated opponent in an earlier event. */
export interface EarlierGame {
  /** The opponent's rating. */
  rating: number;
  /** What the player scored. */
  score: Result;
}

/** Facts about a player that the rating rules need, but that one event cannot know. */
export interface RatingBackground {
  /** Overrides `Player.rating`, for example for the rapid games of a knockout. 0 means unrated. */
  rating?: number;
  /** Overrides `Player.k`. */
  k?: number;
  /** The highest rating ever published, for inferring K. */
  peakRating?: number;
  /** The rated games of all completed events, for inferring K. Default: 30 or more. */
  careerGames?: number;
  /** The rated games of other events of the same month, for the limit on K times games. */
  otherGames?: number;
  /** An unrated player's games in the last 26 months, except those of a first event in which they scored nothing. */
  earlierGames?: readonly EarlierGame[];
  /**
   * A first rating that was published after the event began. The player's change is based on it, but their opponents
   * still count them as unrated.
   */
  laterRating?: number;
}

/** The options of `ratingChanges`. */
export interface RatingOptions {
  /** The last round to count. Default: the current one, with the results that are in. */
  round?: number;
  /** The list to rate for. Default: the one that `details.timeControl` belongs to, else `'standard'`. */
  rate?: Rate;
  /** Overrides `details.startDate`, which chooses the edition of the rules. */
  startDate?: string;
  /** Whether to rate the games played after a match was decided, as FIDE does on prior request. */
  wholeMatches?: boolean;
  /** Further facts about players or team members, by their id. */
  players?: Readonly<Record<string, RatingBackground>>;
}

/** The month from which an edition of the rules applies; `'earlier'` is any before 2022. */
export type RatingEdition = 'earlier' | '2022-01' | '2024-03' | '2024-12' | '2025-10';

/** Where in the event a game was played. */
export interface GamePlace {
  /** The round, from 1. */
  round: number;
  /** Within a match: its board, or the game's number, from 1. */
  game?: number;
}

/** A game that counts. */
export interface RatedGame extends GamePlace {
  /** The opponent's id. */
  opponent: string;
  /** The id of the opponent's team. */
  opponentTeam?: string;
  /** The opponent's rating. */
  opponentRating: number;
  /** The player's colour. */
  color: Color;
  /** 1, ½ or 0, whatever the event's scoring. */
  score: Result;
  /** The expected score, from FIDE's table. It is absent for an unrated player, as is `change`. */
  expected?: number;
  /** Present if the difference of ratings was counted as 400. */
  capped?: true;
  /** The rating change from this game: K × (`score` - `expected`). */
  change?: number;
}

/**
 * Why a board with a result does not count.
 *
 * - `forfeit`, `marked-unrated`: the result says so.
 * - `unrated-opponent`, `unnamed-opponent`: there is no rating to play against.
 * - `games-unknown`: a match was entered as a total, without its games.
 * - `other-rate`: the game belongs to another list, or as an Armageddon game to none.
 * - `too-fast`: `details.timeControl` is too short for the list, or for these players' ratings.
 * - `rating-gap`: in rapid and blitz, 600 points or more where a player is above 2600.
 * - `unrated-in-match`, `match-decided`: a match is not rated with an unrated player, nor once it is won.
 */
export type NotRatedReason =
  | 'forfeit'
  | 'marked-unrated'
  | 'unrated-opponent'
  | 'unnamed-opponent'
  | 'games-unknown'
  | 'other-rate'
  | 'too-fast'
  | 'rating-gap'
  | 'unrated-in-match'
  | 'match-decided';

/** A game that does not count. Byes and games without a result are not listed. */
export interface NotRatedGame extends GamePlace {
  /** The opponent's id, if one is named. */
  opponent?: string;
  /** The id of the opponent's team. */
  opponentTeam?: string;
  /** Why it does not count. */
  reason: NotRatedReason;
}

/**
 * The reason for an inferred K: a rating of 2400 once reached, a GM or IM title, age, under 30 games, or none of these.
 */
export type KReason = 'reached-2400' | 'title' | 'junior' | 'newcomer' | 'default';

/** Why an unrated player gets no rating yet. `older-rules`: the event began before March 2024. */
export type NoFirstRating = 'too-few-games' | 'no-points' | 'under-1400' | 'older-rules';

/** What an event does to one person's rating. */
export interface RatingChange {
  /** The id of a player or of a team's member. */
  player: string;
  /** The id of the member's team. */
  team?: string;
  /** The rating list that the change is for. */
  rate: Rate;
  /** The rules that were applied. */
  edition: RatingEdition;
  /** The games that count, in the order of play. */
  games: RatedGame[];
  /** The other games, each with its reason. */
  notRated: NotRatedGame[];
  /** The points scored in `games`. */
  score: number;
  /** The opponents' mean rating, rounded. It is absent if no game counts, as is `performance`. */
  average?: number;
  /** `average` plus what FIDE's table gives for the percentage. */
  performance?: number;
  /**
   * The rating before the event. For an unrated player it is absent, as are `expected`, `change`, `newRating` and the
   * fields about K.
   */
  rating?: number;
  /** The sum of the games' expected scores. */
  expected?: number;
  /** The K that was applied. */
  k?: number;
  /** Whether K came from the caller or from the rules. */
  kSource?: 'given' | 'inferred';
  /** The reason for an inferred K. */
  kReason?: KReason;
  /** The player's own K, where the limit of 700 on K times games lowered it. */
  kBeforeLimit?: number;
  /** The rating change. It is not rounded, because FIDE rounds only the month's total. */
  change?: number;
  /** The next list's rating, if this is the month's only event. FIDE withdraws one that is under 1400. */
  newRating?: number;
  /** The rating that an unrated player has earned. */
  firstRating?: number;
  /** Why an unrated player has earned none. */
  noFirstRating?: NoFirstRating;
}
