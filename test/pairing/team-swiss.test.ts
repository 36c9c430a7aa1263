import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { bakuAcceleration, Tournament } from 'wallchart';
import { createTeamSwiss, pairingSystemById, teamSwiss } from 'wallchart/pairing';
import { fromTRF } from 'wallchart/trf';
import { asText, field } from '../support/simulate.js';
import { describeHandling } from './swiss/contract.js';
import { boards, opponents } from './swiss/position.js';
import { describeArticle3 } from './swiss/top-scoregroup.js';

const typeB = createTeamSwiss({ colorPreferences: 'type-b' });
const colorless = createTeamSwiss({ colorPreferences: 'none' });

describe('scores', () => {
  const start = (pairingSystem, size, primary, options) =>
    new Tournament({
      pairingSystem,
      players: field(size),
      rounds: 5,
      scoring: { match: { games: 4, primary } },
      ...options,
    });

  it('1.4: makes the bye a drawn match in both scores', () => {
    const tournament = start(teamSwiss, 3);
    tournament.pairRound();
    tournament.recordResult({ white: '1', black: '2', result: 1, scored: { white: 3, black: 1 } });
    expect(tournament.pairingInput().context.history.byId.get('3')).toMatchObject({ matchPoints: 1, gamePoints: 2 });
  });

  /** Round 2 after 1 and 2 have both won with White, 2 by more. */
  function secondRound(pairingSystem, primary) {
    const tournament = start(pairingSystem, 4, primary);
    tournament.pairRound({
      pairings: [
        { white: '1', black: '3' },
        { white: '2', black: '4' },
      ],
      byes: [],
    });
    tournament.recordResult({ white: '1', black: '3', result: 1, scored: { white: 2.5, black: 1.5 } });
    tournament.recordResult({ white: '2', black: '4', result: 1, scored: { white: 4, black: 0 } });
    return asText(tournament.pairRound());
  }

  it('4.2: finds the first-team by the primary score, then the secondary one if it is used', () => {
    const primaryOnly = createTeamSwiss({ secondaryScore: false });
    expect(secondRound(teamSwiss, 'match-points')).toBe('1-2 3-4');
    expect(secondRound(primaryOnly, 'match-points')).toBe('2-1 3-4');
    expect(secondRound(primaryOnly, 'game-points')).toBe('1-2 3-4');
  });

  it('refuses Baku where game points are the score (C.04.7 1.4.4)', () => {
    expect(() => start(teamSwiss, 4, 'game-points', { acceleration: bakuAcceleration(field(4)) })).toThrow(
      /match points/,
    );
  });
});

describe('colours', () => {
  it('C8: weighs a preference of the type in use', () => {
    const [mild, strong] = [
      ['W', 'B', 'W', 'B'],
      ['WW', 'BB', 'WW', 'BB'],
    ];
    expect(opponents(teamSwiss, { colors: mild })).toBe('1-3 2-4');
    expect(opponents(typeB, { colors: mild })).toBe('1-4 2-3');
    expect(opponents(teamSwiss, { colors: strong })).toBe('1-4 2-3');
    expect(opponents(colorless, { colors: strong })).toBe('1-3 2-4');
  });

  it('C9: denies mild preferences rather than strong ones', () => {
    expect(opponents(typeB, { colors: ['WW', 'BW', 'WW', 'BW'] })).toBe('1-4 2-3');
  });

  it('1.7.2: drops a mild preference in the last round if the colours are level, and keeps a strong one', () => {
    const colors = ['BW', 'WB', 'BW', 'WB'];
    expect(opponents(typeB, { colors, rounds: 4 })).toBe('1-4 2-3');
    expect(opponents(typeB, { colors, rounds: 3 })).toBe('1-3 2-4');
    expect(boards(typeB, { colors: ['BBWW', 'WBW'], rounds: 5 })).toBe('2-1');
  });

  it.each([
    { rule: '4.3.2, the only preference', colors: ['BBWW', 'WWB'], board: '2-1' },
    { rule: '4.3.3, opposite preferences', colors: ['WW', 'BB'], board: '2-1' },
    { rule: '4.3.5, the lower difference, even for a third White', colors: ['WWW', 'WW'], board: '2-1' },
    { rule: '4.3.6, the latest difference', colors: ['WBW', 'BWW'], system: colorless, board: '1-2' },
    { rule: "4.3.7, the first-team's preference", colors: ['WWWB', 'WWWB'], board: '2-1' },
    { rule: '4.3.8, the first-team alternates', colors: ['WB', 'WB'], board: '1-2' },
    { rule: '4.3.9, the other team alternates', colors: ['', 'WB'], board: '2-1' },
  ])('$rule: $colors gives $board', ({ colors, system = teamSwiss, board }) => {
    expect(boards(system, { colors })).toBe(board);
  });
});

describe('options', () => {
  it('are told by the id', () => {
    const { id } = createTeamSwiss({ colorPreferences: 'type-b', secondaryScore: false }).traits;
    expect(id).toBe('team-swiss-type-b-no-secondary');
    expect(opponents(pairingSystemById(id), { colors: ['W', 'B', 'W', 'B'] })).toBe('1-4 2-3');
  });

  it('are checked', () => {
    expect(() => createTeamSwiss({ colorPreferences: 'B' })).toThrow(/colorPreferences.*type-b/);
  });
});

describeArticle3(teamSwiss, 2);
it('4.3.1: a team that sits out round 1 has no number yet (1.1.3, C.04.2 2.4)', () => {
  // Without team 2, teams 3 and 4 are the second and third. Black was drawn, so they have White and Black.
  const file = readFileSync(new URL('../fixtures/pairing/team-absent-parity.trf', import.meta.url), 'utf8');
  const { pairings } = fromTRF(file).pairRound();
  expect(pairings.map(({ white, black }) => `${white}-${black}`)).toEqual(['5-1', '3-6', '7-4']);
});

describeHandling(teamSwiss);
