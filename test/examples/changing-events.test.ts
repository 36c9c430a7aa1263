import { beforeAll, expect, it, vi } from 'vitest';
import { tiebreaksOf } from 'wallchart/tiebreaks';

beforeAll(() => void vi.spyOn(console, 'log').mockImplementation(() => {}));

it('the club season pairs whoever comes, and ends when it is told to', async () => {
  const { season } = await import('../../examples/club-season.mjs');
  expect([season.isComplete, season.rounds]).toEqual([true, 7]);
  expect(season.card('Alder').rounds.map(({ kind }) => kind === 'absent')).toEqual([0, 0, 0, 0, 1, 0, 0].map(Boolean));
  expect(new Set(season.card('Oak').rounds.flatMap(({ board }) => board ?? []))).toEqual(new Set([1]));
  expect(season.standings().filter(({ withdrawn }) => withdrawn)).toMatchObject([{ player: 'Pine' }]);
  expect(season.games[6][0].data).toEqual({ evening: 7 });
});

it('the school event lets as few classmates meet as it can, and shares no place', async () => {
  const { event } = await import('../../examples/school.mjs');
  const classmates = event.games[0].filter(({ white, black }) => white[0] === black[0]);
  // With A1's bye, eight of class A face six others.
  expect(classmates).toHaveLength(1);
  expect([event.isComplete, event.card('A1').rounds[0].kind, event.card('C4').rounds.length]).toEqual([
    true,
    'pairing-bye',
    4,
  ]);
  expect(new Set(event.standings(tiebreaksOf(event)).map(({ rank }) => rank)).size).toBe(15);
});
