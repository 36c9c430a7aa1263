// B.01 1.4.2: which of a player's games count towards a norm.
import {
  formatRules,
  opposite,
  type Color,
  type History,
  type RequestedBye,
  type RoundEntry,
  type Tournament,
} from '../../core/index.js';
import { titlesOf } from '../../text/people.js';
import type { GamePlace } from '../changes/types.js';
import { hasResult, isOnList, type ChessGame } from '../games.js';
import type { Person } from '../people.js';
import type { NormGame, Opponent } from './conditions.js';

/** 1.4.6: the rating that an unrated opponent counts as. */
export const UNRATED = 1400;

/** What decides who counts as an opponent, and with which rating. */
export interface Field {
  /** Everyone who plays. */
  readonly people: readonly Person[];
  readonly ratingOf: (person: Person) => number | undefined;
  /** The codes of the federations whose players do not count. */
  readonly outsideFide: readonly (string | undefined)[];
}

/** A game against a known opponent that has no result yet. */
export type PendingGame = Omit<NormGame, 'score'>;

/** One person's event, as a norm sees it. */
export interface Candidate {
  readonly federation: string | undefined;
  /** The games that count, in the order of play. */
  readonly games: readonly NormGame[];
  readonly pending: readonly PendingGame[];
  /** How many games to come have no opponent yet. */
  readonly unpaired: number;
  /** The games that the opponent forfeited, each recorded as a loss in case it has to be counted as one. */
  readonly forfeitWins: readonly NormGame[];
  /** Whether the player had the allocated bye, or a forfeit win against anybody. */
  readonly hadFreePoint: boolean;
  /** Every scheduled opponent, with a placeholder result. It is filled in only for round robins. */
  readonly field: readonly NormGame[];
}

interface Draft extends Candidate {
  games: NormGame[];
  pending: PendingGame[];
  unpaired: number;
  forfeitWins: NormGame[];
  hadFreePoint: boolean;
  field: NormGame[];
}

export function federationCode(text = ''): string | undefined {
  const code = text.trim().toUpperCase();
  return code === '' ? undefined : code;
}

/** 1.4.2 b: the unrated players who have finished a round robin without scoring against a rated player. */
function scorelessUnrated({ people, ratingOf }: Field, games: readonly ChessGame[], history: History): Set<Person> {
  const hasFinished = (person: Person): boolean =>
    hasLeft(person, history) || (history.rounds === history.totalRounds && person.seat.entries.every(hasResult));
  const scoreless = new Set(people.filter((it) => !it.team && ratingOf(it) === undefined && hasFinished(it)));
  for (const game of games) {
    for (const color of ['white', 'black'] as const) {
      const person = game[color];
      const opponent = game[opposite(color)];
      const scored = game.outcome && !game.outcome.forfeit && game.outcome[color] > 0;
      if (scored && person && opponent && ratingOf(opponent) !== undefined) scoreless.delete(person);
    }
  }
  return scoreless;
}

function enter(draft: Draft, game: ChessGame, color: Color, opponent: Opponent): void {
  const { board, number, outcome } = game;
  const place: GamePlace = number === undefined ? { round: board.round } : { round: board.round, game: number };
  if (!outcome) draft.pending.push({ place, opponent });
  else if (outcome.forfeit && outcome[color] === 1) draft.forfeitWins.push({ place, opponent, score: 0 });
  else if (!outcome.forfeit && !outcome.unrated) draft.games.push({ place, opponent, score: outcome[color] });
}

const hasLeft = ({ seat, replaced }: Person, { rounds }: History): boolean =>
  replaced || (seat.status.withdrawnAfter ?? Infinity) <= rounds;

/**
 * How many more rounds a player will be paired in. An event of open length is assumed to last long enough for a norm.
 */
function roundsAhead(history: History, { seat }: Person, games: number, byes: readonly RequestedBye[]): number {
  if (history.totalRounds === Infinity)
    return Math.max(0, 9 - games) || Number(seat.entries.at(-1)?.kind !== 'pending');
  return history.totalRounds - history.rounds - byes.filter(({ player }) => player === seat.id).length;
}

