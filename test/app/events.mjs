// Whole events of each format in the lone file, by what a user sees.
// Usage: npm run build:app && node test/app/events.mjs
import assert from 'node:assert/strict';
import {
  allIn,
  answer,
  board,
  button,
  create,
  dialog,
  downloaded,
  field,
  fill,
  inspect,
  pair,
  PAGE,
  picture,
  rowsOf,
  scenario,
  sees,
  visit,
} from './browser.mjs';

const ENTRIES = `Name\tRating\tClub
Alder, Ann\t2100\tRiverside
Birch, Bo\t2000\tHilltop
Cedar, Cy\t1900\tRiverside
Dogwood, Di\t1800\tHilltop
Elm, Ed\t1700\tOld Town
Fir, Flo\t1600\tOld Town
Gorse, Gil\t1500\tRiverside
Hazel, Hal\t1400\tHilltop`;

const names = (count) =>
  ENTRIES.split('\n')
    .slice(0, count + 1)
    .join('\n');
const press = async (page, keys) => {
  for (const key of keys) await page.keyboard.press(key);
};
const openPlayer = async (page, text) => {
  await page.keyboard.press('/');
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
};
const closeDialog = (page) => button(dialog(page), 'Close').click();
const scores = async (page) => {
  await visit(page, 'Standings');
  const rows = await rowsOf(page);
  const headings = await page.locator('table.report th').allTextContents();
  const at = headings.findIndex((it) => /^(Score|Points|Pts|MP)$/.test(it));
  return rows.map((row) => `${row[2]} ${row[at]}`);
};

scenario('a Swiss, from pasted entries to its files', {}, async (page) => {
  await inspect(page, 'home-empty');
  await page.getByRole('link', { name: 'New event' }).click();
  await fill(page, {
    'Event name': 'Spring Open',
    'Number of rounds': 3,
    Entries: ENTRIES.replace('Rating', 'Strength'),
  });
  await fill(page, { 'Column 2: Strength': 'Rating' });
  await page.getByRole('columnheader', { name: 'Rating' }).waitFor();
  await inspect(page, 'setup');
  await button(page, 'Create the event').click();
  await sees(page, 'This event exists only in this browser.');

  await pair(page, 1);
  await press(page, '10=');
  await sees(page, '3 of 4 results in');
  await inspect(page, 'round');
  await openPlayer(page, 'hazel');
  await button(dialog(page), 'Give a bye').click();
  await answer(page, {}, 'Give a bye');
  await sees(dialog(page), 'Half-point bye, round 2');
  await inspect(page, 'player');
  await press(page, ['Escape', '0']);
  await allIn(page, 4);
  assert.deepEqual(await page.locator('[aria-pressed=true]').allTextContents(), ['1-0', '0-1', '½-½', '0-1']);

  await pair(page, 2);
  await sees(page, 'Half-point bye');
  await button(page, 'More: Board 1').click();
  await button(dialog(page), 'Why this opponent?').click();
  await sees(dialog(page), /Alder, Ann/);
  await inspect(page, 'why-opponent');
  await closeDialog(page);
  await press(page, '111');
  await allIn(page, 3);

  await fill(page, { Round: '1' });
  await sees(page, '4 of 4 results in');
  await button(board(page, 1), '0-1').click();
  await sees(dialog(page), /Alder, Ann: score from \S+ to/);
  await sees(dialog(page), 'Later rounds stay as they were paired.');
  await inspect(page, 'correction');
  await answer(page, { 'Reason, for the log (optional)': 'Slip misread' }, 'Correct the result');
  await board(page, 1).getByRole('button', { name: '0-1', pressed: true }).waitFor();
  await button(page, 'Undo').click();
  await sees(dialog(page), /Alder/);
  await inspect(page, 'undo');
  await answer(page, {}, 'Undo this change');
  await board(page, 1).getByRole('button', { name: '1-0', pressed: true }).waitFor();

  await page.getByRole('link', { name: 'Show round 2' }).click();
  await pair(page, 3);
  await field(page, 'Go to board').click();
  await page.keyboard.type('3\n=');
  await sees(board(page, 3), 'Saved');
  await field(page, 'Only missing results').check();
  await board(page, 1).locator('th').click();
  await press(page, '===');
  await allIn(page, 4);
  assert.deepEqual(await page.locator('.boards tbody th').allTextContents(), ['1', '2', '4']);
  await allIn(page, 4);
  const final = await scores(page);
  assert.equal(final.length, 8);
  await inspect(page, 'standings');
  await button(page, /^Why this rank/)
    .first()
    .click();
  await sees(dialog(page), /Buchholz/);
  await inspect(page, 'why-rank');
  await closeDialog(page);
  await fill(page, { Table: 'Team table' });
  await sees(page, 'Riverside');

  await visit(page, 'Prizes');
  await button(page, 'Add prizes').click();
  await button(dialog(page), 'Add an amount').click();
  await answer(page, { 'Money for place 1': 100, 'Money for place 2': 50, Currency: 'EUR' }, 'Save');
  assert.ok((await rowsOf(page)).length >= 2);
  for (const screen of ['Prizes', 'Players', 'Print', 'Findings', 'Settings', 'Log', 'Save and publish']) {
    await visit(page, screen);
    await inspect(page, screen);
  }

  const site = await downloaded(page, button(page, 'Download the website'));
  assert.ok(site.buffer.includes('index.html'));
  const files = [
    await downloaded(page, button(page, 'Download TRF')),
    await downloaded(page, button(page, 'Save a copy').last()),
  ];
  await sees(page, 'The last copy has every change.');
  await page.reload();
  assert.deepEqual(await scores(page), final);
  for (const file of files) {
    await page.goto(PAGE.href);
    await field(page, 'Open a file').setInputFiles(file);
    assert.deepEqual(await scores(page), final);
  }
  await page.goto(PAGE.href);
  await field(page, 'Open a file').setInputFiles({ ...files[0], buffer: Buffer.from('{ nonsense') });
  await sees(page.getByRole('alert'), 'could not be opened');
  await inspect(page, 'home');
});

