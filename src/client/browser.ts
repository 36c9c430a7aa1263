// The browser APIs that the client uses. They are declared here because the DOM's types would make browser globals
// appear to exist in all the other source too.

export interface PageNode {
  readonly nodeName: string;
  readonly childNodes: Iterable<PageNode>;
  textContent: string | null;
  append(...nodes: PageNode[]): void;
  replaceWith(node: PageNode): void;
  remove(): void;
}

export interface PageElement extends PageNode {
  readonly localName: string;
  readonly namespaceURI: string | null;
  readonly isConnected: boolean;
  getAttributeNames(): string[];
  getAttribute(name: string): string | null;
  setAttribute(name: string, value: string): void;
  removeAttribute(name: string): void;
  attachShadow(options: { mode: 'open' }): PageNode & { adoptedStyleSheets: unknown[] };
}

export interface Page extends EventTarget {
  readonly baseURI: string;
  readonly hidden: boolean;
  readonly body: PageElement;
  createElement(name: string): PageElement;
  createElementNS(namespace: string | null, name: string): PageElement;
  createTextNode(text: string): PageNode;
}

export interface Browser extends EventTarget {
  document: Page;
  location: { href: string };
  customElements: { get(name: string): unknown; define(name: string, element: unknown): void };
  HTMLElement: new () => PageElement;
  CSSStyleSheet: new () => { replaceSync(text: string): void };
  DOMParser: new () => { parseFromString(text: string, type: 'text/html'): Page };
}

/** The browser's globals, none of which exist in Node. */
export const browser = globalThis as unknown as Partial<Browser>;
