// Reads a request for a new event, which is plain JSON, and makes or opens that event.
import { gather, isCompetition, type AnyEvent } from '../competition/index.js';
import { openerFor } from '../competition/snapshot.js';
import { asId, MAX_SECTIONS } from '../competition/state.js';
import {
  asChoice,
  asFlag,
  asInteger,
  asList,
  asOptions,
  asRecord,
  asText,
  asTexts,
  compact,
  formatRules,
  MAX_BOARDS_IN_MATCH,
  optional,
  quote,
  readFields,
  SEEDINGS,
  Tournament,
  TournamentError,
  type Given,
  type Player,
  type Readers,
} from '../core/index.js';
import { readEntries, type ReadEntriesOptions } from '../entries/index.js';
import { readSectionLists, type SectionList } from '../entries/read.js';
import { pairingSystemById } from '../pairing/registry.js';
import { openEvent, type AnySnapshot } from '../store/events.js';
import { cellOf, sectionKey } from '../text/fields.js';
import { fromTRF } from '../trf/index.js';
import type { EntryText, NewEvent, PlayChoices, SectionChoices } from './action-types.js';
import { areTeams, assembleEvent, emptyList, isDealt, readField, type Assembled } from './assemble.js';
import { checkEntryList, GAME_NAMES } from './create.js';
import { withGuesses } from './plain-list.js';
import { inSection } from './sections.js';

/** For a value that the event checks itself. */
export const unchecked = (value: unknown): never => value as never;

export const PLAY_FIELDS: Readers<PlayChoices> = {
  system: asText,
  game: (it, name) => asChoice(it, name, GAME_NAMES),
  sport: asText,
  options: asRecord,
  rounds: unchecked,
  tiebreaks: asTexts,
  scoring: asRecord,
  initialColor: unchecked,
  halfByes: unchecked,
  seeding: (it, name) => asChoice(it, name, SEEDINGS),
  boards: (it, name) => asInteger(it, name, 1, MAX_BOARDS_IN_MATCH),
  gamesPerBoard: (it, name) => asChoice(it, name, [1, 2]),
  primary: (it, name) => asChoice(it, name, ['match-points', 'game-points']),
  baku: asFlag,
  details: asRecord,
};

export const SECTION_FIELDS: Readers<SectionChoices> = { id: asId, limits: asText, ...PLAY_FIELDS };

/** Refuses an unknown key, and checks the others. */
const readAll = <T>(readers: Readers<T>, value: unknown, what: string): Partial<T> =>
  readFields(readers, asOptions(asRecord(value, what), what, Object.keys(readers)));

type Part = NonNullable<NewEvent['gather']>[number];

const NEW_FIELDS: Readers<NewEvent> = {
  id: asText,
  name: asText,
  snapshot: (it, name) => asRecord(it, name) as unknown as AnySnapshot,
  file: asText,
  gather: (it, name) =>
    asList(it, name)
      .map((part) => readAll<Part>({ id: asText, file: asText, stage: asFlag }, part, 'A gathered file'))
      .map(({ id, file, stage }) => ({ id: asId(id, "A section's name"), file: asText(file, 'file'), stage })),
  // A throwaway tournament checks the players, so that later code gets only valid ones.
  players: (players) =>
    new Tournament({
      players: asList(players, 'players') as Player[],
      pairingSystem: pairingSystemById(formatRules('swiss').usualSystem),
      registration: 'open',
      seeding: 'given',
    }).players,
  entries: (it, name) => (typeof it === 'string' ? it : (asRecord(it, name) as unknown as EntryText)),
  sections: (it, name) =>
    asList(it, name)
      .map((section) => readAll(SECTION_FIELDS, section, 'A section'))
      .map((section) => ({ ...section, id: asId(section.id, "A section's id") })),
  quads: asFlag,
  groups: (it, name) => asInteger(it, name, 2, MAX_SECTIONS),
  force: asFlag,
  ...PLAY_FIELDS,
};

/** Turns players who were given as data into one list for each section. */
function listsOf(players: readonly Player[], bySection: boolean): SectionList[] {
  const lists = new Map<string, SectionList>();
  players.forEach((player, index) => {
    const section = bySection ? cellOf(player, 'section') : '';
    const list = lists.get(sectionKey(section)) ?? { ...emptyList(), section };
    list.players.push({ ...player });
    list.lines.push(index + 1);
    lists.set(sectionKey(section), list);
  });
  return [...lists.values()];
}

