import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fileStore } from 'wallchart/store/file';
import { scrambled } from '../../bench/support.mjs';
import { office, started } from './event.js';

const ROUND = '1-0\n0-1\n1-0\n0-1\n';
const pairs = (event, round?) =>
  event
    .boards(round)
    .map(({ white, black }) => `${white}-${black}`.replaceAll('p', ''))
    .join(' ');
/** Without what records the changes themselves. */
const facts = (event) => ({
  ...event.toJSON(),
  revision: 0,
  log: [],
  past: [],
  version: 0,
  requestedByes: new Set(event.requestedByes),
});

describe('each command', () => {
  it.each([
    [
      'add e.json "Oak, Jo" --rating 1500 --missed half',
      'Oak, Jo is entered as number 9, from round 2.',
      (t) => t.card('p9').score,
      0.5,
    ],
    ['add e.json --players late.csv', 'Pine is entered as number 10', (t) => t.players.at(-1).id, 'p10'],
    [
      'edit e.json 8 --club West --set k=20 --set E-mail=',
      'Larch, Hal: ',
      (t) => t.players[7],
      { id: 'p8', name: 'Larch, Hal', rating: 2050, club: 'West', k: 20 },
    ],
    [
      'bye e.json p2 3',
      'Birch, Bo has a half-point bye in round 3.',
      (t) => t.card('p2').requestedByes[0].kind,
      'half-bye',
    ],
    ['bye e.json Bo 2-3 --kind zero', 'zero-point bye in round 3.', (t) => t.card('p2').requestedByes.length, 2],
    [
      'withdraw e.json ced --reason ill',
      'Cedar, Cy withdraws after round 1 (ill).',
      (t) => t.card('p3').withdrawn,
      true,
    ],
    ['expel e.json 1', 'Alder, Ann is expelled.', (t) => t.standings().length, 7],
    ['replace e.json 8 Oak', 'Oak takes the place of Larch, Hal.', (t) => t.card('p9').pairingNumber, 8],
    [
      'ban e.json 1 2 --rounds 2,4 --force',
      'Alder, Ann and Birch, Bo may not meet in rounds 2 and 4.',
      (t) => t.forbidden[0].rounds,
      [2, 4],
    ],
    [
      'ban e.json --same club --avoid --max-gap 1 --force',
      'are kept apart',
      (t) => t.avoided[0],
      expect.objectContaining({ players: ['p1', 'p5'], maxScoreGap: 1 }),
    ],
    ['adjust e.json 1 -0.5 --reason late', 'Alder, Ann loses 0.5 points (late).', (t) => t.card('p1').score, 0.5],
    ['reverse e.json 1 --force', 'with the colours reversed', (t) => t.boards()[0].white, 'p5'],
    ['unpair e.json --discard-results', 'Round 1 is unpaired.', (t) => t.currentRound, 0],
    [
      'settings e.json --rounds 4 --city Hull --force',
      'rounds from 5 to 4',
      (t) => [t.rounds, t.details.city],
      [4, 'Hull'],
    ],
    ['finish e.json --force', 'The event ends after round 1.', (t) => t.isComplete, true],
    ['lots e.json Elm Alder', 'entered', (t) => t.history().byId.get('p4').status.values, { LOTS: 2 }],
    [
      'lots e.json',
      'Lots are drawn.',
      (t) => new Set(t.history().players.map(({ status }) => status.values.LOTS)).size,
      8,
    ],
    ['values e.json blitz Elm=-1.5', 'entered', (t) => t.history().byId.get('p4').status.values, { blitz: -1.5 }],
    ['next e.json --absent 1,Larch', 'Pairings, round 2', (t) => t.boards().length, 3],
    ['next e.json --present 1,2 --present 3', 'Pairings, round 2', (t) => t.boards().length, 1],
    [
      'next e.json 2 3 4 1 5 8 7 6 --force',
      'Pairings, round 2',
      (t) => [pairs(t), t.pairedByHand(2)],
      ['2-3 4-1 5-8 7-6', true],
    ],
  ])('"%s" says what it did, and is undone', async (line, echo, probe, expected) => {
    const { ok, open, read } = await started('', { 'late.csv': 'Name\nOak\nPine' });
    await ok('result e.json', ROUND);
    const [text, before] = [read('e.json'), facts(open())];
    expect(await ok(`${line} --dry-run`)).toContain(echo);
    expect(read('e.json')).toBe(text);
    expect(await ok(line)).toContain(echo);
    expect(probe(open())).toEqual(expected);
    expect(await ok('undo e.json')).toMatch(/^Undone: \w/);
    expect(facts(open())).toEqual(before);
    expect(await ok('log e.json')).toContain('Undone: ');
  });

  it('that enters tie-break values keeps those of other players', async () => {
    const { ok, open } = await started();
    for (const line of ['lots e.json 1 2', 'lots e.json 4 3', 'values e.json x 1=5', 'values e.json x 2=6'])
      await ok(line);
    const values = open()
      .history()
      .players.map(({ status }) => status.values);
    expect(values.slice(0, 4)).toEqual([{ LOTS: 2, x: 5 }, { LOTS: 1, x: 6 }, { LOTS: 1 }, { LOTS: 2 }]);
  });

  it('that takes a decision back does so', async () => {
    const { ok, open } = office();
    await ok('new e.json --players entries.csv --rounds 5');
    const before = facts(open());
    for (const line of [
      'ban e.json 1 2',
      'ban e.json 2 1 --lift',
      'bye e.json 3',
      'bye e.json 3 --cancel',
      'withdraw e.json 4',
      'rejoin e.json 4',
      'add e.json Oak',
      'remove e.json Oak',
    ]) {
      await ok(line);
    }
    expect(facts(open())).toEqual(before);
    await ok('edit e.json 2 --rating 2400');
    expect(await ok('renumber e.json 1 2')).toContain('exchange their start numbers');
    expect(open().card('p1').pairingNumber).toBe(2);
  });

  it('that changes the boards needs --force, and check then says that the round was paired by hand', async () => {
    const { ok, open, refused, call } = await started();
    expect(await refused('swap e.json 5 7')).toContain('--force');
    await ok('swap e.json 5 7 --force');
    await ok('board e.json 8 4 --remove --force');
    await ok('board e.json 4 8 --force');
    expect(pairs(open())).toBe('1-7 6-2 3-5 4-8');
    expect(await call('check e.json')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Round 1, paired by hand'),
    });
    expect(await ok('explain e.json')).toMatch(/^[^\n]*by hand/);
  });
});

