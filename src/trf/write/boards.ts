// What the records can say of a board, and the notes for the rest.
import {
  blackResultOf,
  compact,
  outcomeOfMatch,
  scoredOf,
  type ByeKind,
  type EntryKind,
  type Game,
  type MatchGame,
  type MatchRules,
  type Outcome,
} from '../../core/index.js';
import { isInUsualOrder, usualBoardKeys } from '../board-order.js';
import { note } from './compose.js';
import type { ShownBoard, Source } from './source.js';

/**
 * The kind of bye that a round is written as, if any. A board whose result is a kind of bye is a bye for both players.
 */
export function byeShown(kind: EntryKind): ByeKind | undefined {
  if (kind === 'game') return undefined;
  if (kind === 'absent' || kind === 'rest') return 'zero-bye';
  return kind.endsWith('-bye') ? (kind as ByeKind) : undefined;
}

/** Like `byeShown`, for a participant's own record, in which a rest may be written as the allocated bye. */
export const byeWritten = ({ restsAreByes }: Source, kind: EntryKind): ByeKind | undefined =>
  kind === 'rest' && restsAreByes ? 'pairing-bye' : byeShown(kind);

export const isForfeit = ({ kind }: Outcome): boolean => kind === 'forfeit-win' || kind === 'forfeit-loss';

export const isBye = (game: Outcome): boolean => game.kind !== undefined && !isForfeit(game);

/** A game's outcome without its players. */
export const outcomeOnly = ({ result, kind, blackResult, unrated }: Outcome): MatchGame =>
  compact({ result, kind, blackResult, unrated }) as MatchGame;

/** Whether a match has the outcome that these games give it. */
export function followsFrom(game: Game, games: readonly MatchGame[], rules: MatchRules): boolean {
  const derived = outcomeOfMatch(games, scoredOf(games, rules));
  const sameResult = derived.result === game.result && blackResultOf(derived) === blackResultOf(game);
  return sameResult && derived.kind === game.kind && !game.unrated;
}

/** The fields of a game, or of a game of a match, for which the records have a place. */
const RECORDED = new Set(['white', 'black', 'result', 'kind', 'blackResult', 'unrated', 'color', 'scored', 'boards']);

function hasUnrecordedField(game: object): boolean {
  for (const field in game) if (!RECORDED.has(field)) return true;
  return false;
}

/** Whether the board holds something that no record has a place for, whatever its result. */
export function needsNote({ game, actual, unfinished }: ShownBoard): boolean {
  if (actual || unfinished || game?.scored?.drawn !== undefined) return true;
  return game !== undefined && (hasUnrecordedField(game) || game.boards?.some(hasUnrecordedField) === true);
}

/** A note with everything that the event has on a board. `renamed` replaces team members' ids with their numbers. */
export function boardNote(
  { numberOf }: Source,
  shown: ShownBoard,
  renamed = (games: Partial<MatchGame>[]) => games,
): string {
  const { round, white, black, game, ratedAs, unfinished, adjourned } = shown.actual ?? shown;
  const sides = { white: String(numberOf(white)), black: String(numberOf(black)) };
  const inFile = (it: Game): object => ({ ...it, ...sides, boards: it.boards && renamed(it.boards) });
  return note('board', {
    round,
    ...(game ? inFile(game) : sides),
    ratedAs: ratedAs && inFile(ratedAs),
    ...(unfinished && { unfinished: renamed(unfinished), adjourned }),
  });
}

/** Notes for the rounds whose boards are not numbered as the rules would, and for a last round that has none. */
export function orderNotes({ history, boards, numberOf }: Source): string[] {
  const notes = usualBoardKeys(history).flatMap((keyOf, index) => {
    const round = boards[index] ?? [];
    const hasGaps = (round.at(-1)?.board ?? 0) > round.length;
    if (!hasGaps && isInUsualOrder(round, keyOf)) return [];
    const tables = hasGaps ? round.map(({ board }) => board) : undefined;
    return note('order', { round: index + 1, white: round.map(({ white }) => String(numberOf(white))), tables });
  });
  return boards.at(-1)?.length === 0 ? [...notes, note('paired', { round: history.rounds })] : notes;
}
