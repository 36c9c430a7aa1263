export { awardPrizes } from './award.js';
export { prizeList } from './list.js';
export type * from './types.js';
export { boardPrizeList } from './boards.js';
