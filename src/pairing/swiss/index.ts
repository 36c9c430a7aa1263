export { opposite } from '../../core/index.js';
export * from './boards.js';
export * from './colors.js';
export * from './meetings.js';
export * from './unpairable.js';
export * from './bye-first.js';
export * from './floated.js';
export * from './upfloaters.js';
