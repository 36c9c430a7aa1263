// The slots in which a tournament's matches are played: the paired boards, and the future boards of a round robin or a
// bracket.
import { TournamentError } from '../errors.js';
import { bracketRules, lengthOf, rulesOf } from '../formats.js';
import { nextRoundEdit, put } from '../facts/index.js';
import { MAX_ENTRIES, MAX_ROUNDS } from '../limits.js';
import { isTakenOver } from '../next-round/pairing-input.js';
import { planFor, automaticResult } from '../next-round/plan.js';
import { boardsIn, scratch, type Placed, type Slot, type State } from '../state/index.js';

export const slotOfBoard = ({ round, board, value }: Placed): Slot => ({
  round,
  board,
  players: [value.white, value.black],
  value,
});

/** The last round of a round robin that can be listed in advance. A plug-in may need the results, so it gets 0. */
function lastPredictableRound(state: State): number {
  const { size } = state.players;
  if (!rulesOf(state).tableIsFixed || !state.system.traits?.keepsRules || size < 2) return 0;
  const length = lengthOf(state);
  return length <= MAX_ROUNDS && size * length <= MAX_ENTRIES ? length : 0;
}

/** The future boards of a round robin, for the unpaired rounds from `first` to `last`. */
export function futureBoards(state: State, first = 1, last = Infinity): Placed[] {
  const end = Math.min(last, lastPredictableRound(state));
  if (end <= state.rounds.length) return [];
  const attendance = { toPair: [...state.players.keys()], chosen: [], virtualPoints: new Map<string, number>() };
  // After a pairing by hand each round depends on those before it. Otherwise it depends on its number alone.
  const isInOrder = isTakenOver(state);
  const draft = scratch(state);
  const future: Placed[] = [];
  try {
    for (let round = Math.max(state.rounds.length + 1, isInOrder ? 1 : first); round <= end; round++) {
      const { boards, result } = planFor(draft, { ...attendance, round });
      for (const placed of round >= first ? boards : []) {
        const game = automaticResult(state, placed);
        future.push(game ? { ...placed, value: { ...placed.value, game } } : placed);
      }
      if (!isInOrder) continue;
      put(draft, nextRoundEdit(draft));
      for (const placed of boards) put(draft, { type: 'board', ...placed });
      for (const { player } of result.byes) put(draft, { type: 'bye', round, player, value: 'rest' });
    }
  } catch (error) {
    // The table cannot go on, so no later match is known. `pairRound` gives the reason.
    if (!(error instanceof TournamentError)) throw error;
  }
  return future;
}

/** All the slots, by round and then by board. */
export const slotsOf = (state: State): Slot[] =>
  bracketRules(state)?.slots(state) ??
  [...state.rounds.flatMap((_, index) => boardsIn(state, index + 1)), ...futureBoards(state)].map(slotOfBoard);
