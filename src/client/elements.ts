// The custom elements. Each follows one report.
import type { Browser } from './browser.js';
import { connect } from './connect.js';
import { setAttribute, show } from './markup.js';
import { addressOf } from './request.js';
import { STYLES } from './styles.js';
import type { Connection, FeedState } from './types.js';

/** Each element is named after its report, and passes these attributes on as the report's options. */
const OPTIONS = {
  standings: ['section', 'round', 'only', 'tiebreaks'],
  pairings: ['section', 'round'],
  bracket: ['section'],
  schedule: ['section', 'player', 'place', 'day', 'open', 'timeZone'],
  card: ['section', 'player'],
};

const attributeOf = (option: string): string => option.replace(/[A-Z]/g, '-$&').toLowerCase();

const shared = new Map<string, { connection: Connection; users: number }>();

/** Gives the connection that all elements of one event share, and a function that releases it. */
function borrow(url: string, id: string): [Connection, () => void] {
  const key = `${addressOf(url)} ${id}`;
  const entry = shared.get(key) ?? { connection: connect(url, id), users: 0 };
  shared.set(key, entry);
  entry.users++;
  const release = (): void => {
    if (--entry.users > 0) return;
    shared.delete(key);
    entry.connection.close();
  };
  return [entry.connection, release];
}

/**
 * The status line. A stream that the server ends routinely has no error and reconnects at once, so it shows nothing.
 */
function statusOf({ data, error }: FeedState<string>): string {
  if (!error) return '';
  return data === undefined ? error.message : `This may be out of date. ${error.message}`;
}

function elementFor(window: Browser, sheet: unknown, report: string, options: readonly string[]): unknown {
  const { document } = window;
  return class extends window.HTMLElement {
    static readonly observedAttributes = ['src', 'event', ...options.map(attributeOf)];
    readonly #status = document.createElement('p');
    readonly #content = document.createElement('div');
    #connection: Connection | undefined;
    #html = '';
    #isDue = false;
    #leave: (() => void) | undefined;

    constructor() {
      super();
      const root = this.attachShadow({ mode: 'open' });
      root.adoptedStyleSheets = [sheet];
      this.#status.setAttribute('role', 'status');
      this.#status.setAttribute('part', 'status');
      root.append(this.#status, document.createElement('slot'), this.#content);
      // A page may have set the property before the element was defined, which would hide the accessor.
      this.#connection = this.connection;
      Reflect.deleteProperty(this, 'connection');
    }

    get connection(): Connection | undefined {
      return this.#connection;
    }

    set connection(connection: Connection | undefined) {
      if (connection === this.#connection) return;
      this.#connection = connection;
      this.#renew();
    }

    connectedCallback(): void {
      this.#renew();
    }

    disconnectedCallback(): void {
      this.#renew();
    }

    attributeChangedCallback(_name: string, old: string | null, value: string | null): void {
      if (old !== value) this.#renew();
    }

    /**
     * Resubscribes. It waits for other attributes that are set in the same tick, and unsubscribes from the old feed
     * last, so that the stream stays open.
     */
    #renew(): void {
      if (this.#isDue) return;
      this.#isDue = true;
      queueMicrotask(() => {
        this.#isDue = false;
        const leave = this.#leave;
        this.#leave = undefined;
        try {
          if (this.isConnected) this.#follow();
          else this.removeAttribute('live');
        } catch (error) {
          this.#show({ live: false });
          this.#status.textContent = (error as Error).message;
        }
        leave?.();
      });
    }

    #follow(): void {
      const src = this.getAttribute('src');
      const id = this.getAttribute('event');
      if (!this.#connection && (src === null || id === null)) {
        throw new Error(`<${this.localName}> needs the attributes src and event, or a connection.`);
      }
      const [connection, release] = this.#connection ? [this.#connection] : borrow(src ?? '', id ?? '');
      const query = Object.fromEntries(
        options.map((name) => [name, this.getAttribute(attributeOf(name)) ?? undefined]),
      );
      const feed = connection.follow<string>(`reports/${report}`, { ...query, format: 'html', fragment: true });
      const unsubscribe = feed.subscribe((state) => {
        this.#show(state);
      });
      this.#leave = () => {
        unsubscribe();
        release?.();
      };
      this.#show(feed.getSnapshot());
    }

    #show(state: FeedState<string>): void {
      const { data = '', revision, live } = state;
      if (data !== this.#html) show(window, this.#content, data);
      this.#html = data;
      const status = statusOf(state);
      if (this.#status.textContent !== status) this.#status.textContent = status;
      setAttribute(this, 'live', live ? '' : null);
      setAttribute(this, 'revision', revision?.toString() ?? null);
    }
  };
}

/** Defines the elements, except any that another copy of the library has defined. */
export function defineElements(window: Browser): void {
  const sheet = new window.CSSStyleSheet();
  sheet.replaceSync(STYLES);
  for (const [report, options] of Object.entries(OPTIONS)) {
    const name = `wallchart-${report}`;
    if (window.customElements.get(name)) continue;
    window.customElements.define(name, elementFor(window, sheet, report, options));
  }
}
