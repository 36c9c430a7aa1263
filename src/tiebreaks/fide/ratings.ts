// Article 10: the tie-breaks that are based on ratings.
import { exact, type History, type MatchRules, type PlayerHistory, type RoundEntry } from '../../model/index.js';
import {
  measureAll,
  memoized,
  tabulate,
  type Cut,
  type Definition,
  type Measure,
  type Trace,
} from '../measure/definition.js';
import { ratedGames } from '../measure/rounds.js';
import { average, plainTerm, termsOf, type Term } from '../measure/terms.js';
import { expectedPercent, FULL_DIFFERENCE, ratingDifference } from '../rating-tables.js';
import type { UnratedRating } from '../types.js';

/** An event in which everyone has a rating. */
interface RatedEvent {
  readonly rating: (player: PlayerHistory) => number;
  /** One term for each game, with the `value` of its opponent. */
  readonly opponents: (player: PlayerHistory, value: (opponent: PlayerHistory) => number, trace?: Trace) => Term[];
  readonly played: (entry: RoundEntry) => Played;
}

/** The games of a round, and what they scored at 1, ½ and 0. */
interface Played {
  readonly games: number;
  readonly points: number;
}

type RatingValue = (player: PlayerHistory, trace?: Trace) => number;

/** A match between two players is several games; any other round is one. */
function playedIn({ result, boards, gamePoints, played }: RoundEntry, match: MatchRules | undefined): Played {
  if (match?.between !== 'players' || !played) return { games: 1, points: result };
  if (boards) {
    const games = boards.filter((game) => game.played);
    return { games: games.length, points: games.reduce((total, game) => total + game.result, 0) };
  }
  const { win, loss } = match.game;
  return { games: match.games, points: exact((gamePoints - match.games * loss) / (win - loss)) };
}

function dropped(unrated: PlayerHistory): Measure {
  return (_player, _group, trace) => {
    trace?.step(
      `Dropped from the list: ${trace.list([unrated])} is unrated, and the event gives no rating for unrated players`,
      '10',
    );
    return NaN;
  };
}

function ratedEvent(history: History, isGame: (entry: RoundEntry) => boolean, unrated: number, cut?: Cut): RatedEvent {
  return {
    rating: tabulate(history, (player) => (isUnrated(player) ? unrated : (player.player.rating ?? unrated))),
    opponents(player, value, trace) {
      const termOf = (entry: RoundEntry): Term | undefined =>
        entry.opponent && isGame(entry) ? plainTerm(entry, value(entry.opponent)) : undefined;
      return termsOf(player, termOf, cut, trace);
    },
    played: (entry) => playedIn(entry, history.scoring.match),
  };
}

/** Rating lists write 0 for an unrated player. */
const isUnrated = ({ player }: PlayerHistory): boolean => player.rating === undefined || player.rating === 0;

/**
 * The rating that unrated players count as. It is `undefined` without a `choice`, or if the choice needs a rated player
 * and `field` has none. The mean is rounded like ARO.
 */
function standInRating(field: readonly PlayerHistory[], choice: UnratedRating | undefined): number | undefined {
  if (typeof choice !== 'string') return choice;
  const ratings = field.filter((player) => !isUnrated(player)).map(({ player }) => player.rating ?? 0);
  if (ratings.length === 0) return undefined;
  if (choice === 'lowest') return ratings.reduce((lowest, rating) => Math.min(lowest, rating));
  return Math.round(ratings.reduce((total, rating) => total + rating) / ratings.length);
}

/**
 * Wraps a tie-break that needs ratings. One unrated player drops it for everyone, unless the event says what rating
 * such players count as. A player who has played no game is in nobody's average, and so needs no rating.
 */
function onRatings(prepare: (event: RatedEvent) => RatingValue): Definition['prepare'] {
  return (history, settings) => {
    const isGame = ratedGames(history, settings);
    const field = history.players.filter(({ entries }) => entries.some(isGame));
    const unrated = field.find(isUnrated);
    const standIn = standInRating(field, settings.unratedRating);
    if (unrated && standIn === undefined) return dropped(unrated);
    const value = prepare(ratedEvent(history, isGame, standIn ?? NaN, settings.cut));
    return measureAll(history, (player, trace) => {
      if (standIn !== undefined && (unrated || isUnrated(player)))
        trace?.step(`Unrated players count as ${standIn}`, '10');
      return value(player, trace);
    });
  };
}

