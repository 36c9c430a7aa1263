// Routes a request, after checking its path, method, origin and caller.
import type { AnyEvent } from '../competition/event.js';
import { asFunction, asInteger, asOptions, asRecord, asText, optional, refuse } from '../core/index.js';
import type { TournamentStore } from '../store/index.js';
import { callerOf, checkSite, corsHeaders, demand, readCors } from './access.js';
import { withoutAliases } from './aliases.js';
import { checkEventId } from './creation.js';
import { openAPI } from './openapi.js';
import { failureResponse, Refusal } from './problems.js';
import { asJSON, Rendering, Renderings } from './renderings.js';
import { Query } from './requests.js';
import { ROUTES, shownTo, type Call, type Route, type Server } from './routes.js';
import { Streams } from './streams.js';
import type { Handler, HandlerOptions, Limits, Problem } from './types.js';

const DEFAULT_LIMITS: Limits = {
  commandBytes: 2 ** 20,
  uploadBytes: 16 * 2 ** 20,
  commands: 1000,
  streams: 10_000,
  streamSeconds: 600,
};

/** The longest delay that a timer accepts, in milliseconds. */
const MAX_LIMIT = 2 ** 31 - 1;
const MAX_URL_LENGTH = 8192;
const DESCRIPTION = 'openapi.json';

const partsOf = (path: string): string[] => path.split('/').filter((part) => part !== '');

const PATTERNS = ROUTES.map((route) => ({ route, parts: partsOf(route.path) }));
const FIRST_WORDS = new Set([DESCRIPTION, ...PATTERNS.map(({ parts }) => parts[0])]);

const GUARDS = {
  'X-Content-Type-Options': 'nosniff',
  // A report that is opened as a page needs its styles, and nothing else.
  'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'",
  Vary: 'Accept, Origin',
};

function readLimits(value: unknown): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const [name, limit] of Object.entries(asOptions(value, 'limits', Object.keys(limits)))) {
    const max = name === 'streamSeconds' ? Math.floor(MAX_LIMIT / 1000) : MAX_LIMIT;
    if (limit !== undefined) limits[name as keyof Limits] = asInteger(limit, name, 1, max);
  }
  return limits;
}

const noRoute = (): Refusal => new Refusal('not-found', `There is no such route. ${DESCRIPTION} lists them.`);

/** Splits a path into the handler's mount point and the segments that follow it. */
function splitPath(path: string, basePath: string | undefined): { base: string; parts: string[] } {
  const all = partsOf(path);
  const given = basePath === undefined ? undefined : partsOf(basePath);
  const length = given?.length ?? all.findIndex((part) => FIRST_WORDS.has(part));
  if (length < 0 || given?.some((part, index) => part !== all[index])) throw noRoute();
  try {
    return { base: ['', ...all.slice(0, length)].join('/'), parts: all.slice(length).map(decodeURIComponent) };
  } catch {
    throw new Refusal('invalid-argument', 'The path is not correctly URL-encoded.');
  }
}

function routeFor(method: string, given: readonly string[]): Route {
  const routes = PATTERNS.filter(
    ({ parts }) =>
      parts.length === given.length && parts.every((it, index) => it.startsWith('{') || it === given[index]),
  ).map(({ route }) => route);
  const route = routes.find((it) => it.method === method);
  if (route) return route;
  if (routes.length === 0) throw noRoute();
  const allowed = routes.map((it) => it.method).join(', ');
  throw new Refusal('method-not-allowed', `This route takes ${allowed}.`, {}, { Allow: allowed });
}

/**
 * Resolves the aliases in a request's URL, and applies aliases to any refusal. Each route applies them to its own
 * answer.
 */
