// The one table of routes. The handler and the OpenAPI description both read it.
import { audit } from '../audit/index.js';
import { sectionsOf, type AnyEvent } from '../competition/event.js';
import type { CompetitionChange } from '../competition/index.js';
import { asChoice, asRecord, quote, type Change } from '../core/index.js';
import { checkEvent } from '../desk/check.js';
import { explainRank, roundToExplain } from '../desk/explain.js';
import { namesIn } from '../desk/people.js';
import { readPresent, timeInPlay } from '../desk/schedule.js';
import { findSections, inSection, onlySection } from '../desk/sections.js';
import { explainPair, explainPlayer, explainRound } from '../pairing/index.js';
import { matchesOf } from '../pairing/matches.js';
import { clashes, nextMatches } from '../schedule/index.js';
import type { TournamentStore } from '../store/index.js';
import { lineageOf } from '../store/store.js';
import { COMMAND_TYPES, demand, isAtLeast, roleFor, type Caller } from './access.js';
import { publicId, withAliases, withoutAliases } from './aliases.js';
import { catalog } from './catalog.js';
import { runRequest } from './commands.js';
import { create, previewEntries, stemOf } from './creation.js';
import { EXPORT_TYPES, MEDIA_TYPES, REPORT_TYPES, rowNamed, sectionsAsked, type ReportFormat } from './documents.js';
import { isLibraryRefusal, Refusal, refusalOf, refusing, storeRefusal } from './problems.js';
import { asJSON, JSON_TYPE, Rendering, type Content, type Renderings } from './renderings.js';
import {
  isJSON,
  keyOf,
  preferredType,
  readJSON,
  readText,
  revisionGuard,
  type Parameter,
  type Query,
} from './requests.js';
import type { Streams } from './streams.js';
import type { AccessView, EventSummary, Explanation, Limits, Role } from './types.js';
import { changeView, eventView, findingViews, matchViewer, playerPage } from './views.js';

/** The services of a handler. */
export interface Server {
  store: TournamentStore;
  renderings: Renderings;
  streams: Streams;
  limits: Limits;
  /** Identifies the caller and their role in this event. */
  authorize: (request: Request, id: string | undefined) => Promise<Caller | undefined>;
}

/** A request whose caller may use its route. */
export interface Call extends Server {
  route: Route;
  request: Request;
  caller: Caller;
  query: Query;
  /** The path under which the handler is mounted. */
  base: string;
  /** The event's id, and the route's last segment. Each is empty if the route has none. */
  id: string;
  name: string;
}

/** One route. */
export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  /** Its `operationId`. */
  operation: string;
  summary: string;
  /** The lowest role that may use it. */
  role: Role;
  parameters?: readonly Parameter[];
  /** The schema names of its request body and its response. `[]` after a name means a list. */
  takes?: string;
  gives?: string;
  /** Default 200. */
  status?: number;
  answer(call: Call): Response | Promise<Response>;
}

const MAX_PAGE = 1000;
const DEFAULT_PAGE = 100;
/** The size limit of a player's request, which only needs to hold one result. */
const PLAYER_BYTES = 16 * 1024;

/** Applies aliases to a response's text, unless the caller is a chief. */
export async function shownTo(call: Pick<Call, 'caller' | 'renderings' | 'id'>, text: string): Promise<string> {
  const { caller, renderings, id } = call;
  return caller.role === 'chief' || !text.includes('@') ? text : withAliases(text, (await renderings.now(id)).event);
}

/** Responds with data about an event, without caching it. */
async function uncached(call: Call, value: unknown, revision: number): Promise<Response> {
  const text = await shownTo(call, JSON.stringify(value));
  return new Rendering({ text, type: JSON_TYPE }, revision).responseTo(call.request);
}

const jsonResponse = ({ request }: Call, value: unknown): Response => new Rendering(asJSON(value)).responseTo(request);

const writeResponse = async (
  call: Call,
  value: { revision: number },
  status = 200,
  headers: Record<string, string> = {},
): Promise<Response> =>
  new Response(await shownTo(call, JSON.stringify(value)), {
    status,
    headers: { 'Content-Type': JSON_TYPE, 'Cache-Control': 'no-store', ETag: `"${value.revision}"`, ...headers },
  });

/** A player reads what a spectator does, and so shares their renderings. */
const readerOf = ({ role }: Caller): Role => (role === 'player' ? 'spectator' : role);

