// Makes the players or teams of a list: one section's rows, in the order of their numbers, each with an id.
import {
  asChoice,
  asFlag,
  asInteger,
  asOptions,
  asRecord,
  asText,
  asTexts,
  compact,
  MAX_BYTES,
  MAX_PLAYERS,
  optional,
  quote,
  quoteAll,
  refuseUnknown,
  type Player,
  type Seeding,
} from '../core/index.js';
import { chooseColumns, FIELDS, withNationalApart } from './columns.js';
import { sectionKey } from '../text/fields.js';
import { keyOf } from '../text/headings.js';
import { cellReader, readPeople, repeatedPeople, shown, type Entry } from './people.js';
import { readEach, refuseLine, refuseList, refuseSize } from './rows.js';
import { DELIMITERS, readTable, type Table } from './table.js';
import type { EntryColumn, EntryField, EntryList, ReadEntriesOptions } from './types.js';

type Participant = EntryList['players'][number];

const OPTIONS = ['columns', 'rating', 'dates', 'section', 'teams', 'headerLine', 'delimiter', 'takenIds'];

/** Refuses an unknown option of `readEntries`, or one with a wrong value. */
export function checkEntryOptions(options: unknown): void {
  const given = asOptions(options, 'readEntries', OPTIONS);
  for (const [field, column] of Object.entries(asRecord(given.columns === undefined ? {} : given.columns, 'columns'))) {
    if (!FIELDS.includes(field as EntryField)) refuseUnknown('An entry list', 'field', field, FIELDS);
    if (typeof column !== 'number') optional(column ?? undefined, (it) => asText(it, `columns.${field}`));
  }
  optional(given.rating, (it) => asChoice(it, 'rating', ['fide', 'national']));
  optional(given.dates, (it) => asChoice(it, 'dates', ['day-first', 'month-first']));
  optional(given.section, (it) => asText(it, 'section'));
  optional(given.headerLine, (it) => asInteger(it, 'headerLine', 0, MAX_BYTES));
  optional(given.delimiter, (it) => asChoice(it, 'delimiter', DELIMITERS));
  optional(given.takenIds, (it) => asTexts(it, 'takenIds'));
  asFlag(given.teams, 'teams');
}

/** The sections that the list names, each as it is first spelt. */
function sectionsOf({ rows }: Table, columns: readonly EntryColumn[]): string[] {
  const cellOf = cellReader(columns);
  const sections = new Map<string, string>();
  for (const name of rows.map((row) => cellOf(row, 'section'))) {
    if (name !== '' && !sections.has(sectionKey(name))) sections.set(sectionKey(name), name);
  }
  return [...sections.values()];
}

function onlySection(table: Table, columns: readonly EntryColumn[], section: string, sections: string[]): Table {
  const chosen = sections.find((name) => sectionKey(name) === sectionKey(section));
  if (chosen === undefined) {
    const known = sections.length > 0 ? `It has ${quoteAll(sections)}` : 'No column names any';
    return refuseList(`The list has no section ${quote(section)}. ${known}.`);
  }
  const cellOf = cellReader(columns);
  const rows = readEach(table.rows, (row) => {
    const name = cellOf(row, 'section') || refuseLine(row.line, 'the section is missing. Fill it in.');
    return sectionKey(name) === sectionKey(chosen) ? [row] : [];
  });
  return { ...table, rows: rows.flat() };
}

/** In the order of their start numbers, and those without one last. Each section may have numbers of its own. */
function byNumber(entries: readonly Entry[]): Entry[] {
  const numbered = entries.filter(({ number }) => number !== undefined);
  const repeatsNumbers = new Set(numbered.map(({ number }) => number)).size < numbered.length;
  const sectionOf = ({ person }: Entry): string => (repeatsNumbers ? sectionKey(person.section ?? '') : '');
  const lines = new Map<string, number>();
  readEach(numbered, (entry) => {
    const key = `${String(entry.number)} ${sectionOf(entry)}`;
    const earlier = lines.get(key);
    lines.set(key, entry.line);
    if (earlier === undefined) return;
    const problem = `the start number ${String(entry.number)} also appears on line ${earlier}. Change one.`;
    refuseLine(entry.line, problem, { columns: { number: null } });
  });
  const sections = new Map([...new Set(entries.map(sectionOf))].map((section, place) => [section, place]));
  const placeOfSection = (entry: Entry): number => sections.get(sectionOf(entry)) ?? 0;
  return entries.toSorted((a, b) => placeOfSection(a) - placeOfSection(b) || lowerFirst(a.number, b.number));
}

const lowerFirst = (a = Number.MAX_VALUE, b = Number.MAX_VALUE): number => a - b;

/**
 * Generates `p1`, `p2` and so on, skipping ids in use. The letter keeps an id from being mistaken for a start number.
 * An id contains no name, because it survives an erasure.
 */
function idMaker(letter: string, taken: ReadonlySet<string | undefined>): () => string {
  let count = 0;
  return () => {
    do count++;
    while (taken.has(`${letter}${count}`));
    return `${letter}${count}`;
  };
}

/** Each entry as a player, with the list's id or a new one. */
function individuals(entries: readonly Entry[], takenIds: readonly string[]): Participant[] {
  const newId = idMaker('p', new Set([...takenIds, ...entries.map(({ id }) => id)]));
  const lines = new Map<string, number>();
  return readEach(entries, ({ line, id = newId(), person }) => {
    const earlier = lines.get(id);
    if (earlier) {
      refuseLine(line, `the id ${quote(id)} also appears on line ${earlier}. Change one.`, { columns: { id: null } });
    }
    lines.set(id, line);
    return { id, ...person };
  });
}

