export { opposite } from '../../core/index.js';
export * from './avoid.js';
export * from './boards.js';
export * from './colors.js';
export * from './completion.js';
export * from './floated.js';
export * from './meetings.js';
export * from './upfloaters.js';
