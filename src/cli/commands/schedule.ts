// The commands that give matches their places and times, and print them.
import { isCompetition, sectionsOf, type AnyEvent } from '../../competition/event.js';
import type { CompetitionCommand, Section } from '../../competition/index.js';
import { compact, type BookingChanges, type ListedMatch } from '../../core/index.js';
import { describeTrial, type Trial } from '../../desk/changes.js';
import { findListedMatch } from '../../desk/matches.js';
import { everyoneIn, findIn, namesIn } from '../../desk/people.js';
import * as desk from '../../desk/schedule.js';
import { findSectionOrStage } from '../../desk/sections.js';
import { matchesOf } from '../../pairing/matches.js';
import { scheduleByEntrant, scheduleByPlace, scheduleByTime, toICalendar } from '../../reports/index.js';
import { clashes as clashesOf, nextMatches, type Clash, type Period } from '../../schedule/index.js';
import { ROUND_RULES, savedSettings } from '../../schedule/terms.js';
import { matchText } from '../../schedule/words.js';
import { TABLE_FORMATS, type Arguments, type Option, type Subcommand, type Subcommands } from '../arguments.js';
import { CHANGE_OPTIONS, changeWhole, demandForce, runAll, UPDATE_OPTIONS } from '../change.js';
import { EXIT, Failure } from '../failure.js';
import { openEvent } from '../open.js';
import { PLAYER_HELP } from '../options.js';
import { renderReport } from '../output.js';
import { scopeOf, sectionsGiven } from '../scope.js';
import { commandLine, complain, json, lines, shellWord } from '../terminal.js';

const GROUP = 'Places and times';
const LONGEST_MINUTES = 366 * 24 * 60;

const NOW: Record<string, Option> = {
  now: { value: 'TIME', help: "the time to treat as the present; default the clock's time" },
};
const PLACE: Option = { value: 'NAME', help: 'the court, pitch or table, by name or number' };
const MATCH_HELP = 'MATCH is an id from "schedule" or "matches".';
const PERIOD_HELP = `A PERIOD repeats, as in 12:30-13:30 (every day), "sat,sun 09:00-18:00" or mon-fri, or has a date, as in
2027-03-06 (the whole day), "2027-03-06 12:30-13:30" or "2027-03-06 18:00 to 2027-03-08 09:00".`;

const presentOf = (args: Arguments, event: AnyEvent): string => desk.readPresent(event, args.text('now'));

const playingTime = (args: Arguments, event: AnyEvent): string =>
  args.has('now') ? presentOf(args, event) : desk.timeInPlay(event);

function placeOf(args: Arguments, event: AnyEvent): string | undefined {
  const text = args.text('place');
  return text === undefined ? undefined : desk.findPlace(event, text);
}

/** Refuses a command that needs the schedule's settings, if `plan` has not saved them yet. */
function checkHasPlaces(args: Arguments, event: AnyEvent): void {
  if (savedSettings(event).places) return;
  const plan = commandLine('plan', args.required(0), '--places 4 --start 10:00 --minutes 30');
  throw new Failure(`The event has no places yet. Give them as in: ${plan}`);
}

