// The games of a match, and what is derived from them.
import { exact, MAX_BOARDS_IN_MATCH } from '../limits.js';
import type {
  Color,
  MatchGame,
  MatchGameEntry,
  MatchRules,
  MatchScoring,
  Player,
  Scored,
  UnfinishedGameEntry,
} from '../types/index.js';
import { asChoice, asList, asRecord, asText, compact, readFields, type Readers } from '../values/index.js';
import { blackResultOf, checkOutcome, FORFEITS, invalidResult, kindFor, turnOutcome, type Outcome } from './outcome.js';
import { checkRallies, checkWinner, ralliesFor, scoredIn, turnRallies } from './score.js';
import { boardOfGame, colorsOfGames, gameTable, pointsFor } from './scoring.js';

export const COLORS = ['white', 'black'] as const;

export const opposite = (color: Color): Color => (color === 'white' ? 'black' : 'white');

/** What a game of a match has besides its outcome. */
const MATCH_GAME_FIELDS: Readers<Omit<MatchGame, keyof Outcome>> = {
  white: (it) => asText(it, "A board's white"),
  black: (it) => asText(it, "A board's black"),
  color: (it) => asChoice(it, "A board's color", COLORS),
  rallies: checkRallies,
};

export const isFinished = (game: Partial<MatchGame> | undefined): game is MatchGame => game?.result !== undefined;

/** The games of a match. Those of an `unfinished` one may lack their results. */
export function checkMatchGames(value: unknown, match: MatchScoring, unfinished = false): MatchGame[] {
  const { games } = match;
  const list = asList(value, 'boards', 'invalid-result');
  if (list.length < 1 || list.length > (games ?? MAX_BOARDS_IN_MATCH)) refuseLength(list.length, match);
  return list.map((item) => {
    const given = asRecord(item, 'Each of boards', 'invalid-result');
    const { white, black, ...rest } = readFields(MATCH_GAME_FIELDS, given);
    const outcome = unfinished && given.result === undefined ? undefined : checkOutcome(given, FORFEITS);
    if (outcome && rest.rallies) checkWinner(outcome, scoredIn(rest.rallies));
    return compact({ white, black, ...outcome, ...rest } as MatchGame);
  });
}

export function refuseLength(length: number, { games, gamesPerBoard }: MatchScoring): never {
  if (games && gamesPerBoard === 2) invalidResult(`A match has ${games} games, two at each board, not ${length}.`);
  const wanted = games ?? `1 to ${MAX_BOARDS_IN_MATCH}`;
  invalidResult(`A match has ${wanted} boards, not ${length}. Enter an empty board as a forfeit.`);
}

/**
 * Whether a match may end after these games. It may once all are played or, between two players, as soon as the winner
 * is certain.
 */
export function mayEnd(boards: readonly MatchGame[], match: MatchScoring): boolean {
  const left = (match.games ?? 0) - boards.length;
  if (left <= 0 || match.between !== 'players') return left <= 0;
  const { white, black } = scoredOf(boards, gameRules(match));
  const { win, loss } = gameTable(match);
  return exact(Math.abs(white - black)) > exact(left * (win - loss));
}

export const gameRules = (match: MatchScoring): Pick<MatchRules, 'game' | 'colors'> => ({
  game: gameTable(match),
  colors: colorsOfGames(match),
});

export function checkLineUp(
  boards: readonly Partial<MatchGame>[],
  side: Color,
  team: Player,
  match: MatchScoring | undefined,
): void {
  const roster = team.roster && new Set(team.roster.map(({ id }) => id));
  const seated = new Map<string, number>();
  for (const [index, { [side]: member }] of boards.entries()) {
    const board = boardOfGame(index, match);
    if (member === undefined) continue;
    if (roster?.has(member) === false)
      invalidResult(
        (name) =>
          `${name(member)} is not on the roster of ${name(team.id)}, which must list all who play or played for it.`,
      );
    if (roster && (seated.get(member) ?? board) !== board)
      invalidResult((name) => `${name(member)} sits at two boards for ${name(team.id)}.`);
    seated.set(member, board);
  }
}

export function turnMatchGame<T extends Partial<MatchGame>>(game: T): T {
  const color = game.color && opposite(game.color);
  const rallies = game.rallies && turnRallies(game.rallies);
  const outcome = isFinished(game) ? turnOutcome(game) : undefined;
  return compact({ white: game.black, black: game.white, ...outcome, color, rallies } as T);
}

/** The pieces that the match's `white` side has in the game at `index`: as stated, or else by the pattern `colors`. */
export const colorInGame = (index: number, game: Pick<MatchGame, 'color'> | undefined, colors = 'WB'): Color =>
  game?.color ?? (colors[index % colors.length] === 'W' ? 'white' : 'black');

/** The games from one side's point of view. An unfinished game has only its players and its colour. */
export function matchGameEntries<G extends Partial<MatchGame>>(
  boards: readonly G[],
  side: Color,
  { game: table, colors }: Pick<MatchRules, 'game' | 'colors'>,
): (G extends MatchGame ? MatchGameEntry : UnfinishedGameEntry)[] {
  return boards.map((game, index): UnfinishedGameEntry => {
    const whiteSideHad = colorInGame(index, game, colors);
    const color = side === 'white' ? whiteSideHad : opposite(whiteSideHad);
    const player = game[side];
    const opponent = game[opposite(side)];
    if (!isFinished(game)) return { player, opponent, color };
    const result = side === 'white' ? game.result : blackResultOf(game);
    const points = pointsFor(table, game.kind ? kindFor(game.kind, result) : 'game', result, color);
    const extras = compact({
      unrated: game.unrated || undefined,
      rallies: game.rallies && ralliesFor(side, game.rallies),
    });
    return { player, opponent, color, played: !game.kind, result, points, ...extras };
  }) as never;
}

export function scoredOf(boards: readonly MatchGame[], rules: Pick<MatchRules, 'game' | 'colors'>): Scored {
  const total = (side: Color): number =>
    exact(matchGameEntries(boards, side, rules).reduce((sum, { points }) => sum + points, 0));
  return { white: total('white'), black: total('black') };
}

/**
 * A match is forfeited only by a side that forfeits every game, as C.04.5 defines it: one that wins a board, even by
 * forfeit, has come to play. A match in which nobody scores is lost by both.
 */
export function outcomeOfMatch(boards: readonly MatchGame[], { white, black }: Scored): Outcome {
  const unplayed = boards.every(({ kind }) => kind);
  if (boards.every((game) => game.result === 0 && blackResultOf(game) === 0) && white === black) {
    return unplayed ? { result: 0, kind: 'forfeit-loss', blackResult: 0 } : { result: 0, blackResult: 0 };
  }
  if (white === black) return { result: 0.5 };
  const result = white > black ? 1 : 0;
  const loserStayedAway = unplayed && boards.every((game) => (result === 1 ? blackResultOf(game) : game.result) === 0);
  return loserStayedAway ? { result, kind: kindFor('forfeit-win', result) } : { result };
}
