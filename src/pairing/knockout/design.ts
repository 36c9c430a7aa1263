// What follows from a bracket's options alone.
import { ladderOf } from './ladder.js';
import { keysOf } from './names.js';
import { checkDoubleOptions, checkKnockoutOptions } from './options.js';
import { planDoubleElimination, planKnockout, type Plan, type PlannedRound } from './plan.js';
import type { EliminationOptions, LadderStage } from './types.js';

const KEPT_PLANS = 16;

export interface Design {
  readonly id: string;
  /** Checked, and without the defaults. */
  readonly options: EliminationOptions;
  /** Whether any match has several games. If so, every match has a ladder, if only of one game. */
  readonly hasLadders: boolean;
  /** The least field that it can be drawn for. */
  readonly leastField: number;
  planFor(size: number): Plan;
  ladderFor(plan: Plan, round: PlannedRound): readonly LadderStage[] | undefined;
}

function design(id: string, options: EliminationOptions, leastField: number, draw: (size: number) => Plan): Design {
  const { byRound = {} } = options;
  const hasLadders = [options, ...Object.values(byRound)].some((format) => format?.bestOf ?? format?.ladder);
  // Every result asks for the plan, and one system may serve many events at once.
  const plans = new Map<number, Plan>();
  return {
    ...{ id, options, hasLadders, leastField },
    planFor(size) {
      const plan = plans.get(size) ?? draw(size);
      if (plans.set(size, plan).size > KEPT_PLANS) plans.delete(plans.keys().next().value!);
      return plan;
    },
    ladderFor(plan, round) {
      if (!hasLadders) return undefined;
      return ladderOf(keysOf(plan, round).reduceRight((wider, key) => byRound[key] ?? wider, options));
    },
  };
}

export function designKnockout(given: unknown): Design {
  const options = checkKnockoutOptions(given);
  return design('knockout', options, 2, (size) => planKnockout(size, options));
}

export function designDoubleElimination(given: unknown): Design {
  const options = checkDoubleOptions(given);
  const leastField = (options.startInLosers ?? 1) + 1;
  return design('double-elimination', options, leastField, (size) => planDoubleElimination(size, options));
}
