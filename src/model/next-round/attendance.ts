// Who has checked in for the next round, and who is still awaited.
import { quoteAll, TournamentError, type Problem } from '../errors.js';
import { lengthOf } from '../formats.js';
import { isWithdrawn, statusOf, type State } from '../state/index.js';
import type { CheckIn, CheckInList } from '../types/index.js';

/** The check-in of the next round, if it has one. Pairing the round ends it, and unpairing brings it back. */
export function currentCheckIn(state: State): CheckIn | undefined {
  const { checkIn } = state.settings;
  return checkIn?.round === state.rounds.length + 1 && checkIn.round <= lengthOf(state) ? checkIn : undefined;
}

type Group = Exclude<keyof CheckInList, 'round' | 'open'>;

/** A player's group in the check-in for `round`. A player who had already withdrawn is in no group. */
export function groupOf(state: State, id: string, round: number): Group | undefined {
  const { checkedIn, missedCheckIn } = statusOf(state, id);
  const bye = state.requests[round - 1]?.get(id);
  if (missedCheckIn === round && (bye === 'zero-bye' || isWithdrawn(state, id))) return 'missed';
  if (isWithdrawn(state, id)) return undefined;
  if (bye) return 'excused';
  return checkedIn === round ? 'present' : 'awaited';
}

export function checkInListOf(state: State): CheckInList | undefined {
  const checkIn = currentCheckIn(state);
  if (!checkIn) return undefined;
  const { round, closed } = checkIn;
  const list: CheckInList = { round, open: !closed, present: [], awaited: [], excused: [], missed: [] };
  for (const id of state.numbers) {
    const group = groupOf(state, id, round);
    if (group) list[group].push(id);
  }
  return list;
}

/**
 * While check-in is open, refuses to pair a player who has not checked in. `present` limits the check to those players.
 */
export function checkNobodyIsAwaited(state: State, present?: readonly string[]): void {
  const list = checkInListOf(state);
  if (!list?.open) return;
  const named = present && new Set(present);
  const players = list.awaited.filter((id) => named?.has(id) ?? true);
  if (players.length === 0) return;
  const problem: Problem = (name) =>
    `Check-in for round ${list.round} is still open, and waiting for ${quoteAll(players, name)}. Check them in, or close check-in.`;
  throw new TournamentError('not-allowed', problem, {
    round: list.round,
    players,
    remedy: 'closeCheckIn',
    advice: 'Use checkIn or closeCheckIn.',
  });
}
