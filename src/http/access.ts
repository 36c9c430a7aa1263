// Who may send which command, and which pages may send anything.
import {
  asCompetitionAction,
  COMPETITION_ACTIONS,
  competitionEffectOf,
  type CompetitionEffect,
} from '../competition/commands.js';
import { ACTIONS, asChoice, asRecord, asText, compact, optional, refuse } from '../core/index.js';
import { DESK_ACTIONS, deskEffectOf, isDeskAction } from '../desk/actions.js';
import { Refusal } from './problems.js';
import type { Access, HandlerOptions, Role } from './types.js';

/** The roles, from least to most privileged. */
export const ROLES: readonly Role[] = ['spectator', 'player', 'desk', 'chief'];

export const isAtLeast = (role: Role, least: Role): boolean => ROLES.indexOf(role) >= ROLES.indexOf(least);

/** Someone whom `authorize` has let in. */
export interface Caller extends Access {
  actor: string;
}

/**
 * Validates the value that `authorize` returned. A mistake in it is the server's fault, so it is a `TypeError`, not a
 * refusal.
 */
export function callerOf(access: unknown): Caller {
  try {
    const given = asRecord(access, 'The result of authorize');
    const role = asChoice(given.role, 'The role', ROLES);
    const player = role === 'player' ? asText(given.player, "A player's id") : undefined;
    const actor = optional(given.actor, (it) => asText(it, 'The actor')) ?? player ?? role;
    return compact({ role, actor, player });
  } catch (cause) {
    throw new TypeError((cause as Error).message, { cause });
  }
}

export function demand({ role }: Caller, least: Role, what: string): void {
  if (isAtLeast(role, least)) return;
  const who = { spectator: 'anyone', player: 'a player or the desk', desk: 'the desk', chief: 'the chief arbiter' };
  throw new Refusal('forbidden', `Only ${who[least]} may ${what}.`);
}

/** The type of every command that the web API takes. */
export const COMMAND_TYPES: readonly string[] = [
  ...new Set([...ACTIONS, ...COMPETITION_ACTIONS, ...DESK_ACTIONS, 'undo']),
];

export const effectOfType = (type: string): CompetitionEffect =>
  isDeskAction(type) ? deskEffectOf(type) : competitionEffectOf(asCompetitionAction(type));

/** The effects of the commands that a desk may send. Any other command, including any new one, needs a chief. */
const DESK_EFFECTS: readonly CompetitionEffect[] = ['result', 'correction', 'adjournment', 'line-up', 'check-in'];

/** The commands with which a player reports on their own match. */
export const REPORTS: readonly string[] = ['reportResult', 'confirmResult', 'disputeResult'];

/** When a player sends one of these, it counts only as their report of the result. */
const RESULTS: readonly string[] = ['recordResult', 'enterResult'];

/** The lowest role that may send a command of this type. */
export function roleFor(type: string): Role {
  if (REPORTS.includes(type) || RESULTS.includes(type)) return 'player';
  return type === 'undo' || DESK_EFFECTS.includes(effectOfType(type)) ? 'desk' : 'chief';
}

type Cors = HandlerOptions['cors'];

const hostOf = (url: string): string | undefined => (URL.canParse(url) ? new URL(url).host : undefined);

export function readCors(cors: unknown): Cors {
  if (cors === undefined || cors === '*') return cors;
  const isOrigin = (it: unknown): boolean => typeof it === 'string' && URL.canParse(it) && new URL(it).origin === it;
  if (Array.isArray(cors) && cors.every(isOrigin)) return [...(cors as string[])];
  return refuse(cors, 'cors', '"*", or a list of origins such as "https://club.example"');
}

const isTrusted = (origin: string | null, cors: Cors): origin is string =>
  origin !== null && cors !== '*' && cors?.includes(origin) === true;

/** Refuses a write that a browser sends on behalf of another site's page. Programs send neither of these headers. */
export function checkSite({ headers, url }: Request, cors: Cors): void {
  const origin = headers.get('origin');
  const site = headers.get('sec-fetch-site');
  // The scheme is not compared, because a proxy may have terminated TLS.
  const isOwnHost = origin === null || hostOf(origin) === hostOf(url);
  if ((site === null ? isOwnHost : site === 'same-origin' || site === 'none') || isTrusted(origin, cors)) return;
  throw new Refusal('forbidden', "Another site's page may not change an event.");
}

/** The headers that let the requesting page read an answer, if it may. */
export function corsHeaders({ headers, method }: Request, cors: Cors): Record<string, string> {
  const origin = headers.get('origin');
  const trusted = isTrusted(origin, cors);
  if (!trusted && cors !== '*') return {};
  return {
    'Access-Control-Allow-Origin': trusted ? origin : '*',
    'Access-Control-Expose-Headers': 'ETag, Location, Retry-After, Wallchart-Revision',
    ...(trusted && { 'Access-Control-Allow-Credentials': 'true' }),
    ...(method === 'OPTIONS' && {
      'Access-Control-Allow-Methods': trusted ? 'GET, HEAD, POST, PUT, DELETE' : 'GET, HEAD',
      'Access-Control-Allow-Headers': headers.get('access-control-request-headers') ?? '',
      'Access-Control-Max-Age': '600',
    }),
  };
}
