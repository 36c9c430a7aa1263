import type { Color } from '../../core/index.js';
import type { ImplicitGraph } from '../../matching/index.js';

/** The participants of a round, each known by their place in the order of TPN. */
export interface Participants {
  /** [C1] and the forbidden pairs. */
  readonly graph: ImplicitGraph;
  /** With virtual points. */
  readonly scores: readonly number[];
  /** Who floated in the previous round; nobody in the rounds where that no longer counts. */
  readonly floated: readonly boolean[];
  /** For each criterion on colour, in order of priority: the preference of each participant that it counts. */
  readonly colorWishes: readonly (readonly (Color | undefined)[])[];
}
