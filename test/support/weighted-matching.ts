/** What it costs to match `a` with `b`, where `a < b`; `undefined` if they cannot be matched. */
export type EdgeCost = (a: number, b: number) => bigint | undefined;

/** How a blossom's dual moves as the search's clock runs: up for an outer one, down for an inner one. */
type Side = typeof OUTER | typeof APART | typeof INNER;
const OUTER = 1;
const APART = 0;
const INNER = -1;
const NONE = -1;

type Edge = readonly [from: number, to: number];

/** A vertex, or an odd cycle of smaller blossoms. */
interface Blossom {
  readonly vertices: readonly number[];
  /** Round the cycle, from the child that holds the base. Empty for a vertex. */
  children: Blossom[];
  /** `links[i]` runs from `children[i]` to the next child. Those at odd places are matched. */
  links: Edge[];
  /** The one vertex that is not matched inside the blossom. */
  base: number;
  side: Side;
  /** For an inner blossom, the edge by which the tree reaches it. */
  entry: Edge | undefined;
  /** The dual at time 0, had the blossom always been on its present side. */
  dual: bigint;
}

const reversed = ([from, to]: Edge): Edge => [to, from];

/**
 * Edmonds' primal-dual method, growing one alternating tree at a time. Duals are kept relative to a clock, so a step
 * changes none of them: it only finds the earliest moment at which an edge becomes tight or an inner blossom opens.
 * Costs are doubled, which keeps every such moment whole.
 */
class Solver {
  readonly mate: Int32Array;
  private readonly costs: (bigint | undefined)[];
  private readonly dual: bigint[];
  private readonly top: Blossom[];
  /** Each vertex's nearest outer vertex in another blossom, and the edge's cost less that vertex's dual. */
  private readonly nearest: Int32Array;
  private readonly reach: bigint[];
  private clock = 0n;

  constructor(
    private readonly size: number,
    cost: EdgeCost,
  ) {
    this.mate = new Int32Array(size).fill(NONE);
    this.nearest = new Int32Array(size);
    this.reach = new Array<bigint>(size).fill(0n);
    this.dual = new Array<bigint>(size).fill(0n);
    this.costs = new Array<bigint | undefined>(size * size).fill(undefined);
    this.top = [];
    for (let a = 0; a < size; a++) {
      this.top.push({ vertices: [a], children: [], links: [], base: a, side: APART, entry: undefined, dual: 0n });
      for (let b = a + 1; b < size; b++) {
        const value = cost(a, b);
        if (value !== undefined) this.costs[a * size + b] = this.costs[b * size + a] = value * 2n;
      }
    }
  }

  solve(): boolean {
    this.matchGreedily();
    for (let root = 0; root < this.size; root++) if (this.mate[root] === NONE && !this.search(root)) return false;
    return true;
  }

  /** Starts from feasible duals, raises each as far as it goes, and matches along the edges that this makes tight. */
  private matchGreedily(): void {
    const { size, costs, dual, mate } = this;
    for (let a = 0; a < size; a++) {
      let least: bigint | undefined;
      for (let b = 0; b < size; b++) {
        const cost = costs[a * size + b];
        if (cost !== undefined && (least === undefined || cost < least)) least = cost;
      }
      dual[a] = (least ?? 0n) >> 1n;
    }
    for (let a = 0; a < size; a++) {
      if (mate[a] !== NONE) continue;
      let least: bigint | undefined;
      let partner = NONE;
      for (let b = 0; b < size; b++) {
        const cost = costs[a * size + b];
        if (cost === undefined) continue;
        const room = cost - dual[b]!;
        if (least === undefined || room < least || (room === least && mate[b] === NONE)) {
          least = room;
          partner = b;
        }
      }
      dual[a] = least ?? 0n;
      if (partner !== NONE && mate[partner] === NONE) this.join(a, partner);
    }
  }

  private join(a: number, b: number): void {
    this.mate[a] = b;
    this.mate[b] = a;
  }

