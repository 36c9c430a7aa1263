// A round is checked and exported from what was known when it was paired.
import { describe, expect, it } from 'vitest';
import { bakuAcceleration, Tournament } from 'wallchart';
import { burstein, dubov, dutch, lim } from 'wallchart/pairing';
import { memoryStore } from 'wallchart/store';
import { fromTRF, toTRF } from 'wallchart/trf';
import { attempt } from '../core/calls.js';
import { pick, randomResult, seeded } from '../support/simulate.js';
import { field, linesOf, swiss, writeWithWarnings } from './files.js';

const EVENTS = Number(process.env.TRF_EVENTS ?? 24);

/** A round's boards by the players' names, which unlike ids and numbers are the same in every copy. */
function named(event, pairings) {
  const names = new Map(event.players.map(({ id, name }) => [id, name]));
  return pairings.map(({ white, black }) => `${names.get(white)} - ${names.get(black)}`).sort();
}

/** What `wallchart check` expects of a round. */
function pairedAgain(event, round) {
  const { players, games, context } = event.pairingInput(round);
  return named(event.asPaired(round), attempt(() => event.system(players, games, context)).returned?.pairings ?? []);
}

function intervene(random, event) {
  const anyone = () => pick(random, event.players).id;
  const round = 1 + Math.floor(random() * event.currentRound);
  const { white, black } = pick(random, event.boards(round));
  const late = `late${event.revision}`;
  const rating = 1500 + Math.floor(random() * 1000);
  pick(random, [
    () => event.updatePlayer(anyone(), { rating }),
    () => event.updateResult(round, randomResult(random, { white, black }, 0.2)),
    () => event.updateResult(round, { white, black, result: 0.5 }, { ratingOnly: true }),
    () => event.addPlayer({ id: late, name: late, rating }, { missedRounds: pick(random, [undefined, 'half-bye']) }),
    () => event.forbidPairing([white, black]),
    () => event.forbidPairing([anyone(), anyone(), anyone()]),
    () => event.avoidPairing([anyone(), anyone(), anyone()]),
    () => event.allowPairing(pick(random, [...event.forbidden, ...event.avoided])?.players ?? []),
    () => event.requestBye(anyone(), event.currentRound + 1, pick(random, ['half-bye', 'pairing-bye'])),
    () => event.withdraw(anyone()),
    () => {
      const { player } = event.card(anyone());
      event.replacePlayer(player.id, { ...player, id: late, rating });
    },
    () =>
      event.updateSettings(pick(random, [{ rounds: event.currentRound }, { initialColor: 'black' }, { rounds: 6 }])),
  ])();
}

function play(seed) {
  const random = seeded(seed * 7919 + 13);
  const players = field(10 + Math.floor(random() * 8)).map((player) => ({ ...player, name: player.id }));
  const pairingSystem = pick(random, [dutch, dutch, dutch, dubov, burstein, lim]);
  const rounds = pick(random, [5, 5, undefined]);
  const acceleration = rounds && random() < 0.3 ? bakuAcceleration(players) : undefined;
  const event = new Tournament({ pairingSystem, players, rounds, acceleration });
  if (random() < 0.5) event.forbidPairing(['p1', 'p2', 'p6']);
  const published = [];
  while (published.length < 5) {
    const pairings = attempt(() => event.pairRound()).returned?.pairings;
    if (!pairings) break;
    published.push(named(event, pairings));
    for (const { white, black } of pairings) event.recordResult(randomResult(random, { white, black }, 0.1));
    while (random() < 0.55) attempt(() => intervene(random, event));
  }
  return { event, published };
}

it('every round passes a check after any later changes: here, in JSON, in a store and, unless it says so, in TRF', async () => {
  const counts = { carried: 0, warned: 0 };
  for (let seed = 0; seed < EVENTS; seed++) {
    const { event, published } = play(seed);
    const store = memoryStore();
    await store.create('event', event);
    const copies = [
      event,
      Tournament.fromJSON(JSON.parse(JSON.stringify(event)), event.system),
      await store.load('event'),
    ];
    const version = seed % 2 ? 2016 : 2026;
    const text = toTRF(event, { version });
    const imported = fromTRF(text);
    for (const [index, boards] of published.entries()) {
      const [round, where] = [index + 1, `seed ${seed}, round ${index + 1}`];
      for (const copy of copies) expect(pairedAgain(copy, round), where).toEqual(boards);
      const before = fromTRF(toTRF(event, { version, rounds: index }));
      expect(named(before, before.previewRound().pairings), where).toEqual(boards);
      const isWarned = text.includes(`### Warning (past-differs, round ${round})`);
      if (!isWarned) expect(pairedAgain(imported, round), where).toEqual(boards);
      counts[isWarned ? 'warned' : 'carried']++;
    }
  }
  expect(counts.warned).toBeGreaterThan(0);
  expect(counts.carried).toBeGreaterThan(counts.warned);
});

describe('after round 1', () => {
  function afterRoundOne(before = () => {}) {
    const event = swiss(8, { rounds: 5 });
    before(event);
    for (const board of event.pairRound().pairings) event.recordResult({ ...board, result: 1 });
    return event;
  }

  it('a new ban holds from round 2', () => {
    const event = afterRoundOne();
    event.forbidPairing(['p1', 'p5']);
    expect(linesOf(toTRF(event), '260')).toEqual(['260   2   5    1    5']);
  });

  it('a lifted ban still holds in round 1', () => {
    const event = afterRoundOne((it) => it.forbidPairing(['p1', 'p5']));
    event.allowPairing(['p1', 'p5']);
    expect(linesOf(toTRF(event), '260')).toEqual(['260   1   1    1    5']);
  });

  it('a renumbering is told, also by the next file', () => {
    const event = afterRoundOne();
    event.updatePlayer('p8', { rating: 2390 });
    const { text, warnings } = writeWithWarnings(event);
    expect(warnings).toMatchObject([{ code: 'past-differs', round: 1, message: expect.stringContaining('numbers') }]);
    expect(linesOf(toTRF(fromTRF(text)), '### Warning')).toEqual(linesOf(text, '### Warning'));
  });

  it('a withdrawal and a late entry leave the past as it was', () => {
    const event = afterRoundOne();
    event.withdraw('p2');
    event.addPlayer({ id: 'late', rating: 2390 });
    expect(writeWithWarnings(event).warnings).toEqual([]);
  });
});
