// How the event's details, the players' fields and the options are read.
import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { dutch } from 'wallchart/pairing';
import {
  applyFideDifferences,
  compareWithFideList,
  ratingChanges,
  searchFideList,
  titleNorms,
} from 'wallchart/ratings';
import { gauntlet, refusal, savedWith } from './events.js';

const FEDERATIONS = ['ESP', 'FRA', 'GER'];
const draws = (opponent) =>
  Array.from({ length: 9 }, (_, index) => ({ federation: FEDERATIONS[index % 3], score: 0.5, ...opponent }));
const masters = (details) =>
  gauntlet({ rating: 2450, title: 'IM', federation: 'NOR' }, draws({ rating: 2600, title: 'GM' }), { details });

describe('a time control', () => {
  it.each([
    ['25 min. + 10 s. per move', 'rapid', 35],
    ['All moves in 90 minutes, plus 10 seconds per move', 'standard', 100],
    ['15+10 (rapid)', 'rapid', 25],
    ["3'+2''", 'blitz', 5],
    ['15 min / 10 sec', 'rapid', 25],
    [`15'/10"`, 'rapid', 25],
    ['1 h/40 + 30 min', 'standard', 90],
    ['3|2', 'blitz', 5],
    ['G/25;d5', 'rapid', 30],
    ['Game in 45', 'rapid', 45],
    ['1:30 plus 15 per move', 'standard', 105],
    ['1h30 + 10', 'standard', 100],
    ['1 h + 30 s', 'standard', 90],
    ['60 min + 30 sec from move 41', 'standard', 70],
    ['40/60, SD/30 +10', 'standard', 100],
    [`60'x40+15'+30"`, 'standard', 105],
    ['10 minutes par joueur + 5 secondes par coup', 'rapid', 15],
    ['60 Min. für 40 Züge, 15 Min. Rest, 30 Sek./Zug', 'standard', 105],
  ])('%s is %s, with %i minutes for 60 moves', (timeControl, rate, minutes) => {
    const tournament = masters({ timeControl });
    expect(ratingChanges(tournament)[0].rate).toBe(rate);
    expect(titleNorms(tournament)[0].missed).toMatchObject([{ condition: 'minutes', actual: minutes }]);
  });

  it.each([
    'Standard',
    '2 hours',
    '90/40+30+30',
    '90 minutes for 40 moves + 30 minutes for the rest of the game with 30 seconds increment per move from move 1',
  ])('%s allows a norm', (timeControl) => {
    expect(titleNorms(masters({ timeControl }))[0].achieved).toBe(true);
  });

  it.each([
    'see the regulations',
    'twenty-five minutes',
    '3 days per move',
    '25+10 or 5+3',
    '90+30, 15+10',
    '40/90',
    '3:00+2',
    'Standard: 25 minutes',
    'W300-B240',
  ])('%s is refused, unless the caller chooses the list', (timeControl) => {
    const tournament = masters({ timeControl });
    for (const work of [ratingChanges, titleNorms]) {
      expect(() => work(tournament)).toThrow(refusal('invalid-argument', /time control/));
    }
    expect(ratingChanges(tournament, { rate: 'rapid' }).at(-1).games).toHaveLength(9);
    expect(titleNorms(tournament, { rate: 'standard' })[0].achieved).toBe(true);
  });
});

it.each([
  ['14/03/26', /is ambiguous/],
  ['31.02.2026', /is not a date/],
  ['next spring', /is not a date/],
])('refuses the start date %s', (startDate, message) => {
  expect(() => ratingChanges(savedWith(masters(), { startDate }))).toThrow(refusal('invalid-argument', message));
  expect(() => ratingChanges(masters({}), { startDate })).toThrow(refusal('invalid-argument', message));
  expect(() => titleNorms(savedWith(masters(), { startDate }))).toThrow(refusal('invalid-argument', message));
});

it("rates no national rating, and none under FIDE's floor of the day", () => {
  const games = [{ rating: 1400 }, { rating: 1399 }, { rating: 950 }, { nationalRating: 1980 }];
  const tournament = gauntlet(
    { rating: 1500 },
    games.map((opponent) => ({ ...opponent, score: 1 })),
    { seeding: 'given' },
  );
  const rated = (options) => ratingChanges(tournament, options).map(({ rating }) => rating);
  expect(rated({})).toEqual([1500, 1400, undefined, undefined, undefined]);
  expect(rated({ startDate: '2024-02-29' })).toEqual([1500, 1400, 1399, undefined, undefined]);
  expect(ratingChanges(tournament)[0].games).toHaveLength(1);
  expect(titleNorms(tournament)[0].average).toBe((2200 + 3 * 1400) / 4);
});

it('counts both titles of FM/WGM for a norm', () => {
  const tournament = gauntlet({ title: 'FM/WIM', federation: 'NOR' }, draws({ rating: 2400, title: 'FM/WGM' }));
  const mine = titleNorms(tournament).filter(({ player }) => player === 'me');
  expect(mine.map(({ title, achieved }) => [title, achieved])).toEqual([
    ['GM', false],
    ['IM', false],
    ['WGM', true],
  ]);
});

const LIST = `\
ID Number      Name                Fed Sex Tit  WTit OTit FOA MAR26 Gms K  B-day Flag
101            Alder, Ann          NOR F   IM   WGM           2410  9   10 1999  w
202            Birch, Bo           SWE M                      2105  0   40 2011
`;

it('fills in players who were entered with a FIDE id alone, and numbers them by their ratings', async () => {
  const players = [
    { id: 'b', name: '202', fideId: 202 },
    { id: 'a', fideId: '0101' },
  ];
  const tournament = new Tournament({ pairingSystem: dutch, players, rounds: 1 });
  applyFideDifferences(tournament, (await compareWithFideList(tournament.players, LIST)).differences);
  expect(tournament.history().players.map(({ player }) => player)).toMatchObject([
    { name: 'Alder, Ann', rating: 2410, federation: 'NOR', sex: 'w', title: 'IM', birthDate: '1999', k: 10 },
    { name: 'Birch, Bo', rating: 2105 },
  ]);
});

it.each([
  ['startDate', () => ratingChanges(masters(), { startdate: '2026-01-01' })],
  ['peakRating', () => ratingChanges(masters(), { players: { me: { peakRatin: 2400 } } })],
  ['score', () => ratingChanges(masters(), { players: { me: { earlierGames: [{ rating: 1500, scor: 1 }] } } })],
  ['outsideFide', () => titleNorms(masters(), { outsideFIDE: [] })],
  ['limit', () => searchFideList(LIST, 'alder', { limt: 1 })],
  ['rate', () => compareWithFideList([], LIST, { rates: 'rapid' })],
  ['reason', () => applyFideDifferences(masters(), [], { reasons: 'March' })],
])('refuses an unknown option, and names %s as the nearest', async (nearest, call) => {
  await expect(async () => call()).rejects.toThrow(`The nearest is "${nearest}".`);
});
