import { describe, expect, it } from 'vitest';
import { Tournament } from '../../src/index.js';
import {
  bracketOf,
  createDoubleElimination,
  createKnockout,
  doubleElimination,
  dutch,
  knockout,
  matchesOf,
} from '../../src/pairing/index.js';
import { bracketHTML, bracketSVG, bracketText } from '../../src/reports/index.js';
import { BOTH_FORFEIT, cupOf, playOut, refusal, win } from '../pairing/knockout/cups.js';
import { seeded } from '../support/simulate.js';

const named = (names, pairingSystem = knockout) =>
  new Tournament({
    pairingSystem,
    players: names.map((name, index) => ({ id: String(index + 1), name })),
    seeding: 'given',
    details: { name: names[0] },
  });

const numbersIn = (picture, pattern) =>
  [...picture.matchAll(pattern)].map(([, number]) => Number(number)).sort((a, b) => a - b);

describe('bracketText', () => {
  it('hides byes without a gap, or shows them', () => {
    const cup = win(named(['Alder', 'Birch', '王小明']), '3-2');
    expect(bracketText(cup)).toMatchInlineSnapshot(`
      "Alder

        Semi-finals    Final

                       1 Alder ────┐
                           R2M1 #2 ├─
        2 Birch ─ 0 ┐              │
            R1M1 #1 ├─ 3 王小明 ───┘
        3 王小明  1 ┘
      "
    `);
    expect(bracketText(cup, { byes: 'show' })).toMatchInlineSnapshot(`
      "Alder

        Semi-finals    Final

        1 Alder ────┐
                    ├─ 1 Alder ────┐
        bye ────────┘              │
                           R2M1 #2 ├─
        2 Birch ─ 0 ┐              │
            R1M1 #1 ├─ 3 王小明 ───┘
        3 王小明  1 ┘
      "
    `);
  });

  it('marks forfeits and the slots that they leave empty', () => {
    const cup = named(['Alder', 'Birch', 'Cedar', 'Elm']);
    cup.recordResult({ white: '1', black: '4', ...BOTH_FORFEIT });
    cup.recordResult({ white: '2', black: '3', result: 1, kind: 'forfeit-win' });
    expect(bracketText(cup)).toMatchInlineSnapshot(`
      "Alder

        Semi-finals   Final

        1 Alder  - ┐
           R1M1 #1 ├─ nobody ────┐
        4 Elm ── - ┘             │
                              #3 ├─ 2 Birch
        2 Birch  + ┐             │
           R1M2 #2 ├─ 2 Birch ───┘
        3 Cedar  - ┘
      "
    `);
  });

  it('draws a reseeded player from the match that they won', () => {
    const cup = win(cupOf(createKnockout({ reseed: true }), 6), '4-5 6-3');
    expect(bracketText(cup)).toMatchInlineSnapshot(`
      "Knockout

        Quarter-finals     Semi-finals        Final

                           1 1 ────────────┐
                                   R2M1 #3 ├─ Winner of #3 ───┐
        3 3 ───────── 0 ┐                  │                  │
                R1M2 #2 ├─ 6 6 ────────────┘                  │
        6 6 ───────── 1 ┘                             R3M1 #5 ├─
                                                              │
                           2 2 ────────────┐                  │
                                   R2M2 #4 ├─ Winner of #4 ───┘
        4 4 ───────── 1 ┐                  │
                R1M1 #1 ├─ 4 4 ────────────┘
        5 5 ───────── 0 ┘

      After each round, the best remaining seed meets the worst.
      "
    `);
  });

  it('shows the reset only once it is needed', () => {
    const cup = win(cupOf(doubleElimination, 3), '2-3 1-2');
    cup.recordResult({ round: 3, white: '2', black: '3', result: 1 });
    expect(bracketText(cup)).not.toContain('reset');
    const final = cup.clone();
    final.recordResult({ round: 4, white: '1', black: '2', result: 1 });
    expect(bracketText(final)).not.toMatch(/reset|replayed/);
    expect(bracketText(win(cup, '2-1'))).toContain('Grand final reset');
  });
});

