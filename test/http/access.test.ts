import { describe, expect, test } from 'vitest';
import { Tournament } from 'wallchart';
import { Competition } from 'wallchart/competition';
import { knockout } from 'wallchart/pairing';
import { entrants, swiss } from '../competition/events.js';
import { listen, ROLES, site, siteWith } from './site.js';

const description = (await site().get('/openapi.json')).body;
const commandTypes = description.components.schemas.Command.oneOf.map(({ $ref }) => $ref.split('/').at(-1));

// Stated here a second time, so that a new command or route is open to nobody but a chief until this says otherwise.
const PLAYER = ['recordResult', 'enterResult', 'reportResult', 'confirmResult', 'disputeResult'];
const DESK = [
  ...['updateResult', 'clearResult', 'adjourn', 'setLineUp', 'recordBoard', 'updateBoard', 'enterResults'],
  ...['recordGames', 'openCheckIn', 'checkIn', 'checkOut', 'closeCheckIn', 'undo'],
];
const ROUTES = {
  spectator: [
    ...['getCatalog', 'getAccess', 'listEvents', 'getEvent', 'getEventAccess', 'followEvent', 'listMatches'],
    ...['getPlayer', 'getReport', 'explainRank', 'exportEvent'],
  ],
  player: ['runCommands'],
  desk: ['undo', 'explainPairing', 'getHistory', 'getNextMatches'],
};
const may = (role, least) => ROLES.indexOf(role) >= ROLES.indexOf(least);

describe.each(ROLES)('a %s', (role) => {
  test('may send the commands of that role, and no other', async () => {
    const { run, get, store } = await siteWith();
    const least = (type) => (PLAYER.includes(type) ? 'player' : DESK.includes(type) ? 'desk' : 'chief');
    expect(commandTypes.length).toBeGreaterThan(60);
    for (const type of commandTypes) {
      const { status } = await run({ type, match: 'R1M1', nonsense: true }, role);
      expect([type, status]).toEqual([type, may(role, least(type)) ? 400 : 403]);
      expect(description.components.schemas[type]['x-role']).toBe(least(type));
    }
    const allowed = commandTypes.filter((type) => may(role, least(type)));
    expect((await get('/events/e/access', role)).body).toMatchObject({ role, commands: allowed });
    expect((await store.load('e')).revision).toBe(1);
  });

  test('may use the routes of that role, and nobody any without access', async () => {
    for (const [pattern, operations] of Object.entries(description.paths).slice(1)) {
      for (const [method, { operationId }] of Object.entries(operations)) {
        const { send } = await siteWith();
        const names = { id: 'e', player: 'o1', type: 'standings', kind: 'pgn' };
        const path = pattern.replace(/\{(\w+)\}/g, (_, name) => names[name]);
        const least = ROLES.find((it) => ROUTES[it]?.includes(operationId)) ?? 'chief';
        const response = await send(method.toUpperCase(), path, { as: role });
        await response.body?.cancel();
        expect([operationId, response.status === 403]).toEqual([operationId, !may(role, least)]);
        expect((await send(method.toUpperCase(), path, { as: 'nobody' })).status).toBe(401);
      }
    }
  });
});

test('access is asked for each event', async () => {
  const authorize = (_, id) => (id === 'e' ? undefined : { role: id?.startsWith('theirs') ? 'desk' : 'chief' });
  const { call, get } = await siteWith(undefined, { authorize });
  expect((await call('POST', '/events', { body: { id: 'mine' } })).status).toBe(201);
  expect((await call('POST', '/events', { body: { name: 'Theirs' } })).status).toBe(403);
  expect((await get('/events?limit=1')).body.map(({ id }) => id)).toEqual(['mine']);
});

test.each([{ role: 'admin' }, { role: 'player' }, true])('%j from authorize lets nobody in', async (access) => {
  const { get, failures } = await siteWith(undefined, { authorize: () => access });
  expect([(await get('/events/e')).status, failures.length]).toEqual([500, 1]);
});

describe('a player', () => {
  test('reports their own game, which counts once the other side agrees', async () => {
    const { run, get } = await siteWith();
    const match = async () => (await get('/events/e/matches?player=o5', 'player/o5')).body[0];
    await run({ type: 'recordResult', white: 'o5', black: 'o1', result: 1 }, 'player/o5');
    expect(await match()).toMatchObject({ state: 'reported', reports: [{ player: 'o5', winner: 'o5' }] });
    expect((await run({ type: 'confirmResult', match: 'R1M1' }, 'player/o5')).status).toBe(409);
    await run({ type: 'enterResult', match: 'R1M1', text: '0-1' }, 'player/o1');
    expect(await match()).toMatchObject({ state: 'decided', winner: 'o5' });
  });

  test.each([
    { type: 'recordResult', round: 1, white: 'o6', black: 'o2', result: 1 },
    { type: 'recordResult', match: 'R1M2', white: 'o1', result: 1 },
    { type: 'reportResult', match: 'R1M2', result: 1 },
    { type: 'reportResult', match: 'R1M1', player: 'o5', result: 1 },
    { type: 'enterResult', board: 2, white: 'o1', text: '1-0' },
    { type: 'enterResult', match: 'R1M1', text: '1-0', correct: true },
  ])('may not send %j', async (command) => {
    const { run } = await siteWith();
    expect((await run(command, 'player/o1')).status).toBe(403);
  });

  test('is told that only the desk corrects a result', async () => {
    const { run } = await siteWith();
    const { body } = await run({ type: 'enterResult', match: 'R1M1', text: '1-0', correct: true }, 'player/o1');
    expect(body.detail).toBe('Only the desk may correct a result.');
  });

  test('must be named when the desk confirms for them', async () => {
    const { run } = await siteWith();
    const { body } = await run({ type: 'confirmResult', match: 'R1M1' }, 'desk');
    expect(body).toMatchObject({ code: 'unknown-player', detail: "A player's id is missing." });
  });
});

