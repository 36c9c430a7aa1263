// Setting an event up and looking after its players, sections, prizes and sheets, in the lone file.
// Usage: npm run build:app && node test/app/setup.mjs
import assert from 'node:assert/strict';
import {
  allIn,
  answer,
  button,
  create,
  dialog,
  downloaded,
  field,
  fill,
  inspect,
  pair,
  rowsOf,
  scenario,
  sees,
  visit,
} from './browser.mjs';

const ENTRIES = `Name,Rating,Club,Sex,Born,FIDE ID
Ann,2100,Riverside,w,1990-01-02,1001
Bo,2000,Hilltop,m,1991-01-02,1002
Cy,1900,Riverside,m,2015-06-01,
Di,1900,Hilltop,w,2016-06-01,
Ed,1700,Riverside,m,1994-01-02,
Flo,1600,Hilltop,w,1995-01-02,
Gil,1500,Riverside,m,1996-01-02,
Hal,,Hilltop,m,1997-01-02,`;

const first = (count) =>
  ENTRIES.split('\n')
    .slice(0, count + 1)
    .join('\n');

/** The whole form is in view, so that axe finds no control half hidden by the bar at the foot. */
const TALL = { viewport: { width: 1280, height: 2000 } };
const PHONE = { viewport: { width: 320, height: 720 }, colorScheme: 'dark' };

const close = (page) => button(dialog(page), 'Close').click();
const row = (within, name) => within.getByRole('group', { name, exact: true });
const unfold = (within, text) => within.locator('summary', { hasText: text }).click();
const copyOf = (page) => downloaded(page, button(page, 'Save a copy').first());
const saved = async (page) => JSON.parse((await copyOf(page)).buffer);

/** Opens this snapshot as another event. */
async function reopen(page, snapshot) {
  await page.getByRole('link', { name: 'All events' }).click();
  const buffer = Buffer.from(JSON.stringify(snapshot));
  await field(page, 'Open a file').setInputFiles({ name: 'event.json', mimeType: 'text/plain', buffer });
}

/** Opens the dialog of a button, and sends it. */
async function use(page, tool, values = {}, action = tool.split(':')[0]) {
  await button(page, tool).last().click();
  await answer(page, values, action);
}

async function openPlayer(page, name) {
  await visit(page, 'Players');
  await button(page, name).click();
  await unfold(dialog(page), 'More actions');
}

/** Pairs a round, and gives each board the result of one key. */
async function play(page, round, keys) {
  await pair(page, round);
  await page.locator('.boards :focus').waitFor();
  await page.keyboard.type(keys);
  await allIn(page, keys.length);
}

/** Waits until a column of the report on the screen has these cells. */
async function lists(page, heading, expected) {
  let cells;
  for (let tries = 0; tries < 100 && String(cells) !== String(expected); tries++) {
    await page.waitForTimeout(100);
    const rows = await rowsOf(page);
    const at = (await page.locator('table.report th').allTextContents()).indexOf(heading);
    cells = rows.map((it) => it[at]).filter(Boolean);
  }
  assert.deepEqual(cells, expected);
}

