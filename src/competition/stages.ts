// Later stages: when each can start, who plays it, and how its table merges with those before it.
import {
  compact,
  discarding,
  formatRules,
  inside,
  isComplete,
  mergeScoring,
  quote,
  quoteAll,
  refuseUnknown,
  Tournament,
  TournamentError,
  use,
  type Player,
  type Reasoned,
  type Scoring,
} from '../core/index.js';
import { pairingSystemById } from '../pairing/registry.js';
import { followDraw } from '../stages/draws.js';
import { drawGroups, qualifiers, tiedFor } from '../stages/index.js';
import { entrantsOf, isFinished } from '../stages/qualifiers.js';
import { groupName, groupsOf } from '../stages/stage.js';
import { tiebreaksForSystem, tiebreaksOf } from '../tiebreaks/list.js';
import type { Draft } from './draft.js';
import { checkStages, readPlan, refusePlan, sourcesOf } from './plans.js';
import { sectionOf, sectionsOfStage, viewOf, type CompetitionState } from './state.js';
import type { StagePlan, StageStatus } from './types.js';

export function planOf({ stages }: CompetitionState, id: string): StagePlan {
  const known = stages.map((it) => it.id);
  return stages[known.indexOf(id)] ?? refuseUnknown('The competition', 'stage', id, known, 'unknown-section');
}

const viewsOf = (state: CompetitionState, ids: readonly string[]): Tournament[] => ids.map((id) => viewOf(state, id));

/** The play-offs that may settle a tie for the last places of a cut. */
function playOffsOf(state: CompetitionState, plan: StagePlan): StagePlan[] {
  if (plan.top === undefined) return [];
  if (plan.playOffs) return plan.playOffs.map((id) => planOf(state, id));
  const sources = [...plan.from, ...sourcesOf(state, plan)];
  return state.stages.filter(({ tiedFor: place, from }) => place && from.every((id) => sources.includes(id)));
}

/** The stages that must be over before this one can start. */
const stagesBefore = (state: CompetitionState, plan: StagePlan): StagePlan[] => [
  ...state.stages.filter(({ id }) => plan.from.includes(id)),
  ...playOffsOf(state, plan),
];

/** The players who are tied at this place and have not withdrawn. */
function tiedIn(source: Tournament, place: number): Player[] {
  const table = source.standings([]);
  const left = new Set(table.flatMap(({ player, withdrawn }) => (withdrawn ? player : [])));
  return place > table.length
    ? []
    : tiedFor(source, place).filter(({ id, housePlayer }) => !left.has(id) && !housePlayer);
}

export function stateOfStage(state: CompetitionState, plan: StagePlan): StageStatus['state'] {
  const areComplete = (ids: readonly string[]): boolean => ids.every((id) => isComplete(sectionOf(state, id).state));
  const own = sectionsOfStage(state, plan.id);
  if (own.length > 0) return areComplete(own) ? 'complete' : 'started';
  const sources = sourcesOf(state, plan);
  const isOver = (other: StagePlan): boolean => ['complete', 'not-needed'].includes(stateOfStage(state, other));
  if (!areComplete(sources) || !stagesBefore(state, plan).every(isOver)) return 'waiting';
  const [source] = sources;
  if (source === undefined) return 'not-needed';
  return plan.tiedFor && tiedIn(viewOf(state, source), plan.tiedFor).length < 2 ? 'not-needed' : 'ready';
}

/** The players of a stage, according to the current standings of its sources, in seeded order. */
export function fieldOf(state: CompetitionState, plan: StagePlan): Player[] {
  const { top, best, evenOut, draw, tiedFor: place, players = [] } = plan;
  const sources = viewsOf(state, sourcesOf(state, plan));
  if (place) return tiedIn(sources[0] as Tournament, place);
  if (top) {
    const playOffs = playOffsOf(state, plan).flatMap(({ id }) => viewsOf(state, sectionsOfStage(state, id)));
    return qualifiers(sources, { top, best, evenOut, draw, playOffs });
  }
  const entrants = new Map(sources.flatMap((source) => [...entrantsOf(source)]));
  const strangers = players.filter((id) => !entrants.has(id));
  if (strangers.length === 0) return players.map((id) => entrants.get(id) as Player);
  throw new TournamentError(
    'unknown-player',
    (name) => `There is no player ${quoteAll(strangers, name)} in ${quoteAll(plan.from)}.`,
    {
      players: strangers,
    },
  );
}