const plan: Subcommand = {
  group: GROUP,
  summary: 'Give every match a place and a time, or plan again after a delay',
  usage: 'FILE',
  options: {
    places: {
      value: 'LIST',
      help: 'the courts, pitches or tables, such as "Centre,Court 1" or "Table 1-6"; 4 means "Court 1-4"',
    },
    start: { value: 'TIME', help: 'when play starts, such as "2027-03-06 10:00"' },
    minutes: { value: 'N', help: 'the length of a match, including the changeover' },
    rest: { value: 'MINUTES', help: 'the shortest rest between two matches of one player' },
    hours: {
      value: 'PERIOD',
      help: 'when the places are open, or none; PLACES=PERIOD sets it for some; may be repeated',
    },
    break: { value: 'PERIOD', help: 'a period when nobody plays, or none; may be repeated' },
    'time-zone': { value: 'NAME', help: "the venue's time zone, such as Europe/London; default this computer's" },
    rounds: { value: 'RULE', help: 'how rounds are timed: together (default in chess), strict or free' },
    keep: { value: 'WHAT', help: 'what to keep of the old plan: times (default), order (on each place) or nothing' },
    'no-times': { help: 'save these settings without planning, to run the event with "next-matches"' },
    section: { value: 'NAME', help: 'the section or stage to which --places, --minutes and --rounds apply' },
    ...NOW,
    ...UPDATE_OPTIONS,
  },
  details: `All options but --keep and --now are saved, so "plan FILE" alone plans again from the present. It plans
all sections together, moves as few matches as it can, and never moves one that is pinned or has started.
${PERIOD_HELP}`,
  examples: [
    'plan cup.json --places 4 --start "2027-03-06 10:00" --minutes 30 --rest 15 --break 12:30-13:15',
    'plan league.json --places "North,South" --start 2027-03-06 --minutes 105 --hours "sat 10:00-17:00"',
    'plan cup.json',
  ],
  run(args) {
    if (args.has('no-times')) args.forbid(['keep', 'now'], 'with --no-times');
    const work = (event: AnyEvent): void => {
      const section = args.text('section');
      if (!['places', 'minutes', 'rounds'].some((it) => args.has(it))) {
        args.forbid(['section'], 'without --places, --minutes or --rounds, since all sections are planned together');
      }
      if (section !== undefined && isCompetition(event)) checkHasPlaces(args, event);
      const settings = desk.settingsWith(event, {
        places: args.text('places'),
        start: args.text('start'),
        minutes: args.integer('minutes', 1, LONGEST_MINUTES),
        rest: args.integer('rest', 0, LONGEST_MINUTES),
        hours: args.all('hours'),
        breaks: args.all('break'),
        timeZone: args.text('time-zone'),
        rounds: args.choice('rounds', ROUND_RULES),
        section: (section && findSectionOrStage(event, section)) || undefined,
      });
      const needed = args.has('no-times')
        ? (['places', 'minutes'] as const)
        : (['places', 'start', 'minutes'] as const);
      const missing = needed.filter((key) => settings[key] === undefined).map((key) => `--${key}`);
      if (missing.length > 0)
        throw new Failure(`The first plan needs ${missing.join(', ')}. Give the values for the whole event.`);
      runAll(event, [desk.savingCommand(settings)], args);
      const now = desk.presentOfPlan(event, args.text('now'), args.has('start'));
      const keep = args.choice('keep', ['times', 'order', 'nothing'] as const);
      if (!args.has('no-times')) runAll(event, desk.planningCommands(event, { now, keep }), args);
    };
    return changeWhole(args, work, ({ before, after }) => {
      const next = commandLine(args.has('no-times') ? 'next-matches' : 'schedule', args.required(0));
      const done = args.has('no-times') ? ["The schedule's settings are saved."] : desk.describePlan(before, after);
      return lines([...done, ...(args.has('dry-run') ? [] : [`Next: ${next}`])]);
    });
  },
};

/** Warns of the clashes that a change has caused, and says how to resolve them. */
function warnOf(args: Arguments, found: readonly Clash[]): void {
  for (const { message } of found) complain(`warning: ${message}`);
  if (found.length > 0) complain(`To plan around it: ${commandLine('plan', args.required(0))}`);
}

/** Refuses a change that causes these clashes, unless the user insists. */
function refuseClashes(args: Arguments, found: readonly Clash[], hints: readonly string[] = []): void {
  const messages = [...found.map(({ message }) => message), ...hints];
  const objections = messages.map((message) => ({ message }));
  demandForce(args, objections);
}

/**
 * Changes the booking of the match that the command line names. `after` gets the event before and after the change, and
 * returns more lines to print.
 */
