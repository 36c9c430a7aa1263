import { exact, MAX_BOARDS_IN_MATCH } from '../limits.js';
import type {
  Color,
  EntryKind,
  MatchRules,
  MatchScoring,
  PlayerHistory,
  PointTable,
  Result,
  RoundEntry,
  ScoredRules,
  Scoring,
  ScoringRules,
} from '../types/index.js';
import {
  asChoice,
  asFlag,
  asInteger,
  asList,
  asOptions,
  asPoints,
  asRecord,
  compact,
  optional,
  readFields,
  refuse,
} from '../values/index.js';

const UNPLAYED: Partial<Record<EntryKind, keyof PointTable>> = {
  'forfeit-win': 'forfeitWin',
  'forfeit-loss': 'forfeitLoss',
  'pairing-bye': 'pairingBye',
  'full-bye': 'fullBye',
  'half-bye': 'halfBye',
  'zero-bye': 'zeroBye',
  absent: 'absent',
};

function withDefaults(
  given: Partial<PointTable> = {},
  usual = { win: 1, draw: 0.5, loss: 0 },
  byeIsDraw = false,
): PointTable {
  const { win, draw, loss } = { ...usual, ...given };
  return {
    win,
    draw,
    loss,
    blackWin: win,
    blackDraw: draw,
    blackLoss: loss,
    forfeitWin: win,
    forfeitLoss: 0,
    pairingBye: byeIsDraw ? draw : win,
    fullBye: win,
    halfBye: draw,
    zeroBye: 0,
    absent: 0,
    ...given,
  };
}

/** What one game of a match is worth. */
export const gameTable = (match: MatchScoring): PointTable => withDefaults(match.game);

/** The pieces of a match's `white` side, game by game. A board's second game reverses those of its first. */
export const colorsOfGames = ({ colors = 'WB', gamesPerBoard }: MatchScoring): string =>
  gamesPerBoard === 2 ? colors.replace(/./g, (first) => (first === 'W' ? 'WB' : 'BW')) : colors;

/** The board, from 1, at which the game at `index` of a team match is played. */
export const boardOfGame = (index: number, match: Pick<MatchScoring, 'gamesPerBoard'> | undefined): number =>
  Math.floor(index / (match?.gamesPerBoard ?? 1)) + 1;

/** How many members play for a team in a match, if the scoring says. */
export const boardsOfMatch = (match: Pick<MatchScoring, 'games' | 'gamesPerBoard'> | undefined): number | undefined =>
  match?.games && match.games / (match.gamesPerBoard ?? 1);

/** Fills in the defaults. `largestMatch` is called only if the scoring does not say how many games a match has. */
export function resolveScoring(scoring: Scoring, largestMatch: (game: PointTable) => number): ScoringRules {
  const { match, ...given } = compact({ ...scoring, scored: undefined });
  if (!match) return withDefaults(given);
  const { between = 'teams', primary = 'match-points', secondary, gamesPerBoard } = match;
  const game = gameTable(match);
  const games = match.games ?? largestMatch(game);
  const inGames = (count: number): Pick<PointTable, 'win' | 'draw' | 'loss'> => ({
    win: exact(count * game.win),
    draw: exact(count * game.draw),
    loss: exact(count * game.loss),
  });
  const byMatchPoints = primary === 'match-points';
  // Article 1.4: the pairing-allocated bye is a team's drawn match (C.04.6), and a player's win and draw (C.04.5).
  const winAndDraw =
    between === 'players' && match.games === 2 ? { pairingBye: exact(game.win + game.draw) } : undefined;
  const matchPoints = withDefaults(byMatchPoints ? given : secondary, { win: 2, draw: 1, loss: 0 }, !winAndDraw);
  const stated = { ...winAndDraw, ...(byMatchPoints ? secondary : given) };
  const gamePoints = withDefaults(stated, inGames(games), true);
  // Team matches all have the same boards, but matches between players differ in length. Unless the scoring states a
  // length, an unplayed round counts as a single game, so that its value does not depend on the other matches.
  if (between === 'players' && !match.games) {
    const single = withDefaults(stated, inGames(1), true);
    for (const key of Object.values(UNPLAYED)) gamePoints[key] = single[key];
  }
  const rules: MatchRules = compact({
    between,
    games,
    primary,
    game,
    matchPoints,
    gamePoints,
    colors: colorsOfGames(match),
    gamesPerBoard: gamesPerBoard === 2 ? gamesPerBoard : undefined,
  });
  return { ...(byMatchPoints ? matchPoints : gamePoints), match: rules };
}

