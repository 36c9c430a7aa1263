// The command that makes an event: one tournament, or a competition of sections, quads or groups.
import type { SectionLimits } from '../../competition/divide.js';
import { Competition, sectionsOf, type AnyEvent } from '../../competition/index.js';
import { MAX_SECTIONS } from '../../competition/state.js';
import { compact, MAX_BOARDS_IN_MATCH, SEEDINGS, type Seeding, type Tournament } from '../../core/index.js';
import type { PlayChoices } from '../../desk/action-types.js';
import {
  areTeams,
  assembleEvent,
  isDealt,
  readField,
  sectionNames,
  type Assembled,
  type Division,
} from '../../desk/assemble.js';
import { roundDateWarnings } from '../../desk/dates.js';
import type { SectionList } from '../../entries/read.js';
import { sectionKey } from '../../text/fields.js';
import type { Arguments, Option, Subcommand, Subcommands } from '../arguments.js';
import { checkIsFile, createFile, demandForce } from '../change.js';
import {
  accepted,
  ALL_SECTIONS,
  checkOneSection,
  columnLines,
  ENTRY_OPTIONS,
  FIELDS_HELP,
  listReader,
} from '../lists.js';
import { systemsHelp } from '../open.js';
import { givenDetails, givenSettings, SETTING_OPTIONS } from '../options.js';
import { givenRules, SYSTEM_OPTIONS, withOptionsAsTyped } from '../rules.js';
import { nextLine, nextLines, progressLine } from '../status.js';
import { commandLine, complain, lines } from '../terminal.js';

/** The options that say how one tournament is played. */
export const TOURNAMENT_OPTIONS: Record<string, Option> = {
  ...SYSTEM_OPTIONS,
  sport: { value: 'NAME', help: 'the name of a game that --game does not list, whose results have a score' },
  ...SETTING_OPTIONS,
  seeding: { value: 'ORDER', help: `how the players are numbered: ${SEEDINGS.join(', ')}` },
  baku: { help: 'use Baku acceleration' },
  boards: { value: 'N', help: 'make it a team event, with this many boards in a match' },
  'games-per-board': { value: 'N', help: '1 (default), or 2 to play each board twice with the colours reversed' },
  primary: { value: 'SCORE', help: 'the score that ranks teams: match-points (default) or game-points' },
};

/**
 * Whether the options ask for a team event. The list is read before its sections are known, so the answer applies to
 * all of them.
 */
export function asksForTeams(args: Arguments): boolean {
  const common = args.rewritten(['system', 'game', 'option'], (texts) => texts.filter((text) => !/[:=]/.test(text)));
  return args.has('boards') || areTeams(givenRules(common));
}

function listNotes(args: Arguments, list: SectionList): string[] {
  const couldBeTeams = !asksForTeams(args) && list.columns.some(({ field }) => field === 'team');
  const hint = 'The players are paired as individuals. For matches between their teams, give --boards N.';
  return [...columnLines(list), ...(couldBeTeams ? [hint] : [])];
}

/** `--prefer` also applies to late entries, so it sets the seeding even if nobody has both ratings yet. */
function seedingOf(args: Arguments, ofList: Seeding | undefined): Seeding | undefined {
  const preferred = args.choice('prefer', ['fide', 'national'] as const);
  const byPreference = preferred === 'national' ? 'national-else-rating' : preferred && 'rating-else-national';
  const seeding = args.choice('seeding', SEEDINGS) ?? ofList ?? byPreference;
  return seeding === 'given' && preferred === 'national' ? 'national-given' : seeding;
}

/** Reads the options of `TOURNAMENT_OPTIONS`. `seeding` is the one that the list of entries implies. */
export const givenChoices = (args: Arguments, seeding?: Seeding): PlayChoices => ({
  ...givenRules(args),
  ...givenSettings(args),
  seeding: seedingOf(args, seeding),
  sport: args.text('sport'),
  boards: args.count('boards', 1, MAX_BOARDS_IN_MATCH),
  gamesPerBoard: args.integer('games-per-board', 1, 2) as 1 | 2 | undefined,
  primary: args.choice('primary', ['match-points', 'game-points'] as const),
  baku: args.has('baku'),
  details: compact(givenDetails(args)),
});

