import { createHash, randomUUID } from 'node:crypto';
import {
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  unlinkSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TournamentError } from '../../core/index.js';
import { codeOf } from '../errors.js';
import { failedWith, IN_USE, MAX_IN_USE_MS, unless, whenFree, writeDraft } from './disk.js';

// Node has no lock that the system releases when its holder dies, so a lock here is a folder. A writer puts its own
// file in it, called its claim, and holds the lock if it then finds no other claim there. The new content is written
// into the claim, so one rename both publishes it and releases the lock. Removing another writer's claim is therefore
// always safe: if its owner is alive after all, its rename fails, and it cannot overwrite later changes. A holder that
// writes to the file in place must guard against that itself.

const SHORTEST_PAUSE = 2;
const LONGEST_PAUSE = 20;
const GONE = ['ENOENT'];

/** Only Linux has /proc. */
function fromProc(read: () => string): string {
  try {
    return read();
  } catch {
    return '';
  }
}

/** Fields 3 and 22 in proc(5), or empty. They follow the program's name, which may hold anything. */
function statusOf(pid: string): { state: string; started: string } {
  const stat = fromProc(() => readFileSync(`/proc/${pid}/stat`, 'utf8'));
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return { state: fields[0] ?? '', started: fields[19] ?? '' };
}

let self: { machine: string; started: string } | undefined;

/** `machine` is equal for two processes only if they share process ids, which containers on one host do not. */
const thisProcess = (): NonNullable<typeof self> =>
  (self ??= {
    machine: createHash('sha256')
      .update(`${hostname()} ${fromProc(() => readlinkSync('/proc/self/ns/pid'))}`)
      .digest('hex')
      .slice(0, 16),
    started: statusOf(String(process.pid)).started,
  });

/** A claim's name identifies the process that made it, so that others can tell when that process has died. */
function newClaim(): string {
  const { machine, started } = thisProcess();
  return [machine, process.pid, started, randomUUID()].join('.');
}

/** Whether a claim's process is known to be dead. It is false if that cannot be determined. */
function ownerIsDead(claim: string): boolean {
  const [machine, pid = '', started] = claim.split('.');
  if (machine !== thisProcess().machine) return false;
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    if (codeOf(error) === 'ESRCH') return true;
  }
  // The id still exists if the process is a zombie, or if a later process has reused it.
  const now = statusOf(pid);
  return now.state === 'Z' || (now.started !== '' && now.started !== started);
}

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
      // Use a new name each time, or others would mistake a writer that keeps retrying for one that hangs.
      const lock = new Lock(file);
      const now = performance.now();
      try {
        const claims = attempt === 0 ? [] : claimsIn(lock.#folder);
        if (claims.length === 0 && lock.#tryClaim()) return lock;
        firstSeen = new Map(claims.map((claim) => [claim, firstSeen.get(claim) ?? now]));
        for (const [claim, since] of firstSeen) {
          // Most claims are gone by the next attempt, so only one that stays is worth checking with the system.
          if (since < now) lock.#removeIfStale(claim, now - since > timeout);
        }
        refusedSince = undefined;
      } catch (error) {
        // Windows refuses to enter a folder that the last holder is just removing.
        if (!failedWith(IN_USE, error) || now - (refusedSince ??= now) > MAX_IN_USE_MS) throw error;
      }
      // The delay is random, so that two writers who both backed off do not collide again.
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

  /** Removes another writer's claim if it is overdue or its owner is dead. */
  #removeIfStale(claim: string, isOverdue: boolean): void {
    const path = join(this.#folder, claim);
    if (lstatSync(path, { throwIfNoEntry: false })?.isFile() === false) throw inTheWay(path, this.#file);
    if (isOverdue || ownerIsDead(claim)) remove(path);
  }

  /** False once the lock was taken away or freed. */
  get isHeld(): boolean {
    return existsSync(this.#claim);
  }

  /**
   * Replaces the file with `parts` and releases the lock, in one step. The file keeps its permissions. It returns false
   * and replaces nothing if the lock was taken away, or if `isStillWanted` says no at the last moment. The caller must
   * flush the folder.
   */
  async publish(parts: readonly Uint8Array[], isStillWanted: () => boolean): Promise<boolean> {
    // The flag 'r+' does not recreate a claim that was removed.
    const descriptor = unless(GONE, () => openSync(this.#claim, 'r+'));
    if (descriptor === undefined) return false;
    await writeDraft(descriptor, this.#file, parts);
    const rename = (): boolean => {
      if (!isStillWanted()) return false;
      renameSync(this.#claim, this.#file);
      return true;
    };
    return (await whenFree(() => unless(GONE, rename))) ?? false;
  }

  /** Releases the lock. Calling it again does nothing. */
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
