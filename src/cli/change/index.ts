// The one path by which a command changes an event: open, change, save.
import type { Tournament } from '../../core/index.js';
import type { Arguments, Option, Outcome } from '../command.js';
import { Failure } from '../failure.js';
import { writeText } from '../files.js';
import { openFile } from '../open.js';
import { json } from '../output.js';

/** The options of every command that calls `changeEvent`. */
export const CHANGE_OPTIONS: Record<string, Option> = {
  reason: { value: 'TEXT', help: 'kept in the log' },
};

/** Opens the command's file, lets `change` work on the event, and saves it unless that throws. */
export async function changeEvent(
  args: Arguments,
  change: (tournament: Tournament) => string | undefined,
): Promise<Outcome> {
  const [path] = args.positionals;
  if (path === undefined) throw new Failure("Name the event's file.");
  const { tournament, source } = await openFile(path, {});
  if (source === 'trf') throw new Failure(`${path} is a TRF. Make an event file of it with "wallchart convert".`);
  const output = change(tournament) ?? '';
  await writeText(path, json(tournament));
  return { output };
}
