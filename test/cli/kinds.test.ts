// Where the parts meet: every kind of event through every command that reads one.
import { describe, expect, it } from 'vitest';
import { office } from './event.js';

async function event(options) {
  const place = office();
  await place.ok(`new e.json --players entries.csv ${options}`);
  return place;
}

const READERS = [
  ...['status', 'standings', 'check', 'explain', 'log', 'ratings', 'norms', 'pgn', 'bracket', 'report'].map(
    (it) => `${it} e.json`,
  ),
  ...['pairings', 'names', 'slips', 'fixtures', 'starting-list'].map((type) => `report e.json --type ${type}`),
  'report e.json --player Birch',
  'report e.json --prizes 100,50',
  'explain e.json Birch',
  'convert e.json -o e.trf',
];

it.each([
  ['--game football', '2-1', /White|Black/],
  ['--game football --system knockout', '1-1w', /White|Black/],
  ['--game magic', '2-1', /White|Black|otherwise/],
  ['--game pokemon', '2-0', /White|Black|otherwise/],
  ['--game table-tennis', '3-1', /White|Black/],
  ['--game keizer', '1-0', /otherwise/],
  ['--system double-elimination', '0-1', /otherwise/],
])('%s is read by every command, or refused with a reason', async (options, result, foreign) => {
  const { call, play } = await event(options);
  for (const rounds of [0, 2]) {
    for (let round = 0; round < rounds; round++) await play('e.json', result);
    for (const line of READERS) {
      const { status, stdout, stderr } = await call(line);
      expect([0, 3], `${line}: ${stderr}`).toContain(status);
      expect(stdout + stderr, line).not.toMatch(/NaN|Infinity|undefined|\[object/);
      expect(stdout, line).not.toMatch(foreign);
    }
  }
});

describe('a game that is not chess', () => {
  it('has no FIDE ratings and no PGN', async () => {
    const { play, refused } = await event('--game football');
    await play('e.json', '2-1');
    for (const command of ['ratings', 'norms', 'pgn'])
      expect(await refused(`${command} e.json`)).toContain('for chess');
  });

  it('is told what the colours of a Dutch pairing stand for', async () => {
    const { ok } = await event('--game scrabble --rounds 3');
    expect(await ok('explain e.json Birch --pairing')).toContain('White is the side that the sheet names first.');
  });

  it.each(['scrabble', 'table-tennis'])('does not take a bare win for the score of %s', async (game) => {
    const { ok, refused } = await event(`--game ${game}`);
    await ok('next e.json');
    expect(await refused('result e.json 1 0-1')).toContain('Type the score');
    await ok('result e.json 1 0-1 --force');
  });

  it('pays by the order of its table, unless told to share', async () => {
    const { ok } = await event('--game football');
    await ok('next e.json');
    await ok('result e.json', '1-0\n3-0\n0-0\n0-0\n');
    const amounts = async (more) =>
      JSON.parse(await ok(`report e.json --prizes 100,50 -f json ${more}`)).rows.map(({ id, amount }) => [id, amount]);
    expect(await amounts('')).toEqual([
      ['p2', 10000],
      ['p1', 5000],
    ]);
    expect(await amounts('--sharing equal')).toEqual([
      ['p2', 7500],
      ['p1', 7500],
    ]);
  });

  it('has the sheets of the round to be played, although all are paired', async () => {
    const { ok } = await event('--game football');
    await ok('next e.json --all');
    for (const type of ['pairings', 'names', 'slips'])
      expect(await ok(`report e.json --type ${type}`)).toMatch(/^.*, round 1\n/);
  });
});

describe('a knockout', () => {
  it('takes a lone result as the next game of a longer match, and corrects the last', async () => {
    const { ok, open } = await event('--system knockout --option best-of=3');
    expect(await ok('result e.json m1 1-0')).toContain('game 1');
    expect(await ok('result e.json m1 =')).toContain('game 2');
    expect(await ok('correct e.json m1 1-0')).toContain('The match ends 2-0');
    expect(open().boards(1)[0].game.boards).toHaveLength(2);
  });

  it('takes a result as soon as both sides are known, and says which matches those are', async () => {
    const { ok, refused } = await event('--system knockout');
    expect(await refused('explain e.json Birch')).toContain('the bracket shows who will meet');
    await ok('next e.json');
    expect(await refused('pair e.json')).toContain('Alder, Ann - Larch, Hal');
    await ok('result e.json', '1-0\n0-1\n');
    expect(await ok('status e.json')).toMatch(/Ready to start.*: m5\./);
    expect(await refused('result e.json m6 1-0')).toContain('waiting for one of its sides');
    expect(await refused('result e.json m9 1-0')).toContain('no match 9');
    expect(await refused('result e.json m5 =')).toContain('1-1w');
    expect(await ok('result e.json m5 1-0')).toContain('Round 2, board 1');
    expect(await ok('explain e.json Larch')).toContain('is out, after match 1 (Quarter-finals)');
  });

  it('tells the final from the match for third place on its sheets', async () => {
    const { ok, play } = await event('--system knockout --option third-place=true');
    await play();
    await play();
    for (const line of ['next e.json', 'report e.json --type slips']) {
      const sheet = await ok(line);
      for (const match of [/#\d Final/, /#\d Third place/]) expect(sheet).toMatch(match);
    }
  });

  it('previews every match that next would pair, whichever round it is in', async () => {
    const { ok } = await event('--system knockout');
    await ok('add e.json Oak');
    const preview = await ok('pair e.json');
    expect(preview).toMatch(/round 1[^]*round 2/);
    expect(await ok('next e.json')).toBe(preview);
  });

  it('names the players of a match that cannot be rated', async () => {
    const { ok, refused } = await event('--system knockout --option best-of=3');
    await ok('result e.json m1 2-1');
    expect(await refused('convert e.json -o e.trf')).toMatch(/Alder, Ann - Larch, Hal.*wallchart correct/);
  });
});

it("explains a Keizer score, and calls its byes by the club's names", async () => {
  const { ok, play } = await event('--game keizer');
  expect(await ok('bye e.json Birch --kind full')).toBe('Birch, Bo has club duty in round 1.\n');
  await play();
  expect(await ok('explain e.json Birch')).toMatch(/is absent[^]*Keizer score[^]*Round 1, club duty/);
  await ok('withdraw e.json Birch');
  await ok('explain e.json Birch');
});
