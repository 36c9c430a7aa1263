// The two indexes in which `MaximumMatching` keeps its vertices, so that a search can skip whole clans.
/** No vertex. */
export const NONE = -1;

/** A plain array: a typed one takes far longer to allocate, and most graphs here are small and short-lived. */
export function filled(length: number, value: number): number[] {
  const numbers = new Array<number>(length);
  for (let index = 0; index < length; index++) numbers[index] = value;
  return numbers;
}

/**
 * A set of vertices filed by clan, with constant-time changes, that can be searched for a vertex's neighbour without
 * looking at the clans where it has none.
 */
export class Pool {
  /** Circular lists. The places past the last vertex are their heads, one for each clan. */
  private readonly next: number[];
  private readonly previous: number[];
  size = 0;

  constructor(
    private readonly clans: readonly number[],
    private readonly neighbourClans: readonly (readonly number[])[],
  ) {
    this.next = filled(clans.length + neighbourClans.length, NONE);
    this.previous = filled(this.next.length, NONE);
    for (let head = clans.length; head < this.next.length; head++) this.next[head] = this.previous[head] = head;
  }

  has(vertex: number): boolean {
    return this.next[vertex] !== NONE;
  }

  add(vertex: number): void {
    if (this.has(vertex)) return;
    const head = this.clans.length + this.clans[vertex]!;
    const last = this.previous[head]!;
    this.next[last] = this.previous[head] = vertex;
    this.previous[vertex] = last;
    this.next[vertex] = head;
    this.size++;
  }

  delete(vertex: number): void {
    if (!this.has(vertex)) return;
    this.next[this.previous[vertex]!] = this.next[vertex]!;
    this.previous[this.next[vertex]!] = this.previous[vertex]!;
    this.next[vertex] = NONE;
    this.size--;
  }

  /**
   * The first member of `vertex`'s neighbouring clans for which `test` holds. `test` may delete members, including the
   * current one, but must not add any.
   */
  find(vertex: number, test: (member: number) => boolean): number {
    const { next, previous, clans } = this;
    if (this.size === 0) return NONE;
    for (const clan of this.neighbourClans[clans[vertex]!]!) {
      const head = clans.length + clan;
      for (let member = next[head]!; member !== head; member = next[member]!) {
        if (test(member)) return member;
        // A deleted member keeps its link to the previous one, so the walk can resume from there.
        while (next[member] === NONE) member = previous[member]!;
      }
    }
    return NONE;
  }

  toArray(): number[] {
    const { next, clans } = this;
    const members: number[] = [];
    for (let head = clans.length; head < next.length; head++) {
      for (let member = next[head]!; member !== head; member = next[member]!) members.push(member);
    }
    return members;
  }
}

interface Bucket {
  readonly mateClan: number;
  /** Some of these may since have been removed or changed mates. They are dropped when a search finds them. */
  readonly vertices: number[];
}

/**
 * The matched vertices by their own clan and their mate's. Vertices of one clan have nearly the same neighbours, so a
 * search gets as far by following one matched pair into each clan as by following them all.
 */
export class PairIndex {
  private readonly buckets: Bucket[][];
  private readonly reached: number[];
  private searches = 0;

  constructor(
    private readonly clans: readonly number[],
    private readonly neighbourClans: readonly (readonly number[])[],
    private readonly mate: readonly number[],
    private readonly matched: Pool,
  ) {
    this.buckets = neighbourClans.map(() => []);
    this.reached = neighbourClans.map(() => 0);
    for (const vertex of matched.toArray()) this.add(vertex);
  }

  add(vertex: number): void {
    const mateClan = this.clans[this.mate[vertex]!]!;
    const buckets = this.buckets[this.clans[vertex]!]!;
    for (const bucket of buckets) {
      if (bucket.mateClan !== mateClan) continue;
      bucket.vertices.push(vertex);
      return;
    }
    buckets.push({ mateClan, vertices: [vertex] });
  }

  /**
   * Grows a tree by one pair for each clan that it can reach, until `grow` says that the search is over. `grow` adds
   * the mate of `inner` to `queue`.
   */
  reachEachClan(
    queue: readonly number[],
    canMeet: (a: number, b: number) => boolean,
    grow: (outer: number, inner: number) => boolean,
  ): void {
    const { clans, mate, matched, reached } = this;
    const search = ++this.searches;
    for (const outer of queue) {
      for (const clan of this.neighbourClans[clans[outer]!]!) {
        for (const { mateClan, vertices } of this.buckets[clan]!) {
          for (let at = vertices.length - 1; at >= 0 && reached[mateClan] !== search; at--) {
            const inner = vertices[at]!;
            if (!matched.has(inner) || clans[mate[inner]!] !== mateClan) {
              vertices[at] = vertices.at(-1)!;
              vertices.pop();
            } else if (canMeet(outer, inner)) {
              reached[mateClan] = search;
              if (grow(outer, inner)) return;
            }
          }
        }
      }
    }
  }
}
