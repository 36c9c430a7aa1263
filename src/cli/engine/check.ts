import { parse } from 'node:path';
import { MAX_ROUNDS } from '../../core/index.js';
import { toNumber } from '../command.js';
import { agrees, checkPairings, type Line, type RoundCheck } from '../replay.js';
import { print } from '../terminal.js';
import type { EngineCall } from './arguments.js';
import { open, writeChecklists } from './files.js';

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

/** `-c`: how each round differs from the system's own. */
export async function check(call: EngineCall, input: string): Promise<void> {
  const given = call.options.get('c');
  const only = given === undefined ? undefined : toNumber('-c', given, 1, MAX_ROUNDS);
  const opened = await open(call, input);
  const results = checkPairings(opened, only);
  const blocks = results.map((result) => `${parse(input).name}: Round #${result.round}\n${differences(result)}`);
  print(`${blocks.join('')}\n`);
  const rounds = results.filter(({ unpairable }) => !unpairable).map(({ round }) => round);
  await writeChecklists(call, input, opened.tournament, rounds, (round) => `Round #${round}\n`);
}
