// A claim on a lock is named after the process that made it, so that others can tell when nobody is left to wait for.
import { createHash, randomUUID } from 'node:crypto';
import { readFileSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { codeOf } from '../../errors.js';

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

/** `machine` is alike for two processes only if a process id means the same to both, as it does not across containers. */
const thisProcess = (): NonNullable<typeof self> =>
  (self ??= {
    machine: createHash('sha256')
      .update(`${hostname()} ${fromProc(() => readlinkSync('/proc/self/ns/pid'))}`)
      .digest('hex')
      .slice(0, 16),
    started: statusOf(String(process.pid)).started,
  });

export function newClaim(): string {
  const { machine, started } = thisProcess();
  return [machine, process.pid, started, randomUUID()].join('.');
}

/** False also where it cannot be told. */
export function ownerIsDead(claim: string): boolean {
  const [machine, pid = '', started] = claim.split('.');
  if (machine !== thisProcess().machine) return false;
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    if (codeOf(error) === 'ESRCH') return true;
  }
  // The id still answers if the parent has not collected its dead child, or if a later process has it.
  const now = statusOf(pid);
  return now.state === 'Z' || (now.started !== '' && now.started !== started);
}
