// Small values in the browser's local storage. A browser may refuse to keep them, and the app then works without them.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`wallchart:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a value, or deletes the key if the value is `undefined`. */
export function remember(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`wallchart:${key}`);
    else localStorage.setItem(`wallchart:${key}`, value);
  } catch {
    // Storage is blocked or full, so the value is not kept.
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
