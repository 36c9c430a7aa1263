// Implements `relax` for every Swiss system. If a round has no legal pairing, this turns "break as few rules as
// possible" into a restriction on who may meet whom, as `avoid.ts` does for avoided pairs. The system then pairs by its
// own rules.
import type { Breach, PlayerHistory, SystemPairing } from '../../core/index.js';
import { MaximumMatching, Optima, type ImplicitGraph } from '../../matching/index.js';
import type { RoundToPair } from '../context.js';
import { boardsIn, fewestInside, meetingsOf, pairAvoiding, type Objective, type Board } from './avoid.js';
import { colorPreference } from './colors.js';
import { requireCompletion } from './completion.js';
import {
  asClans,
  pairingScore,
  placesOfGroups,
  sameGroupTest,
  withBye,
  type AbsoluteCriteria,
  type Meetings,
  type Places,
} from './meetings.js';

/** What a system tells `pairOrRelax` about a round. The place after the last player is the bye. */
export interface SwissRules {
  /** The players to be paired. */
  readonly players: readonly PlayerHistory[];
  /** The system's absolute criteria: its `meetingGraph`, and who may have the bye. */
  readonly legal: AbsoluteCriteria;
  /**
   * The order in which players are offered the bye, if the system settles it first. Otherwise the lowest score gets it.
   */
  readonly byeOrder?: () => Places;
  /** The system pairs neighbours in the order of `players`, and not by scoregroups. */
  readonly pairsNeighbours?: true;
  /** Among pairings with equally many rematches, prefer a second meeting to a third, however recent the first was. */
  readonly avoidsThirdMeetings?: true;
}

/** Two places that have met, how often, and the latest round in which they did. */
interface Rematch {
  readonly board: Board;
  readonly meetings: number;
  readonly round: number;
}

const isComplete = (graph: ImplicitGraph): boolean => new MaximumMatching(graph).deficiency === 0;

function keepBest(optima: Optima, { keyOf, cost }: Objective): number {
  optima.groupBy(keyOf);
  return optima.minimise(cost);
}

/** Allows every pair and bye except the forbidden pairs, which are never relaxed. */
function unbanned(players: readonly PlayerHistory[], forbidden: RoundToPair['forbidden']): Meetings {
  const { length: size } = players;
  const groups = placesOfGroups(players, forbidden);
  const isBanned = sameGroupTest(size, groups);
  return { size, canMeet: (a, b) => !isBanned(a, b), mayHaveBye: () => true, clanOf: asClans(size, groups), groups };
}

/** The games that the round could repeat. */
class Rematches {
  private readonly byBoard = new Map<number, Rematch>();

  constructor(
    private readonly size: number,
    rematches: Iterable<Rematch>,
  ) {
    for (const { board, meetings, round } of rematches) {
      const key = board[0] * size + board[1];
      this.byBoard.set(key, { board, meetings: meetings + (this.byBoard.get(key)?.meetings ?? 0), round });
    }
  }

  static among(players: readonly PlayerHistory[]): Rematches {
    const places = new Map<string | undefined, number>(players.map(({ id }, place) => [id, place]));
    const games = players.flatMap(({ entries }, place) =>
      entries.flatMap(({ played, opponent, round }): Rematch[] => {
        const other = places.get(opponent?.id) ?? -1;
        return played && other > place ? [{ board: [place, other], meetings: 1, round }] : [];
      }),
    );
    return new Rematches(players.length, games);
  }

  between(a: number, b: number): Rematch | undefined {
    return Math.max(a, b) < this.size ? this.byBoard.get(Math.min(a, b) * this.size + Math.max(a, b)) : undefined;
  }

  filter(test: (rematch: Rematch) => boolean): Rematches {
    return new Rematches(this.size, [...this.byBoard.values()].filter(test));
  }

  /**
   * Minimises the number of these rematches. Players who are in none of them share a key, which keeps the search small.
   */
  fewest(): Objective {
    const places = new Set([...this.byBoard.values()].flatMap(({ board }) => board));
    return { keyOf: (place) => (places.has(place) ? place : ''), cost: (a, b) => Number(!!this.between(a, b)) };
  }

