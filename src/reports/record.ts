import { exact, type PlayerHistory } from '../core/index.js';
import { isFinished, otherSide } from './notation.js';
import { countedEntries } from './ranking.js';
import type { DraftColumn } from './table.js';
import type { Row } from './types.js';
import type { View } from './view.js';

const TYPES: Record<string, DraftColumn['type']> = { for: 'points', against: 'points', difference: 'change' };

/** A league table is its record, so a phone keeps the games played and the difference. */
const ESSENTIAL = ['played', 'difference'];

/** The columns of the game's record: played, won, drawn, lost and so on. */
export const recordColumns = ({ words }: View): DraftColumn[] =>
  Object.entries(words.record).map(([key, heading]) => ({
    key,
    heading,
    type: TYPES[key] ?? 'integer',
    ...(!ESSENTIAL.includes(key) && { role: 'detail' }),
  }));

/** The values of `recordColumns`, over the finished matches with forfeits. A bye counts only where it is a win. */
export function recordOf(player: PlayerHistory, { words }: View): Row {
  const matches = countedEntries(player).filter(
    (entry) => isFinished(entry) && (entry.opponent ?? (words.byeIsWin && /^(pairing|full)-bye$/.test(entry.kind))),
  );
  const count = (result: number): number => matches.filter((match) => match.result === result).length;
  const scored = exact(matches.reduce((sum, { gamePoints }) => sum + gamePoints, 0));
  const conceded = exact(matches.reduce((sum, match) => sum + (otherSide(match)?.gamePoints ?? 0), 0));
  const all: Row = {
    ...{ played: matches.length, won: count(1), drawn: count(0.5), lost: count(0) },
    ...{ for: scored, against: conceded, difference: exact(scored - conceded) },
  };
  return Object.fromEntries(Object.keys(words.record).map((key) => [key, all[key]]));
}
