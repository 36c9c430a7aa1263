import { describe, expect, it } from 'vitest';
import { LIST } from '../ratings/list.js';
import { ENTRIES, office } from './event.js';

const NEW = 'new e.json --players entries.csv';

describe('new', () => {
  it('says which column it took for what, and keeps the others out of every sheet', async () => {
    const { ok, open, play, read, list } = office();
    expect(
      await ok(`${NEW} --rounds 3 -t BH --name Spring --start 2026-03-14 --scoring 3,1,0 --first-color black`),
    ).toBe(
      `Columns: "Name" as name, "Rating" as rating, "Club" as club.
Kept, but not printed on any sheet: "E-mail".
e.json: 8 players, dutch, 0 of 3 rounds paired.
Next: wallchart next e.json
`,
    );
    expect(open().players[0]).toMatchObject({ name: 'Alder, Ann', 'E-mail': 'mail1@example.org' });
    expect(open().settings).toMatchObject({
      initialColor: 'black',
      scoring: { win: 3 },
      details: { startDate: '2026-03-14' },
    });
    await play();
    await ok('publish e.json .');
    const pages = list().filter((name) => name.endsWith('.html'));
    expect(pages).toContain('round-1.html');
    expect(pages.map(read).join('')).not.toContain('example.org');
  });

  it('never overwrites', async () => {
    const { refused } = office({ 'e.json': 'mine' });
    expect(await refused(`${NEW} --force`)).toContain('e.json exists already');
  });

  it.each([
    [`${ENTRIES}Oak;19OO\n`, '', /list.csv: Line 10: "19OO"/, '--column rating=none'],
    ['Name,Born\nA,01/02/2003\nB,\n', '', /Line 2: the date "01\/02\/2003"[^]*--dates/, '--dates day-first'],
    [`${ENTRIES}Ann Alder\n`, '', /Line 10: "Ann Alder" also appears on line 2[^]*--force/, '--force'],
    ['Name,Section\nA,Open\nB,Open\nC,Minor', '--quads', /sections "Open", "Minor"/, '--section open'],
    ['Wer\nA\nB', '', /--column name=/, '--column name=Wer'],
    [Buffer.from('Name\nZo\xeb\nB', 'latin1'), '', /not UTF-8/, '--encoding windows-1252'],
    [ENTRIES, '--rounds 9', /--force/, '--force'],
  ])('makes no event of a doubtful list, and names the way out (%#)', async (list, options, message, wayOut) => {
    const { ok, refused } = office({ 'list.csv': list });
    expect(await refused(`new e.json --players list.csv ${options}`)).toMatch(message);
    await ok(`new e.json --players list.csv ${options} ${wayOut}`);
  });

  it.each([
    ['-t BHC-1', /BHC-1/],
    ['--system duch', /"duch"/],
    ['--game football --option cycle=2', /cycle/],
    ['--option maxi=true', /option/],
    ['--scoring 3,1,bye=1', /"bye"/],
    ['--start 14/03/26', /--start "14\/03\/26" is ambiguous/],
    ['--end 2026-02-31', /--end "2026-02-31" is not a date/],
    ['--top 4', /add-stage/],
  ])('refuses %s', async (options, message) => {
    expect(await office().refused(`${NEW} ${options}`)).toMatch(message);
  });

  it('numbers by the FIDE rating, else by the national one, unless told otherwise', async () => {
    const { ok, open } = office({ 'list.csv': 'Name;EloInt;EloNat\nA;1900;2100\nB;0;2000\nC;2050;1800' });
    const order = async (name, options) => {
      await ok(`new ${name} --players list.csv ${options}`);
      return open(name)
        .history()
        .players.map(({ player }) => player.name)
        .join('');
    };
    expect([
      await order('a.json', ''),
      await order('b.json', '--prefer national'),
      await order('c.json', '--seeding rating'),
    ]).toEqual(['CBA', 'ABC', 'CAB']);
  });

  it.each([
    ...['dutch --baku', 'dubov', 'burstein', 'lim', 'adjacent', 'us-chess'].map((id) => [
      `--system ${id} --rounds 3`,
      '1-0',
    ]),
    ['--system round-robin', '='],
    ['--system double-swiss --rounds 3', '1,='],
    ['--system team-swiss --boards 4 --rounds 3', '3-1'],
    ['--system knockout --option third-place=true', '0-1'],
    ['--system knockout --option best-of=3', '1,1'],
    ['--system knockout --option ladder=2025', '=,=,1,='],
    ['--system double-elimination', '0-1'],
    ['--game football --option ranking=head-to-head', '2-1'],
    ['--game football --system knockout', '1-1w'],
    ['--game magic', '2-1'],
    ['--game pokemon', '1-0'],
    ['--game table-tennis', '11-9,8-11,11-5,12-10'],
    ['--game scrabble --rounds 3', '412-388'],
    ['--game keizer --rounds 3', '1-0'],
    ['--game wins-swiss --rounds 3', '13-7'],
  ])('makes an event with %s that can be played to its end', async (options, result) => {
    const { ok, open, play } = office();
    await ok(`${NEW} ${options}`);
    for (let round = 0; round < 12 && !open().isComplete; round++) await play('e.json', result);
    expect(await ok('status e.json')).toContain('The event is complete.');
    expect(JSON.parse(await ok('standings e.json -f json'))).toHaveLength(8);
    expect(await ok('check e.json')).toMatch(/^No differences/);
    await ok('publish e.json site');
  });
});

