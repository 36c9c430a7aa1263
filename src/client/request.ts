// Sends one request and reads its response. The checks are imported from their own file, because the index would pull
// in the whole model.
import type { Problem } from '../http/index.js';
import { asFunction, asOptions, asRecord, asText, refuse } from '../model/values/check.js';
import { browser } from './browser.js';
import { asFailure, RequestError } from './errors.js';
import type { Query, RequestOptions, ServerOptions } from './types.js';
import { withTimeout } from './waiting.js';

export const SERVER_OPTIONS = ['headers', 'fetch', 'credentials'];

const CREDENTIALS = [undefined, 'omit', 'same-origin', 'include'];

/** A request to a route. */
export interface Call {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  signal: AbortSignal;
}

/** Sends a request. It resolves with a successful response or a 304, and throws for any other. */
export type Send = (route: string, call: Call) => Promise<Response>;

/** Builds a path with its parameters sorted, so that equal routes give equal strings. */
export function routeOf(path: string, query: Query = {}): string {
  const [name = '', ...own] = asText(path, 'The path').split('?');
  const parameters = new URLSearchParams(own.join('?'));
  for (const [key, value] of Object.entries(asRecord(query, 'The query') as Query)) {
    for (const item of [value ?? []].flat()) parameters.append(key, String(item));
  }
  parameters.sort();
  return `${name.replace(/^\/*(?=[^/])/, '/')}?${parameters.toString()}`.replace(/\?$/, '');
}

/** The handler's absolute URL, without a trailing slash. */
export function addressOf(url: string | URL): string {
  const text = url instanceof URL ? url.href : asText(url, 'The address');
  let address: URL | undefined;
  try {
    address = new URL(text, browser.document?.baseURI ?? browser.location?.href);
  } catch {
    // It is refused below.
  }
  if (!address || !/^https?:$/.test(address.protocol) || address.search || address.username || address.password) {
    refuse(text, 'The address', 'an http or https URL without a query or a password');
  }
  return address.origin + address.pathname.replace(/\/+$/, '');
}

export const unexpected = ({ status }: Response): RequestError =>
  new RequestError('bad-response', `The response, with status ${status}, did not come from a wallchart server.`, {
    status,
  });

export const hasType = (response: Response, type: string): boolean =>
  response.headers.get('Content-Type')?.includes(type) ?? false;

async function refusalOf(response: Response): Promise<RequestError> {
  const text = await response.text();
  if (!hasType(response, 'problem+json')) return unexpected(response);
  const problem = JSON.parse(text) as Problem;
  return new RequestError(problem.code, problem.detail, { status: response.status, problem });
}

export const contentOf = (response: Response): Promise<unknown> =>
  hasType(response, 'json') ? response.json() : response.text();

/**
 * Makes a `Send` for the routes under an address. Invalid options are refused here, because they would otherwise be
 * retried for ever.
 */
export function sender(address: string, { headers = {}, fetch: own, credentials }: ServerOptions): Send {
  if (own !== undefined) asFunction(own, 'fetch');
  if (typeof headers !== 'function') new Headers(asRecord(headers, 'headers') as Record<string, string>);
  if (!CREDENTIALS.includes(credentials)) refuse(credentials, 'credentials', 'omit, same-origin or include');
  return async (route, call) => {
    const fields = new Headers(typeof headers === 'function' ? await headers() : headers);
    for (const [name, value] of Object.entries(call.headers ?? {})) fields.set(name, value);
    if (call.body !== undefined) fields.set('Content-Type', 'application/json');
    call.signal.throwIfAborted();
    const init = { ...call, headers: fields, ...(credentials && { credentials }) };
    const response = await (own ? own(new Request(address + route, init)) : fetch(address + route, init));
    if (response.ok || response.status === 304) return response;
    throw await refusalOf(response);
  };
}

/** Sends a request once, and gives the content of its answer. */
export async function ask(send: Send, route: string, { signal, ...call }: Partial<Call>): Promise<unknown> {
  try {
    return await withTimeout(undefined, signal, async (inner) => {
      const response = await send(route, { ...call, signal: inner });
      return response.status === 204 ? undefined : contentOf(response);
    });
  } catch (error) {
    throw signal?.aborted ? signal.reason : asFailure(error);
  }
}

/**
 * Sends one request to any route of the handler at `url`, such as `events` to list or create events. A JSON response is
 * parsed, and any other is returned as text. It rejects with a `RequestError`.
 */
export async function request<Data = unknown>(
  url: string | URL,
  path: string,
  options: RequestOptions = {},
): Promise<Data> {
  asOptions(options, 'request', [...SERVER_OPTIONS, 'method', 'query', 'body', 'signal']);
  const body = options.body === undefined ? undefined : JSON.stringify(options.body);
  const { method = body === undefined ? 'GET' : 'POST', query, signal } = options;
  return (await ask(sender(addressOf(url), options), routeOf(path, query), { method, body, signal })) as Data;
}
