import type { Player } from '../../core/index.js';
import type { Rate } from '../time-control.js';

/**
 * The text of a list in pieces of any size, such as `createReadStream(path, 'latin1')` or, in a browser,
 * `file.stream().pipeThrough(new TextDecoderStream())`. The pieces keep their line ends.
 */
export type FideListText = string | Iterable<string> | AsyncIterable<string>;

/** A player's standing on one of the three lists. */
export interface ListedRating {
  /** The rating. */
  rating: number;
  /** The development coefficient. */
  k?: number;
}

/** One line of FIDE's list. What the line leaves blank, or gives as 0, is absent. */
export interface FideEntry {
  /** FIDE's number. */
  fideId: string;
  /** `Surname, Given`. */
  name: string;
  /** The three-letter code. */
  federation?: string;
  /** `m` or `w`, as in TRF. */
  sex?: string;
  /** The highest title. */
  title?: string;
  /** A women's title that is not `title` itself. */
  womenTitle?: string;
  /** The year of birth. */
  birthYear?: number;
  /** Present if the player has had no rated game for a year. */
  inactive?: true;
  /** The player's standard rating. */
  standard?: ListedRating;
  /** The player's rapid rating. */
  rapid?: ListedRating;
  /** The player's blitz rating. */
  blitz?: ListedRating;
}

/** The options of every function that reads the list. */
export interface FideListOptions {
  /**
   * The rating to use. A file with only one rating does not say which it is, so it is assumed to be this. Default
   * `'standard'`.
   */
  rate?: Rate;
}

/** The options of `searchFideList`. */
export interface FideSearchOptions extends FideListOptions {
  /** Only the players of this federation. */
  federation?: string;
  /** How many players to return, at most 10,000. Default 20. */
  limit?: number;
}

/** What `searchFideList` found. */
export interface FideSearch {
  /** The best matches: whole words before beginnings of words, then by rating. */
  entries: FideEntry[];
  /** How many match in all. */
  total: number;
}

/** The fields of a player that the list fills in. */
export type FideField = 'name' | 'federation' | 'sex' | 'title' | 'womenTitle' | 'birthDate' | 'rating' | 'k';

/** One field in which a player and the list differ. */
export interface FideDifference {
  /** The id of a player or of a team's member. */
  player: string;
  /** The id of the member's team. */
  team?: string;
  /** Which field. */
  field: FideField;
  /** The player's value, if they have one. */
  own?: string | number;
  /** The list's value, if it has one. */
  listed?: string | number;
}

/** A player who could not be matched with the list. */
export interface FideAbsentee {
  /** The id of a player or of a team's member. */
  player: string;
  /** The id of the member's team. */
  team?: string;
  /** `other-name`: the FIDE id belongs to somebody whose name has no word in common with the player's. */
  reason: 'no-fide-id' | 'not-listed' | 'other-name';
  /** For `other-name`, the name that the list has under that id. */
  listedName?: string;
}

/** What `compareWithFideList` found. */
export interface FideComparison<P extends Player = Player> {
  /** The differences, in the order of the players. */
  differences: FideDifference[];
  /** The players who were left as they are. */
  unmatched: FideAbsentee[];
  /** Copies of the players with every difference filled in, for `new Tournament`. */
  players: P[];
}