/** The tournament of a stage. It has the sport and scoring of `source`, and the system of its own plan. */
function tournamentFor(plan: StagePlan, source: Tournament, players: Player[]): Tournament {
  const pairingSystem = pairingSystemById(
    plan.system ?? formatRules(plan.groups ? 'round-robin' : 'knockout').usualSystem,
  );
  const format = pairingSystem.traits?.format ?? 'swiss';
  const { scoring, seeding } = source.settings;
  const isForTeams = source.scoring.match?.between === 'teams';
  // Between two players, the number of games in a match is not inherited: each stage's system decides it.
  const inherited: Scoring = isForTeams ? scoring : compact({ ...scoring, match: undefined });
  const usual = tiebreaksForSystem(pairingSystem.traits, format, isForTeams ? 'teams' : 'players');
  const tournament = new Tournament({
    pairingSystem,
    players,
    rounds: plan.rounds,
    scoring: mergeScoring(inherited, plan.scoring ?? {}),
    tiebreaks: plan.tiebreaks ?? (format === source.format ? source.tiebreaks : usual),
    sport: plan.sport ?? source.sport,
    // The players are already in seeded order, and the sheets use the same rating as before.
    seeding: seeding.startsWith('national') ? 'national-given' : 'given',
  });
  tournament.standings(plan.tiebreaks ? tiebreaksOf(tournament) : []);
  return tournament;
}

/** The first section from which a stage's players originally come. */
function firstSourceOf(state: CompetitionState, plan: StagePlan): string {
  const [id = ''] = plan.from;
  return sourcesOf(state, { ...plan, from: [id] })[0] ?? firstSourceOf(state, planOf(state, id));
}

/**
 * Checks that a draw has a slot for each qualifier. The `best` groups are not known yet, so the table's first row is
 * used.
 */
function checkDraw({ draw, top = 0, best = 0 }: StagePlan, count: number): void {
  if (!draw) return;
  const groups = Array.from({ length: count }, (_, index) => index);
  const [row] = Object.keys(draw.table ?? {});
  const withBest = groups.filter((group) => row?.includes(groupName(group)) ?? group < best);
  const places = Array.from({ length: top }, () => groups);
  followDraw(draw, best > 0 ? [...places, withBest] : places);
}

/** Refuses at declaration anything that would certainly stop the stage from starting. */
function checkCanStart(state: CompetitionState, plan: StagePlan): void {
  const groupsIn = (id: string): number => state.stages.find((it) => it.id === id)?.groups ?? 1;
  const groups = plan.from.reduce((sum, id) => sum + groupsIn(id), 0);
  const size = plan.top ? plan.top * groups + (plan.best ?? 0) : plan.players?.length;
  if (plan.tiedFor && groups > 1)
    refusePlan(plan.id, 'is a play-off, which follows one section. Between groups, name its players.');
  if ((plan.best ?? 0) > groups) refusePlan(plan.id, `takes the best ${plan.best ?? 0} of only ${groups} groups.`);
  if (size !== undefined && size < 2 * (plan.groups ?? 1)) refusePlan(plan.id, `would have too few players: ${size}.`);
  if (plan.players) fieldOf(state, plan);
  checkDraw(plan, groups);
  const source = viewOf(state, firstSourceOf(state, plan));
  const standIns = Array.from({ length: 2 }, (_, index) => ({ ...source.players[index], id: String(index) }));
  tournamentFor({ ...plan, rounds: undefined }, source, standIns);
}

export function addStage(draft: Draft, given: StagePlan & Reasoned): void {
  const plan = readPlan(compact({ ...given, type: undefined, reason: undefined }));
  draft.setStages([...draft.state.stages, plan]);
  checkStages(draft.state);
  checkTables(draft.state);
  checkCanStart(draft.state, plan);
}

/** Refuses if a stage depends on one of these sections or stages. */
export function checkNothingFollows(
  { stages }: CompetitionState,
  ids: readonly string[],
  onlyIf?: (plan: StagePlan) => boolean,
): void {
  const next = stages.find(
    (plan) => [...plan.from, ...(plan.playOffs ?? [])].some((id) => ids.includes(id)) && (onlyIf?.(plan) ?? true),
  );
  if (!next) return;
  throw new TournamentError('not-allowed', `The stage ${quote(next.id)} depends on ${quote(ids[0])}.`, {
    ...use('removeStage', 'first'),
    remedyFields: { id: next.id },
  });
}