  /**
   * Minimises the rematches of the pairs who have met most often, then of those who have met next most often, and so
   * on.
   */
  rarest(): Objective[] {
    const counts = new Set([...this.byBoard.values()].map(({ meetings }) => meetings));
    const mostFirst = [...counts].sort((a, b) => b - a);
    return mostFirst.slice(0, -1).map((count) => this.filter(({ meetings }) => meetings === count).fewest());
  }

  /** Minimises the repeats of games from the latest round, then of those from the round before, and so on. */
  oldest(): Objective[] {
    const rounds = new Set([...this.byBoard.values()].map(({ round }) => round));
    const latestFirst = [...rounds].sort((a, b) => b - a);
    return latestFirst.slice(0, -1).map((round) => this.filter((rematch) => rematch.round === round).fewest());
  }
}

/** The pairs that `open` allows, without any of `all` the rematches except the `allowed` ones. */
const withOnly = (open: Meetings, all: Rematches, allowed?: Rematches): Meetings => ({
  ...open,
  canMeet: (a, b) => open.canMeet(a, b) && (!all.between(a, b) || !!allowed?.between(a, b)),
});

const graphOf = (meetings: Meetings): ImplicitGraph => withBye(meetings, meetings.mayHaveBye);

/**
 * Returns a set of rematches that contains those of every pairing with the fewest rematches.
 *
 * Minimising over all the rematches of a large field would be slow. Usually only the rematches of stranded players, who
 * cannot be paired without one, are of any help. That is certain if allowing all other rematches at no cost does not
 * reduce the number of theirs that are needed.
 */
function usefulRematches(open: Meetings, all: Rematches): Rematches {
  const oddSets = new MaximumMatching(graphOf(withOnly(open, all))).obstacle().groups;
  oddSets.sort((a, b) => b.length - a.length);
  // An odd set with over half the field is just everybody else.
  if (oddSets[0] && 2 * oddSets[0].length > open.size) oddSets.shift();
  const stranded = new Set(oddSets.flat());
  const theirs = all.filter(({ board }) => board.some((place) => stranded.has(place)));
  const fewestIn = (meetings: Meetings): number => {
    const optima = Optima.ofClans(graphOf(meetings));
    return optima ? keepBest(optima, theirs.fewest()) : Infinity;
  };
  return fewestIn(withOnly(open, all, theirs)) === fewestIn(open) ? theirs : all;
}

/** The objective of giving the bye to the place with the lowest `costOf`. */
function byeObjective(size: number, costOf: (place: number) => number): Objective {
  return {
    keyOf: (place) => (place === size ? 'bye' : costOf(place)),
    cost: (a, b) => (b === size && a < size ? costOf(a) : 0),
  };
}

/** The objectives that define "as few rules broken as possible", from the most serious breach down. */
function leastBreaches({ players, legal, avoidsThirdMeetings }: SwissRules, rematches: Rematches): Objective[] {
  const { size, mayHaveBye, colorLimits } = legal;
  const byes = players.map(({ entries }) => entries.filter(({ kind }) => kind === 'pairing-bye').length);
  return [
    rematches.fewest(),
    ...(avoidsThirdMeetings ? rematches.rarest() : []),
    ...rematches.oldest(),
    byeObjective(size, (place) => Number(!mayHaveBye(place))),
    {
      keyOf: (place) => (place === size ? '' : colorLimits.keyOf(place)),
      cost: (a, b) => Number(b < size && colorLimits.clash(a, b)),
    },
    // Nobody gets a third bye where a second would do.
    byeObjective(size, (place) => Math.max(0, byes[place]! - 1)),
  ];
}

/**
 * The bye goes to the lowest score. Then, for each score from the top, as few players as possible float below it, and
 * those who do have the lowest scores possible.
 */
function closestScores(players: readonly PlayerHistory[]): Objective[] {
  const { length: size } = players;
  const scores = players.map(pairingScore);
  const ascending = [...new Set(scores)].sort((a, b) => a - b);
  const levelOfScore = new Map(ascending.map((score, level) => [score, level]));
  const levelOf = (place: number): number => levelOfScore.get(scores[place]!) ?? -1;
  const floaters = [...ascending.keys()].reverse().flatMap((level): Objective[] => {
    const keyOf = (place: number): number => Math.max(levelOf(place), level - 1);
    const floats = (a: number, b: number): boolean => levelOf(a) >= level !== levelOf(b) >= level;
    return [
      { keyOf, cost: (a, b) => Number(floats(a, b)) },
      { keyOf, cost: (a, b) => (floats(a, b) ? Math.max(levelOf(a), levelOf(b)) - level : 0) },
    ];
  });
  return [byeObjective(size, levelOf), ...floaters];
}

