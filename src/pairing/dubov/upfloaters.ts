import type { Color } from '../../core/index.js';
import type { Limits, UnpairedPlayers } from '../dubov-and-burstein.js';
import { firstUpfloaters } from '../swiss/floats.js';
import { byPairingNumber, byRank, type DubovPlayer } from './players.js';

type Players = readonly DubovPlayer[];

/** Sorts possible upfloaters for a resident who prefers `color`, best first: by C6 to C10, and then by 4.2. */
const byMeritFor =
  (color: Color) =>
  (a: DubovPlayer, b: DubovPlayer): number =>
    b.score - a.score ||
    Number(a.color === color) - Number(b.color === color) ||
    a.upfloatCosts[0] - b.upfloatCosts[0] ||
    a.upfloatCosts[1] - b.upfloatCosts[1] ||
    a.upfloatCosts[2] - b.upfloatCosts[2] ||
    byPairingNumber(a, b);

/**
 * 3.2.2: the first set of upfloaters from `pool` that is best on C5 to C10, or `undefined` if `limits` allow no
 * pairing.
 */
function bestSet(
  field: UnpairedPlayers<DubovPlayer>,
  residents: Players,
  pool: Players,
  limits?: Limits<DubovPlayer>,
): Players | undefined {
  const members = [...residents, ...pool.toSorted(byRank)];
  const optima = field.optimaOf(members, limits);
  if (!optima) return undefined;
  const scores = members.map(({ score }) => score);
  // C5, C6 and 4.2
  const set = firstUpfloaters(optima, scores, (minimiseSum) => {
    optima.groupBy((vertex) => `${vertex < residents.length} ${members[vertex]?.color}`);
    optima.minimise((a, b) => Number(a < residents.length && members[a]!.color === members[b]?.color)); // C7
    // C8, C9, C10
    for (const criterion of [0, 1, 2] as const) minimiseSum((vertex) => members[vertex]!.upfloatCosts[criterion]);
  });
  return set.map((vertex) => members[vertex]!);
}

/** 3.2.1 and 3.2.2: chooses the upfloaters of each scoregroup in turn. */
export class Upfloaters {
  /** The players still to be paired, sorted by `byMeritFor` once for each colour. */
  private readonly queues: Record<Color, DubovPlayer[]>;

  constructor(
    private readonly field: UnpairedPlayers<DubovPlayer>,
    entrants: Players,
  ) {
    this.queues = { white: entrants.toSorted(byMeritFor('white')), black: entrants.toSorted(byMeritFor('black')) };
  }

  /** Removes the highest remaining scoregroup and its upfloaters from the field, and returns them as a bracket. */
  takeBracket(residents: Players): DubovPlayer[] {
    // Try without C4 first. If the best set then satisfies C4 anyway, it is also the best set with C4.
    const tentative = this.bestWithoutC4(residents);
    if (tentative && this.field.take([...residents, ...tentative])) return [...residents, ...tentative];
    const pool = this.queues.white.filter((entrant) => this.isBelow(entrant, residents));
    const bracket = [...residents, ...bestSet(this.field, residents, pool)!];
    this.field.take(bracket);
    return bracket;
  }

  private isBelow(entrant: DubovPlayer, residents: Players): boolean {
    return entrant.score < residents[0]!.score && this.field.has(entrant);
  }

  /** The best set if C4 is ignored. Returns `undefined` unless one upfloater for each unpaired resident is enough. */
  private bestWithoutC4(residents: Players): Players | undefined {
    const needed = this.field.leftOver(residents);
    if (needed === 0) return [];
    const shortlist = this.shortlist(residents, needed);
    if (shortlist.length < needed) return undefined;
    const mayLeave = (entrant: DubovPlayer): boolean => this.isBelow(entrant, residents);
    const campOf = (entrant: DubovPlayer): number => Number(mayLeave(entrant));
    return bestSet(this.field, residents, shortlist, { campOf, exits: shortlist.length - needed, mayLeave });
  }

  /**
   * Lists each resident's best `count` opponents. When there are `count` upfloaters, the other residents cannot take
   * all of those, so no worse opponent is ever needed.
   */
  private shortlist(residents: Players, count: number): DubovPlayer[] {
    const { field, queues } = this;
    for (const color of ['white', 'black'] as const) {
      queues[color] = queues[color].filter((entrant) => this.isBelow(entrant, residents));
    }
    const listed = new Set<DubovPlayer>();
    for (const resident of residents) {
      let found = 0;
      for (const candidate of queues[resident.color]) {
        if (!field.canMeet(resident, candidate)) continue;
        listed.add(candidate);
        if (++found === count) break;
      }
    }
    return [...listed];
  }
}