function changeMatch(
  args: Arguments,
  changesFor: (event: AnyEvent, match: ListedMatch) => Omit<BookingChanges, 'match'>,
  after: (before: AnyEvent, event: AnyEvent) => string[],
): Promise<string> {
  const work = (event: AnyEvent): string[] => {
    const before = event.clone();
    const [{ id: section, tournament }] = scopeOf(args, event, undefined).sections as [Section];
    const match = findListedMatch(tournament, args.required(1));
    const command = { type: 'schedule', section: section || undefined, match: match.id, ...changesFor(event, match) };
    runAll(event, [compact(command) as CompetitionCommand], args);
    return after(before, event);
  };
  const say = (trial: Trial<string[], AnyEvent>): string =>
    lines([...describeTrial({ ...trial, changes: trial.changes.slice(0, 1) }), ...trial.value]);
  return changeWhole(args, work, say);
}

/**
 * Warns of new clashes. It is for a change that records a fact, and so must not be refused for the clashes that it
 * causes.
 */
const clashWarner =
  (args: Arguments) =>
  (before: AnyEvent, event: AnyEvent): string[] => {
    warnOf(args, desk.newClashes(before, event, presentOf(args, event)));
    return [];
  };

const reschedule: Subcommand = {
  group: GROUP,
  summary: 'Move one match to a time or a place, or change its length',
  usage: 'FILE MATCH [TIME...]',
  options: {
    place: PLACE,
    minutes: { value: 'N', help: 'the length of this match, also if it is overrunning' },
    unpin: { help: 'let "plan" move it again' },
    replan: { help: 'move other matches out of its way' },
    ...NOW,
    ...CHANGE_OPTIONS,
    force: { help: 'go ahead even if it causes a clash' },
  },
  details: `${MATCH_HELP} A TIME without a date is on the match's own day.
A match that is moved by hand is pinned, so "plan" leaves it there. A move that causes a clash is refused.`,
  examples: [
    'reschedule cup.json R3M1 16:00 --place Centre --replan',
    'reschedule cup.json R1M2 --minutes 50 --replan',
  ],
  remedies: { schedule: 'MATCH TIME' },
  run(args) {
    const time = args.positionals.slice(2).join(' ');
    const isMove = time !== '' || args.has('place');
    if (!isMove && !args.has('minutes') && !args.has('unpin')) {
      throw new Failure(`Give a TIME, --place, --minutes or --unpin. ${args.usage}`);
    }
    const changesFor = (event: AnyEvent, { start }: ListedMatch): Omit<BookingChanges, 'match'> => {
      const near = Date.parse(start ?? playingTime(args, event));
      return {
        start: time === '' ? undefined : desk.readTime(time, desk.zoneOf(event), near),
        place: placeOf(args, event),
        minutes: args.integer('minutes', 1, LONGEST_MINUTES),
        pinned: args.has('unpin') ? false : isMove || undefined,
      };
    };
    return changeMatch(args, changesFor, (before, event) => {
      const now = presentOf(args, event);
      if (args.has('replan')) {
        checkHasPlaces(args, event);
        const moved = event.clone();
        runAll(event, desk.planningCommands(event, { now }), args);
        return desk.describePlan(moved, event);
      }
      if (!isMove) return clashWarner(args)(before, event);
      const found = desk.newClashes(before, event, now).filter(({ code }) => code !== 'overdue');
      const mayReplan = found.some(({ matches }) => matches.length > 1) && !args.has('force');
      refuseClashes(args, found, mayReplan ? ['To move other matches out of its way, add --replan.'] : []);
      return [];
    });
  },
};

const postpone: Subcommand = {
  group: GROUP,
  summary: 'Put a match off until further notice',
  usage: 'FILE MATCH',
  options: { cancel: { help: 'let "plan" give it a time again' }, ...UPDATE_OPTIONS },
  details: `${MATCH_HELP}\n"plan" leaves a postponed match out. "reschedule" gives it its new time.`,
  examples: ['postpone league.json R2-1-2 --reason "Frozen pitch"'],
  run: (args) =>
    changeMatch(
      args,
      () => ({ postponed: !args.has('cancel') }),
      (before, event) => {
        // There is no hint to plan again, because a plan also leaves out the matches that depend on a postponed one.
        for (const { message } of desk.newClashes(before, event, presentOf(args, event)))
          complain(`warning: ${message}`);
        return [];
      },
    ),
};

