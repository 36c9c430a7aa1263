import type { Color } from '../../core/index.js';
import type { RoundToPair } from '../context.js';
import { ABSOLUTE, colorPreference, MILD, STRONG, type ColorSeeker, type Strength } from '../swiss/colors.js';
import { floatedLastRound } from '../swiss/floats.js';
import {
  byeTest,
  meetingGraph,
  pairingScore,
  type AbsoluteCriteria,
  type ColorLimits,
  type Meetings,
} from '../swiss/meetings.js';

/** A player as the Lim system sees them. */
export interface LimPlayer extends ColorSeeker {
  /** The player's vertex in the field's graph. Vertices are in order of pairing number. */
  readonly place: number;
  /** With virtual points. */
  readonly score: number;
  /** The colour due: the one that must be given, else the equalising one, else the alternating one (5.1, 5.3, 5.5, 5.6). */
  readonly color: Color | undefined;
  /**
   * Absolute if the other colour would be the third in a row or make a difference of three (5.1), and otherwise mild.
   */
  readonly strength: Strength;
  /** Whether the player floated in the previous round (3.10). */
  readonly floated: boolean;
}

/** The players of a round and the rules on who may meet. */
export interface LimField {
  readonly entrants: readonly LimPlayer[];
  /** Who is compatible (2.1). */
  readonly graph: Meetings;
  /** Whether the rating limits of a Maxi-tournament hold. */
  readonly maxi: boolean;
}

/** Two players who are to meet, as yet without colours. */
export type Pair = readonly [LimPlayer, LimPlayer];

/** The order of pairing downward. The rules' "highest numbered" player is number 1. */
export const downward = (a: LimPlayer, b: LimPlayer): number => b.score - a.score || a.place - b.place;

/** The order of pairing upward. */
export const upward = (a: LimPlayer, b: LimPlayer): number => downward(b, a);

export const placesOf = (entrants: readonly LimPlayer[]): number[] => entrants.map(({ place }) => place);

/** Whether both can have the colour that they are due. */
export const colorsFit = (a: LimPlayer, b: LimPlayer): boolean => a.color === undefined || a.color !== b.color;

const MAXI_RATING_GAP = 100;

/** Whether a Maxi-tournament lets one player take the other's place for the sake of colours (3.2.3, 3.8, 5.7). */
export const closeInRating = (a: LimPlayer, b: LimPlayer): boolean =>
  Math.abs((a.history.player.rating ?? 0) - (b.history.player.rating ?? 0)) <= MAXI_RATING_GAP;

export function readLimField(
  { history, round, players, forbidden }: RoundToPair,
  maxi: boolean,
): LimField & { readonly graph: AbsoluteCriteria } {
  const entrants = players.map((player, place): LimPlayer => {
    const { color, strength, difference, last } = colorPreference(player);
    return {
      place,
      history: player,
      score: pairingScore(player),
      color,
      strength: strength === STRONG ? MILD : strength,
      difference,
      last,
      floated: floatedLastRound(player),
    };
  });
  const strict = meetingGraph(
    players,
    forbidden,
    entrants.map(({ color, strength }) => (strength === ABSOLUTE ? color : undefined)),
  );
  const mayHaveBye = byeTest(players, history.scoring);
  if (round !== history.totalRounds) return { entrants, graph: { ...strict, mayHaveBye }, maxi };

  // Article 6: in the last round, equal scores come before colours.
  const lenient = meetingGraph(players, forbidden);
  const canMeet = (a: number, b: number): boolean =>
    (entrants[a]!.score === entrants[b]!.score ? lenient : strict).canMeet(a, b);
  const colorLimits: ColorLimits = {
    clash: (a, b) => entrants[a]!.score !== entrants[b]!.score && strict.colorLimits.clash(a, b),
    keyOf: (place) => `${strict.colorLimits.keyOf(place)} ${entrants[place]!.score}`,
  };
  return { entrants, graph: { ...lenient, canMeet, mayHaveBye, colorLimits }, maxi };
}
