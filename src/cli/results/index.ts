// Results as people type them.
export { enterResult, findPlace, type Manner } from './enter.js';
export { FORMS_HELP } from './forms.js';
export { enterLines } from './lines.js';
export { askForResults } from './prompt.js';
