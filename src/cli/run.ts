// Finds the subcommand that a command line names, runs it, and prints its output or error.
import manifest from '../../package.json' with { type: 'json' };
import { quote, TournamentError } from '../core/index.js';
import { Arguments, GROUPS, optionsOf, type Subcommand } from './arguments.js';
import { allSubcommands, findSubcommand } from './commands/index.js';
import { EXIT, Failure, toFailure } from './failure.js';
import { isFile, protectInput, writeOutput } from './files.js';
import { complain, HELP_WIDTH, print, wrapped } from './terminal.js';

const BYTE_ORDER_MARK = '\ufeff';

function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  const indent = ' '.repeat(width + 4);
  const hanging = (text: string): string => wrapped(text, HELP_WIDTH - indent.length).replaceAll('\n', `\n${indent}`);
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${hanging(right)}`).join('\n');
}

/** The text of `wallchart COMMAND --help`. */
function commandHelp({ command, usage }: Arguments): string {
  const options = Object.entries(optionsOf(command)).map(
    ([key, { value, short, help }]) => [`${short ? `-${short},` : '   '} --${key} ${value ?? ''}`, help] as const,
  );
  const blocks = [
    usage,
    `${command.summary}.`,
    `Options:\n${columns(options)}`,
    ...(command.details ? [command.details] : []),
    `Examples:\n${command.examples.map((line) => `  wallchart ${line}`).join('\n')}`,
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** The text of `wallchart --help`. */
async function generalHelp(): Promise<string> {
  const commands = Object.entries(await allSubcommands());
  const groups = GROUPS.map((heading) => {
    const rows = commands
      .filter(([, { group }]) => group === heading)
      .map(([name, { summary }]) => [name, summary] as const);
    return `${heading}:\n${columns(rows)}`;
  });
  return `Usage: wallchart COMMAND [FILE] [options]

Runs, checks and reports on tournaments. "new" makes an event's FILE, and "status" says what to type
next. A command that only reads also takes a TRF, and standard input as "-".

${groups.join('\n\n')}

Options:
  -h, --help     show this help; after a command, that command's options
  -v, --version  show the version

In place of JaVaFo or bbpPairings:
  wallchart [--dutch] FILE [-b] -p [OUTPUT] [-l [CHECKLIST]]
  wallchart [--dutch] FILE -c [ROUND] [-l [CHECKLIST]]
  wallchart [--dutch] [MODEL] -g [CONFIG] [-b] -o OUTPUT [-s SEED] [-l [CHECKLIST]]
  wallchart -r

Exit codes: 0 done; 1 no legal pairing, or "check" or "clashes" found a problem;
2 internal error; 3 invalid input, or a refused change; 4 too large;
5 a file could not be read or written.
`;
}

function show(text: string): number {
  print(text);
  return EXIT.ok;
}

/** Prints an error with its remedy, and returns the exit code. */
async function report(error: unknown, args?: Arguments): Promise<number> {
  const { namesIn } = await import('../desk/people.js');
  const { message, exitCode } = toFailure(error, args?.events.length ? namesIn(...args.events) : undefined);
  const hasRemedy = error instanceof TournamentError && (error.remedy ?? error.remedyFields) !== undefined;
  const remedy = hasRemedy ? (await import('./remedies.js')).wayOut(error, await allSubcommands(), args) : '';
  complain(remedy === '' ? message : `${message} ${remedy}`);
  return exitCode;
}

async function runSubcommand(name: string, command: Subcommand, argv: string[]): Promise<number> {
  const args = new Arguments(name, command, argv);
  if (args.has('help')) return show(commandHelp(args));
  const path = args.text('output');
  try {
    const inputs = [...args.positionals.slice(command.inPlace ? 1 : 0), ...args.all('list')];
    for (const input of inputs) protectInput(input, path);
    const outcome = await command.run(args);
    const { output, exitCode } = typeof outcome === 'object' ? outcome : { output: outcome, exitCode: EXIT.ok };
    // Without the mark, Excel reads a CSV file in the system's old encoding.
    const mark = isFile(path) && args.format === 'csv' ? BYTE_ORDER_MARK : '';
    if (output !== undefined) await writeOutput(path, mark + output, args.has('force'));
    return exitCode;
  } catch (error) {
    return report(error, args);
  }
}

async function dispatch(argv: string[]): Promise<number> {
  const [name = 'help', ...rest] = argv;
  const command = await findSubcommand(name);
  if (command) return runSubcommand(name, command, rest);
  if (name === 'help' || argv.includes('--help') || argv.includes('-h')) {
    const [topic = ''] = rest;
    const subject = await findSubcommand(topic);
    return show(subject ? commandHelp(new Arguments(topic, subject, [])) : await generalHelp());
  }
  if (name === '--version' || name === '-v') return show(`${manifest.version}\n`);
  const { isEngineCall, runEngine } = await import('./engine/index.js');
  if (isEngineCall(argv)) return runEngine(argv);
  const names = Object.keys(await allSubcommands());
  const late = name.startsWith('-') && rest.find((arg) => names.includes(arg));
  if (late) throw new Failure(`The command comes first, as in "wallchart ${late} FILE ${name}".`);
  throw new Failure(`${quote(name)} is not a command. "wallchart --help" lists them.`);
}

/** Runs a command line, and gives its exit code. */
export const run = (argv: string[]): Promise<number> => dispatch(argv).catch(report);
