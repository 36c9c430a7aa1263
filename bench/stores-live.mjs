// Times the store operations of a live site, each beside a baseline that is measured in the same run. Flushing is on.
//
//   node --expose-gc bench/stores-live.mjs                     on files, and a competition also in memory
//   .ci/with-postgres node --expose-gc bench/stores-live.mjs   on files and on PostgreSQL
//
// Writers wait for the disk, so this measures the wall clock: run it on an idle machine. The sides of each comparison
// take turns, and a cost is the mean over all calls, so that it includes the snapshots that fall due.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, fsync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Tournament } from 'wallchart';
import { Competition } from 'wallchart/competition';
import { adjacent } from 'wallchart/pairing';
import { memoryStore } from 'wallchart/store';
import { folderPlace, hasServer, serverPlace } from '../test/store/places.mjs';
import { field, figure, machine, mean, median } from './support.mjs';

const LINE = `${'x'.repeat(499)}\n`;
const won = ({ white, black }) => ({ white, black, result: 1 });
const now = () => Number(process.hrtime.bigint()) / 1e6;

/** Neighbours meet, from a new start in each round: the benchmark is of the store, not of an engine. */
function pairNext(tournament) {
  const ids = tournament.players.map(({ id }) => id);
  const half = ids.length / 2;
  const shift = tournament.currentRound;
  const pairings = ids.slice(0, half).map((white, index) => ({ white, black: ids[half + ((index + shift) % half)] }));
  return tournament.pairRound({ pairings, byes: [] }).pairings;
}

/** An event whose round `round` is paired, and the boards of that round. */
function eventOf(size, round, rounds = round + 2) {
  const players = field(size).map((player) => ({ ...player, name: `Player, No. ${player.id}` }));
  const tournament = new Tournament({ pairingSystem: adjacent, players, rounds });
  while (tournament.currentRound < round - 1)
    for (const board of pairNext(tournament)) tournament.recordResult(won(board));
  return { tournament, boards: pairNext(tournament) };
}

/** The mean milliseconds of each call. The calls alternate in batches of 10, and each gets its own call count. */
async function inTurns(count, calls) {
  const totals = calls.map(() => 0);
  for (let first = 0; first < count; first += 10) {
    for (const [side, call] of calls.entries()) {
      const start = now();
      for (let index = first; index < first + 10; index++) await call(index);
      totals[side] += now() - start;
    }
  }
  return totals.map((total) => total / count);
}

/** One appended and flushed line, or one committed INSERT. */
async function floorOf({ address, client }) {
  if (client) {
    await client.query('CREATE TABLE floor (id bigserial PRIMARY KEY, line text)');
    return () => client.query('INSERT INTO floor (line) VALUES ($1)', [LINE]);
  }
  return async () => {
    const descriptor = openSync(join(address.folder, 'floor.log'), 'a');
    writeSync(descriptor, LINE);
    await promisify(fsync)(descriptor);
    closeSync(descriptor);
  };
}

async function resultBesideFloor(place, store) {
  const { tournament, boards } = eventOf(1000, 9);
  const floor = await floorOf(place);
  let costs;
  // The first pass warms up.
  for (const id of ['warm', 'measured']) {
    await store.create(id, tournament);
    await store.load(id);
    costs = await inTurns(500, [floor, (index) => store.update(id, (t) => t.recordResult(won(boards[index])))]);
  }
  return [['a result at 1,000 players, against the floor', costs[1], costs[0]]];
}

const CHANGES = {
  recordResult: (t, board) => t.recordResult(won(board)),
  updateResult: (t, board) => t.updateResult(5, { ...board, result: 0.5 }),
  updatePlayer: (t, { white }) => t.updatePlayer(white, { club: 'Rooks' }),
  requestBye: (t, { white }) => t.requestBye(white, 6, 'half-bye'),
  withdraw: (t, { black }) => t.withdraw(black),
  addPlayer: (t, { white }) => t.addPlayer({ id: `late ${white}`, rating: 1900 }),
  removePlayer: (t, { white }) => t.removePlayer(`late ${white}`),
};

async function changesBySize(_, store) {
  const events = [500, 5000].map((size) => ({ id: `size-${size}`, ...eventOf(size, 5) }));
  for (const { id, tournament } of events) await store.create(id, tournament).then(() => store.load(id));
  const rows = [];
  for (const [name, change] of Object.entries(CHANGES)) {
    const [small, large] = await inTurns(
      100,
      events.map(
        ({ id, boards }) =>
          (index) =>
            store.update(id, (t) => change(t, boards[index])),
      ),
    );
    rows.push([`${name} at 5,000 players, against 500`, large, small]);
  }
  return rows;
}

async function manyEvents(_, store) {
  const { tournament, boards } = eventOf(60, 3);
  const heap = () => (globalThis.gc?.(), process.memoryUsage().heapUsed / 2 ** 20);
  const before = heap();
  for (let index = 0; index < 500; index++)
    await store.create(`live-${index}`, tournament).then(() => store.load(`live-${index}`));
  for (let index = 0; index < 50; index++)
    await store.create(`one-${index}`, tournament).then(() => store.load(`one-${index}`));
  const enter = (id, board) => store.update(id, (t) => t.recordResult(won(boards[board])));
  // The single event is followed by another when its 30 boards are done.
  const [one, many] = await inTurns(1500, [
    (index) => enter(`one-${Math.floor(index / 30)}`, index % 30),
    (index) => enter(`live-${index % 500}`, Math.floor(index / 500)),
  ]);
  if (globalThis.gc) console.log(`550 open events of 60 players hold ${figure(heap() - before)} MiB`);
  return [['a result in 500 events in turn, against one', many, one]];
}

