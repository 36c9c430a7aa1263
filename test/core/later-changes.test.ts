// One change on top of another: each must leave what the other promised.
import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { dutch, knockout, roundRobin } from 'wallchart/pairing';
import { fromTRF, toTRF } from 'wallchart/trf';
import { playRound, refusal } from '../support/simulate.js';
import { create, lettered, restore } from './events.js';

const league = () => new Tournament({ pairingSystem: roundRobin, players: lettered(4) });
const team = (id, ...ratings) => ({
  id,
  roster: ratings.map((rating, index) => ({ id: id + (index + 1), name: `Member ${id}${index + 1}`, rating })),
});
const teams = (games, options) =>
  new Tournament({
    pairingSystem: dutch,
    players: [team('x', 2500, 1500), team('y', 2200, 2200)],
    scoring: { match: { games } },
    ...options,
  });

describe('the games that a withdrawal forfeited ahead', () => {
  it('are open again for the player who takes the seat', () => {
    const tournament = league();
    tournament.pairAll();
    for (const board of tournament.boards(1)) tournament.recordResult({ ...board, result: 1 });
    tournament.withdraw('a');
    tournament.replacePlayer('a', { id: 'z' });
    expect(tournament.missingResults()).toHaveLength(4);
    expect(restore(tournament, roundRobin).history().byId.get('z').status.replaced[0].rounds).toEqual([1]);
  });

  it('are open again after rejoin, if the withdrawal came before pairAll', () => {
    const tournament = league();
    playRound(tournament);
    tournament.withdraw('a');
    tournament.pairAll();
    const restored = restore(tournament, roundRobin);
    restored.rejoin('a');
    expect(restored.missingResults()).toHaveLength(4);
  });

  it.each(['ab', 'ba'])('are all open once two who left are back, in the order %s', (order) => {
    const tournament = league();
    tournament.pairAll();
    for (const id of 'ab') tournament.withdraw(id);
    for (const id of order) tournament.rejoin(id);
    expect(tournament.missingResults()).toHaveLength(6);
  });
});

describe('a round as it was paired', () => {
  it('is not by hand because an earlier pairing of it was', () => {
    const tournament = create(4);
    tournament.pairRound(tournament.previewRound());
    tournament.unpairRound();
    tournament.pairRound();
    expect(tournament.asPaired(1).pairedByHand(1)).toBe(false);
  });

  it('knows nothing of a withdrawal that opened a later round of a knockout', () => {
    const tournament = new Tournament({ pairingSystem: knockout, players: lettered(4) });
    const [first, second] = tournament.pairRound().pairings;
    tournament.withdraw(first.white);
    tournament.withdraw(first.black);
    tournament.withdraw(second.black);
    expect(tournament.currentRound).toBe(2);
    expect(tournament.asPaired(1).toJSON().statuses).toBeUndefined();
  });
});

describe("a match's correction for rating only", () => {
  it('keeps the line-ups, and follows later changes to the match', () => {
    const tournament = teams(2);
    const [match] = tournament.pairRound().pairings;
    tournament.setLineUp(1, 'x', ['x1', 'x2']);
    tournament.recordResult({ ...match, boards: [{ result: 1 }, { result: 1 }] });
    tournament.updateResult(1, { ...match, boards: [{ result: 0 }, { result: 1 }] }, { ratingOnly: true });
    tournament.setLineUp(1, 'y', ['y1', 'y2']);
    tournament.updateBoard({ ...match, board: 2, result: 0.5 });
    expect(restore(tournament).boards()[0].ratedAs.boards).toEqual([
      { white: 'x1', black: 'y1', result: 0 },
      { white: 'x2', black: 'y2', result: 0.5 },
    ]);
  });

  it('survives TRF although the games name nobody', () => {
    const tournament = teams(2, { rounds: 2 });
    const [match] = tournament.pairRound().pairings;
    tournament.recordResult({ ...match, boards: [{ result: 1 }, { result: 1 }] });
    tournament.updateResult(1, { ...match, boards: [{ result: 0 }, { result: 0.5 }] }, { ratingOnly: true });
    const [{ game, ratedAs }] = fromTRF(toTRF(tournament)).boards();
    expect([game.result, ratedAs.result]).toEqual([1, 0]);
  });
});

describe('erasePlayer', () => {
  it('finds a member who has left the roster', () => {
    const tournament = teams(2);
    tournament.updatePlayer('x', team('x', 2500));
    tournament.erasePlayer('x2');
    expect(JSON.stringify(tournament)).not.toContain('Member x2');
  });

  it('refuses a member or an option that is misspelt', () => {
    expect(refusal(() => teams(2).erasePlayer('x9', { team: 'x' }))).toBe('unknown-player');
    expect(refusal(() => teams(2).erasePlayer('x', { field: ['email'] }))).toBe('invalid-argument');
  });
});

it('avoidPairing refuses an option that is misspelt', () => {
  expect(refusal(() => create(4).avoidPairing(['a', 'b'], { round: 1 }))).toBe('invalid-argument');
});

it('finish has nothing to do in a knockout that is over', () => {
  const tournament = new Tournament({ pairingSystem: knockout, players: lettered(2) });
  playRound(tournament);
  tournament.finish();
  expect([tournament.isComplete, tournament.log]).toEqual([true, []]);
});

it('teams that are seeded by their rosters are numbered anew when the boards change before round 1', () => {
  const tournament = teams(1, { seeding: 'roster' });
  expect(tournament.card('x').pairingNumber).toBe(1);
  tournament.updateSettings({ scoring: { match: { games: 2 } } });
  expect(tournament.card('x').pairingNumber).toBe(2);
});

it('a round robin is paired without reading the games of earlier rounds', () => {
  const tournament = league();
  playRound(tournament);
  const { players, games, context } = tournament.pairingInput();
  Object.defineProperty(games, 0, { get: () => expect.unreachable() });
  expect(roundRobin(players, games, context).pairings).toEqual(tournament.previewRound().pairings);
});

it('rounds that cannot even be compared with a number are refused like any other junk', () => {
  const tournament = league();
  tournament.pairRound();
  expect(refusal(() => tournament.updateSettings({ rounds: { toString: 1 } }))).toBe('invalid-argument');
});
