// What an event does when it is not told otherwise.
import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { football, magic, tableTennis } from 'wallchart/games';
import { createKnockout, doubleElimination, doubleRoundRobin, dutch, lim, roundRobin } from 'wallchart/pairing';
import { playRound, refusal } from '../support/simulate.js';
import { create, lettered, pairingOrder, playManual, restore, scores, seating } from './events.js';

const order = (standings) => standings.map(({ rank, player }) => `${rank}${player}`).join(' ');
const eventOf = (size, options) => create(size, { rounds: undefined, ...options });

describe('the standings', () => {
  function league(options) {
    const tournament = eventOf(4, { ...football(), ...options });
    playRound(tournament, ({ white, black }) => ({
      white,
      black,
      result: 1,
      scored: { white: white === 'a' ? 1 : 5, black: 0 },
    }));
    return tournament;
  }

  it("rank by the event's own tie-breaks, also when it is opened again, and by none if given none", () => {
    expect(order(league().standings())).toBe('1b 2a 3d 4c');
    expect(order(restore(league(), roundRobin).standings(undefined, { round: 1 }))).toBe('1b 2a 3d 4c');
    expect(order(league().standings([]))).toBe('1a 1b 3c 3d');
  });

  it("leave an application's own ids alone, and refuse one among our codes", () => {
    expect(order(league({ tiebreaks: ['buchholz', '@echecs/sonneborn-berger'] }).standings())).toBe('1a 1b 3c 3d');
    expect(() => league({ tiebreaks: ['GD', 'fair-play'] }).standings()).toThrow('"fair-play"');
    expect(() => league({ tiebreaks: ['GD/C7'] }).standings()).toThrow('"GD/C7"');
  });

  it('keep annulled games annulled when the player is expelled too', () => {
    const tournament = eventOf(6, { pairingSystem: roundRobin });
    playRound(tournament);
    tournament.withdraw('f', { fiftyPercentRule: true });
    tournament.expel('f');
    tournament.withdraw('f');
    expect(scores(tournament).a).toBe(0);
  });
});

it("a scoring keeps the rules of the game's scores that it does not change", () => {
  const { scoring } = eventOf(2, { ...football(), scoring: { win: 2, scored: { required: false } } }).settings;
  expect(scoring).toMatchObject({ win: 2, draw: 1, scored: { required: false, whole: true, level: 'draw' } });
});

describe('what a caller gets', () => {
  function played() {
    const tournament = eventOf(4, tableTennis());
    playRound(tournament, ({ white, black }) => ({
      white,
      black,
      result: 1,
      rallies: [
        [11, 5],
        [11, 7],
        [11, 9],
      ],
    }));
    return tournament;
  }

  it('from a method is their own', () => {
    const tournament = played();
    const before = tournament.toJSON();
    const first = tournament.standings();
    tournament.standings().reverse();
    tournament.card('a').rounds[0].rallies.pop();
    tournament.history().byId.get('a').entries[0].rallies.pop();
    tournament.boards()[0].game.rallies.pop();
    expect([first[0].rank, tournament.toJSON()]).toEqual([1, before]);
  });

  it('from a getter is frozen throughout', () => {
    const tournament = played();
    tournament.adjustScore('a', 1, { reason: 'Appeal' });
    const isFrozen = (it) => typeof it !== 'object' || (Object.isFrozen(it) && Object.values(it).every(isFrozen));
    const getters = Object.entries(Object.getOwnPropertyDescriptors(Tournament.prototype)).filter(([, { get }]) => get);
    expect(getters.length).toBeGreaterThan(15);
    for (const [name] of getters) {
      expect(isFrozen(tournament[name]), name).toBe(true);
      expect(tournament[name]).toBe(tournament[name]);
    }
  });
});

