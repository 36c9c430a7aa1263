// The graph of tight edges in which each odd set is one node.
import { MaximumMatching } from '../maximum.js';
import { filled, NONE } from '../pool.js';
import type { GraphState, Group, CostTable } from './face.js';

/** A node's label after a failed search: not reached, in an odd component, or needed to complete an odd component. */
export const APART = 0;
export const OUTER = 1;
export const INNER = 2;

/** A group through which an edge can leave a unit. `price` is the sum for the nested sets between the two. */
export interface Port {
  readonly group: Group;
  readonly price: number;
}

/**
 * Either a group, in which each member is a node, or an odd set, which is one node. An edge is tight if its cost equals
 * the prices at its ends.
 */
export interface Unit {
  price: number;
  readonly ports: readonly Port[];
  /** The contents of an odd set. It is `undefined` for a group. */
  readonly inside: readonly Unit[] | undefined;
  /**
   * Set for an odd set that an earlier criterion left behind. One edge must leave it whatever that costs, so it is never
   * dissolved, unlike a set that this search makes. It is `'kept'` if this criterion costs nothing inside it. It is
   * `'spent'` if its inside has been solved, and the sets found there now say all that it said (see `closeSet`).
   */
  readonly given: 'kept' | 'spent' | undefined;
}

export const looseUnit = (group: Group, price: number): Unit => ({
  price,
  ports: [{ group, price: 0 }],
  inside: undefined,
  given: undefined,
});

export const nodeCount = ({ inside, ports }: Unit): number => (inside ? 1 : ports[0]!.group.members.length);

/** By how much the cost of an edge through two ports exceeds the prices at its ends. */
export const slack = (costs: CostTable, a: Unit, portOfA: Port, b: Unit, portOfB: Port): number =>
  costs[portOfA.group.row]![portOfB.group.row]! - a.price - portOfA.price - b.price - portOfB.price;

function someTight(costs: CostTable, a: Unit, b: Unit, test: (from: Group, to: Group) => boolean): boolean {
  for (const from of a.ports) {
    for (const to of b.ports) if (slack(costs, a, from, b, to) === 0 && test(from.group, to.group)) return true;
  }
  return false;
}

const always = (): boolean => true;

export class Level {
  readonly matching: MaximumMatching;
  /** For each node, the index of its unit, and its vertex (-1 for an odd set). A unit's nodes are consecutive. */
  readonly unitOf: number[] = [];
  readonly vertexOf: number[] = [];

  constructor(
    readonly units: readonly Unit[],
    costs: CostTable,
    private readonly state: GraphState,
  ) {
    const { unitOf, vertexOf } = this;
    const { canMeet, lastMate, nodeOf } = state;
    const count = units.length;
    const tight = new Uint8Array(count * count);
    const neighbourClans = units.map((): number[] => []);
    units.forEach((unit, place) => {
      for (const vertex of unit.inside ? [NONE] : unit.ports[0]!.group.members) {
        if (vertex !== NONE) nodeOf[vertex] = vertexOf.length;
        vertexOf.push(vertex);
        unitOf.push(place);
      }
      for (let other = nodeCount(unit) > 1 ? place : place - 1; other >= 0; other--) {
        if (!someTight(costs, unit, units[other]!, always)) continue;
        tight[place * count + other] = tight[other * count + place] = 1;
        neighbourClans[place]!.push(other);
        if (other < place) neighbourClans[other]!.push(place);
      }
    });
    const isTight = (a: number, b: number): boolean => tight[unitOf[a]! * count + unitOf[b]!] === 1;

    const ends = (node: number, group: Group): readonly number[] =>
      vertexOf[node] === NONE ? group.members : [vertexOf[node]!];
    const setMeets = (a: number, b: number): boolean =>
      someTight(costs, units[unitOf[a]!]!, units[unitOf[b]!]!, (from, to) =>
        ends(a, from).some((x) => ends(b, to).some((y) => canMeet(x, y))),
      );
    const mates = filled(unitOf.length, NONE);
    for (let node = 0; node < mates.length; node++) {
      const vertex = vertexOf[node]!;
      const mate = vertex === NONE ? NONE : lastMate[vertex]!;
      if (mate <= vertex || lastMate[mate] !== vertex) continue;
      const other = nodeOf[mate]!;
      if (other >= mates.length || vertexOf[other] !== mate || !isTight(node, other)) continue;
      mates[node] = other;
      mates[other] = node;
    }
    this.matching = new MaximumMatching({
      size: mates.length,
      canMeet: (a, b) =>
        isTight(a, b) &&
        (vertexOf[a] === NONE || vertexOf[b] === NONE ? setMeets(a, b) : canMeet(vertexOf[a]!, vertexOf[b]!)),
      clans: { of: unitOf, neighbours: neighbourClans, mates },
    });
    this.remember();
  }

  /** Saves the current matching for the next level to start from. */
  remember(): void {
    const { vertexOf, matching } = this;
    const { lastMate } = this.state;
    for (let node = 0; node < vertexOf.length; node++) {
      const mate = matching.mateOf(node);
      if (vertexOf[node] !== NONE) lastMate[vertexOf[node]!] = mate === NONE ? NONE : vertexOf[mate]!;
    }
  }
}
