// Everything that the server serves: the app's page and the web API, with the rules of access to both.
import { unescape } from 'node:querystring';
import type { Link } from '../../app/hall-types.js';
import { callerOf, checkSite } from '../../http/access.js';
import { createHandler, type Access } from '../../http/index.js';
import { failureResponse, Refusal } from '../../http/problems.js';
import { JSON_TYPE, Rendering } from '../../http/renderings.js';
import type { TournamentStore } from '../../store/index.js';
import { compressor } from './compression.js';
import { lapsedLinkRevoker } from './lapses.js';
import { isFromThisMachine, isOwnHost } from './network.js';
import { answerOwn, type Services } from './routes.js';

/** No other site may show an answer in a frame, or load it as a script or a picture. */
const GUARDS = {
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
  'Cross-Origin-Resource-Policy': 'same-origin',
};

/** What `createSite` takes. */
export interface SiteOptions extends Omit<Services, 'revokeLapsed'> {
  /** The HTML of the app. */
  page: string;
  /** Whether it is open to the local network. */
  isOpen: boolean;
  onError: (error: unknown) => void;
}

/** A server without its socket. */
export interface Site {
  /** `peer` is the address of the connection's other end. It never rejects. */
  answer(request: Request, peer: string): Promise<Response>;
  /** Ends every stream. */
  close(): Promise<void>;
}

/** Revokes an event's links when it is deleted or created, so that they do not open a later event of the same name. */
const withLinks = ({ store, links }: SiteOptions): TournamentStore => ({
  ...store,
  create: (id, event) => store.create(id, event).then(() => links.revoke(id)),
  delete: (id) => store.delete(id).then(() => links.revoke(id)),
});

function refuseOtherSite(request: Request): void {
  try {
    checkSite(request, undefined);
  } catch {
    throw new Refusal('forbidden', "Another site's page may not read or change an event.");
  }
}

export function createSite(options: SiteOptions): Site {
  const { store, links, isOpen, onError } = options;
  const services = { ...options, revokeLapsed: lapsedLinkRevoker(store, links) };
  const page = new Rendering({ text: options.page, type: 'text/html' });
  const compress = compressor();
  const ownRequests = new WeakSet<Request>();

  /**
   * Finds the request's link. An unknown secret is refused rather than treated as a spectator's, so that its holder
   * finds out.
   */
  function linkOf({ headers }: Request): Link | undefined {
    const given = headers.get('authorization');
    if (given === null) return undefined;
    const link = links.find(given.replace(/^Bearer +/i, ''));
    if (link) return link;
    const detail = 'This link no longer works. Ask the arbiter for a new one.';
    throw new Refusal('unauthorized', detail, {}, { 'WWW-Authenticate': 'Bearer' });
  }

  function authorize(request: Request, event: string | undefined): Access {
    const link = linkOf(request);
    if (!link) return { role: ownRequests.has(request) ? 'chief' : 'spectator' };
    if (link.event !== event) return { role: 'spectator' };
    return link.role === 'desk' ? { role: 'desk', actor: link.actor } : { role: 'player', player: link.player };
  }

  const handle = createHandler(withLinks(options), { authorize, onError });

  async function route(request: Request): Promise<Response> {
    if (!isOwnHost(request, isOpen)) {
      throw new Refusal(
        'forbidden',
        'This server does not answer to that name. Use the address that it printed when it started.',
      );
    }
    const { pathname } = new URL(request.url);
    if (pathname === '/' && request.method === 'GET') return page.responseTo(request);
    if (pathname === '/' && request.method === 'HEAD') return new Response(null, page.responseTo(request));
    refuseOtherSite(request);
    const link = linkOf(request);
    // Skip the check for lapsed links on a player's reads. Phones read constantly, and a player sees only what a
    // spectator does.
    const isPublic = link?.role === 'player' && request.method === 'GET' && !pathname.endsWith('/access');
    if (link && !isPublic) await services.revokeLapsed(link.event);
    const own = await answerOwn(services, request, pathname, callerOf(authorize(request, undefined)));
    if (own !== undefined) {
      return new Response(JSON.stringify(own), { headers: { 'Content-Type': JSON_TYPE, 'Cache-Control': 'no-store' } });
    }
    // The handler ends a stream when its request is aborted.
    const mayStream = link && request.method === 'GET' && /\/stream\/*$/.test(unescape(pathname));
    return handle(mayStream ? new Request(request, { signal: links.signalOf(link) }) : request);
  }

  async function answer(request: Request, peer: string): Promise<Response> {
    const isOwn = isFromThisMachine(request, peer);
    if (isOwn) ownRequests.add(request);
    let response: Response;
    try {
      if (!isOwn && !isOpen) {
        throw new Refusal(
          'forbidden',
          'This server accepts requests only from its own computer, at the address that it printed when it started.',
        );
      }
      response = await route(request);
      if (!isOwn) response = await compress(request, response);
    } catch (error) {
      response = failureResponse(error, onError);
    }
    for (const [name, value] of Object.entries(GUARDS)) response.headers.set(name, value);
    return response;
  }

  return { answer, close: () => handle.close() };
}
