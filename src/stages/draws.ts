// Who starts where: players dealt into groups, and the qualifiers of groups placed in a bracket.
import {
  asInteger,
  asList,
  asOptions,
  asRecord,
  asText,
  copy,
  MAX_PLAYERS,
  quote,
  TournamentError,
  type Player,
} from '../core/index.js';
import { powerOfTwo, standardSlots } from '../pairing/knockout/slots.js';
import { groupName } from './stage.js';

/**
 * Deals players into `count` groups in a snake: from the first group to the last, then back, and so on. Give them in
 * the order of their seeds, the strongest first. Qualifiers keep their `qualifiedAs`, so each group keeps their order.
 */
export function drawGroups<P extends Player>(players: readonly P[], count: number): P[][] {
  const seeds = asList(players, 'players') as P[];
  if (seeds.length < 2 * asInteger(count, 'The number of groups', 1, MAX_PLAYERS)) {
    throw new TournamentError('too-few-players', `${count} groups need ${2 * count} players, not ${seeds.length}.`);
  }
  const groups = Array.from({ length: count }, (): P[] => []);
  seeds.forEach((player, seed) => {
    const step = seed % (2 * count);
    groups[step < count ? step : 2 * count - 1 - step]?.push(copy(player));
  });
  return groups;
}

/** A bracket as regulations print it. Groups are lettered in their order, and `1B` is the winner of the second. */
export interface FixedDraw {
  /** The slots from the top, of which neighbours meet. A bare place, such as `3`, is filled from `table`. */
  order: readonly string[];
  /** The slots that meet a bare place, in the order of `table`'s columns: `['1B', '1C', '1E', '1F']`. */
  against?: readonly string[];
  /**
   * For each combination of groups that supply the `best` qualifiers, the group that meets each slot of `against`, as
   * in `{ ABCD: 'ADBC' }`.
   */
  table?: Readonly<Record<string, string>>;
}

function invalid(message: string): never {
  throw new TournamentError('invalid-argument', message);
}

/** `places` is as for `keepApart`. Gives each seed's place and group, seed 1 first. */
export function followDraw(draw: FixedDraw, places: readonly (readonly number[])[]): [place: number, group: number][] {
  const { order, against = [], table = {} } = asOptions(draw, 'draw', ['order', 'against', 'table']);
  const slots = asList(order, 'draw.order').map((slot) => asText(slot, 'Each of draw.order'));
  const open = new Map<string, [number, number]>(
    places.flatMap((groups, place) => groups.map((group) => [`${place + 1}${groupName(group)}`, [place, group]])),
  );
  if (slots.length !== open.size || slots.length !== powerOfTwo(slots.length)) {
    invalid(`The draw has ${slots.length} slots for ${open.size} qualifiers. Both must be the same power of two.`);
  }
  const best = (places.at(-1) ?? [])
    .toSorted((a, b) => a - b)
    .map(groupName)
    .join('');

  const fromTable = (opponent: string | undefined): string => {
    const row = asRecord(table, 'draw.table')[best] ?? invalid(`draw.table has no row for the groups ${best}.`);
    const group = asText(row, `Row ${best} of draw.table`)[asList(against, 'draw.against').indexOf(opponent)];
    return group ?? invalid(`draw.against and row ${best} of draw.table give ${quote(opponent)} no opponent.`);
  };
  const seeds = new Array<[number, number]>(slots.length);
  standardSlots(slots.length).forEach((seed, index) => {
    const slot = slots[index] ?? '';
    const name = /^\d+$/.test(slot) ? slot + fromTable(slots[index ^ 1]) : slot;
    seeds[seed - 1] =
      open.get(name) ?? invalid(`The draw names ${quote(name)}, who did not qualify or is named twice.`);
    open.delete(name);
  });
  return seeds;
}

