import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import type { Command } from '../command.js';
import { newPerson, PERSON_OPTIONS } from '../person.js';
import { findPlayer, PLAYER_HELP } from '../players.js';

/** `wallchart replace`. */
export const command: Command = {
  summary: "Hand a player's seat, with its number and results, to a newcomer",
  usage: 'FILE PLAYER NAME [options]',
  maxPositionals: 3,
  options: { ...PERSON_OPTIONS, ...CHANGE_OPTIONS },
  details: PLAYER_HELP,
  examples: ['wallchart replace league.json Birch "Elm, Di" --rating 1900'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      const newcomer = newPerson(tournament, args.required(2, 'NAME'), args);
      tournament.replacePlayer(findPlayer(tournament, args.required(1, 'PLAYER')), newcomer, reasonOf(args));
    }),
};
