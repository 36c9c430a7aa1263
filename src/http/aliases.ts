// Players' ids are public, but an id may be an e-mail address. Everyone except a chief then sees an alias instead.
import type { AnyEvent } from '../competition/event.js';
import { takenIds } from '../desk/people.js';
import { escape } from '../reports/render/cells.js';
import { holdsAddress } from '../text/fields.js';
import { fingerprint } from './renderings.js';

const PREFIX = 'hidden-';

/** The id by which the public knows a person. It is the same in every process, and at every revision. */
export const publicId = (id: string): string => (holdsAddress(id) ? PREFIX + fingerprint(id) : id);

const addressesIn = (event: AnyEvent): string[] => takenIds(event).filter(holdsAddress);

/**
 * Replaces private ids with their aliases in a response. The text may be JSON or HTML, which escape ids differently.
 */
export function withAliases(text: string, event: AnyEvent): string {
  const addresses = text.includes('@') ? addressesIn(event) : [];
  if (addresses.length === 0) return text;
  const ids = new Map(
    addresses.flatMap((id) => [id, JSON.stringify(id).slice(1, -1), escape(id)].map((it) => [it, id] as const)),
  );
  const patterns = [...ids.keys()]
    .sort((a, b) => b.length - a.length)
    .map((spelling) => spelling.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return text.replace(new RegExp(patterns.join('|'), 'g'), (spelling) => publicId(ids.get(spelling) ?? spelling));
}

/** The fields in which aliases are resolved. In any other field, a refusal might quote part of the address. */
const NAMES_PEOPLE = /^(players?|opponent|white|black|members)$/;

/** Resolves the aliases in a part of a request. The event is loaded only if there are any. */
export async function withoutAliases<T>(value: T, load: () => Promise<AnyEvent>): Promise<T> {
  const text = JSON.stringify([value]);
  if (!text.includes(`"${PREFIX}`)) return value;
  const ids = new Map<unknown, string>(addressesIn(await load()).map((id) => [publicId(id), id]));
  const idOf = (item: unknown): unknown => (Array.isArray(item) ? item.map(idOf) : (ids.get(item) ?? item));
  return (JSON.parse(text, (key, item: unknown) => (NAMES_PEOPLE.test(key) ? idOf(item) : item)) as [T])[0];
}
