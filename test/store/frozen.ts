import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { Tournament } from 'wallchart';
import * as pairing from 'wallchart/pairing';
import { inOrder } from '../support/simulate.js';
import { textOf } from './expectations.js';

/** Every frozen fixture of a stored format holds these events. They must open, and take a further change. */
export async function expectFrozenEvents(store) {
  const events = JSON.parse(await readFile(new URL('../fixtures/store/events.json', import.meta.url), 'utf8'));
  expect((await store.list()).map(({ id }) => id)).toEqual(Object.keys(events).sort());
  for (const [id, snapshot] of Object.entries(events)) {
    const expected = Tournament.fromJSON(snapshot, snapshot.system ? pairing.roundRobin : inOrder);
    expect(textOf(await store.load(id))).toBe(textOf(expected));
    const change = (t) => t.updatePlayer(t.players[0].id, { club: 'Rooks' });
    const [{ revision }, before] = [expected, textOf(expected)];
    expect(await store.changes(id)).toEqual([]);
    await store.update(id, change, { actor: 'desk' });
    change(expected);
    expect(textOf(await store.load(id))).toBe(textOf(expected));
    expect(textOf(await store.load(id, { revision }))).toBe(before);
    expect(await store.changes(id)).toMatchObject([{ revision: revision + 1, actor: 'desk' }]);
  }
}

/** The fixtures that have a history hold these events. Each state must open, and the last take a further change. */
export async function expectFrozenHistories(store) {
  const events = JSON.parse(await readFile(new URL('../fixtures/store/events-2.json', import.meta.url), 'utf8'));
  expect((await store.list()).map(({ id }) => id)).toEqual(Object.keys(events).sort());
  for (const [id, { snapshot, changes }] of Object.entries(events)) {
    const expected = Tournament.fromJSON(snapshot, pairing.pairingSystemById(snapshot.system));
    expect(textOf(await store.load(id))).toBe(textOf(expected));
    expect(await store.changes(id)).toMatchObject(changes);
    await store.update(id, (t) => t.updatePlayer(t.players[0].id, { club: 'Rooks' }));
    for (const { revision } of changes) expect((await store.load(id, { revision })).revision).toBe(revision);
    expect(textOf(await store.load(id, { revision: snapshot.revision }))).toBe(textOf(expected));
  }
}
