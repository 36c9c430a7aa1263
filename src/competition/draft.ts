// Every change to a competition's state is made on a draft, which is then kept whole or dropped.
import {
  afterSpentIds,
  asChoice,
  asInteger,
  asList,
  asRecord,
  asText,
  checkDetails,
  compact,
  erased,
  fork,
  inside,
  optional,
  perform,
  put,
  quote,
  readEdit,
  replayPatch,
  spentIds,
  TournamentError,
  writeSnapshot,
  type Command,
  type ErasureEdit,
  type Given,
  type State,
  type TournamentSnapshot,
} from '../core/index.js';
import { checkStages, readPlan } from './plans.js';
import {
  asId,
  checkIdIsFree,
  checkSectionCount,
  sectionId,
  sectionOf,
  linkedState,
  type CompetitionState,
  type SectionState,
} from './state.js';
import type { CompetitionEdit, OutlineEdit, SavedSection, StagePlan } from './types.js';

export const savedSection = ({ state, limits, stage }: SectionState): Omit<SavedSection, 'id'> =>
  compact({ limits, stage, tournament: writeSnapshot(state) });

/** A section of a snapshot or of a patch. */
export function openSection({ open }: CompetitionState, id: string, given: Given): SectionState {
  try {
    const snapshot = asRecord(given.tournament, 'tournament', 'invalid-snapshot') as unknown as TournamentSnapshot;
    return {
      state: inside.stateOf(open(snapshot, id)),
      limits: optional(given.limits, (it) => asText(it, 'limits')),
      stage: optional(given.stage, (it) => asText(it, 'stage')),
    };
  } catch (error) {
    throw error instanceof TournamentError ? error.within(() => `Section ${quote(id)}: `) : error;
  }
}

export class Draft {
  /** The edits made so far. */
  readonly edits: CompetitionEdit[] = [];
  #state: CompetitionState;
  /** The states of the sections that this draft has forked. */
  readonly #own = new Map<string, State>();

  constructor(state: CompetitionState) {
    this.#state = state;
  }

  /** The competition with the edits so far. */
  get state(): CompetitionState {
    return this.#state;
  }

  /** Runs a tournament's command in a section, and returns its result. */
  run(section: string, command: Command): unknown {
    const { result, patch } = perform(this.#writable(section), command);
    if (patch) this.edits.push({ type: 'change', section, patch });
    return result;
  }

  /** Adds a section, by default as the last. Its matches get no id that an earlier section of that name has had. */
  add(section: string, given: SectionState, index = this.#state.sections.size): void {
    const { sections, stages } = this.#state;
    const spent = this.#state.spentIds.get(section);
    const value = spent ? { ...given, state: { ...fork(given.state), ...afterSpentIds(spent) } } : given;
    checkSectionCount(sections.size + 1);
    checkIdIsFree(section, [...sections.keys(), ...stages.flatMap(({ id }) => (id === value.stage ? [] : id))]);
    this.#update({ sections: new Map([...sections].toSpliced(index, 0, [section, value])) });
    this.#note({ type: 'section', section, index, value: savedSection(value) }, { type: 'section', section });
  }

  remove(section: string): void {
    const value = savedSection(sectionOf(this.#state, section));
    const sections = [...this.#state.sections];
    const index = sections.findIndex(([id]) => id === section);
    this.#own.delete(section);
    this.#update({
      spentIds: new Map(this.#state.spentIds).set(section, spentIds(sectionOf(this.#state, section).state)),
    });
    this.#update({ sections: new Map(sections.toSpliced(index, 1)) });
    this.#note({ type: 'section', section }, { type: 'section', section, index, value });
  }

  setLimits(section: string, limits: string | undefined): void {
    const before = sectionOf(this.#state, section);
    this.#setSection(section, { ...before, limits });
    this.#note({ type: 'limits', section, limits }, { type: 'limits', section, limits: before.limits });
  }

  setStages(stages: readonly StagePlan[]): void {
    this.#note({ type: 'stages', stages }, { type: 'stages', stages: this.#state.stages });
    this.#update({ stages });
  }

  setDetails(given: unknown): void {
    const details = checkDetails(given);
    this.#note({ type: 'details', details }, { type: 'details', details: this.#state.details });
    this.#update({ details });
  }

  /** Takes a person's data out of the log, and out of the sections that merely mention them. */
  erase(edit: ErasureEdit): void {
    for (const section of this.#state.sections.keys()) {
      const state = this.#writable(section);
      const listed = state.erased;
      put(state, edit);
      state.erased = listed;
    }
    const { details, log } = this.#state;
    this.#update(erased({ details, log }, edit));
    this.edits.push(edit);
  }

  /** Makes an edit from outside, once it is checked against the state that it is about to change. */
  make(value: unknown): void {
    const given = asRecord(value, 'An edit');
    const type = asChoice(given.type, 'The type of an edit', [
      'change',
      'erasure',
      'section',
      'limits',
      'stages',
      'details',
    ]);
    if (type === 'change') {
      const section = sectionId(this.#state, given.section);
      this.edits.push({ type, section, patch: replayPatch(this.#writable(section), given.patch) });
    } else if (type === 'erasure') {
      this.erase(readEdit(([...this.#state.sections.values()][0] as SectionState).state, given) as ErasureEdit);
    } else if (type === 'limits') {
      const limits = optional(given.limits, (it) => asText(it, 'limits'));
      this.setLimits(sectionId(this.#state, given.section), limits);
    } else if (type === 'stages') {
      this.setStages(asList(given.stages, 'stages').map(readPlan));
    } else if (type === 'details') {
      this.setDetails(given.details);
    } else if (given.value === undefined) {
      this.remove(sectionId(this.#state, given.section));
    } else {
      const id = asId(given.section, "A section's id");
      const index = asInteger(given.index, 'index', 0, this.#state.sections.size);
      this.add(id, openSection(this.#state, id, asRecord(given.value, 'A section')), index);
    }
  }

  /**
   * Returns the final state. Its sections drop their link to the draft, which would keep every earlier state in memory.
   */
  finish(): CompetitionState {
    if (this.edits.some(({ type }) => type === 'section' || type === 'stages')) checkStages(this.#state);
    for (const state of this.#own.values()) state.surroundings = undefined;
    return this.#state;
  }

  #writable(section: string): State {
    const known = this.#own.get(section);
    if (known) return known;
    const state = linkedState(() => this.#state, section);
    this.#own.set(section, state);
    this.#setSection(section, { ...sectionOf(this.#state, section), state });
    return state;
  }

  #setSection(section: string, value: SectionState): void {
    this.#update({ sections: new Map(this.#state.sections).set(section, value) });
  }

  #update(parts: Partial<CompetitionState>): void {
    this.#state = { ...this.#state, ...parts };
  }

  #note(edit: OutlineEdit, undo: OutlineEdit): void {
    this.edits.push({ ...edit, undo });
  }
}
