// The commands that shape a competition: moves, sections, later stages, and gathering several files into one.
import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import {
  gather,
  isCompetition,
  type AnyEvent,
  type Competition,
  type CompetitionCommand,
  type Section,
} from '../../competition/index.js';
import { MAX_SECTIONS } from '../../competition/state.js';
import { compact, formatRules, MAX_PLAYERS, quote, type Tournament } from '../../core/index.js';
import { tournamentOf } from '../../desk/assemble.js';
import { enterByes } from '../../desk/byes.js';
import { describeTrial, type Trial } from '../../desk/changes.js';
import { namesakeFindings } from '../../desk/create.js';
import { withoutSection } from '../../desk/entrants.js';
import { sectionOfPeople } from '../../desk/locate.js';
import { findIn, findPlayer, findPlayers, namesIn, takenIds, textsOnList } from '../../desk/people.js';
import {
  enteredSections,
  findSection,
  findSectionOrStage,
  findStage,
  refuseDoubt,
  shareDetails,
} from '../../desk/sections.js';
import { listed } from '../../desk/words.js';
import type { FixedDraw } from '../../stages/index.js';
import { dataOf, type Arguments, type Option, type Subcommand, type Subcommands } from '../arguments.js';
import { CHANGE_OPTIONS, changeWhole, checkIsFile, createFile, runAll } from '../change.js';
import { Failure } from '../failure.js';
import { accepted, checkOneSection, ENTRY_OPTIONS, listReader } from '../lists.js';
import { openTournament } from '../open.js';
import { DETAIL_OPTIONS, givenDetails, givenSettings, PLAYER_HELP, SETTING_OPTIONS } from '../options.js';
import { givenSystem, SYSTEM_OPTIONS, withOptionsAsTyped } from '../rules.js';
import { sectionsGiven } from '../scope.js';
import { nextLines, stageLine } from '../status.js';
import { commandLine, complain, lines } from '../terminal.js';
import { asksForTeams, givenChoices, sectionLines, TOURNAMENT_OPTIONS } from './new.js';

const GROUP = 'Sections and stages';

/** The option of the commands that turn a lone tournament into a competition. */
const AS_OPTION: Record<string, Option> = {
  as: { value: 'NAME', help: 'the section name for a tournament that has no sections yet; default Main' },
};

const REDRAW_OPTION: Record<string, Option> = {
  'discard-schedule': { help: 'go ahead even if a round robin or a knockout loses its places and times' },
};
const DISCARD_OPTION: Record<string, Option> = { 'discard-results': { help: 'go ahead even if results are lost' } };

interface CompetitionOperation extends Omit<Subcommand, 'run' | 'group'> {
  commands: (args: Arguments, event: Competition) => CompetitionCommand[];
  /** Lines to print after the changes. */
  more?: (args: Arguments, trial: Trial<unknown, AnyEvent>) => string[];
}

/**
 * Lets `work` change a competition. If the subcommand has the option `--as`, a lone tournament first becomes a
 * competition.
 */
function changeCompetition(
  args: Arguments,
  work: (event: Competition) => string[],
  more?: CompetitionOperation['more'],
): Promise<string> {
  const asSection = args.command.options?.as && (args.text('as') ?? 'Main');
  const change = (event: AnyEvent): { notes: string[]; from: number } => {
    if (!isCompetition(event))
      throw new Failure(`${args.required(0)} holds a single tournament, with no sections or stages.`);
    if (asSection) shareDetails(event);
    return { from: event.revision, notes: work(event) };
  };
  const say = (trial: Trial<ReturnType<typeof change>, AnyEvent>): string => {
    const { from, notes } = trial.value;
    const changes = trial.changes.filter(({ revision, routine }) => revision > from && !routine);
    return lines([...describeTrial({ ...trial, changes }), ...notes, ...(more?.(args, trial) ?? [])]);
  };
  return changeWhole(args, change, say, asSection);
}

const competitionCommand = ({ commands, more, ...row }: CompetitionOperation): Subcommand => ({
  group: GROUP,
  ...row,
  options: { ...row.options, ...CHANGE_OPTIONS },
  run(args) {
    args.checkComplete();
    const work = (event: Competition): string[] => {
      runAll(event, commands(args, event), args);
      return [];
    };
    return changeCompetition(args, work, more);
  },
});

/**
 * Points out a game that the player still has in the old section, and a round that the new section has already paired.
 */