const startMatch: Subcommand = {
  group: GROUP,
  summary: 'Record that a match has started, so that "plan" does not move it',
  usage: 'FILE MATCH',
  options: {
    place: PLACE,
    cancel: { help: 'record that the match has not started after all' },
    ...NOW,
    ...CHANGE_OPTIONS,
    force: { help: 'go ahead even if the place or one of the players is busy with another match' },
  },
  details: `${MATCH_HELP}\nIts start time is set to the present. Entering its result frees the place.`,
  examples: ['start-match cup.json R1M2', 'start-match cup.json R1M3 --place 2 --now 10:35'],
  run(args) {
    if (args.has('cancel')) args.forbid(['place', 'now'], 'with --cancel');
    const changesFor = (event: AnyEvent, match: ListedMatch): Omit<BookingChanges, 'match'> => {
      if (args.has('cancel')) return { started: false };
      if (match.state === 'decided') throw new Failure(`${match.id} has a result already.`);
      // The match keeps its start time if it has already started, or if this is a trial run before the event.
      const keepsTime = match.start !== undefined && !args.has('now') && (match.started ?? desk.isAhead(event));
      return { started: true, start: keepsTime ? undefined : playingTime(args, event), place: placeOf(args, event) };
    };
    return changeMatch(args, changesFor, (before, event) => {
      const playing = new Map(
        sectionsOf(event).map(({ id, tournament }) => [
          id,
          matchesOf(tournament).filter((it) => it.state === 'playing'),
        ]),
      );
      const isInPlay = ({ matches }: Clash): boolean =>
        matches.every(({ section = '', match }) => playing.get(section)?.some(({ id }) => id === match));
      const found = desk.newClashes(before, event, presentOf(args, event));
      refuseClashes(args, found.filter(isInPlay));
      const later = found.filter((it) => !isInPlay(it));
      warnOf(args, later);
      return [];
    });
  },
};

const away: Subcommand = {
  group: GROUP,
  summary: 'Show or add the times when someone cannot play',
  usage: 'FILE PLAYER [PERIOD...]',
  options: { cancel: { help: 'remove all the times when this player is away' }, ...UPDATE_OPTIONS },
  details: `${PLAYER_HELP}\n${PERIOD_HELP}`,
  examples: [
    'away cup.json Birch "2027-03-06 10:00-12:00"',
    'away league.json Rovers 2027-03-27',
    'away cup.json Birch',
  ],
  async run(args) {
    const text = args.positionals.slice(2).join(' ');
    const personIn = (event: AnyEvent): string => findIn(sectionsGiven(args, event), args.required(1)).id;
    const periodsOf = (event: AnyEvent): Period[] => {
      const id = personIn(event);
      const entries = sectionsOf(event).flatMap(({ tournament }) => everyoneIn(tournament));
      return (entries.findLast((it) => it.id === id && it.awayTimes)?.awayTimes ?? []) as Period[];
    };
    const list = (event: AnyEvent): string => {
      const periods = periodsOf(event).map(desk.periodText);
      return lines([
        `${namesIn(event)(personIn(event))} is ${periods.length > 0 ? `away: ${periods.join('; ')}` : 'never away'}.`,
      ]);
    };
    if (text !== '') args.forbid(['cancel'], 'with a PERIOD');
    if (text === '' && !args.has('cancel')) return list(await openEvent(args));
    const work = (event: AnyEvent): void => {
      const before = event.clone();
      const periods = text === '' ? [] : [...periodsOf(event), desk.readPeriod(text)];
      runAll(event, [...desk.zoneCommands(event), ...desk.awayCommands(event, personIn(event), periods)], args);
      clashWarner(args)(before, event);
    };
    return changeWhole(args, work, ({ after }) => list(after));
  },
};