describe('a player', () => {
  it('is not guessed where a number is the id of one and the start number of another', async () => {
    const { ok, refused } = office({ 'list.csv': 'id,Name,Rating\n1,Weak,1500\n2,Strong,2000' });
    await ok('new e.json --players list.csv');
    expect(await refused('withdraw e.json 1')).toContain('1 is the number of Strong and the id of Weak');
    expect(await ok('withdraw e.json no:1')).toContain('Strong');
    expect(await ok('withdraw e.json id:1')).toContain('Weak');
  });

  it('is not entered twice by accident', async () => {
    expect(await (await started()).refused('add e.json "birch, bo"')).toContain('already');
  });

  it('is erased from the whole file, the commands to undo included', async () => {
    const { ok, read, refused } = await started();
    await ok('edit e.json Birch --set E-mail=other@example.org');
    expect(await refused('erase e.json Birch')).toContain('--force');
    await ok('erase e.json Birch --force');
    expect(read('e.json')).not.toMatch(/Birch|mail2@|other@/);
    expect(await refused('undo e.json')).toContain('nothing to undo');
  });
});

describe('a number', () => {
  it("is refused while the round's sheet and the standings give it to two players", async () => {
    const { ok, refused, play } = await started();
    await ok('result e.json', ROUND);
    await ok('add e.json Oak --rating 2275');
    for (const line of ['withdraw e.json 5', 'bye e.json no:5', 'explain e.json 5', 'next e.json --absent 5']) {
      expect(await refused(line)).toContain('5 is Fir, Ed on the sheet of round 1, but is now the number of Elm, Di');
    }
    expect(await ok('withdraw e.json 3 --dry-run')).toContain('Cedar');
    await play();
    expect(await ok('withdraw e.json 5')).toContain('Elm');
  });

  it('follows a seat that was handed over', async () => {
    const { ok, refused } = await started();
    await ok('replace e.json 5 Pine');
    expect(await ok('withdraw e.json 5 --dry-run')).toContain('Pine');
    await ok('add e.json Oak --rating 2500');
    expect(await refused('withdraw e.json 5')).toContain('5 is Pine on the sheet');
  });

  it('is not taken for an id by the commands that only read', async () => {
    const { ok, refused } = office({ 'list.csv': 'id,Name,Rating\n1,Weak,1500\n2,Strong,2000' });
    await ok('new e.json --players list.csv');
    for (const line of ['explain e.json 1', 'report e.json --player 1']) expect(await refused(line)).toContain('no:1');
  });
});

