import { extname } from 'node:path';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { MAX_ROUNDS, quote } from '../core/index.js';
import { EXIT, Failure } from './failure.js';

/** One option of a command. */
export interface Option {
  /** What the help calls its value. Absent for a switch. */
  value?: string;
  short?: string;
  help: string;
}

/** What a command is and does. */
export interface Command {
  summary: string;
  /** The arguments after the command's name, as the help shows them. */
  usage: string;
  maxPositionals: number;
  /** The values of `--format`, the default first. Without any, the command has neither that option nor `--output`. */
  formats?: readonly string[];
  options: Record<string, Option>;
  /** Its output holds the whole tournament, so it may replace the input. */
  inPlace?: boolean;
  /** Said after the options. */
  details?: string;
  examples: string[];
  /** Gives what to print, and the exit code if it is not 0. */
  run: (args: Arguments) => Promise<Outcome> | Outcome;
}

/** What a command has to say. */
export interface Outcome {
  /** Absent if it has written its files itself. */
  output?: string;
  exitCode?: number;
}

/** Every option of a command, the common ones included. */
export function optionsOf({ options, formats }: Command): Record<string, Option> {
  return {
    ...options,
    ...(formats && {
      format: { value: 'FORMAT', short: 'f', help: `${formats.join(', ')}; by default as the output file is named` },
      output: { value: 'FILE', short: 'o', help: 'write to this file instead of standard output' },
    }),
    help: { short: 'h', help: 'show this help' },
  };
}

/** `parseArgs`, with its complaints as failures. */
export function parse<T extends ParseArgsConfig>(config: T, help: string): ReturnType<typeof parseArgs<T>> {
  try {
    return parseArgs(config);
  } catch (error) {
    throw new Failure(`${(error as Error).message.split(/\.\s/)[0] ?? ''}. See "${help}".`);
  }
}

/** `text` as a number from `min` to `max`. `name` says whose value it is. */
export function toNumber(name: string, text: string, min: number, max: number, whole = true): number {
  const value = (whole ? /^\d+$/ : /^(\d+\.?\d*|\.\d+)$/).test(text) ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  const range = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
  throw new Failure(`${name} takes a ${whole ? 'whole ' : ''}number ${range}, not ${quote(text)}.`);
}

/** The same for a number of players or rounds, of which too many are not a mistake but past a limit. */
export function toCount(name: string, text: string, min: number, limit: number): number {
  if (!/^\d+$/.test(text) || Number(text) <= limit) return toNumber(name, text, min, limit);
  throw new Failure(`${name} is at most ${limit}, not ${quote(text)}.`, EXIT.tooLarge);
}

/** `-1`, `-+` and a `--` that only options follow are values, which `parseArgs` would take for options. No real argument holds a NUL. */
const shield = (arg: string, index: number, args: readonly string[]): string =>
  /^-[^-a-z]/i.test(arg) || (arg === '--' && /^(--[a-z]|-[a-z]$|$)/.test(args[index + 1] ?? '')) ? `\0${arg}` : arg;

const unshield = <T>(value: T): T => (typeof value === 'string' ? (value.replace(/^\0/, '') as T) : value);

/** What a file of each name is expected to hold, also where no command writes that. Other names say nothing. */
const FORMAT_OF_EXTENSION = new Map([
  ...['json', 'csv', 'html', 'svg', 'trf', 'trf16', 'pdf', 'xls', 'xlsx', 'pgn'].map(
    (name) => [`.${name}`, name] as const,
  ),
  ['.htm', 'html'],
  ['.trfx', 'trf16'],
]);

/** A command's arguments. Each getter checks its value. */
export class Arguments {
  readonly positionals: string[];
  readonly #values: Record<string, unknown>;
  readonly #formats: readonly string[];
  readonly #usage: string;

