// B.01 1.4.3 to 1.4.9: the conditions that one set of games must meet, and how they differ from title to title.
import type { Player, Result } from '../../core/index.js';
import { isWoman, titlesOf, type FideTitle } from '../../text/people.js';
import type { GamePlace } from '../changes/types.js';
import { differenceFor, sumOf } from '../rating.js';
import type { NormCondition, NormDoubt, NormFigures, NormMiss, NormTitle } from './types.js';

export interface TitleRules {
  readonly title: NormTitle;
  readonly performance: number;
  readonly average: number;
  readonly floor: number;
  /** The titles of which a third of the opponents must hold one. */
  readonly required: readonly FideTitle[];
  /** The titles whose holders have no use for this norm. */
  readonly heldAs: readonly FideTitle[];
}

const TITLES: readonly TitleRules[] = [
  { title: 'GM', performance: 2600, average: 2380, floor: 2200, required: ['GM'], heldAs: ['GM'] },
  { title: 'IM', performance: 2450, average: 2230, floor: 2050, required: ['GM', 'IM'], heldAs: ['GM', 'IM'] },
  { title: 'WGM', performance: 2400, average: 2180, floor: 2000, required: ['GM', 'IM', 'WGM'], heldAs: ['GM', 'WGM'] },
  {
    title: 'WIM',
    performance: 2250,
    average: 2030,
    floor: 1850,
    required: ['GM', 'IM', 'WGM', 'WIM'],
    heldAs: ['GM', 'IM', 'WGM', 'WIM'],
  },
];

/** The titles that a player can still seek, highest first. */
export function titlesOpenTo(player: Readonly<Player>): TitleRules[] {
  const held = titlesOf(player);
  const woman = isWoman(player);
  return TITLES.filter(
    ({ title, heldAs }) => (woman || !title.startsWith('W')) && !held.some((it) => heldAs.includes(it)),
  );
}

export const requiredTitlesFor = (sought: NormTitle): readonly FideTitle[] =>
  TITLES.find(({ title }) => title === sought)?.required ?? [];

/** 1.4.5 a */
export const isTitleHolder = (titles: readonly FideTitle[]): boolean =>
  titles.some((title) => title !== 'CM' && title !== 'WCM');

export const hasRequiredTitle = (titles: readonly FideTitle[], { required }: TitleRules): boolean =>
  titles.some((title) => required.includes(title));

/** The facts about an opponent that a norm needs. The same object represents them in every game. */
export interface Opponent {
  /** 1400 for the unrated. */
  readonly rating: number;
  readonly titles: readonly FideTitle[];
  /** Absent if it is not known. */
  readonly federation: string | undefined;
}

export interface NormGame {
  readonly place: GamePlace;
  readonly opponent: Opponent;
  readonly score: Result;
}

/** What a set of games is tested against. */
export interface NormTest {
  readonly title: TitleRules;
  /** The player's own federation. */
  readonly federation: string | undefined;
  readonly fewestGames: number;
  /** 1.4.3 a to d: no mix of federations is needed. */
  readonly exempt: boolean;
  /** How often a round robin lets two players meet; 1 in any other event. */
  readonly cycles: number;
  /** The unclear rules that are read in the player's favour. */
  readonly lenient: readonly NormDoubt[];
}

/** Players under FIDE's flag count as opponents, and for no federation (1.4.2 a). */
export const NO_FEDERATION = 'FID';

/**
 * An opponent's federation. If it is unknown, the player's own is assumed, so that missing data cannot produce a norm.
 */
export function federationOf({ federation }: Opponent, test: NormTest): string | undefined {
  const code = federation ?? test.federation;
  return code === NO_FEDERATION ? undefined : code;
}

/** 1.4.4 */
export const mostFrom = (federation: 'own' | 'any', games: number): number =>
  Math.floor(federation === 'own' ? (3 * games) / 5 : (2 * games) / 3);

/** 1.4.5 a */
export const fewestTitleHolders = (games: number): number => Math.ceil(games / 2);

/** 1.4.5 b to f. A double round robin counts people, and any other event games. */
export function fewestRequiredTitles(games: number, opponents: number, test: NormTest): number {
  const usual = Math.max(3, Math.ceil(games / 3));
  if (test.cycles === 1) return usual;
  return Math.ceil((test.lenient.includes('half-the-titles') ? usual : opponents) / 2);
}

