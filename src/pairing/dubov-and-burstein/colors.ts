import type { Color } from '../../core/index.js';
import type { RoundToPair } from '../context.js';
import { alternatingColor, colorByParity, opposite, type Seated } from '../swiss/index.js';
import type { PlayerToPair, Pair } from './unpaired.js';

/** Article 5, which the two systems share but for the order `byRank`, from the higher ranked player down. */
export function allocateColors<T extends PlayerToPair>(
  pairs: readonly Pair<T>[],
  byRank: (a: T, b: T) => number,
  input: RoundToPair,
): Seated[] {
  const byParity = colorByParity(input);
  const colorOfHigher = (higher: T, lower: T): Color => {
    if (higher.games === 0 && lower.games === 0) return byParity(higher.player); // 5.2.1
    if (higher.color !== lower.color) return higher.color ?? opposite(lower.color!); // 5.2.2
    const wanted = higher.color!;
    if (higher.strength !== lower.strength) return higher.strength > lower.strength ? wanted : opposite(wanted); // 5.2.3
    return alternatingColor(higher.player, lower.player) ?? wanted; // 5.2.4, 5.2.5
  };
  return pairs.map(([a, b]) => {
    const [higher, lower] = byRank(a, b) < 0 ? [a, b] : [b, a];
    const [white, black] = colorOfHigher(higher, lower) === 'white' ? [higher, lower] : [lower, higher];
    return { white: white.player, black: black.player };
  });
}
