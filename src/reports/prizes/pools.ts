// Works out which prizes a group of tied players claims, at most one each, and which of the players pool them.
import type { Prize } from './types.js';

/** The least and the most that one player may get, in cents. */
export interface Limits {
  floor: number;
  cap: number;
}

/** The sum of some amounts. */
export const total = (amounts: readonly number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);

/**
 * Divides `cents` as evenly as `limits` allow. The limits must admit that total. Odd cents go to the earlier places.
 */
export function divide(cents: number, limits: readonly Limits[]): number[] {
  if (limits.length === 1) return [cents];
  const share = (level: number, { floor, cap }: Limits): number => Math.min(Math.max(level, floor), cap);
  const cost = (level: number): number => limits.reduce((sum, own) => sum + share(level, own), 0);
  let level = 0;
  let tooHigh = cents + 1;
  while (tooHigh - level > 1) {
    const middle = level + Math.floor((tooHigh - level) / 2);
    if (cost(middle) <= cents) level = middle;
    else tooHigh = middle;
  }
  let odd = cents - cost(level);
  return limits.map((own) => (share(level + 1, own) > share(level, own) && odd-- > 0 ? level + 1 : share(level, own)));
}

/** Splits a list into the items of equal `key`, in order of first appearance. */
export function groupsOf<T>(items: readonly T[], key: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const group = groups.get(key(item));
    if (group) group.push(item);
    else groups.set(key(item), [item]);
  }
  return [...groups.values()];
}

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
 * Finds the most valuable of `prizes` (best first) that the players can hold with one each. A prize goes to the
 * best-ranked eligible player who has none. If there is no such player, an eligible holder takes it and passes their
 * own prize on.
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
  // Categories that a failed search has tried stay blocked until some prize changes hands.
  let tried = new Set<string>();
  for (const prize of prizes) if (place(prize, tried)) tried = new Set();
  return held;
}

/** A player in a pool. */
export interface Member extends Limits {
  claimant: Claimant;
  /** The prize that they bring into the pool. There may be fewer prizes than members. */
  prize: Prize | undefined;
}

/** Tied players who divide their prizes, in order of rank. */
export type Pool = readonly Member[];

const worth = (prizes: readonly (Prize | undefined)[]): number => total(prizes.map((prize) => prize?.amount ?? 0));

/** What each member gets if the pool is divided equally. */
export const equalShares = (pool: Pool): number[] => divide(worth(pool.map(({ prize }) => prize)), pool);

/** For each player the best of `prizes` (best first) that is open to them, if any. */
export function bestOpen(eligible: Eligible, prizes: readonly Prize[]): Map<Claimant, number> {
  const best = new Map<Claimant, number>();
  for (const [first] of groupsOf(prizes, ({ category }) => category)) {
    if (!first) continue;
    for (const member of eligible.get(first.category) ?? []) if (!best.has(member)) best.set(member, first.amount);
  }
  return best;
}

/** Tied players who are not yet in a pool, and the prizes that are left for them. */
export class Tie {
  readonly eligible = new Map<string, Set<Claimant>>();
  readonly #prizes: readonly Prize[];
  readonly #left: Set<Prize>;
  /** For each player, how many of the best prizes are known to be taken or not open to them. */
  readonly #passed: Map<Claimant, number>;

  /** `group` is in order of rank, and `prizes` has the most valuable first. */
  constructor(group: readonly Claimant[], prizes: readonly Prize[]) {
    for (const member of group) {
      for (const name of member.categories) this.eligible.set(name, (this.eligible.get(name) ?? new Set()).add(member));
    }
    this.#prizes = prizes.filter(({ category }) => this.eligible.has(category));
    this.#left = new Set(this.#prizes);
    this.#passed = new Map(group.map((member) => [member, 0]));
  }

  /** The best prize that the player could have alone, or 0. */
  cap(member: Claimant): number {
    let index = this.#passed.get(member) ?? 0;
    let prize = this.#prizes[index];
    while (prize && !(member.categories.has(prize.category) && this.#left.has(prize))) prize = this.#prizes[++index];
    this.#passed.set(member, index);
    return prize?.amount ?? 0;
  }

  /**
   * One pool of all the players and every prize that they can claim. Nobody gets less than a prize that they could have
   * won but that passes down.
   */
  jointPool(): Pool {
    const held = claim(this.eligible, [...this.#left]);
    const taken = new Set(held.values());
    const passedDown = [...this.#left].filter((prize) => !taken.has(prize));
    const floors = bestOpen(this.eligible, passedDown);
    return [...this.#passed.keys()]
      .map((claimant) => ({
        claimant,
        prize: held.get(claimant),
        floor: floors.get(claimant) ?? 0,
        cap: this.cap(claimant),
      }))
      .filter(({ cap }) => cap > 0);
  }

  /**
   * Finds the categories whose players would do better by pooling only that category's prizes, and returns the one that
   * pays most.
   */
  #betterPool(joint: Pool): Pool | undefined {
    const shares = equalShares(joint);
    const inJoint = new Map(joint.map(({ claimant }, index) => [claimant, shares[index] ?? 0]));
    const offers = groupsOf([...this.#left], ({ category }) => category).flatMap((prizes) => {
      const members = this.eligible.get(prizes[0]?.category ?? '');
      return members?.size ? [{ members, prizes, cents: worth(prizes.slice(0, members.size)) }] : [];
    });
    const best = offers
      .sort((a, b) => b.cents / b.members.size - a.cents / a.members.size)
      // A gain of less than a cent each comes only from how the odd cents fell.
      .find(({ members, cents }) => cents - total([...members].map((it) => inJoint.get(it) ?? 0)) >= members.size);
    if (!best) return undefined;
    const cap = best.prizes[0]?.amount ?? 0;
    return [...best.members].map((claimant, index) => ({ claimant, prize: best.prizes[index], floor: 0, cap }));
  }

  /**
   * Splits the tie into pools, consuming it: first the categories that do better alone, and then all the others
   * together.
   */
  split(): Pool[] {
    const pools: Pool[] = [];
    for (let joint = this.jointPool(); joint.length > 0; joint = this.jointPool()) {
      const pool = this.#betterPool(joint) ?? joint;
      pools.push(pool);
      for (const { claimant, prize } of pool) {
        this.#passed.delete(claimant);
        for (const name of claimant.categories) this.eligible.get(name)?.delete(claimant);
        if (prize) this.#left.delete(prize);
      }
    }
    return pools;
  }
}
