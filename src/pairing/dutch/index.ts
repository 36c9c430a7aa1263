export { dutch } from './engine.js';
export { type DutchPlayer, readDutchField } from './field.js';
