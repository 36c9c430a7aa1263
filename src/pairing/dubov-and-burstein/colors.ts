import type { RoundToPair } from '../context.js';
import { colorAllocator, type ColorRule, seat, type Seated } from '../swiss/index.js';
import type { PlayerToPair, Pair } from './unpaired.js';

const COLOR_RULES: readonly ColorRule[] = [
  ['5.2.1', 'first-games'],
  ['5.2.2', 'all-preferences'],
  ['5.2.3', 'stronger-preference'],
  ['5.2.4', 'latest-difference'],
  ['5.2.5', 'higher-preference'],
];

/** Article 5, which the two systems share but for the order `byRank`, from the higher ranked player down. */
export function allocateColors<T extends PlayerToPair>(
  pairs: readonly Pair<T>[],
  byRank: (a: T, b: T) => number,
  input: RoundToPair,
): Seated[] {
  const allocate = colorAllocator(input, COLOR_RULES);
  return pairs.map(([a, b]) => seat(byRank(a, b) < 0 ? allocate(a, b) : allocate(b, a)));
}