  /** Grows a tree from `root` until it reaches another unmatched vertex. False if it never can. */
  private search(root: number): boolean {
    const { top, nearest, mate } = this;
    this.clock = 0n;
    nearest.fill(NONE);
    this.makeOuter(top[root]!);
    for (;;) {
      const vertex = this.advanceClock();
      if (vertex === NONE) return false;
      const blossom = top[vertex]!;
      const from = nearest[vertex]!;
      if (blossom.side === INNER) this.open(blossom);
      else if (blossom.side === OUTER) this.shrink([from, vertex]);
      else {
        blossom.entry = [from, vertex];
        if (mate[blossom.base] === NONE) {
          this.augment(blossom);
          for (const each of top) this.move(each, APART);
          return true;
        }
        this.move(blossom, INNER);
        this.makeOuter(top[mate[blossom.base]!]!);
      }
    }
  }

  /** Runs the clock to the next event and returns the vertex that it concerns. */
  private advanceClock(): number {
    const { size, top, nearest, reach, dual, mate } = this;
    let earliest = 0n;
    let found = NONE;
    for (let vertex = 0; vertex < size; vertex++) {
      const blossom = top[vertex]!;
      let time: bigint;
      if (blossom.side === INNER) {
        if (blossom.children.length === 0 || vertex !== blossom.base) continue;
        time = blossom.dual >> 1n;
      } else {
        if (nearest[vertex] !== NONE && top[nearest[vertex]!] === blossom) this.findNearest(vertex);
        if (nearest[vertex] === NONE) continue;
        time = reach[vertex]! - dual[vertex]!;
        if (blossom.side === OUTER) time >>= 1n;
      }
      if (found === NONE || time < earliest || (time === earliest && mate[vertex] === NONE)) {
        earliest = time;
        found = vertex;
      }
    }
    this.clock = earliest;
    return found;
  }

  private offer(outer: number, vertex: number): void {
    const cost = this.costs[outer * this.size + vertex];
    if (cost === undefined || this.top[outer] === this.top[vertex]) return;
    const reach = cost - this.dual[outer]!;
    if (this.nearest[vertex] === NONE || reach < this.reach[vertex]!) {
      this.nearest[vertex] = outer;
      this.reach[vertex] = reach;
    }
  }

  private findNearest(vertex: number): void {
    this.nearest[vertex] = NONE;
    for (let outer = 0; outer < this.size; outer++) if (this.top[outer]!.side === OUTER) this.offer(outer, vertex);
  }

  private makeOuter(blossom: Blossom): void {
    this.move(blossom, OUTER);
    for (const outer of blossom.vertices) for (let vertex = 0; vertex < this.size; vertex++) this.offer(outer, vertex);
  }

  /** Puts a blossom on another side, keeping the present value of its duals. */
  private move(blossom: Blossom, side: Side): void {
    if (blossom.side === side) return;
    const shift = BigInt(blossom.side - side) * this.clock;
    blossom.side = side;
    if (shift === 0n) return;
    for (const vertex of blossom.vertices) this.dual[vertex]! += shift;
    if (blossom.children.length > 0) blossom.dual += shift * 2n;
  }

  /** The blossoms from an outer one up to the root. */
  private pathToRoot(start: Blossom): Blossom[] {
    const path = [start];
    for (let outer = start; this.mate[outer.base] !== NONE;) {
      const inner = this.top[this.mate[outer.base]!]!;
      outer = this.top[inner.entry![0]]!;
      path.push(inner, outer);
    }
    return path;
  }

