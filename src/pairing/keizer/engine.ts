// The Keizer pairing. From the top of the ranking, each player meets the nearest player below whom they may meet.
import type { Pairing, PairingResult, PairingSystem, PlayerHistory } from '../../core/index.js';
import { MaximumMatching, Optima, type ImplicitGraph } from '../../matching/index.js';
import { readRound, type RoundToPair } from '../context.js';
import { pairAvoiding } from '../swiss/avoid.js';
import { nearestFirst, requireCompletion } from '../swiss/completion.js';
import { meetingGraph, withBye, type Meetings } from '../swiss/meetings.js';
import { checkKeizerOptions, keizerRules, type KeizerOptions, type KeizerRules } from './options.js';
import { keizerRanking } from './ranking.js';

/** A game that is too recent to be repeated. Its players are indexes into the ranking of those present. */
interface RecentGame {
  readonly higher: number;
  readonly lower: number;
  readonly round: number;
}

type RecentOf = (a: number, b: number) => RecentGame | undefined;

/**
 * The latest game of each pair who met too recently to meet in `round`, but could otherwise meet. The key is `higher *
 * size + lower`.
 */
function recentGames(
  ranked: readonly PlayerHistory[],
  meetings: Meetings,
  round: number,
  rules: KeizerRules,
): Map<number, RecentGame> {
  const periodStart = round - ((round - 1) % rules.period);
  const since = Math.max(1, Math.min(periodStart, round - rules.roundsBeforeRematch));
  const places = new Map<PlayerHistory | undefined, number>(ranked.map((player, place) => [player, place]));
  const recent = new Map<number, RecentGame>();
  ranked.forEach(({ entries }, higher) => {
    for (const entry of entries.slice(since - 1)) {
      const lower = places.get(entry.opponent) ?? -1;
      if (entry.played && lower > higher && meetings.canMeet(higher, lower))
        recent.set(higher * ranked.length + lower, { higher, lower, round: entry.round });
    }
  });
  return recent;
}

/**
 * Chooses the rematches that the round needs: as few as possible, and then the oldest. Among equally old ones it
 * prefers players who are close in the ranking, and then higher-ranked players. `graph` must have a complete pairing.
 */
function unavoidable(graph: ImplicitGraph, recentOf: RecentOf, rematches: readonly RecentGame[]): RecentGame[] {
  const optima = Optima.ofClans(graph)!;
  /** Puts all players who are in none of `games` into one group, which keeps the tables of `optima` small. */
  const groupFor = (games: readonly RecentGame[]): void => {
    const places = new Set(games.flatMap(({ higher, lower }) => [higher, lower]));
    optima.groupBy((place) => (places.has(place) ? place : 'others'));
  };
  groupFor(rematches);
  optima.minimise((a, b) => Number(recentOf(a, b) !== undefined));
  const possible: RecentGame[] = [];
  optima.eachEdge((a, b) => {
    const game = recentOf(a, b);
    if (game) possible.push(game);
  });
  groupFor(possible);
  const distance = ({ higher, lower }: RecentGame): number => lower - higher;
  possible.sort((a, b) => b.round - a.round || distance(b) - distance(a) || b.higher - a.higher);

  /**
   * Bars each of `games` in turn if possible, and returns those that could not be barred. Most can be, so it tries many
   * at a time.
   */
  const barInTurn = (games: RecentGame[]): RecentGame[] => {
    const barred = new Set<RecentGame | undefined>(games);
    if (optima.require((a, b) => !barred.has(recentOf(a, b)))) return [];
    if (games.length === 1) return games;
    const half = games.length >> 1;
    return [...barInTurn(games.slice(0, half)), ...barInTurn(games.slice(half))];
  };
  return barInTurn(possible);
}

/** A matching of the pairs that `meetings` allows, without any recent rematch that the round does not need. */
function allowedPairings(
  ranked: readonly PlayerHistory[],
  meetings: Meetings,
  round: number,
  rules: KeizerRules,
): MaximumMatching {
  const size = ranked.length;
  const recent = recentGames(ranked, meetings, round, rules);
  const recentOf: RecentOf = (a, b) =>
    Math.max(a, b) < size ? recent.get(Math.min(a, b) * size + Math.max(a, b)) : undefined;
  const legal = withBye(meetings, meetings.mayHaveBye);
  const fresh = { ...legal, canMeet: (a: number, b: number) => legal.canMeet(a, b) && !recentOf(a, b) };

  const withoutRematch = new MaximumMatching(fresh);
  if (withoutRematch.deficiency === 0) return withoutRematch;
  requireCompletion(round, ranked, meetings);
  for (const { higher, lower } of unavoidable(legal, recentOf, [...recent.values()]))
    recent.delete(higher * size + lower);
  return new MaximumMatching(fresh);
}