/** The options that can be given for one section, as in `--rounds Minor:4`. */
const FOR_ONE_SECTION = [
  'system',
  'game',
  'option',
  'rounds',
  'tiebreaks',
  'scoring',
  'byes',
  'seeding',
  'first-color',
  'time-control',
  'round-dates',
];

/**
 * A copy of the arguments with only the values that are for the section `id`. Without `id`, it keeps the values that
 * are for all sections.
 */
function argumentsFor(args: Arguments, ids: readonly string[], id = ''): Arguments {
  const keys = new Set(ids.map(sectionKey));
  const split = (text: string): { key: string; value: string } => {
    const [, prefix = '', value = ''] = /^([^:=]+)[:=](.*)$/s.exec(text) ?? [];
    return keys.has(sectionKey(prefix)) ? { key: sectionKey(prefix), value } : { key: '', value: text };
  };
  return args.rewritten(FOR_ONE_SECTION, (texts) =>
    texts.map(split).flatMap(({ key, value }) => (key === sectionKey(id) ? value : [])),
  );
}

/** Reads the choices that were given for one section. */
function ownChoices(own: Arguments): PlayChoices {
  const { timeControl, roundDates } = givenDetails(own);
  return {
    ...givenRules(own),
    ...givenSettings(own),
    ...(own.has('seeding') && { seeding: seedingOf(own, undefined) }),
    details: compact({ timeControl, roundDates }),
  };
}

/** Reads `--sections`: `Open`, `Minor:rating<1600`, or several names separated by commas. */
const declaredSections = (args: Arguments): SectionLimits[] =>
  args
    .all('sections')
    .flatMap((text) => text.split(';'))
    .flatMap((text) => {
      const [, names = '', limits = ''] = /^([^:]*):?(.*)$/s.exec(text) ?? [];
      const ids = names.split(',').map((id) => id.trim());
      return ids.map((id, index) => compact({ id, limits: (index === ids.length - 1 && limits.trim()) || undefined }));
    });

function givenDivision(args: Arguments): Division {
  if (args.has('quads')) args.forbid(['groups', 'sections', 'rounds'], 'with --quads');
  if (args.has('groups')) args.forbid(['sections'], 'with --groups');
  return {
    sections: declaredSections(args),
    quads: args.has('quads'),
    groups: args.integer('groups', 2, MAX_SECTIONS),
  };
}

async function givenField(args: Arguments, division: Division): Promise<SectionList[]> {
  const path = args.text('players');
  if (path === undefined) {
    const aboutList = Object.keys(ENTRY_OPTIONS).filter((option) => option !== 'prefer');
    args.forbid([...aboutList, 'quads', 'groups'], 'without --players');
    return [];
  }
  const read = await listReader(args, path);
  const options = { teams: asksForTeams(args) };
  const bySection = args.has('section') ? undefined : (): SectionList[] => read.bySection(options);
  const lists = readField(division, () => read.whole(options), bySection).map((list) => accepted(args, list));
  if (isDealt(division) && lists[0]) checkOneSection(args, lists[0]);
  return lists;
}

function assemble(args: Arguments, division: Division, lists: readonly SectionList[]): Assembled {
  const ids = sectionNames(division, lists);
  const common = givenChoices(argumentsFor(args, ids), lists.find(({ seeding }) => seeding)?.seeding);
  const outline = { ...common, ...division, force: args.has('force') };
  return withOptionsAsTyped(args, () => assembleEvent(outline, lists, (id) => ownChoices(argumentsFor(args, ids, id))));
}

/** Summarises the new tournament, and points out defaults that the user may want to change before round 1. */
function summaryLines(args: Arguments, tournament: Tournament, path: string): string[] {
  const { rounds, tiebreaks } = tournament;
  const settings = (option: string): string => commandLine('settings', path, option);
  const areDefault = tiebreaks.length > 0 && !args.has('tiebreaks');
  return [
    `${path}: ${progressLine(tournament)}`,
    ...(rounds === Infinity ? [`It goes on until ${commandLine('finish', path)}, or ${settings('--rounds N')}`] : []),
    ...(areDefault
      ? [`Tie-breaks: ${tiebreaks.join(',')}. To change them before round 1: ${settings('--tiebreaks CODES')}`]
      : []),
    ...roundDateWarnings(tournament),
    nextLine(tournament, path),
  ];
}

