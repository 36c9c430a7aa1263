import { describe, expect, it } from 'vitest';
import { keyboard, office, started } from './event.js';

const outcomes = (event, round?) => event.boards(round).map(({ game }) => game?.result);

const TEAMS = `Team;Name;Rating\n${['North', 'South']
  .flatMap((team, at) =>
    [1, 2, 3].slice(0, 3 - at).map((n) => `${team};${team[0]}${'abc'[n - 1]}son;${2000 - 100 * at - n}\n`),
  )
  .join('')}`;

describe('a typed result', () => {
  it.each([
    [['1-0', '1:0', '1–0', '1'], { result: 1 }],
    [['0-1', '0'], { result: 0 }],
    [['1/2', '½-½', '0.5-0.5', '=', '1/2-1/2', '½', '.5-.5', '0,5-0,5', 'draw'], { result: 0.5 }],
    [['+-', '+/-', '+:-', '1F-0F'], { result: 1, kind: 'forfeit-win' }],
    [['-+', '-/+', '-:+'], { result: 0, kind: 'forfeit-loss' }],
    [['--', '-/-', '0F-0F'], { result: 0, blackResult: 0, kind: 'forfeit-loss' }],
    [['0-0'], { result: 0, blackResult: 0 }],
    [['½-0', '1/2-0'], { result: 0.5, blackResult: 0 }],
    [['0-0.5'], { result: 0, blackResult: 0.5 }],
  ])('may be any of %j', async (forms, game) => {
    const { ok, open } = await started();
    for (const form of forms) {
      await ok(`result e.json 3 ${form}`);
      expect(open().boards()[2].game, form).toEqual({ white: 'p3', black: 'p7', ...game });
      await ok('undo e.json');
    }
  });

  it('is echoed with the names, and found by a player too', async () => {
    const { ok } = await started();
    expect(await ok('result e.json birch 0-1')).toBe(
      'Round 1, board 2: Hazel, Flo - Birch, Bo  0-1 (Birch, Bo wins).\n',
    );
    expect(await ok('result e.json 2 0-1')).toBe('Nothing changed.\n');
    expect(await ok('correct e.json no:6 =')).toBe('Round 1, board 2: Hazel, Flo - Birch, Bo  ½-½, in place of 0-1.\n');
  });

  it.each([
    ['result e.json 1 0-1', /Alder, Ann - Fir, Ed: a different result.*wallchart correct e.json BOARD RESULT/],
    ['result e.json 9 1-0', /Round 1 has no game on board 9/],
    ['result e.json 2 3-1', /"3-1" is a score/],
    ['result e.json 2 1-1', /"1-1" is a score/],
    ['result e.json 2 won', /"won" is not a result/],
    ['result e.json 2', /RESULT is missing/],
    ['result e.json 2.1 1-0', /single game/],
    ['result e.json ch 1-0', /fits 2 players, such as 2 \(Birch, Bo\), 8 \(Larch, Hal\)/],
    ['result e.json 2 1-0 --round 2', /round/],
    ['correct e.json 2 1-0', /no result is recorded.*wallchart result e.json/],
    ['next e.json', /Round 1/],
    ['result open.trf 1 1-0', /wallchart convert open.trf/],
  ])('is refused in "%s"', async (line, message) => {
    const { ok, refused } = await started();
    await ok('result e.json 1 1-0');
    expect(await refused(line)).toMatch(message);
  });

  it('can be adjourned, cleared, unrated, or corrected for rating only', async () => {
    const { ok, open } = await started();
    await ok('result e.json', 'adj\n1-0\n1-0\n');
    await ok('result e.json 4 = --unrated');
    await ok('correct e.json 2 none');
    await ok('correct e.json 3 0-1 --rating-only');
    const [first, second, third, fourth] = open().boards();
    expect([first.adjourned, second.game, third.game.result, third.ratedAs.result, fourth.game.unrated]).toEqual([
      true,
      undefined,
      1,
      0,
      true,
    ]);
  });
});

