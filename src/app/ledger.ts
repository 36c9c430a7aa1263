// Tracks whether each of the user's changes is pending, saved or refused. A refusal or a warning stays until they dismiss
// it, and the browser keeps every change that is not saved, so that a reload loses none.
import { signal } from '@preact/signals';
import { RequestError } from '../client/errors.js';
import { newKey } from '../client/outbox.js';
import type { Connection } from '../client/types.js';
import type { HttpCommand, Outcome } from '../http/index.js';
import { recallAll, remember } from './memory.js';
import { readable } from './messages.js';
import { connectionTo, secretOf } from './server.js';
import { status as words } from './words/shell.js';

/** One command, or several that are saved as one change. */
export type Commands = HttpCommand | readonly HttpCommand[];

/** A change that the user asks for. */
export interface Intent {
  connection: Connection;
  /** What the status bar calls it. */
  label: string;
  commands: Commands;
  /** Refuses the change if it would break a rule. */
  strict?: boolean;
  /** The findings that the user read before they went ahead anyway. These are not shown a second time. */
  known?: readonly string[];
  /** The key of the board or check box that also shows its state. */
  spot?: string;
  /** What that spot shows while the change is pending. */
  text?: string;
  /** Its idempotency key. A change that is sent again keeps it, so the server applies it at most once. */
  key?: string;
}

/** A change that has been sent, and its state. */
export interface Entry extends Intent {
  key: string;
  /** The event's id. */
  event: string;
  /** When it was sent. It rises strictly, so it also orders the entries. */
  time: number;
  /** The end of the secret of the link that it was sent by, which tells one link from another. */
  link?: string;
  state: 'pending' | 'saved' | 'refused';
  outcome?: Outcome;
  error?: RequestError;
  /** What the user should know although it was saved. */
  remarks?: string[];
}

/** Oldest first. Of those that were saved without a remark, only the latest is kept. */
export const ledger = signal<readonly Entry[]>([]);

/** The latest entry for each spot. */
export const spots = signal<ReadonlyMap<string, Entry>>(new Map());

export const lastSaved = signal<Entry | undefined>(undefined);

export const needsReading = ({ state, remarks = [] }: Entry): boolean => state === 'refused' || remarks.length > 0;

/** Each entry has a place of its own in the browser's storage, so two tabs cannot overwrite each other's. */
const UNSAVED = 'unsaved:';

/** After this long the event may have moved on, so a change that a closed page left pending is not sent unasked. */
const STALE_MS = 15 * 60_000;

function record(entry: Entry): void {
  const { spot, key, time, state, error } = entry;
  const isKept = (it: Entry): boolean => it.key !== key && (it.state === 'pending' || needsReading(it));
  ledger.value = [...ledger.value.filter(isKept), entry];
  if (spot !== undefined && (spots.value.get(spot)?.time ?? 0) <= time) {
    spots.value = new Map(spots.value).set(spot, entry);
  }
  const failure = error && { code: error.code, message: error.message, problem: error.problem };
  const stored = { ...entry, connection: undefined, error: failure };
  const isOver = state === 'saved' || error?.code === 'not-found';
  remember(UNSAVED + key, isOver ? undefined : JSON.stringify(stored));
}

export function dismiss({ key }: Entry): void {
  ledger.value = ledger.value.filter((it) => it.key !== key);
  spots.value = new Map([...spots.value].filter(([, it]) => it.key !== key));
  remember(UNSAVED + key, undefined);
}

/** Drops the entries of a deleted event, so that none of them turns up in a new event with the same id. */
export function forgetEvent(id: string): void {
  for (const entry of ledger.value) if (entry.event === id) dismiss(entry);
}

/** The fields in which a command's result can hold remarks. */
interface ResultRemarks {
  notes?: unknown;
  warnings?: { message: string }[];
  left?: { section: string; detail: string }[];
}

export function remarksOn({ findings, result }: Outcome): string[] {
  const { notes, warnings = [], left = [] } = (result ?? {}) as ResultRemarks;
  const all = [
    // The findings cover the warnings of a pairing, in more detail.
    ...(findings.length > 0 ? findings : warnings).map(({ message }) => message),
    ...(Array.isArray(notes) ? (notes as string[]) : []),
    ...left.map(({ section, detail }) => `${section}: ${detail}`),
  ];
  return [...new Set(all.map(readable))];
}

/** A user who changes a pairing by hand knows that it differs from the system's, so they are not asked about that. */
const onlyDiffersFromSystem = ({ problem }: RequestError): boolean =>
  problem?.findings?.every(({ code, warning }) => warning ?? code === 'round-differs') ?? false;

function run({ connection, commands, strict, key }: Entry): Promise<Outcome> {
  return connection.run(commands, { strict, key }).catch((error: unknown) => {
    if (!onlyDiffersFromSystem(error as RequestError)) throw error;
    return connection.run(commands, { key });
  });
}

/** Gives the outcome if the server has saved the change already, and never applies it: no event has this revision. */
function lookUp({ connection, commands, key, time }: Entry): Promise<Outcome> {
  return connection.run(commands, { key, ifMatch: Number.MAX_SAFE_INTEGER }).catch((error: unknown) => {
    throw (error as RequestError).status === 412 ? new RequestError('closed', words.leftOver(time)) : error;
  });
}

async function track(pending: Entry, request: (entry: Entry) => Promise<Outcome>): Promise<Entry> {
  let entry = pending;
  record(entry);
  try {
    const outcome = await request(entry);
    const remarks = remarksOn(outcome).filter((it) => !pending.known?.includes(it));
    lastSaved.value = entry = { ...entry, state: 'saved', outcome, remarks };
  } catch (error) {
    entry = { ...entry, state: 'refused', error: error as RequestError };
  }
  record(entry);
  return entry;
}

const linkOf = (event: string): string | undefined => secretOf(event)?.slice(-4) || undefined;

let lastTime = 0;

/** Sends a change, and gives its entry once it is saved or refused. */
export function send({ connection, label, commands, strict, known, spot, text, key }: Intent): Promise<Entry> {
  const event = connection.getSnapshot().view?.id ?? '';
  lastTime = Math.max(Date.now(), lastTime + 1);
  const origin = { event, key: key ?? newKey(), time: lastTime, link: linkOf(event) };
  return track({ connection, label, commands, strict, known, spot, text, ...origin, state: 'pending' }, run);
}

/** Takes up the changes that an earlier page left unsaved, in the order in which they were made. */
export function resumeUnsaved(): void {
  const stored = recallAll<Omit<Entry, 'connection'>>(UNSAVED).filter(({ event, commands }) => event && commands);
  for (const { error, ...rest } of stored.sort((a, b) => a.time - b.time)) {
    const entry = { ...rest, connection: connectionTo(rest.event) };
    const { time, link, event, commands } = entry;
    // An undo takes back whatever is the latest change when it arrives, which may be another one by now.
    const isUndo = [commands].flat().some(({ type }) => type === 'undo');
    const isStale = Date.now() - time > STALE_MS || link !== linkOf(event) || isUndo;
    if (error) record({ ...entry, error: new RequestError(error.code, error.message, { problem: error.problem }) });
    else void track(entry, isStale ? lookUp : run);
  }
}

addEventListener('beforeunload', (event) => {
  if (ledger.value.some(({ state }) => state === 'pending')) event.preventDefault();
});
