import { describe, expect, it } from 'vitest';
import { football } from '../../../src/games/index.js';
import { Tournament } from '../../../src/index.js';
import { bracketOf, createDoubleElimination, createKnockout, matchesOf } from '../../../src/pairing/index.js';
import { toPGN } from '../../../src/pgn/index.js';
import { fromTRF, toTRF } from '../../../src/trf/index.js';
import { BOTH_FORFEIT, cupOf, matchOf, places, refusal, reopened } from './cups.js';

const cupWith = (size, options = {}) =>
  cupOf(createKnockout({ legs: 2, ...options }), size, { scoring: football().scoring, sport: 'football' });

/** `leg('2-1', 3, 0)`: seed 2, at home, beats seed 1 by 3-0. */
function leg(pair, home, away, more = {}) {
  const [white, black] = pair.split('-');
  return { white, black, scored: { white: home, black: away }, result: (Math.sign(home - away) + 1) / 2, ...more };
}

function play(cup, ...legs) {
  for (const game of legs) cup.recordResult(game);
  return cup;
}

const pens = (white, black) => ({ shootout: { white, black } });
const verdict = (cup, id = 'W1.1b') => [matchOf(reopened(cup), id).winner, matchOf(cup, id).decidedBy];

describe('a tie over two legs', () => {
  it('has two matches, the second at the better seed and after the first', () => {
    const cup = cupWith(4, { byRound: { final: { legs: 1 } }, thirdPlace: true });
    expect(bracketOf(cup).map(({ id, round, state, white }) => [id, round, state, white].join(' '))).toEqual([
      'W1.1a 1 ready 4',
      'W1.2a 1 ready 3',
      'W1.1b 2 waiting 1',
      'W1.2b 2 waiting 2',
      'W2.1 3 waiting ',
      'T1.1 3 waiting ',
    ]);
    const [first, , second, , final] = matchesOf(cup);
    expect(second).toMatchObject({ leg: 2, state: 'waiting', follows: [first.id] });
    expect(second.sides.map(({ player }) => player)).toEqual(['1', '4']);
    expect(final.sides[0]).toEqual({ from: second.id, takes: 'winner' });
    expect(() => cup.run({ type: 'recordResult', match: second.id, score: [1, 0] })).toThrow(/waits/);

    cup.run({ type: 'schedule', match: second.id, place: 'North Park', start: '2027-03-13T15:00:00Z' });
    cup.run({ type: 'recordResult', match: first.id, score: [3, 0] });
    expect(places(cup)).toEqual([1, 1, 1, 1]);
    cup.run({ type: 'recordResult', match: second.id, score: [2, 0] });
    expect(matchesOf(cup)[2]).toMatchObject({ id: second.id, place: 'North Park', score: [2, 0] });
    expect(matchOf(cup, 'W1.1b')).toMatchObject({ winner: '4', sides: [{ aggregate: 2 }, { aggregate: 3 }] });
  });

  it.each([
    [false, [2, 2], [1, 0], '1', 'aggregate'],
    [false, [3, 0], [2, 0], '2', 'aggregate'],
    [true, [1, 1], [0, 0], '1', 'away-goals'],
    [true, [1, 0], [2, 1], '2', 'away-goals'],
    [true, [0, 1], [2, 2], '1', 'aggregate'],
  ])('with away goals %s, %j and %j go to seed %s on %s', (awayGoals, first, second, winner, by) => {
    const cup = play(cupWith(2, { awayGoals }), leg('2-1', ...first), leg('1-2', ...second));
    expect(verdict(cup)).toEqual([winner, by]);
    expect(cup.standings()[0].player).toBe(winner);
  });

  it('needs a shoot-out when it is level, which the loser of the second leg may win', () => {
    const cup = play(cupWith(2), leg('2-1', 1, 0));
    expect(() => play(cup, leg('1-2', 2, 1))).toThrow(refusal('invalid-result', 'level, at 2-2 on aggregate'));
    expect(() => play(cup, leg('1-2', 3, 1, pens(3, 4)))).toThrow(refusal('invalid-result', 'decided on aggregate'));
    expect(() => play(cup, leg('1-2', 1, 1, { result: 1 }))).toThrow(refusal('invalid-result', 'is a draw'));
    cup.run({ type: 'recordResult', match: matchesOf(cup)[1].id, score: [2, 1], shootout: [3, 4] });
    expect(verdict(cup)).toEqual(['2', 'play-off']);
    expect(places(cup)).toEqual([2, 1]);
  });

  it('takes the winner of a level second leg from its result, and has no shoot-out elsewhere', () => {
    const cup = cupWith(2);
    expect(() => play(cup, leg('2-1', 1, 1, { result: 1, ...pens(5, 4) }))).toThrow(/first leg/);
    expect(places(play(cup, leg('2-1', 1, 1), leg('1-2', 0, 0, { result: 0 })))).toEqual([2, 1]);
    const single = cupWith(2, { byRound: { final: { legs: 1 } } });
    expect(() => play(single, leg('1-2', 2, 1, pens(3, 4)))).toThrow(refusal('invalid-result', 'level'));
  });

  it('never takes a first leg that is sent again for the second', () => {
    const cup = play(cupWith(2), leg('2-1', 2, 0));
    for (const again of [leg('2-1', 2, 0), leg('2-1', 3, 0), leg('1-2', 0, 2)]) {
      expect(() => play(cup, again)).toThrow(refusal('ambiguous-round'));
    }
    const { revision } = play(cup, leg('1-2', 1, 0));
    expect(play(cup, leg('2-1', 2, 0)).revision).toBe(revision);
  });

  it('is lost with a leg that is forfeited, unless a score is awarded', () => {
    const forfeit = { white: '2', black: '1', result: 1, kind: 'forfeit-win' };
    const over = play(cupWith(2), forfeit);
    expect([over.isComplete, matchOf(over, 'W1.1b').state, ...verdict(over)]).toEqual([
      true,
      'not-needed',
      '2',
      'forfeit',
    ]);
    expect(places(over)).toEqual([2, 1]);
    const awarded = play(cupWith(2), leg('2-1', 3, 0, { kind: 'forfeit-win' }), leg('1-2', 4, 0));
    expect(places(awarded)).toEqual([1, 2]);
    const both = play(cupWith(4), leg('4-1', 0, 5), { white: '1', black: '4', ...BOTH_FORFEIT });
    expect(places(both)).toEqual([3, 1, 1, 3]);
  });

  it('is lost by a side that withdraws, however far ahead', () => {
    const cup = play(cupWith(4, { thirdPlace: true }), leg('4-1', 0, 5));
    cup.withdraw('1');
    expect(verdict(cup)).toEqual(['4', 'forfeit']);
    cup.rejoin('1');
    cup.clearResult(2, '1', '4');
    expect(verdict(play(cup, leg('1-4', 0, 1)))).toEqual(['1', 'aggregate']);
  });

  it('follows a correction of the first leg, or refuses it', () => {
    const cup = play(cupWith(3), leg('3-2', 1, 0), leg('2-3', 2, 0));
    cup.pairRound();
    expect(() => cup.updateResult(1, leg('3-2', 2, 0))).toThrow(refusal('invalid-result', 'level'));
    expect(() => cup.clearResult(1, '3', '2')).toThrow(refusal('result-exists', 'round 2'));
    cup.updateResult(1, leg('3-2', 3, 0));
    expect(cup.boards(3)).toMatchObject([{ white: '3', black: '1' }]);
    play(cup, leg('3-1', 0, 0));
    expect(() => cup.updateResult(1, leg('3-2', 1, 0))).toThrow(refusal('result-exists', 'round 3'));
  });

  it('keeps a shoot-out that an awarded first leg has made needless', () => {
    const cup = play(cupWith(2), leg('2-1', 1, 0), leg('1-2', 1, 0, pens(2, 4)));
    cup.updateResult(1, leg('2-1', 0, 3, { kind: 'forfeit-loss' }));
    expect(verdict(cup)).toEqual(['1', 'aggregate']);
    expect(places(cup)).toEqual([1, 2]);
  });

  it('moves the second leg when the first was played at the other ground', () => {
    const cup = play(cupWith(2, { awayGoals: true }), leg('2-1', 1, 1));
    cup.pairRound();
    cup.reverseColors(1, '2', '1');
    expect(cup.boards(2)).toMatchObject([{ white: '2', black: '1' }]);
    expect(verdict(play(cup, leg('2-1', 0, 0)))).toEqual(['2', 'away-goals']);
  });

  it('adds up results where there are no scores, and is then rated game by game', () => {
    const cup = play(cupOf(createKnockout({ legs: 2 }), 2), { white: '2', black: '1', result: 0.5 });
    expect(() => play(cup, leg('1-2', 2, 0))).toThrow(/only one of them/);
    play(cup, { white: '1', black: '2', result: 0 });
    expect(places(cup)).toEqual([2, 1]);
    expect(fromTRF(toTRF(cup)).games.flat()).toMatchObject([
      { white: '2', result: 0.5 },
      { white: '1', result: 0 },
    ]);
    expect(toPGN(cup).match(/Result "[^"]+"/g)).toEqual(['Result "1/2-1/2"', 'Result "0-1"']);
  });

  it('adds up the boards of team matches', () => {
    const players = ['1', '2'].map((id) => ({ id }));
    const cup = new Tournament({
      pairingSystem: createKnockout({ legs: 2 }),
      players,
      scoring: { match: { games: 2 } },
    });
    for (const [white, black] of ['21', '12']) {
      cup.pairRound();
      cup.recordBoard({ white, black, board: 1, result: 1 });
      cup.recordBoard({ white, black, board: 2, result: 0.5 });
    }
    expect(reopened(cup).isComplete).toBe(false);
    cup.recordResult({ white: '1', black: '2', boards: [{ result: 1 }, { result: 0.5 }], ...pens(0, 1) });
    expect(places(cup)).toEqual([2, 1]);
  });

  it.each([
    [{ legs: 3 }, 'legs'],
    [{ awayGoals: true }, 'legs: 2'],
    [{ legs: 2, byRound: { final: { bestOf: 3 } } }, 'one or the other'],
    [{ places: 'all', thirdPlace: false }, 'third place cannot be turned off'],
    [{ byRound: { places: { legs: 2 } } }, 'places'],
  ])('refuses the options %j', (options, message) => {
    expect(() => createKnockout(options)).toThrow(refusal('invalid-argument', message));
  });

  it('is not for double elimination', () => {
    expect(() => createDoubleElimination({ legs: 2 })).toThrow(refusal('invalid-argument', 'legs'));
  });
});
