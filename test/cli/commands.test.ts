import { describe, expect, it } from 'vitest';
import { audit } from 'wallchart/audit';
import { explainPlayer } from 'wallchart/pairing';
import { playerCard, toCSV, toHTML, toText, wallChart } from 'wallchart/reports';
import { fileStore } from 'wallchart/store/file';
import { fideTiebreaks } from 'wallchart/tiebreaks';
import { fromTRF } from 'wallchart/trf';
import manifest from '../../package.json';
import { asText } from '../support/simulate.js';
import { data, desk, MISPAIRED, OPEN, run, UNPAIRABLE } from './run.js';

const snapshot = (changes = {}) => JSON.stringify({ ...fromTRF(OPEN).toJSON(), ...changes });

describe('pair', () => {
  it('prints the next round and leaves the file as it is', () => {
    const { run, read } = desk();
    expect(run('pair open.trf')).toEqual({
      status: 0,
      stderr: '',
      stdout: `Spring Open
Pairings, round 4

Board  No.  White       Rating  Pts  Result  No.  Black       Rating  Pts
-----  ---  ----------  ------  ---  ------  ---  ----------  ------  ---
    1    6  Fir, Ed       1854   1½            2  Birch, Bo     2384    3
    2    3  Cedar, Cy     2354   2             5  Elm, Di       2021    2
    3    1  Alder, Ann    2398   1             7  Hazel, Flo    1814    1
         4  Šípek, Zoë    2285   1½     1         bye
`,
    });
    expect(read('open.trf')).toBe(OPEN);
  });

  it('pairs a snapshot from standard input by the system that it names', () => {
    const paired = data('pair', { input: snapshot() });
    expect([paired.round, asText(paired)]).toEqual([4, '6-2 3-5 1-7 4-0']);
  });

  it('pairs by another system on request', () => {
    const input = OPEN.replace(/^(001.{77}).*/gm, '$1');
    expect(asText(data('pair - --system round-robin', { input }))).toBe('2-7 3-6 4-5 1-0');
  });

  it('writes the event with the new round in it as a TRF', () => {
    const { run } = desk();
    run('pair open.trf -o paired.trf');
    expect(run('report paired.trf --type pairings --no-colors')).toEqual(run('pair open.trf --no-colors'));
    expect(run('pair open.trf --no-colors').stdout).toContain('Player 1');
  });

  it('takes a system under the name that the library exports', () => {
    expect(data('generate --players 4 --system doubleRoundRobin').system).toBe('double-round-robin-swapped');
  });

  it('asks for the number of rounds where the file has none', () => {
    const input = OPEN.replace('142 5\n', '');
    expect(run('pair', { input })).toMatchObject({ status: 3, stderr: expect.stringContaining('--rounds') });
    expect(data('pair --rounds 5', { input }).round).toBe(4);
  });

  it('has its own exit code for a round without a legal pairing', () => {
    expect(run('pair', { input: UNPAIRABLE })).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('no legal pairing'),
    });
  });

  it("needs a snapshot's system only for pairing", () => {
    const input = snapshot({ system: 'club-ladder' });
    expect(data('standings', { input })).toHaveLength(7);
    expect(run('pair', { input }).stderr).toMatch(/"club-ladder".*--system/);
  });
});

