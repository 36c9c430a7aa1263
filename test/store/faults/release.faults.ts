// The first release, built from the project's history, beside today's stores.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { field } from '../../support/simulate.js';
import { win } from '../events.js';
import { refused } from '../expectations.js';
import { folderPlace, serverPlace } from '../places.mjs';

const RELEASE = '8b09716';
const folder = mkdtempSync(join(tmpdir(), 'wallchart-release-'));
afterAll(() => rmSync(folder, { recursive: true }));

let old;
beforeAll(() => {
  execFileSync('tar', ['-x', '-C', folder], {
    input: execFileSync('git', ['archive', RELEASE], { maxBuffer: 2 ** 28 }),
  });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  execFileSync('npx', ['tsup', '--no-dts', '--silent'], { cwd: folder });
  const require = createRequire(join(folder, 'package.json'));
  old = Object.assign({}, ...['', '/pairing', '/store/file', '/store/postgres'].map((it) => require(`wallchart${it}`)));
}, 300_000);

describe.each([
  ['files', folderPlace],
  ['PostgreSQL', serverPlace],
])('the first release on %s', (_, newPlace) => {
  test('goes on with the events that are still its own, and refuses the others without harm', async () => {
    const place = await newPlace();
    onTestFinished(place.remove);
    const openOld = () => (place.client ? old.postgresStore(place.client) : old.fileStore(place.address.folder));
    const [running, store] = [openOld(), place.open()];
    const event = new old.Tournament({ pairingSystem: old.dutch, players: field(9), rounds: 3 });
    event.pairRound();
    for (const id of ['changed', 'untouched']) await running.create(id, event).then(() => running.update(id, win));
    await store.update('changed', (t) => [
      win(t, 2),
      t.withdraw('1'),
      t.addPlayer({ id: 'late' }, { missedRounds: 'half-bye' }),
    ]);
    await store.create('new', await store.load('untouched'));

    const before = await place.dump();
    for (const each of [running, openOld()]) {
      for (const id of ['changed', 'new']) {
        await refused(each.load(id), 'unsupported-version', 'wallchart');
        await refused(
          each.update(id, (t) => win(t, 3)),
          'unsupported-version',
          'wallchart',
        );
      }
    }
    expect(await place.dump()).toEqual(before);

    await running.update('untouched', (t) => win(t, 2));
    await store.update('untouched', (t) => win(t, 3));
    expect((await store.load('untouched')).games[0].filter(({ black }) => black)).toHaveLength(3);
    expect(await store.changes('untouched')).toMatchObject([{ revision: 4 }]);
  });
});
