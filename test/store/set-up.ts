import { afterEach, beforeEach } from 'vitest';
import { custom } from './events.js';

/**
 * Gives each test of a contract an empty place and a store on it, which `onOpen` receives. `another` opens a second store
 * on that place if it can be shared, and the watches in `stops` are stopped after each test.
 */
export function usePlace(newPlace, isPrivate, onOpen) {
  let place, store;
  const stops = [];
  beforeEach(async () => {
    place = await newPlace();
    store = place.open(custom);
    onOpen({ place, store });
  });
  afterEach(async () => {
    for (const stop of stops.splice(0)) await stop();
    await place.remove();
  });
  return { stops, another: () => (isPrivate ? store : place.open(custom)) };
}
