import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import type { Command } from '../command.js';
import { findPlayer, PLAYER_HELP } from '../players.js';

/** `wallchart expel`. */
export const command: Command = {
  summary: 'Take a player out of the pairings, the standings and the prizes',
  usage: 'FILE PLAYER [options]',
  maxPositionals: 2,
  options: CHANGE_OPTIONS,
  details: `${PLAYER_HELP} The games stay for the opponents.`,
  examples: ['wallchart expel open.json Birch --reason "phone in the hall"'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      tournament.expel(findPlayer(tournament, args.required(1, 'PLAYER')), reasonOf(args));
    }),
};