describe('a result that is sent again', () => {
  const win = (tournament, pairs) => {
    for (const [white, black] of pairs.split(' ')) tournament.recordResult({ white, black, result: 1 });
  };

  it('does not decide the grand final', () => {
    const cup = eventOf(4, { pairingSystem: doubleElimination });
    win(cup, 'ad bc ab cd bc');
    expect(refusal(() => win(cup, 'ab'))).toBe('ambiguous-round');
    const [{ white, black }] = cup.pairRound().pairings;
    cup.recordResult({ white, black, result: Number(white === 'a') });
    expect(cup.isComplete).toBe(true);
  });

  it('does not decide the grand final if it is that of the first round', () => {
    const cup = eventOf(4, { pairingSystem: doubleElimination });
    win(cup, 'ad bc ab dc db');
    expect(refusal(() => win(cup, 'ad'))).toBe('ambiguous-round');
  });

  it('does not decide the return leg', () => {
    const league = eventOf(2, { pairingSystem: doubleRoundRobin });
    playRound(league);
    league.pairRound();
    expect(refusal(() => win(league, 'ab'))).toBe('ambiguous-round');
    league.recordResult({ white: 'b', black: 'a', result: 0 });
    expect(scores(league)).toEqual({ a: 2, b: 0 });
  });
});

describe('an adjustment', () => {
  function penalised(options) {
    const tournament = create(8, { pairingSystem: dutch });
    playManual(tournament, 'ae fb cg hd');
    tournament.adjustScore('a', -1, { reason: 'Phone', ...options });
    tournament.adjustScore('b', 1, { reason: 'Appeal', ...options });
    return tournament;
  }
  const opponentOfA = (tournament) =>
    tournament
      .previewRound()
      .pairings.map(({ white, black }) => white + black)
      .find((it) => it.includes('a'))
      .replace('a', '');

  it('counts for pairing from the next round, unless it is for the standings only', () => {
    expect('deg').toContain(opponentOfA(restore(penalised(), dutch)));
    expect('cfh').toContain(opponentOfA(restore(penalised({ standingsOnly: true }), dutch)));
  });

  it('is refused for a score that the event does not have', () => {
    expect(() => penalised({ secondaryPoints: -1 })).toThrow('secondary score');
  });

  it('is for the standings only if an earlier release saved it, or stored it as a change', () => {
    const saved = Tournament.fromJSON({ ...penalised().toJSON(), version: 2 }, dutch);
    expect(saved.previewRound()).toEqual(penalised({ standingsOnly: true }).previewRound());

    const [tournament, copy] = [create(), create()];
    tournament.subscribe(
      (patch) => {
        delete patch.command;
        copy.apply([patch]);
        expect(copy.adjustments[0].standingsOnly).toBe(true);
        copy.revert(patch);
      },
      (error) => tournament.updateDetails({ name: error.message }),
    );
    tournament.adjustScore('a', -1, { reason: 'Phone' });
    expect([tournament.details, copy.revision, copy.adjustments]).toEqual([{}, 2, []]);
  });
});

describe('the round in play', () => {
  function league(options) {
    const tournament = eventOf(6, { pairingSystem: doubleRoundRobin, ...options });
    tournament.pairAll();
    const play = (round, from, to) => {
      for (const board of tournament.boards(round).slice(from, to)) tournament.recordResult({ ...board, result: 1 });
      return tournament.roundInPlay;
    };
    return { tournament, play };
  }

  it('moves on with the results, past a postponed game and not to one that is played early', () => {
    const { tournament, play } = league();
    tournament.withdraw('f');
    tournament.rejoin('f');
    expect([tournament.roundInPlay, play(7, 0, 1), play(1, 0, 2), play(2, 0, 3), play(3, 0, 1)]).toEqual([
      1, 1, 1, 3, 3,
    ]);
    tournament.adjustScore('a', -1, { reason: 'Late' });
    expect(tournament.adjustments[0].round).toBe(3);
  });

  it('takes a game of a match whichever team is named first', () => {
    const { tournament } = league({ scoring: { match: { games: 2 } } });
    tournament.recordBoard({ white: 'f', black: 'a', board: 1, result: 0 });
    expect(tournament.boards(1)[0].unfinished[0]).toEqual({ result: 1 });
  });
});

