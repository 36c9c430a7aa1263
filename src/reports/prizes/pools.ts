// Who pools with whom among players level on score.
import { claim, type Claimant, type Eligible } from './claim.js';
import { divide, groupsOf, total, type Limits } from './divide.js';
import type { Prize } from './types.js';

/** A player in a pool. */
export interface Member extends Limits {
  claimant: Claimant;
  /** The prize in their name; there may be fewer prizes than members. */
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
  /** For each player, how many of the best prizes are known to be gone or closed to them. */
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

  /** Everyone, with all that they can claim. Nobody gets less than a prize that is open to them and passes down. */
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

  /** Of the categories whose players do better by dividing only its prizes, the one that pays most. */
  #betterPool(joint: Pool): Pool | undefined {
    const shares = equalShares(joint);
    const inJoint = new Map(joint.map(({ claimant }, index) => [claimant, shares[index] ?? 0]));
    const offers = groupsOf([...this.#left], ({ category }) => category).flatMap((prizes) => {
      const members = this.eligible.get(prizes[0]?.category ?? '');
      return members?.size ? [{ members, prizes, cents: worth(prizes.slice(0, members.size)) }] : [];
    });
    const best = offers
      .sort((a, b) => b.cents / b.members.size - a.cents / a.members.size)
      // A gain of under a cent each comes only from who got the odd cents.
      .find(({ members, cents }) => cents - total([...members].map((it) => inJoint.get(it) ?? 0)) >= members.size);
    if (!best) return undefined;
    const cap = best.prizes[0]?.amount ?? 0;
    return [...best.members].map((claimant, index) => ({ claimant, prize: best.prizes[index], floor: 0, cap }));
  }

  /** Uses up the tie: first the categories that do better alone, then all the others together. */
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
