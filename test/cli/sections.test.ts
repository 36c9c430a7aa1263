// A competition through the command: its sections, and every command with and without --section.
import { describe, expect, it } from 'vitest';
import { LIST } from '../ratings/list.js';
import { ENTRIES, keyboard, office } from './event.js';

const CONGRESS = `Name;Rating;Section;Club;Byes
Alder, Ann;2200;Open;North;
Birch, Bo;2100;open;South;
Cedar, Cy;2000;Open;North;2
Elm, Di;1900; OPEN;South;
Fir, Ed;1850;Open;East;
Hazel, Flo;1820;Open;East;
Ilex, Gus;1700;U 1800;North;
Larch, Hal;1600;u1800;South;R2
Maple, Ida;1500;U1800;North;
Birchall, Jo;1400;U1800;South;
Oak, Kim;1300;U1800;East;
Pine, Lu;;U1800;East;
`;

async function congress(options = '') {
  const place = office({ 'list.csv': CONGRESS });
  await place.ok(`new e.json --players list.csv --rounds 3 --name Spring ${options}`);
  return place;
}

const names = (tournament) => tournament.players.map(({ name }) => name.split(',')[0]);
const fields = (event) => Object.fromEntries(event.sections.map(({ id, tournament }) => [id, names(tournament)]));
const rounds = (event) => event.sections.map(({ tournament }) => tournament.currentRound);

describe('new', () => {
  it('makes the sections of a column, each with its own rules and its byes', async () => {
    const { open } = await congress('--rounds u1800:2 --system U1800=dubov --tiebreaks Open:SB');
    const [first, second] = open().sections.map(({ tournament }) => tournament);
    expect(open().sections.map(({ id }) => id)).toEqual(['Open', 'U 1800']);
    expect([first.rounds, first.tiebreaks, first.system.traits.id]).toEqual([3, ['SB'], 'dutch']);
    expect([second.rounds, second.system.traits.id, second.details.name]).toEqual([2, 'dubov', 'Spring, U 1800']);
    expect([first, second].map(({ requestedByes }) => requestedByes.length)).toEqual([1, 1]);
  });

  it('refuses an empty cell, unless limits place its player', async () => {
    const { ok, refused, open } = office({ 'list.csv': `${CONGRESS}Yew, Mo;1450;;;\n` });
    expect(await refused('new e.json --players list.csv')).toContain('Line 14: the section is missing');
    await ok('new e.json --players list.csv --sections Open --sections "U1800:rating<1800"');
    expect(fields(open()).U1800).toContain('Yew');
  });

  it('only warns of a player who is past a limit', async () => {
    const { call } = office({ 'list.csv': CONGRESS });
    const { status, stderr } = await call('new e.json --players list.csv --sections "U1800:rating<1700"');
    expect([status, stderr]).toEqual([0, expect.stringContaining('warning: Ilex, Gus does not meet the limits')]);
  });

  it('makes quads, and a single tournament of one section', async () => {
    const { ok, open } = office({ 'list.csv': `${ENTRIES}Oak;1000\n`, 'congress.csv': CONGRESS });
    await ok('new e.json --players list.csv --quads');
    const shapes = open().sections.map(({ tournament: it }) => [it.format, it.playerCount, it.rounds]);
    expect(shapes).toEqual([
      ['round-robin', 4, 3],
      ['swiss', 5, 3],
    ]);
    await ok('new one.json --players congress.csv --section u1800');
    expect(open('one.json').players).toHaveLength(6);
    await ok('next one.json --section U1800');
  });

  it('keeps one person in two sections whole, and two people with one id apart', async () => {
    const list = 'Id,Name,Section\n1,Ann,Open\n2,Bo,Open\n1,Ann,Blitz\n2,Cy,Blitz\n';
    const { call, ok, open, refused } = office({ 'list.csv': list });
    expect((await call('new e.json --players list.csv')).stderr).toContain('Ann is entered in both Open and Blitz.');
    const [ann, bo, again, cy] = open().sections.flatMap(({ tournament }) => tournament.players.map(({ id }) => id));
    expect([again, new Set([ann, bo, cy]).size]).toEqual([ann, 3]);
    expect(await refused('withdraw e.json Ann')).toContain('--section');
    await ok('edit e.json Ann --club North');
    expect(open().sections.map(({ tournament }) => tournament.players[0].club)).toEqual(['North', 'North']);
  });
});

