// Each program's own random events, as TRF files. A batch has one range of sizes and consecutive seeds.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scrambled } from '../../bench/support.mjs';
import { runGacrux } from '../peers.mjs';

const COMMAND = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/**
 * Of every 50 batches, 44 have small fields, 5 middling ones and 1 large ones. The peers' time grows with the cube of the
 * field, and it is in small fields that the rarer rules decide.
 */
export function sizesOf(batch) {
  if (batch % 50 === 25) return { players: [61, 150], rounds: [7, 11] };
  return batch % 10 === 9 ? { players: [25, 60], rounds: [5, 11] } : { players: [10, 24], rounds: [5, 8] };
}

function diceOf(seed) {
  const random = scrambled(seed);
  const between = ([low, high]) => low + Math.floor(random() * (high - low + 1));
  return { between, pick: (list) => list[between([0, list.length - 1])] };
}

const fileOf = (folder, seed) => join(folder, `${seed}.trf`);

function generate({ folder, seeds, sizes }, ...options) {
  const ranges = ['--players', sizes.players.join('-'), '--rounds', sizes.rounds.join('-')];
  const batch = ['--seed', seeds[0], '--count', seeds.length, '-o', fileOf(folder, '%d')].map(String);
  execFileSync('node', [COMMAND, 'generate', ...batch, ...ranges, '-t', 'random', ...options], { stdio: 'pipe' });
  return seeds.map((seed) => ({ seed, file: fileOf(folder, seed) }));
}

export const ourEvents = (batch) =>
  generate(
    batch,
    ...['--acceleration', 'random', '--scoring', 'random', '--full-byes', '3', '--double-forfeits', '20'],
    ...['--odd-results', '2', '--unrated-games', '2'],
  );

const TEAM_SYSTEMS = ['', '-no-secondary'].flatMap((score) =>
  ['', '-type-b', '-no-color'].map((colors) => `team-swiss${colors}${score}`),
);

/** The six kinds of Swiss Team take turns by batch. */
export function ourTeamEvents(batch) {
  const turn = Math.floor(batch.seeds[0] / batch.seeds.length);
  return generate(batch, '--system', TEAM_SYSTEMS[turn % TEAM_SYSTEMS.length]);
}

/** An event that bbpPairings cannot pair to its end gives no file, and is not counted. */
export function bbpEvents({ folder, seeds, sizes }, { bbp }) {
  const settings = join(folder, 'settings.txt');
  return seeds.flatMap((seed) => {
    const { between, pick } = diceOf(seed);
    const points = pick([[], [], ['PointsForWin=3.0', 'PointsForDraw=1.0'], ['PointsForPAB=0.5']]);
    const rates = ['ForfeitRate', 'HalfPointByeRate', 'RetiredRate'].map((key) => `${key}=${between([8, 60])}`);
    const size = [`PlayersNumber=${between(sizes.players)}`, `RoundsNumber=${between(sizes.rounds)}`];
    writeFileSync(settings, [...size, ...rates, ...points, ''].join('\n'));
    const file = fileOf(folder, seed);
    const { status } = spawnSync(bbp, ['--dutch', '-g', settings, '-o', file, '-s', String(seed)]);
    if (status !== 0 && status !== 1) throw new Error(`bbpPairings exits with ${status} on seed ${seed}.`);
    return status === 0 ? [{ seed, file }] : [];
  });
}

export function gacruxEvents({ folder, seeds, sizes }, { gacrux }) {
  const calls = seeds.map((seed) => {
    const { between, pick } = diceOf(seed);
    const size = ['-p', between(sizes.players), '-N', between(sizes.rounds)];
    const rates = ['-S', pick([0.01, 0.04]), pick([0.02, 0.08]), pick([0.02, 0.08])];
    return ['-g', seed, 1, '-o', fileOf(folder, seed), ...size, ...rates, ...pick([[], [], ['-a']])].map(String);
  });
  runGacrux(gacrux, 'tournamentgenerator', calls);
  return seeds.map((seed) => ({ seed, file: fileOf(folder, seed) })).filter(({ file }) => existsSync(file));
}

const CODES =
  'DE WIN WON BPG BWG SB SB/C1 ARO ARO/C1 TPR PTP APRO APPO BH BH/C1 BH/C2 BH/M1 BH/M2 AOB PS PS/C1 REP'.split(' ');

/** The peers' generators name no tie-breaks, so the seed draws from two to five. */
export function drawnTiebreaks(seed) {
  const { between, pick } = diceOf(seed + 1);
  return [...new Set(Array.from({ length: between([2, 5]) }, () => pick(CODES)))];
}
