import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { fileStore } from 'wallchart/store/file';
import { congress, entrants, playRound, swiss } from '../competition/events.js';
import { site, siteWith } from './site.js';

const WIN = { type: 'recordResult', round: 1, white: 'o1', black: 'o5', result: 1 };
const typed = (board, text, more) => ({ type: 'enterResult', board, text, ...more });

describe('a command', () => {
  test('is answered in sentences, and gives what the method gives', async () => {
    const { run } = await siteWith(swiss(entrants('o', 8)));
    expect((await run({ type: 'pairRound' })).body.result.pairings).toHaveLength(4);
    const { body, headers } = await run(WIN, 'desk');
    expect(body.changes).toMatchObject([{ text: 'Round 1, board 1: O Player 1 - O Player 5  1-0 (O Player 1 wins).' }]);
    expect([body.revision, headers.get('etag')]).toEqual([2, '"2"']);
    expect((await run(WIN)).body).toMatchObject({ revision: 2, changes: [] });
  });

  test('of two different results, the second is refused with the first', async () => {
    const { run } = await siteWith();
    const answers = await Promise.all([run(WIN, 'desk/a'), run({ ...WIN, result: 0 }, 'desk/b')]);
    expect(answers.map(({ status }) => status)).toEqual([200, 409]);
    expect(answers[1].headers.get('content-type')).toBe('application/problem+json');
    expect(answers[1].body).toMatchObject({
      code: 'result-exists',
      detail: expect.stringContaining('O Player 1'),
      remedy: { type: 'updateResult' },
      existing: { id: 'R1M1', result: '1-0', game: { result: 1 } },
    });
  });

  test('a list is one change, or none', async () => {
    const { run, call, store } = await siteWith();
    expect((await run([WIN, typed(2, 'x')])).body).toMatchObject({ code: 'invalid-result', index: 1 });
    expect((await store.load('e')).revision).toBe(1);
    expect((await run([WIN, typed(2, '0-1')])).body).toMatchObject({ revision: 3, results: [null, null] });
    expect((await call('POST', '/events/e/undo')).body.changes).toHaveLength(2);
    expect((await store.load('e')).missingResults()).toHaveLength(4);
  });

  test('can be tried, or be refused for its findings', async () => {
    const event = swiss(entrants('o', 4));
    playRound(event);
    const { run, store } = await siteWith(event);
    const rematch = { type: 'pairRound', pairings: event.boards().map(({ white, black }) => ({ white, black })) };
    const tried = (await run(rematch, 'chief', {}, '?dryRun')).body;
    expect(tried).toMatchObject({ dryRun: true, revision: 3, changes: [{ type: 'pairRound' }] });
    expect(tried.findings.map(({ code }) => code)).toContain('rematch');
    expect((await run(rematch, 'chief', {}, '?strict')).body).toMatchObject({ status: 409, findings: tried.findings });
    expect((await store.load('e')).revision).toBe(3);
    expect((await run(rematch)).body).toMatchObject({ revision: 4, findings: tried.findings });
  });

  test('a dry run says whose score and rank would change', async () => {
    const { run } = await siteWith();
    expect((await run(WIN)).body).not.toHaveProperty('standings');
    const { standings = [] } = (await run({ ...typed(1, '0-1'), correct: true }, 'desk', {}, '?dryRun')).body;
    expect(standings.map(({ before, after }) => [before, after])).toEqual([
      [
        { rank: expect.any(Number), score: 0 },
        { rank: 1, score: 1 },
      ],
      [
        { rank: 1, score: 1 },
        { rank: expect.any(Number), score: 0 },
      ],
    ]);
  });

  test('If-Match takes a revision or any ETag of it', async () => {
    const { run, get } = await siteWith();
    const tag = (await get('/events/e')).headers.get('etag');
    expect((await run(WIN, 'chief', { 'if-match': tag })).status).toBe(200);
    for (const stale of [tag, '"1"', 'nonsense']) {
      expect((await run(typed(2, '1-0'), 'chief', { 'if-match': stale })).body).toMatchObject({
        status: 412,
        revision: 2,
      });
    }
    expect((await run(typed(2, '1-0'), 'chief', { 'if-match': '2' })).status).toBe(200);
  });
});

