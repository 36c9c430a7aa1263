// The commands that print an event's sheets.
import { join } from 'node:path';
import { formatRules, MAX_PLAYERS, MAX_ROUNDS, type Tiebreak, type Tournament } from '../../core/index.js';
import { categoryStandings } from '../../competition/categories.js';
import { sectionsOf, type AnyEvent } from '../../competition/event.js';
import type { Competition } from '../../competition/index.js';
import { teamStandings } from '../../competition/teams.js';
import { findPlayer, namesIn } from '../../desk/people.js';
import { mergedTables, stagesIn } from '../../desk/sections.js';
import {
  SHEETS,
  tablesFor,
  type SheetChoices,
  type SheetName,
  type SheetType,
  type TableRequest,
} from '../../desk/sheets.js';
import { bracketOf } from '../../pairing/knockout/systems.js';
import * as reports from '../../reports/index.js';
import { finalStandings } from '../../stages/index.js';
import type { Arguments, Option, Subcommands } from '../arguments.js';
import { Failure, isRefusal } from '../failure.js';
import { reader } from '../open.js';
import { givenTiebreaks, roundOption, TIEBREAK_OPTIONS } from '../options.js';
import { COLOR_OPTIONS, colorsOf, renderReport } from '../output.js';
import { CONDITIONS_HELP, givenPrizes, PRIZE_OPTIONS, PRIZES_HELP } from '../prizes.js';
import { givenTeams, TEAM_OPTIONS } from '../teams.js';
import { complain, json, lines, wrapped } from '../terminal.js';

/** The options that ask for one tournament's own table. */
const OWN_TABLE = ['no-stages', 'round', 'tiebreaks', 'edition', 'unrated', 'ratings'];

const STAGE_OPTIONS: Record<string, Option> = {
  'no-stages': { help: "show each section's own table, without merging in the later stages" },
};

const IN_ONE_FILE =
  'Groups and later stages are kept in one file, and are merged automatically. To combine several files: ' +
  'wallchart gather cup.json cup-a.json cup-b.json --stage final.json';

const REPLACED = { with: IN_ONE_FILE, then: IN_ONE_FILE };

const tableRequest = (args: Arguments): TableRequest => ({
  isNamed: args.has('section'),
  wantsOwn: OWN_TABLE.some((option) => args.has(option)),
  hasPrizes: args.has('prizes'),
});

const givenCondition = (args: Arguments): string | undefined =>
  args.has('only') ? args.all('only').join(',') : undefined;

function mergedStandings(args: Arguments, stages: Tournament[][], only: string | undefined): string {
  const report = reports.finalStandingsReport(stages, { only });
  return renderReport(report, args.format, () => {
    const names = new Map(report.rows.map(({ id, name }) => [id, name]));
    const rows = only === undefined ? finalStandings(stages) : categoryStandings(stages, only);
    return rows.map((row) => ({ ...row, name: names.get(row.player) }));
  });
}

/** One table of teams, whose members count whichever section they play in. */
function combinedTeams(args: Arguments, competition: Competition): string {
  const teams = givenTeams(args);
  if (!teams)
    throw new Failure('--combined needs --teams, because players of different sections have no common ranking.');
  args.forbid(OWN_TABLE, 'with --combined');
  const options = { ...teams, only: givenCondition(args) };
  const report = reports.teamStandingsReport(competition, { ...options, breakdown: !args.has('no-breakdown') });
  return renderReport(report, args.format, () => teamStandings(competition, options));
}

