import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import type { Command } from '../command.js';
import { findPlayer, PLAYER_HELP } from '../players.js';

/** `wallchart remove`. */
export const command: Command = {
  summary: 'Delete a player who was never paired',
  usage: 'FILE PLAYER [options]',
  maxPositionals: 2,
  options: CHANGE_OPTIONS,
  details: PLAYER_HELP,
  examples: ['wallchart remove open.json Birch'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      tournament.removePlayer(findPlayer(tournament, args.required(1, 'PLAYER')), reasonOf(args));
    }),
};
