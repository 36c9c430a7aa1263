// Checks that a round's pairing is possible at all, whoever made it, and gives each pair a table.
import { quote, use } from '../errors.js';
import { asTable } from '../facts/index.js';
import { fixedBoardOf } from '../rules/index.js';
import {
  isWithdrawn,
  pairingOf,
  playerOf,
  refuseSeating,
  refuseTwice,
  type Placed,
  type State,
} from '../state/index.js';
import type { Breach, NumberedPairing, Pairing } from '../types/index.js';
import { asList, asRecord, optional } from '../values/index.js';
import type { Attendance } from './pairing-input.js';

export interface Seating {
  readonly pairs: readonly NumberedPairing[];
  readonly byes: readonly string[];
  /** The rules that the system reports having broken in a relaxed round. */
  readonly breaches?: readonly Breach[];
}

/** Reads a pairing, and checks that it has only players of the event and nobody twice. */
export function readSeating(state: State, round: number, value: unknown): Seating & { seated: Set<string> } {
  const what = `The pairing of round ${round}`;
  const { pairings, byes = [] } = asRecord(value, what, 'invalid-pairing');
  const seated = new Set<string>();
  const seat = (given: unknown): string => {
    const { id } =
      state.players.get(given as string) ??
      refuseSeating(round, [], () => `names ${quote(given)}, who is not in the event.`);
    const { size } = seated;
    if (seated.add(id).size === size) refuseTwice(round, id);
    return id;
  };
  const item = `${what}: each board and bye`;
  return {
    pairs: asList(pairings, `${what}: pairings`, 'invalid-pairing').map((pair) => {
      const { white, black, board } = asRecord(pair, item, 'invalid-pairing');
      return { white: seat(white), black: seat(black), board: optional(board, asTable) };
    }),
    byes: asList(byes, `${what}: byes`, 'invalid-pairing').map((bye) =>
      seat(asRecord(bye, item, 'invalid-pairing').player),
    ),
    seated,
  };
}

/** Checks that a pairing has exactly the players to be paired, and adds the allocated byes that the arbiter chose. */
export function checkSeating(state: State, { round, toPair, chosen }: Attendance, value: unknown): Seating {
  const { seated, pairs, byes } = readSeating(state, round, value);
  const left = toPair.filter((id) => !seated.delete(id));
  for (const id of seated) {
    if (chosen.includes(id) && byes.includes(id)) continue;
    if (isWithdrawn(state, id))
      refuseSeating(round, [id], (who) => `names ${who}, who has withdrawn.`, use('rejoin', 'first'));
    if (!state.requests[round - 1]?.has(id)) refuseSeating(round, [id], (who) => `names ${who}, who is not present.`);
    refuseSeating(round, [id], (who) => `names ${who}, who asked for a bye.`, use('cancelBye', 'first'));
  }
  if (left.length > 0) {
    refuseSeating(round, left, (who) => `leaves out ${who}.`, {
      remedy: 'requestBye',
      advice: 'Pair them, or use requestBye or withdraw first.',
    });
  }
  return { pairs, byes: [...new Set([...byes, ...chosen])] };
}

/** The table of a pair in which somebody has a fixed one. */
function fixedTableOf(state: State, { white, black }: Pairing, isFree: (table: number) => boolean): number | undefined {
  return [white, black].map((id) => fixedBoardOf(playerOf(state, id))).find((table) => table && isFree(table));
}

/** The tables that are available for new boards. */
interface Hall {
  readonly first: number;
  /** The tables that other boards already use. */
  readonly taken: ReadonlySet<number>;
  fixed?(pair: Pairing, isFree: (table: number) => boolean): number | undefined;
}

const EMPTY_HALL: Hall = { first: 1, taken: new Set() };

/** The tables available in a round, given its own boards and those of the other sections of a competition. */
export function hallOf(state: State, round: number): Hall {
  const { first, taken } = state.surroundings?.tables(round) ?? EMPTY_HALL;
  return {
    first,
    taken: new Set([...taken, ...(state.rounds[round - 1]?.tables.values() ?? [])]),
    fixed: (pair, isFree) => fixedTableOf(state, pair, isFree),
  };
}

/**
 * Gives each pair a table, and returns the boards in table order. A pair gets the table that it names, or else its
 * fixed table. The other pairs fill the free tables in order.
 */
export function placePairs(round: number, pairs: readonly NumberedPairing[], hall = EMPTY_HALL): Placed[] {
  const taken = new Set<number>();
  const isFree = (table: number): boolean => !taken.has(table) && !hall.taken.has(table);
  const take = (table: number | undefined): number | undefined => {
    if (table && taken.has(table)) refuseSeating(round, [], () => `has board ${table} twice.`);
    if (table) taken.add(table);
    return table;
  };
  const named = pairs.map(({ board }) => take(board));
  const kept = pairs.map((pair, index) => named[index] ?? take(hall.fixed?.(pair, isFree)));
  let next = hall.first - 1;
  const nextFree = (): number => {
    while (!isFree(++next));
    return next;
  };
  const placed = pairs.map((pair, index) => ({ round, board: kept[index] ?? nextFree(), value: pairingOf(pair) }));
  return taken.size > 0 ? placed.sort((a, b) => a.board - b.board) : placed;
}