scenario('sections get their limits from plain controls, which show them again', TALL, async (page) => {
  const sections = { Sections: 'limits', 'Section 1': 'Open', 'Section 2': 'Minor' };
  await create(page, { Entries: ENTRIES, 'Number of rounds': 1, ...sections }, async () => {
    await button(row(page, 'The sections 2'), 'Add a condition').click();
    await fill(page, { Value: 1650 });
    await button(row(page, 'The sections 2'), 'Add a condition').click();
    await fill(row(page, 'Who section 2 is for 2'), {
      'Joined to the condition before by': 'or',
      Comparison: 'unrated',
    });
    await button(page, 'Add another section').click();
    await fill(page, { 'Section 3': 'Girls' });
    await button(row(page, 'The sections 3'), 'Add a condition').click();
    await fill(row(page, 'Who section 3 is for 1'), { 'What is compared': 'Sex' });
    await button(row(page, 'The sections 3'), 'Add a condition').click();
    const age = { 'What is compared': 'Age', Value: 14, 'Day on which the age is taken': '2027-01-01' };
    await fill(row(page, 'Who section 3 is for 2'), age);
    await unfold(page, 'Scoring, tie-breaks');
    await inspect(page, 'new-sections');
  });
  const fields = async () =>
    (await saved(page)).sections.map(({ id, limits, tournament }) => [id, limits, tournament.players.length]);
  assert.deepEqual(await fields(), [
    ['Open', undefined, 4],
    ['Minor', 'rating<1650 or unrated', 3],
    ['Girls', 'sex=w, age<14 on 2027-01-01', 1],
  ]);

  await visit(page, 'Sections and stages');
  await sees(page, 'Under 1650 or unrated');
  await button(page, 'Limits: Minor').click();
  await fill(row(page, 'Who it is for 1'), { Comparison: 'is at most' });
  await inspect(page, 'limits');
  await answer(page, {}, 'Save');
  await button(page, 'Split: Open').click();
  await fill(dialog(page), { 'Name of the section': 'Top', 'Who goes': 'players', 'Player 1': 'Bo (2)' });
  await button(dialog(page), 'Add another').click();
  await answer(page, { 'Player 2': 'Ann (1)' }, 'Save');
  await inspect(page, 'sections');
  assert.deepEqual((await fields()).sort().slice(1), [
    ['Minor', 'rating<=1650 or unrated', 3],
    ['Open', undefined, 2],
    ['Top', undefined, 2],
  ]);

  await visit(page, 'Settings');
  await fill(page, {
    'Half-point byes allowed': 2,
    'This section’s time control': '25+10',
    'Make these changes in every section': true,
  });
  await button(page, 'Save the rules').click();
  await sees(page, /^Saved/);
  assert.deepEqual(
    (await saved(page)).sections.map(({ tournament }) => `${tournament.halfByes} ${tournament.details.timeControl}`),
    Array(4).fill('2 25+10'),
  );
});

scenario('tie-breaks, their values, a limit on byes and dates are set without codes', TALL, async (page) => {
  await create(page, { Entries: first(4), 'Number of rounds': 3 });
  await visit(page, 'Settings');
  const tiebreak = (number) => row(page, `Tie-breaks ${number}`);
  const saveRules = async (text) => {
    await button(page, 'Save the rules').click();
    await sees(page.getByRole('status'), text);
    return saved(page);
  };
  await button(tiebreak(2), 'Remove').click();
  await fill(tiebreak(1), { 'Variant 1': 'M1', 'Variant 2': 'P' });
  await fill(tiebreak(2), { 'Tie-break': 'ARO', 'Variant 1': 'U', 'Unrated players count as': 1200 });
  await button(page, 'Add a tie-break').click();
  await fill(tiebreak(4), { 'Tie-break': 'EXT', 'Name, such as Play-off': 'Blitz' });
  for (const number of [4, 3, 2]) await button(tiebreak(number), 'Move up').click();
  await fill(page, { 'Use FIDE’s tie-break rules of 2024': true });
  await inspect(page, 'settings');
  const old = await saveRules('V2024');
  assert.deepEqual(old.tiebreaks, ['EXT:Blitz', 'BH/M1/P/V2024', 'ARO/U1200/V2024', 'DE/V2024']);
  await fill(page, { 'Half-point byes allowed': 2 });
  assert.equal((await saveRules('to 2')).halfByes, 2);

  await fill(page, { 'Use FIDE’s tie-break rules of 2024': false });
  await saveRules('V2024');
  await fill(page, { 'Half-point byes allowed': '' });
  const lifted = await saveRules('to none');
  assert.deepEqual([lifted.tiebreaks, lifted.halfByes], [['EXT:Blitz', 'BH/M1/P', 'ARO/U1200', 'DE'], undefined]);

  await use(page, 'Repeat at an interval', { 'Date of that round': '2027-03-02', Time: '19:30' }, 'Save the dates');
  assert.deepEqual((await saved(page)).details.roundDates, [
    '2027-03-02 19:30',
    '2027-03-09 19:30',
    '2027-03-16 19:30',
  ]);

  // The second visit must keep the values of the first.
  await use(page, 'Enter the values of Blitz', { Di: 3, Ann: 1 }, 'Save');
  await use(page, 'Enter the values of Blitz', { Cy: 2, Bo: 0 }, 'Save');
  await visit(page, 'Rounds');
  await play(page, 1, '==');
  await visit(page, 'Standings');
  await lists(page, 'Name', ['Di', 'Cy', 'Ann', 'Bo']);

  await button(page, 'Options').click();
  await unfold(dialog(page), 'Rank by other tie-breaks');
  await fill(row(page, 'Tie-breaks for this table 1'), { 'Tie-break': 'TPN' });
  await answer(page, {}, 'Show the table');
  await lists(page, 'Name', ['Ann', 'Bo', 'Cy', 'Di']);
  await button(page, 'Clear the options').click();
  await lists(page, 'Name', ['Di', 'Cy', 'Ann', 'Bo']);

  await visit(page, 'Settings');
  await fill(tiebreak(1), { 'Tie-break': 'LOTS' });
  await button(page, 'Save the rules').click();
  await button(page, 'Go ahead anyway').click();
  await use(page, 'Draw lots');
  await use(page, 'Enter lots that were drawn', { Bo: 100 }, 'Save');
  await visit(page, 'Standings');
  assert.ok((await rowsOf(page))[0].includes('Bo'));
});

