export { explainTiebreak } from './explain.js';
