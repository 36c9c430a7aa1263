// The arbiter's decisions: requested byes, bans, bonuses and penalties, and lots.
import { quoteAll, TournamentError, use, type Problem } from '../errors.js';
import { bansEdit, bansOn, checkAdjustment, checkBan, checkValues, statusEdit } from '../facts/index.js';
import { eventRound, requireFeature, roundInPlay } from '../formats.js';
import { BYES } from '../rules/index.js';
import { idOf, isWithdrawn, pairedRound, refusePlayer, statusOf, type Proposal, type State } from '../state/index.js';
import type {
  Adjustment,
  AdjustmentOptions,
  AvoidOptions,
  ForbidOptions,
  InRound,
  OfPlayer,
  OfPlayers,
  RequestedBye,
} from '../types/index.js';
import { asChoice, asFunction, asList, asPoints, asText, frozenJson, same, type Given } from '../values/index.js';
import { EVENT_ROUND, FLAG, maybe, PLAYER, PLAYERS, type Field, type Table } from './fields.js';

/** The commands that record a decision of the arbiter. */
export interface DecisionCommands {
  /** Leaves a player out of a round that is not paired yet, with a bye. It replaces an earlier request. */
  requestBye: RequestedBye;
  /** Cancels a requested bye. */
  cancelBye: OfPlayer & InRound;
  /** Forbids any two of these players to be paired with each other from now on. */
  forbidPairing: OfPlayers & ForbidOptions;
  /** Keeps these players apart where a legal round allows it. */
  avoidPairing: OfPlayers & AvoidOptions;
  /** Cancels `forbidPairing` and `avoidPairing` for exactly these players. */
  allowPairing: OfPlayers;
  /** Adds a bonus or, if `points` is negative, a penalty. */
  adjustScore: OfPlayer & Pick<Adjustment, 'points'> & AdjustmentOptions;
  /** Saves your own tie-break values, replacing any with the same name. */
  setTiebreakValues: {
    /** The code `EXT:name` ranks by them. */
    name: string;
    /** The values, by player id. */
    values: Readonly<Record<string, number>>;
  };
  /** Gives every player a lot number, from 1, in the order of `players`. Without `players` the order is random. */
  drawLots: Partial<OfPlayers>;
}

function checkRoundIsUnpaired(state: State, id: string, round: number): void {
  if (round > state.rounds.length) return;
  refusePlayer(
    id,
    `cannot request or cancel a bye in round ${round}, because that round is already paired.`,
    use('unpairRound', 'first, or change its boards and byes'),
  );
}

function requestBye(state: State, { player, round, kind }: RequestedBye): Proposal | undefined {
  checkRoundIsUnpaired(state, player, round);
  requireFeature(state, 'absences', { players: [player] });
  if (isWithdrawn(state, player)) refusePlayer(player, 'has withdrawn.', use('rejoin', 'first'));
  const before = state.requests[round - 1]?.get(player);
  if (before === kind) return undefined;
  return { edits: [{ type: 'request', round, player, value: kind }], round, players: [player], before, after: kind };
}

function cancelBye(state: State, { player, round }: DecisionCommands['cancelBye']): Proposal {
  checkRoundIsUnpaired(state, player, round);
  const before = state.requests[round - 1]?.get(player) ?? refusePlayer(player, `asked for no bye in round ${round}.`);
  return { edits: [{ type: 'request', round, player }], round, players: [player], before };
}

/** Adds a ban on a group of players. With `avoided`, the ban is only a preference. */
export function ban(state: State, given: Given): Proposal | undefined {
  const after = checkBan(state, given);
  const { players } = after;
  requireFeature(state, 'bans', { players });
  const others = bansOn(state, after);
  if (others.some((other) => same({ ...other, players }, after))) return undefined;
  return { edits: [bansEdit(after, [...others, after])], players, after };
}

function allowPairing(state: State, command: DecisionCommands['allowPairing']): Proposal {
  const { players } = checkBan(state, { players: command.players });
  const groups = [{ players }, { players, avoided: true } as const].filter((group) => bansOn(state, group).length > 0);
  const before = groups.flatMap((group) => bansOn(state, group));
  if (before.length > 0) return { edits: groups.map((group) => bansEdit(group)), players, before };
  const problem: Problem = (name) =>
    `There is no ban on exactly these players: ${quoteAll(players, name)}. Name all the players of the ban, and no others.`;
  throw new TournamentError('not-allowed', problem, { players });
}

