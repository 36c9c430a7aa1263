// The commands that write a whole tournament: `convert` and `generate`.
import { readFileSync } from 'node:fs';
import { MAX_PLAYERS, MAX_ROUNDS, formatRules, type Tournament } from '../../core/index.js';
import { isCompetition } from '../../competition/event.js';
import type { Competition } from '../../competition/index.js';
import { pairingSystemById } from '../../pairing/registry.js';
import { isEventFile, rewriteEventFile } from '../../store/file/by-path.js';
import { tiebreaksOf } from '../../tiebreaks/list.js';
import { toCount, toNumber, type Arguments, type Subcommand, type Subcommands } from '../arguments.js';
import { FILE_FORMATS, renderTournament, writeRatingReports } from '../export.js';
import { Failure } from '../failure.js';
import { isFile, isSameFile, withFileFailure, writeOutput } from '../files.js';
import { seedFrom, type Range, type GeneratorOptions } from '../generator/plan.js';
import { simulate } from '../generator/simulate.js';
import { DEFAULT_SYSTEM, reader, openOptions, openSnapshot, overridden, systemId, systemsHelp } from '../open.js';
import { givenCodes, parseScoring, SCORING_OPTION } from '../options.js';
import { complain, json } from '../terminal.js';

/** Copies an event's file, or rewrites it in place, keeping its history and any keys that an application has added. */
async function copyEvent(args: Arguments, input: string, output: string): Promise<void> {
  const options = openOptions(args);
  if (!isSameFile(input, output)) await writeOutput(output, readFileSync(input, 'utf8'), args.has('force'));
  await withFileFailure(`write ${output}`, () =>
    rewriteEventFile(output, openSnapshot, (tournament) => overridden(tournament, options)),
  );
}

async function convertWhole(args: Arguments, competition: Competition): Promise<string | undefined> {
  const [input] = args.positionals;
  const output = args.text('output');
  if (args.format !== 'json') return writeRatingReports(competition, output, args.format, args.has('force'));
  if (args.has('encoding') || !isFile(input) || !isFile(output)) return json(competition);
  if (!isSameFile(input, output)) await writeOutput(output, readFileSync(input, 'utf8'), args.has('force'));
  return undefined;
}

const convert = reader({
  group: 'Other files',
  summary: 'Convert between TRF-2026, TRF16 and JSON',
  formats: FILE_FORMATS,
  options: { verbose: { help: 'list the defaults that were assumed and the codes that were converted in a TRF' } },
  inPlace: true,
  details: 'If no format is given, a TRF becomes JSON and JSON becomes TRF-2026. The output is UTF-8.',
  examples: [
    'convert open.trf -o open.json',
    'convert open.json --format trf16 -o javafo.trf',
    'convert congress.json -o report.trf',
  ],
  claims: true,
  whole: convertWhole,
  async run(args, { tournament, trf, event }) {
    const [input] = args.positionals;
    const output = args.text('output');
    const { format = trf ? 'json' : 'trf' } = args;
    if (args.has('verbose')) for (const { message } of trf?.notices ?? []) complain(`note: ${message}`);
    if (
      format === 'json' &&
      !isCompetition(event) &&
      !args.has('encoding') &&
      isFile(input) &&
      isFile(output) &&
      isEventFile(input)
    ) {
      await copyEvent(args, input, output);
    } else {
      // A TRF that is converted in place loses nothing, whereas an event's file would lose its history.
      const isOwnTRF = trf !== undefined && isSameFile(input, output);
      await writeOutput(output, renderTournament(tournament, format), args.has('force') || isOwnTRF);
    }
    return undefined;
  },
});

const MAX_BOARDS = 20;
const MAX_EVENTS = 1_000_000;
const SEED_MARK = '%d';

/** Reads a number such as `40`, or a range such as `10-150`. */
function size(args: Arguments, name: string, min: number, limit: number): number | Range | undefined {
  const [, first, last] = /^(\d+)-(\d+)$/.exec(args.text(name) ?? '') ?? [];
  if (first === undefined || last === undefined) return args.count(name, min, limit);
  const from = toCount(`--${name}`, first, min, limit);
  return { from, to: toCount(`--${name}`, last, from, limit) };
}

