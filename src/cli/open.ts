// Opens the events that a command reads.
import { isCompetition, sectionsOf, type AnyEvent } from '../competition/event.js';
import type { Competition, Section } from '../competition/index.js';
import {
  formatRules,
  isSystemSwitch,
  MAX_ROUNDS,
  Tournament,
  TournamentError,
  type MatchScore,
  type PairedRound,
  type PairingSystem,
  type TournamentSnapshot,
} from '../core/index.js';
import type { Checked } from '../desk/check.js';
import { namesIn } from '../desk/people.js';
import { NOTHING_TO_SHOW, type MergedTable } from '../desk/sections.js';
import { spaced } from '../desk/words.js';
import { pairingSystemById, pairingSystemIds } from '../pairing/registry.js';
import type { TrfReading, TrfWarning } from '../trf/index.js';
import { TABLE_FORMATS, type Arguments, type Covers, type Option, type Outcome, type Subcommand } from './arguments.js';
import { EXIT, Failure, inFile, isRefusal, withHint } from './failure.js';
import { inputName, isJSON, readText, STANDARD_STREAM, startOf, withFileFailure, type Decoding } from './files.js';
import { joined, type Part } from './joined.js';
import { withSectionPrefix, enterSection, everySection, scopeOf, type Scope } from './scope.js';
import { commandLine, complain, wrapped } from './terminal.js';

/** The id of the default pairing system. */
export const DEFAULT_SYSTEM = formatRules('swiss').usualSystem;

/** For the help of the commands that take `--system`. */
export const systemsHelp = (): string => wrapped(`Systems: ${pairingSystemIds().join(', ')}.`);

/** The id that `--system` gives. The library exports double-swiss as doubleSwiss. */
export function systemId(args: Arguments): string | undefined {
  const text = args.text('system');
  return text === undefined ? undefined : spaced(text, '-').toLowerCase();
}

/** Options that override what the file says. */
export interface OpenOptions extends Decoding {
  system?: PairingSystem;
  rounds?: number;
  primaryScore?: MatchScore;
  seeding?: 'rating' | 'given';
  /** Also work out the points and ranks that a TRF states. */
  claims?: boolean;
  /** Apply `system` to the rounds that are already paired too, in order to check or explain them under it. */
  everyRound?: boolean;
}

/** The options that `openOptions` reads. */
const INPUT_OPTIONS: Record<string, Option> = {
  system: { value: 'ID', help: "the pairing system, instead of the file's own" },
  rounds: { value: 'N', help: "the number of rounds, instead of the file's own" },
  primary: { value: 'SCORE', help: 'the score that ranks the teams of a TRF: match-points or game-points' },
  seeding: { value: 'ORDER', help: 'how the players of a TRF are numbered: given (default) or rating' },
  encoding: { value: 'NAME', help: "the file's encoding, such as windows-1252; default utf-8" },
};

export function openOptions(args: Arguments): OpenOptions {
  const id = systemId(args);
  return {
    encoding: args.text('encoding'),
    system: id === undefined ? undefined : pairingSystemById(id),
    rounds: args.count('rounds', 1, MAX_ROUNDS),
    primaryScore: args.choice('primary', ['match-points', 'game-points'] as const),
    seeding: args.choice('seeding', ['rating', 'given'] as const),
  };
}

/**
 * Standings and reports need no pairing system, so a missing or unknown one causes an error only when a round is
 * paired.
 */
function savedSystem({ system }: TournamentSnapshot): PairingSystem {
  try {
    if (system !== undefined) return pairingSystemById(system);
  } catch (error) {
    if (!isRefusal(error, 'unknown-system')) throw error;
  }
  let standIn: PairingSystem | undefined;
  const choose = (): PairingSystem => {
    if (system === undefined) complain('The file names no pairing system, so Dutch is used. Choose one with --system.');
    return withHint('unknown-system', 'Choose one with --system.', () => pairingSystemById(system ?? DEFAULT_SYSTEM));
  };
  const deferred: PairingSystem = (...input) => (standIn ??= choose())(...input);
  deferred.traits = typeof system === 'object' ? system : { id: system };
  return deferred;
}

/** The event of a snapshot, under its own system. */
export const openSnapshot = (snapshot: TournamentSnapshot): Tournament =>
  Tournament.fromJSON(snapshot, savedSystem(snapshot));

/**
 * A snapshot that stands on its own: a section's snapshot includes the details that it inherits from the competition.
 */