describe('piped results', () => {
  it('go to the open boards in turn, or to the board that a line names', async () => {
    const { ok, open } = await started();
    expect(await ok('result e.json', '1 - 0\r\n\r\n=\r\n\r\n\r\n')).toContain(
      'Round 1 lacks 2 results, on boards 2 and 4.',
    );
    expect(await ok('result e.json', '4 -+\nBirch, Bo 0-1')).toContain('Round 1 is over. Next: wallchart next e.json');
    expect(outcomes(open())).toEqual([1, 0, 0.5, 0]);
    await ok('undo e.json');
    expect(outcomes(open())).toEqual([1, undefined, 0.5, undefined]);
  });

  it('are taken back as one, however many they are', async () => {
    const { ok, open, play } = office({
      'many.csv': ['Name', ...Array.from({ length: 40 }, (_, n) => `N${n}`)].join('\n'),
    });
    await ok('new e.json --players many.csv --rounds 3');
    await play();
    await play();
    for (const missing of [20, 0, 20]) {
      await ok('undo e.json');
      expect(open().missingResults()).toHaveLength(missing);
    }
    expect(open().currentRound).toBe(1);
  });

  it('are all entered or none', async () => {
    const { refused } = await started();
    expect(await refused('result e.json', '1-0\n1-O\n')).toMatch(/Line 2: "1-O" is not a result/);
    expect(await refused('result e.json', '1\n1\n1\n1\n1\n')).toMatch(/Line 5: /);
    expect(await refused('result e.json', '')).toContain('No result was given');
  });
});

describe('at a terminal', () => {
  it('takes one key for each board, and can skip and go back', async () => {
    const { ok, open } = await started();
    const screen = await ok('result e.json', keyboard('1z\r=\x7f0+'));
    expect(outcomes(open())).toEqual([1, undefined, 0, 1]);
    expect(screen).toMatch(/Board 1: Alder, Ann - Fir, Ed[^]*in place of ½-½[^]*lacks 1 result, on board 2/);
  });

  it('goes on with the next board where another terminal was first', async () => {
    const { call, open, run } = await started();
    const keys = keyboard('');
    keys.setRawMode = (on) => (on && (run('result e.json 1 0-1'), keys.write('1=q')), keys);
    expect((await call('result e.json', keys)).stderr).toContain('a different result is already recorded');
    expect(outcomes(open())).toEqual([0, 0.5, undefined, undefined]);
  });

  it('keeps what was typed before a stop', async () => {
    const { ok, open } = await started();
    await ok('result e.json', keyboard('0\x03111'));
    expect(outcomes(open())).toEqual([0, undefined, undefined, undefined]);
  });

  it('takes a score up to Enter, and asks again after a refusal', async () => {
    const { ok, open } = await started('--sport go');
    await ok('result e.json', keyboard('x\r3-12\x7f\rq'));
    expect(open().boards()[0].game.scored).toEqual({ white: 3, black: 1 });
  });
});

describe('a score', () => {
  it('is what 1-0 and 0-0 mean in football, whose games come in any order', async () => {
    const { ok, open, refused } = office();
    await ok('new e.json --players entries.csv --game football');
    await ok('next e.json --all');
    expect(await refused('result e.json 1 3-1')).toContain('--round');
    await ok('result e.json --round 4', '1-0\n0-0\n2:5\n');
    expect(
      open()
        .boards(4)
        .slice(0, 3)
        .map(({ game }) => [game.result, game.scored]),
    ).toEqual([
      [1, { white: 1, black: 0 }],
      [0.5, { white: 0, black: 0 }],
      [0, { white: 2, black: 5 }],
    ]);
  });

  it('counts drawn games in Magic', async () => {
    const { ok, open } = await started('--game magic');
    await ok('result e.json 1 2-0-1');
    expect(open().boards()[0].game).toMatchObject({ result: 1, scored: { white: 2, black: 0, drawn: 1 } });
  });

  it('of a team match must add up, or comes from its games', async () => {
    const { ok, open, refused } = office({ 'teams.csv': TEAMS });
    expect(await refused('new e.json --players teams.csv --rounds 1 --system team-swiss')).toContain('--boards');
    await ok('new e.json --players teams.csv --rounds 1 --system team-swiss --boards 2');
    await ok('next e.json');
    expect(await refused('result e.json 1 1-0')).toContain('does not add up');
    expect(await ok('result e.json 1 1½-½')).toContain('North - South  1½-½ (North wins)');
    await ok('undo e.json');
    expect(await refused('result e.json 1 1,=')).toContain('North has reserves');
    expect(await ok('lineup e.json North 1 Ncson')).toBe('Round 1: North lines up Nason and Ncson.\n');
    expect(await ok('result e.json 1.2 0-1')).toContain('game 2: Ncson - Sbson  0-1.');
    expect(await ok('result e.json 1.1 =')).toContain('The match ends ½-1½ (South wins)');
    await ok('correct e.json 1.2 1-0');
    expect(open().boards()[0].game.scored).toEqual({ white: 1.5, black: 0.5 });
  });
});