describe('standings', () => {
  it("ranks by the file's own tie-breaks", () => {
    const rows = data('standings open.trf');
    expect(rows[0]).toEqual({ player: '2', name: 'Birch, Bo', rank: 1, score: 3, tiebreaks: [4, 5] });
    expect(rows.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 4, 6, 7]);
  });

  it('takes other tie-breaks and an earlier round', () => {
    const { stdout } = run('standings open.trf -t sb;win -t PS --round 2 -f csv');
    expect(stdout.split('\r\n').slice(0, 2)).toEqual([
      'Rank,No.,Name,Rating,Pts,SB,WIN,PS',
      '1,2,"Birch, Bo",2384,2,2,2,3',
    ]);
    expect(data('standings open.trf -t none')[0].tiebreaks).toEqual([]);
  });

  it('gives both scores of teams, and ranks them by either', () => {
    const input = run('generate --system round-robin --boards 4 --players 4 --seed 1').stdout;
    const scores = (options) =>
      new Map(data(`standings ${options}`, { input }).map((row) => [row.player, [row.score, row.secondary]]));
    const [byMatches, byGames] = [scores(''), scores('--primary game-points')];
    expect([...byMatches.values()].reduce((sum, [score]) => sum + score, 0)).toBe(12);
    for (const [team, both] of byMatches) expect(byGames.get(team)).toEqual(both.toReversed());
  });

  it('opens the file of a store', async () => {
    const { folder, run } = desk();
    await fileStore(folder).create('spring', fromTRF(OPEN));
    expect(run('standings spring.json')).toEqual(run('standings open.trf'));
    expect(run('standings', { input: '{ "summary": 1, "settings": 2 }' }).status).toBe(3);
  });

  it('names the nearest code, and the way round a list that it cannot read', () => {
    expect(run('standings open.trf -t BX')).toMatchObject({ status: 3, stderr: expect.stringContaining('"BH"') });
    expect(run('standings', { input: snapshot({ tiebreaks: ['coin'] }) }).stderr).toContain('--tiebreaks');
  });
});

describe('check', () => {
  it('passes a file that follows the rules, however it numbers players level on everything', () => {
    expect(run('check open.trf')).toEqual({
      status: 0,
      stderr: '',
      stdout: 'No differences. Pairings: 3 of 3 rounds agree. Standings: 7 of 7 lines agree.\n',
    });
  });

  it('says which boards, points and ranks differ', () => {
    const input = MISPAIRED.replace('3.0    1', '2.5    1').replace('2.0    3', '2.0    2');
    const findings = audit(fromTRF(input)).map(({ message }) => `Finding: ${message}\n`);
    expect(findings).toHaveLength(2);
    expect(run('check', { input })).toMatchObject({
      status: 1,
      stdout: `Spring Open
Differences

Where                By the rules          In the file
-------------------  --------------------  --------------------
Round 3              Šípek, Zoë - Fir, Ed  Fir, Ed - Šípek, Zoë
Points of Birch, Bo  3                     2.5
Rank of Elm, Di      3                     2

Pairings: 2 of 3 rounds agree.
Standings: 5 of 7 lines agree.
${findings.join('')}`,
    });
  });

  it('finds no fault with the colours of a forfeit for which the file gives none', () => {
    // The reader gives White to the lower number, and the rules give it to 4.
    const forfeited = (first, second) => OPEN.replace('4 b 0', first).replace('1 w 1', second);
    expect(data('check --round 1', { input: forfeited('4 - -', '1 - +') }).ok).toBe(true);
    expect(run('check --round 1', { input: forfeited('4 w -', '1 b +') }).status).toBe(1);
  });

  it('leaves a round that is only paired out of the ranks, as the file does', () => {
    const input = run('pair open.trf -f trf').stdout;
    expect(data('check', { input })).toMatchObject({ ok: true, roundsChecked: 4, standingsChecked: 7 });
  });

  it('checks one round on request', () => {
    expect(data('check --round 2', { input: MISPAIRED })).toMatchObject({ ok: true, roundsChecked: 1 });
    expect(run('check open.trf --round 4')).toMatchObject({ status: 3, stdout: '' });
  });

  it('reports a round that has no legal pairing', () => {
    const { status, stdout } = run('check -f json', { input: `${OPEN}260   3   3    2    3    4    5    6    7\n` });
    expect(status).toBe(1);
    expect(JSON.parse(stdout).rounds).toMatchObject([{ round: 3, unpairable: expect.stringMatching(/no legal/) }]);
  });

  it('shows progress on a long check, but only to a terminal', () => {
    const slow = 'let now = 0; performance.now = () => (now += 1000);';
    expect(run('check open.trf', { preload: slow }).stderr).toBe('');
    const { stderr, stdout } = run('check open.trf', { preload: `${slow} process.stderr.isTTY = true;` });
    expect(stderr.split('\r\x1b[K')).toEqual(['', ...[1, 2, 3].map((round) => `Checking round ${round} of 3`), '']);
    expect(stdout).toMatch(/^No differences/);
  });
});

