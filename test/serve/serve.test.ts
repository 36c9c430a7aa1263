import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connect, request } from '../../src/client/index.js';
import { desk } from '../cli/run.js';
import { BIN, startServer } from './server.mjs';

const ENTRIES = 'Name,Rating\nAda,2000\nBen,1900\nCleo,1800\nDan,1700\n';
const PLAYERS = ['ada', 'ben', 'cleo', 'dan'].map((id) => ({ id, name: id }));

async function serving(args, options?) {
  const server = await startServer(args, options);
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...server, ask: (path, more?) => request(server.address, path, more) };
}

/** `fetch` sends no other host than the address's. */
const statusFor = (address, host) =>
  new Promise((resolve, reject) => {
    get(address, { headers: { host } }, (response) => resolve(response.resume().statusCode)).on('error', reject);
  });

describe('wallchart serve', { timeout: 60_000 }, () => {
  it("prints the arbiter's address first, serves the app and the API there, and stops cleanly", async () => {
    const { folder } = desk();
    const server = await serving([folder]);
    expect(server.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const page = await fetch(server.address);
    expect(page.headers.get('x-frame-options')).toBe('DENY');
    expect(await page.text()).toContain('<div id="app">');
    expect(await server.ask('access')).toMatchObject({ role: 'chief' });
    expect(await server.ask('hall')).toEqual({ isOpen: false, addresses: [] });
    await server.ask('events', { body: { id: 'spring', players: PLAYERS, rounds: 3 } });
    const stream = await fetch(`${server.address}events/spring/stream`);
    expect(await server.stop()).toBe(0);
    expect(await stream.text()).toContain('sync');
    expect(server.printed.stdout).toContain(folder);
    expect(server.printed.stderr).toBe('');
  });

  it('keeps events in a folder in the home folder, which it names', async () => {
    const { folder } = desk();
    const server = await serving([], { env: { ...process.env, HOME: folder, USERPROFILE: folder } });
    await server.ask('events', { body: { id: 'spring', players: PLAYERS, rounds: 3 } });
    expect(server.printed.stdout).toContain(join(folder, 'wallchart-events'));
    expect(existsSync(join(folder, 'wallchart-events', 'spring.json'))).toBe(true);
  });

  it('checks Host', async () => {
    const { address, port } = await serving([desk().folder]);
    const hosts = [`localhost:${port}`, `club.example:${port}`, `127.0.0.1.example:${port}`, '192.0.2.1'];
    for (const path of ['', 'events']) {
      expect(await Promise.all(hosts.map((host) => statusFor(address + path, host)))).toEqual([200, 403, 403, 403]);
    }
  });

  it('shares its files with the command, and its pages follow', async () => {
    const { folder, run } = desk({ 'entries.csv': ENTRIES });
    run('new spring.json --players entries.csv --rounds 3');
    run('new Autumn.json --players entries.csv --rounds 3');
    const server = await serving([folder]);
    const event = connect(server.address, 'spring');
    onTestFinished(event.close);
    event.subscribe(() => undefined);
    await expect.poll(() => event.getSnapshot().live, { timeout: 20_000 }).toBe(true);
    run('next spring.json');
    await event.run({ type: 'enterResult', board: 1, text: '1-0' });
    expect(run('result spring.json 2 0-1').status).toBe(0);
    const results = () => event.getSnapshot().view.sections[0].matches.map(({ result }) => result);
    await expect.poll(results, { timeout: 20_000 }).toEqual(['1-0', '0-1']);
    expect(run('next spring.json').status).toBe(0);
    expect(server.printed.stderr).toMatch(/^wallchart: Autumn.json is not served\. Rename it[^\n]*\n$/);
  });

  it('keeps links and revocations over a crash, in a file that only its owner reads', async () => {
    const { folder } = desk();
    const first = await serving([folder, '--hall']);
    await first.ask('events', { body: { id: 'spring', players: PLAYERS, rounds: 3 } });
    const body = [
      { role: 'desk', actor: 'Desk 2' },
      { role: 'player', player: 'ada' },
    ];
    const [kept, revoked] = await first.ask('events/spring/links', { body });
    await first.ask('events/spring/links', { method: 'DELETE', body: [revoked.id] });
    await first.stop('SIGKILL');

    const second = await serving([folder, '--hall']);
    const access = ({ secret }) =>
      second.ask('events/spring/access', { headers: { Authorization: `Bearer ${secret}` } });
    expect(await access(kept)).toMatchObject({ role: 'desk', actor: 'Desk 2' });
    await expect(access(revoked)).rejects.toMatchObject({ status: 401 });
    expect((await second.ask('events')).map(({ id }) => id)).toEqual(['spring']);
    expect(readFileSync(join(folder, 'spring.json'), 'utf8')).not.toContain(kept.secret);
    if (process.platform !== 'win32') expect(statSync(join(folder, '.wallchart-links')).mode & 0o777).toBe(0o600);
  });

  it("does not let last week's links into the event that the command has made under the same name", async () => {
    const { folder, run } = desk({ 'entries.csv': ENTRIES });
    run('new club.json --players entries.csv --rounds 3');
    const server = await serving([folder]);
    const body = [
      { role: 'desk', actor: 'Desk 2' },
      { role: 'player', player: 'p1' },
    ];
    const links = await server.ask('events/club/links', { body });
    const access = ({ secret }) => server.ask('events/club/access', { headers: { Authorization: `Bearer ${secret}` } });
    run('next club.json');
    await server.ask('events/club/commands', { body: { type: 'createSection', id: 'Minor', first: 'Main' } });
    for (const link of links) expect(await access(link)).toMatchObject({ role: link.role });
    rmSync(join(folder, 'club.json'));
    run('new club.json --players entries.csv --rounds 3');
    for (const link of links) await expect(access(link)).rejects.toMatchObject({ status: 401 });
    expect(await server.ask('events/club/links')).toEqual([]);
  });

  it.each(['open', 'congress', 'league', 'cup'])('offers the sample %s, in the middle of a round', async (sample) => {
    const server = await serving([desk().folder]);
    const { sections, findings } = await server.ask('events', { body: await server.ask(`samples/${sample}`) });
    expect(findings).toEqual([]);
    for (const { matches } of sections) {
      expect(matches.map(({ state }) => state)).toEqual(expect.arrayContaining(['decided', 'ready']));
    }
  });

  it('names a port that is busy', async () => {
    const { folder, run } = desk();
    const { port } = await serving([folder]);
    const { status, stdout, stderr } = run(`serve . --port ${port}`);
    expect({ status, stdout }).toEqual({ status: 5, stdout: '' });
    expect(stderr).toMatch(`Port ${port} is in use`);
  });

  it.each([
    ['open.trf', 5, 'open.trf is a file. Name the folder'],
    ['open.trf/events', 5, 'Cannot keep events in'],
    ['damaged', 5, '.wallchart-links is damaged'],
    ['. --port 70000', 3, '--port takes a whole number from 0 to 65535'],
    ['. --database postgres://', 3, '--database has no meaning with a FOLDER'],
    ['postgres://ada:sesame@/chess', 3, 'put --database before it'],
    ['--database events', 3, '--database takes a URL'],
  ])('refuses "serve %s"', (line, code, message) => {
    const { status, stdout, stderr } = desk({ 'damaged/.wallchart-links': '[{"secret":' }).run(`serve ${line}`);
    expect({ status, stdout }).toEqual({ status: code, stdout: '' });
    expect(stderr).toContain(message);
  });

  it('says so if pg is missing', () => {
    const { folder } = desk();
    cpSync(dirname(BIN), join(folder, 'cli'), { recursive: true });
    const args = ['--no-global-search-paths', 'cli/main.js', 'serve', '--database', `postgres:///chess?host=${folder}`];
    const env = { ...process.env, NODE_PATH: '' };
    const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, env, encoding: 'utf8' });
    expect(status).toBe(3);
    expect(stderr).toContain('npm install pg');
  });

  it('names a database that does not answer, without its password', () => {
    const { folder, run } = desk();
    const { status, stderr } = run(`serve --database postgres://ada:sesame@/chess?host=${folder}`);
    expect(status).toBe(5);
    expect(stderr).toContain('Cannot use the database chess');
    expect(stderr).not.toContain('sesame');
  });

  it.runIf(process.env.THROWAWAY_DATABASE_URL)('keeps events and links over a restart with --database', async () => {
    const options = { env: { ...process.env, HOME: desk().folder } };
    const args = ['--database', process.env.THROWAWAY_DATABASE_URL];
    const first = await serving(args, options);
    const { id } = await first.ask('events', { body: await first.ask('samples/congress') });
    const links = await first.ask(`events/${id}/links`, { body: [{ role: 'desk', actor: 'Desk 2' }] });
    await fetch(`${first.address}events/${id}/stream`);
    expect(await first.stop()).toBe(0);
    const second = await serving(args, options);
    expect(await second.ask(`events/${id}`)).toMatchObject({ playerCount: 48 });
    expect(await second.ask(`events/${id}/links`)).toEqual(links);
    const headers = { Authorization: `Bearer ${links[0].secret}` };
    expect(await second.ask(`events/${id}/access`, { headers })).toMatchObject({ role: 'desk' });
    await second.ask(`events/${id}`, { method: 'DELETE' });
  });
});
