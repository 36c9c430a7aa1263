// The commands that pair a round: `next` saves it, and `pair` only prints it.
import { isCompetition, type AnyEvent } from '../../competition/event.js';
import type { Section } from '../../competition/index.js';
import { formatRules, TournamentError, MAX_BYTES, type PairedRound, type Tournament } from '../../core/index.js';
import { describeTrial, runOn, tryChange, type Trial } from '../../desk/changes.js';
import { playersBySection } from '../../desk/locate.js';
import { namesIn, playerFinder } from '../../desk/people.js';
import { noShowCause, noShows } from '../../desk/progress.js';
import { pairingCommand } from '../../desk/requests.js';
import { isReadyToPair, pairWhereReady, startReadyStages, type Left } from '../../desk/rounds.js';
import { findSectionOrStage, stagesIn } from '../../desk/sections.js';
import { listed } from '../../desk/words.js';
import { fixtureList } from '../../reports/index.js';
import { TABLE_FORMATS, type Arguments, type Subcommand, type Subcommands } from '../arguments.js';
import { CHANGE_OPTIONS, changeWhole, sayForEach, type SectionTrial } from '../change.js';
import { EXIT, Failure } from '../failure.js';
import { isFile, protectContent } from '../files.js';
import { reader, pairNext, systemsHelp } from '../open.js';
import { PLAYER_HELP } from '../options.js';
import { COLOR_OPTIONS, colorsOf, newSheets, renderReport } from '../output.js';
import { wayOut } from '../remedies.js';
import { enterSection, everySection, inEach, scopeOf, type Scope } from '../scope.js';
import { nextLines, withdrawalLine } from '../status.js';
import { commandLine, complain, json, lines, pathOf, print, type Target } from '../terminal.js';

/**
 * The approximate size of a board in an event's file and history, not counting the players' ids, which appear twice.
 */
const BYTES_OF_BOARD = 135;

/** Pairing a large table takes many seconds, so one that is too large for a file is refused first. */
function checkTableFits({ players, rounds, currentRound, format }: Tournament): void {
  if (!formatRules(format).tableIsFixed) return;
  const bytesOfRound = players.reduce((sum, { id }) => sum + BYTES_OF_BOARD / 2 + 2 * id.length, 0);
  if (bytesOfRound * (rounds - currentRound) <= MAX_BYTES) return;
  throw new Failure(
    `All ${rounds} rounds of ${players.length} players would take more than ${MAX_BYTES / 2 ** 20} MiB. ` +
      'Pair one round at a time, or play in groups.',
    EXIT.tooLarge,
  );
}

function pairAll(args: Arguments, tournament: Tournament): PairedRound[] {
  checkTableFits(tournament);
  return tournament.run({ type: 'pairAll', reason: args.text('reason') });
}

/** Pairs one round. `named` lists the players of this tournament whom `--present` or `--absent` names. */
function pairOne(args: Arguments, tournament: Tournament, named: readonly string[] | undefined): PairedRound {
  if (args.has('present') && !named)
    throw new TournamentError('too-few-players', 'None of its players is named as present.');
  const seated = args.positionals.slice(1).map(playerFinder(tournament));
  if (seated.length > 0) args.forbid(['relax'], 'with a pairing by hand');
  const relax = args.flag('relax');
  const command = pairingCommand(tournament, { seated, [args.has('present') ? 'present' : 'absent']: named, relax });
  return tournament.run({ ...command, reason: args.text('reason') });
}

/**
 * Prints the warnings to read before the sheet is posted. Rules that a manual pairing breaks are reported as findings
 * instead.
 */
function warnOfRound({ before, after }: Trial, { pairings, warnings = [] }: PairedRound, target: Target): void {
  const name = namesIn(after);
  for (const { code, players } of warnings) {
    if (code === 'avoided-pair')
      complain(`warning: ${listed(players.map(name))} meet, although they were to be kept apart.`);
    if (code === 'bye-after-half-bye')
      complain(
        `warning: ${listed(players.map(name))} gets the allocated bye as well as a half-point bye, although another player on that score has had no bye.`,
      );
  }
  const seated = new Set(pairings.flatMap(({ white, black }) => [white, black]));
  for (const id of noShows(before).filter((player) => seated.has(player))) {
    complain(
      `warning: ${name(id)} ${noShowCause(before, id)}, and is paired again. If they have left: ` +
        `${commandLine('undo', pathOf(target))}, then ${withdrawalLine(after, target, id)}`,
    );
  }
}