describe('report', () => {
  const [tournament, tiebreaks] = [fromTRF(OPEN), fideTiebreaks(['BH/C1', 'SB'])];

  it('writes the wall chart in the format that the output is named for', () => {
    const { run, read } = desk();
    expect(run('report open.trf -o chart.HTML')).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(read('chart.HTML')).toBe(toHTML(wallChart(tournament, { tiebreaks })));
  });

  it('passes its options on', () => {
    expect(run('report open.trf --layout grid --order number -r 2 -f csv').stdout).toBe(
      toCSV(wallChart(tournament, { tiebreaks, layout: 'grid', order: 'number', round: 2 })),
    );
    expect(run('report open.trf --player 4 --no-colors').stdout).toBe(
      toText(playerCard(tournament, '4', { tiebreaks, colors: false })),
    );
    expect(data('report open.trf --type names -r 2').title).toBe('Pairings by name, round 2');
  });

  it('finds a player by name', () => {
    const players = fromTRF(OPEN).players.map((player) =>
      player.id === '1' ? { ...player, name: 'Birch, Bo 9' } : player,
    );
    const card = (name) => run(`report --player ${name}`, { input: snapshot({ players }) });
    expect(card('sipek').stdout).toContain('\nŠípek, Zoë\n');
    expect(card('Bo,Birch').stdout).toContain('\nNo. 2,');
    expect(card('Birch').stderr).toContain('fits 2 players, such as 1 (Birch, Bo 9), 2 (Birch, Bo)');
    expect(card('9').stderr).toContain('No player has the id or name "9"');
    expect(data('explain open.trf alder Zoë')).toEqual(data('explain open.trf 1 4'));
  });

  it('takes .htm for HTML', () => {
    const { run, read } = desk();
    run('report open.trf -o chart.htm');
    expect(read('chart.htm')).toMatch(/^<!doctype/);
  });

  it.each(['w', 'F'])('gives the prizes of sex=%s to women, however the list spells them', (value) => {
    const players = tournament.players.map((player, index) => ({ ...player, sex: ['f', 'm', 'w'][index] }));
    const { rows } = data(`report --prizes sex=${value}:30,20,10`, { input: snapshot({ players }) });
    expect(rows.map(({ id }) => id)).toEqual(['3', '1']);
  });

  it('calls a prize category by its name, or by its conditions', () => {
    const { stdout } = run('report open.trf --prizes Top:rating>2000:50 --prizes rating<1900:20');
    expect(stdout).toMatch(/Top, place 1[^]*Under 1900, place 1/);
  });

  it.each([
    ['starting-list', /^Starting list/],
    ['slips -r 2', /slips/i],
    ['fixtures', /^Fixtures/],
  ])('prints --type %s', (type, title) => {
    expect(data(`report open.trf --type ${type}`).title).toMatch(title);
  });

  it('awards prizes by category', () => {
    const { rows } = data('report open.trf --prizes 300,100.50 --prizes rating<=1854,rating>1000:20 --sharing hort');
    expect(rows.map(({ id, amount }) => [id, amount])).toEqual([
      ['2', 300_00],
      ['3', 75_38],
      ['5', 25_12],
      ['6', 20_00],
    ]);
  });

  it.each([
    ['--prizes 1,000', 'thousands separator'],
    ['--prizes agee<12:10', 'No player has a field "agee"'],
    ['--type card', 'needs --player'],
    ['--sharing hort', 'needs --prizes'],
    ['--type standings --prizes 100', '--prizes has no meaning for --type standings'],
    ['--player 2 --layout grid', '--layout has no meaning for --type card'],
    ['-o chart.pdf', 'print the HTML from a browser'],
    ['--primary game-points', 'is for team events'],
  ])('refuses %s', (options, message) => {
    expect(run(`report open.trf ${options}`)).toMatchObject({ status: 3, stderr: expect.stringContaining(message) });
  });
});