function moveHints(args: Arguments, { before, after, changes }: Trial<unknown, AnyEvent>): string[] {
  const { players: [id = ''] = [], before: from, after: to } = changes.at(-1) ?? {};
  const name = namesIn(before)(id);
  const path = args.required(0);
  const oldSection = findSection(after, String(from));
  const newSection = findSection(after, String(to));
  const hints: string[] = [];
  const open = oldSection.tournament.missingResults().find(({ white, black }) => white === id || black === id);
  if (open) {
    const result = commandLine('result', { path, section: oldSection.id }, `${open.board} RESULT`);
    hints.push(`${name} still has board ${open.board} of round ${open.round} in ${oldSection.id}: ${result}`);
  }
  if (newSection.tournament.missingResults().length > 0) {
    hints.push(
      `${newSection.id} has paired round ${newSection.tournament.currentRound}, so ${name} plays from the next.`,
    );
  }
  return hints;
}

const move = competitionCommand({
  summary: 'Move a player to another section, before or after round 1',
  usage: 'FILE PLAYER SECTION',
  options: {
    missed: {
      value: 'KIND',
      help: 'byes for the rounds missed in the new section: zero, half or as-scored; default only those requested',
    },
    section: { value: 'NAME', help: 'the section that the player leaves, if the name or number matches in several' },
    ...REDRAW_OPTION,
  },
  details: `${PLAYER_HELP}\nGames already played stay in the old section. With --missed as-scored, each of them also\nbecomes a bye of the same value in the new section.`,
  examples: ['move congress.json Birch Minor', 'move congress.json Birch Minor --missed half'],
  remedies: { movePlayer: 'PLAYER SECTION' },
  commands(args, event) {
    const text = args.required(1);
    const from = sectionOfPeople(event, sectionsGiven(args, event), [text]);
    const missed = args.choice('missed', ['zero', 'half', 'as-scored'] as const);
    const missedRounds = missed === 'as-scored' ? missed : missed && (`${missed}-bye` as const);
    const to = findSection(event, args.required(2)).id;
    const player = findPlayer(from.tournament, text);
    const discardSchedule = args.flag('discard-schedule');
    return [{ type: 'movePlayer', player, section: from.id, to, missedRounds, discardSchedule }];
  },
  more: moveHints,
});

const LIMITS_OPTION: Option = {
  value: 'CONDITION',
  help: 'who may enter the section, such as "rating<1600" or "born>=2014"',
};

const addSection: Subcommand = {
  group: GROUP,
  summary: 'Add a section, empty or from a list of entries',
  usage: 'FILE NAME',
  options: {
    players: { value: 'LIST', help: 'the list of entries; without it, fill the section with "add" and "move"' },
    limits: LIMITS_OPTION,
    ...TOURNAMENT_OPTIONS,
    ...ENTRY_OPTIONS,
    ...AS_OPTION,
    ...CHANGE_OPTIONS,
  },
  details:
    'It takes the same options as "new". Unless you give a system or a game, the section has as many\nrounds as the first one.',
  examples: ['add-section congress.json Juniors --limits "born>=2014" --rounds 6'],
  remedies: { addSection: 'NAME' },
  async run(args) {
    const id = args.required(1);
    const path = args.text('players');
    const read = path === undefined ? undefined : await listReader(args, path);
    return changeCompetition(args, (event) => {
      const list = read && accepted(args, read.whole({ takenIds: takenIds(event), teams: asksForTeams(args) }));
      if (list) checkOneSection(args, list);
      const players = list?.players.map(withoutSection) ?? [];
      for (const { message } of namesakeFindings(event, players)) complain(`warning: ${message}`);
      const tournament = withOptionsAsTyped(args, () => tournamentOf(givenChoices(args, list?.seeding), players));
      const { rounds, format } = (event.sections[0] as Section).tournament;
      const isAlike = format === tournament.format && !['rounds', 'system', 'game'].some((option) => args.has(option));
      if (isAlike) tournament.run({ type: 'updateSettings', rounds });
      runAll(event, [{ type: 'addSection', id, tournament: tournament.toJSON(), limits: args.text('limits') }], args);
      const byes = list ? enterByes(event.section(id), list, { force: args.has('force') }) : [];
      return [...sectionLines(event).slice(-1), ...byes];
    });
  },
};

/** The section that the first argument names. `--section` is refused, since it could contradict that argument. */
function sectionArgument(args: Arguments, event: AnyEvent): Section {
  args.forbid(['section'], 'where the section is an argument');
  return findSection(event, args.required(1));
}

