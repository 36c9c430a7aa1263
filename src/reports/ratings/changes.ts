import { quote, TournamentError, type Tournament } from '../../core/index.js';
import { RATING_OPTIONS } from '../../ratings/changes/changes.js';
import {
  ratingChanges,
  type KReason,
  type NoFirstRating,
  type NotRatedGame,
  type NotRatedReason,
  type RatedGame,
  type RatingChange,
  type RatingEdition,
  type RatingOptions,
} from '../../ratings/index.js';
import { RATING_FLOOR } from '../../ratings/rating.js';
import { halves } from '../../text/results.js';
import { finishReport, joined } from '../table.js';
import type { Report, Row } from '../types.js';
import { checkCall, describeMoment } from '../view.js';
import { Changes, GAME_COLUMNS, PERSON_COLUMNS, Register } from './rows.js';

/** What `ratingReport` takes. */
export interface RatingReportOptions extends RatingOptions {
  /** The id of one player or team member, whose games are then shown one by one. */
  player?: string;
}

const EDITIONS: Readonly<Record<RatingEdition, string>> = {
  earlier: 'before 2022',
  '2022-01': 'of January 2022',
  '2024-03': 'of March 2024',
  '2024-12': 'of December 2024',
  '2025-10': 'of October 2025',
};

const K_REASONS: Readonly<Record<KReason, string>> = {
  'reached-2400': 'inferred: 2400',
  title: 'inferred: title',
  junior: 'inferred: age',
  newcomer: 'inferred: new',
  default: 'inferred',
};

const NO_FIRST_RATING: Readonly<Record<NoFirstRating, string>> = {
  'too-few-games': 'a first rating takes 5 games',
  'no-points': 'a first event without points is ignored',
  'under-1400': 'under 1400, so still unrated',
  'older-rules': 'no first ratings before March 2024',
};

const NOT_RATED: Readonly<Record<NotRatedReason, string>> = {
  forfeit: 'forfeit',
  'marked-unrated': 'marked as unrated',
  'unrated-opponent': 'unrated opponent',
  'unnamed-opponent': 'opponent not named',
  'games-unknown': 'match entered without its games',
  'other-rate': 'another rate of play',
  'too-fast': 'time control too short',
  'rating-gap': 'gap of 600 or more',
  'unrated-in-match': 'match of an unrated player',
  'match-decided': 'match already won',
};

/** The reasons that are not obvious from the wall chart. */
const UNEXPECTED: readonly NotRatedReason[] = [
  'unnamed-opponent',
  'games-unknown',
  'other-rate',
  'too-fast',
  'rating-gap',
  'unrated-in-match',
  'match-decided',
];

const kOrigin = ({ kSource, kReason }: RatingChange): string | undefined => (kReason ? K_REASONS[kReason] : kSource);

function remarkOn({
  firstRating,
  noFirstRating,
  kBeforeLimit,
  rating = 0,
  newRating = Infinity,
}: RatingChange): string {
  return joined(
    [
      firstRating !== undefined && 'first rating',
      noFirstRating && NO_FIRST_RATING[noFirstRating],
      kBeforeLimit !== undefined && `K ${kBeforeLimit} lowered for many games`,
      rating >= RATING_FLOOR && newRating < RATING_FLOOR && 'falls under 1400',
    ],
    '; ',
  );
}

function rulesNote([first]: readonly RatingChange[]): string[] {
  if (!first) return [];
  return [
    `By FIDE's ${first.rate} rules ${EDITIONS[first.edition]}. A new rating holds if this is the month's only event.`,
  ];
}

function leftOutNote(rows: readonly RatingChange[]): string[] {
  const met = new Set(rows.flatMap(({ notRated }) => notRated.map(({ reason }) => reason)));
  const reasons = UNEXPECTED.filter((reason) => met.has(reason)).map((reason) => NOT_RATED[reason]);
  return reasons.length > 0 ? [`Some games that were played are not rated: ${reasons.join('; ')}.`] : [];
}

