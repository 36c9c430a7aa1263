import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import type { Command } from '../command.js';
import { findPlayer, PLAYER_HELP } from '../players.js';

/** `wallchart rejoin`. */
export const command: Command = {
  summary: 'Pair a withdrawn player again',
  usage: 'FILE PLAYER [options]',
  maxPositionals: 2,
  options: CHANGE_OPTIONS,
  details: PLAYER_HELP,
  examples: ['wallchart rejoin open.json Birch'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      tournament.rejoin(findPlayer(tournament, args.required(1, 'PLAYER')), reasonOf(args));
    }),
};
