// Results, refusals, the tools of a round and the schedule, by what a user sees.
// Usage: npm run build:js && node test/app/rounds.mjs
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { request } from 'wallchart/client';
import { startServer } from '../serve/server.mjs';
import {
  allIn,
  answer,
  board,
  browser,
  button,
  create,
  dialog,
  field,
  fill,
  inspect,
  pair,
  picture,
  rowsOf,
  scenario,
  sees,
  visit,
} from './browser.mjs';

const NAMES = ['Alder', 'Birch', 'Cedar', 'Dogwood', 'Elm', 'Fir', 'Gorse', 'Hazel'];
const entries = (count) => ['Name,Rating', ...NAMES.slice(0, count).map((it, at) => `${it},${2100 - at}`)].join('\n');
const PHONE = { viewport: { width: 320, height: 720 }, colorScheme: 'dark' };

const sidesOf = (page, number) => board(page, number).locator('.side button').allTextContents();
const results = (page) => page.locator('.boards [aria-pressed=true]').allTextContents();
const alert = (page) => page.getByRole('alert').last();
const openTools = (page) => page.getByText('Repair by hand').click();
const closeDialog = (page) => button(dialog(page), 'Close').click();

async function type(page, number, text) {
  await board(page, number).getByRole('textbox').fill(text);
  await page.keyboard.press('Enter');
  await sees(board(page, number), 'Saved');
}

async function use(page, tool, values = {}, action = tool) {
  await button(page, tool).last().click();
  await answer(page, values, action);
}

for (const [kind, choices, text] of [
  ['goals', { Game: 'Football' }, '3-1'],
  ['two legs', { Game: 'Football', 'Two legs, at home and away': true }, '3-1'],
  ['several games', { 'Games in a match (best of)': 2 }, '1,='],
]) {
  scenario(`a score that is copied from the sheet of a knockout with ${kind} goes to its winner`, {}, async (page) => {
    const { Game = 'Chess', ...options } = choices;
    await create(page, { Game, Format: 'Knockout', ...options, Entries: entries(8) });
    await pair(page, 1);
    await visit(page, 'Print');
    const printed = (await rowsOf(page)).map((row) => row.filter((cell) => NAMES.includes(cell)));
    await visit(page, 'Rounds');
    for (const [index, sides] of printed.entries()) {
      await board(page, index + 1).waitFor();
      assert.deepEqual(await sidesOf(page, index + 1), sides);
      await type(page, index + 1, text);
    }
    await allIn(page, 4);
    await inspect(page, `knockout-${kind}`);
    await visit(page, 'Bracket');
    for (const [first, second] of printed) {
      const box = page.locator('button.box', { hasText: first }).filter({ hasText: second }).first();
      const scoreOf = (name) => box.locator('span', { hasText: name }).locator('b').innerText();
      assert.deepEqual([await scoreOf(first), await scoreOf(second)], text === '3-1' ? ['3', '1'] : ['1½', '½']);
    }
    await inspect(page, `bracket-${kind}`);
  });
}

scenario('the games of a knockout match are entered and cleared one by one', {}, async (page) => {
  await create(page, { Format: 'Knockout', 'Games in a match (best of)': 2, Entries: entries(4) });
  await pair(page, 1);
  // The bracket has Birch on top, and Cedar has White.
  const games = () => button(board(page, 2), 'Games').click();
  await games();
  await answer(page, { 'Game 1: Cedar – Birch': '1-0', 'Game 2: Birch – Cedar': '½-½' }, 'Save the games');
  await sees(page.getByRole('status'), 'Saved');
  await sees(page, '1 of 2 results in');
  assert.equal(await field(page, 'Result of board 2').inputValue(), '1½-½');
  await games();
  await inspect(page, 'knockout-games');
  await answer(page, { 'Game 2: Birch – Cedar': 'No result' }, 'Save the games');
  await sees(page, '0 of 2 results in');
  await games();
  assert.deepEqual(
    await dialog(page)
      .locator('select')
      .evaluateAll((all) => all.map(({ value }) => value)),
    ['1-0', ''],
  );
});

const winners = async (page) => {
  await visit(page, 'Bracket');
  await page.locator('.winner').nth(1).waitFor();
  return page.locator('.winner bdi').allTextContents();
};

