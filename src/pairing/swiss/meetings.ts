import { type Color, mayHaveBye, type PlayerHistory, POINT_SCALE, type ScoringRules } from '../../core/index.js';
import type { ImplicitGraph } from '../../matching/index.js';

/**
 * A clan is a group in which no two players may meet. Declaring one speeds up a search, unless it is smaller than this.
 */
const MIN_CLAN_SIZE = 16;
const MAX_CLANS = 30;

/** Indexes into a list of players. */
export type Places = readonly number[];

/** Who may meet whom. Vertices are places in the list of players. */
interface MeetingGraph extends Required<ImplicitGraph> {
  /** Groups in which no two players may meet, such as forbidden groups. Like clans, they only make searches faster. */
  readonly groups: readonly Places[];
}

/** All that a system's absolute criteria allow in a round. */
export interface Meetings extends MeetingGraph {
  readonly mayHaveBye: (place: number) => boolean;
}

/** The part of the absolute criteria that is about colours. */
export interface ColorLimits {
  /** Whether one of the two players would have to break a colour limit. The answer may depend only on their keys. */
  readonly clash: (a: number, b: number) => boolean;
  readonly keyOf: (place: number) => number | string;
}

/**
 * Returns a test of whether two places in `players` have met. Only a game that was played counts (C.04.1 2, C.04.2
 * 3.5). It uses one flat array, because a search asks this far more often than anything else.
 */
function rematchTest(players: readonly PlayerHistory[]): (a: number, b: number) => boolean {
  const rounds = players[0]?.entries.length ?? 0;
  const numbers = players.map(({ pairingNumber }) => pairingNumber);
  const opponents = new Int32Array(players.length * rounds);
  let next = 0;
  for (const { entries } of players) {
    for (const { played, opponent } of entries) opponents[next++] = played && opponent ? opponent.pairingNumber : 0;
  }
  return (a, b) => {
    for (let at = a * rounds, end = at + rounds; at < end; at++) if (opponents[at] === numbers[b]) return true;
    return false;
  };
}

/** Points as a whole number of millionths, so that sums and differences are exact. */
export const scaled = (points: number): number => Math.round(points * POINT_SCALE);

/** C.04.7 1.5: the score with this round's virtual points, scaled. */
export const pairingScore = ({ score, virtualPoints, pairingAdjustment }: PlayerHistory): number =>
  scaled(score + virtualPoints + pairingAdjustment);

/** Whether two ascending lists have a number in common. */
function intersect(a: readonly number[], b: readonly number[]): boolean {
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    if (a[i] === b[j]) return true;
    if (a[i]! < b[j]!) i++;
    else j++;
  }
  return false;
}

/** Each group of ids as places in `players`, without those who are not among them. */
export function placesOfGroups(players: readonly PlayerHistory[], groups: readonly (readonly string[])[]): Places[] {
  const places = new Map(groups.length > 0 ? players.map(({ id }, place) => [id, place]) : []);
  return groups.map((ids) => ids.flatMap((id) => places.get(id) ?? []));
}

/** For each of `size` places, the numbers of the groups that it is in, if any. */
export function membershipsOf(size: number, groups: readonly Places[]): (number[] | undefined)[] {
  const memberships = new Array<number[] | undefined>(size).fill(undefined);
  groups.forEach((members, group) => {
    for (const member of members) (memberships[member] ??= []).push(group);
  });
  return memberships;
}

/** Whether two places are in one of the groups together. Memory is linear in the groups' sizes. */
export function sameGroupTest(size: number, groups: readonly Places[]): (a: number, b: number) => boolean {
  const of = membershipsOf(size, groups);
  return (a, b) => of[a] !== undefined && of[b] !== undefined && intersect(of[a], of[b]);
}

/**
 * Numbers the largest of `groups` as clans, and returns each place's clan, or 0. No two players of a group may meet.
 */
export function asClans(size: number, groups: readonly Places[]): (place: number) => number {
  const clans = new Uint8Array(size);
  groups
    .filter((members) => members.length >= MIN_CLAN_SIZE)
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_CLANS)
    .forEach((members, index) => {
      for (const member of members) clans[member] ||= index + 1;
    });
  return (place) => clans[place]!;
}

/**
 * The absolute criteria on a pair: no rematch, no two of a forbidden group and, if `mustHave` is given, no two who
 * must have the same colour.
 */
export function meetingGraph(
  players: readonly PlayerHistory[],
  forbidden: readonly (readonly string[])[],
  mustHave: readonly (Color | undefined)[] = [],
): MeetingGraph & { readonly isForbidden: (a: number, b: number) => boolean; readonly colorLimits: ColorLimits } {
  const groups = placesOfGroups(players, forbidden);
  const needing = { white: [] as number[], black: [] as number[] };
  mustHave.forEach((color, place) => color && needing[color].push(place));
  const needs = players.map((_, place) => (mustHave[place] ? (mustHave[place] === 'white' ? 1 : 2) : 0));
  const isForbidden = sameGroupTest(players.length, groups);
  const isRematch = rematchTest(players);
  return {
    size: players.length,
    canMeet: (a, b) => (needs[a]! & needs[b]!) === 0 && !isForbidden(a, b) && !isRematch(a, b),
    clanOf: asClans(players.length, [...groups, needing.white, needing.black]),
    groups,
    isForbidden,
    colorLimits: { clash: (a, b) => (needs[a]! & needs[b]!) !== 0, keyOf: (place) => needs[place]! },
  };
}

/** All that a system's absolute criteria allow, and which of them are about colours. */
export interface AbsoluteCriteria extends Meetings {
  readonly colorLimits: ColorLimits;
}

/** Returns a test of whether a place in `players` may have the bye (C.04.1 4). */
export function byeTest(players: readonly PlayerHistory[], scoring: ScoringRules): Meetings['mayHaveBye'] {
  const eligible = players.map((player) => players.length % 2 === 1 && mayHaveBye(player, scoring));
  return (place) => eligible[place]!;
}

/** For an odd field, adds the bye as vertex `graph.size`, so that a complete round is a perfect matching. */
export function withBye(graph: ImplicitGraph, mayHaveBye: (vertex: number) => boolean): ImplicitGraph {
  const bye = graph.size;
  if (bye % 2 === 0) return graph;
  return {
    size: bye + 1,
    canMeet: (a, b) => (a === bye ? mayHaveBye(b) : b === bye ? mayHaveBye(a) : graph.canMeet(a, b)),
    clanOf: (vertex) => (vertex === bye ? 0 : (graph.clanOf?.(vertex) ?? 0)),
  };
}
