// Every command changes an event in the same steps: open, change, check and save.
import { existsSync } from 'node:fs';
import type { AnyEvent, CompetitionCommand, Section } from '../competition/index.js';
import type { Tournament } from '../core/index.js';
import {
  describeTrial,
  isWarning,
  mayCauseFindings,
  runOn,
  tryChange,
  type AnyPatch,
  type ChangesSince,
  type Objection,
  type Trial,
} from '../desk/changes.js';
import { COMMAND_ACTOR, createEventFile, updateEventFile } from '../store/file/by-path.js';
import type { Arguments, Option } from './arguments.js';
import { Failure, isRefusal } from './failure.js';
import { isFile, isJSON, startOf, withFileFailure } from './files.js';
import { joined } from './joined.js';
import { openSnapshot } from './open.js';
import { enterSection, inEach, scopeOf, type Scope } from './scope.js';
import { commandLine, complain, lines } from './terminal.js';

/** The options of every command that calls `updateEvent`. */
export const UPDATE_OPTIONS: Record<string, Option> = {
  reason: { value: 'TEXT', help: 'the reason for the change, which is kept in the log' },
  actor: { value: 'NAME', help: 'your name, if several desks share the file; default $WALLCHART_ACTOR' },
  'dry-run': { help: 'say what would happen, and save nothing' },
};

/** The options of every command that calls `changeEvent`. */
export const CHANGE_OPTIONS: Record<string, Option> = {
  force: { help: 'go ahead even if the change breaks a rule that the audit checks' },
  ...UPDATE_OPTIONS,
};

/** The name under which the file's history records a change. */
export const actorOf = (args: Arguments): string => args.text('actor') ?? process.env.WALLCHART_ACTOR ?? COMMAND_ACTOR;

/** Advice on how to stay within the rules, for a command that causes one of these findings. */
const ALTERNATIVES = [
  { command: 'correct', code: 'late-correction', advice: 'To correct it for rating only, add --rating-only.' },
  { command: 'bye', code: 'second-half-bye', advice: 'For a zero-point bye, add --kind zero.' },
  { command: 'bye', code: 'half-bye-not-entitled', advice: 'For a zero-point bye, add --kind zero.' },
];

/**
 * Refuses a change that causes these findings. With `--force`, or if the change expressly asks for them, they are only
 * printed as warnings.
 */
export function demandForce(args: Arguments, findings: readonly Objection[], changes?: readonly AnyPatch[]): void {
  const messages = findings.map(({ message }) => message);
  if (!findings.every((finding) => isWarning(finding, changes)) && !args.has('force')) {
    const alternative = ALTERNATIVES.find(
      ({ command, code }) => command === args.name && findings.some((finding) => finding.code === code),
    );
    const waysOn = ['Nothing was saved.', alternative?.advice ?? [], 'To do it all the same, add --force.'];
    throw new Failure([...messages, waysOn.flat().join(' ')].join('\n'));
  }
  for (const message of messages) complain(`warning: ${message}`);
}

export function checkIsFile(path: string): void {
  if (!isFile(path)) throw new Failure('An event is kept in a file, so name one in place of "-".');
}

/** Saves a new event. It never overwrites a file. */
export async function createFile(path: string, event: AnyEvent): Promise<void> {
  if (existsSync(path)) throw new Failure(`${path} exists already. Choose another name, or delete it first.`);
  await withFileFailure(`write ${path}`, () => createEventFile(path, event));
}

/**
 * Runs `work` on the event in the command's file, while holding its lock. Unless `work` throws, its changes are saved
 * together. With `asSection`, a lone tournament first becomes a competition with one section of that name.
 */
export async function updateEvent<T>(
  args: Arguments,
  work: (event: AnyEvent, history: ChangesSince) => Promise<T>,
  asSection?: string,
): Promise<T> {
  const path = args.required(0);
  checkIsFile(path);
  const update: typeof work = (stored, history) => {
    args.events[0] = stored.clone();
    return work(args.has('dry-run') ? stored.clone() : stored, history);
  };
  try {
    return await withFileFailure(`change ${path}`, () =>
      updateEventFile<T, AnyEvent>(path, openSnapshot, update, { actor: actorOf(args), asSection }),
    );
  } catch (error) {
    if (!isRefusal(error, 'corrupt-record')) throw error;
    if (isJSON(startOf(path))) throw new Failure(`${path}: ${(error.cause as Error).message}`);
    const convert = commandLine('convert', path, '-o event.json');
    throw new Failure(`${path} is not an event's file. If it is a TRF, convert it first: ${convert}`);
  }
}

/**
 * Lets `work` change the whole event, and returns the output that `say` builds, by default a line for each change. A
 * change that causes an audit finding is saved only with `--force`.
 */
export async function changeWhole<T>(
  args: Arguments,
  work: (event: AnyEvent) => T,
  say: (trial: Trial<T, AnyEvent>) => string = (trial) => lines(describeTrial(trial)),
  asSection?: string,
): Promise<string> {
  const update = async (event: AnyEvent): Promise<string> => {
    const trial = tryChange(event, work);
    const findings = mayCauseFindings(trial) ? (await import('../desk/findings.js')).findingsOf(trial) : [];
    demandForce(args, findings, trial.changes);
    return say(trial);
  };
  const output = await updateEvent(args, update, asSection);
  if (args.has('dry-run')) complain('This was a dry run. Nothing was saved.');
  return output;
}

/** The changes that were made in one section. */
export interface SectionTrial<T> extends Trial<T> {
  section: Section;
}

/** Calls `say` for each section's trial, and joins the outputs. */
export function sayForEach<T>(
  args: Arguments,
  event: AnyEvent,
  scope: Pick<Scope, 'kind'>,
  trials: readonly SectionTrial<T>[],
  say: (trial: Trial<T>) => string,
): string {
  const parts = trials.map((trial) => {
    enterSection(args, event, trial.section);
    return { section: trial.section.id, name: trial.after.details.name, output: say(trial) };
  });
  return joined(args, scope, parts);
}

/**
 * Like `changeWhole`, for work on one tournament. In a competition, `work` runs in each section that the command line
 * selects, and everything is saved together. `choose` overrides how those sections are selected.
 */
export function changeEvent<T>(
  args: Arguments,
  work: (tournament: Tournament, section: Section, event: AnyEvent) => T,
  say?: (trial: Trial<T>) => string,
  choose = (event: AnyEvent): Scope => scopeOf(args, event, args.command.covers),
): Promise<string> {
  const workInEach = (event: AnyEvent): { scope: Scope; trials: SectionTrial<T>[] } => {
    const scope = choose(event);
    const trials = inEach(args, event, scope, (section) => ({
      ...tryChange(section.tournament, (tournament) => work(tournament, section, event)),
      section,
    }));
    return { scope, trials };
  };
  return changeWhole(
    args,
    workInEach,
    say && (({ after, value: { scope, trials } }) => sayForEach(args, after, scope, trials, say)),
  );
}

/** Runs commands in turn, each with the reason that `--reason` gives. */
export function runAll(event: AnyEvent, commands: readonly CompetitionCommand[], args: Arguments): void {
  const reason = args.text('reason');
  for (const command of commands) runOn(event, reason === undefined ? command : { ...command, reason });
}
