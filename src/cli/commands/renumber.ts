import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import type { Command } from '../command.js';
import { findPlayer, PLAYER_HELP } from '../players.js';

/** `wallchart renumber`. */
export const command: Command = {
  summary: 'Exchange the start numbers of two players of equal rating',
  usage: 'FILE PLAYER PLAYER [options]',
  maxPositionals: 3,
  options: CHANGE_OPTIONS,
  details: PLAYER_HELP,
  examples: ['wallchart renumber open.json 7 8'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      tournament.exchangeNumbers(
        findPlayer(tournament, args.required(1, 'PLAYER')),
        findPlayer(tournament, args.required(2, 'The second PLAYER')),
        reasonOf(args),
      );
    }),
};
