// Erasing a person's data.
import { nameWords } from '../../text/people.js';
import { quote, quoteAll, TournamentError, type Problem } from '../errors.js';
import { fingerprint, KEPT_FIELDS, withPersonalData } from '../rules/index.js';
import type { Proposal, State } from '../state/index.js';
import type { ChangeRecord, Erased, ErasureEdit, ErasureOptions, OfPlayer, Player, Reasoned } from '../types/index.js';
import { asText, asTexts, compact, unlessEmpty, type Given } from '../values/index.js';
import { maybe, type Table } from './fields.js';
import { entriesOfPerson } from './reentry.js';

/** The command that erases a person's data. */
export interface ErasureCommands {
  /** Erases a person's own data from the event, its log and its past. Erasing a team also erases its members. */
  erasePlayer: OfPlayer & ErasureOptions;
}

export interface ErasureResults {
  /** What it found and erased. */
  erasePlayer: Erased;
}

type Person = Pick<ErasureEdit, 'player' | 'team'>;

/** The parts of an event that can hold somebody's data. */
export function personalDataIn({ players, statuses, settings, adjustments, log, past }: State): unknown {
  const seats = Array.from(statuses, ([player, value]) => ({ player, value }));
  return [[...players.values()], seats, { details: settings.details }, adjustments, log, past];
}

/** Collects every copy of the person's fields in the event, and every note, marked with whether it is about them. */
function dataOf(state: State, person: Person): { records: Given[]; notes: [text: string, isAbout: boolean][] } {
  const records: Given[] = [];
  const notes: [string, boolean][] = [];
  withPersonalData(state.surroundings?.records() ?? personalDataIn(state), person, {
    fields(record) {
      records.push(record);
      return record;
    },
    note(text, isAbout) {
      if (text !== '') notes.push([text, isAbout]);
      return text;
    },
  });
  return { records, notes };
}

/** The event's log, followed by its competition's log. */
const allLoggedChanges = ({ log, surroundings }: State): ChangeRecord[] => [
  ...log,
  ...(surroundings?.records().log ?? []),
];

/** Every version of every player who is registered or who appears in the log. */
function allEntrantVersions(state: State): Player[] {
  const shownIn = ({ before, after, reverts }: ChangeRecord): unknown[] =>
    reverts === undefined ? [before, after].flat() : shownIn(Object(before) as ChangeRecord);
  const isPlayer = (shown: unknown): shown is Player => typeof (Object(shown) as Given).id === 'string';
  return [...state.players.values(), ...allLoggedChanges(state).flatMap(shownIn).filter(isPlayer)];
}

const membersOf = ({ roster }: Player): Player[] => (Array.isArray(roster) ? roster : []);

/** The people to erase: the named person or, for a team, the team and everyone who is or was on its roster. */
function peopleToErase(state: State, entrants: readonly Player[], id: string, team: string | undefined): Person[] {
  const teams = [
    ...new Set(entrants.filter((it) => membersOf(it).some((member) => member.id === id)).map((it) => it.id)),
  ];
  if (team === undefined && !state.players.has(id) && teams.length > 1) {
    const problem: Problem = (name) => `${name(id)} is or was on the rosters of ${quoteAll(teams, name)}.`;
    const wayOut = { remedy: 'erasePlayer', remedyFields: { team: teams[0] }, advice: 'Give team, once for each.' };
    throw new TournamentError('not-allowed', problem, { players: [id], ...wayOut });
  }
  const holder = team ?? (state.players.has(id) ? id : (teams[0] ?? id));
  const versions = entrants.filter((it) => it.id === holder);
  if (versions.length === 0 && !state.log.some(({ players }) => players.includes(holder))) {
    throw new TournamentError('unknown-player', `No current or former player has the id ${quote(holder)}.`);
  }
  if (team === undefined && holder === id) {
    const members = new Set(versions.flatMap(membersOf).map((member) => member.id));
    // Only the log still knows of a re-entry that was removed, or moved to another section.
    const reentries = allLoggedChanges(state).flatMap(({ action, players }) => (action === 'reenter' ? [players] : []));
    return entriesOfPerson(state, id, reentries).flatMap((entry) => [
      { player: entry },
      ...Array.from(members, (player) => ({ player, team: entry })),
    ]);
  }
  if (teams.includes(holder)) return [{ player: id, team: holder }];
  throw new TournamentError(
    'unknown-player',
    (name) => `${name(holder)} has never had a member with the id ${quote(id)}.`,
  );
}

/** A key for a field's name, which is the same for `email` and `E-mail`. */
const fieldKey = (field: string): string => nameWords(field).join('');

const keysOf = (records: readonly object[]): string[] =>
  [...new Set(records.flatMap(Object.keys))].filter((key) => key !== 'id');

/** The requested fields, spelt as in the people's records. A field that nobody in the event has is refused. */
function fieldsToErase(
  state: State,
  entrants: readonly Player[],
  asked: readonly string[],
  own: readonly string[],
): string[] {
  const erasedBefore = state.log.flatMap(({ command }) => (command as ErasureOptions | undefined)?.fields ?? []);
  const known = new Set(
    [...own, ...keysOf([...entrants, ...entrants.flatMap(membersOf)]), ...erasedBefore].map(fieldKey),
  );
  return asked.flatMap((field) => {
    if (known.has(fieldKey(field))) return own.filter((key) => fieldKey(key) === fieldKey(field));
    const others =
      own.length > 0 ? `The person's fields are ${own.map(quote).join(', ')}.` : 'The person has only an id.';
    throw new TournamentError('invalid-argument', `There is no field ${quote(field)} to erase. ${others}`);
  });
}

