/** Why a call was refused. Codes are stable; messages are for people and may change. */
export type ErrorCode =
  | 'invalid-argument'
  | 'limit-exceeded'
  | 'not-allowed'
  | 'unsupported'
  | 'duplicate-player'
  | 'unknown-player'
  | 'too-few-players'
  | 'unknown-section'
  | 'ambiguous-section'
  | 'unknown-round'
  | 'unknown-match'
  | 'no-rounds-left'
  | 'results-missing'
  | 'not-paired'
  | 'ambiguous-round'
  | 'invalid-result'
  | 'result-exists'
  | 'no-result'
  | 'invalid-pairing'
  | 'no-legal-pairing'
  | 'no-legal-schedule'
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

/** Returns the name to show in a message for the player with this id. */
export type Namer = (id: string) => string;

/** Returns the text of a problem, using `name` to name the players in it. */
export type Problem = (name: Namer) => string;

/** What a refusal is about, for a program that wants to point at it. */
export interface ErrorDetails {
  /** The type of the command that resolves the problem, if there is one. */
  remedy?: string;
  /** The fields that this command needs besides the obvious ones, such as `{ discardResults: true }`. */
  remedyFields?: Readonly<Record<string, unknown>>;
  /** Advice for a programmer. It is added to the end of `message`, and `describe` leaves it out. */
  advice?: string;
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
  /** The type of the command that resolves the problem, if there is one. */
  declare readonly remedy?: string;
  /** The fields that this command needs besides the obvious ones, such as `{ discardResults: true }`. */
  declare readonly remedyFields?: Readonly<Record<string, unknown>>;
  readonly #problem: Problem;
  readonly #details: ErrorDetails;

  /**
   * Plug-ins may throw this error too, for instance with `no-legal-pairing`. If `problem` mentions players, give it as
   * a function, so that a front end can show their names.
   */
  constructor(code: ErrorCode, problem: string | Problem, details: ErrorDetails = {}) {
    const { cause, advice, ...fields } = details;
    const describe = typeof problem === 'string' ? () => problem : problem;
    super(advice ? `${describe(quote)} ${advice}` : describe(quote), cause === undefined ? undefined : { cause });
    this.code = code;
    this.#problem = describe;
    this.#details = details;
    Object.assign(this, fields);
  }

  /**
   * The message for someone who is not a programmer. It names the players through `name`, and leaves out the advice.
   */
  describe(name: Namer = quote): string {
    return this.#problem(name);
  }

  /** Returns the same refusal with a prefix that says where it arose, such as a board or a line of a file. */
  within(place: Problem, code = this.code, details?: ErrorDetails): TournamentError {
    return new TournamentError(code, (name) => `${place(name)}${this.describe(name)}`, {
      ...this.#details,
      ...details,
    });
  }
}

/** The details of a refusal that a command can resolve. `purpose` ends a sentence such as "Use withdraw …". */
export const use = (remedy: string, purpose?: string): ErrorDetails => ({
  remedy,
  advice: `Use ${remedy}${purpose ? ` ${purpose}` : ''}.`,
});

/** The remedy when a system finds no legal pairing. */
export const BY_HAND: ErrorDetails = {
  remedy: 'pairRound',
  remedyFields: { pairings: [] },
  advice: 'Pass your own pairing to pairRound.',
};

/** The remedy when a round can be paired by relaxing some Swiss rules. */
export const BY_RELAXING: ErrorDetails = {
  remedy: 'pairRound',
  remedyFields: { relax: true },
  advice: 'With { relax: true }, pairRound makes the round that breaks the rules least.',
};

const QUOTED_LENGTH = 60;
const LISTED_IDS = 10;

/** Formats a caller's value for a message. The text is short and on one line, and this never throws. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > QUOTED_LENGTH ? `${value.slice(0, QUOTED_LENGTH)}…` : value);
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  return String(value);
}

/** The first few of `ids`, quoted or named, and how many more there are. */
export function quoteAll(ids: readonly string[], name: Namer = quote): string {
  // Names have commas of their own.
  const listed = ids
    .slice(0, LISTED_IDS)
    .map((id) => name(id))
    .join(name === quote ? ', ' : '; ');
  return ids.length > LISTED_IDS ? `${listed} and ${ids.length - LISTED_IDS} more` : listed;
}
