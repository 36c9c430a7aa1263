import type { EventView, Outcome } from '../http/index.js';
import { asFlag, asFunction, asOptions, asText, refuse } from '../model/values/check.js';
import { State } from './listeners.js';
import { RequestError } from './errors.js';
import { Feed } from './feed.js';
import { Outbox } from './outbox.js';
import { addressOf, ask, routeOf, sender, SERVER_OPTIONS } from './request.js';
import { Stream } from './stream.js';
import type { Connection, ConnectOptions, EventState, PendingCommand, Query, RunOptions } from './types.js';

/** How many feeds without listeners are cached, so that a screen appears at once when the user returns to it. */
const IDLE_FEEDS = 32;

/**
 * Follows the event `id` of the handler that is mounted at `url`, and runs commands on it. The stream stays open while
 * anything is subscribed, and reconnects whenever it breaks.
 */
export function connect(url: string | URL, id: string, options: ConnectOptions = {}): Connection {
  asOptions(options, 'connect', [...SERVER_OPTIONS, 'section', 'round', 'background']);
  // A URL's path cannot have an empty, `.` or `..` segment.
  if (/^\.{0,2}$/.test(asText(id, "The event's id"))) refuse(id, "The event's id", 'a name');
  const send = sender(`${addressOf(url)}/events/${encodeURIComponent(id)}`, options);
  const closing = new AbortController();
  const closed = closing.signal;
  const stream = new Stream(send, closed, asFlag(options.background, 'background'));
  /** The feeds by route, with the most recently used last. */
  const known = new Map<string, Feed<unknown>>();
  const followed = new Set<Feed<unknown>>();
  const reads = new Set<AbortController>();

  function follow<Data>(path: string, query?: Query): Feed<Data> {
    const route = routeOf(path, query);
    const feed = known.get(route) ?? new Feed(send, route, stream, closed, followed);
    known.delete(route);
    known.set(route, feed);
    for (const [old, each] of known) {
      if (known.size <= followed.size + IDLE_FEEDS) break;
      if (!followed.has(each)) known.delete(old);
    }
    return feed as Feed<Data>;
  }

  const view = follow<EventView>('', { section: options.section, round: options.round });
  const state: State<EventState> = new State<EventState>({ live: false, pending: [] }, () => {
    const leave = view.subscribe(showView);
    queueMicrotask(showView);
    return () => {
      leave();
      state.update({ live: false });
    };
  });
  const outbox = new Outbox(send, (pending) => {
    state.update({ pending });
  });

  function showView(): void {
    const { data, ...freshness } = view.getSnapshot();
    if (freshness.live && !state.getSnapshot().live) outbox.hurry();
    state.update({ ...freshness, view: data });
  }

  async function refresh(revision?: number): Promise<void> {
    stream.hurry();
    await Promise.all(Array.from(followed, (feed) => feed.refresh(revision)));
  }

  async function run(command: PendingCommand['command'], how?: RunOptions): Promise<Outcome> {
    closed.throwIfAborted();
    const outcome = await outbox.post(command, how);
    void refresh(outcome.revision);
    return outcome;
  }

  async function get<Data>(path: string, query?: Query): Promise<Data> {
    closed.throwIfAborted();
    const read = new AbortController();
    reads.add(read);
    try {
      return (await ask(send, routeOf(path, query), { signal: read.signal })) as Data;
    } finally {
      reads.delete(read);
    }
  }

  return {
    subscribe: state.subscribe,
    getSnapshot: state.getSnapshot,
    run,
    get,
    follow,
    listen(listener) {
      asFunction(listener, 'The listener');
      return stream.subscribe((news) => {
        if (news) listener(news);
      });
    },
    refresh() {
      outbox.hurry();
      return refresh();
    },
    close() {
      for (const feed of followed) feed.stop();
      closing.abort(new RequestError('closed', 'The connection was closed before the server answered.'));
      for (const read of reads) read.abort(closed.reason);
      outbox.rejectAll(closed.reason);
    },
  };
}
