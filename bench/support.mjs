// What the benchmarks share: seeded events, clocks and tables.
// A benchmark prints figures. It fails only when it cannot run or gets a wrong answer, never because it is slow.
import { availableParallelism, cpus } from 'node:os';

/** A generator of numbers in [0, 1). */
export function seeded(seed) {
  let state = seed + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Like `seeded`, but close seeds give unrelated first numbers. */
export const scrambled = (seed) => seeded(Math.imul(seed, 0x9e3779b1) >>> 2);

/** Players '1' to `size`, from 2700 down to 1200. */
export const field = (size) =>
  Array.from({ length: size }, (_, index) => ({
    id: String(index + 1),
    rating: 2700 - Math.round((1500 * index) / size),
  }));

/** A function from a board to its game, drawn by the Elo formula with a share of `draws`. */
export function byRating(players, random, draws = 0.25) {
  const ratings = new Map(players.map(({ id, rating }) => [id, rating]));
  return ({ white, black }) => {
    const expected = 1 / (1 + 10 ** ((ratings.get(black) - ratings.get(white) - 35) / 400));
    return { white, black, result: random() < draws ? 0.5 : Number(random() < expected) };
  };
}

export const FORFEITS = [
  { result: 1, kind: 'forfeit-win' },
  { result: 0, kind: 'forfeit-loss' },
  { result: 0, kind: 'forfeit-loss', blackResult: 0 },
];

/** What `pair` answers, or `undefined` if it finds no legal pairing. */
export function attempt(pair) {
  try {
    return pair();
  } catch (error) {
    if (error.code === 'no-legal-pairing') return undefined;
    throw error;
  }
}

/** Pairs `rounds` more rounds and records `gameOf(board)` on every board. */
export function play(tournament, rounds, gameOf) {
  for (let round = 0; round < rounds; round++) {
    for (const board of tournament.pairRound().pairings) tournament.recordResult(gameOf(board));
  }
  return tournament;
}

/** The CPU time of one call, in milliseconds, the collector's and the compiler's threads included. */
export function cpuMilliseconds(call) {
  const start = process.cpuUsage();
  call();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median CPU time of `runs` calls, after one that warms up. */
export function medianMilliseconds(call, runs = 7) {
  call();
  return median(Array.from({ length: runs }, () => cpuMilliseconds(call)));
}

/** Three significant digits. */
export const figure = (value) => Number(value.toPrecision(3));

export const machine = () => `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}`;
