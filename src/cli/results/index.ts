// Results as people type them.
export { enterResult, findPlace, type Manner } from './enter.js';
export { FORMS_HELP } from './forms.js';
export { enterLines } from './lines.js';

/** The prompt is loaded only at a terminal, since Node's `readline` takes a while. */
export const loadPrompt = (): Promise<typeof import('./prompt.js')> => import('./prompt.js');
