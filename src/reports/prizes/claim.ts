// Which prizes a group of tied players brings into its pool: at most one each.
import type { Prize } from './types.js';

/** A player who can win something. */
export interface Claimant {
  player: string;
  rank: number;
  /** The names of the categories that are open to them. */
  categories: ReadonlySet<string>;
}

/** For each category, the tied players to whom it is open, in order of rank. */
export type Eligible = ReadonlyMap<string, ReadonlySet<Claimant>>;

/** Whether every prize that is open to `other` is open to `claimant` too. */
export function covers(claimant: Claimant, other: Claimant): boolean {
  for (const name of other.categories) if (!claimant.categories.has(name)) return false;
  return true;
}

/**
 * The most valuable of `prizes` (best first) that the players can hold with one each. A prize goes to the best-ranked
 * eligible player who has none. If there is none, a holder who is eligible takes it and passes their own prize on.
 */
export function claim(eligible: Eligible, prizes: readonly Prize[]): Map<Claimant, Prize> {
  const held = new Map<Claimant, Prize>();
  // A holder never becomes empty-handed again, so each category's queue is walked once.
  const queues = new Map([...eligible].map(([name, members]) => [name, members.values()]));
  const nextFree = (category: string): Claimant | undefined => {
    for (const member of queues.get(category) ?? []) if (!held.has(member)) return member;
    return undefined;
  };
  const place = (prize: Prize, tried: Set<string>): boolean => {
    if (tried.has(prize.category)) return false;
    tried.add(prize.category);
    const passesOn = (member: Claimant): boolean => {
      const own = held.get(member);
      return own !== undefined && place(own, tried);
    };
    const taker = nextFree(prize.category) ?? [...(eligible.get(prize.category) ?? [])].findLast(passesOn);
    if (taker) held.set(taker, prize);
    return taker !== undefined;
  };
  // What a search tried in vain stays blocked until some prize changes hands.
  let tried = new Set<string>();
  for (const prize of prizes) if (place(prize, tried)) tried = new Set();
  return held;
}