scenario('a cap on the spread can differ from round to round', {}, async (page) => {
  await create(page, { Game: 'Scrabble', Entries: first(4) }, async () => {
    await unfold(page, 'Scoring, tie-breaks');
    await fill(page, { 'Most spread of one game': 300 });
  });
  await visit(page, 'Settings');
  const cap = 'Most spread of a game, or of each round';
  await fill(page, { [cap]: '300, 200' });
  await button(page, 'Save the rules').click();
  await sees(page.getByRole('status'), 'CAP300_200');
  await page.reload();
  assert.equal(await field(page, cap).inputValue(), '300, 200');
});

scenario('team tables and prizes take quotas and conditions', {}, async (page) => {
  await create(page, { Entries: ENTRIES, 'Number of rounds': 1 });
  // Ann, Bo, Cy and Di are the top half. All but Ann win.
  await play(page, 1, '=010');
  await visit(page, 'Standings');
  await button(page, 'Options').click();
  await button(dialog(page), 'Add a condition').click();
  await answer(page, { 'What is compared': 'Sex' }, 'Show the table');
  await lists(page, 'Name', ['Di', 'Ann', 'Flo']);

  await fill(page, { Table: 'Team table' });
  await use(page, 'Team rules', { 'Members who count': 1 }, 'Show the table');
  const members = async () => (await rowsOf(page)).flat().filter((cell) => /^(Ann|Bo|Cy|Di)$/.test(cell));
  await sees(page.locator('table.report'), 'Cy');
  await button(page, 'Team rules').click();
  await button(dialog(page), 'Add a quota').click();
  await inspect(page, 'team-rules');
  await answer(page, {}, 'Show the table');
  await page.locator('table.report').getByText('Cy').waitFor({ state: 'hidden' });
  await page.reload();
  assert.deepEqual(await members(), ['Di', 'Ann']);

  await visit(page, 'Prizes');
  await button(page, 'Add prizes').click();
  await button(dialog(page), 'Add an amount').click();
  await button(dialog(page), 'Add a trophy').click();
  await button(dialog(page), 'Add a condition').click();
  await fill(dialog(page), { Category: 'Women: all ages', 'What is compared': 'Sex', Currency: 'eur' });
  await fill(dialog(page), { 'Money for place 1': 100, 'Money for place 2': 37.5 });
  await inspect(page, 'prize');
  await answer(page, { 'Name of the trophy for place 1': 'Cup, silver' }, 'Save');
  await sees(page, '100.00 EUR, 37.50 EUR, Cup, silver');

  await button(page, 'Add prizes').click();
  await fill(dialog(page), { Category: 'women: all ages', 'Money for place 1': 20 });
  await button(dialog(page), 'Save').click();
  await sees(dialog(page), 'There is already a category');
  await fill(dialog(page), { Category: 'Clubs', 'These are for clubs, schools or other groups of players': true });
  await button(dialog(page), 'Add a quota').click();
  await answer(page, { 'Members who count': 2, 'Kind of quota': 'At most' }, 'Save');
  await use(page, 'Edit: Clubs', { 'Money for place 1': 25 }, 'Save');
  await inspect(page, 'prizes');
  assert.deepEqual((await saved(page)).prizes.categories, [
    { name: 'Women: all ages', amounts: [10000, 3750], trophies: ['Cup, silver'], only: 'sex=w' },
    {
      name: 'Clubs',
      amounts: [2500],
      teams: {
        by: 'club',
        best: 2,
        quotas: [{ condition: 'sex=w', atMost: 1 }],
        teamTiebreaks: ['countback', 'places'],
      },
    },
  ]);
  assert.match((await rowsOf(page)).join('\n'), /Di.*100\.00[^]*Ann.*37\.50[^]*Hilltop.*25\.00/);
});

