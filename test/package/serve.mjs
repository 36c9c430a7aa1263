// The installed command serves the app and keeps an event, with no other package beside it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { request } from 'wallchart/client';

const server = spawn('node_modules/.bin/wallchart', ['serve', 'events', '--port', '0'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
const closed = once(server, 'close');
try {
  const [address] = await Promise.race([once(createInterface(server.stdout), 'line'), closed]);
  assert.match(String(address), /^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await (await fetch(address)).text();
  assert.match(page, /Report the result/);
  assert.match(page, /\nuqr\n\nMIT License/);
  assert.match(readFileSync('node_modules/wallchart/dist/wallchart.html', 'utf8'), /indexedDB/);
  const { id } = await request(address, 'events', { body: await request(address, 'samples/open') });
  assert.ok(existsSync(`events/${id}.json`));
} finally {
  server.kill();
}
assert.deepEqual(await closed, [0, null]);
