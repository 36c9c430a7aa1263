import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import type { Command } from '../command.js';
import { findPlayer, PLAYER_HELP } from '../players.js';

/** `wallchart board`. */
export const command: Command = {
  summary: 'Add a board to the current round, or remove one',
  usage: 'FILE WHITE BLACK [options]',
  maxPositionals: 3,
  options: {
    remove: { help: 'remove their board' },
    'discard-results': { help: 'remove it although it has a result' },
    ...CHANGE_OPTIONS,
  },
  details: `${PLAYER_HELP} A new board takes the place of their byes.`,
  examples: ['wallchart board open.json Alder Birch --force', 'wallchart board open.json 3 7 --remove --force'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      const white = findPlayer(tournament, args.required(1, 'WHITE'));
      const black = findPlayer(tournament, args.required(2, 'BLACK'));
      const options = { discardResults: args.has('discard-results'), ...reasonOf(args) };
      if (args.has('remove')) tournament.removeBoard(white, black, options);
      else tournament.addBoard(white, black, reasonOf(args));
    }),
};
