import { expect, test } from 'vitest';
import { explainTiebreak } from 'wallchart/tiebreaks';
import { event, values } from './events';

// Real scores: a 3½, b 2½, c 3, d 2½, e 2, f 1½. With unplayed rounds as draws: a 3, b 2½, c 2½, d 2½, e 2, f 2½.
const open = event(['a:U b>c d=e f:H', 'a>b c+f d<e', 'a<c b=d e:H f:Z', 'a=d b>e c>f', 'a>e b<f d>c']);

test('the worked event has the scores that the other tests start from', () => {
  const scores = Object.fromEntries(open.standings().map(({ player, score }) => [player, score]));
  expect(scores).toEqual({ a: 3.5, b: 2.5, c: 3, d: 2.5, e: 2, f: 1.5 });
});

test('Solkoff counts adjusted scores, and nothing for an own unplayed round', () => {
  expect(values(open, 'SOLK')).toEqual({ a: 9.5, b: 12.5, c: 10.5, d: 12, e: 10.5, f: 5 });
});

test('the Modified Median cuts by the real score, and the zeros can be what is cut', () => {
  // a and c are plus, and lose their 0. b and d are even, and lose a 2 and a 3. e and f are minus, and lose their best.
  expect(values(open, 'MMED')).toEqual({ a: 9.5, b: 7.5, c: 10.5, d: 7, e: 7.5, f: 2.5 });
  const statuses = explainTiebreak(open, 'b', 'MMED').rounds.map(({ status }) => status);
  expect(statuses).toEqual(['counted', 'cut', 'counted', 'cut', 'counted']);
});

test('from nine rounds it cuts two at each end', () => {
  // `a` draws with p1 … p9, who also beat `z` in the round after: all are worth 5, but p9 only 4½.
  const rounds = Array.from({ length: 9 }, (_, index) => `a=p${index + 1}${index > 0 ? ` p${index}>z` : ''}`);
  expect(values(event(rounds), 'SOLK').a).toBe(44.5);
  expect(values(event(rounds), 'MMED').a).toBe(25);
  expect(values(event(rounds), 'MMED', { round: 8 }).a).toBe(6 * 4.5);
});

test('Cumulative takes off the points of each unplayed round once', () => {
  // a: bye, win, loss, draw, win is 1 + 2 + 2 + 2½ + 3½ - 1.
  expect(values(open, 'CUM')).toEqual({ a: 10, b: 8.5, c: 8, d: 6, e: 7.5, f: 3 });
});

test("Cumulative of opposition leaves out a forfeit's opponent", () => {
  expect(values(open, 'OCUM')).toMatchObject({ a: 8.5 + 8 + 6 + 7.5, c: 8.5 + 10 + 3 + 6, f: 8 + 8.5 });
});
