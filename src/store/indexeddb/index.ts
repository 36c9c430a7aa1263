import { demand, lockTimeoutOf } from '../arguments.js';
import { storeOver } from '../store.js';
import type { StoreOptions, TournamentStore } from '../types.js';
import { IndexedDBBackend } from './backend.js';

/**
 * A store in the browser's IndexedDB, in a database of its own called `name`. All tabs and workers of a site may share it,
 * and a write is on the disk before its promise resolves.
 */
export function indexedDBStore(name = 'wallchart', options: StoreOptions = {}): TournamentStore {
  demand(typeof name === 'string' && name !== '', "indexedDBStore takes a database's name", name);
  return storeOver(new IndexedDBBackend(name, lockTimeoutOf(options)), options);
}