function roundAsJSON(tournament: Tournament, { pairings, byes, warnings }: PairedRound): string {
  const round = tournament.currentRound;
  const { relaxed } = tournament.originOf(round);
  return json({ round, pairings, byes, ...(relaxed && { relaxed, warnings }) });
}

const RELAX_OPTION = {
  help: 'if no pairing is legal, break colour limits first, then allow a second bye, then a rematch',
};

type Paired = PairedRound | PairedRound[];

/** What `next` did. */
interface NextRound {
  scope: Scope;
  done: SectionTrial<Paired>[];
  left: Left[];
}

function pairSection(args: Arguments, tournament: Tournament, named: readonly string[] | undefined): Paired {
  if (tournament.isComplete && tournament.currentRound > 0) {
    const { waitsForResults } = formatRules(tournament.format);
    const more = ` For another round, use: ${commandLine('settings', args.target, '--rounds N')}`;
    throw new Failure(
      `The ${args.section === undefined ? 'event' : 'section'} is complete.${waitsForResults ? more : ''}`,
    );
  }
  return args.has('all') ? pairAll(args, tournament) : pairOne(args, tournament, named);
}

/** Starts the stage that `--section` names, or else every stage that is ready. Returns those that could not start. */
function startStages(args: Arguments, event: AnyEvent): Left[] {
  const text = args.text('section');
  const reason = args.text('reason');
  if (text === undefined) {
    return isCompetition(event) && args.positionals.length === 1 ? startReadyStages(event, reason) : [];
  }
  const id = findSectionOrStage(event, text);
  if (stagesIn(event).some((stage) => stage.id === id && stage.sections.length === 0)) {
    runOn(event, { type: 'startStage', id, reason });
  }
  return [];
}

function pairEvent(args: Arguments, event: AnyEvent): NextRound {
  const unstarted = startStages(args, event);
  const scope = scopeOf(args, event, everySection);
  const named = playersBySection(event, scope.sections, [...args.all('present'), ...args.all('absent')]);
  const pair = (section: Section): SectionTrial<Paired> => ({
    ...tryChange(section.tournament, (tournament) => pairSection(args, tournament, named.get(section.id))),
    section,
  });
  if (scope.kind !== 'several') return { scope, done: inEach(args, event, scope, pair), left: [] };
  // Finished groups are skipped silently, so that each round of the cup does not report them again.
  const sources = stagesIn(event).flatMap(({ from }) => from);
  const isPast = ({ id, stage = id, tournament }: Section): boolean =>
    tournament.isComplete && (sources.includes(id) || sources.includes(stage) || args.has('all'));
  const current = scope.sections.filter((section) => !isPast(section));
  const { done, left } = pairWhereReady(current, pair, args.has('all'));
  return { scope, done, left: [...left, ...unstarted] };
}

/** Says why each section was not paired. Sections with the same cause share a line. */
function unpairedLines(args: Arguments, event: AnyEvent, left: readonly Left[]): string[] {
  const name = namesIn(event);
  const byCause = new Map<string, string[]>();
  for (const { id, why } of left) {
    enterSection(args, event, { id });
    const cause = `${why.describe(name)} ${wayOut(why, {}, args)}`.trimEnd();
    byCause.set(cause, [...(byCause.get(cause) ?? []), id]);
  }
  return Array.from(byCause, ([cause, ids]) => `${listed(ids)} ${ids.length > 1 ? 'are' : 'is'} not paired. ${cause}`);
}

