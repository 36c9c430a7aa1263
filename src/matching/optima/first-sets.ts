import type { Optima } from './optima.js';

/**
 * Finds the first set of `candidates` that can be matched with vertices below `limit`, keeps only the matchings that do
 * so, and returns that set. `places` gives the number of candidates of each kind in such a set, which is the same in
 * every matching. For speed, candidates are tried in batches.
 */
export function firstJoined(
  optima: Optima,
  candidates: readonly number[],
  limit: number,
  places: ReadonlyMap<number, number>,
  kindOf: (candidate: number) => number,
): number[] {
  const total = [...places.values()].reduce((sum, count) => sum + count, 0);
  let joined: number[] = [];
  for (let next = 0, batchSize = total; next < candidates.length && joined.length < total;) {
    const batch = new Set<number>();
    const left = new Map(places);
    let end = next;
    for (; end < candidates.length && batch.size < batchSize; end++) {
      const candidate = candidates[end]!;
      const room = left.get(kindOf(candidate))!;
      if (room === 0 || optima.firstMate(candidate) >= limit) continue;
      batch.add(candidate);
      left.set(kindOf(candidate), room - 1);
    }
    const fits = optima.attempt(() => {
      optima.groupBy((vertex) => 2 * Number(batch.has(vertex)) + Number(vertex < limit));
      return optima.require((a, b) => (!batch.has(a) || b < limit) && (!batch.has(b) || a < limit));
    });
    if (fits) {
      joined = [...joined, ...batch];
      next = end;
      places = left;
    }
    batchSize = fits ? batchSize * 2 : Math.ceil(batch.size / 2);
  }
  return joined;
}

/**
 * Among the vertices `from … to - 1`, the smaller of two mates is called a leader, and every matching has `count`
 * leaders. This finds the first possible set of leaders, keeps only the matchings that have it, and returns it. For
 * speed, vertices are tried in batches.
 */
export function firstLeaders(optima: Optima, from: number, to: number, count: number): number[] {
  const leaders: number[] = [];
  for (let next = from, batchSize = count; leaders.length < count;) {
    const end = next + Math.min(batchSize, count - leaders.length);
    const inBatch = (vertex: number): boolean => vertex >= next && vertex < end;
    const isLater = (vertex: number): boolean => vertex >= end && vertex < to;
    const fits = optima.attempt(() => {
      optima.groupBy((vertex) => 2 * Number(inBatch(vertex)) + Number(isLater(vertex)));
      return optima.require((a, b) => (inBatch(a) ? isLater(b) : !inBatch(b)));
    });
    batchSize = fits ? batchSize * 2 : Math.ceil((end - next) / 2);
    if (fits) while (next < end) leaders.push(next++);
    else if (end === next + 1) next++;
  }
  return leaders;
}
