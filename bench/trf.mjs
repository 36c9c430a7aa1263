#!/usr/bin/env node
// What reading and writing a TRF cost beside the same event as JSON text, and how soon input past a limit is refused. Build first.
import assert from 'node:assert/strict';
import { Tournament } from 'wallchart';
import { adjacent, dutch } from 'wallchart/pairing';
import { fromTRF, toTRF } from 'wallchart/trf';
import {
  byRating,
  cpuMilliseconds,
  field,
  figure,
  machine,
  median,
  medianMilliseconds,
  play,
  seeded,
} from './support.mjs';

/** Nine rounds by the Dutch rules, as an event that is handed to a pairing engine or a rating officer. */
function eventOf(size) {
  const players = field(size).map((player) => ({ ...player, name: `Player, Number ${player.id}`, federation: 'NOR' }));
  return play(new Tournament({ pairingSystem: dutch, players, rounds: 9 }), 9, byRating(players, seeded(1)));
}

/**
 * The four calls take turns, so that a busy machine slows them alike. Each write gets a tournament that has just been
 * opened, since a tournament keeps what it has worked out.
 */
function costs(size) {
  const event = eventOf(size);
  const trf = toTRF(event);
  const json = JSON.stringify(event);
  const open = () => Tournament.fromJSON(JSON.parse(json), dutch);
  const batch = (call, input) => {
    const inputs = Array.from({ length: Math.ceil(2000 / size) }, input);
    return cpuMilliseconds(() => inputs.forEach((it) => call(it))) / inputs.length;
  };
  const sample = () => ({
    fromJSON: batch(open, () => json),
    fromTRF: batch(fromTRF, () => trf),
    toJSON: batch(JSON.stringify, open),
    toTRF: batch(toTRF, open),
  });
  const samples = Array.from({ length: 9 }, sample).slice(2);
  return Object.fromEntries(Object.keys(samples[0]).map((call) => [call, median(samples.map((it) => it[call]))]));
}

function refusals() {
  const text = toTRF(new Tournament({ pairingSystem: adjacent, players: field(9999), rounds: 999 }));
  const snapshot = fromTRF(text).toJSON();
  const read = (input) => () => fromTRF(input);
  const crowded = { ...snapshot, players: field(50_001) };
  return Object.entries({
    'a TRF of over 64 MiB': read(text.padEnd(2 ** 26 + 1)),
    'over a million lines': read(text + '\n'.repeat(1_000_000)),
    'a list of a million numbers': read(`${text}XXP${' 1'.repeat(1_000_000)}`),
    'a range of ten million entries': read(`${text}250       1.0   1 999    1 9999`),
    'a snapshot of 50,001 players': () => Tournament.fromJSON(crowded, adjacent),
  }).map(([input, call]) => ({
    input,
    ms: figure(medianMilliseconds(() => assert.throws(call, { code: 'limit-exceeded' }), 3)),
  }));
}

console.log(`${machine()}; CPU milliseconds, 9 rounds`);
console.log('fromJSON includes JSON.parse, and toJSON includes JSON.stringify');
const sizes = [100, 1000, 9999];
const rows = sizes.map(costs);
const ratios = rows.map((row) => ({ read: row.fromTRF / row.fromJSON, write: row.toTRF / row.toJSON }));
const figures = (row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [key, figure(value)]));
console.table(sizes.map((players, index) => ({ players, ...figures({ ...rows[index], ...ratios[index] }) })));
console.table(refusals());