describe('a result that is written out at a terminal', () => {
  it.each([
    ['1-0\r0-1\r1/2\r+-\r', [1, 0, 0.5, 1]],
    ['1-00-1-+=', [1, 0, 0, 0.5]],
    ['1/2-1/2\r0.5-0.5\r1 - 0\r1/2', [0.5, 0.5, 1, 0.5]],
    ['+--+1:0½-½', [1, 0, 1, 0.5]],
    ['1bw0\r', [1, 0, 1, 0]],
    ['1-0\r=\r0\r+\r', [1, 0.5, 0, 1]],
    ['draw\radj\r.5-.5\r0-1\r', [0.5, undefined, 0.5, 0]],
    ['2-0\r=q', [undefined, 0.5, undefined, undefined]],
    ['1-0q', [1, undefined, undefined, undefined]],
  ])('is one result in %j', async (keys, expected) => {
    const { ok, open } = await started();
    await ok('result e.json', keyboard(keys));
    expect(outcomes(open())).toEqual(expected);
  });

  it('leaves no correction in the log where the first key said it all', async () => {
    const { ok, open } = await started();
    await ok('result e.json', keyboard('1-0\r--\rq'));
    expect(open().boards()[1].game).toMatchObject({ result: 0, blackResult: 0, kind: 'forfeit-loss' });
    expect(open().log.map(({ players }) => players)).toEqual([['p6', 'p2']]);
  });
});

describe('a correction', () => {
  it("turns a match's score into its games, and asks who played for a team with reserves", async () => {
    const { ok, open, refused } = office({ 'teams.csv': TEAMS });
    await ok('new e.json --players teams.csv --rounds 1 --boards 2');
    await ok('next e.json');
    await ok('result e.json 1 1½-½');
    expect(await refused('correct e.json 1.1 1-0')).toContain('Type all of its games');
    expect(await ok('correct e.json 1 1,=')).toContain('Say who played for North,');
    await ok('lineup e.json North 1 3');
    const names = new Map(open().players.flatMap(({ roster }) => roster.map(({ id, name }) => [id, name])));
    const games = open().boards()[0].game.boards;
    expect(games.map(({ white, black, result }) => [names.get(white), names.get(black), result])).toEqual([
      ['Nason', 'Sason', 1],
      ['Ncson', 'Sbson', 0.5],
    ]);
  });

  it('replaces a single game of a knockout, and all the games of a longer match', async () => {
    const { ok, open } = await started('--system knockout --rounds 3');
    await ok('result e.json m1 1-0');
    expect(await ok('correct e.json m1 0-1')).toContain('in place of 1-0');
    await ok('new m.json --players entries.csv --system knockout --option best-of=3');
    await ok('result m.json m1 1,0,1');
    await ok('correct m.json m1 0,0');
    expect(open('m.json').boards(1)[0].game.scored).toEqual({ white: 0, black: 2 });
  });
});

it('takes 21-15 for one game of table tennis', async () => {
  const { ok, open, refused } = office();
  await ok('new e.json --players entries.csv --game table-tennis');
  await ok('next e.json');
  await ok('result e.json 1 21-15');
  expect(open().boards()[0].game).toMatchObject({ rallies: [[21, 15]], scored: { white: 1, black: 0 } });
  for (const score of ['7-5', '11-10,5-3']) await refused(`result e.json 2 ${score}`);
});

it.each(['m1 3-0', 'm1.1 3-0', 'm1 3-0,0-1'])('does not let "%s" decide a tie of two legs', async (typed) => {
  const { ok, refused } = office();
  await ok('new e.json --players entries.csv --game football --system knockout --option best-of=2');
  expect(await refused(`result e.json ${typed}`)).toContain('legs');
});

describe('results that come twice or late', () => {
  const SHEET = '1-0\n0-1\n=\n1-0\n';

  it('are not given to the next round of a table that was paired ahead', async () => {
    const { ok, open, refused } = office();
    await ok('new e.json --players entries.csv --system round-robin');
    await ok('next e.json --all');
    expect(await refused('result e.json 1 1-0')).toContain('round 1 is in play. Say which round with --round.');
    expect(await ok('result e.json', SHEET)).toContain('Next: wallchart result e.json --round 2');
    expect(await refused('result e.json', SHEET)).toMatch(/for round 2 or for an earlier one.*--round/);
    await ok('result e.json --round 2', SHEET);
    expect([outcomes(open(), 2), open().missingResults().length]).toEqual([[1, 0, 0.5, 1], 20]);
  });

  it('are not given to the return leg', async () => {
    const { ok, refused } = office({ 'two.csv': 'Name\nNorth\nSouth' });
    await ok('new e.json --players two.csv --game football --option cycles=2');
    await ok('next e.json --all');
    expect(await ok('result e.json', '3-0')).toContain('--round 2');
    expect(await refused('result e.json', '3-0')).toContain('--round');
  });

  it('are not given to the round in play while a game is postponed', async () => {
    const { ok, refused } = office();
    await ok('new e.json --players entries.csv --system round-robin');
    await ok('next e.json --all');
    await ok('result e.json', '1-0\n1-0\n1-0');
    await ok('result e.json 1 = --round 2');
    expect(await refused('result e.json', '0-1')).toContain('--round');
  });
});

