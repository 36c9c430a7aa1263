// Checks and opens saved data. JSON, TRF and database rows are all converted to a snapshot and then read here.
import { readChange } from '../changes/commit.js';
import { asAction, replayPatch } from '../commands/table.js';
import { quote, TournamentError } from '../errors.js';
import { damaged, FACTS, itemsOf, put, seededOrder } from '../facts/index.js';
import { bracketRules, fixtureOf, formatRules, lengthOf, rulesOf } from '../formats.js';
import { MAX_ROUNDS } from '../limits.js';
import { loadFormerHolders } from '../matches/ids.js';
import { placePairs, readSeating } from '../next-round/seating.js';
import { checkBye, checkGame } from '../rules/index.js';
import { boardOfPair, idOf, refuseBoard, roundAt, type State } from '../state/index.js';
import type { ChangeRecord, Edit, PairingSystem, TournamentSnapshot } from '../types/index.js';
import {
  asChoice,
  asFlag,
  asInteger,
  asList,
  asRecord,
  asText,
  frozenRecord,
  optional,
  same,
  type Given,
} from '../values/index.js';
import { numbersOfOlder, upgradeState } from './older.js';
import { accelerate, setUp, usualFormat } from './setup.js';
import { SNAPSHOT_VERSION, systemIdOf } from './write.js';

/** Turns any refusal into `invalid-snapshot`, and says in which part of the snapshot it arose. */
function readPart<T>(part: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof TournamentError) || error.code === 'limit-exceeded') throw error;
    throw new TournamentError('invalid-snapshot', `The snapshot cannot be opened (${part}). ${error.message}`, {
      cause: error,
    });
  }
}

/** The system that was passed in or, if it is the saved one, that system with the saved options. */
function systemOf(saved: unknown, given: PairingSystem): PairingSystem {
  if (saved === undefined) return given;
  const { id, options } = typeof saved === 'string' ? { id: saved, options: undefined } : asRecord(saved, 'system');
  const system = given.traits?.variant?.(asText(id, 'system.id')) ?? given;
  return (asText(id, 'system.id') === system.traits?.id && system.traits.restore?.(options)) || system;
}

/** A Swiss may continue under another Swiss system. A round robin or a knockout must keep its system. */
function checkSystemFits(state: State, saved: TournamentSnapshot): void {
  const savedId = systemIdOf(saved);
  const { id, format = 'swiss' } = state.system.traits ?? {};
  if (savedId === undefined || savedId === id) return;
  const length = lengthOf(state);
  const keepsLength = (length === Infinity ? state.rounds.length : length) === saved.rounds;
  const areBothSwiss = rulesOf(state).followsSwissRules && formatRules(format).followsSwissRules;
  if (keepsLength && (id === undefined || areBothSwiss)) return;
  const message = `The event was saved with the system ${quote(savedId)}, and cannot continue under ${id ? quote(id) : 'this function'}.`;
  throw new TournamentError('invalid-argument', message, {
    advice: 'Open it with pairingSystemById(snapshot.system).',
  });
}

/** An event file holds the changes that were stored after its snapshot was written. */
function replayLaterChanges(state: State, snapshot: Given): void {
  const written = state.revision;
  for (const { changes = [] } of itemsOf(snapshot, 'wallchartHistory')) {
    for (const patch of asList(changes, 'changes')) {
      if (!((asRecord(patch, 'A patch').revision as number) <= written)) replayPatch(state, patch);
    }
  }
}

function readNumbers(state: State, { numbers, version }: Given): string[] {
  if (numbers === undefined) return version === SNAPSHOT_VERSION ? seededOrder(state) : numbersOfOlder(state, version);
  const ids = asList(numbers, 'numbers').map((id) => idOf(state, id));
  if (ids.length !== state.players.size || new Set(ids).size < ids.length) damaged('Every player needs one number.');
  return ids;
}

/** Checks that the revisions increase, and that none is later than the event's. */
function inOrder<T extends { revision: number }>(state: State, list: T[]): T[] {
  list.forEach(({ revision }, index) =>
    asInteger(revision, 'revision', (list[index - 1]?.revision ?? 0) + 1, state.revision),
  );
  return list;
}

function readLogged(given: Given): ChangeRecord {
  asAction(given.action);
  return readChange(given);
}

/** Reads the past, whose edits are checked only when they are used. Returns `past.paired` for `readRounds`. */
function readPast(state: State, value: unknown = { paired: [], changes: [] }): number[] {
  const { paired, changes, former } = asRecord(value, 'past');
  if (former !== undefined) loadFormerHolders(state, former);
  const items = asList(changes, 'changes').map((item) => {
    const { revision, undo } = asRecord(frozenRecord(item, 'past'), 'Each of changes');
    return {
      revision: revision as number,
      undo: asList(undo, 'undo').map((edit) => asRecord(edit, 'An edit') as unknown as Edit),
    };
  });
  state.past = inOrder(state, items);
  return asList(paired, 'paired').map((revision) => asInteger(revision, 'Each of paired', 0, state.revision));
}

function checkSavedAcceleration(state: State): void {
  const { method, lastOfGroupA } = state.settings.acceleration ?? {};
  optional(lastOfGroupA, (id) => idOf(state, id));
  if (method !== 'table' && state.virtualPoints.slice(state.rounds.length).some(Boolean)) {
    damaged('Virtual points for rounds still to be paired need the method "table".');
  }
  accelerate(state);
}

