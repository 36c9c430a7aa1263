import type { EntryKind, Tiebreak, RoundOptions, Standing } from '../model/index.js';

/** An edition of C.07: that of 1 August 2024, or that of 1 March 2026. */
export type TiebreakEdition = 2024 | 2026;

/** The rating that unrated players count as: a number, or the lowest or mean rating of the players who have played. */
export type UnratedRating = number | 'lowest' | 'mean';

/** A tie-break that knows its code. */
export interface CodedTiebreak extends Tiebreak {
  /** The code in its canonical spelling, such as `BH/C1`. Reports use it as the column's heading. */
  readonly code: string;
  /** Present where the value is a share from 0 to 1, which reports show as a percentage. */
  readonly percent?: true;
  /** Present where the code stands before `PTS` in its list, and so ranks before the score. */
  readonly beforeScore?: true;
}

/** What an event's regulations say about all its tie-breaks. */
export interface FideTiebreakOptions {
  /** The edition of the rules. Default 2026. A code's own `/V2024` or `/V2026` overrides it. */
  edition?: TiebreakEdition;
  /**
   * The rating that unrated players count as. Without this or a code's own `/U`, the tie-breaks that use ratings are
   * dropped as soon as an unrated player has played a game.
   */
  unratedRating?: UnratedRating;
  /** The event's own tie-breaks, under codes that start with `OTHER_`. */
  custom?: Readonly<Record<string, Tiebreak<never>>>;
}

/** The options of `explainTiebreak`. */
export interface ExplainOptions extends FideTiebreakOptions {
  /** Explain the standings after this round. Default: the current ones. */
  round?: number;
  /** The list that the code is part of. The codes before it decide who is still tied. Default: the event's list. */
  tiebreaks?: readonly string[];
}

/** What one round contributed to a tie-break. */
export interface RoundContribution {
  /** The round, from 1. */
  round: number;
  /** What the round was for the player. */
  kind: EntryKind;
  /** The scheduled opponent's id. */
  opponent?: string;
  /** Whether `value` is part of the sum or average, was cut from it, or the round has no value. */
  status: 'counted' | 'cut' | 'ignored';
  /** The round's value. Absent if the round is ignored. */
  value?: number;
  /** Where the value comes from, and why it was adjusted or cut. */
  notes: string[];
  /** The articles of C.07 that the notes cite. */
  articles: string[];
}

/** How one player's tie-break came about. */
export interface TiebreakExplanation {
  /** The player's id. */
  player: string;
  /** The tie-break's code, in its canonical spelling. */
  code: string;
  /** The tie-break's name, such as `Buchholz`. */
  name: string;
  /** The article of C.07 that defines it, if one does. */
  article?: string;
  /** The value, as in the standings. */
  value: number;
  /** The contribution of each round. It is empty if the value does not come from single rounds. */
  rounds: RoundContribution[];
  /** The other steps of the calculation, in order. */
  steps: string[];
  /** The explanation as English text, on several lines. */
  text: string;
}

/** The part of a `Tournament` that the tie-breaks read. */
export interface RankedEvent {
  /** The event's tie-break codes. */
  readonly tiebreaks: readonly string[];
  /** The ids of the people whose names were erased. */
  readonly erased: readonly string[];
  /** Ranks the event by these tie-breaks. */
  standings(tiebreaks: readonly Tiebreak[], options?: RoundOptions): Standing[];
}
