import { describe, expect, it } from 'vitest';
import {
  bracketOf,
  createDoubleElimination,
  createKnockout,
  doubleElimination,
  dutch,
  knockout,
} from '../../../src/pairing/index.js';
import { seeded } from '../../support/simulate.js';
import { BOTH_FORFEIT, cupOf, matchOf, places, playable, played, playOut, refusal, reopened, win } from './cups.js';

describe('single elimination', () => {
  it('seeds the best apart, and gives places with gaps', () => {
    const cup = playOut(cupOf(knockout, 16));
    expect(played(cup)).toEqual({
      'Round 1': '1-16 8-9 4-13 5-12 2-15 7-10 3-14 6-11',
      'Quarter-finals': '1-8 4-5 2-7 3-6',
      'Semi-finals': '1-4 2-3',
      Final: '1-2',
    });
    expect(places(cup)).toEqual([1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9, 9, 9, 9, 9, 9]);
    expect([cup.format, cup.rounds, cup.currentRound]).toEqual(['knockout', 4, 4]);
    expect(() => cup.pairRound()).toThrow(refusal('no-rounds-left'));
    expect(cup.standings([], { round: 1 }).map(({ rank }) => rank)).toEqual([...Array(8).fill(1), ...Array(8).fill(9)]);
  });

  it('lists every match, byes too, with where its sides come from', () => {
    const cup = cupOf(knockout, 3);
    const seed = (number) => ({ from: { type: 'seed', seed: number }, player: String(number), seed: number });
    const common = { bracket: 'winners', games: [] };
    const first = { ...common, bracketRound: 1, name: 'Semi-finals', winnerTo: 'W2.1' };
    const empty = { from: { type: 'empty' }, empty: true };
    expect(bracketOf(cup)).toStrictEqual([
      { ...first, id: 'W1.1', position: 1, state: 'bye', sides: [seed(1), empty], winner: '1' },
      {
        ...first,
        id: 'W1.2',
        position: 2,
        number: 1,
        round: 1,
        board: 1,
        state: 'ready',
        sides: [seed(2), seed(3)],
        white: '2',
      },
      {
        ...common,
        id: 'W2.1',
        bracketRound: 2,
        position: 1,
        name: 'Final',
        number: 2,
        round: 2,
        board: 1,
        state: 'waiting',
        sides: [
          { from: { type: 'winner', match: 'W1.1' }, player: '1', seed: 1 },
          { from: { type: 'winner', match: 'W1.2' } },
        ],
      },
    ]);
    expect(() => bracketOf(cupOf(dutch, 4))).toThrow(refusal('not-allowed', 'no bracket'));
  });

  it('plays for third place, which a lone loser takes without playing', () => {
    const system = createKnockout({ thirdPlace: true });
    const cup = win(cupOf(system, 4), '1-4 2-3 2-1');
    expect([cup.isComplete, places(cup)]).toEqual([false, [2, 1, 3, 3]]);
    expect(places(win(cup, '4-3'))).toEqual([2, 1, 4, 3]);
    expect(places(playOut(cupOf(system, 3)))).toEqual([1, 2, 3]);
    expect(places(playOut(cupOf(system, 2)))).toEqual([1, 2]);
  });

  it('reseeds once a round is over', () => {
    const cup = win(cupOf(createKnockout({ reseed: true }), 8), '1-8 4-5 7-2');
    expect(playable(cup)).toBe('3-6');
    expect(playable(win(cup, '3-6'))).toBe('1-7 3-4');
    expect(places(win(cup, '4-3 7-1 7-4'))).toEqual([3, 5, 3, 2, 5, 5, 1, 5]);
  });

  it('lets top seeds enter at a later round', () => {
    expect(played(playOut(cupOf(createKnockout({ byes: [2, 2, 1, 1] }), 8)))).toEqual({
      'Round 1': '5-8 6-7',
      'Quarter-finals': '4-5 3-6',
      'Semi-finals': '1-4 2-3',
      Final: '1-2',
    });
    const stepladder = playOut(cupOf(createKnockout({ byes: [3, 2, 1], reseed: true }), 5));
    expect(Object.values(played(stepladder))).toEqual(['4-5', '3-4', '2-3', '1-2']);
    expect(places(stepladder)).toEqual([1, 2, 3, 4, 5]);
    expect(cupOf(createKnockout({ byes: [4, 4] }), 2).rounds).toBe(1);
  });

  it('alternates the colours, or gives the better seed the home side', () => {
    const colors = (cup) => bracketOf(playOut(cup)).map(({ game }) => `${game.white}-${game.black}`);
    expect(colors(cupOf(knockout, 8))).toEqual(['1-8', '5-4', '2-7', '6-3', '4-1', '3-2', '1-2']);
    expect(colors(cupOf(knockout, 4, { initialColor: 'black' }))).toEqual(['4-1', '2-3', '1-2']);
    expect(colors(cupOf(createKnockout({ colors: 'better-seed' }), 4))).toEqual(['1-4', '2-3', '1-2']);
  });
});

