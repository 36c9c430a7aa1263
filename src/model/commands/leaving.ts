// Withdrawal, expulsion and return.
import { drafted, statusEdit } from '../facts/index.js';
import { requireFeature, rulesOf } from '../formats.js';
import {
  boardsOfPlayer,
  contentOf,
  idsOf,
  isPairedAhead,
  isWithdrawn,
  pairingOf,
  refusePlayer,
  statusOf,
  type Placed,
  type Proposal,
  type State,
} from '../state/index.js';
import type { Edit, Game, OfPlayer, PlayerStatus, WithdrawalOptions } from '../types/index.js';
import { asText, compact, same } from '../values/index.js';
import { FLAG, maybe, PLAYER, type Table } from './fields.js';

/** The commands by which a player leaves or returns. */
export interface LeavingCommands {
  /** Withdraws a player. From the next round on they are not paired or, in a round robin, they forfeit. */
  withdraw: OfPlayer & WithdrawalOptions & Pick<PlayerStatus, 'movedTo'>;
  /** Withdraws a player and takes them out of the standings. Their games stay for their opponents. */
  expel: OfPlayer & WithdrawalOptions;
  /** Ends a withdrawal or an expulsion, from the next round on. */
  rejoin: OfPlayer;
}

/** Sets or clears the forfeit on each of the player's boards that were paired ahead, according to `hasLeft`. */
function forfeitsAhead(
  state: State,
  id: string,
  hasLeft: boolean,
  concerns: (placed: Placed) => boolean,
): (Edit & Placed)[] {
  return boardsOfPlayer(state, id)
    .filter((placed) => concerns(placed) && isPairedAhead(state, placed.round))
    .map((placed) => ({
      type: 'board',
      ...placed,
      value: compact({ ...pairingOf(placed.value), game: resultIf(state, placed, id, hasLeft) }),
    }));
}

const resultIf = (state: State, { value }: Placed, id: string, hasLeft: boolean): Game | undefined =>
  rulesOf(state).resultWithout(value, (each) => (each === id ? hasLeft : isWithdrawn(state, each)));

/** Records which of these boards were forfeited by a withdrawal, so that they can be reopened if the player rejoins. */
export function withdrawalForfeitEdits(state: State, boards: readonly Placed[]): Edit[] {
  const rounds = new Map<string, Set<number>>();
  for (const { round, value } of boards) {
    for (const id of value.game ? idsOf(value) : []) {
      if (isWithdrawn(state, id)) rounds.set(id, (rounds.get(id) ?? new Set(statusOf(state, id).forfeited)).add(round));
    }
  }
  return Array.from(rounds, ([id, forfeited]) => statusEdit(state, id, { forfeited: [...forfeited] }));
}

export function withdraw(state: State, command: LeavingCommands['withdraw'], expelled: boolean): Proposal | undefined {
  const id = command.player;
  const before = statusOf(state, id);
  const { fiftyPercentRule = before.fiftyPercentRule } = command;
  if (fiftyPercentRule) requireFeature(state, 'fiftyPercentRule', { players: [id] });
  const boards = forfeitsAhead(state, id, true, ({ value }) => !contentOf(value));
  const edit = statusEdit(state, id, {
    withdrawnAfter: before.withdrawnAfter ?? state.rounds.length,
    fiftyPercentRule,
    expelled: expelled || before.expelled,
    // The player is now withdrawn by the arbiter's decision, which a late check-in must not cancel.
    missedCheckIn: undefined,
    movedTo: command.movedTo ?? before.movedTo,
    forfeited: [...(before.forfeited ?? []), ...boards.map(({ round }) => round)],
  });
  if (same(edit.value, before)) return undefined;
  return { edits: [edit, ...boards], players: [id], after: fiftyPercentRule ? { fiftyPercentRule } : undefined };
}

export function rejoin(state: State, { player: id }: LeavingCommands['rejoin']): Proposal {
  if (!isWithdrawn(state, id)) refusePlayer(id, 'has not withdrawn.');
  const { forfeited = [], reenteredAs } = statusOf(state, id);
  if (reenteredAs !== undefined) refusePlayer(id, 'has re-entered, so this earlier entry cannot rejoin.');
  const isForfeitByWithdrawal = (placed: Placed): boolean =>
    forfeited.includes(placed.round) && !!placed.value.game?.kind;
  const cleared = {
    withdrawnAfter: undefined,
    fiftyPercentRule: undefined,
    expelled: undefined,
    movedTo: undefined,
    forfeited: undefined,
    missedCheckIn: undefined,
  };
  const boards = forfeitsAhead(state, id, false, isForfeitByWithdrawal);
  const edits = drafted(state, (draft, make) => {
    make([statusEdit(state, id, cleared), ...boards]);
    make(withdrawalForfeitEdits(draft, boards));
  });
  return { edits, players: [id] };
}

const WITHDRAWAL = { player: PLAYER, fiftyPercentRule: FLAG };

export const LEAVING_COMMANDS: Table<LeavingCommands> = {
  withdraw: {
    effect: 'leaving',
    fields: { ...WITHDRAWAL, movedTo: maybe(asText) },
    propose: (state, command) => withdraw(state, command, false),
  },
  expel: { effect: 'leaving', fields: WITHDRAWAL, propose: (state, command) => withdraw(state, command, true) },
  rejoin: { effect: 'return', fields: { player: PLAYER }, propose: rejoin },
};
