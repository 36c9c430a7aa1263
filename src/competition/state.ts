// The facts of a competition, and how to look them up. No value is changed in place, so copies share them.
import {
  asText,
  compact,
  fork,
  inside,
  personalDataIn,
  printable,
  quote,
  quoteAll,
  ratingForPrizes,
  refuse,
  refuseUnknown,
  TournamentError,
  use,
  type Problem,
  type EventDetails,
  type Player,
  type State,
  type Tournament,
} from '../core/index.js';
import { readCondition, type ConditionEvent } from '../text/conditions.js';
import { wholeNameKey } from '../text/people.js';
import { tablesFor } from './boards.js';
import type { SectionChangeRecord, SectionOpener, StagePlan } from './types.js';

/** The limit is needed because numbering a round's boards looks at every other section. */
export const MAX_SECTIONS = 500;
const MAX_ID_LENGTH = 100;

export interface SectionState {
  readonly state: State;
  readonly limits?: string | undefined;
  readonly stage?: string | undefined;
}

export interface CompetitionState {
  readonly revision: number;
  readonly details: Readonly<EventDetails>;
  /** In their order. */
  readonly sections: ReadonlyMap<string, SectionState>;
  /** Each stage comes after the stages that it follows. */
  readonly stages: readonly StagePlan[];
  readonly log: readonly SectionChangeRecord[];
  /** For each section that was removed, how many ids its matches used up. Like the log, it survives an undo. */
  readonly spentIds: ReadonlyMap<string, number>;
  readonly open: SectionOpener;
}

/** Checks that a value is the id of one of the competition's sections. */
export function sectionId({ sections, stages }: CompetitionState, value: unknown): string {
  const id = asText(value, "A section's id");
  if (sections.has(id)) return id;
  const stage = stages.find((it) => it.id === id);
  if (!stage) return refuseUnknown('The competition', 'section', id, [...sections.keys()], 'unknown-section');
  const groups = sectionsOfStage({ sections }, id);
  if (groups.length > 0) refuseAmbiguous(`The stage ${quote(id)} has groups.`, groups);
  return refuseUnstarted(id);
}

/** Refuses a request for a section of a stage that has not started. */
export function refuseUnstarted(stage: string): never {
  throw new TournamentError('unknown-section', `The stage ${quote(stage)} has not started.`, {
    ...use('startStage', 'first'),
    remedyFields: { id: stage },
  });
}

export const sectionOf = (state: CompetitionState, id: unknown): SectionState =>
  state.sections.get(sectionId(state, id)) as SectionState;

/** The ids of a stage's sections. There are none until it has started. */
export const sectionsOfStage = ({ sections }: Pick<CompetitionState, 'sections'>, stage: string): string[] =>
  [...sections].filter(([, it]) => it.stage === stage).map(([id]) => id);

export function refuseAmbiguous(problem: string | Problem, ids: readonly string[]): never {
  const describe = typeof problem === 'string' ? () => problem : problem;
  throw new TournamentError('ambiguous-section', (name) => `${describe(name)} Say which section: ${quoteAll(ids)}.`, {
    remedyFields: { section: ids[0] },
  });
}

export function checkSectionCount(count: number): void {
  if (count > MAX_SECTIONS)
    throw new TournamentError('limit-exceeded', `A competition has at most ${MAX_SECTIONS} sections.`);
}

/** Checks that an id can be printed on a sheet and typed. */
export function asId(value: unknown, what: string): string {
  const id = asText(value, what);
  const isPlain = id !== '' && id.length <= MAX_ID_LENGTH && id === printable(id).trim();
  return isPlain ? id : refuse(id, what, `one line of 1 to ${MAX_ID_LENGTH} characters, with no space around it`);
}

/** People type an id in upper or lower case, so two ids must differ in more than case. */
export function checkIdIsFree(id: string, taken: Iterable<string>): void {
  for (const other of taken) {
    if (other.toLowerCase() !== id.toLowerCase()) continue;
    throw new TournamentError(
      'already-exists',
      `The competition already has a section or a stage named ${quote(other)}.`,
    );
  }
}

/** A section's limits, if they can be read. */
export function asLimits(value: unknown, { settings, players }: State, details: EventDetails): string {
  const text = asText(value, 'limits');
  const entered = [...players.values()];
  const condition = readCondition(text, { settings, details: { ...details, ...settings.details }, players: entered });
  if (entered.length > 0) condition.checkColumns(entered);
  return text;
}

/** Checks that every section's limits can still be read. An age limit may depend on the event's dates. */
export function checkLimits({ sections, details }: CompetitionState): void {
  for (const { limits, state } of sections.values()) {
    if (limits !== undefined)
      readCondition(limits, {
        ...state,
        players: [...state.players.values()],
        details: { ...details, ...state.settings.details },
      });
  }
}

/** Says whether a player is known to be within a section's limits. Someone without a rating is below every rating. */
export function withinLimits(limits: string, event: ConditionEvent): (player: Player) => boolean {
  const condition = readCondition(limits, event);
  const lowest = (player: Player): Player => ({ ...player, rating: 1, nationalRating: 1 });
  return (player) =>
    condition.holds(player) ||
    (!ratingForPrizes(player, { scoring: {}, ...event.settings }) && condition.holds(lowest(player)));
}

/** Checks that one id means one person in every section, since moves, corrections and erasures all go by id. */
export function checkSamePeople({ sections }: Pick<CompetitionState, 'sections'>, newcomers: Iterable<Player>): void {
  for (const { id, name } of newcomers) {
    for (const [section, { state }] of name ? sections : []) {
      const known = state.players.get(id)?.name;
      if (!name || !known || wholeNameKey(known) === wholeNameKey(name) || state.erased.includes(id)) continue;
      const problem = `The id ${quote(id)} belongs to ${known} in ${quote(section)}, so ${name} cannot have it too.`;
      throw new TournamentError('duplicate-player', problem, {
        players: [id],
        advice: 'Give every person in the competition an id of their own.',
      });
    }
  }
}

/** A fork of a section's state, linked to the competition that `current` returns. */
export function linkedState(current: () => CompetitionState, section: string): State {
  const competition = current();
  const own = sectionOf(competition, section);
  // Round 1 of a later stage is not played on the day of the competition's round 1.
  const roundDates = own.stage === undefined ? competition.details.roundDates : undefined;
  return {
    ...fork(own.state),
    surroundings: {
      section,
      details: compact({ ...competition.details, roundDates }),
      players: () => [...current().sections.values()].flatMap(({ state }) => [...state.players.values()]),
      tables: (round) => tablesFor(current().sections, section, round),
      records() {
        const { sections, details, log } = current();
        const others = Array.from(sections.values(), ({ state }) => personalDataIn(state));
        return { log, others: [{ details }, others] };
      },
    },
  };
}

/** A copy of a section in its current state. */
export const viewOf = (state: CompetitionState, section: string): Tournament =>
  inside.of(linkedState(() => state, section));
