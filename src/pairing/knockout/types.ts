import type { Game, Result } from '../../core/index.js';

/** The rating list that a game belongs to. */
export type GameSpeed = 'standard' | 'rapid' | 'blitz';

/**
 * One stage of a match. It is decided once the lead exceeds the games left. If it ends level, the next starts from 0-0.
 */
export interface LadderStage {
  /** The stage's name, such as `Rapid 25+10`. */
  name?: string;
  /** How many games it has at most. */
  games: number;
  /** The list on which its games are rated. */
  speed?: GameSpeed;
  /** One game, in which a draw is Black's win. It is never rated. Only the last stage can be one. */
  armageddon?: boolean;
  /** Whether the stage is repeated until it has a winner. Only the last stage can repeat. */
  repeat?: boolean;
}

/** How a match is decided. If it ends level, single games follow until one is won. */
export interface MatchFormat {
  /** A match of at most this many games. */
  bestOf?: number;
  /** A match in stages, such as `worldCupLadder(2023)`. */
  ladder?: readonly LadderStage[];
}

/** How a round of a single elimination is played. */
export interface TieFormat extends MatchFormat {
  /** With 2, the sides meet at home and away, and the aggregate decides. The better seed is at home last. Default 1. */
  legs?: 1 | 2;
}

/**
 * Names one or more rounds of a bracket. `winners` and `losers` name all the rounds on that side of a double
 * elimination.
 */
export type RoundKey =
  | `${'' | 'winners-'}${'final' | 'semi-final' | 'quarter-final' | `round-${number}`}`
  | `losers-${'final' | `round-${number}`}`
  | 'winners'
  | 'losers'
  | 'third-place'
  | 'places'
  | 'grand-final';

/** The options that single and double elimination share. */
export interface EliminationOptions extends MatchFormat {
  /** The rounds whose matches differ from the rest, as in `{ final: { bestOf: 5 } }`. The narrowest key applies. */
  byRound?: Partial<Record<RoundKey, MatchFormat>>;
  /** The least number of rounds that each top seed skips, seed 1 first: `[2, 2, 1, 1]`. Other byes follow by seed. */
  byes?: readonly number[];
  /**
   * Who is named in `white`. With `'alternate'`, the default, the better seed reverses their last colour, and at first
   * has White on every other board. `'better-seed'` suits games with a home side.
   */
  colors?: 'alternate' | 'better-seed';
}

/** The options of `createKnockout`. */
export interface KnockoutOptions extends EliminationOptions, TieFormat {
  /** The rounds that differ from the rest, as in `{ final: { legs: 1 } }`. The narrowest key applies. */
  byRound?: Partial<Record<RoundKey, TieFormat>>;
  /** A tie that is level on aggregate goes to the side that scored more away from home. Default false. */
  awayGoals?: boolean;
  /** The losers of each round play on among themselves, until everyone has a place of their own. */
  places?: 'all';
  /** The losers of the semi-finals meet. Default false. */
  thirdPlace?: boolean;
  /** In each round the best seed left meets the worst, so a round waits for the whole of the one before. Default false. */
  reseed?: boolean;
}

/** The order in which one round's losers enter the losers' bracket: a named order, or a list of their match numbers. */
export type DropOrder = 'straight' | 'reverse' | 'reverse-halves' | 'swap-halves' | 'flip-pairs' | readonly number[];

/** The options of `createDoubleElimination`. */
export interface DoubleEliminationOptions extends EliminationOptions {
  /**
   * Whether there is a grand final. Without one, the winners' champion is first and the losers' second. Default true.
   */
  grandFinal?: boolean;
  /** The grand final is replayed if the losers' champion wins it. Default true. */
  reset?: boolean;
  /**
   * The order for each round whose losers drop into the losers' bracket. The list is repeated as needed. The default,
   * `'cycle'`, gives few rematches.
   */
  dropIn?: 'cycle' | 'alternate' | readonly DropOrder[];
  /** This many of the lowest seeds start in the losers' bracket. Default 0. */
  startInLosers?: number;
}

/**
 * A part of a bracket. In a single elimination, every match is in `winners` except those for third and lower places.
 */
export type BracketPart = 'winners' | 'losers' | 'third-place' | 'places' | 'grand-final' | 'reset';

