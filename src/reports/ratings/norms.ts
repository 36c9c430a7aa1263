import { asFlag, type Tournament } from '../../core/index.js';
import {
  titleNorms,
  type LastOpponent,
  type NormCondition,
  type NormDoubt,
  type NormExemption,
  type NormMiss,
  type NormOptions,
  type NormProvision,
  type TitleNorm,
} from '../../ratings/index.js';
import { NORM_NOTICE, NORM_OPTIONS } from '../../ratings/norms/norms.js';
import { requiredTitlesFor } from '../../ratings/norms/conditions.js';
import { halves } from '../../text/results.js';
import { checkCall, describeMoment } from '../view.js';
import { finishReport, joined } from '../table.js';
import type { Report } from '../types.js';
import { PERSON_COLUMNS, Register } from './rows.js';

/** What `normReport` takes. */
export interface NormReportOptions extends NormOptions {
  /** The id of one player or team member, all of whose titles are then shown. */
  player?: string;
  /** Show every miss, and not only the near ones. */
  all?: boolean;
}

/** A miss is near if the performance is within this many points of the requirement, over at least this many games. */
const NEAR = { performance: 50, games: 7 };

const CONDITIONS: Readonly<Record<NormCondition, string>> = {
  games: 'games',
  score: 'score for 35%',
  average: 'average',
  performance: 'performance',
  'title-holders': 'title holders',
  'required-titles': 'required titles',
  'other-federations': 'other federations',
  'own-federation': 'from own federation',
  'one-federation': 'from one federation',
  players: 'players',
  minutes: 'minutes for 60 moves',
  'rounds-a-day': 'rounds a day',
  'games-to-come': 'games to come',
};

const DOUBTS: Readonly<Record<NormDoubt, string>> = {
  'rounded-percentage': 'the score rounds up to 35%',
  'round-robin-wins': 'wins may be ignored in a round robin',
  'half-the-titles': 'half the usual titles suffice',
  'floor-for-both-games': 'the floor lifts both games',
  'forfeit-win-is-no-miss': 'a forfeit win is no missed round',
};

const GROUNDS: Readonly<Record<NormExemption | NormProvision, string>> = {
  'national-championship': 'exempt as a national championship',
  'national-team-championship': 'exempt as a national team championship',
  zonal: 'exempt as a zonal',
  'large-swiss': 'exempt as a large Swiss',
  'eight-games': '8 games and a free point, allowed once',
  'forfeit-as-loss': 'the last forfeit counted as a loss',
};

const RESULTS = new Map([
  [1, 'a win'],
  [0.5, 'a draw'],
  [0, 'any result'],
]);

const titlesText = (row: TitleNorm): string => requiredTitlesFor(row.title).join('/');

function missText({ condition, actual, limit, by }: NormMiss, row: TitleNorm): string {
  const what = condition === 'required-titles' ? `${titlesText(row)} opponents` : CONDITIONS[condition];
  if (condition === 'games-to-come') return `${what}: ${actual}`;
  return `${what} ${halves(actual)} (${halves(by)} ${actual < limit ? 'short' : 'too many'})`;
}

function opponentText({ rating, title, notFrom }: LastOpponent, row: TitleNorm): string {
  const titled = { required: `any ${titlesText(row)}`, any: 'any title holder' };
  const who = title ? titled[title] : 'anyone';
  return joined([who, rating !== undefined && `rated ${rating}+`, notFrom && `not from ${notFrom.join('/')}`], ' ');
}

/** Lists the results that would do. A better result is listed only if it allows a weaker opponent. */
function choicesText(opponents: readonly LastOpponent[], row: TitleNorm): string {
  const scores = new Map(opponents.map((opponent) => [opponentText(opponent, row), opponent.score]));
  return [...scores].map(([who, score]) => `${RESULTS.get(score) ?? ''} against ${who}`).join(', or ');
}

