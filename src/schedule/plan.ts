// Gives every match a place and a time, or says why it cannot.
import type { AnyEvent } from '../competition/event.js';
import { asList, asRecord, compact, TournamentError, type Problem } from '../core/index.js';
import { isoText, MINUTE, type Zone } from '../text/zones.js';
import { firstStart, pinnedStart, type Attempt, type Job, type Unit } from './attempt.js';
import { faultsIn } from './clashes.js';
import { Diary } from './diary.js';
import { byUrgency } from './priority.js';
import { search } from './search.js';
import { readTasks } from './sequence.js';
import { addTo, referenceTo, standingTime, type Gate, type Task } from './tasks.js';
import { presentOf, readTerms, refuseMissing, type Terms } from './terms.js';
import type { PlannedMatch, ScheduleOptions } from './types.js';
import { matchText, timeText } from './words.js';

function refusePlan(problem: Problem, tasks: readonly Task[]): never {
  const players = [...new Set(tasks.flatMap(({ match }) => match.sides.flatMap(({ player }) => player ?? [])))];
  throw new TournamentError('no-legal-schedule', problem, compact({ players, round: tasks.at(-1)?.match.round }));
}

/** Refuses pinned matches that clash with other matches that cannot move, because no plan could fix that. */
function checkPins(fixed: readonly Task[], terms: Terms, floor: number): void {
  const isBinding = ({ status, booked = floor }: Task): boolean => status === 'pinned' && booked >= floor;
  const fault = faultsIn(fixed, terms).find(({ tasks }) => tasks.some(isBinding));
  if (fault) refusePlan((name) => `A pinned match cannot stay as it is. ${fault.problem(name)}`, fault.tasks);
}

function deadlinesOf(tasks: readonly Task[], { rest }: Terms, floor: number): Job['deadlines'] {
  const firstPinned = new Map<Gate, { start: number; pinned: Task }>();
  for (const pinned of tasks.filter(({ status }) => status === 'pinned' || status === 'open')) {
    const start = pinnedStart(pinned) ?? Infinity;
    for (const gate of start >= floor ? pinned.after : []) {
      if (start < (firstPinned.get(gate)?.start ?? Infinity)) firstPinned.set(gate, { start, pinned });
    }
  }
  const deadlines = new Map<Task, { latest: number; pinned: Task }>();
  for (const [gate, { start, pinned }] of firstPinned) {
    for (const task of gate.tasks) {
      const latest = start - task.length - (gate.kind === 'feeder' ? rest : 0);
      if (latest < (deadlines.get(task)?.latest ?? Infinity)) deadlines.set(task, { latest, pinned });
    }
  }
  return deadlines;
}

/**
 * The earliest start of each open match: the date of its round or, if that is later, the earliest time that a game of
 * the round already has.
 */
function roundTimesOf(open: readonly Task[], keeps: boolean): Job['notBefore'] {
  const starts = new Map<Task['roundGames'], number>();
  const startOf = (roundGames: Task['roundGames'] = []): number => {
    const times = roundGames.flatMap((task) =>
      task.match.pinned || (keeps && task.status === 'open') ? (standingTime(task) ?? []) : [],
    );
    return times.length > 0 ? times.reduce((a, b) => Math.min(a, b)) : -Infinity;
  };
  for (const { roundGames } of open) if (!starts.has(roundGames)) starts.set(roundGames, startOf(roundGames));
  return new Map(open.map((task) => [task, Math.max(task.roundDue, starts.get(task.roundGames) ?? -Infinity)]));
}

/** Whether somebody could be in two of these matches, as a member of two teams can. */
function sharesPeople(tasks: readonly Task[]): boolean {
  const seats = new Map<string, symbol>();
  return tasks.some(({ claims }) => {
    const isShared = claims.some(({ person, seat }) => (seats.get(person) ?? seat) !== seat);
    for (const { person, seat } of claims) seats.set(person, seat);
    return isShared;
  });
}

/** The open matches in their order, with the games of a round that is kept together as one unit. */
function unitsOf(ordered: readonly Task[], keeps: boolean): Unit[] {
  const open = ordered.filter(({ status }) => status === 'open');
  const unitOf = new Map<Task, Unit>();
  for (const roundGames of new Set(open.map((it) => it.roundGames))) {
    // Games that were given different times by hand keep them.
    const byStart = new Map<number | undefined, Task[]>();
    for (const task of roundGames ?? []) {
      if (task.status === 'open' && !task.match.pinned) addTo(byStart, keeps ? standingTime(task) : undefined, task);
    }
    for (const unit of byStart.values()) for (const task of sharesPeople(unit) ? [] : unit) unitOf.set(task, unit);
  }
  return [...new Set(open.map((task) => unitOf.get(task) ?? [task]))];
}

