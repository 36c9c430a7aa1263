import { describe, expect, it } from 'vitest';
import { Tournament } from '../../src/index.js';
import { roundRobin } from '../../src/pairing/index.js';
import { drawGroups, qualifiers, tiedFor } from '../../src/stages/index.js';
import { field, seeded } from '../support/simulate.js';
import { group, ids, league, refusal } from './events.js';

const LETTERS = [...'abcdefghijkl'];

/** The seeds of a bracket from the top, with `undefined` for an empty slot. */
function inBracket(players) {
  let slots = [1];
  while (slots.length < players.length) slots = slots.flatMap((seed) => [seed, 2 * slots.length + 1 - seed]);
  return slots.map((seed) => players[seed - 1]?.id);
}

describe('drawGroups', () => {
  it('deals in a snake', () => {
    expect(drawGroups(field(12), 4).map((players) => ids(players).join(' '))).toEqual([
      '1 8 9',
      '2 7 10',
      '3 6 11',
      '4 5 12',
    ]);
    expect(drawGroups(field(7), 3).map(ids)).toEqual([
      ['1', '6', '7'],
      ['2', '5'],
      ['3', '4'],
    ]);
  });

  it('refuses a group that nobody could play in', () => {
    expect(() => drawGroups(field(5), 3)).toThrow(refusal('too-few-players'));
    expect(() => drawGroups(field(5), 0)).toThrow(refusal('invalid-argument'));
  });
});

