// Changes to the boards of the current round (C.04.2 4.4).
import { boardOf, byeGame } from '../copies.js';
import { use } from '../errors.js';
import { markEdited } from '../facts/index.js';
import { bracketRules, requireFeature, rulesOf } from '../formats.js';
import { hallOf, placePairs } from '../next-round/seating.js';
import { kindName } from '../rules/index.js';
import { warningsFor } from '../next-round/warnings.js';
import {
  boardOfPair,
  boardOfPlayer,
  contentOf,
  idsOf,
  isWithdrawn,
  pairedRound,
  refuseBoard,
  refuseSeating,
  roundAt,
  type Placed,
  type Proposal,
  type State,
} from '../state/index.js';
import type {
  ByeKind,
  DiscardOptions,
  Edit,
  OfPlayers,
  Pairing,
  PairingWarning,
  SeatingOptions,
} from '../types/index.js';
import { discarding, FLAG, PLAYER, TWO_PLAYERS, type Table } from './fields.js';
import { exchangeNumbers } from './numbers.js';

/** The commands that change the boards of the current round. */
export interface BoardCommands {
  /**
   * Exchanges the places of two players, whether they have a board, have the allocated bye or were left out. Two
   * opponents exchange colours.
   */
  swapPlayers: OfPlayers<readonly [string, string]> & SeatingOptions;
  /** Pairs two players who have no board, at the first empty table. They lose any byes in that round. */
  addBoard: Pairing & SeatingOptions;
  /** Removes a board. Its players score nothing unless they are seated again, and the other boards keep their numbers. */
  removeBoard: Pairing & DiscardOptions;
}

export interface BoardResults {
  /** The Swiss rules that the new boards break. */
  swapPlayers: PairingWarning[];
  /** The Swiss rules that the new board breaks. */
  addBoard: PairingWarning[];
}

type Reseating = Proposal<PairingWarning[]>;

/** Where a player is in the current round; `undefined` is absent. */
type Position = Placed | ByeKind | 'rest' | undefined;

const whereIs = (state: State, round: number, id: string): Position =>
  boardOfPlayer(state, round, id) ?? roundAt(state, round).byes.get(id);

function editableRound(state: State): number {
  const round = pairedRound(state, state.rounds.length);
  requireFeature(state, 'reseating', { round });
  return round;
}

function checkMayBeSeated(state: State, round: number, pair: readonly [string, string]): void {
  if (pair[0] === pair[1]) refuseSeating(round, [pair[0]], (who) => `cannot have ${who} twice.`);
  for (const id of pair) {
    if (isWithdrawn(state, id) && !whereIs(state, round, id)) {
      refuseSeating(round, [id], (who) => `cannot seat ${who}, who has withdrawn.`, use('rejoin', 'first'));
    }
  }
}

/** The boards and byes of these players. A board that they share is listed once. */
function placesOf(players: readonly string[], seats: readonly Position[]): (Placed | [string, ByeKind])[] {
  return seats.flatMap((seat, index): (Placed | [string, ByeKind])[] => {
    if (typeof seat !== 'object') return seat && seat !== 'rest' ? [[players[index] as string, seat]] : [];
    return index > 0 && (seats[0] as Placed | undefined)?.board === seat.board ? [] : [seat];
  });
}

/** Moves two players to `seats`. Their old places are emptied first, so that nobody is ever in two places. */
function reseat(state: State, round: number, players: string[], seats: Position[]): Reseating {
  const before = placesOf(
    players,
    players.map((id) => whereIs(state, round, id)),
  );
  const after = placesOf(players, seats);
  const editOf = (place: Placed | [string, ByeKind]): Edit =>
    Array.isArray(place) ? { type: 'bye', round, player: place[0], value: place[1] } : { type: 'board', ...place };
  const shown = (place: Placed | [string, ByeKind]): object =>
    Array.isArray(place) ? byeGame(...place) : boardOf(place);
  const pairs = after.flatMap((place) => (Array.isArray(place) ? [] : place.value));
  const byes = after.flatMap((place) => (Array.isArray(place) ? place[0] : []));
  return {
    edits: [
      ...before.map((place) => ({ ...editOf(place), value: undefined })),
      ...after.map(editOf),
      ...markEdited(state, round),
    ],
    round,
    players,
    before: before.map(shown),
    after: after.map(shown),
    result: warningsFor(state, round, { pairs: pairs.reverse(), byes }),
  };
}

function swapPlayers(state: State, { players }: BoardCommands['swapPlayers']): Reseating {
  // In a bracket the two exchange seeds.
  if (bracketRules(state)) return { ...exchangeNumbers(state, players), result: [] };
  const round = editableRound(state);
  checkMayBeSeated(state, round, players);
  for (const id of players) {
    const seat = whereIs(state, round, id);
    if (typeof seat !== 'string' || seat === rulesOf(state).allocatedBye) continue;
    refuseSeating(
      round,
      [id],
      (who) => `cannot give the ${kindName(seat)} of ${who} to another player.`,
      use('addBoard', 'to seat them'),
    );
  }
  const seats = players.map((id) => whereIs(state, round, id));
  if (!seats.some(Boolean))
    refuseSeating(round, [...players], (who) => `includes neither of these players: ${who}.`, use('addBoard'));
  const [a, b] = players;
  const other = (id: string): string => {
    if (id === a) return b;
    return id === b ? a : id;
  };
  const swapped = seats.map((seat): Position => {
    if (typeof seat !== 'object') return seat;
    if (contentOf(seat.value))
      refuseBoard('result-exists', seat, 'the board has a result.', use('clearResult', 'first'));
    return { ...seat, value: { white: other(seat.value.white), black: other(seat.value.black) } };
  });
  return reseat(state, round, [a, b], swapped.reverse());
}

/** The pair gets its fixed table, or else the first empty one. The game replaces any bye that either player had. */
function addBoard(state: State, { white, black }: Pairing): Reseating {
  const round = editableRound(state);
  checkMayBeSeated(state, round, [white, black]);
  const { tables } = roundAt(state, round);
  for (const id of [white, black]) {
    if (tables.has(id))
      refuseSeating(round, [id], (who) => `already has ${who} at a board.`, use('swapPlayers', 'or removeBoard'));
  }
  const [placed] = placePairs(round, [{ white, black }], hallOf(state, round));
  return reseat(state, round, [white, black], [placed, placed]);
}

/** The two players become absent. The other boards keep their numbers, since players are already sitting at them. */
function removeBoard(state: State, { white, black, discardResults }: BoardCommands['removeBoard']): Proposal {
  const placed = boardOfPair(state, editableRound(state), white, black);
  const { round, board, value } = placed;
  if (contentOf(value) && !discardResults)
    refuseBoard('result-exists', placed, 'the board has a result.', discarding('removeBoard'));
  const edits: Edit[] = [{ type: 'board', round, board }, ...markEdited(state, round)];
  return { edits, round, players: idsOf(value), before: boardOf(placed) };
}

export const BOARD_COMMANDS: Table<BoardCommands, BoardResults> = {
  swapPlayers: { effect: 'seating', fields: { players: TWO_PLAYERS, dryRun: FLAG }, propose: swapPlayers },
  addBoard: { effect: 'seating', fields: { white: PLAYER, black: PLAYER, dryRun: FLAG }, propose: addBoard },
  removeBoard: {
    effect: 'seating',
    fields: { white: PLAYER, black: PLAYER, discardResults: FLAG },
    propose: removeBoard,
  },
};
