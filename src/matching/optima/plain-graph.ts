import { groupsOf, isGroup, type Part } from './face.js';
import type { Optima } from './optima.js';

type Edge = readonly [number, number];

/** The edges that may be used, and groups of vertices that have no edge among them. */
interface PlainGraph {
  readonly canMeet: (a: number, b: number) => boolean;
  readonly independentSets: readonly (readonly number[])[];
}

/** The members of each odd set, an inner set before the one around it. */
const oddSetsOf = (parts: readonly Part[]): Set<number>[] =>
  parts.flatMap((part) =>
    isGroup(part) ? [] : [...oddSetsOf(part.parts), new Set(groupsOf(part.parts).flatMap(({ members }) => members))],
  );

/**
 * The mates of `vertices`, and possibly of others, in one of the matchings. It uses the `preferred` pairs where it can,
 * and otherwise each vertex's first mate.
 */
function matesOf(optima: Optima, vertices: readonly number[], preferred: readonly Edge[]): Map<number, number> {
  const mates = new Map<number, number>();
  const waiting = new Set(vertices);
  const note = (a: number, b: number): void => {
    mates.set(a, b).set(b, a);
    waiting.delete(a);
    waiting.delete(b);
  };
  for (const [a, b] of preferred) {
    if (waiting.size === 0 || !optima.admits(a, b)) continue;
    optima.take(a, b);
    note(a, b);
  }
  for (let vertex = 0; waiting.size > 0; vertex++) if (!mates.has(vertex)) note(vertex, optima.takeFirst(vertex));
  return mates;
}

/**
 * Returns a subgraph whose perfect matchings are all in `optima`, so that a search that knows nothing of costs can go
 * on from there. `optima` cannot be used afterwards.
 *
 * A subgraph cannot express that exactly one edge leaves an odd set. So one member of each odd set is chosen to leave
 * it, following the pairs that `preferred` lists. If there is no odd set, no matching is lost.
 */
export function plainGraph(optima: Optima, preferred: () => readonly Edge[]): PlainGraph {
  const { parts, table } = optima.remaining;
  const groups = groupsOf(parts);
  const rowOf: number[] = [];
  for (const { members, row } of groups) for (const member of members) rowOf[member] = row;
  const sets = oddSetsOf(parts);
  const inSets = sets.flatMap((set) => [...set]);
  const mates = sets.length > 0 ? matesOf(optima, inSets, preferred()) : undefined;
  const keptIn = rowOf.map((_, vertex) => sets.find((set) => set.has(vertex) && set.has(mates!.get(vertex)!)));
  const reaches = (a: number, b: number): boolean => keptIn[a]?.has(b) ?? true;
  const meet = (a: number, b: number): boolean => table[a]![b] === 0;
  // Greedily, the groups that have no edge among them.
  const independentSets: (typeof groups)[] = [];
  for (const group of groups.filter(({ row, members }) => members.length === 1 || !meet(row, row))) {
    const others = independentSets.find((some) => some.every(({ row }) => !meet(row, group.row)));
    if (!others?.push(group)) independentSets.push([group]);
  }
  return {
    canMeet: (a, b) => meet(rowOf[a]!, rowOf[b]!) && reaches(a, b) && reaches(b, a),
    independentSets: independentSets.map((some) => some.flatMap(({ members }) => members)),
  };
}