function generatorOptions(args: Arguments): GeneratorOptions {
  const system = pairingSystemById(systemId(args) ?? DEFAULT_SYSTEM);
  const { format = 'swiss', scoring: { match } = {} } = system.traits ?? {};
  if (match?.between === 'players') args.forbid(['boards'], 'where two players play a match');
  if (formatRules(format).tableIsFixed) args.forbid(['full-byes', 'half-byes', 'zero-byes'], 'in a round robin');
  if (args.has('baku')) args.forbid(['acceleration'], 'with --baku');
  const scoring = args.text('scoring');
  if (scoring === 'random' && (match ?? args.has('boards'))) {
    throw new Failure('--scoring random is for single games. Give the points of a match, as in --scoring 3,1,0.');
  }
  const acceleration = args.choice('acceleration', ['none', 'baku', 'random'] as const);
  const ratings = args.all('ratings').flatMap((list) => list.trim().split(/[\s,;]+/));
  return {
    system,
    players: size(args, 'players', 2, MAX_PLAYERS),
    rounds: size(args, 'rounds', 1, MAX_ROUNDS),
    ratings: ratings.length > 0 ? ratings.map((rating) => toNumber('--ratings', rating, 0, 9999)) : undefined,
    boards: args.integer('boards', 1, MAX_BOARDS),
    baku: acceleration === 'random' ? 'random' : acceleration === 'baku' || args.has('baku'),
    tiebreaks: args.text('tiebreaks') === 'random' ? 'random' : givenCodes(args),
    scoring: scoring === undefined || scoring === 'random' ? scoring : parseScoring(scoring),
    draws: args.fraction('draws'),
    oddResults: args.fraction('odd-results'),
    unrated: args.fraction('unrated-games'),
    forfeits: args.fraction('forfeits'),
    doubleForfeits: args.fraction('double-forfeits'),
    fullByes: args.fraction('full-byes'),
    halfByes: args.fraction('half-byes'),
    zeroByes: args.fraction('zero-byes'),
    withdrawals: args.fraction('withdrawals'),
  };
}

const generate: Subcommand = {
  group: 'Other files',
  summary: 'Play a random tournament, with forfeits and byes',
  usage: '',
  formats: FILE_FORMATS,
  options: {
    seed: { value: 'N', short: 's', help: "the same seed gives the same tournament; it appears in the event's name" },
    count: {
      value: 'N',
      help: `make this many, with consecutive seeds; ${SEED_MARK} in the output's name becomes the seed`,
    },
    players: { value: 'N', help: 'the number of players or teams, or a range such as 10-150' },
    rounds: { value: 'N', help: 'the number of rounds, or a range' },
    ratings: { value: 'LIST', help: 'one for each player, such as 2400,2250,0, where 0 is unrated' },
    system: { value: 'ID', help: `the pairing system; default ${DEFAULT_SYSTEM}` },
    acceleration: { value: 'METHOD', help: 'none, baku or random' },
    baku: { help: 'the same as --acceleration baku' },
    boards: { value: 'N', help: 'make a team event with this many boards; default 4 under a team system' },
    tiebreaks: { value: 'CODES', short: 't', help: 'the tie-breaks that rank the field, such as BH/C1,SB; or random' },
    scoring: { ...SCORING_OPTION, help: `${SCORING_OPTION.help}; or random` },
    draws: { value: 'PERCENT', help: 'the share of played games that are drawn, as far as the ratings allow' },
    'odd-results': { value: 'PERCENT', help: 'the share of played games that end 0-0, ½-0 or 0-½; default 0' },
    'unrated-games': { value: 'PERCENT', help: 'the share of played games that are not rated; default 0' },
    forfeits: { value: 'PERCENT', help: 'the share of boards that are forfeited' },
    'double-forfeits': { value: 'PERCENT', help: 'the share of forfeits in which both players are absent; default 10' },
    'full-byes': { value: 'PERCENT', help: 'the share of players who get a full-point bye; default 0' },
    'half-byes': { value: 'PERCENT', help: 'the share of players who take a half-point bye' },
    'zero-byes': { value: 'PERCENT', help: 'the share of players who miss a round' },
    withdrawals: { value: 'PERCENT', help: 'the share of players who withdraw' },
  },
  details: `Any number that you leave out is chosen at random, from the seed.\n\n${systemsHelp()}`,
  examples: [
    'generate --players 40 --rounds 7 --seed 1 -o open.trf',
    'generate --baku --tiebreaks BH/C1,SB | wallchart check',
    `generate --count 500 --players 10-150 -t random --acceleration random -o event-${SEED_MARK}.trf`,
  ],
  async run(args) {
    const { format } = args;
    const options = generatorOptions(args);
    const seed = seedFrom(args.text('seed'));
    const validate = (unplayed: Tournament): unknown => [
      unplayed.standings(tiebreaksOf(unplayed)),
      renderTournament(unplayed, format, true),
    ];
    const play = (offset: number): string =>
      renderTournament(simulate(options, seed + BigInt(offset), validate), format, true);
    const count = args.count('count', 1, MAX_EVENTS);
    if (count === undefined) return play(0);
    const pattern = args.text('output') ?? '';
    if (!pattern.includes(SEED_MARK)) throw new Failure(`--count needs an output such as -o event-${SEED_MARK}.trf.`);
    for (let offset = 0; offset < count; offset++) {
      await writeOutput(pattern.replaceAll(SEED_MARK, String(seed + BigInt(offset))), play(offset), args.has('force'));
    }
    return undefined;
  },
};

export const COMMANDS: Subcommands = { convert, generate };
