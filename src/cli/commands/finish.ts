import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import type { Command } from '../command.js';

/** `wallchart finish`. */
export const command: Command = {
  summary: 'End the event after the current round',
  usage: 'FILE [options]',
  maxPositionals: 1,
  options: CHANGE_OPTIONS,
  examples: ['wallchart finish club.json'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      tournament.finish(reasonOf(args));
    }),
};
