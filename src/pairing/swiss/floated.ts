import type { PlayerHistory } from '../../core/index.js';
import { scaled } from './meetings.js';

/** The score by which the round `back` rounds ago was paired, scaled. */
function scoreBefore({ score, entries }: PlayerHistory, back: number): number {
  for (let index = entries.length - back; index < entries.length; index++) score -= entries[index]!.points;
  return scaled(score + entries[entries.length - back]!.virtualPoints);
}

/** How far a player stood above the opponent when the round `back` rounds ago was paired; 0 if no game was played. */
export function leadOverOpponent(player: PlayerHistory, back: number): number {
  const entry = player.entries[player.entries.length - back];
  return entry?.played && entry.opponent ? scoreBefore(player, back) - scoreBefore(entry.opponent, back) : 0;
}

/** Whether the latest round was played against a different score, be it higher or lower. */
export const floatedLastRound = (player: PlayerHistory): boolean => leadOverOpponent(player, 1) !== 0;
