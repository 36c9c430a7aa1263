// Adding, correcting, removing and replacing players.
import { use } from '../errors.js';
import { drafted, handOver, seedOfId, statusEdit } from '../facts/index.js';
import { requireFeature, rulesOf } from '../formats.js';
import { MAX_ROUNDS } from '../limits.js';
import { checkEnteredPlayer, checkLineUp, checkPlayer, savedSeed, seedOf } from '../rules/index.js';
import {
  boardsOfPlayer,
  checkEntries,
  checkFieldSize,
  checkIdIsFree,
  isWithdrawn,
  numberOf,
  playerOf,
  refusePlayer,
  statusOf,
  type Proposal,
  type State,
} from '../state/index.js';
import type { ByeKind, Edit, EntryOptions, FieldChanges, OfPlayer, OfPlayers, Player } from '../types/index.js';
import { asChoice, asList, refuse, same } from '../values/index.js';
import { changed, CHANGES, maybe, PLAYER, REMOVALS, TWO_PLAYERS, type Field, type Table } from './fields.js';
import { rejoin } from './leaving.js';
import { exchangeNumbers, keepGroupA, numberForSeed } from './numbers.js';

/** The commands that add, correct, remove and replace players. */
export interface PlayerCommands {
  /** Registers a player, who is paired from the next round on. Their pairing number follows the event's seeding. */
  addPlayer: {
    /** The newcomer. */
    player: Player;
  } & EntryOptions;
  /** Corrects a player's data, and removes the fields that `remove` names. */
  updatePlayer: OfPlayer & FieldChanges<Player>;
  /** Deletes a player who was never paired. */
  removePlayer: OfPlayer;
  /** Replaces a player with a newcomer, who takes over the pairing number, boards, results, byes and bans. */
  replacePlayer: OfPlayer & {
    /** The newcomer. */
    replacement: Player;
  };
  /** Lets two players of equal rating exchange pairing numbers, until round 4 is paired. */
  exchangeNumbers: OfPlayers<readonly [string, string]>;
}

const NEWCOMER: Field = (value, _, state) => {
  const player = checkPlayer(value);
  checkIdIsFree(state, player.id);
  return checkEnteredPlayer(player);
};

/**
 * Some systems derive the length of a Swiss from the number of players. This fixes that length once round 1 is paired.
 */
function keepLength(state: State): Edit[] {
  const { rounds, settings, players, system } = state;
  if (rounds.length === 0 || settings.lengthAtStart !== undefined || rulesOf(state).tableIsFixed) return [];
  const value = system.traits?.rounds?.(players.size);
  return value !== undefined && value <= MAX_ROUNDS ? [{ type: 'setting', key: 'lengthAtStart', value }] : [];
}

/** Everyone who sat at a board for `id` must be on the roster of `team`. */
function checkLineUps(state: State, id: string, team: Player): void {
  for (const { value } of boardsOfPlayer(state, id)) {
    for (const boards of [value.game?.boards, value.ratedAs?.boards, value.unfinished]) {
      checkLineUp(boards ?? [], value.white === id ? 'white' : 'black', team, state.settings.scoring.match);
    }
  }
}

export const MISSED_ROUNDS: Field<unknown> = maybe<unknown>((given, name) =>
  Array.isArray(given)
    ? asList(given, name).map((kind) => asChoice(kind, `Each of ${name}`, ['zero-bye', 'half-bye', 'full-bye']))
    : asChoice(given, name, ['zero-bye', 'half-bye']),
);

/** The bye for each round that a late entry has missed, or an empty list if no byes were requested. */
export function missedByes(given: EntryOptions['missedRounds'], missed: number): readonly ByeKind[] {
  if (typeof given !== 'object') return given ? new Array<ByeKind>(missed).fill(given) : [];
  return given.length === missed
    ? given
    : refuse(given.length, 'The number of missedRounds', `${missed}, one for each paired round`);
}

export function addPlayer(state: State, { player: value, missedRounds: bye }: PlayerCommands['addPlayer']): Proposal {
  const { id } = value;
  const missed = state.rounds.length;
  if (missed > 0) requireFeature(state, 'lateEntries', { players: [id] });
  checkFieldSize(state.players.size + 1, 'open');
  if (bye) checkEntries(state.players.size + 1, missed);
  const edits: Edit[] = [
    { type: 'player', player: id, value, number: numberForSeed(state, id, seedOf(value, state.settings)) },
    ...keepLength(state),
  ];
  if (missed > 0) edits.push(statusEdit(state, id, { enteredAfter: missed }));
  missedByes(bye, missed).forEach((kind, index) =>
    edits.push({ type: 'bye', round: index + 1, player: id, value: kind }),
  );
  return { edits, players: [id], after: value, routine: missed === 0 || undefined };
}

