// Defines a subcommand, and parses its arguments.
import { extname } from 'node:path';
import { parseArgs } from 'node:util';
import type { AnyEvent, CompetitionAction, Section } from '../competition/index.js';
import { MAX_ROUNDS, quote } from '../core/index.js';
import { EXIT, Failure } from './failure.js';
import type { Target } from './terminal.js';

/** One option of a subcommand. */
export interface Option {
  /** The placeholder for its value in the help. A switch has none. */
  value?: string;
  short?: string;
  help: string;
}

/** The headings of the help, in order. */
export const GROUPS = [
  'Run an event',
  'Players',
  'Boards, by hand',
  'Sections and stages',
  'Places and times',
  'Look at an event',
  'Ratings and PGN',
  'Other files',
] as const;

/** The formats of a command that prints a table. */
export const TABLE_FORMATS = ['table', 'json', 'csv', 'html'];

/** Says whether a subcommand runs in a section, when the command line does not single one out. */
export type Covers = (section: Section, args: Arguments) => boolean;

/** The definition of a subcommand such as `wallchart next`. */
export interface Subcommand {
  group: (typeof GROUPS)[number];
  summary: string;
  /**
   * Its arguments as the help shows them, such as `FILE PLAYER [ROUND...]`. The parser takes their number and names
   * from this text.
   */
  usage: string;
  /** The values of `--format`, the default first. Without any, it has neither that option nor `--output`. */
  formats?: readonly string[];
  options?: Record<string, Option>;
  /** Its output holds the whole tournament, so it may replace the input. */
  inPlace?: boolean;
  /**
   * The library commands that this subcommand runs, each with the arguments to type after the file. When a refusal
   * names one of them as its remedy, the message suggests this subcommand.
   */
  remedies?: Partial<Record<CompetitionAction, string>>;
  /**
   * Picks the sections to run in when neither `--section` nor a PLAYER or BOARD argument identifies one. By default a
   * command that reads runs in all of them, and a command that writes asks which one is meant.
   */
  covers?: Covers;
  /** Options that no longer exist, each with advice on what to type instead. */
  replaced?: Readonly<Record<string, string>>;
  /** Text that the help prints after the options. */
  details?: string;
  examples: string[];
  run: (args: Arguments) => Promise<Outcome>;
}

/** Subcommands by name. */
export type Subcommands = Readonly<Record<string, Subcommand>>;

/**
 * A subcommand's output, with its exit code if that is not 0. It is `undefined` if the subcommand wrote its own files.
 */
export type Outcome = string | { output: string; exitCode: number } | undefined;