/** 1.4.8 b */
function lowestScore(games: number, test: NormTest): number {
  const percent = test.lenient.includes('rounded-percentage') ? 34.5 : 35;
  return Math.ceil((2 * percent * games) / 100) / 2;
}

/** 1.4.8: the least score that makes the norm against this average. */
export function requiredScore(average: number, games: number, test: NormTest): number | undefined {
  if (average < test.title.average) return undefined;
  let score = lowestScore(games, test);
  // The loop ends, because a full score adds more than the gap between any title's performance and its minimum average.
  while (average + differenceFor(score, games) < test.title.performance) score += 0.5;
  return score;
}

/** 1.4.6 and 1.4.7 */
function averageOf(games: readonly NormGame[], test: NormTest): number {
  let lowest: Opponent | undefined;
  for (const { opponent } of games) if (!lowest || opponent.rating < lowest.rating) lowest = opponent;
  if (!lowest) return 0;
  const raised = test.lenient.includes('floor-for-both-games')
    ? games.filter((it) => it.opponent === lowest).length
    : 1;
  const total =
    sumOf(games, ({ opponent }) => opponent.rating) + raised * Math.max(0, test.title.floor - lowest.rating);
  return Math.round(total / games.length);
}

export function gamesByFederation(games: readonly NormGame[], test: NormTest): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { opponent } of games) {
    const federation = federationOf(opponent, test);
    if (federation !== undefined) counts.set(federation, (counts.get(federation) ?? 0) + 1);
  }
  return counts;
}

/** The opponents that 1.4.5 b to f count: each person once in a double round robin, and otherwise one for each game. */
function opponentsOf(games: readonly NormGame[], test: NormTest): Opponent[] {
  const opponents = games.map(({ opponent }) => opponent);
  return test.cycles > 1 ? [...new Set(opponents)] : opponents;
}

export function figuresOf(games: readonly NormGame[], test: NormTest): NormFigures {
  const score = sumOf(games, (game) => game.score);
  const average = averageOf(games, test);
  const federations = gamesByFederation(games, test);
  const own = federations.get(test.federation ?? NO_FEDERATION) ?? 0;
  const figures: NormFigures = {
    games: games.length,
    score,
    average,
    performance: games.length === 0 ? 0 : average + differenceFor(score, games.length),
    titleHolders: sumOf(games, ({ opponent }) => Number(isTitleHolder(opponent.titles))),
    requiredTitles: sumOf(opponentsOf(games, test), ({ titles }) => Number(hasRequiredTitle(titles, test.title))),
    ownFederation: own,
    largestFederation: Math.max(0, ...federations.values()),
    otherFederations: test.federation === undefined ? 0 : federations.size - Math.sign(own),
  };
  const required = requiredScore(average, games.length, test);
  if (required !== undefined) figures.requiredScore = required;
  return figures;
}

/** Collects the conditions that do not hold. */
export class Misses {
  readonly list: NormMiss[] = [];

  atLeast(condition: NormCondition, actual: number, limit: number): this {
    if (actual < limit) this.list.push({ condition, actual, limit, by: limit - actual });
    return this;
  }

  atMost(condition: NormCondition, actual: number, limit: number): this {
    if (actual > limit) this.list.push({ condition, actual, limit, by: actual - limit });
    return this;
  }
}

/** What is wrong with the mix of opponents, whatever the results. */
export function missesOfMix(games: readonly NormGame[], figures: NormFigures, test: NormTest): NormMiss[] {
  const opponents = opponentsOf(games, test).length;
  const misses = new Misses()
    .atLeast('title-holders', figures.titleHolders, fewestTitleHolders(games.length))
    .atLeast('required-titles', figures.requiredTitles, fewestRequiredTitles(games.length, opponents, test));
  if (test.exempt) return misses.list;
  return misses
    .atLeast('other-federations', figures.otherFederations, 2)
    .atMost('own-federation', figures.ownFederation, mostFrom('own', games.length))
    .atMost('one-federation', figures.largestFederation, mostFrom('any', games.length)).list;
}

/** Every condition that the games do not meet. If there is none, they make a norm. */
export function missesOf(games: readonly NormGame[], figures: NormFigures, test: NormTest): NormMiss[] {
  return new Misses()
    .atLeast('games', games.length, test.fewestGames)
    .atLeast('performance', figures.performance, test.title.performance)
    .atLeast('average', figures.average, test.title.average)
    .atLeast('score', figures.score, lowestScore(games.length, test))
    .list.concat(missesOfMix(games, figures, test));
}
