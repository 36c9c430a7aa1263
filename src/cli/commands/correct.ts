import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import type { Command } from '../command.js';
import { chosenRound } from '../open.js';
import { enterResult, findPlace, FORMS_HELP } from '../results/index.js';

/** `wallchart correct`. */
export const command: Command = {
  summary: 'Correct a result, or clear it',
  usage: 'FILE BOARD RESULT [options]',
  maxPositionals: 3,
  options: {
    round: { value: 'N', short: 'r', help: 'default the current one' },
    'rating-only': { help: 'only the rating report sees it, and the standings stay' },
    unrated: { help: 'the game was played, but is not to be rated' },
    ...CHANGE_OPTIONS,
  },
  details: `${FORMS_HELP}
  none                             no result`,
  examples: ['wallchart correct open.json 3 0-1', 'wallchart correct open.json Birch 1/2 --round 2'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      const place = findPlace(tournament, args.required(1, 'BOARD'), chosenRound(args) ?? tournament.currentRound);
      enterResult(tournament, place, args.required(2, 'RESULT'), {
        correct: true,
        ratingOnly: args.has('rating-only'),
        unrated: args.has('unrated') || undefined,
        force: args.has('force'),
        ...reasonOf(args),
      });
    }),
};
