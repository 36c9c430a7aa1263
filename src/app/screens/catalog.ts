// What the API offers to choose from: systems, games, tie-breaks and sheets.
import type { Catalog } from '../../http/index.js';
import { useAnswer } from '../hooks.js';
import { ask } from '../server.js';
import { setup as words } from '../words/setup.js';

let catalog: Catalog | undefined;

/** It is fetched once, and is `undefined` until then. */
export function useCatalog(): Catalog | undefined {
  const { data } = useAnswer(async () => (catalog ??= await ask<Catalog>('catalog')), []);
  return data ?? catalog;
}

export const systemName = (id = ''): string =>
  words.systems[id] ?? catalog?.systems.find((it) => it.id === id)?.name ?? id;

/** The systems for a list to choose from, the common ones first. */
export const systemOptions = ({ systems }: Catalog): (readonly [string, string])[] =>
  [...new Set([...Object.keys(words.systems), ...systems.map(({ id }) => id)])].map((id) => [id, systemName(id)]);
