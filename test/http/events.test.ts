import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Tournament } from 'wallchart';
import { createHandler } from 'wallchart/http';
import { standingsReport, toCSV, toHTML } from 'wallchart/reports';
import { memoryStore } from 'wallchart/store';
import { fileStore } from 'wallchart/store/file';
import { toTRF } from 'wallchart/trf';
import { congress, entrants, playOut, playRound, swiss } from '../competition/events.js';
import { site, siteWith } from './site.js';

const LIST = `Name,Rating,Blitz,Section,Byes
Ash Ada,2100,1500,Open,
Bay Ben,2000,1600,Open,2
Cox Cy,1900,1700,Open,
Elm Di,1500,1800,Minor,
Fir Ed,1400,1900,Minor,`;

describe('a new event', () => {
  test('is made of choices, and named after its name', async () => {
    const { call, get } = site();
    const body = { name: 'Spring Open', players: entrants('o', 6), rounds: 3 };
    const made = await call('POST', '/api/v1/events', { body });
    expect([made.status, made.headers.get('location')]).toEqual([201, '/api/v1/events/spring-open']);
    expect(made.body.sections).toMatchObject([{ id: '', system: 'dutch', rounds: 3, nextStep: { type: 'pairRound' } }]);
    expect((await call('POST', '/events', { body })).body.id).toBe('spring-open-2');
    expect((await get('/events')).body.map(({ id }) => id)).toEqual(['spring-open', 'spring-open-2']);
    expect((await call('POST', '/events', { body: { ...body, id: 'spring-open' } })).body.code).toBe('already-exists');
  });

  test('is made once for its key, and not at all in a dry run', async () => {
    const { call, store } = site();
    const request = { body: { players: entrants('o', 4) }, headers: { 'idempotency-key': 'k' } };
    expect((await call('POST', '/events?dryRun', request)).status).toBe(200);
    expect(await store.list()).toEqual([]);
    const [first, second] = [await call('POST', '/events', request), await call('POST', '/events', request)];
    expect([second.status, second.body.id, (await store.list()).length]).toEqual([201, first.body.id, 1]);
  });

  test('is known again for its key, though its system draws a seed', async () => {
    const { call } = site();
    const body = { players: entrants('o', 4), system: 'random-swiss', options: {} };
    const request = { body, headers: { 'idempotency-key': 'k' } };
    const [first, second] = [await call('POST', '/events', request), await call('POST', '/events', request)];
    expect([second.status, second.body]).toEqual([201, first.body]);
  });

  test('takes its sections and byes from a list whose columns were reassigned', async () => {
    const { call } = site();
    const preview = await call('POST', '/entries', { body: { text: LIST } });
    expect(preview.body).toMatchObject({ sections: ['Open', 'Minor'], byes: [{ round: 2 }] });
    const entries = { text: LIST, columns: { rating: 'Blitz' } };
    expect((await call('POST', '/entries', { body: entries })).body.players[0].rating).toBe(1500);
    const sections = [{ id: 'Open' }, { id: 'Minor', system: 'round-robin' }];
    const { body } = await call('PUT', '/events/e', { body: { name: 'Congress', entries, rounds: 3, sections } });
    expect(body.sections.map(({ id, format, rounds, players }) => [id, format, rounds, players[0].name])).toEqual([
      ['Open', 'swiss', 3, 'Cox Cy'],
      ['Minor', 'round-robin', 1, 'Elm Di'],
    ]);
    expect(body.sections[0].organiser.requestedByes).toMatchObject([{ round: 2, kind: 'half-bye' }]);
  });

  test.each([
    ['Alder, Ann\nBirch, Bo', undefined],
    ['Alder, Ann\nBirch, Bo 1850', 1850],
    ['Alder, Ann, 900\nBirch, Bo, 1850', 1850],
    ['1\tAlder, Ann\tYork\t900\n2\tBirch, Bo\tHull\t1850', 1850],
    ['"Alder, Ann",900,York\n"Birch, Bo",1850,Hull', 1850],
    ['Name;Rating\nAlder, Ann;900\nBirch, Bo;1850', 1850],
  ])('guesses the columns of %j', async (text, rating) => {
    const { players } = (await site().call('POST', '/entries', { body: { text, guess: true } })).body;
    expect(players.map(({ name }: { name: string }) => name)).toEqual(['Alder, Ann', 'Birch, Bo']);
    expect(players[1].rating).toBe(rating);
  });

  test('leaves a year in a name where most lines have no rating', async () => {
    const text = 'Ants\nTSV 1860\nBees\nCats, 1500\nDogs';
    const { players } = (await site().call('POST', '/entries', { body: { text, guess: true } })).body;
    expect(players).toMatchObject([{}, { name: 'TSV 1860' }, {}, { name: 'Cats', rating: 1500 }, {}]);
  });

  test.each([
    [{ quads: true }, ['Quad 1', 'Quad 2']],
    [{ groups: 2 }, ['Group A', 'Group B']],
    [{ sections: [{ id: 'Open' }, { id: 'Minor', limits: 'rating<2130' }] }, ['Open', 'Minor']],
  ])('is divided by %j', async (choices, ids) => {
    const { body } = await site().call('POST', '/events', { body: { players: entrants('o', 8), ...choices } });
    expect(body.sections.map(({ id, players }) => [id, players.length])).toEqual(ids.map((id) => [id, 4]));
  });

  test('comes from a snapshot, an event file or a TRF', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'wallchart-http-'));
    const files = fileStore(folder);
    await files.create('e', swiss(entrants('o', 6)));
    await files.update('e', playRound);
    const played = await files.load('e');
    const file = readFileSync(join(folder, 'e.json'), 'utf8');
    rmSync(folder, { recursive: true });
    const { call, store } = site();
    const bodies = [played.toJSON(), { snapshot: played.toJSON() }, { file }, { file: toTRF(played) }];
    const plain = { body: toTRF(played), headers: { 'content-type': 'text/plain' } };
    for (const [index, request] of [...bodies.map((body) => ({ body })), plain].entries()) {
      expect((await call('PUT', `/events/${index}`, request)).status).toBe(201);
      const scores = (event) => event.standings().map(({ score }) => score);
      expect(scores(await store.load(String(index)))).toEqual(scores(played));
    }
    expect((await call('PUT', '/events/c', { body: congress().toJSON() })).body.kind).toBe('competition');
  });

  test('can be played through the API under every system and game on offer', async () => {
    const { get, call, run, failures } = site();
    const { systems, games, reports } = (await get('/catalog')).body;
    const offers = [...systems.map((it) => [it, { system: it.id }]), ...games.map((it) => [it, { game: it.id }])];
    const typed = { football: '2-1', magic: '2-0', pokemon: '2-0', 'table-tennis': '3-1', scrabble: '412-388' };
    for (const [{ id, teams, format }, choice] of offers) {
      const body = { ...choice, players: entrants('o', 6), ...(format === 'swiss' && { rounds: 2 }) };
      let view = (await call('PUT', '/events/e', { body: { ...body, ...(teams && { boards: 2 }) } })).body;
      while (!view.isComplete) {
        const [{ matches, nextStep, scoring }] = view.sections;
        const text = typed[id] ?? (scoring.match ? '2-0' : '1-0');
        const open = matches.filter(({ state }) => state === 'ready');
        const results = open.map(({ id: match }) => ({ type: 'enterResult', match, text }));
        const answer = await run(nextStep.type === 'pairRound' ? { type: 'pairReady' } : results);
        expect(answer.body, id).not.toHaveProperty('code');
        view = (await get('/events/e')).body;
      }
      expect(view.sections[0].standings, id).toHaveLength(6);
      for (const { type } of reports) await get(`/events/e/reports/${type}?format=html`, 'spectator');
      expect((await call('DELETE', '/events/e')).status).toBe(204);
    }
    expect(failures).toEqual([]);
  });
});