const merge = competitionCommand({
  summary: 'Merge one section into another, before round 1',
  usage: 'FILE SECTION INTO',
  options: REDRAW_OPTION,
  details: 'The players of SECTION join INTO and play by its rules. They keep their byes and their check-in.',
  examples: ['merge congress.json Novice Minor'],
  remedies: { mergeSections: 'SECTION INTO' },
  commands: (args, event) => [
    {
      type: 'mergeSections',
      section: sectionArgument(args, event).id,
      to: findSection(event, args.required(2)).id,
      discardSchedule: args.flag('discard-schedule'),
    },
  ],
});

const split = competitionCommand({
  summary: "Move some of a section's players into a new section, before round 1",
  usage: 'FILE SECTION NAME',
  options: {
    limits: {
      ...LIMITS_OPTION,
      help: 'who may enter the new section, such as "rating<1200"; without --players, they all move',
    },
    players: { value: 'PLAYERS', help: 'move these players, separated by commas' },
    ...REDRAW_OPTION,
    ...AS_OPTION,
  },
  details:
    'The new section has the same rules. For a tournament without sections, SECTION is Main, or the name\ngiven with --as.',
  examples: ['split congress.json Minor Novice --limits "rating<1200"'],
  remedies: { splitSection: 'SECTION NAME --limits CONDITION' },
  commands(args, event) {
    const { id, tournament } = sectionArgument(args, event);
    if (!args.has('limits') && !args.has('players'))
      throw new Failure('Say which players move, with --limits or --players.');
    const players = args.has('players')
      ? args.all('players').flatMap((list) => findPlayers(tournament, list))
      : undefined;
    const limits = args.text('limits');
    const discardSchedule = args.flag('discard-schedule');
    return [{ type: 'splitSection', section: id, to: args.required(2), players, limits, discardSchedule }];
  },
});

const removeSection = competitionCommand({
  summary: 'Remove a section and its players',
  usage: 'FILE SECTION',
  options: DISCARD_OPTION,
  examples: ['remove-section congress.json Novice'],
  remedies: { removeSection: 'SECTION' },
  commands: (args, event) => [
    { type: 'removeSection', section: sectionArgument(args, event).id, discardResults: args.flag('discard-results') },
  ],
  more(_, { before, changes }) {
    const names = (changes.at(-1)?.before as { id: string }[]).map(({ id }) => namesIn(before)(id));
    return names.length > 0 ? [`No longer entered: ${listed(names)}.`] : [];
  },
});

/** The default for `--from`: the last stage that is not a play-off, else the only section, else all the groups. */
function usualSources(event: Competition): string[] {
  const last = event.stages.findLast(({ tiedFor }) => tiedFor === undefined);
  if (last) return [last.id];
  const sections = enteredSections(event);
  const areGroups = sections.every(({ id }) => /\bgroup\b/i.test(id));
  if (sections.length > 1 && !areGroups)
    refuseDoubt('A stage can follow one section, or several with --from.', sections);
  return sections.map(({ id }) => id);
}

function sourcesGiven(args: Arguments, event: Competition): string[] {
  const texts = [...args.all('from').flatMap((list) => list.split(',')), ...args.all('section')];
  if (texts.length === 0) return usualSources(event);
  const idsOf = (text: string): string[] =>
    text === 'all' ? enteredSections(event).map(({ id }) => id) : [findSectionOrStage(event, text.trim())];
  return [...new Set(texts.flatMap(idsOf))];
}

/** Reads `--draw`: slots such as `1A-2B,1B-2A`, or JSON for a draw that also places the best of the next rank. */
function givenDraw(args: Arguments): FixedDraw | undefined {
  const text = args.text('draw')?.trim();
  if (text === undefined) return undefined;
  return text.startsWith('{') ? (dataOf(text) as FixedDraw) : { order: text.toUpperCase().split(/[\s,;-]+/) };
}