const next: Subcommand = {
  group: GROUP,
  summary: 'Say which match goes on each free place',
  usage: 'FILE',
  formats: ['table', 'json'],
  options: { place: PLACE, ...NOW },
  details:
    'A place is busy from "start-match" until that match has a result. All sections share one queue;\n--section shows only that section\'s part of it.',
  examples: ['next-matches cup.json', 'next-matches cup.json --place 2'],
  async run(args) {
    const event = await openEvent(args);
    checkHasPlaces(args, event);
    const now = playingTime(args, event);
    const ids = sectionsGiven(args, event).map(({ id }) => id);
    const calls = nextMatches(event, { now, place: placeOf(args, event) }).filter(({ section = '' }) =>
      ids.includes(section),
    );
    if (args.format === 'json') return json(calls);
    const path = args.required(0);
    if (calls.length === 0) {
      return lines([`No match can start at ${desk.bookingText({ start: now }, desk.zoneOf(event))}.`]);
    }
    const names = namesIn(event);
    const listed = new Map(sectionsOf(event).map(({ id, tournament }) => [id, matchesOf(tournament)]));
    return lines(
      calls.flatMap(({ section = '', match: id, place }) => {
        const match = listed.get(section)?.find((it) => it.id === id) as ListedMatch;
        const start = commandLine(
          'start-match',
          section ? { path, section } : path,
          `${id} --place ${shellWord(place)}`,
        );
        return [`${place}: ${matchText({ section, match }, names)}`, `  ${start}`];
      }),
    );
  },
};

const clashes: Subcommand = {
  group: GROUP,
  summary: 'List the clashes in the schedule',
  usage: 'FILE',
  formats: ['table', 'json'],
  options: { minutes: { value: 'N', help: 'the length of a match, instead of the saved length' }, ...NOW },
  details: 'It uses the settings that "plan" has saved. The exit code is 1 if there are clashes.',
  examples: ['clashes cup.json'],
  async run(args) {
    const event = await openEvent(args);
    const minutes = args.integer('minutes', 1, LONGEST_MINUTES) ?? savedSettings(event).minutes;
    if (minutes === undefined) throw new Failure('The event does not say how long a match takes. Give --minutes.');
    const ids = sectionsGiven(args, event).map(({ id }) => id);
    const found = clashesOf(event, { minutes, now: presentOf(args, event) }).filter(({ matches }) =>
      matches.some(({ section = '' }) => ids.includes(section)),
    );
    const text = lines(found.length > 0 ? found.map(({ message }) => message) : ['There are no clashes.']);
    return {
      output: args.format === 'json' ? json(found) : text,
      exitCode: found.length > 0 ? EXIT.differences : EXIT.ok,
    };
  },
};

const SHEETS = { time: scheduleByTime, place: scheduleByPlace, entrant: scheduleByEntrant };

const schedule: Subcommand = {
  group: GROUP,
  summary: 'Print the schedule by time, place or entrant, or as a calendar',
  usage: 'FILE',
  formats: [...TABLE_FORMATS, 'ics'],
  options: {
    by: { value: 'ORDER', help: 'how to arrange it: time (default), place or entrant' },
    player: { value: 'PLAYER', help: "only this player's or team's matches" },
    place: { value: 'NAME', help: 'only the matches in this place' },
    day: { value: 'DATE', help: 'only the matches of this day' },
    open: { help: 'only the matches that have no result yet' },
    'time-zone': { value: 'NAME', help: "the time zone for the times shown; default the event's" },
  },
  examples: [
    'schedule cup.json',
    'schedule cup.json --by place -o courts.html',
    'schedule cup.json --player Birch -o birch.ics',
  ],
  async run(args) {
    const event = await openEvent(args);
    const section = args.text('section');
    const player = args.text('player');
    const sections = sectionsGiven(args, event);
    const options = {
      section: (section && findSectionOrStage(event, section)) || undefined,
      player: player === undefined ? undefined : findIn(sections, player).id,
      place: placeOf(args, event),
      day: args.text('day'),
      open: args.has('open'),
      timeZone: args.text('time-zone'),
    };
    if (args.format !== 'ics') {
      const sheet = SHEETS[args.choice('by', ['time', 'place', 'entrant'] as const) ?? 'time'];
      return renderReport(sheet(event, options), args.format);
    }
    args.forbid(['by'], 'for a calendar');
    return toICalendar(event, options);
  },
};

export const COMMANDS: Subcommands = {
  plan,
  schedule,
  reschedule,
  postpone,
  away,
  'next-matches': next,
  'start-match': startMatch,
  clashes,
};
