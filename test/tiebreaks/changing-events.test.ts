import { describe, expect, test } from 'vitest';
import { explainTiebreak, fideTiebreaks, tiebreaksOf } from 'wallchart/tiebreaks';
import { event, order, refusal, tie, values } from './events';

const ROUNDS = ['a>b c=d e>f', 'a<c b>e d=f', 'd>a e=c f<b'];
const ratings = { a: 2000, b: 1900, c: 1800, d: 1700, e: 1600, f: 1500 };

describe('lots and outside values', () => {
  const level = () => event(['a=b c=d']);

  test('change nothing until they are in, and a player without one ranks last', () => {
    const tournament = level();
    expect(order(tournament, ['EXT:Play-off 1', 'LOTS'])).toBe('a=b=c=d');
    tournament.setTiebreakValues('Play-off 1', { b: 1, c: 2, d: 2 });
    expect(order(tournament, ['EXT:Play-off 1'])).toBe('c=d b a');
    expect(order(tournament, [' ext: Play-off 1 /r'])).toBe('b c=d a');
    expect(explainTiebreak(tournament, 'b', 'EXT:Play-off 1').value).toBe(1);
    tournament.drawLots();
    expect(Object.values(values(tournament, 'LOTS')).sort()).toEqual([1, 2, 3, 4]);
  });

  test('keep their name as it is written, and need one', () => {
    expect(fideTiebreaks(['ext: Fair play/r', 'lots']).map(({ code }) => code)).toEqual(['EXT:Fair play/R', 'LOTS']);
    expect(values(level(), 'EXT:constructor').a).toBeNaN();
    for (const code of ['EXT', 'EXT:', 'EXT:/R']) {
      expect(() => fideTiebreaks([code])).toThrow(refusal('invalid-tiebreak', 'needs the name'));
    }
  });
});

describe('an expelled player', () => {
  test.each('BH/C1 SB FB AOB KS ARO APRO SOLK OCUM OW'.split(' '))("still counts for the others' %s", (code) => {
    const tournament = event(ROUNDS, { ratings });
    const { c, ...others } = values(tournament, code);
    tournament.expel('c');
    expect(c).not.toBeNaN();
    expect(values(tournament, code)).toEqual(others);
  });

  test('is in no tied group', () => {
    const tournament = tie(event(['a>b', 'b>c', 'c>a']), ['a', 'b', 'c']);
    expect(order(tournament, ['DE'])).toBe('a=b=c');
    tournament.expel('c');
    expect(order(tournament, ['DE'])).toBe('a b');
    expect(() => explainTiebreak(tournament, 'c', 'DE')).toThrow(refusal('unknown-player', 'in the standings'));
  });
});

test('an event of open length ranks like a longer one, and once finished like one of its length', () => {
  const withBye = ['a>b c=d e:U', 'a<c b>e d:H', 'd>a e=c b:U'];
  const codes = fideTiebreaks('BH/C1 FB AOB/F SB KS PS MMED OWP'.split(' '));
  const open = event(withBye);
  open.updateSettings({ rounds: Infinity });
  expect(open.standings(codes)).toEqual(event(withBye, { rounds: 9 }).standings(codes));
  expect(values(open, 'FB')).toEqual(values(open, 'BH'));
  open.finish();
  expect(open.standings(codes)).toEqual(event(withBye).standings(codes));
  expect(values(open, 'FB')).not.toEqual(values(open, 'BH'));
});

test('what stands before PTS ranks before the score, also in a breakdown', () => {
  const tournament = event(['a>b c=d', 'b>d a=c', 'c=b d>a'], { tiebreaks: ['WON', 'DE', 'PTS'] });
  const rows = tournament.standings(tiebreaksOf(tournament));
  expect(rows.at(-1).player).toBe('c');
  expect(explainTiebreak(tournament, 'a', 'DE').steps[0]).toBe('Tied: a; b; d');
});

test('a breakdown holds no control character of a name', () => {
  const tournament = event(['a>b']);
  tournament.updatePlayer('b', { name: 'Bir\u001b[2Jch\u0000' });
  expect(explainTiebreak(tournament, 'a', 'BH').text.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});