describe('private data', () => {
  const SECRETS = /secret|2013|"undo":|"edits":|birthDate|"reason"/i;

  /** Everything that is private has "secret" or the year 2013 in it. */
  async function secretive(isCompetition) {
    const players = (prefix) =>
      entrants(prefix, 6).map((player, index) => ({
        ...player,
        birthDate: `2013/0${index + 1}/17`,
        club: index % 2 ? 'North' : 'South',
        secretEmail: `secret${index}@club.test`,
      }));
    const details = { name: 'Open', startDate: '2027-03-06', secretContact: 'secret@club.test' };
    const open = swiss(players('o'), { details });
    const cup = new Tournament({ pairingSystem: knockout, players: players('k') });
    const sections = [
      { id: 'open', tournament: open },
      { id: 'cup', tournament: cup },
    ];
    const made = await siteWith(isCompetition ? new Competition({ details, sections }) : open);
    const reason = 'secret';
    const answer = await made.run([
      { type: 'editPrizes', lists: ['100', 'Junior:age<14:50'], section: isCompetition ? 'open' : '' },
      { type: 'pairReady', reason },
      { type: 'recordResult', white: 'o1', black: 'o4', result: 1, data: { secret: true }, reason },
      ...(isCompetition ? [{ type: 'recordResult', section: 'cup', match: 'R1M1', result: 1, data: 'secret' }] : []),
      { type: 'updatePlayer', player: 'o2', changes: { birthDate: '2013/12/01' }, reason },
      { type: 'adjustScore', player: 'o3', points: -1, reason },
      { type: 'forbidPairing', players: ['o1', 'o2'], reason },
      { type: 'withdraw', player: 'o6', reason },
    ]);
    expect(answer.status).toBe(200);
    await made.run({ type: 'updatePlayer', player: 'o3', changes: { secretEmail: 'secret' }, reason });
    await made.run({ type: 'undo', reason });
    return made;
  }

  test.each([false, true])('reaches only a chief (in a competition: %s)', async (isCompetition) => {
    const { get, send, run, failures } = await secretive(isCompetition);
    const { reports } = (await get('/catalog')).body;
    const kinds = description.paths['/events/{id}/exports/{kind}'].get.parameters[1].schema.enum;
    const paths = [
      ...[
        '',
        '?round=all',
        '/matches',
        '/players/o1',
        '/players/o3',
        '/history',
        '/history?log',
        '/findings',
        '/check',
      ],
      ...['/explanations/rank?player=o3', '/explanations/pairing?player=o1', '/reports/standings?ratings'],
      ...kinds.map((kind) => `/exports/${kind}`),
      ...reports.flatMap(({ type, formats }) =>
        formats.map((format) => `/reports/${type}?format=${format}${type === 'card' ? '&player=o3' : ''}`),
      ),
    ];
    for (const role of ['chief', 'spectator', 'player', 'desk']) {
      const leaking = [];
      for (const path of paths) if (SECRETS.test((await get(`/events/e${path}`, role)).text)) leaking.push(path);
      // The chief's answers come first, so the others' must not be taken from theirs.
      if (role === 'chief') expect(leaking).toEqual(expect.arrayContaining(['', '/history', '/exports/json']));
      else expect(leaking).toEqual([]);
    }
    const stream = listen(await send('GET', '/events/e/stream?since=0', { as: 'spectator' }));
    const { revision } = (await get('/events/e')).body;
    for (let count = 0; count < revision; count++) expect(JSON.stringify(await stream.next())).not.toMatch(SECRETS);
    await stream.cancel();
    for (const role of ['player', 'desk']) {
      const { body, text } = await run({ type: 'recordResult', round: 1, white: 'o1', black: 'o4', result: 0 }, role);
      expect([body.existing.result, SECRETS.test(text)]).toEqual(['1-0', false]);
    }
    await run({ type: 'enterResult', board: 2, text: '1-0', section: isCompetition ? 'open' : '' }, 'desk');
    await run({ type: 'rejoin', player: 'o6', reason: 'secret' });
    expect((await run({ type: 'undo' }, 'desk')).text).not.toMatch(SECRETS);
    expect(failures).toEqual([]);
  });

  test.each([
    'standings?only=born<2013-03-01',
    'standings?only=rating>1 or age<14',
    'standings?only=club=North,secretEmail=x',
    'teams?by=birthDate',
    'teams?atLeast=1:sex=w',
    'prizes?round=0',
  ])('cannot be probed by %s', async (path) => {
    const { get } = await secretive(false);
    expect((await get(`/events/e/reports/${path}`, 'desk')).status).toBe(403);
    expect((await get(`/events/e/reports/${path}`)).status).not.toBe(403);
    expect((await get('/events/e/reports/standings?only=club=North', 'spectator')).body.rows).toHaveLength(3);
  });
});

