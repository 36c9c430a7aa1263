// Refusals as RFC 9457 problem details.
import type { AnyEvent } from '../competition/event.js';
import { capitalized, compact, type TournamentError } from '../core/index.js';
import { namesIn } from '../desk/people.js';
import type { Problem, ProblemCode } from './types.js';

/** Any other code is a 422: the request is well formed, but its content is wrong. */
const STATUSES: Partial<Record<ProblemCode, number>> = {
  'invalid-argument': 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  'method-not-allowed': 405,
  'not-acceptable': 406,
  'not-allowed': 409,
  'duplicate-player': 409,
  'too-few-players': 409,
  'no-rounds-left': 409,
  'results-missing': 409,
  'result-exists': 409,
  'no-result': 409,
  'no-legal-pairing': 409,
  'already-exists': 409,
  conflict: 409,
  findings: 409,
  'unsupported-media-type': 415,
  'corrupt-record': 500,
  internal: 500,
  unavailable: 503,
};

/** A refused request, with everything that the caller is told about it. */
export class Refusal extends Error {
  readonly problem: Problem;
  readonly headers: Record<string, string>;

  constructor(code: ProblemCode, detail: string, more: Partial<Problem> = {}, headers: Record<string, string> = {}) {
    super(detail);
    const title = capitalized(code.replaceAll('-', ' '));
    this.problem = { type: `urn:wallchart:${code}`, title, status: STATUSES[code] ?? 422, code, detail, ...more };
    this.headers = headers;
  }
}

/** This does not use `instanceof`, because the store may come from the ESM build and the handler from the CJS one. */
export const isLibraryRefusal = (error: unknown): error is TournamentError =>
  error instanceof Error && error.name === 'TournamentError';

/** Converts a library error into a refusal that names the event's players. */
export function refusalOf(error: TournamentError, event?: AnyEvent, more?: Partial<Problem>): Refusal {
  const { code, round, players, line, remedy: type, remedyFields: fields } = error;
  const remedy = (type ?? fields) ? compact({ type, fields }) : undefined;
  return new Refusal(code, error.describe(event && namesIn(event)), {
    ...compact({ round, players, line, remedy }),
    ...more,
  });
}

/** Runs `work`, and turns what the library refuses into a `Refusal`. */
export function refusing<T>(work: () => T, event?: AnyEvent): T {
  try {
    return work();
  } catch (error) {
    throw isLibraryRefusal(error) ? refusalOf(error, event) : error;
  }
}

/** Converts a store's error. The original message may contain a path or part of a record, so only `onError` sees it. */
export function storeRefusal(error: unknown): Refusal | undefined {
  if (!isLibraryRefusal(error)) return undefined;
  switch (error.code) {
    case 'not-found':
      return new Refusal('not-found', 'There is no such event.');
    case 'already-exists':
      return new Refusal('already-exists', 'An event with this id already exists. Choose another id.');
    case 'conflict':
      return new Refusal('unavailable', 'The event is busy. Nothing was saved; try again.', {}, { 'Retry-After': '1' });
    case 'corrupt-record':
    case 'unsupported-version':
    case 'unknown-system':
      return new Refusal(error.code, 'This server cannot read the stored event.', { status: 500 });
    default:
      return refusalOf(error);
  }
}

/** The response for any error. An error that is the server's fault is also passed to `onError`. */
export function failureResponse(error: unknown, onError: (error: unknown) => void): Response {
  const refusal = error instanceof Refusal ? error : storeRefusal(error);
  if (!refusal || refusal.problem.status === 500) onError(error);
  const { problem, headers } = refusal ?? new Refusal('internal', 'The server ran into an error. Please try again.');
  return new Response(JSON.stringify(problem), {
    status: problem.status,
    headers: { 'Content-Type': 'application/problem+json', 'Cache-Control': 'no-store', ...headers },
  });
}