describe('the defaults of a new event', () => {
  const TEAMS = `Team,Name\n${[...'ABCD'].flatMap((team) => [1, 2].map((n) => `${team},${team}son ${n}\n`)).join('')}`;

  it.each([
    ['entries.csv', 'dutch', 'BH/C1,BH,SB,DE'],
    ['entries.csv --system round-robin', 'round-robin', 'DE,WIN,SB,KS'],
    ['teams.csv --boards 2', 'team-swiss', 'MPvGP,EDE,EMGSB'],
    ['entries.csv --game football', 'round-robin', 'GD,GF'],
  ])('for %s are %s and the tie-breaks %s, which are printed', async (options, system, codes) => {
    const { ok, open } = office({ 'teams.csv': TEAMS });
    expect(await ok(`new e.json --players ${options}`)).toContain(`Tie-breaks: ${codes}.`);
    expect([open().system.traits.id, open().tiebreaks.join()]).toEqual([system, codes]);
  });

  it.each(['-t none', '--system knockout', '--game keizer', '--system keizer'])(
    'have no tie-breaks with %s',
    async (options) => {
      const { ok, open } = office();
      await ok(`${NEW} ${options}`);
      expect(open().tiebreaks).toEqual([]);
    },
  );

  it.each(['--system double-round-robin', '--game football --option cycles=2'])(
    'give nobody one colour three times running with %s',
    async (options) => {
      const { ok, open } = office();
      await ok(`${NEW} ${options}`);
      await ok('next e.json --all');
      const colors = open()
        .history()
        .players.map(({ entries }) => entries.map(({ color }) => color[0]).join(''));
      expect(colors.join(' ')).not.toMatch(/www|bbb/);
    },
  );

  it('keep a national rating from FIDE, and an unrated player from a rating prize that does not name them', async () => {
    const list = 'Name,FIDE rating,ECF rating\nTop,2300,2310\nStrong,,2290\nWeak,1700,1710\nNovice,,';
    const { ok, play } = office({ 'list.csv': list });
    await ok('new e.json --players list.csv --rounds 1 --prefer national');
    await play('e.json', '=');
    const winners = async (prize) =>
      JSON.parse(await ok(`report e.json --prizes "${prize}:50" -f json`))
        .rows.map(({ name }) => name)
        .sort();
    expect(await winners('rating<1800')).toEqual(['Weak']);
    expect(await winners('rating<1800 or unrated')).toEqual(['Novice', 'Weak']);
    expect(await winners('unrated')).toEqual(['Novice']);
    expect(await winners('rating>2305')).toEqual(['Top']);
    const ratings = (await ok('convert e.json')).match(/^001.*/gm).map((line) => line.slice(48, 52).trim());
    expect(ratings).toEqual(['2300', '', '1700', '']);
  });

  it('seed a late entry by a national rating, although nobody on the list had one', async () => {
    const { ok, open } = office({ 'list.csv': 'Name,Rating\nTop,2300\nWeak,1700', 'late.csv': 'Name,DWZ\nLate,2150' });
    await ok('new e.json --players list.csv --rounds 1');
    expect(await ok('convert e.json')).not.toContain('seeding');
    expect(await ok('add e.json --players late.csv')).toContain('Late is entered as number 2');
    expect(await ok('report e.json --type starting-list')).toMatch(/2 +Late +2150/);
    expect(await ok('convert e.json')).toContain('"seeding":"rating-else-national"');
    await ok('new fide.json --players list.csv --seeding rating');
    expect(open('fide.json').settings.seeding).toBe('rating');
  });

  it('keep to a preferred national rating in a later stage, and where the order is given', async () => {
    const rows = ['Weak,1700,1850', 'Low,1750,1600', 'Top,2300,2310', 'Strong,,2290'];
    const { ok, open, play } = office({
      'list.csv': ['Name,FIDE rating,ECF rating', ...rows].join('\n'),
      'seeds.csv': ['Seed,Name,FIDE rating,ECF rating', ...rows.map((row, index) => `${index + 1},${row}`)].join('\n'),
    });
    const order = (file) =>
      open(file)
        .history()
        .players.map(({ player }) => player.name);
    await ok('new e.json --players list.csv --rounds 1 --prefer national --tiebreaks TPN');
    await play('e.json', '1-0');
    await ok('add-stage e.json Cut --top 4 --system dutch --rounds 1');
    await ok('start-stage e.json Cut');
    await ok('convert e.json --section Cut -o cut.json');
    await ok('new given.json --players list.csv --rounds 1 --prefer national --seeding given');
    await ok('new seeds.json --players seeds.csv --rounds 1 --prefer national');
    expect(order('cut.json')).toEqual(['Top', 'Low', 'Strong', 'Weak']);
    for (const file of ['given.json', 'seeds.json']) expect(order(file)).toEqual(['Weak', 'Low', 'Top', 'Strong']);
    for (const file of ['cut.json', 'given.json', 'seeds.json']) {
      await play(file, '=');
      await ok(`convert ${file} -o e.trf --force`);
      for (const source of [file, 'e.trf']) {
        const prizes = JSON.parse(await ok(`report ${source} --prizes "rating<1800:50" -f json`));
        expect(prizes.rows.map(({ name }) => name)).toEqual(['Low']);
      }
    }
  });

  it('take a list of FIDE ids alone, which fide-update fills in', async () => {
    const { ok, open } = office({ 'ids.csv': 'FIDE ID\n101\n303', 'late.csv': 'FIDE ID\n202', 'fide.txt': LIST });
    expect(await ok('new e.json --players ids.csv')).toContain('Next: wallchart fide-update e.json LIST --apply');
    await ok('add e.json --players late.csv');
    await ok('fide-update e.json fide.txt --apply');
    expect(open().players[0]).toMatchObject({ name: 'Alder, Ann', rating: 2310 });
  });
});

it('refuses to pair a table that is too large for a file', async () => {
  const { call, ok } = office({
    'list.csv': `Name\n${Array.from({ length: 1000 }, (_, n) => `Player ${n}\n`).join('')}`,
  });
  await ok('new e.json --players list.csv --system round-robin');
  expect(await call('next e.json --all')).toMatchObject({
    status: 4,
    stderr: expect.stringContaining('one round at a time'),
  });
});
