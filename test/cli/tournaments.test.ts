// The commands that print a whole tournament.
import { describe, expect, it } from 'vitest';
import { fromTRF } from 'wallchart/trf';
import { data, desk, OPEN, run } from './run.js';

describe('convert', () => {
  it('goes to JSON and back with nothing lost', () => {
    const { run, read } = desk();
    run('convert open.trf -o open.json');
    const original = fromTRF(OPEN).toJSON();
    expect(JSON.parse(read('open.json'))).toEqual(original);
    expect(fromTRF(run('convert open.json').stdout).toJSON()).toMatchObject(original);
  });

  it('changes the system for later rounds only, while check and explain apply --system to every round', () => {
    const { run } = desk();
    run('generate --players 20 --rounds 5 --seed 1 -o dutch.json');
    run('convert dutch.json --system dubov -o switched.json');
    expect(run('check switched.json').status).toBe(0);
    expect(run('explain switched.json --round 3').stdout).toContain('Round 3 by the Dutch system');
    expect(run('check dutch.json --system dubov').status).toBe(1);
    expect(run('explain dutch.json --round 3 --system dubov').stdout).toContain('Round 3 by the Dubov system');
  });

  it('writes TRF16 on request, also in place', () => {
    const { run, read } = desk();
    expect(run('convert open.trf -f trf16 -o open.trf').status).toBe(0);
    expect(read('open.trf')).toMatch(/^XXR 5$/m);
  });
});

describe('generate', () => {
  it('gives the same tournament for the same seed, and names a seed that it drew', () => {
    const { stdout } = run('generate --players 12');
    const [, seed] = /Random tournament (\d+)/.exec(stdout);
    expect(run(`generate --players 12 --seed ${seed}`).stdout).toBe(stdout);
    expect(data('generate --players 12 --seed 1').games).not.toEqual(data('generate --players 12 --seed 2').games);
  });

  it('has forfeits and byes unless told otherwise', () => {
    const kinds = (options) => {
      const { games } = data(`generate --players 41 --rounds 7 --seed 1 ${options}`);
      return [...new Set(games.flat().flatMap(({ kind }) => kind ?? []))].sort();
    };
    expect(kinds('')).toEqual(['forfeit-loss', 'forfeit-win', 'half-bye', 'pairing-bye', 'zero-bye']);
    expect(kinds('--forfeits 0% --half-byes 0 --zero-byes 0 --withdrawals 0')).toEqual(['pairing-bye']);
  });

  it.each([
    '--baku --tiebreaks BH/C1,SB,DE',
    '--baku --format trf16',
    '--system dubov',
    '--system double-swiss',
    '--system team-swiss --tiebreaks EDE',
    '--system double-round-robin',
    '--system round-robin --boards 3',
  ])('writes with %s what check accepts', (options) => {
    const { stdout: input } = run(`generate --players 13 --seed 3 ${options}`);
    expect(data('check', { input })).toMatchObject({ ok: true, standingsChecked: 13 });
  });

  it('makes full-point byes, double forfeits, odd results and unrated games on request', () => {
    const options = '--full-byes 30 --forfeits 20 --double-forfeits 100 --odd-results 20 --unrated-games 20';
    const games = data(`generate --players 40 --rounds 7 --seed 1 ${options}`).games.flat();
    const odd = games.filter(({ kind, blackResult }) => !kind && blackResult !== undefined);
    expect(new Set(odd.map(({ result, blackResult }) => `${result}-${blackResult}`))).toEqual(
      new Set(['0-0', '0.5-0', '0-0.5']),
    );
    const forfeits = games.filter(({ kind }) => kind?.startsWith('forfeit'));
    expect(new Set(forfeits.map(({ result, blackResult }) => result + blackResult))).toEqual(new Set([0]));
    expect([games.some(({ kind }) => kind === 'full-bye'), games.some(({ unrated }) => unrated)]).toEqual([true, true]);
  });

  it('takes a list of ratings and other scoring', () => {
    const { players, scoring } = data('generate --ratings 1900,0,2400,2000 --rounds 2 --scoring 3,1,0,pairing-bye=½');
    expect(players.map(({ rating }) => rating)).toEqual([2400, 2000, 1900, undefined]);
    expect(scoring).toMatchObject({ win: 3, draw: 1, pairingBye: 0.5 });
    expect(run('generate --ratings 1300,900 --rounds 1').stdout).toMatch(/^001 .{44} 900 /m);
    expect(run('generate --ratings 1900,2400 --players 3').stderr).toContain('needs 3 ratings, not 2');
  });

  it('writes many events, and draws the size, acceleration, tie-breaks and scoring of each', () => {
    const { run, read } = desk();
    const options = '--players 10-30 --acceleration random -t random --scoring random';
    expect(run(`generate --count 30 --seed 5 ${options} -o e%d.trf`)).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(run(`generate --seed 34 ${options}`).stdout).toBe(read('e34.trf'));
    const events = Array.from({ length: 30 }, (_, index) => fromTRF(read(`e${index + 5}.trf`)).toJSON());
    const kinds = (of) => new Set(events.map((event) => JSON.stringify(of(event)))).size;
    expect(events.filter(({ players }) => players.length < 10 || players.length > 30)).toEqual([]);
    expect(kinds(({ acceleration }) => acceleration?.method)).toBe(2);
    expect(kinds(({ scoring }) => scoring)).toBeGreaterThan(3);
    expect(kinds(({ tiebreaks }) => tiebreaks)).toBe(30);
  });

  it.each([0, 25, 100])("gives the favourite by 300 points FIDE's 0.85 with %i%% draws", (draws) => {
    const ratings = [2300, 2000].flatMap((rating) => Array(2000).fill(rating));
    const quiet = '--forfeits 0 --half-byes 0 --zero-byes 0';
    const [games] = data(`generate --ratings ${ratings} --rounds 1 --seed 1 --draws ${draws} ${quiet}`).games;
    const total = games.reduce((sum, { white, result }) => sum + (Number(white) <= 2000 ? result : 1 - result), 0);
    expect(Math.abs(total / 2000 - 0.85)).toBeLessThan(0.025);
  });

  it.each([
    '--players 10000 --rounds 999 -o x.trf',
    '--players 1000 --rounds 400 --system team-swiss',
    '--players 50001',
    '--rounds 1000',
  ])('refuses %s as too large, before it plays', (options) => {
    expect(run(`generate ${options}`)).toMatchObject({ status: 4, stderr: expect.stringContaining('at most') });
  });

  it('says so where the field cannot play that many rounds', () => {
    expect(run('generate --players 4 --rounds 9 --seed 1')).toMatchObject({ status: 1, stdout: '' });
  });
});
