// The options that make teams of an individual event's players.
import { compact, type TeamRules } from '../core/index.js';
import { quotaOf } from '../desk/prizes.js';
import type { Arguments, Option } from './arguments.js';

/** The options that `givenTeams` reads. */
export const TEAM_OPTIONS: Record<string, Option> = {
  teams: { value: 'COLUMN', help: 'make teams of the players who share this column, such as club' },
  best: { value: 'N', help: 'how many members count for a team; default 4' },
  'min-members': { value: 'N', help: 'leave out teams with fewer counting members than this' },
  'at-least': { value: 'QUOTA', help: 'a minimum among the counting members, such as 1:sex=w; may be repeated' },
  'at-most': { value: 'QUOTA', help: 'a maximum among the counting members, such as "2:rating>=2000"' },
  'team-tiebreaks': {
    value: 'LIST',
    help: 'any of countback, places, reserve and tie-break codes to sum, or none; default countback,places',
  },
};

/** Reads `--teams` and its related options. Returns `undefined` without `--teams`. */
export function givenTeams(args: Arguments): TeamRules | undefined {
  const by = args.text('teams');
  if (by === undefined) {
    args.forbid(Object.keys(TEAM_OPTIONS), 'without --teams');
    return undefined;
  }
  const tiebreaks = args.all('team-tiebreaks').flatMap((list) => list.split(',').map((name) => name.trim()));
  return compact({
    by,
    best: args.integer('best', 1, Infinity),
    minMembers: args.integer('min-members', 1, Infinity),
    quotas: [
      ...args.all('at-least').map((text) => quotaOf(text, 'atLeast')),
      ...args.all('at-most').map((text) => quotaOf(text, 'atMost')),
    ],
    teamTiebreaks: tiebreaks.length > 0 ? tiebreaks.filter((name) => name.toLowerCase() !== 'none') : undefined,
  });
}
