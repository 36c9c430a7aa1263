#!/usr/bin/env node
// Searches an invented rating list of 1.5 million lines, beside reading its lines with `readline`. Each job is a process
// of its own, so that its peak memory is its own.
// usage: node bench/fide-list.mjs
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, createReadStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { compareWithFideList, searchFideList } from 'wallchart/ratings';
import { figure, machine, median, seeded } from './support.mjs';

const LINES = 1_500_000;
const BATCH = 10_000;
const RUNS = 3;
const HEADING =
  'ID Number      Name                                                         Fed Sex Tit  WTit OTit           FOA SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag';
const SYLLABLES = 'an bel car dor el fin gar hol is jen kov lar mir nov ol pet ros sen tan vic'.split(' ');

const idOf = (line) => 100_000 + 37 * line;

function writeList(path) {
  const random = seeded(1);
  const word = (syllables) => {
    const text = Array.from({ length: syllables }, () => SYLLABLES[Math.floor(random() * SYLLABLES.length)]).join('');
    return text[0].toUpperCase() + text.slice(1);
  };
  const line = (number) => {
    // One line in a hundred has the common name.
    const name = `${random() < 0.01 ? 'Kumar' : word(3)}, ${word(2)}`;
    const rating = `${1400 + Math.floor(1200 * random() ** 3)}  0   20 `;
    return `${String(idOf(number)).padEnd(15)}${name.padEnd(61)}${'NOR M'.padEnd(37)}${rating.repeat(3)}1990      \r\n`;
  };
  appendFileSync(path, `${HEADING}\r\n`);
  for (let first = 0; first < LINES; first += BATCH) {
    appendFileSync(path, Array.from({ length: BATCH }, (_, index) => line(first + index)).join(''));
  }
}

/** Each job returns the number of lines that it found. */
const JOBS = {
  async 'read the lines'(input) {
    let lines = 0;
    const reader = createInterface({ input, crlfDelay: Infinity }).on('line', () => lines++);
    await new Promise((resolve) => reader.on('close', resolve));
    return lines;
  },
  'search a rare name': async (input) => (await searchFideList(input, 'carlarsen mirol')).total,
  'search a common name': async (input) => (await searchFideList(input, 'kumar')).total,
  async 'fill in 1,000 players'(input) {
    const players = Array.from({ length: 1000 }, (_, index) => ({ id: String(index), fideId: idOf(1499 * index) }));
    return (await compareWithFideList(players, input)).players.filter(({ rating }) => rating).length;
  },
};

async function runJob(job, path) {
  const start = process.cpuUsage();
  const found = await JOBS[job](createReadStream(path, 'latin1'));
  const { user, system } = process.cpuUsage(start);
  console.log(JSON.stringify({ found, ms: (user + system) / 1000, mb: process.resourceUsage().maxRSS / 1000 }));
}

function compare(path) {
  writeList(path);
  const run = (job) => JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), job, path]));
  const runs = Array.from({ length: RUNS }, () => Object.keys(JOBS).map(run));
  const times = Object.keys(JOBS).map((_, index) => median(runs.map((results) => results[index].ms)));
  const rows = Object.keys(JOBS).map((job, index) => ({
    job,
    found: runs[0][index].found,
    ms: figure(times[index]),
    'times the reading': figure(times[index] / times[0]),
    'peak MB': figure(Math.max(...runs.map((results) => results[index].mb))),
  }));
  console.log(machine());
  console.table(rows);
  for (const { job, found } of rows) assert.ok(found > 0, `Nothing was found by the job "${job}".`);
}

if (process.argv[2]) {
  await runJob(process.argv[2], process.argv[3]);
} else {
  const folder = mkdtempSync(join(tmpdir(), 'wallchart-list-'));
  try {
    compare(join(folder, 'players_list.txt'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
