// Events that come in stages, each of which is one file or one for each group.
import type { Tournament } from '../core/index.js';
import type { Arguments, Option } from './command.js';
import { openFile } from './open.js';

/** The options that `openStages` reads. */
export const STAGE_OPTIONS: Record<string, Option> = {
  with: { value: 'FILES', help: 'the other groups of the same stage, with commas between them' },
  then: { value: 'FILES', help: 'a later stage, or its groups; repeat it for more' },
};

/** The events of lists such as `a.json,b.json`. */
export async function openGroups(lists: readonly string[]): Promise<Tournament[]> {
  const groups: Tournament[] = [];
  for (const path of lists.flatMap((list) => list.split(','))) groups.push((await openFile(path, {})).tournament);
  return groups;
}

/** The stages that begin with `first`, if the options name any more. */
export async function openStages(first: Tournament, args: Arguments): Promise<Tournament[][] | undefined> {
  if (!args.has('with') && !args.has('then')) return undefined;
  args.forbid(['round', 'tiebreaks', 'edition', 'unrated'], 'over several stages or groups');
  const stages = [[first, ...(await openGroups(args.all('with')))]];
  for (const list of args.all('then')) stages.push(await openGroups([list]));
  return stages;
}
