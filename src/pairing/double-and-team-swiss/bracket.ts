import {
  cheapestPerfectMatching,
  type ImplicitGraph,
  lexicographicUnits,
  MaximumMatching,
  subgraph,
  tightEdges,
} from '../../matching/index.js';
import type { PairFault } from './participants.js';

type Pair = [top: number, bottom: number];

/**
 * The first half of the identifier (3.6.2): in order of TPN, each vertex is a top member if it still can be. Returns
 * them with a matching that allows no others.
 */
function chooseTopMembers(graph: ImplicitGraph): { tops: number[]; matching: MaximumMatching } {
  const { size, canMeet } = graph;
  const isTop = new Uint8Array(size);
  // Offering top half against bottom half first leaves the matching little to repair.
  const interleaved = Array.from({ length: size }, (_, at) => (at >> 1) + (at % 2) * (size / 2));
  const matching = new MaximumMatching(
    { ...graph, canMeet: (a, b) => !isTop[Math.max(a, b)] && canMeet(a, b) },
    interleaved,
  );
  const rematch = (vertex: number): void => {
    matching.remove(vertex);
    matching.add(vertex);
  };
  const tops: number[] = [];
  for (let vertex = 0; tops.length < size / 2; vertex++) {
    isTop[vertex] = 1;
    if (matching.mateOf(vertex) < vertex) rematch(vertex);
    if (matching.deficiency === 0) tops.push(vertex);
    else {
      isTop[vertex] = 0;
      rematch(vertex);
    }
  }
  return { tops, matching };
}

/** 3.6.3: the perfect matching of `graph` with the first identifier. */
function firstPairing(graph: ImplicitGraph): Pair[] {
  const { tops, matching } = chooseTopMembers(graph);
  const isTop = new Set(tops);
  const bottoms = Array.from({ length: graph.size }, (_, vertex) => vertex).filter((vertex) => !isTop.has(vertex));
  return tops.map((top) => {
    const at = bottoms.findIndex((bottom) => matching.takePair(top, bottom));
    return [top, bottoms.splice(at, 1)[0]!];
  });
}

/** The same choice as one weighted matching, in which the faults outweigh the top members, and they the bottom ones. */
function weighPairings({ size, canMeet }: ImplicitGraph, faults: readonly PairFault[]): Pair[] {
  const each = (span: number): number[] => new Array<number>(size).fill(span);
  const units = lexicographicUnits([...faults.map(() => size), ...each(1), ...each(size)]);
  const topUnits = units.slice(faults.length);
  const bottomUnits = topUnits.slice(size);
  const mates = cheapestPerfectMatching(size, (top, bottom) => {
    if (!canMeet(top, bottom)) return undefined;
    const identifier = BigInt(bottom) * bottomUnits[top]! - topUnits[top]!;
    return faults.reduce((cost, fault, at) => (fault(top, bottom) ? cost + units[at]! : cost), identifier);
  })!;
  return [...mates.entries()].filter(([top, bottom]) => top < bottom);
}

/**
 * 3.6.4: of the pairings of `bracket`, which is in order of TPN, the first with the fewest `faults` of each kind in
 * turn. Each kind narrows the pairs that may be used. Where that fails, which takes a tangle of rematches and so a
 * small bracket or large forbidden groups, the slow general method decides.
 */
export function pairBracket(field: ImplicitGraph, bracket: readonly number[], faults: readonly PairFault[]): Pair[] {
  const graph = subgraph(field, bracket);
  const ownFaults = faults.map(
    (fault): PairFault =>
      (a, b) =>
        fault(bracket[a]!, bracket[b]!),
  );
  const narrowed = ownFaults.reduce<ImplicitGraph | undefined>((left, fault) => left && tightEdges(left, fault), graph);
  const pairs = narrowed ? firstPairing(narrowed) : weighPairings(graph, ownFaults);
  return pairs.map(([top, bottom]) => [bracket[top]!, bracket[bottom]!]);
}
