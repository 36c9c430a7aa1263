// Runs the manual's React and Vue samples in Chromium, on a tournament that follows a store.
// Usage: npm install --prefix FOLDER react react-dom vue && node checks/front-ends.mjs FOLDER [PATH_OF_CHROMIUM]
/* global enter, unmount, renders */
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const [folder, executablePath = '/usr/bin/chromium'] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder in which react, react-dom and vue are installed.');
const theirs = createRequire(resolve(folder, 'package.json'));
const { build } = createRequire(import.meta.resolve('tsup'))('esbuild');
const { parse, compileScript } = theirs('vue/compiler-sfc');

const manual = await readFile(new URL('../docs/stores.md', import.meta.url), 'utf8');
const sample = (language) => new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'm').exec(manual)[1];

const SETUP = `
  import { Tournament } from 'wallchart';
  import { dutch } from 'wallchart/pairing';
  import { memoryStore } from 'wallchart/store';
  const store = memoryStore();
  await store.create('open', new Tournament({ pairingSystem: dutch, players: [{ id: 'ada' }, { id: 'ben' }], rounds: 1 }));
  await store.update('open', (t) => t.pairRound());
  const tournament = await store.load('open');
  await store.watch('open', (change) => tournament.apply([change]));
  globalThis.enter = () => store.update('open', (t) => t.recordResult({ white: 'ada', black: 'ben', result: 0 }));
  globalThis.renders = 0;
  const list = document.querySelector('ol');`;

const PAGES = {
  react: `${sample('jsx')}
    import { Profiler, StrictMode } from 'react';
    import { createRoot } from 'react-dom/client';
    const root = createRoot(list);
    root.render(<StrictMode><Profiler id="sample" onRender={() => renders++}><Standings tournament={tournament} /></Profiler></StrictMode>);
    globalThis.unmount = () => root.unmount();`,
  vue: `${compileScript(parse(sample('vue')).descriptor, { id: 'sample', inlineTemplate: true, genDefaultAs: 'Standings' }).content}
    import { createApp } from 'vue';
    const app = createApp(Standings, { tournament }).mixin({ mounted: () => renders++, updated: () => renders++ });
    app.mount(list);
    globalThis.unmount = () => app.unmount();`,
};

const browser = await chromium.launch({ executablePath });
try {
  for (const [name, code] of Object.entries(PAGES)) {
    const { outputFiles } = await build({
      stdin: { contents: SETUP + code, loader: 'jsx', resolveDir: fileURLToPath(new URL('..', import.meta.url)) },
      nodePaths: [resolve(folder, 'node_modules')],
      define: {
        __VUE_OPTIONS_API__: 'true',
        __VUE_PROD_DEVTOOLS__: 'false',
        __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
      },
      bundle: true,
      write: false,
      format: 'esm',
      jsx: 'automatic',
      logLevel: 'error',
    });
    const page = await browser.newPage();
    const complaints = [];
    page.on('pageerror', ({ message }) => complaints.push(message));
    page.on('console', (message) => ['warning', 'error'].includes(message.type()) && complaints.push(message.text()));
    await page.setContent('<ol></ol>');
    await page.addScriptTag({ type: 'module', content: outputFiles[0].text });
    await page.getByText('ben 0').waitFor();
    await page.evaluate(() => enter());
    await page.getByText('ben 1').waitFor();
    assert.deepEqual(await page.locator('li').allTextContents(), ['ben 1', 'ada 0']);
    assert.equal(await page.evaluate(() => renders), 2);
    await page.evaluate(() => unmount());
    assert.deepEqual(complaints, []);
    console.log(`${name} ${theirs(`${name}/package.json`).version}: one render for each change, and no warning`);
  }
} finally {
  await browser.close();
}
