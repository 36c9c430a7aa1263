/** Why a call was refused. Codes are stable; messages are for people and may change. */
export type ErrorCode =
  | 'invalid-argument'
  | 'limit-exceeded'
  | 'not-allowed'
  | 'unsupported'
  | 'duplicate-player'
  | 'unknown-player'
  | 'too-few-players'
  | 'unknown-round'
  | 'no-rounds-left'
  | 'results-missing'
  | 'not-paired'
  | 'ambiguous-round'
  | 'invalid-result'
  | 'result-exists'
  | 'no-result'
  | 'invalid-pairing'
  | 'no-legal-pairing'
  | 'invalid-snapshot'
  | 'unsupported-version'
  | 'invalid-trf'
  | 'invalid-entries'
  | 'invalid-pgn'
  | 'invalid-rating-list'
  | 'invalid-tiebreak'
  | 'unknown-system'
  | 'not-found'
  | 'already-exists'
  | 'conflict'
  | 'corrupt-record';

/** What a refusal is about, for a program that wants to point at it. */
export interface ErrorDetails {
  /** The round concerned. */
  round?: number;
  /** The ids of the players concerned. */
  players?: readonly string[];
  /** The line of the file, from 1. */
  line?: number;
  /** The column of that line, from 1. */
  column?: number;
  /** The error behind this one. */
  cause?: unknown;
}

/**
 * A refusal. The call that threw it changed nothing.
 *
 * The ESM and CJS builds each have their own copy of this class, so test `code` rather than `instanceof`.
 */
export class TournamentError extends RangeError {
  /** Always `'TournamentError'`. */
  override readonly name = 'TournamentError';
  /** Why the call was refused. */
  readonly code: ErrorCode;
  /** The round concerned. */
  declare readonly round?: number;
  /** The ids of the players concerned. */
  declare readonly players?: readonly string[];
  /** The line of the file, from 1. */
  declare readonly line?: number;
  /** The column of that line, from 1. */
  declare readonly column?: number;

  /** Plug-ins may throw it too, for instance with `no-legal-pairing`. */
  constructor(code: ErrorCode, message: string, { cause, ...details }: ErrorDetails = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    Object.assign(this, details);
  }
}

const QUOTED_LENGTH = 60;
const LISTED_IDS = 10;

/** A caller's value as a message shows it: short, on one line, and never throwing. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > QUOTED_LENGTH ? `${value.slice(0, QUOTED_LENGTH)}…` : value);
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  return String(value);
}

/** The first few of `ids`, quoted, and how many more there are. */
export function quoteAll(ids: readonly string[]): string {
  const listed = ids.slice(0, LISTED_IDS).map(quote).join(', ');
  return ids.length > LISTED_IDS ? `${listed} and ${ids.length - LISTED_IDS} more` : listed;
}
