// A matching of the greatest weight, which need not be perfect: Edmonds' primal-dual method, one tree at a time.
import { filled, NONE } from './pool.js';

/** An edge from the vertex whose list contains it. Weights are positive whole numbers below 2⁵¹. */
export interface WeightedEdge {
  readonly to: number;
  readonly weight: number;
}

type Link = readonly [from: number, to: number];

/** A lone vertex, or an odd cycle of smaller blossoms that starts with the one that holds the base. */
interface Blossom {
  readonly members: readonly number[];
  /** The only member that is not matched inside. */
  base: number;
  dual: number;
  cycle: Blossom[];
  /** The edge from each blossom of `cycle` to the next. Those at odd indexes are matched. */
  links: Link[];
  /** Its place in the tree that is being grown, if any. */
  side?: 'outer' | 'inner' | undefined;
  /** The edge by which the tree reaches an inner blossom. */
  entry?: Link;
}

/** An edge from an outer vertex. */
interface Reach {
  readonly from: number;
  readonly edge: WeightedEdge;
}

const reversed = ([from, to]: Link): Link => [to, from];

const rotated = <T>(items: readonly T[], start: number): T[] => [...items.slice(start), ...items.slice(0, start)];

/**
 * Invariant: the duals of an edge's two ends add up to at least twice its weight, and to exactly that if it is matched.
 * The matching is the heaviest once every unmatched vertex has a dual of 0.
 */
class Solver {
  readonly mate: number[];
  private readonly dual: number[];
  /** By vertex: the largest blossom that holds it. */
  private readonly top: Blossom[];
  private tree: Blossom[] = [];
  /** By vertex: the edge with the least slack from an outer vertex. `reached` lists those that have one. */
  private readonly nearest: (Reach | undefined)[];
  private reached: number[] = [];
  private betweenOuters: Reach[] = [];

  constructor(private readonly edges: readonly (readonly WeightedEdge[])[]) {
    this.mate = filled(edges.length, NONE);
    this.dual = edges.map((own) => own.reduce((most, { weight }) => Math.max(most, weight), 0));
    this.top = edges.map((_, vertex) => ({ members: [vertex], base: vertex, dual: 0, cycle: [], links: [] }));
    this.nearest = edges.map(() => undefined);
    for (const root of edges.keys()) while (this.mate[root] === NONE && this.dual[root]! > 0) this.search(root);
  }

  private slack({ from, edge }: Reach): number {
    return this.dual[from]! + this.dual[edge.to]! - 2 * edge.weight;
  }

  /** Grows a tree until the matching changes or an inner blossom falls apart. */
  private search(root: number): void {
    this.addOuter(this.top[root]!, this.top[root]!.members);
    while (this.step());
    for (const blossom of this.tree) blossom.side = undefined;
    for (const vertex of this.reached) this.nearest[vertex] = undefined;
    this.tree = [];
    this.reached = [];
    this.betweenOuters = [];
  }

  private addOuter(blossom: Blossom, newcomers: readonly number[]): void {
    const { dual, nearest, top } = this;
    blossom.side = 'outer';
    this.tree.push(blossom);
    for (const from of newcomers) {
      for (const edge of this.edges[from]!) {
        const known = nearest[edge.to];
        if (top[edge.to]!.side === 'outer') this.betweenOuters.push({ from, edge });
        else if (!known || dual[from]! - 2 * edge.weight < dual[known.from]! - 2 * known.edge.weight) {
          if (!known) this.reached.push(edge.to);
          nearest[edge.to] = { from, edge };
        }
      }
    }
  }

  /**
   * Adjusts the duals as far as possible, and handles the event that stopped them. Returns whether the tree can grow
   * further.
   */
  private step(): boolean {
    const { top, dual } = this;
    let room = Infinity;
    let stop: Reach | Blossom | number = NONE;
    const consider = (distance: number, cause: typeof stop): void => {
      if (distance >= room) return;
      room = distance;
      stop = cause;
    };
    // Edges win ties. A restarted search then finds the same outer vertices, and so cannot loop.
    for (const vertex of this.reached)
      if (!top[vertex]!.side) consider(this.slack(this.nearest[vertex]!), this.nearest[vertex]!);
    for (const reach of this.betweenOuters)
      if (top[reach.from] !== top[reach.edge.to]) consider(this.slack(reach) / 2, reach);
    for (const blossom of this.tree) {
      if (blossom.side === 'outer') for (const vertex of blossom.members) consider(dual[vertex]!, vertex);
      else if (blossom.cycle.length > 0) consider(blossom.dual, blossom);
    }
    for (const blossom of this.tree) {
      const gain = blossom.side === 'outer' ? room : -room;
      blossom.dual += gain;
      for (const vertex of blossom.members) dual[vertex]! -= gain;
    }
    return this.resolve(stop);
  }

