/**
 * FIDE rating changes and title norms from an event, and FIDE's rating list.
 *
 * @module wallchart/ratings
 */
export { ratingChanges } from './changes/index.js';
export type * from './changes/index.js';
export type { Rate } from './event/index.js';
export { applyFideDifferences, compareWithFideList, searchFideList } from './list/index.js';
export type {
  FideAbsentee,
  FideComparison,
  FideDifference,
  FideEntry,
  FideField,
  FideListOptions,
  FideListText,
  FideSearch,
  FideSearchOptions,
  ListedRating,
} from './list/index.js';
export { titleNorms } from './norms/index.js';
export type {
  LastOpponent,
  NormCondition,
  NormDoubt,
  NormEvent,
  NormExemption,
  NormFigures,
  NormMiss,
  NormNeeds,
  NormOptions,
  NormProvision,
  NormTitle,
  TitleNorm,
} from './norms/index.js';
