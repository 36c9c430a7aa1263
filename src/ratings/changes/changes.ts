// Rating changes, by B.02 8.3. Expected scores are kept in whole hundredths, so that sums have no floating-point error.
import {
  asChoice,
  asFlag,
  asInteger,
  asList,
  asOptions,
  asRecord,
  asText,
  opposite,
  optional,
  quote,
  TournamentError,
  type Tournament,
} from '../../core/index.js';
import { expectedPercent } from '../../tiebreaks/rating-tables.js';
import { checkChessEvent, gamesOf, isOnList, type ChessGame } from '../games.js';
import { People, type Person } from '../people.js';
import { fideRating, floorOn, performanceOf, datesOfOneYear } from '../rating.js';
import { RATES, readTimeControl } from '../time-control.js';
import { gamesAfterDecision, isPlayedInMatches, whyNotRated, type RatingContext } from './eligibility.js';
import { coefficientOf, editionOn, firstRatingOf, MAX_K, type Coefficient, type Edition } from './rules.js';
import type { EarlierGame, NotRatedGame, RatedGame, RatingBackground, RatingChange, RatingOptions } from './types.js';

/** The keys of `RatingOptions`. */
export const RATING_OPTIONS = ['round', 'rate', 'startDate', 'wholeMatches', 'players'] as const;
const BACKGROUND_FIELDS = ['rating', 'k', 'peakRating', 'careerGames', 'otherGames', 'earlierGames', 'laterRating'];

const MAX_RATING = 9999;
const MAX_GAMES = 1_000_000;

function checkEarlierGame(value: unknown, who: string): EarlierGame {
  const { rating, score } = asOptions(value, `An earlier game of ${who}`, ['rating', 'score']);
  return {
    rating: asInteger(rating, `The rating in each of the earlierGames of ${who}`, 1, MAX_RATING),
    score: asChoice(score, `The score in each of the earlierGames of ${who}`, [0, 0.5, 1]),
  };
}

function checkBackground(value: unknown, who: string): RatingBackground {
  const given = asOptions(value, `The background of ${who}`, BACKGROUND_FIELDS);
  const whole = (key: keyof RatingBackground, most: number): number | undefined =>
    optional(given[key], (it) => asInteger(it, `The ${key} of ${who}`, 0, most));
  return {
    rating: whole('rating', MAX_RATING),
    k: whole('k', MAX_K),
    peakRating: whole('peakRating', MAX_RATING),
    careerGames: whole('careerGames', MAX_GAMES),
    otherGames: whole('otherGames', MAX_GAMES),
    laterRating: whole('laterRating', MAX_RATING),
    earlierGames: optional(given.earlierGames, (games) =>
      asList(games, `The earlierGames of ${who}`).map((game) => checkEarlierGame(game, who)),
    ),
  };
}

function checkBackgrounds(value: unknown, people: readonly Person[]): Map<Person, RatingBackground> {
  const given = new Map(Object.entries(asRecord(value ?? {}, 'players')));
  const backgrounds = new Map<Person, RatingBackground>();
  const found = new Set<string>();
  for (const person of people) {
    const { id } = person.player;
    if (!given.has(id)) continue;
    if (found.has(id)) {
      const message = `Members of two teams have the id ${quote(id)}, so the option "players" cannot tell them apart. Give each a different id.`;
      throw new TournamentError('duplicate-player', message, { players: [id] });
    }
    found.add(id);
    backgrounds.set(person, checkBackground(given.get(id), quote(id)));
  }
  const unknown = [...given.keys()].find((id) => !found.has(id));
  if (unknown === undefined) return backgrounds;
  throw new TournamentError('unknown-player', `No player has the id ${quote(unknown)}.`, { players: [unknown] });
}

const MAX_DIFFERENCE = 400;
const ELITE = 2650;

function blankRow({ player, team }: Person, { rate, edition }: RatingContext): RatingChange {
  const row: RatingChange = { player: player.id, rate, edition: edition.name, games: [], notRated: [], score: 0 };
  if (team) row.team = team.id;
  return row;
}

