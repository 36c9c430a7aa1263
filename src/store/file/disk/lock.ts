import {
  closeSync,
  existsSync,
  fchmodSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmdirSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TournamentError } from '../../../core/index.js';
import { failedWith, flush, IN_USE, PATIENCE, unless, whenFree } from './calls.js';
import { newClaim, ownerIsDead } from './claim.js';

// Node has no lock that the system drops when its holder dies, so a lock here is a folder. A writer puts a file of its
// own in it, its claim, and holds the lock if it then finds no other there. The claim is also where the new content is
// written, and one rename both publishes that and frees the lock. So removing another's claim is always safe: were its
// owner alive after all, its rename would fail, and it could not overwrite what came after. A holder that
// writes to the file in place must see to that itself.

const SHORTEST_PAUSE = 2;
const LONGEST_PAUSE = 20;
const GONE = ['ENOENT'];

const claimsIn = (folder: string): string[] => unless(GONE, () => readdirSync(folder)) ?? [];

const inTheWay = (path: string, file: string): TournamentError =>
  new TournamentError(
    'conflict',
    `${file} cannot be locked, because ${path} is in the way and is not wallchart's. Nothing was stored; remove it.`,
  );

/** The sole right to write one file. */
export class Lock {
  readonly #file: string;
  readonly #folder: string;
  readonly #name = newClaim();
  readonly #claim: string;
  #isReleased = false;

  private constructor(file: string) {
    this.#file = file;
    this.#folder = `${file}.lock`;
    this.#claim = join(this.#folder, this.#name);
  }

  /** Waits for the lock, and takes it from a holder that is dead or has kept this process waiting for `timeout`. */
  static async acquire(file: string, timeout: number): Promise<Lock> {
    let firstSeen = new Map<string, number>();
    let refusedSince: number | undefined;
    for (let attempt = 0; ; attempt++) {
      // A new name each time, or others would take a writer that keeps coming back for one that hangs.
      const lock = new Lock(file);
      const now = performance.now();
      try {
        const claims = attempt === 0 ? [] : claimsIn(lock.#folder);
        if (claims.length === 0 && lock.#tryClaim()) return lock;
        firstSeen = new Map(claims.map((claim) => [claim, firstSeen.get(claim) ?? now]));
        for (const [claim, since] of firstSeen) {
          // Most claims are gone by the next look, so only one that stays is worth asking the system about.
          if (since < now) lock.#challenge(claim, now - since > timeout);
        }
        refusedSince = undefined;
      } catch (error) {
        // Windows refuses to enter a folder that the last holder is just removing.
        if (!failedWith(IN_USE, error) || now - (refusedSince ??= now) > PATIENCE) throw error;
      }
      // At random, so that two writers who stood back for each other do not meet again.
      await sleep(Math.random() * Math.min(SHORTEST_PAUSE + attempt, LONGEST_PAUSE));
    }
  }

  #tryClaim(): boolean {
    try {
      mkdirSync(this.#folder);
    } catch (error) {
      if (!failedWith(['EEXIST'], error)) throw error;
      const found = lstatSync(this.#folder, { throwIfNoEntry: false });
      if (found?.isDirectory() === false) throw inTheWay(this.#folder, this.#file);
    }
    // The last holder may have just removed the folder.
    const descriptor = unless(GONE, () => openSync(this.#claim, 'wx'));
    if (descriptor === undefined) return false;
    let alone = false;
    try {
      closeSync(descriptor);
      const claims = claimsIn(this.#folder);
      alone = claims.length === 1 && claims[0] === this.#name;
    } finally {
      if (!alone) this.release();
    }
    return alone;
  }

  /** Removes another's claim if it is overdue or its owner is dead. */
  #challenge(claim: string, isOverdue: boolean): void {
    const path = join(this.#folder, claim);
    if (lstatSync(path, { throwIfNoEntry: false })?.isFile() === false) throw inTheWay(path, this.#file);
    if (isOverdue || ownerIsDead(claim)) remove(path);
  }

  /** False once the lock was taken away or freed. */
  get isHeld(): boolean {
    return existsSync(this.#claim);
  }

  /**
   * Replaces the file, in one step that frees the lock, by what `write` writes. The file keeps its access rights. False,
   * and nothing replaced, if the lock was taken away. The folder is left for the caller to flush.
   */
  async publish(write: (descriptor: number) => void): Promise<boolean> {
    // 'r+' does not bring back a claim that was removed.
    const descriptor = unless(GONE, () => openSync(this.#claim, 'r+'));
    if (descriptor === undefined) return false;
    try {
      const replaced = statSync(this.#file, { throwIfNoEntry: false });
      if (replaced !== undefined) keepMode(descriptor, replaced.mode);
      write(descriptor);
      await flush(descriptor);
    } finally {
      closeSync(descriptor);
    }
    const rename = (): true => {
      renameSync(this.#claim, this.#file);
      return true;
    };
    return (await whenFree(() => unless(GONE, rename))) ?? false;
  }

  /** It may be called again. */
  release(): void {
    if (this.#isReleased) return;
    this.#isReleased = true;
    if (this.isHeld) remove(this.#claim);
    try {
      rmdirSync(this.#folder);
    } catch {
      // Another writer is in the folder, and an empty folder left behind blocks nobody.
    }
  }
}

function remove(path: string): void {
  unless(GONE, () => {
    unlinkSync(path);
  });
}

/** Some file systems have no access rights to set. */
function keepMode(descriptor: number, mode: number): void {
  unless(['EPERM', 'ENOTSUP', 'ENOSYS'], () => {
    fchmodSync(descriptor, mode);
  });
}
