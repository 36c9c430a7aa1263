// Every change to an event's state goes through this file, whether it is new, replayed from another copy, or undone.
import { TournamentError } from '../errors.js';
import { put, readEdit } from '../facts/index.js';
import { retireIds } from '../matches/ids.js';
import { originsFromLog, upgradeEdit, upgradeRounds } from '../snapshot/older.js';
import { anyRound, fork, own, type Proposal, type State } from '../state/index.js';
import type { ChangeRecord, CommandRecord, Edit, Effect, PatchRecord, Reasoned, Renumbering } from '../types/index.js';
import {
  asInteger,
  asList,
  asMark,
  asRecord,
  asText,
  asTexts,
  deepFreeze,
  frozenRecord,
  readFields,
  refuse,
  same,
  type Given,
  type Readers,
} from '../values/index.js';
import { recordPast } from './past.js';

const asCount = (value: unknown, what: string): number => asInteger(value, what, 1, Number.MAX_SAFE_INTEGER);

function checkRenumbering(value: unknown, what: string): Renumbering {
  const { player, from, to } = asRecord(value, what);
  return { player: asText(player, 'player'), from: asCount(from, 'from'), to: asCount(to, 'to') };
}

const CHANGE_FIELDS: Readers<ChangeRecord> = {
  revision: asCount,
  action: asText,
  command: (it, name) => frozenRecord(asRecord(it, name), name) as CommandRecord,
  round: (it) => anyRound(it, 0),
  players: asTexts,
  before: frozenRecord,
  after: frozenRecord,
  reason: asText,
  renumbered: checkRenumbering,
  reverts: asCount,
};

/** Checks a change, and returns a frozen copy of it for the log. */
export function readChange(given: object): ChangeRecord {
  const change = readFields(CHANGE_FIELDS, given as Given);
  for (const key of ['revision', 'action', 'round', 'players'] as const) {
    if (!(key in change)) refuse(undefined, key, 'given');
  }
  if (change.command && change.command.type !== change.action)
    refuse(change.command.type, "The command's type", 'the action');
  return deepFreeze(change as ChangeRecord);
}

/** The command of a new change has already been checked and copied. */
const LOGGED_FIELDS: Readers<ChangeRecord> = { ...CHANGE_FIELDS, command: (it) => it as CommandRecord };

/**
 * Routine changes are logged only if they have a reason. The log keeps no edits, not even those of an undone patch,
 * because the edits of a pairing are as long as the round.
 */
function logEntryOf(change: PatchRecord): ChangeRecord | undefined {
  const { routine, reason, reverts, command, before } = change;
  if (routine && reason === undefined) return undefined;
  const isUndo = reverts !== undefined && command !== undefined;
  const logged = isUndo ? { ...change, command: { ...command, patch: before } } : change;
  return deepFreeze(readFields(LOGGED_FIELDS, logged as unknown as Given) as ChangeRecord);
}

/** Updates the revision, match ids, past and log after a change's edits. `paired` is the number of rounds before it. */
function recordChange(
  state: State,
  patch: PatchRecord,
  entry: ChangeRecord | undefined,
  effect: Effect,
  paired: number,
): void {
  state.revision = patch.revision;
  // Releases whose changes carry no command had no match ids.
  if (patch.command) retireIds(state, patch);
  if (patch.reverts === undefined) recordPast(state, patch, effect, paired);
  else {
    state.log = state.log.filter(({ revision }) => revision !== patch.reverts);
    state.past = state.past.filter(({ revision }) => revision !== patch.reverts);
  }
  if (entry) own(state, state, 'log').push(entry);
}

/** How many rounds are paired once `edits` are made. */
function roundsAfter(paired: number, edits: readonly Edit[]): number {
  const last = edits.findLast((edit) => edit.type === 'round');
  return last ? last.round - Number(last.value === undefined) : paired;
}

export function commit(
  state: State,
  command: CommandRecord & Reasoned,
  effect: Effect,
  proposal: Proposal,
): PatchRecord {
  const paired = state.rounds.length;
  const { edits, players = [], before, after, renumbered, reverts, routine } = proposal;
  const { type: action, reason } = command;
  const revision = state.revision + 1;
  const round = proposal.round ?? roundsAfter(paired, edits);
  const undo: Edit[] = [];
  const patch = {
    revision,
    action,
    command,
    round,
    players,
    before,
    after,
    reason,
    renumbered,
    reverts,
    routine,
    edits,
    undo,
  };
  // This is the last step that can refuse, so it comes before the first edit.
  const entry = logEntryOf(patch);
  for (const edit of edits) undo.push(put(state, edit));
  undo.reverse();
  recordChange(state, patch, entry, effect, paired);
  return patch;
}