describe('reading', () => {
  test('the view has names, boards and the next step', async () => {
    const { get, run } = await siteWith();
    await run({ type: 'enterResult', board: 1, text: '1/2' });
    const { body } = await get('/events/e', 'desk');
    expect(body).toMatchObject({ id: 'e', revision: 2, name: 'Spring Open', kind: 'tournament' });
    const [{ matches, nextStep, standings }] = body.sections;
    expect(matches[0]).toMatchObject({ id: 'R1M1', result: '½-½', sides: [{ name: 'O Player 1' }, { player: 'o5' }] });
    expect(nextStep).toMatchObject({ type: 'enterResults', boards: [2, 3, 4] });
    expect(standings[0]).toMatchObject({ name: 'O Player 1', score: 0.5 });
    const page = (await get('/events/e/players/o5', 'spectator')).body;
    expect(page.sections).toMatchObject([{ standing: { score: 0.5 }, matches: [{ id: 'R1M1' }] }]);
    expect((await get('/events/e/matches?open')).body.map(({ board }) => board)).toEqual([2, 3, 4]);
  });

  test('a report comes in the format of Accept, of format or of its ending', async () => {
    const { get, store } = await siteWith();
    const report = standingsReport(await store.load('e'));
    const path = '/events/e/reports/standings';
    expect((await get(path)).body).toEqual(report);
    expect((await get(path, 'chief', { accept: 'text/html,application/xml;q=0.9,*/*;q=0.8' })).text).toBe(
      toHTML(report),
    );
    expect((await get(path, 'chief', { accept: 'text/csv, */*' })).text).toBe(toCSV(report));
    expect((await get(`${path}?format=csv`, 'chief', { accept: 'text/html' })).text).toBe(toCSV(report));
    expect((await get(`${path}.html?fragment`)).text).toBe(toHTML(report, { fragment: true }));
    expect((await get(path, 'chief', { accept: 'image/png' })).status).toBe(406);
    expect((await get('/events/e/reports/standing')).body).toMatchObject({ status: 404, detail: /"standings"/ });
    expect((await get(`${path}?paper=a4`)).status).toBe(400);
  });

  test('a group that is named has its own standings, of players and of teams', async () => {
    const { call, run, get } = site();
    const players = Array.from({ length: 4 }, (_, index) => ({ id: `p${index}`, club: `Club ${index}` }));
    await call('PUT', '/events/e', { body: { players, groups: 2 } });
    await run({ type: 'addStage', id: 'Final', from: ['Group A', 'Group B'], top: 1 });
    await run({ type: 'pairReady' });
    for (const { section, id } of (await get('/events/e/matches')).body)
      await run({ type: 'enterResult', section, match: id, text: '1-0' });
    expect((await run({ type: 'pairReady' })).body.result.paired).toMatchObject([{ section: 'Final' }]);
    for (const type of ['standings', 'teams']) {
      const count = ({ rows }) => rows.filter(({ part }) => part !== 'member').length;
      expect(count((await get(`/events/e/reports/${type}?section=Group A`)).body)).toBe(2);
      expect((await get(`/events/e/reports/${type}`)).body.sections.map(count)).toEqual([4]);
    }
  });

  test("a competition's report has every section, with later stages merged in", async () => {
    const event = congress({ stages: [{ id: 'cup', from: ['open'], top: 2 }] });
    playOut(event.section('open'));
    const { get, run } = await siteWith(event);
    expect((await run({ type: 'pairReady' })).body.result.paired.map(({ section }) => section)).toEqual([
      'minor',
      'cup',
    ]);
    const sections = async (path) => (await get(`/events/e/reports/${path}`)).body.sections.map((it) => it.section);
    expect(await sections('standings')).toEqual(['open', 'minor']);
    expect(await sections('standings?stages=false')).toEqual(['open', 'minor', 'cup']);
    const title = async (query) => (await get(`/events/e/reports/standings?${query}`)).body.title;
    expect(await title('section=open')).toBe('Standings so far, with results to come');
    expect(await title('section=open&stages=false')).toContain('after round');
    expect(await title('section=open&ratings=false')).toBe(await title('section=open'));
    expect(await sections('pairings')).toEqual(['minor', 'cup']);
    expect(await sections('bracket')).toEqual(['cup']);
    expect((await get('/events/e/reports/standings?section=minor')).body.rows).toHaveLength(6);
    expect((await get('/events/e/reports/card?player=m1')).body.title).toContain('M Player 1');
    expect((await get('/events/e/reports/names.csv')).text).toMatch(/^\W?Section,/);
    expect((await get('/events/e/reports/bracket.svg')).text).toContain('<svg');
    expect((await get('/events/e/exports/trf')).body.code).toBe('ambiguous-section');
    expect((await get('/events/e/exports/trf?section=open')).text).toBe(toTRF(event.section('open')));
    expect((await get('/events/e/exports/website')).body[0].path).toBe('index.html');
  });

  test('a table of teams may run over all sections', async () => {
    const { get, run } = await siteWith(congress());
    await run(['o1', 'm1'].map((player) => ({ type: 'updatePlayer', player, changes: { club: 'North' } })));
    await run([{ type: 'pairReady' }, ...['o1', 'm1'].map((board) => ({ type: 'enterResult', board, text: '1-0' }))]);
    const { rows } = (await get('/events/e/reports/teams?combined', 'spectator')).body;
    expect(rows).toMatchObject([{ name: 'North', score: 2 }, { part: 'member' }, { part: 'member' }]);
  });

  test('explains, audits and checks', async () => {
    const event = swiss(entrants('o', 8));
    playRound(event);
    const { get, run } = await siteWith(event);
    await run({ type: 'pairRound', pairings: event.boards().map(({ white, black }) => ({ white, black })) });
    expect((await get('/events/e/explanations/rank?player=o1&round=1')).body.text).toMatch(/^Rank 1.*Buchholz/s);
    expect((await get('/events/e/explanations/pairing?player=o1&round=1')).body.text).toContain('O Player 5');
    expect((await get('/events/e/findings')).body.map(({ code }) => code)).toContain('rematch');
    expect((await get('/events/e/check')).body).toMatchObject([{ section: '', ok: false }]);
    expect((await get('/events/e/history')).body).toMatchObject([
      { text: 'Round 2 is paired by hand.', actor: 'chief' },
    ]);
  });

  test('a read has an ETag, which a change or another event under the id outdates', async () => {
    const { get, run, store } = await siteWith();
    const headers = { 'if-none-match': (await get('/events/e')).headers.get('etag') };
    expect((await get('/events/e', 'chief', headers)).status).toBe(304);
    expect((await get('/events/e', 'spectator', headers)).status).toBe(200);
    const other = swiss(entrants('x', 4));
    other.pairRound();
    await store.delete('e');
    await store.create('e', other);
    expect((await get('/events/e', 'chief', headers)).body).toMatchObject({ revision: 1, playerCount: 4 });
    await run({ type: 'enterResult', board: 1, text: '1-0' });
    expect((await get('/events/e')).headers.get('wallchart-revision')).toBe('2');
  });

  test('all visitors share one rendering of a revision', async () => {
    const store = memoryStore();
    let rankings = 0;
    const load = async (...call) => {
      const event = await store.load(...call);
      const standings = event.standings.bind(event);
      return Object.assign(event, { standings: (...rest) => (rankings++, standings(...rest)) });
    };
    const { get } = await siteWith(undefined, { store: { ...store, load } });
    await Promise.all(Array.from({ length: 50 }, (_, index) => get('/events/e', index % 2 ? 'spectator' : 'player')));
    await get('/events/e', 'spectator');
    expect(rankings).toBe(1);
  });
});

