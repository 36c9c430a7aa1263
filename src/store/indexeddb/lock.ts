import { browser } from './browser.js';

/**
 * Waits for a lock that all tabs of the site share, and gives the function that frees it. The browser frees that of a
 * closed tab, and after `timeout` it is taken from a frozen one. The lock only makes writers take turns: each write also
 * checks that nothing came between, so none is lost where there is no lock, or it was taken away.
 */
export async function acquire(name: string, timeout: number): Promise<() => void> {
  const locks = browser.navigator?.locks;
  if (locks === undefined) return () => undefined;
  const request = (options: Parameters<typeof locks.request>[1]): Promise<() => void> =>
    new Promise((granted, refused) => {
      locks.request(name, options, () => new Promise(granted)).catch(refused);
    });
  const signal = AbortSignal.timeout(timeout);
  return request({ signal }).catch((error: unknown) => {
    if (signal.aborted) return request({ steal: true });
    throw error;
  });
}
