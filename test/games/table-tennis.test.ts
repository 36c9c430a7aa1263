import { expect, test } from 'vitest';
import { tableTennis } from 'wallchart/games';
import { explainTiebreak } from 'wallchart/tiebreaks';
import { refusal } from '../tiebreaks/events';
import { league, order, reopened, table } from './events';

/** `sheet('ab', 5, -9)`: the loser's points in each game, negative where the first player lost it. */
function sheet([white, black], ...games) {
  const rallies = games.map((lost) => (lost < 0 ? [-lost, Math.max(11, 2 - lost)] : [Math.max(11, lost + 2), lost]));
  return { white, black, result: Number(games.at(-1) >= 0), rallies };
}
const walkover = ([white, black]) => ({ white, black, result: 1, kind: 'forfeit-win' });

test('a loss is worth 1, but a walkover nothing', () => {
  const group = league(tableTennis(), 'abc', ['ab 3-0', walkover('ac'), 'cb 3-2']);
  expect(table(group).map(({ player, score }) => player + score)).toEqual(['a4', 'c2', 'b2']);
});

test('games count as a ratio, not a difference', () => {
  // In best of seven a has 7/6 and b 6/5: the same difference.
  expect(order(league(tableTennis({ bestOf: 7 }), 'abc', ['ab 4-2', 'bc 4-1', 'ca 4-3']))).toBe('b a c');
});

test('rally points decide where the games are level, and only the matches among those level count', () => {
  const results = [sheet('ab', 9, 9, 9), sheet('bc', 9, 9, 9), sheet('ca', 1, 1, 1), 'ad 3-0', 'bd 3-1', 'cd 3-2'];
  // Each has 3/3 in games. In points c has 60/36, b 60/60 and a 36/60.
  expect(order(league(tableTennis(), 'abcd', results))).toBe('c b a d');
});

test('once any step separates anybody, those still level start again', () => {
  // Five beat each other in a circle. In games a has 8/6 and e 6/8, while b, c and d all have 6/6.
  const results = ['ab 3-0', 'ac 3-0', 'bc 3-0', 'bd 3-0', 'cd 3-0', 'ce 3-0', 'de 3-0', 'da 3-0', 'ea 3-2', 'eb 3-0'];
  const group = league(tableTennis(), 'edcba', results);
  expect(explainTiebreak(group, 'c', 'ITTF').steps.slice(2)).toEqual([
    'Games won and lost among them: a 8/6; d 6/6; c 6/6; b 6/6; e 6/8',
    'Tied: d; c; b',
    'Match points among them: b 4; c 3; d 2',
    'Placed above 2 of the 5 who were tied',
  ]);
  expect(order(group)).toBe('a b c d e');
});

test('without rallies, those level on games stay level until lots are drawn', () => {
  const group = league(tableTennis(), 'abc', ['ab 3-1', 'bc 3-1', 'ca 3-1']);
  expect(order(group)).toBe('a=b=c');
  expect(explainTiebreak(group, 'a', 'ITTF').text).toContain('until every match among them has its rallies');
  group.drawLots();
  expect(order(group)).not.toContain('=');
});

test('a walkover counts 11-0 in each game needed, or as nothing', () => {
  // b and c each gave a walkover, and a retired against c at one game all.
  const results = [
    walkover('ab'),
    walkover('bc'),
    {
      ...walkover('ca'),
      rallies: [
        [5, 11],
        [11, 3],
        [11, 0],
        [11, 0],
      ],
    },
  ];
  // Games: a 4/3, b 3/3, c 3/4. Without the walkovers' games: a 1/3, b none, c 3/1.
  expect(order(league(tableTennis(), 'abc', results))).toBe('a b c');
  expect(order(league(tableTennis({ walkoverScores: false }), 'abc', results))).toBe('c b a');
});

test('teams go by individual matches, then games', () => {
  const singles = (...games) => (({ result, rallies }) => ({ result, rallies }))(sheet('xy', ...games));
  const tie = ([white, black], last) => ({ white, black, boards: [singles(5, 5, 5), singles(-5, -5, -5), last] });
  const results = [tie('ab', singles(5, -5, -5, 5, 5)), tie('bc', singles(5, 5, 5)), tie('ca', singles(5, -5, 5, 5))];
  // Each has 3/3 in matches. In games a has 10/11, b 11/9, c 9/10.
  const group = league(tableTennis({ teams: true }), 'abc', results);
  expect(order(group)).toBe('b a c');
  expect(order(reopened(group))).toBe('b a c');
});

test('rallies give the score, from whichever side they are entered', () => {
  const group = reopened(league(tableTennis(), 'ab', [sheet('ba', 7, -10, 3, 9)]));
  expect(group.boards(1)[0].game).toMatchObject({
    white: 'a',
    result: 0,
    scored: { white: 1, black: 3 },
    rallies: [
      [7, 11],
      [12, 10],
      [3, 11],
      [9, 11],
    ],
  });
});

test('a game to 21 is one game', () => {
  const group = league(tableTennis(), 'ab', [{ white: 'a', black: 'b', result: 1, rallies: [[21, 15]] }]);
  expect(group.boards(1)[0].game.scored).toEqual({ white: 1, black: 0 });
});

test.each([
  [{ result: 0.5, scored: { white: 2, black: 2 } }, 'cannot end level'],
  [{ result: 1, scored: { white: 2, black: 2 } }, 'cannot end level'],
  [{ result: 1 }, 'needs its score'],
  [{ result: 1, scored: { white: 21, black: 15 } }, 'at most 3'],
  [{ result: 1, scored: { white: 4, black: 0 } }, 'at most 3'],
  [{ result: 1, rallies: [[11, 10]] }, 'cannot end 11-10'],
  [{ result: 1, rallies: [[5, 3]] }, 'cannot end 5-3'],
  [{ result: 1, rallies: [[15, 3]] }, 'cannot end 15-3'],
  [{ result: 0, rallies: [[11, 5]] }, 'must win'],
  [{ result: 1, rallies: [[11, 11]] }, 'rallies'],
  [{ result: 1, rallies: [11, 5] }, 'rallies'],
  [{ result: 1, rallies: [[11, 5]], scored: { white: 3, black: 0 } }, 'does not agree with the points of the games'],
])('%j is refused', (result, message) => {
  expect(() => league(tableTennis(), 'ab', [{ white: 'a', black: 'b', ...result }])).toThrow(
    refusal('invalid-result', message),
  );
});
