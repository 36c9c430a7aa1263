import { resolve } from 'node:path';
import { readStoreOptions } from '../options.js';
import { checkName, storeOver } from '../store.js';
import type { StoreOptions, TournamentStore } from '../types.js';
import { FileBackend } from './backend.js';

/**
 * A store that keeps one readable JSON file for each tournament in `directory`, which it creates when first needed. Any
 * number of processes may share the folder, and a write is on disk before its promise resolves.
 */
export function fileStore(directory: string, options: StoreOptions = {}): TournamentStore {
  checkName(directory, "The path of a file store's folder");
  const settings = readStoreOptions(options, 'fileStore');
  return storeOver(new FileBackend(resolve(directory), settings), settings);
}