describe('a retry', () => {
  const key = { 'idempotency-key': 'one' };
  const bonus = { type: 'adjustScore', player: 'o1', points: 1, reason: 'fair play' };

  test('counts once, through another store over the same files', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'wallchart-http-'));
    const first = await siteWith(undefined, { store: fileStore(folder) });
    const second = site({ store: fileStore(folder) });
    const headers = { ...key, 'if-match': '"1"' };
    const answers = await Promise.all([first, second, first].map(({ run }) => run(bonus, 'chief', headers)));
    await second.run(WIN);
    answers.push(await site({ store: fileStore(folder) }).run(bonus, 'chief', headers));
    const [original] = answers.filter(({ body }) => !body.repeated);
    expect(answers.filter((it) => it !== original).map(({ body }) => body)).toEqual(
      new Array(3).fill({ ...original.body, repeated: true }),
    );
    expect((await second.store.load('e')).adjustments).toHaveLength(1);
    rmSync(folder, { recursive: true });
  });

  test("is told from another request under its key, and from another actor's", async () => {
    const { run } = await siteWith();
    await run(bonus, 'chief', key);
    for (const other of [{ ...bonus, points: 2 }, WIN, { type: 'undo' }]) {
      expect((await run(other, 'chief', key)).body).toMatchObject({ status: 422, code: 'key-reused' });
    }
    expect((await run(WIN, 'desk', key)).body).toMatchObject({ revision: 3 });
  });

  test.each([
    [{ type: 'drawLots' }],
    [{ type: 'undo' }],
    [{ type: 'erasePlayer', player: 'o2' }],
    [{ type: 'enterPlayer', name: 'Late, Lee' }],
    [{ type: 'createSection', id: 'Minor' }],
    [{ type: 'createSection', id: 'Cards', system: 'random-swiss', options: {} }],
  ])('of %j gets the same revision', async (command) => {
    const { run, store } = await siteWith();
    await run(WIN);
    const { revision } = (await run(command, 'chief', key)).body;
    expect((await run(command, 'chief', key)).body).toMatchObject({ revision, repeated: true });
    expect(revision).toBeGreaterThan(2);
    expect((await store.load('e')).revision).toBe(revision);
  });
});

test('a retry is known after the tournament has become a competition, and after an erasure', async () => {
  const { run } = await siteWith();
  const retry = () => run(typed(1, '1-0'), 'desk', { 'idempotency-key': 'one' });
  await retry();
  for (const command of [
    { type: 'createSection', id: 'Minor' },
    { type: 'erasePlayer', player: 'o1' },
  ]) {
    expect((await run(command)).status).toBe(200);
    expect((await retry()).body).toMatchObject({ revision: 2, repeated: true });
  }
});

test('a plan that starts from the present is known again later', async () => {
  const { run } = await siteWith();
  const settings = { places: ['North'], start: '2020-03-06T10:00:00Z', minutes: 30 };
  await run({ type: 'planSchedule', settings });
  const retry = () => run({ type: 'planSchedule' }, 'chief', { 'idempotency-key': 'one' });
  const { revision } = (await retry()).body;
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000);
  const { body } = await retry();
  clock.mockRestore();
  expect(body).toMatchObject({ revision, repeated: true });
});

describe('undo', () => {
  test("takes back one's own, and only a chief takes back another's", async () => {
    const { run } = await siteWith();
    await run(WIN, 'desk/a');
    await run(typed(2, '1-0'), 'desk/b');
    expect((await run({ type: 'undo' }, 'desk/a')).body.code).toBe('conflict');
    expect((await run({ type: 'undo', actor: 'b' }, 'desk/a')).status).toBe(403);
    expect((await run({ type: 'undo', actor: 'b' })).body.changes).toMatchObject([{ reverts: 3 }]);
    expect((await run({ type: 'undo' }, 'desk/a')).body.changes[0].text).toMatch(/^Undone: Round 1, board 1/);
    expect((await run({ type: 'undo' }, 'desk/a')).body.detail).toBe('There is nothing to undo.');
  });

  test('gives a desk no way to undo what it could not do', async () => {
    const { run } = await siteWith();
    await run({ type: 'withdraw', player: 'o8' }, 'chief/a');
    expect((await run({ type: 'undo' }, 'desk/a')).status).toBe(403);
  });
});

