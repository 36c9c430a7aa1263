// Sorts a bracket's players into classes. The criteria treat all the players of one class alike.
import type { GroupedGraph } from '../../../matching/index.js';
import type { Bracket } from '../bracket.js';
import { type Float, type PairableField, unplayedRounds } from '../field.js';

/** A stand-in for a player further down, who can meet anybody but cannot have the bye. */
export const ANYBODY = -1;

/**
 * A forbidden group is large if it has at least this many players, and at least `LARGE_SHARE` of the moved-down
 * players, the residents, the following scoregroup or the rest.
 */
const LARGE_GROUP = 16;
const LARGE_SHARE = 1 / 6;
const MAX_GROUPS = 8;

/** Gives each player one bit for each large forbidden group that they are in. Other groups are checked pair by pair. */
function largeGroups({ field, start, end, nextEnd }: Bracket, players: readonly number[]): Map<number, number> {
  const bits = new Map<number, number>();
  if (players.length < LARGE_GROUP) return bits;
  const groups = field.meetings.groups.filter(({ length }) => length >= LARGE_GROUP);
  if (groups.length === 0) return bits;
  const zoneOf = (player: number): number =>
    Number(player >= start) + Number(player >= end) + Number(player >= nextEnd);
  const countByZone = (some: readonly number[]): number[] => {
    const counts = [0, 0, 0, 0];
    for (const player of some) counts[zoneOf(player)]!++;
    return counts;
  };
  const present = new Set(players);
  const sizes = countByZone(players.filter((player) => player !== ANYBODY));
  groups
    .map((group) => group.filter((player) => present.has(player)))
    .filter((group) => countByZone(group).some((n, zone) => n >= Math.max(LARGE_GROUP, sizes[zone]! * LARGE_SHARE)))
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_GROUPS)
    .forEach((group, index) => {
      for (const player of group) bits.set(player, (bits.get(player) ?? 0) | (1 << index));
    });
  return bits;
}

const colorCode = (color: string | undefined): number => (color ? (color === 'white' ? 1 : 2) : 0);
const floatCode = (float: Float): number => (float ? (float === 'down' ? 1 : 2) : 0);

/** A base larger than any count of rounds. */
const ROUNDS = 1024;

const mayHaveBye = ({ entrants, graph, byeScore }: PairableField, player: number): boolean =>
  entrants[player]!.score === byeScore && graph.canMeet(player, entrants.length);

/**
 * Packs every fact that the criteria read about a player into one number, with a digit for each fact. Players below the
 * bracket get negative numbers, made from the few facts that matter for them. Past opponents are not included.
 */
function classOf({ field, start, end, nextEnd }: Bracket, player: number, scores: readonly number[]): number {
  const entrant = field.entrants[player];
  if (!entrant) return player === ANYBODY ? -1 : -2;
  const bye = mayHaveBye(field, player);
  if (player >= end) return -3 - ((colorCode(entrant.mustHave) * 2 + Number(bye)) * 2 + Number(player < nextEnd));
  const { score, difference, color, repeated, floats } = entrant;
  let number = player < start ? scores.indexOf(score) + 1 : 0;
  number = number * ROUNDS + (bye ? unplayedRounds(entrant) + 1 : 0);
  number = number * ROUNDS * 2 + ROUNDS + difference;
  number = (number * 3 + colorCode(color)) * 3 + colorCode(repeated);
  return (number * 3 + floatCode(floats[0])) * 3 + floatCode(floats[1]);
}

/** The graph of the absolute criteria among `players`. Its vertices are indexes into that list. */
export function graphOf(bracket: Bracket, players: readonly number[]): GroupedGraph {
  const { field, movedDown, start } = bracket;
  const { entrants, graph } = field;
  const bits = largeGroups(bracket, players);
  const scores = [...new Set(movedDown.map((player) => entrants[player]!.score))];
  return {
    size: players.length,
    canMeet: (a, b) => players[a] === ANYBODY || players[b] === ANYBODY || graph.canMeet(players[a]!, players[b]!),
    keyOf: (vertex) => {
      const number = classOf(bracket, players[vertex]!, scores);
      return bits.size > 0 ? `${number} ${bits.get(players[vertex]!) ?? 0}` : number;
    },
    groupsMeet: (a, b) => {
      const higher = players[a]!;
      const lower = players[b]!;
      if (!entrants[higher]) return lower === ANYBODY;
      if (!entrants[lower]) return lower === ANYBODY || mayHaveBye(field, higher);
      // Two moved-down players who could meet would have been paired in the bracket that they left.
      if (lower < start || (bits.get(higher) ?? 0) & (bits.get(lower) ?? 0)) return false;
      return !entrants[higher].mustHave || entrants[higher].mustHave !== entrants[lower].mustHave;
    },
  };
}
