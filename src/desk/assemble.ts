// Makes a whole event of its entries and the organiser's choices: one tournament, or sections, quads or groups.
import { audit, type Finding } from '../audit/index.js';
import { quads } from '../competition/divide.js';
import { Competition, sectionsOf, type AnyEvent } from '../competition/index.js';
import { compact, formatRules, isChess, TournamentError, type Player, type Tournament } from '../core/index.js';
import type { EntryList } from '../entries/index.js';
import type { SectionList } from '../entries/read.js';
import { drawGroups } from '../stages/index.js';
import { groupName } from '../stages/stage.js';
import type { NewEvent, PlayChoices } from './action-types.js';
import { enterByes } from './byes.js';
import { byStrength, chooseRules, createEvent, isForTeams, type GameName, type Rules } from './create.js';
import { divideEntries, withoutSection, type Entrants } from './entrants.js';
import { inSection } from './sections.js';

/** How a field is divided. Without any of these, its list may still name sections. */
export type Division = Pick<NewEvent, 'sections' | 'quads' | 'groups'>;

/** All the choices for a new event. `force` skips byes for rounds that the event does not have. */
export type Outline = PlayChoices & Division & Pick<NewEvent, 'force'>;

/** An event that is not saved yet. */
export interface Assembled {
  event: AnyEvent;
  /** Warnings about people who are entered in two sections. */
  warnings: string[];
  /** What became of the byes that the entries ask for. */
  notes: string[];
  findings: Finding[];
}

/** A section to be made, with the choices that it does not share with the others. */
interface Planned extends Entrants {
  own: PlayChoices;
}

const rulesOf = ({ game, system, options, boards }: PlayChoices): Rules =>
  chooseRules({ game: game as GameName | undefined, system, options, teams: boards !== undefined });

/** The tournament that these choices ask for. */
export const tournamentOf = (choices: PlayChoices, players: readonly Player[]): Tournament =>
  createEvent(rulesOf(choices), { ...choices, players });

/** Whether the rows of a list are to be gathered into teams. */
export const areTeams = (choices: PlayChoices): boolean =>
  choices.boards !== undefined || isForTeams(rulesOf({ ...choices, options: undefined }));

/** Whether the field is divided by strength into quads or groups, ignoring any sections in its list. */
export const isDealt = ({ quads, groups }: Division): boolean => quads === true || groups !== undefined;

/** A list without entries. */
export function emptyList(): SectionList {
  return { players: [], byes: [], columns: [], sections: [], warnings: [], section: '', lines: [] };
}

/**
 * The entries of a new event: one list for each section that they name, or a single list. Without `bySection` it is
 * always a single list.
 */
export function readField(
  division: Division,
  whole: () => EntryList,
  bySection: (() => SectionList[]) | undefined,
): SectionList[] {
  const lists = isDealt(division) ? undefined : bySection?.();
  const isDivided = lists?.some(({ sections }) => sections.length > 1 || division.sections?.length);
  return lists && isDivided ? lists : [{ ...emptyList(), ...whole() }];
}

const groupId = (index: number): string => `Group ${groupName(index)}`;

/** What the sections of a new event will be called, in no order. */
export function sectionNames(division: Division, lists: readonly SectionList[]): string[] {
  const { groups, sections = [] } = division;
  if (groups !== undefined) return Array.from({ length: groups }, (_, index) => groupId(index));
  if (division.quads) return quads(lists.flatMap(({ players }) => players)).map(({ id }) => id);
  return [...sections.map(({ id }) => id), ...lists.flatMap(({ section }) => section || [])];
}

/**
 * Makes a section's tournament. If its system or game differs from the rest, it takes only the common choices that suit
 * it.
 */
function sectionOf(common: PlayChoices, { own, players }: Planned): Tournament {
  const choices = { ...common, ...own, details: compact({ roundDates: common.details?.roundDates, ...own.details }) };
  if (choices.system === common.system && choices.game === common.game) return tournamentOf(choices, players);
  choices.options = own.options;
  const { tableIsFixed, hasBracket } = formatRules(rulesOf(choices).pairingSystem.traits?.format ?? 'swiss');
  if (tableIsFixed || hasBracket) choices.rounds = own.rounds;
  if (hasBracket) choices.tiebreaks = own.tiebreaks;
  try {
    return tournamentOf(choices, players);
  } catch (error) {
    // The Buchholz of the Swiss sections, say, must not be used in a round robin.
    if (!(error instanceof TournamentError) || error.code !== 'invalid-tiebreak') throw error;
    return tournamentOf({ ...choices, tiebreaks: own.tiebreaks }, players);
  }
}