describe('qualifiers', () => {
  it('takes the top of one table, by its own tie-breaks', () => {
    // 2 and 3 are level, and 3 won their game.
    const results = { '2-3': 0, '3-4': 0.5, '3-5': 0.5 };
    const names = ['1', '2', '3', '4', '5'];
    expect(ids(qualifiers(league(names, results, { tiebreaks: ['DE'] }), { top: 2 }))).toEqual(['1', '3']);
    expect(() => qualifiers(league(names, results), { top: 2 })).toThrow(
      refusal('not-allowed', { players: ['2', '3'], message: expect.stringContaining('"2", "3"') }),
    );
    expect(ids(qualifiers(league(names, results), { top: 3 }))).toEqual(['1', '2', '3']);
  });

  it('lets a play-off settle a tie', () => {
    const tied = group('a', 4, { 'a2-a3': 0.5 });
    const playOff = league(tiedFor(tied, 2), { 'a2-a3': 0 });
    expect(ids(qualifiers(tied, { top: 2, playOffs: [playOff] }))).toEqual(['a1', 'a3']);
  });

  it('refuses an unfinished stage, a short one, and an id in two groups', () => {
    const open = new Tournament({ pairingSystem: roundRobin, players: field(4), rounds: 3 });
    expect(() => qualifiers(open, { top: 2 })).toThrow(refusal('results-missing'));
    expect(() => qualifiers(group('a', 3), { top: 4 })).toThrow(refusal('too-few-players'));
    expect(() => qualifiers([group('a', 3), group('a', 3)], { top: 1 })).toThrow(refusal('duplicate-player'));
    expect(() => qualifiers([], { top: 1 })).toThrow(refusal('invalid-argument'));
  });

  it('takes the best of the next place, and refuses a tie for the last of them', () => {
    const groups = [group('a', 4, { 'a3-a4': 0.5, 'a1-a3': 0.5 }), group('b', 4), group('c', 4, { 'c1-c3': 0.5 })];
    expect(ids(qualifiers(groups, { top: 2, best: 1 })).at(-1)).toBe('c3');
    expect(() => qualifiers(groups, { top: 2, best: 2 })).toThrow(refusal('not-allowed', { players: ['a3', 'b3'] }));
    const lastTwo = (options) => ids(qualifiers(groups, { top: 2, best: 2, ...options })).slice(-2);
    expect(lastTwo({ across: [(id) => Number(id === 'b3')] }).sort()).toEqual(['b3', 'c3']);
    expect(lastTwo({ playOffs: [league(['a3', 'b3'])] }).sort()).toEqual(['a3', 'c3']);
  });

  it('refuses a tie for the next place only in a group from which that place goes on', () => {
    const groups = [group('a', 4, { 'a3-a4': 0.5 }), group('b', 4)];
    expect(ids(qualifiers(groups, { top: 2, best: 1 })).at(-1)).toBe('b3');
    expect(() => qualifiers(groups, { top: 2, best: 2 })).toThrow(refusal('not-allowed', { players: ['a3', 'a4'] }));
  });

  it('does not compare groups by what holds only within one', () => {
    // a2 is second by direct encounter, with the same score as b2.
    const options = { tiebreaks: ['DE', 'TPN'] };
    const groups = [
      group('a', 4, { 'a2-a4': 0.5, 'a1-a3': 0.5 }, options),
      league(['b2', 'b1', 'b3', 'b4'], { 'b2-b4': 0.5 }, options),
    ];
    expect(() => qualifiers(groups, { top: 1, best: 1 })).toThrow(refusal('not-allowed', { players: ['a2', 'b2'] }));
  });

  it('compares unequal groups without the games against the last', () => {
    const groups = [group('a', 5), group('b', 4, { 'b1-b3': 0.5 })];
    expect(ids(qualifiers(groups, { top: 2, best: 1 })).at(-1)).toBe('b3');
    expect(ids(qualifiers(groups, { top: 2, best: 1, evenOut: false })).at(-1)).toBe('a3');
    expect(groups[0].isComplete).toBe(true);
  });

  it('seeds the winners by record', () => {
    const groups = [group('a', 3, { 'a1-a3': 0.5 }), group('b', 3), group('c', 3)];
    expect(ids(qualifiers(groups, { top: 1 }))).toEqual(['b1', 'c1', 'a1']);
  });

  it('keeps group-mates in different sections, whatever the shape', () => {
    const random = seeded(1);
    const all = LETTERS.map((letter) => group(letter, 7));
    for (let count = 2; count <= all.length; count++) {
      for (let top = 1; top <= 6; top++) {
        for (let best = 0; best < count; best++) {
          const lots = new Map(all.flatMap(({ players }) => players.map(({ id }) => [id, random()])));
          const seeds = qualifiers(all.slice(0, count), { top, best, across: [(id) => lots.get(id)] });
          const places = Array.from({ length: count * top + best }, (_, seed) => Math.floor(seed / count) + 1);
          expect(ids(seeds).map((id) => Number(id[1]))).toEqual(places);
          const next = LETTERS.slice(0, count).map((letter) => letter + (top + 1));
          const due = next.sort((a, b) => lots.get(b) - lots.get(a)).slice(0, best);
          expect(ids(seeds.slice(count * top)).sort()).toEqual(due.sort());

          const slots = inBracket(seeds);
          const length = slots.length / 2 ** Math.ceil(Math.log2(top + Math.sign(best)));
          const placed = slots.flatMap((id, slot) => (id ? id[0] + Math.floor(slot / length) : []));
          expect(new Set(placed).size, `${count} groups, top ${top}, best ${best}`).toBe(seeds.length);
        }
      }
    }
  });

  describe('with a fixed draw', () => {
    const groups = LETTERS.slice(0, 6).map((letter) => group(letter, 4));
    const draw = {
      order: '1B 3 1A 2C 1F 3 2D 2E 1E 3 1D 2F 1C 3 2A 2B'.split(' '),
      against: ['1B', '1C', '1E', '1F'],
      table: { ACDF: 'FDCA' },
    };
    const through = (letters) => ({ top: 2, best: 4, across: [(id) => Number(letters.includes(id[0]))], draw });

    it('follows the table', () => {
      expect(inBracket(qualifiers(groups, through('acdf'))).join(' ')).toBe(
        'b1 f3 a1 c2 f1 a3 d2 e2 e1 c3 d1 f2 c1 d3 a2 b2',
      );
    });

    it('names what the draw lacks', () => {
      expect(() => qualifiers(groups, through('abcd'))).toThrow('no row for the groups ABCD');
      expect(() => qualifiers(groups, { top: 2, draw })).toThrow('16 slots for 12 qualifiers');
      expect(() => qualifiers(groups.slice(0, 2), { top: 1, draw: { order: ['1A', '1A'] } })).toThrow('"1A"');
    });
  });
});

describe('tiedFor', () => {
  it('gives those level on score at a place, whatever the tie-breaks say', () => {
    const event = group('a', 4, { 'a1-a2': 0.5 }, { tiebreaks: ['TPN/R'] });
    expect([1, 2, 3].map((place) => ids(tiedFor(event, place)))).toEqual([['a2', 'a1'], ['a2', 'a1'], ['a3']]);
    expect(() => tiedFor(event, 5)).toThrow(refusal('invalid-argument'));
  });
});
