#!/usr/bin/env node
// Plays seeded events and asks an outside program to pair each round too. None of these programs is an authority.
// The files of the rounds that differ are kept.
//
//   node checks/systems.mjs dubov|burstein PYTHON_WITH_PY4SWISS [events]
//   node checks/systems.mjs team-swiss|double-swiss SHARLY_CHESS_BBPPAIRINGS [events]
//   node checks/systems.mjs lim CHESSPAIRING [events]
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bakuAcceleration, Tournament } from 'wallchart';
import { createTeamSwiss, pairingSystemById } from 'wallchart/pairing';
import { toTRF } from 'wallchart/trf';
import { attempt, byRating, field, scrambled } from '../bench/support.mjs';
import { ourBoards } from './peers.mjs';

/** One process for all the files, since Python takes longer to start than to pair. */
const PY4SWISS = `
import sys
from pathlib import Path
from py4swiss import engines
from py4swiss.engines.common import PairingError
from py4swiss.trf import TrfParser
engine = getattr(engines, sys.argv[1].title() + 'Engine')
for name in sys.stdin.read().splitlines():
    try:
        engine.write_pairings_to_file(engine.generate_pairings(TrfParser.parse(Path(name))), Path(name + '.out'))
    except PairingError:
        pass
`;

/** Exit code 1 says that there is no pairing. */
function run(program, ...args) {
  const { status, stderr, error } = spawnSync(program, args, { encoding: 'utf8', timeout: 60_000 });
  if (status !== 0 && status !== 1) throw error ?? new Error(`${program} ${args.join(' ')}: ${stderr}`);
}

/** The program reads a team's results from those of its members, so each board needs its two people. */
function withLineUps(tournament, pairingSystem, changes) {
  const snapshot = { ...tournament.toJSON(), ...changes };
  const seats = Array.from({ length: snapshot.scoring.match.games }, (_, board) => board);
  const member = (team, board) => `${team}.${board}`;
  for (const team of snapshot.players) team.roster = seats.map((board) => ({ id: member(team.id, board) }));
  for (const match of snapshot.games.flat().filter(({ black }) => black !== '')) {
    const { white, black, result, kind, boards } = match;
    match.boards = seats.map((board) => ({
      ...(boards?.[board] ?? { result, kind }),
      white: member(white, board),
      black: member(black, board),
    }));
  }
  return Tournament.fromJSON({ ...snapshot, system: pairingSystem.traits.id }, pairingSystem);
}

/**
 * The program knows no Double-Swiss. Teams of two without colour preferences meet the same opponents, in an event that
 * is a round longer, since floats cease to count a round earlier for them.
 */
const asTeams = (tournament) =>
  withLineUps(tournament, createTeamSwiss({ colorPreferences: 'none' }), {
    scoring: { pairingBye: 1.5, match: { games: 2, primary: 'game-points' } },
    rounds: tournament.rounds + 1,
  });

const py4swiss = {
  // It needs virtual points for every round, also those of 0.
  write: (tournament) =>
    toTRF(tournament, { version: 2016 }).replace(/^XXA.*/gm, (line) => line.padEnd(8 + 5 * tournament.rounds, '  0.0')),
  pair: (program, files, id) =>
    execFileSync(program, ['-c', PY4SWISS, id], { input: files.join('\n'), encoding: 'utf8' }),
};
const sharly = {
  write: (tournament) => toTRF(withLineUps(tournament, pairingSystemById(tournament.toJSON().system))),
  pair: (program, files) => files.forEach((file) => run(program, '--team', file, '-p', `${file}.out`)),
};

/** For each system: how the program reads an event, and how it is made to write `FILE.out` for each file. */
const OUTSIDE = {
  dubov: py4swiss,
  burstein: py4swiss,
  lim: {
    // The program pairs a file's last round again instead of the next one, so it gets an empty round at the end.
    write: (tournament) =>
      toTRF(tournament, { version: 2016 }).replace(
        /^001.*/gm,
        (line) => `${line.padEnd(89 + 10 * tournament.currentRound)}  0000 - Z`,
      ),
    pair: (program, files) => files.forEach((file) => run(program, 'pair', '--lim', file, '-o', `${file}.out`)),
    kinds: ['plain'],
  },
  'team-swiss': sharly,
  'double-swiss': {
    ...sharly,
    write: (tournament) => toTRF(asTeams(tournament)),
    kinds: ['plain', 'unplayed', 'forbidden'],
    colors: false,
  },
};

