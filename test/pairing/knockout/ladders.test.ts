import { describe, expect, it } from 'vitest';
import {
  bracketOf,
  createDoubleElimination,
  createKnockout,
  knockout,
  knockoutGames,
  worldCupLadder,
} from '../../../src/pairing/index.js';
import { cupOf, matchOf, places, playable, refusal, reopened, win } from './cups.js';

/** Records the next games of a match, with the results for `white`. */
function games(cup, results, white = '1', black = '2') {
  const match = bracketOf(cup).find(({ next }) => next && [next.white, next.black].includes(white));
  results.forEach((given, index) => {
    const game = typeof given === 'number' ? { result: given } : given;
    cup.recordBoard({ white, black, board: match.next.board + index, ...game });
  });
  return cup;
}

const duel = (options) => cupOf(createKnockout(options), 2);
const draws = (count) => Array(count).fill(0.5);

describe('best of n', () => {
  it('ends as soon as the lead exceeds the games left', () => {
    expect(games(duel({ bestOf: 5 }), [1, 1, 0.5]).isComplete).toBe(false);
    const cup = games(duel({ bestOf: 5 }), [1, 1, 0.5, 0.5]);
    expect(matchOf(cup, 'W1.1')).toMatchObject({ winner: '1', sides: [{ score: 3 }, { score: 1 }] });
    expect(() => cup.recordBoard({ white: '1', black: '2', board: 5, result: 0 })).toThrow('decided');
  });

  it('goes to sudden death when it ends level', () => {
    const cup = games(duel({ bestOf: 2 }), [1, 0, 0.5]);
    expect(matchOf(cup, 'W1.1').next).toEqual({ board: 4, white: '2', black: '1', stage: 0, name: 'Sudden death' });
    expect(places(games(reopened(cup), [0]))).toEqual([2, 1]);
  });

  it('varies by round', () => {
    const byRound = { losers: { bestOf: 1 }, 'losers-final': { bestOf: 5 }, 'grand-final': { bestOf: 7 } };
    const cup = cupOf(createDoubleElimination({ bestOf: 3, byRound }), 4);
    while (!cup.isComplete) {
      const { white, black, board } = bracketOf(cup).find(({ next }) => next).next;
      cup.recordBoard({ white, black, board, result: Number(white < black) });
    }
    expect(bracketOf(cup).map((match) => match.games.length)).toEqual([2, 2, 2, 1, 3, 4, 0]);
  });

  it('takes a whole match, but only one that is over', () => {
    const whole = (...results) => {
      const cup = duel({ bestOf: 3 });
      cup.recordResult({ white: '2', black: '1', boards: results.map((result) => ({ result })) });
      return cup;
    };
    expect(places(whole(1, 0, 1))).toEqual([2, 1]);
    expect(() => whole(1)).toThrow(refusal('invalid-result', 'not decided'));
    expect(() => whole(1, 1, 0)).toThrow(refusal('invalid-result', 'decided by game 2'));
    expect(places(win(duel({ bestOf: 3 }), '2-1'))).toEqual([2, 1]);
  });

  it('takes the games in order', () => {
    expect(() => duel({ bestOf: 3 }).recordBoard({ white: '1', black: '2', board: 2, result: 1 })).toThrow('game 1');
  });

  it('opens a match again when a game is corrected, unless a later one has begun', () => {
    const cup = win(games(cupOf(createKnockout({ bestOf: 3 }), 4), [1, 1], '1', '4'), '2-3');
    const correction = { white: '1', black: '4', board: 2, result: 0, round: 1 };
    expect(() => games(cup.clone(), [1]).updateBoard(correction)).toThrow(refusal('result-exists'));
    cup.pairRound();
    cup.updateBoard(correction);
    expect(playable(cup)).toBe('1-4');
    expect(playable(games(cup, [0], '1', '4'))).toBe('2-4');
  });

  it('keeps the games of a player who leaves while ahead', () => {
    const cup = games(duel({ bestOf: 3 }), [1]);
    cup.withdraw('1');
    expect(matchOf(cup, 'W1.1')).toMatchObject({
      winner: '2',
      games: [{ result: 1 }, { kind: 'forfeit-win' }, { kind: 'forfeit-loss' }],
    });
  });
});

