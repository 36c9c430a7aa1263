// Finds the section that a request is for by the people whom it names.
import { isCompetition, type AnyEvent } from '../competition/event.js';
import type { Section } from '../competition/index.js';
import { quoteAll, TournamentError } from '../core/index.js';
import { findIn, findPlayers, textsOnList, type FoundPerson } from './people.js';
import { onlySection } from './sections.js';

/** Of the sections that have all these people, the one in which they are still playing. */
function sectionOfAll(event: AnyEvent, sightings: readonly FoundPerson[]): Section {
  const ids = sightings.map(({ id }) => id);
  const shared = (sightings[0]?.sections ?? []).filter((it) =>
    sightings.every(({ sections }) => sections.includes(it)),
  );
  if (shared.length === 0) {
    throw new TournamentError('not-allowed', (name) => `${quoteAll(ids, name)} are not in one section.`);
  }
  const current = shared.length > 1 && isCompetition(event) ? ids.map((id) => event.sectionOf(id)) : [];
  const playing = shared.filter(({ id }) => current.length > 0 && current.every((it) => it === id));
  return onlySection(
    playing.length > 0 ? playing : shared,
    (name) => `More than one section has ${quoteAll(ids, name)}.`,
  );
}

/** The one of `sections` in which all the people play whom these texts mean. */
export const sectionOfPeople = (event: AnyEvent, sections: readonly Section[], texts: readonly string[]): Section =>
  sectionOfAll(
    event,
    texts.map((text) => findIn(sections, text)),
  );

/** The ids of the players on some lists with commas, by the id of the section in which each is playing. */
export function playersBySection(
  event: AnyEvent,
  sections: readonly Section[],
  lists: readonly string[],
): Map<string, string[]> {
  const [only, another] = sections;
  if (only && !another) {
    const ids = lists.flatMap((list) => findPlayers(only.tournament, list));
    return new Map(ids.length > 0 ? [[only.id, ids]] : []);
  }
  const found = new Map<string, string[]>();
  for (const text of lists.flatMap((list) => textsOnList(sections, list))) {
    const sighting = findIn(sections, text);
    const { id } = sectionOfAll(event, [sighting]);
    found.set(id, [...(found.get(id) ?? []), sighting.id]);
  }
  return found;
}
