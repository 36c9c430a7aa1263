// Who stands in which slot: the seeds in the first round, and a round's losers in the losers' bracket.
import { TournamentError } from '../../core/index.js';
import type { DoubleEliminationOptions, DropOrder } from './types.js';

/** The least power of two that is at least `count`. */
export function powerOfTwo(count: number): number {
  let size = 1;
  while (size < count) size *= 2;
  return size;
}

/**
 * The seeds of a full bracket from the top, such as 1 8 4 5 2 7 3 6. Neighbours meet, and top seeds meet as late as
 * possible.
 */
export function standardSlots(size: number): number[] {
  let slots = [1];
  while (slots.length < size) {
    const sum = 2 * slots.length + 1;
    const doubled: number[] = [];
    for (const seed of slots) doubled.push(seed, sum - seed);
    slots = doubled;
  }
  return slots;
}

/** The slots that `count` seeds need. One who skips `n` rounds takes up a whole branch of 2ⁿ. */
export const slotsNeeded = (count: number, byes: readonly number[] = []): number =>
  byes.slice(0, count).reduce((sum, rounds) => sum + 2 ** rounds - 1, count);

/** Seeds 1 to `count` in `size` slots, with 0 for an empty one. Each takes the best slot that is still free. */
export function fillSlots(count: number, size: number, byes: readonly number[] = []): number[] {
  const bestFirst = new Array<number>(size);
  standardSlots(size).forEach((seed, slot) => (bestFirst[seed - 1] = slot));
  const slots = new Array<number>(size).fill(0);
  const taken = new Uint8Array(size);
  let seed = 1;
  for (const slot of bestFirst) {
    if (seed > count) break;
    if (taken[slot]) continue;
    const branch = 2 ** (byes[seed - 1] ?? 0);
    const start = slot - (slot % branch);
    taken.fill(1, start, start + branch);
    slots[slot] = seed++;
  }
  return slots;
}

export const NAMED_ORDERS = ['straight', 'reverse', 'reverse-halves', 'swap-halves', 'flip-pairs'] as const;

const SEQUENCES: Record<'cycle' | 'alternate', readonly DropOrder[]> = {
  cycle: ['reverse', 'reverse-halves', 'swap-halves', 'straight'],
  alternate: ['reverse', 'straight'],
};

/** Position `i` takes the loser of match `i XOR mask`. `count` is the number of losers, a power of two above 1. */
const maskOf = (order: (typeof NAMED_ORDERS)[number], count: number): number =>
  ({ straight: 0, reverse: count - 1, 'reverse-halves': count / 2 - 1, 'swap-halves': count / 2, 'flip-pairs': 1 })[
    order
  ];

/**
 * Sorts a round's matches in the order in which their losers enter the losers' bracket. `wave` numbers the rounds whose
 * losers drop in, from 0.
 */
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
