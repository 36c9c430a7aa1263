// Reconstructs what was known when a round was paired. For this, `state.past` keeps the edits that undo later changes.
import { TournamentError } from '../errors.js';
import { originEdit, put, readEdit } from '../facts/index.js';
import { boardsIn, fork, own, pairingOf, roundAt, type State } from '../state/index.js';
import type { Edit, Effect, PatchRecord } from '../types/index.js';

const concernsRoundAfter = (edit: Edit, round: number): boolean => 'round' in edit && edit.round > round;

/**
 * Keeps the undo edits that `asPaired` will need. `paired` is the number of rounds before the change. Routine changes
 * keep almost nothing, because `asPaired` drops the round's own results and all later rounds anyway.
 */
export function recordPast(
  state: State,
  { revision, routine, undo }: PatchRecord,
  effect: Effect,
  paired: number,
): void {
  const keptRounds = Math.min(paired, state.rounds.length);
  if (keptRounds === 0) return;
  const ordinary = routine ?? effect === 'pairing';
  const needed = undo.filter((edit) => {
    if (concernsRoundAfter(edit, keptRounds) || effect === 'details' || edit.type === 'erasure') return false;
    if (edit.type === 'booking') return false;
    return !ordinary || (edit.type === 'board' && (edit.round < paired || !edit.value));
  });
  if (needed.length > 0) own(state, state, 'past').push({ revision, undo: needed });
}

/** The state at the moment when `round` had just been paired. */
export function asPaired(now: State, round: number): State {
  const state = fork(now);
  const { pairedAfter } = roundAt(now, round);
  const since = now.past.filter(({ revision }) => revision > pairedAfter).reverse();
  state.past = now.past.slice(0, now.past.length - since.length);
  state.log = now.log.filter(({ revision }) => revision <= pairedAfter);
  // No pairing depends on the schedule, so its past is not kept.
  state.bookings = new Map();
  for (const part of ['rounds', 'requests', 'virtualPoints'] as const) state[part] = now[part].slice(0, round) as never;
  try {
    // These edits are checked here, not when the snapshot is opened, so that an event with a damaged past still opens.
    for (const edit of since.flatMap(({ undo }) => undo)) {
      if (!concernsRoundAfter(edit, round)) put(state, readEdit(state, edit));
    }
  } catch (cause) {
    const message = `The record of what was known in round ${round} is damaged. Delete "past" from the snapshot to do without it.`;
    throw new TournamentError('invalid-snapshot', message, { round, cause });
  }
  put(state, originEdit(round, { ...roundAt(state, round).origin, edited: false }));
  for (const placed of boardsIn(state, round)) put(state, { type: 'board', ...placed, value: pairingOf(placed.value) });
  return state;
}
