import { toPGN } from '../../pgn/index.js';
import type { Command } from '../command.js';
import { chosenRound, INPUT_OPTIONS, openInput } from '../open.js';

/** `wallchart pgn`. */
export const command: Command = {
  summary: "Write the games' headers as PGN, for a broadcast or electronic boards",
  usage: '[FILE] [options]',
  maxPositionals: 1,
  formats: ['pgn'],
  options: {
    round: { value: 'N', short: 'r', help: 'only this round; default all' },
    ...INPUT_OPTIONS,
  },
  examples: ['wallchart pgn open.json --round 3 --output round3.pgn'],
  async run(args) {
    const { tournament } = await openInput(args);
    return { output: toPGN(tournament, { round: chosenRound(args) }) };
  },
};