scenario(
  'a double tap on a phone scores one board, and nothing moves',
  { viewport: { width: 320, height: 720 }, hasTouch: true, isMobile: true, colorScheme: 'dark' },
  async (page) => {
    const long = 'Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh, Maximiliana Alexandrina';
    await create(page, {
      Entries: [long, 'محمد عبد الرحمن', 'דוד כהן', '<b>Bold</b>', 'Elm, Ed', 'Fir, Flo'].join('\n'),
    });
    await button(page, 'Pair round 1').dblclick();
    await board(page, 1).scrollIntoViewIfNeeded();
    const layout = () =>
      page
        .locator('.boards tbody button')
        .evaluateAll((all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));
    const before = await layout();
    const { x, y } = await button(board(page, 1), '1-0').boundingBox();
    await page.touchscreen.tap(x + 10, y + 10);
    await page.touchscreen.tap(x + 10, y + 10);
    await sees(board(page, 1), 'Saved');
    await sees(page, '1 of 3 results in');
    assert.deepEqual(await layout(), before);
    assert.equal(await page.getByRole('alert').count(), 0);
    await inspect(page, 'phone-round');
    for (const screen of ['Players', 'Standings', 'Settings', 'Sections and stages']) {
      await visit(page, screen);
      await inspect(page, `phone-${screen}`);
    }
  },
);

scenario(
  'the second half of a double tap does not reach the board that was under a dialog',
  { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true },
  async (page) => {
    await create(page, { Entries: ENTRIES });
    await pair(page, 1);
    await button(page, 'More: Board 1').tap();
    await fill(dialog(page), { Result: '1-0' });
    // However slow the machine is, the second tap then comes in time.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const { x, y } = await button(board(page, 2), '0-1').boundingBox();
    const cancel = button(dialog(page), 'Cancel');
    await cancel.evaluate((it, at) => Object.assign(it.style, at), {
      position: 'fixed',
      left: `${x}px`,
      top: `${y}px`,
    });
    await cancel.tap({ position: { x: 10, y: 10 } });
    await dialog(page).waitFor({ state: 'detached' });
    await page.touchscreen.tap(x + 14, y + 14);
    await page.clock.resume();
    await button(board(page, 1), '1-0').tap();
    await sees(board(page, 1), 'Saved');
    assert.deepEqual(await page.locator('[aria-pressed=true]').allTextContents(), ['1-0']);
  },
);

