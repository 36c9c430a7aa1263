import assert from 'node:assert/strict';
import { expect, it, vi } from 'vitest';
import { seeded } from '../support/simulate.js';
import { attempt, FRONT_RUNNER, randomCall, randomEvent } from './calls.js';
import { restore } from './events.js';

const EVENTS = Number(process.env.RANDOM_EVENTS ?? 100);
const CALLS = 80;
const METHODS = 40;
const MAY_CHANGE_RESULTS = [
  'updateResult',
  'clearResult',
  'reverseColors',
  'removeBoard',
  'unpairRound',
  'updateBoard',
  'setLineUp',
  'replacePlayer',
  'rejoin',
];

/** A saved custom acceleration knows only the rounds and the players that it was asked about. */
const NEED_THE_ACCELERATION = [
  'addPlayer',
  'reenter',
  'updatePlayer',
  'removePlayer',
  'replacePlayer',
  'updateSettings',
  'finish',
];

const results = ({ games }) =>
  games.flatMap((round, index) => round.filter(({ black }) => black).map((game) => JSON.stringify([index, game])));

/** Scores added up from the snapshot alone. */
function scoresFrom({ players, games, scoring, adjustments = [] }) {
  const { win = 1, pairingBye = win } = scoring;
  const scores = new Map(players.map(({ id }) => [id, 0]));
  const add = (id, points) => scores.set(id, scores.get(id) + points);
  for (const { white, black, result, blackResult = 1 - result, kind } of games.flat()) {
    add(white, kind === 'pairing-bye' ? pairingBye : result * win);
    if (black) add(black, blackResult * win);
  }
  for (const { player, points } of adjustments) add(player, points);
  return scores;
}

function checkScores(tournament, snapshot) {
  const standings = tournament.standings();
  // An expulsion and the 50% rule take players out of the standings alone.
  if (standings.length < snapshot.players.length) return;
  const scores = scoresFrom(snapshot);
  for (const { player, score } of standings) {
    assert.ok(Math.abs(score - scores.get(player)) < 1e-9, `the score of ${player}`);
    assert.equal(tournament.card(player).score, score);
  }
}

it('a refusal changes nothing, no result is lost, and a restore or a clone changes nothing that follows', () => {
  // Junk can take away the source of chance that drawLots is given, and the twins must still draw alike.
  vi.spyOn(Math, 'random').mockReturnValue(0.5);
  const [accepted, refused] = [new Set(), new Set()];
  for (let seed = 0; seed < EVENTS; seed++) {
    const random = seeded(seed);
    const { tournament, pairingSystem } = randomEvent(random);
    let twin = tournament.clone();
    let before = tournament.toJSON();
    let heard = 0;
    tournament.subscribe(() => heard++);
    for (let step = 0; step < CALLS; step++) {
      const [method, given] = randomCall(random, tournament);
      try {
        if (random() < 0.5) twin = random() < 0.8 ? restore(twin, pairingSystem) : twin.clone();
        const takesBackOutdated =
          method === 'unpairRound' && before.acceleration?.asked?.outdated === before.currentRound;
        if (
          tournament.settings.acceleration?.method === 'custom' &&
          (NEED_THE_ACCELERATION.includes(method === 'run' ? given[0].type : method) || takesBackOutdated)
        )
          twin = restore(twin, pairingSystem, FRONT_RUNNER);
        const outcome = attempt(() => tournament[method](...given));
        const after = tournament.toJSON();
        (outcome.code ? refused : accepted).add(method);
        if (outcome.code || after.revision === before.revision) assert.deepEqual(after, before);
        else assert.equal(after.revision, before.revision + 1);
        assert.equal(heard, after.revision);
        assert.deepEqual(
          attempt(() => twin[method](...given)),
          outcome,
        );
        assert.deepEqual(twin.toJSON(), after);
        const kept = new Set(results(after));
        if (!MAY_CHANGE_RESULTS.includes(method)) for (const game of results(before)) assert.ok(kept.has(game), game);
        checkScores(tournament, after);
        before = after;
      } catch (cause) {
        throw new Error(`Seed ${seed}, call ${step}: ${method}${JSON.stringify(given)}`, { cause });
      }
    }
  }
  expect([...refused].filter((method) => !accepted.has(method))).toEqual([]);
  expect([accepted.size, refused.size]).toEqual([METHODS, METHODS]);
});