describe('a list of players', () => {
  const NAMES = 'Name\n"Gale, Ann"\n"Gale, Bo"\n"Hart, Ann"\n"Birch, Elmer"\n"Elm, Di"\nTeam 1\nTeam 2\nTeam 12';

  it.each([
    ['Gale, Ann', ['p1']],
    ['Gale, Ann,Hart, Ann, Elmer', ['p1', 'p3', 'p4']],
    ['Gale, B,Hart', ['p2', 'p3']],
    ['Team 1,Team 2', ['p6', 'p7']],
  ])('is not split within a name in "%s"', async (list, ids) => {
    const { ok, open } = office({ 'list.csv': NAMES });
    await ok('new e.json --players list.csv');
    await ok(`next e.json --absent "${list}"`);
    const absent = open()
      .history()
      .players.filter(({ entries }) => !entries[0].opponent && entries[0].kind !== 'pairing-bye');
    expect(absent.map(({ id }) => id).sort()).toEqual(ids);
  });

  it('is refused where it may be one name or two', async () => {
    const { ok, refused } = office({ 'list.csv': NAMES });
    await ok('new e.json --players list.csv');
    expect(await refused('next e.json --absent Birch,Elm')).toContain('may be Birch, Elmer alone');
  });
});

describe('a field', () => {
  const PUPILS =
    'ID,Name,School,E-mail\nann@x.org,Ann,"Oslo, Nord",a@x.org\nbo@x.org,Bo,"Oslo, Nord",b@x.org\nc,Cy,West,\nd,Di,East,';

  it('is found by its heading, or refused with those that exist', async () => {
    const { ok, open, refused, read } = office({ 'list.csv': PUPILS });
    await ok('new e.json --players list.csv');
    await ok('ban e.json --same School');
    expect(open().forbidden).toEqual([{ players: ['ann@x.org', 'bo@x.org'] }]);
    expect(await refused('ban e.json --same form')).toContain('"club", "E-mail"');
    expect(await refused('erase e.json Ann --field phone --force')).toContain('"E-mail"');
    expect(await ok('erase e.json Ann --field email --field School --force')).toMatch(
      /^Erased for Ann: club and E-mail\./,
    );
    expect(read('e.json')).not.toContain('a@x.org');
  });

  it('may hold a comma in the condition of a prize', async () => {
    const { ok, play } = office({ 'list.csv': PUPILS });
    await ok('new e.json --players list.csv --rounds 1');
    await play('e.json', '=');
    const { rows } = JSON.parse(await ok('report e.json --prizes "club=Oslo, Nord:10" -f json'));
    expect(rows.map(({ name }) => name).sort()).toEqual(['Ann', 'Bo']);
  });

  it('that is the id never stands in for an erased name', async () => {
    const { ok, play } = office({ 'list.csv': PUPILS });
    await ok('new e.json --players list.csv --rounds 3');
    await play();
    await ok('withdraw e.json Ann --reason "Ann is ill"');
    expect(await ok('erase e.json Ann --force')).toContain('Reasons and comments erased: 1.');
    for (const line of ['status', 'log', 'standings', 'check'])
      expect(await ok(`${line} e.json`)).not.toMatch(/ann@|Ann/);
  });
});

it('suggests commands that a shell reads as they are printed', async () => {
  const { ok } = await started();
  await ok(`add-section e.json "Ed's $100"`);
  expect(await ok('status e.json')).toContain(String.raw`wallchart add e.json NAME --section 'Ed'\''s $100'`);
});

it('does not call a player withdrawn who has moved to another section', async () => {
  const { ok } = await started();
  await ok('add-section e.json Minor');
  await ok('move e.json Fir Minor --force');
  const status = await ok('status e.json');
  expect(status).toContain('Fir, Ed has moved to Minor.');
  expect(status).not.toContain('Withdrawn');
});

