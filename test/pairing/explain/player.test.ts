import { describe, expect, test } from 'vitest';
import { Tournament } from 'wallchart';
import {
  burstein,
  usChess,
  doubleSwiss,
  dubov,
  dutch,
  explainPair,
  explainPlayer,
  explainRound,
  knockout,
  lim,
  pairingSystemById,
  roundRobin,
  teamSwiss,
} from 'wallchart/pairing';
import { attempt } from '../../../bench/support.mjs';
import { SeededEvent } from '../../reference/events.js';
import { field, inOrder, playRound, refusal } from '../../support/simulate.js';
import { on, position } from '../swiss/position.js';

const event = (size, options = {}) =>
  new Tournament({ pairingSystem: dutch, players: field(size), rounds: 5, ...options });

/** About the next round of a position. */
function reasons(system, setting, id) {
  const tournament = position(system, setting);
  return explainPlayer(tournament, id, tournament.currentRound + 1);
}

describe('the rule behind a colour', () => {
  test.each([
    [dutch, ['W', 'B'], 'C.04.3 5.2.1'],
    [dutch, ['WB', 'BB'], 'C.04.3 5.2.2'],
    [dutch, ['WBWB', 'BWWB'], 'C.04.3 5.2.3'],
    [dutch, ['WB', 'WB'], 'C.04.3 5.2.4'],
    [dutch, ['', ''], 'C.04.3 5.2.5'],
    [dubov, ['W', ''], 'C.04.4.1 5.2.3'],
    [burstein, ['W', 'B'], 'C.04.3 5.2.1'],
    [burstein, ['WBWB', 'BWWB'], 'C.04.4.2 5.2.4'],
    [lim, ['WB', 'BB'], 'C.04.4.3 5.3'],
    [doubleSwiss, ['WW', 'WB'], 'C.04.5 4.3.2'],
    [teamSwiss, ['WB', 'WB'], 'C.04.6 4.3.8'],
  ])('case %#', (system, colors, rule) => {
    expect(reasons(system, { colors }, '1').colorReason.rule).toBe(rule);
  });

  test('answers "why Black again?"', () => {
    expect(reasons(dutch, { colors: ['WB', 'BB'] }, '1').text).toBe(
      'In round 3, 1 has Black against 2.\n' +
        '1 has Black again because both are due the same colour, and the stronger claim wins (C.04.3 5.2.2). ' +
        '1 had a mild claim to White (Black in the last game); ' +
        '2 had an absolute claim to White (Black in the last two games).',
    );
  });
});

describe('the rule behind a float', () => {
  const three = { size: 6, points: on(1, [1, 2, 3]) };
  const afterByes = { ...three, played: ['1=4 5=2 3H 6H'] };
  test.each([
    ['the order', three, '3', 'down', 'C.04.3 4'],
    ['being alone', { size: 4, points: { 1: 1 } }, '1', 'down', 'C.04.3 1.9.2'],
    ['having no opponent there', { ...three, apart: '1-2 1-3' }, '1', 'down', 'C.04.3 C1, C3'],
    ['the completion', { size: 4, points: on(1, [1, 2]), apart: '3-4' }, '1', 'down', 'C.04.3 C4'],
    ["another's earlier float", { ...afterByes, apart: '2-3' }, '2', 'down', 'C.04.3 C14'],
    ['colours, upward', afterByes, '6', 'up', 'C.04.3 C12'],
    ['the bye', { size: 3 }, '3', 'down', 'C.04.3 C5'],
  ])('%s', (_, setting, id, float, rule) => {
    expect(reasons(dutch, setting, id)).toMatchObject({ float, floatReason: { rule } });
  });

  test('names an avoided pair', () => {
    const tournament = position(dutch, { size: 4, points: on(1, [1, 2]) });
    tournament.avoidPairing(['1', '2']);
    expect(explainPlayer(tournament, '1').floatReason.text).toContain('the arbiter keeps some players apart');
    expect(explainPair(tournament, '1', '2').reason).toBe('avoided');
  });
});

describe('the past', () => {
  test.each(['dutch', 'dubov', 'lim', 'adjacent', 'keizer'])(
    'stays as it was under %s, whatever is corrected',
    (id) => {
      const pairingSystem = pairingSystemById(id);
      const tournament = event(9, { pairingSystem });
      const [first] = [1, 2].map(() => playRound(tournament));
      const explain = (from) => [1, 2].flatMap((round) => [explainRound(from, round), explainPlayer(from, '1', round)]);
      const before = explain(tournament);
      tournament.updatePlayer('9', { rating: 2590 });
      tournament.updateResult(1, { ...first.pairings[0], result: 0 });
      tournament.addPlayer({ id: 'late', rating: 2500 });
      tournament.forbidPairing(Object.values(first.pairings[1]));
      expect(explain(tournament)).toEqual(before);
      expect(explain(Tournament.fromJSON(tournament.toJSON(), pairingSystem))).toEqual(before);
      expect(explainPlayer(tournament, 'late', 1).text).toBe('In round 1, late had not entered yet.');
    },
  );

  test('knows a late entry and a replaced player', () => {
    const tournament = event(4);
    playRound(tournament);
    tournament.addPlayer({ id: 'late' });
    tournament.replacePlayer('3', { id: 'heir' });
    expect(explainPair(tournament, '1', 'late', 1).reason).toBe('absent');
    expect(explainRound(tournament, 1).departures).toEqual([]);
    expect(explainPlayer(tournament, '3', 1)).toMatchObject({ opponent: '1', colorReason: { rule: 'C.04.3 5.2.5' } });
  });

  test('is explained by the system that paired it', () => {
    const tournament = event(4);
    playRound(tournament);
    const switched = Tournament.fromJSON(tournament.toJSON(), lim);
    expect([1, 2].map((round) => explainRound(switched, round).text.split('\n')[0])).toEqual([
      'Round 1 by the Dutch system (C.04.3)',
      'Round 2 by the Lim system (C.04.4.3)',
    ]);
  });
});

