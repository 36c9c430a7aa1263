// Finds the person whom a user means, and gives the name by which a user knows a person.
import { heirsSince } from '../audit/rounds.js';
import { isCompetition, sectionsOf, type AnyEvent } from '../competition/event.js';
import type { Section } from '../competition/index.js';
import { quote, shownName, TournamentError, type Namer, type Player, type Tournament } from '../core/index.js';
import { findByName, nameFit, nameWords } from '../text/people.js';
import { listed } from './words.js';

/** The people to choose from. */
interface Choice {
  people: readonly Player[];
  /** Returns the person who has a number. Absent where the people have none. */
  withNumber?: (number: number) => Player | undefined;
  /** Says whose people they are, as in ` of North`. */
  scope?: string;
  /** Whether an entry was replaced by a re-entry. A name then means the later entry. */
  isGivenUp?: (id: string) => boolean;
}

const nameOf = ({ id, name = id }: Player): string => name;

function refusePerson(problem: string): never {
  throw new TournamentError('unknown-player', problem);
}

/** Everyone whom the text can mean: by number or id, else by name. `no:3` and `id:3` say which 3. */
function candidates({ people, withNumber, isGivenUp }: Choice, text: string): Player[] {
  const [, only, key = text] = /^(no|id):(.+)$/.exec(text) ?? [];
  const byId = only === 'no' ? undefined : people.find(({ id }) => id === key);
  const byNumber = only === 'id' || !/^\d+$/.test(key) ? undefined : withNumber?.(Number(key));
  if (byId && byNumber && byId !== byNumber) {
    refusePerson(
      `${key} is the number of ${nameOf(byNumber)} and the id of ${nameOf(byId)}. ` +
        `Type no:${key} for the first, or id:${key} for the second.`,
    );
  }
  const exact = byId ?? byNumber;
  return exact ? [exact] : findByName(people, text).filter(({ id }) => !isGivenUp?.(id));
}

function find(choice: Choice, text: string): Player {
  const { people, withNumber, scope = '' } = choice;
  const found = candidates(choice, text);
  const [first, another] = found;
  if (!first)
    refusePerson(`No player${scope} has the id or name ${quote(text)}${withNumber ? ', or that number' : ''}.`);
  if (!another) return first;
  const shown = found
    .slice(0, 10)
    .map((person) => `${withNumber ? people.indexOf(person) + 1 : `id:${person.id}`} (${nameOf(person)})`);
  return refusePerson(
    `${quote(text)} fits ${found.length} players, such as ${shown.join(', ')}. Give the ${withNumber ? 'number' : 'id'}.`,
  );
}

const byStartNumber = (tournament: Tournament): Player[] =>
  tournament.history({ round: 0 }).players.map(({ player }) => player);

/**
 * A round's sheet shows the numbers with which it was paired, while the standings show the current ones. A late entry
 * or a corrected rating makes them differ. A number that could then mean two players is refused.
 */
function playersOf(tournament: Tournament): Choice {
  const { players, byId } = tournament.history({ round: 0 });
  const people = players.map(({ player }) => player);
  const round = tournament.roundInPlay;
  let onSheet: Player[] | undefined;
  const withNumber = (number: number): Player | undefined => {
    const present = people[number - 1];
    const printed = round === 0 ? undefined : (onSheet ??= byStartNumber(tournament.asPaired(round)))[number - 1];
    if (!printed || printed.id === present?.id) return present;
    const heir = heirsSince(tournament, round)(printed.id);
    const holder = people.find(({ id }) => id === heir);
    if (!holder || !present || holder === present) return holder ?? present;
    return refusePerson(
      `${number} is ${nameOf(holder)} on the sheet of round ${round}, but is now the number of ${nameOf(present)}. ` +
        `Type the name, or id:${holder.id} for the first and id:${present.id} for the second.`,
    );
  };
  return { people, withNumber, isGivenUp: (id) => byId.get(id)?.status.reenteredAs !== undefined };
}

/** Returns a function that gives the id of the player whom a text means: by start number, id or part of the name. */
export function playerFinder(tournament: Tournament): (text: string) => string {
  let choice: Choice | undefined;
  return (text) => find((choice ??= playersOf(tournament)), text).id;
}

export const findPlayer = (tournament: Tournament, text: string): string => playerFinder(tournament)(text);

/**
 * The text that a user can type for a player: their name if it is unambiguous, and never the id of an erased person.
 */
