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

/** A round robin's id also says how many cycles it has, and whether its last two rounds are swapped. */
export function systemName(id = ''): string {
  const plain = id.replace(/-swapped$/, '');
  const cycles = /^round-robin-x(\d+)$/.exec(plain)?.[1];
  return cycles
    ? words.cycles(cycles)
    : (words.systems[plain] ?? catalog?.systems.find((it) => it.id === id)?.name ?? id);
}

/** The systems to choose from, the common ones first, with `chosen` among them. Each name is offered once. */
export function systemOptions({ systems }: Catalog, chosen: string): (readonly [string, string])[] {
  const ids = [
    ...Object.keys(words.systems),
    ...systems.map(({ id }) => id).filter((id) => !id.endsWith('-swapped')),
    chosen,
  ];
  return [...new Map(ids.filter(Boolean).map((id) => [systemName(id), id]))].map(([name, id]) => [id, name]);
}
