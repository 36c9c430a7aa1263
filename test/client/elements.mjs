// The elements in Chromium, and the manual's HTML and React samples as they are printed.
// Usage: npm run build && node test/client/elements.mjs [PATH_OF_CHROMIUM]. With SCREENSHOTS=FOLDER it saves pictures.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { request } from 'wallchart/client';
import { createHandler, toNodeListener } from 'wallchart/http';
import { memoryStore } from 'wallchart/store';

const { build } = createRequire(import.meta.resolve('tsup'))('esbuild');
const client = await readFile(new URL(import.meta.resolve('wallchart/client')), 'utf8');
const manual = await readFile(new URL('../../docs/live-site.md', import.meta.url), 'utf8');
const sample = (language) => new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'm').exec(manual)[1];

const browser = await chromium.launch({ executablePath: process.argv[2] ?? '/usr/bin/chromium' });
after(() => browser.close());

const MARKUP = '<img src=x onerror=alert(1)> style="a"';
const NAMES = ['Ada', 'Ben', MARKUP, 'محمد عبد الله', 'Wolfeschlegelsteinhausen, Hubert Blaine', 'Fay', 'Gus', 'Hal'];
const players = NAMES.map((name, index) => ({
  id: ['ada', 'ben'][index] ?? `p${index}`,
  name,
  rating: 2200 - 50 * index,
}));
const ROLES = { 'Bearer desk-secret': 'desk', chief: 'chief' };
const SCRIPT = '<script type="module" src="/client.js"></script>';

