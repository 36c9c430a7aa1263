// Points that a file has only in its totals, or not at all.
import { describe, expect, it } from 'vitest';
import { fromTRF } from 'wallchart/trf';
import { columns, kinds, openWithWarnings, player, sample, scores, team } from './files.js';

const totals = (event) => event.history().players.map(({ matchPoints, gamePoints }) => [matchPoints, gamePoints]);

function messages(text) {
  const all = [];
  fromTRF(text, { onWarning: ({ message }) => all.push(message) });
  return all.join('\n');
}

describe('unmarked rounds', () => {
  it('are the half-point byes that the totals show', () => {
    const { event, warnings } = openWithWarnings(sample('unmarked-half-bye'));
    expect(scores(event)).toEqual([1.5, 1, 1, 0.5]);
    expect(warnings).toEqual(['3 assumption', '6 assumption']);
  });

  const lone = (points, rounds, ...lines) =>
    openWithWarnings(
      player(1, rounds, { points }),
      player(2, ['3 w =', '3 b =', '3 w =']),
      player(3, ['2 b =', '2 w =', '2 b =']),
      lines,
    );
  const UNMARKED = ['_ -', '0000 -', '_ _ -'];

  it.each([
    ['0.5', ['half-bye', 'zero-bye', 'zero-bye']],
    ['1.0', ['half-bye', 'half-bye', 'zero-bye']],
    ['2.0', ['full-bye', 'full-bye', 'zero-bye']],
    ['2.5', ['full-bye', 'full-bye', 'half-bye']],
  ])('that are worth %s are %j', (points, expected) => {
    const { event, warnings } = lone(points, UNMARKED);
    expect([kinds(event, '1'), warnings]).toEqual([expected, ['1 assumption']]);
  });

  it("are valued by the file's scoring", () => {
    expect(kinds(lone('2.0', UNMARKED, '162  W 3.0    D 1.0').event, '1')).toEqual([
      'half-bye',
      'half-bye',
      'zero-bye',
    ]);
  });

  it.each([
    ['3.5', UNMARKED],
    ['0.5', ['0000 - Z', '0000 - -', '']],
  ])('cannot explain %s from %j, so the total is named', (points, rounds) => {
    const { event, warnings } = lone(points, rounds);
    expect([scores(event)[0], warnings]).toEqual([0, ['1 points-mismatch']]);
  });
});

describe('a win against an empty board', () => {
  it('is found from the total', () => {
    const { event, warnings } = openWithWarnings(sample('team-empty-board'));
    expect(totals(event)).toEqual([
      [2, 2],
      [2, 2],
      [0, 1],
      [0, 1],
    ]);
    expect(warnings).toEqual(['4 assumption']);
  });

  it('goes to the round that leaves room for the others', () => {
    const { event, warnings } = openWithWarnings(
      '352 WB',
      player(1, ['4 w =', '4 b ='], { points: '1.0' }),
      player(2, ['0000 - -', '0000 - -'], { points: '1.0' }),
      player(3, ['0000 - -', '0000 - Z'], { points: '1.0' }),
      player(4, ['1 b =', '1 w ='], { points: '1.0' }),
      team(1, [1, 2, 3]),
      team(2, [4]),
    );
    expect(event.history().players[0].entries.map(({ boards }) => boards[1].player)).toEqual(['3', '2']);
    expect(warnings).toEqual(['3 assumption', '4 assumption']);
  });

  it('is named where no match is a board short', () => {
    const text = sample('team-bye').replace('0.0          1 b 0', '1.0          1 b 0');
    expect(messages(text)).toContain('Line 6: player 3 is given 1 points, but the results add up to 0.');
  });
});

describe('the team left over', () => {
  it('had the allocated bye', () => {
    const { event, warnings } = openWithWarnings(sample('team-bye'));
    expect(totals(event)).toEqual([
      [4, 3],
      [1, 1.5],
      [1, 1.5],
    ]);
    expect(warnings).toEqual(['11 assumption', '12 assumption']);
  });

  const oldTeams = [1, 2, 3].map((number) => columns('013', { 5: `Team ${number}`, 40: String(number) }));
  const out = '0000 - -';

  it('had none if it has withdrawn', () => {
    const { event, warnings } = openWithWarnings(
      player(1, ['3 w 1', '2 w 1', '2 b 1']),
      player(2, [out, '1 b 0', '1 w 0']),
      player(3, ['1 b 0', out, out]),
      oldTeams,
    );
    expect([kinds(event, '2')[0], kinds(event, '3')]).toEqual(['pairing-bye', ['game', 'absent', 'absent']]);
    expect(warnings).toEqual(['5 assumption', '6 assumption', '6 assumption']);
  });

  it.each([
    ['0.0', 'absent'],
    ['1.0', 'pairing-bye'],
  ])('with %s match points in its own record was %s', (points, kind) => {
    const teams = [team(1, [1], { 58: '2.0' }), team(2, [2], { 58: '0.0' }), team(3, [3], { 58: points })];
    const { event } = openWithWarnings(
      '192 FIDE_TEAM',
      player(1, ['2 w 1']),
      player(2, ['1 b 0']),
      player(3, [out]),
      teams,
    );
    expect(kinds(event, '3')).toEqual([kind]);
  });
});