scenario('a condition names who fits, and keeps to the columns that it was given', {}, async (page) => {
  await create(page, { Entries: 'Name,Rating,Age\nAnn,2100,30\nBo,1500,11\nCy,1400,9\nDi,,40', 'Number of rounds': 1 });
  // Such a column and such prizes can come from the library.
  const event = await saved(page);
  for (const player of event.players) player.Elo = player.name === 'Ann' ? '1000' : '2000';
  const categories = [
    { name: 'Low', amounts: [1000], only: 'Elo<1600' },
    { name: 'Overall', amounts: [1000] },
  ];
  await reopen(page, { ...event, prizes: { sharing: 'hort', categories } });
  await visit(page, 'Prizes');
  await button(page, 'Edit: Low').click();
  await sees(dialog(page), /^This fits 1 of the 4 entries: Ann$/);
  await answer(page, { Category: 'Lowest', 'Tied players': 'As usual' }, 'Save');
  assert.deepEqual((await saved(page)).prizes, {
    categories: categories.with(0, { ...categories[0], name: 'Lowest' }),
  });

  await button(page, 'Add prizes').click();
  await button(dialog(page), 'Add a condition').click();
  await button(dialog(page), 'Add an amount').click();
  await fill(dialog(page), { Category: 'Juniors', 'What is compared': 'Age', Value: 12, 'Money for place 2': 5 });
  await sees(dialog(page), /^This fits 2 of the 4 entries: Bo · Cy$/);
  await button(dialog(page), 'Save').click();
  await sees(dialog(page), 'Place 1 has no amount');
  await answer(page, { 'Money for place 1': 8 }, 'Save');
  assert.deepEqual((await saved(page)).prizes.categories[2], { name: 'Juniors', amounts: [800, 500], only: 'age<12' });
});

scenario('each section of a congress has its own play-off, which decides the prize', {}, async (page) => {
  await create(page, { Entries: 'Name,Section\nAnn,Open\nBo,Open\nCy,Minor\nDi,Minor', 'Number of rounds': 1 });
  for (const section of ['Open', 'Minor']) {
    await visit(page, 'Rounds');
    await page.getByRole('link', { name: section, exact: true }).click();
    await play(page, 1, '=');
    await visit(page, 'Sections and stages');
    await use(page, 'Add a stage', { 'Who plays': 'tiedFor' });
  }
  assert.deepEqual(
    (await saved(page)).stages.map(({ id, from }) => [id, ...from]),
    [
      ['Open play-off', 'Open'],
      ['Minor play-off', 'Minor'],
    ],
  );
  await use(page, 'Start: Minor play-off');
  await page.getByRole('link', { name: 'Minor play-off' }).click();
  await play(page, 1, '0');
  const [loser, winner] = await page.locator('.boards .side button').allTextContents();
  await visit(page, 'Standings');
  await page.getByRole('link', { name: 'Minor', exact: true }).click();
  await button(page, 'Show the merged standings').click();
  await sees(page.locator('table.report'), 'Ann');
  assert.match((await rowsOf(page)).join('\n'), new RegExp(`^1,.*${winner}.*\\n2,.*${loser}`, 'm'));
  await visit(page, 'Prizes');
  await page.getByRole('link', { name: 'Minor', exact: true }).click();
  await use(page, 'Add prizes', { 'Money for place 1': 50 }, 'Save');
  await lists(page, 'Name', [winner]);

  await visit(page, 'Settings');
  await fill(page, { 'Make these changes in every section': true });
  await button(page, 'Save the rules').click();
  await sees(page, 'nothing is copied');
});