const standings = reader({
  summary: 'Print the standings with tie-breaks',
  options: {
    round: roundOption('as of this round; default the latest'),
    ratings: { help: 'add FIDE performance and rating change' },
    only: { value: 'CONDITION', help: 'only the players who meet this condition, ranked among themselves' },
    ...TEAM_OPTIONS,
    combined: { help: 'with --teams: one table for all sections together' },
    'no-breakdown': { help: 'list the teams without their members' },
    ...STAGE_OPTIONS,
    ...TIEBREAK_OPTIONS,
  },
  details: CONDITIONS_HELP,
  examples: [
    'standings open.trf --tiebreaks BH/C1,SB',
    'standings open.trf --round 4 --format csv',
    'standings open.json --only "born>=2014"',
    'standings open.json --teams club --best 4 --at-least 1:sex=w',
    'standings congress.json --section Open',
  ],
  replaced: REPLACED,
  tablesOf: (args, event, sections) => tablesFor(SHEETS.standings, event, sections, tableRequest(args)),
  wholeWith: 'combined',
  whole: combinedTeams,
  run(args, { tournament, stages }) {
    const only = givenCondition(args);
    const table = stages ? {} : { tiebreaks: givenTiebreaks(args, tournament), round: args.round };
    const teams = givenTeams(args);
    if (teams) {
      args.forbid(['ratings'], 'with --teams');
      const options = { ...teams, ...table, only };
      const report = reports.teamStandingsReport(stages ?? tournament, {
        ...options,
        breakdown: !args.has('no-breakdown'),
      });
      return renderReport(report, args.format, () => teamStandings(stages ?? tournament, options));
    }
    args.forbid(['no-breakdown'], 'without --teams');
    if (stages) return mergedStandings(args, stages, only);
    const report = reports.standingsReport(tournament, { ...table, only, ratings: args.has('ratings') });
    const data = (): unknown => {
      const names = new Map(tournament.players.map(({ id, name }) => [id, name]));
      const rows =
        only === undefined
          ? tournament.standings(table.tiebreaks, { round: table.round })
          : categoryStandings(tournament, only, table);
      return rows.map((row, index) => {
        const { secondary, performance, change, firstRating } = report.rows[index] ?? {};
        return { ...row, name: names.get(row.player), secondary, performance, change, firstRating };
      });
    };
    return renderReport(report, args.format, data);
  },
});

const bracket = reader({
  summary: "Draw a knockout's bracket",
  formats: ['text', 'svg', 'html', 'json'],
  options: {
    byes: { help: 'draw each bye as a match' },
    'time-zone': { value: 'NAME', help: "the time zone for the times shown; default the event's" },
    width: { value: 'N', help: 'the maximum line length of the text format; default 100' },
  },
  details: 'The SVG format is one picture. The HTML format is split into parts that each print on a sheet of A4.',
  examples: ['bracket cup.json', 'bracket cup.json -o bracket.html'],
  covers: ({ tournament }) => formatRules(tournament.format).hasBracket,
  run(args, { tournament }) {
    const { format = 'text' } = args;
    const options = { byes: args.has('byes') ? 'show' : 'hide', timeZone: args.text('time-zone') } as const;
    if (format === 'text')
      return reports.bracketText(tournament, { ...options, width: args.integer('width', 40, 100_000) });
    args.forbid(['width'], `for ${format}`);
    if (format === 'json') return json(bracketOf(tournament));
    return (format === 'svg' ? reports.bracketSVG : reports.bracketHTML)(tournament, options);
  },
});

function missing(type: string, option: string): never {
  throw new Failure(`--type ${type} needs ${option}.`);
}

/** Warns of missing results, because prizes that are paid before the last result may go to the wrong player. */
async function warnOfOpenGames(events: readonly Tournament[], round: number | undefined): Promise<void> {
  for (const event of events.filter((it) => round === undefined && it.missingResults().length > 0)) {
    const findings = (await import('../../audit/index.js')).audit(event, { final: true, imported: false });
    for (const { code, message } of findings) if (code === 'final-with-open-game') complain(`warning: ${message}`);
  }
}

/** Warns of a final or a play-off that has not started, because it may change the prize winners. */
function warnOfStagesToCome(event: AnyEvent, ranked: readonly Tournament[]): void {
  const own = sectionsOf(event).filter(({ tournament }) => ranked.includes(tournament));
  for (const { id, from, state } of stagesIn(event)) {
    const follows = own.some(({ id: section, stage = section }) => from.includes(section) || from.includes(stage));
    if (follows && state === 'ready') complain(`warning: ${id} is still to be played, and may change who wins.`);
  }
}

