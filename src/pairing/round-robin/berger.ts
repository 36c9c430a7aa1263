// C.05 Annex 1: the Berger tables.

/** Places in the table, from 0. In an odd field the last place is empty. */
export type Board = readonly [white: number, black: number];

export const reversed = ([white, black]: Board): Board => [black, white];

/** One round, from 0, of the table for an even `size`. */
export function bergerRound(size: number, round: number): Board[] {
  const last = size - 1;
  const pivot = (round * (size / 2)) % last;
  const boards: Board[] = [round % 2 === 0 ? [pivot, last] : [last, pivot]];
  for (let step = 1; step < size / 2; step++) boards.push([(pivot + step) % last, (pivot - step + last) % last]);
  return boards;
}
