// Article 3 of the Double-Swiss (C.04.5) and Swiss Team (C.04.6) systems, which is numbered alike in both: the
// upfloaters (3.5), the pairing of a bracket (3.6) and the round (3.3). The random Swiss uses it too.
import type { Color, PlayerHistory } from '../core/index.js';
import { firstLeaders, MaximumMatching, Optima, subgraph, type ImplicitGraph } from '../matching/index.js';
import type { RoundToPair } from './context.js';
import { inBoardOrder, type Seated, type SwissRound } from './swiss/boards.js';
import { requireCompletion, takeBye } from './swiss/completion.js';
import { firstUpfloaters, floatedLastRound } from './swiss/floats.js';
import { meetingGraph, pairingScore } from './swiss/meetings.js';
import { pairOrRelax } from './swiss/relax.js';

/** The participants of a round. Each is identified by their index in order of tournament pairing number (TPN). */
interface Participants {
  /** [C1] and the forbidden pairs. */
  readonly graph: ImplicitGraph;
  /** With virtual points. */
  readonly scores: readonly number[];
  /**
   * Whether each participant floated in the previous round. All are false in the rounds where that no longer counts.
   */
  readonly floated: readonly boolean[];
  /** For each colour criterion, in order of priority, each participant's preference as that criterion counts it. */
  readonly preferencesByCriterion: readonly (readonly (Color | undefined)[])[];
}

/**
 * The participants still to be paired: the top-scoregroup, what is left of the following one, and the rest. Each list
 * has the best upfloaters first: by score, then those who did not float, then by TPN.
 */
type Zones = readonly [residents: readonly number[], following: readonly number[], rest: readonly number[]];

const without = (places: readonly number[], drawn: readonly number[]): number[] =>
  places.filter((place) => !drawn.includes(place));

/**
 * A shortcut for the usual case. An even scoregroup takes no upfloater, and an odd one takes the best who can meet any
 * of its members. No set could be better, so this one is returned if it lets the round be completed and meets [C6].
 */
function obviousSet({ graph }: Participants, [residents, following, rest]: Zones): number[] | undefined {
  const toMakeEven = (group: readonly number[], lower: readonly number[]): number[] => {
    const first =
      group.length % 2 === 0 ? undefined : lower.find((place) => group.some((member) => graph.canMeet(member, place)));
    return first === undefined ? [] : [first];
  };
  const canBePaired = (...places: (readonly number[])[]): boolean =>
    new MaximumMatching(subgraph(graph, places.flat())).deficiency === 0;

  const upfloaters = toMakeEven(residents, [...following, ...rest]);
  if (!canBePaired(residents, upfloaters)) return undefined;
  if (upfloaters.length === 0) return canBePaired(following, rest) ? [] : undefined;
  const next = without(following, upfloaters);
  const lower = without(rest, upfloaters);
  const nextUpfloaters = toMakeEven(next, lower);
  return canBePaired(next, nextUpfloaters) && canBePaired(without(lower, nextUpfloaters)) ? upfloaters : undefined;
}

/** Finds the best set of upfloaters by searching the complete pairings ([C3]) of all remaining participants. */
function bestSet({ graph, scores, floated }: Participants, zones: Zones): number[] {
  const members = zones.flat().sort((a, b) => scores[b]! - scores[a]! || a - b); // 3.5.3
  const optima = Optima.ofClans(subgraph(graph, members))!;
  const [residents, following] = zones;
  const zoneOf = (vertex: number): number =>
    Number(vertex >= residents.length) + Number(vertex >= residents.length + following.length);

  // [C4], [C5] and 3.5.4
  const set = firstUpfloaters(
    optima,
    members.map((place) => scores[place]!),
    (minimiseSum) => {
      // [C6] is met if the following scoregroup needs at most one upfloater. If no set meets it, it has no effect.
      optima.groupBy(zoneOf);
      optima.attempt(() => optima.minimise((a, b) => Number(zoneOf(a) === 1 && zoneOf(b) === 2)) <= 1);
      minimiseSum((vertex) => Number(floated[members[vertex]!])); // [C7]
    },
  );
  return set.map((vertex) => members[vertex]!);
}

/** 3.5: the first set of upfloaters that is best on [C4] to [C7]. Those in `zones` must have a complete pairing. */
const selectUpfloaters = (field: Participants, zones: Zones): number[] =>
  obviousSet(field, zones) ?? bestSet(field, zones);