describe('the handler', () => {
  test('refuses wrong options at once', () => {
    const store = memoryStore();
    const authorize = () => undefined;
    expect(() => createHandler(store)).toThrow(/authorize/);
    expect(() => createHandler(store, { authorize, origin: '*' })).toThrow(/no option "origin"/);
    expect(() => createHandler(store, { authorize, cors: ['club.example'] })).toThrow(/cors/);
    expect(() => createHandler(store, { authorize, limits: { streams: 0 } })).toThrow(/streams/);
  });

  test('takes any id, under any prefix', async () => {
    const { call, get } = site({ basePath: '/events/api' });
    const made = await call('POST', '/events/api/events', { body: { id: 'club/2027 é?' } });
    expect((await get(made.headers.get('location'))).body.id).toBe('club/2027 é?');
    expect((await get('/events')).status).toBe(404);
    expect((await call('PATCH', '/events/api/events')).headers.get('allow')).toBe('GET, POST');
    expect(await call('HEAD', '/events/api/events')).toMatchObject({ status: 200, text: '' });
  });

  test("keeps a failure's words from the caller", async () => {
    const load = () => Promise.reject(new Error('password hunter2'));
    const { get, failures } = site({ store: { ...memoryStore(), load } });
    const { status, text } = await get('/events/e');
    expect([status, text.includes('hunter2'), failures.length]).toEqual([500, false, 1]);
  });
});

