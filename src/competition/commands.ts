// The table of a competition's own commands. This file also passes a tournament's commands on to a section.
import {
  ACTIONS,
  asFlag,
  asRecord,
  asText,
  asTexts,
  changed,
  CHANGES,
  checkEnteredDates,
  effectOf,
  fieldsOf,
  frozenRecord,
  maybe,
  MISSED_ROUNDS,
  readCommandBy,
  refuseUnknown,
  REMOVALS,
  same,
  type Action,
  type Command,
  type CommandFields,
  type CommandResults,
  type Effect,
  type Erased,
  type ErasureEdit,
  type Field,
  type Given,
  type Player,
  type Reasoned,
  type State,
} from '../core/index.js';
import { revert, type Outcome } from './changes.js';
import type { Draft } from './draft.js';
import { sectionFor } from './locate.js';
import { PLAN_FIELDS } from './plans.js';
import {
  addSection,
  mergeSections,
  movePlayer,
  removeSection,
  setLimits,
  setSystem,
  splitSection,
  type SectionCommands,
} from './sections.js';
import { addStage, removeStage, resetStage, startStage } from './stages.js';
import { asId, checkLimits, checkSamePeople, sectionId, type CompetitionState } from './state.js';
import type { CompetitionPatchRecord, SectionChangeEdit, SectionChangeRecord, StagePlan } from './types.js';

/** The commands that declare, start, reset or remove a later stage. */
export interface StageCommands {
  /** Declares a later stage. */
  addStage: StagePlan;
  /** Starts a stage whose sources are finished, by entering the players who have qualified. */
  startStage: Pick<StagePlan, 'id' | 'playOffs'>;
  /** Removes a started stage's sections, so that it can be started again. */
  resetStage: Pick<StagePlan, 'id'> & Pick<SectionCommands['removeSection'], 'discardResults'>;
  /** Removes a stage altogether, whether or not it has started. */
  removeStage: StageCommands['resetStage'];
}

/** The tournament commands that apply to the whole competition if they name no section. */
export interface WholeCommands extends Pick<CommandFields, 'updateDetails' | 'updatePlayer' | 'erasePlayer'> {
  /** Undoes the competition's latest change that has not been undone. */
  revert: {
    /** The patch that a listener received for that change. */
    patch: CompetitionPatchRecord;
  };
}

/** The fields of each of a competition's own commands, by its type. */
export interface CompetitionFields extends SectionCommands, StageCommands, WholeCommands {}

/** What `run` returns for each type of command. It returns `undefined` for the types that are not listed. */
export interface CompetitionResults extends CommandResults {
  /** The ids of the stage's sections. */
  startStage: string[];
}

/** The type of a command that a competition takes. */
export type CompetitionAction = Action | keyof CompetitionFields;

/** A request to change a competition: one of its own, or a tournament's for the section that it names or implies. */
export type CompetitionCommand =
  | (Command & {
      /** Default: the only section, or that of the players whom the command names. */
      section?: string;
    })
  | {
      [Type in keyof CompetitionFields]: {
        /** Which command it is. */
        type: Type;
      } & CompetitionFields[Type] &
        Reasoned;
    }[keyof CompetitionFields];

/** What `run` returns for a command of this type. */
export type CompetitionResult<Type extends CompetitionAction> = Type extends keyof CompetitionResults
  ? CompetitionResults[Type]
  : undefined;

/** One change to a competition, as its log keeps it. */
export type CompetitionChange = SectionChangeRecord<CompetitionCommand>;

/**
 * A change to a competition in full, as listeners receive it. It is plain JSON, which `apply` replays and `revert`
 * undoes.
 */
export type CompetitionPatch = CompetitionPatchRecord<CompetitionCommand>;

/** The kind of a command: one of a tournament's effects, a change of sections or stages, or a player's move. */
export type CompetitionEffect = Effect | 'sections' | 'stages' | 'move';

interface Row<Fields> {
  readonly effect: CompetitionEffect;
  readonly fields: { readonly [Name in Exclude<keyof Fields, 'reason'>]-?: Field<CompetitionState> };
  /** Makes the command's edits on a draft, which is dropped if anything is refused. */
  perform(draft: Draft, command: Fields & Reasoned): Outcome | undefined;
}

const SECTION: Field<CompetitionState> = (id, _, state) => sectionId(state, id);
const NEW_ID: Field<CompetitionState> = (id, name) => asId(id, name);
const TEXT = maybe<unknown>(asText);
const TEXTS = maybe<unknown>(asTexts);
const FLAG = maybe<unknown>(asFlag);
const RECORD: Field<unknown> = (value, name) => frozenRecord(asRecord(value, name), name);

