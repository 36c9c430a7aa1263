// Which section each entrant plays in: as their list says, or by the sections' limits.
import { sectionChooser, sectionsByLimits, type SectionField, type SectionLimits } from '../competition/divide.js';
import type { AnyEvent } from '../competition/event.js';
import { Register, withMembers } from '../competition/identity.js';
import type { Section } from '../competition/index.js';
import { quote, ratingInUse, TournamentError, type EventDetails, type Player, type Seeding } from '../core/index.js';
import type { EntryList } from '../entries/index.js';
import type { SectionList } from '../entries/read.js';
import { cellOf, sectionKey } from '../text/fields.js';
import { enteredSections, findSection, refuseDoubt } from './sections.js';
import { listed } from './words.js';

/** A section's entrants, with the byes that they ask for. */
export interface Entrants extends SectionField, Pick<EntryList, 'byes'> {}

/**
 * Removes the list's `section` field. A competition records the section itself, and the field would be wrong after a
 * move.
 */
export function withoutSection(player: Player): Player {
  const kept = Object.fromEntries(Object.entries(player).filter(([field]) => field !== 'section')) as Player;
  if (player.roster) kept.roster = player.roster.map(withoutSection);
  return kept;
}

/** Gives one id to a person who is in two sections, and different ids to two people who had the same one. */
function withOneIdEach(lists: readonly SectionList[]): { lists: SectionList[]; warnings: string[] } {
  const register = new Register(lists.flatMap(({ players }) => players.flatMap(withMembers).map(({ id }) => id)));
  const homes = new Map<string, string>();
  const warnings: string[] = [];
  const withIds = lists.map((list) => {
    const people = list.players.flatMap(withMembers);
    const known = people.map((person) => register.certainly(person));
    const twins = people.map(
      (person, index) => known[index] ?? (person.name ? register.namesakes(person)[0] : undefined),
    );
    const ids = new Map<string, string>();
    people.forEach((person, index) => {
      const twin = twins[index];
      const knownId = known[index]?.id;
      const id = knownId !== undefined && homes.get(knownId) !== list.section ? knownId : register.add(person);
      if (twin && !person.roster) {
        const sections = listed([homes.get(twin.id) ?? '', list.section].map((section) => section || 'no section'));
        const how = twin.id === id ? '' : ', as two people';
        warnings.push(`${person.name ?? quote(person.fideId)} is entered in both ${sections}${how}.`);
      }
      ids.set(person.id, id);
      homes.set(id, list.section);
    });
    const withId = (person: Player): Player => ({
      ...person,
      id: ids.get(person.id) as string,
      ...(person.roster && { roster: person.roster.map(withId) }),
    });
    const byes = list.byes.map((bye) => ({ ...bye, player: ids.get(bye.player) as string }));
    return { ...list, players: list.players.map(withId) as EntryList['players'], byes };
  });
  return { lists: withIds, warnings };
}

/**
 * The order of the sections. If the list is grouped by section, its order is kept. Otherwise the strongest comes first.
 */
function inHallOrder(lists: readonly SectionList[], seeding: Seeding): readonly SectionList[] {
  const isGrouped = lists.every(({ lines }, index) => (lines.at(-1) ?? 0) < (lists[index + 1]?.lines[0] ?? Infinity));
  const strength = ({ players }: SectionList): number => {
    const ratings = players.flatMap((player) => ratingInUse(player, { seeding }) || []);
    return ratings.reduce((sum, rating) => sum + rating, 0) / Math.max(ratings.length, 1);
  };
  return isGrouped ? lists : lists.toSorted((a, b) => strength(b) - strength(a));
}

function refuseWithoutSection({ lines }: SectionList): never {
  if (lines.length === 0)
    throw new TournamentError('invalid-entries', 'Give the sections limits, to say who plays where.');
  const which = `${lines.length === 1 ? 'Line' : 'Lines'} ${listed(lines)}`;
  const problem = `${which}: the section is missing. Fill it in, or give the sections limits.`;
  throw new TournamentError('invalid-entries', problem, { line: lines[0] });
}

/**
 * The sections of a new competition: first the declared ones, and then any others that the list names. A player with no
 * section in the list is placed by the limits.
 */
export function divideEntries(
  given: readonly SectionList[],
  declared: readonly SectionLimits[],
  event: { seeding: Seeding; details: EventDetails },
): { sections: Entrants[]; warnings: string[] } {
  const { lists, warnings } = withOneIdEach(given);
  const sections = new Map(
    declared.map((it): [string, Entrants] => [sectionKey(it.id), { ...it, players: [], byes: [] }]),
  );
  if (sections.size < declared.length)
    throw new TournamentError('already-exists', 'Two of the sections have the same name.');
  const enter = (id: string, players: readonly Player[], { byes }: SectionList): void => {
    const section = sections.get(sectionKey(id)) ?? { id, players: [], byes: [] };
    const ids = new Set(players.map((player) => player.id));
    section.players.push(...players.map(withoutSection));
    section.byes.push(...byes.filter(({ player }) => ids.has(player)));
    sections.set(sectionKey(id), section);
  };
  const named = lists.filter(({ section }) => section !== '');
  for (const list of inHallOrder(named, event.seeding)) enter(list.section, list.players, list);
  const unnamed = lists.find(({ section, players }) => section === '' && players.length > 0);
  if (unnamed) {
    const isOnly = sections.size === 1 && named.length === 0;
    if (!isOnly && declared.every(({ limits }) => limits === undefined)) refuseWithoutSection(unnamed);
    for (const { id, players } of sectionsByLimits(unnamed.players, declared, event)) enter(id, players, unnamed);
  }
  return { sections: [...sections.values()], warnings };
}

/** Returns a function that gives a late entrant's section: the one that their entry names, else the narrowest that they fit. */
export function sectionFinder(event: AnyEvent, newcomers: readonly Player[]): (player: Player) => Section {
  const sections = enteredSections(event);
  const [first, second] = sections as [Section, Section?];
  const { settings, details } = first.tournament;
  const players = [...newcomers, ...sections.flatMap(({ tournament }) => tournament.players)];
  const choose = sectionChooser(sections, { settings, details, players });
  const open = sections.filter(({ limits }) => limits === undefined);
  return (player) => {
    const named = cellOf(player.roster?.[0] ?? player, 'section');
    if (named !== '') return findSection(event, named);
    if (!second) return first;
    const found = choose(player);
    // If several sections have no limits, a player who fits a limited section may still be meant for one of them.
    if (found && open.length < 2) return found;
    return refuseDoubt(`It is not clear where ${player.name ?? quote(player.id)} plays.`, sections);
  };
}