scenario('a drawn game of a knockout asks who goes through', {}, async (page) => {
  await create(page, { Format: 'Knockout', Entries: entries(4) });
  await pair(page, 1);
  await button(page, 'More: Board 1').click();
  await answer(page, { Result: '½-½ · Draw, and Dogwood goes through' }, 'Save the result');
  // The bracket has Birch on top, and Cedar has White.
  await button(board(page, 2), '½-½').click();
  await button(page, 'Cedar goes through').click();
  await allIn(page, 2);
  assert.deepEqual(await results(page), ['½-½ (0-1)', '½-½ (1-0)']);
  assert.deepEqual(await winners(page), ['Dogwood', 'Cedar']);
});

scenario('each game of a match has White first, and Black wins a drawn Armageddon', {}, async (page) => {
  await create(page, { Format: 'Knockout', Entries: entries(4) }, async () => {
    await page.getByText('Scoring, tie-breaks and more').click();
    await fill(page, { 'Tie-break games': 'As in the World Cup 2015' });
  });
  await pair(page, 1);
  const enter = async (number, text) => {
    await board(page, number).getByRole('textbox').fill(text);
    await page.keyboard.press('Enter');
  };
  await enter(1, '1-0');
  await sees(board(page, 1), 'Playing');
  // Dogwood has White in game 2, so a bare 1-0 could mean either player.
  await enter(1, '1-0');
  await fill(dialog(page), { 'Game 2: Dogwood – Alder': '1-0 · Dogwood wins' });
  await answer(page, {}, 'Save the games');
  await button(board(page, 1), 'Games').click();
  await fill(dialog(page), { 'Game 3: Alder – Dogwood': '1-0 · Alder wins', 'Game 3 had the other colours': true });
  assert.equal(
    await field(dialog(page), 'Game 3: Dogwood – Alder').locator(':checked').innerText(),
    '0-1 · Alder wins',
  );
  await inspect(page, 'colours');
  await answer(page, {}, 'Save the games');
  await button(board(page, 1), 'Games').click();
  await answer(page, { 'Game 4: Alder – Dogwood': '1-0 · Alder wins' }, 'Save the games');
  await sees(page, '1 of 2 results in');
  assert.equal(await field(page, 'Result of board 1').inputValue(), '3-1');

  await enter(2, '=,=,=,=,=,=,=,=');
  await sees(board(page, 2), 'Playing');
  await button(board(page, 2), 'Games').click();
  await fill(dialog(page), { 'Game 9: Cedar – Birch': '½-½' });
  await button(dialog(page), 'Save the games').click();
  await answer(page, {}, 'Cedar had Black, and goes through');
  await allIn(page, 2);
  assert.deepEqual(await winners(page), ['Alder', 'Cedar']);

  await visit(page, 'Rounds');
  await button(board(page, 2), 'Games').click();
  await field(dialog(page), 'Game 9: Birch – Cedar').waitFor();
  await answer(page, { 'Game 9 had the other colours': true }, 'Save the games');
  await visit(page, 'Bracket');
  await sees(page.locator('.winner'), 'Birch');
});

scenario('tie-break games follow as many games as a match is to have', {}, async (page) => {
  await create(page, { Format: 'Knockout', 'Games in a match (best of)': 4, Entries: entries(2) }, async () => {
    await page.getByText('Scoring, tie-breaks and more').click();
    await fill(page, { 'Tie-break games': 'As in the World Cup 2015' });
  });
  await pair(page, 1);
  await board(page, 1).getByRole('textbox').fill('1,1');
  await page.keyboard.press('Enter');
  await sees(board(page, 1), 'Playing');
  await button(board(page, 1), 'Games').click();
  await answer(page, { 'Game 3: Alder – Birch': '½-½' }, 'Save the games');
  await allIn(page, 1);
});

