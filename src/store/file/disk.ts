// File system calls, with the differences between operating systems smoothed over.
//
// Under a lock, calls that the system answers from memory are synchronous, because each takes less time than a trip
// through Node's thread pool and other writers are waiting. Flushes wait for the disk, so they are asynchronous.
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsync,
  mkdirSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { TournamentError } from '../../core/index.js';
import { codeOf } from '../errors.js';

/**
 * The errors with which Windows refuses to replace or remove a file that a reader, a virus scanner or an indexer has
 * open.
 */
export const IN_USE = ['EPERM', 'EACCES', 'EBUSY'];
/** How long a file may stay in use before such an error is treated as final. */
export const MAX_IN_USE_MS = 2000;
/** The errors of a system that cannot flush a folder, such as Windows or VirtualBox's shared folders. */
const CANNOT_FLUSH = ['EINVAL', 'ENOTSUP', 'ENOSYS', 'EISDIR', 'EBADF', 'EPERM', 'EACCES'];
/** The errors of a system that refuses to set an owner or a mode, or whose files have none. */
const CANNOT_SET = ['EPERM', 'EINVAL', 'ENOTSUP', 'ENOSYS'];

export const failedWith = (codes: readonly string[], error: unknown): boolean =>
  codes.includes(codeOf(error) as string);

/** Returns the result of `operation`, or `undefined` if it fails with one of `codes`. */
export function unless<T>(codes: readonly string[], operation: () => T): T | undefined {
  try {
    return operation();
  } catch (error) {
    if (failedWith(codes, error)) return undefined;
    throw error;
  }
}

/** Tries `operation` again for a short while if its file is in use. */
export async function whenFree<T>(operation: () => T): Promise<T> {
  const start = Date.now();
  for (;;) {
    try {
      return operation();
    } catch (error) {
      if (!failedWith(IN_USE, error) || Date.now() - start > MAX_IN_USE_MS) throw error;
    }
    // The delay is random, to avoid falling into step with a reader that polls.
    await new Promise((wake) => setTimeout(wake, Math.random() * 8));
  }
}

/** Resolves once what was written to a file or folder is on the disk. */
const flush = (descriptor: number): Promise<void> => promisify(fsync)(descriptor);

/** Flushes a folder so that its file names survive a power cut, if the system can. */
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

/**
 * Resolves a path's symbolic links, whether or not the file exists yet. All writers lock a file under this name. It
 * uses the native call, because only that expands Windows short names such as `PROGRA~1`.
 */
export function realPathOf(path: string): string {
  const real = unless(['ENOENT'], () => realpathSync.native(path));
  if (real !== undefined) return real;
  const target = unless(['ENOENT', 'EINVAL'], () => readlinkSync(path));
  return target === undefined ? resolve(path) : realPathOf(resolve(realPathOf(dirname(path)), target));
}

/**
 * Refuses a read-only file. The system would not: a rename replaces it like any other, and the superuser may write to
 * it.
 */
export function refuseIfReadOnly(path: string, { mode }: Stats): void {
  const mayWrite = (): boolean => {
    accessSync(path, constants.W_OK);
    return (mode & 0o222) !== 0;
  };
  if (unless(['EACCES', 'EPERM'], mayWrite)) return;
  throw new TournamentError('not-allowed', `${path} is read-only, so it was left as it is.`);
}

/**
 * Gives a temporary file the mode and group of the file that it will replace, and its owner too if the system allows.
 */
function copyAccess(descriptor: number, path: string, { uid, gid, mode }: Stats): void {
  // Only the superuser can give a file away, and -1 leaves the owner as it is.
  for (const owner of [-1, uid]) {
    unless(CANNOT_SET, () => {
      fchownSync(descriptor, owner, gid);
    });
  }
  const groupMatters = ((mode >> 3) & 0o7) !== (mode & 0o7);
  if (groupMatters && fstatSync(descriptor).gid !== gid) {
    const message = `${path} would lose its group, because this user is not a member of it. It was left as it is.`;
    throw new TournamentError('not-allowed', message);
  }
  unless(CANNOT_SET, () => {
    fchmodSync(descriptor, mode);
  });
}

/** Writes, flushes and closes an empty temporary file that will replace `path`. */
export async function writeDraft(
  descriptor: number,
  path: string,
  parts: readonly (string | Uint8Array)[],
): Promise<void> {
  try {
    const replaced = statSync(path, { throwIfNoEntry: false });
    if (replaced !== undefined) {
      refuseIfReadOnly(path, replaced);
      copyAccess(descriptor, path, replaced);
    }
    for (const part of parts) writeFileSync(descriptor, part);
    await flush(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Creates or replaces files, each atomically. None is replaced until all are written, so a full disk leaves them all as
 * they were. Symbolic links are followed, permissions are kept, and a read-only file is refused. A device or a pipe is
 * simply written to. System errors pass through unchanged.
 */
export async function replaceFiles(
  files: Iterable<readonly [path: string, contents: string | Uint8Array]>,
): Promise<void> {
  const targets = new Map<string, string>();
  try {
    for (const [path, contents] of files) {
      if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
        writeFileSync(path, contents);
        continue;
      }
      const target = realPathOf(path);
      const draft = join(dirname(target), `.wallchart-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
      const descriptor = openSync(draft, 'wx');
      targets.set(draft, target);
      await writeDraft(descriptor, target, [contents]);
    }
    for (const [draft, target] of targets) {
      await whenFree(() => {
        renameSync(draft, target);
      });
      targets.delete(draft);
    }
  } finally {
    for (const draft of targets.keys()) rmSync(draft, { force: true });
  }
}

/** As `replaceFiles`, for one file. */
export const replaceFile = (path: string, contents: string | Uint8Array): Promise<void> =>
  replaceFiles([[path, contents]]);
