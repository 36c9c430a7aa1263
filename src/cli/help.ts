import { optionsOf, type Command } from './command.js';
import { COMMAND_GROUPS } from './commands/index.js';

function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

const examples = (lines: readonly string[]): string => `Examples:\n${lines.map((line) => `  ${line}`).join('\n')}`;

/** The text of `wallchart COMMAND --help`. */
export function commandHelp(name: string, command: Command): string {
  const options = Object.entries(optionsOf(command)).map(
    ([key, { value, short, help }]) => [`${short ? `-${short},` : '   '} --${key} ${value ?? ''}`, help] as const,
  );
  const blocks = [
    `Usage: wallchart ${name} ${command.usage}`,
    `${command.summary}.`,
    `Options:\n${columns(options)}`,
    ...(command.details ? [command.details] : []),
    examples(command.examples),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** The text of `wallchart --help`. */
export async function generalHelp(): Promise<string> {
  const groups: string[] = [];
  for (const [heading, loaders] of Object.entries(COMMAND_GROUPS)) {
    const rows = Object.entries(loaders).map(async ([name, load]) => [name, (await load()).command.summary] as const);
    groups.push(`${heading}:\n${columns(await Promise.all(rows))}`);
  }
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

Exit codes: 0 done; 1 no legal pairing, or "check" found differences; 2 internal error;
3 invalid input, or a refused change; 4 too large; 5 a file could not be read or written.
`;
}
