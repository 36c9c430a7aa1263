// How a component reads from the API.
import { createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Connection, FeedState, Followed, Query } from '../client/types.js';
import type { AccessView, EventView, SectionView } from '../http/index.js';

/** The event that is open, for every screen within it. */
export interface OpenEvent {
  connection: Connection;
  view: EventView;
  /** The one that the address names, or else the first. */
  section: SectionView;
  access: AccessView;
  /** Whether changes are arriving as they are made. */
  live: boolean;
}

export const EventContext = createContext<OpenEvent | undefined>(undefined);

export const useEvent = (): OpenEvent => useContext(EventContext) as OpenEvent;

/** A section by its id. If another desk has removed it meanwhile, it is shown as it was. */
export function useSection(id: string): SectionView {
  const { view, section } = useEvent();
  const last = useRef(section);
  return (last.current = view.sections.find((it) => it.id === id) ?? last.current);
}

export const useIsChief = (): boolean => useEvent().access.role === 'chief';

/** Subscribes to a connection or a feed, and gives its present state. */
export function useFollowed<State>(followed: Followed<State>): State {
  const [, show] = useState<State>();
  useLayoutEffect(() => followed.subscribe(show), [followed]);
  return followed.getSnapshot();
}

/** A route of the open event, kept current. */
export const useFeed = <Data>(path: string, query?: Query): FeedState<Data> =>
  useFollowed(useEvent().connection.follow<Data>(path, query));

/** The outcome of a request. Both fields are absent until the first one arrives. */
export interface Answer<Data> {
  data?: Data;
  error?: Error;
}

/** Asks again whenever one of `inputs` changes, after `delay` milliseconds. The last answer stays until the next comes. */
export function useAnswer<Data>(load: () => Promise<Data>, inputs: readonly unknown[], delay = 0): Answer<Data> {
  const [answer, setAnswer] = useState<Answer<Data>>({});
  useEffect(() => {
    let isWanted = true;
    const show = (latest: Answer<Data>): void => {
      if (isWanted) setAnswer(latest);
    };
    const timer = setTimeout(() => {
      load()
        .then((data) => ({ data }))
        .catch((error: unknown) => ({ error: error as Error }))
        .then(show, show);
    }, delay);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  return answer;
}

/** Listens for keys that are pressed outside any field and dialog. `take` returns true if it has handled the key. */
export function useKeys(take: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isTyping = (event.target as Element).matches('input:not([type=checkbox]), select, textarea');
      if (!isTyping && !document.querySelector('dialog[open]') && latest.current(event)) event.preventDefault();
    };
    addEventListener('keydown', listener);
    return () => {
      removeEventListener('keydown', listener);
    };
  }, []);
}
