// The few places where a store must tell a tournament from a competition. Everything else treats them alike.
import { Competition, stateOfCompetition } from '../competition/competition.js';
import { isCompetition, isCompetitionSnapshot, type AnyEvent } from '../competition/event.js';
import type { CompetitionPatch, CompetitionSnapshot, SectionChangeRecord } from '../competition/index.js';
import type { SectionState } from '../competition/state.js';
import {
  compact,
  inside,
  lengthOf,
  SNAPSHOT_VERSION,
  type ChangeRecord,
  type ErasureEdit,
  type Patch,
  type State,
  type Tournament,
  type TournamentSnapshot,
} from '../core/index.js';
import type { StoredChange, TournamentSummary } from './types.js';

export type AnySnapshot = TournamentSnapshot | CompetitionSnapshot;
export type AnyPatch = Patch | CompetitionPatch;
export type AnyChange = StoredChange<AnyEvent>;

/**
 * Opens a snapshot with the functions that it names but cannot contain, such as its pairing system. A lone tournament
 * has no `section`.
 */
export type Opener = (snapshot: TournamentSnapshot, section?: string) => Tournament;

export const openEvent = (snapshot: AnySnapshot, open: Opener): AnyEvent =>
  isCompetitionSnapshot(snapshot) ? Competition.fromJSON(snapshot, open) : open(snapshot);

/** Each kind of event refuses the patches of the other. */
export function applyTo(event: AnyEvent, patches: readonly AnyPatch[]): void {
  event.apply(patches as readonly (Patch & CompetitionPatch)[]);
}

export const editsIn = (patches: readonly AnyPatch[]): AnyPatch['edits'][number][] =>
  patches.flatMap<AnyPatch['edits'][number]>(({ edits }) => edits);

export const erasuresIn = (patches: readonly AnyPatch[]): ErasureEdit[] =>
  editsIn(patches).filter((edit) => edit.type === 'erasure');

const isOfTournament = (patch: AnyPatch): patch is Patch => 'undo' in patch;

/** Groups the changes in `patches` by section id. A lone tournament's id is empty. */
export function changesBySection(patches: readonly AnyPatch[]): Map<string, Patch[]> {
  const found = new Map<string, Patch[]>();
  const add = (section: string, patch: Patch): void => {
    if (found.get(section)?.push(patch) === undefined) found.set(section, [patch]);
  };
  for (const patch of patches) {
    if (isOfTournament(patch)) add('', patch);
    else for (const edit of patch.edits) if (edit.type === 'change') add(edit.section, edit.patch);
  }
  return found;
}

/** The edits that undo a change. They hold the values that it replaced. */
export const undoOf = (patch: AnyPatch): unknown =>
  isOfTournament(patch)
    ? patch.undo
    : patch.edits.map((edit) => (edit.type === 'change' ? edit.patch.undo : 'undo' in edit && edit.undo));

/** The state of each section, by id. The event must have been opened by this build of wallchart. */
export const statesOf = (event: AnyEvent): ReadonlyMap<string, SectionState> =>
  isCompetition(event) ? stateOfCompetition(event).sections : new Map([['', { state: inside.stateOf(event) }]]);

/** Summarises an event. The cost does not grow with the number of games. */
export function summaryOf(id: string, event: AnyEvent): TournamentSummary {
  const sections = statesOf(event);
  const states = Array.from(sections.values(), ({ state }) => state);
  const [system, ...otherSystems] = new Set(states.map((state) => state.system.traits?.id));
  const entered = [...sections.values()].filter(({ stage }) => stage === undefined);
  const isOpen = (state: State): boolean => lengthOf(state) === Infinity;
  return compact({
    id,
    // A tournament that has become a competition may still hold the name in its only section.
    name: event.details.name ?? (entered.length === 1 ? entered[0]?.state.settings.details.name : undefined),
    system: otherSystems.length === 0 ? system : undefined,
    kind: isCompetition(event) ? 'competition' : undefined,
    sections: isCompetition(event) ? [...sections.keys()] : undefined,
    players: event.playerCount,
    // JSON and SQL have no Infinity.
    rounds: Math.max(...states.map((state) => (isOpen(state) ? state.rounds.length : lengthOf(state)))),
    openLength: states.some(isOpen) || undefined,
    currentRound: Math.max(...states.map((state) => state.rounds.length)),
    isComplete: event.isComplete,
    revision: event.revision,
  });
}

/** Converts each part of an event's history into the data to store in its place. */
export interface Rewrite {
  snapshot(snapshot: AnySnapshot): AnySnapshot;
  change<Change extends AnyPatch>(change: Change): Change;
}

/**
 * Rewrites a lone tournament's history as if it had always been the only section of a competition. The revisions stay
 * the same, so old ones can still be loaded and old changes undone.
 */
export function asSection(section: string, open: Opener): Rewrite {
  const inSection = ({ command, ...rest }: ChangeRecord): SectionChangeRecord =>
    compact({ ...rest, command: command && { ...command, section }, section });
  return {
    snapshot(snapshot) {
      // Opening it upgrades a snapshot of an earlier version.
      const tournament = open(snapshot as TournamentSnapshot).toJSON();
      const { revision = 0, log } = tournament;
      return compact({
        version: SNAPSHOT_VERSION,
        revision,
        sections: [{ id: section, tournament }],
        log: log?.map(inSection),
      });
    },
    change<Change extends AnyPatch>(change: Change) {
      const { time, actor, update, idempotencyKey, ...patch } = change as Patch & Partial<StoredChange>;
      const edits = [{ type: 'change', section, patch }, ...erasuresIn([patch])];
      return compact({
        ...inSection(patch),
        edits,
        undo: undefined,
        time,
        actor,
        update,
        idempotencyKey,
      }) as unknown as Change;
    },
  };
}