/** Minimises the boards on which both players are due the same colour. */
function bestColors(players: readonly PlayerHistory[]): Objective {
  const due = players.map((player) => colorPreference(player).color);
  return { keyOf: (place) => due[place] ?? '', cost: (a, b) => Number(due[a] !== undefined && due[a] === due[b]) };
}

/**
 * Picks the pairing in `optima` that suits the system best. A restriction on who may meet cannot express "any one of
 * these rematches, but only one", so this pairing serves as the guide wherever there is such a choice.
 */
function guidePairing(optima: Optima, rules: SwissRules, avoided: RoundToPair['avoided']): Board[] {
  const { players, byeOrder, pairsNeighbours } = rules;
  const { length: size } = players;
  const apart = (groups: typeof avoided): Objective => {
    const ids = groups.map((group) => group.players);
    return fewestInside(size + 1, placesOfGroups(players, ids));
  };
  keepBest(optima, apart(avoided.filter(({ maxScoreGap }) => maxScoreGap === undefined)));
  const bye = size % 2 === 1 ? byeOrder?.().find((place) => optima.admits(place, size)) : undefined;
  if (bye !== undefined)
    keepBest(
      optima,
      byeObjective(size, (place) => Number(place !== bye)),
    );
  const objectives = pairsNeighbours
    ? [apart(avoided)]
    : [...closestScores(players), apart(avoided), bestColors(players)];
  for (const objective of objectives) keepBest(optima, objective);
  const seated = new Set<number>();
  return [...players.keys()].flatMap((place): Board[] => {
    if (seated.has(place)) return [];
    const opponent = optima.takeFirst(place);
    seated.add(opponent);
    return [[place, opponent]];
  });
}

function breachesOf(boards: readonly Board[], { players, legal }: SwissRules, rematches: Rematches): Breach[] {
  return boards.flatMap(([a, b]): Breach[] => {
    const ids = [a, b].flatMap((place) => players[place]?.id ?? []);
    if (b === legal.size) return legal.mayHaveBye(a) ? [] : [{ rule: 'second-bye', players: ids }];
    const breaches: Breach[] = [];
    if (rematches.between(a, b)) breaches.push({ rule: 'rematch', players: ids });
    if (legal.colorLimits.clash(a, b)) breaches.push({ rule: 'colors', players: ids });
    return breaches;
  });
}

/**
 * Calls a system's `pair` with avoided pairs kept apart. If there is no legal pairing and the round may be relaxed,
 * `pair` gets restrictions under which every complete pairing breaks as few rules as possible. `isRelaxed` is then
 * true, and `pair` must rely on `meetings` alone to know who may meet.
 */
export function pairOrRelax<Result extends SystemPairing>(
  { round, forbidden, avoided, relax }: RoundToPair,
  rules: SwissRules,
  pair: (meetings: Meetings, isRelaxed: boolean) => Result,
): Result {
  const { players, legal } = rules;
  if (!relax || isComplete(graphOf(legal))) return pairAvoiding(players, avoided, legal, (it) => pair(it, false));

  const open = unbanned(players, forbidden);
  requireCompletion(round, players, open);
  const all = Rematches.among(players);
  const useful = usefulRematches(open, all);
  const allowed = withOnly(open, all, useful);
  const leastBreaking = (): Optima => {
    const optima = Optima.ofClans(graphOf(allowed))!;
    for (const objective of leastBreaches(rules, useful)) keepBest(optima, objective);
    return optima;
  };
  const limits = meetingsOf(allowed, leastBreaking(), [], () => guidePairing(leastBreaking(), rules, avoided));
  const result = pairAvoiding(players, avoided, limits, (it) => pair(it, true));
  return { ...result, breaches: breachesOf(boardsIn(players, result), rules, all) };
}
