// Writes an event's pages into a folder that may also hold other things.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { sectionsOf, type AnyEvent } from '../competition/event.js';
import type { Page } from '../reports/index.js';
import { realPathOf, replaceFiles } from '../store/file/disk.js';
import { Failure } from './failure.js';
import { isFile, withFileFailure } from './files.js';
import { lines } from './terminal.js';

/**
 * This file records which event's site a folder holds, and lists the pages that may be replaced or removed. Other files
 * may be the club's own.
 */
const MANIFEST = '.wallchart-pages';

const KNOWN_BY_ENTRIES = 8;

/** The event that is published. */
interface Source {
  path: string;
  event: AnyEvent;
}

/**
 * An event is identified by its file together with either its name or its first entries, since the name may change. The
 * manifest is uploaded with the site, so it holds only digests of these.
 */
function identityOf(folder: string, { path, event }: Source): string[] {
  const players = sectionsOf(event)[0]?.tournament.players ?? [];
  const file = isFile(path) ? relative(realPathOf(folder), realPathOf(path)) : path;
  const firstEntries = players.slice(0, KNOWN_BY_ENTRIES).map(({ id, name }) => [id, name]);
  return [event.details.name, firstEntries].map((mark) =>
    createHash('sha256')
      .update(JSON.stringify([file, mark]))
      .digest('hex'),
  );
}

const pagesIn = (manifest: string): string[] => manifest.match(/^[\w-]+\.html$/gm) ?? [];

function refuseForeign(folder: string, manifest: string, pages: readonly Page[], identity: readonly string[]): void {
  const wayOut = 'Name another folder, or add --force.';
  const owner = /^event (.+)$/m.exec(manifest)?.[1]?.split(' ');
  if (owner && !owner.some((digest) => identity.includes(digest))) {
    throw new Failure(`${folder} holds the site of another event, or of this one under another file name. ${wayOut}`);
  }
  const ours = new Set(pagesIn(manifest));
  const foreign = pages.find((page) => !ours.has(page.path) && existsSync(join(folder, page.path)));
  if (foreign) throw new Failure(`${join(folder, foreign.path)} was not written by this command. ${wayOut}`);
}

/**
 * Writes all the pages, or none if the disk is full. It overwrites files that are not from this event's site only with
 * `force`.
 */
export function writeSite(folder: string, pages: readonly Page[], source: Source, force: boolean): Promise<void> {
  return withFileFailure(`write ${folder}`, async () => {
    mkdirSync(folder, { recursive: true });
    const manifestPath = join(folder, MANIFEST);
    const manifest = existsSync(manifestPath) ? readFileSync(manifestPath, 'utf8') : '';
    const identity = identityOf(folder, source);
    if (!force) refuseForeign(folder, manifest, pages, identity);
    const names = new Set(pages.map(({ path }) => path));
    await replaceFiles([
      [manifestPath, lines([`event ${identity.join(' ')}`, ...names])],
      ...pages.map(({ path, html }) => [join(folder, path), html] as const),
    ]);
    // Remove stale pages, such as that of a round which has been unpaired.
    for (const name of pagesIn(manifest)) if (!names.has(name)) rmSync(join(folder, name), { force: true });
  });
}