interface Identifiers {
  words: string[];
  phrases: string[];
}

/** A shorter number would match by chance. */
const SHORTEST_NUMBER = 6;

/** These scripts put no space between a name and the next word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

/** The distinctive words of a name. An initial, or the "de" of "de Vries", would match by chance. */
function distinctiveWords(name: string): string[] {
  const parts = name.split(/\s+/);
  const capitalised = parts.filter((part) => /\p{Lu}/u.test(part));
  const isParticle = (part: string): boolean => capitalised.length > 0 && /^\p{Ll}{2,3}$/u.test(part);
  return nameWords(parts.filter((part) => !isParticle(part)).join(' ')).filter((word) => /\D\D/.test(word));
}

const hasWord = (name: readonly string[], word = ''): boolean =>
  name.includes(word) || name.includes(word.replace(/s$/, ''));

/** The texts that identify a person in a note: a word of their name, or a whole address, date or number. */
function identifiersOf(
  records: readonly Given[],
  others: readonly Player[],
  isErased: (field: string) => boolean,
): Identifiers {
  const words: string[] = [];
  const phrases = new Set<string>();
  // The words of a team's name, such as "Chess" and "Club", identify it only when they appear together.
  const isTeam = records.some((record) => 'roster' in record);
  for (const [field, value] of records.flatMap(Object.entries) as [string, unknown][]) {
    if ((typeof value !== 'string' && typeof value !== 'number') || !isErased(field === 'id' ? 'name' : field))
      continue;
    const text = String(value);
    if (/name/i.test(field) || (field === 'id' && !/[@\d]/.test(text))) {
      if (isTeam) phrases.add(nameWords(text).join(' '));
      else words.push(...distinctiveWords(text));
    } else if (/[@\d]/.test(text) && text.length >= SHORTEST_NUMBER) {
      const isShared = others.some((other) => other[field as keyof Player] === value);
      if (!isShared) phrases.add(nameWords(text).join(' '));
    }
  }
  return { words, phrases: [...phrases].filter((phrase) => phrase.length > 1) };
}

function mentions(note: string, { words, phrases }: Identifiers, others: readonly Player[]): boolean {
  const said = nameWords(note);
  const line = ` ${said.join(' ')} `;
  if (phrases.some((phrase) => line.includes(` ${phrase} `) || line.includes(` ${phrase}s `))) return true;
  if (words.some((word) => UNSPACED.test(word) && line.includes(word))) return true;
  // The "Ann" of "Ann Birch" does not name Ann Alder.
  const isOfAnother = (word: string, at: number): boolean => {
    const neighbours = [said[at - 1], said[at + 1]].filter((it) => !hasWord(words, it));
    return others.some(({ name = '' }) => {
      const theirs = distinctiveWords(name);
      return hasWord(theirs, word) && neighbours.some((it) => hasWord(theirs, it));
    });
  };
  return said.some((word, at) => hasWord(words, word) && !isOfAnother(word, at));
}

function erasePlayer(state: State, command: ErasureCommands['erasePlayer'] & Reasoned): Proposal<Erased> {
  if (command.reason !== undefined) {
    throw new TournamentError(
      'invalid-argument',
      'An erasure takes no reason, since that could name the person again.',
    );
  }
  const entrants = allEntrantVersions(state);
  const people = peopleToErase(state, entrants, command.player, command.team).map((person) => ({
    person,
    ...dataOf(state, person),
  }));
  const own = keysOf(people.flatMap(({ records }) => records));
  const fields = command.fields && fieldsToErase(state, entrants, command.fields, own);
  const isErased = (field: string): boolean => fields?.includes(field) ?? !KEPT_FIELDS.includes(field);

  const isMeant = ({ id }: Player): boolean => people.some(({ person }) => person.player === id);
  const others = [...entrants, ...entrants.flatMap(membersOf)].filter((it) => !isMeant(it));

  const emptied = new Set<string>();
  const edits = people.map(({ person, records, notes }): ErasureEdit => {
    const identifiers = identifiersOf(records, others, isErased);
    const mentioning = new Set(notes.flatMap(([text]) => (mentions(text, identifiers, others) ? text : [])));
    for (const [text, isAbout] of notes) if ((isAbout && !fields) || mentioning.has(text)) emptied.add(text);
    return compact({
      type: 'erasure',
      ...person,
      fields,
      notes: unlessEmpty(Array.from(mentioning, fingerprint)),
    });
  });
  const affected = people.filter(({ records }) => keysOf(records).some(isErased)).map(({ person }) => person.player);
  return {
    edits,
    players: [edits[0]?.team ?? command.player],
    result: { people: affected, fields: own.filter(isErased), notes: emptied.size },
  };
}

export const ERASURE_COMMANDS: Table<ErasureCommands, ErasureResults> = {
  erasePlayer: {
    effect: 'erasure',
    fields: { player: asText, fields: maybe(asTexts), team: maybe(asText) },
    propose: erasePlayer,
  },
};
