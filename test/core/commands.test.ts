import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { doubleElimination, dutch, knockout, roundRobin } from 'wallchart/pairing';
import { playRound, seeded } from '../support/simulate.js';
import { attempt, randomCall, randomEvent } from './calls.js';
import { create, lettered, manual, playManual, restore, seating } from './events.js';

const throughJSON = (value) => JSON.parse(JSON.stringify(value));

function listen(tournament) {
  const patches = [];
  tournament.subscribe((patch) => patches.push(patch));
  return patches;
}

describe('a command', () => {
  it('gives what its method gives, and its change carries it', () => {
    const tournament = create(4, { pairingSystem: dutch });
    const patches = listen(tournament);
    const commands = [
      { type: 'pairRound', present: ['a', 'b'] },
      { type: 'recordResult', round: 1, white: 'a', black: 'b', result: 1 },
      { type: 'withdraw', player: 'b', reason: 'ill' },
    ];
    const given = commands.map((command) => tournament.run(command));
    expect(given).toEqual([manual('ab'), undefined, undefined]);
    expect(patches.map(({ command }) => command)).toEqual(commands);
    expect(restore(tournament).log.map(({ command }) => command)).toEqual([commands[2]]);
  });

  it('says in JSON what a method says with undefined, Infinity or a function', () => {
    const tournament = create();
    const patches = listen(tournament);
    tournament.updatePlayer('a', { rating: undefined, seat: null });
    tournament.updateSettings({ rounds: Infinity });
    const lots = [0.9, 0.1, 0.5, 0.3];
    tournament.drawLots({ random: () => lots.shift() });
    expect(patches.map(({ command }) => command)).toEqual([
      { type: 'updatePlayer', player: 'a', changes: { seat: null }, remove: ['rating'] },
      { type: 'updateSettings', rounds: null },
      { type: 'drawLots', players: ['b', 'd', 'c', 'a'] },
    ]);
    expect(tournament.players[0]).toEqual({ id: 'a', seat: null });
  });

  it('shares nothing with its caller', () => {
    const tournament = create();
    const players = ['a', 'b'];
    tournament.run({ type: 'forbidPairing', players });
    players.push('c');
    expect(tournament.log[0].command.players).toEqual(['a', 'b']);
  });

  it.each([null, 'pairRound', {}, { type: 'toString' }, { type: '__proto__' }])('is refused as %j', (command) => {
    expect(attempt(() => create().run(command)).code).toBe('invalid-argument');
  });

  it('of any random event, run again from JSON, gives the same event', () => {
    const types = new Set();
    for (let seed = 0; seed < Number(process.env.RANDOM_EVENTS ?? 150); seed++) {
      const random = seeded(seed);
      const bracket = seed % 5 === 0 && [knockout, doubleElimination][seed % 2];
      const tournament = bracket
        ? create(6, { pairingSystem: bracket, rounds: undefined })
        : randomEvent(random).tournament;
      const again = tournament.clone();
      const patches = listen(tournament);
      for (let step = 0; step < 80; step++) {
        const [method, given] = random() < 0.05 ? ['revert', [patches.at(-1)]] : randomCall(random, tournament);
        attempt(() => tournament[method](...given));
      }
      for (const { command } of throughJSON(patches)) {
        again.run(command);
        types.add(command.type);
      }
      expect(again.toJSON()).toEqual(tournament.toJSON());
    }
    expect(types.size).toBe(45);
  });
});

describe('an unknown option', () => {
  const game = { white: 'a', black: 'b', result: 1 };
  it.each([
    ['round', 'rounds', () => create(4, { round: 5 })],
    ['tieBreaks', 'tiebreaks', () => create(4, { tieBreaks: [] })],
    ['drow', 'draw', () => create(4, { scoring: { drow: 1 } })],
    ['game_s', 'games', () => create(4, { scoring: { match: { game_s: 1 } } })],
    ['ratingsOnly', 'ratingOnly', (it) => it.updateResult(1, game, { ratingsOnly: true })],
    ['dryrun', 'dryRun', (it) => it.swapPlayers('a', 'c', { dryrun: true })],
    ['presnt', 'present', (it) => it.pairRound({ presnt: [] })],
    ['presnt', 'present', (it) => it.previewRound(undefined, { presnt: [] })],
    ['blak', 'black', (it) => it.pairRound({ pairings: [{ white: 'a', blak: 'b' }] })],
    ['unrate', 'unrated', (it) => it.recordResult({ ...game, unrate: true })],
    ['draws', 'drawn', (it) => it.recordResult({ ...game, scored: { white: 1, black: 0, draws: 1 } })],
    ['colour', 'color', (it) => it.recordResult({ ...game, boards: [{ result: 1, colour: 'black' }] })],
    ['round', 'rounds', (it) => it.forbidPairing(['a', 'b'], { round: 1 })],
    ['rond', 'round', (it) => it.standings([], { rond: 1 })],
    ['rounds', 'round', (it) => it.history({ rounds: 1 })],
    ['player', 'reason', (it) => it.rejoin('a', { player: 'b' })],
    ['resaon', 'reason', (it) => it.run({ type: 'withdraw', player: 'a', resaon: 'ill' })],
    ['withdrew', 'withdraw', (it) => it.run({ type: 'withdrew', player: 'a' })],
  ])('%s is refused, naming %s', (wrong, right, call) => {
    const tournament = create();
    tournament.pairRound();
    expect(attempt(() => call(tournament))).toEqual({
      code: 'invalid-argument',
      message: expect.stringContaining(`"${wrong}". The nearest is "${right}".`),
    });
    expect(tournament.revision).toBe(1);
  });

  it('is refused by every method that changes an event', () => {
    const refused = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const random = seeded(seed);
      const { tournament } = randomEvent(random);
      for (let step = 0; step < 80; step++) {
        const [method, given] = randomCall(random, tournament);
        const last = tournament[method].length - 1;
        const spoilt = Object.assign([...given], { [last]: { bogus: 1 } });
        const before = tournament.revision;
        if (attempt(() => tournament[method](...spoilt)).message.includes('"bogus"')) refused.add(method);
        expect(tournament.revision).toBe(before);
        attempt(() => tournament[method](...given));
      }
    }
    expect(refused.size).toBe(39);
  });

  it('is not what comes along with a spread board or round', () => {
    const tournament = create();
    playRound(tournament);
    const preview = tournament.previewRound();
    expect(preview.warnings).toHaveLength(2);
    expect(tournament.previewRound({ pairings: tournament.games[0] })).toEqual(preview);
    tournament.pairRound({ ...preview, pairings: tournament.boards(1) });
    tournament.run({ type: 'adjourn', ...tournament.boards()[0] });
    tournament.updateResult(2, { ...tournament.boards()[0], result: 0 });
    tournament.recordResult({ ...tournament.missingResults()[0], result: 0.5 });
    expect(tournament.games[1].map(({ result }) => result)).toEqual([0, 0.5]);
  });
});

