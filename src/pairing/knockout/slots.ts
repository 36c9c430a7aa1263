// The first round of a bracket: which seed stands in which slot.

/** The least power of two that is at least `count`. */
export function powerOfTwo(count: number): number {
  let size = 1;
  while (size < count) size *= 2;
  return size;
}

/** The seeds of a full bracket from the top: 1 8 4 5 2 7 3 6. Neighbours meet, and the best meet as late as can be. */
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
