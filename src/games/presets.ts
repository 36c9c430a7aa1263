// What a preset is, and those of football, table tennis, Scrabble and Keizer.
import {
  asChoice,
  asFlag,
  asInteger,
  asOptions,
  refuse,
  type PairingSystem,
  type ScoredRules,
  type Scoring,
  type TournamentOptions,
} from '../core/index.js';
import { createKeizer, createRoundRobin, dutch, type KeizerOptions } from '../pairing/index.js';

/** Ordinary options of `Tournament`, which you can spread and override. All of them are saved with the event. */
export interface Preset extends Pick<TournamentOptions, 'sport' | 'seeding'> {
  /** The pairing system. */
  pairingSystem: PairingSystem;
  /** What a result is worth, and what its score must look like. */
  scoring: Scoring;
  /** A copy of `scoring`, so that a `scoring` of your own changes only the values that it names. */
  defaultScoring: Scoring;
  /** The codes that `tiebreaksOf` reads. */
  tiebreaks: string[];
}

/** What a card game's rules recommend for a field. */
export interface EventStructure {
  /** The Swiss rounds. */
  rounds: number;
  /** How many players go on to the knockout; 0 for none. */
  cut: number;
}

/** A preset's two options for its scoring. */
export const scoredBy = (scoring: Scoring): Pick<Preset, 'scoring' | 'defaultScoring'> => ({
  scoring,
  defaultScoring: structuredClone(scoring),
});

/** A tie-break's code with those of the suffixes that apply. */
export const code = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('/');

/**
 * What orders teams that are level on points. A mini-table counts only the matches among them.
 *
 * - `goal-difference`: goal difference, then goals for, as in England.
 * - `goal-difference-then-head-to-head`: those, then a mini-table, as at the World Cup up to 2022.
 * - `head-to-head`: a mini-table's points and goal difference, then the overall figures, as in Spain.
 * - `head-to-head-reapplied`: a mini-table, repeated for teams that are still level, then the overall figures (UEFA).
 */
export type FootballRanking =
  'goal-difference' | 'goal-difference-then-head-to-head' | 'head-to-head' | 'head-to-head-reapplied';

/** What `football` takes. */
export interface FootballOptions {
  /** Default `'goal-difference'`. */
  ranking?: FootballRanking;
  /** How often each pair meets. Each cycle exchanges home and away. Default 1. */
  cycles?: number;
  /**
   * Whether teams still level after a mini-table get a new mini-table of their own. Default: only in
   * `head-to-head-reapplied`.
   */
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
    ...scoredBy({ win: 3, draw: 1, loss: 0, scored: { required: true, whole: true, level: 'draw' } }),
    tiebreaks: lists[asChoice(ranking, 'ranking', Object.keys(lists) as FootballRanking[])],
  };
}

/** What `tableTennis` takes. */
export interface TableTennisOptions {
  /** The most games in a match. It decides how many a side can win, and how many a walkover gives. Default 5. */
  bestOf?: 1 | 3 | 5 | 7 | 9;
  /** How often each pair meets. Default 1. */
  cycles?: number;
  /** Whether teams meet. `scored` is then their individual matches, or `boards` lists those. Default false. */
  teams?: boolean;
  /** Whether a walkover counts as 11-0 in each game needed, and not as no game at all. Default true. */
  walkoverScores?: boolean;
}

/**
 * A group under ITTF 3.7.5: 2 points for a win, 1 for a loss, none for a match not played or not finished. A result
 * needs its games in `scored`, or their points in `rallies`.
 */
export function tableTennis(options: TableTennisOptions = {}): Preset {
  asOptions(options, 'tableTennis', ['bestOf', 'cycles', 'teams', 'walkoverScores']);
  const toWin = (asChoice(options.bestOf ?? 5, 'bestOf', [1, 3, 5, 7, 9]) + 1) / 2;
  const walkover = asFlag(options.walkoverScores ?? true, 'walkoverScores') ? toWin : 0;
  const scored: ScoredRules = { required: true, whole: true, level: 'refused', most: toWin, gamesTo: [11, 21] };
  return {
    sport: 'table-tennis',
    pairingSystem: createRoundRobin({ cycles: options.cycles }),
    ...scoredBy({
      win: 2,
      loss: 1,
      forfeitLoss: 0,
      scored,
      ...(asFlag(options.teams, 'teams') && { match: { secondary: { forfeitWin: 3 } } }),
    }),
    tiebreaks: [code('ITTF', walkover !== 3 && `WO${walkover}`), 'LOTS'],
  };
}

/** What `scrabble` takes. */
export interface ScrabbleOptions {
  /** The spread of a bye or a win by forfeit. A loss by forfeit costs as much. Default 50. */
  byeSpread?: number;
  /**
   * The largest spread that one game can count. A list gives it for each round, and its last value applies to all later
   * rounds. Default: no limit.
   */
  cap?: number | readonly number[];
}

const MAX_SPREAD = 9999;
/** As many as fit in a tie-break's code. */
const MAX_CAPS = 36;

/**
 * A Scrabble event, ranked by wins, with a tie as half a win, and then by spread. `white` goes first, and a result
 * needs both scores in `scored`.
 */
export function scrabble(options: ScrabbleOptions = {}): Preset {
  asOptions(options, 'scrabble', ['byeSpread', 'cap']);
  const byeSpread = asInteger(options.byeSpread ?? 50, 'byeSpread', 0, MAX_SPREAD);
  const caps = [options.cap ?? []].flat().map((cap) => asInteger(cap, 'cap', 1, MAX_SPREAD));
  if (caps.length > MAX_CAPS) refuse(caps.length, 'The number of caps', `at most ${MAX_CAPS}`);
  return {
    sport: 'scrabble',
    pairingSystem: dutch,
    ...scoredBy({ win: 1, draw: 0.5, loss: 0, scored: { required: true, whole: true, negative: true, level: 'draw' } }),
    tiebreaks: [code('SPREAD', byeSpread !== 50 && `BYE${byeSpread}`, caps.length > 0 && `CAP${caps.join('_')}`)],
  };
}

/** A chess club's season under the Keizer system. Its ranking leaves nobody level, so it has no tie-breaks. */
export function keizer(options: KeizerOptions = {}): Preset {
  return { pairingSystem: createKeizer(options), ...scoredBy({}), tiebreaks: [] };
}
