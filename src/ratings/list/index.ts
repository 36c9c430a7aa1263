export { applyFideDifferences, FIDE_FIELDS } from './apply.js';
export { compareWithFideList } from './compare.js';
export { searchFideList } from './search.js';
export type * from './types.js';
