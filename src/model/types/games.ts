/** The colour of the pieces. */
export type Color = 'white' | 'black';

/** A participant: a person or, with a `roster`, a team. Keys not listed here are kept too, if they hold JSON data. */
export interface Player {
  /** Any non-empty text, unique in the event. */
  id: string;
  /** Absent for an unrated player. */
  rating?: number;
  /** The rating on a national list. The event's `seeding` says whether it is used. */
  nationalRating?: number;
  /** A rating that the director assigns for seeding and pairing. It is never below the published one (US Chess 28E). */
  pairingRating?: number;
  /** A rating that the director assigns for prizes, categories and the limits of sections. */
  prizeRating?: number;
  /** In a Swiss, paired only in a round whose field would be odd. A house player wins no prize (US Chess 28M1). */
  housePlayer?: boolean;
  /** In FIDE events, `Last, First`. */
  name?: string;
  /**
   * The player's title. GM, IM, WGM, FM, WIM, CM, WFM and WCM affect the pairing numbers, and any other text is only
   * kept.
   */
  title?: string;
  /** The three-letter code, such as `NOR`. */
  federation?: string;
  /** The player's club. */
  club?: string;
  /** `m` or `w` in TRF. */
  sex?: string;
  /** `YYYY/MM/DD` in TRF; kept as given. */
  birthDate?: string;
  /** FIDE's number for the player. */
  fideId?: string | number;
  /** FIDE's development coefficient, in place of the one that `ratingChanges` infers. */
  k?: number;
  /** A women's title that is held beside `title`, as by an FM who is also a WGM. Only norms read it. */
  womenTitle?: string;
  /** The table, from 1 to 9,999, at which the player always sits. */
  fixedBoard?: number;
  /** Not entitled to a half-point bye. The audit reports one. */
  noHalfByes?: boolean;
  /** The periods in which the player cannot play. Only `wallchart/schedule` reads them. */
  awayTimes?: {
    /** When it begins: a time of day, or a date with a time. */
    from: string;
    /** When it ends. */
    to: string;
    /** The days of the week on which it holds. Default: all. */
    days?: string[];
  }[];
  /** The place in which the player qualified from an earlier stage, from 1. `qualifiers` sets it. */
  qualifiedAs?: number;
  /** A team's members in board order. */
  roster?: Player[];
}

/** A loss, a draw or a win, whatever the event's scoring makes it worth. */
export type Result = 0 | 0.5 | 1;

/** The byes that a player can ask for. */
export type RequestedByeKind = 'full-bye' | 'half-bye' | 'zero-bye';

/** Any bye. */
export type ByeKind = 'pairing-bye' | RequestedByeKind;

/** The kind of an unplayed round, as seen by the player named in `white`. */
export type GameKind = 'forfeit-win' | 'forfeit-loss' | ByeKind;

/** What each side scored within a game or match: goals, board points and the like. */
export interface Scored {
  /** The score of the side named in `white`. */
  white: number;
  /** The score of the side named in `black`. */
  black: number;
  /** The games of the match that were drawn, where `white` and `black` count the games won. */
  drawn?: number;
}

/** The points of each game, as in table tennis: `[[11, 7], [9, 11]]`. */
export type Rallies = [number, number][];

/** One game of a match. Here `white` and `black` mean the match's two sides, whatever colours this game had. */
export interface MatchGame {
  /** Who sat here for the side named in the match's `white`. Absent for an empty board, and between individuals. */
  white?: string;
  /** Who sat here for the other side. */
  black?: string;
  /** The result for the match's `white` side. */
  result: Result;
  /** The result for the other side, only if it is not `1 - result`. */
  blackResult?: Result;
  /** Present if the game was not played. It is seen from the match's `white` side. */
  kind?: 'forfeit-win' | 'forfeit-loss';
  /** The pieces that the match's `white` side had here, if they do not follow `MatchScoring.colors`. */
  color?: Color;
  /** Its games' points, those of the match's `white` side first. */
  rallies?: Rallies;
  /** The game was played but is not to be rated. */
  unrated?: boolean;
}

/** The result of a board, or a bye, which has `black: ''`. */
export interface Game {
  /** A player's id. */
  white: string;
  /** A player's id, or `''` for a bye. */
  black: string;
  /** The result for the player named in `white`. */
  result: Result;
  /** Present if the board was not played. It fixes `result`. */
  kind?: GameKind;
  /** Black's result, only if it is not `1 - result`, as in 0-0, ½-0, 0-½ or a double forfeit. */
  blackResult?: Result;
  /**
   * The goals, games or points of each side. The side with more must be the winner. A level score may have a winner
   * too.
   */
  scored?: Scored;
  /** The shoot-out that decided the winner. It is not included in `scored`. */
  shootout?: Omit<Scored, 'drawn'>;
  /** The games of a match, board 1 first. `scored` is derived from them. */
  boards?: MatchGame[];
  /** The points of each game, `white`'s first. `scored` is derived from them, as the games won. */
  rallies?: Rallies;
  /** The game was played but is not to be rated (`W`, `D` and `L` in TRF). */
  unrated?: boolean;
  /** The application's own JSON data. A result that is sent again or corrected without it keeps what it had. */
  data?: unknown;
}

/** A match given by its games alone. Its result, and whether it was forfeited, are derived from them. */
export interface Match extends Pairing {
  /** Board 1 first. */
  boards: MatchGame[];
  /** The application's own JSON data. */
  data?: unknown;
}

/** The result of one game of a match. Here `white` and `black` name the match's two sides, in either order. */
export interface BoardResult extends Pairing, Omit<MatchGame, keyof Pairing> {
  /** Which game of the match, from 1. */
  board: number;
  /** Default: the round in play if the two sides meet in it, or else the round in which their match has no result. */
  round?: number;
}

/** Two players who are to meet. */
export interface Pairing {
  /** The id of the player with White. */
  white: string;
  /** The id of the player with Black. */
  black: string;
}

/** Two players and the table at which they meet. */
export interface NumberedPairing extends Pairing {
  /** The table's number, where it is not the pair's place in the list. */
  board?: number;
}

/** A player whom the pairing left without an opponent. */
export interface Bye {
  /** The player's id. */
  player: string;
}

/** A round's pairing. */
export interface PairingResult {
  /** In board order. */
  pairings: NumberedPairing[];
  /** Only the byes that the pairing allocated, or the rests of a round robin. */
  byes: Bye[];
}

/** One row of the standings. */
export interface Standing {
  /** The player's id. */
  player: string;
  /** Players level on everything share a rank: 1, 2, 2, 4. */
  rank: number;
  /** The score, including any adjustment. */
  score: number;
  /** The tie-break values, in the order requested. An undefined value is `NaN`. */
  tiebreaks: number[];
  /** The part of `score` that the arbiter added or took away, if any. */
  adjustment?: number;
  /** Present if the player has withdrawn. */
  withdrawn?: true;
}
