// One sentence for each change to a competition. A change within a section is described as for a tournament.
import { isCompetition, type AnyEvent } from '../competition/event.js';
import type {
  Competition,
  CompetitionChange,
  CompetitionCommand,
  CompetitionFields,
  CompetitionPatch,
  StagePlan,
  WholeCommands,
} from '../competition/index.js';
import type { Change, Namer } from '../core/index.js';
import { describeChange } from './describe.js';
import { counted, listed } from './words.js';

/** `the top 2 of each of Group A and Group B`. */
export function fieldInWords({ from, top, best, tiedFor, players = [] }: StagePlan): string {
  const sources = listed(from);
  if (tiedFor) return `those level for place ${tiedFor} of ${sources}`;
  if (!top) return `${counted(players.length, 'player')} of ${sources}`;
  return `the top ${top} of ${from.length > 1 ? 'each of ' : ''}${sources}${best ? `, and the best ${best} in the next place` : ''}`;
}

type OwnType = Exclude<keyof CompetitionFields, keyof WholeCommands>;

type Sentence<Type extends OwnType> = (
  command: CompetitionFields[Type],
  change: CompetitionChange,
  name: Namer,
) => string;

const SENTENCES: { [Type in OwnType]: Sentence<Type> } = {
  addSection: ({ id }) => `The section ${id} is added`,
  setLimits: ({ section, limits }) => `${section} is for ${limits ?? 'everyone'}`,
  setSystem: ({ section, system }) => `${section} is played as ${typeof system === 'string' ? system : system.id}`,
  removeSection: ({ section }) => `The section ${section} is removed`,
  mergeSections: ({ section, to }, { players }) =>
    `${section} is merged into ${to}, with its ${counted(players.length, 'player')}`,
  splitSection: ({ section, to }, { players }) =>
    `${counted(players.length, 'player')} of ${section} form the section ${to}`,
  movePlayer: ({ player, to }, { before }, name) => `${name(player)} moves from ${String(before)} to ${to}`,
  addStage: (plan) => `The stage ${plan.id} is for ${fieldInWords(plan)}`,
  startStage: ({ id }) => `The stage ${id} starts`,
  resetStage: ({ id }) => `The stage ${id} is reset`,
  removeStage: ({ id }) => `The stage ${id} is removed`,
};

function describeWhole(competition: Competition, change: CompetitionChange | CompetitionPatch, name: Namer): string {
  const { action, section, reverts, before, reason } = change;
  const why = reason ? ` (${reason})` : '';
  if (reverts !== undefined) {
    return `Undone: ${describeWhole(competition, before as CompetitionChange, name).slice(0, -1)}${why}.`;
  }
  if (Object.hasOwn(SENTENCES, action)) {
    const sentence = SENTENCES[action as OwnType] as (command: CompetitionCommand, ...rest: unknown[]) => string;
    return `${sentence(change.command as CompetitionCommand, change, name)}${why}.`;
  }
  // The details of a routine change are only in the section's own patch.
  const edit = 'edits' in change ? change.edits[0] : undefined;
  const ids = competition.sections.map(({ id }) => id);
  // If the change has no section, or its section was since removed, the first section supplies the wording.
  const tournament = competition.section(ids.find((id) => id === section) ?? ids[0] ?? '');
  const sentence = describeChange(edit?.type === 'change' ? edit.patch : (change as Change), tournament, name);
  return section === undefined ? sentence : `${section}: ${sentence}`;
}

/** A change of either kind of event, in one line. */
export const describeIn = (event: AnyEvent, change: Change | CompetitionChange, name: Namer): string =>
  isCompetition(event) ? describeWhole(event, change, name) : describeChange(change as Change, event, name);
