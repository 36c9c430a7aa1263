// The rules that Dubov and Burstein share: the absolute criteria, the bye (3.1) and the colours (article 5).
import { COLORS, type Color, type PlayerHistory } from '../core/index.js';
import { MaximumMatching, Optima, type ImplicitGraph } from '../matching/index.js';
import type { RoundToPair } from './context.js';
import { seat, type Seated, type SwissRound } from './swiss/boards.js';
import { ABSOLUTE, colorAllocator, colorPreference, type ColorRule, type ColorSeeker } from './swiss/colors.js';
import { requireCompletion, takeBye } from './swiss/completion.js';
import { byeTest, meetingGraph, pairingScore, type Meetings } from './swiss/meetings.js';
import { pairOrRelax } from './swiss/relax.js';

/** A player to be paired, with the facts that both systems need. */
export interface PlayerToPair extends ColorSeeker {
  /** The player's index among those to be paired, who are in order of pairing number. */
  readonly place: number;
  /** The score, including virtual points. */
  readonly score: number;
  /** How many games the player has played over the board. */
  readonly games: number;
}

export type Pair<T> = readonly [T, T];

export function playerToPair(player: PlayerHistory, place: number): PlayerToPair {
  const { color, strength, difference, last } = colorPreference(player);
  const games = player.entries.filter(({ played }) => played).length;
  return { history: player, place, score: pairingScore(player), games, color, strength, difference, last };
}

/** Restrictions on who may meet, in addition to the absolute criteria. */
export interface Limits<T> {
  /** Two players who are both in camp 1, or both in camp 2, cannot meet. A player in camp 0 can meet any camp. */
  readonly campOf?: (entrant: T) => number;
  /** The number of extra vertices after the players. A player who is matched with such an exit stays unpaired. */
  readonly exits?: number;
  /** Whether a player may be matched with an exit. By default anyone may. */
  readonly mayLeave?: (entrant: T) => boolean;
}

const EXIT_CAMP = 3;
/** A base larger than any clan number, for packing several of them into one key. */
const KEY_BASE = 1024;

const mustHave = ({ color, strength }: PlayerToPair): Color | undefined => (strength === ABSOLUTE ? color : undefined);

/** The players not yet paired. They can always be paired completely (C4). */
export class UnpairedPlayers<T extends PlayerToPair> {
  constructor(
    private readonly entrants: readonly T[],
    private readonly graph: Meetings,
    private readonly completion: MaximumMatching,
    /** Whether the round is relaxed, so that two players who must have the same colour may be able to meet. */
    private readonly isRelaxed: boolean,
  ) {}

  /** Whether the player is still to be paired. */
  readonly has = ({ place }: T): boolean => this.completion.has(place);

  /** The players still to be paired, by descending score and then by pairing number. */
  scoregroups(): T[][] {
    const groups = new Map<number, T[]>();
    for (const entrant of this.entrants.filter(this.has)) {
      if (!groups.get(entrant.score)?.push(entrant)) groups.set(entrant.score, [entrant]);
    }
    return [...groups].sort(([a], [b]) => b - a).map(([, group]) => group);
  }

  /** C1, C3 and the forbidden pairs. */
  canMeet(a: T, b: T): boolean {
    return this.graph.canMeet(a.place, b.place);
  }

  /** Removes `players`, unless the others could then not be paired (C4). Returns whether it removed them. */
  take(players: readonly T[]): boolean {
    return this.completion.takeAll(players.map(({ place }) => place));
  }

  /** Whether the others could be paired without `players` (C4). */
  canPairWithout(players: readonly T[]): boolean {
    if (!this.take(players)) return false;
    for (const { place } of players) this.completion.add(place);
    return true;
  }

