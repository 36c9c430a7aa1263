#!/usr/bin/env node
// Standings with five tie-breaks after 9 rounds, at 1,000 and at 10,000 players. Build first.
import { CODES, open, standingsMilliseconds } from './open.mjs';
import { figure, machine, median } from './support.mjs';

const ROUNDS = 9;

/** Each sample covers 50,000 players at either size, so that both pay their share of the collector's work. */
const sampleMilliseconds = (tournament) => standingsMilliseconds(tournament, 50_000 / tournament.players.length);

const small = open(1000, ROUNDS);
const large = open(10_000, ROUNDS);
const first = standingsMilliseconds(small, 1);
// The sizes take turns, so that whatever else the machine does weighs on both. The first turn warms up.
const samples = Array.from({ length: 10 }, () => [small, large].map(sampleMilliseconds)).slice(1);
const [smallCost, largeCost] = [0, 1].map((size) => median(samples.map((turn) => turn[size])));

console.log(`${CODES.join(', ')} after ${ROUNDS} rounds. CPU time; ${machine()}`);
console.table({
  '1,000 players, first call': { ms: figure(first) },
  '1,000 players': { ms: figure(smallCost) },
  '10,000 players': { ms: figure(largeCost) },
});
console.log(`Ten times the players cost ${figure(largeCost / smallCost)} times as much`);