/** The teams in the order of their numbers or first rows; members by board, else as listed. */
function teams(entries: readonly Entry[], takenIds: readonly string[]): Participant[] {
  const members = individuals(entries, takenIds);
  const rows = entries.map((entry, index) => ({ ...entry, member: members[index] as Participant }));
  const byName = new Map<string, { name: string; number?: number | undefined; rows: typeof rows }>();
  readEach(rows, (row) => {
    const name = row.person.team ?? refuseLine(row.line, `${shown(row)} has no team. Fill it in on every row.`);
    const team = byName.get(name.toLowerCase()) ?? { name, rows: [] };
    byName.set(name.toLowerCase(), team);
    team.number ??= row.number;
    team.rows.push(row);
    delete row.member.team;
  });
  const newId = idMaker('t', new Set([...takenIds, ...members.map(({ id }) => id)]));
  return [...byName.values()]
    .sort((a, b) => lowerFirst(a.number, b.number))
    .map((team) => ({
      id: newId(),
      name: team.name,
      roster: team.rows.sort((a, b) => lowerFirst(a.board, b.board)).map(({ member }) => member),
    }));
}

/** How an event must be seeded to use what the list says of the entrants' strength. */
function seedingOf(
  players: readonly Player[],
  columns: readonly EntryColumn[],
  preferred: ReadEntriesOptions['rating'],
): Seeding | undefined {
  if (columns.some(({ field, heading }) => field === 'number' && keyOf(heading).startsWith('seed')))
    return preferred === 'national' ? 'national-given' : 'given';
  const members = players.flatMap(({ roster = [] }) => roster);
  if (members.some(({ rating, nationalRating }) => (rating ?? nationalRating) !== undefined)) {
    return preferred === 'national' ? 'national-roster' : 'roster';
  }
  if (players.every(({ nationalRating }) => nationalRating === undefined)) return undefined;
  return preferred === 'national' ? 'national-else-rating' : 'rating-else-national';
}

/** A list's table, with what its columns and its sections are. */
interface Sheet extends Pick<EntryList, 'columns' | 'sections'> {
  table: Table;
  hasRosters: boolean;
  rating: ReadEntriesOptions['rating'];
}

function readSheet(text: string, options: ReadEntriesOptions): Sheet {
  checkEntryOptions(options);
  const { section } = options;
  const whole = readTable(asText(text, 'An entry list'), options);
  const wishes = withNationalApart(options, whole);
  const columns = chooseColumns(whole, wishes);
  const sections = sectionsOf(whole, columns);
  const table = section === undefined ? whole : onlySection(whole, columns, section, sections);
  const hasRosters = options.teams === true && columns.some(({ field }) => field === 'team');
  if (!hasRosters && table.rows.length > MAX_PLAYERS) {
    refuseSize(`An event has at most ${MAX_PLAYERS} players, not ${table.rows.length}.`);
  }
  return { table, columns, sections, hasRosters, rating: wishes.rating };
}

/** Some of a sheet's entries as the list of one tournament. */
function listOf(sheet: Sheet, entries: readonly Entry[], takenIds: readonly string[]): EntryList {
  const { table, columns, sections, hasRosters } = sheet;
  const ordered = hasRosters ? [] : byNumber(entries);
  const players = hasRosters ? teams(entries, takenIds) : individuals(ordered, takenIds);
  const byes = ordered.flatMap(({ asked, line }, index) =>
    asked.byes.map((bye) => ({ player: (players[index] as Participant).id, ...bye, line })),
  );
  const unreadByes = ordered.flatMap(({ asked }) => asked.warnings);
  return compact({
    players,
    seeding: seedingOf(players, columns, sheet.rating),
    byes,
    columns,
    sections,
    warnings: [...table.warnings, ...repeatedPeople(entries), ...unreadByes].sort((a, b) => a.line - b.line),
  });
}

/**
 * Reads a list with commas, semicolons or tabs between its cells, and says what it took each column for.
 *
 * @throws TournamentError `invalid-entries`, which names every bad line, and `limit-exceeded`.
 */
export function readEntries(text: string, options: ReadEntriesOptions = {}): EntryList {
  const sheet = readSheet(text, options);
  return listOf(sheet, readPeople(sheet.table, sheet.columns, options.dates), options.takenIds ?? []);
}

/** The entries that a list has under one name in its Section column. */
export interface SectionList extends EntryList {
  /** As it is first spelt. It is empty for the rows that name none. */
  section: string;
  /** The line numbers of its rows, from 1. */
  lines: number[];
}

/**
 * Like `readEntries`, but returns a list for each section, in the order in which they first appear. Start numbers, ids
 * and teams need only be distinct within a section, and a person may be in several.
 */
export function readSectionLists(text: string, options: ReadEntriesOptions = {}): SectionList[] {
  const sheet = readSheet(text, options);
  const entries = readPeople(sheet.table, sheet.columns, options.dates);
  const groups = new Map<string, Entry[]>(entries.length === 0 ? [['', []]] : []);
  for (const entry of entries) {
    const key = sectionKey(entry.person.section ?? '');
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(entry);
  }
  const taken = [...(options.takenIds ?? []), ...entries.flatMap(({ id }) => id ?? [])];
  return Array.from(groups.values(), (own) => {
    const list = listOf(sheet, own, taken);
    taken.push(...list.players.flatMap(({ id, roster = [] }) => [id, ...roster.map((member) => member.id)]));
    return { ...list, section: own[0]?.person.section ?? '', lines: own.map(({ line }) => line) };
  });
}