function fieldReport(tournament: Tournament, rows: readonly RatingChange[], register: Register, when: string): Report {
  return finishReport(tournament, {
    title: `Rating changes ${when}`,
    columns: [
      ...PERSON_COLUMNS,
      { key: 'rating', heading: 'Rating', type: 'integer' },
      { key: 'games', heading: 'Games', type: 'integer', role: 'detail' },
      { key: 'score', heading: 'Score', type: 'points', role: 'detail' },
      { key: 'expected', heading: 'Expected', type: 'decimal', role: 'detail' },
      { key: 'performance', heading: 'Perf', type: 'integer', role: 'detail' },
      { key: 'k', heading: 'K', type: 'integer', role: 'detail' },
      { key: 'kOrigin', heading: 'K is', type: 'text', role: 'detail' },
      { key: 'change', heading: '+/-', type: 'change', role: 'total' },
      { key: 'newRating', heading: 'New', type: 'integer' },
      { key: 'remark', heading: 'Note', type: 'text', role: 'detail', optional: true },
    ],
    rows: rows.map((row) => ({
      ...register.row(row),
      rating: row.rating,
      games: row.games.length,
      score: row.score,
      expected: row.expected,
      performance: row.performance,
      k: row.k,
      kOrigin: kOrigin(row),
      change: row.change,
      newRating: row.newRating ?? row.firstRating,
      remark: remarkOn(row) || undefined,
    })),
    notes: [...rulesNote(rows), ...leftOutNote(rows)],
  });
}

function gameRow(game: RatedGame | NotRatedGame, register: Register): Row {
  const { round, opponent, opponentTeam } = game;
  const name = opponent === undefined ? undefined : register.titledName({ player: opponent, team: opponentTeam });
  const place = { round, game: game.game, opponentId: opponent, opponent: name };
  if ('reason' in game) return { ...place, remark: `not rated: ${NOT_RATED[game.reason]}` };
  const { color, opponentRating, score, expected, change, capped } = game;
  return {
    ...place,
    color: color === 'white' ? 'White' : 'Black',
    rating: opponentRating,
    score,
    expected,
    change,
    remark: capped && 'gap counted as 400',
  };
}

function playerReport(tournament: Tournament, row: RatingChange, register: Register, when: string): Report {
  const games = [...row.games, ...row.notRated].sort((a, b) => a.round - b.round || (a.game ?? 0) - (b.game ?? 0));
  const { rating, newRating, score, expected } = row;
  const remark = row.firstRating === undefined ? remarkOn(row) : '';
  return finishReport(tournament, {
    title: `Rating of ${register.titledName(row)} ${when}`,
    subtitle: joined(
      [
        rating === undefined ? 'Unrated' : `From ${rating} to ${String(newRating)}`,
        `${halves(score)} of ${row.games.length}`,
        expected !== undefined && `${expected.toFixed(2)} expected`,
        remark,
      ],
      ', ',
    ),
    columns: [
      { key: 'round', heading: 'Round', type: 'integer' },
      { key: 'game', heading: row.team === undefined ? 'Game' : 'Board', type: 'integer', optional: true },
      { key: 'color', heading: 'Colour', type: 'text', role: 'detail' },
      { key: 'opponent', heading: 'Opponent', type: 'text' },
      { key: 'rating', heading: 'Rating', type: 'integer' },
      { key: 'score', heading: 'Score', type: 'points' },
      ...GAME_COLUMNS,
      { key: 'remark', heading: 'Note', type: 'text', role: 'detail', optional: true },
    ],
    rows: games.map((game) => gameRow(game, register)),
    notes: [...new Changes([row]).notes(row.player, row.team), ...rulesNote([row])],
  });
}

/** Lists everyone's rating change and K, or one player's change game by game. */
export function ratingReport(tournament: Tournament, options: RatingReportOptions = {}): Report {
  checkCall('ratingReport', tournament, options, [...RATING_OPTIONS, 'player']);
  const { player, ...rating } = options;
  const rows = ratingChanges(tournament, rating);
  const history = tournament.history({ round: options.round });
  const register = new Register(tournament, history);
  const when = describeMoment(history);
  if (player === undefined) return fieldReport(tournament, rows, register, when);
  const [own, namesake] = register.only(rows, player);
  if (own && !namesake) return playerReport(tournament, own, register, when);
  const message = `More than one player or team member has the id ${quote(player)}. Give each member an id of their own.`;
  throw new TournamentError('duplicate-player', message, { players: [player] });
}
