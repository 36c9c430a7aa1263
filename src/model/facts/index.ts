// Each kind of fact is declared once, as a `Fact`. The compiler asks for one as soon as `Edit` gains a member.
import { fork, refusePlayer, type State } from '../state/index.js';
import type { Edit } from '../types/index.js';
import { asChoice, asRecord } from '../values/index.js';
import { booking } from './bookings.js';
import { adjustment, bans, request, virtualPoints } from './decisions.js';
import type { Fact } from './fact.js';
import { erasure, player, status } from './players.js';
import { board, bye, origin, round } from './rounds.js';
import { setting } from './settings.js';

export * from './bookings.js';
export * from './decisions.js';
export * from './fact.js';
export * from './players.js';
export * from './rounds.js';
export * from './settings.js';

const BY_TYPE: { [Type in Edit['type']]: Fact<Extract<Edit, { type: Type }>> } = {
  setting,
  player,
  status,
  round,
  origin,
  board,
  bye,
  request,
  bans,
  adjustment,
  virtualPoints,
  booking,
  erasure,
};

export const FACTS: Readonly<Record<Edit['type'], Fact<Edit>>> = BY_TYPE;

const TYPES = Object.keys(FACTS) as Edit['type'][];

/** Applies a checked edit, and returns the edit that undoes it. */
export const put = (state: State, edit: Edit): Edit => FACTS[edit.type].put(state, edit);

/** The edits that transfer every fact about a player to their replacement, `heir`, or else remove those facts. */
export const handOver = (state: State, id: string, heir?: string): Edit[] =>
  TYPES.flatMap((type) => FACTS[type].handOver?.(state, id, heir) ?? []);

/** Checks an edit from outside against the state that it is about to change. */
export function readEdit(state: State, value: unknown): Edit {
  const given = asRecord(value, 'An edit');
  const edit = FACTS[asChoice(given.type, 'The type of an edit', TYPES)].read(state, given);
  if (edit.type === 'player' && !edit.value && handOver(state, edit.player).length > 0) {
    refusePlayer(edit.player, 'cannot be removed while other facts name them.');
  }
  return edit;
}

/** Collects the edits of an operation whose later edits depend on its earlier ones. `write` applies them to a fork. */
export function drafted(state: State, write: (draft: State, make: (edits: readonly Edit[]) => void) => void): Edit[] {
  const draft = fork(state);
  const made: Edit[] = [];
  write(draft, (edits) => {
    for (const edit of edits) {
      put(draft, edit);
      made.push(edit);
    }
  });
  return made;
}
