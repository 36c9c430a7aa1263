// The actions of JaVaFo and bbpPairings. The checker and the generator are loaded on demand.
import { statSync } from 'node:fs';
import { parse } from 'node:path';
import type { Line } from '../../audit/rounds.js';
import { MAX_ROUNDS } from '../../core/index.js';
import type { RoundVerdict } from '../../desk/check.js';
import { toNumber } from '../arguments.js';
import { EXIT } from '../failure.js';
import { isFile, protectInput, STANDARD_STREAM } from '../files.js';
import { pairNext } from '../open.js';
import { print, withProgress } from '../terminal.js';
import { BANNER, beside, open, parseEngineCall, writeChecklists, writeInPlace, type EngineCall } from './call.js';

export { isEngineCall } from './call.js';

/** `-p`: writes the number of lines, then each board, then the bye. */
async function pair(call: EngineCall, input: string): Promise<void> {
  const output = beside(input, call.options.get('p') ?? STANDARD_STREAM);
  protectInput(input, output);
  const { tournament } = await open(call, input);
  // Empty the output first, so that if pairing fails the caller does not mistake the previous round for this one.
  if (isFile(output) && statSync(output, { throwIfNoEntry: false })?.isFile()) await writeInPlace(output, '');
  const { pairings, byes } = pairNext(tournament);
  const lines = [
    ...pairings.map(({ white, black }) => `${white} ${black}\n`),
    ...byes.map(({ player }) => `${player} 0\n`),
  ];
  await writeInPlace(output, `${lines.length}\n${lines.join('')}`);
  await writeChecklists(call, input, tournament, [tournament.currentRound]);
}

/** One round's differences, in the layout of bbpPairings' checker. */
function differences(result: RoundVerdict): string {
  const { round, unpairable, expected, found } = result;
  if (unpairable) return `No valid pairing exists for round ${round}.\n\n`;
  const show = (line: Line | undefined): string =>
    line ? `${line.white.padStart(3)} - ${(line.black ?? '0').padStart(3)}` : ' '.repeat(9);
  const rows = Array.from({ length: Math.max(expected.length, found.length) }, (_, index) => {
    return `    ${show(expected[index])}${' '.repeat(16)}${show(found[index])}\n`;
  });
  return `  Checker pairings        Tournament pairings \n${rows.join('')}\n`;
}

/** `-c`: prints how each round differs from the system's own pairing. */
async function check(call: EngineCall, input: string): Promise<void> {
  const given = call.options.get('c');
  const only = given === undefined ? undefined : toNumber('-c', given, 1, MAX_ROUNDS);
  const opened = await open(call, input);
  const { agrees, checkPairings } = await import('../../desk/check.js');
  const results = withProgress((show) =>
    checkPairings(opened, {
      round: only,
      onRound(round) {
        show(`Checking round ${round} of ${opened.tournament.currentRound}`);
      },
    }),
  );
  const blocks = results.map(
    (result) => `${parse(input).name}: Round #${result.round}\n${agrees(result) ? '' : differences(result)}`,
  );
  print(`${blocks.join('')}\n`);
  const rounds = results.filter(({ unpairable }) => !unpairable).map(({ round }) => round);
  await writeChecklists(call, input, opened.tournament, rounds, (round) => `Round #${round}\n`);
}

/** Runs a command line of JaVaFo or bbpPairings. Like them, `-c` succeeds even where it finds differences. */
export async function runEngine(argv: string[]): Promise<number> {
  const call = parseEngineCall(argv);
  const { options, input = '' } = call;
  if (options.has('r')) print(`${BANNER}\n`);
  if (options.has('p')) await pair(call, input);
  if (options.has('c')) await check(call, input);
  if (options.has('g')) await (await import('./generate.js')).generate(call);
  return EXIT.ok;
}
