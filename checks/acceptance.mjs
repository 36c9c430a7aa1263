#!/usr/bin/env node
// FIDE's acceptance test (C.02.03 article 7): each program's random events go through the other's checker.
// It keeps its progress in FOLDER, so it can be stopped and started again, and several may run at once. The events that
// differ stay there too. `--again` repeats the batches that have an unexplained difference, and `--report` runs nothing.
// usage: node checks/acceptance.mjs FOLDER --bbp PROGRAM --gacrux FOLDER [--share 1] [--only RUN,RUN] [--again] [--report]
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { fromTRF } from 'wallchart/trf';
import { byBbp, byGacrux, byUs, tiebreaksByGacrux } from './acceptance/checkers.mjs';
import { departureOfBbp, departureOfGacrux } from './acceptance/departures.mjs';
import { bbpEvents, gacruxEvents, ourEvents, ourTeamEvents, sizesOf } from './acceptance/generators.mjs';
import { PEER_OPTIONS } from './peers.mjs';

/** Who makes the events, how many are wanted, and who checks them. Gacrux's generator makes no team events. */
const RUNS = {
  ours: {
    make: ourEvents,
    events: 50_000,
    batch: 250,
    checks: { 'Dutch, by bbpPairings': byBbp, 'tie-breaks, by Gacrux': tiebreaksByGacrux },
  },
  bbp: {
    make: bbpEvents,
    events: 50_000,
    batch: 250,
    checks: { 'Dutch, by wallchart': byUs(departureOfBbp), 'tie-breaks, by Gacrux': tiebreaksByGacrux },
  },
  'ours-for-gacrux': {
    make: ourEvents,
    events: 5000,
    batch: 50,
    firstSeed: 1e6,
    checks: { 'Dutch, by Gacrux': byGacrux },
  },
  gacrux: {
    make: gacruxEvents,
    events: 50_000,
    batch: 250,
    checks: { 'Dutch, by wallchart': byUs(departureOfGacrux), 'tie-breaks, by Gacrux': tiebreaksByGacrux },
  },
  'our-teams': { make: ourTeamEvents, events: 5000, batch: 50, checks: { 'Swiss Team, by Gacrux': byGacrux } },
};

const flag = { type: 'boolean' };
const {
  values: options,
  positionals: [home],
} = parseArgs({
  allowPositionals: true,
  options: {
    ...PEER_OPTIONS,
    share: { type: 'string', default: '1' },
    only: { type: 'string' },
    again: flag,
    report: flag,
  },
});
if (!home || !(options.report || (options.bbp && options.gacrux))) {
  console.error(
    'usage: node checks/acceptance.mjs FOLDER --bbp PROGRAM --gacrux FOLDER [--share 1] [--only RUN,RUN] [--again] [--report]',
  );
  process.exit(2);
}
const names = options.only?.split(',') ?? Object.keys(RUNS);
for (const name of Object.keys(RUNS)) mkdirSync(join(home, name), { recursive: true });

const recordOf = (name, batch) => join(home, name, `batch-${batch}.json`);

/** A batch is claimed by a record that names its process, and finished by one that has its outcome. */
function recordsOf(name) {
  const files = readdirSync(join(home, name)).filter((file) => file.startsWith('batch-'));
  return files.map((file) => JSON.parse(readFileSync(join(home, name, file), 'utf8') || '{}'));
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

function runBatch(name, batch) {
  const { make, checks, batch: size, firstSeed = 1 } = RUNS[name];
  writeFileSync(recordOf(name, batch), JSON.stringify({ batch, pid: process.pid }));
  const folder = mkdtempSync(join(tmpdir(), 'wallchart-acceptance-'));
  const seeds = Array.from({ length: size }, (_, index) => firstSeed + batch * size + index);
  const events = make({ folder, seeds, sizes: sizesOf(batch) }, options);
  for (const event of events) {
    // Without wallchart's own notes, both programs have the same records to go by.
    event.tournament = fromTRF(readFileSync(event.file, 'utf8').replace(/^###.*\r?\n?/gm, ''));
  }
  const found = Object.entries(checks).flatMap(([check, run]) =>
    run(events, options).flatMap((verdict, index) => {
      if (!verdict) return [];
      const { seed, file, tournament } = events[index];
      copyFileSync(file, join(home, name, `${seed}.trf`));
      return { check, seed, players: tournament.playerCount, ...verdict };
    }),
  );
  const rounds = events.reduce((sum, { tournament }) => sum + tournament.currentRound, 0);
  writeFileSync(recordOf(name, batch), JSON.stringify({ batch, events: events.length, rounds, found }));
  rmSync(folder, { recursive: true });
}

/** The run that is furthest from its goal, so that all are equally far along whenever they are stopped. */
function nextBatch() {
  const open = names.map((name) => {
    const taken = recordsOf(name).filter(({ found, pid }) => found ?? isRunning(pid));
    const batches = new Set(taken.map(({ batch }) => batch));
    let batch = 0;
    while (batches.has(batch)) batch++;
    return {
      name,
      batch,
      share: taken.reduce((sum, { events = RUNS[name].batch }) => sum + events, 0) / RUNS[name].events,
    };
  });
  return open.filter(({ share }) => share < Number(options.share)).sort((a, b) => a.share - b.share)[0];
}

if (options.again) {
  for (const name of names) {
    for (const { batch, found } of recordsOf(name)) if (found?.some(({ why }) => !why)) runBatch(name, batch);
  }
} else if (!options.report) {
  for (let next; (next = nextBatch());) runBatch(next.name, next.batch);
}

const rows = names.flatMap((name) =>
  Object.keys(RUNS[name].checks).map((check) => {
    const records = recordsOf(name).filter(({ found }) => found);
    const total = (key) => records.reduce((sum, record) => sum + record[key], 0);
    const found = records.flatMap((record) => record.found).filter((it) => it.check === check);
    const kinds = new Map();
    for (const it of found.toSorted((a, b) => a.players - b.players))
      kinds.set(it.why, [...(kinds.get(it.why) ?? []), it]);
    for (const [why = 'UNEXPLAINED', list] of kinds) {
      console.log(`${name}; ${check}; ${why}: ${list.length}`);
      for (const { seed, text } of list.slice(0, kinds.has(why) ? 1 : 5))
        console.log(`  ${seed}.trf ${text.slice(0, 160)}`);
    }
    const unexplained = kinds.get(undefined)?.length ?? 0;
    return { run: name, check, events: total('events'), rounds: total('rounds'), differ: found.length, unexplained };
  }),
);
console.table(rows);
process.exitCode = rows.every(({ events, unexplained }) => events > 0 && unexplained === 0) ? 0 : 1;
