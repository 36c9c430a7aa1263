// Check-in for the next round. Closing it gives each absentee a zero-point bye or withdraws them. It also sets their
// `missedCheckIn`, so that a late check-in can cancel the bye or the withdrawal.
import { TournamentError, use } from '../errors.js';
import { ABSENTEE_RULES, statusEdit } from '../facts/index.js';
import { rulesOf } from '../formats.js';
import { checkInListOf, currentCheckIn, groupOf } from '../next-round/attendance.js';
import { nextRoundNumber } from '../next-round/pairing-input.js';
import { isWithdrawn, refusePlayer, statusOf, type Proposal, type State } from '../state/index.js';
import type { AbsenteeRule, CheckIn, CloseCheckInOptions, Edit, OfPlayer, Reasoned } from '../types/index.js';
import { asChoice } from '../values/index.js';
import { maybe, PLAYER, type Table } from './fields.js';

/** The commands of check-in. */
export interface CheckInCommands {
  /** Opens check-in for the next round. Reopening it brings back the players who were left out when it was closed. */
  openCheckIn: Reasoned;
  /** Records that a player has arrived, even after check-in has closed. Before round 1 the first one opens check-in. */
  checkIn: OfPlayer;
  /** Cancels a player's check-in. If check-in is closed, the player is treated like the other absentees. */
  checkOut: OfPlayer;
  /** Closes check-in. Players who have not checked in and have no bye are left out of the round, or withdrawn. */
  closeCheckIn: CloseCheckInOptions;
}

const checkInEdit = (value: CheckIn): Edit => ({ type: 'setting', key: 'checkIn', value });

/** Like entries, check-ins before round 1 are routine and are not logged. */
const routineIn = (state: State): true | undefined => state.rounds.length === 0 || undefined;

/** A round robin or a knockout pairs everyone in every round, so it has a check-in only before round 1. */
function checkHasCheckIn(state: State): void {
  const { name, lacks } = rulesOf(state);
  if (!lacks.absences || state.rounds.length === 0) return;
  throw new TournamentError('not-allowed', `This is ${name}, so there is no check-in once it has begun.`);
}

function refuseUnopened(state: State): never {
  const round = nextRoundNumber(state);
  throw new TournamentError('not-allowed', `Check-in for round ${round} is not open.`, {
    round,
    ...use('openCheckIn', 'first'),
  });
}

function absenceEdits(state: State, id: string, round: number, rule: AbsenteeRule): Edit[] {
  if (rule === 'pair') return [statusEdit(state, id, { checkedIn: undefined })];
  const mark = { checkedIn: undefined, missedCheckIn: round };
  if (rule === 'withdraw') return [statusEdit(state, id, { ...mark, withdrawnAfter: state.rounds.length })];
  return [statusEdit(state, id, mark), { type: 'request', round, player: id, value: 'zero-bye' }];
}

/** Whether a missed check-in is what keeps the player out, or kept them out of the latest round. */
function isLatecomer(state: State, id: string): boolean {
  const { missedCheckIn, withdrawnAfter, expelled } = statusOf(state, id);
  if (missedCheckIn === undefined || expelled) return false;
  return withdrawnAfter === undefined ? missedCheckIn >= state.rounds.length : withdrawnAfter < missedCheckIn;
}

/**
 * Cancels a latecomer's withdrawal or bye. If the bye's round is paired, `missedCheckIn` stays, so that unpairing the
 * round drops the bye.
 */
function returnEdits(state: State, id: string, checkedIn: number | undefined): Edit[] {
  const { missedCheckIn: round = 0 } = statusOf(state, id);
  const hasPairedBye = state.rounds[round - 1]?.byes.get(id) === 'zero-bye';
  const missedCheckIn = hasPairedBye ? round : undefined;
  const edits: Edit[] = [statusEdit(state, id, { checkedIn, missedCheckIn, withdrawnAfter: undefined })];
  const hasRequest = state.requests[round - 1]?.get(id) === 'zero-bye';
  return hasRequest ? [...edits, { type: 'request', round, player: id }] : edits;
}