/** Responds with what `render` makes of the event. The result is cached for the revision and the role. */
async function cached(
  call: Call,
  render: (event: AnyEvent, role: Role) => Content,
  variant?: { format?: string; isPrinted: true },
): Promise<Response> {
  const { renderings, id, route, name, query, request } = call;
  const role = readerOf(call.caller);
  const current = await renderings.due(id);
  const key = JSON.stringify([role, route.path, name, query.key, variant?.format]);
  try {
    const content = (): Content => {
      if (role === 'chief') return render(current.event, role);
      const made = render(variant ? current.public : current.event, role);
      return { ...made, text: withAliases(made.text, current.event) };
    };
    return renderings.of(current, key, content).responseTo(request);
  } catch (error) {
    if (!isLibraryRefusal(error)) throw error;
    const isAbsent = error.code === 'unknown-player' || error.code === 'unknown-section';
    throw refusalOf(error, current.event, isAbsent ? { status: 404 } : {});
  }
}

/** Makes the handler of a route that returns JSON about an event. */
const reading =
  (read: (event: AnyEvent, call: Call, role: Role) => unknown): Route['answer'] =>
  (call) =>
    cached(call, (event, role) => asJSON(read(event, call, role)));

/** Like `reading`, for data that depends on the time and so is not cached. */
const timeDependent =
  (read: (event: AnyEvent, query: Query) => unknown): Route['answer'] =>
  async (call) => {
    const { event } = await call.renderings.now(call.id);
    const value = refusing(() => read(event, call.query), event);
    return uncached(call, value, event.revision);
  };

async function accessView(call: Call): Promise<Response> {
  const { caller, store, id } = call;
  const commands = COMMAND_TYPES.filter((type) => isAtLeast(caller.role, roleFor(type)));
  return jsonResponse(call, {
    ...caller,
    player: caller.player && publicId(caller.player),
    commands,
    // The caller has a role even if the event cannot be read.
    lineage: id ? await lineageOf(store, id).catch(() => undefined) : undefined,
  } satisfies AccessView);
}

async function list(call: Call): Promise<Response> {
  const { store, query, request, authorize } = call;
  const limit = query.integer('limit', MAX_PAGE) ?? MAX_PAGE;
  const found: EventSummary[] = [];
  let after = query.text('after');
  while (found.length < limit) {
    const page = await store.list({ prefix: query.text('prefix'), after, limit });
    for (const summary of page) {
      if (found.length === limit || !(await authorize(request, summary.id))) continue;
      const { id, error } = summary;
      found.push(error ? { id, error: (storeRefusal(error) as Refusal).problem } : summary);
    }
    if (page.length < limit) break;
    after = page.at(-1)?.id;
  }
  return jsonResponse(call, found);
}

async function createEvent(call: Call): Promise<Response> {
  const { request, limits, query, base } = call;
  // An HTML form cannot send a PUT, so it is safe to accept a raw file as its body.
  const isFile = request.method === 'PUT' && !isJSON(request);
  const dryRun = query.flag('dryRun') ?? false;
  const created = await create(call.store, {
    id: call.id || undefined,
    key: keyOf(request),
    dryRun,
    strict: query.flag('strict') ?? false,
    body: isFile ? { file: await readText(request, limits.uploadBytes) } : await readJSON(request, limits.uploadBytes),
    async claim(id) {
      const caller = id === call.id ? call.caller : await call.authorize(request, id);
      demand(caller ?? { ...call.caller, role: 'spectator' }, 'chief', 'make this event');
    },
  });
  return dryRun
    ? writeResponse(call, created)
    : writeResponse(call, created, 201, { Location: `${base}/events/${encodeURIComponent(created.id)}` });
}

async function deleteEvent({ store, renderings, streams, id, request }: Call): Promise<Response> {
  if (request.headers.has('if-match')) revisionGuard(request)((await renderings.now(id)).event.revision);
  await store.delete(id);
  renderings.forget(id);
  await streams.end(id, 'deleted');
  return new Response(null, { status: 204 });
}