function totalPlayed(event: RatedEvent, terms: readonly Term[]): Played {
  const rounds = terms.map(({ entry }) => event.played(entry));
  return {
    games: rounds.reduce((total, { games }) => total + games, 0),
    points: exact(rounds.reduce((total, { points }) => total + points, 0)),
  };
}

/** `Math.round` rounds a half up, as 10.1, 10.4 and 10.5 require. */
const roundedAverage = (terms: readonly Term[], trace?: Trace): number => Math.round(average(terms, trace));

function performance(event: RatedEvent, player: PlayerHistory, trace?: Trace): number {
  const terms = event.opponents(player, event.rating, trace);
  const opposition = roundedAverage(terms, trace);
  if (terms.length === 0) return NaN;
  const { games, points } = totalPlayed(event, terms);
  const percent = Math.round(exact((100 * points) / games));
  const difference = ratingDifference(percent);
  trace?.step(`${points} out of ${games} is ${percent}%, which adds ${difference} to ${opposition}`);
  return opposition + difference;
}

function perfectPerformance(event: RatedEvent, player: PlayerHistory, trace?: Trace): number {
  const terms = event.opponents(player, event.rating, trace);
  if (terms.length === 0) return average(terms, trace);
  const { points } = totalPlayed(event, terms);
  const ratings = terms.map(({ value }) => value);
  let tooLow = Math.floor(Math.min(...ratings)) - FULL_DIFFERENCE;
  if (points <= 0) {
    trace?.step(`A score of 0 gives ${FULL_DIFFERENCE} less than the lowest rating`);
    return tooLow;
  }
  const games = terms.map(({ entry }) => event.played(entry).games);
  const expected = (rating: number): number =>
    ratings.reduce((total, theirs, i) => total + expectedPercent(rating - theirs) * (games[i] ?? 0), 0) / 100;
  let enough = Math.ceil(Math.max(...ratings)) + FULL_DIFFERENCE;
  // The bisection takes a fixed number of steps, so it ends whatever the ratings are.
  for (let steps = Math.log2(enough - tooLow); steps > 0; steps--) {
    const middle = Math.ceil((tooLow + enough) / 2);
    if (expected(middle) >= points) enough = middle;
    else tooLow = middle;
  }
  trace?.step(
    `For a score of ${points}: ${enough - 1} expects ${expected(enough - 1)}, ${enough} expects ${expected(enough)}`,
  );
  return enough;
}

function averageOfOpponents(event: RatedEvent, valueOf: typeof performance): RatingValue {
  const value = memoized((opponent) => valueOf(event, opponent));
  return (player, trace) => roundedAverage(event.opponents(player, value, trace), trace);
}

export const ARO: Definition = {
  acronym: 'ARO',
  name: 'Average rating of opponents',
  article: '10.1',
  suffixes: ['C', 'M', 'U'],
  prepare: /* @__PURE__ */ onRatings(
    (event) => (player, trace) => roundedAverage(event.opponents(player, event.rating, trace), trace),
  ),
};

export const TPR: Definition = {
  acronym: 'TPR',
  name: 'Tournament performance rating',
  article: '10.2',
  suffixes: ['U'],
  prepare: /* @__PURE__ */ onRatings((event) => (player, trace) => performance(event, player, trace)),
};

export const PTP: Definition = {
  acronym: 'PTP',
  name: 'Perfect tournament performance',
  article: '10.3',
  suffixes: ['U'],
  prepare: /* @__PURE__ */ onRatings((event) => (player, trace) => perfectPerformance(event, player, trace)),
};

export const APRO: Definition = {
  acronym: 'APRO',
  name: 'Average performance rating of opponents',
  article: '10.4',
  suffixes: ['U'],
  prepare: /* @__PURE__ */ onRatings((event) => averageOfOpponents(event, performance)),
};

export const APPO: Definition = {
  acronym: 'APPO',
  name: 'Average perfect performance of opponents',
  article: '10.5',
  suffixes: ['U'],
  prepare: /* @__PURE__ */ onRatings((event) => averageOfOpponents(event, perfectPerformance)),
};

export const RTNG: Definition = {
  acronym: 'RTNG',
  name: 'Rating',
  article: '10.6',
  suffixes: ['R', 'U'],
  prepare: /* @__PURE__ */ onRatings((event) => event.rating),
};
