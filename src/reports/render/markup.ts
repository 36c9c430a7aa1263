import { printable } from '../../core/index.js';
import { joined } from '../table.js';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** A text that stays text in HTML and SVG, also inside an attribute. */
export const escape = (text: string): string => text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? '');

/** The attribute for those of `names` that are there. */
export function classes(...names: (string | false | undefined)[]): string {
  const list = joined(names, ' ');
  return list && ` class="${escape(list)}"`;
}

/** An element that holds a user's text, or none if there is no text. */
export const element = (tag: string, text: string | undefined, name?: string): string[] =>
  text === undefined ? [] : [`<${tag}${classes(name)}>${escape(printable(text))}</${tag}>`];
