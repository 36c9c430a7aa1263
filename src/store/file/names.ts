import { digestOf } from '../tokens.js';

/** Means the same on every file system, those that ignore case included. */
const PLAIN = /^[a-z0-9][a-z0-9_-]{0,99}$/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;
const DIGESTED = /^[a-z0-9-]*~[0-9a-f]{32}$/;
const HINT_LENGTH = 40;

/** Whether an id is its own file's name. */
export const isPlain = (id: string): boolean => PLAIN.test(id) && !WINDOWS_DEVICE.test(id);

/** Whether `stemOf` can give this name. */
export const isStem = (name: string): boolean => isPlain(name) || DIGESTED.test(name);

/** The name of an id's file, without `.json`. It has no dot and no separator, so it stays within the folder. */
export async function stemOf(id: string): Promise<string> {
  if (isPlain(id)) return id;
  const start = id.slice(0, HINT_LENGTH).toLowerCase();
  return `${start.match(/[a-z0-9]+/g)?.join('-') ?? 'event'}~${await digestOf(id)}`;
}
