// The web API that the app talks to: a server's, or the same handler in this page, over IndexedDB.
import { effect, signal, untracked } from '@preact/signals';
import { connect } from '../client/connect.js';
import { request } from '../client/request.js';
import type { Connection, RequestOptions } from '../client/types.js';
import { createHandler } from '../http/handler.js';
import { indexedDBStore } from '../store/indexeddb/index.js';
import { recall, remember } from './memory.js';
import { route, setParameters } from './route.js';

/** The build sets this, so that the served page leaves out the handler and the library behind it. */
declare const IS_SERVED: boolean;

/** Without a server, events exist only in this browser. */
export const hasServer = IS_SERVED;

const address = IS_SERVED ? '/' : 'http://wallchart.invalid';

const handler = IS_SERVED ? undefined : createHandler(indexedDBStore(), { authorize: () => ({ role: 'chief' }) });

/** The secret of each event's link. They are also held in memory, in case the browser's storage is blocked. */
const secrets = signal<ReadonlyMap<string, string>>(new Map());

export const secretOf = (id: string): string | undefined => secrets.value.get(id) ?? recall(`secret:${id}`);

/** Makes one request, without any link's secret. */
export const ask = <Data>(path: string, more: RequestOptions = {}): Promise<Data> =>
  request<Data>(address, path, { fetch: handler, ...more });

const connections = new Map<string, Connection>();

/** A connection outlives its screen, so that what is pending is still sent, and its refusal still shown. */
export function connectionTo(id: string): Connection {
  const headers = (): Record<string, string> => {
    const secret = secretOf(id);
    return secret ? { Authorization: `Bearer ${secret}` } : {};
  };
  const connection = connections.get(id) ?? connect(address, id, { fetch: handler, headers });
  connections.set(id, connection);
  return connection;
}

/** Switches an event to another link's secret, or to none. */
export function setSecret(id: string, secret: string | undefined): void {
  secrets.value = new Map(secrets.peek()).set(id, secret ?? '');
  remember(`secret:${id}`, secret);
  void untracked(() => connections.get(id)?.refresh());
}

// A link brings its secret after the `#`, which no server sees. It is taken out of the address at once.
effect(() => {
  const { event, query } = route.value;
  const given = query.get('secret');
  if (given === null) return;
  // It is encoded because an HTTP header cannot hold every character.
  if (event !== undefined) setSecret(event, encodeURIComponent(given));
  setParameters({ secret: undefined });
});