/** What the player still needs, if anything can be enough. */
function needsText(row: TitleNorm): string | undefined {
  const { games = 0, score, estimated, lastOpponent } = row.needs ?? {};
  if (lastOpponent) return choicesText(lastOpponent, row) || undefined;
  if (score === undefined) return undefined;
  if (games === 1 && !estimated) return `${RESULTS.get(score) ?? ''} in the last game`;
  return `${estimated ? 'about ' : ''}${halves(score)} from ${games} games`;
}

function groundsText({ worth = 0, ignored, exemption, provision }: TitleNorm): string {
  const places = ignored.map(({ round, game }) => joined([String(round), game !== undefined && String(game)], '.'));
  return joined(
    [
      `worth ${worth} games`,
      places.length > 0 && `without round${places.length > 1 ? 's' : ''} ${places.join(', ')}`,
      exemption && GROUNDS[exemption],
      provision && GROUNDS[provision],
    ],
    '; ',
  );
}

function verdictOf(row: TitleNorm): { verdict: string; why: string } {
  if (row.achieved) return { verdict: 'norm', why: groundsText(row) };
  const needs = needsText(row);
  if (needs !== undefined) return { verdict: 'open', why: `needs ${needs}` };
  // Games that are still to be played are not a reason why a norm is out of reach.
  const isAhead = ({ condition, by }: NormMiss): boolean => condition === 'games' && by <= (row.needs?.games ?? 0);
  const misses = row.missed.filter((miss) => !isAhead(miss)).map((miss) => missText(miss, row));
  if (row.needs && misses.length === 0) misses.push('no result in the remaining games is enough');
  if (!row.doubts) return { verdict: 'no norm', why: misses.join('; ') };
  return {
    verdict: 'ask FIDE',
    why: [...misses, `a norm if ${row.doubts.map((it) => DOUBTS[it]).join(' and ')}`].join('; '),
  };
}

function isOfInterest(row: TitleNorm): boolean {
  if (row.achieved || row.doubts || needsText(row) !== undefined) return true;
  const short = row.missed.find(({ condition }) => condition === 'performance')?.by ?? 0;
  return row.games >= NEAR.games && short <= NEAR.performance;
}

/**
 * Lists the norms that were earned, those still possible with what they need, and the near misses with what they lack.
 */
export function normReport(tournament: Tournament, options: NormReportOptions = {}): Report {
  checkCall('normReport', tournament, options, [...NORM_OPTIONS, 'player', 'all']);
  const { player, all, ...search } = options;
  const norms = titleNorms(tournament, search);
  const history = tournament.history({ round: options.round });
  const register = new Register(tournament, history);
  const showsAll = asFlag(all, 'all') || player !== undefined;
  const chosen = player === undefined ? norms : register.only(norms, player);
  const rows = showsAll ? chosen : chosen.filter(isOfInterest);
  return finishReport(tournament, {
    title: `Title norms ${describeMoment(history)}`,
    columns: [
      ...PERSON_COLUMNS,
      { key: 'norm', heading: 'Norm', type: 'text' },
      { key: 'games', heading: 'Games', type: 'integer', role: 'detail' },
      { key: 'score', heading: 'Score', type: 'points', role: 'detail' },
      { key: 'average', heading: 'Average', type: 'integer', role: 'detail' },
      { key: 'performance', heading: 'Perf', type: 'integer', role: 'detail' },
      // CSV has no notes, so the headings carry the disclaimer too.
      { key: 'verdict', heading: 'Advice', type: 'text' },
      { key: 'why', heading: 'Why (no certificate)', type: 'text' },
    ],
    rows: rows.map((row) => ({
      ...register.row(row),
      norm: row.title,
      games: row.games,
      score: row.score,
      ...(row.games > 0 && { average: row.average, performance: row.performance }),
      ...verdictOf(row),
    })),
    notes: [
      ...(rows.length > 0 ? [] : [showsAll ? 'There is no title left to seek.' : 'Nobody has a norm or is near one.']),
      NORM_NOTICE,
    ],
  });
}