scenario('correcting a knockout result clears those that rest on it, after showing them', PHONE, async (page) => {
  await create(page, { Format: 'Knockout', Entries: entries(8) });
  await visit(page, 'Bracket');
  for (let played = 0; played < 7; played++) {
    await page.locator('.box.open').first().click();
    const [white, black] = (await dialog(page).locator('.versus').innerText()).split(' – ');
    await answer(page, { Result: white < black ? '1-0' : '0-1' }, 'Save the result');
    await page.locator('.winner').nth(played).waitFor();
  }
  await page.locator('button.box', { hasText: 'Hazel' }).click();
  await fill(dialog(page), { 'New result': '0-1 · Hazel wins' });
  await sees(dialog(page), '2 later results must be cleared.');
  await button(dialog(page), 'Correct the result').click();
  await sees(alert(page), 'Final: Alder – Birch, 1-0');
  await sees(alert(page), 'Semi-finals: Dogwood – Alder, 0-1');
  await inspect(page, 'clearing');
  await answer(page, {}, 'Clear 2 results and go ahead');
  await sees(page.locator('.winner'), 'Hazel');
  assert.deepEqual(await page.locator('.winner bdi').allTextContents(), [
    'Hazel',
    'Dogwood',
    'Birch',
    'Cedar',
    'Birch',
  ]);
  await use(page, 'Undo', {}, 'Undo this change');
  await page.locator('.winner').nth(6).waitFor();
});

scenario('colours are reversed, results come from a PGN, and the event ends early', {}, async (page) => {
  await create(page, { Entries: entries(4), 'Number of rounds': 3 });
  await pair(page, 1);
  await button(board(page, 1), '1-0').click();
  await sees(board(page, 1), 'Saved');
  await button(page, 'More: Board 1').click();
  await use(page, 'Colours were reversed');
  await sees(board(page, 1).locator('.side-0'), 'Cedar');
  assert.deepEqual(await results(page), ['0-1']);

  await openTools(page);
  await button(page, 'Why do two not meet?').click();
  await fill(dialog(page), { 'First player': 'Alder (1)', 'Second player': 'Birch (2)' });
  await button(dialog(page), 'Explain').click();
  await sees(dialog(page).locator('.explained'), /Alder/);
  await inspect(page, 'why-not');
  await closeDialog(page);
  await closeDialog(page);

  const game = (white, black) => `[White "${white}"]\n[Black "${black}"]\n[Result "1/2-1/2"]\n\n1. e4 e5 1/2-1/2\n\n`;
  const buffer = Buffer.from(game('Dogwood', 'Birch') + game('Oak', 'Pine'));
  await button(page, 'Import results').click();
  await field(page, 'Open a PGN file').setInputFiles({ name: 'games.pgn', mimeType: 'text/plain', buffer });
  await page.waitForFunction(() => globalThis.document.querySelector('dialog textarea').value !== '');
  await button(dialog(page), 'Import results').click();
  await sees(alert(page), 'Oak');
  await inspect(page, 'import');
  await answer(page, {}, 'Skip the games that fit no board');
  await allIn(page, 2);
  assert.deepEqual(await results(page), ['0-1', '½-½']);

  await use(page, 'Finish the event');
  await page.getByRole('heading', { name: 'Round 1 of 1' }).waitFor();
  await page.getByRole('link', { name: 'Final standings' }).click();
  assert.ok((await rowsOf(page))[0].includes('Alder'));
});

scenario('a refusal has a button for what stands in the way', {}, async (page) => {
  await create(page, { Entries: entries(6) });
  await page.keyboard.press('/');
  await page.keyboard.type('Fir\n');
  await use(page, 'Withdraw');
  await closeDialog(page);
  await pair(page, 1);
  await openTools(page);
  await button(page, 'Add a board').click();
  await fill(dialog(page), { White: 'Elm (5)', Black: 'Fir (6)' });
  await button(dialog(page), 'Add a board').click();
  await sees(alert(page), 'Fir, who has withdrawn');
  await answer(page, {}, 'Cancel the withdrawal and go ahead');
  await sees(page, '0 of 3 results in');

  await button(board(page, 1), '1-0').click();
  await sees(board(page, 1), 'Saved');
  await button(page, 'Swap two players').click();
  await fill(dialog(page), { 'First player': 'Alder (1)', 'Second player': 'Birch (2)' });
  await button(dialog(page), 'Swap two players').click();
  await answer(page, {}, 'Clear 1 result and go ahead');
  await sees(board(page, 1), 'Birch');
  assert.deepEqual(await results(page), []);

  await button(board(page, 1), '1-0').click();
  await button(page, 'Unpair round 1').click();
  await button(dialog(page), 'Unpair round 1').click();
  await button(dialog(page), 'Go ahead and discard the results').waitFor();
  await inspect(page, 'unpair');
  await answer(page, {}, 'Go ahead and discard the results');
  await page.getByRole('heading', { name: 'Before round 1' }).waitFor();
});

