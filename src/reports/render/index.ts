// The renderers, and the pieces of them that other folders of reports and the command share.
export { money, printable, textWidth } from './cells.js';
export { toCSV } from './csv.js';
export { escape, toHTML, type HTMLOptions } from './html.js';
export { toText } from './text.js';
