import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import type { Command } from '../command.js';
import { chosenRound } from '../open.js';
import { findPlace } from '../results/index.js';

/** `wallchart reverse`. */
export const command: Command = {
  summary: 'Record that a game was played with the colours reversed',
  usage: 'FILE BOARD [options]',
  maxPositionals: 2,
  options: { round: { value: 'N', short: 'r', help: 'default the current one' }, ...CHANGE_OPTIONS },
  details: 'A BOARD is its number, or part of the name of one of its players. Each player keeps their result.',
  examples: ['wallchart reverse open.json 3'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      const { round, white, black } = findPlace(
        tournament,
        args.required(1, 'BOARD'),
        chosenRound(args) ?? tournament.currentRound,
      ).board;
      tournament.reverseColors(round, white, black, reasonOf(args));
    }),
};