describe('explain', () => {
  it('explains the last round, or the next', () => {
    expect(run('explain', { input: OPEN }).stdout).toMatch(
      /^Round 3 by the Dutch system[^]*The bye goes to Alder, Ann/,
    );
    const boards = data('explain open.trf --round 4').brackets.flatMap(({ pairings }) => pairings);
    expect(new Set(boards)).toEqual(new Set(data('pair open.trf').pairings));
  });

  it('says why two players do not meet, and why one does not have the bye', () => {
    expect(data('explain open.trf 1 4')).toMatchObject({ reason: 'absolute', criterion: 'C1' });
    expect(data('explain open.trf 7 --bye')).toMatchObject({ reason: 'absolute', criterion: 'C2' });
  });

  it('explains a snapshot as it does the TRF', () => {
    const input = run('convert open.trf').stdout;
    expect(data('explain -', { input })).toEqual(data('explain open.trf'));
  });

  it('tells a player in plain words why they have their colour, before the tie-breaks', () => {
    const { text } = explainPlayer(fromTRF(OPEN), '2');
    expect(run('explain open.trf Birch').stdout.slice(0, text.trimEnd().length)).toBe(text.trimEnd());
    expect(data('explain open.trf 2 --pairing -r 4 --system dubov')).toMatchObject({ round: 4, player: '2' });
    expect(data('explain open.trf 2').map(({ code }) => code)).toEqual(['BH/C1', 'SB']);
  });

  it("breaks down a player's tie-breaks", () => {
    expect(run('explain open.trf 2').stdout).toMatch(/Buchholz[^]*BH\/C1 = 4\n\n.*Sonneborn-Berger[^]*SB = 5\n$/);
  });

  it('takes the players still tied from the list that it is given', () => {
    // 4 and 6 drew their game, but WON separates them first.
    const value = (codes) => data(`explain open.trf 6 -t ${codes}`).at(-1).text;
    expect(value('DE')).toContain('Šípek');
    expect(value('WON,DE')).not.toContain('Šípek');
  });
});

describe('the program', () => {
  it('gives its version', () => {
    expect(run('--version').stdout).toBe(`${manifest.version}\n`);
  });

  it('has help with examples for every command', () => {
    const commands = [...run('--help').stdout.matchAll(/^ {2}(\w[\w-]*) {2,}[A-Z]/gm)].map(([, name]) => name);
    expect(commands).toEqual(
      expect.arrayContaining(['pair', 'check', 'generate', 'standings', 'explain', 'report', 'convert']),
    );
    for (const name of commands)
      expect(run(`${name} -h`).stdout).toMatch(new RegExp(`Examples:\n  wallchart ${name}\\s`));
  });

  it.each([
    ['pear open.trf', '"pear" is not a command'],
    ['standing open.trf -r 2', '"standing" is not a command'],
    ['-f json standings open.trf', 'The command comes first'],
    ['--burstein open.trf', 'one of -p, -c and -g'],
    ['convert open.trf -o open.csv', 'writes no .csv files'],
    ['generate --system double-swiss --boards 3', '--boards has no meaning'],
    ['generate --system round-robin --half-byes 10', '--half-byes has no meaning'],
    ['generate --players 8 -t EDE', 'is for teams'],
    ['pair open.trf --colour', "Unknown option '--colour'"],
    ['explain open.trf --bye', '--bye needs exactly one player'],
    ['explain open.trf 1 2 -t BH', '--tiebreaks needs exactly one player'],
    ['explain open.trf 1 2 --system dubov', 'Dutch'],
    ['pair open.trf open.trf', 'Unexpected argument'],
    ['pair open.trf -f xml', '--format must be one of table, json, csv, html'],
    ['standings open.trf -r two', '--round takes a whole number'],
  ])('refuses "%s" in one line', (line, message) => {
    const { status, stdout, stderr } = run(line);
    expect([status, stdout, stderr.split('\n').length]).toEqual([3, '', 2]);
    expect(stderr).toContain(message);
  });
});