  private resolve(stop: Reach | Blossom | number): boolean {
    if (typeof stop === 'number') this.flipPath(stop, NONE);
    else if ('edge' in stop) return this.follow([stop.from, stop.edge.to]);
    else for (const part of stop.cycle) for (const vertex of part.members) this.top[vertex] = part;
    return false;
  }

  /** Follows an edge that has no slack. Returns whether the tree can grow further. */
  private follow([from, to]: Link): boolean {
    const blossom = this.top[to]!;
    const beyond = this.top[this.mate[blossom.base]!];
    if (blossom.side === 'outer') this.shrink([from, to]);
    else if (beyond) {
      blossom.side = 'inner';
      blossom.entry = [from, to];
      this.tree.push(blossom);
      this.addOuter(beyond, beyond.members);
    } else {
      this.rebase(blossom, to);
      this.mate[to] = from;
      this.flipPath(from, to);
      return false;
    }
    return true;
  }

  private linkToParent({ side, entry, base }: Blossom): Link {
    return side === 'inner' ? reversed(entry!) : [base, this.mate[base]!];
  }

  private pathToRoot(vertex: number): Blossom[] {
    const path: Blossom[] = [];
    for (let at = this.top[vertex]; at; at = this.top[this.linkToParent(at)[1]]) path.push(at);
    return path;
  }

  private shrink(link: Link): void {
    const down = this.pathToRoot(link[0]);
    const up = this.pathToRoot(link[1]);
    let stem = down.at(-1)!;
    while (down.length > 0 && down.at(-1) === up.at(-1)) {
      stem = down.pop()!;
      up.pop();
    }
    down.reverse();
    const cycle = [stem, ...down, ...up];
    const links = [
      ...down.map((part) => reversed(this.linkToParent(part))),
      link,
      ...up.map((part) => this.linkToParent(part)),
    ];
    const newcomers = cycle.flatMap(({ side, members }) => (side === 'inner' ? members : []));
    const blossom = { members: cycle.flatMap(({ members }) => members), base: stem.base, dual: 0, cycle, links };
    for (const part of cycle) part.side = undefined;
    for (const vertex of blossom.members) this.top[vertex] = blossom;
    this.tree = this.tree.filter(({ side }) => side);
    this.addOuter(blossom, newcomers);
  }

  /** Makes `vertex` the base of a blossom, by matching all its other members among themselves. */
  private rebase(blossom: Blossom, vertex: number): void {
    const { cycle, links } = blossom;
    if (blossom.base === vertex) return;
    const start = cycle.findIndex(({ members }) => members.includes(vertex));
    blossom.base = vertex;
    blossom.cycle = rotated(cycle, start);
    blossom.links = rotated(links, start);
    this.rebase(blossom.cycle[0]!, vertex);
    for (let at = 1; at < cycle.length; at += 2) {
      const [a, b] = blossom.links[at]!;
      this.rebase(blossom.cycle[at]!, a);
      this.rebase(blossom.cycle[at + 1]!, b);
      this.mate[a] = b;
      this.mate[b] = a;
    }
  }

  /** Gives an outer vertex a new mate, or none, and changes every edge on its way to the root. */
  private flipPath(vertex: number, partner: number): void {
    for (;;) {
      const outer = this.top[vertex]!;
      const inner = this.top[this.mate[outer.base]!];
      this.rebase(outer, vertex);
      this.mate[vertex] = partner;
      if (!inner) return;
      [vertex, partner] = inner.entry!;
      this.rebase(inner, partner);
      this.mate[partner] = vertex;
    }
  }
}

/**
 * Each vertex's mate, or -1, in a matching of the greatest weight. Every edge must be in the lists of both its ends.
 */
export const heaviestMatching = (edges: readonly (readonly WeightedEdge[])[]): number[] => new Solver(edges).mate;
