// Awards trophies down the standings, one per player. A tie that the tie-breaks leave is never settled by chance.
import type { SavedPrizeCategory } from '../../core/index.js';
import { groupsOf, type Claimant } from './pools.js';
import type { Trophy } from './types.js';

/** The most states that are explored for one tie. Reaching it takes a dozen or more tied players. */
const MAX_ORDERS = 20_000;

/** The trophies of one category, each with every player who would get it in some order of the tied players. */
interface Shelf {
  category: string;
  trophies: { name: string; claims: Set<string> }[];
}

/** For each shelf, how many of its trophies have been awarded. */
type Taken = readonly number[];

/** The names of a category's trophies, first place first. */
export const trophyNames = ({ trophies = 0 }: Pick<SavedPrizeCategory, 'trophies'>): readonly string[] =>
  typeof trophies === 'number' ? new Array<string>(trophies).fill('Trophy') : trophies;

/**
 * Lets the players of one rank choose in every order, starting from each state in `before`, and records their claims.
 * Returns every possible state afterwards, or `undefined` if there are too many.
 */
function exploreOrders(
  shelves: readonly Shelf[],
  level: readonly Claimant[],
  before: readonly Taken[],
): Taken[] | undefined {
  // Players who are eligible for the same categories are interchangeable, so only their number matters.
  const kinds = groupsOf(level, ({ categories }) => shelves.map(({ category }) => categories.has(category)).join());
  const pending = before.map((taken) => ({ taken, waiting: kinds.map(({ length }) => length) }));
  const seen = new Set<string>();
  const claimed = new Set<string>();
  const after = new Map<string, Taken>();
  for (const { taken, waiting } of pending) {
    let isOver = true;
    for (const [kind, players] of kinds.entries()) {
      const shelf = shelves.findIndex(
        ({ category, trophies }, at) => players[0]?.categories.has(category) && (taken[at] ?? 0) < trophies.length,
      );
      const place = taken[shelf];
      const left = waiting[kind] ?? 0;
      if (place === undefined || left === 0) continue;
      isOver = false;
      const claim = [kind, shelf, place].join();
      if (!claimed.has(claim)) for (const { player } of players) shelves[shelf]?.trophies[place]?.claims.add(player);
      claimed.add(claim);
      const next = { taken: taken.with(shelf, place + 1), waiting: waiting.with(kind, left - 1) };
      const key = [...next.taken, ...next.waiting].join();
      if (!seen.has(key)) pending.push(next);
      seen.add(key);
    }
    if (seen.size > MAX_ORDERS) return undefined;
    if (isOver) after.set(taken.join(), taken);
  }
  return [...after.values()];
}

const surelyTaken = (ways: readonly Taken[], shelf: number): number =>
  ways.reduce((least, taken) => Math.min(least, taken[shelf] ?? 0), Infinity);

/**
 * Going down `claimants`, each player takes the next trophy of the first category for which they are eligible and which
 * has one left. A trophy has a winner only if every order of the tied players gives it to the same person.
 */
export function giveTrophies(claimants: readonly Claimant[], categories: readonly SavedPrizeCategory[]): Trophy[] {
  const shelves = categories
    .map((it) => ({
      category: it.name,
      trophies: trophyNames(it).map((name) => ({ name, claims: new Set<string>() })),
    }))
    .filter(({ trophies }) => trophies.length > 0);
  if (shelves.length === 0) return [];
  let ways: Taken[] = [shelves.map(() => 0)];
  for (const level of groupsOf(claimants, ({ rank }) => rank)) {
    const after = exploreOrders(shelves, level, ways);
    if (after) {
      ways = after;
      continue;
    }
    const rest = claimants.slice(claimants.indexOf(level[0] as Claimant));
    shelves.forEach(({ category, trophies }, shelf) => {
      const open = rest.filter(({ categories: own }) => own.has(category));
      for (const { claims } of trophies.slice(surelyTaken(ways, shelf)))
        for (const { player } of open) claims.add(player);
    });
    break;
  }
  const order = new Map(claimants.map(({ player }, index) => [player, index]));
  return shelves.flatMap(({ category, trophies }, shelf) => {
    const sure = surelyTaken(ways, shelf);
    return trophies.map(({ name, claims }, index): Trophy => {
      const trophy = { category, place: index + 1, name };
      const between = [...claims].sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
      if (between.length === 0) return trophy;
      return between.length === 1 && index < sure ? { ...trophy, winner: between[0] } : { ...trophy, between };
    });
  });
}
