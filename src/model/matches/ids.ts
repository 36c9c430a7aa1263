// Match ids. `R2M3` is board 3 of round 2. If that board is later given to another pair, its id gains a letter:
// `R2M3a`. A round robin names a match by its round and two pairing numbers, as in `R2-6-4`, because the boards of
// later rounds are not settled. There a number gains a letter when it passes to another player.
//
// The former holders of boards and numbers are kept outside the edits. An undo must not erase them, or the next pair
// would get an id that has already been used.
import { put } from '../facts/index.js';
import { bracketRules, rulesOf, type BracketRules } from '../formats.js';
import { idsOf, knownPlayers, own, scratch, type Slot, type State } from '../state/index.js';
import type { BoardContent, BoardEdit, Edit, FormerHolders, Game, PatchRecord } from '../types/index.js';
import { asInteger, asList, asRecord, asTexts, same } from '../values/index.js';

/** The letters i, l and o are left out, because they look like digits. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz';

function lettersFor(count: number): string {
  if (count === 0) return '';
  return lettersFor(Math.floor((count - 1) / LETTERS.length)) + LETTERS.charAt((count - 1) % LETTERS.length);
}

export const boardName = ({ round, board }: Pick<Slot, 'round' | 'board'>): string => `R${round}M${board}`;

/**
 * The name of a board or number, with the letters for these holders. Players who return to it get their old id back.
 */
function heldBy({ former, redraws }: State, name: string, holders: Slot['players'] | [string]): string {
  const earlier = former.get(name) ?? [];
  const index = earlier.findIndex((it) => same(it, holders));
  return name + lettersFor(redraws + (index < 0 ? earlier.length : index));
}

/** The ids and keys of the slots in one state. */
export interface SlotNames {
  /** The id of the match that is now in a slot. */
  id(slot: Pick<Slot, 'round' | 'board' | 'players'>): string;
  /** The slot's key, which does not depend on who is in it or on their order. */
  key(slot: Slot): string;
}

/** Give `many` where most slots will be named, so that the pairing numbers are indexed first. */
export function slotNames(state: State, many = false): SlotNames {
  if (!rulesOf(state).tableIsFixed) {
    return { id: (slot) => heldBy(state, boardName(slot), slot.players), key: boardName };
  }
  const index = many ? new Map(state.numbers.map((id, place) => [id, place])) : undefined;
  const numberOf = (id = ''): number => (index?.get(id) ?? state.numbers.indexOf(id)) + 1;
  const seat = (id = ''): string => heldBy(state, String(numberOf(id)), [id]);
  return {
    id: ({ round, players }) => [`R${round}`, ...players.map(seat)].join('-'),
    key: ({ round, players }) => [`R${round}`, ...players.map(numberOf).sort((a, b) => a - b)].join('-'),
  };
}

/** Reads the round, and the board or first pairing number, from a match id. Case does not matter. */
export function readMatchId(text: string): { round: number; number: number } | undefined {
  const [, round, number] = /^r(\d{1,3})(?:m|-(?=\w+-\d))(\d{1,5})[a-z]*(?:-\d{1,5}[a-z]*)?$/i.exec(text) ?? [];
  return round === undefined ? undefined : { round: Number(round), number: Number(number) };
}

/** The most ids that any board or pairing number has had. */
export const spentIds = ({ former, redraws }: State): number =>
  redraws + 1 + [...former.values()].reduce((most, { length }) => Math.max(most, length), 0);

/** The state fields that make every match skip its first `count` ids. */
export const afterSpentIds = (count: number): Pick<State, 'redraws' | 'former'> => ({
  redraws: count,
  former: new Map(),
});

function retire(state: State, name: string, holders: string[]): void {
  const earlier = state.former.get(name) ?? [];
  if (!earlier.some((it) => same(it, holders))) own(state, state, 'former').set(name, [...earlier, holders]);
}

function stateBefore(state: State, undo: readonly Edit[]): State {
  const before = scratch(state);
  for (const edit of undo) put(before, edit);
  return before;
}