/** Refuses to throw away a section in which something has been played. */
export function checkUnplayed(state: CompetitionState, section: string, remedy: string): void {
  const hasResults = sectionOf(state, section).state.rounds.some(({ boards }) =>
    boards.some((it) => it?.game ?? it?.unfinished ?? it?.adjourned),
  );
  if (hasResults)
    throw new TournamentError('result-exists', `The section ${quote(section)} has results.`, discarding(remedy));
}

/** Removes a stage's sections, so that it can be started again. */
export function resetStage(draft: Draft, id: string, discardResults: boolean | undefined, type: string): void {
  const { state } = draft;
  const own = sectionsOfStage(state, planOf(state, id).id);
  checkNothingFollows(state, [id, ...own], (next) => sectionsOfStage(state, next.id).length > 0);
  for (const section of own) {
    if (!discardResults) checkUnplayed(state, section, type);
    draft.remove(section);
  }
}

export function removeStage(draft: Draft, id: string, discardResults: boolean | undefined): void {
  checkNothingFollows(draft.state, [id, ...sectionsOfStage(draft.state, id)]);
  resetStage(draft, id, discardResults, 'removeStage');
  draft.setStages(draft.state.stages.filter((plan) => plan.id !== id));
}

function checkMayStart(state: CompetitionState, plan: StagePlan): void {
  if (sectionsOfStage(state, plan.id).length > 0) refusePlan(plan.id, 'has started already.', 'not-allowed');
  const awaited = [
    ...sourcesOf(state, plan).filter((id) => !isFinished(viewOf(state, id))),
    ...stagesBefore(state, plan).flatMap((other) =>
      ['waiting', 'ready'].includes(stateOfStage(state, other)) ? other.id : [],
    ),
  ];
  if (awaited.length > 0)
    refusePlan(
      plan.id,
      `must wait until ${quoteAll(awaited)} ${awaited.length > 1 ? 'are' : 'is'} finished.`,
      'results-missing',
    );
  if (stateOfStage(state, plan) === 'not-needed')
    refusePlan(plan.id, 'is not needed, since there is no tie to settle.', 'not-allowed');
}

/** Creates a stage's sections with its qualifiers, and returns their ids. */
export function startStage(draft: Draft, id: string, playOffs: readonly string[] | undefined): string[] {
  const declared = planOf(draft.state, id);
  // Record which play-offs counted, so that one declared later does not change the qualifiers.
  const counted = playOffs ?? (declared.top ? playOffsOf(draft.state, declared).map((it) => it.id) : undefined);
  const plan = readPlan({ ...declared, playOffs: counted });
  draft.setStages(draft.state.stages.map((it) => (it === declared ? plan : it)));
  const { state } = draft;
  checkStages(state);
  checkMayStart(state, plan);
  const field = fieldOf(state, plan);
  const source = viewOf(state, firstSourceOf(state, plan));
  return (plan.groups ? drawGroups(field, plan.groups) : [field]).map((players, index) => {
    const section = plan.groups ? `${id} ${groupName(index)}` : id;
    draft.add(section, { state: inside.stateOf(tournamentFor(plan, source, players)), stage: id });
    return section;
  });
}

/**
 * The sections whose standings make one table with those of `section`, stage by stage: first the sections that were
 * entered, and then each later stage in the order in which they started.
 */
export function tableOf(
  state: CompetitionState,
  section: string,
  counts: 'started' | 'declared' = 'started',
): string[][] {
  const members = new Set([section]);
  const links = state.stages.flatMap((plan) => {
    const own = sectionsOfStage(state, plan.id);
    return own.length > 0 || counts === 'declared' ? [[plan.id, ...own, ...plan.from, ...sourcesOf(state, plan)]] : [];
  });
  for (let size = 0; size < members.size;) {
    size = members.size;
    for (const link of links) if (link.some((id) => members.has(id))) for (const id of link) members.add(id);
  }
  const byStage = new Map<string | undefined, string[]>([[undefined, []]]);
  for (const [id, { stage }] of state.sections)
    if (members.has(id)) byStage.set(stage, [...(byStage.get(stage) ?? []), id]);
  return [...byStage.values()];
}

/** Sections that lead to one stage are ranked in one table, so no player may be in two of them. */
export function checkTables(state: CompetitionState): void {
  for (const plan of state.stages) {
    const [entered = []] = tableOf(state, firstSourceOf(state, plan), 'declared');
    groupsOf(viewsOf(state, entered));
  }
}