/** 3.6.4: the first pairing of `bracket`, which is in order of TPN, among those that are best on [C8] to [C10]. */
function pairBracket(
  { graph, scores, floated, preferencesByCriterion }: Participants,
  bracket: readonly number[],
  residentScore: number,
): [top: number, bottom: number][] {
  const optima = Optima.ofClans(subgraph(graph, bracket))!;

  // [C8] and [C9]. Article 4 denies a preference only where both teams have it, and a strong one only to grant another.
  for (const preferences of preferencesByCriterion) {
    const preferenceOf = (vertex: number): string => preferences[bracket[vertex]!] ?? '';
    optima.groupBy(preferenceOf);
    optima.minimise((a, b) => Number(preferenceOf(a) !== '' && preferenceOf(a) === preferenceOf(b)));
  }

  // [C10], which is [C8] in C.04.5. By [C4] no two upfloaters meet, so an upfloater's opponent is a resident.
  const roles = bracket.map((place) => {
    if (scores[place] !== residentScore) return 'upfloater';
    return floated[place] ? 'floated' : '';
  });
  optima.groupBy((vertex) => roles[vertex]!);
  optima.minimise((a, b) => Number(roles[a] !== '' && roles[b] !== '' && roles[a] !== roles[b]));

  // 3.6.2 and 3.6.3: an identifier lists the top members, and then their opponents.
  const tops = firstLeaders(optima, 0, bracket.length, bracket.length / 2);
  return tops.map((top) => [bracket[top]!, bracket[optima.takeFirst(top)]!]);
}

/** Where C.04.5 and C.04.6 differ. Participants are known by their place in the round's `players`. */
interface TopScoregroupRules {
  /** The number of final rounds in which earlier floats no longer count. */
  readonly roundsFreeToFloat: number;
  readonly preferencesByCriterion: Participants['preferencesByCriterion'];
  /** Article 4: allocates the colours of a pair. */
  readonly seatPair: (a: number, b: number) => Seated;
}

/** [C2], which unlike C.04.1 4 goes by the kind of an unplayed round and not by its points. */
const mayHaveBye = ({ entries }: PlayerHistory): boolean =>
  !entries.some(({ kind }) => kind === 'pairing-bye' || kind === 'forfeit-win' || kind === 'full-bye');

/** 3.4.2 to 3.4.4: the lowest score, then the most matches played, then the largest TPN. */
function byeCandidates(players: readonly PlayerHistory[], scores: readonly number[]): number[] {
  const matches = players.map(({ entries }) => entries.reduce((count, { played }) => count + Number(played), 0));
  return [...players.keys()].sort((a, b) => scores[a]! - scores[b]! || matches[b]! - matches[a]! || b - a);
}

/** 3.3.2: the top-scoregroup and its upfloaters are paired, over and over. */
function pairScoregroups(field: Participants, bye: number | undefined): [number, number][] {
  const { scores, floated } = field;
  const levels = [...new Set(scores)].sort((a, b) => b - a);
  let unpaired = [...scores.keys()]
    .filter((place) => place !== bye)
    .sort((a, b) => scores[b]! - scores[a]! || Number(floated[a]) - Number(floated[b]) || a - b);
  return levels.flatMap((score, level) => {
    const residents = unpaired.filter((place) => scores[place] === score);
    if (residents.length === 0) return [];
    const lower = unpaired.slice(residents.length);
    const following = lower.filter((place) => scores[place] === levels[level + 1]);
    const upfloaters = new Set(selectUpfloaters(field, [residents, following, lower.slice(following.length)]));
    unpaired = lower.filter((place) => !upfloaters.has(place));
    const bracket = [...residents, ...upfloaters].sort((a, b) => a - b);
    return pairBracket(field, bracket, score);
  });
}

/** 3.3: the bye, then each top-scoregroup in turn. */
export function pairByTopScoregroups(
  input: RoundToPair,
  { roundsFreeToFloat, preferencesByCriterion, seatPair }: TopScoregroupRules,
): SwissRound {
  const { history, round, players, forbidden } = input;
  const floatsCount = round <= history.totalRounds - roundsFreeToFloat;
  const scores = players.map(pairingScore);
  const floated = players.map((player) => floatsCount && floatedLastRound(player));
  const legal = { ...meetingGraph(players, forbidden), mayHaveBye: (place: number) => mayHaveBye(players[place]!) };
  const byeOrder = (): number[] => byeCandidates(players, scores);
  return pairOrRelax(input, { players, legal, byeOrder }, (graph) => {
    const bye = takeBye(requireCompletion(round, players, graph), graph, byeOrder());
    const pairs = pairScoregroups({ graph, scores, floated, preferencesByCriterion }, bye).map(([a, b]) =>
      seatPair(a, b),
    );
    return inBoardOrder(pairs, bye === undefined ? undefined : players[bye]);
  });
}
