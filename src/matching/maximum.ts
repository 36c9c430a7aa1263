import { filled, NONE, PairIndex, Pool } from './pool.js';

/** A graph on the vertices `0 … size - 1`, given by a rule instead of a table. */
export interface ImplicitGraph {
  readonly size: number;
  /** Symmetric, and never asked about a vertex and itself. */
  readonly canMeet: (a: number, b: number) => boolean;
  /**
   * An optional hint that keeps searches linear when many vertices cannot meet each other. Vertices with the same
   * positive number form a clan, and never meet. The numbers should be few and small, and 0 means no clan.
   */
  readonly clanOf?: (vertex: number) => number;
}

/**
 * A graph with more detailed clans. A vertex can meet only members of its clan's neighbouring clans, and nearly all of
 * those.
 */
interface ClanGraph extends ImplicitGraph {
  readonly clans?: {
    /** Each vertex's clan. */
    readonly of: readonly number[];
    /** Each clan's neighbouring clans. */
    readonly neighbours: readonly (readonly number[])[];
    /** A matching to start from, as each vertex's mate or -1. The array is modified in place. */
    readonly mates: number[];
  };
}

function clansOf({ size, clanOf }: ImplicitGraph): NonNullable<ClanGraph['clans']> {
  const of = filled(size, 0);
  let last = 0;
  if (clanOf) for (let vertex = 0; vertex < size; vertex++) last = Math.max(last, (of[vertex] = clanOf(vertex)));
  const all = Array.from({ length: last + 1 }, (_, clan) => clan);
  const neighbours = all.map((clan) => all.filter((other) => other !== clan || clan === 0));
  return { of, neighbours, mates: filled(size, NONE) };
}

/** A blossom's vertices that have been scanned, by clan. */
type Members = (number[] | undefined)[];

/** Adds `some` of one clan to a blossom's members, moving the shorter of the two lists. */
function addMembers(members: Members, clan: number, some: number[]): void {
  const others = members[clan];
  if (!others || some.length > others.length) members[clan] = some;
  if (others) for (const member of members[clan] === some ? others : some) members[clan]!.push(member);
}

/** With fewer vertices than this in each clan, scanning them all is as fast as using an index. */
const CROWDED = 4;

const UNSEEN = 0;
const OUTER = 1;
const INNER = 2;

/**
 * A maximum matching that is repaired as vertices come and go (Edmonds' blossom search). Memory is linear. Where
 * nearly all vertices can meet, a repair takes constant time and a search that fails takes linear time.
 */
export class MaximumMatching {
  private readonly canMeet: ImplicitGraph['canMeet'];
  private readonly clans: readonly number[];
  private readonly neighbourClans: readonly (readonly number[])[];
  private readonly mate: number[];
  private readonly crowded: boolean;
  /** Allocated when a search first needs it, as are `barrier`, `visit` and `singles`. */
  private pairs: PairIndex | undefined;
  /** The vertices that are present, by whether they are matched. A search takes out those that it has labelled. */
  private readonly matched: Pool;
  private readonly free: Pool;
  /** False while an augmenting path may exist. */
  private settled = false;
  /** No perfect matching pairs two vertices that have the same positive number here. */
  private barrier: number[] | undefined;
  private barriers = 0;
  private oldestBarrier = 1;

  private readonly label: number[];
  /** The vertex before this one on its alternating path to the root, by an unmatched edge. */
  private readonly link: number[];
  /** A union-find forest whose roots, which have -1, are the blossoms' bases. */
  private readonly base: number[];
  private visit: number[] | undefined;
  private visits = 0;
  private labelled: number[] = [];
  /** The present tree's outer vertices that have been scanned: those in no blossom, and the others by base and clan. */
  private singles: Pool | undefined;
  private readonly blossoms = new Map<number, Members>();

