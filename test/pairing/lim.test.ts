// The examples are FIDE's, as a summary of C.04.4.3 reports them.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createLim, lim } from 'wallchart/pairing';
import { fromTRF } from 'wallchart/trf';
import { asText, refusal } from '../support/simulate.js';
import { describeHandling } from './swiss/contract.js';
import { between, boards, bye, numbers, on, opponents } from './swiss/position.js';

describe('the examples of C.04.4.3', () => {
  it.each([
    { met: [], pairs: '1-4 2-5 3-6' },
    { met: [4], pairs: '1-5 2-4 3-6' },
    { met: [4, 5], pairs: '1-6 2-4 3-5' },
    { met: [4, 5, 6], pairs: '1-3 2-5 4-6' },
    { met: [4, 5, 6, 3], pairs: '1-2 3-5 4-6' },
  ])('4.2: $pairs if 1 has met $met', ({ met, pairs }) => {
    expect(opponents(lim, { size: 6, apart: between([1], met) })).toBe(pairs);
  });

  it.each([
    { met: [], pairs: '1-6 2-4 3-5' },
    { met: [4], pairs: '1-6 2-5 3-4' },
    { met: [4, 5], pairs: '1-6 2-3 4-5' },
    { met: [4, 5, 3], pairs: '1-3 2-6 4-5' },
    { met: [4, 5, 3, 6], pairs: '1-2 3-5 4-6' },
  ])('4.3: $pairs if 1 has met 4 and 5, and 2 has met $met', ({ met, pairs }) => {
    expect(opponents(lim, { size: 6, apart: `1-4 1-5 ${between([2], met)}` })).toBe(pairs);
  });

  const onlySixIsLeft = between([1, 2], numbers(1, 5));

  it('4.4.2: where 1 and 2 can meet only 6, floats 2 with the lowest of the others', () => {
    expect(opponents(lim, { size: 8, points: on(1, numbers(1, 6)), apart: onlySixIsLeft })).toBe('1-6 2-7 3-4 5-8');
  });

  it('4.4.1: in an odd group, floats 2 in place of the player who would have made it even', () => {
    const setting = { size: 8, points: on(1, numbers(1, 7)), apart: `${onlySixIsLeft} 1-7 2-7` };
    expect(opponents(lim, setting)).toBe('1-6 2-8 3-5 4-7');
  });

  it('7.1 and 7.2: pairs forty in round 1 by the colour drawn, and gives a forty-first the bye', () => {
    expect(boards(lim, { size: 40 })).toMatch(/^1-21 22-2 3-23 24-4 .* 19-39 40-20$/);
    expect(boards(lim, { size: 40, initialColor: 'black' })).toMatch(/^21-1 2-22 23-3 4-24 .* 39-19 20-40$/);
    expect(bye(lim, { size: 41 })).toBe(41);
  });

  it('8.3: in round 2 pairs the winners downward, the losers upward, and the drawn games last', () => {
    // The last winner floats down and the first loser up. They choose in that order, from the top of the median group.
    const played = ['1+8 2+9 3+10 4H 5H 6H 7H'];
    expect(opponents(lim, { size: 10, played })).toBe('1-2 3-4 5-8 6-7 9-10');
  });
});

describe('the rules of C.04.4.3', () => {
  const top = (size) => on(1, numbers(1, size));

  it('2.6: takes a pair of the side that sent fewer floaters into a blocked median group', () => {
    const setting = { size: 6, played: ['1F 2F 3F 4H'], apart: '1-4 2-4 3-4' };
    expect(opponents(lim, setting)).toBe('1-2 3-6 4-5');
  });

  describe('3.2.2 and 3.2.3', () => {
    const setting = { colors: ['B', 'W', 'B', 'B', 'W', 'W'], points: top(5), ratings: { 4: 2101 } };

    it('floats a player due the colour that most are due', () => {
      expect(opponents(lim, setting)).toContain('4-6');
    });

    it('does so in a Maxi-tournament only within 100 points of the lowest player', () => {
      const ratings = (rating) => on(rating, [1, 3, 4]);
      expect(opponents(createLim({ maxi: true }), { ...setting, ratings: ratings(2100) })).toContain('4-6');
      expect(opponents(createLim({ maxi: true }), { ...setting, ratings: ratings(2101) })).toContain('5-6');
    });
  });

  it('3.8: gives a floater the highest player who is due the other colour', () => {
    expect(boards(lim, { colors: ['B', 'B', 'W', 'W'], points: { 1: 1 } })).toBe('1-3 2-4');
  });

  it('3.9: floats a player who has an opponent in the next group', () => {
    expect(opponents(lim, { size: 6, points: { ...on(2, [1, 2, 3]), 4: 1 }, apart: '3-4' })).toBe('1-3 2-4 5-6');
  });

  it('3.10: does not float the same player twice running', () => {
    const played = ['1H 2H 3H 6H', '3=4 2=6 1H'];
    expect(opponents(lim, { size: 6, played, points: { ...on(2, [1, 2, 3]), 5: 2 } })).toMatch(/^1-3 2-5 /);
  });

  it('5.2: exchanges opponents for the sake of colours', () => {
    expect(boards(lim, { colors: ['B', 'W', 'B', 'W'] })).toBe('1-4 3-2');
  });

  it('5.2: passes over an opponent who suits, where the rest of the group would lose colours by it', () => {
    // 5 has played 12 and 13, so 11 is the only one left for 5 who is due White, and 3 must not take 11.
    const file = readFileSync(new URL('../fixtures/pairing/lim-colours.trf', import.meta.url), 'utf8');
    expect(asText(fromTRF(file).pairRound())).toContain('10-1 13-3 11-5 12-7');
  });

  it('5.4: grants the higher ranked player the colour in the median group, and the lower ranked one below it', () => {
    expect(boards(lim, { colors: ['WB', 'WB'] })).toBe('1-2');
    expect(boards(lim, { colors: ['WB', 'WB'], points: on(-1, [1, 2]) })).toBe('2-1');
    expect(boards(lim, { colors: ['BWWB', 'WBWB'] })).toBe('2-1');
  });

  it('6: lifts the colour limits in the last round, between equal scores only', () => {
    const colors = ['WW', 'WW'];
    expect(opponents(lim, { colors, rounds: 3 })).toBe('1-2');
    expect(refusal(() => opponents(lim, { colors, rounds: 4 }))).toBe('no-legal-pairing');
    expect(refusal(() => opponents(lim, { colors, rounds: 3, points: { 1: 1 } }))).toBe('no-legal-pairing');
  });

  it('refuses an option that is no flag', () => {
    expect(() => createLim({ maxi: 'yes' })).toThrow(/maxi/);
  });
});

describeHandling(lim);