// A snapshot keeps each round in two lists, `roundPairings` and `games`, as @echecs/tournament does.
function readRound(state: State, round: number, pairing: unknown, games: unknown, legacy: boolean): void {
  const { allocatedBye } = rulesOf(state);
  const { pairs, byes } = readSeating(state, round, pairing);
  for (const { board, value } of placePairs(round, pairs)) put(state, { type: 'board', round, board, value });
  for (const player of byes) put(state, { type: 'bye', round, player, value: allocatedBye });

  // An allocated bye appears in both lists, except in @echecs/tournament 2.x, which never scored it.
  const unscored = new Set(allocatedBye === 'rest' ? [] : byes);
  for (const item of asList(games, `The games of round ${round}`)) {
    const given = asRecord(item, 'A game');
    if (given.black === '') {
      const player = idOf(state, given.white);
      const value = checkBye(given, player, round);
      const { tables, byes: known } = roundAt(state, round);
      if (value === allocatedBye ? !unscored.delete(player) : tables.has(player) || known.has(player)) {
        damaged(`The ${value} of ${quote(player)} contradicts the rest of round ${round}.`);
      }
      put(state, { type: 'bye', round, player, value });
      continue;
    }
    const placed = boardOfPair(state, round, given.white, given.black);
    const { white, black, game: earlier } = placed.value;
    const game = checkGame(given, fixtureOf(state, round, placed.value));
    // That library also stored a result as often as it was sent.
    if (earlier && !(legacy && same(earlier, game))) {
      refuseBoard('invalid-snapshot', placed, 'the board has two results. Delete the wrong one from games.');
    }
    put(state, { type: 'board', round, board: placed.board, value: { white, black, game } });
  }
  for (const id of legacy ? [] : unscored)
    damaged(`The bye of ${quote(id)} is missing from the games of round ${round}.`);
}

/** `pairedAfter` is the snapshot's `past.paired`. */
function readRounds(state: State, snapshot: Given, pairedAfter: readonly number[], legacy: boolean): void {
  const current = asInteger(snapshot.currentRound, 'currentRound', 0, state.settings.rounds ?? MAX_ROUNDS);
  const games = asList(snapshot.games, 'games');
  const pairings = asRecord(snapshot.roundPairings, 'roundPairings');
  const paired = Object.keys(pairings).length;
  // When a pairing function threw, @echecs/tournament 2.x counted the round although it had no pairing.
  const stuck = legacy && current === paired + 1;
  if (games.length !== paired || (current !== paired && !stuck)) {
    damaged(`currentRound is ${current}, but games has ${games.length} rounds and roundPairings ${paired}.`);
  }
  games.forEach((results, index) => {
    put(state, { type: 'round', round: index + 1, value: pairedAfter[index] ?? 0 });
    readRound(state, index + 1, pairings[index + 1], results, legacy);
  });
}

/** Checks that a value is a snapshot of a tournament or a competition, and that no newer release wrote it. */
export function asSnapshot(value: unknown): Given {
  const snapshot = asRecord(value, 'A snapshot (parse JSON text first)', 'invalid-snapshot');
  const { version } = snapshot;
  if (typeof version === 'number' && version > SNAPSHOT_VERSION) {
    const message = `The snapshot has version ${version}, but this wallchart reads up to ${SNAPSHOT_VERSION}. Upgrade wallchart.`;
    throw new TournamentError('unsupported-version', message);
  }
  return snapshot;
}

export function readSnapshot(value: unknown, system: PairingSystem): State {
  const snapshot = asSnapshot(value);
  const { version } = snapshot;
  // A snapshot of @echecs/tournament 2.x has no version, and saves no format or scoring.
  const legacy = version === undefined;
  const state = readPart('settings and players', () => {
    if (!legacy) asChoice(version, 'version', [1, 2, SNAPSHOT_VERSION]);
    const { scoring } = legacy ? { ...system.traits, ...snapshot } : snapshot;
    const rounds = asFlag(snapshot.openLength, 'openLength') ? undefined : (snapshot.rounds ?? null);
    const result = setUp(systemOf(snapshot.system, system), { ...snapshot, scoring, rounds });
    if (legacy && !snapshot.format) put(result, { type: 'setting', key: 'format', value: usualFormat(result) });
    result.revision = asInteger(snapshot.revision ?? 0, 'revision', 0, Number.MAX_SAFE_INTEGER);
    return result;
  });
  const pairedAfter = readPart('past', () => readPast(state, snapshot.past));
  readPart('rounds', () => {
    readRounds(state, snapshot, pairedAfter, legacy);
  });
  for (const [type, fact] of Object.entries(FACTS)) {
    readPart(type, () => fact.load?.(state, snapshot, (edit) => put(state, fact.read(state, edit))));
  }
  state.numbers = readPart('numbers', () => readNumbers(state, snapshot));
  if (!legacy) checkSystemFits(state, value as TournamentSnapshot);
  readPart('bracket', () => bracketRules(state)?.check(state));
  state.log = readPart('log', () => inOrder(state, itemsOf(snapshot, 'log').map(readLogged)));
  if (version !== SNAPSHOT_VERSION) upgradeState(state);
  readPart('acceleration', () => {
    checkSavedAcceleration(state);
  });
  if (version === SNAPSHOT_VERSION)
    readPart('history', () => {
      replayLaterChanges(state, snapshot);
    });
  return state;
}
