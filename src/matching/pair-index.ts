import type { Pool } from './pool.js';

interface Shelf {
  readonly mateClan: number;
  /** Some may have left or changed mates since; they are dropped when met. */
  readonly vertices: number[];
}

/**
 * The matched vertices by their own clan and their mate's. Vertices of one clan have nearly the same neighbours, so a
 * search gets as far by following one matched pair into each clan as by following them all.
 */
export class PairIndex {
  private readonly shelves: Shelf[][];
  private readonly reached: number[];
  private searches = 0;

  constructor(
    private readonly clans: readonly number[],
    private readonly neighbourClans: readonly (readonly number[])[],
    private readonly mate: readonly number[],
    private readonly matched: Pool,
  ) {
    this.shelves = neighbourClans.map(() => []);
    this.reached = neighbourClans.map(() => 0);
    for (const vertex of matched.toArray()) this.add(vertex);
  }

  add(vertex: number): void {
    const mateClan = this.clans[this.mate[vertex]!]!;
    const shelves = this.shelves[this.clans[vertex]!]!;
    for (const shelf of shelves) {
      if (shelf.mateClan !== mateClan) continue;
      shelf.vertices.push(vertex);
      return;
    }
    shelves.push({ mateClan, vertices: [vertex] });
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
        for (const { mateClan, vertices } of this.shelves[clan]!) {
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
