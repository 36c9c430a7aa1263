// Pairs and checks the next round, without changing the state.
import { BY_HAND, BY_RELAXING, TournamentError } from '../errors.js';
import { rulesOf } from '../formats.js';
import { idsOf, playerOf, refuseSeating, statusOf, type Placed, type State } from '../state/index.js';
import type { Game, PairedRound, SystemPairing } from '../types/index.js';
import { numberedPairings } from '../copies.js';
import {
  bansIn,
  nextAttendance,
  nextRoundNumber,
  pairingInputOf,
  sharesGroup,
  type Attendance,
} from './pairing-input.js';
import { checkSeating, hallOf, placePairs, readSeating, type Seating } from './seating.js';
import { warningsFor } from './warnings.js';

export interface Plan {
  readonly attendance: Attendance;
  readonly boards: readonly Placed[];
  readonly result: PairedRound;
}

/** With `strictly`, the avoided groups are forbidden too. */
function askSystem(state: State, attendance: Attendance, strictly = false): Seating {
  const { round, toPair } = attendance;
  const { system } = state;
  const { players, games, context } = pairingInputOf(state, attendance);
  const forbiddenGroups = [...bansIn(state, round, false), ...(strictly ? bansIn(state, round, true) : [])];
  if (strictly) Object.assign(context, { forbidden: forbiddenGroups.map((group) => [...group.players]), avoided: [] });
  const answer = system(players, games, context) as Partial<SystemPairing> | undefined;
  // This is how @echecs/swiss says that it found none.
  if (answer?.pairings?.length === 0 && !answer.byes?.length) {
    throw new TournamentError('no-legal-pairing', `Round ${round} has no legal pairing.`, {
      round,
      players: [...toPair],
      ...BY_HAND,
    });
  }
  if (answer && !answer.pairings && 'games' in answer) {
    refuseSeating(round, [], () => 'has games in place of pairings, as the newer @echecs packages give it.', {
      advice: 'Wrap the function in echecsSwiss or echecsRoundRobin from wallchart/echecs.',
    });
  }
  const seating = checkSeating(state, attendance, answer);
  const isForbidden = sharesGroup(forbiddenGroups);
  const pair = seating.pairs.find(({ white, black }) => isForbidden(white, black));
  if (!pair)
    return attendance.relaxed && system.traits?.keepsRules ? { ...seating, breaches: answer?.breaches } : seating;
  refuseSeating(round, idsOf(pair), (who) => `has ${who} on one board, who may not meet.`, {
    advice: 'The pairing function must honour context.forbidden.',
  });
}

/** If a system does not support avoided pairs, they are first treated as forbidden. If that fails, they are ignored. */
function seatingBySystem(state: State, attendance: Attendance): Seating {
  // In a relaxed round, forbidding them could cost a rematch.
  if (!state.system.traits?.avoids && !attendance.relaxed && bansIn(state, attendance.round, true).length > 0) {
    try {
      return askSystem(state, attendance, true);
    } catch (error) {
      if ((error as Error | undefined)?.name !== 'TournamentError') throw error;
    }
  }
  return askSystem(state, attendance);
}

export function planFor(state: State, attendance: Attendance, manual?: unknown): Plan {
  const { round, chosen, relaxed } = attendance;
  const seating = manual === undefined ? seatingBySystem(state, attendance) : checkSeating(state, attendance, manual);
  const isTrusted = manual === undefined && state.system.traits?.keepsRules && (!relaxed || seating.breaches);
  const unchecked = isTrusted ? { pairs: [], byes: chosen.length > 0 ? seating.byes : [] } : seating;
  const warnings = warningsFor(state, round, seating, unchecked);
  const boards = placePairs(round, seating.pairs, hallOf(state, round));
  const result: PairedRound = { pairings: numberedPairings(boards), byes: seating.byes.map((player) => ({ player })) };
  if (warnings.length > 0) result.warnings = warnings;
  return { attendance, boards, result };
}

const isUnpairable = (error: unknown): error is TournamentError =>
  (error as TournamentError | undefined)?.code === 'no-legal-pairing';

/** A house player only saves someone from the bye. If no legal pairing includes the house player, the bye is given. */
function legalPlan(state: State, attendance: Attendance): Plan {
  try {
    return planFor(state, attendance);
  } catch (refusal) {
    const others = attendance.toPair.filter((id) => playerOf(state, id).housePlayer !== true);
    if (!isUnpairable(refusal) || others.length === attendance.toPair.length) throw refusal;
    return planFor(state, nextAttendance(state, others));
  }
}

/**
 * Pairs the round with the system. If a Swiss has no legal pairing, the system is asked for a relaxed one. With `relax`
 * that pairing is used. Otherwise it only shows whether the refusal can offer `relax` as its remedy.
 */
export function planBySystem(state: State, attendance: Attendance, relax = false): Plan {
  try {
    return legalPlan(state, attendance);
  } catch (refusal) {
    if (!isUnpairable(refusal) || !rulesOf(state).followsSwissRules) throw refusal;
    const relaxed = (): Plan => planFor(state, { ...attendance, relaxed: true });
    if (relax) return relaxed();
    try {
      relaxed();
    } catch {
      throw refusal;
    }
    const { round, players } = refusal;
    // A caller's pairing function may throw any kind of error with this code.
    const problem = 'describe' in refusal ? refusal.describe.bind(refusal) : (refusal as Error).message;
    throw new TournamentError('no-legal-pairing', problem, { round, players, ...BY_RELAXING });
  }
}

/** The result of a board of a player who withdrew before its round, if the format gives it one. */
export const automaticResult = (state: State, { round, value }: Placed): Game | undefined =>
  rulesOf(state).resultWithout(value, (id) => (statusOf(state, id).withdrawnAfter ?? Infinity) < round);

/** The attendance of the next round. It refuses if the format does not allow that round to be paired yet. */
export function readyAttendance(state: State, present?: readonly string[], manual?: unknown): Attendance {
  const round = nextRoundNumber(state);
  rulesOf(state).checkReady(state);
  const hasHouse = manual !== undefined && [...state.players.values()].some((it) => it.housePlayer === true);
  return nextAttendance(state, present, hasHouse ? readSeating(state, round, manual).seated : undefined);
}
