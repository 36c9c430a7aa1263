// The links that desks and players hold. They are kept apart from the events, so no event file or export has a secret.
import { createHash, randomBytes } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Holder, Link } from '../../app/hall-types.js';
import type { Page } from '../../store/backend.js';
import { makeFolder, replaceFile, syncFolder, unless } from '../../store/file/disk.js';
import { EXIT, Failure } from '../failure.js';

const SECRET_BYTES = 16;
const ID_BYTES = 6;
const OWNER_ONLY = 0o600;

/** The position in the event's history at which a link was made. */
export type Origin = Pick<Page, 'lineage' | 'revision'>;

/** A link as it is stored in the file. */
export type KeptLink = Link & Origin;

/** Links are looked up by digest, so that the time a lookup takes reveals nothing about any secret. */
const digestOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

const keyOf = (holder: Holder): string => (holder.role === 'desk' ? `desk ${holder.actor}` : `player ${holder.player}`);

function isLink(value: unknown): value is KeptLink {
  const { id, event, secret, role, actor, player, revision } = Object(value) as Record<string, unknown>;
  const holder = role === 'desk' ? actor : role === 'player' && player;
  return Number.isInteger(revision) && [id, event, secret, holder].every((it) => typeof it === 'string' && it !== '');
}

function readLinks(path: string): KeptLink[] {
  const text = unless(['ENOENT'], () => readFileSync(path, 'utf8')) ?? '';
  try {
    const links: unknown = JSON.parse(text || '[]');
    if (Array.isArray(links) && links.every(isLink)) return links;
  } catch {
    // The parser's own message would quote a secret.
  }
  throw new Failure(`${path} is damaged. Delete it, and hand out new links to desks and players.`, EXIT.file);
}

/** All the links of one server. A change takes effect only once it is on disk. */
export class Links {
  readonly #path: string;
  #byDigest = new Map<string, KeptLink>();
  /** Identifies the version of the file that was last read. */
  #stamp: string | undefined;
  readonly #revocations = new Map<string, AbortController>();
  #lastChange: Promise<unknown> = Promise.resolve();

  constructor(path: string) {
    this.#path = path;
    this.#read();
  }

  find(secret: string): Link | undefined {
    this.#read();
    return this.#byDigest.get(digestOf(secret));
  }

  of(event: string): KeptLink[] {
    this.#read();
    return [...this.#byDigest.values()].filter((link) => link.event === event);
  }

  /** Aborts when the link is revoked. */
  signalOf({ id }: Link): AbortSignal {
    const controller = this.#revocations.get(id) ?? new AbortController();
    this.#revocations.set(id, controller);
    return controller.signal;
  }

  /** Makes a link for each holder who has none. */
  issue(event: string, holders: readonly Holder[], { lineage, revision }: Origin): Promise<void> {
    return this.#change((links) => {
      const wanted = new Map(holders.map((holder) => [keyOf(holder), holder]));
      for (const link of this.of(event)) wanted.delete(keyOf(link));
      const made = [...wanted.values()].map((holder) => ({
        ...holder,
        id: randomBytes(ID_BYTES).toString('hex'),
        event,
        secret: randomBytes(SECRET_BYTES).toString('base64url'),
        lineage,
        revision,
      }));
      return [...links, ...made];
    });
  }

  /** Revokes the event's links that `isMeant` selects, by default all of them. */
  revoke(event: string, isMeant: (link: Link) => boolean = () => true): Promise<void> {
    return this.#change((links) => links.filter((link) => link.event !== event || !isMeant(link)));
  }

  /**
   * Reloads the file if it has changed. Another server may share it, or the organiser may delete it to revoke every
   * link.
   */
  #read(): void {
    const file = statSync(this.#path, { throwIfNoEntry: false });
    const stamp = [file?.ino, file?.size, file?.ctimeMs].join();
    if (stamp === this.#stamp) return;
    const links = readLinks(this.#path);
    this.#stamp = stamp;
    this.#byDigest = new Map(links.map((link) => [digestOf(link.secret), link]));
    const ids = new Set(links.map(({ id }) => id));
    for (const [id, controller] of this.#revocations) {
      if (ids.has(id)) continue;
      controller.abort();
      this.#revocations.delete(id);
    }
  }

  /**
   * Queues a change of the file. `edit` must only add links or only remove them, because an unchanged count means no
   * change.
   */
  #change(edit: (links: KeptLink[]) => KeptLink[]): Promise<void> {
    const change = this.#lastChange.then(async () => {
      this.#read();
      const links = edit([...this.#byDigest.values()]);
      if (links.length === this.#byDigest.size) return;
      await makeFolder(dirname(this.#path));
      // A file that is replaced keeps its access rights.
      writeFileSync(this.#path, '', { flag: 'a', mode: OWNER_ONLY });
      await replaceFile(this.#path, `${JSON.stringify(links, undefined, 2)}\n`);
      await syncFolder(dirname(this.#path));
      this.#stamp = undefined;
      this.#read();
    });
    this.#lastChange = change.catch(() => undefined);
    return change;
  }
}
