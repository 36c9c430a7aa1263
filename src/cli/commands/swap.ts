import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import type { Command } from '../command.js';
import { findPlayer, PLAYER_HELP } from '../players.js';

/** `wallchart swap`. */
export const command: Command = {
  summary: 'Exchange the places of two players in the current round',
  usage: 'FILE PLAYER PLAYER [options]',
  maxPositionals: 3,
  options: CHANGE_OPTIONS,
  details: `${PLAYER_HELP} Two opponents exchange colours.`,
  examples: ['wallchart swap open.json Alder Birch --force'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      tournament.swapPlayers(
        findPlayer(tournament, args.required(1, 'PLAYER')),
        findPlayer(tournament, args.required(2, 'The second PLAYER')),
        reasonOf(args),
      );
    }),
};