async function answerAboutEvent(call: Call, parameters: URLSearchParams): Promise<Response> {
  const { store, route, id, name } = call;
  const given = { path: { player: name }, query: Array.from(parameters, ([key, text]) => ({ [key]: text })) };
  const { path, query } = await withoutAliases(given, () => store.load<AnyEvent>(id));
  try {
    return await route.answer({
      ...call,
      name: route.path.endsWith('{player}') ? path.player : name,
      query: new Query(new URLSearchParams(query.flatMap((item) => Object.entries(item)))),
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const problem = JSON.parse(await shownTo(call, JSON.stringify(error.problem))) as Problem;
    throw new Refusal(problem.code, problem.detail, problem, error.headers);
  }
}

/**
 * Serves the events of a store as a web API. The handler maps a Fetch API `Request` to a `Response`, so it mounts in
 * Hono, Next.js, Bun, Deno and Workers, and in `node:http` through `toNodeListener`.
 *
 * @example
 * const handle = createHandler(store, { authorize: () => ({ role: 'spectator' }) });
 * const response = await handle(new Request('http://localhost/events/spring'));
 */
export function createHandler(store: TournamentStore, options: HandlerOptions): Handler {
  asFunction(asRecord(store, 'The store').update, "The store's update");
  const given = asOptions(options, 'createHandler', ['authorize', 'basePath', 'cors', 'limits', 'onError']);
  if (typeof given.authorize !== 'function')
    refuse(given.authorize, 'authorize', 'a function that says who may do what');
  const basePath = optional(given.basePath, (it) => asText(it, 'basePath'));
  const cors = readCors(given.cors);
  const limits = readLimits(given.limits);
  const report = asFunction(options.onError ?? console.error, 'onError');
  const onError = (error: unknown): void => {
    // The request is answered even if the application's listener fails.
    Promise.resolve(error).then(report).catch(console.error);
  };
  const renderings = new Renderings(store);
  const streams = new Streams(store, renderings, limits, onError);
  const server: Server = {
    store,
    renderings,
    streams,
    limits,
    async authorize(request, id) {
      const access: unknown = await options.authorize(request, id);
      return access ? callerOf(access) : undefined;
    },
  };
  let description: { base: string; rendering: Rendering } | undefined;

  async function answer(request: Request): Promise<Response> {
    if (request.url.length > MAX_URL_LENGTH) {
      throw new Refusal('limit-exceeded', `A URL may have at most ${MAX_URL_LENGTH} characters.`, { status: 414 });
    }
    const { pathname, searchParams } = new URL(request.url);
    const { base, parts } = splitPath(pathname, basePath);
    const method = request.method === 'HEAD' ? 'GET' : request.method;
    if (method === 'OPTIONS') return new Response(null, { status: 204 });
    if (method === 'GET' && parts.join('/') === DESCRIPTION) {
      if (description?.base !== base) description = { base, rendering: new Rendering(asJSON(openAPI(base))) };
      return description.rendering.responseTo(request);
    }
    const route = routeFor(method, parts);
    if (method !== 'GET') checkSite(request, cors);
    const [, id, , name = ''] = parts;
    const caller = await server.authorize(request, optional(id, checkEventId));
    if (!caller) {
      const challenge = { 'WWW-Authenticate': 'Bearer' };
      throw new Refusal('unauthorized', 'You are not signed in, or have no access to this.', {}, challenge);
    }
    demand(caller, route.role, method === 'GET' ? 'read this' : 'do this');
    const call = { ...server, route, request, caller, query: new Query(searchParams), base, id: id ?? '', name };
    call.query.allow('This route', route.parameters ?? []);
    return id === undefined ? route.answer(call) : answerAboutEvent(call, searchParams);
  }

  async function handle(request: Request): Promise<Response> {
    let response = await answer(request).catch((error: unknown) => failureResponse(error, onError));
    if (request.method === 'HEAD') {
      await response.body?.cancel();
      response = new Response(null, { status: response.status, headers: response.headers });
    }
    for (const [name, value] of Object.entries({ ...GUARDS, ...corsHeaders(request, cors) })) {
      response.headers.set(name, value);
    }
    return response;
  }

  return Object.assign(handle, { close: () => streams.endAll() });
}
