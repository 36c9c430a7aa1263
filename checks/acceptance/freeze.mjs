#!/usr/bin/env node
// Prints a slice of the acceptance test for `npm test`: our first events, each with both peers' verdicts.
// usage: node checks/acceptance/freeze.mjs --bbp PROGRAM --gacrux FOLDER > test/fixtures/acceptance.jsonl
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { fromTRF } from 'wallchart/trf';
import { PEER_OPTIONS } from '../peers.mjs';
import { byBbp, byGacrux, tablesByGacrux } from './checkers.mjs';
import { ourEvents, sizesOf } from './generators.mjs';

const { values: peers } = parseArgs({ options: PEER_OPTIONS });
const folder = mkdtempSync(join(tmpdir(), 'wallchart-acceptance-'));
const seeds = Array.from({ length: 30 }, (_, index) => index + 1);
const events = ourEvents({ folder, seeds, sizes: sizesOf(0) }).map((event) => {
  const trf = readFileSync(event.file, 'utf8').replace(/^###.*\r?\n?/gm, '');
  return { ...event, trf, tournament: fromTRF(trf) };
});
const [bbp, gacrux, tables] = [byBbp, byGacrux, tablesByGacrux].map((ask) => ask(events, peers));
events.forEach(({ seed, trf }, at) => {
  console.log(JSON.stringify({ seed, trf, pairedAlikeBy: { bbp: !bbp[at], gacrux: !gacrux[at] }, table: tables[at] }));
});
rmSync(folder, { recursive: true });
