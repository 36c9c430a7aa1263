// The one place that decides what a round meant for a player: played or not, of which kind, and for how many points.
import {
  blackResultOf,
  kindFor,
  matchGameEntries,
  pointsFor,
  ralliesFor,
  resolveScoring,
  RESULT_OF_KIND,
} from '../rules/index.js';
import type { Round, State } from '../state/index.js';
import type {
  BoardContent,
  Color,
  EntryKind,
  Game,
  MatchGame,
  MatchRules,
  PlayerHistory,
  PointTable,
  Result,
  RoundEntry,
  ScoringRules,
} from '../types/index.js';
import { compact } from '../values/index.js';

/** The options for deriving one event's entries. */
export interface EntryContext {
  readonly scoring: ScoringRules;
  /** C.04.2 3.1: an adjourned game is a draw for pairing, and only for pairing. */
  readonly forPairing: boolean;
}

/** One player in one round. */
export interface Seat {
  id: string;
  round: number;
  /** The table's number, if the player had one. */
  table: number | undefined;
  opponent: PlayerHistory | undefined;
}

function largestMatch(state: State, { win }: PointTable): number {
  let largest = 0;
  for (const board of state.rounds.flatMap(({ boards }) => boards)) {
    const { scored, boards = board?.unfinished } = board?.game ?? {};
    const total = scored && win > 0 ? Math.ceil((scored.white + scored.black) / win) : 0;
    largest = Math.max(largest, boards?.length ?? total);
  }
  return largest;
}

export const scoringOf = (state: State): ScoringRules =>
  resolveScoring(state.settings.scoring, (game) => largestMatch(state, game));

/**
 * Whether a match was forfeited on every board and the event sets its own game points for that. They replace the sum of
 * the boards.
 */
function hasOwnForfeitPoints(game: Game, { gamePoints }: MatchRules): boolean {
  if (!game.kind?.startsWith('forfeit') || (gamePoints.forfeitWin === gamePoints.win && gamePoints.forfeitLoss === 0))
    return false;
  const followsMatch = (it: MatchGame): boolean => it.result <= game.result && blackResultOf(it) <= blackResultOf(game);
  return game.boards?.every((it) => it.kind && followsMatch(it)) ?? false;
}

type Entry = { -readonly [Key in keyof RoundEntry]: RoundEntry[Key] };

/** The entry of a player who has this board, or who has no board. */
function entryAt(state: State, seat: Seat, board: BoardContent | undefined, reading: EntryContext): Entry {
  const { id, round } = seat;
  const game = board?.game;
  const color: Color | undefined = board && (board.white === id ? 'white' : 'black');

  let kind: EntryKind;
  let result: Result = 0;
  if (!board) {
    kind = (state.rounds[round - 1] as Round).byes.get(id) ?? 'absent';
    if (kind !== 'absent' && kind !== 'rest') result = RESULT_OF_KIND[kind];
  } else if (game) {
    result = color === 'white' ? game.result : blackResultOf(game);
    kind = game.kind ? kindFor(game.kind, result) : 'game';
  } else {
    kind = board.adjourned ? 'adjourned' : 'pending';
  }
  const drawn = kind === 'adjourned' && reading.forPairing;
  if (drawn) result = 0.5;
  const countsAs = drawn ? 'game' : kind;

  const { match } = reading.scoring;
  const matchPoints = pointsFor(match?.matchPoints ?? reading.scoring, countsAs, result, color);
  const awarded = match && kind !== 'game' ? pointsFor(match.gamePoints, countsAs, result, color) : 0;
  const gamePoints =
    game?.scored && color && !(match && hasOwnForfeitPoints(game, match)) ? game.scored[color] : awarded;
  const entry: Entry = {
    round,
    kind,
    played: countsAs === 'game',
    opponent: seat.opponent,
    color,
    board: seat.table,
    result,
    points: match?.primary === 'game-points' ? gamePoints : matchPoints,
    virtualPoints: state.virtualPoints[round - 1]?.get(id) ?? 0,
    matchPoints,
    gamePoints,
    boards: match && color && game?.boards && matchGameEntries(game.boards, color, match),
  };
  if (game?.unrated) entry.unrated = true;
  if (color && game?.scored) entry.scored = game.scored[color];
  if (color && game?.shootout) entry.shootout = game.shootout[color];
  if (game?.scored?.drawn !== undefined) entry.drawn = game.scored.drawn;
  if (color && game?.rallies) entry.rallies = ralliesFor(color, game.rallies);
  if (match && color && board?.unfinished) entry.unfinished = matchGameEntries(board.unfinished, color, match);
  return entry;
}

/** A correction of a match need not repeat who sat at each board, and with which pieces. */
function withSeatsOf(played: Game | undefined, corrected: Game): Game {
  const boards = corrected.boards?.map((game, index) => {
    const { white, black, color } = played?.boards?.[index] ?? {};
    return { white, black, color, ...game };
  });
  return { ...corrected, boards };
}

export function entryOf(state: State, seat: Seat, reading: EntryContext): Entry {
  const board = seat.table === undefined ? undefined : (state.rounds[seat.round - 1] as Round).boards[seat.table - 1];
  const entry = entryAt(state, seat, board, reading);
  if (board?.ratedAs) {
    const rated = entryAt(state, seat, { ...board, game: withSeatsOf(board.game, board.ratedAs) }, reading);
    const { kind, played, result, points, matchPoints, gamePoints, boards, unrated } = rated;
    entry.ratedAs = compact({ kind, played, result, points, matchPoints, gamePoints, boards, unrated });
  }
  return entry;
}
