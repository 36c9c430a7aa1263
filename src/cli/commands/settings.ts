// The command that shows and changes the settings of an event, or of its sections.
import { isCompetition, type AnyEvent } from '../../competition/event.js';
import type { Section } from '../../competition/index.js';
import type { Tournament } from '../../core/index.js';
import { byesPastLimit } from '../../desk/byes.js';
import { runOn } from '../../desk/changes.js';
import { roundDateWarnings } from '../../desk/dates.js';
import { tiebreaksOf } from '../../tiebreaks/list.js';
import type { Arguments, Option, Subcommand, Subcommands } from '../arguments.js';
import { CHANGE_OPTIONS, changeWhole, runAll } from '../change.js';
import { Failure } from '../failure.js';
import { showEvent } from '../open.js';
import { DETAIL_OPTIONS, givenDetails, givenSettings, SETTING_OPTIONS } from '../options.js';
import { givenSystem, SYSTEM_OPTIONS } from '../rules.js';
import { everyEntered, inEach, scopeOf } from '../scope.js';
import { commandLine, complain, lines } from '../terminal.js';

/** Lists each setting under the name of its option. */
function settingLines({ tournament, limits }: Section): string[] {
  const { rounds, tiebreaks, scoring, settings, details, system, sport } = tournament;
  const values = {
    system: system.traits?.id,
    limits,
    game: sport,
    seeding: settings.seeding,
    acceleration: settings.acceleration?.method,
    rounds: rounds === Infinity ? 'open' : rounds,
    tiebreaks: tiebreaks.join(',') || 'none',
    scoring: `${scoring.win},${scoring.draw},${scoring.loss},pairing-bye=${scoring.pairingBye}`,
    'first-color': settings.initialColor,
    byes: settings.halfByes,
    ...Object.fromEntries(
      Object.entries(DETAIL_OPTIONS).map(([option, { field }]) => [option, details[field as 'name']]),
    ),
    'round-dates': details.roundDates?.join(', '),
  };
  return Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [`${name.padEnd(14)}${value}`]));
}

/** The settings that only a section of a competition can change. */
const SECTION_OPTIONS: Record<string, Option> = {
  limits: { value: 'CONDITION', help: 'who may enter the section, such as "rating<1800", or none' },
  system: { value: 'ID', help: 'the pairing system of a section that has not started' },
  option: SYSTEM_OPTIONS.option,
  'discard-schedule': { help: "with --system: go ahead even if the schedule's places and times are lost" },
};

function changeOutline(args: Arguments, event: AnyEvent, { id: section }: Section): void {
  const limits = args.text('limits')?.trim();
  const system = givenSystem(args);
  const reason = args.text('reason');
  if (!isCompetition(event)) {
    args.forbid(['limits'], 'in a single tournament');
    const convert = commandLine('convert', args.target, `--system ID -o ${args.required(0)}`);
    if (system) throw new Failure(`To change the system of a single tournament, use: ${convert}`);
  }
  if (system)
    runOn(event, { type: 'setSystem', section, system, discardSchedule: args.flag('discard-schedule'), reason });
  if (limits === undefined) return;
  runOn(event, { type: 'setLimits', section, limits: limits === '' || limits === 'none' ? undefined : limits, reason });
}

/**
 * `withDetails` is false if the name, city and other details belong to the whole competition. Only the round dates are
 * then set here.
 */
function changeSettings(args: Arguments, tournament: Tournament, withDetails: boolean): void {
  const details = givenDetails(args, tournament.details.startDate);
  const roundDates = args.has('round-dates') ? { roundDates: details.roundDates } : {};
  runAll(
    tournament,
    [
      { type: 'updateSettings', ...givenSettings(args) },
      { type: 'updateDetails', changes: withDetails ? details : roundDates },
    ],
    args,
  );
  for (const warning of args.has('round-dates') ? roundDateWarnings(tournament) : []) complain(`warning: ${warning}`);
  if (args.has('byes')) runAll(tournament, byesPastLimit(tournament), args);
  // The library accepts any code. Ranking the field now refuses a code that cannot be used.
  if (args.has('tiebreaks')) tournament.standings(tiebreaksOf(tournament));
}

function change(args: Arguments, event: AnyEvent): void {
  const isWhole = isCompetition(event) && !args.has('section');
  if (isWhole) {
    const changes = givenDetails(args.rewritten(['round-dates'], () => []));
    runOn(event, { type: 'updateDetails', changes, reason: args.text('reason') });
  }
  const isForOne = args.has('limits');
  inEach(args, event, scopeOf(args, event, isForOne ? undefined : everyEntered), (section) => {
    changeOutline(args, event, section);
    changeSettings(args, section.tournament, !isWhole);
  });
}

const settings: Subcommand = {
  group: 'Run an event',
  summary: 'Show the settings, or change the rounds, tie-breaks, scoring or details',
  usage: 'FILE',
  options: { ...SETTING_OPTIONS, ...SECTION_OPTIONS, ...CHANGE_OPTIONS },
  details:
    'Without --section, details such as the name apply to the whole competition. The other settings then\napply to every section except those of later stages.',
  examples: [
    'settings open.json',
    'settings open.json --rounds 6 --tiebreaks BH/C1,SB',
    'settings congress.json --section Minor --rounds 4 --limits "rating<1600"',
  ],
  remedies: { updateSettings: '--rounds N', updateDetails: '', setLimits: '--limits CONDITION' },
  run(args) {
    if (Object.keys({ ...SETTING_OPTIONS, ...SECTION_OPTIONS }).some((option) => args.has(option))) {
      return changeWhole(args, (event) => {
        change(args, event);
      });
    }
    return showEvent(args, (_, section) => lines(settingLines(section)));
  },
};

export const COMMANDS: Subcommands = { settings };
