// Chooses among passes of the planner, and on a small event tries other orders of its matches.
import { attempt, hasMoved, type Attempt, type Job, type Method, type Unit } from './attempt.js';
import type { Task } from './tasks.js';

/** How many matches a search may place in total, which limits its cost whatever the event's size. */
const BUDGET = 30_000;
/** A search of fewer passes finds too little to be worth its time. */
const MIN_PASSES = 100;
/** The number of passes that a search makes for each pair of units. */
const PASSES_PER_PAIR = 8;

/**
 * A pass with its costs, the most serious first: matches left out, matches moved, how far they moved, and the finish.
 */
interface CostedAttempt extends Attempt {
  readonly cost: readonly [unplaced: number, moved: number, distance: number, finish: number];
}

function rate(job: Job, method: Method): CostedAttempt {
  const result = attempt(job, method);
  let moved = 0;
  let distance = 0;
  let finish = -Infinity;
  for (const unit of method.units) {
    for (const task of unit) {
      const spot = result.diary.spotOf(task);
      finish = Math.max(finish, spot?.end ?? finish);
      if (job.terms.keep === 'nothing' || !spot || !hasMoved(task, spot)) continue;
      moved++;
      distance += Math.abs(spot.start - (task.booked ?? spot.start));
    }
  }
  return { ...result, cost: [result.unplaced.length, moved, distance, finish] };
}

function isBetter(a: CostedAttempt, b: CostedAttempt): boolean {
  const index = a.cost.findIndex((value, at) => value !== b.cost[at]);
  return (a.cost[index] ?? 0) < (b.cost[index] ?? 0);
}

const better = (a: CostedAttempt, b: CostedAttempt): CostedAttempt => (isBetter(b, a) ? b : a);

/** A lower bound for the finish. The places must hold every match, and the busiest entrant must play all of theirs. */
function earliestFinish({ floor, terms }: Job, tasks: readonly Task[]): number {
  const loads = new Map<string, number>();
  for (const { claims, length } of tasks) {
    for (const { person, isSure } of claims)
      if (isSure) loads.set(person, (loads.get(person) ?? 0) + length + terms.rest);
  }
  const shortest = Math.min(...tasks.map(({ length }) => length));
  const places = new Set(tasks.flatMap(({ venues }) => venues.map(({ name }) => name))).size;
  return floor + Math.max(Math.ceil(tasks.length / places) * shortest, Math.max(...loads.values()) - terms.rest);
}

/**
 * A local search. It moves units to other positions in the order, and continues from any order that is no worse. The
 * first plan is kept unless a better one is found. The moves come from a fixed seed, so the same event always gets the
 * same plan.
 */
function improve(job: Job, first: CostedAttempt): CostedAttempt {
  const tasks = first.method.units.flat();
  const count = first.method.units.length;
  const affordable = Math.floor(BUDGET / (tasks.length + job.fixed.length));
  if (count < 2 || affordable < MIN_PASSES) return first;
  const isNew = (task: Task): boolean => job.terms.keep === 'nothing' || task.booked === undefined;
  const goal = tasks.some(isNew) ? earliestFinish(job, tasks) : Infinity;
  const isPerfect = ({ cost: [unplaced, moved, , finish] }: CostedAttempt): boolean =>
    unplaced + moved === 0 && finish <= goal;
  let lot = 1;
  const draw = (): number => (lot = (lot * 48271) % 2147483647) % count;

  let best = first;
  let current = first;
  for (let left = Math.min(affordable, PASSES_PER_PAIR * count ** 2); left > 0 && !isPerfect(best); left--) {
    const units = [...current.method.units];
    for (let moves = 1 + (left % 2); moves > 0; moves--) units.splice(draw(), 0, ...units.splice(draw(), 1));
    const next = rate(job, { ...current.method, units });
    if (!isBetter(current, next)) current = next;
    best = better(best, next);
  }
  return best;
}

/**
 * Returns the best plan found. `kept` gives the units in the order of the old plan, and `fresh` ignores the old plan.
 */
export function search(job: Job, kept: () => Unit[], fresh: () => Unit[]): Attempt {
  const { keep } = job.terms;
  const afresh = (): CostedAttempt => improve(job, rate(job, { units: fresh(), keep: 'nothing' }));
  if (keep === 'nothing') return afresh();

  const units = kept();
  let best = rate(job, { units, keep });
  if (keep === 'times') {
    // Try two alternatives. A match can take the spot of one that must move anyway. And delaying a few matches may move
    // fewer than finding gaps does.
    const loose = new Set(units.flat().filter((task) => hasMoved(task, best.diary.spotOf(task))));
    if (loose.size > 0)
      best = [rate(job, { units, keep, loose }), rate(job, { units, keep: 'order' })].reduce(better, best);
    best = improve(job, best);
  }
  const hasOldPlan = units.some((unit) => unit.some(({ booked }) => booked !== undefined));
  return best.unplaced.length > 0 && hasOldPlan ? better(best, afresh()) : best;
}
