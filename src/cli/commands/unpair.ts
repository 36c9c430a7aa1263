import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import type { Command } from '../command.js';

/** `wallchart unpair`. */
export const command: Command = {
  summary: "Take back the current round's pairings",
  usage: 'FILE [options]',
  maxPositionals: 1,
  options: { 'discard-results': { help: 'go ahead although the round has results' }, ...CHANGE_OPTIONS },
  examples: ['wallchart unpair open.json'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      tournament.unpairRound({ discardResults: args.has('discard-results'), ...reasonOf(args) });
    }),
};
