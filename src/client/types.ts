// The client's public types.
import type { CompetitionAction, CompetitionResult } from '../competition/index.js';
import type { EventView, HttpCommand, Outcome, StreamMessage } from '../http/index.js';
import type { RequestError } from './errors.js';

/** Header fields, by name. */
export type HeaderFields = Readonly<Record<string, string>> | Headers;

/**
 * The query parameters of a route. An `undefined` value is left out, and a list repeats the parameter for each item.
 */
export type Query = Readonly<Record<string, string | number | boolean | readonly string[] | undefined>>;

/** How the server is reached. */
export interface ServerOptions {
  /** Headers for every request, including the stream. A function is called each time, so that it can renew a token. */
  headers?: HeaderFields | (() => HeaderFields | PromiseLike<HeaderFields>);
  /** Replaces the global `fetch`. A handler from `wallchart/http` can be passed here. */
  fetch?: (request: Request) => Response | PromiseLike<Response>;
  /** As in `fetch`. With `include`, a browser also sends its cookies to a server of another origin. */
  credentials?: 'omit' | 'same-origin' | 'include';
}

/** What `request` takes. */
export interface RequestOptions extends ServerOptions {
  /** The HTTP method. Default: `POST` if there is a body, and otherwise `GET`. */
  method?: string;
  /** The route's parameters. */
  query?: Query;
  /** The body, which is sent as JSON. */
  body?: unknown;
  /** Aborts the request. */
  signal?: AbortSignal;
}

/** What `connect` takes. */
export interface ConnectOptions extends ServerOptions {
  /** Limits the view to this section. */
  section?: string;
  /** The round whose matches the view lists. Default: the round in play. */
  round?: number | 'all';
  /**
   * Keeps the stream open while the tab is hidden. By default it is paused, because a browser opens only six
   * connections to a server.
   */
  background?: boolean;
}

/** What `run` takes. */
export interface RunOptions {
  /** Only tries the command, and saves nothing. */
  dryRun?: boolean;
  /** Refuses the command if it would cause an audit finding that is more than a warning. */
  strict?: boolean;
  /** Refuses the command unless the event is still at this revision. */
  ifMatch?: number;
  /** Refuses the command if another event has taken this one's id. The route `access` gives the token. */
  lineage?: string;
  /** The command's `Idempotency-Key`: up to 200 ASCII characters without spaces. Default: a random key. */
  key?: string;
  /** Stops sending the command. If it has already been sent, it may still have been saved. */
  signal?: AbortSignal;
}

/** The result type of a command of this type. */
export type ResultOf<Type> = Type extends CompetitionAction ? CompetitionResult<Type> : unknown;

/** A command that the server has not answered yet. */
export interface PendingCommand {
  /** The command's `Idempotency-Key`. */
  readonly key: string;
  /** The command, as it was given to `run`. */
  readonly command: HttpCommand | readonly HttpCommand[];
  /** How many times it has been sent. This is 0 while it waits behind earlier commands. */
  readonly attempts: number;
  /** Why the last attempt failed. */
  readonly error?: RequestError;
}

/** How up to date some followed data is. */
export interface Freshness {
  /** The event's revision that the data shows. Absent until the data is loaded. */
  readonly revision?: number;
  /** Whether changes are arriving as they are made. */
  readonly live: boolean;
  /** Why the data could not be loaded, or else why the stream is down. */
  readonly error?: RequestError;
}

/** The latest response of a route. */
export interface FeedState<Data> extends Freshness {
  /**
   * The response's content. It is kept while the server cannot be reached, and cleared if the server refuses the
   * request.
   */
  readonly data?: Data;
}

/** The client's copy of an event. */
export interface EventState extends Freshness {
  /** The event's view. It is kept while the server cannot be reached, and cleared if the server refuses the request. */
  readonly view?: EventView;
  /** The commands that the server has not answered yet, oldest first. */
  readonly pending: readonly PendingCommand[];
}

/** A state that changes, in the form that React's `useSyncExternalStore` takes. */
export interface Followed<State> {
  /**
   * Calls `listener` with each new state, and returns a function that unsubscribes it. Nothing is loaded without a
   * listener.
   */
  readonly subscribe: (listener: (state: State) => void) => () => void;
  /** The present state. It is the same object until something changes. */
  readonly getSnapshot: () => State;
}

/** A connection to one event on a server. Its functions can be called without `this`. */
export interface Connection extends Followed<EventState> {
  /**
   * Sends a command, or a list that is saved as one update, after any that are pending. It is retried under the same
   * key until the server answers. The promise resolves once the command is saved, and the view follows soon after.
   */
  readonly run: {
    <Type extends HttpCommand['type']>(
      command: HttpCommand & { type: Type },
      options?: RunOptions,
    ): Promise<Outcome<ResultOf<Type>>>;
    (commands: HttpCommand | readonly HttpCommand[], options?: RunOptions): Promise<Outcome>;
  };
  /** Reads a route of the event once, such as `findings`. JSON is parsed, and anything else is text. */
  readonly get: <Data = unknown>(path: string, query?: Query) => Promise<Data>;
  /**
   * Keeps a route of the event up to date, such as `reports/standings`. The same route always gives the same object.
   */
  readonly follow: <Data = unknown>(path: string, query?: Query) => Followed<FeedState<Data>>;
  /**
   * Calls `listener` with each message of the stream, and returns a function that unsubscribes it. It loads no view.
   */
  readonly listen: (listener: (message: StreamMessage) => void) => () => void;
  /** Reloads everything that is followed, and resolves when that is done. A failure appears in the state's `error`. */
  readonly refresh: () => Promise<void>;
  /** Ends the stream and every request. Pending commands are rejected with the code `closed`. */
  readonly close: () => void;
}
