import { expect, test } from 'vitest';
import { Tournament } from 'wallchart';
import { randomCall } from '../store/events.js';
import { field, inOrder, pick, seeded } from '../support/simulate.js';

test.each([0, 1, 2])('a large event that is cloned before each change stays apart from its clones, seed %i', (seed) => {
  const random = seeded(seed);
  const create = () => new Tournament({ pairingSystem: inOrder, players: field(141), rounds: 3 });
  const plain = create();
  let cloned = create();
  if (seed > 0) for (const each of [plain, cloned]) each.pairRound();
  const kept = [];
  for (let step = 0; step < 400; step++) {
    const { id } = pick(random, plain.players);
    const calls = [
      ['removePlayer', id],
      ['addPlayer', { id: `again ${step % 7}` }],
      ['removePlayer', `again ${step % 7}`],
    ];
    const call = random() < 0.3 ? pick(random, calls) : randomCall(random, plain);
    const [method, ...values] = call[0] === 'pairRound' ? ['updatePlayer', id, { step }] : call;
    // Read only at the end, since reading a whole event makes its copies real.
    if (step % 40 === 0) kept.push([cloned, JSON.stringify(plain)]);
    cloned = cloned.clone();
    const [expected, got] = [plain, cloned].map((each) => {
      try {
        return each[method](...values);
      } catch (error) {
        return error.code ?? error;
      }
    });
    expect(got).toEqual(expected);
  }
  for (const [tournament, text] of [...kept, [cloned, JSON.stringify(plain)]])
    expect(JSON.stringify(tournament)).toBe(text);
});
