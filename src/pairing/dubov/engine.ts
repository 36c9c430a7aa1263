// The Dubov system, C.04.4.1: the two subgroups of a bracket, their pairing, and the round.
import type { PairingSystem } from '../../core/index.js';
import { firstLeaders, MaximumMatching, Optima } from '../../matching/index.js';
import type { RoundToPair } from '../context.js';
import { allocateColors, pairLegally, type Pair, type UnpairedPlayers } from '../dubov-and-burstein.js';
import { inBoardOrder, swissSystem, type SwissRound } from '../swiss/boards.js';
import { byAro, byPairingNumber, byRank, dubovPlayers, type DubovPlayer } from './players.js';
import { Upfloaters } from './upfloaters.js';

type Subgroup = readonly DubovPlayer[];

/** 4.3.3: reorders a list from its middle outwards. Of two players equally near the middle, the higher comes first. */
function middleOutwards(list: Subgroup): Subgroup {
  const distance = (index: number): number => Math.abs(2 * index - (list.length - 1));
  return [...list.keys()].sort((a, b) => distance(a) - distance(b) || a - b).map((index) => list[index]!);
}

/** 3.2.3, with each subgroup in the order of 4.3.2. */
function initialSubgroups(bracket: Subgroup): [Subgroup, Subgroup] {
  const players = bracket.toSorted(byPairingNumber);
  const half = players.length / 2;
  if (players.every(({ games }) => games === 0)) return [players.slice(0, half), players.slice(half)];
  const seekers = players.filter(({ color }) => color === 'white');
  return [seekers.sort(byAro), players.filter(({ color }) => color === 'black')];
}

/**
 * 3.2.4: chooses the players who shift to the other subgroup. It minimises the pairs inside `smaller`, then takes the
 * first set of shifters from `smaller`, then the first set from `larger`. Where two players of one subgroup meet, the
 * one who is listed first shifts.
 */
function shiftersOf(field: UnpairedPlayers<DubovPlayer>, smaller: Subgroup, larger: Subgroup): Subgroup {
  const members = [...smaller, ...larger];
  const optima = Optima.ofClans(field.graphOf(members))!;
  optima.groupBy((vertex) => Number(vertex < smaller.length));
  const unavoidable = optima.minimise((_, later) => Number(later < smaller.length));
  const surplus = (larger.length - smaller.length) / 2;
  return [
    ...firstLeaders(optima, 0, smaller.length, unavoidable),
    ...firstLeaders(optima, smaller.length, members.length, unavoidable + surplus),
  ].map((vertex) => members[vertex]!);
}

/** 3.2.3 and 3.2.4: G1 and G2, of equal size, such that each player of one can meet a player of the other. */
function subgroups(field: UnpairedPlayers<DubovPlayer>, bracket: Subgroup): [Subgroup, Subgroup] {
  const [g1, g2] = initialSubgroups(bracket);
  const smaller = middleOutwards(g1.length <= g2.length ? g1 : g2);
  const larger = middleOutwards(g1.length <= g2.length ? g2 : g1);
  const shifters = new Set(shiftersOf(field, smaller, larger));
  const recomposed = (own: Subgroup, other: Subgroup): Subgroup => [
    ...own.filter((entrant) => !shifters.has(entrant)),
    ...other.filter((entrant) => shifters.has(entrant)),
  ];
  return [recomposed(g1, g2), recomposed(g2, g1)];
}

/**
 * 3.2.3 to 3.2.6. In the first legal transposition, each player of S1 in turn meets the first player of G2 with whom
 * the rest can still be paired.
 */
function pairBracket(field: UnpairedPlayers<DubovPlayer>, bracket: readonly DubovPlayer[]): Pair<DubovPlayer>[] {
  const [g1, g2] = subgroups(field, bracket);
  const s1 = g1.toSorted(byAro);
  const members = [...s1, ...g2.toSorted(byPairingNumber)];
  const inG1 = new Set(g1);
  const matching = new MaximumMatching(field.graphOf(members, { campOf: (entrant) => (inG1.has(entrant) ? 1 : 2) }));
  const waiting = g2.map((_, index) => s1.length + index);
  return s1.map((entrant, vertex) => {
    const first = waiting.findIndex((other) => matching.takePair(vertex, other));
    return [entrant, members[waiting.splice(first, 1)[0]!]!];
  });
}

/** 1.9.2. */
function pairRound(round: RoundToPair): SwissRound {
  const entrants = dubovPlayers(round);
  return pairLegally(round, entrants, byPairingNumber, (field, bye) => {
    const upfloaters = new Upfloaters(field, entrants);
    const pairs = field.scoregroups().flatMap((scoregroup) => {
      const residents = scoregroup.filter(field.has);
      return residents.length > 0 ? pairBracket(field, upfloaters.takeBracket(residents)) : [];
    });
    return inBoardOrder(allocateColors(pairs, byRank, round), bye);
  });
}

/**
 * FIDE's Dubov system (C.04.4.1, February 2026), which evens out the average rating of the opponents within each
 * scoregroup. Give every player a rating, if only a provisional one: a player without one counts as rated 0.
 *
 * @throws TournamentError `no-legal-pairing` if the round cannot be completed.
 */
export const dubov: PairingSystem = /* @__PURE__ */ swissSystem({ id: 'dubov' }, pairRound);