  /** Starts with `vertices` present, by default all. Neighbours in that list are tried as mates first. */
  constructor(graph: ClanGraph, vertices?: Iterable<number>) {
    const { size } = graph;
    const { of: clans, neighbours, mates } = graph.clans ?? clansOf(graph);
    this.canMeet = graph.canMeet;
    this.mate = mates;
    this.clans = clans;
    this.neighbourClans = neighbours;
    this.crowded = graph.clans !== undefined && size > CROWDED * neighbours.length;
    this.matched = new Pool(clans, neighbours);
    this.free = new Pool(clans, neighbours);
    this.label = filled(size, UNSEEN);
    this.link = filled(size, NONE);
    this.base = filled(size, NONE);
    if (vertices) for (const vertex of vertices) this.free.add(vertex);
    else for (let vertex = 0; vertex < size; vertex++) (mates[vertex] === NONE ? this.free : this.matched).add(vertex);
  }

  /** How many vertices are present. */
  get size(): number {
    return this.matched.size + this.free.size;
  }

  /** How many of the vertices present a maximum matching leaves out. */
  get deficiency(): number {
    this.settle();
    return this.free.size;
  }

  has(vertex: number): boolean {
    return this.matched.has(vertex) || this.free.has(vertex);
  }

  /** The vertex's mate in the matching now held, or -1. */
  mateOf(vertex: number): number {
    this.settle();
    return this.mate[vertex]!;
  }

  add(vertex: number): void {
    if (this.has(vertex)) return;
    this.free.add(vertex);
    this.changed();
  }

  remove(vertex: number): void {
    this.detach(vertex);
    this.changed();
  }

  /** Removes `a` and `b` if they can meet and the others still have a perfect matching. Else changes nothing. */
  takePair(a: number, b: number): boolean {
    if (!this.canMeet(a, b) || this.deficiency > 0) return false;
    if (this.barrier && this.barrier[a]! >= this.oldestBarrier && this.barrier[a] === this.barrier[b]) return false;
    const mateOfA = this.mate[a]!;
    const mateOfB = this.mate[b]!;
    this.detach(a);
    this.detach(b);
    if (mateOfA === b) return true;
    if (this.canMeet(mateOfA, mateOfB)) {
      this.join(mateOfA, mateOfB);
      return true;
    }
    const taken = this.search(mateOfA) || this.search(mateOfB);
    if (!taken) {
      // The failed search found as many odd components as there are inner vertices, a and b counted in, and each
      // component needs one of them (a Tutte barrier). So no two of those can be mates: remember it for later calls.
      this.barrier ??= filled(this.mate.length, 0);
      this.barrier[a] = this.barrier[b] = ++this.barriers;
      for (const vertex of this.labelled) if (this.label[vertex] === INNER) this.barrier[vertex] = this.barriers;
      this.join(a, mateOfA);
      this.join(b, mateOfB);
    }
    this.forget(0);
    return taken;
  }

  /** Makes `a` and `b` mates if some perfect matching has them so. */
  tryPair(a: number, b: number): boolean {
    if (!this.takePair(a, b)) return false;
    this.join(a, b);
    return true;
  }

  /** Removes `vertices` if the others still have a perfect matching. Else changes nothing. */
  takeAll(vertices: readonly number[]): boolean {
    for (const vertex of vertices) this.remove(vertex);
    if (this.deficiency === 0) return true;
    for (const vertex of vertices) this.add(vertex);
    return false;
  }

  /**
   * Why the matching is not perfect (the Gallai-Edmonds decomposition). `groups` are odd sets whose members can meet
   * only each other and the `shared` vertices. There are more groups than shared vertices, by the deficiency. A vertex
   * is in a group exactly if some maximum matching leaves it out.
   */
  obstacle(): { groups: number[][]; shared: number[] } {
    this.settle();
    for (const root of this.free.toArray()) this.search(root);
    const { label } = this;
    const groups: number[][] = [];
    const groupOf = filled(label.length, NONE);
    const shared: number[] = [];
    for (let vertex = 0; vertex < label.length; vertex++) {
      if (label[vertex] === INNER) shared.push(vertex);
      if (label[vertex] !== OUTER) continue;
      const base = this.baseOf(vertex);
      if (groupOf[base] === NONE) groupOf[base] = groups.push([vertex]) - 1;
      else groups[groupOf[base]!]!.push(vertex);
    }
    this.forget(0);
    return { groups, shared };
  }

