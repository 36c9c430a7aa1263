import type { Finding } from '../audit/index.js';
import {
  asChoice,
  asFunction,
  asList,
  asOptions,
  asRecord,
  checkMayChange,
  compact,
  copy,
  deepFreeze,
  inside,
  isComplete,
  Listeners,
  type EventDetails,
  type Patch,
  type Reasoned,
  type Tournament,
} from '../core/index.js';
import { finalStandings, type FinalStanding } from '../stages/index.js';
import { commit, replay } from './changes.js';
import {
  asCompetitionAction,
  performOn,
  type CompetitionAction,
  type CompetitionChange,
  type CompetitionCommand,
  type CompetitionPatch,
  type CompetitionResult,
} from './commands.js';
import { Draft } from './draft.js';
import { findingsIn } from './findings.js';
import { sectionOfPlayers } from './locate.js';
import { newCompetition, openerFor, readCompetition, writeCompetition } from './snapshot.js';
import { stateOfStage, tableOf } from './stages.js';
import { refuseAmbiguous, sectionId, sectionsOfStage, linkedState, type CompetitionState } from './state.js';
import type { CompetitionOptions, CompetitionSnapshot, Section, SectionOpener, StageStatus } from './types.js';

/** The option by which the constructor receives a ready-made state. */
const READY_STATE = Symbol('opened');

/** Lets the stores summarise a competition after each change without building a tournament for every section. */
export let stateOfCompetition: (competition: Competition) => CompetitionState;

/**
 * Several tournaments as one event, with one revision, one history and one undo: the sections that people enter, and the
 * later stages that they qualify for. It adds no rule of pairing.
 *
 * Every change is a {@link CompetitionCommand} that goes through `run`. One that is refused changes no section.
 */
export class Competition {
  #state: CompetitionState;
  #isRunning = false;
  readonly #listeners = new Listeners<CompetitionPatch>();
  /** The tournaments that `section` has handed out, which follow every change. */
  readonly #views = new Map<string, Tournament>();
  /** The queued notifications of listeners, in order. */
  readonly #notifications: (() => void)[] = [];

  static {
    stateOfCompetition = (competition) => competition.#state;
  }

  /** Makes one event of copies of these tournaments. */
  constructor(options: CompetitionOptions) {
    this.#state =
      (options as { [READY_STATE]?: CompetitionState } | undefined)?.[READY_STATE] ?? newCompetition(options);
    Object.defineProperty(this, 'subscribe', { value: this.subscribe.bind(this), writable: true, configurable: true });
  }

  /** Opens a snapshot, after checking it in full. `open` is needed only for a pairing system or an acceleration of your own. */
  static fromJSON(snapshot: CompetitionSnapshot, open: SectionOpener = openerFor([])): Competition {
    return Competition.#of(readCompetition(snapshot, asFunction(open, 'open')));
  }

