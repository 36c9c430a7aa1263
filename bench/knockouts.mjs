// Creates and plays whole brackets, beside brackets-manager in the same warm process.
// Usage: npm run build && node bench/knockouts.mjs [FOLDER]
// FOLDER is outside the checkout, after `npm install brackets-manager@1.11.1 brackets-memory-db` there.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { Tournament } from 'wallchart';
import { createDoubleElimination, createKnockout } from 'wallchart/pairing';
import { figure, machine, mean, median, scrambled } from './support.mjs';

const KINDS = { single: createKnockout, double: createDoubleElimination };
const [folder] = process.argv.slice(2);

/** A toss that depends only on the pair and the event, so that both programs get the same results. */
function firstWins(a, b, event) {
  const [low, high] = a < b ? [a, b] : [b, a];
  let bits = Math.imul(low, 0x9e3779b1) ^ Math.imul(high, 0x85ebca6b) ^ Math.imul(event + 1, 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits < 0 === a < b;
}

/** Plays an event, and gives its matches as pairs of seeds. The system is new too, so its bracket is drawn afresh. */
function ours(kind, size, wins) {
  const players = Array.from({ length: size }, (_, index) => ({ id: String(index + 1) }));
  const cup = new Tournament({ pairingSystem: KINDS[kind](), players, seeding: 'given' });
  const played = [];
  while (!cup.isComplete) {
    for (const { white, black } of cup.pairRound().pairings) {
      cup.recordResult({ white, black, result: Number(wins(Number(white), Number(black))) });
      played.push([Number(white), Number(black)]);
    }
  }
  return played;
}

async function theirs(kind, size, wins) {
  const require = createRequire(resolve(folder, 'index.js'));
  const storage = new (require('brackets-memory-db').InMemoryDatabase)();
  const manager = new (require('brackets-manager').BracketsManager)(storage);
  const seeding = Array.from({ length: size }, (_, index) => String(index + 1));
  const settings = { grandFinal: 'double' };
  await manager.create.stage({ name: 'Cup', tournamentId: 0, type: `${kind}_elimination`, seeding, settings });
  const played = [];
  const READY = 2;
  for (let ready; (ready = await storage.select('match', { status: READY })).length > 0;) {
    for (const { id, opponent1, opponent2 } of ready) {
      const pair = [opponent1.id + 1, opponent2.id + 1];
      await manager.update.match({ id, [wins(...pair) ? 'opponent1' : 'opponent2']: { result: 'win' } });
      played.push(pair);
    }
  }
  return played;
}

/** The CPU time of one event, the median of `samples` of `events` each, and the matches of the last. */
async function timed(play, kind, size, samples, events = 1) {
  const times = [];
  let played;
  for (let sample = 0; sample < samples; sample++) {
    const start = process.cpuUsage();
    for (let event = 0; event < events; event++) played = await play(kind, size, (a, b) => firstWins(a, b, 0));
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000 / events);
  }
  return [median(times), played];
}

/** Each sample has about 40,000 players in all, so that every size pays its share of the collector. */
const timeOurs = (kind, size) => timed(ours, kind, size, 5, Math.round(40_960 / size));

const keys = (played) => played.map(([a, b]) => (a < b ? `${a}-${b}` : `${b}-${a}`));

/** Counts the rematches in the losers' bracket, without the grand final. */
function rematches(played) {
  const all = keys(played);
  const final = keys(played).at(-1);
  while (all.at(-1) === final) all.pop();
  return all.length - new Set(all).size;
}

console.log(machine());
for (const kind of Object.keys(KINDS)) {
  await timeOurs(kind, 1024);
  if (folder) await timed(theirs, kind, 128, 10);
}
const rows = {};
for (const kind of Object.keys(KINDS)) {
  for (const size of folder ? [1024, 4096] : []) {
    const [own, played] = await timeOurs(kind, size);
    const [peer, peerPlayed] = await timed(theirs, kind, size, size > 1024 ? 1 : 3);
    if (kind === 'single') assert.deepEqual(keys(played).sort(), keys(peerPlayed).sort());
    else assert.ok(Math.abs(played.length - peerPlayed.length) <= 1);
    rows[`${kind}, ${size}`] = {
      wallchart: figure(own),
      'brackets-manager': figure(peer),
      'times as fast': figure(peer / own),
      ...(kind === 'double' && { rematches: rematches(played), 'their rematches': rematches(peerPlayed) }),
    };
  }
  const [small] = await timeOurs(kind, 1024);
  const [large] = await timeOurs(kind, 10_240);
  rows[`${kind}, 10240`] = { wallchart: figure(large), 'times 1024': figure(large / small) };
}
console.table(rows);

const counts = Array.from({ length: 200 }, (_, event) => {
  const random = scrambled(event + 1);
  return rematches(ours('double', 1024, () => random() < 0.5));
});
console.log(`Rematches in 200 double eliminations of 1,024 at even odds: mean ${figure(mean(counts))}`);
