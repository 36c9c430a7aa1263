import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { pairingSystemById, roundRobin } from 'wallchart/pairing';
import { inOrder, playRound, refusal, seeded } from '../support/simulate.js';
import { attempt, randomCall, randomEvent, spoil } from './calls.js';
import { create, lettered, manual, playManual, scores } from './events.js';
import { viewOf } from './frozen.js';

describe('a damaged snapshot', () => {
  function saved() {
    const tournament = create(5);
    playRound(tournament);
    return tournament.toJSON();
  }

  it.each([
    ['no players', (it) => delete it.players],
    ['a repeated id', (it) => it.players.push({ id: 'a' })],
    ['a round count that does not add up', (it) => it.currentRound++],
    ['a lost round of games', (it) => it.games.pop()],
    ['a result that JSON made of NaN', (it) => (it.games[0][0].result = null)],
    ['a result for a pair that was not paired', (it) => (it.games[0][0].black = 'c')],
    ['two results on a board', (it) => it.games[0].push({ white: 'a', black: 'b', result: 0 })],
    ['a player on two boards', (it) => it.roundPairings[1].pairings.push({ white: 'a', black: 'c' })],
    ['a lost bye', (it) => it.games[0].pop()],
    ['a bye beside a game', (it) => it.games[0].push({ white: 'a', black: '', result: 1, kind: 'full-bye' })],
    ['a stranger in a list', (it) => (it.forbidden = [{ players: ['a', 'z'] }])],
    ['a version that never was', (it) => (it.version = '1')],
  ])('with %s is refused', (_, damage) => {
    const snapshot = saved();
    damage(snapshot);
    expect(refusal(() => Tournament.fromJSON(snapshot, inOrder))).toBe('invalid-snapshot');
  });

  it('is told from a newer one, and from text that was not parsed', () => {
    expect(refusal(() => Tournament.fromJSON({ ...saved(), version: 4 }, inOrder))).toBe('unsupported-version');
    expect(() => Tournament.fromJSON(JSON.stringify(saved()), inOrder)).toThrow(/parse JSON/);
  });

  it('either opens as a working event or gets a TournamentError, whatever the damage', () => {
    const codes = new Set();
    for (let seed = 0; seed < Number(process.env.RANDOM_EVENTS ?? 100); seed++) {
      const random = seeded(seed);
      const { tournament, pairingSystem } = randomEvent(random);
      const play = (event, calls) => {
        for (let step = 0; step < calls; step++) {
          const [method, given] = randomCall(random, event);
          attempt(() => event[method](...given));
        }
      };
      play(tournament, 40);
      const snapshot = tournament.toJSON();
      for (let trial = 0; trial < 30; trial++) {
        const { returned, code } = attempt(() => Tournament.fromJSON(spoil(random, snapshot), pairingSystem));
        codes.add(code);
        if (!returned) continue;
        play(returned, 5);
        expect(Tournament.fromJSON(returned.toJSON(), pairingSystem).standings()).toEqual(returned.standings());
      }
    }
    expect(codes).toEqual(
      new Set([undefined, 'invalid-snapshot', 'invalid-argument', 'unsupported-version', 'limit-exceeded']),
    );
  });
});

describe('a snapshot of @echecs/tournament 2.x', () => {
  const won = { white: 'a', black: 'b', result: 1 };
  const legacy = (changes = {}) => ({
    currentRound: 1,
    rounds: 5,
    players: lettered(5),
    games: [[won]],
    roundPairings: { 1: manual('ab cd e') },
    ...changes,
  });

  it('opens with its byes scored', () => {
    expect(scores(Tournament.fromJSON(legacy(), inOrder))).toEqual({ a: 1, b: 0, c: 0, d: 0, e: 1 });
  });

  it("opens with a round robin's rest unscored", () => {
    expect(scores(Tournament.fromJSON(legacy(), roundRobin)).e).toBe(0);
  });

  it('counts a result that was recorded twice once, and shows the board that lacks one', () => {
    const tournament = Tournament.fromJSON(legacy({ games: [[won, won]] }), inOrder);
    expect(scores(tournament).a).toBe(1);
    expect(tournament.missingResults()).toMatchObject([{ white: 'c', black: 'd' }]);
  });

  it('does not choose between two results of one board', () => {
    expect(() => Tournament.fromJSON(legacy({ games: [[won, { ...won, result: 0 }]] }), inOrder)).toThrow(
      /two results/,
    );
  });

  it('opens where a pairing function had thrown', () => {
    expect(Tournament.fromJSON(legacy({ currentRound: 2 }), inOrder).currentRound).toBe(1);
  });
});

/** What an older snapshot must still hold when it is saved again. `past.paired` is refined from its log. */
const factsOf = ({ past, ...snapshot }) => ({
  ...snapshot,
  version: 3,
  ...(past && { past: { changes: past.changes } }),
});

// These files are frozen: every later release must open them to the same standings and the same next round.
describe.each(['swiss', 'teams'])('the version 1 fixture %s', (name) => {
  const read = (file) => JSON.parse(readFileSync(new URL(`../fixtures/snapshot-v1/${file}.json`, import.meta.url)));

  it('opens whole', () => {
    const snapshot = read(name);
    const tournament = Tournament.fromJSON(snapshot, pairingSystemById(snapshot.system));
    expect(tournament.toJSON()).toMatchObject(factsOf(snapshot));
    expect({ standings: tournament.standings([]), next: tournament.previewRound() }).toMatchObject(
      read(`${name}.expected`),
    );
  });
});

describe.each(['club', 'teams', 'cup', 'league'])('the version 2 fixture %s', (name) => {
  const read = (file) => JSON.parse(readFileSync(new URL(`../fixtures/snapshot-v2/${file}.json`, import.meta.url)));

  it('opens whole', () => {
    const snapshot = read(name);
    const tournament = Tournament.fromJSON(snapshot, pairingSystemById(snapshot.system));
    expect(tournament.toJSON()).toMatchObject(factsOf(snapshot));
    expect(JSON.parse(JSON.stringify(viewOf(tournament)))).toMatchObject(read(`${name}.expected`));
  });
});

describe.each(['open', 'cards', 'league'])('the version 3 fixture %s', (name) => {
  const read = (file) => JSON.parse(readFileSync(new URL(`../fixtures/snapshot-v3/${file}.json`, import.meta.url)));

  it('opens whole', () => {
    const snapshot = read(name);
    const tournament = Tournament.fromJSON(snapshot, pairingSystemById(snapshot.system));
    expect(tournament.toJSON()).toEqual(snapshot);
    expect(JSON.parse(JSON.stringify(viewOf(tournament)))).toMatchObject(read(`${name}.expected`));
  });
});

it('an older snapshot learns from its log how each round came about, and who was erased', () => {
  const players = lettered(4).map((player) => ({ ...player, name: player.id.toUpperCase() }));
  const tournament = create(4, { players });
  playManual(tournament, 'ac bd');
  tournament.pairRound(manual('ad bc'));
  tournament.unpairRound();
  tournament.pairRound();
  tournament.swapPlayers('a', 'c');
  tournament.erasePlayer('d');
  const { origins, erased, past, log, ...rest } = tournament.toJSON();
  const older = { ...rest, version: 2, log: log.map((change) => ({ ...change, command: undefined })) };
  const opened = Tournament.fromJSON(older, inOrder);
  expect([origins.length, erased, past.paired.length]).toEqual([2, ['d'], 2]);
  expect(opened.toJSON()).toMatchObject({ origins, erased });
});