describe('every picture', () => {
  it.each([2, 5, 16, 23, 64])('has each match of %i players once, within its bounds', { timeout: 60_000 }, (size) => {
    const names = Array.from({ length: size }, (_, index) => `Vachier-Birchwood de la Montagne, Maximilian ${index}`);
    const random = seeded(size);
    for (const system of [createKnockout({ thirdPlace: true, reseed: true }), doubleElimination]) {
      for (const cup of [named(names, system), playOut(named(names, system), () => random() < 0.5)]) {
        const due = bracketOf(cup)
          .filter(({ number, bracket, game }) => number && (game || bracket !== 'reset'))
          .map(({ number }) => number)
          .sort((a, b) => a - b);
        for (const byes of ['hide', 'show']) {
          const text = bracketText(cup, { byes, width: 64 });
          expect(numbersIn(text, /#(\d+) ├/g)).toEqual(due);
          expect(Math.max(...text.split('\n').map(({ length }) => length))).toBeLessThanOrEqual(64);
          expect(numbersIn(bracketHTML(cup, { byes }), />#(\d+)</g)).toEqual(due);

          const svg = bracketSVG(cup, { byes });
          expect(numbersIn(svg, />#(\d+)</g)).toEqual(due);
          for (const panel of svg.split('<g transform')) {
            const corners = panel.match(/<rect x="\d+" y="\d+"/g) ?? [];
            expect(new Set(corners).size).toBe(corners.length);
          }
        }
      }
    }
  });

  it.each([
    createKnockout({ legs: 2, places: 'all', byRound: { final: { legs: 1 } } }),
    createKnockout({ legs: 2, reseed: true }),
    createDoubleElimination({ grandFinal: false }),
  ])('marks each match with its id, time and place', (system) => {
    for (const size of [2, 6, 13]) {
      const cup = cupOf(system, size);
      const ids = matchesOf(cup).map(({ id }) => id);
      const bookings = ids.map((match) => ({ match, place: `<${match}>`, start: '2027-03-06T10:00:00+01:00' }));
      cup.run({ type: 'scheduleMatches', matches: bookings });
      cup.run({ type: 'recordResult', match: ids[0], score: [2, 1] });
      for (const byes of ['hide', 'show']) {
        for (const picture of [bracketSVG(cup, { byes }), bracketHTML(cup, { byes })]) {
          expect(picture.match(/(?<=data-match=")\w+/g).sort()).toEqual(ids.toSorted());
          for (const id of ids) expect(picture).toContain(`2027-03-06 10:00 · &lt;${id}&gt;`);
        }
        const text = bracketText(cup, { byes, width: 60 });
        expect(text.match(/\w+(?= #\d+ [│├])/g).sort()).toEqual(ids.toSorted());
        expect(text.match(/(?<=<)\w+/g).sort()).toEqual(ids.toSorted());
        expect(Math.max(...text.split('\n').map(({ length }) => length))).toBeLessThanOrEqual(60);
      }
    }
  });

  it('shows times in the zone that is asked for, across a change of the clocks', () => {
    const cup = named(['Alder', 'Birch'], createKnockout({ legs: 2 }));
    cup.run({ type: 'schedule', match: 'R1M1', start: '2027-03-27T14:00:00Z' });
    cup.run({ type: 'schedule', match: 'R2M1', start: '2027-03-28T14:00:00Z' });
    for (const draw of [bracketText, bracketSVG, bracketHTML]) {
      expect(draw(cup)).toContain('2027-03-28 14:00 UTC');
      expect(draw(cup, { timeZone: 'Europe/Paris' })).toMatch(/03-27 15:00[^]*03-28 16:00/);
    }
    cup.updateDetails({ scheduling: { timeZone: 'Europe/London' } });
    expect(bracketText(cup)).toMatch(/03-27 14:00[^]*03-28 15:00[^]*Times are in Europe\/London/);
  });

  it('gives the boxes of a tie to the leg that takes the next result', () => {
    const cup = named(['Alder', 'Birch'], createKnockout({ legs: 2 }));
    const holder = () => /data-match="(\w+)"><path/.exec(bracketSVG(cup))[1];
    for (const { id } of matchesOf(cup)) {
      expect(holder()).toBe(id);
      cup.run({ type: 'recordResult', match: id, score: id === 'R1M1' ? [2, 0] : [1, 0] });
    }
    expect(bracketText(cup)).toMatch(/Alder.* 0\+1=1 [^]*Birch.* 2\+0=2 /);
  });

  it('keeps names text', () => {
    const cup = playOut(named(['</title><script>alert(1)</script>', 'A & "B"\n\u001b[31m\ud800\uffff']));
    for (const picture of [bracketSVG(cup), bracketHTML(cup), bracketHTML(cup, { fragment: true })]) {
      expect(picture).not.toMatch(/<script|\p{Cs}|\uffff|[^\P{Cc}\n]/u);
      expect(picture).toContain('&lt;/title&gt;&lt;script&gt;');
      expect(picture).toContain('A &amp; &quot;B&quot;');
    }
    expect(bracketText(cup)).not.toContain('\u001b');
  });

  it('takes an empty field, and refuses another format', () => {
    const empty = new Tournament({ pairingSystem: knockout, players: [], registration: 'open' });
    expect(bracketText(empty)).toBe('Knockout\n');
    expect(bracketSVG(empty)).not.toMatch(/NaN|Infinity/);
    expect(() => bracketSVG(cupOf(dutch, 4))).toThrow(refusal('not-allowed'));
    expect(() => bracketText(cupOf(knockout, 4), { width: 10 })).toThrow(refusal('invalid-argument'));
  });
});