scenario('groups that lead to one final keep one prize list', {}, async (page) => {
  await create(page, { Entries: first(4), Sections: 'groups' });
  await visit(page, 'Sections and stages');
  await use(page, 'Add a stage');
  await visit(page, 'Prizes');
  await use(page, 'Add prizes', { 'Money for place 1': 50 }, 'Save');
  await use(page, 'Add prizes', { Category: 'Spare', 'Money for place 1': 5 }, 'Save');
  await use(page, 'Edit: Overall', { Category: 'Cup', 'Money for place 1': 60 }, 'Save');
  await use(page, 'Remove: Spare');
  assert.deepEqual(
    (await saved(page)).sections.map(({ tournament }) => tournament.prizes),
    Array(2).fill({ categories: [{ name: 'Cup', amounts: [6000] }] }),
  );
});

scenario('a TRF opens under a chosen system, and a new format keeps its tie-break games', {}, async (page) => {
  await create(page, { Entries: first(4) });
  await visit(page, 'Save and publish');
  const trf = await downloaded(page, button(page, 'Download TRF'));
  await page.getByRole('link', { name: 'All events' }).click();
  await unfold(page, 'Open a TRF');
  await fill(page, { 'Pair it as': 'dubov' });
  await field(page, 'Choose the TRF').setInputFiles(trf);
  await visit(page, 'Sections and stages');
  await sees(page, 'Swiss (Dubov)');

  await button(page, /^Format/).click();
  await fill(dialog(page), { Format: 'knockout' });
  await unfold(dialog(page), 'More options');
  await answer(page, { 'Tie-break games': 'As in the World Cup 2023' }, 'Save');
  const savedOptions = async () => (await saved(page)).sections[0].tournament.system.options;
  const options = await savedOptions();
  assert.ok(options.ladder.length > 0);
  await button(page, /^Format/).click();
  assert.equal(await field(page, 'Tie-break games').locator('option:checked').textContent(), 'As it was saved');
  await answer(page, { 'Play for third place': true }, 'Save');
  assert.deepEqual(await savedOptions(), { ...options, thirdPlace: true });
});

scenario('players are renumbered, replaced, kept apart, expelled and brought back', {}, async (page) => {
  await create(page, { Entries: first(6), 'Number of rounds': 3 });
  await openPlayer(page, 'Di');
  await use(page, 'Exchange start numbers', { With: 'Cy (3)' });
  await sees(dialog(page), 'No. 3');
  await button(dialog(page), 'Keep apart').click();
  await button(dialog(page), 'Add another').click();
  await fill(dialog(page), {
    'Player 1': 'Flo (6)',
    'Player 2': 'Bo (2)',
    'They meet': 'avoid',
    'Largest difference in score': 1,
    2: true,
  });
  await inspect(page, 'ban');
  await answer(page, {}, 'Keep apart');
  await button(dialog(page), 'Times away').click();
  await button(dialog(page), 'Add a time').click();
  await fill(dialog(page), { From: '2027-03-06', To: '2027-03-06', 'To time': '12:00' });
  await button(dialog(page), 'Add a time').click();
  await fill(row(page, 'Times away 2'), { When: 'Every week', From: '10:00', Sat: false, Sun: false });
  await inspect(page, 'away');
  await answer(page, {}, 'Save');
  await button(dialog(page), 'Edit').click();
  await button(dialog(page), 'Add a field').click();
  await answer(page, { Field: 'Grade', Value: '5' }, 'Save');
  await use(page, 'Erase personal data: Di', { 'What to erase': 'Date of birth' });
  await close(page);
  await sees(page, 'Only if it cannot be helped in round 2');
  await sees(page, /^((Di|Flo|Bo)( · |$)){3}/);
  const { awayTimes, Grade, birthDate } = (await saved(page)).players.find(({ name }) => name === 'Di');
  assert.deepEqual([Grade, birthDate], ['5', undefined]);
  assert.deepEqual(awayTimes, [
    { from: '2027-03-06', to: '2027-03-06 12:00' },
    { from: '10:00', to: '18:00', days: ['mon', 'tue', 'wed', 'thu', 'fri'] },
  ]);

  await visit(page, 'Rounds');
  await play(page, 1, '101');
  await openPlayer(page, 'Ann');
  await use(page, 'Replace', { Name: 'Ivy', Rating: 2050 });
  await openPlayer(page, 'Bo');
  await use(page, 'Expel: Bo');
  await sees(dialog(page), 'expelled');
  await close(page);
  await openPlayer(page, 'Ed');
  await use(page, 'Withdraw');
  await sees(dialog(page), 'withdrawn');
  await use(page, 'Rejoin: Ed');
  await button(dialog(page), 'Withdraw').waitFor();
  await close(page);

  await visit(page, 'Standings');
  const winners = (await rowsOf(page)).filter((cells) => cells[0] === '1').map((cells) => cells[2]);
  assert.deepEqual(winners, ['Ivy', 'Di']);
  await visit(page, 'Rounds');
  await pair(page, 2);
  const seated = await page.locator('.boards .side button, .people button').allTextContents();
  assert.deepEqual(seated.filter((name) => name !== 'Bo').sort(), ['Cy', 'Di', 'Ed', 'Flo', 'Ivy']);
  assert.equal(await page.locator('.boards').getByText('Bo', { exact: true }).count(), 0);
});

