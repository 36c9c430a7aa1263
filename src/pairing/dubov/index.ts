export { dubov } from './engine.js';