/** The field: one list, or one for each section that the entries name. */
function fieldOf(request: NewEvent): SectionList[] {
  const { entries, players = [], force = false } = request;
  if (entries === undefined) return listsOf(players, !isDealt(request));
  const { text, ...given } = withGuesses<EntryText>(typeof entries === 'string' ? { text: entries } : entries);
  const options: ReadEntriesOptions = { teams: areTeams(request), ...given };
  const bySection = options.section === undefined ? (): SectionList[] => readSectionLists(text, options) : undefined;
  const lists = readField(request, () => readEntries(text, options), bySection);
  for (const list of lists) checkEntryList(list, { repeats: force });
  return lists;
}

/** An event that is not saved yet. Its `notes` are all that the organiser should know of how it was read. */
export type Made = Omit<Assembled, 'warnings'>;

function fromChoices(request: NewEvent): Made {
  const lists = fieldOf(request);
  const details = { ...request.details, ...compact({ name: request.name }) };
  const { event, warnings, notes, findings } = assembleEvent({ ...request, details }, lists);
  const ofLists = new Set(lists.flatMap((list) => list.warnings.map(({ message }) => message)));
  return { event, notes: [...ofLists, ...warnings, ...notes], findings };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new TournamentError('invalid-snapshot', 'The file looks like a saved event, but it is damaged.');
  }
}

function fromSaved({ file = '', snapshot, system }: NewEvent): Made {
  const notes: string[] = [];
  const text = file.replace(/^\uFEFF/, '');
  const pairingSystem = optional(system, (id) => pairingSystemById(id as string));
  const open = (saved: unknown): AnyEvent =>
    openEvent(asRecord(saved, 'A snapshot', 'invalid-snapshot') as unknown as AnySnapshot, (own, section = '') =>
      pairingSystem ? Tournament.fromJSON(own, pairingSystem) : openerFor([])(own, section),
    );
  const event =
    (snapshot ?? text.trimStart().startsWith('{'))
      ? open(snapshot ?? parsed(text))
      : fromTRF(text, { pairingSystem, onWarning: ({ message }) => notes.push(message) });
  return { event, notes, findings: [] };
}

function fromParts({ gather: parts = [], name, details }: NewEvent): Made {
  const notes: string[] = [];
  const opened = parts.map(({ id, file, stage }) => {
    const { event, notes: own } = inSection(id, () => fromSaved({ file }));
    if (isCompetition(event)) {
      throw new TournamentError(
        'invalid-argument',
        `${quote(id)} has sections already. Each file must be one tournament.`,
      );
    }
    notes.push(...own.map((note) => `${id}: ${note}`));
    return { id, tournament: event, stage };
  });
  const later = opened.filter(({ stage }) => stage);
  const event = gather({
    details: compact({ ...details, name: name ?? details?.name }),
    sections: opened.filter(({ stage }) => !stage).map(({ id, tournament }) => ({ id, tournament })),
    stages: [...new Set(later.map(({ id }) => id))].map((id) => ({
      id,
      groups: later.filter((part) => part.id === id).map(({ tournament }) => tournament),
    })),
  });
  return { event, notes, findings: [] };
}

/** A request may have only one key from each list. */
const ALTERNATIVES = [
  ['snapshot', 'file', 'players', 'entries'],
  ['quads', 'groups', 'sections'],
  ['quads', 'rounds'],
] as const;

/** Makes the event that a `NewEvent` asks for. */
export function makeEvent(given: Given): Made {
  const request = readAll(NEW_FIELDS, given, 'A new event');
  for (const keys of ALTERNATIVES) {
    const [one, other] = keys.filter((key) => request[key] !== undefined && request[key] !== false);
    if (other) throw new TournamentError('invalid-argument', `A new event takes ${one ?? ''} or ${other}, not both.`);
  }
  if (request.gather) {
    asOptions(request, 'An event that is gathered', ['id', 'gather', 'name', 'details']);
    return fromParts(request);
  }
  if ((request.snapshot ?? request.file) === undefined) return fromChoices(request);
  asOptions(request, 'An event that is opened', ['id', 'snapshot', 'file', 'system']);
  return fromSaved(request);
}
