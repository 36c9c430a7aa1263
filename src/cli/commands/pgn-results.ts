import { recordPGN, type PGNGame, type PGNStatus } from '../../pgn/index.js';
import { CHANGE_OPTIONS, changeEvent } from '../change/index.js';
import type { Command } from '../command.js';
import { Failure, withHint } from '../failure.js';
import { inputName, readText } from '../files.js';
import { chosenRound } from '../open.js';
import { lines } from '../terminal.js';

const COUNTED: readonly [PGNStatus, string][] = [
  ['new', 'new'],
  ['known', 'known already'],
  ['no-result', 'without a result'],
  ['unmatched', 'skipped'],
];

function summaryOf(games: readonly PGNGame[]): string {
  const counts = COUNTED.flatMap(([status, words]) => {
    const { length } = games.filter((game) => game.status === status);
    return length > 0 || status === 'new' ? `${length} ${words}` : [];
  });
  const remarks = games.flatMap(({ line, white, black, problem }) =>
    problem ? `Line ${line}, ${white} - ${black}: ${problem}` : [],
  );
  return lines([...remarks, `Games in the file: ${counts.join(', ')}.`]);
}

/** `wallchart pgn-results`. */
export const command: Command = {
  summary: 'Enter the results of a PGN file, all or none',
  usage: 'FILE GAMES [options]',
  maxPositionals: 2,
  options: {
    round: { value: 'N', short: 'r', help: 'the round of the games, if their Round tags are wrong' },
    'skip-unmatched': { help: 'pass over the games that match no board' },
    encoding: { value: 'NAME', help: "the PGN's encoding, such as windows-1252; default utf-8" },
    ...CHANGE_OPTIONS,
  },
  details: 'Games are matched by FIDE id, else by name. The same file again changes nothing.',
  examples: ['wallchart pgn-results open.json games.pgn'],
  async run(args) {
    const path = args.required(1, 'GAMES');
    const text = await readText(path, { encoding: args.text('encoding') });
    // The standard allows a file without games, but here it is an export that failed.
    if (text.trim() === '') throw new Failure(`${inputName(path)} is empty.`);
    const options = { round: chosenRound(args), skipUnmatched: args.has('skip-unmatched') };
    return changeEvent(args, (tournament) =>
      summaryOf(
        withHint('not-paired', '\nSee --skip-unmatched and --round.', () => recordPGN(tournament, text, options)),
      ),
    );
  },
};