scenario("the entries take over the fields that are ticked from FIDE's list", {}, async (page) => {
  await create(page, { Entries: first(3) });
  const line = (...cells) =>
    cells.map((cell, index) => cell.padEnd([15, 61, 4, 4, 5, 5, 15, 4, 6, 4, 3, 6, 4][index])).join('');
  const list = [
    line('ID Number', 'Name', 'Fed', 'Sex', 'Tit', 'WTit', 'OTit', 'FOA', 'MAR27', 'Gms', 'K', 'B-day', 'Flag'),
    line('1001', 'Alder, Ann', 'ENG', 'F', 'FM', '', '', '', '2310', '0', '20', '1990', 'w'),
    line('1002', 'Birch, Bo', 'NOR', 'M', '', '', '', '', '', '', '', '1991', ''),
  ];
  await visit(page, 'Players');
  await button(page, 'FIDE list').click();
  const file = { name: 'list.txt', mimeType: 'text/plain', buffer: Buffer.from(list.join('\r\n')) };
  await field(page, 'Open the FIDE list').setInputFiles(file);
  await button(page, 'Compare the entries with the list').click();
  await sees(dialog(page), '1 player could not be matched');
  await inspect(page, 'fide-comparison');
  await answer(page, { Name: false }, 'Take over these changes');
  const players = (await saved(page)).players.map(({ name, rating, title, federation }) => [
    name,
    rating,
    title,
    federation,
  ]);
  assert.deepEqual(players.sort(), [
    ['Ann', 2310, 'FM', 'ENG'],
    ['Bo', undefined, undefined, 'NOR'],
    ['Cy', 1900, undefined, undefined],
  ]);
});

scenario('a roster is edited, and a team replaced', PHONE, async (page) => {
  const list = 'Team,Name,Rating\nNorth,Ann,2000\nNorth,Bo,1900\nSouth,Cy,1800\nSouth,Di,1700';
  await create(page, { 'Teams play matches on several boards': true, 'Boards in a match': 2, Entries: list });
  await visit(page, 'Teams');
  await button(page, 'North').click();
  await use(page, 'Add a member', { Name: 'Ed', Rating: 1600 }, 'Add');
  await button(page, 'Move up: Ed').click();
  await sees(dialog(page).locator('tbody tr').nth(1), 'Ed');
  await use(page, 'Edit: Ann', { Rating: '', Title: 'FM' }, 'Save');
  await use(page, 'Remove: Bo');
  await use(page, 'Erase: Ed', { 'What to erase': 'Rating' }, 'Erase personal data');
  await inspect(page, 'roster');
  await close(page);
  await button(page, 'South').click();
  await unfold(dialog(page), 'More actions');
  await use(page, 'Replace', { Name: 'West', 'Members in board order, one to a line': 'Flo\nGil' });
  const teams = (await saved(page)).players.map(({ name, roster }) => [
    name,
    ...roster.map((member) => [member.name, member.title, member.rating].filter(Boolean).join(' ')),
  ]);
  assert.deepEqual(teams.sort(), [
    ['North', 'Ann FM', 'Ed'],
    ['West', 'Flo', 'Gil'],
  ]);
});

