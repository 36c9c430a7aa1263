// Finds the slot of a match from its id.
import { quote, TournamentError, type Problem } from '../errors.js';
import { bracketRules, rulesOf } from '../formats.js';
import { boardOfPlayer, knownPlayers, type Placed, type Slot, type State } from '../state/index.js';
import { boardName, readMatchId, slotNames } from './ids.js';
import { futureBoards, slotOfBoard, slotsOf } from './slots.js';

function boardInTable(state: State, round: number, number: number): Placed | undefined {
  const id = state.numbers[number - 1];
  if (state.rounds[round - 1]) return boardOfPlayer(state, round, id);
  return futureBoards(state, round, round).find(({ value }) => id === value.white || id === value.black);
}

/** The slot that an id points at, whoever is in it now. */
function slotFor(state: State, id: string): Slot | undefined {
  const where = readMatchId(id);
  if (!where) return undefined;
  const { round, number: board } = where;
  const bracket = bracketRules(state);
  if (bracket) return bracket.slots(state, { round, board })[0];
  const value = state.rounds[round - 1]?.boards[board - 1];
  const placed = rulesOf(state).tableIsFixed ? boardInTable(state, round, board) : value && { round, board, value };
  return placed && slotOfBoard(placed);
}

/** The slot of a match. An old id is refused if the slot now holds a different pairing. */
export function findMatch(state: State, id: string): Slot {
  const slot = slotFor(state, id);
  const current = slot && slotNames(state).id(slot);
  if (slot && current?.toLowerCase() === id.toLowerCase()) return slot;
  const problem: Problem = (name) => {
    const sides = slot?.value ? `, ${knownPlayers(slot).map(name).join(' - ')},` : '';
    const instead = current ? ` The pairing may have changed: match ${current}${sides} is in its place.` : '';
    return `There is no match ${quote(id)}.${instead}`;
  };
  throw new TournamentError('unknown-match', problem, { advice: 'See matchesOf.' });
}

/** The key of the method that exposes `mayKnowMatch`. It is a global symbol, so the ESM and CJS builds share it. */
export const KNOWS_MATCH: unique symbol = Symbol.for('wallchart.knowsMatch');

/**
 * Whether a match of this tournament has this id, or may once have had it. The sections of a competition use the same
 * ids, and a late result for one section must not go to another.
 */
export function mayKnowMatch(state: State, id: string): boolean {
  const where = readMatchId(id);
  if (!where || id.includes('-') !== rulesOf(state).tableIsFixed) return false;
  const slot = slotFor(state, id);
  if (!slot) return state.former.has(boardName({ round: where.round, board: where.number }));
  const current = slotNames(state).id(slot);
  const hasChangedHands = /\d[a-z]/.test(current);
  return hasChangedHands || current.toLowerCase() === id.toLowerCase();
}

/** Returns a `findMatch` for many ids, which works out the table or the bracket only once. */
export function matchFinder(state: State): (id: string) => Slot {
  const names = slotNames(state, true);
  const byId = new Map(slotsOf(state).map((slot) => [names.id(slot), slot]));
  return (id) => byId.get(id) ?? findMatch(state, id);
}

/** The board of a match, whether or not it is paired yet. A match that cannot be played yet is refused. */
export function boardOfSlot(state: State, slot: Slot): Placed {
  const { round, board, value } = slot;
  if (value) return { round, board, value };
  const problem = `Match ${slotNames(state).id(slot)} cannot be played yet: it waits for an earlier result.`;
  throw new TournamentError('not-paired', problem, { round });
}
