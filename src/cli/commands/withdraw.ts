import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import type { Command } from '../command.js';
import { findPlayer, PLAYER_HELP } from '../players.js';

/** `wallchart withdraw`. */
export const command: Command = {
  summary: 'Withdraw a player from the next round on',
  usage: 'FILE PLAYER [options]',
  maxPositionals: 2,
  options: {
    'fifty-percent': { help: 'in a round robin: under half of the games played count for nobody' },
    ...CHANGE_OPTIONS,
  },
  details: `${PLAYER_HELP} A board that is paired still needs its result.`,
  examples: ['wallchart withdraw open.json Birch'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      tournament.withdraw(findPlayer(tournament, args.required(1, 'PLAYER')), {
        fiftyPercentRule: args.has('fifty-percent'),
        ...reasonOf(args),
      });
    }),
};
