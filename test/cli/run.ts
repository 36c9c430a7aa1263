// Runs the built program as a user does, in a folder of its own.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const BIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Seven players after three of five rounds, all of which bbpPairings 6 paired. */
export const OPEN = readFileSync(new URL('../fixtures/cli-open.trf', import.meta.url), 'utf8');

/** `OPEN` with the colours of 4 - 6 in round 3 reversed. */
export const MISPAIRED = OPEN.replace('6 w =', '6 b =').replace('4 b =', '4 w =');

/** `OPEN` once all but two players, who have met, are away. */
export const UNPAIRABLE = `${OPEN}XXZ 1 4 5 6 7\n`;

/** A folder that holds `open.trf` and `files`. */
export function desk(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'wallchart-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries({ 'open.trf': OPEN, ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return {
    folder,
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    list: () => readdirSync(folder).sort(),
    /** `line` is split at its blanks; `preload` is a script that runs first. */
    run(line, { input = '', preload } = {}) {
      const node = preload ? ['--import', `data:text/javascript,${encodeURIComponent(preload)}`] : [];
      const args = [...node, BIN, ...line.split(' ').filter(Boolean)];
      const { status, stdout, stderr } = spawnSync(process.execPath, args, {
        cwd: folder,
        input,
        encoding: 'utf8',
        maxBuffer: 2 ** 26,
      });
      return { status, stdout, stderr };
    },
  };
}

export const run = (line, options?) => desk().run(line, options);

/** What a command that succeeds in silence prints as JSON. */
export function data(line, options?) {
  const { status, stdout, stderr } = run(`${line} --format json`, options);
  if (status !== 0 || stderr) throw new Error(`Exit code ${status}: ${stderr}`);
  return JSON.parse(stdout);
}
