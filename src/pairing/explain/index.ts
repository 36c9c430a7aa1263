export type { QualityCriterion } from '../dutch/index.js';
export { explainPair } from './pair.js';
export { explainPlayer } from './player.js';
export { explainRound } from './round.js';
export type * from './types.js';