/** Every option of a subcommand, the common ones included. */
export function optionsOf({ options, formats, usage }: Subcommand): Record<string, Option> {
  const all = { ...options };
  if (/^\[?FILE/.test(usage)) {
    all.section = options?.section ?? {
      value: 'NAME',
      help: 'only this section of a competition; the start of its name is enough',
    };
  }
  if (formats) {
    all.format = { value: 'FORMAT', short: 'f', help: `${formats.join(', ')}; default by the output file's extension` };
    all.output = { value: 'FILE', short: 'o', help: 'write to this file instead of standard output' };
    all.force = options?.force ?? { help: 'overwrite the output file even if its content would be lost' };
  }
  all.help = { short: 'h', help: 'show this help' };
  return all;
}

/** Parses `text` as a number from `min` to `max`. `name` is the option or argument that an error names. */
export function toNumber(name: string, text: string, min: number, max: number, whole = true): number {
  const digits = text.replace('½', '.5');
  const value = (whole ? /^\d+$/ : /^(\d+\.?\d*|\.\d+)$/).test(digits) ? Number(digits) : NaN;
  if (value >= min && value <= max) return value;
  const range = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
  throw new Failure(`${name} takes a ${whole ? 'whole ' : ''}number ${range}, not ${quote(text)}.`);
}

/** Like `toNumber`, for a number of players or rounds. A value above `limit` gives the exit code for "too large". */
export function toCount(name: string, text: string, min: number, limit: number): number {
  if (!/^\d+$/.test(text) || Number(text) <= limit) return toNumber(name, text, min, limit);
  throw new Failure(`${name} can be at most ${limit}, not ${quote(text)}.`, EXIT.tooLarge);
}

/**
 * `parseArgs` would take the values `-1`, `-+` and `--` (a double forfeit) for options, so they get a NUL as a prefix,
 * which no real argument can contain. `--` counts as a value only if it comes last or before an option.
 */
const shield = (arg: string, index: number, args: readonly string[]): string =>
  /^-[^-a-z]/i.test(arg) || (arg === '--' && /^(--[a-z]|-[a-z]$|$)/.test(args[index + 1] ?? '')) ? `\0${arg}` : arg;

const unshield = <T>(value: T): T => (typeof value === 'string' ? (value.replace(/^\0/, '') as T) : value);

/** The format that each file extension implies, including formats that no command writes. */
const FORMAT_OF_EXTENSION = new Map([
  ...['json', 'csv', 'html', 'svg', 'trf', 'trf16', 'pdf', 'xls', 'xlsx', 'pgn', 'ics'].map(
    (name) => [`.${name}`, name] as const,
  ),
  ['.htm', 'html'],
  ['.trfx', 'trf16'],
]);

function parse(name: string, command: Subcommand, argv: string[]): ReturnType<typeof parseArgs> {
  const options = Object.entries(optionsOf(command)).map(([key, { value, short }]) => {
    return [key, { type: value ? 'string' : 'boolean', multiple: true, ...(short && { short }) }] as const;
  });
  try {
    return parseArgs({ args: argv.map(shield), options: Object.fromEntries(options), allowPositionals: true });
  } catch (error) {
    for (const [old, advice] of Object.entries(command.replaced ?? {})) {
      const isGiven = argv.some((arg) => arg.split('=')[0] === `--${old}`);
      if (isGiven) throw new Failure(`There is no --${old} any more. ${advice}`);
    }
    throw new Failure(`${(error as Error).message.split(/\.\s/)[0] ?? ''}. See "wallchart ${name} --help".`);
  }
}

/** One call of a subcommand. Each getter checks its value. */
export class Arguments {
  readonly positionals: string[];
  /** The events that the call has opened, so that a refusal can name their players. */
  readonly events: AnyEvent[] = [];
  /** The section of a competition that the call is working on. */
  section: string | undefined;
  #values: Record<string, unknown>;
  /** The placeholder of each positional argument in the usage, such as `PLAYER`. */
  readonly #placeholders: string[];

  constructor(
    readonly name: string,
    readonly command: Subcommand,
    argv: string[],
  ) {
    const { positionals, values } = parse(name, command, argv);
    const [places = ''] = command.usage.split('--');
    this.positionals = positionals.map(unshield);
    this.#values = values;
    this.#placeholders = places.match(/[A-Z][A-Z=]+/g) ?? [];
    const extra = places.includes('...') ? undefined : this.positionals[this.#placeholders.length];
    if (extra !== undefined) throw new Failure(`Unexpected argument ${quote(extra)}. ${this.usage}`);
  }

  get usage(): string {
    return `Usage: ${['wallchart', this.name, this.command.usage].join(' ').trimEnd()} [options]`;
  }

  /** A required positional argument. */
  required(index: number): string {
    const given = this.positionals[index];
    if (given === undefined)
      throw new Failure(`${this.#placeholders[index] ?? 'An argument'} is missing. ${this.usage}`);
    return given;
  }

  /** Refuses the call if a required positional argument is missing. The optional ones are in brackets in the usage. */
  checkComplete(): void {
    const [needed = ''] = this.command.usage.split(/\[|--/);
    needed.match(/[A-Z][A-Z=]+/g)?.forEach((_, index) => this.required(index));
  }

  /** The positional arguments that have one of these placeholders. For `PLAYER=VALUE` it gives the left side. */
  standingFor(...words: string[]): string[] {
    return this.positionals.flatMap((text, index) => {
      const place = this.#placeholders[index] ?? this.#placeholders.at(-1) ?? '';
      if (!words.includes(place)) return [];
      return place.includes('=') ? text.replace(/=[^=]*$/, '') : text;
    });
  }

  /** The file, and the current section if there is one, for the command lines that hints suggest. */
  get target(): Target {
    const [path = 'FILE'] = this.positionals;
    return this.section === undefined ? path : { path, section: this.section };
  }

  /**
   * A copy of the call with the values of these options rewritten. An option that has no value left counts as not
   * given.
   */
  rewritten(names: readonly string[], rewrite: (values: string[]) => string[]): Arguments {
    const values = Object.entries(this.#values).flatMap(([name, given]) => {
      const kept = names.includes(name) ? rewrite(this.all(name)) : (given as unknown[]);
      return kept.length > 0 ? [[name, kept] as const] : [];
    });
    const copy = new Arguments(this.name, this.command, []);
    copy.positionals.push(...this.positionals);
    copy.#values = Object.fromEntries(values);
    return copy;
  }

  /** The positional arguments from `index` on. At least one is required. */
  rest(index: number): string[] {
    return [this.required(index), ...this.positionals.slice(index + 1)];
  }

  /** The value of `--round`. The library checks whether the event has that round. */
  get round(): number | undefined {
    return this.integer('round', 0, MAX_ROUNDS);
  }

  /** `true` if the switch is given, and otherwise `undefined`, so that a command built from it omits the field. */
  flag(name: string): true | undefined {
    return this.has(name) || undefined;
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
    throw new Failure(`--${name} must be one of ${choices.join(', ')}, not ${quote(text)}.`);
  }

  /** The value of `--format`, or else the format that the output file's extension implies. */
  get format(): string | undefined {
    const extension = extname(this.text('output') ?? '').toLowerCase();
    const { formats = [] } = this.command;
    const chosen = this.choice('format', formats);
    const named = FORMAT_OF_EXTENSION.get(extension);
    if (chosen !== undefined || named === undefined || formats.includes(named)) return chosen ?? named;
    const advice = named === 'pdf' && formats.includes('html') ? ' For a PDF, print the HTML from a browser.' : '';
    throw new Failure(`This command writes no ${extension} files. Its formats are ${formats.join(', ')}.${advice}`);
  }

  /** Refuses these options, which would otherwise be ignored. `when` ends the message, as in "with --all". */
  forbid(names: readonly string[], when: string): void {
    const given = names.find((name) => this.has(name));
    if (given !== undefined) throw new Failure(`--${given} has no meaning ${when}.`);
  }
}

/** Converts `third-place` to `thirdPlace`, as the library spells it. */
export const camelCase = (key: string): string => key.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());

/** The values of an option that takes `key=value`. */
export function assignments(args: Arguments, name: string): [key: string, value: string][] {
  return args.all(name).map((text) => {
    const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (key === undefined) throw new Failure(`--${name} takes NAME=VALUE, not ${quote(text)}.`);
    return [key, value];
  });
}

/** Parses the value of an assignment as a number, a boolean or JSON if it looks like one. Anything else stays text. */
export function dataOf(text: string): unknown {
  if (!/^(-?(0|[1-9]\d{0,14})(\.\d+)?$|true$|false$|[[{])/.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    throw new Failure(`${quote(text)} is not valid JSON.`);
  }
}

/** Expands texts such as `3`, `1-3` and `1,4` into a list of rounds. */
export function toRounds(name: string, texts: readonly string[]): number[] {
  return texts
    .flatMap((text) => text.split(','))
    .flatMap((part) => {
      const [, first = part, last = first] = /^(\d+)-(\d+)$/.exec(part) ?? [];
      const from = toNumber(name, first, 1, MAX_ROUNDS);
      return Array.from({ length: toNumber(name, last, from, MAX_ROUNDS) - from + 1 }, (_, index) => from + index);
    });
}
