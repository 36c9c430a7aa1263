// The order in which a round's losers land in the losers' bracket. A good one keeps them from those they have met.
import { TournamentError } from '../../core/index.js';
import type { DoubleEliminationOptions, DropOrder } from './types.js';

export const NAMED_ORDERS = ['straight', 'reverse', 'reverse-halves', 'swap-halves', 'flip-pairs'] as const;

const SEQUENCES: Record<'cycle' | 'alternate', readonly DropOrder[]> = {
  cycle: ['reverse', 'reverse-halves', 'swap-halves', 'straight'],
  alternate: ['reverse', 'straight'],
};

/** Of `count` losers, a power of two above 1, place `i` takes the loser of match `i XOR mask`. */
const maskOf = (order: (typeof NAMED_ORDERS)[number], count: number): number =>
  ({ straight: 0, reverse: count - 1, 'reverse-halves': count / 2 - 1, 'swap-halves': count / 2, 'flip-pairs': 1 })[
    order
  ];

/** The matches of the `wave`-th round that drops losers in, from 0, in the order in which their losers land. */
export function dropOrder<T>(
  matches: readonly T[],
  wave: number,
  dropIn: DoubleEliminationOptions['dropIn'] = 'cycle',
): readonly T[] {
  if (matches.length === 1) return matches;
  const orders = typeof dropIn === 'string' ? SEQUENCES[dropIn] : dropIn;
  const order = orders[wave % orders.length]!;
  if (typeof order === 'string') {
    const mask = maskOf(order, matches.length);
    return matches.map((_, place) => matches[place ^ mask]!);
  }
  if (order.length !== matches.length) {
    throw new TournamentError(
      'invalid-argument',
      `With this field, order ${wave + 1} of dropIn must list ${matches.length} matches, not ${order.length}. A named order fits any field.`,
    );
  }
  return order.map((number) => matches[number - 1]!);
}
