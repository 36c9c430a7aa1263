import { describe, expect, test } from 'vitest';
import { fideTiebreaks, tiebreaksOf } from 'wallchart/tiebreaks';
import { event, order, refusal, tie, values } from './events';

const ROUNDS = ['a>b c=d e:U', 'a<c b>e d:H', 'd>a e=c b:U'];
const ratings = { a: 2000, b: 1900, c: 1800, d: 1701, e: 1600 };
const withBystander = (byes) => ROUNDS.map((round, index) => `${round} z:${byes[index]}`);

describe('someone who played no game', () => {
  const CODES = 'ARO ARO/C1 TPR PTP APRO APPO RTNG BH AOB FB SB KS DE PS OW MMED SOLK OCUM H2H'.split(' ');

  test.each(CODES)("changes nobody's %s", (code) => {
    const before = values(event(ROUNDS, { ratings }), code);
    for (const byes of ['ZZZ', 'HHZ', 'HHH', 'FFZ']) {
      expect(values(event(withBystander(byes), { ratings }), code)).toMatchObject(before);
    }
  });

  test('does not keep a direct encounter open', () => {
    const tournament = tie(event(withBystander('ZZZ')), ['a', 'b', 'z']);
    expect(order(tournament, ['DE'], ['a', 'b'])).toBe('a b');
  });

  test("does not raise Koya's limit", () => {
    const rounds = ['a>b c:R', 'c=a b:R', 'b>c a:R'];
    const before = values(event(rounds, { format: 'round-robin' }), 'KS');
    const idle = rounds.map((round) => `${round} z:Z`);
    expect(values(event(idle, { format: 'round-robin' }), 'KS')).toMatchObject(before);
  });

  test('needs no rating for a forfeit, but does for a game', () => {
    expect(values(event([...ROUNDS, 'a+z'], { ratings }), 'ARO').a).toBe(1800);
    expect(values(event([...ROUNDS, 'a>z'], { ratings }), 'ARO').b).toBeNaN();
  });
});

describe('the unrated', () => {
  // `z` has the lowest rating, but has not played.
  const tournament = event(withBystander('ZZZ'), { ratings: { b: 1900, c: 1800, d: 1701, e: 1601, z: 1000 } });

  test('can count as the lowest or the mean rating of those who played', () => {
    expect(values(tournament, 'RTNG/ULOW').a).toBe(1601);
    expect(values(tournament, 'RTNG/UMEAN').a).toBe(1751);
    expect(values(tournament, 'ARO', { unratedRating: 'lowest' }).b).toBe(1601);
    expect(values(tournament, 'ARO', { unratedRating: 'mean' }).b).toBe(1676);
  });

  test("are saved with the event's codes", () => {
    const saved = event(ROUNDS, { tiebreaks: ['aro-c1-umean', 'TPR/ULOW'] });
    expect(tiebreaksOf(saved).map(({ code }) => code)).toEqual(['ARO/C1/UMEAN', 'TPR/ULOW']);
    // With nobody rated there is no lowest or mean rating.
    expect(saved.standings(tiebreaksOf(saved))[0].tiebreaks).toEqual([NaN, NaN]);
  });

  test('count as nothing else', () => {
    expect(() => fideTiebreaks([], { unratedRating: 'median' })).toThrow(refusal('invalid-argument', '"mean"'));
  });
});
