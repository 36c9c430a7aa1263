// The Keizer system has no standard, so nearly every number is a setting. The defaults are those of KeizerForClubs.
import {
  asChoice,
  asFlag,
  asInteger,
  asOptions,
  MAX_ROUNDS,
  readFields,
  refuse,
  type Readers,
} from '../../core/index.js';

/** A club's Keizer rules. A share is a number from 0 to 1. */
export interface KeizerOptions {
  /**
   * What the player ranked first is worth. Each place below is worth one less, down to 0. Default 1½ × (players - 1).
   */
  topValue?: number;
  /** Whether a player's own value is part of their score. Default true. */
  ownValue?: boolean;
  /**
   * How the scores are recalculated. `'once'`, the default, scores every round with the values from the table before
   * the last round. `'until-stable'` begins with the starting order, and scores and ranks repeatedly until the order no
   * longer changes.
   */
  recalculation?: 'once' | 'until-stable';
  /** The maximum number of passes for `'until-stable'`, which can otherwise cycle for ever. Default 20. */
  passes?: number;
  /** What to do if the passes cycle: take the `'last-pass'`, which is the default, or the `'average'` of the cycle. */
  cycle?: 'last-pass' | 'average';
  /** The share of their own value that a player earns for the pairing-allocated bye. Default 0.5. */
  bye?: number;
  /** The share for an excused absence, which is a `half-bye` or not being among the `present`. Default 0.35. */
  absent?: number;
  /** The share for an unexcused absence, which is a `zero-bye`. The default is the value of `absent`. */
  unexcused?: number;
  /** The share for playing for the club elsewhere, which is a `full-bye`. Default 0.7. */
  clubDuty?: number;
  /** The share for each round before a late entry. The default is the value of `unexcused`. */
  beforeEntry?: number;
  /** How many of a player's absences earn anything, counted from the first. Club duty does not count. Default: all. */
  paidAbsences?: number;
  /** The share of the opponent's value for a game played and lost. Default 0. */
  loss?: number;
  /** Whether a win by forfeit is worth a `'win'`, the default, or a `'bye'`. */
  forfeitWin?: 'win' | 'bye';
  /** Whether a withdrawn player is `'removed'` from the ranking of every round, the default, or stays `'ranked'`. */
  withdrawn?: 'removed' | 'ranked';
  /** The share of their own value that a player earns for beating an opponent who has been removed. Default 0.75. */
  removedOpponent?: number;
  /** The rounds that must lie between two games of one pair. Default 5, or 0 with `period`. */
  roundsBeforeRematch?: number;
  /** The season is cut into periods of this many rounds, and a pair meets only once in each. Default: no periods. */
  period?: number;
  /**
   * The bye goes to the lowest of those present who have had the `'fewest-byes'`, which is the default; to the lowest
   * of those with the `'fewest-missed'` rounds; or to the `'lowest'`, however often that is the same player.
   */
  byeTo?: 'fewest-byes' | 'fewest-missed' | 'lowest';
}

/** The options with their defaults. Only `topValue` has none, since it depends on the field. */
export type KeizerRules = Readonly<Required<Omit<KeizerOptions, 'topValue'>> & Pick<KeizerOptions, 'topValue'>>;

const MAX_TOP_VALUE = 1_000_000;
const MAX_PASSES = 1000;

const asShare = (value: unknown, what: string): number =>
  typeof value === 'number' && value >= 0 && value <= 1 ? value : refuse(value, what, 'a share from 0 to 1');

const READERS: Readers<KeizerOptions> = {
  topValue: (it, name) => asInteger(it, name, 1, MAX_TOP_VALUE),
  ownValue: asFlag,
  recalculation: (it, name) => asChoice(it, name, ['once', 'until-stable']),
  passes: (it, name) => asInteger(it, name, 1, MAX_PASSES),
  cycle: (it, name) => asChoice(it, name, ['last-pass', 'average']),
  bye: asShare,
  absent: asShare,
  unexcused: asShare,
  clubDuty: asShare,
  beforeEntry: asShare,
  paidAbsences: (it, name) => asInteger(it, name, 0, MAX_ROUNDS),
  loss: asShare,
  forfeitWin: (it, name) => asChoice(it, name, ['win', 'bye']),
  withdrawn: (it, name) => asChoice(it, name, ['removed', 'ranked']),
  removedOpponent: asShare,
  roundsBeforeRematch: (it, name) => asInteger(it, name, 0, MAX_ROUNDS),
  period: (it, name) => asInteger(it, name, 1, MAX_ROUNDS),
  byeTo: (it, name) => asChoice(it, name, ['fewest-byes', 'fewest-missed', 'lowest']),
};

export const checkKeizerOptions = (options: unknown): KeizerOptions =>
  readFields(READERS, asOptions(options, 'createKeizer', Object.keys(READERS)));

/**
 * Fills in the defaults. Saved events rely on them, so they must never change. `byeTo` has a newer default, which
 * `createKeizer` always saves.
 */
export function keizerRules(options: KeizerOptions): KeizerRules {
  const { absent = 0.35, unexcused = absent, beforeEntry = unexcused, period } = options;
  return {
    ownValue: true,
    recalculation: 'once',
    passes: 20,
    cycle: 'last-pass',
    bye: 0.5,
    absent,
    unexcused,
    clubDuty: 0.7,
    beforeEntry,
    paidAbsences: Infinity,
    loss: 0,
    forfeitWin: 'win',
    withdrawn: 'removed',
    removedOpponent: 0.75,
    roundsBeforeRematch: period ? 0 : 5,
    period: 1,
    byeTo: 'lowest',
    ...options,
  };
}