scenario('a player who asked for a bye is paired by hand after all', {}, async (page) => {
  await create(page, { Entries: entries(4) });
  await page.keyboard.press('/');
  await page.keyboard.type('Birch\n');
  await use(page, 'Give a bye');
  await closeDialog(page);
  await openTools(page);
  await button(page, 'Pair by hand').click();
  await fill(dialog(page), { 'Board 1, White': 'Alder (1)', 'Board 1, Black': 'Birch (2)' });
  await fill(dialog(page), { 'Board 2, White': 'Cedar (3)', 'Board 2, Black': 'Dogwood (4)' });
  await button(dialog(page), 'Pair round 1').click();
  await answer(page, {}, 'Cancel the bye and go ahead');
  await sees(page, '0 of 2 results in');
  assert.deepEqual(await sidesOf(page, 1), ['Alder', 'Birch']);
});

scenario('all sections are paired with the fewest rules broken', {}, async (page) => {
  await create(page, { Entries: 'Name,Section\nAlder,A\nBirch,A\nCedar,B\nDogwood,B', 'Number of rounds': 2 });
  await button(page, 'Pair all sections that are ready').click();
  for (const name of ['A', 'B']) {
    await page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name }).click();
    await sees(page, '0 of 1 result in');
    await button(board(page, 1), '1-0').click();
    await allIn(page, 1);
  }
  await button(page, 'Pair all sections that are ready').click();
  await button(page, 'Pair with the fewest rules broken').click();
  await page.getByRole('heading', { name: 'Round 2' }).waitFor();
  await page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name: 'A' }).click();
  await sees(board(page, 1), 'Alder');
  await page.getByRole('heading', { name: 'Round 2' }).waitFor();
});

scenario('a league is paired ahead, and planned around the hours of each pitch', {}, async (page) => {
  await create(page, { Game: 'Football', Entries: 'Ants\nBees\nCats\nDogs' });
  await openTools(page);
  await use(page, 'Pair all rounds');
  await fill(page, { Round: '3' });
  await page.getByRole('heading', { name: 'Round 3' }).waitFor();
  await board(page, 2).waitFor();
  await visit(page, 'Schedule');
  await button(page, 'Plan the schedule').click();
  await page.getByText('Hours, breaks and more').click();
  await fill(dialog(page), { Start: '2037-03-07T09:00', 'Courts or tables': 'Pitch 1-2' });
  const hoursOf = (number) => page.getByRole('group', { name: `Places with other hours ${number}` });
  for (const [number, From, To] of [
    [1, '10:00', '11:00'],
    [2, '14:00', '18:00'],
  ]) {
    await button(page, 'Give a place its own hours').click();
    await fill(hoursOf(number), { Place: `Pitch ${number}`, From, To });
  }
  await inspect(page, 'plan');
  await answer(page, {}, 'Plan');
  await button(page, 'Dismiss').click();
  const rows = page.locator('main tbody tr');
  const booked = () => rows.evaluateAll((all) => all.map(({ cells }) => `${cells[0].innerText} ${cells[1].innerText}`));
  await rows.nth(5).waitFor();
  const slots = ['10:00 Pitch 1', '10:30 Pitch 1', '14:00 Pitch 2', '14:30 Pitch 2', '15:00 Pitch 2', '15:30 Pitch 2'];
  assert.deepEqual(
    await booked(),
    slots.map((it) => `2037-03-07 ${it}`),
  );
  await button(page, 'Plan the schedule').click();
  await page.getByText('Hours, breaks and more').click();
  assert.equal(await field(hoursOf(2), 'From').inputValue(), '14:00');
  await closeDialog(page);

  const last = await rows.last().locator('th').innerText();
  await button(rows.last(), /^Time and place/).click();
  await answer(page, { Time: '2037-03-07T14:00' }, 'Save');
  await sees(dialog(page), /are both on Pitch 2/);
  await inspect(page, 'clash');
  await answer(page, {}, 'Plan again around it');
  await sees(alert(page), /moves from 2037-03-07 14:00/);
  await inspect(page, 'replanned');
  assert.equal(await rows.filter({ hasText: '14:00' }).locator('th').innerText(), last);
  await visit(page, 'Log');
  await sees(page, 'pinned');
  await inspect(page, 'schedule-log');
});