describe('a match', () => {
  const teams = ['a', 'b'].map((id) => ({ id, roster: [{ id: `${id}1` }, { id: `${id}2` }] }));
  const sides = { white: 'a', black: 'b' };

  it('is not played by an empty seat', () => {
    const tournament = create(2, { players: teams, scoring: { match: { games: 2 } } });
    tournament.pairRound();
    const late = tournament.clone();
    tournament.setLineUp(1, 'a', ['a1', undefined]);
    for (const outcome of [{ result: 1 }, { result: 0 }, { result: 1, kind: 'forfeit-win' }]) {
      expect(() => tournament.recordBoard({ ...sides, board: 2, ...outcome })).toThrow('forfeit');
      expect(() => tournament.recordResult({ ...sides, boards: [{ result: 1 }, outcome] })).toThrow('forfeit');
    }
    tournament.recordBoard({ ...sides, board: 2, result: 0, kind: 'forfeit-loss' });
    late.recordBoard({ ...sides, board: 2, result: 1 });
    expect(() => late.setLineUp(1, 'a', ['a1'])).toThrow('forfeit');
  });

  it('is not played by an empty seat if it is entered at once, as its games or as a total', () => {
    const tournament = create(2, { players: teams, scoring: { match: { games: 2 } } });
    tournament.pairRound();
    const first = { white: 'a1', black: 'b1', result: 1 };
    expect(() => tournament.recordResult({ ...sides, boards: [first, { black: 'b2', result: 1 }] })).toThrow('forfeit');
    tournament.clone().recordResult({ ...sides, boards: [first, { result: 1 }] });
    tournament.setLineUp(1, 'a', ['a1']);
    expect(() => tournament.recordResult({ ...sides, result: 1, scored: { white: 2, black: 0 } })).toThrow('forfeit');
    tournament.recordResult({ ...sides, result: 0.5, scored: { white: 1, black: 1 } });
  });

  it('of three games has a total that three games can give', () => {
    const outcomeOf = ([white, black]) =>
      refusal(() =>
        eventOf(2, { pairingSystem: createKnockout({ bestOf: 3 }) }).recordResult({
          ...sides,
          result: 1,
          scored: { white, black },
        }),
      );
    for (const score of [
      [2, 0],
      [2, 1],
      [2.5, 0.5],
      [1.5, 1.5],
    ])
      expect(outcomeOf(score)).toBe('accepted');
    for (const score of [
      [7, 5],
      [3, 0],
      [3, 1],
      [1, 0],
      [2, 0.5],
    ])
      expect(outcomeOf(score)).toBe('invalid-result');
  });

  it('of football is not decided by the goals of one leg', () => {
    const cup = eventOf(2, { ...football(), pairingSystem: createKnockout({ bestOf: 2 }) });
    const firstLeg = { ...sides, result: 1, scored: { white: 2, black: 0 } };
    expect(() => cup.recordResult(firstLeg)).toThrow('legs');
    expect(() => cup.recordBoard({ ...firstLeg, board: 1 })).toThrow('legs');
  });
});

describe("an event's length", () => {
  it('stays when the field changes after the start, and follows it again once round 1 is unpaired', () => {
    const tournament = eventOf(8, magic());
    tournament.pairRound();
    tournament.addPlayer({ id: 'late' });
    expect(restore(tournament, tournament.system).rounds).toBe(3);
    tournament.unpairRound();
    expect(tournament.rounds).toBe(5);
  });

  it('does not change by opening it with another table', () => {
    const league = eventOf(4, { pairingSystem: doubleRoundRobin });
    for (const system of [roundRobin, dutch, (...input) => roundRobin(...input)]) {
      expect(() => restore(league, system)).toThrow('pairingSystemById');
    }
    expect(restore(eventOf(4, { pairingSystem: dutch }), lim).rounds).toBe(Infinity);
  });
});

describe('a function that says nothing of itself', () => {
  const table = (players, games) => {
    const at = (step) => players[(games.length + step + players.length) % players.length].id;
    return { pairings: [1, 2].map((step) => ({ white: at(step), black: at(-step) })), byes: [{ player: at(0) }] };
  };
  const drawn = ({ white, black }) => ({ white, black, result: 0.5 });

  it('gives rests if it is a table in which everyone sits out in turn', () => {
    const tournament = create(5, { pairingSystem: table });
    playRound(tournament, drawn);
    expect(scores(tournament).a).toBe(0);
    while (!tournament.isComplete) playRound(tournament, drawn);
    expect(Object.values(scores(restore(tournament, table)))).toEqual([2, 2, 2, 2, 2]);
  });

  it('gives byes if it pairs by the results', () => {
    const tournament = create(5, { pairingSystem: (...input) => dutch(...input) });
    playRound(tournament);
    expect(scores(tournament).e).toBe(1);
  });

  it('has its rounds checked like those by hand', () => {
    const tournament = create(3);
    playRound(tournament);
    expect(tournament.pairRound().warnings.map(({ code }) => code)).toEqual(['rematch', 'second-bye']);
    expect(seating(tournament)).toBe('ab');
  });

  it('is sent to the adapter if it answers as the newer @echecs packages do', () => {
    expect(() => create(2, { pairingSystem: () => ({ games: [], byes: [] }) }).pairRound()).toThrow('echecsSwiss');
  });
});

