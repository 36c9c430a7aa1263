// Access to an event by its file's path rather than by an id, for the command line.
import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { AnyEvent } from '../../competition/event.js';
import { openerFor } from '../../competition/snapshot.js';
import { TournamentError, type Tournament } from '../../core/index.js';
import { DEFAULT_LOCK_TIMEOUT, type StoreSettings } from '../backend.js';
import { codeOf } from '../errors.js';
import { summaryOf, type Opener } from '../events.js';
import { storeOver } from '../store.js';
import type { StoredChange, UpdateOptions } from '../types.js';
import { DIGESTED, EXTENSION, FileBackend, eventOf } from './backend.js';
import { realPathOf } from './disk.js';
import { contentsReader, MAX_FILE_BYTES, wholeReading, type Source } from './format.js';
import { readUnlocked } from './opened.js';

export type { Opener } from '../events.js';
export { COMMAND_ACTOR } from './old-formats.js';

/**
 * Recognises an event's file in the current format, in the earlier formats of a store, or as a plain snapshot. Every
 * tournament and section has `roundPairings`, however the file is laid out.
 */
const EVENT_MARKS = /"wallchartFile"\s*:|"roundPairings"\s*:|^\W*version":\s*\d+,\s*"revision"|"format"\s*:\s*[12]\s*,/;

/** Whether `path` is an event's file from any release, even a damaged one. */
export function isEventFile(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  return readUnlocked(
    path,
    (file) =>
      file.read(0, 1024).toString().trimStart().startsWith('{') &&
      EVENT_MARKS.test(file.read(0, MAX_FILE_BYTES).toString('latin1')),
  );
}

function eventIn(source: Source, open: Opener): AnyEvent {
  try {
    return eventOf(
      contentsReader(source)((contents) => wholeReading(contents, open)),
      open,
    );
  } catch (cause) {
    const isAboutText = cause instanceof Error && codeOf(cause) === undefined;
    throw isAboutText ? new TournamentError('invalid-snapshot', cause.message, { cause }) : cause;
  }
}

/** Opens the current event from the text of an event file. */
export function openEventText(text: string, open: Opener): AnyEvent {
  const bytes = Buffer.from(text);
  return eventIn({ size: bytes.length, read: (start, end) => bytes.subarray(start, end) }, open);
}

/** Opens the current event from a file. Of its history, only the changes after the snapshot are read. */
export const loadEventFile = (path: string, open: Opener): AnyEvent =>
  readUnlocked(path, (file) => eventIn(file, open));

async function locate(
  path: string,
  open: Opener,
): Promise<{ id: string; backend: FileBackend; settings: StoreSettings }> {
  const file = realPathOf(path);
  const settings: StoreSettings = { lockTimeout: DEFAULT_LOCK_TIMEOUT, openerOf: () => open };
  const backend = new FileBackend(dirname(file), settings, file);
  const stem = basename(file, EXTENSION);
  // A store can learn the id behind such a name only from the file, so that id must be preserved.
  const id = (DIGESTED.test(stem) ? (await backend.entryOf(stem))?.id : undefined) ?? stem;
  return { id, backend, settings };
}

/** Saves a new event. The folder must exist, and the file must not. */
export async function createEventFile(path: string, event: AnyEvent): Promise<void> {
  statSync(dirname(path));
  const { id, backend } = await locate(path, (snapshot) => openerFor([])(snapshot, ''));
  const creation = { summary: summaryOf(id, event), snapshot: event.toJSON(), event };
  await backend.create(creation).catch((error: unknown) => {
    if (codeOf(error) !== 'already-exists') throw error;
    throw new TournamentError('already-exists', `${path} exists already. Choose another name, or delete it first.`);
  });
}

/** Runs `callback` as one update of a store, and leaves the file's snapshot up to date. `history` gives the changes after a revision. */
export async function updateEventFile<T, Event extends AnyEvent = Tournament>(
  path: string,
  open: Opener,
  callback: (event: Event, history: (since?: number) => Promise<StoredChange<Event>[]>) => T | PromiseLike<T>,
  options?: UpdateOptions,
): Promise<T> {
  statSync(path);
  const { id, backend, settings } = await locate(path, open);
  const store = storeOver(backend, settings);
  return store.update(id, (event: Event) => callback(event, (since) => store.changes<Event>(id, { since })), options);
}

/**
 * Replaces a file's event with the one that `change` returns, which must be of the same kind. The history and an
 * application's own keys are kept.
 */
export async function rewriteEventFile<Event extends AnyEvent = Tournament>(
  path: string,
  open: Opener,
  change: (event: Event) => Event,
): Promise<void> {
  statSync(path);
  const { id, backend } = await locate(path, open);
  await backend.rewrite(id, (event) => change(event as Event));
}
