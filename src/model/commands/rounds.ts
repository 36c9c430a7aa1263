// Pairing and unpairing rounds.
import { gamesIn, roundPairingOf } from '../copies.js';
import { TournamentError } from '../errors.js';
import {
  drafted,
  groupAEdit,
  nextRoundEdit,
  originEdit,
  seedOfId,
  statusEdit,
  virtualPointsEdit,
} from '../facts/index.js';
import { bracketRules, lengthOf, requireFeature, rulesOf } from '../formats.js';
import { lastOfGroupA } from '../next-round/acceleration.js';
import { checkNobodyIsAwaited } from '../next-round/attendance.js';
import { checkRoundsFit, nextAttendance } from '../next-round/pairing-input.js';
import { planBySystem, planFor, readyAttendance, automaticResult, type Plan } from '../next-round/plan.js';
import {
  boardsIn,
  contentOf,
  idsOf,
  isWithdrawn,
  pairedRound,
  playerOf,
  roundAt,
  statusOf,
  type Proposal,
  type State,
} from '../state/index.js';
import type {
  DiscardOptions,
  Edit,
  ManualPairing,
  PairedRound,
  PairingOptions,
  Reasoned,
  RoundOrigin,
} from '../types/index.js';
import { asList, asOptions, asRecord, copy, frozenJson, same } from '../values/index.js';
import { BOARD_KEYS, discarding, FLAG, maybe, PLAYERS, type Field, type Table } from './fields.js';
import { withdrawalForfeitEdits } from './leaving.js';
import { numberForSeed } from './numbers.js';
import { GAME } from './results.js';

/** The commands that pair rounds, or unpair one. */
export interface RoundCommands {
  /** Pairs the next round with the pairing function or, where `pairings` is given, by hand. */
  pairRound: Partial<ManualPairing> & PairingOptions;
  /** Pairs every remaining round of a round robin, so that its results may come in any order. */
  pairAll: Reasoned;
  /** Removes the current round's pairing. Its requested byes are kept for when the round is paired again. */
  unpairRound: DiscardOptions;
}

export interface RoundResults {
  /** The round's pairing. */
  pairRound: PairedRound;
  /** The pairing of each round. */
  pairAll: PairedRound[];
}

/** A round that was taken back is paired again under the current system, so every switch now comes before it. */
function switchEdits({ settings: { switched = [] } }: State, round: number): Edit[] {
  if (switched.every((change) => change.round < round)) return [];
  const moved = switched.map((change) => ({ ...change, round: Math.min(change.round, round - 1) }));
  return [{ type: 'setting', key: 'switched', value: round === 1 ? undefined : moved }];
}

function pairingEdits(state: State, { attendance, boards, result }: Plan, pairedBy: RoundOrigin['pairedBy']): Edit[] {
  const { round, toPair, chosen, virtualPoints, relaxed, bookedHalfByes } = attendance;
  const edits: Edit[] = [nextRoundEdit(state), ...switchEdits(state, round)];
  if (pairedBy !== 'system' || relaxed || bookedHalfByes)
    edits.push(originEdit(round, { pairedBy, relaxed, bookedHalfByes }));
  for (const placed of boards) {
    const game = automaticResult(state, placed);
    edits.push({ type: 'board', round, board: placed.board, value: game ? { ...placed.value, game } : placed.value });
  }
  for (const { player } of result.byes) edits.push({ type: 'bye', round, player, value: rulesOf(state).allocatedBye });
  // An allocated bye that the arbiter chose stays in the requests, to tell it apart from one that the system gave.
  for (const [player, value] of state.requests[round - 1] ?? []) {
    if (value === 'pairing-bye' || isWithdrawn(state, player)) continue;
    edits.push({ type: 'request', round, player }, { type: 'bye', round, player, value });
  }
  if (virtualPoints.size > 0) edits.push(virtualPointsEdit(round, virtualPoints));
  const { method, lastOfGroupA: last } = state.settings.acceleration ?? {};
  if (method === 'baku' && last === undefined)
    edits.push(groupAEdit(state, lastOfGroupA(state, [...toPair, ...chosen])));
  return edits;
}

function pairRound(
  state: State,
  { pairings, byes, present, relax }: RoundCommands['pairRound'],
): Proposal<PairedRound> {
  checkNobodyIsAwaited(state, present);
  const manual = (pairings ?? byes) && { pairings, byes };
  const bracket = bracketRules(state);
  if (bracket && !manual && !present) return { ...bracket.pair(state), routine: true };
  const attendance = readyAttendance(state, present, manual);
  const plan = manual ? planFor(state, attendance, manual) : planBySystem(state, attendance, relax);
  const { result } = plan;
  if (manual) return { edits: pairingEdits(state, plan, 'hand'), result, after: copy(result) };
  return { edits: pairingEdits(state, plan, 'system'), result, routine: true };
}

/** Pairs the rounds of a round robin up to `last`, even if results are missing. */
function pairAhead(state: State, last: number): Proposal<PairedRound[]> {
  checkNobodyIsAwaited(state);
  checkRoundsFit(state, last);
  const result: PairedRound[] = [];
  const edits = drafted(state, (draft, make) => {
    do {
      const plan = planFor(draft, nextAttendance(draft));
      result.push(plan.result);
      make(pairingEdits(draft, plan, 'ahead'));
      make(withdrawalForfeitEdits(draft, boardsIn(draft, draft.rounds.length)));
    } while (draft.rounds.length < last);
  });
  return { edits, round: state.rounds.length + 1, result };
}

