// A result that is copied from a printed sheet goes to the side that won, although a bracket has its own order of sides.
import { describe, expect, test } from 'vitest';
import { site } from './site.js';

const players = ['Ash', 'Bay', 'Cove', 'Dale', 'Elm', 'Fir', 'Gum', 'Hay'].map((id) => ({ id }));
const teams = players.map(({ id }) => ({ id, roster: [1, 2].map((seat) => ({ id: `${id}${seat}` })) }));

async function started(choices) {
  const made = site();
  const { status, text } = await made.call('PUT', '/events/e', { body: { system: 'knockout', players, ...choices } });
  expect(status, text).toBe(201);
  await made.run({ type: 'pairRound' });
  const read = async (path) => (await made.get(`/events/e/${path}`, 'chief')).body;
  return { ...made, read, matches: () => read('matches') };
}

describe.each([
  ['one game of chess', {}, '1-0', '1-0'],
  ['a forfeit', {}, '+-', '+/-'],
  ['several games', { options: { bestOf: 2 } }, '1,=', '1½-½'],
  ['teams', { players: teams, boards: 2 }, '=,1', '1½-½'],
  ['goals', { game: 'football' }, '3-1', '3-1'],
  ['a shoot-out', { game: 'football' }, '1-1p4-3', '1-1 (4-3 pens)'],
  ['two legs', { game: 'football', options: { legs: 2 } }, '2-0', '2-0'],
  ['the points of each game', { game: 'table-tennis' }, '11-9,8-11,11-5,11-2', '3-1'],
])('a knockout with %s', (_, choices, text, printed) => {
  test('gives the first score to the side that the sheets list first', async () => {
    const { run, read, matches } = await started(choices);
    const sheet = async () => (await read('reports/pairings?round=1')).rows.filter(({ board }) => board);
    const listed = (await matches()).filter(({ round }) => round === 1);
    for (const { board, whiteId } of await sheet()) {
      const { id } = listed.find((it) => it.board === board);
      await run({ type: 'schedule', match: id, place: 'Hall', start: `2027-03-06T1${board}:00Z` });
      // The command line names a board, and the app a match with the side that it lists first.
      const where = board % 2 ? { board, round: 1 } : { match: id, first: whiteId };
      const { status, body } = await run({ type: 'enterResult', ...where, text });
      expect(status, body.detail).toBe(200);
    }
    const rows = await sheet();
    expect(rows.map(({ result }) => result)).toEqual(Array(4).fill(printed));
    const decided = (await matches()).filter(({ round }) => round === 1);
    expect(decided.map(({ winner }) => winner)).toEqual(rows.map(({ whiteId }) => whiteId));
    const schedule = (await read('reports/schedule?byBoard=true')).rows;
    expect(schedule.map(({ match, whiteId, result }) => [match, whiteId, result])).toEqual(
      rows.map(({ board, whiteId }) => [String(board), whiteId, printed]),
    );
  });
});

test('a score may be typed from either side, but from no other', async () => {
  const { run, matches } = await started({ game: 'football' });
  const [{ id, sides }] = await matches();
  const typed = (first) => run({ type: 'enterResult', match: id, first, text: '3-1' });
  expect((await typed('Bay')).body.detail).toBe('Bay does not play in this match.');
  await typed(sides[1].player);
  expect((await matches())[0]).toMatchObject({ winner: sides[1].player, score: [1, 3] });
});

describe('one game of a match is cleared', () => {
  const clear = (match) => ({ type: 'enterResult', match, text: 'none', correct: true });

  test('and the other games and the line-ups stay', async () => {
    const { run, matches } = await started({ system: 'round-robin', players: teams, boards: 2 });
    const [{ id, white }] = await matches();
    await run({ type: 'enterResult', match: id, text: '1,=' });
    expect((await run(clear(`${id}.1`), 'desk')).body.changes[0].text).toMatch(/game 1: .* no result\.$/);
    const [{ state, unfinished }] = await matches();
    expect(state).toBe('playing');
    expect(unfinished.map((it) => [it.white, it.result])).toEqual([
      [`${white}1`, undefined],
      [`${white}2`, 0.5],
    ]);
    expect((await run(clear(`${id}.1`))).body.code).toBe('no-result');
    await run({ type: 'enterResult', match: `${id}.1`, text: '0-1' });
    expect((await matches())[0].result).toBe('½-1½');
  });

  test('in a knockout from the last, and its winner leaves the next round', async () => {
    const { run, call, matches } = await started({ options: { bestOf: 2 } });
    await run({ type: 'enterResult', match: 'R1M1', text: '=,=,1' });
    const decided = await matches();
    expect(decided.find(({ round }) => round === 2).sides[0].player).toBe('Ash');
    expect((await run(clear('R1M1.1'))).body.detail).toMatch(/Clear those first/);
    await run([3, 2].map((game) => clear(`R1M1.${game}`)));
    const open = await matches();
    expect(open[0].unfinished.filter(({ result }) => result !== undefined)).toHaveLength(1);
    expect(open.find(({ round }) => round === 2).sides[0].player).toBeUndefined();
    await call('POST', '/events/e/undo');
    expect((await matches())[0]).toEqual(decided[0]);
    await run([3, 2, 1].map((game) => clear(`R1M1.${game}`)));
    expect((await matches())[0]).toMatchObject({ state: 'ready' });
    expect((await matches())[0].unfinished).toBeUndefined();
  });
});

test('a drawn Armageddon goes to Black, and its colours are never guessed', async () => {
  const { run, matches } = await started({ options: { ladder: [{ games: 2 }, { games: 1, armageddon: true }] } });
  for (const { id, sides } of (await matches()).slice(0, 4)) {
    const [upper, lower] = sides.map(({ player }) => player);
    const winner = async () => (await matches()).find((it) => it.id === id).winner;
    await run({ type: 'enterResult', match: id, text: '=,=,1' });
    expect(await winner()).toBe(upper);
    const draw = { type: 'enterResult', match: `${id}.3`, text: '=', correct: true };
    expect((await run(draw)).body.detail).toMatch(/Say who had which colour/);
    for (const first of [upper, lower]) {
      await run({ ...draw, first, white: upper });
      expect(await winner()).toBe(lower);
      await run({ ...draw, first, white: lower });
      expect(await winner()).toBe(upper);
    }
  }
});

test('a result for one event is refused by a later one with the same id', async () => {
  const { call, read, matches } = await started({});
  const { lineage } = await read('access');
  const enter = (token) =>
    call('POST', `/events/e/commands?lineage=${token}`, { body: { type: 'enterResult', board: 1, text: '1-0' } });
  await call('DELETE', '/events/e');
  await call('PUT', '/events/e', { body: { system: 'knockout', players } });
  await call('POST', '/events/e/commands', { body: { type: 'pairRound' } });
  expect((await enter(lineage)).body).toMatchObject({ status: 404, code: 'not-found' });
  expect((await matches()).some(({ winner }) => winner)).toBe(false);
  expect((await enter((await read('access')).lineage)).status).toBe(200);
});
