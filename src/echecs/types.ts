// The shapes of @echecs/swiss 4 and 5, @echecs/round-robin 4 and @echecs/buchholz 4, so that we need not import them.
import type { Bye, Pairing } from '../core/index.js';

/** A player as those packages take one. The other fields of the `Player` are there too. */
export interface EchecsPlayer {
  /** The player's id. */
  id: string;
  /** The score so far. */
  points: number;
  /** The pairing number. The packages' types require it, but they do not read it. */
  rank: number;
  /** The pairing number. */
  startingRank: number;
  /** Absent for an unrated player. */
  rating?: number;
}

/** A board's result. `forfeit` names the side that lost by it. */
export type EchecsGame = Pairing &
  (
    | {
        /** The winner. */
        result: 'white' | 'draw' | 'black';
        /** The game was played. */
        forfeit?: never;
      }
    | {
        /** The winner. */
        result: 'white';
        /** Who did not come. */
        forfeit: 'black';
      }
    | {
        /** The winner. */
        result: 'black';
        /** Who did not come. */
        forfeit: 'white';
      }
    | {
        /** The winner. */
        result: 'none';
        /** Who did not come. */
        forfeit: 'both';
      }
  );

/** A bye of any kind. */
export interface EchecsBye extends Bye {
  /** What it is worth. */
  kind: 'pairing' | 'full' | 'half' | 'zero';
}

/** A finished round. */
export interface EchecsRound {
  /** In board order. */
  games: EchecsGame[];
  /** Absences too, as `zero`. */
  byes: EchecsBye[];
}

/** What those packages' `pair` returns. */
export interface EchecsPairings {
  /** In board order. */
  games: readonly Pairing[];
  /** The allocated bye, or the rest of a round robin. */
  byes: readonly Bye[];
}

/** The `pair` of `@echecs/swiss` 4 or 5, or of `@echecs/round-robin` 4. */
export type EchecsPair = (
  players: EchecsPlayer[],
  rounds: EchecsRound[],
  options: { expectedRounds?: number },
) => EchecsPairings;

/** A tie-break of `@echecs/buchholz` 4 or one of its sister packages. */
export type EchecsTiebreak = (player: string, rounds: EchecsRound[], players: EchecsPlayer[]) => number;
