// NORM_EVENTS=20000 lengthens these.
import { expect, it } from 'vitest';
import { titleNorms } from 'wallchart/ratings';
import { bestNorm, hasMix, worthOf } from '../reference/norms.js';
import { pick, seeded } from '../support/simulate.js';
import { gauntlet, league } from './events.js';

const EVENTS = Number(process.env.NORM_EVENTS ?? 200);
const ME = { rating: 2300, sex: 'w', federation: 'NOR' };
const mine = (tournament, options?) => titleNorms(tournament, options).filter(({ player }) => player === 'me');

/** Fields in which the titles, the federations and the average are each often just enough, or just not. */
function opponents(random, count) {
  const level = 2150 + 400 * random();
  const federations = pick(random, [
    ['NOR', 'NOR', 'NOR', 'NOR', 'ESP', 'GER'],
    ['ESP', 'ESP', 'ESP', 'ESP', 'ESP', 'GER', 'NOR'],
    ['NOR', 'NOR', 'FID', 'FID', 'ESP', 'ESP', 'GER'],
    ['NOR', 'ESP', 'GER', 'FRA', 'IND'],
  ]);
  const titles = ['GM', 'GM', 'GM', 'IM', 'WGM', 'WIM', 'FM', 'CM', ...Array(pick(random, [0, 3, 6])).fill(undefined)];
  return Array.from({ length: count }, (_, index) => ({
    id: `o${index + 1}`,
    rating: random() < 0.04 ? undefined : Math.round(level + 200 - 600 * random() ** 2),
    title: pick(random, titles),
    federation: pick(random, federations),
    score: pick(random, [1, 1, 1, 1, 0.5, 0.5, 0]),
  }));
}

it('finds the best set of games of a Swiss', () => {
  const seen = { norms: 0, ignoring: 0, misses: 0 };
  for (let seed = 0; seed < EVENTS; seed++) {
    const random = seeded(seed);
    const games = opponents(random, pick(random, [9, 10, 11, 12, 13, 15]));
    const exempt = seed % 7 === 0;
    for (const row of mine(gauntlet(ME, games), exempt ? { event: 'zonal' } : {})) {
      const best = bestNorm(games, row.title, 'NOR', { exempt });
      expect(row.worth, `seed ${seed}, ${row.title}`).toBe(best?.worth);
      expect(row.missed.length === 0).toBe(row.achieved);
      seen[row.achieved ? 'norms' : 'misses']++;
      if (!best) continue;
      const counted = games.filter((_, index) => !row.ignored.some(({ round }) => round === index + 1));
      expect(worthOf(counted, row.title, 'NOR', { exempt })).toBeGreaterThanOrEqual(row.worth);
      if (!exempt) expect(row.games).toBe(best.games);
      seen.ignoring += Number(worthOf(games, row.title, 'NOR', { exempt }) === 0);
    }
  }
  if (process.env.NORM_EVENTS) console.log(seen);
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(EVENTS / 10);
});

it('doubts exactly the misses of a round robin that a lenient reading allows', () => {
  let doubted = 0;
  for (let seed = 0; seed < EVENTS / 2; seed++) {
    const random = seeded(seed);
    const double = seed % 2 === 0;
    // Distinct ratings leave no doubt about who is the lowest.
    const field = opponents(random, double ? pick(random, [5, 6]) : pick(random, [10, 11, 13])).map((it, index) => ({
      ...it,
      rating: 20 * Math.round((it.rating ?? 1700) / 20) + index,
      scores: double ? [it.score, pick(random, [1, 0.5, 0])] : [it.score],
    }));
    const games = field.flatMap((it) => it.scores.map((score) => ({ ...it, score })));
    const lenient = { double, lenient: true, roundRobin: true };
    const tournament = league(ME, field, { cycles: double ? 2 : 1 });
    for (const row of mine(tournament)) {
      const strictly = Math.min(worthOf(games, row.title, 'NOR', { double }), tournament.rounds > 13 ? 13 : 99);
      const leniently = hasMix(games, row.title, 'NOR', lenient) && bestNorm(games, row.title, 'NOR', lenient);
      expect([row.worth ?? 0, 'doubts' in row], `seed ${seed}, ${row.title}`).toEqual([
        strictly,
        !strictly && !!leniently,
      ]);
      doubted += Number('doubts' in row);
    }
  }
  if (process.env.NORM_EVENTS) console.log({ doubted });
  expect(doubted).toBeGreaterThan(EVENTS / 50);
});

it('needs of the last round exactly what then makes the norm', () => {
  let open = 0;
  for (let seed = 0; seed < EVENTS / 2; seed++) {
    const random = seeded(seed);
    const games = opponents(random, pick(random, [9, 10, 11]));
    const [played, last] = [games.slice(0, -1), games.at(-1)];
    const makes = (title, game) => bestNorm([...played, game], title, 'NOR') !== undefined;

    const paired = gauntlet(ME, [...played, { ...last, score: undefined }], {
      bystanders: [{ id: 'top', rating: 2900 }],
    });
    for (const { title, needs } of mine(paired).filter(({ achieved }) => !achieved)) {
      expect(needs.score, `seed ${seed}, ${title}`).toBe([0, 0.5, 1].find((score) => makes(title, { ...last, score })));
    }

    for (const { title, needs } of mine(paired, { round: played.length }).filter(({ achieved }) => !achieved)) {
      const ideal = { rating: 2900, title: 'GM', federation: 'ISL' };
      expect(needs.lastOpponent.map(({ score }) => score)).toEqual(
        [1, 0.5, 0].filter((score) => makes(title, { ...ideal, score })),
      );
      for (const { score, rating, title: needed, notFrom = [] } of needs.lastOpponent) {
        const weakest = { score, rating, title: { required: title, any: 'WFM' }[needed] };
        for (const federation of ['ISL', 'NOR', 'ESP', 'GER']) {
          expect(makes(title, { ...weakest, federation }), `seed ${seed}`).toBe(!notFrom.includes(federation));
        }
        if (rating) expect(makes(title, { ...ideal, score, rating: rating - 1 })).toBe(false);
        open++;
      }
    }
  }
  if (process.env.NORM_EVENTS) console.log({ open });
  expect(open).toBeGreaterThan(EVENTS / 10);
});
