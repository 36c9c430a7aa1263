// Takes one person's data out of anything that an event has written: a player, a log, a snapshot or a patch.
import type { ErasureEdit } from '../types/index.js';

/** These fields are not erased, because other players' pairings, ranks and prizes depend on them. */
export const KEPT_FIELDS: readonly string[] = [
  'id',
  'rating',
  'nationalRating',
  'pairingRating',
  'prizeRating',
  'housePlayer',
  'title',
  'qualifiedAs',
  'roster',
];
/** These hold the application's own objects, whose `id` is not a player's. */
const APPLICATION_KEYS = ['data', 'system'];
/** These keys hold the library's own records, whose `id` is that of a section or a stage. */
const LIBRARY_KEYS = ['command', 'sections', 'stages'];

type Data = Record<string, unknown>;

/** The functions that replace each piece of data that may be personal. */
export interface Replacer {
  /** A record of the person's fields, as they are or once were. */
  fields(person: Data): Data;
  /** A reason, or a comment that was kept from a file. `isAbout` says that it belongs to a change about the person. */
  note(text: string, isAbout: boolean): string;
}

const isData = (value: unknown): value is Data => typeof value === 'object' && value !== null;

const mapValues = (record: Data, change: (value: unknown, key: string) => unknown): Data =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/** A copy of `value` with `replace` applied to the data of `player`, who may be a member of `team`. */
export function withPersonalData<T>(
  value: T,
  { player, team }: Pick<ErasureEdit, 'player' | 'team'>,
  replace: Replacer,
): T {
  const inPlayer = (entry: Data, id: unknown): Data => {
    if (id !== (team ?? player)) return entry;
    if (team === undefined) return replace.fields(entry);
    const roster = entry.roster as Data[] | undefined;
    return roster ? { ...entry, roster: roster.map((it) => (it.id === player ? replace.fields(it) : it)) } : entry;
  };

  /** Of the details, only the comments that were kept from a TRF are notes. The rest is the application's own. */
  const inDetails = (details: Data): Data => {
    const { trf } = details;
    if (!isData(trf) || !Array.isArray(trf.lines)) return details;
    const isKept = (line: unknown): boolean => typeof line !== 'string' || replace.note(line, false) === line;
    return { ...details, trf: { ...trf, lines: trf.lines.filter(isKept) } };
  };

  const holdsDetails = (record: Data, key: string): boolean =>
    key === 'details' ||
    (record.key === 'details' && key === 'value') ||
    (record.type === 'updateDetails' && key === 'changes') ||
    (record.action === 'updateDetails' && (key === 'before' || key === 'after'));

  const walk = (item: unknown, isWithinAbout: boolean, isOurs = false): unknown => {
    if (!isData(item)) return item;
    if (Array.isArray(item)) return item.map((each) => walk(each, isWithinAbout, isOurs));
    if (typeof item.id === 'string' && !isOurs && !('roundPairings' in item)) return inPlayer(item, item.id);
    const isAbout = isWithinAbout || (team === undefined && [item.player, item.players].flat().includes(player));
    return mapValues(item, (inner, key) => {
      if (key === 'reason' && typeof inner === 'string') return replace.note(inner, isAbout);
      if (!isData(inner) || APPLICATION_KEYS.includes(key)) return inner;
      if (key === 'seededAs' && isAbout) return replace.fields(inner);
      if (key === 'changes' && item.type === 'updatePlayer') return inPlayer(inner, item.player);
      return holdsDetails(item, key) ? inDetails(inner) : walk(inner, isAbout, LIBRARY_KEYS.includes(key));
    });
  };
  return walk(value, false) as T;
}

/** The 32-bit FNV-1a hash of a text, which lets an erasure recognise the text without storing it. */
export function fingerprint(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** The records of national rating lists repeat some of a person's fields, such as the name. */
function withoutFields(person: Data, fields: readonly string[]): Data {
  const without = (record: Data): Data =>
    Object.fromEntries(Object.entries(record).filter(([key]) => key === 'id' || !fields.includes(key)));
  const rest = without(person);
  if (Array.isArray(rest.national)) rest.national = rest.national.map((it: unknown) => (isData(it) ? without(it) : it));
  return rest;
}

/** A copy of `value` without the person's data. */
export function erased<T>(value: T, edit: ErasureEdit): T {
  const { fields, notes = [] } = edit;
  return withPersonalData(value, edit, {
    fields: (person) =>
      fields
        ? withoutFields(person, fields)
        : Object.fromEntries(Object.entries(person).filter(([key]) => KEPT_FIELDS.includes(key))),
    note: (text, isAbout) => ((isAbout && !fields) || notes.includes(fingerprint(text)) ? '' : text),
  });
}