/** Throws an error that explains why no time was found for the first match that was left out. */
function explain(job: Job, { unplaced, method }: Attempt): never {
  const { terms, floor, deadlines, notBefore } = job;
  const [task] = unplaced as [Task];
  const unit = method.units.find((it) => it.includes(task)) ?? [task];
  const at = (moment: number): string => timeText(moment, terms, task);
  const pinned = pinnedStart(task);
  const from = Math.max(floor, notBefore.get(task) ?? floor);
  const deadline = unit.map((it) => deadlines.get(it)).find(Boolean);
  const fitsAlone = (tasks: Unit): boolean => firstStart(new Diary(terms), tasks, task.venues, from, floor) < Infinity;
  const reason: Problem = (name) => {
    if (pinned !== undefined) return `it is pinned at ${at(pinned)}, when it is not ready or no place is free`;
    if (!fitsAlone(unit.map((it) => ({ ...it, claims: [] })))) {
      const places = unit.length > 1 ? `the ${unit.length} places that its round needs are never` : 'no place is';
      return `from ${at(from)} on, ${places} open for ${task.length / MINUTE} minutes without a break`;
    }
    if (!fitsAlone(unit)) {
      const away = unit.flatMap(({ claims }) => claims.flatMap(({ player }) => (terms.away.has(player) ? player : [])));
      return `whenever there is a place for it, ${[...new Set(away)].map((id) => name(id)).join(' or ')} is away`;
    }
    if (deadline) {
      return `it must start by ${at(deadline.latest)}, since ${matchText(deadline.pinned, name)} is pinned and waits for it`;
    }
    const total = method.units.flat().length;
    return `the hours are too short, and only ${total - unplaced.length} of the ${total} matches fit. Add places or hours, or shorten the matches or the rest`;
  };
  refusePlan((name) => `No time was found for ${matchText(task, name)}: ${reason(name)}.`, [task]);
}

/** A planned match. If its time has not changed, it keeps the text in which that time was written. */
export function plannedMatch(task: Task, place: string, start: number, zone: Zone): PlannedMatch {
  const text = (start === task.booked ? task.match.start : undefined) ?? isoText(start, zone);
  return { ...referenceTo(task), place, start: text };
}

/**
 * Plans a place and a time for every match that is still to be played, and returns them in the order of play. It
 * changes nothing: `planCommands` gives the commands that save the plan.
 *
 * A match that is pinned or has started stays where it is, and the planner moves as few of the others as it can. A
 * postponed match is left out, along with those that wait for it. If no plan is found, it throws `no-legal-schedule`
 * with the reason.
 */
export function planSchedule(event: AnyEvent, options: ScheduleOptions = {}): PlannedMatch[] {
  const terms = readTerms(event, options, 'planSchedule');
  const { venues, zone, start, now } = terms;
  if (!venues) refuseMissing('at least one place', 'places');
  if ((start ?? now) === undefined) refuseMissing('the time at which play starts', 'start');
  const floor = Math.max(start ?? -Infinity, Math.ceil((now ?? -Infinity) / MINUTE) * MINUTE);
  const tasks = readTasks(event, terms, { now: presentOf(terms), playingAt: floor });
  const fixed = tasks.filter((task) => task.fixed);
  checkPins(fixed, terms, floor);

  const open = tasks.filter(({ status }) => status === 'open');
  const notBefore = roundTimesOf(open, terms.keep !== 'nothing');
  const job: Job = { terms, fixed, floor, deadlines: deadlinesOf(tasks, terms, floor), notBefore };
  const pinOf = (task: Task): number | undefined => (task.status === 'over' ? undefined : pinnedStart(task));
  const oldTimeOf = (task: Task): number | undefined => (task.status === 'open' ? standingTime(task) : pinOf(task));
  const best = search(
    job,
    () => unitsOf(byUrgency(tasks, terms, oldTimeOf), true),
    () => unitsOf(byUrgency(tasks, terms, pinOf), false),
  );
  if (best.unplaced.length > 0) explain(job, best);

  const ranks = new Map(venues.map(({ name }, index) => [name, index]));
  const entries = tasks.flatMap((task) => {
    const { place, start: moment } = best.diary.spotOf(task) ?? {};
    const isListed = task.status === 'open' || task.status === 'pinned' || task.status === 'playing';
    const listedStart = task.status === 'open' ? moment : task.booked;
    if (!isListed || place === undefined || listedStart === undefined) return [];
    return { task, place, start: listedStart, rank: ranks.get(place) ?? ranks.size };
  });
  entries.sort((a, b) => a.start - b.start || a.rank - b.rank);
  return entries.map((it) => plannedMatch(it.task, it.place, it.start, zone as Zone));
}

/** The command that saves one section's part of a plan. */
export interface PlanCommand {
  /** The type of the command. */
  type: 'scheduleMatches';
  /** In a competition, the section's id. */
  section?: string;
  /** The matches, with their places and times. */
  matches: Omit<PlannedMatch, 'section'>[];
}

/** The commands that save a plan, one for each section, to give to the event's `run`. */
export function planCommands(plan: readonly PlannedMatch[]): PlanCommand[] {
  const bySection = new Map<string | undefined, PlanCommand['matches']>();
  for (const item of asList(plan, 'The plan')) {
    const { section, ...booking } = asRecord(item, 'Each match of the plan') as unknown as PlannedMatch;
    addTo(bySection, section, booking);
  }
  return Array.from(bySection, ([section, matches]) => compact({ type: 'scheduleMatches', section, matches }));
}