function refuseRound(args: Arguments, event: AnyEvent, left: readonly Left[]): never {
  if (event.isComplete) throw new Failure('The event is complete.');
  const isStuck = left.some(({ why }) => why.code === 'no-legal-pairing');
  const path = args.required(0);
  const advice = nextLines(event, path)
    .slice(-1)
    .filter((line) => !line.includes(commandLine('next', path)));
  throw new Failure(
    [...unpairedLines(args, event, left), ...advice].join('\n'),
    isStuck ? EXIT.noPairing : EXIT.invalid,
  );
}

async function runNext(args: Arguments): Promise<string> {
  const { format } = args;
  if (args.has('present')) args.forbid(['absent'], 'with --present');
  if (args.has('all')) args.forbid(['absent', 'present', 'relax'], 'with --all');
  if (args.has('all') && args.positionals.length > 1) throw new Failure('--all takes no players.');
  // The output is checked first, so that nothing fails after the round is saved. `--force` applies only to the pairing
  // here.
  await protectContent(args.text('output'), '', 'Name another file for the output.');
  const sheetOf = (trial: Trial<Paired>): string => {
    const { before, after, value } = trial;
    if (Array.isArray(value)) return renderReport(fixtureList(after, colorsOf(args)), format, () => value);
    warnOfRound(trial, value, args.target);
    return format === 'json' ? roundAsJSON(after, value) : newSheets(before, after, args);
  };
  let echo: string[] = [];
  const outcome = await changeWhole(
    args,
    (event) => pairEvent(args, event),
    (trial) => {
      const { scope, done, left } = trial.value;
      if (done.length === 0) refuseRound(args, trial.after, left);
      echo = describeTrial(trial);
      for (const line of unpairedLines(args, trial.after, left)) complain(line);
      return sayForEach(args, trial.after, scope, done, sheetOf);
    },
  );
  // Print this before writing the sheet, because the round is saved even if that write fails.
  if (isFile(args.text('output'))) print(lines(echo));
  return outcome;
}

const next: Subcommand = {
  group: 'Run an event',
  summary: 'Pair the next round, save it and print it',
  usage: 'FILE [WHITE BLACK]...',
  formats: TABLE_FORMATS,
  options: {
    absent: { value: 'PLAYERS', help: 'the players who miss this round, separated by commas' },
    present: { value: 'PLAYERS', help: 'the players who are present; all others miss this round' },
    relax: RELAX_OPTION,
    all: { help: 'pair all rounds of a round robin at once; results can then be entered in any order' },
    ...COLOR_OPTIONS,
    ...CHANGE_OPTIONS,
  },
  details: `To pair by hand, name the players board by board, White first. A player left over gets the bye.\n${PLAYER_HELP}
In a competition, it pairs every section that is ready, and starts a later stage once the sections
before it are complete.`,
  examples: ['next open.json', 'next open.json --absent 4,17 -o round.html', 'next open.json 1 4 5 2 3 --force'],
  remedies: { pairRound: '', pairAll: '--all' },
  run: runNext,
};

const pair = reader({
  summary: 'Preview the pairings of the next round, without saving them',
  formats: [...TABLE_FORMATS, 'trf', 'trf16'],
  options: { relax: RELAX_OPTION, ...COLOR_OPTIONS },
  covers: ({ tournament }) => isReadyToPair(tournament),
  details: `The TRF formats give the whole event with the new round in it.\n\n${systemsHelp()}`,
  examples: [
    'pair open.trf',
    'pair open.json --system dubov -o round.html',
    'pair open.trf --format trf | wallchart report --type names',
  ],
  async run(args, { tournament }) {
    const { format } = args;
    const before = tournament.clone();
    const paired = pairNext(tournament, args.flag('relax'));
    if (tournament.originOf(tournament.currentRound).relaxed) {
      const findings = (await import('../../audit/index.js')).newFindings(before, tournament);
      for (const { message, relaxed } of findings) if (relaxed) complain(`warning: ${message}`);
    }
    if (format?.startsWith('trf')) return (await import('../export.js')).renderTournament(tournament, format);
    return format === 'json' ? roundAsJSON(tournament, paired) : newSheets(before, tournament, args);
  },
});

export const COMMANDS: Subcommands = { next, pair };
