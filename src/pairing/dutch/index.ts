// C.04.3. `field.ts` has articles 1, 2.1 to 2.3 and 5, `criteria.ts` 2.4, and `engine.ts` 1.9. `solver/` makes it fast.
export { type Bracket, type Pair, range, unpaired } from './bracket.js';
export { applies, CRITERIA, type QualityCriterion } from './criteria.js';
export { dutch, type DutchRound, pairDutch, type PairedBracket } from './engine.js';
export { type DutchField, type DutchPlayer, readDutchField } from './field.js';
export { applyCriteria, bestCandidates, graphOf, type Mark } from './solver/index.js';
