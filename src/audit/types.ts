/** The kind of a finding. The meaning of a code never changes. */
export type FindingCode =
  | 'too-many-rounds'
  | 'too-few-rounds'
  | 'draws-above-win'
  | 'bye-above-win'
  | 'unusual-bye-value'
  | 'settings-changed'
  | 'unknown-tiebreak'
  | 'unfit-tiebreak'
  | 'tiebreaks-changed'
  | 'rematch'
  | 'forbidden-pair'
  | 'second-bye'
  | 'several-byes'
  | 'three-colors-running'
  | 'color-difference'
  | 'both-colors-denied'
  | 'round-differs'
  | 'round-relaxed'
  | 'renumbered'
  | 'paired-with-open-game'
  | 'adjourned-not-drawn'
  | 'final-with-open-game'
  | 'second-half-bye'
  | 'half-bye-not-entitled'
  | 'full-bye'
  | 'late-correction'
  | 'rating-only-correction'
  | 'late-prohibition'
  | 'duplicate-fide-id'
  | 'member-on-two-teams'
  | 'line-up-order'
  | 'past-section-limit'
  | 'qualifiers-changed'
  | 'seeds-changed';

/** One departure from FIDE's rules, or from the usual course of play. */
export interface Finding {
  /** The kind of finding. */
  code: FindingCode;
  /** What happened and what to do about it, on one line. */
  message: string;
  /** In a competition, the section that it concerns. */
  section?: string;
  /** The round that it concerns, if it is one round. */
  round?: number;
  /** The ids of the players or teams concerned. */
  players?: string[];
  /** Present if a report to FIDE must mention it, as `toTRF` does in a `###` line. */
  marked?: true;
  /** Present if the finding results from pairing a round with `relax`, which the arbiter asked for. */
  relaxed?: true;
}

/** What `audit` takes. */
export interface AuditOptions {
  /** `true` looks only for the findings that are `marked`. */
  marked?: boolean;
  /** `false` skips pairing the imported rounds again. They are still checked against the absolute rules. */
  imported?: boolean;
  /** `true` if ranks or prizes are about to be published as final, so that every game without a result is a finding. */
  final?: boolean;
}
