// What the pages of `indexeddb.mjs` have as globals.
import { expect, tests } from 'vitest';
import { Tournament } from 'wallchart';
import { pairingSystemById } from 'wallchart/pairing';
import { indexedDBStore } from 'wallchart/store/indexeddb';
import { contract } from '../contract.js';
import { pairedEvent, win } from '../events.js';

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

contract(() => {
  const name = `test ${Math.random()}`;
  return {
    open: (options) => indexedDBStore(name, options),
    async dump() {
      const database = await resultOf(indexedDB.open(name));
      const all = [...database.objectStoreNames].map((it) =>
        resultOf(database.transaction(it).objectStore(it).getAll()),
      );
      return Promise.all(all).finally(() => database.close());
    },
    remove: () => resultOf(indexedDB.deleteDatabase(name)),
  };
});

Object.assign(globalThis, { Tournament, pairingSystemById });
Object.assign(globalThis, { expect, tests, indexedDBStore, store: indexedDBStore(), pairedEvent, win, resultOf });