  static #of(state: CompetitionState): Competition {
    return new Competition({ [READY_STATE]: state } as never);
  }

  /** Returns an independent copy without the listeners. Cloning takes the same time for an event of any size. */
  clone(): Competition {
    return Competition.#of(this.#state);
  }

  /** The whole competition as plain JSON. */
  toJSON(): CompetitionSnapshot {
    return writeCompetition(this.#state);
  }

  /** The name, place and dates of the whole competition. */
  get details(): EventDetails {
    return this.#state.details;
  }

  /** Every section in order, with those of the stages that have started. */
  get sections(): readonly Section[] {
    return Array.from(this.#state.sections, ([id, { limits, stage }]) =>
      compact({ id, tournament: this.section(id), limits, stage }),
    );
  }

  /** The later stages, each with its progress. */
  get stages(): readonly StageStatus[] {
    const state = this.#state;
    const statuses = state.stages.map((plan) => ({
      ...copy(plan),
      state: stateOfStage(state, plan),
      sections: sectionsOfStage(state, plan.id),
    }));
    return deepFreeze(statuses);
  }

  /** The number of players entered. A player who was moved counts once, and later stages are not counted. */
  get playerCount(): number {
    let count = 0;
    for (const { state, stage } of this.#state.sections.values()) {
      if (stage !== undefined) continue;
      count += state.players.size;
      for (const { movedTo } of state.statuses.values()) if (movedTo !== undefined) count--;
    }
    return count;
  }

  /** Whether every section is complete, and no stage is still to be played. */
  get isComplete(): boolean {
    const areComplete = [...this.#state.sections.values()].every(({ state }) => isComplete(state));
    return areComplete && this.stages.every(({ state }) => state === 'complete' || state === 'not-needed');
  }

  /** Corrections and other interventions in every section, oldest first. */
  get log(): readonly CompetitionChange[] {
    return Object.freeze([...this.#state.log]) as CompetitionChange[];
  }

  /** The number of changes to the competition and all its sections. It is saved in the snapshot. */
  get revision(): number {
    return this.#state.revision;
  }

  /**
   * A section's tournament. It stays up to date with the competition, and a change to it is a change to the
   * competition.
   */
  section(id: string): Tournament {
    const section = sectionId(this.#state, id);
    const tournament =
      this.#views.get(section) ??
      inside.of(
        linkedState(() => this.#state, section),
        (command) => this.run({ ...asRecord(command, 'A command'), section } as CompetitionCommand),
      );
    this.#views.set(section, tournament);
    return tournament;
  }

  /** The id of the section that a player is in. If there are several, it is the one in which they are still playing. */
  sectionOf(player: string): string {
    return sectionOfPlayers(this.#state, [player]);
  }

  /**
   * The tournaments that are ranked in one table with a section, stage by stage, in the form that `finalStandings` and
   * the reports take. The first stage is the section, with any other groups that have sent players to the same later
   * stage. With `'declared'` it also includes groups that will send players there, since they already share the prizes.
   */
  stagesOf(section: string, counts: 'started' | 'declared' = 'started'): Tournament[][] {
    asChoice(counts, 'The stages that count', ['started', 'declared']);
    return tableOf(this.#state, sectionId(this.#state, section), counts).map((ids) =>
      ids.map((id) => this.section(id)),
    );
  }

  /**
   * A section's standings, merged with those of the stages that follow it. Leave `section` out if there is only one
   * table.
   */
  standings(section?: string): FinalStanding[] {
    const all = [...this.#state.sections.keys()];
    const stages = this.stagesOf(section ?? (all[0] as string));
    if (section === undefined && stages.flat().length < all.length)
      refuseAmbiguous('Each section has its own standings.', all);
    const [only, other] = stages.flat();
    return only && !other ? only.standings() : finalStandings(stages);
  }

  /**
   * The findings about players outside a section's limits, and about stages whose qualifiers have changed. `audit` adds
   * each section's own.
   */
  findings(): Finding[] {
    return findingsIn(this.#state);
  }

  /** Runs a command as one change, and returns its result. An unknown field is refused. */
  run<Type extends CompetitionAction>(command: CompetitionCommand & { type: Type }): CompetitionResult<Type> {
    checkMayChange(this, this.#isRunning);
    const draft = new Draft(this.#state);
    let outcome;
    this.#isRunning = true;
    try {
      outcome = performOn(draft, command);
    } finally {
      this.#isRunning = false;
    }
    if (draft.edits.length > 0) {
      const { state, patch } = commit(draft, outcome);
      this.#moveTo(state, [patch as CompetitionPatch]);
    }
    return outcome.result as CompetitionResult<Type>;
  }

  /**
   * Undoes the latest change that has not been undone. Pass the patch that a listener received for it. Call it again
   * with the previous patch to go further back.
   */
  revert(patch: CompetitionPatch, options?: Reasoned): void {
    this.run({ ...asOptions(options, 'revert', ['reason']), type: 'revert', patch });
  }

  /**
   * Applies the patches that the listeners of another copy of this competition received. If one fails, none is applied.
   */
  apply(patches: readonly CompetitionPatch[]): void {
    checkMayChange(this, this.#isRunning);
    let state = this.#state;
    const made = asList(patches, 'The patches').map((value) => {
      const given = asRecord(value, 'A patch');
      asCompetitionAction(given.action);
      const step = replay(state, given);
      ({ state } = step);
      return step.patch as CompetitionPatch;
    });
    this.#moveTo(state, made);
  }

  /** Calls `listener` once after each change to any section, as `Tournament.subscribe` does. */
  subscribe(listener: (change: CompetitionPatch) => unknown, onError?: (error: unknown) => void): () => void {
    return this.#listeners.add(listener, onError);
  }

  /**
   * Updates every section before any listener is called. If a listener makes a change, its notifications are queued.
   */
  #moveTo(state: CompetitionState, patches: readonly CompetitionPatch[]): void {
    const before = this.#state;
    this.#state = state;
    const isBusy = this.#notifications.length > 0;
    this.#notifications.push(() => {
      this.#listeners.notify(patches);
    });
    for (const [id, tournament] of this.#views) {
      const section = state.sections.get(id);
      if (!section || (section === before.sections.get(id) && state.details === before.details)) continue;
      const notify = inside.move(
        tournament,
        linkedState(() => this.#state, id),
      );
      this.#notifications.push(() => {
        notify(changesTo(id, patches));
      });
    }
    if (isBusy) return;
    for (const tell of this.#notifications) tell();
    this.#notifications.length = 0;
  }
}

const changesTo = (section: string, patches: readonly CompetitionPatch[]): Patch[] =>
  patches.flatMap(({ edits }) =>
    edits.flatMap((edit) => (edit.type === 'change' && edit.section === section ? edit.patch : [])),
  );
