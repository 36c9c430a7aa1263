#!/usr/bin/env node
// Hands what toTRF writes to other programs, and takes real files there and back. Build first.
// usage: node checks/trf.mjs [--bbp bbpPairings.exe] [--gacrux DIRECTORY] [--real DIRECTORY] [--events 40] [--seed 0]
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { bakuAcceleration, Tournament } from 'wallchart';
import { dutch, roundRobin, teamSwiss } from 'wallchart/pairing';
import { fromTRF, toTRF } from 'wallchart/trf';
import { FORFEITS, seeded } from '../bench/support.mjs';

const text = { type: 'string' };
const { values: options } = parseArgs({ options: { bbp: text, gacrux: text, real: text, events: text, seed: text } });
const scratch = mkdtempSync(join(tmpdir(), 'wallchart-trf-'));
const tallies = new Map();

function check(what, subject, run) {
  const tally = tallies.get(what) ?? { passed: 0, total: 0 };
  tallies.set(what, tally);
  tally.total++;
  try {
    run();
    tally.passed++;
  } catch (error) {
    console.log(`${what}, ${subject}: ${error.message.slice(0, 400)}`);
  }
}

function run(program, trf, argumentsFor) {
  const file = join(scratch, 'event.trf');
  writeFileSync(file, trf);
  const { status, stdout, stderr, error } = spawnSync(program, argumentsFor(file), {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  assert.ok(!error && (status === 0 || stdout), error?.message ?? stderr);
  return stdout;
}

const bbp = (trf, flag) =>
  run(options.bbp, trf, (file) => ['--dutch', file, flag])
    .trim()
    .split(/\r?\n/);

function gacrux(script, trf, ...flags) {
  const answer = JSON.parse(
    run('python3', trf, (file) => [join(options.gacrux, script), '-i', file, '-b', 'utf-8', ...flags]),
  );
  assert.deepEqual(answer.status.error, []);
  return answer;
}

/** Each participant's scores by Gacrux, in order of number. */
function scoresByGacrux(trf, ...codes) {
  const { competitors } = gacrux('tiebreakchecker.py', trf, '-t', ...codes).tiebreakResult;
  return competitors.toSorted((a, b) => a.cid - b.cid).map(({ tiebreakScore }) => tiebreakScore.map(Number));
}

const pick = (random, list) => list[Math.floor(random() * list.length)];
const NAMES = [
  'Ångström, Zoë',
  '王, 小明',
  '𝕂ing 👑',
  'Two\r\n001 lines',
  'A name of well over thirty-three characters, Given',
];
const outcome = (random) => (random() < 0.1 ? pick(random, FORFEITS) : { result: pick(random, [0, 0.5, 1]) });
const person = (random, id) => ({ id, name: pick(random, NAMES), rating: 1200 + Math.floor(random() * 1500) });
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A Dutch Swiss with everything that the other programs can pair, before one of its rounds. */
function dutchEvent(random) {
  const players = many(16 + Math.floor(random() * 25), (index) => person(random, `id ${index}`));
  const scoring = pick(random, [undefined, undefined, { win: 3, draw: 1 }, { win: 2, draw: 1, pairingBye: 1 }]);
  const acceleration = scoring?.win !== 3 && random() < 0.4 ? bakuAcceleration(players) : undefined;
  const initialColor = pick(random, ['white', 'black']);
  const event = new Tournament({ pairingSystem: dutch, players, rounds: 7, scoring, acceleration, initialColor });
  const someone = () =>
    pick(
      random,
      event.players.filter(({ id }) => !event.card(id).withdrawn),
    ).id;
  if (random() < 0.3) event.forbidPairing(['id 0', 'id 1', 'id 2'], { rounds: pick(random, [undefined, [2, 3, 5]]) });
  for (let left = Math.floor(random() * 7); ; left--) {
    const round = Math.min(7, event.currentRound + pick(random, [1, 1, 3]));
    event.requestBye(someone(), round, pick(random, ['half-bye', 'zero-bye', 'full-bye']));
    if (random() < 0.2) event.withdraw(someone());
    if (random() < 0.2) event.addPlayer(person(random, `late ${left}`));
    if (left === 0) return event;
    for (const board of event.pairRound().pairings) event.recordResult({ ...board, ...outcome(random) });
  }
}

function teamEvent(random) {
  const team = (index) => ({ id: `team ${index}`, roster: many(5, (board) => person(random, `board ${board}`)) });
  const players = many(7 + Math.floor(random() * 6), team);
  const pairingSystem = pick(random, [teamSwiss, teamSwiss, roundRobin]);
  const swiss = pairingSystem === teamSwiss;
  const scoring = { ...pick(random, [{}, { win: 3 }]), match: { games: 4, colors: pick(random, ['WB', 'WBBW']) } };
  const event = new Tournament({
    pairingSystem,
    players,
    scoring,
    rounds: swiss ? 4 : players.length - 1 + (players.length % 2),
  });
  const lineUp = () => many(5, (board) => `board ${board}`).sort(() => random() - 0.2);
  if (swiss) event.requestBye('team 1', 2, pick(random, ['half-bye', 'zero-bye', 'full-bye']));
  while (!event.isComplete) {
    for (const match of event.pairRound().pairings) {
      const white = lineUp();
      const black = lineUp();
      const boards = many(4, (board) => ({ white: white[board], black: black[board], ...outcome(random) }));
      if (random() < 0.1) boards[3] = { white: white[3], ...FORFEITS[0] };
      event.recordResult({ ...match, ...(random() < 0.1 ? pick(random, FORFEITS) : { boards }) });
    }
  }
  return event;
}

/** The next round, as sorted lines of starting numbers. */
function nextPairs(event) {
  const { byId } = event.history();
  const { pairings, byes } = event.previewRound();
  const pairs = [...pairings.map(({ white, black }) => [white, black]), ...byes.map(({ player }) => [player])];
  return pairs.map(([a, b]) => `${byId.get(a).pairingNumber} ${byId.get(b)?.pairingNumber ?? 0}`).sort();
}

const pairsByGacrux = (event) =>
  gacrux('pairingchecker.py', toTRF(event), '-p')
    .pairingResult.pairs.map((pair) => pair.join(' '))
    .sort();

function checkDutch(seed) {
  const event = dutchEvent(seeded(seed));
  const { players } = event.history();
  const ours = nextPairs(event);
  for (const version of options.bbp ? [2026, 2016] : []) {
    check(`bbpPairings pairs TRF ${version} as we do`, `seed ${seed}`, () => {
      assert.deepEqual(bbp(toTRF(event, { version }), '-p').slice(1).sort(), ours);
    });
  }
  if (!options.gacrux) return;
  check('Gacrux pairs TRF 2026 as we do', `seed ${seed}`, () => {
    assert.deepEqual(pairsByGacrux(event), ours);
  });
  for (const version of event.currentRound > 0 ? [2026, 2016] : []) {
    check(`Gacrux scores TRF ${version} as we do`, `seed ${seed}`, () => {
      const theirs = scoresByGacrux(toTRF(event, { version }), 'PTS', '-n', String(event.currentRound));
      assert.deepEqual(
        theirs,
        players.map(({ score }) => [score]),
      );
    });
  }
}

/** Record 299 in both its forms, and the free round of a round robin. */
function checkIrregular(seed) {
  const random = seeded(seed);
  const event = dutchEvent(random);
  for (const standingsOnly of event.currentRound > 0 ? [false, false, true] : []) {
    event.adjustScore(pick(random, event.players).id, pick(random, [-1, -0.5, 1]), { reason: 'Test', standingsOnly });
  }
  check('Gacrux pairs after bonuses and penalties as we do', `seed ${seed}`, () => {
    assert.deepEqual(pairsByGacrux(event), nextPairs(event));
  });
  const players = many(pick(random, [3, 5, 7, 9]), (index) => person(random, `id ${index}`));
  const league = new Tournament({ pairingSystem: roundRobin, players });
  for (const board of league.pairAll().flatMap(({ pairings }) => pairings))
    league.recordResult({ ...board, result: 1 });
  check('Gacrux finds no fault in a round robin of an odd field', `seed ${seed}`, () => {
    assert.equal(gacrux('pairingchecker.py', toTRF(league), '-c').pairingResult.check, true);
  });
}

function checkTeams(seed) {
  const event = teamEvent(seeded(seed));
  check('Gacrux scores teams as we do', `seed ${seed}`, () => {
    const ours = event.history().players.map(({ matchPoints, gamePoints }) => [matchPoints, gamePoints]);
    assert.deepEqual(scoresByGacrux(toTRF(event), 'MPTS', 'GPTS'), ours);
  });
}

/** The numbers of a date in order of size, since it is written again in FIDE's form, with zeros for what is not known. */
function dateParts(text) {
  const month = /[a-z]{3}/i.test(text) ? [new Date(text).getMonth() + 1] : [];
  return [...month, ...(text.match(/\d+/g) ?? []).map(Number)]
    .filter(Boolean)
    .sort((a, b) => a - b)
    .join('/');
}

/** FIDE's floor was 1000 until 2024. A file whose start date has no full year may be as old. */
const floorOf = (trf) => (Number(/^042 .*(\d{4})/m.exec(trf)?.[1]) > 2024 ? 1400 : 1000);

/** The text of every header, and of each player's details, as the file has it. */
function statements(trf) {
  const lines = trf.split(/\r\n?|\n/).map((line) => line.replace('### wallchart ', ''));
  const headers = lines.filter((line) => /^(0[1-59]2|1[0-238]2|222) +\S/.test(line));
  const people = lines.filter((line) => line.startsWith('001'));
  const words = (line) => line.split(/\s+/).filter((word) => /[^\s0./-]/.test(word));
  // A rating under FIDE's floor moves to a note, which the comparison of the two events covers.
  const floor = floorOf(trf);
  const rating = (line) => (Number(line.slice(48, 52)) >= floor ? line.slice(48, 52) : '');
  const details = (line) =>
    words(`${line.slice(14, 48)} ${rating(line)} ${line.slice(52, 69)} ${dateParts(line.slice(69, 79))}`);
  return [
    ...headers.map((line) =>
      /^0[45]2/.test(line) ? line.slice(0, 4) + dateParts(line.slice(4)) : words(line).join(' '),
    ),
    ...people.flatMap((line) => details(line).map((word) => `${Number(line.slice(4, 8))} ${word.replace(/^0+/, '')}`)),
  ];
}

function checkRealFile({ file, encoding, type, bbpPairings, gacrux: byGacrux }) {
  const trf = readFileSync(join(options.real, file), encoding === 'latin-1' ? 'latin1' : 'utf8');
  let event;
  check('real files open, and each warning names its line', file, () => {
    const onWarning = ({ line, message }) => assert.ok(line >= 1 && message.startsWith(`Line ${line}: `), message);
    event = fromTRF(trf, { onWarning });
  });
  if (!event) return;
  for (const version of [2026, 2016]) {
    check(`real files lose nothing in TRF ${version}`, file, () => {
      const written = toTRF(event, { version });
      const kept = new Set(statements(written));
      assert.deepEqual(
        statements(trf).filter((it) => !kept.has(it)),
        [],
      );
      const [copy, original] = [fromTRF(written), event].map((it) => ({
        ...it.toJSON(),
        scoring: it.scoring,
        details: { ...it.details, trf: undefined },
      }));
      const plain = (it) =>
        JSON.parse(JSON.stringify(it), (key, value) =>
          /^(start|end|birth)Date$/.test(key) ? dateParts(value) : value,
        );
      assert.deepEqual(plain(copy), plain(original));
    });
  }
  const written = toTRF(event);
  // Neither program reads a team's line in an individual event, and bbpPairings needs a Swiss whose results are all in.
  const plain = !event.details.trf?.teams && event.missingResults().length === 0;
  if (options.bbp && plain && type === 'swiss') {
    check('bbpPairings reads real files as we write them', `${file} (the original: ${bbpPairings.reads})`, () =>
      bbp(written, '-c'),
    );
  }
  if (options.gacrux && plain && !/^299/m.test(written) && event.currentRound > 0) {
    check('Gacrux reads real files as we write them', `${file} (the original: ${byGacrux.reads})`, () =>
      scoresByGacrux(written, 'PTS'),
    );
  }
}

try {
  const first = Number(options.seed ?? 0);
  for (const seed of options.bbp || options.gacrux
    ? many(Number(options.events ?? 40), (index) => first + index)
    : []) {
    // The generator's first numbers are close for close seeds.
    checkDutch(seed * 7919 + 104729);
    if (!options.gacrux) continue;
    checkTeams(seed * 7919 + 104729);
    checkIrregular(seed * 7919 + 104729);
  }
  if (options.real) JSON.parse(readFileSync(join(options.real, 'index.json'), 'utf8')).forEach(checkRealFile);
} finally {
  rmSync(scratch, { recursive: true });
}
for (const [what, { passed, total }] of tallies) console.log(`${passed}/${total} ${what}`);
if (tallies.size === 0) console.log('Nothing to check: name --bbp, --gacrux or --real.');
process.exitCode = tallies.size > 0 && [...tallies.values()].every(({ passed, total }) => passed === total) ? 0 : 1;