export function snapshotAlone(tournament: Tournament): TournamentSnapshot {
  const { details } = tournament;
  return { ...tournament.toJSON(), ...(Object.keys(details).length > 0 && { details }) };
}

/** A saved event with the system and the rounds that the options give. */
export function overridden(tournament: Tournament, options: OpenOptions): Tournament {
  const { system, rounds, primaryScore, seeding, everyRound } = options;
  if (primaryScore) throw new Failure('--primary is only for TRF files. A JSON file has its own scoring.');
  if (seeding) throw new Failure('--seeding is only for TRF files. A JSON file has its own start numbers.');
  if (!system && rounds === undefined) return tournament;
  const snapshot = { ...snapshotAlone(tournament), ...(rounds && { rounds, openLength: undefined }) };
  const reopened = Tournament.fromJSON(snapshot, system ?? tournament.system);
  if (!system || !everyRound) return reopened;
  const switched = reopened.settings.switched?.filter((change) => !isSystemSwitch(change));
  return Tournament.fromJSON({ ...reopened.toJSON(), switched }, system);
}

/** What a file holds. */
export interface Opened {
  event: AnyEvent;
  /** The extra data of a TRF, such as the points and ranks that it states. */
  trf?: TrfReading | undefined;
}

async function openTRF(text: string, name: string, options: OpenOptions): Promise<Opened> {
  const { system: pairingSystem, rounds, primaryScore, seeding } = options;
  const { fromTRF, readTRF } = await import('../trf/read/read.js');
  const onWarning = ({ message }: TrfWarning): void => {
    complain(`${name}: warning: ${message}`);
  };
  const reading = { pairingSystem, rounds, primaryScore, seeding, onWarning };
  const trf = options.claims ? inFile(name, () => readTRF(text, reading)) : undefined;
  const tournament = trf?.tournament ?? inFile(name, () => fromTRF(text, reading));
  if (primaryScore && tournament.scoring.match?.between !== 'teams') throw new Failure('--primary is for team events.');
  return { event: tournament, trf };
}

/** Opens a TRF or an event's file, whatever its name. Warnings go to standard error. */
export async function openFile(path: string, options: OpenOptions = {}): Promise<Opened> {
  const name = inputName(path);
  // The options for a competition are applied to each section that is read.
  const asAsked = (event: AnyEvent): AnyEvent => (isCompetition(event) ? event : overridden(event, options));
  // Only the snapshot of an event's file is read. The history may be far longer.
  if (options.encoding === undefined && isJSON(await withFileFailure(`read ${name}`, () => startOf(path)))) {
    const { loadEventFile } = await import('../store/file/by-path.js');
    return { event: inFile(name, () => asAsked(loadEventFile(path, openSnapshot))) };
  }
  const text = await readText(path, options);
  if (text.trim() === '') throw new Failure(`${name} is empty.`);
  if (!isJSON(text)) return openTRF(text, name, options);
  const { openEventText } = await import('../store/file/by-path.js');
  return { event: inFile(name, () => asAsked(openEventText(text, openSnapshot))) };
}

/** Opens a file that must hold a single tournament. */
export async function openTournament(path: string, options?: OpenOptions): Promise<Checked> {
  const { event, trf } = await openFile(path, options);
  if (!isCompetition(event)) return { tournament: event, trf };
  const convert = commandLine('convert', path, '--section NAME -o section.trf');
  throw new Failure(`${inputName(path)} holds a competition. To take one section out of it: ${convert}`);
}

/** Opens the command's file without overrides, and registers the event so that refusals can name its players. */
export async function openEvent(args: Arguments): Promise<AnyEvent> {
  const { event } = await openFile(args.required(0));
  args.events.push(event);
  return event;
}

/** Runs `show` for each section of a scope, and joins the outputs. The exit code is the highest of them. */
async function showEach(
  args: Arguments,
  event: AnyEvent,
  scope: Scope,
  show: (section: Section) => Outcome | Promise<Outcome>,
): Promise<Outcome> {
  const parts: Part[] = [];
  const refusals: TournamentError[] = [];
  let worst: number = EXIT.ok;
  for (const section of scope.sections) {
    enterSection(args, event, section);
    try {
      const outcome = await show(section);
      if (outcome === undefined) continue;
      const { output, exitCode } = typeof outcome === 'object' ? outcome : { output: outcome, exitCode: EXIT.ok };
      // A merged table of several groups has the competition's name as its title.
      const isOwn = sectionsOf(event).some(
        ({ id, tournament }) => id === section.id && tournament === section.tournament,
      );
      parts.push({
        section: section.id,
        name: isOwn ? section.tournament.details.name : (event.details.name ?? section.id),
        output,
      });
      worst = Math.max(worst, exitCode);
    } catch (cause) {
      const error = withSectionPrefix(cause, section, scope);
      if (scope.kind !== 'several' || !NOTHING_TO_SHOW.some((code) => isRefusal(error, code))) throw error;
      refusals.push(error as TournamentError);
    }
  }
  if (scope.kind === 'several') args.section = undefined;
  if (parts.length === 0 && refusals[0]) throw refusals[0];
  for (const refusal of refusals) complain(`left out: ${refusal.describe(namesIn(event))}`);
  return parts.length === 0 ? undefined : { output: joined(args, scope, parts), exitCode: worst };
}