  private changed(): void {
    this.settled = false;
    this.oldestBarrier = this.barriers + 1;
  }

  private detach(vertex: number): void {
    const mate = this.mate[vertex]!;
    this.matched.delete(vertex);
    this.free.delete(vertex);
    if (mate === NONE) return;
    this.mate[vertex] = this.mate[mate] = NONE;
    this.matched.delete(mate);
    this.free.add(mate);
  }

  private join(a: number, b: number): void {
    this.mate[a] = b;
    this.mate[b] = a;
    this.free.delete(a);
    this.free.delete(b);
    this.matched.add(a);
    this.matched.add(b);
    this.pairs?.add(a);
    this.pairs?.add(b);
  }

  private settle(): void {
    if (this.settled) return;
    this.settled = true;
    const { free, canMeet } = this;
    if (free.size < 2) return;
    for (const vertex of free.toArray()) {
      if (!free.has(vertex)) continue;
      const partner = free.find(vertex, (other) => other !== vertex && canMeet(vertex, other));
      if (partner !== NONE) this.join(vertex, partner);
    }
    // No augmenting path ever passes through a tree whose search has failed, so such trees stay labelled.
    for (const root of free.toArray()) if (free.size > 1 && free.has(root)) this.search(root);
    this.forget(0);
  }

  /** Unlabels the vertices that were labelled from `start` on. */
  private forget(start: number): void {
    for (const vertex of this.labelled.splice(start)) {
      this.label[vertex] = UNSEEN;
      this.base[vertex] = NONE;
      (this.mate[vertex] === NONE ? this.free : this.matched).add(vertex);
      if (this.mate[vertex] !== NONE) this.pairs?.add(vertex);
    }
  }

  private baseOf(vertex: number): number {
    const { base } = this;
    for (let parent = base[vertex]!; parent !== NONE; parent = base[(vertex = parent)]!) {
      if (base[parent] !== NONE) base[vertex] = base[parent]!;
    }
    return vertex;
  }

  /** Matches `root` along an augmenting path. If there is none, its tree stays labelled. */
  private search(root: number): boolean {
    const { mate, link, canMeet } = this;
    const start = this.labelled.length;
    const queue: number[] = [];
    const mark = (vertex: number, label: number): void => {
      if (this.label[vertex] === UNSEEN) this.labelled.push(vertex);
      this.label[vertex] = label;
      this.matched.delete(vertex);
      this.free.delete(vertex);
    };
    let end = NONE;
    const reach = (outer: number): boolean => {
      mark(outer, OUTER);
      queue.push(outer);
      if (end === NONE && (end = this.free.find(outer, (other) => canMeet(outer, other))) !== NONE) link[end] = outer;
      return end !== NONE;
    };

    const grow = (outer: number, other: number): boolean => {
      mark(other, INNER);
      link[other] = outer;
      return reach(mate[other]!);
    };

    // Following one outer vertex of each clan nearly always reaches as far as following all of them.
    if (!reach(root) && this.crowded) {
      this.pairs ??= new PairIndex(this.clans, this.neighbourClans, mate, this.matched);
      this.pairs.reachEachClan(queue, canMeet, grow);
    }
    for (let grown = 0, scanned = 0; end === NONE && scanned < queue.length;) {
      // Growing is cheaper than closing cycles, and nearly always enough.
      if (grown === queue.length) this.closeCycles(queue[scanned++]!, reach);
      else {
        const outer = queue[grown++]!;
        this.matched.find(outer, (other) => canMeet(outer, other) && grow(outer, other));
      }
    }
    if (this.singles?.size) for (const vertex of queue) this.singles.delete(vertex);
    if (this.blossoms.size > 0) this.blossoms.clear();
    if (end === NONE) return false;
    while (end !== NONE) {
      const next: number = mate[link[end]!]!;
      this.join(end, link[end]!);
      end = next;
    }
    this.forget(start);
    return true;
  }

