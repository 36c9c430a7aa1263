// The commands that get a round ready: `check-in`, `check-out` and `dates`.
import { isCompetition, type AnyEvent } from '../../competition/event.js';
import type { Section } from '../../competition/index.js';
import { MAX_ROUNDS, type Command, type Tournament } from '../../core/index.js';
import { describeTrial, type Trial } from '../../desk/changes.js';
import { checkInLines } from '../../desk/check-in.js';
import { roundDateCommand, roundDateWarnings } from '../../desk/dates.js';
import { playersBySection } from '../../desk/locate.js';
import { namesIn, wayToName } from '../../desk/people.js';
import { toNumber, type Arguments, type Outcome, type Subcommand, type Subcommands } from '../arguments.js';
import { CHANGE_OPTIONS, changeEvent, runAll } from '../change.js';
import { showEvent } from '../open.js';
import { PLAYER_HELP } from '../options.js';
import { everyEntered, isInPlay, scopeWith, sectionsGiven, type Scope } from '../scope.js';
import { commandLine, complain, json, lines, shellWord, type Target } from '../terminal.js';

/** The players whom the command line names, grouped by section. One desk checks in all sections. */
const namedPlayers = (args: Arguments, event: AnyEvent): Map<string, string[]> =>
  playersBySection(event, sectionsGiven(args, event), args.positionals.slice(1));

/**
 * The sections whose check-in opens. The first player to arrive opens it for all sections. Otherwise a section in which
 * nobody has arrived yet would be paired as if everyone were present.
 */
function sectionsOpening(args: Arguments, event: AnyEvent): readonly Section[] {
  const given = sectionsGiven(args, event);
  const unopened = given.filter(({ tournament }) => !tournament.checkInList);
  if (args.has('open')) return given;
  if (args.has('all')) return unopened;
  const areNew = unopened.length === given.length && given.every(({ tournament }) => tournament.currentRound === 0);
  return isCompetition(event) && given.length > 1 && areNew && args.positionals.length > 1 ? given : [];
}

/** The sections of the players who are named, and those that have a check-in to open or to close. */
function checkInScope(args: Arguments, event: AnyEvent, opening: readonly Section[] = []): Scope {
  const named = namedPlayers(args, event);
  const hasWork = ({ id, tournament: { checkInList, currentRound, rounds, isComplete } }: Section): boolean =>
    checkInList?.open
      ? args.has('close') || args.has('all')
      : !isComplete && currentRound < rounds && opening.some((section) => section.id === id);
  const given = sectionsGiven(args, event);
  const sections = given.filter((section) => named.has(section.id) || hasWork(section));
  return scopeWith(args, event, sections.length > 0 ? sections : given);
}

function checkInCommands(args: Arguments, tournament: Tournament, named: readonly string[], opens: boolean): Command[] {
  const trial = tournament.clone();
  if (opens) trial.openCheckIn();
  const players = [...named, ...(args.has('all') ? (trial.checkInList?.awaited ?? []) : [])];
  const absent = args.choice('absent', ['leave-out', 'withdraw', 'pair'] as const);
  return [
    ...(opens ? [{ type: 'openCheckIn' } as const] : []),
    ...players.map((player) => ({ type: 'checkIn', player }) as const),
    ...(args.has('close') ? [{ type: 'closeCheckIn', absent } as const] : []),
  ];
}

/** Hints for a player who has checked in but has no game, because they have a bye or the round is already paired. */
function hintsFor(id: string, tournament: Tournament, target: Target): string[] {
  const { checkInList, currentRound } = tournament;
  const name = namesIn(tournament)(id);
  const word = shellWord(wayToName(tournament, id));
  if (checkInList?.excused.includes(id)) {
    return [
      `${name} keeps the bye in round ${checkInList.round}. To play: ${commandLine('bye', target, `${word} --cancel`)}`,
    ];
  }
  if (checkInList || tournament.boards().some(({ white, black }) => white === id || black === id)) return [];
  return [
    `Round ${currentRound} is paired without ${name}. To give them a game: ${commandLine('board', target, `${word} OPPONENT --force`)}, ` +
      `or ${commandLine('unpair', target)} and pair it again.`,
  ];
}

function listCheckIn(args: Arguments): Promise<Outcome> {
  const show = (tournament: Tournament): string => {
    const list = tournament.checkInList;
    if (args.format === 'json') return json(list ?? null);
    if (list) return lines(checkInLines(tournament, Infinity));
    return lines([`Check-in is not open. To open it: ${commandLine('check-in', args.target, '--open')}`]);
  };
  return showEvent(args, show, isInPlay);
}