/**
 * The same 20 tournaments of 250 players, as the sections of a competition and as lone ones, through five rounds: 12,500
 * results on each side, which go to the 20 in turn. The pairings are not timed.
 */
async function competition(_, store) {
  const sections = Array.from({ length: 20 }, (_, index) => {
    const players = field(250).map(({ id, rating }) => ({ id: `${index}-${id}`, name: `Player, No. ${id}`, rating }));
    return { id: `section-${index}`, tournament: new Tournament({ pairingSystem: adjacent, players, rounds: 5 }) };
  });
  await store.create('congress', new Competition({ details: { name: 'Congress' }, sections }));
  for (const { id, tournament } of sections) await store.create(id, tournament);
  const sides = [
    (id, change) => store.update(id, change),
    (id, change) => store.update('congress', (event) => change(event.section(id))),
  ];
  const rounds = [];
  for (let round = 1; round <= 5; round++) {
    const boards = [];
    for (const [index, { id }] of sections.entries())
      for (const update of sides) boards[index] = await update(id, pairNext);
    const enter = (update) => (index) =>
      update(sections[index % 20].id, (t) => t.recordResult(won(boards[index % 20][Math.floor(index / 20)])));
    rounds.push(await inTurns(2500, sides.map(enter)));
  }
  const [lone, whole] = [0, 1].map((side) => mean(rounds.map((costs) => costs[side])));
  return [['a result in 20 sections of 250, against a lone tournament of 250', whole, lone]];
}

/** The last 2,000 of 20,000 updates to one event, against the first 2,000 of another. Each has a key of its own. */
async function keys(_, store) {
  const { tournament } = eventOf(60, 3);
  const change = (id, index) =>
    store.update(id, (t) => t.updateDetails({ index }), { idempotencyKey: `request ${index}` });
  for (const id of ['old', 'new']) await store.create(id, tournament);
  for (let index = 2000; index < 20_000; index++) await change('old', index);
  const [early, late] = await inTurns(2000, [(index) => change('new', index), (index) => change('old', index)]);
  return [['an update with a key after 18,000 others, against a new event', late, early]];
}

/** 50,000 results, 250 to an update. It is opened at five points near the end, which lie at any distance from a snapshot. */
async function opening(place, store) {
  const { tournament, boards: firstBoards } = eventOf(5000, 1, 20);
  await store.create('long', tournament);
  const ratios = [];
  for (let round = 1; round <= 20; round++) {
    const boards = round === 1 ? firstBoards : await store.update('long', pairNext);
    for (let first = 0; first < 2500; first += 250) {
      await store.update('long', (t) =>
        boards.slice(first, first + 250).forEach((board) => t.recordResult(won(board))),
      );
      if (round < 20 || first % 500 === 0) continue;
      const snapshot = JSON.parse(JSON.stringify(await store.load('long')));
      const runs = [];
      for (let run = 0; run < 3; run++) {
        const fresh = place.open();
        await fresh.list({ limit: 0 });
        const start = now();
        await fresh.load('long');
        const between = now();
        Tournament.fromJSON(snapshot, adjacent);
        runs.push([between - start, now() - between]);
      }
      ratios.push([0, 1].map((side) => median(runs.map((run) => run[side]))));
    }
  }
  const [worst] = ratios.toSorted((a, b) => b[0] / b[1] - a[0] / a[1]);
  return [['opening after 50,000 changes, the worst of five, against fromJSON', ...worst]];
}

/** The time from `update` in this process to the listener's call in another. The two processes share a clock. */
async function watching({ address }, store) {
  const { tournament, boards } = eventOf(1000, 5);
  await store.create('event', tournament);
  const watcher = fork(new URL('../test/store/faults/watcher.mjs', import.meta.url), { execArgv: [] });
  try {
    watcher.send({ address });
    await once(watcher, 'message');
    const delays = [];
    for (const board of boards.slice(0, 200)) {
      const start = now();
      const [[{ at }]] = await Promise.all([
        once(watcher, 'message'),
        store.update('event', (t) => t.recordResult(won(board))),
      ]);
      delays.push(at - start);
      await sleep(5);
    }
    return [['a watcher in another process, 95th percentile', delays.sort((a, b) => a - b)[189]]];
  } finally {
    watcher.kill();
  }
}

const PARTS = { resultBesideFloor, changesBySize, manyEvents, competition, keys, opening, watching };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

console.log(machine());
if (!hasServer) console.log('PostgreSQL is not measured: that needs .ci/with-postgres.');
const memoryPlace = () => ({ open: memoryStore, remove: () => undefined });
const PLACES = [['memory', memoryPlace], ['files', folderPlace], ...(hasServer ? [['PostgreSQL', serverPlace]] : [])];
for (const [name, newPlace] of PLACES) {
  for (const part of chosen.filter((it) => name !== 'memory' || it === 'competition')) {
    const place = await newPlace();
    try {
      for (const [what, cost, floor] of await PARTS[part](place, place.open())) {
        const ratio = floor === undefined ? '' : ` / ${figure(floor)} ms = ${figure(cost / floor)}`;
        console.log(`${name}: ${what}: ${figure(cost)} ms${ratio}`);
      }
    } finally {
      await place.remove();
    }
  }
}
