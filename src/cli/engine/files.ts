// The files of an engine's command line.
import { basename, dirname, join, parse } from 'node:path';
import { asChoice, bakuAcceleration, MAX_ROUNDS, Tournament } from '../../core/index.js';
import { toCount } from '../command.js';
import { toFailure } from '../failure.js';
import { protectInput, STANDARD_STREAM, writeText } from '../files.js';
import { openFile, type Opened } from '../open.js';
import { complain } from '../terminal.js';
import { VERSION } from '../version.js';
import type { EngineCall } from './arguments.js';

/** How the program names itself. */
export const BANNER = `wallchart ${VERSION}`;

/** As with bbpPairings, a file name without a folder lies in the folder of the file that it comes from. */
export function beside(origin: string | undefined, path: string): string {
  return origin === undefined || path === STANDARD_STREAM || basename(path) !== path
    ? path
    : join(dirname(origin), path);
}

/**
 * Writes the checklist of each of these rounds, under a heading if one is given. As with bbpPairings, one that cannot be
 * written does not fail the run.
 */
export async function writeChecklists(
  { options }: EngineCall,
  origin: string,
  tournament: Tournament,
  rounds: readonly number[],
  heading: (round: number) => string = () => '',
): Promise<void> {
  if (!options.has('l')) return;
  try {
    const output = beside(origin, options.get('l') ?? `${parse(origin).name}.list`);
    protectInput(origin, output);
    const { checklist } = await import('./checklist.js');
    await writeText(
      output,
      `${rounds.map((round) => heading(round) + checklist(tournament, round)).join('')}${BANNER}\n`,
    );
  } catch (error) {
    complain(`No checklist was written. ${toFailure(error).message}`);
  }
}

/** Opens the input as the command line says. */
export async function open({ options, system }: EngineCall, path: string): Promise<Opened> {
  const [rounds, seeding] = [options.get('rounds'), options.get('seeding')];
  const opened = await openFile(path, {
    encoding: options.get('encoding'),
    // The program that calls an engine cannot name an encoding, and only -g writes names.
    lenient: !options.has('g'),
    claims: options.has('c'),
    system,
    rounds: rounds === undefined ? undefined : toCount('--rounds', rounds, 1, MAX_ROUNDS),
    seeding: seeding === undefined ? undefined : asChoice(seeding, '--seeding', ['rating', 'given']),
  });
  if (!options.has('b')) return opened;
  const { tournament } = opened;
  return {
    ...opened,
    tournament: Tournament.fromJSON(tournament.toJSON(), tournament.system, bakuAcceleration(tournament.players)),
  };
}