scenario('groups lead to a bracket with a fixed draw, which is reset', {}, async (page) => {
  await create(page, { Entries: first(4), Sections: 'groups' });
  await visit(page, 'Sections and stages');
  await button(page, 'Add a stage').click();
  await unfold(dialog(page), 'Scoring, tie-breaks');
  for (const place of [1, 2]) {
    await button(dialog(page), 'Fix a match').click();
    const sides = { 'First side': `Place ${place} of Group A`, 'Second side': `Place ${place} of Group B` };
    await fill(row(page, `First round, from the top of the bracket ${place}`), sides);
  }
  await unfold(dialog(page), 'More options of this format');
  await fill(dialog(page), { 'Play for third place': true, 'Games in the final (best of)': 3 });
  await inspect(page, 'stage');
  await answer(page, {}, 'Add a stage');
  assert.deepEqual((await saved(page)).stages[0].system.options, {
    thirdPlace: true,
    byRound: { final: { bestOf: 3 } },
  });

  await visit(page, 'Rounds');
  for (const group of ['Group A', 'Group B']) {
    await page.getByRole('link', { name: group }).click();
    await play(page, 1, '1');
  }
  await visit(page, 'Sections and stages');
  await use(page, 'Start: Final');
  await page.getByRole('link', { name: 'Final' }).click();
  await pair(page, 1);
  assert.deepEqual((await page.locator('.boards .side button').allTextContents()).slice(0, 2).sort(), ['Ann', 'Bo']);
  await page.locator('.boards :focus').waitFor();
  await page.keyboard.type('1-0\n');
  await sees(page, '1 of 2 results in');

  await visit(page, 'Sections and stages');
  await button(page, 'Reset: Final').click();
  await button(dialog(page), 'Reset').click();
  await answer(page, {}, 'Go ahead and discard the results');
  await sees(page, 'Ready to start');
  assert.deepEqual(
    (await saved(page)).sections.map(({ id }) => id),
    ['Group A', 'Group B'],
  );
});

scenario('a stored tournament and a TRF are combined into one event', {}, async (page) => {
  await create(page, { 'Event name': 'Juniors', Entries: 'Ida\nJo', 'Number of rounds': 1 });
  await play(page, 1, '0');
  await visit(page, 'Save and publish');
  const trf = await downloaded(page, button(page, 'Download TRF'));
  await page.getByRole('link', { name: 'All events' }).click();
  await create(page, { Entries: first(4) });
  await page.getByRole('link', { name: 'All events' }).click();
  await page.getByRole('link', { name: 'Combine tournaments' }).click();
  await fill(page, { 'Event name': 'Congress' });
  await fill(row(page, 'Tournaments 1'), { Tournament: 'Spring Open', Called: 'Open' });
  await field(row(page, 'Tournaments 2'), 'Or open a file').setInputFiles(trf);
  await fill(row(page, 'Tournaments 2'), { Called: 'Juniors' });
  await inspect(page, 'gather');
  await button(page, 'Create the event').click();
  await sees(page.getByRole('banner'), 'Congress');
  await sees(page, '4 entries');
  await visit(page, 'Standings');
  await page.getByRole('link', { name: 'Juniors' }).click();
  await lists(page, 'Name', ['Jo', 'Ida']);
});

scenario('everyone is checked in at once, and someone who was never paired is removed', {}, async (page) => {
  await create(page, { Entries: first(4), 'Number of rounds': 1 });
  await openPlayer(page, 'Di');
  await use(page, 'Remove: Di');
  await visit(page, 'Check-in');
  await button(page, 'Open check-in').click();
  await use(page, 'Tick everyone');
  await sees(page, '3 present, 0 not here yet');
});