/** Checks and applies edits from outside, one at a time. If one is refused, the earlier ones remain in `state`. */
function applyChecked(state: State, given: readonly unknown[]): Pick<PatchRecord, 'edits' | 'undo'> {
  const undo: Edit[] = [];
  const edits = given.map((value) => {
    const edit = readEdit(state, value);
    undo.push(put(state, edit));
    return edit;
  });
  return { edits, undo: undo.reverse() };
}

/** One of a patch's two lists of edits, as this release would have written it. */
function editsIn(state: State, patch: Given, list: 'edits' | 'undo'): unknown[] {
  const edits = asList(patch[list], 'The edits');
  return patch.command === undefined ? edits.map((edit) => upgradeEdit(state, edit)) : edits;
}

/** Refuses a change from another copy unless it has the event's next revision. */
export function checkIsNext({ revision }: Pick<State, 'revision'>, change: ChangeRecord): void {
  if (change.revision === revision + 1) return;
  const message = `The event is at revision ${revision}, so the next patch is ${revision + 1}, not ${change.revision}.`;
  throw new TournamentError('conflict', message);
}

/** Makes a change that another copy of the event made. */
export function replay(state: State, given: Given, effect: Effect): PatchRecord {
  const change = readChange(given);
  checkIsNext(state, change);
  const paired = state.rounds.length;
  const made = applyChecked(state, editsIn(state, given, 'edits'));
  const patch = { ...change, routine: asMark(given.routine, 'routine'), ...made };
  recordChange(state, patch, logEntryOf(patch), effect, paired);
  if (!change.command && (!patch.routine || state.rounds.length > paired)) upgradeRounds(state);
  return patch;
}

/** The revision of the latest change that has not been undone. It skips each revert and the changes that it undid. */
function lastActiveRevision({ log, revision }: Pick<State, 'log' | 'revision'>): number {
  let last = revision;
  for (const entry of log.toReversed()) if (entry.revision === last && entry.reverts) last = entry.reverts - 1;
  return last;
}

export function refuseStale({ revision }: ChangeRecord): never {
  throw new TournamentError(
    'conflict',
    `Only the latest change can be undone, and change ${revision} is not the latest.`,
  );
}

/** Refuses to undo an undo, an erasure, or any change except the latest that has not been undone. */
export function checkMayRevert(
  state: Pick<State, 'log' | 'revision'>,
  change: ChangeRecord,
  edits: readonly unknown[],
): void {
  if (change.reverts !== undefined) throw new TournamentError('not-allowed', 'An undo cannot be undone.');
  if (edits.some((edit) => asRecord(edit, 'An edit').type === 'erasure')) {
    throw new TournamentError('not-allowed', 'An erasure cannot be undone.');
  }
  if (change.revision !== lastActiveRevision(state)) refuseStale(change);
}

/**
 * The value that an edit sets. For a round, only whether it exists is compared, since `upgradeRounds` may alter the
 * rest.
 */
function valueOf(edit: unknown): unknown {
  const { type, value } = asRecord(edit, 'An edit');
  return type === 'round' ? value !== undefined : value;
}

/** Proposes to undo a change. It first tries the undo on a fork, to check that the patch fits the current state. */
export function revert(state: State, patch: object): Proposal {
  const given = patch as Given;
  const change = readChange(given);
  const { revision, round, players } = change;
  const made = editsIn(state, given, 'edits');
  checkMayRevert(state, change, made);
  const draft = fork(state);
  const { edits, undo: redo } = applyChecked(draft, editsIn(state, given, 'undo'));
  if (!same(redo.map(valueOf), made.map(valueOf))) refuseStale(change);
  if (!change.command) {
    const earlier = draft.log.filter((it) => it.revision !== revision);
    edits.push(...originsFromLog(draft, earlier));
  }
  return { edits, round, players, before: change, reverts: revision };
}
