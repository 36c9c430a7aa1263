import { statSync, writeFileSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { TournamentError } from '../../../core/index.js';
import { lockTimeoutOf } from '../../arguments.js';
import { syncFolder, unlessMissing } from './calls.js';
import { Lock } from './lock.js';

type Contents = string | Uint8Array | undefined;

/** The one name under which all writers lock a file, whatever links lead to it. */
export const realPathOf = async (path: string): Promise<string> =>
  (await unlessMissing(realpath(path))) ?? resolve(path);

/**
 * Runs `change` with other writers of the file kept out, then replaces the file, whole and durably, by what it returns.
 * `change` reads the file itself, and is told whether there is one. If it throws or returns `undefined`, the file stays
 * as it is. A link is followed, and errors of the disk come through as they are.
 */
export async function changeFile(
  path: string,
  change: (exists: boolean) => Contents | Promise<Contents>,
  options: { lockTimeout?: number } = {},
): Promise<void> {
  const file = await realPathOf(path);
  const found = (): ReturnType<typeof statSync> => statSync(file, { throwIfNoEntry: false });
  if (found()?.isFile() === false) {
    throw new TournamentError('invalid-argument', `${path} is not an ordinary file, so it cannot be changed.`);
  }
  const lock = await Lock.acquire(file, lockTimeoutOf(options));
  try {
    const contents = await change(found() !== undefined);
    if (contents === undefined) return;
    const published = await lock.publish((descriptor) => {
      writeFileSync(descriptor, contents);
    });
    if (!published) {
      throw new TournamentError(
        'conflict',
        `Another writer took ${path} over meanwhile. Nothing was saved; try again.`,
      );
    }
  } finally {
    lock.release();
  }
  await syncFolder(dirname(file));
}