/** Where one side of a match comes from. */
export type SideSource =
  | {
      /** Straight from the draw. */
      type: 'seed';
      /** The pairing number. */
      seed: number;
    }
  | {
      /** From an earlier match. */
      type: 'winner' | 'loser';
      /** That match's `id`. */
      match: string;
    }
  | {
      /** From the first leg of the tie, which has the same two sides. */
      type: 'first-leg';
      /** That leg's `id`. */
      match: string;
    }
  | {
      /** From reseeding. */
      type: 'reseed';
      /** 1 for the best seed left after the round before. */
      rank: number;
    }
  | {
      /** From a slot that the field does not fill. */
      type: 'empty';
    };

/** One side of a match. */
export interface BracketSide {
  /** Where it comes from. */
  from: SideSource;
  /** The player's id, once it is known. */
  player?: string;
  /** The player's pairing number. */
  seed?: number;
  /**
   * Present if no player will fill this side, because the field is too small or both players forfeited an earlier
   * match.
   */
  empty?: true;
  /** The side's score in the match so far: its games or goals if it has any, and otherwise its result. */
  score?: number;
  /** In a second leg, what it has scored in the tie so far. */
  aggregate?: number;
}

/** The stage of a match to which a game belongs. */
export interface GameStage {
  /** The stage's index, from 0. Sudden-death games after a level last stage belong to that stage. */
  stage: number;
  /** The stage's name, or `Sudden death`. */
  name?: string;
  /** The list on which the game is rated. */
  speed?: GameSpeed;
  /** A draw is Black's win. */
  armageddon?: true;
}

/** One game of a match between two players, in the colours that it had. */
export interface BracketGame extends GameStage, Pick<Game, 'white' | 'black' | 'kind' | 'blackResult' | 'unrated'> {
  /** The result for the player with White. */
  result: Result;
}

/** The game that a match needs next. */
export interface NextGame extends GameStage {
  /** Its number in the match, from 1, for `recordBoard`. */
  board: number;
  /** The id of the player who has White, unless lots decide otherwise. */
  white: string;
  /** The id of the player who has Black. */
  black: string;
}

/** What decided a tie over two legs. `play-off` is a shoot-out, or whatever else named the winner of a level tie. */
export type TieDecider = 'aggregate' | 'away-goals' | 'play-off' | 'forfeit';

/** One match of a bracket, played or not. Each leg of a tie is a match. */
export interface BracketMatch {
  /**
   * The part's letter (`W`, `L`, `T` or `F`), `bracketRound` and `position`, as in `W2.1`. A match for lower
   * places begins with `P` and the best of them, as in `P5-1.2`. The legs of a tie add `a` and `b`.
   */
  id: string;
  /** Which leg of a tie it is. Absent where one match decides. */
  leg?: 1 | 2;
  /** The best and the worst place that its sides can still take, where every place is played out. */
  places?: [number, number];
  /** The match's number, from 1, in the order of the schedule. Absent if the field is too small to fill both sides. */
  number?: number;
  /** The part that it belongs to. */
  bracket: BracketPart;
  /** The round within that part, from 1, counting rounds with nothing but byes. */
  bracketRound: number;
  /** The match's position in that round, from 1 at the top, counting byes. */
  position: number;
  /** The name of the round, such as `Semi-finals` or `Losers' round 2`. */
  name: string;
  /** The round of the tournament in which it is played. Present with `number`. */
  round?: number;
  /** Its board in that round. Present with `number`. */
  board?: number;
  /**
   * - `waiting`: a side is not known yet, or the first leg has no result.
   * - `if-needed`: the reset, until the grand final is over.
   * - `ready`: both sides are known. It takes a result, and the next `pairRound` lists it.
   * - `playing`: paired, and not decided.
   * - `decided`: it has its result.
   * - `bye`: a side is empty, and the other moves on.
   * - `not-needed`: both sides are empty, the grand final settled the event, or the first leg was forfeited.
   */
  state: 'waiting' | 'if-needed' | 'ready' | 'playing' | 'decided' | 'bye' | 'not-needed';
  /** The two sides, with the upper one first regardless of colours. */
  sides: [BracketSide, BracketSide];
  /** The id of the side that is `white`, once both sides are known. */
  white?: string;
  /** The id of the side that advances. Absent after a double forfeit, and in a first leg. */
  winner?: string;
  /** What decided the tie. It is given on the second leg, once the tie is over. */
  decidedBy?: TieDecider;
  /** The result as it was recorded. */
  game?: Game;
  /** The games so far of a match between players. */
  games: BracketGame[];
  /** The next game, if this is a match of several games that can be played now. */
  next?: NextGame;
  /** The `id` of the match that the winner goes to, unless reseeding decides. */
  winnerTo?: string;
  /** The `id` of the match that the loser goes to. */
  loserTo?: string;
}
