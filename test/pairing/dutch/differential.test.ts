import { expect, test } from 'vitest';
import { dutch } from 'wallchart/pairing';
import { attempt } from '../../../bench/support.mjs';
import { playEvent } from './events.mjs';
import { plainDutch } from './plain.js';

const EVENTS = Number(process.env.DUTCH_EVENTS ?? 100);
const FIRST_SEED = Number(process.env.DUTCH_SEED ?? 0);

/** Mostly small fields, whose brackets are the most irregular; the large ones have classes of many players. */
const sizesOf = (seed) => (seed % 50 === 0 ? { fewest: 60, most: 130 } : { fewest: 8, most: seed % 5 ? 28 : 56 });

/** Each kind of event, with its share of `EVENTS`. */
const KINDS = [
  ['ordinary', 1, sizesOf],
  ['meddled', 1 / 4, () => ({ fewest: 8, most: 28, meddled: true })],
  ['scattered', 1 / 5, () => ({ fewest: 12, most: 36, scattered: true })],
  ['long', 1 / 25, () => ({ fewest: 14, most: 30, long: true })],
  ['lopsided', 1 / 50, () => ({ fewest: 50, most: 90, lopsided: true })],
];

test.each(KINDS)('pairs %s events as the plain weighted matching does', { timeout: 0 }, (kind, share, optionsOf) => {
  const events = Math.ceil(EVENTS * share);
  let rounds = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + events; seed++) {
    for (const tournament of playEvent(seed, dutch, optionsOf(seed))) {
      const { players, games, context } = tournament.pairingInput();
      const [fast, plain] = [dutch, plainDutch].map((system) => attempt(() => system(players, games, context)));
      expect(fast, `seed ${seed}, round ${context.round}`).toEqual(plain);
      rounds++;
    }
  }
  expect(rounds).toBeGreaterThan(3 * events);
  if (process.env.DUTCH_EVENTS) console.log(`${rounds} rounds of ${events} ${kind} events identical`);
});
