import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import type { Command } from '../command.js';
import { playerFinder, PLAYER_HELP } from '../players.js';
import { withValues } from '../tiebreaks.js';

/** `wallchart lots`. */
export const command: Command = {
  summary: 'Draw lots for the tie-break LOTS, or enter lots that were drawn',
  usage: 'FILE [PLAYER...] [options]',
  maxPositionals: Infinity,
  options: CHANGE_OPTIONS,
  details: `Players who are named rank in that order, the best first. ${PLAYER_HELP}`,
  examples: ['wallchart lots open.json', 'wallchart lots open.json Birch Alder'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      const ids = args.positionals.slice(1).map(playerFinder(tournament));
      const values = withValues(
        tournament,
        'LOTS',
        ids.map((id, place) => [id, ids.length - place]),
      );
      if (ids.length === 0) tournament.drawLots(reasonOf(args));
      else tournament.setTiebreakValues('LOTS', values, reasonOf(args));
    }),
};
