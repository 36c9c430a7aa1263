// What each kind of change means for a bracket.
import {
  checkNobodyIsAwaited,
  refuseBoard,
  same,
  TournamentError,
  use,
  type BoardEdit,
  type Edit,
  type Effect,
  type ErrorDetails,
  type Placed,
  type Proposal,
  type Scoring,
  type State,
} from '../../core/index.js';
import type { Design } from './design.js';
import { Draft } from './draft.js';
import type { PlannedMatch } from './plan.js';

export const matchAt = (
  design: Design,
  state: State,
  { round, board }: Omit<Placed, 'value'>,
): PlannedMatch | undefined => design.planFor(state.numbers.length).schedule[round - 1]?.[board - 1];

export function notAllowed(problem: string, wayOut?: ErrorDetails): never {
  throw new TournamentError('not-allowed', `This is a knockout, so ${problem}.`, wayOut);
}

/** Refuses an edit that the core would allow in another format. */
function checkEdit({ rounds, settings }: State, edit: Edit): void {
  if (edit.type === 'bye') notAllowed('the bracket alone gives byes');
  if (edit.type !== 'setting') return;
  if (edit.key === 'rounds') notAllowed('the bracket fixes the number of rounds');
  if (edit.key === 'scoring' && rounds.length > 0 && !same((edit.value as Scoring).match, settings.scoring.match)) {
    notAllowed('how a match is won cannot change once it has begun');
  }
}

/** Whether a change can alter who meets whom, or pair somebody with a player who has left. */
function hasConsequences(
  design: Design,
  { rounds, statuses }: State,
  effect: Effect,
  [edit]: readonly Edit[],
): boolean {
  switch (effect) {
    case 'line-up':
    case 'result': {
      // A new result cannot invalidate a later board. It matters only if somebody may have left, or the board is new.
      const { round, board } = edit as BoardEdit;
      return statuses.size > 0 || !rounds[round - 1]?.boards[board - 1];
    }
    case 'correction':
    case 'leaving':
    case 'numbering':
    case 'seating':
      // Before the first match the field may still change, and a withdrawal has no effect yet.
      return rounds.length > 0;
    case 'colors':
      // In a tie over two legs, the colours say who was at home.
      return design.hasLegs;
    default:
      return false;
  }
}

function enterBoard(draft: Draft, edit: BoardEdit): void {
  const match = matchAt(draft.design, draft.state, edit)!;
  const had = draft.before.boardOf(match);
  const value = draft.set(match, edit.value);
  draft.touch(match);
  const isCleared = !edit.value?.game && !edit.value?.unfinished;
  if (isCleared && had && same(had, value)) {
    refuseBoard('not-allowed', { ...edit, value: had }, 'a player who has left forfeits.', use('rejoin', 'first'));
  }
  // Reseeding sorts the whole round, so it is done once, for all of its matches.
  if (!had && match.from.some(({ type }) => type === 'reseed')) {
    for (const tie of match.round.matches) {
      const each = tie.firstLeg ?? tie;
      if (draft.seat(each)?.game) draft.touch(each);
    }
  }
}

/**
 * Adds the consequences to a change: it removes boards that are no longer valid, and forfeits players who have left.
 */
export function settle(design: Design, state: State, effect: Effect, proposal: Proposal): Proposal {
  const { edits } = proposal;
  const begun = state.rounds.length > 0;
  if (begun && effect === 'removal') notAllowed('nobody can be removed once it has begun', use('withdraw'));
  if (effect !== 'reversal') for (const edit of edits) checkEdit(state, edit);
  if (!hasConsequences(design, state, effect, edits)) return proposal;
  // A first result opens round 1, as a pairing does.
  if (!begun) checkNobodyIsAwaited(state);

  const moves = edits.filter((edit) => edit.type === 'player');
  const numbers = moves.reduce((ids, { number, player }) => ids.with(number! - 1, player), state.numbers);
  const draft = new Draft(state, design, numbers);
  if (!begun) for (const id of state.statuses.keys()) draft.touch(draft.before.matchOf(id));
  for (const edit of edits) {
    if (edit.type === 'player') draft.touch(draft.before.plan.entries[edit.number! - 1]);
    if (edit.type === 'status') draft.leave(edit.player);
    if (edit.type === 'board') enterBoard(draft, edit);
  }
  draft.settle();
  return { ...proposal, edits: [...edits.filter(({ type }) => type !== 'board'), ...draft.edits()] };
}
