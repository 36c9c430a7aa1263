import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { audit } from 'wallchart/audit';
import { Competition } from 'wallchart/competition';
import { football } from 'wallchart/games';
import { roundRobin } from 'wallchart/pairing';
import { drawGroups, finalStandings, qualifiers } from 'wallchart/stages';
import { congress, entrants, playOut, refusal } from './events.js';

const order = (rows) => rows.map(({ player }) => player);
const states = (event) => event.stages.map(({ state }) => state);

/** A league of `p1` to `p4`, in which `p2` and `p3` draw and the lower number wins every other game. */
function levelLeague(stages) {
  const tournament = new Tournament({ pairingSystem: roundRobin, players: entrants('p', 4) });
  for (const { white, black } of tournament.pairAll().flatMap(({ pairings }) => pairings)) {
    const isDraw = [white, black].sort().join() === 'p2,p3';
    tournament.recordResult({ white, black, result: isDraw ? 0.5 : Number(white < black) });
  }
  return new Competition({ sections: [{ id: 'league', tournament }], stages });
}

describe('a cut', () => {
  const withCup = () => congress({ stages: [{ id: 'cup', from: ['open'], top: 4, system: 'knockout' }] });

  it('waits for its source, seats the qualifiers, and is merged into the standings', () => {
    const event = withCup();
    expect(refusal(() => event.run({ type: 'startStage', id: 'cup' })).code).toBe('results-missing');
    expect(refusal(() => event.section('cup')).remedy).toBe('startStage');
    playOut(event.section('open'));
    expect(states(event)).toEqual(['ready']);
    expect(event.run({ type: 'startStage', id: 'cup' })).toEqual(['cup']);
    const cup = event.section('cup');
    expect(cup.players).toEqual(qualifiers(event.section('open'), { top: 4 }));
    while (!cup.isComplete)
      for (const board of cup.pairRound().pairings)
        cup.recordResult({ ...board, result: Number(board.white > board.black) });
    expect(event.standings('open')).toEqual(finalStandings([event.section('open'), cup]));
    expect(event.standings('open')[0].player).toBe(cup.standings()[0].player);
    expect(event.standings('minor')).toEqual(event.section('minor').standings());
    expect([states(event), event.isComplete]).toEqual([['complete'], false]);
    playOut(event.section('minor'));
    expect(event.isComplete).toBe(true);
  });

  it('is a finding when a correction changes who qualified, until it is seated anew', () => {
    const event = levelLeague([{ id: 'final', from: ['league'], top: 2 }]);
    const league = event.section('league');
    const { round } = [1, 2, 3].flatMap((it) => league.boards(it)).find(({ game }) => game.result === 0.5);
    league.updateResult(round, { white: 'p2', black: 'p3', result: 1 });
    event.run({ type: 'startStage', id: 'final' });
    expect(event.findings()).toEqual([]);
    league.updateResult(round, { white: 'p2', black: 'p3', result: 0 });
    expect(audit(event).filter(({ code }) => code === 'qualifiers-changed')).toMatchObject([
      { section: 'final', players: ['p3', 'p2'] },
    ]);
    event.run({ type: 'resetStage', id: 'final' });
    event.run({ type: 'startStage', id: 'final' });
    expect([event.findings(), order(event.section('final').standings())]).toEqual([[], ['p1', 'p3']]);
  });

  it('does not let a result that is sent again decide the same pair in the later stage', () => {
    const event = withCup();
    playOut(event.section('open'));
    event.run({ type: 'startStage', id: 'cup' });
    expect(refusal(() => event.run({ type: 'recordResult', white: 'o1', black: 'o2', result: 1 })).code).toBe(
      'ambiguous-section',
    );
    event.run({ type: 'withdraw', player: 'o1' });
    expect(event.sections.map(({ tournament }) => tournament.log.length)).toEqual([0, 0, 1]);
  });

  it.each([
    [{ from: ['opne'], top: 2 }, /nearest is "open"/],
    [{ from: ['open'] }, /exactly one of top/],
    [{ from: ['open'], top: 1 }, /too few players/],
    [{ from: ['open'], top: 4, system: 'knockuot' }, /No built-in pairing system/],
    [{ from: ['open'], top: 4, tiebreaks: ['NOPE'] }, /NOPE/],
    [{ from: ['open'], players: ['o1', 'm1'] }, /no player "m1" in "open"/],
    [{ from: ['open', 'minor'], tiedFor: 1 }, /follows one section/],
  ])('%j is refused when it is declared', (plan, message) => {
    expect(refusal(() => congress().run({ type: 'addStage', id: 'cup', ...plan })).message).toMatch(message);
  });
});

describe('a play-off', () => {
  it('comes before the cut whose tie it settles', () => {
    const event = levelLeague([{ id: 'final', from: ['league'], top: 2 }]);
    expect(refusal(() => event.run({ type: 'startStage', id: 'final' })).players).toEqual(['p2', 'p3']);
    event.run({ type: 'addStage', id: 'tie', from: ['league'], tiedFor: 2 });
    expect(states(event)).toEqual(['waiting', 'ready']);
    event.run({ type: 'startStage', id: 'tie' });
    event.run({ section: 'tie', type: 'recordResult', white: 'p3', black: 'p2', result: 1 });
    event.run({ type: 'startStage', id: 'final' });
    event.run({ section: 'final', type: 'recordResult', white: 'p3', black: 'p1', result: 1 });
    expect([order(event.standings()), event.isComplete]).toEqual([['p3', 'p1', 'p2', 'p4'], true]);
  });

  it('is not needed without a tie', () => {
    const event = levelLeague([{ id: 'tie', from: ['league'], tiedFor: 1 }]);
    expect([states(event), event.isComplete]).toEqual([['not-needed'], true]);
    expect(refusal(() => event.run({ type: 'startStage', id: 'tie' })).message).toMatch(/no tie/);
  });
});

it('plays groups, second groups and a final of one game', () => {
  const sections = drawGroups(entrants('t', 16), 4).map((players, index) => ({
    id: 'ABCD'[index],
    tournament: new Tournament({ ...football(), players }),
  }));
  const stages = [
    { id: 'Second', from: [...'ABCD'], top: 2, groups: 2 },
    { id: 'Final', from: ['Second'], top: 1 },
  ];
  const event = new Competition({ sections, stages });
  const play = (ids) => {
    for (const tournament of ids.map((id) => event.section(id))) {
      while (!tournament.isComplete) {
        for (const { white, black } of tournament.pairRound().pairings) {
          const lead = Number(black.slice(1)) - Number(white.slice(1));
          tournament.recordResult({
            white,
            black,
            result: Number(lead > 0),
            scored: { white: Math.max(lead, 0), black: Math.max(-lead, 0) },
          });
        }
      }
    }
  };
  play([...'ABCD']);
  play(event.run({ type: 'startStage', id: 'Second' }));
  const second = event.section('Second B');
  expect([second.sport, second.tiebreaks, second.scoring.win]).toEqual(['football', ['GD', 'GF'], 3]);
  play(event.run({ type: 'startStage', id: 'Final' }));
  expect(event.stagesOf('C').map(({ length }) => length)).toEqual([4, 2, 1]);
  expect(event.standings()).toHaveLength(16);
  expect([event.standings()[0].player, event.isComplete]).toEqual(['t1', true]);
  expect(refusal(() => event.run({ type: 'resetStage', id: 'Second', discardResults: true })).message).toMatch(
    /"Final" depends on/,
  );
});