function adjustScore(state: State, command: DecisionCommands['adjustScore']): Proposal {
  if (command.secondaryPoints && !state.settings.scoring.match) {
    throw new TournamentError('not-allowed', 'Only an event of matches has a secondary score to adjust.');
  }
  const value = checkAdjustment(state, { ...command, round: command.round ?? roundInPlay(state) });
  const edits = [{ type: 'adjustment' as const, index: state.adjustments.length, value }];
  return { edits, round: value.round, players: [value.player], after: value };
}

/** Replaces everyone's value of this name. */
function setTiebreakValues(state: State, command: DecisionCommands['setTiebreakValues']): Proposal | undefined {
  const { name } = command;
  const after = new Map(Object.entries(command.values).map(([id, value]) => [idOf(state, id), value]));
  const before = new Map<string, number>();
  const edits = [...state.players.keys()].flatMap((id) => {
    const values = new Map(Object.entries(statusOf(state, id).values ?? {}));
    const had = values.get(name);
    const value = after.get(id);
    if (had !== undefined) before.set(id, had);
    if (had === value) return [];
    if (value === undefined) values.delete(name);
    else values.set(name, value);
    return statusEdit(state, id, { values: Object.fromEntries(values) });
  });
  const shown = (values: Map<string, number>): object => ({ name, values: Object.fromEntries(values) });
  return edits.length > 0 ? { edits, before: shown(before), after: shown(after) } : undefined;
}

/** All the players' ids, in random order. */
export function shuffledIds(state: State, random: () => number = Math.random): string[] {
  asFunction(random, 'random');
  const drawn = Array.from(state.players.keys(), (id) => ({ id, lot: random() }));
  return drawn.sort((a, b) => a.lot - b.lot).map(({ id }) => id);
}

function drawLots(state: State, { players = [] }: DecisionCommands['drawLots']): Proposal | undefined {
  if (players.length !== state.players.size || new Set(players).size < players.length) {
    throw new TournamentError('invalid-argument', 'The order of the lots must name every player once.');
  }
  return setTiebreakValues(state, {
    name: 'LOTS',
    values: Object.fromEntries(players.map((id, place) => [id, place + 1])),
  });
}

const ROUNDS: Field = maybe((list, name, state) => asList(list, name).map((round) => eventRound(state, round)));

export const DECISION_COMMANDS: Table<DecisionCommands> = {
  requestBye: {
    effect: 'bye',
    fields: { player: PLAYER, kind: (kind) => asChoice(kind, 'The kind of bye', BYES), round: EVENT_ROUND },
    propose: requestBye,
  },
  cancelBye: { effect: 'bye', fields: { player: PLAYER, round: EVENT_ROUND }, propose: cancelBye },
  forbidPairing: {
    effect: 'ban',
    fields: { players: PLAYERS, rounds: ROUNDS },
    propose: (state, { players, rounds }) => ban(state, { players, rounds }),
  },
  avoidPairing: {
    effect: 'ban',
    fields: { players: PLAYERS, rounds: ROUNDS, maxScoreGap: maybe(asPoints) },
    propose: (state, { players, rounds, maxScoreGap }) => ban(state, { players, rounds, maxScoreGap, avoided: true }),
  },
  allowPairing: { effect: 'lifted-ban', fields: { players: PLAYERS }, propose: allowPairing },
  adjustScore: {
    effect: 'ranking',
    fields: {
      player: PLAYER,
      points: asPoints,
      secondaryPoints: maybe(asPoints),
      round: maybe((round, _, state) => pairedRound(state, round, 0)),
      standingsOnly: FLAG,
    },
    propose: adjustScore,
  },
  setTiebreakValues: {
    effect: 'ranking',
    fields: { name: asText, values: (values, name) => frozenJson(checkValues(values, name), name) },
    propose: setTiebreakValues,
  },
  drawLots: {
    effect: 'ranking',
    // The draw becomes part of the command, so that running it again gives the same lots.
    fields: { players: (ids, name, state, command) => PLAYERS(ids ?? shuffledIds(state), name, state, command) },
    propose: drawLots,
  },
};
