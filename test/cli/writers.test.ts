// Several processes on one file, and processes that die.
import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { office } from './event.js';
import { BIN } from './run.js';

const FIELD = `Name\n${Array.from({ length: 24 }, (_, index) => `Player ${index}\n`).join('')}`;

async function paired() {
  const place = office({ 'field.csv': FIELD });
  await place.ok('new e.json --players field.csv --rounds 3');
  await place.ok('next e.json');
  return place;
}

it('loses no result when several terminals enter them at once', async () => {
  const { folder, open, ok, list } = await paired();
  const enter = (board) =>
    promisify(execFile)(process.execPath, [BIN, 'result', 'e.json', String(board), '1-0'], { cwd: folder });
  await Promise.all(
    open()
      .boards()
      .map(({ board }) => enter(board)),
  );
  expect(open().missingResults()).toEqual([]);
  await ok('undo e.json');
  expect(open().missingResults()).toHaveLength(1);
  expect(list().filter((name) => name.startsWith('e.json'))).toEqual(['e.json']);
});

/** Kills the process at its nth call that changes the disk. A write gets half way first. */
const killer = (nth) => `
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  let calls = 0;
  for (const name of ['mkdirSync', 'writeFileSync', 'fsync', 'fdatasync', 'renameSync', 'rmdirSync']) {
    const real = fs[name];
    fs[name] = (...args) => {
      if (++calls < ${nth}) return real(...args);
      if (name === 'writeFileSync') real(args[0], args[1].slice(0, args[1].length / 2));
      process.kill(process.pid, 'SIGKILL');
    };
  }
  syncBuiltinESMExports();`;

it('leaves a file that opens, and no lock in the way, wherever it is killed', async () => {
  const { folder, open, ok } = await paired();
  const saved = [];
  for (let nth = 1; ; nth++) {
    const preload = `data:text/javascript,${encodeURIComponent(killer(nth))}`;
    const { signal, status } = spawnSync(process.execPath, ['--import', preload, BIN, 'result', 'e.json', '1', '1-0'], {
      cwd: folder,
    });
    if (signal === null) {
      expect(status).toBe(0);
      break;
    }
    saved.push(open().boards()[0].game !== undefined);
    await ok('result e.json 1 1-0');
    expect(await ok('undo e.json')).toContain('board 1');
  }
  // Some kills came before the file was replaced, and some after.
  expect([...new Set(saved)]).toEqual([false, true]);
});
