import { exact, type PlayerHistory } from '../../core/index.js';

/** The score by which the latest round was paired. */
function previousScore({ score, entries }: PlayerHistory): number {
  const { points, virtualPoints } = entries.at(-1)!;
  return exact(score - points + virtualPoints);
}

/** Whether the latest round was played against a different score, be it higher or lower. */
export function floatedLastRound(player: PlayerHistory): boolean {
  const entry = player.entries.at(-1);
  return !!entry?.played && !!entry.opponent && previousScore(player) !== previousScore(entry.opponent);
}
