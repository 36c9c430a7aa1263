// The brackets. `../index.ts` chooses the part that is public.
export { worldCupLadder } from './ladder.js';
export { powerOfTwo, standardSlots } from './slots.js';
export type * from './types.js';
