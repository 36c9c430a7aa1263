import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { dutch, roundRobin } from 'wallchart/pairing';
import { awardPrizes, boardPrizeList, finalStandingsReport, prizeList, toText } from 'wallchart/reports';
import { field, inOrder, playRound, refusal, seeded } from '../support/simulate.js';
import { play, withScores } from './events.js';

const overall = (...amounts) => ({ name: 'Overall', amounts });
const juniors = (...amounts) => ({ name: 'Juniors', amounts, eligible: (player) => player.junior });
/** One for each half of a Hort share. */
const ODD_CENTS = 2;
const J = { junior: true };
const sum = (items) => items.reduce((total, { amount }) => total + amount, 0);

function won(scores, data, categories, options = {}) {
  const { tournament, tiebreaks } = withScores(scores, data);
  const { awards } = awardPrizes(tournament, { categories, tiebreaks, ...options });
  return Object.fromEntries(awards.map(({ player, amount }) => [player, amount]));
}

describe('one list of prizes', () => {
  const [scores, prizes] = [[8, 8, 7.5, 7, 7, 7, 7], [overall(1000, 500, 350, 200, 140, 100)]];

  it('is shared equally, also with those tied beyond the last prize', () => {
    expect(won(scores, [], prizes)).toEqual({ a: 750, b: 750, c: 350, d: 110, e: 110, f: 110, g: 110 });
  });

  it('is shared by the Hort system', () => {
    expect(won(scores, [], prizes, { sharing: 'hort' })).toEqual({
      a: 875,
      b: 625,
      c: 350,
      d: 155,
      e: 125,
      f: 105,
      g: 55,
    });
  });

  it('goes by the tie-breaks', () => {
    expect(won(scores, [], prizes, { sharing: 'tiebreaks' })).toEqual({
      a: 1000,
      b: 500,
      c: 350,
      d: 200,
      e: 140,
      f: 100,
    });
  });

  it.each(['equal', 'hort', 'tiebreaks'])('is shared equally under %s by players level on everything', (sharing) => {
    expect(won([1, 1], [], [overall(1000, 500)], { sharing, tiebreaks: [] })).toEqual({ a: 750, b: 750 });
  });

  it('gives the odd cents to the better ranked', () => {
    expect(won([1, 1, 1], [], [overall(10001)])).toEqual({ a: 3334, b: 3334, c: 3333 });
  });
});

describe('categories', () => {
  it('give a player the greater prize and pass the other down', () => {
    expect(won([4, 3, 2, 1], [J, {}, J], [overall(500, 300), juniors(100)])).toEqual({ a: 500, b: 300, c: 100 });
    expect(won([4, 3, 2, 1], [{}, J], [overall(500, 80), juniors(100)])).toEqual({ a: 500, b: 100, c: 80 });
  });

  it('give the one listed first of two equal prizes', () => {
    expect(won([3, 2, 1], [J, {}, J], [overall(100), juniors(100)])).toEqual({ a: 100, c: 100 });
    expect(won([3, 2, 1], [J, {}, J], [juniors(100), overall(100)])).toEqual({ a: 100, b: 100 });
  });

  it('join the pool of a tie, whoever has the better tie-break', () => {
    for (const data of [[J], [{}, J]]) expect(won([1, 1], data, [overall(100), juniors(80)])).toEqual({ a: 90, b: 90 });
  });

  it('stay with their own players where that pays them more', () => {
    expect(won([1, 1, 1], [{}, {}, J], [overall(100), juniors(80)])).toEqual({ a: 50, b: 50, c: 80 });
  });

  it('never pay a player more than the best prize open to them', () => {
    const categories = [overall(50, 50), juniors(202)];
    expect(won([1, 1, 1, 1], [{}, J, J, J], categories)).toEqual({ a: 50, b: 84, c: 84, d: 84 });
    expect(won([1, 1], [{}, J], [juniors(80)])).toEqual({ b: 80 });
  });
});