describe("the desk's commands", () => {
  test('pair what is ready, and say why the rest is not', async () => {
    const { run } = await siteWith(congress());
    await run({ type: 'pairReady' });
    await run({ type: 'enterResults', section: 'minor', text: '1-0\n0-1\n1/2' });
    expect((await run({ type: 'pairReady' })).body.result).toMatchObject({
      paired: [{ section: 'minor', round: 2 }],
      left: [{ section: 'open', detail: 'Round 1 lacks 4 results.' }],
    });
    expect((await run({ type: 'pairReady' })).body.code).toBe('results-missing');
    await run(typed(1, '1-0'));
    expect((await run(typed(1, '0-1', { correct: true }))).body.changes).toMatchObject([{ section: 'open' }]);
  });

  test('enter people where they belong', async () => {
    const { run, store } = await siteWith(congress());
    const { player } = (await run({ type: 'enterPlayer', name: 'Late, Lee', fields: { rating: 1500 } })).body.result;
    expect((await run({ type: 'enterPlayer', name: 'Late, Lee' })).body.remedy).toEqual({ fields: { force: true } });
    const { players } = (await run({ type: 'enterList', text: 'Name,Rating,Byes\nBig Bo,2300,2' })).body.result;
    const event = await store.load('e');
    expect([player, ...players].map((id) => event.sectionOf(id))).toEqual(['minor', 'open']);
    expect(event.section('open').requestedByes).toMatchObject([{ player: players[0], round: 2 }]);
  });

  test('plan a schedule, which its sheets and its calendar then show', async () => {
    const { run, get } = await siteWith();
    const settings = { places: ['North', 'South'], start: '2037-03-06T10:00:00Z', minutes: 30 };
    expect((await run({ type: 'planSchedule', settings })).status).toBe(200);
    expect((await get('/events/e/reports/schedule?place=North', 'spectator')).body.rows).toHaveLength(2);
    expect((await get('/events/e/exports/ics?player=o1', 'spectator')).text).toContain('DTSTART:20370306T100000Z');
    expect((await get(`/events/e/next-matches?now=${settings.start}`, 'desk')).body).toHaveLength(2);
    await run({ type: 'schedule', match: 'R1M2', place: 'North', start: settings.start });
    expect((await get('/events/e/clashes')).body).toMatchObject([{ code: 'place' }]);
  });

  test('plan again from the present, also once the event has become a competition', async () => {
    const { run, get } = await siteWith();
    expect((await get('/events/e/clashes')).body).toEqual([]);
    const settings = { places: ['North', 'South'], start: '2020-03-06T10:00:00Z', minutes: 30 };
    const { result } = (await run({ type: 'planSchedule', settings })).body;
    expect(result.plan[0]).toEqual({ match: 'R1M1', place: 'North', start: settings.start });
    expect(result.notes).toContain('4 matches planned, 0 moved, 0 unchanged.');
    expect((await get('/events/e/clashes?minutes=20')).body.map(({ code }) => code)).toEqual(Array(4).fill('overdue'));
    await run({ type: 'createSection', id: 'Cup', system: 'knockout' });
    const { plan } = (await run({ type: 'planSchedule' })).body.result;
    expect(plan.map(({ section, start }) => [section, start > '2025'])).toEqual(Array(4).fill(['Main', true]));
  });

  test('lower the limit on half-point byes, which reaches the requests already made', async () => {
    const event = swiss(entrants('o', 6));
    for (const round of [1, 2]) event.requestBye('o3', round, 'half-bye');
    const { run, store } = await siteWith(event);
    expect((await run({ type: 'limitHalfByes', halfByes: 1 }, 'desk')).status).toBe(403);
    expect((await run({ type: 'limitHalfByes', halfByes: -1 })).status).toBe(400);
    expect((await run({ type: 'limitHalfByes', halfByes: 1 })).status).toBe(200);
    expect((await store.load('e')).requestedByes.map(({ kind }) => kind)).toEqual(['half-bye', 'zero-bye']);
    await run({ type: 'limitHalfByes', halfByes: null });
    expect((await store.load('e')).settings.halfByes).toBeUndefined();
  });

  test('set an event up', async () => {
    const players = entrants('o', 6).map((player, index) => ({ ...player, club: index < 2 ? 'North' : undefined }));
    const { run, store } = await siteWith(swiss(players));
    const { status } = await run([
      { type: 'keepApart', column: 'club', section: '' },
      { type: 'editPrizes', lists: ['100,50'] },
      { type: 'setRoundDate', round: 1, text: '2027-03-06', every: 7 },
      { type: 'setBye', player: 'o3', round: 2, kind: 'half-bye' },
      { type: 'createSection', id: 'Cup', system: 'knockout', first: 'Open' },
    ]);
    const event = await store.load('e');
    expect([status, event.section('Cup').format]).toEqual([200, 'knockout']);
    const { avoided, prizes, details, requestedByes } = event.section('Open');
    expect({ avoided, prizes, details, requestedByes }).toMatchObject({
      avoided: [{ players: ['o1', 'o2'] }],
      prizes: { categories: [{ amounts: [10_000, 5000] }] },
      details: { roundDates: ['2027-03-06', '2027-03-13', '2027-03-20'] },
      requestedByes: [{ player: 'o3' }],
    });
  });
});

test('a list without headings has its options checked before its columns are guessed', async () => {
  const { run } = await siteWith(swiss(entrants('o', 4)));
  const { status, body } = await run({ type: 'enterList', text: 'Ann 1500', guess: true, delimiter: [null] });
  expect([status, body.detail]).toEqual([400, expect.stringMatching(/delimiter/i)]);
});
