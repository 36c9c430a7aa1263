import { expect, test, vi } from 'vitest';
import { Tournament } from 'wallchart';
import { createKnockout, roundRobin } from 'wallchart/pairing';
import { field, inOrder, pick, seeded } from '../support/simulate.js';
import { AWKWARD, pairedEvent, randomCall, win } from './events.js';
import { refused, textOf, until } from './expectations.js';
import { usePlace } from './set-up.js';

/** What every store promises of history, watching, pages and erasure. The arguments are those of `contract`. */
export function historyContract(newPlace, { isPrivate = false } = {}) {
  let place, store;
  const { another, stops } = usePlace(newPlace, isPrivate, (opened) => ({ place, store } = opened));
  const revisionsOf = (changes) => changes.map(({ revision }) => revision);
  const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

  /** Gives the list into which the changes are put. */
  async function watching(id, options, on = another()) {
    const heard = [];
    stops.push(await on.watch(id, (change) => void heard.push(change), options));
    return heard;
  }

  test('notes who made each change, and when', async () => {
    await store.create('cup', pairedEvent());
    const start = new Date().toISOString();
    await store.update('cup', (t) => [1, 2].forEach((board) => win(t, board)), { actor: 'desk\0 \ud800' });
    await store.update('cup', (t) => t.withdraw('3'));
    await store.update('cup', () => undefined, { actor: 'nobody' });
    const changes = await another().changes('cup');
    expect(changes.map(({ revision, action, actor }) => [revision, action, actor])).toEqual([
      [2, 'recordResult', 'desk\0 \ud800'],
      [3, 'recordResult', 'desk\0 \ud800'],
      [4, 'withdraw', undefined],
    ]);
    expect(changes.every(({ time }) => time >= start && time <= new Date().toISOString())).toBe(true);
    expect(changes.map(({ update }) => update === changes[0].update)).toEqual([true, true, false]);

    changes[0].after.result = 0;
    const follower = pairedEvent();
    follower.apply(await store.changes('cup'));
    expect(textOf(follower)).toBe(textOf(await store.load('cup')));
    await store.update('cup', (t) => t.revert(changes[2]));
    expect((await store.load('cup')).toJSON().statuses).toBeUndefined();
  });

  test('pages through a history that outlasts several snapshots, and loads each state of it', async () => {
    const random = seeded(7);
    const model = new Tournament({ pairingSystem: inOrder, players: field(7), rounds: 5 });
    await store.create('cup', model);
    const states = [textOf(model)];
    model.subscribe(() => states.push(textOf(model)));
    const stores = [store, another()];
    while (model.revision < 45) {
      // A long note takes up the room after a snapshot.
      const note = ['updateDetails', { note: String(model.revision).repeat(8000) }];
      const [method, ...values] = model.revision % 8 === 0 ? note : randomCall(random, model);
      try {
        model[method](...values);
      } catch {
        continue;
      }
      await pick(random, stores).update('cup', (t) => t[method](...values));
    }
    const reader = another();
    for (let since = 0; since <= 46; since += 2) {
      expect(revisionsOf(await reader.changes('cup', { since, limit: 7 }))).toEqual(
        range(1, 45).slice(since, since + 7),
      );
      if (since < 46) expect(textOf(await reader.load('cup', { revision: since })) === states[since]).toBe(true);
    }
    expect(textOf(await reader.load('cup')) === states[45]).toBe(true);
    expect(await reader.changes('cup', { limit: 0 })).toEqual([]);
  });

  test('starts pages and states in the middle of an update, and names a revision that it lacks', async () => {
    await store.create('cup', pairedEvent());
    await store.update('cup', (t) => [1, 2, 3].forEach((board) => win(t, board)));
    expect(revisionsOf(await store.changes('cup', { since: 2, limit: 1 }))).toEqual([3]);
    expect((await store.load('cup', { revision: 3 })).games[0]).toHaveLength(2);
    await refused(store.load('cup', { revision: 0 }), 'not-found', 'starts later');
    await refused(store.load('cup', { revision: 5 }), 'not-found', 'at revision 4');
    await refused(store.changes('other'), 'not-found', 'other');
    expect(await Promise.all(['cup', 'cup'].map(store.load))).toMatchObject([{ revision: 4 }, { revision: 4 }]);
  });

  test('tells a watcher of each change once and in order, whichever store made it', async () => {
    await store.create('cup', pairedEvent(40));
    await store.create('other', pairedEvent());
    await store.update('cup', win);
    const [fromNow, fromStart] = [await watching('cup'), await watching('cup', { since: 1 }, store)];
    const writers = [store, another()];
    await Promise.all(range(2, 20).map((board) => writers[board % 2].update('cup', (t) => win(t, board))));
    await store.update('other', win);
    await refused(
      store.update('cup', (t) => [t.withdraw('1'), t.withdraw('nobody')]),
      'unknown-player',
    );
    await store.update('cup', (t) => t.pairRound(), { actor: 'chief' });
    await until(() => fromNow.length >= 20 && fromStart.length >= 21);
    expect(fromNow).toStrictEqual(await store.changes('cup', { since: 2 }));
    expect(revisionsOf(fromStart)).toEqual(range(2, 22));
  });

  test('lets no listener harm a writer or another listener, and calls none after it was stopped', async () => {
    await store.create('cup', pairedEvent());
    const errors = [];
    const stopped = vi.fn();
    const stuck = vi.fn(() => new Promise(() => undefined));
    const onError = (error) => errors.push(error.message);
    stops.push(await store.watch('cup', ({ revision }) => JSON.parse(`${revision} broke`), { onError }));
    stops.push(await store.watch('cup', () => Promise.reject(new Error('later')), { onError }));
    stops.push(await store.watch('cup', stuck));
    await (
      await store.watch('cup', stopped)
    )();
    const once = vi.fn(() => stop());
    const stop = await store.watch('cup', once);
    const heard = await watching('cup', {}, store);
    await store.update('cup', (t) => [1, 2].forEach((board) => win(t, board)));
    await until(() => heard.length === 2 && errors.length === 4 && once.mock.calls.length > 0);
    expect([stopped, stuck, once].map(({ mock }) => mock.calls.length)).toEqual([0, 1, 1]);
  });

  test('ends a watch when its tournament is deleted, also if another takes the id', async () => {
    await store.create('cup', pairedEvent());
    await refused(store.watch('other', vi.fn()), 'not-found');
    await refused(store.watch('cup', vi.fn(), { since: 2 }), 'conflict', 'revision 1');
    const [onError, listener] = [vi.fn(), vi.fn(() => replaced)];
    let replace;
    const replaced = new Promise((resolve) => (replace = resolve));
    // The listener is busy throughout, so that the watcher never sees the id free.
    stops.push(await another().watch('cup', listener, { onError }));
    await store.update('cup', win);
    await until(() => listener.mock.calls.length === 1);
    await store.delete('cup');
    await store.create('cup', pairedEvent());
    await store.update('cup', (t) => [1, 2].forEach((board) => win(t, board)));
    replace();
    await until(() => onError.mock.calls.length > 0);
    expect([onError.mock.calls[0][0].code, listener.mock.calls.length]).toEqual(['not-found', 1]);
    expect(revisionsOf(await store.changes('cup'))).toEqual([2, 3]);
  });

  test('lists by prefix, in pages', async () => {
    const ids = [...AWKWARD, 'a', 'a-1', 'a-2', 'a/1', 'a%', 'a_', 'a\uffff', 'a🏆', 'ab', 'b'].toSorted();
    for (const id of ids) await store.create(id, pairedEvent(2, 1));
    for (const prefix of ['', 'a', 'a-', 'a%', 'a\0', 'a\ud83c', 'x'.repeat(39), 'none']) {
      const listed = [];
      for (let page; (page = await store.list({ prefix, after: listed.at(-1), limit: 4 })).length > 0;) {
        expect(page.length).toBeLessThanOrEqual(4);
        listed.push(...page.map(({ id }) => id));
      }
      expect(listed).toEqual(ids.filter((id) => id.startsWith(prefix)));
    }
    expect(await store.list({ limit: 0 })).toEqual([]);
  });

  test('keeps an event of open length', async () => {
    const open = new Tournament({ pairingSystem: inOrder, players: field(4) });
    await store.create('open', open);
    expect(await store.list()).toMatchObject([{ rounds: 0, openLength: true }]);
    await store.update('open', (t) => [t.pairRound(), win(t, 1), win(t, 2), t.pairRound()]);
    expect(await store.list()).toMatchObject([{ rounds: 2, currentRound: 2, openLength: true, isComplete: false }]);
    await store.update('open', (t) => [win(t, 1), win(t, 2), t.finish()]);
    expect(await store.list()).toStrictEqual([
      { id: 'open', players: 4, rounds: 2, currentRound: 2, isComplete: true, revision: 7 },
    ]);
  });

  test('keeps a knockout, whose system has options and whose rounds have gaps', async () => {
    const pairingSystem = createKnockout({ thirdPlace: true });
    const model = new Tournament({ pairingSystem, players: [], registration: 'open' });
    await store.create('cup', model);
    const inBoth = async (change) => {
      change(model);
      await another().update('cup', change);
    };
    await inBoth((t) => field(6).forEach((player) => t.addPlayer(player)));
    while (!model.isComplete) {
      const [board] = model.missingResults();
      await inBoth((t) =>
        board ? t.recordResult({ white: board.white, black: board.black, result: 1 }) : t.pairRound(),
      );
    }
    await store.create('copy', model);
    for (const id of ['cup', 'copy']) expect(textOf(await store.load(id))).toBe(textOf(model));
  });

  test('erases a person from the whole history, and keeps their results', async () => {
    const ann = { id: 'ann', name: 'Ann Secret', email: 'first@secret.example' };
    const players = [ann, ...field(3).map((player) => ({ ...player, email: 'kept@example.org' }))];
    await store.create('cup', new Tournament({ pairingSystem: roundRobin, players, rounds: 3 }));
    const other = another();
    await store.update('cup', (t) => [
      t.pairRound(),
      win(t, 1),
      t.updatePlayer('ann', { email: 'second@secret.example' }),
    ]);
    await other.update('cup', (t) => [
      t.updateDetails({ note: 'x'.repeat(2 ** 17) }),
      t.updateDetails({ note: undefined }),
    ]);
    await other.update('cup', (t) => t.updatePlayer('ann', { phone: 'secret 1' }));
    await store.update('cup', (t) => [t.updatePlayer('ann', { phone: 'secret 2' }), t.erasePlayer('ann')]);

    const states = await Promise.all(range(0, 8).map((revision) => other.load('cup', { revision })));
    const everything = JSON.stringify([states, await other.changes('cup'), (await place.dump?.()) ?? '']);
    expect([/secret/i.test(everything), everything.includes('kept@example.org')]).toEqual([false, true]);
    expect(states[8].card('ann').score).toBe(1);
  });

  test('erases from commands, reasons and notes, also a team and someone who has been removed', async () => {
    const member = (id) => ({ id, name: `Secretson, ${id}`, email: `${id}@secret.example` });
    const team = (id, roster) => ({ id, roster });
    const players = [team('north', [member('ann'), member('bo')]), team('south', [{ id: 'cy', name: 'Kept' }])];
    const details = { trf: { lines: ['### Swapped Secretson, ann', '### Kept'] } };
    const options = { pairingSystem: roundRobin, players, details, scoring: { match: { games: 1 } } };
    await store.create('cup', new Tournament(options));
    await store.update('cup', (t) => t.addPlayer({ ...team('west', [member('di')]), name: 'Secret Society' }));
    await store.update('cup', (t) => t.removePlayer('west'));
    await store.update('cup', (t) => t.updatePlayer('north', { phone: 'secret 1' }));
    await store.update('cup', (t) => t.pairRound());
    await store.update('cup', (t) => t.adjustScore('south', 1, { reason: 'Secretson, bo came late' }));
    const [adjustment] = await store.changes('cup', { since: 4 });
    await store.update('cup', (t) => t.revert(adjustment));
    await another().update('cup', (t) => ['north', 'west'].forEach((id) => t.erasePlayer(id)));

    const states = await Promise.all(range(0, 8).map((revision) => store.load('cup', { revision })));
    const everything = JSON.stringify([states, await store.changes('cup'), (await place.dump?.()) ?? '']);
    expect(everything.match(/.{0,60}secret.{0,20}/gi)).toEqual(null);
    expect(everything).toContain('### Kept');
  });

  test('rolls back an update whose callback never settles, and lets the others go on', async () => {
    const hasty = place.open({ lockTimeout: 150 });
    await hasty.create('cup', pairedEvent());
    let held, goOn;
    const hung = hasty.update('cup', (t) => new Promise((resolve) => ([held, goOn] = [t, resolve, win(t, 1)])));
    const outcome = refused(hung, 'conflict', 'rolled back');
    await until(() => held);
    await Promise.all([
      outcome,
      ...[hasty, isPrivate ? hasty : store].map((it, i) => it.update('cup', (t) => win(t, i + 2))),
    ]);
    expect(() => win(held, 4)).toThrow(expect.objectContaining({ code: 'not-allowed' }));
    goOn();
    expect(await hasty.update('cup', (t) => t.missingResults().map(({ board }) => board))).toEqual([1, 4]);
  });

  test('refuses bad options', async () => {
    await store.create('cup', pairedEvent());
    const calls = [
      () => store.update('cup', win, { actor: 7 }),
      () => store.load('cup', 1),
      () => store.load('cup', { revision: -1 }),
      () => store.changes('cup', { since: '1' }),
      () => store.changes('cup', { limit: 1.5 }),
      () => store.watch('cup'),
      () => store.watch('cup', win, { onError: true }),
      () => store.list('cu'),
      () => store.list({ prefix: /cu/ }),
    ];
    for (const call of calls) await refused(call(), 'invalid-argument');
  });

  test('refuses an unknown option, and names the nearest', async () => {
    await store.create('cup', pairedEvent());
    await refused(store.update('cup', win, { revison: 0 }), 'invalid-argument', 'nearest is "revision"');
    await refused(store.load('cup', { revison: 0 }), 'invalid-argument', 'nearest is "revision"');
    await refused(store.changes('cup', { sinse: 0 }), 'invalid-argument', 'nearest is "since"');
    await refused(store.watch('cup', win, { onerror: win }), 'invalid-argument', 'nearest is "onError"');
    await refused(store.list({ prefx: 'c' }), 'invalid-argument', 'nearest is "prefix"');
    await refused((async () => place.open({ locktimeout: 1 }))(), 'invalid-argument', 'nearest is "lockTimeout"');
    expect((await store.load('cup')).revision).toBe(1);
  });
}
