import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import { toRounds, type Command } from '../command.js';
import { findPlayer, PLAYER_HELP } from '../players.js';

const RESULTS = { half: 0.5, zero: 0, full: 1, pairing: 1 } as const;

/** `wallchart bye`. */
export const command: Command = {
  summary: 'Give a player a bye',
  usage: 'FILE PLAYER [ROUND...] [options]',
  maxPositionals: Infinity,
  options: {
    kind: { value: 'KIND', help: 'half, the default, zero, full, or pairing for the allocated bye' },
    round: { value: 'N', short: 'r', help: 'the same as ROUND' },
    cancel: { help: 'take back a bye in a round that is not paired yet' },
    ...CHANGE_OPTIONS,
  },
  details: `${PLAYER_HELP} The round is by default the next one.
In a round that is paired, it corrects the bye of a player who has no board.`,
  examples: ['wallchart bye open.json Birch 3', 'wallchart bye open.json 12 4-5 --kind zero'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      const id = findPlayer(tournament, args.required(1, 'PLAYER'));
      const kind = args.choice('kind', ['half', 'zero', 'full', 'pairing'] as const) ?? 'half';
      const rounds = toRounds('ROUND', [...args.positionals.slice(2), ...args.all('round')]);
      const bye = { white: id, black: '', result: RESULTS[kind], kind: `${kind}-bye` } as const;
      for (const round of rounds.length > 0 ? rounds : [tournament.currentRound + 1]) {
        if (args.has('cancel')) tournament.cancelBye(id, round, reasonOf(args));
        else if (round > tournament.currentRound) tournament.requestBye(id, round, bye.kind, reasonOf(args));
        else tournament.updateResult(round, bye, reasonOf(args));
      }
    }),
};