/** Yields the event before each round, up to the last or one that cannot be paired. */
function* playEvent(id, kind, seed) {
  const random = scrambled(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const players = field(pick([8, 9, 10, 11, 12, 13, 14, 16, 19, 22, 25, 30]));
  const teams = id === 'team-swiss';
  const primary = kind === 'baku' ? 'match-points' : pick(['match-points', 'game-points']);
  const options = { colorPreferences: pick(['type-a', 'type-b', 'none']), secondaryScore: pick([true, false]) };
  const tournament = new Tournament({
    pairingSystem: teams ? createTeamSwiss(options) : pairingSystemById(id),
    players,
    rounds: Math.min(players.length - 3, pick([5, 7, 9, 11])),
    scoring: teams ? { match: { games: 4, primary } } : undefined,
    acceleration: kind === 'baku' ? bakuAcceleration(players) : undefined,
    initialColor: pick(['white', 'black']),
  });
  for (let pairs = kind === 'forbidden' ? players.length / 2 : 0; pairs > 0; pairs--) {
    const a = pick(players).id;
    const b = pick(players).id;
    if (a !== b) tournament.forbidPairing([a, b]);
  }
  const games = { 'team-swiss': 4, 'double-swiss': 2 }[id];
  const likelyGame = byRating(players, random);
  const game = (board) => ({ result: likelyGame(board).result });
  const goesUnplayed = () => kind === 'unplayed' && random() < 0.08;
  for (let round = 1; round <= tournament.rounds; round++) {
    for (const { id } of players.filter(goesUnplayed)) tournament.requestBye(id, round, pick(['half-bye', 'zero-bye']));
    yield tournament;
    const paired = attempt(() => tournament.pairRound());
    if (!paired) return;
    for (const board of paired.pairings) {
      const played = games ? { boards: Array.from({ length: games }, () => game(board)) } : game(board);
      tournament.recordResult({ ...board, ...(goesUnplayed() ? { result: 1, kind: 'forfeit-win' } : played) });
    }
  }
}

/** As `[white, black]`, with the bye against 0; nothing if there is no pairing. */
function ourPairs(tournament) {
  const boards = ourBoards(tournament);
  return boards.length > 0 ? boards.map((board) => board.split(' ')) : undefined;
}

const theirPairs = (file) =>
  existsSync(file)
    ? readFileSync(file, 'utf8')
        .match(/\d+ \d+/g)
        ?.map((line) => line.split(' '))
    : undefined;

const asText = (pairs, colors) =>
  pairs
    ?.map((pair) => (colors ? pair : pair.toSorted()).join('-'))
    .sort()
    .join(' ') ?? 'no pairing';

function verdictOn(ours, theirs, colors) {
  const byeOf = (pairs) => pairs.find(([, black]) => black === '0')?.[0];
  if (asText(ours, colors) === asText(theirs, colors)) return 'same';
  if (!ours || !theirs) return 'only one pairs it';
  if (asText(ours, false) === asText(theirs, false)) return 'other colours';
  return byeOf(ours) === byeOf(theirs) ? 'other pairs' : 'other bye';
}

const [id, program, events = 100] = process.argv.slice(2);
if (!program || !Object.hasOwn(OUTSIDE, id)) {
  console.error(`usage: node checks/systems.mjs ${Object.keys(OUTSIDE).join('|')} PROGRAM [events]`);
  process.exit(2);
}
const { write, pair, kinds = ['plain', 'unplayed', 'forbidden', 'baku'], colors = true } = OUTSIDE[id];
const folder = mkdtempSync(join(tmpdir(), `wallchart-${id}-`));

for (const kind of kinds) {
  const rounds = new Map();
  for (let seed = 1; seed <= events; seed++) {
    for (const tournament of playEvent(id, kind, seed)) {
      const round = tournament.currentRound + 1;
      // py4swiss pairs Burstein's seeding rounds by an earlier edition of the Dutch rules.
      if (id === 'burstein' && round <= Math.min(4, tournament.rounds >> 1)) continue;
      const file = join(folder, `${kind}-${seed}-${round}.trf`);
      writeFileSync(file, write(tournament));
      rounds.set(file, ourPairs(tournament));
    }
  }
  pair(program, [...rounds.keys()], id);

  const tally = { same: 0, 'other colours': 0, 'other pairs': 0, 'other bye': 0, 'only one pairs it': 0 };
  const shared = { boards: 0, reversed: 0 };
  for (const [file, ours] of rounds) {
    const theirs = theirPairs(`${file}.out`);
    const verdict = verdictOn(ours, theirs, colors);
    tally[verdict]++;
    for (const [white, black] of ours ?? []) {
      const board = black !== '0' && theirs?.find((pair) => pair.includes(white) && pair.includes(black));
      if (board) shared.boards++;
      if (board && board[0] !== white) shared.reversed++;
    }
    rmSync(`${file}.out`, { force: true });
    if (verdict === 'same') rmSync(file);
    else writeFileSync(`${file}.txt`, `${verdict}\nours   ${asText(ours, true)}\ntheirs ${asText(theirs, true)}\n`);
  }
  console.log(`${id}, ${kind}: ${rounds.size} rounds,`, JSON.stringify(tally));
  if (colors) console.log(`  of ${shared.boards} boards that both have, ${shared.reversed} have other colours`);
  if (tally.same < rounds.size) process.exitCode = 1;
}
if (process.exitCode) console.log(`The rounds that differ are in ${folder}`);
else rmSync(folder, { recursive: true });
