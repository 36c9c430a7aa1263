import { MAX_ROUNDS, type Tournament } from '../../core/index.js';
import * as reports from '../../reports/index.js';
import type { Arguments, Command } from '../command.js';
import { Failure } from '../failure.js';
import { chosenRound, INPUT_OPTIONS, openInput } from '../open.js';
import { COLOR_OPTIONS, colorsOf, renderReport, TABLE_FORMATS } from '../output.js';
import { findPlayerIdFirst } from '../players.js';
import { givenPrizes, PRIZE_OPTIONS, PRIZES_HELP } from '../prizes.js';
import { openStages, STAGE_OPTIONS } from '../stages.js';
import { complain } from '../terminal.js';
import { chosenTiebreaks, TIEBREAK_OPTIONS } from '../tiebreaks.js';

const TYPES = [
  'wall-chart',
  'starting-list',
  'pairings',
  'names',
  'slips',
  'fixtures',
  'standings',
  'card',
  'prizes',
  'board-prizes',
] as const;
type Type = (typeof TYPES)[number];

/** The options that belong to some types only. */
const OWNERS: Record<string, Type[]> = {
  player: ['card'],
  prizes: ['prizes'],
  sharing: ['prizes'],
  layout: ['wall-chart'],
  order: ['wall-chart'],
  by: ['board-prizes'],
  'min-games': ['board-prizes'],
  with: ['standings', 'prizes'],
  then: ['standings', 'prizes'],
};

function missing(type: Type, option: string): never {
  throw new Failure(`--type ${type} needs ${option}.`);
}

function typeOf(args: Arguments): Type {
  const implied = args.has('player') ? 'card' : args.has('prizes') || args.has('sharing') ? 'prizes' : 'wall-chart';
  const type = args.choice('type', TYPES) ?? implied;
  args.forbid(
    Object.keys(OWNERS).filter((option) => !OWNERS[option]?.includes(type)),
    `for --type ${type}`,
  );
  return type;
}

/** Money that is paid out before the last result is in may go to the wrong player. */
async function warnOfOpenGames(events: readonly Tournament[], round: number | undefined): Promise<void> {
  for (const event of events.filter((it) => round === undefined && it.missingResults().length > 0)) {
    const findings = (await import('../../audit/index.js')).audit(event, { final: true, imported: false });
    for (const { code, message } of findings) if (code === 'final-with-open-game') complain(`warning: ${message}`);
  }
}

async function build(tournament: Tournament, args: Arguments): Promise<reports.Report> {
  const [type, stages] = [typeOf(args), await openStages(tournament, args)];
  const options = { round: chosenRound(args), ...colorsOf(args) };
  const ranking = (): reports.RankingOptions => ({ ...options, tiebreaks: chosenTiebreaks(args, tournament) });
  switch (type) {
    case 'starting-list':
      return reports.startingList(tournament);
    case 'pairings':
      return reports.pairingsByBoard(tournament, options);
    case 'names':
      return reports.pairingsByName(tournament, options);
    case 'slips':
      return reports.resultSlips(tournament, options);
    case 'fixtures':
      return reports.fixtureList(tournament, options);
    case 'standings':
      return stages ? reports.finalStandingsReport(stages) : reports.standingsReport(tournament, ranking());
    case 'card':
      return reports.playerCard(
        tournament,
        findPlayerIdFirst(tournament, args.text('player') ?? missing(type, '--player')),
        ranking(),
      );
    case 'prizes': {
      const prizes = givenPrizes(args) ?? missing(type, '--prizes AMOUNTS');
      await warnOfOpenGames(stages?.flat() ?? [tournament], options.round);
      return stages ? reports.prizeList(stages, prizes) : reports.prizeList(tournament, { ...ranking(), ...prizes });
    }
    case 'board-prizes':
      return reports.boardPrizeList(tournament, {
        round: options.round,
        by: args.choice('by', ['percentage', 'performance'] as const),
        minGames: args.integer('min-games', 1, MAX_ROUNDS),
      });
    case 'wall-chart':
      return reports.wallChart(tournament, {
        ...ranking(),
        layout: args.choice('layout', ['rounds', 'grid'] as const),
        order: args.choice('order', ['rank', 'number'] as const),
      });
  }
}

/** `wallchart report`. */
export const command: Command = {
  summary: 'Print one sheet: the wall chart, pairings, slips, a card, the prizes and more',
  usage: '[FILE] [options]',
  maxPositionals: 1,
  formats: TABLE_FORMATS,
  options: {
    type: { value: 'TYPE', help: 'one of those below; default wall-chart' },
    round: { value: 'N', short: 'r', help: 'of or after this round; default the last' },
    layout: { value: 'LAYOUT', help: 'of the wall chart: rounds, or grid as for a round robin' },
    order: { value: 'ORDER', help: 'of the wall chart: rank or number' },
    player: { value: 'PLAYER', help: "this player's card, by id or name" },
    ...PRIZE_OPTIONS,
    by: { value: 'MEASURE', help: 'of board prizes: percentage or performance' },
    'min-games': { value: 'N', help: 'that a board prize needs' },
    ...STAGE_OPTIONS,
    ...COLOR_OPTIONS,
    ...TIEBREAK_OPTIONS,
    ...INPUT_OPTIONS,
  },
  details: `Types: ${TYPES.join(', ')}.\n\n${PRIZES_HELP}`,
  examples: [
    'wallchart report open.trf -o wall-chart.html',
    'wallchart report open.trf --type names --round 3',
    'wallchart report open.trf --prizes 500,300,200 --prizes "rating<1800:100,50" --sharing hort',
  ],
  async run(args) {
    const { tournament } = await openInput(args);
    return { output: renderReport(await build(tournament, args), args.format) };
  },
};