// Seeds the qualifiers of groups so that group-mates meet again as late as possible.
//
// The bracket is cut into as many sections as a group has qualifiers, rounded up to a power of two. Each seed joins a
// place in the groups to a section, and must be given a group that neither has yet. That is an edge colouring of a
// bipartite graph, with groups for colours, so by König's theorem it can always be done.

interface Seed {
  /** The place in the group that it is for, from 0. */
  readonly place: number;
  readonly section: number;
  group: number;
}

/** The seeds given so far, by group, for each place and for each section. */
interface Assignment {
  readonly byPlace: Map<number, Seed>[];
  readonly bySection: Map<number, Seed>[];
}

function assign({ byPlace, bySection }: Assignment, seed: Seed, group: number): void {
  seed.group = group;
  byPlace[seed.place]?.set(group, seed);
  bySection[seed.section]?.set(group, seed);
}

/** The seeds that must exchange the groups `wanted` and `spare`, so that `section` no longer has `wanted`. */
function chainFrom({ byPlace, bySection }: Assignment, section: number, wanted: number, spare: number): Seed[] {
  const chain: Seed[] = [];
  for (let seed = bySection[section]?.get(wanted); seed;) {
    chain.push(seed);
    seed = seed.group === wanted ? byPlace[seed.place]?.get(spare) : bySection[seed.section]?.get(wanted);
  }
  return chain;
}

/**
 * Frees one of the `waiting` groups in a section that has them all. Group winners are moved only if there is no other
 * way.
 */
function makeRoom(given: Assignment, section: number, waiting: readonly number[], groups: readonly number[]): number {
  const spares = groups.filter((group) => !given.bySection[section]?.has(group));
  const ways = waiting.flatMap((wanted) =>
    spares.map((spare) => ({ wanted, spare, chain: chainFrom(given, section, wanted, spare) })),
  );
  const cost = (chain: readonly Seed[]): number => chain.reduce((sum, { place }) => sum + (place ? 1 : 1e6), 0);
  const { wanted, spare, chain } = ways.reduce((best, way) => (cost(way.chain) < cost(best.chain) ? way : best));
  for (const seed of chain) {
    given.byPlace[seed.place]?.delete(seed.group);
    given.bySection[seed.section]?.delete(seed.group);
  }
  for (const seed of chain) assign(given, seed, seed.group === wanted ? spare : wanted);
  return wanted;
}

/**
 * `places` lists, for each place in the groups, the groups whose player qualified from it, the best first. Only the
 * last may lack some. They come back in the order of their seeds.
 */
export function keepApart(places: readonly (readonly number[])[]): number[][] {
  const [groups = []] = places;
  const slots = standardSlots(powerOfTwo(places.flat().length));
  const sections = Math.min(powerOfTwo(places.length), slots.length);
  const sectionOf = new Map(slots.map((seed, slot) => [seed, Math.floor((slot * sections) / slots.length)]));
  const given: Assignment = {
    byPlace: places.map(() => new Map<number, Seed>()),
    bySection: Array.from({ length: sections }, () => new Map<number, Seed>()),
  };

  let number = 0;
  const seeds = places.map((qualified, place) =>
    qualified.map(() => {
      const seed: Seed = { place, section: sectionOf.get(++number) ?? 0, group: -1 };
      const waiting = qualified.filter((group) => !given.byPlace[place]?.has(group));
      const free = waiting.filter((group) => !given.bySection[seed.section]?.has(group));
      // A runner-up goes to the half that the group's winner is not in, where the sections leave the choice.
      const half = ({ section }: Seed): boolean => 2 * section < sections;
      const isOpposite = (group: number): boolean => half(given.byPlace[0]?.get(group) ?? seed) !== half(seed);
      const group = (place === 1 ? free.find(isOpposite) : undefined) ?? free[0];
      assign(given, seed, group ?? makeRoom(given, seed.section, waiting, groups));
      return seed;
    }),
  );
  return seeds.map((place) => place.map(({ group }) => group));
}
