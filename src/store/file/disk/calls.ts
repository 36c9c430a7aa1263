// Calls to the file system, with what differs between systems smoothed over.
//
// Under a lock, calls that the system answers from memory are synchronous: each takes less time than a trip through
// Node's thread pool, and other writers are waiting. Flushes, which wait for the disk, are not.
import { closeSync, fdatasync, fsync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { codeOf } from '../../errors.js';

/** How Windows refuses to replace or remove a file that a reader, a virus scanner or an indexer has open. */
export const IN_USE = ['EPERM', 'EACCES', 'EBUSY'];
/** For how many milliseconds a file may be in use before the refusal is taken as final. */
export const PATIENCE = 2000;
/** How a system says that it has no way to flush a folder, as Windows and VirtualBox's shared folders do. */
const CANNOT_FLUSH = ['EINVAL', 'ENOTSUP', 'ENOSYS', 'EISDIR', 'EBADF', 'EPERM', 'EACCES'];

export const failedWith = (codes: readonly string[], error: unknown): boolean =>
  codes.includes(codeOf(error) as string);

/** What `operation` gives, or `undefined` if it fails with one of `codes`. */
export function unless<T>(codes: readonly string[], operation: () => T): T | undefined {
  try {
    return operation();
  } catch (error) {
    if (failedWith(codes, error)) return undefined;
    throw error;
  }
}

/** What `operation` gives, or `undefined` if its file or folder is not there. */
export const unlessMissing = <T>(operation: Promise<T>): Promise<T | undefined> =>
  operation.catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  });

/** Tries `operation` again for a short while if its file is in use. */
export async function whenFree<T>(operation: () => T): Promise<T> {
  const start = performance.now();
  for (;;) {
    try {
      return operation();
    } catch (error) {
      if (!failedWith(IN_USE, error) || performance.now() - start > PATIENCE) throw error;
    }
    // At random, so as not to fall in step with a reader that comes back at intervals.
    await sleep(Math.random() * 8);
  }
}

/** Resolves once what was written to a file or folder is on the disk. */
export const flush = (descriptor: number): Promise<void> => promisify(fsync)(descriptor);

/** The same for a file's contents alone, without its times. */
export const flushData = (descriptor: number): Promise<void> => promisify(fdatasync)(descriptor);

/** Makes the names in a folder outlast a power cut, where the system has a way to. */
export async function syncFolder(folder: string): Promise<void> {
  const descriptor = unless(CANNOT_FLUSH, () => openSync(folder, 'r'));
  if (descriptor === undefined) return;
  try {
    await flush(descriptor);
  } catch (error) {
    if (!failedWith(CANNOT_FLUSH, error)) throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** Makes a folder and any missing parents, durably. */
export async function makeFolder(folder: string): Promise<void> {
  const first = mkdirSync(folder, { recursive: true });
  if (first === undefined) return;
  for (let made = folder; made.length >= first.length; made = dirname(made)) await syncFolder(dirname(made));
}
