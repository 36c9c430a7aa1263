import type { Problem, ProblemCode } from '../http/index.js';

/**
 * Why a request failed: the server's code, or one of the client's own.
 *
 * - `unreachable`: no answer came.
 * - `bad-response`: something other than `wallchart/http` answered, such as a proxy.
 * - `closed`: the connection was closed first.
 */
export type FailureCode = ProblemCode | 'unreachable' | 'bad-response' | 'closed';

/**
 * A request that was refused or got no answer. The ESM and CJS builds each have their own copy of this class, so test
 * `code` rather than `instanceof`.
 */
export class RequestError extends Error {
  /** Always `'RequestError'`. */
  override readonly name = 'RequestError';
  /** Why the request failed. Programs should test this, not the message. */
  readonly code: FailureCode;
  /** The HTTP status, if an answer came. */
  declare readonly status?: number;
  /** The server's refusal in full, with its remedy. */
  declare readonly problem?: Problem;

  /** For a refusal, `message` is the problem's `detail`. */
  constructor(
    code: FailureCode,
    message: string,
    { cause, ...answer }: Pick<RequestError, 'status' | 'problem' | 'cause'> = {},
  ) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    Object.assign(this, answer);
  }
}

export const asFailure = (cause: unknown): RequestError =>
  cause instanceof RequestError ? cause : new RequestError('unreachable', 'The server cannot be reached.', { cause });

/**
 * Whether the same request may succeed later. That includes a 200, with which a Wi-Fi login page answers everything.
 */
export const isTemporary = ({ status }: RequestError): boolean =>
  status === undefined || status < 400 || status >= 500 || status === 408 || status === 429;
