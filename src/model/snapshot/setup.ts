// Sets up a new state, for both the constructor and the reader of snapshots.
import { checkSetting, checkSettings, put, seededOrder, virtualPointsEdit } from '../facts/index.js';
import { bracketRules } from '../formats.js';
import { checkAcceleration, lastOfGroupA } from '../next-round/acceleration.js';
import { pastAttendance } from '../next-round/pairing-input.js';
import {
  checkEnteredDates,
  checkEnteredPlayer,
  checkPlayer,
  checkScoring,
  mergeScoring,
  usualSeeding,
} from '../rules/index.js';
import { checkFieldSize, checkIdIsFree, emptyState, idsOf, own, pairingOf, type State } from '../state/index.js';
import type {
  AccelerationMethod,
  Format,
  Game,
  PairingSystem,
  Result,
  SavedAcceleration,
  Switch,
  TournamentOptions,
  TournamentSnapshot,
} from '../types/index.js';
import {
  asFunction,
  asList,
  asOptions,
  asRecord,
  asText,
  compact,
  copy,
  frozenJson,
  optional,
  type Given,
} from '../values/index.js';
import { playersOf } from '../copies.js';
import { systemIdOf } from './write.js';

/** A state with its settings and its players, who have no numbers yet. */
export function setUp(system: PairingSystem, given: Given): State {
  const state = emptyState(system, checkSettings(given));
  const players = asList(given.players, 'players');
  checkFieldSize(players.length, state.settings.registration);
  for (const value of players) {
    const player = checkPlayer(value);
    checkIdIsFree(state, player.id);
    own(state, state, 'players').set(player.id, player);
  }
  return state;
}

/** Applies `method`, or else the saved acceleration, to the rounds still to be paired. */
export function accelerate(state: State, method?: AccelerationMethod): void {
  const saved = state.settings.acceleration;
  if (method) asFunction(asRecord(method, 'acceleration').virtualPoints, 'acceleration.virtualPoints');
  const value: SavedAcceleration | undefined = method
    ? { method: method.description === 'baku' ? 'baku' : 'custom' }
    : saved && { ...saved };
  if (value?.method === 'baku' && state.rounds.length > 0) {
    const { toPair, chosen } = pastAttendance(state, 1);
    value.lastOfGroupA = saved?.lastOfGroupA ?? lastOfGroupA(state, [...toPair, ...chosen]);
  }
  if (value?.method === 'custom') state.customAcceleration = method;
  put(state, { type: 'setting', key: 'acceleration', value: value && compact(value) });
  checkAcceleration(state);
  if (value?.method === 'table') return;
  for (let round = state.virtualPoints.length; round > state.rounds.length; round--)
    put(state, virtualPointsEdit(round));
}

const accelerationName = (saved: SavedAcceleration | undefined): string =>
  saved?.method === 'baku' ? 'baku' : `${saved ? 'custom' : 'no'} acceleration`;

/** Whether a switch changed the pairing system, and not the acceleration. */
export const isSystemSwitch = ({ from }: Switch): boolean => !/^(baku|(custom|no) acceleration)$/.test(from);

/**
 * Records that an event was reopened with a different system or acceleration. The audit reports it, and the earlier
 * rounds are still explained and checked under the old system.
 */
export function noteSwitches(state: State, saved: TournamentSnapshot): void {
  const { switched = [], imported = 0, acceleration } = state.settings;
  const round = state.rounds.length;
  if (!saved.version || round <= imported) return;
  const options = typeof saved.system === 'object' ? saved.system.options : undefined;
  const added = [
    { round, from: systemIdOf(saved), to: state.system.traits?.id, options },
    { round, from: accelerationName(saved.acceleration), to: accelerationName(acceleration) },
  ].filter(({ from, to }) => from && to && from !== to);
  if (added.length > 0)
    put(state, { type: 'setting', key: 'switched', value: checkSetting('switched', [...switched, ...added]) });
}

/**
 * Pairs a whole cycle in which every game ends with `result`. Returns its pairings as text, or `undefined` if a pair or
 * a bye repeats.
 */
function cycleOf(state: State, result: Result): string | undefined {
  const games: Game[][] = [];
  const seen = new Set<string>();
  for (let round = 1; round <= state.players.size; round++) {
    const { pairings, byes } = state.system(playersOf(state), copy(games));
    for (const ids of [...pairings.map(idsOf), ...byes.map(({ player }) => [player])]) {
      const key = JSON.stringify(ids.sort());
      if (seen.has(key)) return undefined;
      seen.add(key);
    }
    games.push(pairings.map((pair) => ({ ...pairingOf(pair), result })));
  }
  return JSON.stringify(games.flat().map(idsOf));
}

/**
 * The format of an event that states none. A function without traits may still be a round robin, whose free round is a
 * rest and not a bye. If the number of rounds would let everyone sit out in turn, the function is asked to pair a cycle
 * twice, with opposite results. A round robin gives the same pairings both times.
 */
export function usualFormat(state: State): Format {
  const { system, settings, players } = state;
  if (system.traits) return system.traits.format ?? 'swiss';
  if (players.size < 3 || players.size % 2 === 0 || (settings.rounds ?? NaN) % players.size !== 0) return 'swiss';
  try {
    const cycle = cycleOf(state, 1);
    return cycle !== undefined && cycle === cycleOf(state, 0) ? 'round-robin' : 'swiss';
  } catch {
    // A round robin never runs out of pairings. pairRound will report any other fault in the function.
    return 'swiss';
  }
}

const OPTIONS = [
  'pairingSystem',
  'players',
  'rounds',
  'acceleration',
  'tiebreaks',
  'scoring',
  'defaultScoring',
  'format',
  'registration',
  'seeding',
  'initialColor',
  'details',
  'halfByes',
  'prizes',
  'sport',
] satisfies (keyof TournamentOptions)[];

export function newState(options: unknown): State {
  const given = asOptions(asRecord(options, 'The options'), 'Tournament', OPTIONS);
  const system = asFunction(given.pairingSystem as PairingSystem, 'pairingSystem');
  optional(system.traits?.id, (it) => asText(it, 'traits.id'));
  optional(system.traits?.options, (it) => frozenJson(it, 'traits.options'));
  const scoring = [system.traits?.scoring, given.defaultScoring, given.scoring]
    .map((it) => checkScoring(it))
    .reduce(mergeScoring);
  const tiebreaks = given.tiebreaks ?? system.traits?.conventions?.tiebreaks;
  const state = setUp(system, { ...given, scoring, tiebreaks, acceleration: undefined });
  const players = Array.from(state.players.values(), (player) => checkEnteredPlayer(player));
  checkEnteredDates(state.settings.details);
  if (!given.format) put(state, { type: 'setting', key: 'format', value: checkSetting('format', usualFormat(state)) });
  const { registration } = state.settings;
  if (!given.seeding) put(state, { type: 'setting', key: 'seeding', value: usualSeeding(players, registration) });
  state.numbers = seededOrder(state);
  accelerate(state, given.acceleration as AccelerationMethod | undefined);
  bracketRules(state)?.check(state);
  return state;
}
