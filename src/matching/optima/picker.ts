// Takes pairs out of a face one at a time, by an ordinary matching on its top level.
import { type Face, type GraphState, type Group, groupsOf, isGroup, type Part, regroup, tabulate } from './face.js';
import { APART, INNER, Level, looseUnit, OUTER, type Unit } from './level.js';

/** In a graph smaller than this, checking each edge separately is cheaper than `learn`. */
const MIN_SIZE_TO_LEARN = 24;

/**
 * `learn` rewrites the table of all groups. With more groups than this, that costs more than the checks that it saves.
 */
const MAX_GROUPS_TO_LEARN = 200;

const unitOf = (part: Part): Unit =>
  isGroup(part)
    ? looseUnit(part, 0)
    : { price: 0, ports: groupsOf(part.parts).map((group) => ({ group, price: 0 })), inside: [], given: 'kept' };

export class Picker {
  private readonly level: Level;
  private readonly groups: Group[];
  /** By row: how many members at the head of the group are taken. */
  private readonly heads: number[];
  /** By row: the rows with which it has edges. */
  private readonly neighbours: (Group[] | undefined)[];

  /**
   * The picker marks the vertices that it takes in `taken`, and writes each vertex's row into `rowOf`. The caller owns
   * both.
   */
  constructor(
    private readonly face: Face,
    private readonly state: GraphState,
    private readonly taken: boolean[],
    private readonly rowOf: number[],
  ) {
    this.level = new Level(face.parts.map(unitOf), face.table, state);
    this.groups = groupsOf(face.parts);
    this.heads = this.groups.map(() => 0);
    this.neighbours = this.groups.map(() => undefined);
    for (const { members, row } of this.groups) for (const member of members) rowOf[member] = row;
    const { units, unitOf: places } = this.level;
    places.forEach((place, node) => {
      if (!units[place]!.inside) return;
      for (const { group } of units[place]!.ports) for (const member of group.members) state.nodeOf[member] = node;
    });
  }

  /** Whether the vertex is in no odd set. */
  isLoose(vertex: number): boolean {
    return this.level.vertexOf[this.state.nodeOf[vertex]!] === vertex;
  }

  /** The first vertex after `after` to which `vertex` has an edge. */
  candidate(vertex: number, after: number): number {
    const { taken, heads, state } = this;
    const own = this.rowOf[vertex]!;
    let first = Infinity;
    const neighbours = (this.neighbours[own] ??= this.groups.filter(({ row }) => this.face.table[own]![row] === 0));
    for (const { members, row } of neighbours) {
      while (heads[row]! < members.length && taken[members[heads[row]!]!]) heads[row]!++;
      for (let at = heads[row]!; at < members.length && members[at]! < first; at++) {
        const other = members[at]!;
        if (other > after && other !== vertex && !taken[other] && state.canMeet(vertex, other)) first = other;
      }
    }
    return first;
  }

  hasEdge(a: number, b: number): boolean {
    return this.face.table[this.rowOf[a]!]![this.rowOf[b]!] === 0 && this.state.canMeet(a, b);
  }

  /** Whether a matching of the face has this edge of the loose vertex `a`. */
  admits(a: number, b: number): boolean {
    return this.level.matching.tryPair(this.state.nodeOf[a]!, this.state.nodeOf[b]!);
  }

  /** Removes two loose vertices that it has just admitted. */
  take(a: number, b: number): void {
    this.level.matching.takePair(this.state.nodeOf[a]!, this.state.nodeOf[b]!);
    this.taken[a] = this.taken[b] = true;
  }

  /** The face without the vertices that were taken. */
  close(keyOf: (vertex: number) => unknown = (vertex) => this.rowOf[vertex]): Face {
    this.level.remember();
    return regroup(this.face, (vertex) => (this.taken[vertex] ? undefined : keyOf(vertex)));
  }

  /**
   * After the edge from `a` to `b` was refused, returns a face without any edge that fails for the same reason, so that
   * those need not be refused one by one. Returns `undefined` if that is not worth the cost.
   *
   * With `a` removed, a search finds odd components (outer) that can be completed only by `a` and a few other nodes
   * (inner), each of which is needed for one component. So an inner node can be matched only with an outer one. The
   * same holds for `b`.
   */
  learn(a: number, b: number): Face | undefined {
    const { matching, unitOf: places } = this.level;
    const { nodeOf } = this.state;
    if (matching.size < MIN_SIZE_TO_LEARN || this.groups.length > MAX_GROUPS_TO_LEARN) return undefined;
    const barriers = [nodeOf[a]!, nodeOf[b]!].map((end) => {
      const sides = places.map(() => APART);
      matching.remove(end);
      const { groups, shared } = matching.obstacle();
      matching.add(end);
      for (const nodes of groups) for (const node of nodes) sides[node] = OUTER;
      for (const node of [end, ...shared]) sides[node] = INNER;
      return sides;
    });
    const { parts, table } = this.close(
      // A key for each row and each of the 3 × 3 combinations of sides.
      (vertex) => this.rowOf[vertex]! * 9 + barriers[0]![nodeOf[vertex]!]! * 3 + barriers[1]![nodeOf[vertex]!]!,
    );
    const isDead = (x: number, y: number): boolean => {
      const from = nodeOf[x]!;
      const to = nodeOf[y]!;
      if (from === to && !this.isLoose(x)) return false;
      return barriers.some((sides) => sides[from] !== OUTER && sides[to] !== OUTER && sides[from]! + sides[to]! > 0);
    };
    return {
      parts,
      table: tabulate(groupsOf(parts), (x, y) =>
        isDead(x.members[0]!, y.members[0]!) ? Infinity : table[x.row]![y.row]!,
      ),
    };
  }
}
