import { cp, link, mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { fileStore } from 'wallchart/store/file';
import { contract } from './contract.js';
import { AWKWARD, custom, pairedEvent, win } from './events.js';
import { refused, textOf, until } from './expectations.js';
import { expectFrozenEvents, expectFrozenHistories } from './frozen.js';
import { folderPlace } from './places.mjs';

describe('fileStore keeps the contract', () => contract(folderPlace));

describe('fileStore', () => {
  let place, folder, file, store;
  beforeEach(async () => {
    place = await folderPlace();
    folder = place.address.folder;
    file = join(folder, 'cup.json');
    store = place.open();
    await store.create('cup', pairedEvent());
    // From here on the store has the event open, and must still notice what happens to the file.
    await store.update('cup', win);
  });
  afterEach(() => place.remove());

  const rewrite = async (change) => writeFile(file, change(await readFile(file, 'utf8')));

  test('leaves one JSON file, with a board a line', async () => {
    // An edit makes the next update write the file whole.
    await rewrite((text) => `${text}\n`);
    await store.update('cup', (t) => t.withdraw('3'));
    expect(await readdir(folder)).toEqual(['cup.json']);
    const text = await readFile(file, 'utf8');
    expect(JSON.parse(text).summary.id).toBe('cup');
    expect(text).toContain('\n        {"white":"1","black":"8","result":1},\n        {"white":"2","black":"7"},\n');
  });

  test('adds a change to the file in place, and leaves a whole JSON document', async () => {
    const [before, { ino }] = [await readFile(file, 'utf8'), await stat(file)];
    await store.update('cup', (t) => t.withdraw('3'), { actor: 'desk' });
    const after = await readFile(file, 'utf8');
    expect([after.length, (await stat(file)).ino]).toEqual([before.length, ino]);
    expect(after.startsWith(before.slice(0, before.indexOf('\t')))).toBe(true);
    expect(JSON.parse(after).history.at(-1)).toMatchObject({ actor: 'desk', changes: [{ action: 'withdraw' }] });
  });

  test('takes an update that a crash cut off anywhere for not made, and goes on', async () => {
    const before = await readFile(file);
    await store.update('cup', (t) => [2, 3].forEach((board) => win(t, board)), { actor: 'Zoë' });
    const after = await readFile(file);
    const [start, end] = [before.indexOf('\t'), after.indexOf('\t')];
    for (let cut = start + 1; cut < end; cut += 61) {
      // Either end of the line may be the one that reached the disk.
      for (const [first, second] of [
        [after, before],
        [before, after],
      ]) {
        await writeFile(file, Buffer.concat([first.subarray(0, cut), second.subarray(cut)]));
        expect(await store.list()).toMatchObject([{ revision: 2 }]);
        await store.update('cup', (t) => win(t, 4));
        expect((await place.open().load('cup')).games[0].map(({ white }) => white)).toEqual(['1', '4']);
        expect(JSON.parse(await readFile(file, 'utf8')).summary.revision).toBe(3);
      }
    }
  });

  test('keeps the recent changes of a file that was edited, and its history before and after', async () => {
    await store.update('cup', (t) => win(t, 2));
    await rewrite((text) => JSON.stringify(JSON.parse(text.replace('"rating":2600', '"rating":1000')), undefined, 2));
    await store.update('cup', (t) => win(t, 3));
    await store.update('cup', (t) => win(t, 4));
    const at = async (revision) => (await store.load('cup', { revision })).players[0].rating;
    expect([await at(2), await at(4), await at(5)]).toEqual([2600, 1000, 1000]);
    expect((await store.changes('cup')).map(({ revision }) => revision)).toEqual([2, 3, 4, 5]);
  });

  test('sees a backup that was put back and written to, and ends a watch that is ahead of it', async () => {
    const backup = join(folder, 'backup');
    await cp(file, backup, { preserveTimestamps: true });
    await store.update('cup', (t) => win(t, 2));
    const errors = [];
    await store.watch('cup', () => undefined, { onError: ({ code }) => errors.push(code) });
    await cp(backup, file, { preserveTimestamps: true });
    await until(() => errors.includes('conflict'));
    await place.open().update('cup', (t) => win(t, 3));
    expect(await store.update('cup', (t) => t.missingResults().map(({ board }) => board))).toEqual([2, 4]);
  });

  test('does not write through to a backup that is a hard link', async () => {
    await link(file, join(folder, 'backup.json'));
    await store.update('cup', (t) => win(t, 2));
    expect((await store.list()).map(({ revision }) => revision)).toEqual([2, 3]);
  });

  test('refuses an update whose file was edited under it', async () => {
    const update = store.update('cup', async (t) => {
      win(t, 2);
      await rewrite((text) => text.replace('"result":1', '"result":0'));
    });
    await refused(update, 'conflict', 'edited');
    expect((await store.load('cup')).games[0].map(({ result }) => result)).toEqual([0]);
  });

  test("names a folder in a tournament's place", async () => {
    await mkdir(join(folder, 'open.json'));
    await refused(store.load('open'), 'corrupt-record', 'not an ordinary file');
    await refused(store.update('open', win), 'corrupt-record', 'not an ordinary file');
  });

  test('makes its folder only to create, and stays inside it', async () => {
    const inner = fileStore(join(folder, 'a', 'b'));
    expect(await inner.list()).toEqual([]);
    await refused(inner.update('cup', win), 'not-found');
    await refused(inner.load('../../cup'), 'not-found');
    expect(await readdir(folder)).toEqual(['cup.json']);

    const ids = [...AWKWARD, '../../cup', join(folder, 'absolute')];
    for (const id of ids) await inner.create(id, pairedEvent(2, 1));
    expect([(await readdir(folder)).sort(), await readdir(join(folder, 'a'))]).toEqual([['a', 'cup.json'], ['b']]);
    const names = await readdir(join(folder, 'a', 'b'));
    expect(names.filter((name) => /^[a-z0-9~-]{1,100}\.json$/.test(name))).toHaveLength(ids.length);
  });

  test.each([
    ['is empty', () => ''],
    ['is cut short', (text) => text.slice(0, -40)],
    ['is other JSON', () => 'null'],
    ['is not UTF-8', (text) => Buffer.from(text.replace('"rating"', '"n\u00e9"'), 'latin1')],
    ['has a line of history that is none', (text) => text.replace('\t'.repeat(4), ',{}\n')],
    ['lacks a list', (text) => text.replace('"boards"', '"bored"')],
    ['has a board that is none', (text) => text.replace('{"white":"2","black":"7"}', '7')],
    ['seats a stranger', (text) => text.replace('"white":"2"', '"white":"x"')],
    [
      'has gained an impossible result',
      (text) => text.replace('"black":"7"', '"black":"7","result":7').replace('"revision":2', '"revision":3'),
    ],
  ])('names a file that %s, and does not overwrite it', async (_, damage) => {
    await rewrite(damage);
    const damaged = await readFile(file);
    await refused(
      store.update('cup', (t) => win(t, 3)),
      'corrupt-record',
      file,
    );
    await refused(store.load('cup'), 'corrupt-record', file);
    await refused(store.create('cup', pairedEvent()), 'already-exists');
    expect(await readFile(file)).toEqual(damaged);
    await store.delete('cup');
    expect(await readdir(folder)).toEqual([]);
  });

  test.each([
    ['format', (text) => text.replace('"format": 2', '"format": 3')],
    ['snapshot', (text) => text.replace('"version": 1', '"version": 1000')],
  ])('refuses a newer %s', async (_, change) => {
    await rewrite(change);
    await refused(store.update('cup', win), 'unsupported-version', file);
  });

  test('lists a damaged file as an error beside the others, and skips what is not its own', async () => {
    await store.create('open', pairedEvent());
    await rewrite((text) => text.slice(0, -40));
    for (const name of ['notes.txt', 'cup.old.json', '.DS_Store']) await writeFile(join(folder, name), '');
    expect(await store.list()).toMatchObject([
      { id: 'cup', error: { code: 'corrupt-record', message: expect.stringContaining(file) } },
      { id: 'open', players: 8 },
    ]);
  });

  test('lists without reading the games', async () => {
    await rewrite((text) => text.replace('"boards"', 'not even JSON'));
    expect(await store.list()).toMatchObject([{ id: 'cup', revision: 2 }]);
  });

  test('reads a file as an editor saves it, and sees a correction made there', async () => {
    await rewrite((text) => text.replace('"result":1', '"result":0'));
    expect(await store.update('cup', (t) => t.games[0][0].result)).toBe(0);
    await rewrite((text) => `\ufeff${JSON.stringify(JSON.parse(text), undefined, '\t').replaceAll('\n', '\r\n')}`);
    expect(await store.list()).toMatchObject([{ id: 'cup', revision: 2 }]);
    await store.update('cup', (t) => win(t, 2));
    expect((await store.load('cup')).games[0].map(({ result }) => result)).toEqual([0, 1]);
  });

  test('opens a copy of a file under its new name', async () => {
    await cp(file, join(folder, 'backup.json'));
    expect((await store.list()).map(({ id }) => id)).toEqual(['backup', 'cup']);
    expect(textOf(await store.load('backup'))).toBe(textOf(await store.load('cup')));
  });

  test('takes over from a writer that it cannot see to be dead, after lockTimeout', async () => {
    await mkdir(`${file}.lock`);
    await writeFile(join(`${file}.lock`, 'elsewhere.1.claim'), 'half a fi');
    await place.open({ lockTimeout: 50 }).update('cup', (t) => win(t, 2));
    expect([(await store.load('cup')).revision, await readdir(folder)]).toEqual([3, ['cup.json']]);
  });

  test.runIf(process.platform === 'linux')(
    'does not wait for a dead writer whose process id is in use again',
    async () => {
      const [claim] = await store.update('cup', () => readdir(`${file}.lock`));
      await mkdir(`${file}.lock`);
      await writeFile(join(`${file}.lock`, claim.split('.').with(2, '0').join('.')), '');
      await place.open({ lockTimeout: 3_600_000 }).update('cup', (t) => win(t, 2));
      expect([(await store.load('cup')).revision, await readdir(folder)]).toEqual([3, ['cup.json']]);
    },
  );

  test('refuses to write a file too large to be read again', async () => {
    const bloat = (t) => t.updateDetails({ notes: 'x'.repeat(2 ** 27) });
    await refused(store.update('cup', bloat), 'limit-exceeded', '"cup"');
    expect([(await store.load('cup')).revision, await readdir(folder)]).toEqual([2, ['cup.json']]);
  });

  test('refuses the write of a slow writer that was overtaken', async () => {
    const slow = store.update('cup', async (t) => {
      win(t, 2);
      await place.open({ lockTimeout: 50 }).update('cup', (other) => win(other, 3));
    });
    await refused(slow, 'conflict', 'took over');
    expect(await store.update('cup', (t) => t.missingResults().map(({ board }) => board))).toEqual([2, 4]);
  });

  test('opens the files of format 2', async () => {
    await cp(new URL('../fixtures/store/file-2', import.meta.url), join(folder, 'frozen'), { recursive: true });
    await expectFrozenHistories(fileStore(join(folder, 'frozen')));
  });

  test('opens the files of format 1', async () => {
    await cp(new URL('../fixtures/store/file-1', import.meta.url), join(folder, 'frozen'), { recursive: true });
    await expectFrozenEvents(fileStore(join(folder, 'frozen'), custom));
  });
});
