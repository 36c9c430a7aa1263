/** What each outcome of a round is worth in one score. */
export interface PointTable {
  /** Default 1; in match points 2; in game points a win in every game. */
  win: number;
  /** Default ½; in match points 1; in game points a draw in every game. */
  draw: number;
  /** Default 0. */
  loss: number;
  /** A win with Black. Default `win`. */
  blackWin: number;
  /** A draw with Black. Default `draw`. */
  blackDraw: number;
  /** A loss with Black. Default `loss`. */
  blackLoss: number;
  /** Default `win`. */
  forfeitWin: number;
  /** Default 0. */
  forfeitLoss: number;
  /** Default `win`; in a two-game match between players, a win and a draw; in other matches, `draw`. */
  pairingBye: number;
  /** Default `win`. */
  fullBye: number;
  /** Default `draw`. */
  halfBye: number;
  /** Default 0. */
  zeroBye: number;
  /** A round before a late entry or after a withdrawal. Default 0. */
  absent: number;
}

/** The two scores of an event whose rounds are matches. */
export type MatchScore = 'match-points' | 'game-points';

/** Says that each round is a match of several games. */
export interface MatchScoring {
  /** Default `'teams'`. */
  between?: 'teams' | 'players';
  /** The games, or boards, of a match. Default: as many as the largest match recorded has. */
  games?: number;
  /**
   * With 2, the pair at each board of a team match plays twice, the second time with the colours reversed. `games` then
   * counts all the games, which are listed board by board: games 1 and 2 are those of board 1. Default 1.
   */
  gamesPerBoard?: 1 | 2;
  /** The score that pairs and ranks. Default `'match-points'`. */
  primary?: MatchScore;
  /** What one game is worth. Default 1, ½, 0. */
  game?: Partial<PointTable>;
  /** What a round is worth in the score that is not primary. */
  secondary?: Partial<PointTable>;
  /** The pieces of the match's `white` side, board by board, repeated as needed. Default `'WB'`. */
  colors?: string;
}

/**
 * What a round is worth in the score that pairs and ranks. Values have at most six decimals. Where game points are
 * primary, a played match is worth what it `scored`, and these values serve for the unplayed rounds.
 */
export interface Scoring extends Partial<PointTable> {
  /** Present where each round is a match. */
  match?: MatchScoring;
  /** The event's rules for `Game.scored`. */
  scored?: ScoredRules;
}

/** An event's rules for `Game.scored`. In every event, the side that scored more must be the winner. */
export interface ScoredRules {
  /** Every played game must have a score. */
  required?: boolean;
  /** Scores must be whole numbers from 0. */
  whole?: boolean;
  /** With `whole`, a score may also be below 0. */
  negative?: boolean;
  /** Whether level scores are a `'draw'`, except in a knockout, or `'refused'`. By default they may have a winner. */
  level?: 'draw' | 'refused';
  /** If the score counts games won, the most that a side can win. */
  most?: number;
  /** The points to which a game of `rallies` may be played, such as `[11, 21]`. It is won by a lead of two. */
  gamesTo?: number[];
}

/** `MatchScoring` with every default filled in. */
export interface MatchRules {
  /** Who plays the matches. */
  readonly between: 'teams' | 'players';
  /** The games, or boards, of a match. */
  readonly games: number;
  /** Present where the pair at each board plays twice. */
  readonly gamesPerBoard?: 2;
  /** The score that pairs and ranks. */
  readonly primary: MatchScore;
  /** What one game is worth. */
  readonly game: Readonly<PointTable>;
  /** What a round is worth in match points. */
  readonly matchPoints: Readonly<PointTable>;
  /** What a round is worth in game points: `win` is the most that a match can give. */
  readonly gamePoints: Readonly<PointTable>;
  /** The pieces of a match's `white` side, game by game, repeated as needed. */
  readonly colors: string;
}

/** `Scoring` with every default filled in. */
export interface ScoringRules extends Readonly<PointTable> {
  /** Present where each round is a match. */
  readonly match?: MatchRules;
}