it('keeps two names that run from right to left on their sides', async () => {
  const { ok } = office({ 'list.csv': 'Name,Rating\nعلي,2000\nعمر,1900' });
  await ok('new e.json --players list.csv --rounds 1');
  await ok('next e.json');
  expect(await ok('result e.json 1 =')).toContain('\u2068علي\u2069 - \u2068عمر\u2069  ½-½');
});

it('takes the round in play where all rounds are paired', async () => {
  const { ok, open } = office({ 'teams.csv': TEAMS });
  await ok('new e.json --players teams.csv --boards 2 --system double-round-robin');
  await ok('next e.json --all');
  expect(await ok('lineup e.json North 1 3')).toMatch(/^Round 1:/);
  await ok('result e.json 1.1 1-0 --round 1');
  expect(await ok('correct e.json 1.1 =')).toMatch(/^Round 1,/);
  expect(await ok('explain e.json North --pairing')).toMatch(/^In round 1,/);
  await ok('adjust e.json North -1 --reason late');
  expect(open().adjustments[0].round).toBe(1);
});

describe('a drawn game of a chess knockout', () => {
  const final = async (options = '') => {
    const desk = office({ 'two.csv': 'Name;Rating\nAlder;2200\nBirch;2100\n' });
    await desk.ok(`new e.json --players two.csv --system knockout ${options}`.trim());
    await desk.ok('next e.json');
    return desk;
  };

  it('is entered with its winner, as the refusal advises', async () => {
    const { ok, open, refused } = await final();
    expect(await refused('result e.json 1 =')).toContain('1-1b');
    expect(await refused('result e.json 1 2-1')).toContain('is a score');
    await ok('result e.json 1 1-1w');
    await ok('correct e.json 1 ½-½b');
    expect(open().boards()[0].game).toMatchObject({ result: 0, scored: { white: 0.5, black: 0.5 } });
  });

  it('is won by Black in an Armageddon', async () => {
    const { ok, open, refused } = await final('--option ladder=[{"games":2},{"games":1,"armageddon":true}]');
    await ok('result e.json 1 =,=');
    expect(await refused('result e.json 1 =')).toContain('--white PLAYER');
    expect(await refused('result e.json 1 +- --white Birch')).toContain('single game');
    const winner = () => open().card(open().standings()[0].player).player.name;
    await ok('result e.json 1 = --white Birch');
    expect(winner()).toBe('Alder');
    await ok('correct e.json 1 = --white Alder');
    expect(winner()).toBe('Birch');
    await ok('correct e.json R1M1.3 = --white Birch');
    expect(winner()).toBe('Alder');
  });
});

it('names the option that keeps to the rules, when a change breaks them', async () => {
  const { ok, refused } = office();
  await ok('new e.json --players entries.csv --rounds 5');
  await ok('next e.json');
  await ok('result e.json', '1-0\n1-0\n1-0\n1-0\n');
  await ok('next e.json');
  await ok('result e.json', '=\n=\n=\n=\n');
  await ok('next e.json');
  expect(await refused('correct e.json 1 0-1 --round 1')).toContain('add --rating-only.');
  expect(await ok('correct e.json 1 0-1 --round 1 --rating-only')).toContain('for rating only');
  expect(await refused('bye e.json Alder 4 5')).toContain('add --kind zero');
});

it('clears one game of a match, and keeps the others', async () => {
  const { ok, open, refused } = office({ 'teams.csv': TEAMS });
  await ok('new e.json --players teams.csv --boards 2 --system round-robin');
  await ok('next e.json');
  await ok('lineup e.json North 1 2');
  await ok('result e.json 1 1,=');
  expect(await ok('correct e.json 1.2 none')).toMatch(/game 2: .* no result\./);
  expect(open().missingResults()).toHaveLength(1);
  expect(await refused('correct e.json 1.2 none')).toContain('no result');
  await ok('result e.json 1.2 0-1');
  expect(
    open()
      .boards()[0]
      .game.boards.map(({ result }) => result),
  ).toEqual([1, 0]);
});
