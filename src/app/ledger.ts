// Tracks whether each of the user's changes is pending, saved or refused. A refusal or a warning stays until they dismiss
// it, and the browser keeps every change that is not saved, so that a reload loses none.
import { signal } from '@preact/signals';
import { RequestError } from '../client/errors.js';
import { newKey } from '../client/outbox.js';
import type { Connection } from '../client/types.js';
import type { HttpCommand, Outcome } from '../http/index.js';
import { PLACES, recallAll, remember, type Place } from './memory.js';
import { readable } from './messages.js';
import { connectionTo, secretOf, setSecret } from './server.js';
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
  /** Tells that event from another with the same id, for which the server refuses the change. */
  lineage?: string;
  /** When it was sent. It rises strictly, so it also orders the entries. */
  time: number;
  /** The end of the secret of the link that it was sent by, which tells one link from another. */
  link?: string;
  state: 'pending' | 'saved' | 'refused';
  outcome?: Outcome;
  error?: RequestError;
  /** Whether its refusal has been on the screen. */
  wasShown?: boolean;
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

/** Keeps an entry over a reload. With `place` left out, it is no longer kept. */
function store(entry: Entry, place?: Place): void {
  const { key, error } = entry;
  const failure = error && { code: error.code, message: error.message, problem: error.problem };
  const text = place && JSON.stringify({ ...entry, connection: undefined, error: failure });
  for (const it of PLACES) remember(UNSAVED + key, it === place ? text : undefined, it);
}

const isOver = ({ state, error }: Entry): boolean => state === 'saved' || error?.code === 'not-found';

function record(entry: Entry): void {
  const { spot, key, time } = entry;
  const isKept = (it: Entry): boolean => it.key !== key && (it.state === 'pending' || needsReading(it));
  ledger.value = [...ledger.value.filter(isKept), entry];
  if (spot !== undefined && (spots.value.get(spot)?.time ?? 0) <= time) {
    spots.value = new Map(spots.value).set(spot, entry);
  }
  store(entry, isOver(entry) ? undefined : entry.wasShown ? 'sessionStorage' : 'localStorage');
}

/** A refusal holds names, so once it has been shown it is kept only for as long as this tab is open. */
export function markShown(entry: Entry): void {
  if (!isOver(entry) && ledger.value.includes(entry)) store({ ...entry, wasShown: true }, 'sessionStorage');
}

function drop(isMeant: (entry: Entry) => boolean): void {
  for (const entry of ledger.value.filter(isMeant)) store(entry);
  ledger.value = ledger.value.filter((it) => !isMeant(it));
  spots.value = new Map([...spots.value].filter(([, it]) => !isMeant(it)));
}

export function dismiss({ key }: Entry): void {
  drop((it) => it.key === key);
}

/** Drops the secret and the entries of a deleted event, so that none of them turns up in a new event with the same id. */
export function forgetEvent(id: string): void {
  setSecret(id, undefined);
  drop((it) => it.event === id);
}

/** The lineage and the revision with which each event was last shown. */
const shownAs = new Map<string, { lineage?: string; revision: number }>();

/** Drops the entries that no longer describe an event, because it was replaced by a namesake or by an older copy. */
export function follow(id: string, lineage: string | undefined, revision: number): void {
  const last = shownAs.get(id);
  shownAs.set(id, { lineage: lineage ?? last?.lineage, revision });
  if (last && revision < last.revision) drop((it) => it.event === id && it.state === 'saved');
  if (lineage === undefined || lineage === last?.lineage) return;
  // The server refuses a namesake's pending entry, and the user is told so.
  const isSettled = ({ state, error }: Entry): boolean => state !== 'pending' && error?.code !== 'not-found';
  drop((it) => it.event === id && (it.lineage ?? lineage) !== lineage && isSettled(it));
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

function run({ connection, commands, strict, key, lineage }: Entry): Promise<Outcome> {
  return connection.run(commands, { strict, key, lineage }).catch((error: unknown) => {
    if (!onlyDiffersFromSystem(error as RequestError)) throw error;
    return connection.run(commands, { key, lineage });
  });
}

/** Gives the outcome if the server has saved the change already, and never applies it: no event has this revision. */
function lookUp({ connection, commands, key, time, lineage }: Entry): Promise<Outcome> {
  return connection.run(commands, { key, lineage, ifMatch: Number.MAX_SAFE_INTEGER }).catch((error: unknown) => {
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
    // An earlier refusal may hold the name that has just been erased.
    if (outcome.changes.some(({ type }) => type === 'erasePlayer')) {
      drop(({ event, state }) => event === pending.event && state === 'refused');
    }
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
  const origin = {
    event,
    key: key ?? newKey(),
    time: lastTime,
    link: linkOf(event),
    lineage: shownAs.get(event)?.lineage,
  };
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
    // Another tab may have saved a left-over entry since, so it is looked up again.
    if (!error || error.code === 'closed') void track({ ...entry, state: 'pending' }, isStale || error ? lookUp : run);
    else record({ ...entry, error: new RequestError(error.code, error.message, { problem: error.problem }) });
  }
}

addEventListener('beforeunload', (event) => {
  if (ledger.value.some(({ state }) => state === 'pending')) event.preventDefault();
});