describe('the seeding', () => {
  const seeded = (players, options) => pairingOrder(create(2, { players, ...options }));
  const team = (id, ...ratings) => ({ id, roster: ratings.map((rating, place) => ({ id: `${place}`, rating })) });
  const byRoster = { seeding: 'roster', scoring: { match: { games: 2 } } };

  it('counts an unrated member or an empty seat low', () => {
    expect(seeded([team('s', 1700, undefined), team('e', 1750), team('n', 1690, 1680)], byRoster)).toBe('nes');
  });

  it('reads a national rating where there is no other, and the higher of two titles', () => {
    expect(
      seeded([
        { id: 'w', rating: 1700 },
        { id: 's', nationalRating: 2290 },
      ]),
    ).toBe('sw');
    expect(
      seeded([
        { id: 'c', title: 'FM' },
        { id: 'w', title: 'FM/WGM' },
      ]),
    ).toBe('wc');
  });

  it('reads the national rating of someone who registers later for an open event', () => {
    const tournament = create(2, { players: [], registration: 'open' });
    tournament.addPlayer({ id: 'w', rating: 1700 });
    tournament.addPlayer({ id: 's', nationalRating: 2290 });
    expect(pairingOrder(tournament)).toBe('sw');
  });

  it('takes a rating of 0 for none, except in an event that an earlier release saved', () => {
    const players = [
      { id: 'w', rating: 1700 },
      { id: 's', rating: 0, nationalRating: 2290 },
    ];
    const saved = { ...create(2, { players }).toJSON(), version: 2, numbers: undefined };
    expect([seeded(players), pairingOrder(Tournament.fromJSON(saved, dutch))]).toEqual(['sw', 'ws']);
    expect(seeded([team('n', 1200, 1200), team('s', 1700, 0)], byRoster)).toBe('sn');
  });

  it('keeps the order of those who qualified', () => {
    expect(
      seeded(
        lettered(3)
          .reverse()
          .map((it, place) => ({ ...it, qualifiedAs: place + 1 })),
      ),
    ).toBe('cba');
  });

  it('of an event that an earlier release saved stays as that release had it', () => {
    const reopened = (players, options) =>
      pairingOrder(
        Tournament.fromJSON({ ...create(2, { players, ...options }).toJSON(), version: 2, numbers: undefined }, dutch),
      );
    expect(reopened([team('n', 1690, 1680), team('s', 1700, undefined)], byRoster)).toBe('sn');
    expect(
      reopened([
        { id: 'w', title: 'FM/WGM' },
        { id: 'c', title: 'CM' },
      ]),
    ).toBe('cw');
  });
});

it('a rating or a date that would be misread is refused when it is entered, and opens if it was saved', () => {
  expect(() => create().addPlayer({ id: 'x', nationalRating: '2400' })).toThrow('nationalRating');
  expect(() => create(2, { details: { startDate: '14/03/26' } })).toThrow('ambiguous');
  for (const endDate of ['31 February 2026', '31 Apr 26', '2026-02-30T10:00']) {
    expect(() => create().updateDetails({ endDate })).toThrow('is not a date');
  }
  expect(() => create().updateDetails({ roundDates: ['', '31.02.2026'] })).toThrow('is not a date');
  expect(() => create(2, { details: { startDate: '2026-03-14', roundDates: ['26/03/14', '15/03/26'] } })).toThrow(
    'round 2',
  );
  const players = [{ id: 'a', nationalRating: '2400' }, { id: 'b' }];
  const saved = Tournament.fromJSON({ ...create(2).toJSON(), players, details: { startDate: '14/03/26' } }, dutch);
  saved.updatePlayer('a', { club: 'North' });
  saved.updateDetails({ endDate: 'Easter' });
  expect(saved.details).toEqual({ startDate: '14/03/26', endDate: 'Easter' });
});
