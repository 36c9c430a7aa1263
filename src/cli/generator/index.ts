export type { Range, Wishes } from './plan.js';
export { isSeed, seedFrom } from './random.js';
export { simulate } from './simulate.js';
