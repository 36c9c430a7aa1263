// Divides a field into sections: by a column of its entry list, by limits of rating or age, or into quads.
import {
  asList,
  asOptions,
  asRecord,
  asText,
  checkDetails,
  asChoice,
  compact,
  formatRules,
  optional,
  quote,
  quoteAll,
  ratingInUse,
  SEEDINGS,
  TournamentError,
  type EventDetails,
  type Player,
  type Seeding,
} from '../core/index.js';
import { readCondition, type ConditionEvent } from '../text/conditions.js';
import { cellOf, findField, refuseField, sectionKey } from '../text/fields.js';
import { asId, withinLimits } from './state.js';

/** A section's name and limits, before it has players. */
export interface SectionLimits {
  /** The section's name, as commands and sheets use it. */
  id: string;
  /** Who it is for, as a condition such as `rating<1800`. Default: everyone. */
  limits?: string;
}

/** A section with its players. */
export interface SectionField<P extends Player = Player> extends SectionLimits {
  /** In the order in which they were given. */
  players: P[];
}

/** A section of `quads`, with how it is played. */
export interface Quad<P extends Player = Player> extends SectionField<P> {
  /** What `pairingSystemById` takes. */
  system: string;
  /** Present for a Swiss. */
  rounds?: number;
}

function checkPlayers(players: readonly Player[]): void {
  for (const player of asList(players, 'players')) asText(asRecord(player, 'Each of players').id, "A player's id");
}

function refuseUnplaced(unplaced: readonly Player[], problem: string): never {
  const names = new Map(unplaced.map(({ id, name }) => [id, name ?? quote(id)]));
  const players = [...names.keys()];
  throw new TournamentError('invalid-argument', `${problem}: ${quoteAll(players, (id) => names.get(id) ?? id)}.`, {
    players,
  });
}

/**
 * A section for each value of a column, in the order in which they first appear. Spellings that differ only in case or
 * spaces are one section. An empty cell is refused, since its player would be in none.
 */
export function sectionsByColumn<P extends Player>(players: readonly P[], column = 'section'): SectionField<P>[] {
  checkPlayers(players);
  const field = findField(players, asText(column, 'The column')) ?? refuseField(players, column);
  const unplaced = players.filter((player) => cellOf(player, field) === '');
  if (unplaced.length > 0) refuseUnplaced(unplaced, `The ${quote(column)} is missing for`);
  const sections = new Map<string, SectionField<P>>();
  for (const player of players) {
    const id = cellOf(player, field);
    if (!sections.has(sectionKey(id))) sections.set(sectionKey(id), { id, players: [] });
    sections.get(sectionKey(id))?.players.push(player);
  }
  return [...sections.values()];
}

const steps = (from: number, to: number, step: number): number[] =>
  Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);

/** Copies of `player` with every rating and every age. */
const variantsOf = (player: Player): Player[] => [
  ...steps(25, 3000, 25).map((rating) => ({ ...player, rating, nationalRating: rating })),
  ...steps(1900, 2100, 1).map((year) => ({ ...player, birthDate: `${year}-07-01` })),
];

/** Returns a function that finds the narrowest of these sections for which a player is eligible. */
export function sectionChooser<S extends SectionLimits>(
  sections: readonly S[],
  event: ConditionEvent,
): (player: Player) => S | undefined {
  const field = event.players ?? [];
  const judged = sections.map((section) => {
    const { limits } = section;
    if (limits === undefined)
      return { section, isWithin: () => true, isOpen: () => false, entrants: Infinity, variants: 0 };
    const condition = readCondition(limits, event);
    if (field.length > 0) condition.checkColumns(field);
    const isWithin = withinLimits(limits, event);
    const admitted = field.filter(isWithin);
    // Under 8 and under 10 may admit the same entrants, so they are told apart by who else they would admit.
    const others = admitted.slice(0, 1).flatMap(variantsOf).filter(isWithin);
    const isOpen = (player: Player): boolean => condition.isOpen(player);
    return { section, isWithin, isOpen, entrants: admitted.length, variants: others.length };
  });
  judged.sort((a, b) => (a.entrants === b.entrants ? a.variants - b.variants : a.entrants - b.entrants));
  return (player) => {
    const found = judged.find(({ isWithin, isOpen }) => isWithin(player) || isOpen(player));
    if (!found || found.isWithin(player)) return found?.section;
    return refuseUnplaced(
      [player],
      `More exact data, such as a full date of birth, are needed to tell whether ${quote(found.section.id)} is open to`,
    );
  };
}

/**
 * Puts each player in the narrowest section whose limits they meet, in whatever order the sections are given. An
 * unrated player counts as below every rating. A player who fits no section is refused. `seeding` says which rating
 * counts, and `details` gives the date on which ages are taken.
 */
export function sectionsByLimits<P extends Player>(
  players: readonly P[],
  sections: readonly SectionLimits[],
  options: { seeding?: Seeding; details?: EventDetails } = {},
): SectionField<P>[] {
  checkPlayers(players);
  const given = asOptions(options, 'sectionsByLimits', ['seeding', 'details']);
  const seeding = asChoice(given.seeding ?? 'rating-else-national', 'seeding', SEEDINGS);
  const fields = asList(sections, 'sections').map((item): SectionField<P> => {
    const { id, limits } = asOptions(asRecord(item, 'Each of sections'), 'A section', ['id', 'limits']);
    return compact({
      id: asId(id, "A section's id"),
      limits: optional(limits, (it) => asText(it, 'limits')),
      players: [],
    });
  });
  const open = fields.flatMap(({ id, limits }) => (limits === undefined ? id : []));
  if (open.length > 1) {
    throw new TournamentError('invalid-argument', `Only one section can be without limits, not ${quoteAll(open)}.`);
  }
  const choose = sectionChooser(fields, { settings: { seeding }, details: checkDetails(given.details ?? {}), players });
  const unplaced: P[] = [];
  for (const player of players) (choose(player)?.players ?? unplaced).push(player);
  if (unplaced.length > 0) refuseUnplaced(unplaced, 'No section is open to');
  return fields;
}

const QUAD = 4;

/**
 * Divides players into round robins of four, from the highest rating down. As in US Chess, one to three players who are
 * left over join the lowest four in a three-round Swiss, so that everyone has three rounds. `seeding` says which rating
 * counts.
 */
export function quads<P extends Player>(players: readonly P[], options: { seeding?: Seeding } = {}): Quad<P>[] {
  checkPlayers(players);
  const given = asOptions(options, 'quads', ['seeding']);
  const seeding = asChoice(given.seeding ?? 'rating-else-national', 'seeding', SEEDINGS);
  if (players.length < 2)
    throw new TournamentError('too-few-players', `Quads need two players, not ${players.length}.`);
  const ratingOf = (player: Player): number =>
    seeding.endsWith('given') ? 0 : (ratingInUse(player, { seeding }) ?? 0);
  const ordered = players.toSorted((a, b) => ratingOf(b) - ratingOf(a));
  const count = Math.max(Math.floor(players.length / QUAD), 1);
  return Array.from({ length: count }, (_, index) => {
    const id = `Quad ${index + 1}`;
    const own = ordered.slice(index * QUAD, index === count - 1 ? undefined : (index + 1) * QUAD);
    return own.length > QUAD
      ? { id, players: own, system: formatRules('swiss').usualSystem, rounds: QUAD - 1 }
      : { id, players: own, system: 'quad' };
  });
}
