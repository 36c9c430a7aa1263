import { basename, dirname, join, parse } from 'node:path';
import { MAX_ROUNDS, type PairingSystem } from '../../core/index.js';
import { bakuAcceleration, Tournament } from '../../index.js';
import { pairingSystemById } from '../../pairing/index.js';
import { toCount, toNumber } from '../command.js';
import { EXIT, Failure, toFailure } from '../failure.js';
import { emptyFile, protectInput, readText, STANDARD_STREAM, writeText } from '../files.js';
import { isSeed, seedFrom, simulate } from '../generator/index.js';
import { openFile, pairNext, systemOf } from '../open.js';
import { renderTournament } from '../output.js';
import { agrees, checkPairings, linesOf, type Line, type Replayed, type RoundCheck } from '../replay.js';
import { DEFAULT_SYSTEM } from '../systems.js';
import { complain } from '../terminal.js';
import { VERSION } from '../version.js';
import { parseEngineCall, type EngineCall } from './arguments.js';
import { checklist } from './checklist.js';
import { configurationOf, parseConfiguration, type Configuration } from './configuration.js';

const BANNER = `wallchart ${VERSION}`;

/** As with bbpPairings, a file name without a folder lies in the folder of the file that it comes from. */
function beside(origin: string | undefined, path: string): string {
  return origin === undefined || path === STANDARD_STREAM || basename(path) !== path
    ? path
    : join(dirname(origin), path);
}

/** As with bbpPairings, a checklist that cannot be written does not fail the run. */
async function writeChecklist({ options }: EngineCall, origin: string, make: () => string): Promise<void> {
  if (!options.has('l')) return;
  try {
    const output = beside(origin, options.get('l') ?? `${parse(origin).name}.list`);
    await protectInput(origin, output);
    await writeText(output, `${make()}${BANNER}\n`);
  } catch (error) {
    complain(`No checklist was written. ${toFailure(error).message}`);
  }
}

const checklists = (tournament: Tournament, rounds: readonly number[], mark: string): string =>
  rounds.map((round) => `Round #${round}${mark}\n${checklist(tournament, round)}`).join('');

async function open({ options, system }: EngineCall, path: string): Promise<Replayed & { system: PairingSystem }> {
  const given = options.get('rounds');
  const rounds = given === undefined ? undefined : toCount('--rounds', given, 1, MAX_ROUNDS);
  const { tournament, colorless } = await openFile(path, {
    encoding: options.get('encoding'),
    // The program that calls an engine cannot name an encoding, and only -g writes names.
    lenient: !options.has('g'),
    system,
    rounds,
  });
  const chosen = system ?? systemOf(tournament.toJSON());
  if (!options.has('b')) return { tournament, colorless, system: chosen };
  const accelerated = Tournament.fromJSON(tournament.toJSON(), chosen, bakuAcceleration(tournament.players));
  return { tournament: accelerated, colorless, system: chosen };
}

async function pair(call: EngineCall, input: string): Promise<void> {
  const output = beside(input, call.options.get('p') ?? STANDARD_STREAM);
  await protectInput(input, output);
  const { tournament } = await open(call, input);
  // If this round cannot be paired, the caller must not take the previous one for it.
  await emptyFile(output);
  const lines = linesOf(pairNext(tournament)).map(({ white, black = 0 }) => `${white} ${black}\n`);
  await writeText(output, `${lines.length}\n${lines.join('')}`);
  await writeChecklist(call, input, () => checklist(tournament, tournament.currentRound));
}

/** One round's differences, in the layout of bbpPairings' checker. */
function differences(result: RoundCheck): string {
  if (agrees(result)) return '';
  const { round, unpairable, expected, found } = result;
  if (unpairable) return `No valid pairing exists for round ${round}.\n\n`;
  const show = (line: Line | undefined): string =>
    line ? `${line.white.padStart(3)} - ${(line.black ?? '0').padStart(3)}` : ' '.repeat(9);
  const rows = Array.from({ length: Math.max(expected.length, found.length) }, (_, index) => {
    return `    ${show(expected[index])}${' '.repeat(16)}${show(found[index])}\n`;
  });
  return `  Checker pairings        Tournament pairings \n${rows.join('')}\n`;
}

async function check(call: EngineCall, input: string): Promise<void> {
  const given = call.options.get('c');
  const only = given === undefined ? undefined : toNumber('-c', given, 1, MAX_ROUNDS);
  const { tournament, colorless, system } = await open(call, input);
  const results = checkPairings({ tournament, colorless }, system, only);
  const blocks = results.map((result) => `${parse(input).name}: Round #${result.round}\n${differences(result)}`);
  await writeText(STANDARD_STREAM, `${blocks.join('')}\n`);
  const rounds = results.filter(({ unpairable }) => !unpairable).map(({ round }) => round);
  await writeChecklist(call, input, () => checklists(tournament, rounds, ''));
}

async function generate(call: EngineCall): Promise<void> {
  const { input: model, options } = call;
  // JaVaFo takes a seed in the place of the configuration file.
  const given = options.get('g');
  const [file, seed] = given !== undefined && isSeed(given) ? [undefined, given] : [given, options.get('s')];
  if (model !== undefined && file !== undefined) throw new Failure('Give a model file or a configuration, not both.');
  let [configuration, system]: [Configuration, PairingSystem] = [{}, call.system ?? pairingSystemById(DEFAULT_SYSTEM)];
  if (file !== undefined) {
    configuration = parseConfiguration(await readText(file, { encoding: options.get('encoding') }), file, call.dialect);
  }
  if (model !== undefined) {
    const { tournament, system: modelSystem } = await open(call, model);
    [configuration, system] = [configurationOf(tournament), modelSystem];
  }
  const render = (event: Tournament): string => renderTournament(event, call.dialect === 'javafo' ? 'trf16' : 'trf');
  const tournament = simulate({ ...configuration, system, baku: options.has('b') }, seedFrom(seed), render);
  const output = beside(model ?? file, options.get('o') ?? STANDARD_STREAM);
  await protectInput(model ?? file, output);
  await writeText(output, render(tournament));
  const rounds = Array.from({ length: tournament.rounds }, (_, index) => index + 1);
  await writeChecklist(call, output, () => checklists(tournament, rounds, '.'));
}

/** Runs a command line of JaVaFo or bbpPairings. Like them, `-c` succeeds even where it finds differences. */
export async function runEngine(argv: string[]): Promise<number> {
  const call = parseEngineCall(argv);
  if (call.options.has('r')) await writeText(STANDARD_STREAM, `${BANNER}\n`);
  if (call.options.has('g')) await generate(call);
  else if (call.input !== undefined) await (call.options.has('p') ? pair : check)(call, call.input);
  return EXIT.ok;
}
