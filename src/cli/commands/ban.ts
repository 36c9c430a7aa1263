import { quote, type Tournament } from '../../core/index.js';
import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import { toNumber, toRounds, type Arguments, type Command } from '../command.js';
import { Failure } from '../failure.js';
import { playerFinder, PLAYER_HELP } from '../players.js';

/** The groups of players who have one value in this field. */
function groupsBy({ players }: Tournament, field: string): string[][] {
  const groups = new Map<string, string[]>();
  for (const player of players) {
    const value: unknown = Object.entries(player).find(([key]) => key.toLowerCase() === field.toLowerCase())?.[1];
    const key = typeof value === 'string' || typeof value === 'number' ? String(value).toLowerCase() : '';
    if (key !== '' && !groups.get(key)?.push(player.id)) groups.set(key, [player.id]);
  }
  const found = [...groups.values()].filter((group) => group.length > 1);
  if (found.length === 0) throw new Failure(`No two players have the same ${quote(field)}.`);
  return found;
}

function groupsOf(tournament: Tournament, args: Arguments): string[][] {
  const [field, named] = [args.text('same'), args.positionals.slice(1)];
  if (field === undefined ? named.length < 2 : named.length > 0)
    throw new Failure('Name two or more players, or give --same.');
  return field === undefined ? [named.map(playerFinder(tournament))] : groupsBy(tournament, field);
}

/** `wallchart ban`. */
export const command: Command = {
  summary: 'Keep players from being paired with each other',
  usage: 'FILE PLAYER PLAYER... [options]',
  maxPositionals: Infinity,
  options: {
    same: { value: 'FIELD', help: 'in place of players: all who share a club, a federation or any other field' },
    rounds: { value: 'LIST', help: 'such as 1-3 or 1,5; default all that are to come' },
    avoid: { help: 'give way where a round has no other pairing' },
    'max-gap': { value: 'POINTS', help: 'with --avoid: also where the scores on a board would differ by more' },
    lift: { help: 'take back the ban on exactly these players' },
    ...CHANGE_OPTIONS,
  },
  details: PLAYER_HELP,
  examples: ['wallchart ban open.json Alder Birch', 'wallchart ban school.json --same club --avoid --rounds 1-3'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      if (args.has('lift')) args.forbid(['rounds', 'avoid'], 'with --lift');
      if (!args.has('avoid')) args.forbid(['max-gap'], 'without --avoid');
      const gap = args.text('max-gap');
      const maxScoreGap = gap === undefined ? undefined : toNumber('--max-gap', gap, 0, Infinity, false);
      const options = {
        rounds: args.has('rounds') ? toRounds('--rounds', args.all('rounds')) : undefined,
        ...reasonOf(args),
      };
      for (const ids of groupsOf(tournament, args)) {
        if (args.has('lift')) tournament.allowPairing(ids, reasonOf(args));
        else if (args.has('avoid')) tournament.avoidPairing(ids, { ...options, maxScoreGap });
        else tournament.forbidPairing(ids, options);
      }
    }),
};
