import { describe, expect, it } from 'vitest';
import { MaximumMatching } from '../../src/matching/index.js';
import { cheapestPerfectMatching, lexicographicUnits } from '../support/weighted-matching.js';

const RUNS = Number(process.env.MATCHING_RUNS ?? 600);

const seeded = (state) => () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const range = (size) => Array.from({ length: size }, (_, index) => index);
const maskOf = (vertices) => vertices.reduce((mask, vertex) => mask | (1 << vertex), 0);

function symmetric(size, value) {
  const table = range(size).map(() => []);
  for (let a = 0; a < size; a++) for (let b = 0; b < a; b++) table[a][b] = table[b][a] = value(a, b);
  return table;
}

/** Tries every mate for the first vertex of every subset. `alone` is what leaving a vertex out costs. */
function bruteForce(costs, alone) {
  const known = new Map([[0, 0n]]);
  return function least(mask) {
    if (!known.has(mask)) {
      const first = 31 - Math.clz32(mask);
      const rest = mask ^ (1 << first);
      const options = range(first)
        .filter((other) => rest & (1 << other))
        .map((other) => [costs[first][other], least(rest ^ (1 << other))])
        .concat(alone === undefined ? [] : [[alone, least(rest)]])
        .filter((parts) => !parts.includes(undefined))
        .map(([a, b]) => a + b);
      known.set(mask, options.length > 0 ? options.reduce((a, b) => (a < b ? a : b)) : undefined);
    }
    return known.get(mask);
  };
}

describe('cheapestPerfectMatching', () => {
  it('costs what brute force finds, with ties, negative and huge costs', () => {
    const random = seeded(1);
    for (let run = 0; run < RUNS; run++) {
      const size = Math.floor(random() * 8) * 2 + Number(random() < 0.03);
      const [density, spread] = [0.2 + random(), [2, 10, 1000][run % 3]];
      const points = range(size).map(() => [random() * spread, random() * spread]);
      // Distances in the plane make nested blossoms, which uniform costs seldom do.
      const draw = (a, b) =>
        run % 2 ? (random() - 0.3) * spread : Math.hypot(points[a][0] - points[b][0], points[a][1] - points[b][1]);
      const costs = symmetric(size, (a, b) =>
        random() < density ? BigInt(Math.floor(draw(a, b))) << BigInt(run % 5 ? 0 : (random() * 200) >>> 0) : undefined,
      );
      const mate = cheapestPerfectMatching(size, (a, b) => costs[a][b]);
      const total = mate && range(size).reduce((sum, a) => sum + costs[a][mate[a]], 0n) / 2n;
      expect(total).toBe(bruteForce(costs)(2 ** size - 1));
      if (mate) expect(range(size).map((a) => mate[mate[a]])).toEqual(range(size));
    }
  });

  it('has units that let no lower criterion outweigh a higher one', () => {
    expect(lexicographicUnits([5, 9, 2n])).toEqual([30n, 3n, 1n]);
  });
});

describe('MaximumMatching', () => {
  it('agrees with brute force through any series of changes', () => {
    const random = seeded(2);
    for (let run = 0; run < RUNS; run++) {
      const size = 2 + Math.floor(random() * 12);
      const density = 0.1 + random() ** 2;
      const clans = range(size).map(() => Math.floor(random() * (1 + (run % 3))));
      const edges = symmetric(size, (a, b) =>
        random() < density && (clans[a] === 0 || clans[a] !== clans[b]) ? 0n : undefined,
      );
      const canMeet = (a, b) => edges[a][b] === 0n;
      const leftOut = bruteForce(edges, 1n);
      const deficiency = (vertices) => Number(leftOut(maskOf(vertices)));
      const matching = new MaximumMatching({ size, canMeet, clanOf: (vertex) => clans[vertex] });
      let present = range(size);
      const without = (...gone) => present.filter((vertex) => !gone.includes(vertex));

      for (let step = 0; step < 12 && present.length > 1; step++) {
        const a = present[Math.floor(random() * present.length)];
        const b = without(a)[Math.floor(random() * (present.length - 1))];
        const action = random();
        if (action < 0.8) {
          const possible = deficiency(without(a, b)) === 0 && (action < 0.1 || canMeet(a, b));
          expect(action < 0.1 ? matching.takeAll([a, b]) : matching.takePair(a, b)).toBe(possible);
          if (possible) present = without(a, b);
        } else if (action < 0.9) {
          matching.remove(a);
          present = without(a);
        } else {
          const vertex = Math.floor(random() * size);
          matching.add(vertex);
          present = range(size).filter((each) => each === vertex || present.includes(each));
        }

        const matched = present.filter((vertex) => matching.mateOf(vertex) >= 0);
        const { groups, shared } = matching.obstacle();
        const missing = deficiency(present);
        expect({
          present: range(size).filter((vertex) => matching.has(vertex)),
          counts: [matching.deficiency, present.length - matched.length, groups.length - shared.length],
          sound: matched.every((v) => canMeet(v, matching.mateOf(v)) && matching.mateOf(matching.mateOf(v)) === v),
          stranded: maskOf(groups.flat()),
        }).toEqual({
          present,
          counts: [missing, missing, missing],
          sound: true,
          stranded: maskOf(present.filter((vertex) => deficiency(without(vertex)) < missing)),
        });
      }
    }
  });

  it.each([
    ['an odd field', 20_001, 0, 1],
    ['a clan of over half the field', 20_000, 12_000, 4000],
  ])('asks a linear number of questions of %s', (_, size, clanSize, deficiency) => {
    let questions = 0;
    const clanOf = (vertex) => Number(vertex < clanSize);
    const canMeet = (a, b) => (questions++, (a + b) % 1000 !== 1 && !(clanOf(a) && clanOf(b)));
    const matching = new MaximumMatching({ size, canMeet, clanOf });
    expect(matching.deficiency).toBe(deficiency);
    expect(matching.obstacle().groups.flat()).toHaveLength(clanSize || size);
    expect(questions).toBeLessThan(20 * size);
  });
});
