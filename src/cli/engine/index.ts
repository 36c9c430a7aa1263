// The command lines of JaVaFo and bbpPairings. Each action is loaded only when it is asked for.
import { EXIT } from '../failure.js';
import { print } from '../terminal.js';
import { parseEngineCall } from './arguments.js';
import { BANNER } from './files.js';
import { pair } from './pair.js';

export { isEngineCall } from './arguments.js';

/** Runs a command line of JaVaFo or bbpPairings. Like them, `-c` succeeds even where it finds differences. */
export async function runEngine(argv: string[]): Promise<number> {
  const call = parseEngineCall(argv);
  const { options, input = '' } = call;
  if (options.has('r')) print(`${BANNER}\n`);
  if (options.has('p')) await pair(call, input);
  if (options.has('c')) await (await import('./check.js')).check(call, input);
  if (options.has('g')) await (await import('./generate.js')).generate(call);
  return EXIT.ok;
}
