// The building blocks of the table of commands: the type of a row, and the kinds of field.
import type { ErrorDetails } from '../errors.js';
import { bracketRules, eventRound } from '../formats.js';
import { anyRound, idOf, pairedRound, type Proposal, type State } from '../state/index.js';
import type { Effect, Reasoned } from '../types/index.js';
import {
  asFlag,
  asList,
  asRecord,
  asText,
  asTexts,
  frozenJson,
  refuse,
  refuseUnknown,
  unlessEmpty,
  type Given,
} from '../values/index.js';

/** Checks one field of a command, and returns a copy of it as plain JSON. */
export type Field<Of = State> = (value: unknown, name: string, state: Of, command: Given) => unknown;

/** One row of the table. Every command also takes `type` and `reason`. */
export interface Definition<Fields, Result> {
  readonly effect: Effect;
  readonly fields: { readonly [Name in Exclude<keyof Fields, 'reason'>]: Field };
  /** Keys that are ignored, because they are included when a caller spreads a board or a round into the command. */
  readonly ignores?: readonly string[];
  /**
   * Checks the command and returns its edits, without changing the state. Returns `undefined` if there is nothing to
   * do.
   */
  propose(state: State, command: Fields & Reasoned): Proposal<Result> | undefined;
}

/** The rows for a group of commands. `Commands` has each command's fields, and `Results` has any return values. */
export type Table<Commands, Results = object> = {
  readonly [Type in keyof Commands]: Definition<Commands[Type], Type extends keyof Results ? Results[Type] : unknown>;
};

/** Checks and copies a command from outside, using the fields of its row. */
export function readCommandBy<Of>(
  { fields, ignores }: { readonly fields: Readonly<Record<string, Field<Of>>>; readonly ignores?: readonly string[] },
  state: Of,
  given: Given,
): Given {
  const command: Given = { type: given.type };
  for (const key of Object.keys(given)) {
    if (Object.hasOwn(fields, key) || key === 'type' || key === 'reason' || ignores?.includes(key)) continue;
    refuseUnknown(given.type as string, 'option', key, [...Object.keys(fields), 'reason']);
  }
  for (const name in fields) {
    const field = (fields[name] as Field<Of>)(given[name], name, state, given);
    if (field !== undefined) command[name] = field;
  }
  if (given.reason !== undefined) command.reason = asText(given.reason, 'reason');
  return command;
}

/** A field that may be left out. */
export const maybe =
  <Of = State>(field: Field<Of>): Field<Of> =>
  (value, name, state, command) =>
    value === undefined ? undefined : field(value, name, state, command);

/** The id of a registered player. */
export const PLAYER: Field = (id, _, state) => idOf(state, id);

/** The id of a match. `findMatch` checks that there is one. */
export const MATCH: Field = (id) => asText(id, "A match's id");

export const PLAYERS: Field = (ids, name, state) => asList(ids, name).map((id) => idOf(state, id));

export const TWO_PLAYERS: Field = (ids, name, state, command) =>
  asList(ids, name).length === 2 ? PLAYERS(ids, name, state, command) : refuse(ids, name, 'two ids');

/** A round that is paired. */
export const PAIRED_ROUND: Field = (round, _, state) => pairedRound(state, round);

/** The round of a new result. In a knockout it may be unpaired, because the result itself can open the round. */
export const RESULT_ROUND: Field = (round, _, state) =>
  bracketRules(state) ? anyRound(round) : pairedRound(state, round);

/** A round of the event, paired or not. */
export const EVENT_ROUND: Field = (round, _, state) => eventRound(state, round);

export const FLAG: Field = maybe(asFlag);

/** The fields of a player, a team or the event's details that are to change. */
export const CHANGES: Field<unknown> = (changes) =>
  frozenJson(asRecord(changes, 'The changes'), 'Every field of the changes');

/**
 * The fields to remove. JSON has no `undefined`, so fields that are `undefined` in `changes` are added to this list.
 */
export const REMOVALS: Field<unknown> = (names = [], name, _, { changes }) => {
  const emptied = Object.entries(changes as Given).flatMap(([key, value]) => (value === undefined ? key : []));
  return unlessEmpty([...asTexts(names, name), ...emptied]);
};

/** A copy of a record with a command's `changes` and `remove` applied. */
export const changed = (
  record: object,
  { changes, remove = [] }: { changes: object; remove?: readonly string[] },
): Given => Object.fromEntries(Object.entries({ ...record, ...changes }).filter(([key]) => !remove.includes(key)));

/** The keys, other than the two players, of a board that `boards()` returns. */
export const BOARD_KEYS = ['round', 'board', 'game', 'adjourned', 'ratedAs', 'unfinished', 'report'] as const;

/** The fields that name the board of two players, in either order, in a paired round. */
export const ROUND_PAIRING = { round: PAIRED_ROUND, white: PLAYER, black: PLAYER };

/** The remedy for a refusal to discard results. */
export const discarding = (remedy: string): ErrorDetails => ({
  remedy,
  remedyFields: { discardResults: true },
  advice: 'Pass { discardResults: true } to go ahead anyway.',
});