describe('next', () => {
  it('pairs every section that is ready as one change, and says which it left', async () => {
    const { ok, call, open, refused } = await congress();
    await ok('next e.json');
    await ok('undo e.json');
    expect(rounds(open())).toEqual([0, 0]);
    await ok('next e.json --absent Alder,Oak');
    expect(await refused('next e.json')).toContain('Round 1 lacks 2 results');
    await ok('result e.json --section op', '1-0\n1-0\n');
    const { stdout, stderr } = await call('next e.json -f json');
    expect(JSON.parse(stdout)).toMatchObject([{ section: 'Open', round: 2 }]);
    expect(stderr).toContain('U 1800 is not paired. Round 1 lacks 2 results.');
    expect(await refused('undo e.json --section U')).toContain('changed a different section');
  });

  it('waits for the check-in of every section, once the first player has come', async () => {
    const { ok, open, refused } = await congress();
    await ok('check-in e.json Alder');
    expect(await refused('next e.json')).toMatch(/Open is not paired[^]*U 1800 is not paired/);
    await ok('check-in e.json Birch Ilex,Oak');
    await ok('check-in e.json --close');
    await ok('next e.json');
    expect(open().sections.map(({ tournament }) => tournament.boards().length)).toEqual([1, 1]);
  });
});

describe('a player or a board', () => {
  it('is found wherever it is, and a doubt is refused', async () => {
    const { ok, refused } = await congress();
    await ok('next e.json');
    expect(await ok('result e.json 4 1-0')).toMatch(/^U 1800: Round 1, board 4: Ilex/);
    expect(await ok('result e.json Birch 1-0')).toMatch(/^Open: Round 1, board 2/);
    expect(await ok('result e.json R1M5 =')).toMatch(/^U 1800: Round 1, board 5/);
    expect(await ok('correct e.json 4 0-1')).toContain('in place of 1-0');
    await ok('result e.json 6 0-1');
    await ok('undo e.json');
    expect(await ok('log e.json')).toMatch(/Undone: U 1800: Round 1, board 6: .* 0-1/);
    expect(await refused('withdraw e.json Birc')).toMatch(/Birch, Bo \(Open.*Birchall, Jo \(U 1800/);
    expect(await refused('withdraw e.json 1')).toContain('--section');
    expect(await ok('withdraw e.json 1 --section u')).toContain('Ilex, Gus withdraws');
    expect(await refused('ban e.json Alder Oak')).toContain('not in one section');
    expect(await refused('result e.json 7 1-0')).toContain('No section has');
    expect(await refused('unpair e.json')).toContain('--section Open');
    expect(await refused('status e.json --section Major')).toContain('It has "Open", "U 1800"');
    expect(await refused('remove e.json Oak')).toContain('wallchart withdraw e.json PLAYER --section "U 1800"');
  });

  it('runs on over the sections in a pipe, at the prompt and in a PGN', async () => {
    const { ok, open, folder } = await congress();
    const results = () => open().sections.flatMap(({ tournament }) => tournament.boards().map((it) => it.game?.result));
    await ok('next e.json');
    await ok('result e.json', '1-0\n\n0-1\n5 =\n1-0\n');
    expect(results()).toEqual([1, undefined, 0, undefined, 0.5, 1]);
    await ok('result e.json', keyboard('0=\r'));
    expect(results()).toEqual([1, 0, 0, 0.5, 0.5, 1]);
    await ok('pgn e.json -o games.pgn');
    for (let step = 0; step < 3; step++) await ok('undo e.json');
    expect(await ok(`pgn-results e.json ${folder}/games.pgn`)).toContain('6 new');
    expect(results()).toEqual([1, 0, 0, 0.5, 0.5, 1]);
  });
});

describe('the output for several sections', () => {
  it('is one list, one table or one document', async () => {
    const { ok, play } = await congress('--tiebreaks Open:SB --tiebreaks U1800:BH');
    await play();
    const rows = JSON.parse(await ok('standings e.json -f json'));
    const alone = JSON.parse(await ok('standings e.json -f json --section Open'));
    expect(rows.slice(0, 6)).toEqual(alone.map((row) => ({ section: 'Open', ...row })));
    expect(alone[0]).not.toHaveProperty('section');
    const csv = (await ok('standings e.json -f csv')).trimEnd().split('\r\n');
    expect([csv[0], csv.length]).toEqual(['Section,Rank,No.,Name,Rating,Pts,BH,SB', 13]);
    expect(csv[1]).toBe('Open,1,1,"Alder, Ann",2200,1,,0');
    const html = await ok('report e.json -f html');
    expect([html.match(/<html/g), html.match(/<div class="part">/g)].map(({ length }) => length)).toEqual([1, 2]);
    const clubs = JSON.parse(await ok('standings e.json --teams club --combined -f json'));
    expect(Object.fromEntries(clubs.map(({ name, score }) => [name, score]))).toEqual({ North: 4, South: 0, East: 2 });
    for (const line of ['status', 'check', 'explain', 'ratings', 'settings', 'matches', 'pair', 'dates']) {
      expect(await ok(`${line} e.json`), line).toMatch(/Open[^]*U 1800/);
    }
  });
});

describe('changes', () => {
  it('enter a newcomer by option, column or limits, with an id of their own', async () => {
    const { ok, open, refused } = office({
      'list.csv': CONGRESS,
      'late.csv': 'Name,Section,Byes\nAsh,open,2\nBox,U1800,\n',
    });
    await ok('new e.json --players list.csv --rounds 3');
    expect(await refused('add e.json Yew --rating 1500')).toContain('--section');
    await ok('settings e.json --section U --limits rating<1800');
    await ok('add e.json Yew --rating 1500');
    await ok('add e.json Thorn --rating 1500 --section Open');
    await ok('add e.json --players late.csv');
    expect(Object.values(fields(open())).map((field) => field.slice(6))).toEqual([
      ['Thorn', 'Ash'],
      ['Yew', 'Box'],
    ]);
    expect(new Set(open().sections.flatMap(({ tournament }) => tournament.players.map(({ id }) => id))).size).toBe(16);
    expect(open().section('Open').requestedByes).toHaveLength(2);
  });

  it.each([
    ['', 0],
    ['--missed half', 0.5],
    ['--missed as-scored', 1],
  ])('move a player after round 1 %s', async (option, score) => {
    const { ok, open, play } = await congress();
    await play();
    expect(await ok(`move e.json Alder u ${option}`)).toBe('Alder, Ann moves from Open to U 1800.\n');
    const table = JSON.parse(await ok('standings e.json --section U -f json'));
    expect(table.find(({ name }) => name === 'Alder, Ann').score).toBe(score);
    expect(await ok('bye e.json Alder 3 --kind zero')).toMatch(/^U 1800: /);
    await ok('undo e.json');
    await ok('undo e.json');
    expect(fields(open())['U 1800']).toHaveLength(6);
  });

  it('split, merge, add and remove sections, and change the system of one', async () => {
    const { ok, open, refused } = office();
    await ok('new e.json --players entries.csv --rounds 3 --name Spring');
    expect(await refused('move e.json Alder Minor')).toContain('single tournament');
    await ok('split e.json Open Minor --as Open --limits rating<2250');
    await ok('add-section e.json Juniors');
    expect(open().sections.map(({ tournament: it }) => [it.details.name, it.playerCount, it.rounds])).toEqual([
      ['Spring, Open', 4, 3],
      ['Spring, Minor', 4, 3],
      ['Spring, Juniors', 0, 3],
    ]);
    await ok('settings e.json --section Open --system round-robin');
    expect(open().sections[0].tournament.format).toBe('round-robin');
    await ok('remove-section e.json Jun');
    await ok('merge e.json Open Minor');
    expect(Object.keys(fields(open()))).toEqual(['Minor']);
    expect(await ok('log e.json')).toContain('Open is merged into Minor');
  });

  it("fill in every section from FIDE's list", async () => {
    const list = 'Name,FIDE id,Section\nAnn,101,Open\nX,,Open\nAnnika,1010,Minor\nY,,Minor\n';
    const { ok, open, play } = office({ 'list.csv': list, 'fide.txt': LIST });
    await ok('new e.json --players list.csv');
    const rated = (list, input?) => ok(`ratings e.json --list ${list} -f json`, input);
    await play();
    expect(await rated('-', LIST)).toBe(await rated('fide.txt'));
    await ok('undo e.json');
    await ok('undo e.json');
    expect(await ok('fide-update e.json fide.txt --apply')).toMatch(/^Open\n[^]*^Minor\n/m);
    const filled = open().sections.map(({ tournament }) => tournament.players[0].rating);
    expect(filled).toEqual([2310, 2400]);
  });

  it('erase a person in the whole file', async () => {
    const { ok, play, read } = await congress();
    await play();
    await ok('move e.json Alder U');
    await ok('erase e.json Alder --force');
    expect(read('e.json')).not.toContain('Alder');
  });
});

describe('stages', () => {
  it('lead from groups to a final, which next starts, and merge into one table', async () => {
    const { ok, open, play, refused } = office();
    await ok('new e.json --players entries.csv --game football --groups 2 --name Cup');
    expect(names(open().section('Group A'))).toEqual(['Alder', 'Elm', 'Fir', 'Larch']);
    await ok('add-stage e.json Final --top 1');
    expect(await refused('next e.json --section Final')).toContain('must wait');
    for (const score of ['1-0', '3-0', '7-0']) await play('e.json', score);
    await play('e.json', '0-2');
    const final = open().section('Final');
    const rows = JSON.parse(await ok('standings e.json -f json'));
    expect([final.sport, rows.length]).toEqual(['football', 8]);
    expect(rows.slice(0, 2).map(({ player }) => player)).toEqual([final.boards()[0].black, final.boards()[0].white]);
    expect(JSON.parse(await ok('standings e.json --section B -f json'))).toHaveLength(4);
    expect(await ok('standings e.json')).toMatch(/^Cup\n/);
    expect(await refused('reset-stage e.json Final')).toContain('--discard-results');
    await ok('remove-stage e.json Final --discard-results');
    expect(open().stages).toEqual([]);
  });

  it('name a tie across the line, and a correction that changes who qualified', async () => {
    const { ok, open, play, refused } = office();
    await ok('new e.json --players entries.csv --rounds 1');
    await ok('add-stage e.json Final --top 3');
    await play();
    expect(await refused('next e.json')).toMatch(/Alder, Ann; .* are level .*add-stage/);
    await ok('remove-stage e.json Final');
    await ok('add-stage e.json Final --top 4');
    await ok('next e.json');
    expect(await refused('correct e.json 3 0-1')).toContain('would no longer qualify');
    await ok('correct e.json 3 0-1 --force');
    expect(await ok('check e.json')).toContain('would now qualify');
    await ok('reset-stage e.json Final');
    await ok('start-stage e.json Final');
    expect(open().findings()).toEqual([]);
  });

  it('count in the standings of the section that they follow, also when it is named', async () => {
    const { ok } = office();
    await ok('new e.json --players entries.csv --rounds 1');
    await ok('next e.json');
    await ok('result e.json', '1-0\n0-1\n=\n=\n');
    await ok('add-stage e.json Play-off --tied-for 1');
    await ok('next e.json');
    await ok('result e.json 1 0-1');
    const leader = async (options) => JSON.parse(await ok(`standings e.json -f json ${options}`))[0].name;
    expect(await leader('--section Main --no-stages')).toBe('Alder, Ann');
    expect(await leader('--section Main')).toBe('Birch, Bo');
    expect(await ok('report e.json --type standings --section Main')).toMatch(/1 +Birch, Bo/);
  });

  it('say what has replaced the options for loose files', async () => {
    const { refused } = office();
    expect(await refused('new f.json --from e.json --top 2')).toContain('wallchart add-stage');
    expect(await refused('standings open.trf --then f.json')).toContain('wallchart gather');
  });
});

describe('gather', () => {
  it('keeps apart the people who have one id in different files', async () => {
    const { ok, open, play } = office({ 'list.csv': CONGRESS });
    for (const section of ['Open', 'U1800']) {
      await ok(`new ${section}.json --players list.csv --section ${section} --rounds 3`);
      await play(`${section}.json`);
    }
    await ok('correct U1800.json 1 0-1 --reason slip');
    await ok('gather e.json Open.json Minor=U1800.json Old=open.trf --name Spring');
    const table = async (line) =>
      JSON.parse(await ok(`standings ${line} -f json`)).map((row) => ({ ...row, player: '' }));
    expect(await table('e.json --section Minor')).toEqual(await table('U1800.json'));
    expect(await table('e.json --section Old')).toEqual(await table('open.trf'));
    expect(await ok('log e.json --section Minor')).toContain('Ilex, Gus - Birchall, Jo  0-1');
    expect(await ok('check e.json')).not.toContain('Differences');
    await ok('next e.json');
    expect(rounds(open())).toEqual([2, 2, 4]);
  });

  it('finds the players of a later stage again, and how they qualified', async () => {
    const { ok, play, refused } = office();
    await ok('new g.json --players entries.csv --groups 2 -t TPN');
    await ok('add-stage g.json Final --top 2');
    for (let round = 0; round < 5; round++) await play('g.json');
    for (const id of ['A', 'B', 'Final']) await ok(`convert g.json --section ${id} -o ${id}.trf`);
    await ok('gather e.json A.trf B.trf --stage Final.trf');
    const table = async (file) =>
      JSON.parse(await ok(`standings ${file} -f json`)).map(({ name, rank }) => [name, rank]);
    expect(await table('e.json')).toEqual(await table('g.json'));
    expect(JSON.parse(await ok('status e.json -f json')).stages).toMatchObject([
      { from: ['A', 'B'], top: 2, state: 'complete' },
    ]);
    expect(await refused('gather x.json A.trf --stage Final.trf')).toContain(
      'cannot be matched with exactly one player',
    );
  });
});

describe('prizes in a competition', () => {
  const categories = (event) =>
    event.sections.map(({ tournament }) => tournament.prizes?.categories.map(({ name }) => name));

  it('are paid in each section only if that is asked for', async () => {
    const { ok, refused, open } = await congress();
    expect(await refused('prizes e.json 500,300')).toMatch(/paid 2 times.*--section Open.*--each-section/);
    await ok('prizes e.json 500,300 --each-section');
    await ok('prizes e.json North:club=North:50 --section U1800');
    expect(categories(open())).toEqual([['Overall'], ['Overall', 'North']]);
    await ok('prizes e.json --remove north');
    expect(categories(open())).toEqual([['Overall'], ['Overall']]);
    expect(await refused('prizes e.json --remove North')).toContain('no prize category');
  });

  it('are one list for the groups of a cup, also before its final starts', async () => {
    const { ok, call, play, read } = office();
    await ok('new e.json --players entries.csv --groups 2 --name Cup');
    await ok('add-stage e.json Final --top 1');
    expect((await ok('prizes e.json 500,200')).match(/^Cup.*|Total.*/gm)).toEqual(['Cup', 'Total 700.00.']);
    for (let round = 1; round <= 4; round++) {
      await play();
      const rows = JSON.parse(await ok('report e.json --type prizes -f json')).flatMap((report) => report.rows);
      expect(rows.reduce((sum, { amount }) => sum + amount, 0)).toBe(70_000);
      if (round === 3)
        expect((await call('report e.json --type prizes')).stderr).toContain('Final is still to be played');
      if (round > 1) continue;
      await ok('publish e.json site');
      expect(read('site/group-a_prizes.html')).toContain('Birch');
    }
  });
});

describe('the choices of new', () => {
  it('give the options of a round robin to groups and quads', async () => {
    const { ok, open, refused } = office();
    await ok('new e.json --players entries.csv --groups 2 --option cycles=2 --tiebreaks WIN');
    await ok('new q.json --players entries.csv --quads --option cycles=2 --tiebreaks WIN');
    for (const { tournament } of [...open().sections, ...open('q.json').sections]) {
      expect([tournament.rounds, tournament.tiebreaks]).toEqual([6, ['WIN']]);
    }
    expect(await refused('new x.json --players entries.csv --groups 2 --option cycle=2')).toContain('no --option');
  });

  it('give a round robin among Swiss sections the common tie-breaks only if they suit it', async () => {
    const tiebreaksWith = async (codes) =>
      (await congress(`--system U1800:round-robin -t ${codes}`)).open().section('U 1800').tiebreaks;
    expect(await tiebreaksWith('WIN,SB')).toEqual(['WIN', 'SB']);
    expect(await tiebreaksWith('BH,SB')).not.toContain('BH');
  });
});

it('follows a fixed draw, and refuses at once one that cannot be followed', async () => {
  const { ok, refused, play, open } = office();
  await ok('new e.json --players entries.csv --groups 2 -t SB,TPN');
  expect(await refused('add-stage e.json Final --top 2 --draw 1A-2B')).toContain('2 slots for 4 qualifiers');
  expect(await refused('add-stage e.json Final --top 2 --draw 1A-2B,1B-2C')).toContain('"2C"');
  await ok('add-stage e.json Final --top 2 --draw 1A-2A,1B-2B --no-even-out');
  for (let round = 1; round <= 3; round++) await play();
  await ok('next e.json');
  const event = open();
  const topTwo = (id) =>
    event
      .section(id)
      .standings()
      .slice(0, 2)
      .map(({ player }) => player)
      .sort();
  const pairs = event
    .section('Final')
    .boards()
    .map(({ white, black }) => [white, black].sort());
  expect(pairs.sort()).toEqual([topTwo('Group A'), topTwo('Group B')].sort());
});

it('counts a player who was moved after round 1 once, in a table of teams and in a stage after both sections', async () => {
  const { ok, play, open } = await congress('-t SB,TPN');
  await play();
  await ok('move e.json Ilex Open');
  await ok('add-stage e.json Cup --from all --top 2');
  await ok('move e.json Alder U1800');
  await play();
  await play();
  const teams = JSON.parse(await ok('standings e.json --teams club --best 9 --combined -f json'));
  expect(teams.flatMap(({ members }) => members)).toHaveLength(12);
  await play();
  await play();
  const event = open();
  const rows = JSON.parse(await ok('standings e.json -f json'));
  const scoreIn = (section, id) =>
    event
      .section(section)
      .standings()
      .find(({ player }) => player === id).score;
  const [alder, ilex] = ['Alder, Ann', 'Ilex, Gus'].map((name) => rows.find((row) => row.name === name));
  expect(rows).toHaveLength(12);
  expect([alder.score, ilex.score]).toEqual([scoreIn('U 1800', alder.player), scoreIn('Open', ilex.player)]);
  expect(await ok('standings e.json')).not.toContain('moved to');
});

it("shows one section's part of the queue for the places", async () => {
  const { ok, refused } = await congress();
  await ok('next e.json');
  expect(await refused('plan e.json --places 4 --minutes 60 --section Open')).toContain('no places yet');
  await ok('plan e.json --places 4 --minutes 60 --no-times');
  const calls = async (more) => JSON.parse(await ok(`next-matches e.json -f json ${more}`));
  const all = await calls('');
  expect(all).toHaveLength(4);
  expect(await calls('--section Open')).toEqual(all.filter(({ section }) => section === 'Open'));
});

it('gathers US Chess rounds with the new ids of those who had booked a bye', async () => {
  const listOf = (name) => `Name;Rating;Byes\n${name} A;1900;\n${name} B;1800;\n${name} C;1700;2\n`;
  const { ok, open } = office({ 'a.csv': listOf('Alder'), 'b.csv': listOf('Birch') });
  for (const name of ['a', 'b']) {
    await ok(`new ${name}.json --players ${name}.csv --system us-chess --rounds 3`);
    await ok(`next ${name}.json`);
  }
  await ok('gather e.json a.json b.json');
  for (const { tournament } of open().sections) {
    expect(tournament.originOf(1).bookedHalfByes).toEqual([tournament.players[2].id]);
  }
});