function openCheckIn(state: State): Proposal | undefined {
  checkHasCheckIn(state);
  const round = nextRoundNumber(state);
  const list = checkInListOf(state);
  if (list?.open) return undefined;
  const players = list?.missed.filter((id) => isLatecomer(state, id)) ?? [];
  const edits = [checkInEdit({ round }), ...players.flatMap((id) => returnEdits(state, id, undefined))];
  return { edits, round, players, routine: list ? undefined : routineIn(state) };
}

function checkIn(state: State, { player: id }: OfPlayer): Proposal | undefined {
  checkHasCheckIn(state);
  const current = currentCheckIn(state);
  const { checkedIn, missedCheckIn = 0 } = statusOf(state, id);
  if (isLatecomer(state, id) && (checkedIn ?? 0) < missedCheckIn) {
    const round = current?.round ?? missedCheckIn;
    return { edits: returnEdits(state, id, round), round, players: [id], after: { late: true } };
  }
  if (isWithdrawn(state, id)) refusePlayer(id, 'has withdrawn.', use('rejoin', 'first'));
  if (checkedIn === (current?.round ?? state.rounds.length)) return undefined;
  // After round 1, a player who arrives during a round must not open a check-in that nobody else knows about.
  if (!current && state.rounds.length > 0) refuseUnopened(state);
  const round = nextRoundNumber(state);
  const edits = [...(current ? [] : [checkInEdit({ round })]), statusEdit(state, id, { checkedIn: round })];
  return { edits, round, players: [id], routine: routineIn(state) };
}

function checkOut(state: State, { player: id }: OfPlayer): Proposal | undefined {
  const { round, closed = 'pair' } = currentCheckIn(state) ?? refuseUnopened(state);
  const group = groupOf(state, id, round);
  // A round robin or a knockout cannot leave a player out, but may have been closed with `leave-out` while nobody was
  // absent.
  const absent = closed === 'leave-out' && rulesOf(state).lacks.absences ? 'withdraw' : closed;
  const rule = group === 'present' || group === 'awaited' ? absent : 'pair';
  if (rule === 'pair' && statusOf(state, id).checkedIn !== round) return undefined;
  const edits = absenceEdits(state, id, round, rule);
  return {
    edits,
    round,
    players: [id],
    after: { absent: rule },
    routine: rule === 'pair' ? routineIn(state) : undefined,
  };
}

function closeCheckIn(state: State, { absent = 'leave-out' }: CloseCheckInOptions): Proposal {
  const { round, open, present, awaited } = checkInListOf(state) ?? refuseUnopened(state);
  if (!open) refuseUnopened(state);
  const { name, lacks } = rulesOf(state);
  const refuse = (problem: string, rule: AbsenteeRule): never => {
    const wayOut = { remedy: 'closeCheckIn', remedyFields: { absent: rule }, advice: `Or pass { absent: '${rule}' }.` };
    throw new TournamentError('not-allowed', problem, { round, ...wayOut });
  };
  if (awaited.length > 0 && present.length === 0 && absent !== 'pair') {
    refuse(`Nobody has checked in for round ${round}. Check in those who have come, or pair everyone.`, 'pair');
  }
  if (awaited.length > 0 && absent === 'leave-out' && lacks.absences) {
    refuse(
      `This is ${name}, so nobody can be left out of a round. Remove the absent players, or let them forfeit.`,
      'withdraw',
    );
  }
  const absences = absent === 'pair' ? [] : awaited.flatMap((id) => absenceEdits(state, id, round, absent));
  const edits = [checkInEdit({ round, closed: absent }), ...absences];
  return { edits, round, players: awaited };
}

export const CHECK_IN_COMMANDS: Table<CheckInCommands> = {
  openCheckIn: { effect: 'check-in', fields: {}, propose: openCheckIn },
  checkIn: { effect: 'check-in', fields: { player: PLAYER }, propose: checkIn },
  checkOut: { effect: 'check-in', fields: { player: PLAYER }, propose: checkOut },
  closeCheckIn: {
    effect: 'check-in',
    fields: { absent: maybe((rule, name) => asChoice(rule, name, ABSENTEE_RULES)) },
    propose: closeCheckIn,
  },
};
