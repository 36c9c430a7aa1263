// The one table of the sheets that a front end offers for a tournament.
import type { AnyEvent } from '../competition/event.js';
import type { Section } from '../competition/index.js';
import { TournamentError, type TeamRules, type Tiebreak, type Tournament } from '../core/index.js';
import * as reports from '../reports/index.js';
import { mergedTables, type MergedTable, type Merging } from './sections.js';

/** What a user has chosen for a sheet. Players are given by their ids. */
export interface SheetChoices {
  round?: number;
  colors?: boolean;
  /** Default: the event's own. */
  tiebreaks?: readonly Tiebreak[];
  layout?: reports.WallChartOptions['layout'];
  order?: string;
  players?: readonly string[];
  only?: string;
  ratings?: boolean;
  open?: boolean;
  teams?: TeamRules;
  /** In place of the saved ones. */
  prizes?: Pick<reports.PrizeOptions, 'categories' | 'sharing' | 'currency'>;
  measure?: 'percentage' | 'performance';
  minGames?: number;
  paper?: reports.Paper;
  kind?: reports.CertificateOptions['kind'];
  top?: number;
  rate?: reports.RatingReportOptions['rate'];
  wholeMatches?: boolean;
  normEvent?: reports.NormReportOptions['event'];
  allMisses?: boolean;
}

/** One kind of sheet. */
export interface SheetType {
  /** The sheet's name, for display. */
  name: string;
  /** The choices that it reads. */
  takes: readonly (keyof SheetChoices)[];
  /** Whether a section has such a sheet, where the user names none. Default: each has. */
  covers?: (section: Section, round: number | undefined) => boolean;
  /** Present if one sheet serves all the sections and stages that are ranked together. */
  merges?: Merging;
  /** `stages` lists the tournaments that are ranked together, if there are several. */
  build: (tournament: Tournament, choices: SheetChoices, stages?: Tournament[][]) => reports.Report;
}

const OF_ROUND = ['round', 'colors'] as const;
const OF_RANKING = [...OF_ROUND, 'tiebreaks'] as const;

const isInPlay: SheetType['covers'] = ({ tournament }, round) => !tournament.isComplete || round !== undefined;
const isEntered: SheetType['covers'] = ({ stage }) => stage === undefined;

function missing(problem: string): never {
  throw new TournamentError('invalid-argument', problem);
}

const ofRound = (
  name: string,
  build: (tournament: Tournament, options: reports.ReportOptions) => reports.Report,
): SheetType => ({
  name,
  takes: OF_ROUND,
  covers: isInPlay,
  build: (tournament, { round, colors }) => build(tournament, { round, colors }),
});

const forEachPerson = (name: string, build: typeof reports.labels): SheetType => ({
  name,
  takes: [...OF_ROUND, 'paper', 'players'],
  covers: isEntered,
  build: (tournament, { round, colors, paper, players }) => build(tournament, { round, colors, paper, players }),
});