/**
 * Returns a test of who may have the bye. Under `'fewest-byes'` this rule outranks avoiding a rematch, so only
 * forbidden pairs can send the bye to a player who has had more byes than another.
 */
function byeTest(
  ranked: readonly PlayerHistory[],
  graph: ImplicitGraph,
  { byeTo }: KeizerRules,
): Meetings['mayHaveBye'] {
  if (byeTo !== 'fewest-byes' || ranked.length % 2 === 0) return () => true;
  const byes = ranked.map(({ entries }) => entries.filter(({ kind }) => kind === 'pairing-bye').length);
  const completesRound = (most: number): boolean =>
    new MaximumMatching(withBye(graph, (place) => byes[place]! <= most)).deficiency === 0;
  const fewest = [...new Set(byes)].sort((a, b) => a - b).find(completesRound) ?? Infinity;
  return (place) => byes[place]! <= fewest;
}

function byeCandidates(ranked: readonly PlayerHistory[], { byeTo }: KeizerRules): number[] {
  const missed = ranked.map(({ entries }) =>
    byeTo === 'fewest-missed' ? entries.filter(({ played }) => !played).length : 0,
  );
  return [...ranked.keys()].sort((a, b) => missed[a]! - missed[b]! || b - a);
}

/**
 * White goes to the player who has had it less often, then to the one who had Black when they last met, then to the
 * lower-ranked.
 */
function withColors(higher: PlayerHistory, lower: PlayerHistory): Pairing {
  const whites = ({ entries }: PlayerHistory): number =>
    entries.filter(({ played, color }) => played && color === 'white').length;
  const last = higher.entries.findLast(({ played, opponent }) => played && opponent === lower);
  const lead = whites(higher) - whites(lower);
  const higherHasWhite = lead === 0 ? last?.color === 'black' : lead < 0;
  return higherHasWhite ? { white: higher.id, black: lower.id } : { white: lower.id, black: higher.id };
}

function pairKeizer({ history, round, players, forbidden, avoided }: RoundToPair, rules: KeizerRules): PairingResult {
  const { lines } = keizerRanking(history, rules, 'pairingAdjustment');
  const present = new Set(players);
  const ranked = lines.map(({ player }) => player).filter((player) => present.delete(player));
  // A caller may ask for someone whom the ranking has removed.
  ranked.push(...present);
  const graph = meetingGraph(ranked, forbidden);
  const unforbidden = { ...graph, canMeet: (a: number, b: number) => !graph.isForbidden(a, b) };
  const legal = { ...unforbidden, mayHaveBye: byeTest(ranked, unforbidden, rules) };

  // `maxScoreGap` is measured in Keizer scores, to which `pairAvoiding` adds the adjustments.
  const scores = new Map(lines.map(({ player, score }) => [player, score]));
  const withKeizerScores = ranked.map((player) => ({ ...player, score: scores.get(player) ?? 0, virtualPoints: 0 }));
  return pairAvoiding(withKeizerScores, avoided, legal, (meetings) => {
    const allowed = allowedPairings(ranked, meetings, round, rules);
    const { pairs, bye } = nearestFirst(ranked.length, allowed, byeCandidates(ranked, rules));
    return {
      pairings: pairs.map(([higher, lower]) => withColors(ranked[higher]!, ranked[lower]!)),
      byes: bye === undefined ? [] : [{ player: ranked[bye]!.id }],
    };
  });
}

/** Creates the system with exactly these options, without adding today's defaults. */
function keizerSystem(given: KeizerOptions): PairingSystem {
  const rules = keizerRules(given);
  const system: PairingSystem = (players, games, context) => pairKeizer(readRound(players, games, context), rules);
  system.traits = {
    id: 'keizer',
    options: given,
    restore: (saved) => keizerSystem(checkKeizerOptions(saved)),
    avoids: true,
    keepsRules: true,
    ownScore: true,
    byesAreAbsences: true,
    overrules: ['rematch', 'second-bye', 'three-colors-running', 'color-difference'],
    ranking: (history) =>
      keizerRanking(history, rules).lines.map(({ player, score }, place) => ({ player: player.id, score, place })),
  };
  return system;
}

/**
 * The Keizer system, for clubs where people miss evenings. It brings its own ranking, in which a win earns the value of
 * the opponent's place, and pairs neighbours in that ranking.
 */
export function createKeizer(options: KeizerOptions = {}): PairingSystem {
  const given = checkKeizerOptions(options);
  return keizerSystem({ ...given, byeTo: given.byeTo ?? 'fewest-byes' });
}
