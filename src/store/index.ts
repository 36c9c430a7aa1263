import { newToken, type Backend, type Creation, type Editor, type Listed, type Page, type Reading } from './backend.js';
import { alreadyExists, notFound } from './errors.js';
import type { AnyChange, AnySnapshot } from './events.js';
import { readStoreOptions } from './options.js';
import { storeOver } from './store.js';
import type { StoreOptions, TournamentStore, TournamentSummary } from './types.js';
import { Signals } from './watch.js';

export type * from './types.js';

interface Kept {
  readonly lineage: string;
  summary: TournamentSummary;
  base: AnySnapshot;
  snapshot: AnySnapshot;
  /** The changes as JSON, so that each reader gets its own copy. There is one for each revision after the base. */
  changes: string[];
  /** The revision of the first change under each idempotency key. */
  readonly keys: Map<string, number>;
}

type Position = Pick<Kept, 'snapshot'> & { revision: number };

const positionOf = ({ snapshot, summary }: Kept): Position => ({ snapshot, revision: summary.revision });

function changesOf({ base, changes }: Kept, since: number, limit = Infinity): AnyChange[] {
  const start = Math.max(since - (base.revision ?? 0), 0);
  return changes.slice(start, start + limit).map((text) => JSON.parse(text) as AnyChange);
}

class MemoryBackend implements Backend<Position> {
  readonly #events = new Map<string, Kept>();
  readonly #signals = new Signals();

  placeOf(): Promise<string> {
    return Promise.resolve('memory');
  }

  create({ summary, snapshot }: Creation): Promise<void> {
    if (this.#events.has(summary.id)) return Promise.reject(alreadyExists(summary.id));
    this.#events.set(summary.id, {
      lineage: newToken(),
      summary,
      base: snapshot,
      snapshot,
      changes: [],
      keys: new Map(),
    });
    return Promise.resolve();
  }

  async read(id: string, known: Position | undefined): Promise<Reading<Position>> {
    const kept = await this.#find(id);
    const { snapshot } = kept;
    const position = positionOf(kept);
    if (known?.snapshot === snapshot) return { patches: changesOf(kept, known.revision), position };
    return { snapshot, patches: changesOf(kept, snapshot.revision ?? 0), position };
  }

  async update(id: string, known: Position | undefined, edit: Editor<Position>): Promise<Position | undefined> {
    const kept = await this.#find(id);
    const write = await edit(await this.read(id, known), (key) => kept.keys.get(key));
    if (write === undefined) return undefined;
    const { rewrite } = write;
    const snapshot = write.needsSnapshot ? write.after() : kept.snapshot;
    if (rewrite !== undefined) {
      const changes = changesOf(kept, 0).map((change) => JSON.stringify(rewrite.change(change)));
      kept.base = rewrite.snapshot(kept.base);
      kept.changes = changes;
    }
    kept.snapshot = snapshot;
    const { idempotencyKey, revision } = write.changes[0] as AnyChange;
    if (idempotencyKey !== undefined) kept.keys.set(idempotencyKey, revision);
    for (const change of write.changes) kept.changes.push(JSON.stringify(change));
    kept.summary = write.summary;
    this.#signals.send(id);
    return positionOf(kept);
  }

  async changes(id: string, since: number, limit: number): Promise<Page> {
    const kept = await this.#find(id);
    const { revision, kind } = kept.summary;
    return { lineage: kept.lineage, revision, kind, changes: changesOf(kept, since, limit) };
  }

  async baseAt(id: string, revision: number): Promise<AnySnapshot | undefined> {
    const { base } = await this.#find(id);
    return (base.revision ?? 0) <= revision ? base : undefined;
  }

  listen(id: string, wake: () => void): Promise<() => void> {
    return Promise.resolve(this.#signals.add(id, wake));
  }

  list(): Promise<Listed[]> {
    return Promise.resolve([...this.#events.values()].map(({ summary }) => structuredClone(summary)));
  }

  async delete(id: string): Promise<void> {
    await this.#find(id);
    this.#events.delete(id);
    this.#signals.send(id);
  }

  #find(id: string): Promise<Kept> {
    const kept = this.#events.get(id);
    return kept === undefined ? Promise.reject(notFound(id)) : Promise.resolve(kept);
  }
}

/**
 * A store that keeps its events in memory, for tests and for pages that save nothing. It behaves like the other stores.
 */
export function memoryStore(options: StoreOptions = {}): TournamentStore {
  return storeOver(new MemoryBackend(), readStoreOptions(options, 'memoryStore'));
}