export const SHEETS = {
  'wall-chart': {
    name: 'Wall chart',
    takes: [...OF_RANKING, 'layout', 'order'],
    build: (tournament, { round, colors, tiebreaks, layout, order }) =>
      reports.wallChart(tournament, { round, colors, tiebreaks, layout, order } as reports.WallChartOptions),
  },
  'starting-list': {
    name: 'Starting list',
    takes: ['order'],
    build: (tournament, { order }) => reports.startingList(tournament, { order } as reports.StartingListOptions),
  },
  pairings: ofRound('Pairings by board', reports.pairingsByBoard),
  names: ofRound('Pairings by name', reports.pairingsByName),
  slips: ofRound('Result slips', reports.resultSlips),
  fixtures: {
    name: 'Fixtures',
    takes: ['colors'],
    build: (tournament, { colors }) => reports.fixtureList(tournament, { colors }),
  },
  matches: {
    name: 'Matches',
    takes: ['round', 'players', 'open'],
    build: (tournament, { round, players, open }) =>
      reports.matchList(tournament, { round, player: players?.[0], open }),
  },
  standings: {
    name: 'Standings',
    takes: [...OF_RANKING, 'only', 'ratings'],
    merges: 'started',
    build: (tournament, { round, colors, tiebreaks, only, ratings }, stages) =>
      stages
        ? reports.finalStandingsReport(stages, { only })
        : reports.standingsReport(tournament, { round, colors, tiebreaks, only, ratings }),
  },
  teams: {
    name: 'Team standings',
    takes: ['round', 'tiebreaks', 'only', 'teams'],
    merges: 'started',
    build: (tournament, { round, tiebreaks, only, teams = { by: 'club' } }, stages) =>
      reports.teamStandingsReport(stages ?? tournament, { ...teams, only, ...(!stages && { round, tiebreaks }) }),
  },
  card: {
    name: "A player's card",
    takes: [...OF_RANKING, 'players', 'ratings'],
    build(tournament, { round, colors, tiebreaks, players, ratings }) {
      const player = players?.[0] ?? missing('A card is for one player. Say which.');
      return reports.playerCard(tournament, player, { round, colors, tiebreaks, ratings });
    },
  },
  prizes: {
    name: 'Prize winners',
    takes: ['round', 'tiebreaks', 'prizes'],
    covers: ({ tournament }) => tournament.prizes !== undefined,
    merges: 'declared',
    build: (tournament, { round, tiebreaks, prizes }, stages) =>
      stages ? reports.prizeList(stages, prizes) : reports.prizeList(tournament, { round, tiebreaks, ...prizes }),
  },
  'prize-fund': {
    name: 'Prize fund',
    takes: [],
    covers: ({ tournament }) => tournament.prizes !== undefined,
    merges: 'declared',
    build: (tournament, _, stages) => reports.prizeFund(stages ?? tournament),
  },
  'board-prizes': {
    name: 'Board prizes',
    takes: ['round', 'measure', 'minGames'],
    build: (tournament, { round, measure, minGames }) =>
      reports.boardPrizeList(tournament, { round, by: measure, minGames }),
  },
  'place-cards': forEachPerson('Place cards', reports.placeCards),
  labels: forEachPerson('Labels', reports.labels),
  certificates: {
    name: 'Certificates',
    takes: ['tiebreaks', 'paper', 'players', 'kind', 'top'],
    merges: 'declared',
    build: (tournament, { tiebreaks, paper, players, kind, top }, stages) =>
      reports.certificates(stages ?? tournament, { paper, players, kind, top, ...(!stages && { tiebreaks }) }),
  },
  ratings: {
    name: 'Rating changes',
    takes: ['round', 'players', 'rate', 'wholeMatches'],
    build: (tournament, { round, players, rate, wholeMatches }) =>
      reports.ratingReport(tournament, { round, player: players?.[0], rate, wholeMatches }),
  },
  norms: {
    name: 'Title norms',
    takes: ['round', 'players', 'rate', 'normEvent', 'allMisses'],
    build: (tournament, { round, players, rate, normEvent, allMisses }) =>
      reports.normReport(tournament, { round, player: players?.[0], rate, event: normEvent, all: allMisses }),
  },
} satisfies Record<string, SheetType>;

export type SheetName = keyof typeof SHEETS;

/** The parts of a request that decide whether sections are merged with their later stages. */
export interface TableRequest {
  /** Whether the user has named the sections. */
  isNamed: boolean;
  /** Whether the user wants each section's own table, as with a particular round or other tie-breaks. */
  wantsOwn: boolean;
  /** Whether the request brings its own prizes. They apply to the stages that have started. */
  hasPrizes?: boolean;
}

/**
 * The tables that a sheet shows for these sections. Standings include the later stages, except that a group or a stage
 * which the user names gets its own. Prizes and certificates follow the merged table even then.
 */
export function tablesFor(
  sheet: SheetType,
  event: AnyEvent,
  sections: readonly Section[],
  { isNamed, wantsOwn, hasPrizes }: TableRequest,
): MergedTable[] {
  const own = sections.map((first) => ({ id: first.id, first }));
  if (!sheet.merges || wantsOwn) return own;
  const merged = mergedTables(event, sections, hasPrizes ? 'started' : sheet.merges);
  const isStandings = sheet === SHEETS.standings || sheet === SHEETS.teams;
  const startsWithNamed = ({ first, stages }: MergedTable): boolean =>
    stages?.[0]?.length === 1 && sections.some(({ id }) => id === first.id);
  return isStandings && isNamed && !merged.every(startsWithNamed) ? own : merged;
}