scenario('a result that the browser is slow to store, or cannot store, is not shown as saved', {}, async (page) => {
  await create(page, { Entries: names(4) });
  await pair(page, 1);
  await page.evaluate(async () => {
    const { indexedDB } = globalThis;
    const [{ name }] = await indexedDB.databases();
    const opening = indexedDB.open(name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const stores = [...opening.result.objectStoreNames];
    const store = opening.result.transaction(stores, 'readwrite').objectStore(stores[0]);
    const hold = () => globalThis.isReleased || (store.count().onsuccess = hold);
    hold();
  });
  await button(board(page, 1), '1-0').click();
  await sees(board(page, 1), 'Saving…');
  await sees(page, '0 of 2 results in');
  await page.evaluate('isReleased = true');
  await sees(board(page, 1), 'Saved');

  await page.evaluate(() => {
    const { prototype } = globalThis.IDBObjectStore;
    const { add, put } = prototype;
    globalThis.makeRoom = () => Object.assign(prototype, { add, put });
    prototype.add = prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await button(board(page, 2), '0-1').click();
  await sees(page.getByRole('alert'), 'storage for this site is full');
  await sees(board(page, 2), 'Not saved');
  assert.deepEqual(await page.locator('[aria-pressed=true]').allTextContents(), ['1-0']);
  await page.evaluate('makeRoom(), 0');
  await button(page, 'Try again').click();
  await allIn(page, 2);
});

scenario('the settings show what is saved, and a tie-break is added to the usual ones', {}, async (page) => {
  await page.getByRole('link', { name: 'New event' }).click();
  await page.getByText('Scoring, tie-breaks and more').click();
  await button(page, 'Add a tie-break').click();
  await fill(page, { 'Event name': 'Spring Open' });
  await field(page, 'Tie-break').last().selectOption('WIN');
  await button(page, 'Create the event').click();
  await visit(page, 'Standings');
  await sees(page, /^BH: .* SB: .* DE: .* WIN: /);
  await visit(page, 'Settings');
  await fill(page, { 'Event name': 'Renamed' });
  await button(page, 'Save the details').click();
  await sees(page.getByRole('banner'), 'Renamed');
  await button(page, 'Undo').click();
  await button(page, 'Undo this change').click();
  await sees(page.getByRole('banner'), 'Spring Open');
  assert.equal(await field(page, 'Event name').inputValue(), 'Spring Open');
});

scenario('a second tab moves nothing, and a refusal stays until it is dealt with', {}, async (page) => {
  await create(page, { Entries: names(4), 'Number of rounds': 4 });
  await pair(page, 1);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(page, 'More: Board 1').click();
  await button(board(other, 1), '1-0').click();
  await sees(board(other, 1), 'Saved');
  await fill(dialog(page), { Result: '0-1' });
  await button(dialog(page), 'Save the result').click();
  await sees(dialog(page).getByRole('alert'), 'The saved result is 1-0.');
  await inspect(page, 'refused-in-dialog');
  await answer(page, {}, 'Replace the result');
  await press(page, ['ArrowDown', '1']);
  await allIn(other, 2);
  await pair(other, 2);
  await page.getByRole('link', { name: 'Show round 2' }).waitFor();
  await page.getByRole('heading', { name: 'Round 1' }).waitFor();
  await other.close();

  await page.getByRole('link', { name: 'Show round 2' }).click();
  await sees(page, '0 of 2 results in');
  await press(page, '11');
  await allIn(page, 2);
  await pair(page, 3);
  await press(page, '11');
  await allIn(page, 2);
  // Four players have all met by now.
  await button(page, 'Pair round 4').click();
  await sees(page.getByRole('alert'), 'Not saved: Pair round 4');
  await button(board(page, 1), '½-½').click();
  await answer(page, {}, 'Correct the result');
  await sees(board(page, 1), 'Saved');
  await inspect(page, 'refused');
  await button(page, 'Pair with the fewest rules broken').click();
  await page.getByRole('heading', { name: 'Round 4' }).waitFor();
  await sees(page.getByRole('alert'), 'Saved, with a remark');
});

scenario('the morning of a congress, and repairs by hand', {}, async (page) => {
  const sections = { Sections: 'Sections by rating or age', 'Section 1': 'Open', 'Section 2': 'Minor' };
  await create(page, { Entries: ENTRIES, 'Number of rounds': 3, ...sections }, async () => {
    await button(page, 'Add a condition').last().click();
    await fill(page, { Value: 1750 });
  });
  await visit(page, 'Players');
  await button(page, 'Add a player').click();
  await answer(page, { Name: 'Ivy, Ida', Rating: 1950 }, 'Add');
  await button(page, 'Add a list').click();
  await answer(page, { Entries: 'Name,Rating\nJuniper Jo,1300\nKapok Kim,2200' }, 'Add these entries');
  await sees(page, 'Players (6)');
  await button(page, 'Keep clubs apart').click();
  await answer(page, {}, 'Keep apart');
  await button(page, 'Lift the ban').first().waitFor();
  await openPlayer(page, 'juniper');
  await button(dialog(page), 'Edit').click();
  await inspect(page, 'edit');
  await answer(page, { Club: 'Seaside' }, 'Save');
  await button(dialog(page), 'Move to another section').click();
  await answer(page, {}, 'Move');
  await closeDialog(page);
  await sees(page, 'Seaside');

  await visit(page, 'Check-in');
  await button(page, 'Open check-in').click();
  for (const name of ['Alder, Ann', 'Birch, Bo', 'Cedar, Cy', 'Dogwood, Di']) await field(page, name).check();
  await sees(page, '4 present, 3 not here yet');
  await inspect(page, 'check-in');
  await button(page, 'Close check-in').click();
  await answer(page, {}, 'Close check-in');

  await visit(page, 'Rounds');
  await button(page, 'Pair all sections that are ready').click();
  await sees(page, '0 of 2 results in');
  await page.getByText('Repair by hand').click();
  await inspect(page, 'sections-round');
  await button(page, 'Unpair round 1').click();
  await answer(page, {}, 'Unpair round 1');
  await page.getByText('Repair by hand').click();
  await button(page, 'Pair by hand').click();
  await answer(
    page,
    {
      'Board 1, White': 'Alder, Ann (2)',
      'Board 1, Black': 'Birch, Bo (3)',
      'Board 2, White': 'Cedar, Cy (5)',
      'Board 2, Black': 'Dogwood, Di (6)',
    },
    'Pair round 1',
  );
  await sees(board(page, 1), 'Birch, Bo');
  await button(page, 'More: Board 1').click();
  await button(dialog(page), 'Swap two players').click();
  await answer(page, { 'Second player': 'Birch, Bo (3)' }, 'Swap two players');
  await sees(board(page, 1).locator('.side-0'), 'Birch, Bo');

  await page.evaluate('window.print = () => {}');
  await button(page, 'Print pairings').click();
  await page.locator('#sheet').waitFor({ state: 'attached' });
  await page.emulateMedia({ media: 'print' });
  assert.match(await page.locator('body').innerText(), /^Spring Open.*Birch, Bo.*Alder, Ann/s);
  await picture(page, 'printed');
});

scenario('a football league with a schedule and a final', {}, async (page) => {
  await create(page, { Game: 'Football', Entries: 'Ants\nBees\nCats\nDogs' });
  await visit(page, 'Schedule');
  await button(page, 'Plan the schedule').click();
  await answer(page, { Start: '2027-03-06T10:00', 'Courts or tables': 'Pitch 1-2' }, 'Plan');
  await sees(page, 'Play ends at 2027-03-06 11:30');
  await button(page, 'Dismiss').click();
  await button(page, /^Time and place/)
    .last()
    .click();
  await answer(page, { Time: '2027-03-06T15:00' }, 'Save');
  await sees(page, '2027-03-06 15:00');
  await inspect(page, 'schedule');
  await visit(page, 'Sections and stages');
  await button(page, 'Add a stage').click();
  await answer(page, { 'How many from each': 2 }, 'Add a stage');
  await sees(page, 'The top 2');
  await inspect(page, 'stages');

  await visit(page, 'Rounds');
  for (const round of [1, 2, 3]) {
    await pair(page, round);
    await field(page, 'Result of match 1').click();
    if (round === 1) {
      await page.keyboard.type('two\n');
      await sees(page.getByRole('alert'), '"two" is not a result. Type the score, such as 3-1');
      await inspect(page, 'football');
      await button(page, 'Dismiss').click();
      await field(page, 'Result of match 1').click();
    }
    await page.keyboard.type(`${round + 1}-0\n2-1\n`);
    await allIn(page, 2);
  }
  await button(page, 'Start Final').click();
  await visit(page, 'Bracket');
  await page.locator('button.box').click();
  await answer(page, { Result: '1-1p4-3' }, 'Save the result');
  await sees(page.locator('.winner'), '1 (4)');
});

for (const [format, matches] of [
  ['Knockout', 5],
  ['Double elimination', 10],
]) {
  scenario(`${format}, played in its bracket`, {}, async (page) => {
    await create(page, { Format: format, Entries: names(6) });
    await visit(page, 'Bracket');
    for (let played = 1; played <= matches; played++) {
      await page.locator('.box.open').first().click();
      // The names are in the order of the ratings, and the stronger player wins.
      const [white, black] = (await dialog(page).locator('.versus').innerText()).split(' – ');
      await answer(page, { Result: white < black ? '1-0' : '0-1' }, 'Save the result');
      await page
        .locator('.winner')
        .nth(played - 1)
        .waitFor();
      if (played === 3) await inspect(page, `bracket-${matches}`);
    }
    await visit(page, 'Rounds');
    await page.getByRole('link', { name: 'Final standings' }).click();
    assert.ok((await rowsOf(page))[0].includes('Alder, Ann'));
  });
}

scenario('a knockout in chess lists White first, as its sheet does', {}, async (page) => {
  await create(page, { Format: 'Knockout', Entries: names(6) });
  await pair(page, 1);
  // In the bracket, Cedar is drawn above Fir.
  await sees(board(page, 2).locator('.side-0'), 'Fir, Flo');
  await press(page, '+1');
  await allIn(page, 2);
  assert.deepEqual(await page.locator('[aria-pressed=true]').allTextContents(), ['+/- forfeit', '1-0']);
  await visit(page, 'Print');
  assert.match((await rowsOf(page))[1].join(' '), /Fir, Flo.* 1-0 .*Cedar, Cy/);
  await visit(page, 'Bracket');
  await page.locator('.box', { hasText: 'Cedar, Cy' }).click();
  await sees(dialog(page), 'The result is 1-0.');
  await answer(page, { 'New result': '-/+ · Cedar, Cy wins by forfeit' }, 'Correct the result');
  await sees(page.locator('.winner'), 'Cedar, Cy');
});

scenario('a team event with line-ups', {}, async (page) => {
  const members = ['North', 'South'].flatMap((team) =>
    [1, 2, 3].map((seat) => `${team},${team} ${'ABC'[seat - 1]},${2000 - seat}`),
  );
  await create(page, {
    Format: 'Round robin',
    'Teams play matches on several boards': true,
    'Boards in a match': 2,
    Entries: ['Team,Name,Rating', ...members].join('\n'),
  });
  await pair(page, 1);
  await visit(page, 'Line-ups');
  await button(page, 'Line-up: North').click();
  await answer(page, { 'Board 2': 'North C' }, 'Save the line-up');
  await button(page, 'Line-up: South').click();
  await answer(page, {}, 'Save the line-up');
  await sees(page, 'South A · South B');
  await inspect(page, 'line-ups');
  await visit(page, 'Rounds');
  await button(page, 'Games').click();
  await inspect(page, 'games');
  await answer(page, { 'Game 1: North A – South A': '1-0', 'Game 2: North C – South B': '½-½' }, 'Save the games');
  await allIn(page, 1);
  assert.equal(await field(page, 'Result of match 1').inputValue(), '1½-½');
  await button(page, 'North').click();
  await inspect(page, 'team');
});

scenario("an empty event, and players from FIDE's list", {}, async (page) => {
  await create(page, {});
  for (const screen of ['Rounds', 'Check-in', 'Standings', 'Schedule', 'Prizes', 'Print', 'Log', 'Players']) {
    await visit(page, screen);
    await inspect(page, `empty-${screen}`);
  }
  const line = (...cells) =>
    cells.map((cell, index) => cell.padEnd([15, 61, 4, 4, 5, 5, 15, 4, 6, 4, 3, 6, 4][index])).join('');
  const list = [
    line('ID Number', 'Name', 'Fed', 'Sex', 'Tit', 'WTit', 'OTit', 'FOA', 'MAR27', 'Gms', 'K', 'B-day', 'Flag'),
    line('1234567', 'Alder, Ann', 'ENG', 'F', 'FM', '', '', '', '2310', '0', '20', '1990', 'w'),
  ];
  await button(page, 'FIDE list').click();
  await field(page, 'Open the FIDE list').setInputFiles({
    name: 'list.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(list.join('\r\n')),
  });
  await fill(page, { 'Name or FIDE ID': 'alder' });
  await button(page, 'Search').click();
  await button(page, 'Add: Alder, Ann').click();
  await button(page, 'Entered: Alder, Ann').waitFor();
  await inspect(page, 'fide');
  await closeDialog(page);
  await page.getByRole('cell', { name: '2310' }).waitFor();

  await visit(page, 'Settings');
  await fill(page, { 'Event name': 'Renamed', Place: 'York' });
  await button(page, 'Save the details').click();
  await sees(page.getByRole('banner'), 'Renamed');
  await fill(page, { 'Number of rounds': '', 'Points for a win': 3 });
  await button(page, 'Save the rules').click();
  await field(page, 'Round 2').waitFor({ state: 'detached' });
  await button(page, 'Delete the event').click();
  await button(page, 'Delete it for good').click();
  await sees(page, 'Run a tournament');
});

scenario('a US Chess event with a house player, a re-entry and its rating report', {}, async (page) => {
  const list = ['Alder', 'Birch', 'Cedar'].map((name, index) => `${name}, Al\t${1900 - index}\t3000000${index}\tTX`);
  await page.getByRole('link', { name: 'New event' }).click();
  await page
    .locator('textarea')
    .first()
    .fill(['Name\tRating\tUSCF ID\tState', ...list, 'Oak, Di\t1200\t\t'].join('\n'));
  await fill(page, { 'Event name': 'Spring Open', Format: 'us-chess' });
  await button(page, 'Create the event').click();
  await page.getByRole('heading', { name: 'Before round 1' }).waitFor();
  await openPlayer(page, 'Oak');
  await button(dialog(page), 'Edit').click();
  await answer(page, { 'House player: paired only to make the field even': true }, 'Save');
  await sees(dialog(page), 'house player');
  await closeDialog(page);
  await pair(page, 1);
  await press(page, ['1', '1']);
  await allIn(page, 2);
  await openPlayer(page, 'Cedar');
  await dialog(page).locator('summary').click();
  await button(dialog(page), /^Re-enter/).click();
  await answer(page, {}, 'Re-enter');
  await sees(dialog(page), 're-entered');
  await closeDialog(page);
  await visit(page, 'Save and publish');
  await button(page, 'US Chess rating report').click();
  await fill(dialog(page), { 'Affiliate ID': 'A1234567', State: 'TX' });
  await button(dialog(page), 'Check and make the files').click();
  await sees(dialog(page), 'The member id of Oak, Di is missing.');
  await inspect(page, 'us-chess-report');
});

scenario('the three files of a US Chess report can be saved', {}, async (page) => {
  const list = ['Alder', 'Birch'].map((name, index) => `${name}, Al\t${1900 - index}\t3000000${index}\tTX`);
  await page.getByRole('link', { name: 'New event' }).click();
  await page
    .locator('textarea')
    .first()
    .fill(['Name\tRating\tUSCF ID\tState', ...list].join('\n'));
  await fill(page, { 'Event name': 'Spring Open', Format: 'us-chess', 'Number of rounds': '1' });
  await button(page, 'Create the event').click();
  await page.getByRole('heading', { name: 'Before round 1' }).waitFor();
  await visit(page, 'Settings');
  await fill(page, { Place: 'Dallas', 'First day': '2027-03-06', 'Last day': '2027-03-06', 'Time control': 'G/60;d5' });
  await button(page, 'Save the details').click();
  await visit(page, 'Rounds');
  await pair(page, 1);
  await press(page, ['1']);
  await allIn(page, 1);
  await visit(page, 'Save and publish');
  await button(page, 'US Chess rating report').click();
  await fill(dialog(page), {
    'Affiliate ID': 'A1234567',
    'Chief director’s ID': '12345678',
    State: 'TX',
    'ZIP code': '75001',
  });
  await button(dialog(page), 'Check and make the files').click();
  const holds = { 'THEXPORT.DBF': /A1234567/, 'TSEXPORT.DBF': /G\/60;d5/, 'TDEXPORT.DBF': /30000001/ };
  for (const [name, pattern] of Object.entries(holds)) {
    const file = await downloaded(page, button(dialog(page), new RegExp(name)));
    assert.equal(file.name, name);
    assert.match(file.buffer.toString('latin1'), pattern);
  }
});

scenario('those left over from quads may play by the rules of US Chess', {}, async (page) => {
  await create(page, { Entries: names(5), Format: 'us-chess', Sections: 'Quads: round robins of four' });
  await pair(page, 1);
  await press(page, ['1', '1']);
  await allIn(page, 2);
  await visit(page, 'Standings');
  await sees(page, 'MMED');
});

const TEAMS = ['Team,Name', ...[...'ABCD'].flatMap((team) => [`${team},${team} one`, `${team},${team} two`])].join(
  '\n',
);

scenario('a round of each other system and game', {}, async (page) => {
  const kinds = [
    [{ Format: 'Keizer' }, '1'],
    [{ Format: 'Swiss (US Chess)' }, '='],
    [{ Sections: 'Quads: round robins of four' }, '+'],
    [{ Sections: 'Groups of even strength', Entries: ENTRIES }, '0'],
    [{ Format: 'Swiss with two games a round' }, '1,=\n'],
    [{ Format: 'Swiss for teams', 'Boards in a match': 2, Entries: TEAMS }, '2-0\n'],
    [{ Format: 'Knockout', 'Games in a match (best of)': 2 }, '1,=\n'],
    [{ Game: 'Magic: The Gathering' }, '2-1\n'],
    [{ Game: 'Pokémon' }, '1-0\n'],
    [{ Game: 'Table tennis' }, '11-9,11-3,11-5\n'],
    [{ Game: 'Scrabble' }, '412-388\n'],
    [{ Game: 'Another game with scores', 'Name of the game': 'Darts' }, '3-2\n'],
  ];
  for (const [choices, keys] of kinds) {
    await create(page, { Entries: names(4), ...choices });
    await pair(page, 1);
    await page.locator('.boards :focus').waitFor();
    await page.keyboard.type(keys.repeat(2));
    await allIn(page, 2);
    await page.getByRole('link', { name: 'All events' }).click();
  }
});

scenario("the arbiter's other tools", {}, async (page) => {
  await create(page, { Entries: ENTRIES, 'Number of rounds': 3 });
  const use = async (tool, values, action = tool) => {
    await button(page, tool).last().click();
    await answer(page, values, action);
  };
  await visit(page, 'Settings');
  await fill(page, { 'Round 1': '2027-03-06', 'Time of round 1': '10:00' });
  await button(page, 'Save the dates').click();
  await visit(page, 'Sections and stages');
  await use('Split: The whole event', { 'Name of the section': 'Minor', Value: 1750 }, 'Save');
  await use('Merge: Minor', {}, 'Save');
  await use('Add a section', { 'Name of the section': 'Juniors' });
  await use('Remove: Juniors', {}, 'Remove');

  await visit(page, 'Rounds');
  await pair(page, 1);
  await button(page, 'More: Board 4').click();
  await use('Remove the board', {});
  await sees(page, '0 of 3 results in');
  await page.getByText('Repair by hand').click();
  await use('Add a board', { White: 'Hazel, Hal (8)', Black: 'Dogwood, Di (4)' });
  await use('Import results', { Results: '1 1-0\n2 +-\n3 0-1\n4 1/2' });
  await allIn(page, 4);
  await button(page, 'Pair round 2').click();
  await answer(page, { 'Withdraw Birch, Bo': true }, 'Pair round 2');
  await sees(page, '0 of 3 results in');

  await openPlayer(page, 'elm');
  await page.getByText('More actions').click();
  await use('Penalty or bonus', { Points: -0.5, Reason: 'Late' }, 'Save');
  await use('Erase personal data: Elm, Ed', {}, 'Erase personal data');
  await closeDialog(page);
  await page.getByText('Elm, Ed').first().waitFor({ state: 'hidden' });

  await visit(page, 'Findings');
  await button(page, 'Check the pairings').click();
  await dialog(page).locator('.note').waitFor();
  await closeDialog(page);
  await visit(page, 'Print');
  for (const sheet of ['Wall chart', 'Pairings by name', "A player's card", 'Place cards', 'Rating changes']) {
    await fill(page, { Sheet: sheet });
    assert.ok((await rowsOf(page)).length > 0);
  }
});