/** A site with a paired Swiss, `spring`. `site.files` has its other paths, and `site.isDown` stops its API. */
async function newSite(context, options) {
  const authorize = ({ headers }) => ({ role: ROLES[headers.get('authorization')] ?? 'spectator' });
  const handle = createHandler(memoryStore(), { authorize, ...options });
  const site = { files: { '/client.js': client }, streams: 0, isDown: false };
  const listener = toNodeListener((given) => {
    const { pathname } = new URL(given.url);
    if (pathname.startsWith('/api/') && !site.files[pathname]) return handle(given);
    const headers = { 'content-type': pathname.endsWith('.js') ? 'text/javascript' : 'text/html; charset=utf-8' };
    return new Response(site.files[pathname] ?? '', { headers: { ...headers, 'wallchart-revision': '1' } });
  });
  const server = createServer((incoming, outgoing) => {
    if (site.isDown) return outgoing.destroy();
    if (incoming.url.includes('/stream')) {
      site.streams++;
      outgoing.on('close', () => server.emit('streams', --site.streams));
    }
    listener(incoming, outgoing);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const send = (path, body) => request(`${url}/api`, path, { body, headers: { authorization: 'chief' } });
  await send('events', { id: 'spring', name: 'Spring Open', rounds: 3, players });
  await send('events/spring/commands', { type: 'pairRound' });
  return Object.assign(site, {
    url,
    send,
    run: (command, id = 'spring') => send(`events/${id}/commands`, command),
    stop: () => ((site.isDown = true), server.closeAllConnections()),
    async streamsEnded() {
      while (site.streams > 0) await once(server, 'streams');
    },
    async open(body) {
      site.files['/'] = `<!doctype html><html lang="en"><title>Club</title>${body}`;
      const page = await browser.newPage();
      page.setDefaultTimeout(60_000);
      const complaints = [];
      page.on('pageerror', ({ message }) => complaints.push(message));
      page.on(
        'console',
        (message) => /^Failed to load|DevTools/.test(message.text()) || complaints.push(message.text()),
      );
      context.after(async () => {
        await page.close();
        assert.deepEqual(complaints, []);
      });
      await page.goto(url);
      return page;
    },
  });
}

const enter = (board, text) => ({ type: 'enterResult', board, text });
const styleOf = (locator, name) => locator.first().evaluate((node, key) => getComputedStyle(node)[key], name);

/** Waits until every element is live at a revision. */
const reached = (page, revision) =>
  page.waitForFunction((wanted) => {
    const elements = [...document.querySelectorAll('[event]')];
    return elements.every((element) => element.matches(`[live][revision="${wanted}"]`));
  }, revision);

async function picture(page, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
}

test("the manual's page stays current on one stream, in its own styles", async (context) => {
  const site = await newSite(context);
  const page = await site.open(sample('html'));
  const standings = page.locator('wallchart-standings');
  await reached(page, 1);
  assert.equal(site.streams, 1);
  assert.equal(await page.getByText('Loading…').evaluate((node) => node.innerText), '');
  assert.equal(await styleOf(standings.locator('th'), 'color'), 'rgb(138, 28, 28)');
  assert.equal(await styleOf(standings.locator('[part~=even]'), 'backgroundColor'), 'rgb(253, 243, 216)');
  assert.match(await styleOf(standings.locator('td'), 'fontFamily'), /Georgia/);
  assert.equal(await standings.getByRole('cell', { name: MARKUP }).count(), 1);

  await standings.locator('.scroll').focus();
  await site.run([enter(1, '½-½'), enter(2, '1-0'), enter(3, '1-0'), enter(4, '1-0')]);
  await reached(page, 5);
  assert.deepEqual(await standings.locator('td.total').allTextContents(), ['1', '1', '1', '½', '½', '0', '0', '0']);
  assert.ok(await standings.locator('.scroll').evaluate((node) => node.matches(':focus')));
  assert.equal(await page.locator('wallchart-pairings').getByRole('cell', { name: '½-½' }).count(), 1);

  await page.locator('wallchart-card').evaluate((card) => card.setAttribute('player', 'ben'));
  await page.locator('wallchart-card h2', { hasText: 'Ben' }).waitFor();
  assert.equal(site.streams, 1);

  site.stop();
  await standings.getByText('This may be out of date. The server cannot be reached.').waitFor();
  assert.equal(await page.locator('[live]').count(), 0);
  assert.equal(await standings.locator('tbody tr').count(), 8);
  await picture(page, 'manual');
  site.isDown = false;
  await site.run({ type: 'pairRound' });
  await reached(page, 6);
  assert.equal(await standings.getByRole('status').textContent(), '');
  assert.match(await page.locator('wallchart-pairings h2').textContent(), /round 2/);

  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await setHidden(true);
  await site.streamsEnded();
  await site.run(enter(1, '1-0'));
  await setHidden(false);
  await reached(page, 7);

  await page.evaluate(() => document.body.replaceChildren());
  await site.streamsEnded();
});

test('all five show a cup on a page of another origin with a strict policy, light and dark, wide and narrow', async (context) => {
  const [api, host] = [await newSite(context, { cors: '*' }), await newSite(context)];
  await api.send('events', { id: 'cup', name: 'Club Cup', system: 'knockout', players });
  await api.run({ type: 'pairRound' }, 'cup');
  await api.run(
    { type: 'planSchedule', settings: { places: ['Table 1', 'Table 2'], start: '2027-03-06T10:00:00Z', minutes: 45 } },
    'cup',
  );
  const reports = ['standings', 'pairings', 'bracket', 'schedule time-zone="Europe/Oslo"', 'card player="ada"'];
  const page = await host.open(`
    <meta name="color-scheme" content="light dark">
    <meta http-equiv="Content-Security-Policy" content="default-src 'self' ${api.url}">${SCRIPT}
    <main><h1>Club</h1>${reports.map((it) => `<wallchart-${it} src="${api.url}/api" event="cup"></wallchart-${it.split(' ')[0]}><hr>`).join('')}</main>`);
  await page.locator('wallchart-bracket[live] svg').waitFor();
  const { revision } = await api.run([enter(1, '1-0'), enter(2, '0-1')], 'cup');
  await page.locator(`wallchart-bracket[revision="${revision}"]`).waitFor();
  await page.locator(`[live][revision="${revision}"]`).nth(4).waitFor();
  assert.equal(await page.locator('wallchart-bracket text[font-weight=bold]', { hasText: 'Ada' }).count(), 1);
  assert.ok((await page.locator('wallchart-schedule').getByRole('cell', { name: 'Table 2' }).count()) > 0);
  assert.match(await page.locator('wallchart-schedule tbody').first().textContent(), /11:00/);
  assert.equal(await page.locator('img').count(), 0);

  await page.evaluate(axe.source);
  for (const [colorScheme, width] of [
    ['light', 1000],
    ['dark', 1000],
    ['light', 320],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await picture(page, `cup-${colorScheme}-${width}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    // axe takes a page's own dark canvas for white.
    if (colorScheme === 'dark') continue;
    const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ['wcag2a', 'wcag2aa'] }));
    assert.deepEqual(
      violations.map(({ id }) => id),
      [],
    );
  }
});

test('an element says what is wrong, and takes only a report from an answer', async (context) => {
  const site = await newSite(context);
  site.files['/api/events/odd/reports/standings'] =
    '<p id="own" onclick="0">Text<script>0</script><img src="data:,"><a href="/">Link</a><svg><use href="/"/></svg></p>';
  const page = await site.open(`${SCRIPT}
    <wallchart-standings event="spring"></wallchart-standings>
    <wallchart-pairings src="/api" event="autumn"></wallchart-pairings>
    <wallchart-card src="/api" event="spring" player="nobody"></wallchart-card>
    <wallchart-bracket src="/api" event="spring"></wallchart-bracket>
    <wallchart-standings id="odd" src="/api" event="odd"></wallchart-standings>`);
  for (const text of ['needs the attributes src and event', 'no such event', 'nobody', 'There is no bracket']) {
    await page.getByRole('status').filter({ hasText: text }).first().waitFor();
  }
  const taken = await page.locator('#odd[revision] div').evaluate((node) => node.innerHTML);
  assert.equal(taken, '<p part="text">Text<svg part="picture"></svg></p>');
  await picture(page, 'errors');
});

test('an element takes a connection that it was given before it was defined', async (context) => {
  const site = await newSite(context);
  site.files['/bare.js'] = client.replaceAll('browser.customElements', 'false');
  const page = await site.open(`<wallchart-pairings></wallchart-pairings><script type="module">
    import { connect } from '/bare.js';
    document.querySelector('wallchart-pairings').connection = connect('/api', 'spring');
    await import('/client.js');
    await import('/client.js?again');</script>`);
  await page.locator('wallchart-pairings[live][revision="1"]').waitFor();
});

test("the manual's React desk keeps results while the server is away", async (context) => {
  const site = await newSite(context);
  const contents = `${sample('jsx')}
    import { StrictMode } from 'react';
    import { createRoot } from 'react-dom/client';
    window.root = createRoot(document.querySelector('div'));
    root.render(<StrictMode><Desk /></StrictMode>);`;
  const stdin = { contents, loader: 'jsx', resolveDir: fileURLToPath(new URL('../..', import.meta.url)) };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, jsx: 'automatic', logLevel: 'error' });
  site.files['/desk.js'] = outputFiles[0].text;
  const page = await site.open('<div></div><script src="/desk.js"></script>');
  const click = (board, name) =>
    page
      .getByRole('button', { name })
      .nth(board - 1)
      .click();
  await page.getByText('Live, 0 waiting').waitFor();
  await click(1, '1-0');
  await page.locator('wallchart-standings[revision="2"]').waitFor();
  assert.equal(site.streams, 1);

  site.stop();
  await click(2, '½-½');
  await click(2, '1-0');
  await click(3, '0-1');
  await page.getByText('Connecting…, 3 waiting').waitFor();
  site.isDown = false;
  await page.getByText('Live, 0 waiting').waitFor();
  await page.locator('b', { hasText: '0-1' }).waitFor();
  assert.deepEqual(await page.locator('b').allTextContents(), ['1-0', '½-½', '0-1', '']);
  assert.match(await page.getByRole('alert').textContent(), /a different result is already recorded/);
  await picture(page, 'react');
  await page.evaluate(() => window.root.unmount());
  await site.streamsEnded();
});