/** For each choice that only some sheets take, the options that set it. */
const OPTIONS_OF_CHOICE: Partial<Record<keyof SheetChoices, readonly string[]>> = {
  layout: ['layout'],
  order: ['order'],
  players: ['player'],
  prizes: ['prizes', 'sharing', 'currency'],
  measure: ['by'],
  minGames: ['min-games'],
  paper: ['paper'],
  kind: ['kind'],
  top: ['top'],
};

const TYPE_NAMES = Object.keys(SHEETS) as SheetName[];

function impliedType(args: Arguments): SheetName {
  if (args.has('player')) return 'card';
  return args.has('prizes') || args.has('sharing') ? 'prizes' : 'wall-chart';
}

function typeOf(args: Arguments): SheetType {
  const name = args.choice('type', TYPE_NAMES) ?? impliedType(args);
  const type: SheetType = SHEETS[name];
  const foreign = Object.entries(OPTIONS_OF_CHOICE).flatMap(([choice, options]) =>
    type.takes.includes(choice as keyof SheetChoices) ? [] : options,
  );
  args.forbid([...foreign, ...(type.merges ? [] : ['no-stages'])], `for --type ${name}`);
  if (name === 'certificates') args.forbid(['round'], 'for --type certificates');
  if (name === 'card' && args.text('player') === undefined) missing('card', '--player');
  return type;
}

function choicesOf(args: Arguments, type: SheetType, tournament: Tournament, stages?: Tournament[][]): SheetChoices {
  const orders = type === SHEETS['starting-list'] ? ['number', 'name'] : ['rank', 'number'];
  return {
    round: args.round,
    ...colorsOf(args),
    tiebreaks: type.takes.includes('tiebreaks') && !stages ? givenTiebreaks(args, tournament) : undefined,
    layout: args.choice('layout', ['rounds', 'grid'] as const),
    order: args.choice('order', orders),
    players: args.has('player') ? args.all('player').map((text) => findPlayer(tournament, text)) : undefined,
    prizes: givenPrizes(args, stages ?? tournament),
    measure: args.choice('by', ['percentage', 'performance'] as const),
    minGames: args.integer('min-games', 1, MAX_ROUNDS),
    paper: args.choice('paper', ['a4', 'letter'] as const),
    kind: args.choice('kind', ['participation', 'rank', 'prize'] as const),
    top: args.count('top', 1, MAX_PLAYERS),
  };
}

const report = reader({
  summary: 'Print one sheet: the wall chart, pairings, slips, a card, the prizes and more',
  options: {
    type: { value: 'TYPE', help: 'the sheet to print, from the list below; default wall-chart' },
    round: roundOption('the round to show; default the round in play'),
    layout: { value: 'LAYOUT', help: "the wall chart's layout: rounds, or grid as for a round robin" },
    order: { value: 'ORDER', help: 'rank or number for the wall chart; number or name for the starting list' },
    player: { value: 'PLAYER', help: "print only this player's card, place card, label or certificate" },
    ...PRIZE_OPTIONS,
    by: { value: 'MEASURE', help: 'what decides board prizes: percentage or performance' },
    'min-games': { value: 'N', help: 'the fewest games that qualify for a board prize' },
    paper: { value: 'SIZE', help: 'the paper for place cards, labels and certificates: a4 (default) or letter' },
    kind: {
      value: 'KIND',
      help: 'the kind of certificate: participation, rank or prize; default rank once the event is complete',
    },
    top: { value: 'N', help: 'print certificates only for the top N places' },
    ...STAGE_OPTIONS,
    ...COLOR_OPTIONS,
    ...TIEBREAK_OPTIONS,
  },
  details: `${wrapped(`Types: ${TYPE_NAMES.join(', ')}.`)}\n\n${PRIZES_HELP}`,
  examples: [
    'report open.trf -o wall-chart.html',
    'report open.trf --type names --round 3',
    'report open.trf --type place-cards -o cards.html',
    'report open.trf --prizes 500,300,200 --prizes "rating<1800:100,50" --sharing hort',
  ],
  replaced: REPLACED,
  covers(section, args) {
    const { covers } = typeOf(args);
    return !covers || args.has('prizes') || args.has('section') || covers(section, args.round);
  },
  tablesOf: (args, event, sections) => tablesFor(typeOf(args), event, sections, tableRequest(args)),
  async run(args, { event, tournament, stages }) {
    const type = typeOf(args);
    const choices = choicesOf(args, type, tournament, stages);
    if (type === SHEETS.prizes) {
      const ranked = stages?.flat() ?? [tournament];
      if (!choices.prizes?.categories && ranked.every((it) => !it.prizes)) {
        missing('prizes', '--prizes AMOUNTS, or prizes that "wallchart prizes" has saved');
      }
      await warnOfOpenGames(ranked, args.round);
      warnOfStagesToCome(event, ranked);
    }
    return renderReport(type.build(tournament, choices, stages), args.format);
  },
});