function updatePlayer(state: State, command: PlayerCommands['updatePlayer']): Proposal | undefined {
  const id = command.player;
  const before = playerOf(state, id);
  const after = checkPlayer(changed(before, command));
  if (after.id !== id) refusePlayer(id, 'cannot change id.', use('replacePlayer'));
  if (same(before, after)) return undefined;
  checkEnteredPlayer(after, before);
  checkLineUps(state, id, after);
  const edit = { type: 'player', player: id, value: after } as const;
  const proposal = { edits: [edit], players: [id], before, after };
  const was = seedOf(before, state.settings);
  const is = seedOf(after, state.settings);
  if (same(was, is) || statusOf(state, id).seededAs) return proposal;
  if (state.rounds.length >= rulesOf(state).numbersFixedFrom) {
    return { ...proposal, edits: [edit, statusEdit(state, id, { seededAs: savedSeed(was) })] };
  }
  const from = numberOf(state, id);
  const to = numberForSeed(state, id, is) ?? from;
  const renumbered = from !== to && state.rounds.length > 0 ? { player: id, from, to } : undefined;
  return { ...proposal, edits: [{ ...edit, number: to }, ...keepGroupA(state, id, from, to)], renumbered };
}

function removePlayer(state: State, { player: id }: PlayerCommands['removePlayer']): Proposal {
  const before = playerOf(state, id);
  const paired = state.rounds.findIndex(
    ({ tables, byes }) => tables.has(id) || byes.get(id) === rulesOf(state).allocatedBye,
  );
  if (paired >= 0) refusePlayer(id, `was paired in round ${paired + 1} and so cannot be removed.`, use('withdraw'));
  checkFieldSize(state.players.size - 1, state.settings.registration);
  return {
    edits: [...keepLength(state), ...handOver(state, id), { type: 'player', player: id }],
    players: [id],
    before,
  };
}

/** Passes everything of the replaced player to the newcomer. `replaced` records which results were a predecessor's. */
function handOverSeat(state: State, before: Player, value: Player): Edit[] {
  const { id } = before;
  const { replaced = [], enteredAfter, values, missedCheckIn } = statusOf(state, id);
  const isEarlier = (round: number): boolean => replaced.some(({ rounds }) => rounds.includes(round));
  const rounds = boardsOfPlayer(state, id).flatMap((it) => (it.value.game && !isEarlier(it.round) ? it.round : []));
  const status = {
    enteredAfter,
    values,
    // The newcomer inherits any bye for a missed check-in, so their own check-in must be able to cancel it.
    missedCheckIn,
    replaced: rounds.length > 0 ? [...replaced, { player: before, rounds }] : replaced,
    // Late entries are numbered against the rating from which this pairing number was given.
    seededAs: savedSeed({ ...seedOfId(state, id), name: undefined }),
  };
  const place = { number: numberOf(state, id), registered: [...state.players.keys()].indexOf(id) + 1 };
  return [
    { type: 'player', player: value.id, value, ...place },
    statusEdit(state, value.id, status),
    ...handOver(state, id, value.id),
    { type: 'player', player: id },
  ];
}

function replacePlayer(state: State, { player: id, replacement: value }: PlayerCommands['replacePlayer']): Proposal {
  const before = playerOf(state, id);
  checkLineUps(state, id, value);
  const edits = drafted(state, (draft, make) => {
    // The newcomer plays the games that the withdrawal had forfeited in advance.
    if (isWithdrawn(state, id)) make(rejoin(draft, { player: id }).edits);
    make(handOverSeat(draft, before, value));
  });
  return { edits, players: [id, value.id], before, after: value };
}

export const PLAYER_COMMANDS: Table<PlayerCommands> = {
  addPlayer: {
    effect: 'entry',
    fields: { player: NEWCOMER, missedRounds: MISSED_ROUNDS },
    propose: addPlayer,
  },
  updatePlayer: {
    effect: 'entry',
    fields: { player: PLAYER, changes: CHANGES, remove: REMOVALS },
    propose: updatePlayer,
  },
  removePlayer: { effect: 'removal', fields: { player: PLAYER }, propose: removePlayer },
  replacePlayer: { effect: 'entry', fields: { player: PLAYER, replacement: NEWCOMER }, propose: replacePlayer },
  exchangeNumbers: {
    effect: 'numbering',
    fields: { players: TWO_PLAYERS },
    propose: (state, { players }) => exchangeNumbers(state, players),
  },
};
