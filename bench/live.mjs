// How soon a hall full of pages hears of a result: 1,000 players in round 5, two server processes and PostgreSQL, on loopback.
//
//   .ci/with-postgres node bench/live.mjs [--streams 2000] [--seconds 20] [--pages 0]
//
// Results are sent at 20 a second by the clock, whether or not the last is answered, to the two servers in turn. A delay runs
// from the moment at which a result was due to be sent to the moment at which a stream has read its message, so it includes
// the write. The percentiles are over every pair of a result and a stream; one that is never heard fails the run. The
// results of the first two seconds warm up. Memory is the greatest resident size that a server has ever had.
//
// The streams are read by this process, on the same cores, through node:http. `--pages` adds so many clients that also keep
// the standings current, as the element does. This measures the wall clock: run it on an idle machine.
import assert from 'node:assert/strict';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Tournament } from 'wallchart';
import { connect, request } from 'wallchart/client';
import { dutch } from 'wallchart/pairing';
import { startServer } from '../test/client/servers.mjs';
import { serverPlace } from '../test/store/places.mjs';
import { byRating, field, figure, machine, mean, play, seeded } from './support.mjs';

const RATE = 20;
const WARM_UP = 2 * RATE;
const LAST_WAIT_MS = 10_000;

const { values } = parseArgs({
  options: {
    streams: { type: 'string', multiple: true, default: ['200', '2000'] },
    seconds: { type: 'string', default: '20' },
    pages: { type: 'string', default: '0' },
  },
});

const players = field(1000).map((player) => ({ ...player, name: `Player, No. ${player.id}` }));
const gameOf = byRating(players, seeded(1));
const tournament = play(new Tournament({ pairingSystem: dutch, players, rounds: 9 }), 4, gameOf);
const games = tournament
  .pairRound()
  .pairings.slice(0, WARM_UP + RATE * Number(values.seconds))
  .map(gameOf);

/** Opens a stream, and records when each change arrives. */
const openStream = (url) =>
  new Promise((resolve, reject) => {
    const heard = new Float64Array(games.length).fill(Infinity);
    const call = get(`${url}/events/open/stream`, { agent: false }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`A stream was answered with ${response.statusCode}.`));
      let rest = '';
      response.setEncoding('utf8').on('error', reject);
      response.on('data', (text) => {
        const now = performance.now();
        const frames = (rest + text).split('\n\n');
        rest = frames.pop();
        for (const frame of frames) {
          const revision = /^id: (\d+)\n.*"kind":"change"/m.exec(frame)?.[1];
          if (revision) heard[revision - tournament.revision - 1] = now;
        }
        resolve({ heard, close: () => call.destroy() });
      });
    }).on('error', reject);
  });

async function measure(count) {
  const place = await serverPlace();
  await place.open().create('open', tournament);
  const servers = await Promise.all([0, 1].map(() => startServer(place.address)));
  const urlOf = (index) => servers[index % 2].url;
  const streams = [];
  const pages = Array.from({ length: Number(values.pages) }, (_, index) => connect(urlOf(index), 'open'));
  try {
    while (streams.length < count) {
      const batch = { length: Math.min(100, count - streams.length) };
      streams.push(...(await Promise.all(Array.from(batch, (_, index) => openStream(urlOf(index))))));
    }
    for (const page of pages) page.follow('reports/standings', { format: 'html', fragment: true }).subscribe(() => {});
    const cpu = async () => mean(await Promise.all(servers.map((server) => server.cpu())));
    const cpuBefore = await cpu();
    const start = performance.now();
    const results = await Promise.all(
      games.map(async (game, index) => {
        const due = start + (1000 * index) / RATE;
        await sleep(due - performance.now());
        const headers = { desk: `desk ${index % 10}`, 'Idempotency-Key': `result-${index}` };
        const body = { type: 'recordResult', ...game };
        const { revision } = await request(urlOf(index), 'events/open/commands', { headers, body });
        return { due, saved: performance.now() - due, place: revision - tournament.revision - 1 };
      }),
    );
    const end = performance.now() + LAST_WAIT_MS;
    while (performance.now() < end && streams.some(({ heard }) => heard.at(-1) === Infinity)) await sleep(100);

    const measured = results.slice(WARM_UP);
    const percentile = (delays, share) => Float64Array.from(delays).sort()[Math.ceil(share * delays.length) - 1];
    const delays = measured.flatMap(({ due, place }) => streams.map(({ heard }) => heard[place] - due));
    return {
      streams: count,
      results: measured.length,
      'saved, p95 ms': percentile(
        measured.map(({ saved }) => saved),
        0.95,
      ),
      'heard, median ms': percentile(delays, 0.5),
      'heard, p95 ms': percentile(delays, 0.95),
      'heard, most ms': percentile(delays, 1),
      'CPU % a server': (100 * ((await cpu()) - cpuBefore)) / (performance.now() - start),
      'peak MB': Math.max(...(await Promise.all(servers.map((server) => server.peak())))),
    };
  } finally {
    for (const each of [...streams, ...pages]) each.close();
    await Promise.all(servers.map((server) => server.kill()));
    await place.remove();
  }
}

console.log(machine());
const rows = [];
for (const count of values.streams) rows.push(await measure(Number(count)));
console.table(rows.map((row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [key, figure(value)]))));
assert.ok(
  rows.every((row) => Number.isFinite(row['heard, most ms'])),
  'A stream never heard of a result.',
);
