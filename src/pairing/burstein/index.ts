export { burstein } from './engine.js';
