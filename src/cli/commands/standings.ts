import { finalStandingsReport, standingsReport } from '../../reports/index.js';
import type { Command } from '../command.js';
import { chosenRound, INPUT_OPTIONS, openInput } from '../open.js';
import { renderReport, TABLE_FORMATS } from '../output.js';
import { openStages, STAGE_OPTIONS } from '../stages.js';
import { chosenTiebreaks, TIEBREAK_OPTIONS } from '../tiebreaks.js';

/** `wallchart standings`. */
export const command: Command = {
  summary: 'Print the standings with tie-breaks',
  usage: '[FILE] [options]',
  maxPositionals: 1,
  formats: TABLE_FORMATS,
  options: {
    round: { value: 'N', short: 'r', help: 'after this round; default the last' },
    ratings: { help: 'add FIDE performance and rating change' },
    ...STAGE_OPTIONS,
    ...TIEBREAK_OPTIONS,
    ...INPUT_OPTIONS,
  },
  examples: [
    'wallchart standings open.trf --tiebreaks BH/C1,SB',
    'wallchart standings open.trf --round 4 --format csv',
    'wallchart standings open.json --then final.json',
  ],
  async run(args) {
    const { tournament } = await openInput(args);
    const stages = await openStages(tournament, args);
    if (stages) return { output: renderReport(finalStandingsReport(stages), args.format) };
    const [tiebreaks, round] = [chosenTiebreaks(args, tournament), chosenRound(args)];
    const report = standingsReport(tournament, { tiebreaks, round, ratings: args.has('ratings') });
    const data = (): unknown => {
      const names = new Map(tournament.players.map(({ id, name }) => [id, name]));
      return tournament.standings(tiebreaks, { round }).map((row, index) => {
        const { secondary, performance, change, firstRating } = report.rows[index] ?? {};
        return { ...row, name: names.get(row.player), secondary, performance, change, firstRating };
      });
    };
    return { output: renderReport(report, args.format, data) };
  },
};
