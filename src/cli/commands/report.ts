import type { Tournament } from '../../core/index.js';
import * as reports from '../../reports/index.js';
import type { Arguments, Command } from '../command.js';
import { Failure } from '../failure.js';
import { chosenRound, INPUT_OPTIONS, openInput } from '../open.js';
import { COLOR_OPTIONS, renderReport, TABLE_FORMATS } from '../output.js';
import { findPlayerIdFirst } from '../players.js';
import { parseCategory } from '../prizes.js';
import { chosenTiebreaks, TIEBREAK_OPTIONS } from '../tiebreaks.js';

const TYPES = ['wall-chart', 'pairings', 'names', 'standings', 'card', 'prizes'] as const;

/** The options that belong to one type. */
const OWN_OPTIONS = { card: ['player'], prizes: ['prizes', 'sharing'], 'wall-chart': ['layout', 'order'] };

function missing(type: string, option: string): never {
  throw new Failure(`--type ${type} needs ${option}.`);
}

function build(tournament: Tournament, args: Arguments): reports.Report {
  const implied = args.has('player') ? 'card' : args.has('prizes') || args.has('sharing') ? 'prizes' : 'wall-chart';
  const type = args.choice('type', TYPES) ?? implied;
  for (const [owner, names] of Object.entries(OWN_OPTIONS)) {
    if (owner !== type) args.forbid(names, `for --type ${type}`);
  }
  const options = { round: chosenRound(args), colors: !args.has('no-colors') };
  if (type === 'pairings') return reports.pairingsByBoard(tournament, options);
  if (type === 'names') return reports.pairingsByName(tournament, options);
  const ranking = { ...options, tiebreaks: chosenTiebreaks(args, tournament) };
  switch (type) {
    case 'standings':
      return reports.standingsReport(tournament, ranking);
    case 'card':
      return reports.playerCard(
        tournament,
        findPlayerIdFirst(tournament, args.text('player') ?? missing(type, '--player')),
        ranking,
      );
    case 'prizes':
      return reports.prizeList(tournament, {
        ...ranking,
        categories: args.has('prizes') ? args.all('prizes').map(parseCategory) : missing(type, '--prizes AMOUNTS'),
        sharing: args.choice('sharing', ['equal', 'hort', 'tiebreaks'] as const),
      });
    case 'wall-chart':
      return reports.wallChart(tournament, {
        ...ranking,
        layout: args.choice('layout', ['rounds', 'grid'] as const),
        order: args.choice('order', ['rank', 'number'] as const),
      });
  }
}

/** `wallchart report`. */
export const command: Command = {
  summary: "Print the wall chart, a pairing sheet, a player's card or the prizes",
  usage: '[FILE] [options]',
  maxPositionals: 1,
  formats: TABLE_FORMATS,
  options: {
    type: { value: 'TYPE', help: `${TYPES.join(', ')}; default wall-chart` },
    round: { value: 'N', short: 'r', help: 'of or after this round; default the last' },
    layout: { value: 'LAYOUT', help: 'of the wall chart: rounds, or grid as for a round robin' },
    order: { value: 'ORDER', help: 'of the wall chart: rank or number' },
    player: { value: 'PLAYER', help: "this player's card, by id or name" },
    prizes: { value: 'LIST', help: 'the prizes of one category; repeat it for others' },
    sharing: { value: 'RULE', help: 'of prizes between tied players: equal, hort or tiebreaks' },
    ...COLOR_OPTIONS,
    ...TIEBREAK_OPTIONS,
    ...INPUT_OPTIONS,
  },
  details: `A prize list is AMOUNTS or CONDITIONS:AMOUNTS, each separated by commas. A condition compares
rating or born with <, <=, > or >=, or sex, federation, club or title with =.`,
  examples: [
    'wallchart report open.trf -o wall-chart.html',
    'wallchart report open.trf --type names --round 3',
    'wallchart report open.trf --prizes 500,300,200 --prizes "rating<1800:100,50" --sharing hort',
  ],
  async run(args) {
    const { tournament } = await openInput(args);
    return { output: renderReport(build(tournament, args), args.format) };
  },
};
