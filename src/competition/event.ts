// An event is a lone tournament or a competition. Front ends treat the first as a competition of one section.
import type { Tournament, TournamentSnapshot } from '../core/index.js';
import { withoutAccents } from '../text/people.js';
import type { Competition } from './competition.js';
import type { CompetitionSnapshot, Section } from './types.js';

/** What a store keeps under one id, and what a file holds. */
export type AnyEvent = Tournament | Competition;

/** Not `instanceof`, since the ESM and CJS builds each have their own class. */
export const isCompetition = (event: unknown): event is Competition =>
  typeof (Object(event) as Partial<Competition>).stagesOf === 'function';

/** Tells the two kinds of snapshot apart. A tournament's may have an application's own key `sections`. */
export const isCompetitionSnapshot = (
  snapshot: TournamentSnapshot | CompetitionSnapshot,
): snapshot is CompetitionSnapshot => 'sections' in snapshot && !('roundPairings' in snapshot);

/** An event's sections. A lone tournament is one, whose id is empty. */
export const sectionsOf = (event: AnyEvent): readonly Section[] =>
  isCompetition(event) ? event.sections : [{ id: '', tournament: event }];

/** Names that a file cannot have: a site's own pages, the fallback names, and Windows device names. */
const RESERVED_STEMS = /^(index(-.*)?|section-\d+|con|prn|aux|nul|com\d|lpt\d)$/;

/** A distinct file name for each section's id: `u1800`, or `section-3` if the id has no Latin letter or digit. */
export function sectionStems(sections: readonly Pick<Section, 'id'>[]): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    sections.map(({ id }, index) => {
      const plain = (
        withoutAccents(id)
          .toLowerCase()
          .match(/[a-z0-9]+/g) ?? []
      ).join('-');
      const stem = plain === '' || taken.has(plain) || RESERVED_STEMS.test(plain) ? `section-${index + 1}` : plain;
      taken.add(stem);
      return [id, stem];
    }),
  );
}