scenario('a league that has a schedule is split only once the user gives that up', {}, async (page) => {
  await create(page, { Format: 'Round robin', Entries: entries(6) });
  await visit(page, 'Schedule');
  await use(page, 'Plan the schedule', { Start: '2037-03-07T09:00' }, 'Plan');
  await visit(page, 'Sections and stages');
  await button(page, 'Split: The whole event').click();
  await fill(dialog(page), { 'Name of the section': 'Minor', Value: 2098 });
  await button(dialog(page), 'Save').click();
  await answer(page, {}, 'Go ahead and discard the schedule');
  await button(page, 'Merge: Minor').waitFor();
  await visit(page, 'Schedule');
  await sees(page, 'No match has a time or a place yet.');

  await button(page, 'Plan the schedule').click();
  await page.getByText('Hours, breaks and more').click();
  await answer(
    page,
    { 'Minutes for a match in Minor': 10, 'Places for Minor': 'Court 2', 'Places for Main': 'Court 1' },
    'Plan',
  );
  const minor = page.locator('main tbody tr', { hasText: 'Minor' });
  await minor.nth(2).waitFor();
  assert.deepEqual(
    await minor.evaluateAll((all) => all.map(({ cells }) => `${cells[0].innerText.slice(-5)} ${cells[1].innerText}`)),
    ['09:00 Court 2', '09:10 Court 2', '09:20 Court 2'],
  );
});

scenario('matches are called as the tables come free', PHONE, async (page) => {
  await create(page, { Game: 'Table tennis', Format: 'Knockout', Entries: entries(4) });
  await visit(page, 'Schedule');
  const choices = { 'Courts or tables': 'Table 1', 'Give no times, and call each match when a place is free': true };
  await use(page, 'Plan the schedule', choices, 'Save');
  await button(page, 'Next matches').click();
  const met = [];
  for (let played = 0; played < 3; played++) {
    await button(page, 'Start: Table 1').click();
    await button(page, 'Result: Table 1').waitFor();
    if (played === 0) await inspect(page, 'next-matches');
    await button(page, 'Result: Table 1').click();
    met.push((await dialog(page).locator('.versus').innerText()).split(' – '));
    await answer(page, { Result: '3-1' }, 'Save the result');
  }
  await sees(dialog(page), 'No match is in play, and none can start now.');
  assert.deepEqual(met[2].toSorted(), [met[0][0], met[1][0]].sort());
  await closeDialog(page);
  await inspect(page, 'schedule-phone');
});

scenario('names that are written from right to left keep the order of their score', {}, async (page) => {
  await create(page, { Game: 'Football', Entries: 'דוד כהן\nمحمد عبد الرحمن' });
  await openTools(page);
  await button(page, 'Pair by hand').click();
  await dialog(page).locator('select').nth(0).selectOption({ index: 1 });
  await dialog(page).locator('select').nth(1).selectOption({ index: 1 });
  await answer(page, {}, 'Pair round 1');
  await type(page, 1, '3-1');
  const parts = [...(await sidesOf(page, 1)), '3-1'];
  const assertLeftToRight = async (element, texts) => {
    const lefts = await element.evaluate(
      ({ firstChild: node }, all) =>
        all.map((text) => {
          const range = new globalThis.Range();
          range.setStart(node, node.data.indexOf(text));
          range.setEnd(node, node.data.indexOf(text) + text.length);
          return range.getBoundingClientRect().left;
        }),
      texts,
    );
    assert.deepEqual(
      lefts,
      lefts.toSorted((a, b) => a - b),
    );
  };
  await assertLeftToRight(page.getByRole('status'), parts);
  await button(page, /^More/).click();
  await assertLeftToRight(page.locator('.versus'), parts.slice(0, 2));
});

scenario('a refusal outlasts a reload, until it is dismissed', {}, async (page) => {
  await create(page, { Game: 'Football', Entries: 'Ants\nBees\nCats\nDogs' });
  await pair(page, 1);
  await board(page, 1).getByRole('textbox').fill('two');
  await page.keyboard.press('Enter');
  await sees(board(page, 1), 'Not saved');
  await page.reload();
  await sees(board(page, 1), 'Not saved');
  await sees(alert(page), '"two" is not a result.');
  await button(page, 'Dismiss').click();
  await page.reload();
  await sees(page, 'Up to date');
});

