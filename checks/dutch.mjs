#!/usr/bin/env node
// Plays seeded events and compares every round with bbpPairings: opponents, colours, the bye and the board order.
// In every second event the arbiter pairs by hand, swaps players and corrects results.
// Where the two differ, Gacrux is asked too if its path is given, and `--keep` saves the position as a TRF file.
// usage: node checks/dutch.mjs --bbp PROGRAM [--gacrux FOLDER] [--events 2000] [--seed 1000000] [--keep FOLDER]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { dutch } from 'wallchart/pairing';
import { toTRF } from 'wallchart/trf';
import { playEvent } from '../test/pairing/dutch/events.mjs';
import { askPeer, ourBoards, PEER_OPTIONS, sameBoards } from './peers.mjs';

const text = (fallback) => ({ type: 'string', default: fallback });
const { values: options } = parseArgs({
  options: { ...PEER_OPTIONS, events: text('2000'), seed: text('1000000'), keep: text() },
});
if (!options.bbp) {
  console.error('usage: node checks/dutch.mjs --bbp PROGRAM [--gacrux FOLDER] [--events N] [--seed N] [--keep FOLDER]');
  process.exit(2);
}
const events = Number(options.events);
const firstSeed = Number(options.seed);

const sizesOf = (seed) => (seed % 50 === 0 ? { fewest: 60, most: 120 } : { fewest: 5, most: seed % 4 ? 24 : 56 });

/** bbpPairings orders an accelerated round's boards by real scores, against C.04.7 1.5. */
const isAccelerated = (tournament) =>
  tournament.pairingInput().context.history.players.some(({ virtualPoints }) => virtualPoints > 0);

function describe(tournament, ours, theirs) {
  const only = (a, b) => a.filter((board) => !b.includes(board)).join(', ') || 'nothing';
  if (sameBoards(ours, theirs)) return 'the board order differs';
  const difference = `we have ${only(ours, theirs)}; bbpPairings has ${only(theirs, ours)}`;
  if (!options.gacrux) return difference;
  const { boards } = askPeer('gacrux', options.gacrux, tournament);
  const side = sameBoards(boards, ours) ? 'us' : sameBoards(boards, theirs) ? 'bbpPairings' : 'neither';
  return `${difference}; Gacrux agrees with ${side}`;
}

const tally = { rounds: 0, identical: 0, unpairable: 0 };
for (let seed = firstSeed; seed < firstSeed + events; seed++) {
  if (process.stderr.isTTY) process.stderr.write(`event ${seed - firstSeed + 1} of ${events}\r`);
  for (const tournament of playEvent(seed, dutch, { ...sizesOf(seed), standard: true, meddled: seed % 2 === 1 })) {
    const round = tournament.currentRound + 1;
    const ours = ourBoards(tournament);
    const { boards } = askPeer('bbp', options.bbp, tournament);
    tally.rounds++;
    if (ours.join() === boards.join() || (sameBoards(ours, boards) && isAccelerated(tournament))) {
      tally.identical++;
      if (ours.length === 0) tally.unpairable++;
      continue;
    }
    console.log(`seed ${seed}, round ${round}: ${describe(tournament, ours, boards)}`);
    if (options.keep) writeFileSync(join(options.keep, `${seed}-${round}.trf`), toTRF(tournament));
  }
}
console.log(`${tally.identical}/${tally.rounds} rounds of ${events} events identical, ${tally.unpairable} unpairable`);
process.exitCode = tally.rounds > 0 && tally.identical === tally.rounds ? 0 : 1;