/** The prizes to publish. Saved prizes that cannot be awarded cause only a warning, and the site is still written. */
function publishedPrizes(args: Arguments, event: Tournament): reports.WebsitePrizes | undefined {
  if (args.has('no-prizes')) {
    args.forbid(Object.keys(PRIZE_OPTIONS), 'with --no-prizes');
    return false;
  }
  const given = givenPrizes(args, event);
  if (given.categories ?? (given.sharing && event.prizes)) return given;
  warnOfPrizes(event, event, givenTiebreaks(args, event));
  return undefined;
}

/** Tells the user why the saved prizes cannot be awarded. The public site does not give the cause. */
function warnOfPrizes(event: AnyEvent, table: Tournament | Tournament[][], tiebreaks?: Tiebreak[]): void {
  try {
    if ([table].flat(2).some(({ prizes }) => prizes)) reports.awardPrizes(table, { tiebreaks });
  } catch (error) {
    if (!isRefusal(error, 'invalid-argument')) throw error;
    complain(`warning: The prizes are not listed. ${error.describe(namesIn(event))}`);
  }
}

async function writePages(args: Arguments, event: AnyEvent, options: reports.WebsiteOptions): Promise<string> {
  const folder = args.required(1);
  const pages = reports.website(event, { ...options, ...colorsOf(args) });
  const { writeSite } = await import('../site.js');
  await writeSite(folder, pages, { path: args.required(0), event }, args.has('force'));
  return lines([`Wrote ${pages.length} pages. The front page is ${join(folder, 'index.html')}.`]);
}

const publish = reader({
  summary: 'Write all current sheets into a folder, as linked pages for a website',
  usage: 'FILE FOLDER',
  formats: undefined,
  options: {
    ...PRIZE_OPTIONS,
    'no-prizes': { help: 'leave out the prizes that are saved with the event' },
    force: { help: "overwrite another event's site, or pages that wallchart did not write" },
    ...COLOR_OPTIONS,
    ...TIEBREAK_OPTIONS,
  },
  details: PRIZES_HELP,
  examples: ['publish open.json site', 'publish open.json site --prizes 500,300,200'],
  whole(args, competition) {
    args.forbid(
      Object.keys({ ...PRIZE_OPTIONS, ...TIEBREAK_OPTIONS }),
      'for a whole competition, whose sections have their own',
    );
    if (args.has('no-prizes')) return writePages(args, competition, { prizes: false });
    for (const { first, stages } of mergedTables(competition, competition.sections, 'declared'))
      warnOfPrizes(competition, stages ?? first.tournament);
    return writePages(args, competition, {});
  },
  run: (args, { tournament }) =>
    writePages(args, tournament, {
      tiebreaks: givenTiebreaks(args, tournament),
      prizes: publishedPrizes(args, tournament),
    }),
});

export const COMMANDS: Subcommands = { standings, bracket, report, publish };
