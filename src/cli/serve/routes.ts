// The routes that the app needs besides those of the web API: the hall's addresses, the links and the samples.
import type { Hall, Holder } from '../../app/hall-types.js';
import { sectionsOf, type AnyEvent } from '../../competition/event.js';
import { asChoice, asList, asOptions, asRecord, asText, asTexts, printable, quote, refuse } from '../../core/index.js';
import { demand, ROLES, type Caller } from '../../http/access.js';
import { checkEventId } from '../../http/creation.js';
import { Refusal } from '../../http/problems.js';
import { readJSON } from '../../http/requests.js';
import type { TournamentStore } from '../../store/index.js';
import { pageOf } from '../../store/store.js';
import type { Links } from './links.js';
import { sampleEvent, SAMPLES } from './samples.js';

const MAX_BODY_BYTES = 2 ** 20;
const MAX_DESK_NAME = 40;

/** What the routes work with. */
export interface Services {
  store: TournamentStore;
  links: Links;
  revokeLapsed: (event: string) => Promise<void>;
  hall: () => Hall;
}

/**
 * A desk's name appears in the log and decides whose changes an undo takes back, so it may not be the name of another
 * role.
 */
function asDeskName(value: unknown): string {
  const name = asText(value, "A desk's name").trim();
  if (name === '' || name.length > MAX_DESK_NAME || printable(name) !== name) {
    refuse(value, "A desk's name", `a line of 1 to ${MAX_DESK_NAME} characters`);
  }
  if (!ROLES.some((role) => role !== 'desk' && role === name.toLowerCase())) return name;
  throw new Refusal('invalid-argument', `A desk cannot be called ${quote(name)}. Choose another name.`);
}

function holdersIn(body: unknown, entered: ReadonlySet<string>): Holder[] {
  return asList(body, 'The body').map((item): Holder => {
    const role = asChoice(asRecord(item, 'A link').role, "A link's role", ['desk', 'player']);
    if (role === 'desk') return { role, actor: asDeskName(asOptions(item, "A desk's link", ['role', 'actor']).actor) };
    const player = asText(asOptions(item, "A player's link", ['role', 'player']).player, "A player's id");
    if (entered.has(player)) return { role, player };
    throw new Refusal('unknown-player', `No player has the id ${quote(player)}.`);
  });
}

function allow({ method }: Request, ...methods: string[]): void {
  if (methods.includes(method)) return;
  const Allow = methods.join(', ');
  throw new Refusal('method-not-allowed', `This route takes ${Allow}.`, {}, { Allow });
}

/** `POST` takes a list of holders, and `DELETE` a list of links' ids. Each answers with all the links of the event. */
async function answerLinks({ store, links, revokeLapsed }: Services, request: Request, id: string): Promise<unknown> {
  allow(request, 'GET', 'POST', 'DELETE');
  const event = await store.load<AnyEvent>(id);
  await revokeLapsed(id);
  const entered = new Set(sectionsOf(event).flatMap(({ tournament }) => tournament.players.map((player) => player.id)));
  // The app could not show the link of someone who is no longer entered.
  await links.revoke(id, (link) => link.role === 'player' && !entered.has(link.player));
  if (request.method === 'POST') {
    const holders = holdersIn(await readJSON(request, MAX_BODY_BYTES), entered);
    await links.issue(id, holders, await pageOf(store, id, event.revision));
  }
  if (request.method === 'DELETE') {
    const ids = new Set(asTexts(await readJSON(request, MAX_BODY_BYTES), 'The body'));
    await links.revoke(id, (link) => ids.has(link.id));
  }
  return links.of(id);
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new Refusal('invalid-argument', 'The path is not correctly URL-encoded.');
  }
}

/** Answers one of these routes with data to send as JSON. Returns `undefined` if the request is for the web API. */
export async function answerOwn(services: Services, request: Request, path: string, caller: Caller): Promise<unknown> {
  const [, event] = /^\/events\/([^/]+)\/links$/.exec(path) ?? [];
  const [, sample] = /^\/samples\/([^/]+)$/.exec(path) ?? [];
  if (event !== undefined) {
    demand(caller, 'chief', 'see or change the links');
    return answerLinks(services, request, checkEventId(decoded(event)));
  }
  if (sample === undefined && path !== '/hall') return undefined;
  allow(request, 'GET');
  demand(caller, 'chief', 'read this');
  return sample === undefined ? services.hall() : { snapshot: sampleEvent(asChoice(sample, 'The sample', SAMPLES)) };
}