export function wayToName(tournament: Tournament, id: string): string {
  const people = byStartNumber(tournament);
  const index = people.findIndex((person) => person.id === id);
  const name = people[index]?.name ?? '';
  // A shell would interpret other characters, even between quotes.
  const isPlain = /^\p{L}[\p{L}\p{M}\d ,.'-]*$/u.test(name);
  const fitting = isPlain ? candidates({ people }, name) : [];
  if (fitting.length === 1 && fitting[0]?.id === id) return name;
  return tournament.erased.includes(id) ? `no:${index + 1}` : `id:${id}`;
}

/** The member of a team whom a text means: by place on the roster, id or part of the name. */
export function findMember(team: Player, text: string): Player {
  const people = team.roster ?? [];
  return find({ people, withNumber: (place) => people[place - 1], scope: ` of ${nameOf(team)}` }, text);
}

/** One of several people who have no numbers, such as the members of all teams. */
export const findAmong = (people: readonly Player[], text: string): Player => find({ people }, text);

/** Whether these parts of a list, which commas separated, are together one name, as in `Gale, Ann`. */
function isOneName(choice: Choice, parts: readonly string[]): boolean {
  const text = parts.join(', ');
  if (!parts.every((part) => /\p{L}/u.test(part))) return false;
  const fitting = findByName(choice.people, text);
  const sought = nameWords(text);
  if (fitting.some(({ name = '' }) => nameFit(sought, nameWords(name)) === 'whole')) return true;
  // "Team 1, Team 2" is not the name of Team 12.
  if (fitting.length === 0 || new Set(sought).size < sought.length) return false;
  const separately = parts.map((part) => candidates(choice, part));
  if (separately.some((found) => found.length !== 1) || new Set(separately.flat()).size === 1) return true;
  return refusePerson(
    `${quote(text)} may be ${listed(fitting.map(nameOf))} alone, or ${listed(separately.flat().map(nameOf))}. ` +
      'Give whole names, or numbers.',
  );
}

/** A name has at most this many parts between commas, as in `King, Martin, Jr.`. */
const MAX_NAME_PARTS = 3;

/** Splits a list at its commas, but not at one within a name. */
function splitList(choice: Choice, list: string): string[] {
  const parts = list.split(',').map((part) => part.trim());
  const texts: string[] = [];
  while (parts.length > 0) {
    let length = Math.min(MAX_NAME_PARTS, parts.length);
    while (length > 1 && !isOneName(choice, parts.slice(0, length))) length--;
    texts.push(parts.splice(0, length).join(', '));
  }
  return texts;
}

/** The ids of the players on a list with commas between them. A comma within a name does not split it. */
export function findPlayers(tournament: Tournament, list: string): string[] {
  const choice = playersOf(tournament);
  return splitList(choice, list).map((text) => find(choice, text).id);
}

const distinct = (people: readonly Player[]): Player[] => [...new Map(people.map((it) => [it.id, it])).values()];

/** Splits a list of players from several sections into one text for each player. */
export const textsOnList = (sections: readonly Section[], list: string): string[] =>
  splitList({ people: distinct(sections.flatMap(({ tournament }) => tournament.players)) }, list);

/** A person who was found, and the sections in which they were found. */
export interface FoundPerson {
  id: string;
  sections: Section[];
}

/**
 * Looks for someone in several sections, among the players and then among the members of teams. Each section numbers its
 * players from 1, so a number usually fits several people, which is refused.
 */
export function lookFor(sections: readonly Section[], text: string): FoundPerson | undefined {
  const among = (choiceOf: (tournament: Tournament) => Choice): { section: Section; person: Player }[] =>
    sections.flatMap((section) =>
      candidates(choiceOf(section.tournament), text).map((person) => ({ section, person })),
    );
  const players = among(playersOf);
  const hits = players.length > 0 ? players : among((tournament) => ({ people: everyoneIn(tournament) }));
  const people = distinct(hits.map(({ person }) => person));
  // A whole name in one section is preferred to part of a name in another.
  const best = /^(no:)?\d+$/.test(text) ? people : candidates({ people }, text);
  const fitting = hits.filter(({ person }) => best.some(({ id }) => id === person.id));
  const [first, another] = best;
  if (!first) return undefined;
  if (!another) return { id: first.id, sections: fitting.map(({ section }) => section) };
  const shown = fitting.slice(0, 10).map(({ section, person }) => `${nameOf(person)} (${section.id}, id:${person.id})`);
  const homes = new Set(fitting.map(({ section }) => section.id));
  throw new TournamentError(
    homes.size > 1 ? 'ambiguous-section' : 'unknown-player',
    `${quote(text)} fits ${best.length} players: ${listed(shown)}. Give the whole name${homes.size > 1 ? ', the id or the section' : ' or the id'}.`,
    homes.size > 1 ? { remedyFields: { section: fitting[0]?.section.id } } : {},
  );
}

/** Like `lookFor`, but refuses if nobody is found. */
export const findIn = (sections: readonly Section[], text: string): FoundPerson =>
  lookFor(sections, text) ?? refusePerson(`No player has the id or name ${quote(text)}, or that number.`);

/** The players, and the members of their teams. */
export const everyoneIn = ({ players }: Pick<Tournament, 'players'>): Player[] => [
  ...players.flatMap(({ roster = [] }) => roster),
  ...players,
];

const tournamentsIn = (event: AnyEvent): Tournament[] => sectionsOf(event).map(({ tournament }) => tournament);

/**
 * The names of everyone in these events, or in these states of one event. If several have an id, the last one's name is
 * used.
 */
export function namesIn(...events: readonly AnyEvent[]): Namer {
  const tournaments = events.flatMap(tournamentsIn);
  const known = new Map(tournaments.flatMap(everyoneIn).map((person) => [person.id, person]));
  const erased = tournaments.flatMap((tournament) => tournament.erased);
  return (id) => shownName(known.get(id) ?? { id }, { erased });
}

/** The ids of everyone who is or was in the event. The log would confuse two people who had one id. */
export const takenIds = (event: AnyEvent): string[] => [
  ...tournamentsIn(event).flatMap((tournament) => everyoneIn(tournament).map(({ id }) => id)),
  ...[...tournamentsIn(event), ...(isCompetition(event) ? [event] : [])].flatMap(({ log }) =>
    log.flatMap((change) => change.players),
  ),
];

/** A newcomer with these fields. The id is made as those of an entry list are. */
export function newPerson(event: AnyEvent, name: string, fields: Record<string, unknown>): Player {
  if (name.trim() === '') throw new TournamentError('invalid-argument', 'The name is empty.');
  const taken = new Set(takenIds(event));
  let number = 1;
  while (taken.has(`p${number}`)) number++;
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return { id: `p${number}`, name: name.trim(), ...Object.fromEntries(given) };
}
