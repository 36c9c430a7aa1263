// A later stage as it is declared: its fields, and what it may follow.
import {
  asChoice,
  asInteger,
  asOptions,
  asRecord,
  asText,
  asTexts,
  checkSetting,
  deepFreeze,
  frozenJson,
  MAX_PLAYERS,
  quote,
  readFields,
  refuse,
  refuseUnknown,
  TournamentError,
  type ErrorCode,
  type Readers,
  type Scoring,
} from '../core/index.js';
import type { FixedDraw } from '../stages/index.js';
import { asId, checkIdIsFree, MAX_SECTIONS, sectionsOfStage, type CompetitionState } from './state.js';
import type { StagePlan } from './types.js';

function asDistinct(value: unknown, what: string): string[] {
  const ids = asTexts(value, what);
  return new Set(ids).size === ids.length ? ids : refuse(value, what, 'a list without repeats');
}

export const PLAN_FIELDS: Readers<StagePlan> = {
  id: (it) => asId(it, "A stage's id"),
  from: asDistinct,
  top: (it, name) => asInteger(it, name, 1, MAX_PLAYERS),
  best: (it, name) => asInteger(it, name, 0, MAX_SECTIONS),
  evenOut: (it, name) => asChoice(it, name, [true, false]),
  draw: (it, name) => frozenJson(asOptions(it, name, ['order', 'against', 'table']), name) as FixedDraw,
  playOffs: asDistinct,
  tiedFor: (it, name) => asInteger(it, name, 1, MAX_PLAYERS),
  players: asDistinct,
  groups: (it, name) => asInteger(it, name, 2, MAX_SECTIONS),
  system: (it, name) => (typeof it === 'string' ? it : (frozenJson(asRecord(it, name), name) as StagePlan['system'])),
  rounds: (it) => checkSetting('rounds', it) as number,
  tiebreaks: asTexts,
  scoring: (it) => checkSetting('scoring', it) as Scoring,
  sport: asText,
};

export function refusePlan(id: string, problem: string, code: ErrorCode = 'invalid-argument'): never {
  throw new TournamentError(code, `The stage ${quote(id)} ${problem}`);
}

/** Checks a stage's declaration, without regard to the rest of the competition. */
export function readPlan(value: unknown): StagePlan {
  const plan = readFields(PLAN_FIELDS, asOptions(asRecord(value, 'A stage'), 'A stage', Object.keys(PLAN_FIELDS)));
  const id = asId(plan.id, "A stage's id");
  if (!plan.from?.length) refusePlan(id, 'needs from, the sections that its players come from.');
  if ([plan.top, plan.tiedFor, plan.players].filter((it) => it !== undefined).length !== 1) {
    refusePlan(id, 'needs exactly one of top, tiedFor and players, to say who plays it.');
  }
  const ofCut = (['best', 'evenOut', 'draw', 'playOffs'] as const).find((key) => key in plan);
  if (ofCut && plan.top === undefined) refusePlan(id, `has ${ofCut}, which goes only with top.`);
  if (plan.draw && plan.groups) refusePlan(id, 'has a draw, which is for a bracket and not for groups.');
  return deepFreeze(plan as StagePlan);
}

/** The sections that a stage's players come from, as far as they exist yet. */
export const sourcesOf = (state: CompetitionState, { from }: StagePlan): string[] =>
  from.flatMap((id) => (state.sections.has(id) ? id : sectionsOfStage(state, id)));

/** Refuses a competition without a section, or whose stages and sections do not fit together. */
export function checkStages(state: CompetitionState): void {
  const { sections, stages } = state;
  if (sections.size === 0) throw new TournamentError('not-allowed', 'A competition needs at least one section.');
  const earlier: string[] = [];
  const isKnown = (id: string): boolean => {
    const stage = sections.get(id)?.stage;
    return stage === undefined ? sections.has(id) || earlier.includes(id) : earlier.includes(stage);
  };
  for (const plan of stages) {
    const others = [...sections].flatMap(([id, { stage }]) => (stage === plan.id ? [] : id));
    checkIdIsFree(plan.id, [...earlier, ...others]);
    const unknown = plan.from.find((id) => !isKnown(id));
    if (unknown !== undefined) {
      const known = [...new Set([...sections.keys(), ...earlier])].filter(isKnown);
      refuseUnknown('The competition', 'section or earlier stage', unknown, known, 'unknown-section');
    }
    const missing = plan.playOffs?.find((id) => id === plan.id || !stages.some((other) => other.id === id));
    if (missing !== undefined)
      refusePlan(plan.id, `names the play-off ${quote(missing)}, but there is no other stage of that name.`);
    earlier.push(plan.id);
  }
  for (const [id, { stage }] of sections) {
    if (stage === undefined || earlier.includes(stage)) continue;
    throw new TournamentError(
      'invalid-argument',
      `The section ${quote(id)} belongs to the stage ${quote(stage)}, which is not declared.`,
    );
  }
}
