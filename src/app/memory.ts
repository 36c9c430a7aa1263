// Small things that the browser keeps for the app. A browser may refuse to, and the app then works without them.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`wallchart:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets it. */
export function remember(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`wallchart:${key}`);
    else localStorage.setItem(`wallchart:${key}`, value);
  } catch {
    // It is then known only until the page is closed.
  }
}

/** The JSON values of all keys that begin with `prefix`. */
export function recallAll<Value>(prefix: string): Value[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`wallchart:${prefix}`));
    return keys.map((key) => JSON.parse(localStorage.getItem(key) ?? '') as Value);
  } catch {
    return [];
  }
}
