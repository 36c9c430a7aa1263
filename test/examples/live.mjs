// Runs examples/live in Chromium: on files and, under .ci/with-postgres, on PostgreSQL.
// Usage: npm run build && node test/examples/live.mjs [PATH_OF_CHROMIUM]
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { folderPlace, hasServer, serverPlace, serverUrl } from '../store/places.mjs';

const SERVER = fileURLToPath(new URL('../../examples/live/server.mjs', import.meta.url));
const browser = await chromium.launch({ executablePath: process.argv[2] ?? '/usr/bin/chromium' });
after(() => browser.close());

async function open(address) {
  const page = await browser.newPage();
  page.on('pageerror', (error) => assert.fail(error));
  await page.goto(address);
  await page.getByText('Round 1 of 3').waitFor();
  return page;
}

const row = (page, table, index) => page.locator(`#${table} tr`).nth(index - 1);
const enter = (page, board, name) => row(page, 'boards', board).getByRole('button', { name }).dispatchEvent('click');
const column = (page, table, index) => page.locator(`#${table} td:nth-child(${index})`).allTextContents();

for (const [name, newPlace] of [['files', folderPlace], ...(hasServer ? [['PostgreSQL', serverPlace]] : [])]) {
  test(`two desks on two servers keep a page current, on ${name}`, async (context) => {
    const place = await newPlace();
    const { folder = serverUrl, schema } = place.address;
    const running = [];
    context.after(async () => {
      for (const server of running) server.kill();
      await place.remove();
    });
    async function start(port = 0) {
      const env = { ...process.env, PORT: port, PGOPTIONS: `-c search_path=${schema}` };
      running.push(spawn(process.execPath, [SERVER, folder], { env, stdio: ['ignore', 'pipe', 'inherit'] }));
      return /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(running.at(-1).stdout, 'data'))[0];
    }
    const [first, second] = await Promise.all([start(), start()]);
    const [audience, one, two] = [await open(first), await open(`${first}?desk=1`), await open(`${second}?desk=<b>2`)];
    assert.equal(await audience.getByRole('button').count(), 0);

    await Promise.all([enter(one, 1, '1-0'), enter(two, 2, '½-½')]);
    await row(audience, 'changes', 2).waitFor();
    assert.deepEqual(await column(audience, 'boards', 4), ['1-0', '½-½', '', '']);
    assert.deepEqual((await column(audience, 'changes', 2)).sort(), ['desk 1', 'desk <b>2']);

    const post = (body) =>
      fetch(`${first}result`, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
    assert.equal((await post('{')).status, 400);
    const [{ white, black }] = (await place.open().load('live-open')).boards();
    assert.equal((await post(JSON.stringify({ round: 1, white, black, result: 0 }))).status, 409);

    // The audience's server is down while the round ends.
    running[0].kill('SIGKILL');
    await audience.getByText('Connecting…').waitFor();
    await enter(two, 3, '0-1');
    await enter(two, 4, '½-½');
    await two.getByRole('button', { name: 'Pair next round' }).click();
    await start(new URL(first).port);
    await audience.getByText('Round 2 of 3').waitFor();
    assert.deepEqual(await column(audience, 'standings', 3), ['1', '1', '0.5', '0.5', '0.5', '0.5', '0', '0']);
    assert.deepEqual((await column(audience, 'standings', 2)).slice(0, 2).sort(), ['Alder', 'Larch']);
    if (process.env.SCREENSHOT) await two.screenshot({ path: process.env.SCREENSHOT, fullPage: true });
  });
}
