import { describe, expect, it } from 'vitest';
import { quads, sectionsByColumn, sectionsByLimits } from 'wallchart/competition';

const idsOf = (sections) =>
  Object.fromEntries(sections.map(({ id, players }) => [id, players.map((it) => it.id).join('')]));

describe('sections', () => {
  it('come from a column, however it is spelt, and leave nobody out', () => {
    const players = ['U 12', 'Open', 'u12'].map((Class, index) => ({ id: 'abc'[index], Class }));
    expect(idsOf(sectionsByColumn(players, 'class'))).toEqual({ 'U 12': 'ac', Open: 'b' });
    expect(() => sectionsByColumn([...players, { id: 'd', name: 'Di' }], 'class')).toThrow(/missing for: Di/);
  });

  it('take each player by the narrowest limits, in any order', () => {
    const players = [2000, 1799, 1399, undefined].map((rating, index) => ({ id: 'abcd'[index], rating }));
    const sections = [{ id: 'Open' }, { id: 'Major', limits: 'rating<1800' }, { id: 'Minor', limits: 'rating<1400' }];
    for (const order of [sections, sections.toReversed()]) {
      expect(idsOf(sectionsByLimits(players, order))).toEqual({ Open: 'a', Major: 'b', Minor: 'cd' });
    }
    expect(() => sectionsByLimits(players, sections.slice(1))).toThrow(/No section is open to: "a"/);
  });

  it('tell two limits of age apart although the same children meet both', () => {
    const players = [{ id: 'a', birthDate: '2020-05-01' }];
    const sections = [8, 10].map((age) => ({ id: `U${age}`, limits: `age<${age} on 2027-01-01` }));
    for (const order of [sections, sections.toReversed()]) {
      expect(idsOf(sectionsByLimits(players, order))).toEqual({ U8: 'a', U10: '' });
    }
    const limits = [{ id: 'Open' }, { id: 'U7', limits: 'born>=2020-09-01' }];
    expect(() => sectionsByLimits([{ id: 'a', birthDate: '2020' }], limits)).toThrow(/More exact data/);
  });

  it.each([
    [3, [3]],
    [8, [4, 4]],
    [9, [4, 5]],
    [15, [4, 4, 7]],
  ])('are quads of %i players from the top down', (length, sizes) => {
    const made = quads(Array.from({ length }, (_, index) => ({ id: `p${index}`, rating: 1000 + index })));
    expect(made.map(({ players }) => players.length)).toEqual(sizes);
    expect(made.map(({ system }) => system === 'dutch')).toEqual(sizes.map((size) => size > 4));
    expect(made.flatMap(({ players }) => players.map(({ rating }) => rating))).toEqual(
      Array.from({ length }, (_, index) => 999 + length - index),
    );
  });
});