/** How often each pair meets in a round robin of individuals. It is a fraction if the last cycle is cut short. */
export function cyclesOf(history: History): number | undefined {
  const { players, totalRounds, scoring } = history;
  if (!formatRules(history.format).tableIsFixed || scoring.match?.between === 'teams') return undefined;
  return totalRounds / formatRules(history.format).length(players.length);
}

export const gamesPerRound = ({ scoring: { match } }: History): number =>
  match?.between === 'players' ? match.games : (match?.gamesPerBoard ?? 1);

/** Adds a player's remaining games in a round robin of whole cycles. Their order does not matter to a norm. */
function addRemainingGames(
  draft: Draft,
  person: Person,
  opponents: ReadonlyMap<Person | undefined, Opponent>,
  history: History,
): void {
  for (const [other, opponent] of opponents) {
    if (!other || other.replaced || other === person) continue;
    const met = person.seat.entries.filter((entry) => entry.opponent === other.seat).length;
    for (let owed = ((cyclesOf(history) ?? 0) - met) * gamesPerRound(history); owed > 0; owed--) {
      const game = { place: { round: history.rounds + 1 }, opponent, score: 0 } as const;
      draft.field.push(game);
      if (hasLeft(other, history)) draft.hadFreePoint = true;
      else draft.pending.push(game);
    }
  }
}

/** The matches of a member's team that are paired without a line-up, and in which any member may yet be asked to play. */
function matchesWithoutLineUp({ team, seat }: Person): number {
  const lacksLineUp = (entry: RoundEntry): boolean =>
    !hasResult(entry) && !entry.unfinished?.some(({ player }) => player);
  return team ? seat.entries.filter(lacksLineUp).length : 0;
}

/** Everyone's games. `games` are those of the rounds that `history` covers. */
export function candidatesOf(
  tournament: Tournament,
  history: History,
  field: Field,
  games: readonly ChessGame[],
): Map<Person, Candidate> {
  const { people, ratingOf, outsideFide } = field;
  const { tableIsFixed: roundRobin, hasBracket } = formatRules(history.format);
  const { timeControl } = tournament.details;
  const scoreless = roundRobin ? scorelessUnrated(field, games, history) : new Set<Person>();
  const opponents = new Map<Person | undefined, Opponent>();
  const drafts = new Map<Person, Draft>();
  for (const person of people) {
    const { player, seat, team, replaced } = person;
    const federation = federationCode(player.federation);
    if (!scoreless.has(person) && !outsideFide.includes(federation)) {
      opponents.set(person, { rating: ratingOf(person) ?? UNRATED, titles: titlesOf(player), federation });
    }
    const hadFreePoint = !team && !replaced && seat.entries.some(({ kind }) => kind === 'pairing-bye');
    drafts.set(person, { federation, games: [], pending: [], unpaired: 0, forfeitWins: [], hadFreePoint, field: [] });
  }

  for (const game of games) {
    if (game.isTotal || game.isNext || !isOnList(game, 'standard', timeControl)) continue;
    for (const color of ['white', 'black'] as const) {
      const person = game[color];
      const draft = person && drafts.get(person);
      const opponent = opponents.get(game[opposite(color)]);
      if (draft && game.outcome?.forfeit && game.outcome[color] === 1) draft.hadFreePoint = true;
      if (!draft || !opponent) continue;
      enter(draft, game, color, opponent);
      if (roundRobin) draft.field.push({ place: { round: game.board.round }, opponent, score: 0 });
    }
  }

  // Nobody knows how long a player stays in a knockout.
  if (hasBracket) return drafts;
  const byes = tournament.requestedByes.filter(({ round }) => round > history.rounds);
  for (const [person, draft] of drafts) {
    if (hasLeft(person, history)) continue;
    if (Number.isInteger(cyclesOf(history))) addRemainingGames(draft, person, opponents, history);
    else
      draft.unpaired =
        gamesPerRound(history) * roundsAhead(history, person, draft.games.length + draft.pending.length, byes) +
        matchesWithoutLineUp(person);
  }
  return drafts;
}
