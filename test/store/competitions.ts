import { expect, test, vi } from 'vitest';
import { Tournament } from 'wallchart';
import { Competition, isCompetition } from 'wallchart/competition';
import { adjacent } from 'wallchart/pairing';
import {
  congress,
  entrants,
  playOut,
  playRound,
  randomChange,
  randomCompetition,
  swiss,
} from '../competition/events.js';
import { field, inOrder, pick, seeded } from '../support/simulate.js';
import { AWKWARD, custom, pairedEvent, randomCall, win } from './events.js';
import { refused, textOf, until } from './expectations.js';
import { usePlace } from './set-up.js';

const SEEDS = Number(process.env.STORE_SEEDS ?? 2);

/** An update that may be refused by the event, and must not fail for any other reason. Says whether it went through. */
export const attempt = (update) =>
  update.then(
    () => true,
    (error) => {
      if (error.name !== 'TournamentError' || ['corrupt-record', 'invalid-snapshot'].includes(error.code)) throw error;
      return false;
    },
  );

/** Makes one random update of up to three changes, or takes the latest change back. Gives the model after it. */
export async function randomUpdate(random, store, id, model) {
  let next;
  const last = random() < 0.1 ? (await store.changes(id)).at(-1) : undefined;
  const done = await attempt(
    store.update(id, (event) => {
      expect(textOf(event)).toBe(textOf(model));
      for (let count = 0; count === 0 || (count < 3 && random() < 0.3); count++) {
        if (last && count === 0) event.revert(last);
        else randomChange(random, event)(event);
      }
      next = event.clone();
    }),
  );
  return done ? next : model;
}

