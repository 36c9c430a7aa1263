import { describe, expect, test, vi } from 'vitest';
import { Tournament } from 'wallchart';
import * as pairing from 'wallchart/pairing';
import { field, inOrder, pick, seeded } from '../support/simulate.js';
import { competitionContract } from './competitions.js';
import { AWKWARD, awkwardEvent, busyEvent, custom, match, pairedEvent, randomCall, teamEvent, win } from './events.js';
import { refused, textOf } from './expectations.js';
import { historyContract } from './history.js';
import { usePlace } from './set-up.js';

const SEEDS = Number(process.env.STORE_SEEDS ?? 2);

/**
 * What every store promises. `newPlace` gives an empty place, whose `open` makes a store on it; unless `isPrivate`,
 * several stores can share one.
 */
export function contract(newPlace, options) {
  describe('for writers', () => writersContract(newPlace, options));
  describe('for a live site', () => historyContract(newPlace, options));
  describe('for competitions and retries', () => competitionContract(newPlace, options));
}

function writersContract(newPlace, { isPrivate = false } = {}) {
  let place, store;
  const { another } = usePlace(newPlace, isPrivate, (opened) => ({ place, store } = opened));
  const expectStored = async (id, tournament) => expect(textOf(await store.load(id))).toBe(textOf(tournament));

  test.each([
    ['an empty event', () => new Tournament({ pairingSystem: inOrder, players: [], rounds: 1, registration: 'open' })],
    ['every optional field', busyEvent],
    ['teams, matches and rests', teamEvent],
    ['awkward text', awkwardEvent],
  ])('gives back %s as it went in', async (_, event) => {
    await store.create('event', event());
    await expectStored('event', event());
  });

  test.each([
    ['a match', teamEvent, (t) => t.recordResult(match(t.boards()[0]))],
    ['a result beside an adjourned game', busyEvent, (t) => win(t)],
    ['the end of an adjourned game', busyEvent, (t) => t.recordResult({ white: '9', black: '10', result: 0 })],
    ['a round of awkward ids', awkwardEvent, (t) => t.pairRound()],
  ])('stores %s in an update', async (_, event, change) => {
    const [expected, other] = [event(), another()];
    await store.create('event', expected);
    await other.update('event', () => undefined);
    await store.update('event', change);
    change(expected);
    await expectStored('event', expected);
    expect(await other.update('event', textOf)).toBe(textOf(expected));
  });

  test('follows random calls through several stores, as one tournament in memory does', async () => {
    const stores = [store, another()];
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(seed);
      const id = `seed-${seed}`;
      let model = new Tournament({ pairingSystem: inOrder, players: field(5 + (seed % 4)), rounds: 2 + (seed % 5) });
      await store.create(id, model);
      for (let step = 0; step < 40; step++) {
        const next = Tournament.fromJSON(model.toJSON(), inOrder);
        const refusal = await pick(random, stores)
          .update(id, (tournament) => {
            expect(textOf(tournament)).toBe(textOf(model));
            do {
              const [method, ...values] = randomCall(random, next);
              for (const each of [tournament, next]) each[method](...values);
            } while (random() < 0.3);
          })
          .catch((error) => error);
        if (refusal === undefined) model = next;
        else if (refusal.name !== 'TournamentError' || refusal.code === 'corrupt-record') throw refusal;
        const { isComplete, revision, currentRound } = model;
        expect((await store.list()).find((entry) => entry.id === id)).toMatchObject({
          isComplete,
          revision,
          currentRound,
        });
        await expectStored(id, model);
      }
    }
  });

  test('keeps tournaments apart whatever their ids', async () => {
    for (const [index, id] of AWKWARD.entries()) await store.create(id, pairedEvent(2 + index, 1));
    const listed = await store.list();
    expect(listed.map(({ id }) => id)).toEqual(AWKWARD.toSorted());
    for (const [index, id] of AWKWARD.entries()) {
      await store.update(id, (t) => win(t));
      expect((await store.load(id)).players).toHaveLength(2 + index);
      await store.delete(id);
    }
    expect(await store.list()).toEqual([]);
  });

  test('keeps what each event knows of one player', async () => {
    const event = (rating) =>
      new Tournament({ pairingSystem: inOrder, players: [{ id: 'ann', rating }, { id: 'bo' }], rounds: 1 });
    await store.create('spring', event(1800));
    await store.create('autumn', event(1900));
    await store.update('autumn', (t) => t.updatePlayer('ann', { name: 'Ann' }));
    await expectStored('spring', event(1800));
    await store.delete('spring');
    expect((await store.load('autumn')).players[0]).toEqual({ id: 'ann', rating: 1900, name: 'Ann' });
  });

  test('lists summaries in order of id', async () => {
    expect(await store.list()).toEqual([]);
    await store.create('b', busyEvent());
    await store.create('a', pairedEvent(2, 1));
    await store.update('a', (t) => win(t));
    (await store.list())[0].players = 99;
    expect(await store.list()).toStrictEqual([
      { id: 'a', system: 'round-robin', players: 2, rounds: 1, currentRound: 1, isComplete: true, revision: 2 },
      { id: 'b', name: 'Autumn Open', players: 12, rounds: 6, currentRound: 2, isComplete: false, revision: 14 },
    ]);
  });

  test('names a tournament that is missing, and does not make it', async () => {
    const callback = vi.fn();
    await refused(store.load('nowhere'), 'not-found', 'nowhere');
    await refused(store.update('nowhere', callback), 'not-found', 'nowhere');
    await refused(store.delete('nowhere'), 'not-found', 'nowhere');
    expect(callback).not.toHaveBeenCalled();
    expect(await store.list()).toEqual([]);
  });

  test('lets one of several creators of an id win', async () => {
    const attempts = [2, 3, 4].map((size) => another().create('cup', pairedEvent(size, 1)));
    const outcomes = await Promise.all(attempts.map((attempt) => attempt.catch((error) => error.code)));
    expect(outcomes.toSorted()).toEqual(['already-exists', 'already-exists', undefined]);
    await expectStored('cup', pairedEvent(2 + outcomes.indexOf(undefined), 1));
  });

  test('sees an event that another store deleted, or replaced at the same revision', async () => {
    const other = another();
    await store.create('cup', pairedEvent(4));
    await store.update('cup', () => undefined);
    await other.delete('cup');
    await refused(store.update('cup', win), 'not-found');
    await other.create('cup', pairedEvent(6));
    expect(await store.update('cup', (t) => t.players.length)).toBe(6);
  });

  test('returns what the callback returns, and waits for one that is async', async () => {
    await store.create('cup', pairedEvent());
    const returned = await store.update('cup', async (t) => {
      await new Promise((resolve) => setTimeout(resolve));
      win(t);
      return (await store.load('cup')).revision;
    });
    expect([returned, (await store.load('cup')).revision]).toEqual([1, 2]);
  });

  test('stores nothing of a callback that throws', async () => {
    await store.create('cup', pairedEvent());
    const failure = Object.assign(new Error('Changed my mind'), { code: 'ENOENT' });
    for (const change of [win, (t) => t.withdraw('1')]) {
      const update = store.update('cup', (t) => {
        change(t);
        throw failure;
      });
      await expect(update).rejects.toBe(failure);
      expect(await store.update('cup', textOf)).toBe(textOf(pairedEvent()));
      await expectStored('cup', pairedEvent());
    }
  });

  test('pairs once on a double click', async () => {
    await store.create('cup', new Tournament({ pairingSystem: inOrder, players: field(4), rounds: 3 }));
    const { revision } = await store.load('cup');
    const clicks = [store, another()].map((each) => each.update('cup', (t) => t.pairRound(), { revision }));
    const outcomes = await Promise.all(
      clicks.map((click) =>
        click.then(
          () => 'paired',
          (error) => error.code,
        ),
      ),
    );
    expect(outcomes.toSorted()).toEqual(['conflict', 'paired']);
    expect((await store.load('cup')).currentRound).toBe(1);
  });

  test('loses no result of many entered at once, and runs each callback once', async () => {
    await store.create('cup', pairedEvent(48));
    const stores = [store, another(), another()];
    const enter = vi.fn(async (t, board) => {
      await new Promise((resolve) => setTimeout(resolve));
      win(t, board);
    });
    await Promise.all(Array.from({ length: 24 }, (_, i) => stores[i % 3].update('cup', (t) => enter(t, i + 1))));
    const tournament = await store.load('cup');
    expect([tournament.missingResults(), tournament.revision]).toEqual([[], 25]);
    expect(enter).toHaveBeenCalledTimes(24);
  });

  test('shares nothing with a tournament that the caller holds', async () => {
    const created = pairedEvent();
    const expected = pairedEvent();
    const listener = vi.fn();
    const creating = store.create('cup', created);
    win(created, 4);
    await creating;
    const escaped = await store.update('cup', (t) => {
      t.subscribe((change) => (change.after.result = 0));
      win(t, 1);
      t.subscribe(listener);
      return t;
    });
    const loaded = await store.load('cup');
    await store.update('cup', (t) => win(t, 2));
    expect(listener).not.toHaveBeenCalled();
    await store.update('cup', () => {
      for (const held of [escaped.clone(), loaded]) {
        expect(held.revision).toBe(2);
        win(held, 3);
        held.updatePlayer('1', { name: 'Changed' });
      }
    });
    win(expected, 1);
    win(expected, 2);
    await expectStored('cup', expected);
    expect(await store.update('cup', textOf)).toBe(textOf(expected));
  });

  test('leaves the caller what a callback that threw had made of its tournament', async () => {
    await store.create('cup', pairedEvent());
    const [held, expected] = [[], []];
    for (const change of [() => undefined, win]) {
      const update = store.update('cup', (t) => {
        change(t);
        held.push(t);
        expected.push(textOf(t));
        throw new Error('Changed my mind');
      });
      await expect(update).rejects.toThrow('Changed my mind');
    }
    await store.update('cup', (t) => win(t, 2));
    expect(held.map(textOf)).toEqual(expected);
    for (const tournament of held) win(tournament.clone(), 3);
    expect(await store.update('cup', (t) => t.games[0].length)).toBe(1);
  });

  test('refuses a change that comes after its update has settled, instead of losing it', async () => {
    await store.create('cup', pairedEvent());
    const late = [];
    // Each delay is one more turn of the microtask queue, so some fall before the store has taken the changes.
    const winLater = async (t, board) => {
      for (let turn = 1; turn < 3 * board; turn++) await undefined;
      win(t, board);
    };
    const outcomeOf = (promise) => promise.then(() => 'stored').catch(({ code }) => code);
    await store.update('cup', (t) => {
      for (const board of [1, 2, 3, 4]) late.push(outcomeOf(winLater(t, board)));
    });
    const outcomes = await Promise.all(late);
    const boards = (await store.load('cup')).boards();
    expect(outcomes).toEqual(boards.map(({ game }) => (game ? 'stored' : 'not-allowed')));
    expect(outcomes.at(-1)).toBe('not-allowed');
  });

  test('refuses a callback that waits for its own tournament instead of hanging', async () => {
    const hasty = place.open({ lockTimeout: 100 });
    await hasty.create('cup', pairedEvent());
    await refused(
      hasty.update('cup', () => hasty.update('cup', win)),
      'conflict',
      'lockTimeout',
    );
    expect(await hasty.update('cup', (t) => t.revision)).toBe(1);
  });

  test('restores every built-in system by name', async () => {
    const plain = place.open();
    const named = Object.values(pairing).filter((value) => value.traits);
    expect(named.length).toBeGreaterThan(5);
    const made = [pairing.createRoundRobin({ cycles: 3 }), pairing.createAdjacent({ bye: 'lowest' })];
    for (const pairingSystem of [...named, ...made]) {
      const tournament = new Tournament({ pairingSystem, players: field(8), rounds: 3 });
      await plain.create(pairingSystem.traits.id, tournament);
      expect(await plain.update(pairingSystem.traits.id, (t) => t.pairRound())).toEqual(tournament.pairRound());
    }
  });

  test('takes custom systems from its options, and refuses to create what it could not restore', async () => {
    const reversed = Object.assign((players) => inOrder(players.reverse()), { traits: { id: 'reversed' } });
    const event = (pairingSystem) => new Tournament({ pairingSystem, players: field(2), rounds: 1 });
    await refused(store.create('named', event(reversed)), 'unknown-system', '"reversed"');
    await refused(place.open().create('plain', event(inOrder)), 'unknown-system', 'pairingSystem');
    expect(await store.list()).toEqual([]);

    const both = place.open({ pairingSystem: [inOrder, reversed] });
    await both.create('named', event(reversed));
    await both.create('plain', event(inOrder));
    const white = (id) => both.update(id, (t) => t.pairRound().pairings[0].white);
    expect([await white('named'), await white('plain')]).toEqual(['2', '1']);
    if (!isPrivate) await refused(store.load('named'), 'unknown-system', '"named"');
  });

  test('keeps a custom acceleration, and asks the one in its options about late entries', async () => {
    const acceleration = { virtualPoints: ({ rating }) => (rating > 2500 ? 1 : 0) };
    const accelerated = (t) => {
      t.addPlayer({ id: 'late', rating: 2700 });
      t.pairRound();
      return t.toJSON().virtualPoints[0].players;
    };
    const asking = place.open({ ...custom, acceleration: (id) => (id === 'asked' ? acceleration : undefined) });
    for (const id of ['asked', 'saved']) {
      await asking.create(id, new Tournament({ pairingSystem: inOrder, players: field(4), rounds: 2, acceleration }));
    }
    expect(await asking.update('asked', accelerated)).toEqual(['1', 'late']);
    await refused(asking.update('saved', accelerated), 'not-allowed', "a store's acceleration option");
    await asking.update('saved', (t) => t.pairRound());
    expect((await asking.load('saved')).toJSON().virtualPoints[0].players).toEqual(['1']);
  });

  test('refuses to create an event whose acceleration it could neither save nor find', async () => {
    const acceleration = { virtualPoints: () => JSON.parse('not known yet') };
    const tournament = new Tournament({ pairingSystem: inOrder, players: field(4), rounds: 2, acceleration });
    await refused(store.create('cup', tournament), 'unknown-system', 'acceleration');
    const asking = place.open({ ...custom, acceleration: () => acceleration });
    await asking.create('cup', tournament);
    expect(textOf(await asking.load('cup'))).toBe(textOf(tournament));
  });

  test('refuses options to create and delete, which have none', async () => {
    await refused(store.create('cup', pairedEvent(), { actor: 'desk' }), 'invalid-argument', '"actor"');
    await store.create('cup', pairedEvent());
    await refused(store.delete('cup', { revision: 0 }), 'invalid-argument', '"revision"');
    await Promise.all(['cup'].map(store.delete));
    expect(await store.list()).toEqual([]);
  });

  test('refuses bad arguments', async () => {
    await store.create('cup', pairedEvent());
    const calls = [
      ...['', 7, undefined].flatMap((id) => [
        () => store.create(id, pairedEvent()),
        () => store.load(id),
        () => store.update(id, win),
        () => store.delete(id),
      ]),
      () => store.create('other', pairedEvent().toJSON()),
      () => store.update('cup'),
      ...[1, null, { revision: '1' }].map((options) => () => store.update('cup', win, options)),
    ];
    for (const call of calls) await refused(call(), 'invalid-argument');
    const options = [
      { pairingSystem: 'dutch' },
      { pairingSystem: [inOrder, inOrder] },
      { acceleration: {} },
      { lockTimeout: 0 },
    ];
    for (const bad of options)
      expect(() => place.open(bad)).toThrow(expect.objectContaining({ code: 'invalid-argument' }));
  });
}
