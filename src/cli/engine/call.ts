// Parses a command line in the style of JaVaFo and bbpPairings, and handles the files that it names.
import { writeFileSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { parseArgs } from 'node:util';
import manifest from '../../../package.json' with { type: 'json' };
import { asChoice, bakuAcceleration, MAX_ROUNDS, quote, Tournament, type PairingSystem } from '../../core/index.js';
import type { Checked } from '../../desk/check.js';
import { pairingSystemById, pairingSystemIds } from '../../pairing/registry.js';
import { toCount } from '../arguments.js';
import { Failure, toFailure } from '../failure.js';
import { isFile, protectContent, protectInput, STANDARD_STREAM, withFileFailure } from '../files.js';
import { openTournament } from '../open.js';
import { complain, print } from '../terminal.js';

/** The program whose conventions apply where the two differ. */
export type Dialect = 'javafo' | 'bbp';

/** A command line in the manner of JaVaFo and bbpPairings. */
export interface EngineCall {
  /** The positional argument, which is the input file. */
  input?: string;
  system?: PairingSystem;
  /** It is `bbp` if the command line names a system, because JaVaFo takes none. */
  dialect: Dialect;
  /** The options given, each with its value if it has one. */
  options: Map<string, string | undefined>;
}

const ACTIONS = ['p', 'c', 'g'];
/**
 * These options have an optional value, which `parseArgs` cannot express. The value is the next positional argument.
 */
const WITH_OPTIONAL_VALUE = [...ACTIONS, 'l'];
const WITH_VALUE = ['o', 's', 'system', 'encoding', 'rounds', 'seeding'];
const SWITCHES = ['r', 'b'];
/** These tune JaVaFo's search, which an exact engine has no use for. */
const IGNORED = ['w', 'q'];
const OPTIONS = [...WITH_OPTIONAL_VALUE, ...WITH_VALUE, ...SWITCHES, ...IGNORED];

/** Whether a command line asks for something that JaVaFo or bbpPairings does. */
export const isEngineCall = (argv: readonly string[]): boolean =>
  // Further on, -r is more likely the --round of a misspelt command.
  argv[0] === '-r' || argv.some((arg) => /^-[pcg]$/.test(arg) || pairingSystemIds().some((id) => arg === `--${id}`));

function misuse(message: string): never {
  throw new Failure(`${message} See "wallchart --help".`);
}

/** Reads the command line, in any order. `--dutch`, `--burstein` and every other system's id choose the system. */
export function parseEngineCall(args: string[]): EngineCall {
  const options = Object.fromEntries(WITH_VALUE.map((name) => [name, { type: 'string' } as const]));
  const call: EngineCall = { dialect: 'javafo', options: new Map() };
  let awaiting: string | undefined;
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') {
      if (awaiting) call.options.set(awaiting, token.value);
      else if (call.input === undefined) call.input = token.value;
      else misuse(`Unexpected argument ${quote(token.value)}.`);
      awaiting = undefined;
    } else if (token.kind === 'option') {
      const { name, rawName, value } = token;
      if (WITH_VALUE.includes(name) && value === undefined) misuse(`${rawName} needs a value.`);
      if (name === 'system' || pairingSystemIds().includes(name)) {
        call.system = pairingSystemById(value ?? name);
        call.dialect = 'bbp';
      } else if (OPTIONS.includes(name)) call.options.set(name, value);
      else misuse(`Unknown option ${quote(rawName)}.`);
      awaiting = WITH_OPTIONAL_VALUE.includes(name) || name === 'q' ? name : undefined;
    }
  }
  const actions = ACTIONS.filter((name) => call.options.has(name));
  const versionOnly = args.length === 1 && call.options.has('r');
  if (actions.length !== 1 && !versionOnly) misuse('Give exactly one of -p, -c and -g.');
  if (call.options.has('g') !== call.options.has('o')) misuse('-g and -o OUTPUT go together.');
  if (call.input === undefined && !call.options.has('g') && !versionOnly)
    misuse('Name the input file before -p or -c.');
  return call;
}

/** The program's name and version. */
export const BANNER = `wallchart ${manifest.version}`;

/** Resolves a bare file name against the folder of `origin`, as bbpPairings does. */
export function beside(origin: string | undefined, path: string): string {
  return origin === undefined || path === STANDARD_STREAM || basename(path) !== path
    ? path
    : join(dirname(origin), path);
}

/**
 * Writes in place, as bbpPairings does, because the calling program may hold the file open and would not see a
 * replacement. An engine call has no `--force`, so content that would be lost is never overwritten.
 */
export async function writeInPlace(path: string, text: string): Promise<void> {
  if (!isFile(path)) {
    print(text);
    return;
  }
  await protectContent(path, text, 'Name another file for the output.');
  await withFileFailure(`write ${path}`, () => {
    writeFileSync(path, text);
  });
}

/**
 * Writes the checklist of each of these rounds, under a heading if one is given. As with bbpPairings, one that cannot be
 * written does not fail the run.
 */
export async function writeChecklists(
  { options }: EngineCall,
  origin: string,
  tournament: Tournament,
  rounds: readonly number[],
  heading: (round: number) => string = () => '',
): Promise<void> {
  if (!options.has('l')) return;
  try {
    const output = beside(origin, options.get('l') ?? `${parse(origin).name}.list`);
    protectInput(origin, output);
    const { checklist } = await import('./checklist.js');
    await writeInPlace(
      output,
      `${rounds.map((round) => heading(round) + checklist(tournament, round)).join('')}${BANNER}\n`,
    );
  } catch (error) {
    complain(`No checklist was written. ${toFailure(error).message}`);
  }
}

/** Opens the input as the command line says. */
export async function open({ options, system }: EngineCall, path: string): Promise<Checked> {
  const rounds = options.get('rounds');
  const seeding = options.get('seeding');
  const opened = await openTournament(path, {
    encoding: options.get('encoding'),
    // The program that calls an engine cannot name an encoding, and only -g writes names.
    lenient: !options.has('g'),
    claims: options.has('c'),
    everyRound: options.has('c'),
    system,
    rounds: rounds === undefined ? undefined : toCount('--rounds', rounds, 1, MAX_ROUNDS),
    seeding: seeding === undefined ? undefined : asChoice(seeding, '--seeding', ['rating', 'given']),
  });
  if (!options.has('b')) return opened;
  const { tournament } = opened;
  return {
    ...opened,
    tournament: Tournament.fromJSON(tournament.toJSON(), tournament.system, bakuAcceleration(tournament.players)),
  };
}
