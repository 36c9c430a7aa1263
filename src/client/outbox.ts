import type { Outcome } from '../http/index.js';
import { asInteger, asMark, asOptions, asRecord, asText, refuse } from '../model/values/check.js';
import { asFailure, isTemporary } from './errors.js';
import { hasType, routeOf, unexpected, type Call, type Send } from './request.js';
import type { PendingCommand, RunOptions } from './types.js';
import { answerTime, limited, onAbort, Pause, retryDelay } from './waiting.js';

/** A command on which a working server fails so often in a row is given up, or it would hold up the others for ever. */
const MOST_FAULTS = 5;

/** `randomUUID` is missing on a page without HTTPS, as in a playing hall. */
export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** JSON would turn a number that is not finite into `null`, which may mean something else. */
const finite = (key: string, value: unknown): unknown =>
  typeof value === 'number' && !Number.isFinite(value) ? refuse(value, key, 'a finite number') : value;

interface Letter {
  shown: PendingCommand;
  route: string;
  call: Omit<Call, 'signal'>;
  controller: AbortController;
}

/** The commands that have no answer yet. One is sent at a time, so that they arrive in order. */
export class Outbox {
  readonly #letters = new Set<Letter>();
  readonly #pause = new Pause();
  readonly #send: Send;
  readonly #onChange: (pending: PendingCommand[]) => void;
  #last: Promise<unknown> = Promise.resolve();

  constructor(send: Send, onChange: (pending: PendingCommand[]) => void) {
    this.#send = send;
    this.#onChange = onChange;
  }

  async post(command: PendingCommand['command'], options: RunOptions = {}): Promise<Outcome> {
    asOptions(options, 'run', ['dryRun', 'strict', 'ifMatch', 'key', 'signal']);
    const { dryRun, strict, ifMatch, key = newKey(), signal } = options;
    if (!Array.isArray(command)) asRecord(command, 'A command');
    if (!/^[!-~]{1,200}$/.test(asText(key, 'key'))) refuse(key, 'key', 'up to 200 ASCII characters without spaces');
    const headers: Record<string, string> = { 'Idempotency-Key': key };
    if (ifMatch !== undefined) headers['If-Match'] = `"${asInteger(ifMatch, 'ifMatch', 0, Number.MAX_SAFE_INTEGER)}"`;
    const body = JSON.stringify(command, finite);
    const controller = new AbortController();
    const letter: Letter = {
      shown: { key, command: JSON.parse(body) as typeof command, attempts: 0 },
      route: routeOf('commands', { dryRun: asMark(dryRun, 'dryRun'), strict: asMark(strict, 'strict') }),
      call: { method: 'POST', headers, body },
      controller,
    };
    const release = onAbort(signal, () => {
      controller.abort(signal?.reason);
    });
    const answer = this.#last.then(() => this.#deliver(letter));
    this.#last = answer.catch(() => undefined);
    this.#letters.add(letter);
    this.#show();
    // Whoever enters something new should not wait out a long pause for the one before it.
    this.hurry();
    try {
      return await limited(undefined, controller.signal, () => answer);
    } finally {
      release();
      this.#letters.delete(letter);
      this.#show();
    }
  }

  /** Tries again at once, if it is waiting to. */
  hurry(): void {
    this.#pause.end();
  }

  rejectAll(reason: unknown): void {
    for (const { controller } of this.#letters) controller.abort(reason);
  }

  #show(): void {
    this.#onChange(Array.from(this.#letters, ({ shown }) => shown));
  }

  async #deliver(letter: Letter): Promise<Outcome> {
    const { signal } = letter.controller;
    for (let attempts = 1, faults = 0; ; attempts++) {
      signal.throwIfAborted();
      letter.shown = { ...letter.shown, attempts };
      this.#show();
      try {
        return await limited(answerTime(attempts - 1), signal, (inner) => this.#attempt(letter, inner));
      } catch (cause) {
        signal.throwIfAborted();
        const error = asFailure(cause);
        if (!isTemporary(error)) throw error;
        letter.shown = { ...letter.shown, error };
        this.#show();
        faults = error.problem?.status === 500 && (await this.#canRead(signal)) ? faults + 1 : 0;
        if (faults === MOST_FAULTS) throw error;
        await this.#pause.wait(retryDelay(attempts), signal);
      }
    }
  }

  /** If not, the fault is not the command's: the server's database may be starting again. */
  #canRead(outer: AbortSignal): Promise<boolean> {
    return limited(answerTime(0), outer, (signal) => this.#send('', { method: 'HEAD', signal })).then(
      () => true,
      () => false,
    );
  }

  /** Only an outcome says that a command is saved: a 200 alone may come from anything on the way. */
  async #attempt({ route, call }: Letter, signal: AbortSignal): Promise<Outcome> {
    const response = await this.#send(route, { ...call, signal });
    const text = await response.text();
    const outcome = hasType(response, 'json') ? (JSON.parse(text) as Outcome | null) : null;
    if (!outcome || !Array.isArray(outcome.changes)) throw unexpected(response);
    return outcome;
  }
}