function stageCommand(args: Arguments, event: Competition): CompetitionCommand {
  const ways = ['top', 'tied-for', 'players'].filter((option) => args.has(option));
  if (ways.length !== 1) throw new Failure('Say who plays, with one of --top N, --tied-for PLACE and --players NAMES.');
  if (!args.has('top')) args.forbid(['best', 'draw', 'no-even-out'], 'without --top');
  const from = sourcesGiven(args, event);
  const sources = event.sections.filter(({ id, stage = id }) => from.includes(id) || from.includes(stage));
  const named = args.all('players').flatMap((list) => textsOnList(sources, list));
  const groups = args.integer('groups', 2, MAX_SECTIONS);
  const { rounds, tiebreaks, scoring } = givenSettings(args);
  return {
    type: 'addStage',
    id: args.required(1),
    from,
    top: args.count('top', 1, MAX_PLAYERS),
    best: args.count('best', 1, MAX_SECTIONS),
    evenOut: args.has('no-even-out') ? false : undefined,
    draw: givenDraw(args),
    tiedFor: args.count('tied-for', 1, MAX_PLAYERS),
    players: args.has('players') ? named.map((text) => findIn(sources, text).id) : undefined,
    groups,
    system: givenSystem(args, formatRules(groups ? 'round-robin' : 'knockout').usualSystem),
    rounds: rounds === Infinity ? undefined : rounds,
    tiebreaks,
    scoring,
    sport: args.text('sport'),
  };
}

const whatFollows = (args: Arguments, { after }: Trial<unknown, AnyEvent>): string[] =>
  nextLines(after, args.required(0));

const addStage = competitionCommand({
  summary: 'Declare a later stage: a cut, a final or a play-off',
  usage: 'FILE NAME',
  options: {
    top: { value: 'N', help: 'the top N of each section or group qualify' },
    best: { value: 'N', help: 'the best N of the players in the next place qualify too' },
    'no-even-out': {
      help: "when comparing groups of unequal size, keep the games against the larger groups' last players",
    },
    draw: {
      value: 'SLOTS',
      help: 'a fixed bracket, top to bottom, such as 1A-2B,1B-2A; default seeded, with groups kept apart',
    },
    'tied-for': { value: 'PLACE', help: 'instead of --top: the players who are tied on points for this place, if any' },
    players: { value: 'PLAYERS', help: 'instead of --top: these players, in seeding order' },
    from: {
      value: 'SECTIONS',
      help: 'where the players come from, separated by commas, or all; default the last stage or the groups',
    },
    section: { value: 'NAME', help: 'the same as --from' },
    groups: { value: 'N', help: 'divide the players into this many groups' },
    system: { value: 'ID', help: 'the pairing system; default knockout, or round-robin with --groups' },
    option: SYSTEM_OPTIONS.option,
    rounds: { value: 'N', help: 'the number of rounds; default as many as the system needs' },
    tiebreaks: SETTING_OPTIONS.tiebreaks as Option,
    scoring: SETTING_OPTIONS.scoring as Option,
    sport: { value: 'NAME', help: 'the game that is played; default the same as in the previous stage' },
    ...AS_OPTION,
  },
  details:
    '"next" starts the stage once the sections before it are complete. A single tournament becomes a\ncompetition, in the same file.',
  examples: [
    'add-stage cup.json Final --top 2 --option third-place=true',
    'add-stage cup.json Final --top 2 --draw 1A-2B,1C-2D,1B-2A,1D-2C',
    'add-stage congress.json Play-off --from Open --tied-for 1 --system round-robin',
  ],
  remedies: { addStage: 'NAME --top N' },
  commands: (args, event) => [stageCommand(args, event)],
  more: whatFollows,
});

function stageOf(args: Arguments, event: AnyEvent): string {
  args.forbid(['section'], 'where the stage is an argument');
  return findStage(event, args.required(1)).id;
}

/** Lists the players of the stage that has just started, in seeding order. */
function seatLines(args: Arguments, { after }: Trial<unknown, AnyEvent>): string[] {
  const name = namesIn(after);
  const { sections } = findStage(after, args.required(1));
  return sections.flatMap((id) => {
    const { players } = findSection(after, id).tournament.history({ round: 0 });
    const seats = players.map((player, index) => `${String(index + 1).padStart(3)}  ${name(player.id)}`);
    return sections.length > 1 ? [`${id}:`, ...seats] : seats;
  });
}

const startStage = competitionCommand({
  summary: 'Fill a later stage with its qualifiers, without pairing them',
  usage: 'FILE STAGE',
  options: {
    'play-off': {
      value: 'STAGE',
      help: 'the play-off that settles a tie for the last qualifying place; default all that apply',
    },
  },
  examples: ['start-stage cup.json Final'],
  remedies: { startStage: 'STAGE' },
  commands(args, event) {
    const playOffs = args.has('play-off') ? args.all('play-off').map((text) => findStage(event, text).id) : undefined;
    return [{ type: 'startStage', id: stageOf(args, event), playOffs }];
  },
  more: (args, trial) => [...seatLines(args, trial), ...whatFollows(args, trial)],
});

