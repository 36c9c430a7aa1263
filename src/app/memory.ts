// Small values in the browser's local storage. A browser may refuse to keep them, and the app then works without them.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`wallchart:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `localStorage` lasts and is shared by all tabs, while `sessionStorage` ends with its tab. */
export const PLACES = ['localStorage', 'sessionStorage'] as const;

export type Place = (typeof PLACES)[number];

/** Stores a value, or deletes the key if the value is `undefined`. */
export function remember(key: string, value: string | undefined, place: Place = 'localStorage'): void {
  try {
    if (value === undefined) window[place].removeItem(`wallchart:${key}`);
    else window[place].setItem(`wallchart:${key}`, value);
  } catch {
    // Storage is blocked or full, so the value is not kept.
  }
}

/** The JSON values of all keys that begin with `prefix`, in both places. */
export function recallAll<Value>(prefix: string): Value[] {
  try {
    const all = PLACES.flatMap((place) => Object.entries<string>(window[place]));
    return all.flatMap(([key, text]) => (key.startsWith(`wallchart:${prefix}`) ? [JSON.parse(text) as Value] : []));
  } catch {
    return [];
  }
}
