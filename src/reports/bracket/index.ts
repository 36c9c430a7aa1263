// Pictures of a bracket: `tree.ts` says what is in them, `layout.ts` where it stands, and the others draw it.
export { bracketHTML, bracketSVG, type BracketHTMLOptions } from './svg.js';
export { bracketText, type BracketTextOptions } from './text.js';
export type { BracketOptions } from './tree.js';