describe('double elimination', () => {
  it('drops the losers in, and places by the second loss', () => {
    const cup = playOut(cupOf(doubleElimination, 8));
    expect(played(cup)).toEqual({
      "Winners' quarter-finals": '1-8 4-5 2-7 3-6',
      "Winners' semi-finals": '1-4 2-3',
      "Winners' final": '1-2',
      "Losers' round 1": '5-8 6-7',
      "Losers' round 2": '3-5 4-6',
      "Losers' round 3": '3-4',
      "Losers' final": '2-3',
      'Grand final': '1-2',
    });
    expect(places(cup)).toEqual([1, 2, 3, 4, 5, 5, 7, 7]);
  });

  it('has the reset only when it is needed', () => {
    const paired = (cup) => (cup.pairRound(), cup);
    const start = () => paired(win(cupOf(doubleElimination, 2), '1-2'));
    expect([matchOf(start(), 'F2.1').state, start().rounds]).toEqual(['if-needed', 3]);
    const settled = start();
    settled.recordResult({ white: '1', black: '2', result: 1, round: 2 });
    expect([matchOf(settled, 'F2.1').state, settled.isComplete, settled.rounds]).toEqual(['not-needed', true, 2]);
    const level = win(start(), '2-1');
    expect([matchOf(level, 'F2.1').state, level.isComplete, places(level)]).toEqual(['ready', false, [1, 1]]);
    paired(level).recordResult({ white: '2', black: '1', result: 1, round: 3 });
    expect(places(level)).toEqual([2, 1]);

    const without = win(cupOf(createDoubleElimination({ reset: false }), 2), '1-2');
    without.pairRound();
    expect([places(win(without, '2-1')), without.isComplete]).toEqual([[2, 1], true]);
  });

  it('takes a drop-in order by name or in full', () => {
    const landing = (dropIn, round) =>
      bracketOf(cupOf(createDoubleElimination({ dropIn }), 32))
        .filter(({ bracket, bracketRound }) => bracket === 'losers' && bracketRound === round)
        .map(({ sides }) => sides[0].from.match.split('.')[1])
        .join('');
    const named = ['straight', 'reverse', 'reverse-halves', 'swap-halves', 'flip-pairs'];
    expect(named.map((order) => landing([order], 2))).toEqual([
      '12345678',
      '87654321',
      '43218765',
      '56781234',
      '21436587',
    ]);
    expect([landing('cycle', 4), landing('alternate', 4)]).toEqual(['2143', '1234']);
    expect(landing(['reverse', [3, 1, 4, 2], 'straight'], 4)).toBe('3142');
    expect(() => landing([[2, 1]], 2)).toThrow(refusal('invalid-argument', 'must list 8 matches'));
  });

  it('has hardly any rematch in the cycle order', () => {
    const rematches = (dropIn) => {
      const random = seeded(3);
      const cup = playOut(cupOf(createDoubleElimination({ dropIn }), 256), () => random() < 0.5);
      const rounds = Object.entries(played(cup)).filter(([name]) => !name.startsWith('Grand'));
      const pairs = rounds.flatMap(([, list]) => list.split(' '));
      return pairs.length - new Set(pairs).size;
    };
    expect(rematches('cycle')).toBeLessThan(4);
    expect(rematches(['straight'])).toBeGreaterThan(35);
  });

  it("starts the lowest seeds in the losers' bracket", () => {
    const cup = playOut(cupOf(createDoubleElimination({ startInLosers: 4 }), 8));
    expect(played(cup)).toMatchObject({
      "Winners' semi-finals": '1-4 2-3',
      "Losers' round 1": '5-8 6-7',
      "Losers' round 2": '3-5 4-6',
    });
    expect(places(cup)).toEqual([1, 2, 3, 4, 5, 5, 7, 7]);
    expect(() => cupOf(createDoubleElimination({ startInLosers: 4 }), 4).pairRound()).toThrow(
      refusal('too-few-players'),
    );
  });

  it('sends an empty slot on after a double forfeit, in both brackets', () => {
    const cup = cupOf(doubleElimination, 4);
    cup.recordResult({ white: '1', black: '4', ...BOTH_FORFEIT });
    expect(playable(win(cup, '2-3'))).toBe('2-3');
    expect(matchOf(cup, 'F1.1').state).toBe('ready');
    expect(places(playOut(cup))).toEqual([3, 1, 2, 3]);
  });
});

describe('options', () => {
  it('are saved, without the defaults', () => {
    expect(cupOf(createKnockout({ thirdPlace: false }), 4).toJSON().system).toEqual({ id: 'knockout', options: {} });
    const options = { reset: false, dropIn: ['reverse'], bestOf: 3, byRound: { 'grand-final': { bestOf: 5 } } };
    const cup = win(cupOf(createDoubleElimination(options), 6), '4-5');
    expect(cup.toJSON().system).toEqual({ id: 'double-elimination', options });
    expect(bracketOf(reopened(cup))).toEqual(bracketOf(cup));
  });

  it.each([
    [{ thirdplace: true }, '"thirdplace"'],
    [{ reset: true }, '"reset"'],
    [{ bestOf: 0 }, 'bestOf'],
    [{ bestOf: 3, ladder: [{ games: 2 }] }, 'not both'],
    [{ ladder: [] }, 'at least one'],
    [{ ladder: [{ games: 1, armageddon: true }, { games: 2 }] }, 'Put it last'],
    [{ byRound: { finals: { bestOf: 3 } } }, '"finals"'],
    [{ byRound: { final: 5 } }, 'an object'],
    [{ byes: [1, 2] }, 'better one'],
    [{ byes: [15, 15, 15] }, 'slots'],
  ])('refuses %j', (options, message) => {
    expect(() => createKnockout(options)).toThrow(message);
  });
});