scenario('the library takes the options that each system and game offers to tick', {}, async (page) => {
  const kinds = [
    ...[
      'round-robin',
      'double-round-robin',
      'knockout',
      'double-elimination',
      'random-swiss',
      'us-chess',
      'keizer',
    ].map((Format) => ({ Format })),
    ...['football', 'magic', 'pokemon', 'table-tennis', 'scrabble'].map((Game) => ({ Game })),
  ];
  // These contradict other options, or are not options of a system or a game.
  const skipped =
    /^(Teams play|Play out|There is no grand|Accelerated pairings \(Baku|Use FIDE|Two legs|With two legs)/;
  const made = [];
  for (const kind of kinds) {
    await create(page, { Entries: first(8), ...kind }, async () => {
      await unfold(page, 'Scoring, tie-breaks');
      for (const box of await page.locator('label.check').all()) {
        if (!skipped.test(await box.innerText())) await box.locator('input').check();
      }
    });
    const { system, tiebreaks } = await saved(page);
    made.push(JSON.stringify([system, tiebreaks]));
    await page.getByRole('link', { name: 'All events' }).click();
  }
  for (const option of ['"reseed":true', '"dropIn":"alternate"', 'added-score', 'until-stable', '/MIN33', '/EARNED']) {
    assert.ok(made.join().includes(option), option);
  }
});

scenario('the sheets take their options', {}, async (page) => {
  const list =
    'Name,Rating,Club,Section\nAnn,2100,Hill,Open\nBo,2000,Vale,Open\nCy,1500,Hill,Minor\nDi,1400,Vale,Minor';
  await create(page, { Entries: list, 'Number of rounds': 1 });
  for (const section of ['Minor', 'Open']) {
    await page.getByRole('link', { name: section, exact: true }).click();
    await play(page, 1, section === 'Open' ? '0' : '=');
  }
  await visit(page, 'Print');
  const show = async (Sheet, options, tool = 'Options') => {
    await fill(page, { Sheet });
    await use(page, tool, options, 'Show the table');
  };
  await show('Team standings', { 'One table over all sections': true }, 'Team rules');
  await lists(page, 'Total', ['1½', '½']);
  await show('Wall chart', { Order: 'By start number' });
  await lists(page, 'Name', ['Ann', 'Bo']);
  await show('Certificates', { 'Only the first places: how many': 1 });
  await lists(page, 'Name', ['Bo']);
  await show('Rating changes', { 'Rating list': 'Blitz' });
  await sees(page.locator('main section'), /blitz/i);
});

scenario('a football league has its own options and its own words', {}, async (page) => {
  const options = { 'Times that everyone meets': 2, 'Teams level on points go by': 'Head-to-head' };
  await create(page, { Game: 'Football', Entries: 'Ants\nBees\nCats\nDogs', ...options });
  await pair(page, 1);
  await sees(page, 'Round 1 of 6');
  assert.match((await saved(page)).tiebreaks[0], /^H2H/);
  const chess = /\b(players?|boards?|white|black|FIDE)\b/i;
  for (const screen of [
    'Rounds',
    'Check-in',
    'Standings',
    'Prizes',
    'Print',
    'Save and publish',
    'Settings',
    'Teams',
  ]) {
    await visit(page, screen);
    await inspect(page, `football-${screen}`);
    const text = await page.evaluate(`
      for (const list of document.querySelectorAll('select')) list.hidden = true;
      document.body.innerText`);
    assert.doesNotMatch(text, chess);
  }
  await button(page, 'Add a team').click();
  assert.doesNotMatch(await dialog(page).innerText(), /birth|sex|FIDE/i);
  await answer(page, { Name: 'Eels' }, 'Cancel');
});

scenario('every screen and editor fits a small dark phone, with long and right-to-left names', PHONE, async (page) => {
  const long = 'Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh Maximiliana';
  const names = [long, 'محمد عبد الرحمن', 'דוד כהן', 'Ed'].map(
    (name, index) => `${name},${2000 - index},${long},${long}`,
  );
  await create(page, {
    'Event name': long,
    Entries: ['Name,Rating,Club,Section', ...names, 'Flo,1000,Hilltop,ب'].join('\n'),
  });
  await button(page, 'Dismiss').click();
  await play(page, 1, '10');
  const dialogs = {
    Players: ['Add a player', 'Keep clubs apart'],
    Standings: ['Options'],
    Prizes: ['Add prizes'],
    'Sections and stages': ['Add a section', 'Add a stage'],
    'Save and publish': ['US Chess rating report'],
    Settings: [],
    Print: [],
    'Check-in': [],
  };
  for (const [screen, tools] of Object.entries(dialogs)) {
    await visit(page, screen);
    await inspect(page, `small-${screen}`);
    for (const tool of tools) {
      await button(page, tool).click();
      for (const more of await button(dialog(page), 'Add a condition').all()) await more.click();
      await dialog(page).evaluate((it) => it.querySelectorAll('details').forEach((part) => (part.open = true)));
      await inspect(page, `small-${tool}`);
      assert.ok(await dialog(page).evaluate((it) => it.scrollWidth <= it.clientWidth), `${tool} is too wide`);
      await close(page);
    }
  }
});