  /** The graph of the pairs that are allowed among `members`. Its vertices are indexes into that list. */
  graphOf(members: readonly T[], { campOf, exits = 0, mayLeave }: Limits<T> = {}): Required<ImplicitGraph> {
    const { canMeet, clanOf } = this.graph;
    const places = members.map(({ place }) => place);
    const camps = new Uint8Array(members.length + exits).fill(EXIT_CAMP);
    members.forEach((member, vertex) => (camps[vertex] = campOf?.(member) ?? 0));
    const leavers = exits > 0 ? members.map((member) => mayLeave?.(member) ?? true) : [];
    return {
      size: camps.length,
      canMeet: (a, b) => {
        if (camps[a] !== 0 && camps[a] === camps[b]) return false;
        return Math.max(a, b) < places.length ? canMeet(places[a]!, places[b]!) : leavers[Math.min(a, b)]!;
      },
      clanOf: (vertex) => camps[vertex]! || (clanOf(places[vertex]!) && clanOf(places[vertex]!) + EXIT_CAMP),
    };
  }

  /** The complete pairings of `graphOf(members)`, for the criteria to narrow down, or `undefined` if there are none. */
  optimaOf(members: readonly T[], limits?: Limits<T>): Optima | undefined {
    const { size, canMeet, clanOf } = this.graphOf(members, limits);
    // Vertices of one clan never meet, nor do two players who must have the same colour. Declaring this changes no
    // result, and makes the search faster.
    const colorOf = (vertex: number): Color | undefined =>
      this.isRelaxed ? undefined : members[vertex] && mustHave(members[vertex]);
    const mayLeave = (vertex: number): boolean =>
      vertex < members.length && size > members.length && canMeet(vertex, size - 1);
    const ownClan = (vertex: number): number => (members[vertex] ? this.graph.clanOf(members[vertex].place) : 0);
    const marks = [clanOf, ownClan, (vertex: number) => COLORS.indexOf(colorOf(vertex)!) + 1];
    return Optima.of({
      size,
      canMeet,
      keyOf: (vertex) => marks.reduce((key, markOf) => key * KEY_BASE + markOf(vertex), Number(mayLeave(vertex))),
      groupsMeet: (a, b) =>
        b < members.length ? !marks.some((markOf) => markOf(a) > 0 && markOf(a) === markOf(b)) : mayLeave(a),
    });
  }

  /** How many of `members` stay unpaired when as many of them as possible are paired with each other. */
  leftOver(members: readonly T[], limits?: Limits<T>): number {
    return new MaximumMatching(this.graphOf(members, limits)).deficiency;
  }
}

/**
 * Allocates the bye (3.1), then calls `pair` to pair the other players under C1 to C3. `byRank` sorts in the order of
 * 3.1.5, highest first. Throws `no-legal-pairing` if the round cannot be completed (1.9.3).
 */
export function pairLegally<T extends PlayerToPair>(
  input: RoundToPair,
  entrants: readonly T[],
  byRank: (a: T, b: T) => number,
  pair: (unpaired: UnpairedPlayers<T>, bye: PlayerHistory | undefined) => SwissRound,
): SwissRound {
  const { history, round, players, forbidden } = input;
  const graph = meetingGraph(players, forbidden, entrants.map(mustHave));
  const legal = { ...graph, mayHaveBye: byeTest(players, history.scoring) };
  const candidates = players.length % 2 === 0 ? [] : entrants;
  const byeOrder = (): number[] =>
    candidates.toSorted((a, b) => a.score - b.score || b.games - a.games || byRank(b, a)).map(({ place }) => place);
  return pairOrRelax(input, { players, legal, byeOrder }, (meetings, isRelaxed) => {
    const completion = requireCompletion(round, players, meetings);
    const bye = takeBye(completion, meetings, byeOrder());
    return pair(
      new UnpairedPlayers(entrants, meetings, completion, isRelaxed),
      bye === undefined ? undefined : players[bye],
    );
  });
}

const COLOR_RULES: readonly ColorRule[] = [
  ['5.2.1', 'first-games'],
  ['5.2.2', 'all-preferences'],
  ['5.2.3', 'stronger-preference'],
  ['5.2.4', 'latest-difference'],
  ['5.2.5', 'higher-preference'],
];

/** Allocates colours by article 5. The two systems differ only in `byRank`, which sorts the higher-ranked first. */
export function allocateColors<T extends PlayerToPair>(
  pairs: readonly Pair<T>[],
  byRank: (a: T, b: T) => number,
  input: RoundToPair,
): Seated[] {
  const allocate = colorAllocator(input, COLOR_RULES);
  return pairs.map(([a, b]) => seat(byRank(a, b) < 0 ? allocate(a, b) : allocate(b, a)));
}