describe('a round paired by hand', () => {
  const pairings = [
    { white: '1', black: '2' },
    { white: '3', black: '4' },
  ];

  test('is said to be so first', () => {
    const tournament = event(4);
    tournament.pairRound({ pairings });
    for (const { text } of [
      explainRound(tournament),
      explainPair(tournament, '1', '2'),
      explainPlayer(tournament, '1'),
    ]) {
      expect(text).toMatch(/^Round 1 was paired by hand\./);
    }
    expect(explainPair(tournament, '1', '2').text).toContain('they do meet');
    expect(explainPlayer(tournament, '1')).not.toHaveProperty('colorReason');
  });

  test('is explained even if the system has no legal pairing', () => {
    const tournament = event(4);
    tournament.forbidPairing(['1', '2', '3']);
    tournament.pairRound({ pairings });
    const start = /^Round 1 was paired by hand\..* no legal pairing/;
    for (const { text } of [
      explainRound(tournament),
      explainPlayer(tournament, '3'),
      explainPair(tournament, '3', '4'),
    ]) {
      expect(text).toMatch(start);
    }
  });
});

test("says that a bye was the arbiter's choice", () => {
  const tournament = event(5);
  tournament.requestBye('2', 1, 'pairing-bye');
  tournament.pairRound();
  for (const { text } of [explainPlayer(tournament, '2'), explainPair(tournament, '2', ''), explainRound(tournament)]) {
    expect(text).toMatch(/arbiter's choice|arbiter chose 2/);
  }
  expect(explainRound(tournament).departures).toEqual([]);
});

test.each([
  [roundRobin, 'In a round robin the table fixes'],
  [knockout, 'the bracket fixes'],
  [Object.assign((players) => inOrder(players), { traits: { id: 'own' } }), 'own pairing function'],
  [pairingSystemById('random-swiss'), 'drawn by lot'],
])('says what decides under another system: %#', (pairingSystem, words) => {
  const tournament = event(4, { pairingSystem, rounds: undefined });
  tournament.pairRound();
  expect(explainPlayer(tournament, '1').text).toContain(words);
});

test('refuses a stranger and a round that does not exist', () => {
  expect(refusal(() => explainPlayer(event(4), 'nobody'))).toBe('unknown-player');
  expect(refusal(() => explainPlayer(event(4), '1', 2))).toBe('unknown-round');
});

test('keeps control characters out of the text', () => {
  const tournament = event(0, { players: field(3).map((player) => ({ ...player, name: 'A\u001b[2J\u0000B' })) });
  for (const { text } of [
    explainRound(tournament),
    explainPair(tournament, '1', '3'),
    explainPlayer(tournament, '1'),
  ]) {
    expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  }
});

test.each([
  [dutch, 'game'],
  [dubov, 'game'],
  [burstein, 'game'],
  [lim, 'game'],
  [usChess, 'game'],
  [doubleSwiss, 'two-games'],
  [teamSwiss, 'teams'],
])('gives every board of seeded events its reasons: %#', (system, contest) => {
  let floats = 0;
  for (let seed = 0; seed < Number(process.env.EXPLAIN_EVENTS ?? 4); seed++) {
    const seeded = new SeededEvent(seed, system, contest);
    const { tournament } = seeded;
    if (seed % 2 === 1) tournament.avoidPairing(tournament.players.filter((_, at) => at % 3 > 0).map(({ id }) => id));
    while (tournament.currentRound < Math.min(tournament.rounds, 6)) {
      seeded.comeAndGo();
      const paired = attempt(() => tournament.pairRound());
      if (!paired) break;
      const { brackets, colorRules, departures, players, text } = explainRound(tournament);
      expect(departures).toEqual([]);
      expect(new Set(brackets.flatMap(({ pairings }) => pairings))).toEqual(new Set(paired.pairings));
      expect(colorRules).toHaveLength(paired.pairings.length);
      expect(text).not.toMatch(/undefined|NaN/);
      for (const { player, color, float } of players) {
        const own = explainPlayer(tournament, player);
        expect([own.color, own.float, !own.colorReason, !own.floatReason]).toEqual([
          color,
          float,
          !color,
          float === 'none',
        ]);
        expect(own.text).not.toMatch(/undefined|NaN/);
        floats += Number(float !== 'none');
      }
      seeded.playBoards();
    }
  }
  expect(floats).toBeGreaterThan(0);
});
