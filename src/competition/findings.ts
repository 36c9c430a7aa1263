// What an arbiter should know of a competition, beyond what the audit finds in each section.
import type { Finding } from '../audit/index.js';
import { isWithdrawn, quoteAll, shownName, TournamentError, type Namer, type Player } from '../core/index.js';
import { readCondition } from '../text/conditions.js';
import { sourcesOf } from './plans.js';
import { fieldOf } from './stages.js';
import { sectionOf, sectionsOfStage, viewOf, withinLimits, type CompetitionState } from './state.js';
import type { StagePlan } from './types.js';

/** Names a player as the first of these sections that has them does. */
function namesIn(state: CompetitionState, sections: readonly string[]): Namer {
  return (id) => {
    const holder = sections.map((it) => sectionOf(state, it).state).find(({ players }) => players.has(id));
    return holder ? shownName(holder.players.get(id) as Player, holder) : id;
  };
}

function pastLimits(state: CompetitionState, section: string): Finding[] {
  const { limits, state: own } = sectionOf(state, section);
  if (limits === undefined) return [];
  const view = viewOf(state, section);
  const isWithin = withinLimits(limits, view);
  const { words } = readCondition(limits, view);
  return [...own.players.values()]
    .filter((player) => !isWithdrawn(own, player.id) && !isWithin(player))
    .map((player) => ({
      code: 'past-section-limit',
      section,
      players: [player.id],
      message: `${shownName(player, own)} does not meet the limits of ${section} (${words}). Move them, or correct their entry.`,
    }));
}

/**
 * A stage's players were chosen from its sources when it started. A later correction there may change who qualifies.
 */
function changedQualifiers(state: CompetitionState, plan: StagePlan): Finding[] {
  const own = sectionsOfStage(state, plan.id);
  const [section] = own;
  if (section === undefined || plan.players) return [];
  const name = namesIn(state, [...sourcesOf(state, plan), ...own]);
  const advice = `Reset ${plan.id} and start it again, or leave it as it is.`;
  const found = (code: Finding['code'], players: readonly string[], problem: string): Finding[] => [
    { code, section, players: [...players], message: `${problem} ${advice}` },
  ];
  let due: Player[];
  try {
    due = fieldOf(state, plan);
  } catch (error) {
    if (!(error instanceof TournamentError)) throw error;
    return found(
      'qualifiers-changed',
      error.players ?? [],
      `It is no longer settled who plays ${plan.id}. ${error.describe(name)}`,
    );
  }
  const seated = new Map(own.flatMap((id) => [...sectionOf(state, id).state.players]));
  const dueIds = new Set(due.map(({ id }) => id));
  const missing = [...dueIds].filter((id) => !seated.has(id));
  const extra = [...seated.keys()].filter((id) => !dueIds.has(id));
  const sentences = [
    ...(missing.length > 0 ? [`${plan.id} does not have ${quoteAll(missing, name)}, who would now qualify.`] : []),
    ...(extra.length > 0 ? [`${plan.id} has ${quoteAll(extra, name)}, who would no longer qualify.`] : []),
  ];
  if (sentences.length > 0) return found('qualifiers-changed', [...missing, ...extra], sentences.join(' '));
  const reseeded = due
    .filter(({ id, qualifiedAs }) => (seated.get(id)?.qualifiedAs ?? qualifiedAs) !== qualifiedAs)
    .map(({ id }) => id);
  if (reseeded.length === 0) return [];
  return found('seeds-changed', reseeded, `${quoteAll(reseeded, name)} would now be seeded differently in ${plan.id}.`);
}

export const findingsIn = (state: CompetitionState): Finding[] => [
  ...[...state.sections.keys()].flatMap((section) => pastLimits(state, section)),
  ...state.stages.flatMap((plan) => changedQualifiers(state, plan)),
];
