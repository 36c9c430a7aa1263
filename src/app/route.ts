// Where the user is. It is all in the address after `#`, so a reload, a bookmark and Back keep the place.
import { signal } from '@preact/signals';

/** The parameters of an address. Those that are `undefined` or empty are left out. */
export type Parameters = Readonly<Record<string, string | number | undefined>>;

/** `#/events/spring/standings?section=Open` has the event `spring` and the screen `standings`. */
export interface Route {
  /** Absent on the screens that concern no one event. */
  event?: string;
  /** Empty for the list of events, and for an event's default screen. */
  screen: string;
  query: URLSearchParams;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function readRoute(): Route {
  const [path = '', query] = location.hash.replace(/^#\/?/, '').split('?');
  const [first = '', event, screen = ''] = path.split('/').map(decoded);
  return {
    ...(first === 'events' && event ? { event, screen } : { screen: first }),
    query: new URLSearchParams(query),
  };
}

export const route = signal(readRoute());

addEventListener('hashchange', () => {
  route.value = readRoute();
});

/** The address of a screen, for a link. */
export function linkTo(event: string | undefined, screen = '', parameters: Parameters = {}): string {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined && value !== '');
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `#/${event === undefined ? '' : `events/${encodeURIComponent(event)}/`}${screen}${query && `?${query}`}`;
}

export function go(link: string): void {
  location.hash = link;
}

/** Changes some parameters of the present screen, without adding an entry to the browser's history. */
export function setParameters(changes: Parameters): void {
  const { event, screen, query } = route.value;
  history.replaceState(null, '', linkTo(event, screen, { ...Object.fromEntries(query), ...changes }));
  route.value = readRoute();
}
