// Gives wallchart and bbpPairings the same command lines, and compares what they print, write and return.
// Usage: npm run build && node checks/drop-in.mjs PATH_OF_BBPPAIRINGS [TOURNAMENTS]
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { seeded } from '../bench/support.mjs';

const [bbpPath, count = 50] = process.argv.slice(2);
if (!bbpPath) throw new Error('Give the path of bbpPairings.');
const BBP = [resolve(bbpPath)];
const WALLCHART = [process.execPath, fileURLToPath(new URL('../dist/cli/main.js', import.meta.url))];

const folder = mkdtempSync(join(tmpdir(), 'wallchart-drop-in-'));
const path = (name) => join(folder, name);
const read = (name) => (existsSync(path(name)) ? readFileSync(path(name), 'utf8') : '');
const tally = {};

function run([program, ...first], line) {
  for (const name of ['out', 'list']) rmSync(path(name), { force: true });
  const { status, stdout } = spawnSync(program, [...first, ...line.split(' ')], { cwd: folder, encoding: 'utf8' });
  // A checklist ends with the program's name, and bbpPairings leaves a partial one where it fails.
  const list = status === 0 ? read('list').replace(/(BBP Pairings|wallchart) .*\n?$/, '') : '';
  return { status, stdout, out: read('out'), list };
}

function record(what, seed, differing) {
  const row = (tally[what] ??= { same: 0, different: 0 });
  row[differing.length === 0 ? 'same' : 'different']++;
  if (differing.length === 0) return;
  console.log(`Seed ${seed}, ${what}: ${differing.join(', ')}`);
  process.exitCode = 1;
}

function compare(what, seed, line, keys = ['status', 'stdout', 'out', 'list']) {
  const theirs = run(BBP, line);
  const ours = run(WALLCHART, line);
  const differing = keys.filter((key) => theirs[key] !== ours[key]);
  record(`${what}, exit code ${theirs.status}`, seed, differing);
}

/** Exchanges the colours of one round, so that a checker has something to report. */
const recolored = (trf, round) =>
  trf.replace(
    new RegExp(`^(001.{${83 + 10 * round}})([wb])`, 'gm'),
    (_, head, was) => head + (was === 'w' ? 'b' : 'w'),
  );

function compareEvent(seed) {
  const random = seeded(seed * 7919);
  const between = (min, max) => min + Math.floor(random() * (max - min + 1));
  // Every third field is so small that it may run out of pairings.
  const players = seed % 3 === 0 ? between(5, 8) : between(12, 60);
  const rounds = players < 12 ? players - 2 : between(3, 8);
  const scoring = seed % 4 === 0 ? 'PointsForWin=3\nPointsForDraw=1\n' : '';
  const rates = 'ForfeitRate=12\nRetiredRate=8\nHalfPointByeRate=8\n';
  writeFileSync(path('config'), `PlayersNumber=${players}\nRoundsNumber=${rounds}\n${rates}${scoring}`);
  if (run(WALLCHART, `--dutch -g config -o ours.trf -s ${seed}`).status === 0) {
    const { status, stdout } = run(BBP, '--dutch ours.trf -c');
    const headings = Array.from({ length: rounds }, (_, index) => `ours: Round #${index + 1}\n`);
    const clean = status === 0 && stdout === `${headings.join('')}\n`;
    record('-g, checked by bbpPairings', seed, clean ? [] : ['it finds fault']);
  }
  if (run(BBP, `--dutch -g config -o in.trf -s ${seed}`).status !== 0) return;
  const trf = `142 ${rounds + between(1, 2)}\r${read('in.trf').replace(/^142 .*\r/m, '')}`;
  writeFileSync(path('in.trf'), trf);
  compare('-p', seed, '--dutch in.trf -p out -l list');
  compare('-c', seed, '--dutch in.trf -c', ['status', 'stdout']);
  writeFileSync(path('in.trf'), recolored(trf, between(1, rounds)));
  compare('-c of a wrong file', seed, '--dutch in.trf -c', ['status', 'stdout']);
}

const MISTAKES = [
  '--dutch',
  '--dutch in.trf',
  '--dutch in.trf -p out -c',
  '--dutch in.trf -x',
  '--dutch -g',
  '--dutch config -p',
  '--dutch -g in.trf -o out',
  '--dutch missing.trf -p',
  '--dutch missing.trf -c',
  '--dutch -g missing -o out',
  '--dutch in.trf -p missing/out',
  '--dutch in.trf -p out -l missing/list',
  '--dutch -g config -o missing/out',
];

try {
  for (let seed = Number(count); seed >= 1; seed--) compareEvent(seed);
  for (const line of MISTAKES) compare('a mistake', `1 (${line})`, line, ['status']);
  console.table(tally);
} finally {
  rmSync(folder, { recursive: true });
}
