import type { Outcome } from '../http/index.js';
import { asInteger, asMark, asOptions, asRecord, asText, refuse } from '../model/values/check.js';
import { asFailure, isTemporary } from './errors.js';
import { hasType, routeOf, unexpected, type Call, type Send } from './request.js';
import type { PendingCommand, RunOptions } from './types.js';
import { responseTimeout, withTimeout, onAbort, Pause, retryDelay } from './waiting.js';

/** A command is abandoned after this many server errors in a row, or it would block the queue for ever. */
const MAX_SERVER_ERRORS = 5;

/** `randomUUID` is not available on a page without HTTPS, as in a playing hall. */
export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** JSON would turn a number that is not finite into `null`, which may mean something else. */
const finite = (key: string, value: unknown): unknown =>
  typeof value === 'number' && !Number.isFinite(value) ? refuse(value, key, 'a finite number') : value;

interface QueuedCommand {
  shown: PendingCommand;
  route: string;
  call: Omit<Call, 'signal'>;
  controller: AbortController;
}

/** The commands that have no answer yet. One is sent at a time, so that they arrive in order. */
export class Outbox {
  readonly #queue = new Set<QueuedCommand>();
  readonly #pause = new Pause();
  readonly #send: Send;
  readonly #onChange: (pending: PendingCommand[]) => void;
  #last: Promise<unknown> = Promise.resolve();

  constructor(send: Send, onChange: (pending: PendingCommand[]) => void) {
    this.#send = send;
    this.#onChange = onChange;
  }

  async post(command: PendingCommand['command'], options: RunOptions = {}): Promise<Outcome> {
    asOptions(options, 'run', ['dryRun', 'strict', 'ifMatch', 'lineage', 'key', 'signal']);
    const { dryRun, strict, ifMatch, lineage, key = newKey(), signal } = options;
    if (!Array.isArray(command)) asRecord(command, 'A command');
    if (!/^[!-~]{1,200}$/.test(asText(key, 'key'))) refuse(key, 'key', 'up to 200 ASCII characters without spaces');
    const headers: Record<string, string> = { 'Idempotency-Key': key };
    if (ifMatch !== undefined) headers['If-Match'] = `"${asInteger(ifMatch, 'ifMatch', 0, Number.MAX_SAFE_INTEGER)}"`;
    const body = JSON.stringify(command, finite);
    const controller = new AbortController();
    const queued: QueuedCommand = {
      shown: { key, command: JSON.parse(body) as typeof command, attempts: 0 },
      route: routeOf('commands', { dryRun: asMark(dryRun, 'dryRun'), strict: asMark(strict, 'strict'), lineage }),
      call: { method: 'POST', headers, body },
      controller,
    };
    const release = onAbort(signal, () => {
      controller.abort(signal?.reason);
    });
    const answer = this.#last.then(() => this.#deliver(queued));
    this.#last = answer.catch(() => undefined);
    this.#queue.add(queued);
    this.#show();
    // A new command should not have to wait out a long back-off of the one before it.
    this.hurry();
    try {
      return await withTimeout(undefined, controller.signal, () => answer);
    } finally {
      release();
      this.#queue.delete(queued);
      this.#show();
    }
  }

  /** Ends any back-off and retries at once. */
  hurry(): void {
    this.#pause.end();
  }

  rejectAll(reason: unknown): void {
    for (const { controller } of this.#queue) controller.abort(reason);
  }

  #show(): void {
    this.#onChange(Array.from(this.#queue, ({ shown }) => shown));
  }

  async #deliver(queued: QueuedCommand): Promise<Outcome> {
    const { signal } = queued.controller;
    for (let attempts = 1, faults = 0; ; attempts++) {
      signal.throwIfAborted();
      queued.shown = { ...queued.shown, attempts };
      this.#show();
      try {
        return await withTimeout(responseTimeout(attempts - 1), signal, (inner) => this.#attempt(queued, inner));
      } catch (cause) {
        signal.throwIfAborted();
        const error = asFailure(cause);
        if (!isTemporary(error)) throw error;
        queued.shown = { ...queued.shown, error };
        this.#show();
        faults = error.problem?.status === 500 && (await this.#canRead(signal)) ? faults + 1 : 0;
        if (faults === MAX_SERVER_ERRORS) throw error;
        await this.#pause.wait(retryDelay(attempts), signal);
      }
    }
  }

  /**
   * Whether the server can read the event. If it cannot, the command is not at fault: its database may be restarting.
   */
  #canRead(outer: AbortSignal): Promise<boolean> {
    return withTimeout(responseTimeout(0), outer, (signal) => this.#send('', { method: 'HEAD', signal })).then(
      () => true,
      () => false,
    );
  }

  /** Sends the command once. Only an `Outcome` proves that it was saved, because a bare 200 may come from a proxy. */
  async #attempt({ route, call }: QueuedCommand, signal: AbortSignal): Promise<Outcome> {
    const response = await this.#send(route, { ...call, signal });
    const text = await response.text();
    const outcome = hasType(response, 'json') ? (JSON.parse(text) as Outcome | null) : null;
    if (!outcome || !Array.isArray(outcome.changes)) throw unexpected(response);
    return outcome;
  }
}