describe('ladders', () => {
  it('starts each stage from 0-0, and alternates the colours from any that is given', () => {
    const cup = games(duel({ ladder: worldCupLadder(2023) }), [1, 0, { result: 0.5, color: 'black' }, 0.5, 0, 0.5]);
    expect(matchOf(cup, 'W1.1').games.map(({ white, result, name }) => [white, result, name])).toEqual([
      ['1', 1, 'Classical'],
      ['2', 1, 'Classical'],
      ['2', 0.5, 'Rapid 25+10'],
      ['1', 0.5, 'Rapid 25+10'],
      ['2', 1, 'Rapid 10+10'],
      ['1', 0.5, 'Rapid 10+10'],
    ]);
    expect(places(cup)).toEqual([2, 1]);
  });

  it('repeats the last stage', () => {
    const cup = games(duel({ ladder: [{ games: 1 }, { games: 2, repeat: true }] }), [0.5, 1, 0, 1]);
    expect(cup.isComplete).toBe(false);
    expect(places(games(cup, [0.5]))).toEqual([1, 2]);
    expect(matchOf(games(duel({ ladder: worldCupLadder(2023) }), draws(11)), 'W1.1').next.name).toBe('Blitz 3+2');
  });

  it.each([
    ['white', [2, 1]],
    ['black', [1, 2]],
  ])('gives a drawn Armageddon to Black, where seed 1 had %s', (color, expected) => {
    const cup = games(duel({ ladder: worldCupLadder(2025) }), draws(10));
    expect(() => games(cup, [0.5])).toThrow(refusal('invalid-result', 'color'));
    expect(places(reopened(games(cup, [{ result: 0.5, color }])))).toEqual(expected);
  });

  it('takes a drawn Armageddon in a whole match', () => {
    const cup = duel({ ladder: [{ games: 1 }, { games: 1, armageddon: true }] });
    cup.recordResult({ white: '2', black: '1', boards: [{ result: 0.5 }, { result: 0.5, color: 'black' }] });
    expect(places(cup)).toEqual([2, 1]);
  });
});

describe('teams', () => {
  it('needs a winner for a match that ends level', () => {
    const cup = cupOf(knockout, 2, { scoring: { match: { games: 2 } } });
    const boards = [{ result: 1 }, { result: 0 }];
    expect(() => cup.recordResult({ white: '1', black: '2', boards })).toThrow(refusal('invalid-result', 'draw'));
    boards.forEach((game, index) => cup.recordBoard({ white: '1', black: '2', board: index + 1, ...game }));
    expect(cup.isComplete).toBe(false);
    cup.recordResult({ white: '1', black: '2', result: 0, boards });
    expect(places(cup)).toEqual([2, 1]);
    expect(knockoutGames(cup).games).toEqual(cup.games);
  });
});

describe('knockoutGames', () => {
  const brief = (event) =>
    event.games.map((round) => round.map((it) => `${it.white}-${it.black} ${it.result}`).join(', '));

  it('makes a round of each game, for one rating list', () => {
    const cup = cupOf(createKnockout({ ladder: worldCupLadder(2015) }), 4);
    games(cup, [1, 0.5], '1', '4');
    games(cup, [...draws(8), 1], '3', '2');
    games(cup, [1, 0, 1, 1], '1', '3');
    expect(brief(knockoutGames(cup))).toEqual(['1-4 1, 3-2 0.5', '4-1 0.5, 2-3 0.5', '3-1 0', '1-3 0']);
    expect(brief(knockoutGames(cup, { speed: 'rapid' }))).toHaveLength(6);
    expect(brief(knockoutGames(cup, { speed: 'blitz' }))).toEqual(['3-2 0.5', '2-3 0.5']);
  });

  it('refuses a match that was entered without its games, and a speed that no stage has', () => {
    const twoLegs = cupOf(knockout, 2, { scoring: { match: { between: 'players', games: 2 } } });
    for (const cup of [
      duel({ bestOf: 3 }),
      duel({ ladder: [{ games: 1 }, { games: 1, armageddon: true }] }),
      twoLegs,
    ]) {
      expect(() => knockoutGames(win(cup, '1-2'))).toThrow(refusal('unsupported', 'without its games'));
    }
    expect(() => knockoutGames(win(duel(), '1-2'), { speed: 'blitz' })).toThrow(refusal('invalid-argument', 'blitz'));
  });

  it('rates a drawn game as a draw, whoever went on', () => {
    const cup = cupOf(knockout, 4);
    cup.recordResult({ white: '1', black: '4', result: 1, scored: { white: 0.5, black: 0.5 } });
    cup.recordResult({ white: '3', black: '2', result: 1, scored: { white: 2, black: 1 } });
    expect(knockoutGames(cup).games.flat()).toEqual([
      { white: '1', black: '4', result: 0.5 },
      { white: '3', black: '2', result: 1, unrated: true },
    ]);
  });

  it('gives the result for rating, and a substitute only their own games', () => {
    const cup = win(cupOf(knockout, 4), '1-4 2-3');
    cup.updateResult(1, { white: '4', black: '1', result: 1 }, { ratingOnly: true });
    cup.replacePlayer('2', { id: '9' });
    expect(brief(knockoutGames(win(cup, '9-1')))).toEqual(['1-4 0, 3-2 0', '9-1 1']);
  });
});

it('clears the games of a match from the last, and lets the match end sooner afterwards', () => {
  const cup = games(duel({ ladder: worldCupLadder(2025) }), [1, 0, 1, 1]);
  const clear = (board) => cup.updateBoard({ white: '1', black: '2', round: 1, board, result: null });
  expect(() => clear(2)).toThrow('Clear those first');
  [4, 3, 2].forEach(clear);
  expect(cup.isComplete).toBe(false);
  expect(matchOf(games(cup, [0.5]), 'W1.1')).toMatchObject({ winner: '1', sides: [{ score: 1.5 }, { score: 0.5 }] });
});
