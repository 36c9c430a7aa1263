import { describe, expect, it } from 'vitest';
import { compareWithFideList } from 'wallchart/ratings';
import {
  fideListReport,
  normReport,
  playerCard,
  ratingReport,
  standingsReport,
  toCSV,
  toHTML,
  toText,
} from 'wallchart/reports';
import { gauntlet, refusal, teamMatch } from './events.js';
import { LIST } from './list.js';

const event = () =>
  gauntlet({ name: '<b>Me', rating: 2000, k: 40, email: 'private' }, [
    { rating: 2500, score: 1 },
    { rating: 1950, score: 0 },
    { score: 0.5 },
  ]);
const rowOf = (report, id = 'me') => report.rows.find((row) => row.id === id);

describe('the rating report', () => {
  it('says where K is from, and signs a change', () => {
    const report = ratingReport(event());
    expect(rowOf(report)).toMatchObject({
      games: 2,
      k: 40,
      kOrigin: 'given',
      change: 14,
      newRating: 2014,
      performance: 2225,
    });
    expect(rowOf(report, 'o3').remark).toMatch(/5 games/);
    expect(toText(report)).toMatch(/inferred: 2400 +-9\.2 +2491\n.*given +\+14\.0 +2014/);
    expect(toCSV(report)).toContain(',given,14,2014,');
    expect(toHTML(report)).toContain('&lt;b&gt;Me');
    expect(JSON.stringify(report)).not.toContain('private');
  });

  it("shows one player's games, also those that are not rated", () => {
    expect(ratingReport(event(), { player: 'me' }).rows).toMatchObject([
      { round: 1, expected: 0.08, change: 36.8, remark: 'gap counted as 400' },
      { round: 2, expected: 0.57, change: -22.8 },
      { round: 3, remark: 'not rated: unrated opponent' },
    ]);
    expect(() => ratingReport(event(), { player: 'x' })).toThrow(refusal('unknown-player', /"x"/));
  });

  it("names a member's team", () => {
    expect(ratingReport(teamMatch()).rows[3]).toMatchObject({ name: 'B1son, Pat', team: 'Team B' });
  });
});

it('standings and a card show performance and change on request', () => {
  expect(rowOf(standingsReport(event()))).not.toHaveProperty('change');
  expect(rowOf(standingsReport(event(), { ratings: true, round: 1 }))).toMatchObject({
    performance: 3300,
    change: 36.8,
  });
  const card = playerCard(event(), 'me', { ratings: { players: { me: { k: 10 } } } });
  expect(card.rows.map(({ change }) => change)).toEqual([9.2, -5.7, undefined]);
  expect(card.notes).toContain('Performance 2225, rating change +3.5 with K 10 (given).');
});

describe('the norm report', () => {
  const me = { rating: 2450, title: 'IM', federation: 'NOR' };
  const masters = (rating, scores) =>
    scores.map((score, index) => ({ rating, score, title: 'GM', federation: ['ESP', 'GER'][index % 2] }));
  const eight = [0.5, 0.5, 0.5, 0.5, 0.5, 1, 1, 1];

  it.each([
    ['norm', 'worth 9 games', masters(2475, [...eight, 0.5])],
    ['no norm', 'performance 2599 (1 short)', masters(2474, [...eight, 0.5])],
    ['open', 'needs a draw in the last game', masters(2475, [...eight, undefined])],
    ['open', 'needs a win against anyone, or a draw against anyone rated 2471+', masters(2475, eight)],
    ['open', 'needs any result against anyone', masters(2700, eight)],
  ])('says %s: %s', (verdict, why, games) => {
    expect(normReport(gauntlet(me, games, { rounds: 9 })).rows).toMatchObject([{ id: 'me', norm: 'GM', verdict, why }]);
  });

  it('shows far misses only on request, and is advice in every format', () => {
    const tournament = gauntlet(me, masters(2300, [...eight, 0]));
    expect(normReport(tournament).rows).toEqual([]);
    const report = normReport(tournament, { player: 'me' });
    expect(report.rows[0].why).toBe('performance 2380 (220 short); average 2300 (80 short)');
    for (const render of [toText, toCSV, toHTML]) expect(render(report)).toMatch(/Advice.*certificate/);
  });
});

it("the list's report names what differs and who was left alone", async () => {
  const tournament = gauntlet({ name: 'Carl O’Elm', fideId: 303, rating: 1850 }, [{ name: 'Yew', fideId: 101 }], {
    bystanders: [{ id: 'x' }],
  });
  const report = fideListReport(tournament, await compareWithFideList(tournament.players, LIST));
  expect(report.rows).toContainEqual({ id: 'me', name: 'Carl O’Elm', field: 'rating', own: '1850', listed: '1900' });
  expect(report.notes).toEqual(['The FIDE id of Yew is that of Alder, Ann. Check it.', 'Without a FIDE id: x.']);
});
