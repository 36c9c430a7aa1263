import { quote } from '../core/index.js';
import { Arguments, type Command } from './command.js';
import { COMMANDS } from './commands/index.js';
import { EXIT, Failure, toFailure } from './failure.js';
import { isFile, protectInput, writeText } from './files.js';
import { commandHelp, generalHelp } from './help.js';
import { complain, print } from './terminal.js';
import { VERSION } from './version.js';

const BYTE_ORDER_MARK = '\ufeff';

function show(text: string): number {
  print(text);
  return EXIT.ok;
}

async function runCommand(name: string, command: Command, argv: string[]): Promise<number> {
  const args = new Arguments(name, command, argv);
  if (args.has('help')) return show(commandHelp(name, command));
  if (!command.inPlace) protectInput(args.positionals[0], args.text('output'));
  const { output, exitCode = EXIT.ok } = await command.run(args);
  if (output === undefined) return exitCode;
  const path = args.text('output');
  // Without the mark, Excel reads a CSV file in the system's old encoding.
  await writeText(path, isFile(path) && args.format === 'csv' ? BYTE_ORDER_MARK + output : output);
  return exitCode;
}

async function dispatch(argv: string[]): Promise<number> {
  const [name = 'help', ...rest] = argv;
  const load = COMMANDS.get(name);
  if (load) return runCommand(name, (await load()).command, rest);
  if (name === 'help' || argv.includes('--help') || argv.includes('-h')) {
    const [topic = ''] = rest;
    const subject = await COMMANDS.get(topic)?.();
    return show(subject ? commandHelp(topic, subject.command) : await generalHelp());
  }
  if (name === '--version' || name === '-v') return show(`${VERSION}\n`);
  const { isEngineCall, runEngine } = await import('./engine/index.js');
  if (isEngineCall(argv)) return runEngine(argv);
  const late = name.startsWith('-') && rest.find((arg) => COMMANDS.has(arg));
  if (late) throw new Failure(`The command comes first, as in "wallchart ${late} FILE ${name}".`);
  throw new Failure(`${quote(name)} is not a command. "wallchart --help" lists them.`);
}

/** Runs a command line, and gives its exit code. */
export async function run(argv: string[]): Promise<number> {
  try {
    return await dispatch(argv);
  } catch (error) {
    const { message, exitCode } = toFailure(error);
    complain(message);
    return exitCode;
  }
}