it('names a player who lost by forfeit before they are paired again', async () => {
  const { ok, call } = await started();
  const reminder =
    'Fir, Ed lost round 1 by forfeit, and will be paired again. If they have left: wallchart withdraw e.json "Fir, Ed"';
  expect(await ok('result e.json', '+-\n=\n=\n=')).toContain(reminder);
  expect(await ok('status e.json')).toContain(reminder);
  expect((await call('next e.json --dry-run')).stderr).toContain(
    'Fir, Ed lost round 1 by forfeit, and is paired again',
  );
  await ok('withdraw e.json "Fir, Ed"');
  expect(await ok('status e.json')).not.toContain('forfeit');
  expect((await call('next e.json')).stderr).toBe('');
});

it.each([
  ['a namesake', 'edit e.json Alder --name "Fir, Ed"', 'id:p5'],
  ['a name that a shell would expand', 'edit e.json Fir --name "Fir $HOME"', 'id:p5'],
  ['an erased name', 'erase e.json Fir --force', 'no:5'],
])('says how to withdraw a player with %s', async (_, change, word) => {
  const { ok, open } = await started();
  await ok('result e.json', '+-\n=\n=\n=');
  await ok(change);
  expect(await ok('status e.json')).toContain(`wallchart withdraw e.json ${word}\n`);
  await ok(`withdraw e.json ${word}`);
  expect(open().card('p5').withdrawn).toBe(true);
});

it('says that a withdrawal forfeits the games that were paired ahead', async () => {
  const { ok } = office();
  await ok('new e.json --players entries.csv --system round-robin');
  await ok('next e.json --all');
  expect(await ok('withdraw e.json Fir')).toBe('Fir, Ed withdraws, and forfeits any games that are left.\n');
});

it.each([
  ['--system knockout --option third=true', 'There is no --option "third". The nearest is "third-place".'],
  ['--game table-tennis --option best-off=3', 'There is no --option "best-off". The nearest is "best-of".'],
])('refuses "%s" as it is typed', async (options, message) => {
  expect(await office().refused(`new e.json --players entries.csv ${options}`)).toBe(`wallchart: ${message}\n`);
});

it('pairs with a penalty, unless it is for the standings only', async () => {
  const { ok, open } = await started();
  await ok('result e.json', ROUND);
  const without = await ok('pair e.json -f json');
  await ok('adjust e.json 1 -1 --reason phone --standings-only');
  expect([await ok('pair e.json -f json'), open().card('p1').score]).toEqual([without, 0]);
  await ok('undo e.json');
  await ok('adjust e.json 1 -1 --reason phone');
  expect(await ok('pair e.json -f json')).not.toBe(without);
});

it('checks a round with a replaced player by name, and finds only the boards that were changed', async () => {
  const { ok, call } = await started();
  await ok('replace e.json Larch Oak');
  expect(await ok('check e.json')).toMatch(/^No differences/);
  await ok('swap e.json 5 7 --force');
  const { stdout } = await call('check e.json');
  expect(stdout).toMatch(/Alder, Ann - Fir, Ed +Alder, Ann - Ilex, Gus/);
  expect(stdout).not.toMatch(/Oak|Larch|\bp\d/);
});