const kept = (page, place) => page.evaluate((it) => JSON.stringify(globalThis[it]), place);

scenario('a refusal leaves no name in the browser once the player is erased', {}, async (page) => {
  await create(page, { Format: 'Knockout', Entries: entries(2) });
  await pair(page, 1);
  await button(board(page, 1), '½-½').click();
  await sees(alert(page), 'Alder');
  await page.reload();
  await sees(alert(page), 'Alder');
  assert.doesNotMatch(await kept(page, 'localStorage'), /Alder/);
  assert.match(await kept(page, 'sessionStorage'), /Alder/);
  await button(board(page, 1), 'Alder').click();
  await dialog(page).locator('summary').click();
  await button(dialog(page), /^Erase/).click();
  await answer(page, {}, /^Erase/);
  assert.doesNotMatch((await kept(page, 'localStorage')) + (await kept(page, 'sessionStorage')), /Alder/);
});

/** A test with a server of its own, which has the event `spring` with its first round paired. */
function served(name, choices, steps) {
  test(name, async () => {
    const folder = mkdtempSync(join(tmpdir(), 'wallchart-rounds-'));
    let server = await startServer([folder, '--hall']);
    const { address, port } = server;
    const ask = (path, body) => request(address, path, { body });
    const context = await browser.newContext({ locale: 'en-GB' });
    const page = await context.newPage();
    page.on('dialog', (warning) => void warning.accept());
    const start = async () => {
      await ask('events', { id: 'spring', entries: entries(8), ...choices });
      await ask('events/spring/commands', { type: 'pairRound' });
    };
    try {
      await start();
      await steps(page, {
        ask,
        /** Deletes the event, and makes another with its id. */
        async replace() {
          await request(address, 'events/spring', { method: 'DELETE' });
          await start();
        },
        open: (screen = 'rounds') => page.goto(`${address}#/events/spring/${screen}`),
        async restartAfter(work) {
          await server.stop('SIGKILL');
          await work();
          await assert.rejects(page.reload());
          server = await startServer([folder, '--hall', '--port', port]);
        },
      });
    } catch (error) {
      await picture(page, `failed-${name.slice(0, 8)}`);
      throw error;
    } finally {
      await context.close();
      await server.stop();
      rmSync(folder, { recursive: true });
    }
  });
}

const CUP = { system: 'knockout', game: 'football' };

served('a player reports the score of a cup match with the home side first', CUP, async (page, { ask, open }) => {
  const match = (await ask('events/spring/matches')).find(({ white, sides }) => white === sides[1].player);
  const [away, home] = match.sides.map(({ name }) => name);
  await open('hall');
  await button(page, 'Make the missing links').click();
  await button(page, `Show: ${away}`).click();
  const link = await dialog(page).locator('code').textContent();
  await closeDialog(page);
  const phone = await browser.newPage(PHONE);
  await phone.goto(new URL(new URL(link).hash, page.url()).href);
  const report = async (text) => {
    await button(phone, 'Report the result').click();
    await dialog(phone).getByLabel(`${home} – ${away}`).fill(text);
    await answer(phone, {}, 'Send');
  };
  await report('0-9');
  await visit(page, 'Rounds');
  await sees(board(page, match.board), 'Reported');
  await button(board(page, match.board), /^More/).click();
  await answer(page, {}, 'Discard what was reported');
  await report('3-1');
  await sees(phone, 'You have reported 3-1, a loss for you.');
  await phone.close();
  await sees(board(page, match.board), 'Reported');
  await button(board(page, match.board), /^More/).click();
  await sees(dialog(page), `${away} reports 3-1.`);
  await inspect(page, 'reported');
  await answer(page, {}, 'Accept this report');
  const { winner, score } = (await ask('events/spring/matches')).find(({ id }) => id === match.id);
  assert.deepEqual([winner, score], [match.white, [1, 3]]);
});