it('keeps the total, gives one prize a player, and leaves none that someone could have had', () => {
  const amounts = fc
    .array(fc.integer({ min: 1, max: 5000 }), { maxLength: 5 })
    .map((list) => list.sort((a, b) => b - a));
  const player = fc.record({ score: fc.nat(3), groups: fc.nat(7) });
  const input = [fc.array(player, { minLength: 2, maxLength: 12 }), fc.tuple(amounts, amounts, amounts)];
  const property = fc.property(...input, fc.constantFrom('equal', 'hort', 'tiebreaks'), (players, lists, sharing) => {
    const { tournament, tiebreaks } = withScores(
      players.map(({ score }) => score),
      players,
    );
    const categories = lists.map((list, bit) => ({
      name: `${bit}`,
      amounts: list,
      eligible: ({ groups }) => (groups >> bit) & 1,
    }));
    const { awards, unawarded } = awardPrizes(tournament, { categories, sharing, tiebreaks });
    const fund = lists.flat().map((amount) => ({ amount }));
    const prizes = [...awards.flatMap(({ prize }) => prize ?? []), ...unawarded];
    expect(sum(awards) + sum(unawarded)).toBe(sum(fund));
    expect(new Set(prizes.map(({ category, place }) => `${category}/${place}`)).size).toBe(fund.length);
    for (const one of tournament.players) {
      const own = awards.filter((award) => award.player === one.id);
      const { amount = 0, prize } = own[0] ?? {};
      const open = categories.filter(({ eligible }) => eligible(one));
      const names = open.map(({ name }) => name);
      expect(own.length).toBeLessThan(2);
      expect(Number.isInteger(amount)).toBe(true);
      expect(amount).toBeLessThanOrEqual(Math.max(0, ...open.flatMap((category) => category.amounts)));
      if (prize) expect(names).toContain(prize.category);
      if (own.length === 0) expect(unawarded.filter(({ category }) => names.includes(category))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.PRIZE_RUNS ?? 500) });
});

describe('whoever is ahead never gets less than someone behind who is eligible for no more', () => {
  const only = (name, ...amounts) => ({ name, amounts, eligible: (player) => player[name] });
  const [W, WS] = [{ woman: true }, { woman: true, senior: true }];

  it('when they hold the smaller prize so that the other can bring in the greater', () => {
    const categories = [only('woman', 40000), only('senior', 15000)];
    expect(won([1, 1], [WS, W], categories, { sharing: 'hort' })).toEqual({ a: 33750, b: 21250 });
  });

  it('when they leave the tie with one category, and the other then has a second to themselves', () => {
    const categories = [overall(80), only('woman', 150), only('senior', 100)];
    expect(won([1, 1, 1, 1, 1, 1], [WS, W], categories)).toEqual({ a: 125, b: 125, c: 20, d: 20, e: 20, f: 20 });
  });

  it('in seeded events, under every sharing', () => {
    for (let seed = 0; seed < Number(process.env.PRIZE_RUNS ?? 1000); seed++) {
      const random = seeded(seed);
      const below = (limit) => Math.floor(random() * limit);
      const kinds = 1 + below(4);
      const scores = 1 + below(3);
      const ranks = 1 + below(12);
      const players = Array.from({ length: 2 + below(9) }, () => ({ groups: below(2 ** kinds), luck: below(ranks) }));
      const categories = Array.from({ length: kinds }, (_, bit) => ({
        name: `${bit}`,
        amounts: Array.from({ length: 1 + below(4) }, () => 1 + below(seed % 2 ? 500 : 9)).sort((a, b) => b - a),
        eligible: ({ groups }) => (groups >> bit) & 1,
      }));
      const { tournament } = withScores(
        players.map(() => below(scores)),
        players,
      );
      const byId = new Map(tournament.players.map((player) => [player.id, player]));
      const tiebreaks = [(id) => byId.get(id).luck];
      const standings = tournament.standings(tiebreaks);
      for (const sharing of ['equal', 'hort', 'tiebreaks']) {
        const { awards, unawarded } = awardPrizes(tournament, { categories, sharing, tiebreaks });
        const lines = standings.map((standing) => ({
          ...standing,
          groups: byId.get(standing.player).groups,
          amount: awards.find(({ player }) => player === standing.player)?.amount ?? 0,
        }));
        const wronged = lines.filter((a) =>
          lines.some((b) => {
            const level = sharing === 'equal' ? a.score === b.score : a.rank === b.rank;
            const covers = (a.groups & b.groups) === b.groups;
            return covers && (a.rank < b.rank ? a.amount < b.amount : level && a.amount < b.amount - ODD_CENTS);
          }),
        );
        expect(wronged, `seed ${seed}, ${sharing}`).toEqual([]);
        expect(sum(awards) + sum(unawarded)).toBe(categories.flatMap(({ amounts }) => amounts).reduce((a, b) => a + b));
      }
    }
  });
});

it('refuses a fund that it cannot divide', () => {
  for (const categories of [
    [overall(10.5)],
    [overall(-1)],
    [overall(NaN)],
    [overall(1, 2)],
    [overall(1), overall(1)],
  ]) {
    expect(refusal(() => won([1, 0], [], categories))).toBe('invalid-argument');
  }
  expect(refusal(() => won([1, 0], [], [overall(1)], { sharing: 'Hort' }))).toBe('invalid-argument');
});

it('prints the list', () => {
  const { tournament, tiebreaks } = withScores([2, 1, 1]);
  const report = prizeList(tournament, { categories: [overall(10000, 5001), juniors(2000)], tiebreaks });
  expect(`\n${toText(report)}`).toMatchInlineSnapshot(`
    "
    Prizes before round 1

    Rank  Name  Pts  Prize             Amount
    ----  ----  ---  ----------------  ------
       1  a       2  Overall, place 1  100.00
       2  b       1  Overall, place 2   25.01
       3  c       1  share              25.00

    Total 150.01. Players level on score share equally.
    Not awarded: Juniors, place 1 (20.00).
    "
  `);
});

it.each(['hort', 'tiebreaks'])('does not claim the sharing %s where no tie-break can order the players', (sharing) => {
  const categories = [{ name: 'Overall', amounts: [300, 100] }];
  const { rows, notes } = prizeList(withScores([1, 1]).tournament, { categories, sharing });
  expect(rows.map(({ amount }) => amount)).toEqual([200, 200]);
  expect(notes).toEqual(['Total 4.00. There are no tie-breaks, so players level on score share equally.']);
});

const paid = (event, options) =>
  Object.fromEntries(awardPrizes(event, options).awards.map(({ player, amount }) => [player, amount]));

it.each([dutch, roundRobin])('someone who was never paired wins nothing', (pairingSystem) => {
  const tournament = new Tournament({ pairingSystem, players: field(3), rounds: 1 });
  tournament.withdraw('1');
  playRound(tournament);
  refusal(() => tournament.addPlayer({ id: 'late' }, { missedRounds: 'half-bye' }));
  expect(paid(tournament, { categories: [overall(100, 50, 20)] })).toEqual({ 2: 100, 3: 50 });
});

it("follows a system's own ranking, in which equal points may be different places", () => {
  const ranking = ({ players }) => players.map(({ id }) => ({ player: id, place: Math.min(Number(id), 2) }));
  const pairingSystem = Object.assign((players) => inOrder(players), { traits: { ranking } });
  const tournament = new Tournament({ pairingSystem, players: field(4), rounds: 1 });
  playRound(tournament, (board) => ({ ...board, result: 0.5 }));
  expect(paid(tournament, { categories: [overall(100, 60)] })).toEqual({ 1: 100, 2: 20, 3: 20, 4: 20 });
});

it('follows the merged standings of stages, in which those who did not go on still share by score', () => {
  const main = new Tournament({ pairingSystem: inOrder, players: field(4), rounds: 1, tiebreaks: ['TPN'] });
  playRound(main);
  const playOff = new Tournament({ pairingSystem: roundRobin, players: [{ id: '1' }, { id: '3' }] });
  playRound(playOff, (board) => ({ ...board, result: 0 }));
  const [stages, categories] = [[main, playOff], [overall(1000, 500, 200)]];
  expect(paid(stages, { categories })).toEqual({ 3: 1000, 1: 500, 2: 100, 4: 100 });
  expect(paid(stages, { categories, sharing: 'tiebreaks' })).toEqual({ 3: 1000, 1: 500, 2: 200 });
  expect(prizeList(stages, { categories }).rows[0]).toMatchObject({ rank: 1, id: '3', rating: 2000, amount: 1000 });
  expect(`\n${toText(finalStandingsReport(stages))}`).toMatchInlineSnapshot(`
    "
    Standings after the last stage

    Rank  Name  Rating  Pts  Last stage
    ----  ----  ------  ---  ----------
       1  3       2000    1           2
       2  1       2600    1           2
       3  2       2300    0           1
       4  4       1700    0           1

    The points are those of stage 1. Those who played a later stage are placed in its order.
    "
  `);
  expect(refusal(() => awardPrizes(stages, { categories, round: 1 }))).toBe('invalid-argument');
});

describe('board prizes', () => {
  const team = (id, ratings) => ({ id, roster: ratings.map((rating, index) => ({ id: id + (index + 1), rating })) });
  const players = [team('a', [2200, 2000, 1800]), team('b', [2100, 1900, undefined])];
  const tournament = new Tournament({ pairingSystem: inOrder, players, rounds: 3, scoring: { match: { games: 2 } } });
  for (const games of [
    [
      ['a1', 'b1', 1],
      ['a2', 'b2', 0],
    ],
    [
      ['a1', 'b1', 0],
      ['a3', 'b3', 1],
    ],
    [
      ['a2', 'b1', 0.5],
      ['a3', 'b2', 0, 'forfeit-loss'],
    ],
  ]) {
    const boards = games.map(([white, black, result, kind]) => ({ white, black, result, kind }));
    play(tournament, [['a', 'b', { boards }]]);
  }
  const ranks = (options) =>
    boardPrizeList(tournament, options).rows.map(({ board, rank, id }) => `${board}.${rank} ${id}`);

  it('go by percentage and then games, on the board played most', () => {
    expect(ranks()).toEqual(['1.1 b1', '1.2 a1', '1.3 a2']);
    expect(ranks({ minGames: 1 })).toEqual(['1.1 b1', '1.2 a1', '1.3 a2', '2.1 a3', '2.1 b2', '2.3 b3']);
    expect(ranks({ minGames: 2, boards: 'roster', places: 1 })).toEqual(['1.1 b1', '2.1 a2']);
  });

  it('go by performance, without the unrated unless they are given a rating', () => {
    const performances = (options) =>
      Object.fromEntries(
        boardPrizeList(tournament, { by: 'performance', minGames: 1, ...options }).rows.map((row) => [
          row.id,
          row.performance,
        ]),
      );
    // a2 scored 25% against a mean of 2000, and the table gives -193 for that.
    expect(performances()).toEqual({ b1: 2133, a1: 2100, a2: 1807, b2: 2800, b3: 1000 });
    expect(performances({ unratedRating: 1400 }).a3).toBe(2200);
  });

  it('are refused without teams, and with options that mean nothing', () => {
    expect(refusal(() => boardPrizeList(withScores([1, 0]).tournament))).toBe('not-allowed');
    for (const options of [{ by: 'points' }, { minGames: 0 }])
      expect(refusal(() => ranks(options))).toBe('invalid-argument');
  });
});
