export { isEngineCall } from './arguments.js';
export { runEngine } from './run.js';