function pairAll(state: State): Proposal<PairedRound[]> {
  requireFeature(state, 'pairingAhead');
  return pairAhead(state, lengthOf(state));
}

/** Whether `round` is the next to be paired, and no result is missing. */
export const isDueForPairing = ({ rounds }: State, round: number): boolean =>
  round === rounds.length + 1 && rounds.every(({ open }) => open === 0);

/** The edits that pair a round robin up to `round`. If that round is not due yet, they pair it ahead. */
export const pairUpTo = (state: State, round: number): Edit[] =>
  (isDueForPairing(state, round) ? pairRound(state, {}) : pairAhead(state, round)).edits;

/** Makes the round's byes requests again, and moves its entries and withdrawals to the round before. */
function unpairPlayerEdits(state: State, round: number): Edit[] {
  return drafted(state, (draft, make) => {
    for (const id of state.players.keys()) {
      const {
        enteredAfter = 0,
        withdrawnAfter,
        seededAs,
        forfeited,
        checkedIn = 0,
        missedCheckIn,
      } = statusOf(state, id);
      const bye = roundAt(state, round).byes.get(id);
      if (bye) make([{ type: 'bye', round, player: id }]);
      // A latecomer had this bye only because they had not checked in.
      const cameLate = missedCheckIn === round && checkedIn >= round;
      if (cameLate) make([statusEdit(draft, id, { missedCheckIn: undefined })]);
      const asked = bye && bye !== 'rest' && bye !== 'pairing-bye' && enteredAfter < round;
      if (asked && !(cameLate && bye === 'zero-bye')) make([{ type: 'request', round, player: id, value: bye }]);
      if (enteredAfter === round) make([statusEdit(draft, id, { enteredAfter: round - 1 })]);
      if (withdrawnAfter === round) make([statusEdit(draft, id, { withdrawnAfter: round - 1 })]);
      if (forfeited?.includes(round))
        make([statusEdit(draft, id, { forfeited: forfeited.filter((it) => it !== round) })]);
      if (round !== rulesOf(state).numbersFixedFrom || !seededAs) continue;
      make([statusEdit(draft, id, { seededAs: undefined })]);
      make([
        {
          type: 'player',
          player: id,
          value: playerOf(state, id),
          number: numberForSeed(draft, id, seedOfId(draft, id)),
        },
      ]);
    }
  });
}

function unpairRound(state: State, { discardResults }: DiscardOptions): Proposal {
  const round = pairedRound(state, state.rounds.length);
  const boards = boardsIn(state, round);
  const recorded = boards.filter(
    (it) => it.value.report ?? (contentOf(it.value) && !same(contentOf(it.value), automaticResult(state, it))),
  );
  if (recorded.length > 0 && !discardResults) {
    const message = `Round ${round} already has results on ${recorded.length} of its boards.`;
    throw new TournamentError('result-exists', message, {
      round,
      players: recorded.flatMap(({ value }) => idsOf(value)),
      ...discarding('unpairRound'),
    });
  }
  const edits: Edit[] = [
    ...boards.map(({ board }): Edit => ({ type: 'board', round, board })),
    ...unpairPlayerEdits(state, round),
  ];
  const { acceleration, imported, lengthAtStart } = state.settings;
  if (roundAt(state, round).origin) edits.push(originEdit(round));
  if (lengthAtStart && round === 1) edits.push({ type: 'setting', key: 'lengthAtStart' });
  if (imported === round) edits.push({ type: 'setting', key: 'imported', value: round - 1 || undefined });
  if (acceleration?.method !== 'table' && state.virtualPoints[round - 1]) edits.push(virtualPointsEdit(round));
  if (acceleration?.lastOfGroupA !== undefined && round === 1) edits.push(groupAEdit(state, undefined));
  edits.push({ type: 'round', round });
  return { edits, round, before: { ...roundPairingOf(state, round), games: gamesIn(state, round) } };
}

/** A field that lists the boards or byes of a pairing by hand. `next-round/seating.ts` checks the players in it. */
const itemsWith = (keys: readonly string[], ignores: readonly string[] = []): Field =>
  maybe((list, name) =>
    asList(list, name, 'invalid-pairing').map((item) => {
      const given = asOptions(asRecord(item, `Each of ${name}`, 'invalid-pairing'), `Each of ${name}`, [
        ...keys,
        ...ignores,
      ]);
      return frozenJson(Object.fromEntries(keys.map((key) => [key, given[key]])), name, 'invalid-pairing');
    }),
  );

export const ROUND_COMMANDS: Table<RoundCommands, RoundResults> = {
  pairRound: {
    effect: 'pairing',
    fields: {
      pairings: itemsWith(['white', 'black', 'board'], [...BOARD_KEYS, ...Object.keys(GAME)]),
      byes: itemsWith(['player']),
      present: maybe(PLAYERS),
      relax: FLAG,
    },
    ignores: ['warnings'],
    propose: pairRound,
  },
  pairAll: { effect: 'pairing', fields: {}, propose: pairAll },
  unpairRound: { effect: 'unpairing', fields: { discardResults: FLAG }, propose: unpairRound },
};