describe('renderings', () => {
  afterEach(() => vi.useRealTimers());

  test('leave time for the writes, and yet nobody reads an old revision', async () => {
    const { get, run, store } = await siteWith();
    vi.useFakeTimers();
    const standings = Tournament.prototype.standings;
    const slow = vi.spyOn(Tournament.prototype, 'standings').mockImplementation(function (...given) {
      vi.advanceTimersByTime(50);
      return standings.apply(this, given);
    });
    await get('/events/e');
    const reads = [];
    for (const board of [1, 2, 3]) {
      await run({ type: 'enterResult', board, text: '1-0' });
      reads.push(get('/events/e'));
      await vi.advanceTimersByTimeAsync(10);
    }
    await vi.advanceTimersByTimeAsync(1000);
    expect((await Promise.all(reads)).map(({ body }) => body.revision)).toEqual([4, 4, 4]);
    expect([slow.mock.calls.length, (await store.load('e')).revision]).toEqual([2, 4]);
    slow.mockRestore();
  });

  test('are not copied for each reader', async () => {
    const { send } = await siteWith();
    const bytes = async () => (await (await send('GET', '/events/e')).body.getReader().read()).value;
    expect(await bytes()).toBe(await bytes());
  });
});

describe('what the app sets up', () => {
  const fileOf = (event) => JSON.stringify(event);

  test('files are gathered into sections and a later stage', async () => {
    const { call } = site();
    const people = entrants('o', 4).map((player) => ({ ...player, name: `Player ${player.id}` }));
    const open = swiss(people, { rounds: 1 });
    playOut(open);
    const top = open.standings().map(({ player }) => people.find(({ id }) => id === player));
    const gather = [
      { id: 'Open', file: toTRF(open) },
      { id: 'Minor', file: fileOf(swiss(entrants('m', 4))) },
      { id: 'Final', file: fileOf(swiss(top.slice(0, 2), { rounds: 1 })), stage: true },
    ];
    const { body } = await call('POST', '/events', { body: { name: 'Congress', gather } });
    expect(body.sections.map(({ id, players }) => `${id} ${players.length}`)).toEqual(['Open 4', 'Minor 4', 'Final 2']);
    expect(body).toMatchObject({ id: 'congress', stages: [{ id: 'Final', from: ['Open'] }] });

    const refusal = async (body) => (await call('POST', '/events', { body })).body.detail;
    expect(await refusal({ gather: [{ id: 'All', file: fileOf(congress()) }] })).toMatch('"All" has sections already');
    expect(await refusal({ gather: [{ id: 'Open', file: '{' }] })).toMatch(/^Open: .*damaged/);
    expect(await refusal({ gather, rounds: 3 })).toMatch('rounds');
  });

  test('a limit on half-point byes is taken away, and an undo brings it back', async () => {
    const { run, store } = await siteWith(swiss(entrants('o', 4), { halfByes: 2 }));
    await run({ type: 'updateSettings', halfByes: null });
    expect((await store.load('e')).settings.halfByes).toBeUndefined();
    await run({ type: 'undo' });
    expect((await store.load('e')).settings.halfByes).toBe(2);
  });

  test('prize categories are added as data, and checked', async () => {
    const { run, store } = await siteWith();
    const category = { name: 'Under 2000: all', amounts: [3750], only: 'rating<2000' };
    await run({ type: 'editPrizes', lists: ['100'], categories: [category] });
    expect((await store.load('e')).prizes.categories).toEqual([{ name: 'Overall', amounts: [10000] }, category]);
    const refusal = async (wrong) => (await run({ type: 'editPrizes', categories: [wrong] })).body;
    expect(await refusal({ amounts: [1] })).toMatchObject({ status: 400, detail: expect.stringContaining('name') });
    const teams = { by: 'rating', teamTiebreaks: ['luck'] };
    expect((await refusal({ ...category, teams })).code).toBe('invalid-tiebreak');
  });
});
