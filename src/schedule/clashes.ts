// Checks the places and times that matches have.
import { sectionsOf, type AnyEvent } from '../competition/event.js';
import {
  asList,
  asOptions,
  asRecord,
  asText,
  compact,
  quote,
  refuseUnknown,
  TournamentError,
  type Problem,
} from '../core/index.js';
import { BOOKING_FIELDS } from '../model/facts/index.js';
import { asMoment, isoText, MINUTE, zoneOfText } from '../text/zones.js';
import type { Claim } from './claims.js';
import { Diary } from './diary.js';
import { readTasks } from './sequence.js';
import { referenceTo, type Gate, type Reading, type Spot, type Task } from './tasks.js';
import { OPTIONS, presentOf, readTerms, type Terms } from './terms.js';
import type { Clash, ClashCode, ClashOptions, PlannedMatch } from './types.js';
import { matchText, timeText } from './words.js';

/** A clash before it is put into words. */
export interface Fault {
  readonly code: ClashCode;
  readonly tasks: readonly Task[];
  readonly player?: string;
  readonly problem: Problem;
}

/** The time of a match: the one that it is fixed at, or else the one that it is booked for. */
function spotOf({ status, fixed, booked, length, match }: Task): Spot | undefined {
  if (status !== 'open' || booked === undefined) return fixed;
  return { start: booked, end: booked + length, place: match.place };
}

/** The faults of one match's time and place that do not involve another match. */
function* ownFaults(task: Task, { start, end, place }: Spot, terms: Terms): Generator<Fault> {
  const fault = (code: ClashCode, rest: Problem, player?: string): Fault => ({
    code,
    tasks: [task],
    player,
    problem: (name) => `${matchText(task, name)} at ${timeText(start, terms, task)} ${rest(name)}.`,
  });
  const { pinned } = task.match;
  const venue = task.venues.find(({ name }) => name === place);
  if (start < (presentOf(terms) ?? start)) yield fault('overdue', () => 'is overdue');
  else if (!pinned && start < (terms.start ?? start)) yield fault('closed', () => 'is before the start of play');
  else if (!pinned && start < task.roundStart) yield fault('closed', () => 'is before the date of its round');
  if (place !== undefined && !venue && task.venues.length > 0) {
    yield fault('closed', () => `is on ${quote(place)}, which is not one of its places`);
  }
  if (venue?.hours && venue.hours.coverFrom(start, end) > start) {
    yield fault('closed', () => `is outside the hours of ${venue.name}`);
  }
  if (terms.breaks.during(start, end)) yield fault('break', () => 'runs into a break');
  for (const { player, isSure } of task.claims) {
    if (!terms.away.get(player)?.during(start, end)) continue;
    yield fault('away', (name) => `is while ${name(player)}${isSure ? '' : ', who may be in it,'} is away`, player);
  }
}

/** How a match clashes with those in the diary, which start no later. */
function* sharedFaults(task: Task, spot: Spot, diary: Diary, terms: Terms): Generator<Fault> {
  const at = (): string => timeText(spot.start, terms, task);
  const both =
    (other: Task): Problem =>
    (name) =>
      `${matchText(other, name)} and ${matchText(task, name)}`;
  const occupant = spot.place === undefined ? undefined : diary.occupant(spot.place, spot)?.task;
  if (occupant) {
    const problem: Problem = (name) => `${both(occupant)(name)} are both on ${spot.place ?? ''} at ${at()}.`;
    yield { code: 'place', tasks: [occupant, task], problem };
  }
  const seen = new Set<Task>();
  for (const claim of task.claims) {
    const conflict = diary.conflict(claim, spot, 0) ?? diary.conflict(claim, spot);
    if (!conflict || seen.has(conflict.task)) continue;
    seen.add(conflict.task);
    const isSure = claim.isSure && (conflict.claim as Claim).isSure;
    const gap = Math.floor((spot.start - conflict.end) / MINUTE);
    const matches = both(conflict.task);
    const problem: Problem = (name) =>
      gap < 0
        ? `${name(claim.player)} ${isSure ? 'is' : 'may be'} in both ${matches(name)} at ${at()}.`
        : `${name(claim.player)} ${isSure ? 'has' : 'may have'} ${gap} of the ${terms.rest / MINUTE} minutes of rest between ${matches(name)}.`;
    yield { code: gap < 0 ? 'player' : 'rest', tasks: [conflict.task, task], player: claim.player, problem };
  }
}