  /** Makes one blossom of the odd cycle that a tight edge between two outer blossoms closes. */
  private shrink(edge: Edge): void {
    const down = this.pathToRoot(this.top[edge[0]]!);
    const up = this.pathToRoot(this.top[edge[1]]!);
    let stem = down.at(-1)!;
    while (down.length > 0 && down.at(-1) === up.at(-1)) {
      stem = down.pop()!;
      up.pop();
    }
    down.reverse();
    const fromParent = ({ side, entry, base }: Blossom): Edge => (side === INNER ? entry! : [this.mate[base]!, base]);
    const links = [...down.map(fromParent), edge, ...up.map(fromParent).map(reversed)];
    const children = [stem, ...down, ...up];
    for (const child of children) if (child.side === INNER) this.makeOuter(child);
    for (const child of children) this.move(child, APART);
    const vertices = children.flatMap((child) => child.vertices);
    const blossom: Blossom = { vertices, children, links, base: stem.base, side: APART, entry: undefined, dual: 0n };
    for (const vertex of vertices) this.top[vertex] = blossom;
    this.move(blossom, OUTER);
  }

  /** The even way round a blossom from the child that holds `vertex` to the child that holds the base. */
  private wayToBase({ children, links }: Blossom, vertex: number): { start: number; steps: [Edge, Blossom][] } {
    const start = children.findIndex((child) => child.vertices.includes(vertex));
    const steps: [Edge, Blossom][] = [];
    if (start % 2 === 0) for (let at = start - 1; at >= 0; at--) steps.push([reversed(links[at]!), children[at]!]);
    else for (let at = start; at < links.length; at++) steps.push([links[at]!, children[(at + 1) % links.length]!]);
    return { start, steps };
  }

  /** Dissolves an inner blossom whose dual has run out. The even way through it stays in the tree. */
  private open(blossom: Blossom): void {
    this.move(blossom, APART);
    for (const child of blossom.children) for (const vertex of child.vertices) this.top[vertex] = child;
    const { start, steps } = this.wayToBase(blossom, blossom.entry![1]);
    [[blossom.entry!, blossom.children[start]!] as const, ...steps].forEach(([edge, child], index) => {
      child.entry = edge;
      if (index % 2 === 0) this.move(child, INNER);
      else this.makeOuter(child);
    });
  }

  /** Rematches the inside of a blossom so that `vertex` becomes its base. */
  private rebase(blossom: Blossom, vertex: number): void {
    if (blossom.base === vertex) return;
    const { children, links } = blossom;
    const { start, steps } = this.wayToBase(blossom, vertex);
    this.rebase(children[start]!, vertex);
    for (let at = 1; at < steps.length; at += 2) {
      const [[from, to], child] = steps[at]!;
      this.rebase(steps[at - 1]![1], from);
      this.rebase(child, to);
      this.join(from, to);
    }
    blossom.children = [...children.slice(start), ...children.slice(0, start)];
    blossom.links = [...links.slice(start), ...links.slice(0, start)];
    blossom.base = vertex;
  }

  /** Flips the path from an unmatched blossom, which the tree has just reached, to the root. */
  private augment(reached: Blossom): void {
    for (let inner: Blossom | undefined = reached; inner;) {
      const [from, to]: Edge = inner.entry!;
      const outer: Blossom = this.top[from]!;
      const next: number = this.mate[outer.base]!;
      this.rebase(inner, to);
      this.rebase(outer, from);
      this.join(from, to);
      inner = next === NONE ? undefined : this.top[next];
    }
  }
}

/**
 * A perfect matching of the vertices `0 … size - 1` of least total cost, as each vertex's mate, or `undefined` if there
 * is no perfect matching. Costs are exact at any size and may be negative. It builds a `size` by `size` table.
 */
export function cheapestPerfectMatching(size: number, cost: EdgeCost): Int32Array | undefined {
  const solver = new Solver(size, cost);
  return solver.solve() ? solver.mate : undefined;
}

/**
 * What one unit of each of several criteria must cost for their sum to rank as the criteria do, the first one first.
 * `spans[i]` is at least the most by which two matchings can differ on criterion `i`.
 */
export function lexicographicUnits(spans: readonly (number | bigint)[]): bigint[] {
  const units = new Array<bigint>(spans.length);
  let unit = 1n;
  for (let index = spans.length - 1; index >= 0; index--) {
    units[index] = unit;
    unit *= BigInt(spans[index]!) + 1n;
  }
  return units;
}
