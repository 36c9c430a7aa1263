#!/usr/bin/env node
// Call against call: wallchart and Gacrux, each in a process that has loaded its code and done the job before. Both read the
// same TRF file and give the answer as text. bbpPairings is a program only, so it is in bench/cli.mjs alone. Build first.
// usage: node bench/calls.mjs GACRUX_FOLDER
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Tournament } from 'wallchart';
import { dutch } from 'wallchart/pairing';
import { fideTiebreaks } from 'wallchart/tiebreaks';
import { fromTRF, toTRF } from 'wallchart/trf';
import { callGacrux } from '../checks/peers.mjs';
import { CODES, open } from './open.mjs';
import { byRating, cpuMilliseconds, field, figure, machine, mean, play, seeded } from './support.mjs';

const [gacrux] = process.argv.slice(2);
if (!gacrux) {
  console.error('usage: node bench/calls.mjs GACRUX_FOLDER');
  process.exit(2);
}

const rowsOf = (text) => text.trim().split('\n').slice(1);

/** A TRF leaves a rating below FIDE's floor of 1400 out of its column, so Gacrux would compute ARO from other ratings. */
const aboveFloor = (size) => field(size).map(({ id, rating }) => ({ id, rating: rating + 200 }));

/** `agreed` is the part of an answer that both programs must give alike. */
const JOBS = {
  'pair round 5 of 9': {
    event(size) {
      const players = field(size);
      return play(new Tournament({ pairingSystem: dutch, players, rounds: 9 }), 4, byRating(players, seeded(size)));
    },
    ours: (tournament) =>
      ['boards', ...tournament.pairRound().pairings.map(({ white, black }) => `${white} ${black}`)].join('\n'),
    theirs: ['pairingchecker', '-p', '-dT', '-m', 'dutch'],
    agreed: (text) => rowsOf(text).sort(),
  },
  'rank by five tie-breaks': {
    event: (size) => open(size, 9, aboveFloor(size)),
    ours(tournament) {
      const rows = tournament.standings(fideTiebreaks(CODES));
      return ['table', ...rows.map((row) => [row.player, row.rank, row.score, ...row.tiebreaks].join('\t'))].join('\n');
    },
    theirs: ['tiebreakchecker', '-s', '-d', 'T', '-t', 'PTS', ...CODES],
    agreed: (text) => new Map(rowsOf(text).map((row) => row.split('\t', 2))),
  },
};

/** These are means, since a median would leave out garbage collection. JavaScript needs many calls to be warm, and Python one. */
function race(file, name, size) {
  const { event, ours, theirs, agreed } = JOBS[name];
  writeFileSync(file, toTRF(event(size)));
  const call = () => ours(fromTRF(readFileSync(file, 'utf8')));
  const wallchart = mean(Array.from({ length: 50 }, () => cpuMilliseconds(call)).slice(25));
  const [program, ...options] = theirs;
  const [first, ...later] = callGacrux(gacrux, program, Array(4).fill(['-i', file, ...options]));
  assert.deepEqual(agreed(first.text), agreed(call()));
  const peer = mean(later.map(({ milliseconds }) => milliseconds));
  return {
    job: name,
    players: size,
    wallchart: figure(wallchart),
    Gacrux: figure(peer),
    times: figure(peer / wallchart),
  };
}

const folder = mkdtempSync(join(tmpdir(), 'wallchart-bench-'));
try {
  console.log(`${machine()}; CPU milliseconds`);
  const file = join(folder, 'event.trf');
  console.table(Object.keys(JOBS).flatMap((name) => [1000, 250, 100].map((size) => race(file, name, size))));
} finally {
  rmSync(folder, { recursive: true });
}