function competitionOf(outline: Outline, planned: readonly Planned[]): Competition {
  const sections = planned.map((section) => {
    const { id, limits } = section;
    return compact({ id, limits, tournament: inSection(id, () => sectionOf(outline, section)) });
  });
  // A later stage has the competition's details too, but not the dates of its rounds.
  return new Competition({ details: compact({ ...outline.details, roundDates: undefined }), sections });
}

/** Quads or groups. */
function quadsOrGroups(outline: Outline, { players: field, byes }: EntryList): Planned[] {
  const players = byStrength(rulesOf(outline), { ...outline, players: field, rounds: undefined }).map(withoutSection);
  if (outline.groups !== undefined) {
    return drawGroups(players, outline.groups).map((group, index) => ({
      id: groupId(index),
      players: group,
      byes,
      own: {},
    }));
  }
  // A named round-robin system applies to the groups of four. Any other system applies to the larger last group.
  const isRoundRobin = formatRules(rulesOf(outline).pairingSystem.traits?.format ?? 'swiss').tableIsFixed;
  return quads(players, { seeding: 'given' }).map(({ system, rounds, ...quad }) => {
    if (rounds === undefined) return { ...quad, byes, own: isRoundRobin ? {} : { system: quadSystem(outline) } };
    return { ...quad, byes, own: isRoundRobin ? { system, rounds } : { rounds } };
  });
}

/** The system for a group of four. The `quad` table is used only for single games of chess. */
function quadSystem({ game, sport, boards, system, options }: Outline): string {
  const hasOwnOptions = system === undefined && options !== undefined;
  const isUsual = isChess({ sport }) && (game ?? boards) === undefined && !hasOwnOptions;
  return isUsual ? 'quad' : formatRules('round-robin').usualSystem;
}

/** Quads are round robins, and so are groups unless something else is asked for. */
function systemOf(outline: Outline): string | undefined {
  const { quads, groups, system, game, rounds } = outline;
  if (system !== undefined) return system;
  if (quads) return quadSystem(outline);
  return groups !== undefined && (game ?? rounds) === undefined ? formatRules('round-robin').usualSystem : undefined;
}

/** The sections to be made. There are none for a lone tournament. */
function sectionsFor(outline: Outline, lists: readonly SectionList[]): { sections: Planned[]; warnings: string[] } {
  if (isDealt(outline)) return { sections: quadsOrGroups(outline, lists[0] ?? emptyList()), warnings: [] };
  const { sections: declared = [], seeding = 'rating-else-national', details = {} } = outline;
  if (declared.length === 0 && lists.length < 2) return { sections: [], warnings: [] };
  const limits = declared.map(({ id, limits }) => compact({ id, limits }));
  const { sections, warnings } = divideEntries(lists, limits, { seeding, details });
  return { sections: sections.map((it) => ({ ...it, own: declared.find(({ id }) => id === it.id) ?? {} })), warnings };
}

/** Makes the event of the lists that `readField` gives. `choicesFor` may give a section, quad or group more choices of its own. */
export function assembleEvent(
  given: Outline,
  lists: readonly SectionList[],
  choicesFor: (section: string) => PlayChoices = () => ({}),
): Assembled {
  const seeding = given.seeding ?? lists.find((list) => list.seeding)?.seeding;
  const outline = { ...given, seeding, system: systemOf(given) };
  // This refuses an invalid option, even if every section has its own rules.
  rulesOf(outline);
  const { sections, warnings } = sectionsFor(outline, lists);
  const planned = sections.map((it) => ({ ...it, own: { ...it.own, ...inSection(it.id, () => choicesFor(it.id)) } }));
  const [whole = emptyList()] = lists;
  const event = planned.length > 0 ? competitionOf(outline, planned) : tournamentOf(outline, whole.players);
  // Audit before the byes are entered, since requested byes are accepted unless the event states a limit.
  const findings = audit(event);
  const notes = sectionsOf(event).flatMap(({ id, tournament }, index) => {
    const said = inSection(id, () => enterByes(tournament, planned[index] ?? whole, { force: outline.force }));
    return said.map((line) => (id === '' ? line : `${id}: ${line}`));
  });
  return { event, warnings, notes, findings };
}