const resetStage = competitionCommand({
  summary: 'Undo the start of a stage, so that its qualifiers are chosen again',
  usage: 'FILE STAGE',
  options: DISCARD_OPTION,
  examples: ['reset-stage cup.json Final'],
  remedies: { resetStage: 'STAGE' },
  commands: (args, event) => [
    { type: 'resetStage', id: stageOf(args, event), discardResults: args.flag('discard-results') },
  ],
  more: whatFollows,
});

const removeStage = competitionCommand({
  summary: 'Remove a later stage, started or not',
  usage: 'FILE STAGE',
  options: DISCARD_OPTION,
  examples: ['remove-stage cup.json Final'],
  remedies: { removeStage: 'STAGE' },
  commands: (args, event) => [
    { type: 'removeStage', id: stageOf(args, event), discardResults: args.flag('discard-results') },
  ],
});

/** Splits `Open=a.json` into a name and a list of files. A plain path has no name. */
function namedFile(text: string): { id: string | undefined; list: string } {
  const [, id, list = text] = existsSync(text) ? [] : (/^([^=]+)=(.+)$/s.exec(text) ?? []);
  return { id: id?.trim(), list };
}

/** The files of a list such as `a.json,b.json`. A comma stays in a name if there is a file of that name. */
function pathsIn(list: string): string[] {
  const parts = list.split(',');
  const paths: string[] = [];
  while (parts.length > 0) {
    const last = parts.findLastIndex((_, index) => existsSync(parts.slice(0, index + 1).join(',')));
    paths.push(parts.splice(0, Math.max(last + 1, 1)).join(','));
  }
  return paths;
}

/** Opens the tournaments of `NAME=FILES`. Without a name, the first file gives it. */
async function openNamed(args: Arguments, text: string): Promise<{ id: string; groups: Tournament[] }> {
  const { id, list } = namedFile(text);
  const paths = pathsIn(list);
  const groups: Tournament[] = [];
  for (const path of paths) groups.push((await openTournament(path, { encoding: args.text('encoding') })).tournament);
  const stem = parse(paths[0] ?? '').name;
  return { id: id ?? (paths.length > 1 ? stem.replace(/-a$/i, '') : stem), groups };
}

const gatherCommand: Subcommand = {
  group: GROUP,
  summary: 'Combine event files and TRFs into one competition, with any results they have',
  usage: 'NEW SECTION...',
  options: {
    stage: {
      value: 'FILES',
      help: 'the file of a later stage, or of its groups, separated by commas; may be repeated',
    },
    ...DETAIL_OPTIONS,
    encoding: { value: 'NAME', help: "the TRFs' encoding, such as windows-1252; default utf-8" },
  },
  details: `Give each section or stage as FILE or NAME=FILE. The files are not changed. Their logs are copied, but
"undo" cannot take back what was done in them. Different people who share an id get separate ids.`,
  examples: [
    'gather congress.json Open=open.json Minor=minor.trf',
    'gather cup.json cup-a.json cup-b.json --stage final.json',
  ],
  async run(args) {
    const path = args.required(0);
    checkIsFile(path);
    const sections: Section[] = [];
    for (const text of args.rest(1).flatMap((it) => (namedFile(it).id === undefined ? pathsIn(it) : it))) {
      const { id, groups } = await openNamed(args, text);
      if (groups.length > 1) throw new Failure(`The section ${quote(id)} must be one file, not ${groups.length}.`);
      sections.push({ id, tournament: groups[0] as Tournament });
    }
    const stages = [];
    for (const text of args.all('stage')) stages.push(await openNamed(args, text));
    const competition = gather({ details: compact(givenDetails(args)), sections, stages });
    await createFile(path, competition);
    return lines([...sectionLines(competition), ...competition.stages.map(stageLine), ...nextLines(competition, path)]);
  },
};

export const COMMANDS: Subcommands = {
  move,
  'add-section': addSection,
  merge,
  split,
  'remove-section': removeSection,
  'add-stage': addStage,
  'start-stage': startStage,
  'reset-stage': resetStage,
  'remove-stage': removeStage,
  gather: gatherCommand,
};
