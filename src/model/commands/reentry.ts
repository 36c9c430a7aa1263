// A player gives up their entry and starts again under a new one (US Chess 28S).
import { TournamentError } from '../errors.js';
import { drafted, statusEdit } from '../facts/index.js';
import { lengthOf, requireFeature } from '../formats.js';
import { buildHistory } from '../history/history.js';
import { checkIdIsFree, playerOf, refusePlayer, statusOf, type Proposal, type State } from '../state/index.js';
import type { Edit, EntryOptions, OfPlayer, PlayerHistory } from '../types/index.js';
import { asText } from '../values/index.js';
import { ban } from './decisions.js';
import { maybe, PLAYER, type Table } from './fields.js';
import { withdraw } from './leaving.js';
import { addPlayer, MISSED_ROUNDS } from './players.js';

/** The command by which a player starts again. */
export interface ReentryCommands {
  /**
   * Withdraws a player and enters them again, by default with a half-point bye for each paired round. The old entry
   * keeps its games and wins no prize. The new entry has no colour history, and meets none of the old opponents.
   */
  reenter: OfPlayer &
    EntryOptions & {
      /** The id of the new entry. Default: the old one with `-2` after it. */
      id?: string;
    };
}

/** The ids of all the entries of one person. `earlier` lists further pairs of an old entry and its re-entry. */
export function entriesOfPerson(state: State, id: string, earlier: readonly (readonly string[])[] = []): string[] {
  const ids = new Set([id]);
  const links = [...state.statuses].flatMap(([old, { reenteredAs }]) => (reenteredAs ? [[old, reenteredAs]] : []));
  // A set's loop also visits what is added during it.
  for (const each of ids) {
    for (const entry of [...links, ...earlier].filter((link) => link.includes(each)).flat()) ids.add(entry);
  }
  return [...ids];
}

function freeId({ players }: State, id: string): string {
  let number = 2;
  while (players.has(`${id}-${number}`)) number++;
  return `${id}-${number}`;
}

/** The new entry's bans: those of the old entry, and one for each past opponent who has not also re-entered. */
function bansOf(state: State, id: string, newId: string): Parameters<typeof ban>[1][] {
  const { byId } = buildHistory(state, state.rounds.length);
  const opponents = entriesOfPerson(state, id).flatMap((each) =>
    (byId.get(each) as PlayerHistory).entries.flatMap(({ played, opponent }) => (played && opponent) || []),
  );
  const rivals = new Set(opponents.flatMap((opponent) => entriesOfPerson(state, opponent.id)));
  const isForRematch = (players: readonly string[]): boolean =>
    players.length === 2 && players.some((each) => rivals.has(each));
  const inherited = [...state.bans.values()].flat().filter(({ players }) => players.includes(id));
  return [
    ...inherited
      .filter(({ players }) => !isForRematch(players))
      .map((group) => ({ ...group, players: group.players.map((each) => (each === id ? newId : each)) })),
    ...opponents.filter(({ status }) => !status.reenteredAs).map((opponent) => ({ players: [newId, opponent.id] })),
  ];
}

function checkMayReenter(state: State, id: string): void {
  const { expelled, movedTo, reenteredAs } = statusOf(state, id);
  const round = state.rounds.length;
  requireFeature(state, 'lateEntries', { players: [id] });
  if (reenteredAs !== undefined) refusePlayer(id, 'has re-entered already. Name the later entry.');
  if (expelled ?? movedTo) refusePlayer(id, `was ${expelled ? 'expelled' : 'moved'}, and cannot re-enter here.`);
  if (round === 0) refusePlayer(id, 'cannot re-enter before round 1 is paired.');
  if (round >= lengthOf(state)) throw new TournamentError('no-rounds-left', 'No round is left for a re-entry.');
  const entry = buildHistory(state, round).byId.get(id)?.entries.at(-1);
  if (entry?.kind === 'pending' || entry?.kind === 'adjourned') {
    refusePlayer(id, `has no result in round ${round} yet. Enter that first.`, { remedy: 'recordResult', round });
  }
}

/** By default the better score carries forward, so the arbiter must confirm a re-entry that would lose points. */
function checkLosesNothing(state: State, id: string, newId: string): void {
  const { byId } = buildHistory(state, state.rounds.length);
  const had = byId.get(id)?.score ?? 0;
  const gets = byId.get(newId)?.score ?? 0;
  if (gets >= had) return;
  refusePlayer(id, `has a score of ${had}, and would have only ${gets} after re-entering.`, {
    remedyFields: { missedRounds: 'half-bye' },
    advice: 'To go ahead anyway, give missedRounds.',
  });
}

function reenter(state: State, { player: id, missedRounds, ...given }: ReentryCommands['reenter']): Proposal {
  checkMayReenter(state, id);
  const newId = given.id ?? freeId(state, id);
  if (newId === '') refusePlayer(id, 'needs an id that is not empty.');
  checkIdIsFree(state, newId);
  const player = Object.freeze({ ...playerOf(state, id), id: newId });
  const requests = state.requests.flatMap((byPlayer, index): Edit[] => {
    const value = index < state.rounds.length ? undefined : byPlayer?.get(id);
    const request = { type: 'request', round: index + 1 } as const;
    if (!value) return [];
    return [
      { ...request, player: id },
      { ...request, player: newId, value },
    ];
  });
  const edits = drafted(state, (draft, make) => {
    make(addPlayer(draft, { player, missedRounds: missedRounds ?? 'half-bye' }).edits);
    if (missedRounds === undefined) checkLosesNothing(draft, id, newId);
    make(withdraw(draft, { player: id }, false)?.edits ?? []);
    make([statusEdit(draft, id, { reenteredAs: newId }), ...requests]);
    make([statusEdit(draft, newId, { checkedIn: statusOf(state, id).checkedIn })]);
    for (const group of bansOf(state, id, newId)) make(ban(draft, group)?.edits ?? []);
  });
  return { edits, players: [id, newId] };
}

export const REENTRY_COMMANDS: Table<ReentryCommands> = {
  reenter: {
    effect: 'entry',
    fields: { player: PLAYER, id: maybe(asText), missedRounds: MISSED_ROUNDS },
    propose: reenter,
  },
};
