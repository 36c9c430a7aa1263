import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { fromTRF, toTRF } from 'wallchart/trf';
import { inOrder, seeded } from '../support/simulate.js';
import { essence, randomEvent } from './events.js';

const EVENTS = Number(process.env.TRF_EVENTS ?? 25);

function checkRoundTrip(tournament, version) {
  const text = toTRF(tournament, { version });
  try {
    const warnings = [];
    const copy = fromTRF(text, { onWarning: (warning) => warnings.push(warning) });
    assert.deepEqual(
      warnings.filter(({ code }) => code !== 'pairing-system'),
      [],
    );
    assert.deepEqual(essence(copy), essence(tournament));
    const again = toTRF(copy, { version });
    assert.equal(toTRF(fromTRF(again), { version }), again);
  } catch (cause) {
    throw new Error(`${cause.message}\n${text}`, { cause });
  }
}

describe.each(['individual', 'double', 'teams'])('a random event (%s)', (kind) => {
  it.each([2026, 2016])('reads back from TRF %i as the same event, without a warning', (version) => {
    for (let seed = 0; seed < EVENTS; seed++) {
      try {
        checkRoundTrip(randomEvent(seeded(2 * seed + Number(version === 2016)), kind), version);
      } catch (cause) {
        throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
      }
    }
  });
});

// These files hold every kind of note as release 0.1 wrote it. They are never written again.
it.each(['individual', 'double', 'teams'])('opens the frozen file of a %s event as its snapshot has it', (kind) => {
  const read = (extension) =>
    readFileSync(new URL(`../fixtures/trf-notes/${kind}.${extension}`, import.meta.url), 'utf8');
  const snapshot = JSON.parse(read('json'));
  const system = Object.assign((players) => inOrder(players), { traits: { id: snapshot.system } });
  assert.deepEqual(essence(fromTRF(read('trf'))), essence(Tournament.fromJSON(snapshot, system)));
});

// These hold the notes that came after release 0.1.
it.each(['individual', 'teams'])('opens the second frozen file of a %s event as its snapshot has it', (kind) => {
  const read = (extension) =>
    readFileSync(new URL(`../fixtures/trf-notes-2/${kind}.${extension}`, import.meta.url), 'utf8');
  expect(fromTRF(read('trf')).toJSON()).toMatchObject(JSON.parse(read('json')));
});
