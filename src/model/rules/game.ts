// Turns a result as a caller or a snapshot gives it into the result of one board.
import { TournamentError } from '../errors.js';
import type {
  ByeKind,
  Game,
  MatchGame,
  MatchScoring,
  Pairing,
  Player,
  Rallies,
  Scored,
  ScoredRules,
} from '../types/index.js';
import { asChoice, asRecord, frozenJson, same } from '../values/index.js';
import {
  checkLineUp,
  checkMatchGames,
  gameRules,
  mayEnd,
  outcomeOfMatch,
  refuseLength,
  scoredOf,
  turnMatchGame,
} from './match.js';
import { BYES, checkOutcome, invalidResult, KINDS, turnOutcome, type Outcome } from './outcome.js';
import {
  checkRallies,
  checkScore,
  checkScored,
  checkShootout,
  checkShootoutFits,
  checkWinner,
  scoredIn,
  turnRallies,
} from './score.js';
import { gameTable } from './scoring.js';

/** The board that a result is for. */
export interface Fixture {
  readonly round: number;
  readonly white: Player;
  readonly black: Player;
  readonly match: MatchScoring | undefined;
  readonly scored: ScoredRules | undefined;
  readonly needsWinner: boolean;
  /** Whether the event has ties over two legs. */
  readonly mayBeLeg: boolean;
}

interface GameField<T> {
  /** Checks it as it comes from a caller, a snapshot or a patch. */
  read(value: unknown, match: MatchScoring | undefined): T;
  /** Swaps the two sides of the value. Absent if the value belongs to neither side. */
  turn?: (value: T) => T;
}

type GameDetail = Exclude<keyof Game, keyof Pairing | keyof Outcome>;

/**
 * The fields of a game other than its players and its outcome. A new field needs only a line in the type `Game` and a
 * line here, because games are saved, copied and compared as plain data.
 */
const GAME_FIELDS: { [Key in GameDetail]: GameField<Required<Game>[Key]> } = {
  scored: {
    read: checkScored,
    turn: (scored) => ({ ...scored, white: scored.black, black: scored.white }),
  },
  shootout: { read: checkShootout, turn: ({ white, black }) => ({ white: black, black: white }) },
  boards: {
    read: (value, match) => checkMatchGames(value, matchOnly(match)),
    turn: (boards) => boards.map(turnMatchGame),
  },
  rallies: { read: checkRallies, turn: turnRallies },
  data: { read: (value) => frozenJson(value, 'data') },
};

const FIELDS = Object.entries(GAME_FIELDS) as unknown as [GameDetail, GameField<never>][];

const matchOnly = (match: MatchScoring | undefined): MatchScoring =>
  match ?? invalidResult('Only a match has boards.', { advice: 'Give the event scoring.match.' });

function checkMatchTotal({ white, black }: Scored, match: MatchScoring): void {
  const { win, draw, loss } = gameTable(match);
  const most = (match.games ?? Infinity) * Math.max(win + loss, 2 * draw);
  if (white < 0 || black < 0 || white + black > most + 1e-9) {
    invalidResult(`A match cannot end ${white}-${black}.`, { advice: 'Check scored, and scoring.match.games.' });
  }
}

/** The same result with the sides named the other way round. */
export function turnGame(game: Game): Game {
  const turned: Game = { white: game.black, black: game.white, ...turnOutcome(game) };
  for (const [key, { turn }] of FIELDS) {
    if (game[key] !== undefined) turned[key] = (turn ? turn(game[key] as never) : game[key]) as never;
  }
  return turned;
}

function checkLineUps(boards: readonly Partial<MatchGame>[], { white, black, match }: Fixture): void {
  checkLineUp(boards, 'white', white, match);
  checkLineUp(boards, 'black', black, match);
}

