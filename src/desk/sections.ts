// Finds the section or the stage that a user means.
import { isCompetition, sectionsOf, type AnyEvent } from '../competition/event.js';
import type { Competition, Section, StageStatus } from '../competition/index.js';
import { refuseAmbiguous, refuseUnstarted } from '../competition/state.js';
import {
  compact,
  quote,
  quoteAll,
  TournamentError,
  type ErrorCode,
  type Problem,
  type Tournament,
} from '../core/index.js';
import { cellOf, sectionKey } from '../text/fields.js';

/** These refusals only mean that a section has not reached a round, or is past it. A view of all sections skips it. */
export const NOTHING_TO_SHOW: readonly ErrorCode[] = [
  'unknown-round',
  'not-paired',
  'results-missing',
  'no-rounds-left',
];

/** Refuses a request that could be meant for any of these sections. */
export const refuseDoubt = (problem: string | Problem, sections: readonly Pick<Section, 'id'>[]): never =>
  refuseAmbiguous(
    problem,
    sections.map(({ id }) => id),
  );

/** The one of `ids` that a text means: in any case, by its beginning, or by its last word, as `B` means `Group B`. */
function resolveId(ids: readonly string[], text: string, what: string): string {
  const key = sectionKey(text);
  const exact = ids.find((id) => id === text) ?? ids.find((id) => sectionKey(id) === key);
  if (exact !== undefined) return exact;
  const fitting = ids.filter((id) => sectionKey(id).startsWith(key) || sectionKey(id.split(' ').at(-1) ?? '') === key);
  const [first, another] = key === '' ? [] : fitting;
  if (first !== undefined && another === undefined) return first;
  if (first !== undefined) {
    throw new TournamentError('ambiguous-section', `${quote(text)} fits ${quoteAll(fitting)}. Type more of the name.`);
  }
  const known = ids.length > 0 ? ` It has ${quoteAll(ids)}.` : '';
  throw new TournamentError('unknown-section', `The event has no ${what} ${quote(text)}.${known}`);
}

/** An event's later stages, started or not. */
export const stagesIn = (event: AnyEvent): readonly StageStatus[] => (isCompetition(event) ? event.stages : []);

/** The sections that people enter, which are all but those of later stages. */
export const enteredSections = (event: AnyEvent): Section[] =>
  sectionsOf(event).filter(({ stage }) => stage === undefined);

/** The later stage that a text means. */
export function findStage(event: AnyEvent, text: string): StageStatus {
  const stages = stagesIn(event);
  const ids = stages.map(({ id }) => id);
  return stages[ids.indexOf(resolveId(ids, text, 'stage'))] as StageStatus;
}

/**
 * The id of the section or stage that a text means. A single tournament accepts the section named in its entry list.
 */
export function findSectionOrStage(event: AnyEvent, text: string): string {
  if (isCompetition(event)) {
    return resolveId([...new Set([...event.sections, ...event.stages].map(({ id }) => id))], text, 'section');
  }
  const keys = new Set(event.players.map((player) => sectionKey(cellOf(player, 'section'))));
  keys.delete('');
  if (keys.size === 1 && keys.has(sectionKey(text))) return '';
  throw new TournamentError('unknown-section', `The event is a single tournament, with no section ${quote(text)}.`);
}

/** The section that a text means, or the groups of the stage that it means. Without a text, every section. */
export function findSections(event: AnyEvent, text: string | undefined): readonly Section[] {
  if (text === undefined) return sectionsOf(event);
  const id = findSectionOrStage(event, text);
  const found = sectionsOf(event).filter((section) => section.id === id || section.stage === id);
  return found.length > 0 ? found : refuseUnstarted(id);
}

/** The only section in the list. If there are several, it refuses with `problem`. */
export function onlySection(sections: readonly Section[], problem: string | Problem): Section {
  const [first, another] = sections;
  return first && !another ? first : refuseDoubt(problem, sections);
}

/** The one section that a text means. */
export const findSection = (event: AnyEvent, text: string): Section =>
  onlySection(findSections(event, text), `${quote(text)} is a stage with groups.`);

/** Sections that are ranked together. */
export interface MergedTable {
  /** The id of its first section or, where groups lead to a stage, of the last stage. */
  id: string;
  /** The first of the sections that were entered. */
  first: Section;
  /** As `finalStandings` takes them. Absent where the table is one section's own. */
  stages?: Tournament[][];
}

/** Whether groups are in one table only once the stage that follows them has started, or as soon as it is declared. */
export type Merging = 'started' | 'declared';

/** The tables in which these sections are ranked, each with the later stages that have started. */
export function mergedTables(
  event: AnyEvent,
  sections: readonly Section[],
  merging: Merging = 'started',
): MergedTable[] {
  const all = sectionsOf(event);
  const sectionOf = (tournament: Tournament | undefined): Section =>
    all.find((section) => section.tournament === tournament) as Section;
  const tables = new Map<string, MergedTable>();
  for (const section of sections) {
    const stages = isCompetition(event) ? event.stagesOf(section.id, merging) : [[event]];
    const [entered = []] = stages;
    const first = sectionOf(entered[0]);
    const started = sectionOf(stages.at(-1)?.[0]).stage;
    const joining = stagesIn(event).find(({ from }) => from.length > 1 && from.includes(first.id))?.id;
    const id = (entered.length > 1 ? (started ?? joining) : undefined) ?? first.id;
    tables.set(first.id, stages.flat().length > 1 ? { id, first, stages } : { id, first });
  }
  return [...tables.values()];
}

/** Runs `work`, and prefixes any refusal with the section's id. A single tournament has no id, and gets no prefix. */
export function inSection<T>(id: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw id !== '' && error instanceof TournamentError ? error.within(() => `${id}: `) : error;
  }
}

/** Moves the details of a tournament that has just become a section up to its competition. */
export function shareDetails(competition: Competition): void {
  const [first, second] = competition.sections;
  if (!first || second || Object.keys(competition.details).length > 0) return;
  const changes = compact({ ...first.tournament.toJSON().details, roundDates: undefined });
  competition.run({ type: 'updateDetails', changes });
  first.tournament.run({ type: 'updateDetails', changes: {}, remove: Object.keys(changes) });
}