describe('undo', () => {
  it("takes back only one's own command, and says whose stands in the way", async () => {
    const { ok, open, refused, folder } = await started();
    await ok('result e.json 1 1-0');
    await fileStore(folder).update('e', (t) => t.recordResult({ white: 'p3', black: 'p7', result: 0 }), {
      actor: 'desk 2',
    });
    expect(await refused('undo e.json')).toMatch(/desk 2 has made a later one[^]*Theirs: Round 1, board 3: Cedar/);
    expect(await refused('undo e.json --actor visitor')).toContain('nothing to undo');
    await ok('undo e.json --actor "desk 2"');
    await ok('undo e.json');
    expect(open().missingResults()).toHaveLength(4);
  });

  it('still works after convert, also in a copy', async () => {
    const { ok, open } = await started();
    await ok('result e.json 1 1-0');
    await ok('convert e.json -o e.json');
    await ok('convert e.json -o copy.json --rounds 6');
    for (const name of ['e.json', 'copy.json']) expect(await ok(`undo ${name}`)).toContain('Round 1, board 1');
    expect([open().rounds, open('copy.json').rounds]).toEqual([5, 6]);
  });

  it('goes back command by command, to the new event', async () => {
    const { ok, open, refused } = office();
    await ok('new e.json --players entries.csv --rounds 5');
    const states = [];
    for (const [line, input] of [
      ['next e.json'],
      ['result e.json', ROUND],
      ['add e.json Oak --rating 2390 --force'],
      ['correct e.json 1 ='],
      ['next e.json'],
      ['result e.json 2 +-'],
    ]) {
      states.push(facts(open()));
      await ok(line, input);
    }
    await ok('status e.json');
    expect(await ok('undo e.json --dry-run')).toMatch(/^Would undo: Round 2, board 2: .* \+\/- /);
    for (const state of states.reverse()) {
      await ok('undo e.json');
      expect(facts(open())).toEqual(state);
    }
    expect(await refused('undo e.json')).toContain('nothing to undo');
  });

  it.each([1, 2, 3].map((seed) => seed + Number(process.env.COMMANDS_SEED ?? 0)))(
    'takes back random commands (seed %i), of which a refused one changes nothing',
    async (seed) => {
      const { call, ok, open, read } = office();
      await ok(
        `new e.json --players entries.csv ${['--rounds 5 --baku', '--system round-robin', '--system double-elimination'][seed % 3]}`,
      );
      const random = scrambled(seed);
      const pick = (list) => list[Math.floor(random() * list.length)];
      const LINES = [
        ...Array(3).fill(['next', 'result']).flat(),
        ...[
          'result B R',
          'correct B R',
          'correct B R -r 1',
          'correct B none',
          'add Oak --rating 2222',
          'edit P --rating 2111',
        ],
        ...[
          'bye P',
          'bye P --kind pairing',
          'withdraw P',
          'rejoin P',
          'expel P',
          'replace P Pine',
          'remove P',
          'ban P P',
        ],
        ...[
          'adjust P 1 --reason x',
          'swap P P',
          'reverse B',
          'unpair --discard-results',
          'next --absent P',
          'lots',
          'undo',
        ],
      ];
      const VALUES = { B: ['1', '2', '3'], R: ['1-0', '=', '-+', 'adj'], P: [...'12345678'] };
      const states = [];
      for (let step = 0; step < 40; step++) {
        const line = pick(LINES)
          .replace(/\b[BRP]\b/g, (key) => pick(VALUES[key]))
          .replace(/^\w+/, '$& e.json');
        const [text, before] = [read('e.json'), facts(open())];
        const input = open()
          .missingResults()
          .map(() => pick(['1-0', '0-1']))
          .join('\n');
        const { status, stdout, stderr } = await call(line.startsWith('undo') ? line : `${line} --force`, input);
        expect([0, 1, 3], `${line}: ${stderr}`).toContain(status);
        expect(stdout + stderr, line).not.toMatch(/undefined|\[object|NaN|Infinity/);
        if (status !== 0) expect(read('e.json')).toBe(text);
        else if (line.startsWith('undo')) expect(facts(open())).toEqual(states.pop());
        else if (read('e.json') !== text) states.push(before);
      }
      expect(states.length).toBeGreaterThan(5);
      for (const state of states.reverse()) {
        await ok('undo e.json');
        expect(facts(open())).toEqual(state);
      }
      expect(await ok('log e.json')).not.toMatch(/undefined|\[object/);
    },
  );

  it('leaves the event usable where its own list is damaged', async () => {
    const { ok, read, refused } = await started();
    for (const damage of [7, [[null]], [[{ edits: [] }]], [[{ edits: [], undo: [{ type: 'x' }], action: 'x' }]]]) {
      const old = { ...JSON.parse(read('e.json')), wallchartHistory: undefined, wallchartUndo: damage };
      writeFileSync('e.json', JSON.stringify(old));
      await refused('undo e.json');
      await ok('result e.json 1 1-0');
      await ok('undo e.json');
    }
  });

  it("keeps an application's keys, and refuses once the application has changed the same fact", async () => {
    const { ok, open, read, refused } = await started();
    writeFileSync('e.json', JSON.stringify({ ...JSON.parse(read('e.json')), _id: 'x1' }));
    await ok('result e.json 1 1-0');
    const [saved, event] = [JSON.parse(read('e.json')), open()];
    expect(saved._id).toBe('x1');
    event.updateResult(1, { white: 'p1', black: 'p5', result: 0 });
    writeFileSync('e.json', JSON.stringify({ ...saved, ...event.toJSON() }));
    await refused('undo e.json');
  });
});

describe('the past', () => {
  it('is checked and explained from what was known then', async () => {
    const { ok, play } = await started();
    await ok('result e.json', ROUND);
    await ok('bye e.json 4 2 --kind zero');
    await play();
    const before = [await ok('explain e.json -r 1'), await ok('explain e.json -r 2')];
    for (const line of [
      'edit e.json 8 --rating 2390',
      'correct e.json 1 0-1 -r 1',
      'reverse e.json 2 -r 1',
      'add e.json Oak --rating 2500',
      'ban e.json Alder Fir',
      'bye e.json Elm 2',
    ]) {
      await ok(`${line} --force`);
    }
    expect(await ok('check e.json')).toMatch(/^No differences. Pairings: 2 of 2 rounds agree[^]*Finding: /);
    // Round 1 now ends with a remark on the reversed colours.
    expect(await ok('explain e.json -r 1')).toContain(before[0]);
    expect(await ok('explain e.json -r 2')).toBe(before[1]);
  });
});

describe('status', () => {
  it('says what is missing and what to type', async () => {
    const { ok } = await started('--name Spring');
    await ok('result e.json', '1-0\n\n=\n=');
    await ok('bye e.json 3');
    await ok('withdraw e.json 8');
    expect(await ok('status e.json')).toBe(`Spring
8 players, dutch, 1 of 5 rounds paired.
Withdrawn: Larch, Hal.
Cedar, Cy has a half-point bye in round 2.
Missing:
  Round 1, board 2: Hazel, Flo - Birch, Bo
Round 1 lacks 1 result, on board 2. Next: wallchart result e.json
`);
  });
});

describe('publish', () => {
  it("does not replace another event's site, although its own event may be renamed", async () => {
    const { ok, refused, read } = await started('--name Congress');
    await ok('publish e.json site');
    await ok('new minor.json --players entries.csv --name Congress');
    expect(await refused('publish minor.json site')).toContain('holds the site of another event');
    await ok('settings e.json --name Open');
    await ok('publish e.json site');
    expect(read('site/round-1.html')).toContain('Open');
    await ok('publish minor.json site --force');
    expect(read('site/index.html')).toContain('Congress');
  });

  it('leaves the old pages whole if one of the new ones cannot be written', async () => {
    const { ok, call, read, folder } = await started();
    await ok('publish e.json site');
    const before = read('site/index.html');
    await ok('result e.json', ROUND);
    rmSync(`${folder}/site/player-8.html`);
    mkdirSync(`${folder}/site/player-8.html`);
    expect((await call('publish e.json site')).status).toBe(5);
    expect(read('site/index.html')).toBe(before);
  });

  it("removes its own stale pages, and leaves the club's alone", async () => {
    const { ok, refused, list } = await started('', { 'site/index.html': 'ours', 'news.html': '' });
    expect(await refused('publish e.json site')).toContain('index.html was not written by this command');
    await ok('publish e.json .');
    await ok('undo e.json');
    await ok('publish e.json .');
    expect(list().filter((name) => /^(round-1|news|index)\.html/.test(name))).toEqual(['index.html', 'news.html']);
  });
});

describe("a file store's file", () => {
  it('is changed and undone through the store', async () => {
    const { ok, open, folder, refused } = await started();
    const store = fileStore(folder);
    await store.create('b', open());
    const results = async () => (await store.load('b')).boards().map(({ game }) => game?.result);
    await ok('result b.json', '1-0\n=');
    await ok('result b.json 4 0-1');
    await refused('result b.json 4 1-0');
    expect(await results()).toEqual([1, 0.5, undefined, 0]);
    await ok('undo b.json');
    expect(await results()).toEqual([1, 0.5, undefined, undefined]);
    await ok('undo b.json');
    expect(await results()).toEqual(Array(4).fill(undefined));
    expect(await refused('undo b.json')).toContain('nothing to undo');
  });

  it('is never written over', async () => {
    const { ok, open, folder, refused } = await started();
    await fileStore(folder).create('b', open());
    await ok('convert b.json -o b.json');
    for (const line of [
      'convert b.json -f trf -o b.json',
      'convert e.json -o b.json',
      'standings e.json -o b.json',
      'open.trf -p b.json',
    ]) {
      expect(await refused(line)).toContain('holds an event');
    }
    expect((await fileStore(folder).load('b')).toJSON()).toEqual(open().toJSON());
  });
});
