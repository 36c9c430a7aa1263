// Works out who is in each match, or could reach it, across all the sections of an event.
import type { Section } from '../competition/types.js';
import type { ListedMatch, Player } from '../core/index.js';
import type { Terms } from './terms.js';

/** A person who is in a match, or could reach it. */
export interface Claim {
  /** A key for the person, which is the same in every section. */
  readonly person: string;
  /** Their id. */
  readonly player: string;
  /** The entrant that they play as or for, in one section. */
  readonly seat: symbol;
  /** False while their being in the match depends on a result. */
  readonly isSure: boolean;
}

/** Returns the claims on a match of one section. Call it for each match before any match that this one feeds. */
export type ClaimReader = (match: ListedMatch) => Claim[];

/**
 * Whether two claims on one person conflict. Claims through the same entrant do not while a result is awaited: nobody
 * reaches both the final and the match for third place, and the bracket already orders the matches that one side can
 * reach.
 */
export const claimsConflict = (a: Claim, b: Claim): boolean => a.seat !== b.seat || (a.isSure && b.isSure);

/** Gives each section its reader. */
export function claimReaders(sections: readonly Section[], { away }: Terms): (section: Section) => ClaimReader {
  const entrants = sections.flatMap(({ tournament }) => tournament.players);
  // A member may have the same id as a team, and must not be confused with it.
  const teams = new Set(entrants.flatMap(({ id, roster }) => (roster ? id : [])));
  const peopleIn = ({ id, roster = [] }: Player): Pick<Claim, 'person' | 'player'>[] => [
    { person: `id ${id}`, player: id },
    ...roster.map((it) => ({ person: `${teams.has(it.id) ? 'member' : 'id'} ${it.id}`, player: it.id })),
  ];
  const seats = new Map<string, number>();
  for (const { person } of entrants.flatMap(peopleIn)) seats.set(person, (seats.get(person) ?? 0) + 1);
  // A person who plays for one entrant and is never away can clash only where that entrant does.
  const canClash = ({ person, player }: Claim): boolean => (seats.get(person) ?? 0) > 1 || away.has(player);

  return ({ tournament }) => {
    const sure = new Map<string | undefined, Claim[]>();
    const unsure = new Map<string | undefined, Claim[]>();
    for (const entrant of tournament.players) {
      const seat = Symbol(entrant.id);
      const claims = peopleIn(entrant).map((it) => ({ ...it, seat, isSure: true }));
      sure.set(entrant.id, [...claims.slice(0, 1), ...claims.slice(1).filter(canClash)]);
      unsure.set(
        entrant.id,
        claims.filter(canClash).map((it) => ({ ...it, isSure: false })),
      );
    }
    /** For each match, those who may go on from it. */
    const onward = new Map<string, Claim[]>();
    /** The entrants who are in no match so far, because they have had byes. Reseeding may put them anywhere. */
    const unseen = new Map([...unsure].filter(([, claims]) => claims.length > 0));
    return ({ id, sides, follows }) => {
      for (const { player } of sides) unseen.delete(player);
      const isReseeded = sides.some(({ player, from }) => (player ?? from) === undefined);
      const feeders = sides.flatMap(({ player, from }) => (player === undefined ? (from ?? follows) : []));
      const fed = [...new Set(feeders)].flatMap((it) => onward.get(it) ?? []);
      const possible = [...new Set([...fed, ...(isReseeded ? [...unseen.values()].flat() : [])])];
      onward.set(id, [...sides.flatMap(({ player }) => unsure.get(player) ?? []), ...possible]);
      return [...sides.flatMap(({ player }) => sure.get(player) ?? []), ...possible];
    };
  };
}
