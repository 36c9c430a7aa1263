import { emptyFile, protectInput, STANDARD_STREAM, writeText } from '../files.js';
import { pairNext } from '../open.js';
import type { EngineCall } from './arguments.js';
import { beside, open, writeChecklists } from './files.js';

/** `-p`: the number of lines, then each board, then the bye. */
export async function pair(call: EngineCall, input: string): Promise<void> {
  const output = beside(input, call.options.get('p') ?? STANDARD_STREAM);
  protectInput(input, output);
  const { tournament } = await open(call, input);
  // If this round cannot be paired, the caller must not take the previous one for it.
  await emptyFile(output);
  const { pairings, byes } = pairNext(tournament);
  const lines = [
    ...pairings.map(({ white, black }) => `${white} ${black}\n`),
    ...byes.map(({ player }) => `${player} 0\n`),
  ];
  await writeText(output, `${lines.length}\n${lines.join('')}`);
  await writeChecklists(call, input, tournament, [tournament.currentRound]);
}
