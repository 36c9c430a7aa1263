import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { expect, it, onTestFinished } from 'vitest';
import { bracketOf, createDoubleElimination, worldCupLadder } from '../../../src/pairing/index.js';
import { fileStore } from '../../../src/store/file/index.js';
import { memoryStore } from '../../../src/store/index.js';
import { postgresStore } from '../../../src/store/postgres/index.js';
import { cupOf, win } from './cups.js';

/** Each gives a function that opens the same place anew, so that nothing is remembered. */
const PLACES = {
  memory() {
    const store = memoryStore();
    return () => store;
  },
  files() {
    const folder = mkdtempSync(join(tmpdir(), 'wallchart-cup-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    return () => fileStore(folder);
  },
  PostgreSQL() {
    const database = new PGlite();
    onTestFinished(() => database.close());
    return () => postgresStore(database);
  },
};

const STEPS = [
  (cup) => win(cup, '2-3'),
  (cup) => cup.recordBoard({ white: '4', black: '5', board: 1, result: 1, color: 'black' }),
  (cup) => cup.recordBoard({ white: '4', black: '5', board: 2, result: 0.5 }),
  (cup) => cup.pairRound(),
  (cup) => cup.updateBoard({ white: '4', black: '5', board: 2, result: 0 }),
  (cup) => cup.withdraw('5'),
  (cup) => cup.pairRound(),
];

it.each(Object.keys(PLACES))('keeps a bracket and its options in %s', { timeout: 120_000 }, async (place) => {
  const open = PLACES[place]();
  const cup = cupOf(createDoubleElimination({ reset: false, ladder: worldCupLadder(2023) }), 5);
  await open().create('cup', cup.clone());
  for (const step of STEPS) {
    step(cup);
    await open().update('cup', (stored) => void step(stored));
    const loaded = await open().load('cup');
    expect([loaded.toJSON(), bracketOf(loaded)]).toEqual([cup.toJSON(), bracketOf(cup)]);
  }
});
