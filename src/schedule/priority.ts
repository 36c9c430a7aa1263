// The order in which matches are given a place. The quality of a plan depends mostly on this order.
import { addTo, type Gate, type Task } from './tasks.js';
import type { Terms } from './terms.js';

/** Computes a value for each match from the values of the matches that wait for it, starting with the last match. */
function backwards(tasks: readonly Task[], valueOf: (task: Task, greatestLater: number) => number): Map<Task, number> {
  const gatesOf = new Map<Task, Gate[]>();
  for (const gate of new Set(tasks.flatMap(({ after }) => after)))
    for (const it of gate.tasks) addTo(gatesOf, it, gate);
  const behind = new Map<Gate, number>();
  const values = new Map<Task, number>();
  for (const task of tasks.toReversed()) {
    const later = (gatesOf.get(task) ?? []).map((gate) => behind.get(gate) ?? -Infinity);
    const value = valueOf(task, Math.max(-Infinity, ...later));
    values.set(task, value);
    for (const gate of task.after) behind.set(gate, Math.max(behind.get(gate) ?? -Infinity, value));
  }
  return values;
}

const ascending = (a: number, b: number): number => Number(a > b) - Number(a < b);

/**
 * Sorts the matches into levels, with those that have the most play still to follow first. A round of a round robin is
 * one level.
 */
function levelsOf(tasks: readonly Task[], { rest }: Terms): Task[][] {
  const depths = backwards(tasks, ({ roundsLeft }, later) => Math.max(roundsLeft, later + 1));
  // All matches of a section count with the same length, so that a longer match stays in its round.
  const steps = new Map(tasks.map(({ section, length }) => [section, length + rest]));
  const levels = new Map<number, Task[]>();
  for (const task of tasks) addTo(levels, ((depths.get(task) ?? 0) + 1) * (steps.get(task.section) ?? 0), task);
  return [...levels].sort(([a], [b]) => b - a).map(([, level]) => level);
}

/**
 * Orders the matches level by level, and within a level by how long their sides have waited. In a Berger table with k
 * matches a round, any k - 1 consecutive matches then have no player in common, so they fill the places without a gap.
 */
function longestRestedFirst(levels: readonly Task[][]): Task[] {
  const lastPlayed = new Map<string | Task, number>();
  const order: Task[] = [];
  for (const level of levels) {
    const keyed = level.map((task) => {
      const people = task.claims.flatMap(({ person, isSure }) => (isSure ? person : []));
      const feeders = task.after.flatMap(({ kind, tasks }) => (kind === 'feeder' ? tasks.slice(-2) : []));
      const places = [...people, ...feeders].map((it) => lastPlayed.get(it) ?? -1);
      // The match for third place goes before the final.
      const losers = task.match.sides.filter(({ takes }) => takes === 'loser').length;
      return { task, people, latest: Math.max(-1, ...places), earliest: Math.min(order.length, ...places), losers };
    });
    keyed.sort((a, b) => a.latest - b.latest || a.earliest - b.earliest || b.losers - a.losers);
    for (const { task, people } of keyed) {
      for (const it of [task, ...people]) lastPlayed.set(it, order.length);
      order.push(task);
    }
  }
  return order;
}

/**
 * All the matches, the most urgent first. Those to which `dueOf` gives a time come in the order of those times, each after
 * the matches that it waits for.
 */
export function byUrgency(tasks: readonly Task[], terms: Terms, dueOf: (task: Task) => number | undefined): Task[] {
  const urgency = backwards(tasks, (task, later) => {
    const due = dueOf(task);
    return due === undefined ? later + task.length + terms.rest : -due;
  });
  return longestRestedFirst(levelsOf(tasks, terms)).sort((a, b) => ascending(urgency.get(b) ?? 0, urgency.get(a) ?? 0));
}