/**
 * Prints something about the command's event without changing it. In a competition, `show` runs for each selected
 * section.
 */
export async function showEvent(
  args: Arguments,
  show: (tournament: Tournament, section: Section) => Outcome | Promise<Outcome>,
  covers: Covers = everySection,
): Promise<Outcome> {
  const event = await openEvent(args);
  return showEach(args, event, scopeOf(args, event, covers), (section) => show(section.tournament, section));
}

/** Pairs the next round. A TRF without a number of rounds is read as finished, so that refusal gets a hint. */
export const pairNext = (tournament: Tournament, relax?: boolean): PairedRound =>
  withHint(
    'no-rounds-left',
    'If the event has more rounds, give their number with --rounds, or in a 142 or XXR line.',
    () => tournament.run({ type: 'pairRound', relax }),
  );

/** One tournament that a subcommand reads. */
export interface Reading extends Checked {
  event: AnyEvent;
  /** The id of its section. That of a lone tournament is empty. */
  section: string;
  /**
   * All the tournaments that are ranked in one table with this one, stage by stage. It is absent if the tournament
   * is shown alone.
   */
  stages?: Tournament[][] | undefined;
}

/** A subcommand that reads one event from a file or standard input, usually to print a table. */
interface Reader extends Omit<Subcommand, 'run' | 'group' | 'usage'>, Partial<Pick<Subcommand, 'group' | 'usage'>> {
  /** Whether it needs the points and ranks that a TRF states. */
  claims?: true;
  /** Whether `--system` also applies to the rounds that are already paired. */
  everyRound?: true;
  /** Groups the sections into tables, and `run` is then called once for each table. By default each is shown alone. */
  tablesOf?: (args: Arguments, event: AnyEvent, sections: readonly Section[]) => MergedTable[];
  /** Runs once for a whole competition, instead of `run` for each section, unless `--section` is given. */
  whole?: (args: Arguments, competition: Competition) => Outcome | Promise<Outcome>;
  /** The option that selects `whole`. If there is none, `whole` is always used. */
  wholeWith?: string;
  run: (args: Arguments, reading: Reading) => Outcome | Promise<Outcome>;
}

export const reader = ({ run, claims, everyRound, tablesOf, whole, wholeWith, ...command }: Reader): Subcommand => ({
  group: 'Look at an event',
  usage: '[FILE]',
  formats: TABLE_FORMATS,
  ...command,
  options: { ...command.options, ...INPUT_OPTIONS },
  async run(args) {
    const [path] = args.positionals;
    if (path === undefined && process.stdin.isTTY) throw new Failure('Name a TRF or JSON file, or pipe one in.');
    const options = { ...openOptions(args), everyRound };
    const { event, trf } = await openFile(path ?? STANDARD_STREAM, { ...options, claims });
    args.events.push(event);
    if (isCompetition(event) && !args.has('section')) {
      args.forbid(['system', 'rounds', 'primary', 'seeding'], 'for a whole competition');
      if (whole && (wholeWith === undefined || args.has(wholeWith))) return whole(args, event);
    }
    if (wholeWith !== undefined) args.forbid([wholeWith], 'for one tournament or section');
    const scope = scopeOf(args, event, command.covers ?? everySection);
    const tables = tablesOf?.(args, event, scope.sections);
    const sections = tables?.map(({ id, first }) => ({ ...first, id })) ?? scope.sections;
    return showEach(args, event, { ...scope, sections }, ({ id, tournament }) =>
      run(args, {
        tournament: isCompetition(event) ? overridden(tournament, options) : tournament,
        trf,
        event,
        section: id,
        stages: tables?.find((table) => table.id === id)?.stages,
      }),
    );
  },
});