  constructor(name: string, command: Command, args: string[]) {
    const options = Object.fromEntries(
      Object.entries(optionsOf(command)).map(([key, { value, short }]) => [
        key,
        { type: value ? 'string' : 'boolean', multiple: true, ...(short && { short }) } as const,
      ]),
    );
    const parsed = parse({ args: args.map(shield), options, allowPositionals: true }, `wallchart ${name} --help`);
    this.positionals = parsed.positionals.map(unshield);
    const extra = this.positionals[command.maxPositionals];
    this.#usage = `Usage: wallchart ${name} ${command.usage}`;
    if (extra !== undefined) throw new Failure(`Unexpected argument ${quote(extra)}. ${this.#usage}`);
    this.#values = parsed.values;
    this.#formats = command.formats ?? [];
  }

  /** A positional argument that must be there. `name` is what the usage calls it. */
  required(index: number, name: string): string {
    const given = this.positionals[index];
    if (given === undefined) throw new Failure(`${name} is missing. ${this.#usage}`);
    return given;
  }

  has(name: string): boolean {
    return name in this.#values;
  }

  /** Every value of an option that may be repeated. */
  all(name: string): string[] {
    return (this.#values[name] as string[] | undefined)?.map(unshield) ?? [];
  }

  text(name: string): string | undefined {
    return this.all(name).at(-1);
  }

  integer(name: string, min: number, max: number): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : toNumber(`--${name}`, text, min, max);
  }

  count(name: string, min: number, limit: number): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : toCount(`--${name}`, text, min, limit);
  }

  /** A percentage, as a fraction of 1. */
  fraction(name: string): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : toNumber(`--${name}`, text.replace(/%$/, ''), 0, 100, false) / 100;
  }

  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    const text = this.text(name);
    const chosen = choices.find((choice) => choice === text?.toLowerCase());
    if (text === undefined || chosen) return chosen;
    throw new Failure(`--${name} is one of ${choices.join(', ')}, not ${quote(text)}.`);
  }

  /** `--format`, else the one that the output file's extension stands for. */
  get format(): string | undefined {
    const extension = extname(this.text('output') ?? '').toLowerCase();
    const [chosen, named] = [this.choice('format', this.#formats), FORMAT_OF_EXTENSION.get(extension)];
    if (chosen !== undefined || named === undefined || this.#formats.includes(named)) return chosen ?? named;
    const advice =
      named === 'pdf' && this.#formats.includes('html') ? ' For a PDF, print the HTML from a browser.' : '';
    throw new Failure(
      `This command writes no ${extension} files. Its formats are ${this.#formats.join(', ')}.${advice}`,
    );
  }

  /** Refuses any of `names` that was given, since it would be passed over `when`. */
  forbid(names: readonly string[], when: string): void {
    const given = names.find((name) => this.has(name));
    if (given !== undefined) throw new Failure(`--${given} has no meaning ${when}.`);
  }
}

/** `third-place` as the library spells it: `thirdPlace`. */
export const camelCase = (key: string): string => key.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());

/** The values of an option that takes `key=value`. */
export function assignments(args: Arguments, name: string): [key: string, value: string][] {
  return args.all(name).map((text) => {
    const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (key === undefined) throw new Failure(`--${name} takes NAME=VALUE, not ${quote(text)}.`);
    return [key, value];
  });
}

/** The value of an assignment: a number, `true`, `false` or a JSON list or object if it is written as one, else text. */
export function dataOf(text: string): unknown {
  if (!/^(-?(0|[1-9]\d{0,14})(\.\d+)?$|true$|false$|[[{])/.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    throw new Failure(`${quote(text)} is not valid JSON.`);
  }
}

/** `3`, `1-3` and `1,4` as a list of rounds. */
export function toRounds(name: string, texts: readonly string[]): number[] {
  return texts
    .flatMap((text) => text.split(','))
    .flatMap((part) => {
      const [, first = part, last = first] = /^(\d+)-(\d+)$/.exec(part) ?? [];
      const from = toNumber(name, first, 1, MAX_ROUNDS);
      return Array.from({ length: toNumber(name, last, from, MAX_ROUNDS) - from + 1 }, (_, index) => from + index);
    });
}