/** Adds a game to the rows of its two players, as either rated or not rated. */
function enter(game: ChessGame, rows: ReadonlyMap<Person, RatingChange>, context: RatingContext): void {
  for (const color of ['white', 'black'] as const) {
    const person = game[color];
    const opponent = game[opposite(color)];
    const row = person && rows.get(person);
    if (!row || !game.outcome) continue;
    const listed: Partial<RatedGame & NotRatedGame> = { round: game.board.round };
    if (game.number !== undefined) listed.game = game.number;
    if (opponent) listed.opponent = opponent.player.id;
    if (opponent?.team) listed.opponentTeam = opponent.team.id;
    const reason = whyNotRated(game, person, opponent, context);
    if (reason) {
      row.notRated.push(Object.assign(listed, { reason }) as NotRatedGame);
    } else {
      const opponentRating = opponent && context.ratingOf(opponent);
      const score = game.outcome[color];
      row.games.push(Object.assign(listed, { opponentRating, color, score }) as RatedGame);
      row.score += score;
    }
  }
}

/** 8.3.1: the games in which the difference counts as 400. */
function cappedGames(rating: number, games: readonly RatedGame[], edition: Edition): RatedGame[] {
  if (edition.exemptsElite && rating >= ELITE) return [];
  const wide = games.filter(({ opponentRating }) => Math.abs(rating - opponentRating) > MAX_DIFFERENCE);
  if (!edition.capsOnce) return wide;
  const [widest] = wide.toSorted((a, b) => a.opponentRating - b.opponentRating);
  return wide.filter((game) => game === widest || game.opponentRating > rating);
}

/** 8.3.2 and 8.3.4 */
function rate(row: RatingChange, rating: number, coefficient: Coefficient, edition: Edition): void {
  const { k } = coefficient;
  const capped = cappedGames(rating, row.games, edition);
  let expected = 0;
  for (const game of row.games) {
    const lead = rating - game.opponentRating;
    if (capped.includes(game)) game.capped = true;
    const percent = expectedPercent(game.capped ? Math.sign(lead) * MAX_DIFFERENCE : lead);
    game.expected = percent / 100;
    game.change = (k * (100 * game.score - percent)) / 100;
    expected += percent;
  }
  const change = (k * (100 * row.score - expected)) / 100;
  const newRating = rating + Math.sign(change) * Math.round(Math.abs(change));
  Object.assign(row, { rating, expected: expected / 100 }, coefficient, { change, newRating });
}

/**
 * What the event does to everyone's FIDE rating: a row for each player or team member, in order of pairing number.
 * The rules are those in force on `details.startDate`, else the newest.
 */
export function ratingChanges(tournament: Tournament, options: RatingOptions = {}): RatingChange[] {
  checkChessEvent(tournament);
  asOptions(options, 'ratingChanges', RATING_OPTIONS);
  const { details } = tournament;
  const startDate = optional(options.startDate, (it) => asText(it, 'startDate')) ?? details.startDate;
  const chosenRate = optional(options.rate, (it) => asChoice(it, 'rate', RATES));
  const history = tournament.history({ round: options.round });
  const people = new People(history);
  const games = gamesOf(tournament, people, 1, history.rounds);
  const everyone = people.all;
  const backgrounds = checkBackgrounds(options.players, everyone);
  // A knockout's ladder may say itself which list its first stage belongs to.
  const statedRate = chosenRate ?? RATES.find((it) => it === games[0]?.rate);
  const control = statedRate ? { rate: statedRate } : readTimeControl(details.timeControl);
  const dates = datesOfOneYear(startDate);
  const floor = floorOn(dates);
  const context: RatingContext = {
    rate: control.rate,
    edition: editionOn(startDate, control.rate),
    minutes: control.minutes,
    isOnList: (game) => isOnList(game, control.rate, details.timeControl),
    ratingOf: (person) => fideRating({ rating: backgrounds.get(person)?.rating ?? person.player.rating }, floor),
    inMatches: isPlayedInMatches(history),
    afterDecision: asFlag(options.wholeMatches, 'wholeMatches') ? new Set() : gamesAfterDecision(games, history),
  };

  const rows = new Map(everyone.map((person) => [person, blankRow(person, context)]));
  for (const game of games) enter(game, rows, context);

  // An event without a date is being played now, which matters to a junior's K.
  const year = dates[0]?.year ?? new Date().getFullYear();
  for (const [person, row] of rows) {
    const background = backgrounds.get(person) ?? {};
    const results = row.games.map(({ opponentRating, score }) => ({ rating: opponentRating, score }));
    if (results.length > 0) Object.assign(row, performanceOf(results));
    // 8.2.4
    const rating = context.ratingOf(person) ?? fideRating({ rating: background.laterRating }, floor);
    if (rating === undefined) {
      Object.assign(row, firstRatingOf(results, background.earlierGames ?? [], context.edition));
    } else {
      rate(
        row,
        rating,
        coefficientOf({ player: person.player, rating, background, year }, results.length),
        context.edition,
      );
    }
  }
  return [...rows.values()];
}
