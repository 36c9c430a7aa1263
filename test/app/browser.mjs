// What the tests of the app share: a browser with the lone file in it, and the steps that every organiser takes.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';

export const PAGE = new URL('../../dist/wallchart.html', import.meta.url);

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
/** With this variable, each screen that is inspected is also saved there as a picture. */
const PICTURES = process.env.PICTURES;

export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
  // By such a name a test reaches its own server on loopback as a phone would: from outside, and without HTTPS.
  args: ['--no-proxy-server', '--host-resolver-rules=MAP *.local 127.0.0.1'],
});
after(() => browser.close());

/** A test with a fresh browser profile. It fails on any error in the page, and on any request for another file. */
export function scenario(name, options, steps) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, locale: 'en-GB', ...options });
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? 20_000));
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('request', (request) => request.url().startsWith(PAGE.href) || faults.push(request.url()));
    const page = await context.newPage();
    try {
      await page.goto(PAGE.href);
      await steps(page);
    } catch (error) {
      await picture(page, `failed-${name.replace(/\W+/g, '-').slice(0, 20)}`);
      throw Object.assign(error, { faults });
    } finally {
      await context.close();
    }
    assert.deepEqual(faults, []);
  });
}

export const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });
export const field = (within, name) => within.getByLabel(name, { exact: true });
export const dialog = (page) => page.getByRole('dialog').last();
export const sees = (within, text) => within.getByText(text).first().waitFor();
export const board = (page, number) => page.locator('.boards tbody tr').nth(number - 1);

export async function visit(page, screen) {
  const link = page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: screen, exact: true });
  await link.click();
  await link.and(page.locator('[aria-current=page]')).waitFor();
}

/** Sets each labelled control to its value. */
export async function fill(within, values) {
  for (const [label, value] of Object.entries(values)) {
    const control = field(within, label);
    if (typeof value === 'boolean') await control.setChecked(value);
    else if (await control.evaluate((it) => it.tagName === 'SELECT')) await control.selectOption(value);
    else await control.fill(String(value));
  }
}

/** Fills in the topmost dialog, sends it, and waits for it to close. */
export async function answer(page, values, action) {
  const element = await dialog(page).elementHandle();
  await fill(dialog(page), values);
  await button(dialog(page), action).click();
  await element.waitForElementState('hidden');
}

/** `more` may use the form's buttons before it is sent. */
export async function create(page, values, more) {
  await page.getByRole('link', { name: 'New event' }).click();
  await fill(page, { 'Event name': 'Spring Open', ...values });
  await more?.();
  await button(page, 'Create the event').click();
  await page.getByRole('heading', { name: 'Before round 1' }).waitFor();
}

export async function pair(page, round) {
  await button(page, `Pair round ${round}`).click();
  await page.getByRole('heading', { name: `Round ${round}` }).waitFor();
  await board(page, 1).waitFor();
}

export const allIn = (page, count) => sees(page, new RegExp(`^${count} of ${count} results? in`));

/** The cells of the table that is shown, row by row. */
export async function rowsOf(within) {
  await within.locator('table.report').first().waitFor();
  return within
    .locator('table.report tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

/** Clicks a button that saves a file, and gives the file. */
export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()), mimeType: 'text/plain' };
}

export async function picture(page, name) {
  if (!PICTURES) return;
  mkdirSync(PICTURES, { recursive: true });
  await page.screenshot({ path: `${PICTURES}/${name}.png` });
}

/** The screen passes axe's rules for WCAG AA, fits the window, and shows none of a programmer's words. */
export async function inspect(page, name) {
  await page.getByText('Loading…').first().waitFor({ state: 'hidden' });
  await picture(page, name);
  if (await page.evaluate('!window.axe')) await page.evaluate(AXE);
  const { violations, overflow, text } = await page.evaluate(async () => {
    const { axe, document } = globalThis;
    const { violations } = await axe.run({
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
      resultTypes: ['violations'],
    });
    const { scrollWidth, clientWidth } = document.documentElement;
    return { violations, overflow: scrollWidth - clientWidth, text: document.body.innerText };
  });
  const found = violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  assert.deepEqual(found, []);
  assert.ok(overflow <= 0, `${name} is ${overflow} px too wide`);
  assert.doesNotMatch(text, /\b(undefined|null|NaN|revision|[a-z]+(Result|Round|Player|Stage|Board))\b/);
  assert.doesNotMatch(
    text,
    /\bR\d+(M\d|-\d)|\s--(?!hall)[a-z]/,
    'A match id or an option of the command line is shown.',
  );
}
