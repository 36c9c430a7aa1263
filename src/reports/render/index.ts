// The renderers, and the pieces of them that other folders of reports and the command share.
export { printable } from '../../core/index.js';
export { money, showValue, textWidth } from './cells.js';
export { toCSV } from './csv.js';
export { page, section, toHTML, type HTMLOptions, type Linker } from './html.js';
export { escape } from './markup.js';
export { SITE_STYLES } from './styles.js';
export { toText } from './text.js';