const checkIn: Subcommand = {
  group: 'Players',
  summary: 'Check players in, list those who have not arrived, or close check-in',
  usage: 'FILE [PLAYER...]',
  formats: ['table', 'json'],
  options: {
    open: { help: 'open check-in for the next round; before round 1, the first check-in opens it' },
    all: { help: 'check in everyone who is still expected' },
    close: { help: 'end check-in, so that the round can be paired' },
    absent: {
      value: 'RULE',
      help: 'with --close, what to do with absent players: leave-out (default), withdraw or pair',
    },
    ...CHANGE_OPTIONS,
  },
  details: `${PLAYER_HELP}
Without a player or an option, it lists those who have not checked in. A player with a bye for the round
need not check in. Checking in a latecomer reverses their absence or withdrawal.`,
  examples: ['check-in open.json Alder Birch 12', 'check-in open.json', 'check-in open.json --close --absent withdraw'],
  remedies: { checkIn: 'PLAYER', openCheckIn: '--open', closeCheckIn: '--close' },
  run(args) {
    if (!args.has('close')) args.forbid(['absent'], 'without --close');
    if (args.positionals.length < 2 && !['open', 'all', 'close'].some((it) => args.has(it))) return listCheckIn(args);
    let opening: readonly Section[] = [];
    const choose = (event: AnyEvent): Scope => {
      opening = sectionsOpening(args, event);
      return checkInScope(args, event, opening);
    };
    const work = (tournament: Tournament, { id }: Section, event: AnyEvent): string[] => {
      const named = namedPlayers(args, event).get(id) ?? [];
      const opens = opening.some((section) => section.id === id);
      runAll(tournament, checkInCommands(args, tournament, named, opens), args);
      return named;
    };
    const say = (trial: Trial<string[]>): string => {
      const { after, value: named } = trial;
      if (args.format === 'json') return json(after.checkInList ?? null);
      const hints = named.flatMap((id) => hintsFor(id, after, args.target));
      return lines([...describeTrial(trial), ...hints, ...checkInLines(after).slice(0, 1)]);
    };
    return changeEvent(args, work, say, choose);
  },
};

const checkOut: Subcommand = {
  group: 'Players',
  summary: "Take back a player's check-in",
  usage: 'FILE PLAYER...',
  options: CHANGE_OPTIONS,
  details: `${PLAYER_HELP}\nOnce check-in is closed, the player is left out or withdrawn like the others who did not come.`,
  examples: ['check-out open.json Birch'],
  remedies: { checkOut: 'PLAYER' },
  run(args) {
    args.required(1);
    const work = (tournament: Tournament, { id }: Section, event: AnyEvent): void => {
      const commands = (namedPlayers(args, event).get(id) ?? []).map(
        (player) => ({ type: 'checkOut', player }) as const,
      );
      runAll(tournament, commands, args);
    };
    return changeEvent(args, work, undefined, (event) => checkInScope(args, event));
  },
};

function dateLines({ details: { roundDates = [] }, rounds }: Tournament): string[] {
  if (roundDates.length === 0) return ['No round has a date.'];
  const length = Math.max(roundDates.length, rounds === Infinity ? 0 : rounds);
  return Array.from(
    { length },
    (_, index) => `Round ${index + 1}: ${roundDates[index]?.trim() ? roundDates[index] : 'no date'}`,
  );
}

const dates: Subcommand = {
  group: 'Run an event',
  summary: 'Show or set the dates and times of the rounds',
  usage: 'FILE [ROUND DATE...]',
  options: {
    every: { value: 'DAYS', help: 'also schedule the later rounds, this many days apart' },
    ...CHANGE_OPTIONS,
  },
  details: `A DATE is a day, a day and a time, a time alone, or none. A time alone keeps the day of this round, or
else of the round before. Times are local to the venue. To set all rounds at once, give --round-dates
to "new" or "settings".`,
  examples: ['dates open.json', 'dates open.json 3 2027-03-07 14:30', 'dates club.json 1 2027-01-12 19:30 --every 7'],
  covers: everyEntered,
  run(args) {
    const [, round] = args.positionals;
    if (round === undefined) {
      args.forbid(['every'], 'without a round and its date');
      return showEvent(args, (tournament) => lines(dateLines(tournament)));
    }
    const text = args.rest(2).join(' ').trim();
    const isNone = text === 'none' || text === '';
    if (isNone) args.forbid(['every'], 'without a date');
    const work = (tournament: Tournament): void => {
      const number = toNumber('ROUND', round, 1, MAX_ROUNDS);
      const every = args.integer('every', 1, 366);
      runAll(tournament, [roundDateCommand(tournament, number, isNone ? undefined : text, every)], args);
    };
    return changeEvent(args, work, ({ after }) => {
      for (const warning of roundDateWarnings(after)) complain(`warning: ${warning}`);
      return lines(dateLines(after));
    });
  },
};

export const COMMANDS: Subcommands = { 'check-in': checkIn, 'check-out': checkOut, dates };
