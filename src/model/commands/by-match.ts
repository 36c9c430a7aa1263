// Lets a command that names a board by its round and its two players name it by the id of its match instead.
import { TournamentError } from '../errors.js';
import { drafted } from '../facts/index.js';
import { rulesOf } from '../formats.js';
import { boardOfSlot, findMatch } from '../matches/find.js';
import type { Proposal, State } from '../state/index.js';
import type { OfMatch, RoundPairing } from '../types/index.js';
import type { Given } from '../values/index.js';
import { MATCH, maybe, type Definition, type Field, type Table } from './fields.js';
import { pairUpTo } from './rounds.js';

const BOARD_FIELDS = ['round', 'white', 'black'] as const;

type BoardField = (typeof BOARD_FIELDS)[number];

/** Each command that has `white` and `black`, with `match` in their place as another way to name its board. */
export type ByMatch<Commands> = {
  [Type in keyof Commands]: 'white' extends keyof Commands[Type]
    ? | (Commands[Type] & Partial<Record<keyof OfMatch, undefined>>)
      | (Omit<Commands[Type], BoardField> & OfMatch & Partial<Record<BoardField, undefined>>)
    : Commands[Type];
};

/**
 * Calls `propose` for the board of a match, with the match's first side as `white`. If `mayPairRound` is set and the
 * match is in a round of a round robin that is not paired yet, that round is paired first.
 */
export function onMatch<Result>(
  state: State,
  id: string,
  mayPairRound: boolean,
  propose: (state: State, board: RoundPairing) => Proposal<Result> | undefined,
): Proposal<Result> | undefined {
  const slot = findMatch(state, id);
  const { round } = boardOfSlot(state, slot);
  const [white = '', black = ''] = slot.players;
  const board = { round, white, black };
  if (!mayPairRound || round <= state.rounds.length || !rulesOf(state).tableIsFixed) return propose(state, board);
  let proposal: Proposal<Result> | undefined;
  const edits = drafted(state, (draft, make) => {
    make(pairUpTo(draft, round));
    proposal = propose(draft, board);
    make(proposal?.edits ?? []);
  });
  return proposal && { ...proposal, edits };
}

/** Wraps a field that identifies a board, so that it must be left out when the command has `match`. */
export const unlessByMatch =
  (field: Field): Field =>
  (value, name, state, command) => {
    if (command.match === undefined) return field(value, name, state, command);
    if (value === undefined) return undefined;
    throw new TournamentError(
      'invalid-argument',
      `A match id already identifies the round and the players, so leave ${name} out.`,
    );
  };

function rowByMatch(row: Definition<Given, unknown>): Definition<Given, unknown> {
  const fields: Record<string, Field> = { match: maybe(MATCH), ...row.fields };
  for (const name of BOARD_FIELDS) fields[name] = unlessByMatch(fields[name] as Field);
  return {
    ...row,
    fields,
    propose(state, command) {
      if (command.match === undefined) return row.propose(state, command);
      const mayPairRound = row.effect !== 'correction';
      return onMatch(state, command.match as string, mayPairRound, (now, board) =>
        row.propose(now, { ...command, ...board }),
      );
    },
  };
}

export function byMatch<Commands>(table: Table<Commands>): Table<ByMatch<Commands>> {
  const rows = Object.entries<Definition<Given, unknown>>(table as Table<Record<string, Given>>);
  const named = rows.map(([type, row]) => [type, 'white' in row.fields ? rowByMatch(row) : row]);
  return Object.fromEntries(named) as Table<ByMatch<Commands>>;
}
