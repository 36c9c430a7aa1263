import type { Color, PlayerHistory } from '../../core/index.js';
import { alternatingColor, opposite, type Seated } from '../swiss/index.js';
import { colorsFit, downward, type LimPlayer, type Pair } from './field.js';

/** The higher-ranked player's colour; `undefined` if neither player has played. */
function colorByHistory(higher: LimPlayer, lower: LimPlayer, belowMedian: boolean): Color | undefined {
  if (!higher.due) return lower.due && opposite(lower.due);
  if (colorsFit(higher, lower)) return higher.due;
  if (higher.mustHave !== lower.mustHave) return higher.mustHave ?? opposite(higher.due); // 5.3
  return alternatingColor(higher.history, lower.history) ?? (belowMedian ? opposite(higher.due) : higher.due); // 5.4
}

/** Article 5, and 7.2 for players without a game. */
export function allocateColors(pair: Pair, belowMedian: boolean, byParity: (player: PlayerHistory) => Color): Seated {
  const [higher, lower] = downward(...pair) < 0 ? pair : [pair[1], pair[0]];
  const color = colorByHistory(higher, lower, belowMedian) ?? byParity(higher.history);
  const [white, black] = color === 'white' ? [higher, lower] : [lower, higher];
  return { white: white.history, black: black.history };
}
