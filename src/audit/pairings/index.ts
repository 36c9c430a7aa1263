export { brokenRules, deniedColors } from './absolute.js';
export { differingRounds } from './differences.js';
