import type { RoundToPair } from '../context.js';
import { colorAllocator, type ColorRule, seat, type Seated } from '../swiss/index.js';
import { downward, type Pair } from './field.js';

/** Article 5, and 7.2 for players without a game. */
export function allocateColors(pairs: readonly Pair[], belowMedian: boolean, input: RoundToPair): Seated[] {
  const rules: ColorRule[] = [
    ['7.2', 'first-games'],
    ['5.2', 'all-preferences'],
    ['5.3', 'stronger-preference'],
    ['5.4', 'latest-difference'],
    ['5.4', belowMedian ? 'lower-preference' : 'higher-preference'],
  ];
  const allocate = colorAllocator(input, rules);
  return pairs.map(([a, b]) => seat(downward(a, b) < 0 ? allocate(a, b) : allocate(b, a)));
}