async function runCommands(call: Call, commandsIn: (body: unknown) => unknown): Promise<Response> {
  const { store, id, caller, request, query, limits } = call;
  const order = {
    id,
    caller,
    maxCommands: limits.commands,
    key: keyOf(request),
    guard: revisionGuard(request),
    dryRun: query.flag('dryRun') ?? false,
    strict: query.flag('strict') ?? false,
  };
  const body = await readJSON(
    request,
    Math.min(limits.commandBytes, caller.role === 'player' ? PLAYER_BYTES : Infinity),
  );
  const lineage = query.text('lineage');
  if (lineage !== undefined && lineage !== (await lineageOf(store, id))) {
    throw new Refusal('not-found', 'This change is for another event that had the same name.');
  }
  const commands = await withoutAliases(commandsIn(body), () => store.load<AnyEvent>(id));
  return writeResponse(call, await runRequest(store, { ...order, body: commands }));
}

const OF_EVERY_REPORT = ['format', 'fragment'] as const;

function report(call: Call): Promise<Response> {
  const { query, request, caller } = call;
  const [, name = '', ending] = /^(.*?)(?:\.(json|html|csv|txt|svg))?$/s.exec(call.name) ?? [];
  const { formats, parameters, render } = rowNamed(REPORT_TYPES, 'report', name);
  query.allow(`The report ${name}`, [...parameters, ...OF_EVERY_REPORT]);
  const named = query.text('format') ?? (ending === 'txt' ? 'text' : ending);
  const types = formats.map((it) => MEDIA_TYPES[it]);
  const preferred = preferredType(request, types);
  const format: ReportFormat | undefined =
    named === undefined ? formats.find((it) => MEDIA_TYPES[it] === preferred) : asChoice(named, 'format', formats);
  if (format === undefined) throw new Refusal('not-acceptable', `This report comes as ${types.join(', ')}.`);
  const content = (event: AnyEvent): Content => ({
    text: render({ event, query, format, caller }),
    type: MEDIA_TYPES[format],
  });
  return cached(call, content, { format, isPrinted: true });
}

function exportEvent(call: Call): Promise<Response> {
  const { query, caller, name, id } = call;
  const { role, parameters, render } = rowNamed(EXPORT_TYPES, 'export', name);
  demand(caller, role, `export an event as ${name}`);
  query.allow(`The export ${name}`, parameters);
  return cached(call, (event) => render(event, query, stemOf(id)), { isPrinted: true });
}

const explanationOf = (parts: { text: string }[]): Explanation => ({
  text: parts.map(({ text }) => text.trimEnd()).join('\n\n'),
  parts,
});

function whyRank(event: AnyEvent, { query }: Call): Explanation {
  const player = query.text('player');
  if (player === undefined) throw new Refusal('invalid-argument', 'Give the player whose rank you want explained.');
  const { tournament } = onlySection(
    sectionsAsked(event, query),
    'A rank can be explained for only one section at a time.',
  );
  return explanationOf(explainRank(tournament, tournament.card(player).player.id, query.integer('round')));
}

function whyPairing(event: AnyEvent, { query }: Call): Explanation {
  const { tournament } = onlySection(
    sectionsAsked(event, query),
    'A pairing can be explained for only one section at a time.',
  );
  const round = query.integer('round') ?? roundToExplain(tournament);
  const player = query.text('player');
  const other = query.flag('bye') ? '' : query.text('opponent');
  if (player === undefined) {
    if (other !== undefined) throw new Refusal('invalid-argument', 'Give the player whose pairing you want explained.');
    return explanationOf([explainRound(tournament, round)]);
  }
  return explanationOf([
    other === undefined ? explainPlayer(tournament, player, round) : explainPair(tournament, player, other, round),
  ]);
}

async function history(call: Call): Promise<Response> {
  const { store, renderings, id, query, caller } = call;
  const { event } = await renderings.now(id);
  const limit = query.integer('limit', MAX_PAGE) ?? DEFAULT_PAGE;
  const since = query.integer('since');
  let changes: readonly (Change | CompetitionChange)[];
  if (query.flag('log')) {
    demand(caller, 'chief', 'read the log');
    const log: typeof changes = event.log;
    const later = log.filter(({ revision }) => revision > (since ?? 0));
    changes = since === undefined ? later.slice(Math.max(later.length - limit, 0)) : later.slice(0, limit);
  } else {
    const stored = await store.changes<AnyEvent>(id, { since: since ?? Math.max(event.revision - limit, 0), limit });
    changes = stored.filter(({ revision }) => revision <= event.revision);
  }
  const name = namesIn(event);
  const views = changes.map((change) => changeView(event, change, name, caller.role));
  return uncached(call, views, event.revision);
}