export function pointsFor(table: PointTable, kind: EntryKind, result: Result, color: Color | undefined): number {
  if (kind !== 'game') {
    const key = UNPLAYED[kind];
    return key ? table[key] : 0;
  }
  const isBlack = color === 'black';
  if (result === 1) return isBlack ? table.blackWin : table.win;
  if (result === 0) return isBlack ? table.blackLoss : table.loss;
  return isBlack ? table.blackDraw : table.draw;
}

const TABLE_KEYS = Object.keys(withDefaults());

function checkTable(value: unknown, what: string): Partial<PointTable> {
  const entries = Object.entries(compact(asOptions(value, what, TABLE_KEYS)));
  return Object.fromEntries(entries.map(([key, points]) => [key, asPoints(points, `${what}.${key}`)]));
}

function checkMatch(value: unknown): MatchScoring {
  const what = 'scoring.match';
  const given = asRecord(value, what);
  const match = {
    between: optional(given.between, (it) => asChoice(it, `${what}.between`, ['teams', 'players'])),
    games: optional(given.games, (it) => asInteger(it, `${what}.games`, 1, MAX_BOARDS_IN_MATCH)),
    gamesPerBoard: optional(given.gamesPerBoard, (it) => asChoice(it, `${what}.gamesPerBoard`, [1, 2] as const)),
    primary: optional(given.primary, (it) => asChoice(it, `${what}.primary`, ['match-points', 'game-points'])),
    game: optional(given.game, (it) => checkTable(it, `${what}.game`)),
    secondary: optional(given.secondary, (it) => checkTable(it, `${what}.secondary`)),
    colors: optional(given.colors, (it) =>
      typeof it === 'string' && /^[WB]+$/.test(it) ? it : refuse(it, `${what}.colors`, 'a row of W and B'),
    ),
  };
  asOptions(given, what, Object.keys(match));
  if (match.gamesPerBoard === 2) {
    if (match.between === 'players')
      refuse(2, `${what}.gamesPerBoard`, '1 between players, whose two games are games: 2');
    if (!match.games || match.games % 2)
      refuse(match.games, `${what}.games`, 'twice the boards, as each has two games');
  }
  return compact(match);
}

function checkScoredRules(value: unknown): ScoredRules {
  const level = (it: unknown, name: string): ScoredRules['level'] => asChoice(it, name, ['draw', 'refused']);
  const count = (it: unknown, name: string): number => asInteger(it, name, 1, MAX_BOARDS_IN_MATCH);
  const gamesTo = (list: unknown, name: string): number[] => asList(list, name).map((it) => count(it, name));
  const readers = { required: asFlag, whole: asFlag, negative: asFlag, level, most: count, gamesTo };
  return readFields<ScoredRules>(readers, asOptions(value, 'scoring.scored', Object.keys(readers)));
}

export function checkScoring(value: unknown = {}): Scoring {
  const { match, scored, ...table } = asOptions(value, 'scoring', [...TABLE_KEYS, 'match', 'scored']);
  return compact({
    ...checkTable(table, 'scoring'),
    match: optional(match, checkMatch),
    scored: optional(scored, checkScoredRules),
  });
}

/** Merges the event's own scoring into its pairing system's defaults. */
export function mergeScoring(defaults: Scoring, own: Scoring): Scoring {
  const match = (defaults.match ?? own.match) && checkMatch({ ...defaults.match, ...own.match });
  const scored = (defaults.scored ?? own.scored) && { ...defaults.scored, ...own.scored };
  return checkScoring({ ...defaults, ...own, match, scored });
}

/**
 * C.04.1 4: a player cannot get the allocated bye after having had it, or after scoring a win's points without playing.
 */
export const barsBye = ({ kind, played, points }: RoundEntry, scoring: ScoringRules): boolean =>
  kind === 'pairing-bye' || (!played && points > 0 && points >= scoring.win);

export const mayHaveBye = ({ entries }: PlayerHistory, scoring: ScoringRules): boolean =>
  !entries.some((entry) => barsBye(entry, scoring));
