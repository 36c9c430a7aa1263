export { NORM_EVENTS, NORM_NOTICE, titleNorms } from './norms.js';
export { requiredTitlesFor } from './titles.js';
export type * from './types.js';
