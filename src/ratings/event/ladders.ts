// A knockout's match goes on until it is decided, at ever faster rates of play. Only its bracket knows the stages.
import type { Color } from '../../core/index.js';
import type { Rate } from './time-control.js';

/** One match of a knockout. */
export interface Ladder {
  /** For each game its list, where that is not simply the event's. */
  readonly rates: readonly (Rate | 'none' | undefined)[];
  /** The game to play now, with the pieces that the match's `white` side is due. */
  readonly next?: { readonly number: number; readonly color: Color };
}