describe("another site's page", () => {
  const command = { type: 'withdraw', player: 'o8' };
  const origin = 'https://other.test';

  test.each([
    [{ origin }, 403],
    [{ origin: 'null' }, 403],
    [{ origin: 'http://hall.test:81' }, 403],
    [{ 'sec-fetch-site': 'same-site' }, 403],
    [{ 'content-type': 'text/plain' }, 415],
    [{ origin: 'https://hall.test' }, 200],
    [{ origin: 'https://proxy.test', 'sec-fetch-site': 'same-origin' }, 200],
  ])('with %j gets %i', async (headers, status) => {
    const { run } = await siteWith();
    const answer = await run(command, 'chief', headers);
    expect([answer.status, answer.headers.get('access-control-allow-origin')]).toEqual([status, null]);
  });

  test.each([
    ['*', '*', 403],
    [[origin], origin, 200],
    [['https://third.test'], null, 403],
  ])('under cors %j', async (cors, allowed, status) => {
    const { run, call } = await siteWith(undefined, { cors });
    for (const method of ['GET', 'OPTIONS']) {
      const { headers } = await call(method, '/events/e', { headers: { origin } });
      expect(headers.get('access-control-allow-origin')).toBe(allowed);
    }
    expect((await run(command, 'chief', { origin, 'sec-fetch-site': 'cross-site' })).status).toBe(status);
  });
});

describe('an id that is an e-mail address', () => {
  async function addressed() {
    const players = entrants('o', 6).map((player) => ({ ...player, id: `${player.id}+o'secret@club.test` }));
    const made = await siteWith(swiss(players));
    await made.run([
      { type: 'pairRound' },
      typed(3),
      { type: 'adjustScore', player: players[0].id, points: 1, reason: 'x' },
    ]);
    return { ...made, ids: players.map(({ id }) => id) };
  }
  const typed = (board) => ({ type: 'enterResult', board, text: '1-0' });

  test('reaches only a chief', async () => {
    const { get, send, run, ids } = await addressed();
    const { reports } = (await get('/catalog')).body;
    const player = `player=${encodeURIComponent(ids[0])}`;
    const answers = [
      await run(typed(1), `player/${ids[0]}`),
      await run(typed(2), 'desk'),
      await run({ ...typed(2), text: '0-1' }, 'desk'),
      await run({ type: 'openCheckIn' }, 'desk'),
    ];
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 409, 200]);
    const paths = [
      ...[
        '',
        '/matches',
        '/history',
        '/exports/pgn',
        `/explanations/rank?${player}`,
        `/explanations/pairing?${player}`,
      ],
      ...reports.flatMap(({ type, formats }) =>
        formats.map((format) => `/reports/${type}?format=${format}${type === 'card' ? `&${player}` : ''}`),
      ),
    ];
    for (const role of ['spectator', 'desk'])
      for (const path of paths) answers.push(await get(`/events/e${path}`, role));
    expect(answers.map(({ text }) => text).filter((text) => text.includes('secret'))).toEqual([]);
    const stream = listen(await send('GET', '/events/e/stream?since=1', { as: 'spectator' }));
    const [match] = (await get('/events/e/matches', 'spectator')).body.filter(({ board }) => board === 3);
    expect((await stream.next()).boards).toMatchObject([{ white: match.white }]);
    await stream.cancel();
    expect((await get('/events/e')).body.sections[0].players[0].id).toBe(ids[0]);
  });

  test('has an alias that serves in its place', async () => {
    const { get, run, ids, store } = await addressed();
    const as = `player/${ids[0]}`;
    const { player } = (await get('/events/e/access', as)).body;
    const { sections } = (await get(`/events/e/players/${player}`, as)).body;
    expect(sections[0].player).toMatchObject({ id: player, name: 'O Player 1' });
    expect((await get(`/events/e/reports/card?player=${player}`, as)).body.title).toContain('O Player 1');
    const [white, black] = sections[0].matches[0].sides.map((side) => side.player);
    expect((await run({ type: 'reportResult', match: 'R1M1', player, result: 1 }, as)).status).toBe(200);
    await run({ type: 'recordResult', white, black, result: 1 }, 'desk');
    expect((await store.load('e')).boards()[0].game).toMatchObject({ white: ids[0], result: 1 });
  });
});