/** Derives a match's score from its games, and also its outcome unless that is `stated`. */
function addUp(game: Game, boards: MatchGame[], match: MatchScoring, stated: boolean): Game {
  if (!mayEnd(boards, match)) refuseLength(boards.length, match);
  const { white, black, scored: given, ...rest } = game;
  const scored = { ...given, ...scoredOf(boards, gameRules(match)) };
  if (given && !same(given, scored))
    invalidResult('The score is not the sum of the boards.', { advice: 'Leave scored out.' });
  const outcome = stated ? checkOutcome(rest, KINDS) : outcomeOfMatch(boards, scored);
  checkWinner(outcome, scored);
  const sum: Game = { white, black, ...outcome, scored };
  for (const [key] of FIELDS) if (key !== 'scored' && game[key] !== undefined) sum[key] = game[key] as never;
  return sum;
}

function withScoreOf(rallies: Rallies, { white, black, scored: given, ...rest }: Game): Game {
  const scored = scoredIn(rallies);
  if (given && !same(given, scored))
    invalidResult('The score does not agree with the points of the games.', { advice: 'Leave scored out.' });
  return { white, black, ...checkOutcome(rest, KINDS), scored, ...rest };
}

function resultOf(given: Record<string, unknown>, fixture: Fixture): Game {
  const { white, black, match } = fixture;
  const turned = given.white !== white.id;
  const stated = given.boards === undefined || given.result !== undefined;
  const outcome = stated ? checkOutcome(given, KINDS) : ({ result: 0.5 } as const);
  let game: Game = { white: (turned ? black : white).id, black: (turned ? white : black).id, ...outcome };
  for (const [key, field] of FIELDS) if (given[key] !== undefined) game[key] = field.read(given[key], match);
  if (game.rallies) game = withScoreOf(game.rallies, game);
  if (stated && game.scored) checkWinner(outcome, game.scored);
  if (turned) game = turnGame(game);
  if (!match) return game;

  if (game.boards) {
    checkLineUps(game.boards, fixture);
    return addUp(game, game.boards, match, stated);
  }
  if (game.scored) checkMatchTotal(game.scored, match);
  else if (match.primary === 'game-points' && !game.kind) {
    invalidResult('This event ranks by game points, so a played match needs its total or its games.', {
      advice: 'Give scored or boards.',
    });
  }
  return game;
}

/** Adds the round and the players to a refusal. The message is built only then, since this runs for every game. */
export function withBoardInError<T>(round: number, players: string[], check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof TournamentError)) throw error;
    throw error.within((name) => `Round ${round}, ${players.map(name).join(' - ')}: `, 'invalid-result', {
      round,
      players,
    });
  }
}

/** The result in the board's own colours, whichever way round it was given. */
export const checkGame = (given: object, fixture: Fixture): Game =>
  withBoardInError(fixture.round, [fixture.white.id, fixture.black.id], () => {
    const game = resultOf(given as Record<string, unknown>, fixture);
    if (game.shootout) checkShootoutFits(game, game.shootout, fixture.mayBeLeg);
    if (fixture.scored) checkScore(game, fixture.scored, fixture.needsWinner);
    return game;
  });

/**
 * Reads a reported result from saved data, checking only its form. The event's rules may change while the report waits,
 * so it is checked against them when it is confirmed.
 */
export function readClaim(value: unknown, { white, black }: Pairing): Game {
  const given = asRecord(value, 'A reported result');
  const first = asChoice(given.white, 'white', [white, black]);
  const game: Game = { white: first, black: first === white ? black : white, ...checkOutcome(given, KINDS) };
  for (const [key, field] of FIELDS) if (given[key] !== undefined) game[key] = field.read(given[key], {});
  return game;
}

/** The line-ups and the finished games of a match that has no result yet. */
export const checkUnfinished = (value: unknown, fixture: Fixture): Partial<MatchGame>[] =>
  withBoardInError(fixture.round, [fixture.white.id, fixture.black.id], () => {
    const boards = checkMatchGames(value, matchOnly(fixture.match), true);
    checkLineUps(boards, fixture);
    return boards;
  });

export function checkBye(given: object, id: string, round: number): ByeKind {
  return withBoardInError(round, [id], () => {
    const { kind } = checkOutcome(given as Record<string, unknown>, BYES);
    return (kind as ByeKind | undefined) ?? invalidResult(`A bye needs a kind: ${BYES.join(', ')}.`);
  });
}