/** A line for each section. */
export const sectionLines = (event: AnyEvent): string[] =>
  sectionsOf(event).map(({ id, limits, tournament }) => {
    const tiebreaks = tournament.tiebreaks.length > 0 ? ` Tie-breaks: ${tournament.tiebreaks.join(',')}.` : '';
    return `${id}${limits === undefined ? '' : ` (${limits})`}: ${progressLine(tournament)}${tiebreaks}`;
  });

function competitionSummary(args: Arguments, competition: Competition, path: string): string[] {
  const { sections, playerCount } = competition;
  const isOpen = sections.some(({ tournament }) => tournament.rounds === Infinity);
  const stage = commandLine('add-stage', path, 'Final --top 2');
  return [
    `${path}: ${playerCount} entries in ${sections.length} ${sections.length === 1 ? 'section' : 'sections'}.`,
    ...sectionLines(competition),
    ...(isOpen
      ? [`A Swiss goes on until ${commandLine('finish', path)}, or ${commandLine('settings', path, '--rounds N')}`]
      : []),
    ...new Set(sections.flatMap(({ tournament }) => roundDateWarnings(tournament))),
    ...(args.has('groups') ? [`To add a final after the groups: ${stage}`] : []),
    ...nextLines(competition, path),
  ];
}

const AS_STAGE =
  'Add a later stage to the file of the stage before it, as in: wallchart add-stage open.json Final --top 8. ' +
  'To combine several files first, see "wallchart gather --help".';

const newCommand: Subcommand = {
  group: 'Run an event',
  summary: 'Make an event from a list of entries, with its sections if it has any',
  usage: 'FILE --players LIST',
  options: {
    players: { value: 'LIST', help: 'the list of entries, separated by commas, semicolons or tabs' },
    ...TOURNAMENT_OPTIONS,
    sections: {
      value: 'NAME:LIMITS',
      help: 'a section and who may enter it, as in "Minor:rating<1600"; may be repeated',
    },
    quads: { help: 'round robins of four, by rating; players left over join the last four in a Swiss' },
    groups: { value: 'N', help: 'divide the field into this many groups of equal strength, by default round robins' },
    ...ENTRY_OPTIONS,
    section: { value: 'NAME', help: `make a single tournament from this section of the list, or from ${ALL_SECTIONS}` },
    force: { help: 'go ahead despite an audit finding or a duplicate entry; no file is ever overwritten' },
  },
  replaced: Object.fromEntries(['from', 'top', 'best', 'tied-for', 'play-off'].map((option) => [option, AS_STAGE])),
  details: `If the list has a Section column, the event gets those sections. A player without one joins the
narrowest of the --sections that admits them. To give a value for one section, put its name in front,
as in --rounds 5 --rounds Minor:4. That works for --system, --option, --game, --rounds, --tiebreaks,
--scoring, --byes, --seeding, --first-color, --time-control and --round-dates.

${FIELDS_HELP}

${systemsHelp()}`,
  examples: [
    'new open.json --players entries.csv --rounds 7 --tiebreaks BH/C1,BH,SB',
    'new league.json --players teams.csv --game football --option cycles=2',
    'new congress.json --players entries.csv --rounds 5 --sections Open --sections "Minor:rating<1600"',
    'new cup.json --players entries.csv --groups 4',
  ],
  async run(args) {
    const path = args.required(0);
    checkIsFile(path);
    const division = givenDivision(args);
    const lists = await givenField(args, division);
    const { event, warnings, notes, findings } = assemble(args, division, lists);
    for (const warning of warnings) complain(`warning: ${warning}`);
    demandForce(args, findings);
    await createFile(path, event);
    const summary =
      event instanceof Competition ? competitionSummary(args, event, path) : summaryLines(args, event, path);
    return lines([...(lists[0] ? listNotes(args, lists[0]) : []), ...notes, ...summary]);
  },
};

export const COMMANDS: Subcommands = { new: newCommand };
