import { describe, expect, it } from 'vitest';
import { desk } from './run.js';

const ENTRIES = `Name,Rating,School,Sex,Born,Grade
Alder,2000,Hill,M,2012-03-01,8
Birch,1900,Vale,F,2014-05-01,5
Cedar,1700,Hill,F,2015,4
Elm,1600,Vale,M,2016,3
`;

/** One round, which Alder and Birch win. */
function event() {
  const { run, read, list } = desk({ 'entries.csv': ENTRIES });
  const ok = (line) => {
    const { status, stdout, stderr } = run(line);
    expect([status, stderr]).toEqual([0, '']);
    return stdout;
  };
  run('new e.json --players entries.csv --rounds 1 --first-color white');
  run('next e.json');
  ok('result e.json 1 1-0');
  ok('result e.json 2 0-1');
  return { run, read, list, ok, data: (line) => JSON.parse(ok(`${line} --format json`)) };
}

describe('standings', () => {
  it('ranks teams and categories', () => {
    const { data, run } = event();
    expect(data('standings e.json --teams school --best 1 --at-least sex=w --team-tiebreaks none')).toMatchObject([
      { name: 'Vale', rank: 1, score: 1 },
      { name: 'Hill', rank: 2, score: 0 },
    ]);
    expect(data('standings e.json --only born>=2014 --only sex=w')).toMatchObject([
      { name: 'Birch', rank: 1, overall: 1 },
      { name: 'Cedar', rank: 2, overall: 3 },
    ]);
    expect(run('standings e.json --only grad<5').stderr).toContain('No player has a field "grad"');
    expect(run('standings e.json --best 3').stderr).toContain('--best has no meaning without --teams');
  });
});

describe('prizes', () => {
  it('saves prizes for the report and the website, and changes, removes and undoes them', () => {
    const { data, ok, read } = event();
    ok('prizes e.json 500,301 grade<=4:50,trophy=Cup --currency EUR');
    ok('prizes e.json Schools::2trophies --teams school');
    expect(ok('prizes e.json --currency JPY')).toContain('Total 851 JPY.');
    const amounts = () => data('report e.json --type prizes').rows.map(({ amount }) => amount);
    expect(amounts()).toEqual([401, 400, 25, 25]);
    ok('publish e.json site');
    expect(read('site/prizes.html')).toContain('Not decided: Schools, place 1');
    ok('prizes e.json overall::600 --remove schools');
    expect(amounts()).toEqual([300, 300, 25, 25]);
    expect(ok('prizes e.json --clear')).toContain('No prizes are saved.');
    expect(ok('undo e.json')).toContain('The prizes are removed');
    expect(data('prizes e.json').rows.map(({ category }) => category)).toEqual(['overall', 'Grade 4 and under']);
  });

  it('refuses what it cannot award, and saves nothing', () => {
    const { run, read } = event();
    const before = read('e.json');
    for (const [options, message] of [
      ['grad<5:10', 'No player has a field "grad"'],
      ['age<12:10', 'needs a cut-off date'],
      ['10.50 --currency JPY', 'has no cents'],
      ['10 --teams house', 'No player has a field "house"'],
      ['women:10', 'is not a condition'],
      ['10 20', 'Two categories are named "Overall"'],
      ['--remove Girls', 'no prize category "Girls"'],
      ['--currency EUR', 'no prizes yet'],
    ]) {
      expect(run(`prizes e.json ${options}`)).toMatchObject({ status: 3, stderr: expect.stringContaining(message) });
    }
    expect(read('e.json')).toBe(before);
  });
});