const SYSTEM: Field<CompetitionState> = (value, name, ...rest) =>
  typeof value === 'object' ? RECORD(value, name, ...rest) : asText(value, name);

/** Adapts a function that reports nothing for the log. */
const withoutOutcome =
  <Fields>(perform: (draft: Draft, command: Fields) => void) =>
  (draft: Draft, command: Fields): undefined => {
    perform(draft, command);
  };

const sectionsWhere = ({ sections }: CompetitionState, holds: (state: State) => boolean): string[] =>
  [...sections].filter(([, { state }]) => holds(state)).map(([id]) => id);

function updateDetails(draft: Draft, command: WholeCommands['updateDetails']): Outcome {
  const before = draft.state.details;
  const after = changed(before, command);
  if (!same(before, after)) draft.setDetails(after);
  checkEnteredDates(draft.state.details, before);
  checkLimits(draft.state);
  return { before, after, routine: true };
}

/** A person's data is the same in every section that they are in. */
function updatePlayer(draft: Draft, command: WholeCommands['updatePlayer']): Outcome {
  const { player } = command;
  const sections = sectionsWhere(draft.state, ({ players }) => players.has(player));
  for (const section of sections.length > 0 ? sections : [sectionFor(draft.state, { player })]) {
    draft.run(section, { ...command, type: 'updatePlayer' });
  }
  return firstChangeIn(draft);
}

/**
 * Erases the person in each section that has or had them, and then applies those erasures to the rest of the
 * competition.
 */
function erasePlayer(draft: Draft, command: WholeCommands['erasePlayer']): Outcome {
  const id = command.team ?? command.player;
  const isOrHas = (player: Player): boolean => player.id === id || (player.roster ?? []).some((it) => it.id === id);
  const knows = ({ players, log }: State): boolean =>
    [...players.values()].some(isOrHas) || log.some((change) => change.players.includes(id));
  const known = sectionsWhere(draft.state, knows);
  const results = (known.length > 0 ? known : [...draft.state.sections.keys()].slice(0, 1)).map(
    (section) => draft.run(section, { ...command, type: 'erasePlayer' }) as Erased,
  );
  const edits = (draft.edits as SectionChangeEdit[]).flatMap(({ patch }) => patch.edits as ErasureEdit[]);
  // A player who re-entered may have another entry in a section that never had this one.
  for (const player of new Set(edits.flatMap((edit) => (edit.team === undefined ? edit.player : [])))) {
    const others = sectionsWhere(draft.state, ({ players }) => players.has(player)).filter((it) => !known.includes(it));
    for (const section of others) draft.run(section, { ...command, type: 'erasePlayer', player });
  }
  for (const edit of edits) draft.erase(edit);
  // Each section searches the whole competition, so the first result is complete.
  return { players: [id], result: results[0] };
}

const PLAN = Object.fromEntries(Object.entries(PLAN_FIELDS).map(([name, read]) => [name, maybe<unknown>(read)]));

const COMMANDS: { readonly [Type in keyof CompetitionFields]: Row<CompetitionFields[Type]> } = {
  addSection: {
    effect: 'sections',
    fields: { id: NEW_ID, tournament: RECORD, limits: TEXT },
    perform: withoutOutcome(addSection),
  },
  setLimits: { effect: 'sections', fields: { section: SECTION, limits: TEXT }, perform: withoutOutcome(setLimits) },
  setSystem: {
    effect: 'sections',
    fields: { section: SECTION, system: SYSTEM, discardSchedule: FLAG },
    perform: withoutOutcome(setSystem),
  },
  removeSection: {
    effect: 'sections',
    fields: { section: SECTION, discardResults: FLAG },
    perform: (draft, command) => ({ before: removeSection(draft, command) }),
  },
  mergeSections: {
    effect: 'sections',
    fields: { section: SECTION, to: SECTION, discardSchedule: FLAG },
    perform: (draft, command) => ({ players: mergeSections(draft, command) }),
  },
  splitSection: {
    effect: 'sections',
    fields: { section: SECTION, to: NEW_ID, players: TEXTS, limits: TEXT, discardSchedule: FLAG },
    perform: (draft, command) => ({ players: splitSection(draft, command) }),
  },
  movePlayer: {
    effect: 'move',
    fields: {
      player: asText,
      to: SECTION,
      section: maybe(SECTION),
      missedRounds: (value, ...rest) => (value === 'as-scored' ? value : MISSED_ROUNDS(value, ...rest)),
      discardSchedule: FLAG,
    },
    perform: (draft, command) => ({ players: [command.player], before: movePlayer(draft, command), after: command.to }),
  },
  addStage: { effect: 'stages', fields: PLAN as Row<StagePlan>['fields'], perform: withoutOutcome(addStage) },
  startStage: {
    effect: 'stages',
    fields: { id: asText, playOffs: TEXTS },
    perform: (draft, { id, playOffs }) => ({ result: startStage(draft, id, playOffs) }),
  },
  resetStage: {
    effect: 'stages',
    fields: { id: asText, discardResults: FLAG },
    perform: withoutOutcome((draft, { id, discardResults }) => {
      resetStage(draft, id, discardResults, 'resetStage');
    }),
  },
  removeStage: {
    effect: 'stages',
    fields: { id: asText, discardResults: FLAG },
    perform: withoutOutcome((draft, { id, discardResults }) => {
      removeStage(draft, id, discardResults);
    }),
  },
  updateDetails: { effect: 'details', fields: { changes: CHANGES, remove: REMOVALS }, perform: updateDetails },
  updatePlayer: {
    effect: 'entry',
    fields: { player: asText, changes: CHANGES, remove: REMOVALS },
    perform: updatePlayer,
  },
  erasePlayer: { effect: 'erasure', fields: { player: asText, fields: TEXTS, team: TEXT }, perform: erasePlayer },
  revert: {
    effect: 'reversal',
    fields: { patch: RECORD },
    perform: (draft, { patch, reason }) => revert(draft, patch, reason),
  },
};

