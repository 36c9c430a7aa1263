import { quote } from '../../core/index.js';
import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import type { Command } from '../command.js';
import { Failure } from '../failure.js';
import { playerFinder, PLAYER_HELP } from '../players.js';
import { withValues } from '../tiebreaks.js';

/** `wallchart values`. */
export const command: Command = {
  summary: 'Enter values from outside for the tie-break EXT:NAME',
  usage: 'FILE NAME PLAYER=VALUE... [options]',
  maxPositionals: Infinity,
  options: CHANGE_OPTIONS,
  details: `${PLAYER_HELP} Higher values rank first.`,
  examples: ['wallchart values open.json blitz Alder=2 Birch=1.5'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      const [name, find] = [args.required(1, 'NAME').replace(/^EXT:/i, ''), playerFinder(tournament)];
      args.required(2, 'PLAYER=VALUE');
      const values = args.positionals.slice(2).map((text) => {
        const [, player, value] = /^(.+)=(-?\d+(?:\.\d+)?)$/.exec(text) ?? [];
        if (player === undefined) throw new Failure(`A value is given as in Alder=1.5, not ${quote(text)}.`);
        return [find(player), Number(value)] as const;
      });
      tournament.setTiebreakValues(name, withValues(tournament, name, values), reasonOf(args));
    }),
};