function stream({ streams, id, request, query }: Call): Promise<Response> {
  const last = request.headers.get('last-event-id');
  if (last === null) return streams.open(id, query.integer('since'), request);
  const seen = /^\d{1,15}$/.test(last) ? Number(last) : undefined;
  return streams.open(id, seen, request);
}

function player(event: AnyEvent, { name }: Call, role: Role): unknown {
  const own = sectionsOf(event).filter(({ tournament }) => tournament.players.some(({ id }) => id === name));
  if (own.length > 0) return playerPage(event, own, name, role);
  throw new Refusal('unknown-player', `No player has the id ${quote(name)}.`, { status: 404 });
}

function matches(event: AnyEvent, { query }: Call, role: Role): unknown {
  const round = query.integer('round');
  const id = query.text('player');
  const open = query.flag('open');
  return findSections(event, query.section).flatMap((section) =>
    matchesOf(section.tournament)
      .filter((match) => (round ?? match.round) === match.round && !(open && match.state === 'decided'))
      .filter(({ sides }) => id === undefined || sides.some((side) => side.player === id))
      .map(matchViewer(section, role)),
  );
}

const parametersOf = (table: ReadonlyMap<string, { parameters: readonly Parameter[] }>): Parameter[] => [
  ...new Set([...table.values()].flatMap(({ parameters }) => parameters)),
];

const TRIAL = ['dryRun', 'strict'] as const;
const ACCESS = { method: 'GET', role: 'spectator', gives: 'AccessView', answer: accessView } as const;
const CREATION = {
  role: 'chief',
  parameters: TRIAL,
  takes: 'NewEvent',
  gives: 'Created',
  status: 201,
  answer: createEvent,
} as const;

