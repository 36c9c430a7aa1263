// Every field from 2 to 130, played in a random order. KNOCKOUT_SEEDS=20 lengthens it.
import { describe, expect, it } from 'vitest';
import { bracketOf, createDoubleElimination, createKnockout } from '../../../src/pairing/index.js';
import { pick, seeded } from '../../support/simulate.js';
import { BOTH_FORFEIT, cupOf, reopened } from './cups.js';

const SEEDS = Number(process.env.KNOCKOUT_SEEDS ?? 1);
const OUTCOMES = [{ result: 1 }, { result: 0 }, { result: 1 }, { result: 0 }, { result: 1, kind: 'forfeit-win' }];

const idsOf = ({ sides }) => sides.map(({ player }) => player);
const boardsOf = (cup) => Array.from({ length: cup.currentRound }, (_, index) => cup.boards(index + 1)).flat();

/** Corrects a result. If that is refused, takes back what the refusal names, after which it must go through. */
function correct(cup, { round, white, black }, outcome) {
  for (;;) {
    const { revision } = cup;
    try {
      return cup.updateResult(round, { white, black, ...outcome });
    } catch (error) {
      expect([error.code, cup.revision]).toEqual(['result-exists', revision]);
      const named = [...error.message.matchAll(/round (\d+), "(\d+)" - "(\d+)"/g)];
      expect(named.length).toBeGreaterThan(0);
      for (const [, later, a, b] of named) cup.clearResult(Number(later), a, b);
      if (!/more/.test(error.message)) return cup.updateResult(round, { white, black, ...outcome });
    }
  }
}

/** With `mishaps` there are also double forfeits and withdrawals. */
function play(cup, random, mishaps) {
  const outcome = () => (mishaps && random() < 0.08 ? BOTH_FORFEIT : pick(random, OUTCOMES));
  const gone = new Set();
  let corrections = 3;
  while (!cup.isComplete) {
    const open = bracketOf(cup).filter(({ state }) => state === 'ready' || state === 'playing');
    expect(open.length).toBeGreaterThan(0);
    expect(open.flatMap(idsOf).filter((id) => gone.has(id))).toEqual([]);
    if (random() < 0.5 && open.some(({ state }) => state === 'ready')) cup.pairRound();
    for (const match of open.filter((_, index) => index === 0 || random() < 0.9)) {
      const [white, black] = idsOf(match);
      cup.recordResult({ white, black, round: match.round, ...outcome() });
    }
    if (random() < 0.3 && corrections-- > 0) {
      correct(
        cup,
        pick(
          random,
          boardsOf(cup).filter(({ game }) => game),
        ),
        outcome(),
      );
    }
    const { id } = pick(random, cup.players);
    if (mishaps && random() < 0.4 && !gone.has(id)) {
      cup.withdraw(id);
      gone.add(id);
    }
  }
}

function check(system, size, seed, mishaps, lives) {
  const cup = cupOf(system, size);
  const follower = cup.clone();
  const patches = [];
  cup.subscribe((patch) => patches.push(patch));
  play(cup, seeded(seed), mishaps);
  const matches = bracketOf(cup);
  expect(matches.filter(({ state }) => !['decided', 'bye', 'not-needed'].includes(state))).toEqual([]);
  expect(cup.missingResults()).toEqual([]);

  // Counted from the games alone.
  const games = cup.games.flat();
  const losses = new Map(cup.players.map(({ id }) => [id, 0]));
  const struck = new Set();
  const playedOn = [];
  for (const { white, black, result, blackResult = 1 - result } of games) {
    playedOn.push(...[white, black].filter((id) => struck.has(id) || losses.get(id) >= lives(id)));
    if (result === 0) losses.set(white, losses.get(white) + 1);
    if (blackResult === 0) losses.set(black, losses.get(black) + 1);
    if (result + blackResult === 0) struck.add(white).add(black);
  }
  const forThird = matches.find(({ bracket, game }) => bracket === 'third-place' && game);
  expect(playedOn.sort()).toEqual(forThird ? idsOf(forThird).sort() : []);
  const standings = cup.standings();
  const survivors = [...losses].filter(([id, count]) => count < lives(id) && !struck.has(id)).map(([id]) => id);
  expect(survivors.length).toBeLessThanOrEqual(1);
  if (!mishaps || survivors.length > 0)
    expect(standings.filter(({ rank }) => rank === 1).map((row) => row.player)).toEqual(survivors);

  follower.apply(JSON.parse(JSON.stringify(patches)));
  expect(JSON.stringify(follower)).toBe(JSON.stringify(cup));
  expect(JSON.stringify(bracketOf(reopened(cup)))).toBe(JSON.stringify(matches));
  return { count: games.length, championLost: losses.get(standings[0].player) };
}

const SIZES = Array.from({ length: 129 }, (_, index) => index + 2);

describe.each(Array.from({ length: SEEDS }, (_, index) => index))('seed %i', { timeout: 180_000 }, (run) => {
  const events = SIZES.map((size) => [size, 1000 * run + size]);

  it('ends a single elimination after the right number of matches', () => {
    for (const [size, seed] of events) {
      const options = { thirdPlace: (size + run) % 2 === 0, reseed: seed % 3 === 0 };
      const { count } = check(createKnockout(options), size, seed, false, () => 1);
      expect(count).toBe(size - 1 + Number(options.thirdPlace && size > 3));
    }
  });

  it('puts nobody out of a double elimination before a second loss', () => {
    for (const [size, seed] of events) {
      const { count, championLost } = check(createDoubleElimination(), size, seed, false, () => 2);
      expect(count).toBe(2 * size - 2 + championLost);
    }
  });

  it('ends with double forfeits, withdrawals and late starts too', () => {
    for (const [size, seed] of events) {
      const random = seeded(-seed);
      const byes = pick(random, [[], [], [2, 2, 1], [3]]);
      const single = random() < 0.5;
      const startInLosers = single ? size : pick(random, [0, 0, Math.floor(random() * size)]);
      const system = single
        ? createKnockout({ byes, reseed: random() < 0.5, thirdPlace: true })
        : createDoubleElimination({ byes, startInLosers });
      check(system, size, seed, true, (id) => (id > size - startInLosers ? 1 : 2));
    }
  });
});
