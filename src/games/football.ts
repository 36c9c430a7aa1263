import { asChoice, asFlag, asOptions } from '../core/index.js';
import { createRoundRobin } from '../pairing/index.js';
import { code, type Preset } from './preset.js';

/**
 * What orders teams that are level on points. A mini-table counts only the matches among them.
 *
 * - `goal-difference`: goal difference, then goals for, as in England.
 * - `goal-difference-then-head-to-head`: those, then a mini-table, as at the World Cup up to 2022.
 * - `head-to-head`: a mini-table's points and goal difference, then the overall figures, as in Spain.
 * - `head-to-head-reapplied`: a mini-table, afresh for those whom it leaves level, then the overall figures (UEFA).
 */
export type FootballRanking =
  'goal-difference' | 'goal-difference-then-head-to-head' | 'head-to-head' | 'head-to-head-reapplied';

/** What `football` takes. */
export interface FootballOptions {
  /** Default `'goal-difference'`. */
  ranking?: FootballRanking;
  /** How often each pair meets. Each cycle exchanges home and away. Default 1. */
  cycles?: number;
  /** Whether those whom a mini-table leaves level get one of their own. Default: only in `head-to-head-reapplied`. */
  reapply?: boolean;
  /** Whether a mini-table waits until all its matches are played. Default false. */
  waitForAllMatches?: boolean;
}

/** A league or group with 3 points for a win. `white` is the home team, and a result needs its goals in `scored`. */
export function football(options: FootballOptions = {}): Preset {
  asOptions(options, 'football', ['ranking', 'cycles', 'reapply', 'waitForAllMatches']);
  const { ranking = 'goal-difference', cycles, reapply = ranking === 'head-to-head-reapplied' } = options;
  const suffixes = [
    asFlag(reapply, 'reapply') && 'AGAIN',
    asFlag(options.waitForAllMatches, 'waitForAllMatches') && 'WAIT',
  ];
  const lists: Record<FootballRanking, string[]> = {
    'goal-difference': ['GD', 'GF'],
    'goal-difference-then-head-to-head': ['GD', 'GF', code('H2H/GD/GF', ...suffixes)],
    'head-to-head': [code('H2H/GD', ...suffixes), 'GD', 'GF'],
    'head-to-head-reapplied': [code('H2H/GD/GF', ...suffixes), 'GD', 'GF'],
  };
  return {
    sport: 'football',
    pairingSystem: createRoundRobin({ cycles }),
    scoring: { win: 3, draw: 1, loss: 0, scored: { required: true, whole: true, level: 'draw' } },
    tiebreaks: lists[asChoice(ranking, 'ranking', Object.keys(lists) as FootballRanking[])],
  };
}
