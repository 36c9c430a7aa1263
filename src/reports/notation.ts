import type { Color, History, MatchGameEntry, Result, RoundEntry } from '../core/index.js';

/** Whether `½` can write the value. */
export const isInHalves = (value: number): boolean => Number.isInteger(value * 2);

/** `0`, `½`, `4½`; decimals where halves will not do. */
export function halves(value: number): string {
  if (Number.isInteger(value) || !isInHalves(value)) return String(value);
  return `${value < 0 ? '-' : ''}${Math.trunc(Math.abs(value)) || ''}½`;
}

/** One side of a game. */
interface Side {
  played: boolean;
  result: Result;
}

/** `1`, `½` or `0` for a game that was played; `+` or `-` for one that was not. */
function symbol({ played, result }: Side): string {
  return played || result === 0.5 ? halves(result) : result === 1 ? '+' : '-';
}

/** `1-0`, `½-½`, `+/-`, `-/-`. */
export function gameResult(own: Side, other: Side): string {
  return `${symbol(own)}${own.played ? '-' : '/'}${symbol(other)}`;
}

/** Whether the round's outcome is known. */
export const isFinished = ({ kind }: RoundEntry): boolean => kind !== 'pending' && kind !== 'adjourned';

/** The same round as the opponent had it. */
export const otherSide = (entry: RoundEntry): RoundEntry | undefined => entry.opponent?.entries[entry.round - 1];

/** The games of a match, each from this side and from the other. */
export function matchGames(entry: RoundEntry): [own: MatchGameEntry, other: MatchGameEntry][] {
  const others = otherSide(entry)?.boards ?? [];
  return (entry.boards ?? []).flatMap((own, index) => (others[index] ? [[own, others[index]]] : []));
}

/** `1-0, ½-½`: the games of a match between two players. */
export const gamesInBrief = (entry: RoundEntry): string =>
  matchGames(entry)
    .map(([own, other]) => gameResult(own, other))
    .join(', ');

/** What a played match `scored`, such as `2½-1½` or `11-7`, with the winner of a level one: `2-2 (1-0)`. */
function matchScore(own: RoundEntry, other: RoundEntry): string | undefined {
  if (!own.played || (own.gamePoints === 0 && other.gamePoints === 0)) return undefined;
  const score = `${halves(own.gamePoints)}-${halves(other.gamePoints)}`;
  const decidedOtherwise = own.gamePoints === other.gamePoints && own.result !== other.result;
  return decidedOtherwise ? `${score} (${gameResult(own, other)})` : score;
}

/** A board's result with this side first; nothing while it is awaited, or where there is no opponent. */
export function boardResult(entry: RoundEntry): string | undefined {
  const other = otherSide(entry);
  if (!other || entry.kind === 'pending') return undefined;
  if (entry.kind === 'adjourned') return 'adj.';
  return matchScore(entry, other) ?? gameResult(entry, other);
}

/** This side's half of `boardResult`, as a crosstable shows it; the whole score for a match. */
export function ownResult(entry: RoundEntry): string | undefined {
  const other = otherSide(entry);
  if (!other || !isFinished(entry)) return undefined;
  return matchScore(entry, other) ?? symbol(entry);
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

/** What stands in the opponent's place in a round that had none. */
export const withoutOpponent = ({ kind }: Pick<RoundEntry, 'kind'>): string => WITHOUT_OPPONENT[kind] ?? 'not paired';

/** The colours as a sheet prints them. */
export const COLOR_NAMES = { white: 'White', black: 'Black' } as const;

/** The pieces of a game, or of a match's first game, where the event may give White to the side named second. */
export function firstColor({ color, boards }: RoundEntry, history: History): Color {
  const reversed = history.scoring.match?.colors.startsWith('B') ?? false;
  return boards?.[0]?.color ?? ((color === 'white') === reversed ? 'black' : 'white');
}

/** `firstColor` as a sheet prints it; nothing for a round without a board. */
export const colorName = (entry: RoundEntry, history: History): string | undefined =>
  entry.color && COLOR_NAMES[firstColor(entry, history)];
