import type { History, MatchScore, PlayerHistory, RoundEntry } from '../../model/index.js';
import type { TiebreakEdition, UnratedRating } from '../types.js';

/** Article 14's cuts and medians. */
export type Cut = 'C1' | 'C2' | 'M1' | 'M2';

/** What the suffixes of a code and the event's options ask for. */
export interface Settings {
  /** `:MP` or `:GP`; the primary score if absent. */
  readonly score?: MatchScore;
  readonly cut?: Cut;
  /** `/L`, in half points. */
  readonly limit?: number;
  /** `/F`: use Fore Buchholz. */
  readonly fore?: boolean;
  /** `/P`: count forfeits as played games. */
  readonly forfeitsPlayed?: boolean;
  /** `/K`: the divisor of SSSC. */
  readonly divisor?: number;
  /** `/R`: reverse the order. */
  readonly reversed?: boolean;
  /** `/U`: the rating that unrated players count as. */
  readonly unratedRating?: UnratedRating;
  /** `/GD`: the head-to-head table also compares goal difference. */
  readonly goalDifference?: boolean;
  /** `/GF`: the head-to-head table also compares goals scored. */
  readonly goalsFor?: boolean;
  /** `/AG`: the head-to-head table also compares away goals. */
  readonly awayGoals?: boolean;
  /** `/AGAIN`: teams that a head-to-head table leaves level get a new table of their own. */
  readonly reapply?: boolean;
  /** `/WAIT`: the head-to-head table counts only once all its matches are played. */
  readonly wait?: boolean;
  /** `/TWO`: the head-to-head table counts only when exactly two teams are level. */
  readonly twoOnly?: boolean;
  /** `/MIN`: the floor of a percentage, in hundredths. */
  readonly floor?: number;
  /** `/MAX`: the highest percentage that a player who has dropped out can count for, in hundredths. */
  readonly ceiling?: number;
  /** `/LIVE`: a player's percentages go on changing after they drop. */
  readonly live?: boolean;
  /** `/EARNED`: a full-point bye is an opponent on 100%. */
  readonly earnedByes?: boolean;
  /** `/ROUND`: each average is rounded to four figures. */
  readonly rounded?: boolean;
  /** `/WO`: the games that a walkover gives its winner. */
  readonly walkoverGames?: number;
  /** `/BYE`: the spread of a bye or forfeit. */
  readonly byeSpread?: number;
  /** `/CAP`: the largest spread that one game can give, for each round. The last value holds for all later rounds. */
  readonly caps?: readonly number[];
  /** What follows `EXT:`: the name under which the values were entered. */
  readonly source?: string;
  /** `/V`; 2026 if absent. */
  readonly edition?: TiebreakEdition;
}

/** A suffix that only some tie-breaks take. `C` stands for both cuts and `M` for both medians. */
// prettier-ignore
export type Suffix =
  | 'MP' | 'GP' | 'C' | 'M' | 'L' | 'F' | 'P' | 'K' | 'R' | 'U'
  | 'GD' | 'GF' | 'AG' | 'AGAIN' | 'WAIT' | 'TWO'
  | 'MIN' | 'MAX' | 'LIVE' | 'EARNED' | 'ROUND' | 'WO' | 'BYE' | 'CAP';

/**
 * Records the steps of one calculation. An explanation runs the same code as the standings, so the two cannot disagree.
 * The standings pass no trace, so `trace?.` skips building the text.
 */
export interface Trace {
  /** Records that a round contributes `value`. */
  count(entry: RoundEntry, value: number): void;
  /** Records that a round's value is cut. */
  cut(entry: RoundEntry): void;
  /** A remark on one round. */
  note(entry: RoundEntry, text: string, article?: string): void;
  /** Records a step that does not belong to any one round. */
  step(text: string, article?: string): void;
  /** The players by name, each with their `detail`, for use in a step. */
  list(players: readonly PlayerHistory[], detail?: (player: PlayerHistory) => string | number): string;
}

/** One tie-break over one history. `group` gives the ids of those still tied with the player. */
export type Measure = (player: PlayerHistory, group: () => readonly string[], trace?: Trace) => number;

/** A tie-break before its suffixes are known. */
export interface Definition {
  /** The code without suffixes. */
  readonly acronym: string;
  readonly name: string;
  readonly article?: string;
  readonly suffixes?: readonly Suffix[];
  /** Lower is better. */
  readonly ascending?: boolean;
  /** The value is a share from 0 to 1. */
  readonly percent?: true;
  /** Article 8 bans it in round robins. */
  readonly swissOnly?: boolean;
  /** Set if the tie-break needs rounds that are matches. It is the code to suggest for other events. */
  readonly withoutMatches?: string;
  /** Runs once for each history. Anything that the measure caches is freed with the history. */
  readonly prepare: (history: History, settings: Settings) => Measure;
}

/** A tie-break as a code names it. */
export interface Choice {
  readonly definition: Definition;
  /** The settings that the code's own suffixes give. */
  readonly settings: Settings;
}

/** Caches `value` for each player. */
export function memoized<T>(value: (player: PlayerHistory) => T): (player: PlayerHistory) => T {
  const known = new Map<PlayerHistory, T>();
  return (player) => {
    let result = known.get(player);
    if (result === undefined) known.set(player, (result = value(player)));
    return result;
  };
}

/** Computes `value` for all players at once. Even for a large field, the table fits in the processor's cache. */
export function tabulate(
  history: History,
  value: (player: PlayerHistory) => number,
): (player: PlayerHistory) => number {
  const table = new Float64Array((history.players.at(-1)?.pairingNumber ?? 0) + 1);
  for (const player of history.players) table[player.pairingNumber] = value(player);
  return (player) => table[player.pairingNumber] ?? NaN;
}

/**
 * Makes a measure from a value that reads all of a player's rounds. The standings ask in order of rank, but a large
 * field is read much faster in memory order, so all the values are computed first.
 */
export function measureAll(history: History, value: (player: PlayerHistory, trace?: Trace) => number): Measure {
  const known = tabulate(history, value);
  return (player, _group, trace) => (trace ? value(player, trace) : known(player));
}
