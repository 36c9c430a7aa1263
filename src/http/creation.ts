// Storing a new event, and the preview of its entries.
import { sectionStems, type AnyEvent } from '../competition/event.js';
import { asRecord, asText, compact, optional, refuse, type Given } from '../core/index.js';
import { checkEntryList } from '../desk/create.js';
import { makeEvent } from '../desk/new-event.js';
import { withGuesses } from '../desk/plain-list.js';
import { readEntries, type EntryList } from '../entries/index.js';
import { readSectionLists } from '../entries/read.js';
import type { TournamentStore } from '../store/index.js';
import { isSameExceptSeeds, refuseFindings } from './commands.js';
import { isLibraryRefusal, Refusal, refusalOf, refusing } from './problems.js';
import { fingerprint } from './renderings.js';
import type { Created, EntryPreview } from './types.js';
import { eventView, findingViews } from './views.js';

const MAX_ID_LENGTH = 200;
/** How many numbered ids are tried for events of the same name before the request is refused. */
const MAX_NAMESAKES = 100;

/** Checks that an id can be a segment of a URL's path, which cannot be `.` or `..`, nor hold a lone surrogate. */
export function checkEventId(id: unknown): string {
  const text = asText(id, "An event's id");
  const fits = text.length <= MAX_ID_LENGTH && !/^\.{0,2}$|\p{Surrogate}|\p{Control}/u.test(text);
  return fits ? text : refuse(text, "An event's id", `a line of up to ${MAX_ID_LENGTH} characters, and not only dots`);
}

/** Turns a text into a file name or an id, such as `spring-open`. */
export function stemOf(text = ''): string {
  const [stem = ''] = sectionStems([{ id: text.slice(0, 60) }]).values();
  return stem === 'section-1' ? 'event' : stem;
}

/** One request to make an event. */
export interface Creation {
  /** The id, if the route names one. */
  id: string | undefined;
  body: unknown;
  key: string | undefined;
  dryRun: boolean;
  strict: boolean;
  /** Refuses an id under which the caller may not make an event. */
  claim: (id: string) => Promise<void>;
}

/** Wraps a body that is a bare snapshot, since that may have any keys of an application's own. */
const asRequest = (body: Given): Given =>
  'roundPairings' in body || ('version' in body && 'sections' in body) ? { id: body.id, snapshot: body } : body;

export async function create(store: TournamentStore, creation: Creation): Promise<Created> {
  const { key, dryRun, claim } = creation;
  const request = refusing(() => asRequest(asRecord(creation.body, 'A new event')));
  const named = refusing(() => optional(creation.id ?? request.id, checkEventId));
  if (named !== (request.id ?? named))
    throw new Refusal('invalid-argument', 'The id in the body differs from the id in the URL.');
  if (named !== undefined) await claim(named);
  const { event, notes, findings: found } = refusing(() => makeEvent(compact(request)));
  const findings = findingViews(found, 'chief');
  if (creation.strict) refuseFindings(findings);

  const answerWith = (id: string, made: AnyEvent): Created => ({
    ...refusing(() => eventView(id, made, 'chief'), made),
    notes,
    findings,
  });
  /** The stored event in its first state, if the same request created it. */
  const madeBefore = async (id: string): Promise<AnyEvent | undefined> => {
    const first = await store.load<AnyEvent>(id, { revision: event.revision }).catch((error: unknown) => {
      // If the store has failed, the caller should retry, rather than be told that the id is taken.
      if (isLibraryRefusal(error)) return undefined;
      throw error;
    });
    return first && isSameExceptSeeds(first.toJSON(), event.toJSON()) ? first : undefined;
  };
  // A request that is repeated with the same key gets the same id.
  const stem = stemOf(event.details.name) + (key === undefined ? '' : `-${fingerprint(key)}`);
  for (let count = 1; ; count++) {
    const id = named ?? (count === 1 ? stem : `${stem}-${count}`);
    if (named === undefined) await claim(id);
    const created = answerWith(id, event);
    try {
      if (!dryRun) await store.create(id, event);
      return created;
    } catch (error) {
      if (!isLibraryRefusal(error) || error.code === 'conflict') throw error;
      if (error.code !== 'already-exists') throw refusalOf(error, event);
      const first = key === undefined ? undefined : await madeBefore(id);
      if (first) return answerWith(id, first);
      if ((named ?? key) !== undefined || count === MAX_NAMESAKES) throw error;
    }
  }
}

/** Reads a list section by section, as a new event would, because start numbers may repeat between sections. */
function readWhole(text: string, options: Given): EntryList {
  const lists = options.section === undefined ? readSectionLists(text, options) : [];
  const [first, second] = lists;
  if (!first || !second) return readEntries(text, options);
  const warnings = new Map(
    lists.flatMap((list) => list.warnings.map((warning) => [warning.message, warning] as const)),
  );
  return compact({
    players: lists.flatMap(({ players }) => players),
    seeding: lists.find(({ seeding }) => seeding)?.seeding,
    byes: lists.flatMap(({ byes }) => byes),
    columns: first.columns,
    sections: first.sections,
    warnings: [...warnings.values()].sort((a, b) => a.line - b.line),
  });
}

export function previewEntries(body: unknown): EntryPreview {
  const given = asRecord(body, 'The body');
  const { text, ...options } = withGuesses({ ...given, text: asText(given.text, 'text') });
  const list = readWhole(text, options);
  try {
    checkEntryList(list, { repeats: false });
    return list;
  } catch (error) {
    if (!isLibraryRefusal(error)) throw error;
    return { ...list, problem: refusalOf(error).problem };
  }
}
