// Records a change to a competition, replays one from another copy, or undoes one. Its edits are made on a draft.
import {
  asList,
  asMark,
  asRecord,
  asText,
  checkIsNext,
  checkMayRevert,
  compact,
  deepFreeze,
  optional,
  readChange,
  refuseStale,
  same,
  TournamentError,
  type CommandRecord,
  type Given,
  type Patch,
  type Reasoned,
} from '../core/index.js';
import { Draft } from './draft.js';
import { sectionId, type CompetitionState } from './state.js';
import type { CompetitionPatchRecord, SectionChangeRecord, UndoableEdit } from './types.js';

/** What a command reports besides its edits: the details for the log, and the value that its caller gets. */
export interface Outcome extends Partial<Omit<CompetitionPatchRecord, 'revision' | 'action' | 'reason' | 'edits'>> {
  result?: unknown;
}

/** A change, and the state that it led to. */
export interface Made {
  readonly state: CompetitionState;
  readonly patch: CompetitionPatchRecord;
}

/** Checks a change, and returns a frozen copy of it for the log. */
export function readSectionChange(given: object): SectionChangeRecord {
  const section = optional((given as Given).section, (it) => asText(it, 'section'));
  return deepFreeze(compact({ ...readChange(given), section }));
}

/** As in a tournament, routine changes are not logged, and the log keeps no edits. */
function recordChange(draft: Draft, patch: CompetitionPatchRecord): Made {
  const state = draft.finish();
  const { revision, routine, reason, reverts, command, before } = patch;
  if (routine && reason === undefined) return { state: { ...state, revision }, patch };
  const entry = readSectionChange(
    command && 'patch' in command ? { ...patch, command: { ...command, patch: before } } : patch,
  );
  const log = [...state.log.filter((it) => it.revision !== reverts), entry];
  return { state: { ...state, revision, log }, patch };
}

/** Turns the edits that a command made on a draft into a change. */
export function commit(draft: Draft, outcome: Outcome): Made {
  const { section, round = 0, players = [], before, after, renumbered, reverts, routine } = outcome;
  const command = outcome.command as CommandRecord & Reasoned;
  const revision = draft.state.revision + 1;
  const { type: action, reason } = command;
  const logged = { section, round, players, before, after, reason, renumbered, reverts, routine };
  return recordChange(draft, { revision, action, command, ...logged, edits: draft.edits });
}

/** Makes a change that another copy of the competition made. */
export function replay(state: CompetitionState, given: Given): Made {
  const change = readSectionChange(given);
  checkIsNext(state, change);
  const draft = new Draft(state);
  for (const edit of asList(given.edits, 'The edits')) draft.make(edit);
  return recordChange(draft, { ...change, routine: asMark(given.routine, 'routine'), edits: draft.edits });
}

/**
 * The value that an edit sets. For a section, only whether it exists is compared, since an undo advances its revision.
 */
const valueOf = (edit: Given): unknown =>
  edit.type === 'section' ? edit.value !== undefined : { ...edit, undo: undefined };

/** Undoes a change, starting from its last edit. Each section checks that the change was its own latest. */
export function revert(draft: Draft, patch: object, reason: string | undefined): Outcome {
  // A section's own patch may be one half of a move.
  if ('undo' in patch) {
    throw new TournamentError('not-allowed', 'A competition has one undo for all its sections.', {
      advice: 'Pass the patch from a listener on the competition, not from a listener on the section.',
    });
  }
  const change = readSectionChange(patch);
  const { revision, round, players } = change;
  const edits = asList((patch as Given).edits, 'The edits').map((edit) => asRecord(edit, 'An edit'));
  checkMayRevert(draft.state, change, edits);
  if (edits.length === 0) refuseStale(change);
  for (const edit of edits.reverse()) {
    if (edit.type === 'change') {
      draft.run(sectionId(draft.state, edit.section), { type: 'revert', patch: edit.patch as Patch, reason });
      continue;
    }
    draft.make(edit.undo);
    const { undo } = draft.edits.at(-1) as UndoableEdit;
    if (!same(valueOf(undo as unknown as Given), valueOf(edit))) refuseStale(change);
  }
  // The details of a routine change are only in the section's own patch.
  const { before, after } = change.section === undefined ? change : readChange(asRecord(edits[0]?.patch, 'A patch'));
  return { round, players, before: compact({ ...change, before, after }), reverts: revision };
}
