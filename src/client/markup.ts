// The server renders each report once for all visitors, and the page patches its own nodes to match.
import type { Browser, Page, PageElement, PageNode } from './browser.js';

/**
 * The elements that reports consist of, each with the `part` by which a page styles it. No other element is copied, so
 * a response cannot bring a script, a link or an image into the host page.
 */
const PARTS = new Map(
  Object.entries({
    section: 'report',
    header: 'header',
    h1: 'title',
    p: 'text',
    div: '',
    table: 'table',
    thead: 'head',
    tbody: 'body',
    tr: 'row',
    th: 'heading',
    td: 'cell',
    bdi: '',
    svg: 'picture',
    title: '',
    g: '',
    rect: 'box',
    path: 'line',
    text: 'lettering',
  }),
);

const ATTRIBUTE =
  /^(class|scope|colspan|[xyd]|rx|width|height|viewBox|transform|text-anchor|font-(size|weight|style))$/;

const isText = (node: PageNode): boolean => node.nodeName === '#text';

/** A report's title is `h1` on its own page, but must not be the host page's top heading. */
const nameOf = ({ localName }: PageElement): string => (localName === 'h1' ? 'h2' : localName);

/**
 * Sets an attribute, or removes it if `value` is `null`. An unchanged value is left alone, to save the browser work.
 */
export function setAttribute(element: PageElement, name: string, value: string | null): void {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function attributesOf(source: PageElement, isEvenRow: boolean): Map<string, string | null> {
  const { localName } = source;
  const names = source.getAttributeNames().filter((name) => ATTRIBUTE.test(name));
  const attributes = new Map(names.map((name) => [name, source.getAttribute(name)]));
  // A page cannot put `:nth-child` after `::part`.
  const parts = [PARTS.get(localName), attributes.get('class'), isEvenRow && 'even'];
  attributes.set('part', parts.filter(Boolean).join(' ') || null);
  // A `div` may scroll, so the keyboard must be able to reach it.
  if (localName === 'div') attributes.set('tabindex', '0');
  return attributes;
}

/** Patches `parent` to match `model`. Matching nodes are kept, so the scroll position, focus and selection survive. */
function match(document: Page, parent: PageNode, model: PageNode): void {
  const olds = [...parent.childNodes];
  const sources = [...model.childNodes].filter((node) =>
    isText(node) ? node.textContent !== '\n' : PARTS.has((node as PageElement).localName),
  ) as PageElement[];
  for (const [index, source] of sources.entries()) {
    const old = olds[index] as PageElement | undefined;
    let node: PageNode;
    if (isText(source)) {
      node = old && isText(old) ? old : document.createTextNode('');
      if (node.textContent !== source.textContent) node.textContent = source.textContent;
    } else {
      const name = nameOf(source);
      const element = old?.localName === name ? old : document.createElementNS(source.namespaceURI, name);
      const attributes = attributesOf(source, model.nodeName === 'TBODY' && index % 2 === 1);
      for (const each of new Set([...element.getAttributeNames(), ...attributes.keys()])) {
        setAttribute(element, each, attributes.get(each) ?? null);
      }
      match(document, element, source);
      node = element;
    }
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  }
  for (const old of olds.slice(sources.length)) old.remove();
}

/** Makes `parent` show a report's HTML. */
export function show(window: Browser, parent: PageNode, html: string): void {
  // The report's own styles are for paper, and a content security policy would complain even about parsing them.
  const bare = html.replace(/<style>[^]*?<\/style>| style="[^"]*"/g, '');
  match(window.document, parent, new window.DOMParser().parseFromString(bare, 'text/html').body);
}
