// The brackets. `../index.ts` chooses the part that is public.
export { knockoutGames, type KnockoutGamesOptions } from './games.js';
export { worldCupLadder } from './ladder.js';
export { powerOfTwo, standardSlots } from './slots.js';
export { bracketOf, createDoubleElimination, createKnockout, doubleElimination, knockout } from './systems.js';
export type * from './types.js';
