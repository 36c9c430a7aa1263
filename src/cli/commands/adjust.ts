import { CHANGE_OPTIONS, changeEvent } from '../change/index.js';
import { toNumber, type Command } from '../command.js';
import { Failure } from '../failure.js';
import { chosenRound } from '../open.js';
import { findPlayer, PLAYER_HELP } from '../players.js';

const MOST_POINTS = 9999;

function toPoints(name: string, text: string): number {
  const size = toNumber(name, text.replace(/^[-+]/, '').replace('½', '.5'), 0, MOST_POINTS, false);
  return text.startsWith('-') ? -size : size;
}

/** `wallchart adjust`. */
export const command: Command = {
  summary: 'Give a player a bonus or a penalty',
  usage: 'FILE PLAYER POINTS --reason TEXT [options]',
  maxPositionals: 3,
  options: {
    round: { value: 'N', short: 'r', help: 'the first round whose standings show it; default the current one' },
    secondary: { value: 'POINTS', help: 'added to the other score of a match event' },
    ...CHANGE_OPTIONS,
  },
  details: `${PLAYER_HELP} The points count in the standings, but not for pairing.`,
  examples: ['wallchart adjust open.json Birch -0.5 --reason "late twice"'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      const [reason, secondary] = [args.text('reason'), args.text('secondary')];
      if (reason === undefined) throw new Failure('Say why with --reason. It is printed below the standings.');
      tournament.adjustScore(
        findPlayer(tournament, args.required(1, 'PLAYER')),
        toPoints('POINTS', args.required(2, 'POINTS')),
        {
          reason,
          round: chosenRound(args),
          secondaryPoints: secondary === undefined ? undefined : toPoints('--secondary', secondary),
        },
      );
    }),
};