served('what is pending outlasts a crash and a reload, and is saved once', { rounds: 3 }, async (page, server) => {
  const { ask, open, restartAfter } = server;
  const texts = async () => (await ask('events/spring/history')).map(({ text }) => text);
  await open();

  // The server saves the first result, but its answer is lost. Another desk then clears that result.
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route('**/commands*', async (route) => arrive(await route.fetch()), { times: 1 });
  await button(board(page, 1), '1-0').click();
  await arrived;
  await ask('events/spring/commands', { type: 'enterResult', board: 1, round: 1, text: 'none', correct: true });
  await ask('events/spring/commands', { type: 'enterResult', board: 3, text: '1-0' });
  const before = await texts();
  await restartAfter(async () => {
    await button(board(page, 2), '½-½').click();
    await button(page, 'More: Board 4').click();
    await fill(dialog(page), { Result: '0-1' });
    await button(dialog(page), 'Save the result').click();
    await sees(page, 'No connection: 3 changes not saved yet');
  });
  await open();
  await sees(page, '3 of 4 results in');
  await sees(board(page, 4), 'Saved');
  assert.deepEqual(await results(page), ['½-½', '1-0', '0-1']);
  assert.doesNotMatch(await board(page, 1).innerText(), /Sav/);
  assert.equal((await texts()).length, before.length + 2);

  // A result that was left pending long ago is not sent unasked.
  await restartAfter(async () => {
    await button(board(page, 1), '0-1').click();
    await sees(board(page, 1), 'Saving…');
  });
  await page.clock.setFixedTime(Date.now() + 3_600_000);
  await open();
  await sees(board(page, 1), 'Not saved');
  await sees(alert(page), 'the page was closed before it was saved');
  await inspect(page, 'left-over');
  assert.equal((await texts()).length, before.length + 2);
  await button(page, 'Save it now').click();
  await allIn(page, 4);
  await page.reload();
  await sees(page, 'Up to date');
  assert.equal((await texts()).length, before.length + 3);
});

served('no entry is shown in, or sent to, another event of the same name', { rounds: 3 }, async (page, server) => {
  const { ask, open, replace } = server;
  await open();
  await button(board(page, 1), '1-0').click();
  await sees(board(page, 1), 'Saved');
  await page.route('**/commands*', (route) => route.abort());
  await button(board(page, 2), '0-1').click();
  await sees(page, 'No connection: 1 change not saved yet');
  await replace();
  await sees(page, '0 of 4 results in');
  await board(page, 1).getByText('Saved').waitFor({ state: 'hidden' });
  // A second tab takes up the pending entry, while the first still tries to send it.
  const second = await page.context().newPage();
  await second.goto(page.url());
  await page.unrouteAll();
  for (const tab of [second, page]) {
    await sees(alert(tab), 'This change is for another event that had the same name.');
    assert.deepEqual(await results(tab), []);
  }
  assert.equal((await ask('events/spring/history')).length, 1);
  assert.doesNotMatch(await kept(page, 'localStorage'), /unsaved/);
  await button(board(page, 3), '1-0').click();
  await sees(page, '1 of 4 results in');
});

served('an entry that two tabs send is saved once', { rounds: 3 }, async (page, { ask, open }) => {
  await open();
  await page.route('**/commands*', (route) => route.abort());
  await button(board(page, 1), '0-1').click();
  await sees(page, 'No connection: 1 change not saved yet');
  const second = await page.context().newPage();
  await second.goto(page.url());
  await sees(board(second, 1), 'Saved');
  await ask('events/spring/commands', { type: 'enterResult', board: 1, round: 1, text: 'none', correct: true });
  await page.unrouteAll();
  await sees(page.getByRole('status'), /^Saved/);
  await sees(page, '0 of 4 results in');
  assert.deepEqual(await results(page), []);
  assert.equal((await ask('events/spring/history')).length, 3);
});

served('a player is ticked off just as the check-in is taken back', { rounds: 3 }, async (page, { ask, open }) => {
  const run = (command) => ask('events/spring/commands', command);
  await run({ type: 'enterResults', text: '1\n1\n1\n1' });
  await run({ type: 'openCheckIn' });
  await open('check-in');
  await page.route('**/commands*', (route) => run({ type: 'undo' }).then(() => route.continue()), { times: 1 });
  await field(page, 'Alder').click();
  await button(page, 'Open check-in and go ahead').click();
  await sees(page.getByRole('status'), /^Saved/);
  await page.getByRole('checkbox', { name: 'Alder', checked: true }).waitFor();
});