/** Whether an undo edit restores other players to a board, or the same two with other colours. */
function isReplaced(state: State, edit: Edit): edit is BoardEdit & { value: BoardContent } {
  if (edit.type !== 'board' || !edit.value) return false;
  const now = state.rounds[edit.round - 1]?.boards[edit.board - 1];
  return now?.white !== edit.value.white || now.black !== edit.value.black;
}

function retireBoards(state: State, undo: readonly Edit[]): void {
  if (!undo.some((edit) => isReplaced(state, edit))) return;
  // A change may set a board more than once. The last edit of its undo has what the board held before.
  const earlier = new Map(undo.flatMap((edit) => (edit.type === 'board' ? [[boardName(edit), edit] as const] : [])));
  for (const [name, edit] of earlier) if (isReplaced(state, edit)) retire(state, name, idsOf(edit.value));
}

/** A newcomer who takes the last number moves nobody. */
const movesNumbers = (state: State, { edits, undo }: PatchRecord): boolean =>
  undo.some((edit) => edit.type === 'player' && edit.number !== undefined) ||
  edits.some((edit) => edit.type === 'player' && (edit.number ?? Infinity) < state.numbers.length);

function retireNumbers(state: State, patch: PatchRecord): void {
  if (!movesNumbers(state, patch)) return;
  stateBefore(state, patch.undo).numbers.forEach((id, place) => {
    if (state.numbers[place] !== id) retire(state, String(place + 1), [id]);
  });
}

const countRemovals = (edits: readonly Edit[]): number =>
  edits.filter((edit) => edit.type === 'player' && !edit.value).length;

/** A new, played result only fills in unknown sides, so most changes to a bracket need no further check. */
function mayChangeKnownSides(state: State, patch: PatchRecord): boolean {
  const { edits, undo, reverts } = patch;
  const gameOf = (edit: Edit): Game | undefined => (edit.type === 'board' ? edit.value?.game : undefined);
  // A forfeit or a double loss in a first leg takes away the second.
  const mayEndTie = (game: Game | undefined): boolean => (game?.kind ?? game?.blackResult) !== undefined;
  return (
    reverts !== undefined ||
    undo.some((edit) => gameOf(edit) ?? isReplaced(state, edit)) ||
    edits.some((edit) => mayEndTie(gameOf(edit))) ||
    movesNumbers(state, patch)
  );
}

function retireBracketSlots(state: State, patch: PatchRecord, bracket: BracketRules): void {
  if (countRemovals(patch.edits) !== countRemovals(patch.undo)) {
    // A field of another size has another bracket, in which every match is new.
    Object.assign(state, afterSpentIds(spentIds(state)));
    return;
  }
  if (!mayChangeKnownSides(state, patch)) return;
  for (const [slot, after] of bracket.touchedSlots(stateBefore(state, patch.undo), state, patch.edits)) {
    const name = boardName(slot);
    if (slot.players.includes(undefined) || same(slot.players, after?.players)) continue;
    retire(state, name, knownPlayers(slot));
    if (after && !after.players.includes(undefined)) continue;
    // While the match waits for a side it has a new id, which it keeps whoever arrives. Its old ids must not come back.
    const spent = (state.former.get(name) ?? []).map(() => []);
    own(state, state, 'former').set(name, spent);
  }
}

/** Records who lost a board or a pairing number in a change, after its edits have been applied. */
export function retireIds(state: State, patch: PatchRecord): void {
  const bracket = bracketRules(state);
  if (bracket) retireBracketSlots(state, patch, bracket);
  else if (rulesOf(state).tableIsFixed) retireNumbers(state, patch);
  else retireBoards(state, patch.undo);
}

export function saveFormerHolders({ former, redraws }: State): FormerHolders | undefined {
  return former.size + redraws === 0 ? undefined : { redraws, holders: Object.fromEntries(former) };
}

export function loadFormerHolders(state: State, saved: unknown): void {
  const { redraws, holders } = asRecord(saved, 'former');
  state.redraws = asInteger(redraws, 'redraws', 0, Number.MAX_SAFE_INTEGER);
  state.former = new Map(
    Object.entries(asRecord(holders, 'holders')).map(([name, list]) => [
      name,
      asList(list, 'Each of holders').map((ids) => asTexts(ids, 'The holders')),
    ]),
  );
}
