// How the reports write a round: its result, its colour, or why it had no game.
import {
  colorInGame,
  exact,
  type Color,
  type MatchGameEntry,
  type Result,
  type RoundEntry,
  type Scored,
  type UnfinishedGameEntry,
} from '../core/index.js';
import { halves, resultText, sideText } from '../text/results.js';
import { isFinished, type View } from './view.js';
import { sideHeadings, type Words } from './words.js';

/** One side of a game. */
interface Side {
  played: boolean;
  result: Result;
  shootout?: number;
}

/**
 * Writes a game's result with `own` first. Only chess writes it as `1-0`, which in other games would look like a score.
 */
function resultOf(own: Side, other: Side, { chess }: Words, scored?: Scored): string {
  const kind = own.played ? undefined : own.result === 1 ? 'forfeit-win' : 'forfeit-loss';
  const shootout = own.shootout === undefined ? undefined : { white: own.shootout, black: other.shootout ?? 0 };
  return resultText({ result: own.result, blackResult: other.result, kind, scored, shootout }, !chess);
}

/** The opponent's entry for the same round. */
export const otherSide = (entry: RoundEntry): RoundEntry | undefined => entry.opponent?.entries[entry.round - 1];

/** One game of a match, from one side and from the other. */
export interface GameOfMatch {
  own: UnfinishedGameEntry;
  other: UnfinishedGameEntry;
  /** With this side first. Absent while only the names and the colours are known. */
  result: string | undefined;
}

/** Whether a game of a match has its result. */
export const isOver = (game: UnfinishedGameEntry): game is MatchGameEntry => game.result !== undefined;

/** The games of a match, even if it has only its line-ups or some of its results. */
export function matchGames(entry: RoundEntry, { words }: View): GameOfMatch[] {
  const gamesOf = (side?: RoundEntry): readonly UnfinishedGameEntry[] => side?.boards ?? side?.unfinished ?? [];
  const others = gamesOf(otherSide(entry));
  return gamesOf(entry).flatMap((own, index) => {
    const other = others[index];
    return other ? { own, other, result: isOver(own) && isOver(other) ? resultOf(own, other, words) : undefined } : [];
  });
}

/** `1-0, ½-½`: the games of a match between two players, if any is over. */
export const gamesInBrief = (entry: RoundEntry, view: View): string | undefined =>
  matchGames(entry, view)
    .flatMap(({ result }) => result ?? [])
    .join(', ') || undefined;

/** The goals, games or points of a played round, with this side first, if it has such a score. */
function scoredIn(own: RoundEntry, other: RoundEntry, view: View): Scored | undefined {
  const hasScore = own.gamePoints !== 0 || other.gamePoints !== 0 || view.boardOf(own)?.game?.scored;
  return own.played && hasScore ? { white: own.gamePoints, black: other.gamePoints, drawn: own.drawn } : undefined;
}

/** `1½-½ so far`, once a game of the match is over. */
function runningScore(entry: RoundEntry, view: View): string | undefined {
  const over = matchGames(entry, view).filter(({ result }) => result);
  const sum = (side: 'own' | 'other'): string =>
    halves(exact(over.reduce((all, game) => all + (game[side].points ?? 0), 0)));
  return over.length > 0 ? `${sum('own')}-${sum('other')} so far` : undefined;
}

/** A board's result with this side first. It is `undefined` until there is a result, or if there is no opponent. */
export function boardResult(entry: RoundEntry, view: View): string | undefined {
  const other = otherSide(entry);
  if (!other) return undefined;
  if (entry.kind === 'pending') return runningScore(entry, view);
  if (entry.kind === 'adjourned') return 'adj.';
  return resultOf(entry, other, view.words, scoredIn(entry, other, view));
}

/** This side's half of `boardResult`, as a crosstable shows it; the whole score for a match. */
export function ownResult(entry: RoundEntry, view: View): string | undefined {
  const other = otherSide(entry);
  if (!other || !isFinished(entry)) return undefined;
  const scored = scoredIn(entry, other, view);
  return scored ? resultOf(entry, other, view.words, scored) : sideText(entry.result, entry.played, !view.words.chess);
}

/**
 * Whether the participants have sides such as White and Black, which fix the order of a result. Teams play both
 * colours.
 */
const hasSides = ({ words, history }: View): boolean => sideHeadings(words, history) === words.sides;

/**
 * The side whose result comes first on a player's sheet or card: White if there are sides, and otherwise the player.
 */
export const leadingSide = (entry: RoundEntry, view: View): RoundEntry =>
  (hasSides(view) && entry.color === 'black' ? otherSide(entry) : undefined) ?? entry;

/** The key that explains the results. `first` says whose score comes first if there are no sides. */
export function resultKey(view: View, first: string): string {
  const { white, black } = sideHeadings(view.words, view.history);
  const isMatch = view.history.scoring.match !== undefined;
  if (view.words.chess && hasSides(view) && !isMatch) {
    return `1-0: ${white} won. 0-1: ${black} won. ½-½: a draw. +/- and -/+: won by forfeit.`;
  }
  const leader = hasSides(view) ? 'the first-named player of the pairing sheet' : first;
  const order = hasSides(view) && !(view.words.chess && isMatch) ? `read ${white}-${black}` : `give ${leader} first`;
  return `Results ${order}. + and - are forfeits.`;
}

const WITHOUT_OPPONENT: Partial<Record<RoundEntry['kind'], string>> = {
  'pairing-bye': 'bye',
  'full-bye': 'full-point bye',
  'half-bye': 'half-point bye',
  'zero-bye': 'zero-point bye',
  'forfeit-win': 'forfeit win',
  'forfeit-loss': 'forfeit loss',
  rest: 'rest',
};

/** The names of byes that stand for absences, as under Keizer, where they are not worth a point or half a point. */
const ABSENCES: typeof WITHOUT_OPPONENT = {
  'full-bye': 'club duty',
  'half-bye': 'excused',
  'zero-bye': 'absent',
};

/** Whether the score is the sum of the rounds' points. Under Keizer it is not, so those points would mislead. */
export const showsPoints = ({ tournament }: View): boolean => !tournament.system.traits?.ownScore;

/** The text shown in place of the opponent in a round that had none. */
export const withoutOpponent = ({ kind }: Pick<RoundEntry, 'kind'>, view: View): string =>
  (view.tournament.system.traits?.byesAreAbsences ? ABSENCES[kind] : undefined) ??
  WITHOUT_OPPONENT[kind] ??
  'not paired';

/**
 * The name of the side played, or of the colour in a match's first game. It is `undefined` if there was no board or the
 * game has no sides.
 */
export function sideName({ color, boards }: RoundEntry, { words, history }: View): string | undefined {
  if (!color) return undefined;
  const firstNamed = colorInGame(0, undefined, history.scoring.match?.colors ?? 'W');
  const scheduled: Color = color === firstNamed ? 'white' : 'black';
  return words.sides?.[boards?.[0]?.color ?? scheduled];
}
