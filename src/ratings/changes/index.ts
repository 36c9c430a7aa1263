export { ratingChanges } from './changes.js';
export type * from './types.js';
