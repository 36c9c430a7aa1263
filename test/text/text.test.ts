import { describe, expect, it } from 'vitest';
import { asDate, dateText, isWrittenAsDate, readingsOf, yearOf } from '../../src/text/dates.js';
import { findByName, nameFit, sexOf, standardTitle, titleRank, titlesIn } from '../../src/text/people.js';
import { readRallies, readResult, readScore, resultText } from '../../src/text/results.js';

describe('dates', () => {
  it.each([
    ['2026-03-14T10:00:00Z', '2026-03-14'],
    ['2026. 03. 14.', '2026-03-14'],
    ['14.03.2026', '2026-03-14'],
    ['03.04.2026', '2026-04-03'],
    ['3/14/2026 9:30 AM', '2026-03-14'],
    ['Sat, 14th March 2026', '2026-03-14'],
    ['March 14, 2026', '2026-03-14'],
    ['14. März 2026', '2026-03-14'],
    ['14-Mar-26', '2026-03-14'],
    ['19011990', '1990-01-19'],
    ['19900119', '1990-01-19'],
    ['1990', '1990'],
    ['1990/00/00', '1990'],
    ['00.00.1990', '1990'],
    ['2026.03.??', '2026-03'],
    ['March 2026', '2026-03'],
    ['29.02.2024', '2024-02-29'],
    ['03/04/2026', '2026-04-03 2026-03-04'],
    ['14/03/26', '2026-03-14 2014-03-26'],
    ['14.03.26', '2026-03-14 2014-03-26'],
    ['31.02.2026', ''],
    ['29.02.2026', ''],
    ['2026-13-01', ''],
    ['00.00.00', ''],
    ['14 March', ''],
    ['14-16 March', ''],
    ['March 14–16', ''],
    ['14.-16. März', ''],
    ['soon', ''],
  ])('reads %s as %s', (text, dates) => {
    expect(
      readingsOf(text)
        .map((date) => dateText(date))
        .join(' '),
    ).toBe(dates);
  });

  it('uses what the place of a date says about it', () => {
    expect(readingsOf('14/03/26', { orders: ['year-first'] })).toEqual([{ year: 2014, month: 3, day: 26 }]);
    expect(readingsOf('14.03.55', { orders: ['month-first'], past: true })).toEqual([
      { year: 1955, month: 3, day: 14 },
    ]);
  });

  it('tells a date that does not exist from other words', () => {
    const dates = ['30 February 2026', '2026-02-30T10:00', '31 Apr 26', '20260231', '1/1/1'];
    expect([...dates, '14-16 March 2026', 'March 2026', 'soon'].filter(isWrittenAsDate)).toEqual(dates);
  });

  it('says why a date is refused', () => {
    expect(() => asDate('14/03/26', 'The start date')).toThrow('ambiguous: it may be 2026-03-14 or 2014-03-26');
    expect(() => asDate('31.02.2026', 'The start date')).toThrow('The start date "31.02.2026" is not a date');
  });

  it('gives a year only where it is written in full', () => {
    expect(['03/04/1990', '17051990', 'about 1990', '14/03/26'].map((it) => yearOf(it))).toEqual([
      1990,
      1990,
      1990,
      undefined,
    ]);
  });

  it('fills in the parts that are not known', () => {
    expect(dateText({ year: 1990 }, '/', '00')).toBe('1990/00/00');
  });
});

describe('people', () => {
  it.each([
    ['FM/WGM', 'WGM FM'],
    ['wgm, im', 'IM WGM'],
    ['G.M.', 'GM'],
    ['m', 'IM'],
    ['MF', 'FM'],
    ['mf', 'WIM'],
    ['M.', ''],
    ['Class C', ''],
    ['AGM', ''],
  ])('finds in %s the titles %s', (text, titles) => {
    expect(titlesIn(text).join(' ')).toBe(titles);
  });

  it('ranks by the higher of two titles', () => {
    expect(['FM/WGM', 'WGM', 'CM', 'NM', undefined].map(titleRank)).toEqual([2, 2, 5, 8, 8]);
  });

  it('respells only FIDE titles', () => {
    expect(['f wg', 'NM', ''].map((text) => standardTitle(text))).toEqual(['FM/WGM', 'NM', '']);
  });

  it('reads a sex from a whole word', () => {
    expect(['F', 'Mujer', 'männlich', 'withheld'].map((text) => sexOf(text))).toEqual(['w', 'w', 'm', undefined]);
  });

  it('prefers a whole name to whole words, and those to parts', () => {
    const people = [{ name: 'Ash, Ann' }, { name: 'Ash, Ann Mary' }, { name: 'Nash, Łucja' }];
    expect(findByName(people, 'ann ash')).toEqual([people[0]]);
    expect(findByName(people, 'ash')).toEqual([people[0], people[1]]);
    expect(findByName(people, 'luc')).toEqual([people[2]]);
    expect(nameFit(['na'], ['nash'])).toBe('beginnings');
  });
});

describe('results', () => {
  it.each(['1-0', '0-1', '½-½', '+/-', '-/+', '-/-', '0-0', '½-0', '0-½'])('reads and prints %s', (text) => {
    expect(resultText(readResult(text)!)).toBe(text);
  });

  it.each([
    ['2,5-1,5', '2½-1½'],
    ['2:0:1', '2-0-1'],
    ['1-1b', '1-1 (0-1)'],
  ])('prints the score %s as %s', (text, printed) => {
    expect(resultText(readScore(text)!)).toBe(printed);
  });

  it('tells points from results', () => {
    expect(readRallies('11-9, 8-11, 5-11')?.result).toBe(0);
    expect(readRallies('1-0,0-1')).toBeUndefined();
    expect(readResult('2-0')).toBeUndefined();
  });
});

describe('a shoot-out', () => {
  const level = { white: 1, black: 1 };

  it.each([
    '1-1 (3-4 pens)',
    '1-1 (3-4)',
    '1:1 (3:4 p)',
    '1–1 a.e.t. (3–4 pens.)',
    '1-1 (aet), 3-4 on penalties',
    '1-1 3-4 pens',
    '1-1 (pens 3-4)',
    '1-1 (P: 3-4)',
    '1-1p3-4',
    '1-1 (3-4 SO)',
  ])('is read from %s', (text) => {
    const written = readScore(text);
    expect(written).toEqual({ result: 0, scored: level, shootout: { white: 3, black: 4 } });
    expect(resultText(written)).toBe('1-1 (3-4 pens)');
  });

  it('is told from a list of games, and from the result that a sheet prints', () => {
    expect(readScore('11-9,8-11')).toBeUndefined();
    expect(readScore('1-1 (0-1)')).toEqual({ result: 0, scored: level });
    expect(readScore('2-1 aet')).toEqual({ result: 1, scored: { white: 2, black: 1 } });
  });
});
