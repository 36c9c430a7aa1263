import { expect, test } from 'vitest';
import { Tournament } from 'wallchart';
import { createRandomSwiss } from 'wallchart/pairing';
import { scrambled } from '../../bench/support.mjs';
import { numbered, reopened } from '../games/events';
import { perfectMatchings } from './swiss/matchings';

const event = (size, seed) => new Tournament({ pairingSystem: createRandomSwiss({ seed }), players: numbered(size) });
const pairsOf = ({ pairings }) =>
  pairings
    .map(({ white, black }) => [white, black].sort().join('-'))
    .sort()
    .join(' ');

test('a seed gives the same round in every release', () => {
  expect(pairsOf(event(8, 2024).pairRound())).toMatchInlineSnapshot(`"1-2 3-6 4-5 7-8"`);
});

test('a fresh seed is saved', () => {
  const tournament = event(40, undefined);
  expect(reopened(tournament).pairRound()).toEqual(tournament.pairRound());
  expect(event(40, undefined).toJSON().system).not.toEqual(tournament.toJSON().system);
});

test('every pairing and every bye is as likely as any other', () => {
  const counts = new Map();
  for (let seed = 0; seed < 1500; seed++) {
    const key = pairsOf(createRandomSwiss({ seed })(numbered(5), []));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(15);
  // With 14 degrees of freedom, chance exceeds 36 once in a thousand times.
  expect([...counts.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(36);
});

test('there is no rematch or second bye, the bye is the lowest, and the top score keeps all the pairs that it can', () => {
  let rounds = 0;
  for (let seed = 0; seed < 60; seed++) {
    const random = scrambled(seed);
    const tournament = event(7 + (seed % 4), seed);
    for (let round = 1; round <= 4; round++, rounds++) {
      const { players, byId } = tournament.history();
      const met = (a, b) => a.entries.some(({ opponent }) => opponent === b);
      const { pairings, byes, warnings } = tournament.pairRound();
      const pairs = pairings.map(({ white, black }) => [byId.get(white), byId.get(black)]);
      expect(warnings).toBeUndefined();
      expect(pairs.filter(([a, b]) => met(a, b))).toEqual([]);

      const completions = (field) => perfectMatchings(field, (a, b) => !met(a, b));
      const bye = byId.get(byes[0]?.player);
      if (bye) {
        const mayHaveIt = (player) =>
          player.entries.every(({ played }) => played) && completions(players.filter((it) => it !== player)).length > 0;
        expect(mayHaveIt(bye)).toBe(true);
        expect(bye.score).toBe(Math.min(...players.filter(mayHaveIt).map(({ score }) => score)));
      }
      const seated = players.filter((player) => player !== bye);
      const top = Math.max(...seated.map(({ score }) => score));
      const within = (some) => some.filter(([a, b]) => a.score === top && b.score === top).length;
      expect(within(pairs)).toBe(Math.max(...completions(seated).map(within)));
      for (const board of pairings) tournament.recordResult({ ...board, result: Math.floor(3 * random()) / 2 });
    }
  }
  expect(rounds).toBe(240);
});

test('forbidden pairs never meet, and avoided ones only if they must', () => {
  for (let seed = 0; seed < 10; seed++) {
    const tournament = event(6, seed);
    tournament.forbidPairing(['1', '5']);
    tournament.avoidPairing(['1', '2', '3', '4']);
    const round = tournament.pairRound();
    expect(pairsOf(round)).not.toContain('1-5');
    expect(round.warnings.map(({ code }) => code)).toEqual(['avoided-pair']);
  }
});
