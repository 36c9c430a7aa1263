import { erased, type Edit, type Patch } from '../core/index.js';

/** The edit of `erasePlayer`, which applies to the stored history as much as to the tournament. */
export type Erasure = Extract<Edit, { type: 'erasure' }>;

export const erasuresIn = (patches: readonly Patch[]): Erasure[] =>
  patches.flatMap(({ edits }) => edits.filter((edit) => edit.type === 'erasure'));

/** A snapshot or a change without the data that `erasures` name. */
export const withoutErased = <Data>(data: Data, erasures: readonly Erasure[]): Data =>
  erasures.reduce((rest, erasure) => erased(rest, erasure), data);

/** The patches of one update, each without what a later one erases. */
export function erasedInTurn(patches: readonly Patch[]): Patch[] {
  const later: Erasure[] = [];
  return patches
    .toReversed()
    .map((patch) => {
      const rest = withoutErased(patch, later);
      later.unshift(...erasuresIn([patch]));
      return rest;
    })
    .reverse();
}
