// The manual's two servers never end by themselves, so they are started here and used as a visitor would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { listen } from '../http/site.js';

const [node, hono] = Array.from(
  readFileSync('docs/live-site.md', 'utf8').matchAll(/^```mjs\n([^]*?)^```/gm),
  (it) => it[1],
);

it.each([
  ['Hono', hono],
  ['node:http', node],
])('runs a live site on %s in under 20 lines', async (_, code) => {
  expect(code.trimEnd().split('\n').length).toBeLessThan(20);
  const cwd = mkdtempSync(join(tmpdir(), 'wallchart-site-'));
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/wallchart'), 'junction');
  for (const name of ['hono', '@hono'])
    symlinkSync(resolve('node_modules', name), join(cwd, 'node_modules', name), 'junction');
  writeFileSync(join(cwd, 'site.mjs'), code);
  const env = { PORT: '0', NO_COLOR: '1' };
  const server = spawn(process.execPath, ['site.mjs'], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => {
    server.kill();
    rmSync(cwd, { recursive: true });
  });
  const [printed] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  const [port, token] = String(printed).trim().split(' ');
  const url = `http://127.0.0.1:${port}`;
  const post = (path, body, secret = token) =>
    fetch(`${url}/api${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${secret}` },
      body: JSON.stringify(body),
    });

  expect((await post('/events', { id: 'spring', entries: 'Name\nAda\nBen' })).status).toBe(201);
  const stream = listen(await fetch(`${url}/api/events/spring/stream?since=0`));
  expect((await post('/events/spring/commands', { type: 'pairRound' }, 'guess')).status).toBe(403);
  expect((await post('/events/spring/commands', { type: 'pairRound' })).status).toBe(200);
  expect(await stream.next()).toMatchObject({ revision: 1, type: 'pairRound' });
  await stream.cancel();
  expect(await (await fetch(`${url}/api/events/spring/reports/standings.html`)).text()).toContain('Ada');
  expect(await (await fetch(url)).text()).toContain('<wallchart-standings');
  expect(await (await fetch(`${url}/client.js`)).text()).toContain('customElements');
});