/** The matches that start too early for one that they wait for. */
function* orderFaults(timed: readonly (readonly [Task, Spot])[], diary: Diary, terms: Terms): Generator<Fault> {
  const lastOf = new Map<Gate, { task: Task; cleared: number } | undefined>();
  const lastIn = (gate: Gate): { task: Task; cleared: number } | undefined => {
    // Waiting for a match that has no time yet is not a fault, unless that match was postponed.
    const known = gate.tasks
      .map((task) => ({ task, cleared: diary.clearedBy(gate, task) }))
      .filter(({ task, cleared }) => cleared < Infinity || task.status === 'held');
    return known.length > 0 ? known.reduce((a, b) => (b.cleared > a.cleared ? b : a)) : undefined;
  };
  for (const [task, { start }] of timed) {
    for (const gate of task.after) {
      if (!lastOf.has(gate)) lastOf.set(gate, lastIn(gate));
      const last = lastOf.get(gate);
      if (!last || last.cleared <= start) continue;
      const end = diary.spotOf(last.task)?.end;
      const lacksRest = end !== undefined && end <= start;
      const cause = last.cleared < Infinity ? `until ${timeText(last.cleared, terms, task)}` : 'which has no time';
      const problem: Problem = (name) =>
        `${matchText(task, name)} at ${timeText(start, terms, task)} must wait for ${matchText(last.task, name)}${lacksRest ? ' and the rest after it' : ''}, ${cause}.`;
      yield { code: lacksRest ? 'rest' : 'order', tasks: [last.task, task], problem };
    }
  }
}

/**
 * The faults of all matches that have a time. A match that has begun cannot be moved, so its own time is not checked.
 */
export function faultsIn(tasks: readonly Task[], terms: Terms): Fault[] {
  const timed = tasks.flatMap((task) => {
    const spot = spotOf(task);
    return spot ? [[task, spot] as const] : [];
  });
  timed.sort(([, a], [, b]) => a.start - b.start);
  const isToCome = ({ status }: Task): boolean => status !== 'over' && status !== 'playing';
  const diary = new Diary(terms);
  const faults = timed.flatMap(([task, spot]) => {
    const own = [...(isToCome(task) ? ownFaults(task, spot, terms) : []), ...sharedFaults(task, spot, diary, terms)];
    diary.book(task, spot);
    return own;
  });
  const toCome = timed.filter(([task]) => isToCome(task));
  const numbers = new Map(tasks.map((task, index) => [task, index]));
  const distinct = new Map<string, Fault>();
  for (const fault of [...faults, ...orderFaults(toCome, diary, terms)]) {
    const { code, tasks: about, player } = fault;
    const areBothInPlay = code !== 'rest' && about.every(({ status }) => status === 'playing');
    const key = JSON.stringify([code, about.map((it) => numbers.get(it)), code === 'away' && player]);
    if ((about.some(isToCome) || areBothInPlay) && !distinct.has(key)) distinct.set(key, fault);
  }
  return [...distinct.values()];
}

function readPlan(list: unknown, event: AnyEvent, { zone }: Terms): Map<string, Map<string, PlannedMatch>> {
  const plan = new Map(sectionsOf(event).map(({ id }) => [id, new Map<string, PlannedMatch>()]));
  for (const item of asList(list, 'plan')) {
    const given = asOptions(asRecord(item, 'Each of plan'), 'Each of plan', ['section', 'match', 'place', 'start']);
    const section = asText(given.section ?? '', 'section');
    const own =
      plan.get(section) ?? refuseUnknown('The event', 'section', section, [...plan.keys()], 'unknown-section');
    const match = asText(given.match, 'match');
    const text = asText(given.start, 'start');
    const start = isoText(asMoment(text, 'The start', zone), zone ?? zoneOfText(text));
    if (own.has(match)) throw new TournamentError('invalid-argument', `The plan lists ${quote(match)} twice.`);
    own.set(match, { match, place: BOOKING_FIELDS.place(given.place, 'place') as string, start });
  }
  return plan;
}

/**
 * Finds the faults in the places and times of an event's matches, by the rules of `planSchedule`. It needs only the
 * length of a match, and checks any other setting that it is given. If several matches overlap, each is reported with
 * one of the others.
 */
export function clashes(event: AnyEvent, options: ClashOptions = {}): Clash[] {
  const terms = readTerms(event, options, 'clashes', [...OPTIONS, 'plan']);
  const plan = readPlan(options.plan ?? [], event, terms);
  const lengthOf: Reading['lengthOf'] = ({ start }) => (start === undefined ? 0 : undefined);
  const tasks = readTasks(event, terms, { now: presentOf(terms), plan, lengthOf });
  for (const { section, match } of tasks) plan.get(section)?.delete(match.id);
  const [unknown] = [...plan.values()].flatMap((own) => [...own.keys()]);
  if (unknown !== undefined) throw new TournamentError('unknown-match', `The event has no match ${quote(unknown)}.`);
  return faultsIn(tasks, terms).map(({ code, tasks: about, player, problem }) =>
    compact({ code, matches: about.map(referenceTo), player, message: problem(terms.nameOf) }),
  );
}