export const ROUTES: readonly Route[] = [
  {
    method: 'GET',
    path: '/catalog',
    operation: 'getCatalog',
    summary: 'The systems, games, tie-breaks and reports on offer',
    role: 'spectator',
    gives: 'Catalog',
    answer: (call) => jsonResponse(call, catalog()),
  },
  { ...ACCESS, path: '/access', operation: 'getAccess', summary: 'Who the caller is' },
  {
    method: 'POST',
    path: '/entries',
    operation: 'previewEntries',
    summary: 'Shows how a list of entries is read',
    role: 'chief',
    takes: 'EntryText',
    gives: 'EntryPreview',
    answer: async ({ request, limits }) => Response.json(previewEntries(await readJSON(request, limits.uploadBytes))),
  },
  {
    method: 'GET',
    path: '/events',
    operation: 'listEvents',
    summary: 'The events that the caller may read, in order of id',
    role: 'spectator',
    parameters: ['prefix', 'after', 'limit'],
    gives: 'EventSummary[]',
    answer: list,
  },
  { ...CREATION, method: 'POST', path: '/events', operation: 'createEvent', summary: 'Makes an event' },
  { ...CREATION, method: 'PUT', path: '/events/{id}', operation: 'putEvent', summary: 'Makes an event with this id' },
  {
    method: 'GET',
    path: '/events/{id}',
    operation: 'getEvent',
    summary: "The event's view",
    role: 'spectator',
    parameters: ['section', 'round'],
    gives: 'EventView',
    answer: reading((event, { id, query }, role) => {
      const round = query.text('round') === 'all' ? 'all' : query.integer('round');
      return eventView(id, event, role, findSections(event, query.section), round);
    }),
  },
  {
    method: 'DELETE',
    path: '/events/{id}',
    operation: 'deleteEvent',
    summary: 'Removes the event and its history',
    role: 'chief',
    status: 204,
    answer: deleteEvent,
  },
  { ...ACCESS, path: '/events/{id}/access', operation: 'getEventAccess', summary: 'Who the caller is in this event' },
  {
    method: 'POST',
    path: '/events/{id}/commands',
    operation: 'runCommands',
    summary: "Runs one command, or a list as one update. Each command's schema gives the role that it needs",
    role: 'player',
    parameters: [...TRIAL, 'lineage'],
    takes: 'Commands',
    gives: 'Outcome',
    answer: (call) => runCommands(call, (body) => body),
  },
  {
    method: 'POST',
    path: '/events/{id}/undo',
    operation: 'undo',
    summary: "Takes back the caller's latest change",
    role: 'desk',
    parameters: [...TRIAL, 'lineage'],
    gives: 'Outcome',
    answer: (call) => runCommands(call, (body = {}) => ({ ...asRecord(body, 'The body'), type: 'undo' })),
  },
  {
    method: 'GET',
    path: '/events/{id}/stream',
    operation: 'followEvent',
    summary: 'Server-sent events, one for each revision, resumed by Last-Event-ID',
    role: 'spectator',
    parameters: ['since'],
    gives: 'StreamMessage',
    answer: stream,
  },
  {
    method: 'GET',
    path: '/events/{id}/matches',
    operation: 'listMatches',
    summary: 'Every match, played or not',
    role: 'spectator',
    parameters: ['section', 'round', 'player', 'open'],
    gives: 'MatchView[]',
    answer: reading(matches),
  },
  {
    method: 'GET',
    path: '/events/{id}/players/{player}',
    operation: 'getPlayer',
    summary: "A player's matches and rank in each of their sections",
    role: 'spectator',
    gives: 'PlayerPage',
    answer: reading(player),
  },
  {
    method: 'GET',
    path: '/events/{id}/reports/{type}',
    operation: 'getReport',
    summary: 'A report. The catalog says which parameters each type takes',
    role: 'spectator',
    parameters: [...OF_EVERY_REPORT, ...parametersOf(REPORT_TYPES)],
    answer: report,
  },
  {
    method: 'GET',
    path: '/events/{id}/exports/{kind}',
    operation: 'exportEvent',
    summary: 'The event as a file. Only a chief gets those that hold private data',
    role: 'spectator',
    parameters: parametersOf(EXPORT_TYPES),
    answer: exportEvent,
  },
  {
    method: 'GET',
    path: '/events/{id}/explanations/rank',
    operation: 'explainRank',
    summary: "Why a player has their rank, with each tie-break's sum",
    role: 'spectator',
    parameters: ['player', 'round', 'section'],
    gives: 'Explanation',
    answer: reading(whyRank),
  },
  {
    method: 'GET',
    path: '/events/{id}/explanations/pairing',
    operation: 'explainPairing',
    summary: 'Why a player has their opponent and colour, why two players do not meet, or how a round was paired',
    role: 'desk',
    parameters: ['player', 'opponent', 'bye', 'round', 'section'],
    gives: 'Explanation',
    answer: reading(whyPairing),
  },
  {
    method: 'GET',
    path: '/events/{id}/next-matches',
    operation: 'getNextMatches',
    summary: 'The match that can start on each free place',
    role: 'desk',
    parameters: ['now', 'place'],
    gives: 'PlannedMatch[]',
    answer: timeDependent((event, query) =>
      nextMatches(event, { now: query.text('now') ?? timeInPlay(event), place: query.text('place') }),
    ),
  },
  {
    method: 'GET',
    path: '/events/{id}/clashes',
    operation: 'getClashes',
    summary: 'The clashes in the schedule',
    role: 'chief',
    parameters: ['now', 'minutes'],
    gives: 'Clash[]',
    answer: timeDependent((event, query) =>
      clashes(event, { now: readPresent(event, query.text('now')), minutes: query.integer('minutes') }),
    ),
  },
  {
    method: 'GET',
    path: '/events/{id}/history',
    operation: 'getHistory',
    summary: 'The changes, each described in a sentence, oldest first. Without since, the latest ones',
    role: 'desk',
    parameters: ['since', 'limit', 'log'],
    gives: 'ChangeView[]',
    answer: history,
  },
  {
    method: 'GET',
    path: '/events/{id}/findings',
    operation: 'getFindings',
    summary: 'The findings of the audit',
    role: 'chief',
    parameters: ['final'],
    gives: 'FindingView[]',
    answer: reading((event, { query }, role) => findingViews(audit(event, { final: query.flag('final') }), role)),
  },
  {
    method: 'GET',
    path: '/events/{id}/check',
    operation: 'checkEvent',
    summary: 'Pairs the rounds again, and lists the differences in each section',
    role: 'chief',
    parameters: ['section', 'round'],
    answer: reading((event, { query }) =>
      findSections(event, query.section).map(({ id, tournament }) => ({
        section: id,
        ...inSection(id, () => checkEvent({ tournament }, { round: query.integer('round') })),
      })),
    ),
  },
];