/** What every store promises of competitions and of idempotency keys. The arguments are those of `contract`. */
export function competitionContract(newPlace, { isPrivate = false } = {}) {
  let place, store;
  const { another, stops } = usePlace(newPlace, isPrivate, (opened) => ({ place, store } = opened));
  const move = (event) => event.run({ type: 'movePlayer', player: 'm1', to: 'open' });

  test('keeps a competition under one id, with one revision and one history', async () => {
    await store.create('spring', congress());
    await store.create('lone', pairedEvent());
    const heard = [];
    stops.push(await another().watch('spring', (change) => void heard.push(change)));
    await store.update('spring', move, { revision: 0, actor: 'chief' });
    await another().update('spring', (event) => event.section('minor').pairRound());
    await refused(store.update('spring', move, { revision: 1 }), 'conflict');

    const loaded = await another().load('spring');
    expect(loaded).toBeInstanceOf(Competition);
    expect([loaded.revision, loaded.sectionOf('m1')]).toEqual([2, 'open']);
    await until(() => heard.length === 2);
    expect(heard).toEqual(await store.changes('spring'));
    expect(heard).toMatchObject([{ action: 'movePlayer', actor: 'chief' }, { section: 'minor' }]);
    const copy = congress();
    copy.apply(heard);
    expect(textOf(copy)).toBe(textOf(loaded));
    const [lone, spring, ...others] = await store.list();
    expect([lone.kind, lone.sections, others]).toEqual([undefined, undefined, []]);
    expect(spring).toEqual({
      id: 'spring',
      name: 'Spring Congress',
      system: 'dutch',
      kind: 'competition',
      sections: ['open', 'minor'],
      players: 14,
      rounds: 3,
      currentRound: 1,
      isComplete: false,
      revision: 2,
    });

    await store.update('spring', (event) => heard.toReversed().forEach((change) => event.revert(change)));
    expect((await another().load('spring')).sectionOf('m1')).toBe('minor');
    await store.delete('spring');
    await refused(store.load('spring'), 'not-found');
    expect(JSON.stringify((await place.dump?.()) ?? '')).not.toContain('M Player');
  });

  test('follows random commands across sections through several stores, and gives every old revision', async () => {
    const stores = [store, another()];
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(seed);
      const id = `seed-${seed}`;
      let model = randomCompetition(random);
      const states = new Map([[0, textOf(model)]]);
      await store.create(id, model);
      for (let step = 0; step < 60; step++) {
        model = await randomUpdate(random, pick(random, stores), id, model);
        const news = await store.changes(id, { since: [...states.keys()].at(-1) });
        // An erasure reaches the earlier states too.
        if (news.some(({ action }) => action === 'erasePlayer')) states.clear();
        states.set(model.revision, textOf(model));
        expect(await store.list({ prefix: id, limit: 1 })).toMatchObject([
          { sections: model.sections.map((it) => it.id), players: model.playerCount, isComplete: model.isComplete },
        ]);
      }
      const fresh = another();
      for (let revision = 0; revision <= model.revision; revision++) {
        const old = await fresh.load(id, { revision });
        expect(old.revision).toBe(revision);
        if (states.has(revision)) expect(textOf(old)).toBe(states.get(revision));
      }
    }
  });

  test("restores a section's own system and acceleration, and refuses a competition that it could not", async () => {
    const method = { virtualPoints: ({ rating }) => (rating > 2500 ? 1 : 0) };
    const tournament = new Tournament({ pairingSystem: inOrder, players: field(4), rounds: 3, acceleration: method });
    const event = new Competition({ sections: [{ id: 'own', tournament }] });
    await refused(place.open().create('club', event), 'unknown-system', 'pairingSystem');
    const able = place.open({ ...custom, acceleration: (id, section) => (section === 'own' ? method : undefined) });
    await able.create('club', event);
    await able.update('club', (it) => it.section('own').addPlayer({ id: 'late', rating: 2700 }));
    // A store without the method goes by the points that were saved with the late entry.
    const own = (await (isPrivate ? able : another()).load('club')).section('own');
    own.pairRound();
    expect(own.toJSON().virtualPoints[0].players).toEqual(['1', 'late']);
  });

  test('erases a person from the whole history, also from sections that are gone', async () => {
    const event = congress();
    event.section('minor').updatePlayer('m1', { name: 'Zelda Quill', email: 'zq@example.org' });
    await store.create('spring', event);
    for (const command of [
      { type: 'splitSection', section: 'minor', to: 'third', players: ['m1', 'm2'] },
      { type: 'mergeSections', section: 'third', to: 'minor' },
      { type: 'pairRound', section: 'minor' },
      { type: 'movePlayer', player: 'm1', to: 'open', reason: 'Zelda Quill asked to' },
      { type: 'updatePlayer', player: 'm1', changes: { email: 'quill@example.org' } },
      { type: 'removeSection', section: 'minor', discardResults: true },
    ]) {
      await store.update('spring', (it) => it.run(command));
    }
    await store.update('spring', (it) => it.run({ type: 'erasePlayer', player: 'm1' }));
    const fresh = another();
    const states = [];
    for (let revision = 1; revision <= 8; revision++) states.push(await fresh.load('spring', { revision }));
    const all = JSON.stringify([states, await fresh.changes('spring'), await place.dump?.()]);
    expect(all).not.toMatch(/Zelda|quill|zq@/i);
    expect(all).toContain('M Player 2');
  });

  test('makes a competition of a lone tournament, with its history, and tells its watchers', async () => {
    await store.create('club', swiss(entrants('a', 6), { details: { name: 'Club' } }));
    const other = another();
    await other.update('club', playOut, { actor: 'desk', idempotencyKey: 'played' });
    const [lone, before] = [await store.load('club'), await store.changes('club')];
    const errors = [];
    const listener = vi.fn();
    stops.push(await other.watch('club', listener, { onError: (error) => errors.push(error) }));

    expect(await store.update('club', isCompetition, { asSection: 'main' })).toBe(true);
    expect(await store.load('club')).toBeInstanceOf(Tournament);
    await refused(store.update('club', isCompetition, { asSection: ' ' }), 'invalid-argument', 'asSection');

    const addCup = (event) => event.run({ type: 'addStage', id: 'cup', from: ['main'], top: 2 });
    await store.update('club', addCup, { asSection: 'main' });
    expect(textOf((await other.load('club')).section('main'))).toBe(textOf(lone));
    expect(await other.list()).toMatchObject([{ name: 'Club', kind: 'competition', sections: ['main'] }]);
    await until(() => errors.length > 0);
    expect(errors).toMatchObject([{ code: 'conflict', message: expect.stringContaining('become a competition') }]);
    expect(listener).not.toHaveBeenCalled();

    const after = await other.changes('club');
    const stampOf = ({ revision, action, time, actor, update }) => ({ revision, action, time, actor, update });
    expect(after.slice(0, -1).map(stampOf)).toEqual(before.map(stampOf));
    const onRepeat = (changes) => changes.length;
    expect(await other.update('club', playOut, { idempotencyKey: 'played', onRepeat })).toBe(before.length);
    const undoAll = (event) => after.toReversed().forEach((change) => event.revert(change));
    await other.update('club', undoAll, { asSection: 'ignored' });
    expect((await store.load('club')).section('main').currentRound).toBe(0);
  });

  test('retells any history of a tournament as that of a section', async () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(seed);
      const id = `seed-${seed}`;
      await store.create(id, new Tournament({ pairingSystem: adjacent, players: field(6), rounds: 3 }));
      for (let step = 0; step < 30; step++) {
        const last = (await store.changes(id)).at(-1);
        const change = (t) => {
          if (step === 10) return t.erasePlayer(t.players[0].id);
          const [method, ...values] = last && random() < 0.15 ? ['revert', last] : randomCall(random, t);
          return t[method](...values);
        };
        await attempt(store.update(id, change));
      }
      const { revision: last } = await store.load(id);
      const revisions = Array.from({ length: last + 1 }, (_, revision) => revision);
      const states = [];
      for (const revision of revisions) states.push(textOf(await store.load(id, { revision })));
      const rename = (event) => event.run({ type: 'updateDetails', changes: { name: 'Whole' } });
      await store.update(id, rename, { asSection: 'main' });

      const fresh = another();
      for (const revision of revisions)
        expect(textOf((await fresh.load(id, { revision })).section('main'))).toBe(states[revision]);
      const replayed = await fresh.load(id, { revision: 0 });
      replayed.apply(await fresh.changes(id));
      expect(replayed.toJSON()).toEqual((await fresh.load(id)).toJSON());
    }
  });

  test.each([
    ['a tournament', () => swiss(entrants('o', 8)), (event) => event],
    ['a competition', congress, (event) => event.section('open')],
  ])('counts an update of %s once for its key, whoever sends it again', async (_, newEvent, openOf) => {
    await store.create('spring', newEvent());
    const play = vi.fn((event) => (playRound(openOf(event)), 'played'));
    const onRepeat = (changes, event) => ({ changes, revision: event.revision });
    const options = { idempotencyKey: 'round 1', revision: 0, onRepeat };
    expect(await store.update('spring', play, options)).toBe('played');
    const changes = await store.changes('spring');
    expect(changes.map(({ idempotencyKey }) => idempotencyKey)).toEqual(Array(5).fill('round 1'));
    await another().update('spring', (event) => openOf(event).withdraw('o1'));
    for (const each of [store, another()])
      expect(await each.update('spring', play, options)).toEqual({ changes, revision: 6 });

    // An erasure writes the snapshot and the history anew.
    await another().update('spring', (event) => openOf(event).erasePlayer('o2'));
    for (const each of [store, another()])
      expect(await each.update('spring', play, { idempotencyKey: 'round 1' })).toBe(undefined);
    expect(play).toHaveBeenCalledTimes(1);
  });

  test('runs one of several updates that come at once under one key', async () => {
    await store.create('cup', pairedEvent());
    const fine = (t) => (t.adjustScore('1', -1, { reason: 'Late' }), 'first');
    const options = { idempotencyKey: 'fine', onRepeat: () => 'repeat' };
    const outcomes = await Promise.all(
      [store, store, another(), another()].map((each) => each.update('cup', fine, options)),
    );
    expect(outcomes.sort()).toEqual(['first', 'repeat', 'repeat', 'repeat']);
    expect((await store.load('cup')).revision).toBe(2);
  });

  test('uses a key up only by storing changes, and only for that event', async () => {
    const options = { idempotencyKey: 'key', onRepeat: () => 'repeat' };
    const enter = (t) => (win(t), 'entered');
    for (const id of ['cup', 'other']) await store.create(id, pairedEvent());
    await refused(
      store.update('cup', (t) => (win(t), t.pairRound()), options),
      'results-missing',
    );
    await store.update('cup', () => undefined, options);
    await store.update('cup', (t) => t.updateDetails({ own: { first: 1, idempotencyKey: 'key' } }), {
      idempotencyKey: undefined,
    });
    expect(await store.update('cup', enter, options)).toBe('entered');
    expect(await store.update('other', enter, options)).toBe('entered');
    await store.delete('cup');
    await store.create('cup', pairedEvent());
    expect(await store.update('cup', enter, options)).toBe('entered');
    for (const idempotencyKey of ['', 7, 'x'.repeat(1001)])
      await refused(store.update('cup', enter, { idempotencyKey }), 'invalid-argument', 'idempotencyKey');
  });

  test('tells awkward keys apart', async () => {
    await store.create('cup', pairedEvent());
    const keys = [...AWKWARD.filter(({ length }) => length <= 1000), '\\', '",', '\\",'];
    for (const [index, idempotencyKey] of keys.entries())
      await store.update('cup', (t) => t.updateDetails({ index }), { idempotencyKey });
    const fresh = another();
    for (const [index, idempotencyKey] of keys.entries()) {
      const changes = await fresh.update('cup', () => [], { idempotencyKey, onRepeat: (earlier) => earlier });
      expect(changes).toMatchObject([{ revision: index + 2, idempotencyKey }]);
    }
  });
}
