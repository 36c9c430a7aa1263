#!/usr/bin/env node
// Standings with five tie-breaks after 9 rounds, at 1,000 and at 10,000 players. Given the folder of FIDE's checker
// Gacrux, it times that on the same 1,000 players.
// usage: node bench/tiebreaks.mjs [GACRUX_FOLDER]
import { execFileSync } from 'node:child_process';
import { toTRF } from 'wallchart/trf';
import { CODES, open, standingsMilliseconds } from './open.mjs';
import { figure, machine, median, target } from './support.mjs';

const ROUNDS = 9;

/** Each sample covers 50,000 players at either size, so that both pay their share of the collector's work. */
const sampleMilliseconds = (tournament) => standingsMilliseconds(tournament, 50_000 / tournament.players.length);

/** The CPU time of the checker's whole run, which it reports itself as it exits. */
function gacruxMilliseconds(folder, tournament) {
  const timed = `
import runpy, sys, time
try: runpy.run_path('tiebreakchecker.py', run_name='__main__')
finally: print(time.process_time() * 1000)`;
  const args = ['-B', '-c', timed, '-s', '-d', 'T', '-t', 'PTS', ...CODES];
  const lines = execFileSync('python3', args, { cwd: folder, input: toTRF(tournament), encoding: 'utf8' })
    .trim()
    .split('\n');
  if (lines.length < tournament.players.length) throw new Error(`Gacrux gave no table: ${lines.join('\n')}`);
  return Number(lines.at(-1));
}

const [gacruxFolder] = process.argv.slice(2);
const [small, large] = [open(1000, ROUNDS), open(10_000, ROUNDS)];
const first = standingsMilliseconds(small, 1);
// The sizes take turns, so that whatever else the machine does weighs on both. The first turn warms up.
const samples = Array.from({ length: 10 }, () => [small, large].map(sampleMilliseconds)).slice(1);
const [smallCost, largeCost] = [0, 1].map((size) => median(samples.map((turn) => turn[size])));
const gacrux = gacruxFolder && median([1, 2, 3].map(() => gacruxMilliseconds(gacruxFolder, small)));

console.log(`${CODES.join(', ')} after ${ROUNDS} rounds. CPU time; ${machine()}`);
console.table({
  '1,000 players, first call': { ms: figure(first) },
  '1,000 players': { ms: figure(smallCost) },
  '10,000 players': { ms: figure(largeCost) },
  ...(gacrux && { 'Gacrux as a whole process, 1,000 players': { ms: figure(gacrux) } }),
});
target(`at most 15 times the cost at 10,000: ${figure(largeCost / smallCost)}`, largeCost / smallCost <= 15);