const isOwn = (type: string): type is keyof CompetitionFields => Object.hasOwn(COMMANDS, type);

const isOfTournament = (type: string): type is Action => (ACTIONS as string[]).includes(type);

export function asCompetitionAction(value: unknown): CompetitionAction {
  const type = asText(value, "A command's type");
  if (isOwn(type) || isOfTournament(type)) return type;
  return refuseUnknown('A competition', 'command', type, [...Object.keys(COMMANDS), ...ACTIONS]);
}

export const competitionEffectOf = (type: CompetitionAction): CompetitionEffect =>
  isOwn(type) ? COMMANDS[type].effect : effectOf(type);

/** The types of a competition's own commands. */
export const COMPETITION_ACTIONS = Object.keys(COMMANDS) as (keyof CompetitionFields)[];

/** The names of the fields that a command has in a competition. */
export const competitionFieldsOf = (type: CompetitionAction): string[] =>
  isOfTournament(type) ? [...fieldsOf(type), 'section'] : [...Object.keys(COMMANDS[type].fields), 'reason'];

/** What the log shows of the first change that a draft made in a section. */
function firstChangeIn({ edits }: Draft): Outcome {
  const { round, players, before, after, renumbered, routine, reason } =
    (edits[0] as SectionChangeEdit | undefined)?.patch ?? {};
  // A routine change is not logged, so its details need not be stored outside the section's own patch.
  return routine && reason === undefined
    ? { round, players, routine }
    : { round, players, before, after, renumbered, routine };
}

function performInSection(draft: Draft, { section: named, ...given }: Given): Outcome {
  const { state } = draft;
  const section = named === undefined ? sectionFor(state, given) : sectionId(state, named);
  const result = draft.run(section, given as unknown as Command);
  const patch = (draft.edits[0] as SectionChangeEdit | undefined)?.patch;
  if (!patch) return { result };
  const before = state.sections.get(section)?.state.players;
  const newcomers = patch.edits.flatMap((it) =>
    it.type === 'player' && it.value && !before?.has(it.player) ? it.value : [],
  );
  checkSamePeople(state, newcomers);
  if (effectOf(patch.action) === 'details') checkLimits(draft.state);
  const command = { ...(patch.command as Command), section };
  return { ...firstChangeIn(draft), command, section, result };
}

/** Makes the edits of a command on a draft. An erasure or an undo is for the whole competition, whatever section it names. */
export function performOn(draft: Draft, value: unknown): Outcome {
  const { section, ...rest } = asRecord(value, 'A command');
  const type = asCompetitionAction(rest.type);
  const isForWhole = section === undefined || type === 'erasePlayer' || type === 'revert';
  if (!isOwn(type) || (isOfTournament(type) && !isForWhole)) return performInSection(draft, { ...rest, section });
  if (section !== undefined && isForWhole) sectionId(draft.state, section);
  const row = COMMANDS[type] as unknown as Row<Given>;
  const command = readCommandBy(row, draft.state, isForWhole ? rest : { ...rest, section });
  return { ...row.perform(draft, command), command: command as unknown as CompetitionCommand };
}