  /** Shrinks the odd cycles that are closed by edges from `vertex` to the outer vertices scanned before it. */
  private closeCycles(vertex: number, reach: (outer: number) => boolean): void {
    const { canMeet, blossoms } = this;
    const singles = (this.singles ??= new Pool(this.clans, this.neighbourClans));
    const close = (other: number): boolean => {
      if (this.baseOf(other) === this.baseOf(vertex)) return true;
      if (!canMeet(vertex, other)) return false;
      const stem = this.commonBase(vertex, other);
      const absorbed = this.relink(other, vertex, stem, this.relink(vertex, other, stem, [stem]));
      this.absorb(absorbed, stem);
      for (const member of absorbed) if (this.label[member] === INNER) reach(member);
      return true;
    };
    const clan = this.clans[vertex]!;
    const neighbours = this.neighbourClans[clan]!;
    // Blossoms merge during this loop. Members move only to a blossom that holds `vertex`, which needs no visit.
    for (const [base, members] of blossoms) {
      if (base !== this.baseOf(vertex)) for (const other of neighbours) if (members[other]?.some(close)) break;
    }
    singles.find(vertex, (other) => (close(other), false));
    const members = blossoms.get(this.baseOf(vertex));
    if (members) (members[clan] ??= []).push(vertex);
    else singles.add(vertex);
  }

  private commonBase(a: number, b: number): number {
    const visited = (this.visit ??= filled(this.mate.length, 0));
    const visit = ++this.visits;
    for (; ; [a, b] = [b, a]) {
      if (a === NONE) continue;
      a = this.baseOf(a);
      if (visited[a] === visit) return a;
      visited[a] = visit;
      a = this.mate[a] === NONE ? NONE : this.link[this.mate[a]!]!;
    }
  }

  /** Lets paths run down one side of a cycle and cross to the other. Adds the vertices on that side to `cycle`. */
  private relink(vertex: number, across: number, stem: number, cycle: number[]): number[] {
    while (this.baseOf(vertex) !== stem) {
      this.link[vertex] = across;
      across = this.mate[vertex]!;
      cycle.push(vertex, across);
      vertex = this.link[across]!;
    }
    return cycle;
  }

  /** Puts the blossoms that hold `vertices` into the one based at `stem`. */
  private absorb(vertices: readonly number[], stem: number): void {
    const { blossoms, singles } = this;
    let members = blossoms.get(stem);
    if (!members) blossoms.set(stem, (members = this.neighbourClans.map(() => undefined)));
    for (const vertex of vertices) {
      const base = this.baseOf(vertex);
      if (singles!.has(vertex)) (members[this.clans[vertex]!] ??= []).push(vertex);
      singles!.delete(vertex);
      if (base === stem) continue;
      this.base[base] = stem;
      const others = blossoms.get(base);
      if (!others) continue;
      blossoms.delete(base);
      for (let clan = 0; clan < others.length; clan++) if (others[clan]) addMembers(members, clan, others[clan]!);
    }
  }
}

/** The part of `graph` among `vertices`, which become `0 … vertices.length - 1`. */
export const subgraph = ({ canMeet, clanOf }: ImplicitGraph, vertices: readonly number[]): ImplicitGraph => ({
  size: vertices.length,
  canMeet: (a, b) => canMeet(vertices[a]!, vertices[b]!),
  clanOf: (vertex) => clanOf?.(vertices[vertex]!) ?? 0,
});