it('a refusal carries its way out as data, and can name the players as a front end does', () => {
  const tournament = create();
  playRound(tournament);
  const refusalOf = (command) => {
    try {
      return tournament.run(command);
    } catch (error) {
      return error;
    }
  };
  const second = refusalOf({ type: 'recordResult', white: 'a', black: 'b', result: 0 });
  expect([second.remedy, second.message, second.describe((id) => id.toUpperCase())]).toEqual([
    'updateResult',
    'Round 1, "a" - "b": a different result is already recorded. Use updateResult to correct it.',
    'Round 1, A - B: a different result is already recorded.',
  ]);
  const { remedy, remedyFields } = refusalOf({ type: 'unpairRound' });
  tournament.run({ type: remedy, ...remedyFields });
  expect(tournament.currentRound).toBe(0);
});

describe('how a round came about', () => {
  const origins = (it) => it.games.map((_, index) => Object.values(it.originOf(index + 1)).join(' '));

  it('is kept through edits, undo, JSON and asPaired', () => {
    const tournament = create(4, { pairingSystem: dutch });
    const patches = listen(tournament);
    playManual(tournament, 'ab cd');
    tournament.pairRound();
    tournament.swapPlayers('a', 'b');
    expect(origins(restore(tournament, dutch))).toEqual(['hand false', 'system true']);
    expect(origins(tournament.asPaired(2))).toEqual(['hand false', 'system false']);
    tournament.revert(patches.at(-1));
    tournament.unpairRound();
    tournament.unpairRound({ discardResults: true });
    tournament.revert(patches.at(-1));
    expect(JSON.stringify(tournament.log)).not.toContain('edits');
    expect([origins(tournament), seating(tournament)]).toEqual([['hand false'], 'ab cd']);
  });

  it('is that of its latest pairing', () => {
    const league = new Tournament({ pairingSystem: roundRobin, players: lettered(4) });
    league.pairAll();
    expect(origins(league)).toEqual(['ahead false', 'ahead false', 'ahead false']);
    while (league.currentRound > 0) league.unpairRound();
    playRound(league);
    expect(origins(league)).toEqual(['system false']);
  });
});

it.each(['type', '__proto__'])('a method refuses a game with the key %s', (key) => {
  const tournament = create();
  tournament.pairRound(manual('ab cd'));
  const game = { white: 'a', black: 'b', result: 1, [key]: { kind: 'forfeit' } };
  expect(() => tournament.recordResult(game)).toThrow(`no option "${key}"`);
});

it('a field may have a name that every object inherits', () => {
  const tournament = create();
  tournament.updatePlayer('a', { constructor: 'Lotus' });
  tournament.run(JSON.parse('{ "type": "updatePlayer", "player": "a", "changes": { "__proto__": { "club": "N" } } }'));
  const [player] = tournament.players;
  expect([tournament.revision, player.constructor, player.club]).toEqual([2, 'Lotus', undefined]);
});

it('data that is accepted can be logged, taken back and saved, however deeply it is nested', () => {
  const tournament = create();
  let last;
  tournament.subscribe((patch) => (last = patch));
  tournament.pairRound();
  const nested = Array.from({ length: 63 }).reduce((inner) => ({ inner }), 1);
  tournament.updatePlayer('a', { nested });
  tournament.replacePlayer('a', { id: 'z' });
  tournament.revert(last);
  expect(restore(tournament).players[0].nested).toEqual(nested);
});

it("a result's own `type` is an unknown option, and a refusal of a player's data names the player", () => {
  const tournament = create();
  const [board] = tournament.pairRound().pairings;
  expect(() => tournament.recordResult({ ...board, result: 1, type: 'forfeit' })).toThrow('no option "type"');
  expect(() => tournament.updatePlayer('a', { rating: '2000' })).toThrow(
    expect.toSatisfy((error) => error.describe(() => 'Alder') === 'Alder: The rating must be a number, not "2000".'),
  );
});
