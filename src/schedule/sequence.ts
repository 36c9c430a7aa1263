// What a match waits for besides those that feed it: an earlier meeting, the round before, an earlier stage.
import { isCompetition, sectionsOf, type AnyEvent } from '../competition/event.js';
import type { Section } from '../competition/types.js';
import { formatRules, isChess } from '../core/index.js';
import { claimReaders } from './claims.js';
import { addTo, isForfeited, standingTime, tasksOf, type Gate, type Reading, type Task } from './tasks.js';
import type { Terms } from './terms.js';

/** Whether the other matches of its round robin go ahead without waiting for it. */
const isSetAside = ({ status, match }: Task): boolean => status === 'held' || match.state === 'adjourned';

/** Two players who meet more than once in a round robin play their matches in order. */
function orderMeetings(tasks: readonly Task[]): void {
  const latest = new Map<string, Task>();
  for (const task of tasks.filter((it) => !isSetAside(it))) {
    const pair = JSON.stringify(task.match.sides.map(({ player }) => player).sort());
    const earlier = latest.get(pair);
    if (earlier) task.after.push({ kind: 'earlier', tasks: [earlier] });
    latest.set(pair, task);
  }
}

/** The time of a round: the median start of its games, if most of them have one. */
function usualStart(starts: readonly (number | undefined)[]): number | undefined {
  const known = starts.filter((it) => it !== undefined).sort((a, b) => a - b);
  return 2 * known.length > starts.length ? known[(known.length - 1) >> 1] : undefined;
}

/**
 * Makes each round wait for the one before, if the section's rule or its format requires that. Except in a Swiss, a
 * single game may be played out of turn. A game that was brought forward waits for no round, and no round waits for a
 * game that was put off until after it.
 */
function orderRounds(section: Section, tasks: readonly Task[], terms: Terms): void {
  const { tournament } = section;
  const { waitsForResults, tableIsFixed } = formatRules(tournament.format);
  const { rounds: rule = isChess(tournament) ? 'together' : 'free', venues } = terms.of(section);
  if (rule === 'free' && !waitsForResults) return;
  const byRound = new Map<number, Task[]>();
  for (const task of tasks) if (!isForfeited(task.match)) addTo(byRound, task.match.round, task);
  const rounds = [...byRound.values()];
  const timeOf = (task: Task): number | undefined => {
    if (task.status !== 'open' || task.match.pinned) return task.booked;
    return terms.keep === 'nothing' ? undefined : standingTime(task);
  };
  const starts = rounds.map((games) => usualStart(games.map(timeOf)));

  let before: Task[] = [];
  rounds.forEach((games, index) => {
    const own = starts[index];
    const isEarly = (task: Task): boolean =>
      task.match.pinned ?? (timeOf(task) ?? Infinity) < Math.min(own ?? Infinity, starts[index - 1] ?? Infinity);
    const isLate = (task: Task): boolean => {
      const time = timeOf(task) ?? -Infinity;
      return time > (starts[index + 1] ?? Infinity) && (task.match.pinned ?? time > (own ?? -Infinity));
    };
    const fits = games.length <= (venues?.length ?? Infinity);
    let kind: Gate['kind'] = 'round';
    if (waitsForResults) kind = 'earlier';
    else if (rule === 'together' && tableIsFixed && !fits) kind = 'wave';
    const gate: Gate = { kind, tasks: before };
    const inTurn = games.filter((it) => !isSetAside(it) && (waitsForResults || !isLate(it)));
    for (const task of games) {
      if (before.length > 0 && (waitsForResults || !isEarly(task))) task.after.push(gate);
      if (fits && rule !== 'free') task.roundGames = inTurn;
    }
    if (inTurn.length > 0) before = inTurn;
  });
}

/** A later stage waits for the sections that it follows, and for their play-offs. */
function orderStages(event: AnyEvent, bySection: ReadonlyMap<Section, readonly Task[]>): void {
  const tasksIn = (ids: readonly string[]): Task[] =>
    [...bySection].flatMap(([it, tasks]) => (ids.includes(it.id) || ids.includes(it.stage ?? '') ? tasks : []));
  for (const { id, from, playOffs = [] } of isCompetition(event) ? event.stages : []) {
    const gate: Gate = { kind: 'earlier', tasks: tasksIn([...from, ...playOffs]).filter((it) => !isSetAside(it)) };
    for (const task of tasksIn([id])) task.after.push(gate);
  }
}

/** Every match of an event, by section, round and board. */
export function readTasks(event: AnyEvent, terms: Terms, reading: Reading): Task[] {
  const sections = sectionsOf(event);
  const readerFor = claimReaders(sections, terms);
  const bySection = new Map(sections.map((it) => [it, tasksOf(it, readerFor(it), terms, reading)]));
  for (const [section, tasks] of bySection) {
    if (formatRules(section.tournament.format).tableIsFixed) orderMeetings(tasks);
    orderRounds(section, tasks, terms);
  }
  orderStages(event, bySection);
  return [...bySection.values()].flat();
}
